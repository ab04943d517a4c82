"""Runs, comparisons and sweeps as people read them: on a terminal, as one HTML file, and in W&B."""
