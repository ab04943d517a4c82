"""What two task sets share: the paper's contamination audit."""

import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from kopa_env.tasks.plan import Method
from kopa_env.tasks.task import Task

Link = tuple[str, str, str, str]
"""An edge as a task uses it: an API tool and its field, then an API tool and its parameter."""
Chain = tuple[str, ...]

NOVELTY = ("new-entities", "new-edges", "new-platforms")


def question_key(question: str) -> str:
    """A question without its spacing, case and punctuation."""
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", question)).casefold()


def links_of(task: Task) -> set[Link]:
    return {(junction.tool, junction.field, junction.to, junction.param) for junction in task.junctions}


def chain_of(plan: Method) -> Chain:
    """The plan's API tools, in the order of their first use."""
    return tuple(dict.fromkeys(step.call for step in plan.calls()))


def pairs_of(task: Task) -> set[tuple[str, str]]:
    """Consecutive golden API calls."""
    tools = chain_of(task.plan)
    return set(itertools.pairwise(call.tool for call in task.golden if call.tool in tools))


def variety(tasks: Sequence[Task]) -> dict[str, Any]:
    chains = Counter(chain_of(task.plan) for task in tasks)
    return {
        "edges": len({link for task in tasks for link in links_of(task)}),
        "chains": len(chains),
        "largest_chain_share": max(chains.values()) / len(tasks),
        "with_junctions": sum(bool(task.junctions) for task in tasks),
        "by_tag": dict(Counter(tag for task in tasks for tag in task.tags).most_common()),
    }


def overlap(tasks: Sequence[Task], against: Sequence[Task]) -> dict[str, dict[str, Any]]:
    """How much of what `against` has also occurs in `tasks`."""
    questions = {question_key(task.question): task.question for task in against}
    views: dict[str, Callable[[Task], Iterable[str]]] = {
        "questions": lambda task: [questions.get(question_key(task.question), task.question)],
        "tools": lambda task: chain_of(task.plan),
        "edges": lambda task: ["{}.{} → {}.{}".format(*link) for link in links_of(task)],
        "call_pairs": lambda task: map(" → ".join, pairs_of(task)),
    }
    figures = {}
    for name, view in views.items():
        ours, theirs = ({item for task in each for item in view(task)} for each in (tasks, against))
        shared = sorted(ours & theirs)
        share = len(shared) / len(theirs) if theirs else None
        figures[name] = {
            "tasks": len(ours),
            "against": len(theirs),
            "shared": len(shared),
            "share": share,
            "items": shared,
        }
    return figures


def tag_novelty(tasks: Iterable[Task], seen: Sequence[Task]) -> list[Task]:
    """Each task with the furthest way in which it goes beyond `seen`. One with a new tool counts under edges."""
    platforms = {name for task in seen for name in task.platforms}
    links = {link for task in seen for link in links_of(task)}
    tools = {name for task in seen for name in chain_of(task.plan)}

    def novelty(task: Task) -> str:
        if not platforms.issuperset(task.platforms):
            return NOVELTY[2]
        return NOVELTY[not (links.issuperset(links_of(task)) and tools.issuperset(chain_of(task.plan)))]

    return [task.model_copy(update={"tags": (*task.tags, novelty(task))}) for task in tasks]
