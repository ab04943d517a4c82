"""The episode core, its options and its prompt."""
