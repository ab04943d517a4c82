"""A run as people read it: on a terminal, as one HTML file, and in W&B."""
