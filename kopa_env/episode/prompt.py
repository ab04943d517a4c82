"""What an episode starts from. It follows from the task alone, so the episodes of a group share one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kopa_env.specs.spec import Tool
from kopa_env.support import phrases
from kopa_env.support.text import estimate_tokens
from kopa_env.tasks.korean import request
from kopa_env.tasks.runner import needed_tools
from kopa_env.tasks.task import Task
from kopa_env.tools.registry import BoundTool, ToolRegistry, without_repeats
from kopa_rewards.trace import Goal


class Prompt(NamedTuple):
    task: Task
    offers: Mapping[str, BoundTool]
    goal: Goal
    request: str
    prompt: str
    tokens: int


def build_prompt(task: Task, registry: ToolRegistry, helpers: bool, distractors: int | None = None) -> Prompt:
    """What all tasks share comes first, so that a prefix cache serves it: the instructions, then the local tools."""
    offers = without_repeats(registry.offers(_tools(task, registry, distractors), task.platforms, helpers))
    asked = request(task.question, task.today, task.max_calls)
    tools = phrases.TOOLS.format(tools="\n".join([offer.schema for offer in offers.values()]))
    tokens = estimate_tokens(phrases.INSTRUCTIONS + asked) + sum([offer.tokens for offer in offers.values()])
    return Prompt(task, offers, task.goal(helpers), asked, f"{phrases.INSTRUCTIONS}\n\n{tools}\n\n{asked}", tokens)


def _tools(task: Task, registry: ToolRegistry, distractors: int | None) -> Sequence[str]:
    """A distractor is an API tool that no branch of the plan calls."""
    if distractors is None:
        return task.tools
    needed = {tool.name for tool in needed_tools(task.plan, registry)}
    offers = registry.offers(task.tools, task.platforms, helpers=False)
    spare = [name for name in task.tools if isinstance(offers[name].target, Tool) and name not in needed]
    return [name for name in task.tools if name not in spare[distractors:]]
