"""Agents that play episodes through the text interface."""
