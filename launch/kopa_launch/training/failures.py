"""Why a run stopped: raised in one of Ray's processes, and found again in the log by the command."""

import re

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_OURS = re.compile(r"\bTrainingFailure: (.+)")
_ANY = re.compile(r"^[\w.]*(?:Error|Exception)\b.*", re.MULTILINE)


class TrainingFailure(Exception):
    """The run cannot go on without training on something false."""


def cause(log: str) -> str | None:
    """The first of our own failures, since the rest follow from it; or else the error that ended the trainer."""
    plain = _COLOUR.sub("", log)
    ours: list[str] = _OURS.findall(plain)
    others: list[str] = _ANY.findall(plain)
    # The loop's report crosses from another process, so it may be logged after the buffer's vaguer one.
    detailed = [line for line in ours if line.startswith("task ")]
    return next(iter(detailed + ours + others[-1:]), None)
