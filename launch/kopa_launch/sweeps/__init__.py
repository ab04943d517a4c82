"""An experiment of several arms and seeds: its file, its runs and their scores."""
