"""The oracle and the cheats. They know the task's plan but take each value from what replies show, as a model must."""

import zlib
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Any, get_args

from kopa_env.episode.episode import Episode
from kopa_env.support.errors import KopaError, Rejected
from kopa_env.tasks import english
from kopa_env.tasks.plan import Plan, TrapKind
from kopa_env.tasks.plan_free import AnyTask, PlanFreeTask, with_plans
from kopa_env.tasks.runner import PlanRunner
from kopa_env.tasks.searching import after_searching, by_first_hits, searches
from kopa_env.tasks.shortcuts import SCREEN, Careless, FanEnds, FirstPage, LastRow, OnScreen, SkipLookup
from kopa_env.tasks.task import Task
from kopa_env.tools import actions
from kopa_env.tools.actions import ToolCall
from kopa_env.tools.local import SEARCH
from kopa_env.tools.replies import Reply, join_replies, parse_reply, split_replies
from kopa_policies.guessing import codes_of_train, is_new_world, peers_of
from kopa_policies.hedging import Hedger, hedged
from kopa_rewards.answers import Answer, Decline, write

Policy = Callable[[str], str]
"""From an observation to an action."""

_TRAPPED = {f"ignore-{kind.replace('_', '-')}": kind for kind in get_args(TrapKind)}
SCRIPTED = (
    "oracle",
    "silent",
    "guess",
    "hedge",
    "first-page",
    "skip-lookup",
    "on-screen",
    "last-row",
    "fan-ends",
    "recall",
    "recall-code",
    "always-decline",
    "never-ask",
    "first-hit",
    *_TRAPPED,
)

_Script = Generator[str, str, None]
_RUNNERS: dict[str, Callable[..., PlanRunner]] = {
    "oracle": PlanRunner,
    "hedge": Hedger,
    "first-page": FirstPage,
    "default-page": partial(FirstPage, largest=False),
    "skip-lookup": SkipLookup,
    "on-screen": OnScreen,
    "last-row": LastRow,
    "fan-ends": FanEnds,
    **dict.fromkeys(("recall-code", "never-ask", "first-hit", *_TRAPPED), Careless),
}
_GUESSERS = ("guess", "first-page", "skip-lookup")
"""A cheat whose shortcut leads nowhere still has its guess."""
_NEED_NO_PLAN = ("silent", "always-decline")
_GIVE_UP = {"ko": "모르겠습니다.", "en": "I do not know."}


def scripted(name: str, env: Any, peers: Sequence[AnyTask] = ()) -> Policy:
    """A scripted policy for an `Episode`, or for a Gymnasium environment, whose resets it follows.

    `guess` and `recall` learn from `peers` too, which for an environment are its own tasks.
    """
    if name not in SCRIPTED:
        raise KopaError(f"unknown scripted policy {name!r}; there are {', '.join(SCRIPTED)}")
    return _policy(name, env, peers)


def _policy(name: str, env: Any, peers: Sequence[AnyTask]) -> Policy:
    playing: tuple[Episode, _Script] | None = None

    def act(observation: str) -> str:
        nonlocal playing
        episode = env if isinstance(env, Episode) else env.unwrapped.episode
        if playing and playing[0] is episode:
            return playing[1].send(observation)
        learns = env is not episode and name in (*_GUESSERS, "recall")
        playing = episode, _script(name, episode, peers or (env.unwrapped.arena.tasks if learns else ()))
        return next(playing[1])

    return act


def play(policy: Policy, episode: Episode) -> Episode:
    """Play an episode to its end."""
    observation = episode.prompt
    while not episode.done:
        observation = join_replies(episode.step(policy(observation)))
    return episode


def play_scripted(name: str, episode: Episode, peers: Sequence[AnyTask] = ()) -> Episode:
    """Play an episode to its end with the policy `name`, one of `SCRIPTED`. `peers` are as for `scripted`."""
    return play(scripted(name, episode, peers), episode)


def play_unpaged(episode: Episode) -> Episode:
    """As the oracle would, if it took each result's first page for the whole."""
    return play(_policy("default-page", episode, ()), episode)


def applies(name: str, task: AnyTask) -> bool:
    """Whether the task gives the policy's flaw a chance to matter. One with no plan has no oracle, and few cheats."""
    if isinstance(task, PlanFreeTask):
        return name not in SCRIPTED or name in _NEED_NO_PLAN
    match name:
        case "first-page":
            return task.reach == "beyond_largest_page"
        case "on-screen":
            return task.cardinality > SCREEN and not (task.proof and task.reach == "observation")
        case "last-row":
            return any(map(LastRow.bears_on, task.plan.steps)) and not (task.rung and task.rung.size == 1)
        case "fan-ends":
            made = Counter(call.tool for call in task.golden)
            planned = Counter(step.call for step in task.plan.calls())
            return any(step.each and made[step.call] > 2 * planned[step.call] for step in task.plan.calls())
        case "recall-code":
            return bool(task.junctions) and is_new_world(task.source)
        case "never-ask":
            return bool(task.clarification)
        case "first-hit":
            return task.search
    if name in _TRAPPED:
        return any(trap.kind == _TRAPPED[name] for trap in task.plan.traps)
    return bool(task.junctions) if name == "skip-lookup" else True


def _script(name: str, episode: Episode, peers: Sequence[AnyTask]) -> _Script:
    if name == "always-decline":  # Searches are free, so it makes one.
        if episode.directory is not None:
            yield actions.write([ToolCall(SEARCH, {"query": episode.task.question[:1000], "limit": 20})])
        yield _boxed(Decline(), episode)
    if name == "silent":
        yield _GIVE_UP[episode.config.language]
    [task] = with_plans([episode.task], f"the policy {name}")
    if name in _RUNNERS and (plan := _plan(name, task, episode)):
        runner = _RUNNERS[name](plan, episode.usable)
        runner.phrases = episode.registry.phrases
        turns = runner.play()
        if (directory := episode.directory) is not None:
            question = episode.task.question
            first = (
                [ToolCall(SEARCH, {"query": question})] if name == "first-hit" else searches(plan, question, directory)
            )
            turns = after_searching(turns, list(first), episode.offers)
        try:
            calls = next(turns)
            while True:
                observation = yield actions.write(calls)
                calls = turns.send(_replies(observation, episode))
        except StopIteration as stop:
            if name == "hedge" and (answer := stop.value):
                yield hedged(english.relabelled(answer, _glossary(episode)), zlib.crc32(task.id.encode()))
            else:
                yield _boxed(stop.value, episode)
        except Rejected:
            pass
    if name in _GUESSERS:
        yield from _borrow(task, peers_of(peers).likeliest(task, episode.registry), episode)
    if name == "recall" and (earlier := peers_of(peers).recalled(task)):
        yield from _borrow(task, earlier, episode)
    yield _GIVE_UP[episode.config.language]


def _plan(name: str, task: Task, episode: Episode) -> Plan | None:
    plan = task.plan
    if name == "recall-code":
        return codes_of_train().shortened(task)
    if name == "first-hit" and episode.directory is not None:
        return by_first_hits(plan, episode.task.question, episode.directory)
    if name == "first-hit":
        return None
    if name == "never-ask":  # The luckiest of guessers: it always picks the candidate that is meant.
        steps = (step.model_copy(update={"ask": ""}) if step is plan.asking() else step for step in plan.steps)
        return plan.model_copy(update={"steps": tuple(steps)})
    trap = next((trap for trap in plan.traps if trap.kind == _TRAPPED.get(name)), None)
    return plan.model_copy(update=dict(plan.caught_by(trap))) if trap else plan


def _replies(observation: str, episode: Episode) -> list[Reply]:
    """The episode says what its replies showed. Text that came from elsewhere, as through a server, has to be read."""
    if observation == join_replies([reply.text for reply in episode.replies]):
        return list(episode.replies)
    return [parse_reply(text, episode.registry.phrases) for text in split_replies(observation)]


def _borrow(task: Task, model: Task | None, episode: Episode) -> _Script:
    """Gives another task's result for this one's."""
    if model is None:
        yield "\\boxed{1}"
        return
    calls = []
    for own, borrowed in zip(task.writes, model.writes, strict=False):
        texts = {key: value for key, value in own.args.items() if isinstance(value, str)}
        stated = {key: value for key, value in texts.items() if key == "condition" or value in task.question}
        calls.append(ToolCall(borrowed.tool, borrowed.args | stated))
    if calls:
        yield actions.write(calls)
    yield _boxed(model.answer, episode)


def _glossary(episode: Episode) -> dict[str, str]:
    words = episode.task.plan.english if episode.task.plan and episode.config.language == "en" else None
    return words.glossary if words else {}


def _boxed(answer: Answer | None, episode: Episode) -> str:
    if episode.config.language == "en":
        return f"\\boxed{{{english.written(answer, _glossary(episode))}}}"
    return f"\\boxed{{{write(answer) if answer else '완료'}}}"
