"""Whether the text of one box is the expected answer, of whatever kind."""

from kopa_rewards.answers import Answer, Ranking, Record, SetOf
from kopa_rewards.cutting import TangledError, Work
from kopa_rewards.lists import matches_list
from kopa_rewards.records import matches_record
from kopa_rewards.scalars import matches_scalar


def matches(expected: Answer, text: str) -> bool:
    """`text` is flattened. One that is too tangled to search does not match."""
    try:
        if isinstance(expected, Record):
            return matches_record(expected, text, Work(expected))
        if isinstance(expected, SetOf | Ranking):
            return matches_list(expected, text, Work(expected))
    except TangledError:
        return False
    return matches_scalar(expected, text, "alone")
