"""How many pupils and classes each school has, year by year. A cohort keeps about its size as it moves up."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.sandbox.invented.education.schools import ELEMENTARY, HIGH, MIDDLE, SPECIAL, School, schools
from kopa_env.support.seeding import stream

YEARS = range(2021, 2027)
COURSES = {ELEMENTARY: range(6), MIDDLE: range(6, 9), HIGH: range(9, 12)}
"""Where each course lies among the twelve years of school. A special school teaches them all."""

_TAUGHT = COURSES | {SPECIAL: range(12)}


@dataclass(slots=True)
class Roll:
    """One school in one year. The lists hold a figure for each of the twelve years of school."""

    school: School
    year: int
    regular: list[int]
    special: list[int]
    """Pupils in special classes, on top of the regular ones."""
    classes: list[int]
    leavers: list[int]
    """Last year's final grade of each course."""

    @property
    def pupils(self) -> int:
        return sum(self.regular) + sum(self.special)

    @property
    def merged(self) -> bool:
        """Whether grades 1 and 2 are so small that they share one multi-grade class."""
        return self.school.kind == ELEMENTARY and self.regular[0] + self.regular[1] < 9


def rolls(seed: int) -> Iterator[Roll]:
    rng = stream(seed, "rolls")
    for school in schools(seed):
        yield from _history(rng, school)


def _history(rng: random.Random, school: School) -> Iterator[Roll]:
    taught = _TAUGHT[school.kind]
    before, after = [0] * taught.start, [0] * (12 - taught.stop)
    class_size = 6 if school.kind == SPECIAL else rng.randint(21, 29)
    inclusive = school.kind != SPECIAL and rng.random() < 0.7
    most_special = (2 + school.intake / 90) * (0.6 + rng.random()) if inclusive else 0
    trend = rng.uniform(-0.015, 0.035)

    # Youngest first, so that a year's grades are a slice that slides towards the front.
    ages = range(len(YEARS) + len(taught))
    regular = [int(school.intake * (0.72 + trend * age + 0.3 * rng.random())) + 1 for age in ages]
    special = [int(most_special * rng.random()) for _ in ages]
    classes = [max(-(-size // class_size), len(school.majors)) for size in regular]

    for year in YEARS:
        if school.teaches_in(year):
            start = YEARS[-1] - year
            stop = start + len(taught)
            leavers = [
                regular[cohort := start + course.stop - taught.start] + special[cohort]
                if course.start in taught and school.teaches_in(year - 1)
                else 0
                for course in COURSES.values()
            ]
            yield Roll(
                school,
                year,
                before + regular[start:stop] + after,
                before + special[start:stop] + after,
                before + classes[start:stop] + after,
                leavers,
            )
