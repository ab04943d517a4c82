"""How an episode ended, as data that a framework stores with its own record of it."""

from typing import Any

from kopa_env import Episode, KopaError

KEY = "kopa"
FOR_TRAINING = ("train", "ladder")
"""Of the shipped sets."""


def conclude(episode: Episode, outage: bool = False) -> dict[str, Any]:
    """An episode that is still running was stopped by an `outage` of the model, or else by the framework's limits."""
    if not episode.done:
        episode.truncate("outage" if outage else "context_limit")
    trace = episode.trace
    return episode.score.to_json() | {"reward": episode.reward, "valid": trace.valid, "ending": trace.ending}


def stored(record: Any) -> dict[str, Any]:
    """The verdict in a sample's store or a trace's info."""
    verdict: dict[str, Any] | None = record.get(KEY)
    if verdict is None:
        raise KopaError("no episode was played, so there is no score: KOPA's tools come with its own solver or harness")
    return verdict
