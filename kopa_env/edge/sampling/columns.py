"""What a field holds, judged from its label and the cells that calls returned."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from kopa_env.specs.spec import Tool
from kopa_env.tools import cells
from kopa_env.tools.cells import BLANKS

Kind = Literal["code", "date", "amount", "category", "name", "other"]

_UNITS = re.compile(
    r"(?:만 |백만|억 )?원(?:/[L㎡주])?|[%명표건개곳대주점면㎡℃초분세]|[kmc]?m|km/h|m/s|kg|Kcal|ppm|㎍/㎥|시간"
)
CODE = re.compile(
    r"코드\d?$|ID$|번호$|연락처|(?i:(?:^|[ _])(?:id|code|no|key)$)|[a-z](?:Id|Code|No)$|(?i:isbn|phone|zip)"
)
_NO_AMOUNT = re.compile(
    r"연도|년도|[년연]월|월$|위도|경도|좌표|회차|차수|^대수|회기|학년|학기|교시|시각|시점|등급|구분|여부|기호|순번|순서|순위|서열"
    r"|^층|수준|단계|버전|호선|방향|차종|본번|부번|(?i:year|month|lat|lon|rank|order)"
)
_NO_NAME = re.compile(r"주소|홈페이지|이메일|내용|설명|비고|한자|영문|목록|기간|시간|시각")
_ADDS_UP = re.compile(r"(?:[ 건표생주식대원]수|인원|정원|현원|금액|대금|총액|수입료|거래량|교통량|면적|길이|주차면)$")
_NEVER_ADDS_UP = re.compile(r"평균|최[대소고저]|누[계적]|당 |남은|기준|문항")
LONGEST_NAME = 45
_MOST_CATEGORIES = 40
_NOTE = re.compile(r"\s*\(([^()]*)\)$")


@dataclass(frozen=True, slots=True)
class Column:
    kind: Kind
    unique: bool
    """Different rows have different values, so a value stands for its row."""
    commonest: float
    """The share of the commonest value: what a guess would score."""
    values: int


@lru_cache(maxsize=1 << 14)
def split_label(label: str) -> tuple[str, str]:
    """The words of a label, and its unit. A note in brackets that is no unit is dropped."""
    note = _NOTE.search(label)
    unit = note[1].partition(",")[0] if note else ""
    words = label[: note.start()] if note and note.start() else label
    return re.sub(r"[{}<>\[\]|]", "", words), unit if _UNITS.fullmatch(unit) else ""


def stem(words: str) -> str:
    """What a code or a name is of."""
    return re.sub(r"\s*(?:코드|ID|일련번호|번호|명)$", "", words) or words


def adds_up(words: str) -> bool:
    """Counts and totals do. Rates, prices and running totals do not."""
    return bool(_ADDS_UP.search(words)) and not _NEVER_ADDS_UP.search(words)


def echo_of(tool: Tool, param: str) -> str | None:
    """The field that should repeat a parameter's value: one with its name, or else with its label."""
    words = split_label(tool.params[param].label)[0]
    named = (name for name in tool.fields if name.lower() == param.lower())
    labelled = (name for name, label in tool.fields.items() if split_label(label)[0] == words)
    return next(named, None) or next(labelled, None)


def filters_of(tool: Tool) -> dict[str | None, str]:
    """The optional parameters that take free text, by the field that repeats them."""
    return {echo_of(tool, name): name for name, param in tool.params.items() if not param.required and not param.enum}


def profile(label: str, counts: Counter[str]) -> Column:
    present = {cell: count for cell, count in counts.items() if cell not in BLANKS}
    filled = sum(present.values())
    if not filled:
        return Column("other", False, 1, 0)
    unique, commonest = len(present) >= 0.97 * filled, max(present.values()) / filled
    return Column(_kind(label, list(present), filled), unique, commonest, len(present))


def _kind(label: str, values: list[str], filled: int) -> Kind:
    words, unit = split_label(label)
    if CODE.search(words):
        return "code"
    if not unit and all(map(cells.date, values)) and not _ADDS_UP.search(words):
        return "date"
    if all(cells.number(value) is not None for value in values):
        if _NO_AMOUNT.search(words):
            return "other"
        if any(re.match(r"0\d", value) for value in values):
            return "code"
        if unit or _ADDS_UP.search(words):
            return "amount"
        if all(re.fullmatch(r"(19|20)\d\d(0\d|1[012])?|(3[3-8]|12[4-9]|13[01])\.\d{4,}", value) for value in values):
            return "other"  # Years, months or coordinates.
        one_width = len({len(value) for value in values}) == 1 and len(values[0]) > 3
        return "code" if one_width and all(map(str.isdigit, values)) else "amount"
    if not any(re.search("[가-힣 ]", value) for value in values):
        return "code" if all(re.search(r"\d", value) for value in values) else "other"
    if _NO_NAME.search(words) or sum(len(value) > LONGEST_NAME for value in values) > len(values) / 5:
        return "other"
    return "category" if len(values) <= min(_MOST_CATEGORIES, filled * 0.6) else "name"
