"""Which calls a pull makes and which columns it stores, settled before any of the budget is spent."""

import datetime as dt
import itertools
import json
import re
import sqlite3
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kopa_env.backends.sqlite import tables
from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.backends.sqlite.tables import ORDER, quote
from kopa_env.mirror import backend
from kopa_env.mirror.headers import sql_names
from kopa_env.mirror.units import ASIDE
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import CallError, KopaError
from kopa_env.tools.arguments import read_keyless

Args = dict[str, str]
_PULLED = "pull "
_MOST_VALUES = 64
_LISTED = re.compile(r"(.+,.+) 중 하나")


@dataclass(frozen=True)
class PullCall:
    args: Args
    cells: Args
    """What the arguments, and the service's defaults, say of every row that comes back."""


@dataclass(frozen=True)
class PullPlan:
    """The calls that fill one tool's table, and the table's columns."""

    tool: Tool
    columns: tuple[str, ...]
    calls: dict[str, PullCall]
    """By the key of the part that each one fills."""
    hidden: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Filters on something that the rows do not show, with their values. A call for each value can supply it."""

    def keeps(self, key: str) -> bool:
        """Whether an earlier part stays: a call with fewer arguments brings that part's rows afresh."""
        return not any(broader in self.calls for broader in _broader(key))


def plan_pull(
    path: Path, tool: Tool, given: Sequence[Mapping[str, Any]], each: Mapping[str, str], today: dt.date, replace: bool
) -> PullPlan:
    """`each` gives a parameter the `TOOL.FIELD` of the mirror whose values it takes in turn."""
    if tool.limit:
        raise KopaError(
            f"{tool.name} returns only the first {tool.limit} rows of a ranking, so it has no table to pull"
        )
    calls: dict[str, PullCall] = {}
    for base in given or [{}]:
        for args in _expand_each(path, tool, base, each):
            args = _checked(tool, args)
            assumed = _with_defaults(tool, args, today)
            # The day is sent, so that a pull that runs past midnight stays on it.
            args |= {name: assumed[name] for name, p in tool.params.items() if p.default == "{today}"}
            key = _key(assumed)
            cells = {tool.column_of(name): v for name, v in assumed.items() if _fixes_column(tool, name, v)}
            calls[key] = PullCall(args, cells)

    fields = {name.lower() for name in tool.fields}
    added = {frozenset(c for c in call.cells if c.lower() not in fields) for call in calls.values()}
    if len(added) > 1:
        uneven = ", ".join(sorted(frozenset.union(*added) - frozenset.intersection(*added)))
        raise KopaError(f"{tool.name}: the rows do not show {uneven}, so give it in every --args or in none")
    columns = tuple(sorted({*tool.fields, *added.pop()}))
    _check_served(tool, columns, {name for base in given for name in base if base[name] not in (None, "")} | {*each})
    calls = {key: call for key, call in calls.items() if not calls.keys() & _broader(key)}
    plan = PullPlan(tool, columns, calls, {} if each else _hidden_filters(tool, columns, calls))
    if not replace and (staying := check_earlier(path, plan)):
        return PullPlan(tool, columns, calls, {n: v for n, v in plan.hidden.items() if tool.column_of(n) in staying})
    return plan


def _hidden_filters(tool: Tool, columns: Sequence[str], calls: Mapping[str, PullCall]) -> dict[str, tuple[str, ...]]:
    taken, hidden = {column.lower() for column in columns}, {}
    for name, param in tool.params.items():
        listed = _LISTED.fullmatch(ASIDE.sub("", param.hint))
        values = tuple(param.enum) or (tuple(value.strip() for value in listed[1].split(",")) if listed else ())
        free = not param.local and all(name not in call.args for call in calls.values())
        if (
            0 < len(values) <= _MOST_VALUES
            and free
            and _fixes_column(tool, name, "")
            and tool.column_of(name).lower() not in taken
        ):
            hidden[name] = values
            taken.add(tool.column_of(name).lower())
    return hidden


def check_earlier(path: Path, plan: PullPlan) -> tuple[str, ...]:
    """Refuse a pull whose rows could not be told from the mirror's. Returns the columns of the rows that will stay."""
    if not path.exists():
        return ()
    name = plan.tool.name
    with closing(backend.connect(path)) as connection:
        keys = {key for (key,) in connection.execute("SELECT key FROM _parts WHERE tool = ?", [name])}
        columns = backend.columns_of(connection, name)
    advice = "--replace drops the table's present rows"
    if any(not key.startswith(_PULLED) for key in keys):
        raise KopaError(f"{path} has {name} from files, and a pull would mix with those rows; {advice}")
    staying = any(key not in plan.calls and plan.keeps(key) for key in keys)
    differing = ", ".join(sorted((set(columns) ^ set(plan.columns)) - set(map(plan.tool.column_of, plan.hidden))))
    if staying and differing:
        raise KopaError(f"{name}: this pull and the earlier ones do not both have {differing}; {advice}")
    for key in plan.calls:
        if covering := [earlier for earlier in keys & _broader(key) if plan.keeps(earlier)]:
            raise KopaError(
                f"{name}: the earlier pull with {min(covering).removeprefix(_PULLED)} already holds these rows, "
                f"so pull that again; {advice}"
            )
    return columns if staying else ()


def _key(args: Args) -> str:
    return _PULLED + json.dumps(args, ensure_ascii=False, sort_keys=True)


def _broader(key: str) -> set[str]:
    """The keys of the calls that have only some of this one's arguments."""
    items = list(json.loads(key.removeprefix(_PULLED)).items()) if key.startswith(_PULLED) else []
    subsets = (subset for size in range(len(items)) for subset in itertools.combinations(items, size))
    return {_key(dict(subset)) for subset in subsets}


def _checked(tool: Tool, given: Mapping[str, Any]) -> Args:
    if unknown := [name for name in given if name not in tool.params]:
        known = ", ".join(tool.params) or "none"
        raise KopaError(f"{tool.name} cannot be pulled with {unknown[0]}; besides key and paging it takes {known}")
    if missing := [name for name, p in tool.params.items() if p.required and given.get(name) in (None, "")]:
        raise KopaError(f"{tool.name} requires {', '.join(missing)}; give --args, or --each {missing[0]}=TOOL.FIELD")
    try:
        return read_keyless(tool, given).args
    except CallError as error:
        raise KopaError(f"{tool.name} with {json.dumps(given, ensure_ascii=False)}: {error}") from None


def _with_defaults(tool: Tool, args: Args, today: dt.date) -> Args:
    known = {"today": f"{today:%Y%m%d}"} | args
    for _ in tool.params:  # A default may name a parameter that has a default of its own.
        for name, param in tool.params.items():
            default = param.default or ""
            if value := known.get(default[1:-1]) if default.startswith("{") else default:
                known.setdefault(name, value)
    return {name: known[name] for name, param in tool.params.items() if name in known and param.match != "ignored"}


def _fixes_column(tool: Tool, name: str, value: str) -> bool:
    """A range or a substring does not tell what a row's cell is, and neither does a column that SQL only may use."""
    param = tool.params[name]
    if param.sql:
        return param.sql.startswith(f"{tool.column_of(name)} = ") and sql_names(param.sql).isdisjoint(["OR", "or"])
    return param.match == "exact" or (param.match == "any_of" and "," not in value)


def _check_served(tool: Tool, columns: Sequence[str], given: set[str]) -> None:
    """Ask the engine itself, on an empty table, whether it could answer these calls."""
    offered = None
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        empty = Path(folder) / "empty.sqlite"
        if tool.fields:
            with closing(sqlite3.connect(empty)) as connection:
                tables.write(connection, tables.Table(tool.name, [], columns))
                connection.commit()
            optional = {name: param.model_copy(update={"required": False}) for name, param in tool.params.items()}
            engine = SqliteBackend("mirror:", dt.date.min, lambda platform: empty)
            offered = engine.offer(tool.model_copy(update={"params": optional}))
    if offered is None:
        raise KopaError(f"{tool.name} cannot be mirrored: its spec lists no fields")
    for name in sorted(given - offered.params.keys()):
        advice = "the tool cannot be mirrored" if tool.params[name].required else "pull without it"
        raise KopaError(f"{tool.name}: the rows do not show what {name} is compared with, so {advice}")


def _expand_each(path: Path, tool: Tool, base: Mapping[str, Any], each: Mapping[str, str]) -> list[dict[str, Any]]:
    """Fields of one table are taken row by row, from the rows that agree with `base` in the columns that it names."""
    if not each:
        return [dict(base)]
    if both := base.keys() & each.keys():
        raise KopaError(f"{min(both)} is in both --args and --each")
    by_table: dict[str, dict[str, str]] = {}
    for param, reference in each.items():
        table, _, column = reference.partition(".")
        by_table.setdefault(table, {})[param] = column or param
    choices = []
    with closing(backend.connect(path)) as connection:
        for table, wanted in by_table.items():
            columns = backend.columns_of(connection, table)
            if not columns or table.startswith("_"):
                raise KopaError(f"--each: {path} has no table for {table}; load or pull that first")
            if absent := [column for column in wanted.values() if column not in columns]:
                raise KopaError(f"--each: {table} has no {absent[0]} in this mirror; it has {', '.join(columns)}")
            shared = {
                name: str(value)
                for name, value in base.items()
                if name in columns and name in tool.params and tool.params[name].match == "exact" and value
            }
            selected = ", ".join(map(quote, wanted.values()))
            conditions = [f"{quote(name)} != ''" for name in wanted.values()] + [f"{quote(n)} = ?" for n in shared]
            query = f"SELECT {selected} FROM {quote(table)} WHERE {' AND '.join(conditions)} GROUP BY {selected}"
            rows = connection.execute(f"{query} ORDER BY min({ORDER})", list(shared.values())).fetchall()
            if not rows:
                raise KopaError(f"--each: {table} has no values in this mirror" + (f" with {shared}" if shared else ""))
            choices.append([dict(zip(wanted, row, strict=True)) for row in rows])
    return [{**base, **{k: v for pick in picks for k, v in pick.items()}} for picks in itertools.product(*choices)]
