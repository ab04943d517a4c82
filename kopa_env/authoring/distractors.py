"""Choosing a task's tools: the needed ones, and the near misses most like them."""

import itertools
import random
from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from kopa_env.catalog import Catalog
from kopa_env.specs.spec import Platform, Tool
from kopa_env.tasks.plan import Plan, WriteStep
from kopa_env.tasks.runner import needed_tools
from kopa_env.tools.local import CALCULATOR
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.workspace import DELETE

_OFFERED = (7, 8)
"""The paper offers 7.5 tools on average."""
_FEWEST_DISTRACTORS = 2
_MOST_RANKED = 256
_RANKED: WeakKeyDictionary[Catalog, dict[tuple[str, ...], list[Tool]]] = WeakKeyDictionary()


def choose_tools(
    plan: Plan, registry: ToolRegistry, rng: random.Random, distractors: int | None = None, rivals: Collection[str] = ()
) -> tuple[str, ...]:
    """The calculator is always there, so that its presence tells nothing. None of `rivals` is a distractor."""
    needed = needed_tools(plan, registry)
    platforms: dict[str, Platform] = {tool.platform.name: tool.platform for tool in needed}
    writers = list(dict.fromkeys(step.write for step in plan.steps if isinstance(step, WriteStep)))
    names = [tool.name for tool in needed] + [platform.key_tool for platform in platforms.values() if platform.key]
    twins = (registry.tool(step.call) for trap in plan.traps for step in plan.caught_by(trap).calls())
    names += dict.fromkeys(tool.name for tool in twins if tool.platform.name in platforms and tool not in needed)
    names += [CALCULATOR, *writers, *[DELETE] * bool(writers)]

    if distractors is None:
        distractors = max(_FEWEST_DISTRACTORS, rng.choice(_OFFERED) - len(names))
    others = (tool for tool in _by_likeness(needed, registry) if tool.name not in names and tool.name not in rivals)
    closest = list(itertools.islice(others, 2 * distractors))
    names += [tool.name for tool in rng.sample(closest, min(distractors, len(closest)))]
    rng.shuffle(names)
    return tuple(names)


def _by_likeness(needed: Sequence[Tool], registry: ToolRegistry) -> list[Tool]:
    """The tools of the needed ones' platforms, the most alike first. Each draw of a scenario asks for the same."""
    known = _RANKED.setdefault(registry.catalog, {})
    if (key := (registry.backend.source, *(tool.name for tool in needed))) not in known:
        if len(known) >= _MOST_RANKED:
            known.clear()
        platforms = dict.fromkeys(tool.platform.name for tool in needed)
        siblings = (tool for name in platforms for tool in registry.catalog.spec(name).tools)
        wanted = [_features(tool) for tool in needed]
        known[key] = sorted(
            filter(None, map(registry.backend.offer, siblings)),
            key=lambda tool: -max(map(partial(_likeness, _features(tool)), wanted)),
        )
    return known[key]


def _features(tool: Tool) -> frozenset[str]:
    return _with_bigrams((*tool.params, *list(tool.fields)[:24]), tool.description)


@lru_cache(maxsize=1 << 13)
def _with_bigrams(names: tuple[str, ...], text: str) -> frozenset[str]:
    return frozenset({*names, *(text[at : at + 2] for at in range(len(text) - 1))})


def _likeness(one: frozenset[str], other: frozenset[str]) -> float:
    shared = len(one & other)
    return shared / (len(one) + len(other) - shared)
