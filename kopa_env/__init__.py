"""Chained calls to Korean public APIs as a Gymnasium environment."""
