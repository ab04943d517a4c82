"""The filters that a service lacks, applied by the client as the table engine would apply them."""

import operator
from collections.abc import Callable, Mapping, Sequence

from kopa_env.dialects.records import sources
from kopa_env.specs.backend import Row
from kopa_env.specs.spec import Param, Tool
from kopa_env.support.errors import KopaError


def apply_local(tool: Tool, args: Mapping[str, str], columns: Sequence[str], rows: list[Row]) -> list[Row]:
    for name, value in args.items():
        found = sources(columns, tool.column_of(name))
        if tool.params[name].sql or (rows and not found):
            raise KopaError(f"{tool.name}: the local parameter {name} needs `match`, and a column among the fields")
        if rows:
            index, passes = found[0], _test(tool.params[name], value)
            rows = [row for row in rows if passes(row[index])]
    return rows


def _test(param: Param, value: str) -> Callable[[str], bool]:
    if param.type in ("integer", "number") and param.match in ("gte", "lte"):
        compare = operator.ge if param.match == "gte" else operator.le
        return lambda cell: cell != "" and compare(_number(cell), _number(value))
    choices = set(value.replace(" ", "").split(",")) - {""}
    low, _, high = value.partition("~") if "~" in value else ("", "", value)
    tests: dict[str, Callable[[str], bool]] = {
        "exact": lambda cell: cell == value,
        "contains": lambda cell: value in cell,
        "prefix": lambda cell: cell.startswith(value),
        "gte": lambda cell: cell >= value,
        "lte": lambda cell: "" != cell <= value,
        "any_of": lambda cell: cell in choices,
        "between": lambda cell: low <= cell <= high,
        "ignored": lambda cell: True,
    }
    return tests[param.match]


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 0.0
