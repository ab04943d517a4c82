"""The invented qualifications. A trade is offered at one or more grades, and each of those is an item."""

import random
from dataclasses import dataclass
from functools import cache

from kopa_env.sandbox.invented.education import trades as lists
from kopa_env.sandbox.invented.education.draws import salt, skewed
from kopa_env.sandbox.invented.education.trades import CRAFTSMAN, EXPERT, FIELDS, GRADES, MODIFIERS, Field, Grade
from kopa_env.support.seeding import stream


@dataclass(frozen=True)
class Trade:
    name: str
    topic: str
    field: Field


@dataclass(frozen=True)
class Item:
    code: str
    trade: Trade
    grade: Grade
    subjects: tuple[str, ...]
    """Those of the written exam."""
    rounds: tuple[int, ...]
    """Which of a year's regular rounds it is held in, from 0. None at all for an item that is held every week."""
    candidates: int
    salt: int

    @property
    def name(self) -> str:
        return self.trade.name + self.grade.name


@dataclass(frozen=True)
class Profession:
    """A series of professional qualifications. Its items are examined together."""

    code: str
    name: str
    items: tuple[tuple[str, str], ...]
    stages: int


@dataclass(frozen=True)
class Programme:
    """A qualification earned by training: course-based (C) or work-study (W). It has a code of its own."""

    code: str
    name: str
    kind: str
    trade: Trade


def trades_of(rng: random.Random, fields: tuple[Field, ...]) -> list[Trade]:
    return [
        Trade(modifier + topic, topic, field)
        for field in fields
        for topic in field.topics
        for modifier in rng.sample(MODIFIERS, rng.randint(1, 3))
    ]


@cache
def trades(seed: int) -> tuple[Trade, ...]:
    return tuple(trades_of(stream(seed, "trades"), FIELDS))


@cache
def items(seed: int) -> tuple[Item, ...]:
    """By series, then by name."""
    rng = stream(seed, "qualification items")
    made = []
    for grade, share in zip(GRADES, (0.36, 0.13, 0.58, 0.55, 0.72), strict=True):
        offered = [trade for trade in trades(seed) if rng.random() < share]
        for trade, code in zip(offered, rng.sample(grade.item_codes, len(offered)), strict=True):
            count = 1 if grade == EXPERT else rng.randint(2, 3) if grade == CRAFTSMAN else rng.randint(3, 6)
            subjects = tuple(f"{trade.topic} {subject}" for subject in rng.sample(lists.SUBJECTS, count))
            rounds = sorted(rng.sample(range(grade.rounds), grade.rounds - skewed(rng, 0, grade.rounds, 2)))
            candidates = skewed(rng, 12, grade.popularity, 5)
            if grade == CRAFTSMAN and rng.random() < 0.08:
                rounds, candidates = [], rng.randint(8_000, 90_000)
            made.append(Item(f"{code:04}", trade, grade, subjects, tuple(rounds), candidates, salt(rng)))
    return tuple(sorted(made, key=lambda item: (item.grade.series, item.name)))


@cache
def professions(seed: int) -> tuple[Profession, ...]:
    rng = stream(seed, "professions")
    names = rng.sample([topic + title for topic in lists.PROFESSIONS for title in lists.TITLES], rng.randint(34, 42))
    codes = iter(rng.sample(range(9500, 10_000), 3 * len(names)))
    return tuple(
        Profession(
            f"{series:02}",
            name,
            tuple((str(next(codes)), name + variant) for variant in rng.choice(lists.PROFESSIONAL_VARIANTS)),
            rng.choice((1, 2, 2, 2, 3)),
        )
        for series, name in zip(sorted(rng.sample(range(5, 70), len(names))), names, strict=True)
    )


@cache
def programmes(seed: int) -> tuple[Programme, ...]:
    """A course-based one bears the name of the technical item that it stands in for."""
    rng = stream(seed, "programmes")
    named = [(item.name, "C", item.trade) for item in items(seed) if item.grade in GRADES[2:] and rng.random() < 0.4]
    named += [(f"{trade.name}_L{n}", "W", trade) for trade in trades(seed) for n in (2, 3, 5) if rng.random() < 0.3]
    return tuple(
        Programme(f"{'B' if kind == 'C' else 'T'}{number:03}", name, kind, trade)
        for (name, kind, trade), number in zip(named, rng.sample(range(1000), len(named)), strict=True)
    )
