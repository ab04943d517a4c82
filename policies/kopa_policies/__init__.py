"""Agents that play episodes through the text interface."""

from kopa_policies.scripts import SCRIPTED, Policy, applies, play, play_scripted, scripted

__all__ = ["SCRIPTED", "Policy", "applies", "play", "play_scripted", "scripted"]
