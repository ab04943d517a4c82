"""Supervised training on oracle transcripts: a warm start for GRPO, and the paper's SFT baseline."""
