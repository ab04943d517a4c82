"""What an episode reports to the trainer, and the `kopa/` metrics of a step."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from kopa_env import Episode
from kopa_env.tasks import KINDS, LEVELS
from kopa_launch.rollout.causes import LABELS, diagnose, needless_questions

AXES = ("success", "response", "environment", "action")
_CALL_FAULTS = ("broken", "unknown_tool", "arguments")


@dataclass(frozen=True, slots=True)
class Played:
    """One valid episode."""

    task_id: str
    level: str | None
    kinds: Sequence[str]
    reward: float
    success: bool
    response: float | None
    environment: float | None
    action: float | None
    cause: str | None
    truncated: bool
    retries: int
    calls: int
    broken_calls: int
    needless_questions: int
    cache_hits: int
    cache_misses: int
    prompt_tokens: int
    sampled_tokens: int
    reply_tokens: int
    env_seconds: float
    transcript: str | None
    stored: str = ""
    """Its line in the run's episode files."""


Group = Sequence[Played]


def played(
    episode: Episode, mask: Sequence[int], prompt_tokens: int, retries: int, env_seconds: float, with_transcript: bool
) -> Played:
    task, trace, score = episode.task, episode.trace, episode.score
    diagnosis = diagnose(task, trace, score)
    sources = Counter(call.source for call in trace.calls)
    return Played(
        task_id=task.id,
        level=task.level,
        kinds=task.kinds,
        reward=episode.reward,
        success=score.success,
        response=score.response,
        environment=score.environment,
        action=score.action,
        cause=diagnosis.cause if diagnosis else None,
        truncated=trace.ending != "answer",
        retries=retries,
        calls=len(trace.calls),
        broken_calls=sum(call.error in _CALL_FAULTS for call in trace.calls),
        needless_questions=needless_questions(trace),
        cache_hits=sum(call.source == "cache" and call.error != "miss" for call in trace.calls),
        cache_misses=sources["live"] + sum(call.source == "cache" and call.error == "miss" for call in trace.calls),
        prompt_tokens=prompt_tokens,
        sampled_tokens=sum(mask),
        reply_tokens=len(mask) - sum(mask),
        env_seconds=env_seconds,
        transcript=_transcript(episode) if with_transcript else None,
    )


def _transcript(episode: Episode) -> str:
    turns = (text for turn in episode.turns for text in (turn.action, *turn.replies))
    return "\n\n".join([episode.task.question, *turns, *episode.score.reasons])


def level_key(level: str) -> str:
    """A level as it is spelt in a metric's name, where W&B's expressions would read `>` as an operator."""
    return level.replace(">", "over-")


def has_signal(group: Group) -> bool:
    """GRPO learns nothing from a group whose rewards are all the same."""
    return len({episode.reward for episode in group}) > 1


def step_metrics(groups: Sequence[Group], group_size: int, mix: Mapping[str, float]) -> dict[str, float]:
    """Over every group that a step played. Those that a filter threw away count too, or the figures would flatter.

    So do the episodes that outages took, which earn nothing: they need not be a fair sample.
    """
    episodes = [episode for group in groups for episode in group]
    planned = len(groups) * group_size
    figures = _axes(groups, group_size)
    for level in LEVELS if any(episode.level for episode in episodes) else ():
        theirs = [group for group in groups if not group or group[0].level == level]
        found = _axes(theirs, group_size) | {"share": sum(map(len, theirs)) / len(episodes)}
        figures |= {f"level/{level_key(level)}/{name}": value for name, value in found.items()}
    for kind in KINDS:
        if found := _axes([group for group in groups if not group or kind in group[0].kinds], group_size):
            figures[f"kind/{kind}/success"] = found["success"]
    figures |= {f"mix/{level_key(level)}": share for level, share in mix.items()}
    causes = Counter(episode.cause for episode in episodes)
    figures |= {f"cause/{cause}": causes[cause] / planned for cause in LABELS}

    def total(field: str) -> float:
        return float(sum(getattr(episode, field) for episode in episodes))

    figures |= {
        "played_groups": len(groups),
        "no_signal": fmean(not has_signal(group) for group in groups),
        "truncated": total("truncated") / len(episodes),
        "invalid": (planned - len(episodes)) / planned,
        "retries": total("retries"),
        "calls": total("calls") / len(episodes),
        "broken_calls": total("broken_calls") / max(total("calls"), 1),
        "needless_questions": total("needless_questions") / len(episodes),
        "tokens/prompt": total("prompt_tokens") / len(episodes),
        "tokens/sampled": total("sampled_tokens") / len(episodes),
        "tokens/replies": total("reply_tokens") / len(episodes),
        "env_seconds": total("env_seconds"),
    }
    if asked := total("cache_hits") + total("cache_misses"):
        figures["cache_hits"] = total("cache_hits") / asked
    return {f"kopa/{name}": value for name, value in figures.items()}


def _axes(groups: Sequence[Group], group_size: int) -> dict[str, float]:
    """Each axis over the groups that it applies to. One that applies to none is left out, and not given as 0.

    A group that lost every episode leaves no word of its task, so it counts against every axis and level.
    """
    figures = {}
    for axis in AXES:
        theirs = [group for group in groups if not group or getattr(group[0], axis) is not None]
        if any(theirs):
            earned = sum(getattr(episode, axis) for group in theirs for episode in group)
            figures[axis] = earned / (len(theirs) * group_size)
    return figures
