"""What an episode starts from. It follows from the task alone, so the episodes of a group share one."""

from collections.abc import Mapping
from typing import NamedTuple

from kopa_env import phrases
from kopa_env.tasks.phrasing import instructions
from kopa_env.tasks.task import Task
from kopa_env.tokens import estimate
from kopa_env.tools.shelf import Offer, Shelf
from kopa_rewards.trace import Goal


class Briefing(NamedTuple):
    task: Task
    offers: Mapping[str, Offer]
    goal: Goal
    instructions: str
    prompt: str
    tokens: int


def brief(task: Task, shelf: Shelf, helpers: bool) -> Briefing:
    offers = shelf.offers(task.tools, task.platforms, helpers)
    system = instructions(task.today, task.max_calls)
    tools = phrases.TOOLS.format(tools="\n".join([offer.schema for offer in offers.values()]))
    prompt = "\n\n".join([system, tools, phrases.QUESTION.format(question=task.question)])
    tokens = estimate(system + task.question) + sum([offer.tokens for offer in offers.values()])
    return Briefing(task, offers, task.goal(helpers), system, prompt, tokens)
