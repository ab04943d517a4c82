"""Units, as a file states them and as a field's label does, and the factor between the two."""

import math
import re
import unicodedata
from collections.abc import Collection
from decimal import Decimal
from typing import NamedTuple

ASIDE = re.compile(r"\s*[(\[（［]([^)\]）］]*)[)\]）］]")
"""A part of a header in brackets."""
_SCALES = {"십": 10, "백": 100, "천": 10**3, "만": 10**4, "억": 10**8, "조": 10**12}
_SCALE = r"(1(?:,?000)+)?([십백천만억조]*)"
_QUANTITIES = ("원 달러", "m2 km2 ha 평", "mm cm m km", "초 분 시간", "mg g kg 톤")
"""The units in each group measure the same thing."""
_BASES = " ".join([*_QUANTITIES, "명 건 개 대 표 주 km/h % kcal ppm μg/m3"]).split()
_UNIT = re.compile(rf"(?:단위:?)?({_SCALE}((?:{'|'.join(_BASES)})(?:/\w+)?))(?:단위)?")
_STATEMENT = re.compile(r"단위(?::|(?=[(\[]))[(\[]?([^)\]]+)")
_MULTIPLE = re.compile(r"^[십백천만억조]|00|thousand|illion")


class ColumnUnit(NamedTuple):
    """천원 has the base 원 and the scale 1000. One that is not known has no base, and the scale 0."""

    name: str
    base: str
    scale: int

    def measures_like(self, other: "ColumnUnit") -> bool:
        return self.base == other.base or any({self.base, other.base} <= set(group.split()) for group in _QUANTITIES)

    def factor_to(self, other: "ColumnUnit") -> Decimal | None:
        """None unless the two differ only in scale."""
        return Decimal(self.scale) / other.scale if self.base == other.base else None


def plain(name: str) -> str:
    """Headers are compared without case, width or spacing."""
    return re.sub(r"[\s_\-\u200b]", "", unicodedata.normalize("NFKC", name)).casefold()


def unit_of(text: str) -> ColumnUnit | None:
    """The unit that a text is, with or without brackets, as in `(단위: 천 원)`."""
    if not (found := _UNIT.fullmatch(_listed(plain(text).strip("()[]"))[0])):
        return None
    name, digits, words, base = found.groups()
    return ColumnUnit(name, base, int((digits or "1").replace(",", "")) * math.prod(map(_SCALES.__getitem__, words)))


def unit_in(header: str) -> ColumnUnit | None:
    return next(filter(None, map(unit_of, ASIDE.findall(header))), None)


def units_stated(cells: Collection[str]) -> set[ColumnUnit]:
    """The units that a title or a remark gives for the whole table, as in `(단위: 천원, 명)`."""
    line = plain("".join(cells))
    named = [name for listed in _STATEMENT.findall(line) for name in _listed(listed)]
    known = set(filter(None, map(unit_of, [*named, *ASIDE.findall(line), *cells])))
    return known | {ColumnUnit(name, "", 0) for name in named if not unit_of(name) and _MULTIPLE.search(name)}


def _listed(text: str) -> list[str]:
    return re.split(r",(?!000)|[·;]", text)
