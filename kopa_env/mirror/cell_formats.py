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
Kind = Literal["date", "time", "code", "count", "measure", "percentage"]
FORM = r"text|number|integer|0{1,30}|YYYY[-./]?MM([-./]?DD)?"

_MIDNIGHT = r"(?:[ T](?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? AM|오전 12:00(?::00)?))?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})(?:[-./]|년) ?(\d\d?)(?:[-./]|월) ?(\d\d?)[.일]?{_MIDNIGHT}", re.ASCII)
_TIME_OF_DAY = re.compile(r"(?<=[\d.일])[ T]\d\d?:\d\d(:\d\d(\.\d+)?)?$")
_MONTH = re.compile(r"(\d{4})(?:(?:[-./]|년) ?(\d\d?)[.월]?|(\d\d))", re.ASCII)
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?", re.ASCII)
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)", re.ASCII)
_YEAR_LAST = re.compile(rf"(\d\d?)[-./] ?(\d\d?)[-./] ?(\d{{4}}){_MIDNIGHT}", re.ASCII)
_PADDED = re.compile(r"\d{4}([-.])\d\d\1\d\d( .*)?|\d{4}년 \d\d월 \d\d일")
_SHORT_YEAR = re.compile(r"\d\d?/\d\d?/\d\d")
_ROUNDED = re.compile(r"-?\d([.,]\d+)?[Ee]\+\d{2,3}")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?")
_POINTED = re.compile(r"-?[1-9]\d{0,2}(\.\d{3})+")
_WHOLE = re.compile(r"(-?\d+)(?:[.,]00?)?", re.ASCII)
_PLAIN = re.compile(r"-?\d*\.?\d+", re.ASCII)
_FIGURE = re.compile(r"-?\d[\d., ]*")
_OUTLIER_SHARE = 0.05
"""The share of a column's values that may be out of form in the published table itself."""
_BROKEN = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|##+)")


class BadValue(ValueError):
    def __init__(self, value: str, reason: str) -> None:
        super().__init__(reason)
        self.value = value


class Outlier(BadValue):
    """A value that may be the publisher's own slip, which the API would give as it is."""


def respell(
    name: str, values: Collection[str], form: str | None, *, declared: bool, kind: Kind | None, order: DateOrder | None
) -> tuple[dict[str, str], list[Outlier]]:
    """The right spelling of those of a column's distinct `values` that are written otherwise, and the few that stay.

    A column of short codes gets its zeros only by a `declared` form, one that the user gave: it may hold other codes.
    `kind` is what the column's label says of it.
    """
    if form == "text":
        return {}, []
    mend: Callable[[str], str] | None = None
    if form and form.startswith("Y"):
        mend = _dates(form, order or _evident_order(values))
    elif form == "number":
        mend = _number
    elif form == "integer":
        mend = _integer
    elif form:
        mend = _codes(name, values, form, declared, kind == "time")
    elif kind == "date":
        mend = _unknown_dates(name)
    elif kind == "code":
        mend = _unknown_codes(values)
    elif kind in ("count", "measure", "percentage"):
        mend = _quantities(name, values, kind)
    mended, outliers = {}, []
    for value in values:
        if (_ROUNDED.fullmatch(value) and not (form and _whole(value))) or _BROKEN.fullmatch(value):
            raise BadValue(value, "is what a spreadsheet left of the value; export it again with the column as text")
        try:
            if mend and value not in ("", "-") and (right := mend(value)) != value:
                mended[value] = right
        except Outlier as outlier:
            outliers.append(outlier)
    if outliers and (declared or len(outliers) > _OUTLIER_SHARE * len(values)):
        raise outliers[0]
    return mended, outliers


def scaled(value: str, factor: Decimal) -> str:
    """A number in another unit, exactly. A blank stays blank."""
    return value if value in ("", "-") else f"{(Decimal(_number(value)) * factor).normalize():f}"


def _codes(name: str, values: Collection[str], form: str, declared: bool, clock_time: bool) -> Callable[[str], str]:
    digits = [value for value in values if value.isdigit()]
    zeros_kept = any(len(value) > 1 and value[0] == "0" for value in digits)
    # Codes of the full width beside shorter ones, and no leading zero anywhere: they were stored as numbers.
    restore = declared or (not zeros_kept and max(map(len, digits), default=0) == len(form) > 1)

    def mend(value: str) -> str:
        if clock := _CLOCK.fullmatch(value):
            time = f"{clock[1]:0>2}{clock[2]}{clock[3] or '00'}"
            if len(form) in (4, 6) and not time[len(form) :].strip("0"):
                return time[: len(form)]
        code = _whole(value.removeprefix("'"))
        if not code or not code.isdigit() or (code == "0" and not declared and not clock_time):
            return value  # A lone 0 stands for none, or for midnight.
        if len(code) < len(form) and not restore:
            raise (Outlier if zeros_kept else BadValue)(
                value, f"should have {len(form)} digits; if it lost its zeros, --form {name}={form} restores them"
            )
        return code.zfill(len(form))

    return mend


def _number(value: str) -> str:
    plain = (_whole(value) if _ROUNDED.fullmatch(value) else None) or _ungrouped(value)
    if not _PLAIN.fullmatch(plain):
        raise BadValue(value, "is not a number such as -1234.5 or -1,234.5")
    return plain


def _unknown_codes(values: Collection[str]) -> Callable[[str], str] | None:
    """Codes of one width that were saved as `11,305` or `11305.0`. Uneven ones may be lists, as in `101,102`."""
    whole = {value: _whole(value) for value in values if value not in ("", "-")}
    widths = {len(digits or "") for digits in whole.values()}
    return (lambda value: whole[value] or value) if len(widths) == 1 else None


def _quantities(name: str, values: Collection[str], kind: Kind) -> Callable[[str], str]:
    """A measure's column may hold words and ranges too, so only its numbers are held to a form."""
    # Where some numbers have two points, as in 1.234.567, a single one is no decimal point either.
    pointed = any(value.count(".") > 1 and _POINTED.fullmatch(value) for value in values)
    points = [value for value in values if "." in value and _FIGURE.fullmatch(value)]
    if kind == "count" and points and not pointed and all(map(_POINTED.fullmatch, points)):
        raise BadValue(points[0], f"may have a thousands point; if so, --form {name}=integer removes it")
    whole = pointed or (kind == "count" and all(map(_WHOLE.fullmatch, points)))
    unit = "%" if kind == "percentage" else ""

    def mend(value: str) -> str:
        figure = unicodedata.normalize("NFKC", value).removesuffix(unit).strip()
        if not _FIGURE.fullmatch(figure):
            return value
        try:
            return _integer(figure) if whole else _number(figure)
        except BadValue as fault:
            raise Outlier(value, str(fault)) from None

    return mend


def _integer(value: str) -> str:
    if (digits := _whole(value)) is None:
        raise BadValue(value, "is not a whole number")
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
        if "DD" not in form and (match := _MONTH.fullmatch(value) or _MONTH.fullmatch(_whole(value) or "")):
            year, month, day = int(match[1]), int(match[2] or match[3]), 1
        elif (
            match := _YEAR_FIRST.fullmatch(_TIME_OF_DAY.sub("", value))
            or _YEAR_FIRST.fullmatch(value)
            or _COMPACT.fullmatch(_whole(value) or "")
        ):
            year, month, day = map(int, match.groups())
        elif match := _YEAR_LAST.fullmatch(value):
            month, day, year = map(int, match.groups())
            if order is None and month != day:
                raise BadValue(value, "may have the day or the month first; say which with --date-order dmy or mdy")
            if order == "dmy":
                month, day = day, month
        else:
            raise Outlier(value, f"is not a date that can be written as {form} without guessing")
        try:
            dt.date(year, month, day)
        except ValueError:
            raise Outlier(value, "is not a day of the calendar") from None
        return form.replace("YYYY", f"{year:04}").replace("MM", f"{month:02}").replace("DD", f"{day:02}")

    return mend


def _unknown_dates(name: str) -> Callable[[str], str]:
    def check(value: str) -> str:
        respelt = _YEAR_FIRST.fullmatch(value) and not _PADDED.fullmatch(value)
        if respelt or _YEAR_LAST.fullmatch(value) or _SHORT_YEAR.fullmatch(value):
            raise BadValue(value, f"looks respelled; give the API's spelling, such as --form {name}=YYYY-MM-DD")
        return value

    return check
