"""The command line, evaluation runs and training."""
