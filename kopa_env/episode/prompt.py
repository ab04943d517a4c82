"""What an episode starts from. It follows from the task alone, so the episodes of a group share one."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kopa_env.specs.spec import Tool
from kopa_env.support.phrases import Phrases
from kopa_env.support.text import estimate_tokens
from kopa_env.tasks.plan_free import AnyTask
from kopa_env.tasks.runner import needed_tools
from kopa_env.tools.local import CALL, FETCH_ALL, LOCAL_TOOLS, SEARCH
from kopa_env.tools.registry import BoundTool, ToolRegistry, without_repeats
from kopa_rewards.trace import Goal


class Prompt(NamedTuple):
    """A task as the agent first sees it: as `text`, or as `messages` and `tools` for a chat template."""

    task: AnyTask
    offers: Mapping[str, BoundTool]
    """The tools that it lists, by name."""
    goal: Goal
    """What the episode is scored against. The agent must not see it."""
    instructions: str
    request: str
    text: str
    tokens: int

    @property
    def messages(self) -> list[dict[str, str]]:
        return [{"role": "system", "content": self.instructions}, {"role": "user", "content": self.request}]

    @property
    def tools(self) -> list[dict[str, Any]]:
        """OpenAI function schemas, which the caller may change."""
        return [offer.copy_schema() for offer in self.offers.values()]


def build_prompt(
    task: AnyTask,
    registry: ToolRegistry,
    helpers: bool,
    distractors: int | None = None,
    instructions: str | None = None,
) -> Prompt:
    """What all tasks share comes first, so that a prefix cache serves it: the instructions, then the local tools."""
    if task.search:
        if task.plan:  # A backend that lacks one of its tools is an error now, and no failure of the agent's.
            needed_tools(task.plan, registry, task.platforms)
        names = [*(name for name in task.tools if name in LOCAL_TOOLS), SEARCH, CALL, *[FETCH_ALL] * helpers]
        offers = registry.offers(names, (), helpers)
    else:
        offers = without_repeats(registry.offers(_tools(task, registry, distractors), task.platforms, helpers))
    say, goal = registry.phrases, task.goal(helpers)
    instructions = instructions or say("instructions")
    asked = request(task.question, task.today or registry.backend.today, goal.max_calls, say)
    tools = say("tools", tools="\n".join([offer.schema for offer in offers.values()]))
    tokens = estimate_tokens(instructions + asked) + sum([offer.tokens for offer in offers.values()])
    return Prompt(task, offers, goal, instructions, asked, f"{instructions}\n\n{tools}\n\n{asked}", tokens)


def request(question: str, today: dt.date, max_calls: int, phrases: Phrases) -> str:
    """The user's message: a line with the date and the call limit, then the question."""
    weekday = phrases.texts["weekdays"].split()[today.weekday()]
    return phrases("request", today=today, weekday=weekday, max_calls=max_calls, question=question)


def _tools(task: AnyTask, registry: ToolRegistry, distractors: int | None) -> Sequence[str]:
    """A distractor is an API tool that no branch of the plan calls. With no plan, any tool may be needed."""
    if distractors is None or not task.plan:
        return task.tools
    needed = {tool.name for tool in needed_tools(task.plan, registry, task.platforms)}
    offers = registry.offers(task.tools, task.platforms, helpers=False)
    spare = [name for name in task.tools if isinstance(offers[name].target, Tool) and name not in needed]
    return [name for name in task.tools if name not in spare[distractors:]]
