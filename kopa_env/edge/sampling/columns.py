"""What a field holds, judged from its label and the cells that calls returned."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from kopa_env.edge.sampling.labels import NAMING, adds_up, split_label
from kopa_env.specs.spec import Tool
from kopa_env.tools import cells
from kopa_env.tools.cells import BLANKS

Kind = Literal["code", "date", "period", "amount", "category", "name", "other"]
"""A `period` is a year or a month."""

CODE = re.compile(
    r"코드\d?$|ID$|아이디$|번호$|연락처|(?i:(?:^|[ _])(?:ids?|code|no|key|number)$)|[a-z](?:Id|Code|No)$"
    r"|(?i:isbn|phone|zip|postcode|\bfax\b)"
)
_NO_AMOUNT = re.compile(
    r"연도|년도|[년연]월|월$|위도|경도|좌표|회차|차수|^대수|회기|학년|학기|교시|시각|시점|등급|구분|여부|기호|순번|순서|순위|서열"
    r"|^층|수준|단계|버전|호선|방향|차종|본번|부번|종류|분야|유형|상태|기준일"
    r"|(?i:\b(?:year|month|day|time|lat|latitude|lon|lng|long|longitude|easting|northing|zone|rank|order|type|status)\b)"
    r"|\b(?:session|congress|district|ward|clause|chapter|section|schedule|position|priority|stage|round|week|quarter"
    r"|period|page|line|class|category|topic|icon|row count|content length)$"
)
_NO_NAME = re.compile(
    r"주소|홈페이지|이메일|내용|설명|비고|한자|영문|목록|기간|시간|시각"
    r"|\b(?:address|street|email|description|notes?|comments?|remarks?|summary|text|abstract)$"
)
_CLASS = re.compile(r"구분|유형|종류|분류|분야|상태|업종|시도|지역|\b(?:type|category|class|status|kind)\b")
_PERIOD = re.compile(r"(19|20)\d\d(-?(0[1-9]|1[012]))?")
_COORDINATE = re.compile(r"(3[3-8]|12[4-9]|13[01])\.\d{4,}")
_WORDS = re.compile(r"[가-힣 ]|^(?!(?i:true|false|yes|null)$)[^\W\d][^\W\d]+(?:[-'’][^\W\d]+)*[^\W\d]$")
_PROPER = re.compile(r"(?:[A-Z][\w.'&-]*(?: and| of)?(?: |$)){1,4}|[가-힣]+")
_PERSON = re.compile("[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구][가-힣]{2}")
LONGEST_NAME = 45
_MOST_CATEGORIES, _FEWEST_NAMES = 40, 20
_EQUALS = ("ignored", "prefix", "contains", "any_of", "exact")
"""The ways of matching by which a parameter can ask for one value, the best last."""


@dataclass(frozen=True, slots=True)
class Column:
    kind: Kind
    distinct: float
    """The number of values over the number of rows."""
    commonest: float
    """The share of the commonest value: what a guess would score."""
    values: int
    proper: bool = False
    """Its values read as names without quotation marks."""
    personal: bool = False
    """Its values look like the names of Korean people."""
    ending: str = ""
    """The word, or the two syllables, in which nearly all of its names end."""

    @property
    def unique(self) -> bool:
        """Different rows have different values, so a value stands for its row."""
        return self.distinct >= 0.97


def echo_of(tool: Tool, param: str) -> str | None:
    """The field that should repeat a parameter's value: its `column`, or one with its name, or else with its label."""
    if (column := tool.params[param].column) in tool.fields:
        return column
    words = split_label(tool.params[param].label)[0]
    named = (name for name in tool.fields if name.lower() == param.lower())
    labelled = (name for name, label in tool.fields.items() if words and split_label(label)[0] == words)
    return next(named, None) or next(labelled, None)


def filters_of(tool: Tool) -> dict[str | None, str]:
    """The optional parameters that take a field's value as the rows spell it, by that field."""
    free = [
        name
        for name, param in tool.params.items()
        if not param.required and param.match in _EQUALS
        if not param.enum or (tool.attested == "imported" and not any(param.enum.values()))
    ]
    return {echo_of(tool, name): name for name in sorted(free, key=lambda n: _EQUALS.index(tool.params[n].match))}


def profile(label: str, counts: Counter[str]) -> Column:
    present = {cell: count for cell, count in counts.items() if cell not in BLANKS}
    filled, values = sum(present.values()), list(present)
    if not filled:
        return Column("other", 0, 1, 0)
    kind, most = _kind(label, values, filled), 0.9 * len(values)
    figures = len(values) / filled, max(present.values()) / filled, len(values)
    if kind not in ("name", "category"):
        return Column(kind, *figures)
    [(ending, count)] = Counter(v.split()[-1].lower() if v.isascii() else v[-2:] for v in values).most_common(1)
    proper, personal = (sum(bool(form.fullmatch(value)) for value in values) >= most for form in (_PROPER, _PERSON))
    return Column(kind, *figures, proper, personal and kind == "name", ending * (count >= most))


def _kind(label: str, values: list[str], filled: int) -> Kind:
    words, unit = split_label(label)
    if CODE.search(words):
        return "code"
    if not unit and not adds_up(words):
        if all(map(cells.date, values)):
            return "date"
        if all(map(_PERIOD.fullmatch, values)):
            return "period"
    if all(cells.number(value) is not None for value in values):
        if _NO_AMOUNT.search(words):
            return "other"
        if any(re.match(r"0\d", value) for value in values):
            return "code"
        if unit or adds_up(words):
            return "amount"
        if all(map(_COORDINATE.fullmatch, values)):
            return "other"
        one_width = len({len(value) for value in values}) == 1 and len(values[0]) > 3
        return "code" if one_width and all(map(str.isdigit, values)) else "amount"
    if not any(map(_WORDS.search, values)):
        return "code" if all(re.search(r"\d", value) and "://" not in value for value in values) else "other"
    if _NO_NAME.search(words) or sum(len(v) > LONGEST_NAME or v[0] in "[{" for v in values) > len(values) / 5:
        return "other"
    if NAMING.search(words) and not _CLASS.search(words) and len(values) > _FEWEST_NAMES:
        return "name"
    return "category" if len(values) <= min(_MOST_CATEGORIES, filled * 0.6) else "name"
