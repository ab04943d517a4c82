"""Where an episode's CPU time goes, by sampling, which unlike tracing does not weigh against short functions."""

import signal
from collections import Counter
from collections.abc import Sequence
from types import FrameType

from speed_rates import Script, prepared, replay

_PARTS = {
    "tables": ("kopa_env.backends.",),
    "rendering": ("kopa_env.tools.observations",),
    "reducer": ("kopa_env.tools.pushdown",),
    "arguments": ("kopa_env.tools.arguments:read_",),
    "other tool work": ("kopa_env.tools.toolbox:Toolbox.run",),
    "parsing actions": ("kopa_env.tools.actions:parse", "kopa_env.tools.actions:as_text"),
    "scoring": ("kopa_rewards.scoring",),
    "reset": ("kopa_env.env.gym_env:KopaEnv.reset",),
}
"""A sample goes to the innermost function on the stack that has one of these beginnings."""
_REST = "episode and Gymnasium"


def shares(tasks: str, scripts: Sequence[Script]) -> dict[str, dict[str, float]]:
    """Each part's share of the `first` episodes of the groups, and of the `later` ones."""
    env = prepared(tasks)
    samples: dict[str, Counter[str]] = {"first": Counter(), "later": Counter()}
    counts = samples["first"]
    signal.signal(signal.SIGPROF, lambda _, frame: counts.update([_part(frame)]))
    signal.setitimer(signal.ITIMER_PROF, 0.002, 0.002)
    for task_id, group in scripts:
        for place, actions in enumerate(group):
            counts = samples["later" if place else "first"]
            replay(env, task_id, actions)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return {when: {part: seen[part] / seen.total() for part in (*_PARTS, _REST)} for when, seen in samples.items()}


def _part(frame: FrameType | None) -> str:
    while frame:
        name = f"{frame.f_globals.get('__name__')}:{frame.f_code.co_qualname}"
        for part, beginnings in _PARTS.items():
            if name.startswith(beginnings):
                return part
        frame = frame.f_back
    return _REST
