"""Gyeonggi's licensed businesses, which its registers and its list of local-currency merchants both describe."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from kopa_env.sandbox.invented.common.people import phone
from kopa_env.sandbox.invented.district import words
from kopa_env.sandbox.invented.district.draws import day_before, skewed
from kopa_env.sandbox.invented.district.sites import Site, scatter
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream


@dataclass(frozen=True)
class Register:
    kinds: Mapping[str, tuple[float, str, tuple[str, ...]]]
    size: int
    closed_share: float


REGISTERS = {
    "restaurants": Register(words.RESTAURANTS, 11_000, 0.42),
    "snack bars": Register(words.SNACK_BARS, 3_000, 0.35),
    "pharmacies": Register(words.PHARMACIES, 4_400, 0.22),
    "clinics": Register(words.CLINICS, 3_000, 0.2),
    "hospitals": Register(words.HOSPITALS, 1_150, 0.25),
    "karaoke": Register(words.KARAOKE, 1_400, 0.3),
}


@dataclass(frozen=True, slots=True)
class Business:
    name: str
    kind: str
    trade: str
    """What the local currency files it under."""
    site: Site
    opened: dt.date
    closed: dt.date | None
    area: str
    phone: str


@cache
def businesses(seed: int, register: str) -> tuple[Business, ...]:
    rng = stream(seed, "businesses", register)
    plan = REGISTERS[register]
    places = scatter(rng, seed, plan.size)
    kinds = rng.choices(tuple(plan.kinds), [weight for weight, _, _ in plan.kinds.values()], k=len(places))
    found = []
    for site, kind, stem in zip(places, kinds, rng.choices(words.STEMS, k=len(places)), strict=True):
        _, trade, endings = plan.kinds[kind]
        opened = day_before(rng, 13_000)
        closed = opened + (TODAY - opened) * rng.uniform(0.1, 0.99) if rng.random() < plan.closed_share else None
        area = f"{skewed(rng, 14, 420):.2f}"
        found.append(Business(stem + rng.choice(endings), kind, trade, site, opened, closed, area, phone(rng, "031")))
    return tuple(found)
