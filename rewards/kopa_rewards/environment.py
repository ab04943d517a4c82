"""ENVIRONMENT: whether the workspace ended as it should."""

import json
from collections.abc import Sequence

from kopa_rewards.answers import DECIMAL, MAX_DIGITS, Code, Date, Name, Scalar, as_answer
from kopa_rewards.dates import read_date
from kopa_rewards.names import company
from kopa_rewards.remarks import LONGEST, is_remark, split_remark
from kopa_rewards.scalars import matches_scalar
from kopa_rewards.trace import State


def check_state(target: State, state: State) -> tuple[bool, str]:
    """The verdict on a final workspace, and the reason for it. An entry stands for one asked entry at most."""
    lacking, extra = set(target) - set(state), sorted(set(state) - set(target))
    asked = {entry: _cells(entry) for entry in target} if extra else {}
    while extra:
        written = _cells(extra[-1])
        if len(meant := [entry for entry, cells in asked.items() if _is_entry(cells, written)]) != 1:
            break
        lacking.discard(meant[0])
        extra.pop()
    if not lacking and not extra:
        return True, "the workspace is as asked"
    differences = (("lacks", lacking), ("should not hold", set(extra)))
    return False, "the workspace " + ", and ".join(f"{verb} {_some(items)}" for verb, items in differences if items)


def _cells(entry: str) -> Sequence[str]:
    """An entry is its kind, its title and its values, as a JSON list."""
    return json.loads(entry) if entry.startswith('["') else [entry]


def _is_entry(asked: Sequence[str], written: Sequence[str]) -> bool:
    # An alert's title is the thing that it watches. A list's or a table's is only a title.
    exact = 1 if asked[0] == "alert" else 2
    if len(asked) != len(written) or asked[:exact] != written[:exact]:
        return False
    return all(map(_is_cell, asked[exact:], written[exact:]))


def _is_cell(asked: str, written: str) -> bool:
    """Whether a cell is the asked one with what a boxed answer may add to it: a title such as 의원, or a remark."""
    if asked == written or not asked or asked not in written or len(written) > len(asked) + LONGEST:
        return asked == written
    if isinstance(value := _typed(asked), Name):
        # The workspace drops spaces, so only a full name is known to have had one before its title.
        spaced = written.replace(asked, f" {asked} ").strip() if len(asked) > 2 else written
        # The workspace takes a bare name for a 주식회사, so any other legal form marks another body.
        return company(asked)[1] == company(written)[1] and matches_scalar(value, spaced, "item")
    parts = split_remark(written)
    return parts is not None and parts[0] == asked and is_remark(value, *parts)


def _typed(cell: str) -> Scalar:
    if not DECIMAL.fullmatch(cell):
        return Name(cell)
    if cell.startswith(("19", "20")) and (day := read_date(cell)):
        return Date(day)
    value = as_answer(cell) if len(cell) < MAX_DIGITS else None
    return value if isinstance(value, Scalar) else Code(cell)


def _some(entries: set[str]) -> str:
    first = sorted(entries)[:3]
    return " ".join(entry[:120] for entry in first) + (f" and {len(entries) - 3} more" if len(entries) > 3 else "")
