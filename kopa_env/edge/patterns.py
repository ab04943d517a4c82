"""The sentence patterns from which plain rules make questions. A language is a file."""

import random
import re
from functools import cache
from pathlib import Path
from string import Template

from kopa_env.support.documents import Model, read_document
from kopa_env.support.phrases import Language
from kopa_env.tasks.plan import Names


class Patterns(Model):
    texts: dict[str, Names]
    """Ways to say one thing, with a `$name` for each part."""
    counters: dict[str, tuple[str, str, str]]
    """By the word that counts rows: a regular expression for its nouns, the word for one row, and the one for which."""
    extremes: dict[str, tuple[str, str]]
    """The words for the low end and the high end of a field, by a regular expression for its words."""
    slips: dict[str, str]

    def say(self, key: str, rng: random.Random | None = None, /, **parts: object) -> str:
        """In one of the ways, or without `rng` in the first."""
        text = Template(rng.choice(self.texts[key]) if rng else self.texts[key][0]).substitute(parts)
        return " ".join(text.split())

    def counter(self, noun: str) -> str:
        return next(word for word, (nouns, _, _) in self.counters.items() if re.search(nouns, noun))

    def extreme(self, words: str, kind: str, high: bool) -> str:
        said = words if kind == "amount" else f"date: {words}"
        return next(pair[high] for pattern, pair in self.extremes.items() if re.search(pattern, said))


@cache
def patterns_in(language: Language) -> Patterns:
    return read_document(Path(__file__).parent / "languages" / f"{language}.yaml", Patterns)
