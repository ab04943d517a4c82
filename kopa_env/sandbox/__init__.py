"""The offline world of invented tables."""
