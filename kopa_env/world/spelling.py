"""Undoing what a spreadsheet does to codes, dates and numbers, or saying that it cannot be undone.

A column's form is how the API spells it: a date pattern such as `YYYY-MM-DD`, a zero for each digit of a code,
`number` or `integer` for digits without grouping, or `text` for a column that is taken as it is.
"""

import datetime as dt
import re
import unicodedata
from collections.abc import Callable, Collection
from decimal import Decimal
from typing import Literal

DateOrder = Literal["dmy", "mdy"]
FORM = r"text|number|integer|0{1,30}|YYYY[-./]?MM[-./]?DD"

_MIDNIGHT = r"(?:[ T](?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? AM|오전 12:00(?::00)?))?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})(?:[-./]|년) ?(\d\d?)(?:[-./]|월) ?(\d\d?)[.일]?{_MIDNIGHT}", re.ASCII)
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)", re.ASCII)
_YEAR_LAST = re.compile(rf"(\d\d?)[-./] ?(\d\d?)[-./] ?(\d{{4}}){_MIDNIGHT}", re.ASCII)
_PADDED = re.compile(r"\d{4}([-.])\d\d\1\d\d( .*)?|\d{4}년 \d\d월 \d\d일")
_SHORT_YEAR = re.compile(r"\d\d?/\d\d?/\d\d")
_ROUNDED = re.compile(r"-?\d([.,]\d+)?[Ee]\+\d{2,3}")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?")
_POINTED = re.compile(r"-?[1-9]\d{0,2}(\.\d{3})+")
_WHOLE = re.compile(r"(-?\d+)(?:[.,]00?)?", re.ASCII)
_PLAIN = re.compile(r"-?\d*\.?\d+", re.ASCII)
_BROKEN = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|##+)")


class Misspelt(ValueError):
    def __init__(self, value: str, reason: str) -> None:
        super().__init__(reason)
        self.value = value


def respell(
    name: str, values: Collection[str], form: str | None, *, declared: bool, dated: bool, order: DateOrder | None
) -> dict[str, str]:
    """The right spelling of those of a column's distinct `values` that are written otherwise.

    Only a `declared` form, one that the user gave, restores zeros: a short code may as well be another kind of code.
    `dated` says that a column of unknown form holds dates.
    """
    if form == "text":
        return {}
    mend: Callable[[str], str] | None = None
    if form and form.startswith("Y"):
        mend = _dates(form, order or _evident_order(values))
    elif form == "number":
        mend = _number
    elif form == "integer":
        mend = _integer
    elif form:
        mend = _codes(name, form, declared)
    elif dated:
        mend = _unknown_dates(name)
    mended = {}
    for value in values:
        if (_ROUNDED.fullmatch(value) and not (form and _whole(value))) or _BROKEN.fullmatch(value):
            raise Misspelt(value, "is what a spreadsheet left of the value; export it again with the column as text")
        if mend and value not in ("", "-") and (right := mend(value)) != value:
            mended[value] = right
    return mended


def _codes(name: str, form: str, declared: bool) -> Callable[[str], str]:
    def mend(value: str) -> str:
        code = _whole(value.removeprefix("'"))
        if not code or not code.isdigit() or (code == "0" and not declared):  # A lone 0 stands for none.
            return value
        if len(code) < len(form) and not declared:
            raise Misspelt(
                value, f"should have {len(form)} digits; if it lost its zeros, --form {name}={form} restores them"
            )
        return code.zfill(len(form))

    return mend


def _number(value: str) -> str:
    plain = (_whole(value) if _ROUNDED.fullmatch(value) else None) or _ungrouped(value)
    if not _PLAIN.fullmatch(plain):
        raise Misspelt(value, "is not a number such as -1234.5 or -1,234.5")
    return plain


def _integer(value: str) -> str:
    if (digits := _whole(value)) is None:
        raise Misspelt(value, "is not a whole number")
    return digits


def _whole(value: str) -> str | None:
    """The digits of a whole number in any notation that keeps all of them."""
    text = _ungrouped(value)
    if _ROUNDED.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        return str(number) if number.as_tuple().exponent == 0 else None
    match = _WHOLE.fullmatch(text.replace(".", "") if _POINTED.fullmatch(text) else text)
    return match[1] if match else None


def _ungrouped(value: str) -> str:
    text = unicodedata.normalize("NFKC", value).replace("\u2212", "-")
    return re.sub("[, ]", "", text) if _GROUPED.fullmatch(text) else text


def _evident_order(values: Collection[str]) -> DateOrder | None:
    pairs = [(int(match[1]), int(match[2])) for match in map(_YEAR_LAST.fullmatch, values) if match]
    day_first, month_first = any(a > 12 for a, _ in pairs), any(b > 12 for _, b in pairs)
    return None if day_first == month_first else "dmy" if day_first else "mdy"


def _dates(form: str, order: DateOrder | None) -> Callable[[str], str]:
    def mend(value: str) -> str:
        if match := _YEAR_FIRST.fullmatch(value) or _COMPACT.fullmatch(_whole(value) or ""):
            year, month, day = map(int, match.groups())
        elif match := _YEAR_LAST.fullmatch(value):
            month, day, year = map(int, match.groups())
            if order is None and month != day:
                raise Misspelt(value, "may have the day or the month first; say which with --date-order dmy or mdy")
            if order == "dmy":
                month, day = day, month
        else:
            raise Misspelt(value, f"is not a date that can be written as {form} without guessing")
        try:
            dt.date(year, month, day)
        except ValueError:
            raise Misspelt(value, "is not a day of the calendar") from None
        return form.replace("YYYY", f"{year:04}").replace("MM", f"{month:02}").replace("DD", f"{day:02}")

    return mend


def _unknown_dates(name: str) -> Callable[[str], str]:
    def check(value: str) -> str:
        respelt = _YEAR_FIRST.fullmatch(value) and not _PADDED.fullmatch(value)
        if respelt or _YEAR_LAST.fullmatch(value) or _SHORT_YEAR.fullmatch(value):
            raise Misspelt(value, f"looks respelled; give the API's spelling, such as --form {name}=YYYY-MM-DD")
        return value

    return check
