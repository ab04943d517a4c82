"""GRPO on the environment, inside veRL's own trainer."""
