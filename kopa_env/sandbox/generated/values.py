"""The cells of one generated column. Each column has its own random stream, so editing one changes no other."""

import datetime as dt
import itertools
import math
import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from faker import Faker
from faker.config import AVAILABLE_LOCALES

from kopa_env.sandbox.generated.model import Kind, alphabets, capacity, days_of
from kopa_env.sandbox.invented.common import people, regions
from kopa_env.support.documents import read_tree
from kopa_env.support.seeding import stream

T = TypeVar("T")

_POOL, _NAMESAKES, _LABELS, _TRIES = 2000, 0.02, 8, 20
_DATE = re.compile(r"(\d{4})(\D?)(\d\d)(\D?)(\d\d)")
_TOKENS = {"YYYY": "{0:%Y}", "MM": "{0:%m}", "DD": "{0:%d}", "hh": "{1:02}", "mm": "{2:02}", "ss": "00", "_": " "}
_FAKED = {
    "region": "administrative_unit",
    "address": "street_address",
    "forename": "first_name",
    "surname": "last_name",
    "email": "safe_email",
    "uuid": "uuid4",
}
"""Faker's names for the kinds that it calls otherwise."""
_VOCABULARY = read_tree(Path(__file__).with_name("vocabulary.yaml"))


class Values:
    """Invents cells for one world, in one of Faker's locales."""

    def __init__(self, seed: int, locale: str) -> None:
        if locale not in AVAILABLE_LOCALES:
            raise ValueError(f"locale: Faker has no {locale}; it has such as en_US, ko_KR and de_DE")
        self._seed, self._korean = seed, locale == "ko_KR"
        self._words = _VOCABULARY["ko" if self._korean else "en"]
        self._faker = Faker(locale, use_weighting=False)
        for provider in self._faker.get_providers():
            if isinstance(cities := getattr(provider, "cities", None), list):  # Italy's come in the order of a set.
                vars(provider)["cities"] = sorted(cities)
        self._pools: dict[str, tuple[list[str], Iterator[str]]] = {}

    def column(self, kind: Kind, count: int, place: tuple[str, ...]) -> list[str]:
        """`place` names the entity and then the column."""
        rng, first = stream(self._seed, *place), next(iter(kind.arguments), "")
        match kind.name:
            case "blank":
                return [""] * count
            case "list":
                return list(kind.arguments) if len(kind.arguments) == count else skewed(kind.arguments, count, rng)
            case "key" | "code":
                return _codes(first, count, rng, kind.name == "key")
            case "integer" | "decimal":
                return _numbers(kind, count, rng)
            case "date":
                return _dates(kind, count, rng)
            case "label":
                return skewed(rng.sample(self._words["labels"].split(), _LABELS), count, rng)
            case "name" | "title" | "person" | "company":
                names = self._drawn(kind.name, count, count, rng)
                for at in rng.sample(range(count), int(_NAMESAKES * count)):
                    names[at] = rng.choice(names)
                return [f"{name} {first}" for name in names] if first else names
            case "region" | "city" | "address" if self._korean:
                return _korean_places(kind.name, count, stream(self._seed, *place[:-1]), rng)
            case "word" if count <= len(labels := self._words["labels"].split()):
                return rng.sample(labels, count)
            case "region" | "city" | "country" | "job" | "word":
                pool = self._pool(kind.name)
                return rng.sample(pool, count) if count <= min(60, len(pool)) else skewed(pool[:40], count, rng)
        return self._drawn(kind.name, count, count * (kind.name == "uuid"), rng)

    def _drawn(self, kind: str, count: int, least: int, rng: random.Random) -> list[str]:
        """All different, unless the pool has too few."""
        pool = self._pool(kind, least)
        return rng.sample(pool, count) if count <= len(pool) else rng.choices(pool, k=count)

    def references(self, count: int, among: int, place: tuple[str, ...]) -> list[int]:
        """Row numbers. Where there are enough, every row of the other entity is referred to."""
        rng = stream(self._seed, *place)
        rows = rng.sample(range(among), among)
        chosen = rows * (count >= among) + skewed(rows, count - among * (count >= among), rng)
        return rng.sample(chosen, count)

    def later(self, dates: Sequence[str], place: tuple[str, ...]) -> list[str]:
        if any(dates) and not any(map(_DATE.search, dates)):
            raise ValueError(f"`after` needs dates with a year, a month and a day in that order, not {max(dates)!r}")
        rng = stream(self._seed, *place)

        def shifted(found: re.Match[str]) -> str:
            day = dt.date(int(found[1]), int(found[3]), int(found[5])) + dt.timedelta(rng.randint(1, 90))
            return f"{day:%Y}{found[2]}{day:%m}{found[4]}{day:%d}"

        return [_DATE.sub(shifted, cell, 1) for cell in dates]

    def _pool(self, kind: str, least: int = 0) -> list[str]:
        """Different values, which columns share because Faker is slow. No column's cells depend on another's needs."""
        if kind not in self._pools:
            self._pools[kind] = [], self._distinct(kind)
        pool, more = self._pools[kind]
        size = max(_POOL, least)
        pool += itertools.islice(more, max(0, size - len(pool)))
        return pool[:size]

    def _distinct(self, kind: str) -> Iterator[str]:
        rng, seen, repeats = stream(self._seed, "pool", kind), set[str](), 0
        make, prefix = self._maker(kind, rng), self._maker("name", rng)
        while repeats < 100:
            self._faker.seed_instance(rng.getrandbits(64))
            for _ in range(_TRIES):
                if (value := " ".join(make().replace(",", "").split())) not in seen:
                    break
            while value in seen and kind in ("name", "title", "company"):
                value = f"{prefix()} {value}"
            repeats = repeats + 1 if value in seen else 0
            if not repeats:
                seen.add(value)
                yield value

    def _maker(self, kind: str, rng: random.Random) -> Callable[[], str]:
        fake, parts = self._faker, [part.split() for part in self._words["titles"]]

        def proper() -> str:
            return "".join(map(rng.choice, self._words["syllables"]))

        own: dict[str, Callable[[], str]] = {
            "person": lambda: f"{fake.first_name()} {fake.last_name()}",
            "name": lambda: fake.city() if rng.random() < 0.5 else fake.street_name(),
            "title": lambda: " ".join(map(rng.choice, parts)),
            "word": lambda: fake.word().capitalize(),
            "phone": lambda: f"{rng.randint(201, 989)}-555-01{rng.randrange(100):02}",  # Set aside for fiction.
            "url": lambda: f"https://example.org/{rng.getrandbits(32):08x}",
        }
        if self._korean:
            own |= {
                "person": lambda: people.person(rng),
                "name": proper,
                "word": proper,
                "company": lambda: proper() + rng.choice(self._words["trades"].split()),
                "phone": lambda: people.phone(rng),
                "sentence": lambda: self._words["sentence"].format(" ".join(map(rng.choice, parts))),
            }
        return own.get(kind) or getattr(fake, _FAKED.get(kind, kind), fake.city)


def skewed(values: Sequence[T], count: int, rng: random.Random) -> list[T]:
    """By Zipf's law, so that the first value is the commonest."""
    return rng.choices(values, cum_weights=_zipf(len(values)), k=count)


@lru_cache(maxsize=64)
def _zipf(size: int) -> list[float]:
    return list(itertools.accumulate((rank + 1) ** -0.8 for rank in range(size)))


def _codes(pattern: str, count: int, rng: random.Random, distinct: bool) -> list[str]:
    most, places = capacity(pattern), alphabets(pattern)[::-1]
    if distinct and most < count:
        raise ValueError(f"key {pattern} has only {most} values, for {count} rows; add a #")
    numbers = (
        rng.sample(range(most), count) if distinct and most < 2**62 else [rng.randrange(most) for _ in range(count)]
    )

    def spelt(number: int) -> str:
        text = ""
        for alphabet in places:
            number, at = divmod(number, len(alphabet))
            text = alphabet[at] + text
        return text

    return list(map(spelt, sorted(numbers) if distinct else numbers))


def _numbers(kind: Kind, count: int, rng: random.Random) -> list[str]:
    low, high = map(float, kind.arguments)
    decimals, draw = max(len(end.partition(".")[2]) for end in kind.arguments), rng.random
    if 0 < 100 * low <= high:
        span = math.log(high / low)
        numbers = (low * math.exp(span * draw() ** 0.7) for _ in range(count))
    else:
        step = 10.0**-decimals
        numbers = (low + step * int(draw() * round((high - low) / step + 1)) for _ in range(count))
    return [f"{number:z.{decimals}f}" for number in numbers]


def _dates(kind: Kind, count: int, rng: random.Random) -> list[str]:
    form, (low, high) = kind.arguments[0], days_of(kind)
    template = re.sub("|".join(_TOKENS) + "|[{}]", lambda found: _TOKENS.get(found[0], found[0] * 2), form)
    days = (rng.randint(low, high) for _ in range(count))
    if "hh" not in form:
        return [_day(template, day) for day in days]
    return [template.format(dt.date.fromordinal(day), rng.randint(6, 22), rng.randrange(60)) for day in days]


@lru_cache(maxsize=1 << 16)
def _day(template: str, ordinal: int) -> str:
    return template.format(dt.date.fromordinal(ordinal), 0, 0)


def _korean_places(kind: str, count: int, entity: random.Random, rng: random.Random) -> list[str]:
    """A row's province, district and address agree, as all follow from its entity's stream."""
    districts = entity.sample(regions.DISTRICTS, len(regions.DISTRICTS))
    if count <= len(regions.PROVINCES):
        districts = list({district.province.code: district for district in districts}.values())
    chosen = districts[:count] if count <= len(districts) else skewed(districts, count, entity)
    if kind == "address":
        return [regions.address(rng, district) for district in chosen]
    return [district.name if kind == "city" else district.province.name for district in chosen]
