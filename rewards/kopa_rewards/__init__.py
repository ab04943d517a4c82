"""The RESPONSE, ENVIRONMENT and ACTION axes, and the rewards made from them.

Start at `scoring`, which joins `response`, `environment` and `action`. A box is read by `records`, `lists` or
`scalars`, after the kind in `answers` that is expected. `remarks`, `labels`, `words`, `english` and `glosses` say what
else it may hold.
"""

from kopa_rewards.answers import Answer, Code, Date, Decline, Name, Number, Ranking, Record, SetOf, Text, Time
from kopa_rewards.response import grade_answer
from kopa_rewards.scoring import EpisodeScore, Score, outcome, score, shaped
from kopa_rewards.trace import Call, Goal, GoldenCall, Trace, Turn
from kopa_rewards.units import english_unit

__all__ = [
    "Answer",
    "Call",
    "Code",
    "Date",
    "Decline",
    "EpisodeScore",
    "Goal",
    "GoldenCall",
    "Name",
    "Number",
    "Ranking",
    "Record",
    "Score",
    "SetOf",
    "Text",
    "Time",
    "Trace",
    "Turn",
    "english_unit",
    "grade_answer",
    "outcome",
    "score",
    "shaped",
]
