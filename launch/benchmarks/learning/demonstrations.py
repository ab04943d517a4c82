"""What the warm start imitates: the oracle's episodes, and two flaws planted for GRPO to remove."""

import random
from collections.abc import Iterator

from kopa_env import actions, observations
from kopa_env.arena import Arena
from kopa_env.episode import Episode
from kopa_env.tasks.rejection import Rejected
from kopa_env.tasks.runner import Runner
from kopa_env.tasks.shortcuts import FirstPage, SkipLookup
from kopa_launch.export import Record, oracle_transcript
from kopa_rewards.answers import write

SKIP_LOOKUP, FIRST_PAGE = 0.35, 0.5
"""The chance that a flawed demonstration skips the lookup, and if not, that it stops at the first page."""


def demonstrations(arena: Arena, rng: random.Random, flawed: bool = False) -> Iterator[Record]:
    """Random tasks without end, each with a new key."""
    while True:
        task, seed = rng.choice(arena.tasks), rng.getrandbits(31)
        if not flawed:
            yield oracle_transcript(arena, task.id, seed)
            continue
        episode = arena.start(task.id, seed)
        if rng.random() < SKIP_LOOKUP:
            runner: Runner = SkipLookup(task.plan, episode.offers)
        elif rng.random() < FIRST_PAGE:
            runner = FirstPage(task.plan, episode.offers, largest=False)  # the oracle, on a task of one page
        else:
            runner = Runner(task.plan, episode.offers)
        yield transcript(play(runner, episode))


def play(runner: Runner, episode: Episode) -> Episode:
    """Unlike the scripted cheats, it gives up where its shortcut leads nowhere: a guess would be noise to imitate."""
    turns = runner.play()
    try:
        calls = next(turns)
        while True:
            calls = turns.send([observations.read(reply) for reply in episode.step(actions.write(calls))])
    except StopIteration as stop:
        episode.step(f"\\boxed{{{write(stop.value)}}}")
    except Rejected:
        episode.step("모르겠습니다.")
    return episode


def transcript(episode: Episode) -> Record:
    messages = list(episode.messages)
    for turn in episode.turns:
        messages.append({"role": "assistant", "content": turn.action})
        messages += [{"role": "tool", "content": reply} for reply in turn.replies]
    return {"messages": messages, "tools": episode.tools}
