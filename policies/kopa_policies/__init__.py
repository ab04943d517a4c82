"""Agents that play episodes through the text interface."""

from kopa_policies.chat import ContextOverflow, PolicyDown
from kopa_policies.scripts import SCRIPTED, Policy, applies, play, play_scripted, play_unpaged, scripted

__all__ = [
    "SCRIPTED",
    "ContextOverflow",
    "Policy",
    "PolicyDown",
    "applies",
    "play",
    "play_scripted",
    "play_unpaged",
    "scripted",
]
