"""Turning a task into one whose agent has to find the tools."""

from collections.abc import Mapping

from kopa_env.episode.prompt import build_prompt
from kopa_env.support.errors import Rejected
from kopa_env.support.seeding import stream
from kopa_env.support.text import estimate_tokens
from kopa_env.tasks.dry_run import dry_run
from kopa_env.tasks.plan import Plan
from kopa_env.tasks.searching import by_first_hits, indirect, query_for, searches, tools_of
from kopa_env.tasks.shortcuts import Careless
from kopa_env.tasks.task import Task
from kopa_env.tools import actions
from kopa_env.tools.actions import ToolCall
from kopa_env.tools.registry import BoundTool, ToolRegistry
from kopa_env.tools.toolbox import Toolbox


def in_search_mode(task: Task, registry: ToolRegistry) -> Task:
    """Raises Rejected if the question's words do not find a tool, or if there is nothing to choose among the hits."""
    searching = task.model_copy(update={"search": True})
    listed, prompt = (build_prompt(each, registry, helpers=True) for each in (task, searching))
    directory, plan = registry.directory(task.withheld), task.plan
    for tool in tools_of(plan):
        if not query_for(tool, task.question, directory):
            raise Rejected("unfindable", f"no words of the question find {tool}")
    hasty = by_first_hits(plan, task.question, directory)
    if tools_of(hasty) == tools_of(plan) or _solves(hasty, task, {**directory, **prompt.offers}, registry):
        raise Rejected("first_hit", "the first hits for the question are tools that solve it")

    toolbox = Toolbox(prompt.offers, registry.backend, stream(0, "rehearsal"), directory=directory)
    looking = list(searches(plan, task.question, directory))
    direct = [ToolCall(call.tool, call.args) for call in task.golden]
    written = actions.write([*looking, *(indirect(call, prompt.offers) for call in direct)])
    added = estimate_tokens("\n".join([written, *(toolbox.run(call)[1].text for call in looking)]))
    tokens = task.tokens - listed.tokens + prompt.tokens + added - estimate_tokens(actions.write(direct))
    return searching.model_copy(update={"tokens": tokens})


def _solves(plan: Plan, task: Task, offers: Mapping[str, BoundTool], registry: ToolRegistry) -> bool:
    """Tried only on local tables. Elsewhere another platform's tool could use up a quota, or lack its key."""
    try:
        played = registry.backend.local and dry_run(Careless(plan, offers), offers, registry.backend)
    except Rejected:
        return False
    return bool(played and played.would_pass(task.answer, task.state or (), task.proof))
