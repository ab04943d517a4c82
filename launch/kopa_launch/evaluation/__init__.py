"""Evaluation runs: playing, storing, explaining, summarising and comparing them."""
