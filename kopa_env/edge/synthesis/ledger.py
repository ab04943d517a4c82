"""The filters that judge a task beside the rest of its set."""

import json
import re
from collections import Counter
from collections.abc import Iterable

from kopa_env.authoring.build import result_of
from kopa_env.edge.audit import question_key
from kopa_env.edge.synthesis.draft import DETAIL
from kopa_env.edge.synthesis.forms import side_of
from kopa_env.support.errors import Rejected
from kopa_env.tasks.task import Task


class Ledger:
    """What a set already asks and answers."""

    def __init__(self, size: int, taken: Iterable[Task] = ()) -> None:
        self._asked = {key for task in taken for key in _keys(task)}
        self._answered: set[tuple[str, str]] = set()
        self._results: Counter[str] = Counter()
        self._most = max(2, size // 400)
        self._lean = 0
        """How many more tasks take their first branch than their second."""

    def check(self, task: Task) -> None:
        if not self._asked.isdisjoint(_keys(task)):
            raise Rejected("near_duplicate", "another task differs only in its wording or its pivots")
        result = result_of(task)
        if (task.scenario, result) in self._answered or self._results[result] >= self._most:
            raise Rejected("common", "a task of this shape, or too many others, already have this result")
        if abs(self._lean + side_of(task)) > 1:
            raise Rejected("one_sided", "always taking this branch would beat a coin")

    def enter(self, task: Task) -> None:
        self._asked.update(_keys(task))
        self._answered.add((task.scenario, result_of(task)))
        self._results[result_of(task)] += 1
        self._lean += side_of(task)


def _keys(task: Task) -> tuple[str, str]:
    plan = task.plan
    subjects = [value for name, value in plan.given.items() if not name.startswith(DETAIL)]
    method = plan.model_dump_json(include={"steps", "answer"}, exclude_defaults=True)
    return question_key(task.question), json.dumps([re.sub(r"\b([sgp])\d+", r"\1", method), sorted(subjects)])
