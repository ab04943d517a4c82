"""What the warm start imitates: the oracle's episodes, and two flaws planted for GRPO to remove."""

import random
import re
from collections.abc import Iterator, Sequence

from kopa_env import Arena, Episode, Task
from kopa_env.support.errors import Rejected
from kopa_env.tasks.runner import PlanRunner
from kopa_env.tasks.shortcuts import FirstPage, SkipLookup
from kopa_env.tools import actions
from kopa_env.tools.replies import parse_reply
from kopa_launch.rollout.transcripts import Transcript
from kopa_rewards.answers import write

SKIP_LOOKUP, FIRST_PAGE = 0.35, 0.5
"""The chance that a flawed demonstration skips the lookup, and if not, that it stops at the first page."""

_SYLLABLE = re.compile("[가-힣]")
_NUMBER = re.compile(r"\b\d[\d,.]+\d\b", re.ASCII)


def demonstrations(arena: Arena, rng: random.Random, flawed: bool = False) -> Iterator[Transcript]:
    """Random tasks without end, each with a new key, name and numbers."""
    syllables = sorted({each for task in arena.tasks for each in _SYLLABLE.findall(_subject(task))})
    while True:
        task = rng.choice(arena.tasks)
        episode = arena.start(task.id, rng.getrandbits(31))
        if flawed and rng.random() < SKIP_LOOKUP:
            runner: PlanRunner = SkipLookup(task.plan, episode.offers)
        elif flawed and rng.random() < FIRST_PAGE:
            runner = FirstPage(task.plan, episode.offers, largest=False)  # the oracle, on a task of one page
        else:
            runner = PlanRunner(task.plan, episode.offers)
        yield _scrambled(play(runner, episode), syllables, rng)


def play(runner: PlanRunner, episode: Episode) -> Episode:
    """Unlike the scripted cheats, it gives up where its shortcut leads nowhere: a guess would be noise to imitate."""
    turns = runner.play()
    try:
        calls = next(turns)
        while True:
            calls = turns.send([parse_reply(reply) for reply in episode.step(actions.write(calls))])
    except StopIteration as stop:
        episode.step(f"\\boxed{{{write(stop.value)}}}")
    except Rejected:
        episode.step("모르겠습니다.")
    return episode


def _scrambled(episode: Episode, syllables: Sequence[str], rng: random.Random) -> Transcript:
    """The transcript, with other syllables in its subject's name and other digits in the numbers that replies gave.

    From a few hundred tasks as they are, the model learns each company's code by heart instead of copying it.
    """
    task = episode.task
    name = _subject(task)
    other_name = _SYLLABLE.sub(lambda _: rng.choice(syllables), name)
    digits = str.maketrans("123456789", "".join(rng.sample("123456789", 9)))
    given = {*_NUMBER.findall(episode.prompt), f"{task.today:%Y%m%d}"}

    def message(role: str, text: str) -> dict[str, str]:
        text = _NUMBER.sub(lambda found: found[0] if found[0] in given else found[0].translate(digits), text)
        return {"role": role, "content": text.replace(name, other_name)}

    messages = [episode.messages[0], message("user", task.question)]
    for turn in episode.turns:
        messages += [message("assistant", turn.action), *(message("tool", reply) for reply in turn.replies)]
    return {"messages": messages, "tools": episode.tools}


def _subject(task: Task) -> str:
    return task.question.partition("‘")[2].partition("’")[0]
