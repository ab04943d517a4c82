"""The Gymnasium environment, and the arena behind it."""
