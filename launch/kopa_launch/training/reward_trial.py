"""The user's reward on episodes that pass and fail, before a run depends on it."""

from collections.abc import Iterator, Sequence

from kopa_env import Arena, Episode, KopaError, Task
from kopa_env.env import UserReward, earned, episode_score
from kopa_env.tasks import AnyTask
from kopa_env.tools import CALCULATOR
from kopa_policies import play_scripted
from kopa_rewards import EpisodeScore, Trace, Turn, score
from kopa_rewards.answers import write
from kopa_rewards.trace import Ending


def try_reward(arena: Arena, task_ids: Sequence[str]) -> dict[str, str]:
    """Refuses a reward that raises or gives no finite number. Otherwise returns what it paid, in words.

    One task stands for all that have the same axes, since a score's None is what a function most often trips on.
    """
    if not isinstance(reward := arena.reward, UserReward):
        return {}
    tasks = {(not task.plan, not task.answer, not task.state): task for task in map(arena.task, task_ids)}
    paid: dict[bool, list[float]] = {True: [], False: []}
    for task in tasks.values():
        for how, result in (_written if task.source == "live" else _played)(arena, task):
            try:
                paid[result.success].append(earned(reward, result))
            except KopaError as error:
                raise KopaError(f"{error}. It was tried on task {task.id}, in an episode {how}") from None
    spans = (
        f"{_span(values)} for a {'success' if success else 'failure'}" for success, values in paid.items() if values
    )
    return {"reward": f"{reward}, which paid {' and '.join(spans)}"}


def _span(values: Sequence[float]) -> str:
    return " to ".join(f"{value:z.4g}" for value in sorted({min(values), max(values)}))


def _played(arena: Arena, task: AnyTask) -> Iterator[tuple[str, EpisodeScore]]:
    def scored(episode: Episode) -> EpisodeScore:
        return episode_score(episode.score, episode.trace, episode.tokens, None)

    if isinstance(task, Task):
        yield "of the oracle's", scored(play_scripted("oracle", arena.start(task.id)))
    for how, action in _final_turns(task).items():
        (episode := arena.start(task.id)).step(action)
        yield how, scored(episode)
    episode = arena.start(task.id)
    while not episode.done:
        episode.call("no_such_tool" if episode.turns else CALCULATOR, {"expression": "1 + 1"})
    yield "that ran into the call limit", scored(episode)


def _written(arena: Arena, task: AnyTask) -> Iterator[tuple[str, EpisodeScore]]:
    """Episodes of one turn that need no backend, since playing on the live services would spend their quota."""
    prompt = arena.prompt(task.id)
    turns: dict[str, tuple[str, Ending]] = {how: (action, "answer") for how, action in _final_turns(task).items()}
    turns["that was cut off"] = "", "context_limit"
    for how, (action, ending) in turns.items():
        trace = Trace(task.id, (Turn(action),), ending, task.state or ())
        yield how, episode_score(score(prompt.goal, trace), trace, prompt.tokens, None)


def _final_turns(task: AnyTask) -> dict[str, str]:
    return {
        "that answered rightly with no call": f"\\boxed{{{write(task.answer) if task.answer else '완료'}}}",
        "that answered wrongly with no call": "\\boxed{?}",
        "in which nothing was said": "",
    }
