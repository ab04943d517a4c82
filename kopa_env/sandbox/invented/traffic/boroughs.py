"""Seoul's districts as places to put things in."""

import random
from dataclasses import dataclass

from kopa_env.sandbox.invented.common.regions import District, districts_of
from kopa_env.sandbox.invented.traffic import seoul_map, words
from kopa_env.sandbox.invented.traffic.draws import heavy


@dataclass(frozen=True)
class Borough:
    district: District
    number: int
    """Its place in the official order, from 0. The ids of roads and bus stops start with it."""
    latitude: float
    longitude: float
    area: str

    @property
    def name(self) -> str:
        return self.district.name

    def spot(self, rng: random.Random) -> tuple[str, str]:
        """A latitude and a longitude near its centre."""
        north, east = (rng.random() - 0.5) * 0.03, (rng.random() - 0.5) * 0.04
        return f"{self.latitude + north:.6f}", f"{self.longitude + east:.6f}"

    def grid_spot(self, rng: random.Random) -> tuple[int, int]:
        """The same in metres east and north, as the road services give it."""
        latitude, longitude = map(float, self.spot(rng))
        return round(200_000 + (longitude - 127) * 88_400), round(500_000 + (latitude - 38) * 111_000)

    def town(self, rng: random.Random) -> str:
        return rng.choice(self.district.towns)[1]


def _boroughs() -> tuple[Borough, ...]:
    centres = {name: rest for name, *rest in (entry.split(":") for entry in seoul_map.CENTRES.split())}
    boroughs = []
    for number, district in enumerate(districts_of("서울")):
        latitude, longitude, area = centres[district.name]
        boroughs.append(Borough(district, number, float(latitude), float(longitude), area))
    return tuple(boroughs)


BOROUGHS = _boroughs()


def scatter(rng: random.Random, about: int, unevenness: float = 6) -> list[Borough]:
    """The boroughs of about so many things, some of which get up to `unevenness` times as many as others."""
    weights = [heavy(rng, 1, unevenness) for _ in BOROUGHS]
    return rng.choices(BOROUGHS, weights, k=round(about * rng.uniform(0.92, 1.08)))


def landmarks(rng: random.Random, count: int) -> list[str]:
    """Distinct names such as 솔내공원 and 운암사거리."""
    stems = dict.fromkeys([*words.NATIVE, *words.places(rng, 400)])
    return rng.sample([stem + kind for stem in stems for kind in words.LANDMARKS], count)
