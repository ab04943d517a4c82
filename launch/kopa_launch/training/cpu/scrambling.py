"""Oracle transcripts with other names and numbers, so that a tiny model learns to copy a value, not to recall it."""

import json
import random
import re
from collections.abc import Iterable
from typing import Any

from kopa_env.tasks import AnyTask
from kopa_launch.rollout.transcripts import Transcript

_SYLLABLE = re.compile("[가-힣]")
_DATE = re.compile(r"20\d\d(\d{4})?")
_NUMBER = re.compile(r"\b\d[\d,.]*\d\b", re.ASCII)


class Scrambler:
    def __init__(self, tasks: Iterable[AnyTask], rng: random.Random) -> None:
        self._syllables = sorted({each for task in tasks for each in _SYLLABLE.findall("".join(_names(task)))})
        self._rng = rng

    def __call__(self, transcript: Transcript, task: AnyTask) -> Transcript:
        """New syllables and dates in what the question gives, and new digits in the numbers that a reply gives."""
        rng = self._rng
        names = {name: _SYLLABLE.sub(lambda _: rng.choice(self._syllables), name) for name in _names(task)}
        for value in (value for value in _passed(task) if _DATE.fullmatch(value)):
            # A day keeps its year, which may be the same in every task, and so a part of a token.
            day = (
                f"{value[:4]}{rng.randint(1, 12):02}{rng.randint(1, 30):02}"
                if value[4:]
                else f"20{rng.randint(10, 25)}"
            )
            if _spoken(value) in task.question:
                names |= {value: day, _spoken(value): _spoken(day)}
        digits = str.maketrans("123456789", "".join(rng.sample("123456789", 9)))
        prompt, turns = transcript["messages"][:2], transcript["messages"][2:]
        known = {*_NUMBER.findall(json.dumps(prompt)), *names.values()}
        for message in turns:  # A number that a call is the first to state follows from the prompt.
            if message["role"] == "assistant":
                earlier = json.dumps([each["content"] for each in turns[: turns.index(message)]], ensure_ascii=False)
                said = _NUMBER.findall(json.dumps(message.get("tool_calls", ()), ensure_ascii=False))
                known.update(number for number in said if number not in earlier)
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
        named = re.compile(rf"(?<![\dA-Z])(?:{either})(?![\dA-Z-])")

        def scrambled(value: Any, numbers: bool) -> Any:
            if isinstance(value, dict):
                return {key: scrambled(item, numbers) for key, item in value.items()}
            if isinstance(value, list):
                return [scrambled(item, numbers) for item in value]
            if not isinstance(value, str):
                return value
            text = named.sub(lambda found: names[found[0]], value)
            return _NUMBER.sub(lambda n: n[0] if n[0] in known else n[0].translate(digits), text) if numbers else text

        return transcript | {"messages": [prompt[0], scrambled(prompt[1], False), *scrambled(turns, True)]}


def _passed(task: AnyTask) -> list[str]:
    return sorted({str(value) for call in task.golden for value in call.args.values()})


def _names(task: AnyTask) -> list[str]:
    """The Korean values that the question states and that a call takes as they are."""
    return [value for value in _passed(task) if len(_SYLLABLE.findall(value)) > 1 and value in task.question]


def _spoken(date: str) -> str:
    return f"{date[:4]}년" + (f" {int(date[4:6])}월 {int(date[6:])}일" if date[4:] else "")
