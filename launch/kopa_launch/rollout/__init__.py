"""What evaluation and training share: task sets, transcripts and their tokens, episode metrics, models and Ray."""
