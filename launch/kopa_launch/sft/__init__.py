"""Supervised training on transcripts: a warm start for GRPO, and the paper's SFT baseline."""
