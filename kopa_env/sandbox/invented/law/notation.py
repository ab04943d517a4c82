"""How legal documents write dates, sums and particles, and the draws that all collections share."""

import datetime as dt
import random

from kopa_env.sandbox.worlds import TODAY

Row = dict[str, object]


def cited(day: dt.date) -> str:
    return f"{day.year}. {day.month}. {day.day}."


def won(ten_thousands: int) -> str:
    """A sum given in units of 10,000 won, as in `1억2,500만원`."""
    large, small = divmod(ten_thousands, 10_000)
    return (f"{large}억" if large else "") + (f"{small:,}만" if small else "") + "원"


def ends_in_consonant(word: str) -> bool:
    return (ord(word[-1]) - ord("가")) % 28 != 0


def particle(word: str, pair: str) -> str:
    """`word` with the fitting one of a pair such as `을를`, whose first follows a consonant."""
    return word + pair[0 if ends_in_consonant(word) else 1]


def weekday_after(rng: random.Random, first: dt.date, margin: int = 0) -> dt.date:
    """A weekday before today, and at least `margin` days after `first` where there is room for that."""
    span = (TODAY - first).days - 1
    day = first + dt.timedelta(rng.randint(min(margin + 2, span), span))
    return day - dt.timedelta(max(0, day.weekday() - 4))


def serials(rng: random.Random, count: int, start: int) -> list[int]:
    """Rising ids whose gaps hide the neighbours."""
    start += rng.randrange(10 * count)
    return sorted(rng.sample(range(start, start + 25 * count), count))


class Docket:
    """Hands out case numbers, none of them twice."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._used: set[str] = set()

    def number(self, template: str, most: int) -> str:
        while (number := template.format(self._rng.randint(1, most))) in self._used:
            pass
        self._used.add(number)
        return number
