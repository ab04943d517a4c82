"""What an episode starts from. It follows from the task alone, so the episodes of a group share one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kopa_env import phrases
from kopa_env.tasks.offering import needed_tools
from kopa_env.tasks.phrasing import request
from kopa_env.tasks.task import Task
from kopa_env.tokens import estimate
from kopa_env.tools.shelf import Offer, Shelf, without_repeats
from kopa_env.tools.spec import Tool
from kopa_rewards.trace import Goal


class Briefing(NamedTuple):
    task: Task
    offers: Mapping[str, Offer]
    goal: Goal
    request: str
    prompt: str
    tokens: int


def brief(task: Task, shelf: Shelf, helpers: bool, distractors: int | None = None) -> Briefing:
    """What all tasks share comes first, so that a prefix cache serves it: the instructions, then the local tools."""
    offers = without_repeats(shelf.offers(_tools(task, shelf, distractors), task.platforms, helpers))
    asked = request(task.question, task.today, task.max_calls)
    tools = phrases.TOOLS.format(tools="\n".join([offer.schema for offer in offers.values()]))
    tokens = estimate(phrases.INSTRUCTIONS + asked) + sum([offer.tokens for offer in offers.values()])
    return Briefing(task, offers, task.goal(helpers), asked, f"{phrases.INSTRUCTIONS}\n\n{tools}\n\n{asked}", tokens)


def _tools(task: Task, shelf: Shelf, distractors: int | None) -> Sequence[str]:
    """A distractor is an API tool that no branch of the plan calls."""
    if distractors is None:
        return task.tools
    needed = {tool.name for tool in needed_tools(task.plan, shelf)}
    offers = shelf.offers(task.tools, task.platforms, helpers=False)
    spare = [name for name in task.tools if isinstance(offers[name].target, Tool) and name not in needed]
    return [name for name in task.tools if name not in spare[distractors:]]
