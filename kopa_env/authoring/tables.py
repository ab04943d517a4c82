"""Whole results as columns, for the code that looks at rows without playing an episode."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from cachetools import LRUCache

from kopa_env.specs.backend import Backend, Result, Window
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import CallError, KopaError, Rejected
from kopa_env.tools.arguments import read_keyless
from kopa_env.tools.frames import Frame
from kopa_env.tools.observations import COLUMN_BUDGET
from kopa_env.tools.registry import ToolRegistry

MOST_DOWNLOADED = 8000
"""Rows of one result of a live service, whose quota is spent on each page."""
_SMALL, _SURVEYED, _LARGE = 500, 3000, 30_000


class ResultTable:
    """`read` gives a column, and is asked once at most. Reading every column of a `large` table is too slow."""

    def __init__(self, columns: Sequence[str], length: int, read: Callable[[str], Sequence[str]], large: bool = False):
        self.columns, self.large = tuple(columns), large
        self._length, self._read = length, cache(read)

    @classmethod
    def of(cls, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> "ResultTable":
        places = {name: at for at, name in enumerate(columns)}
        return cls(columns, len(rows), lambda name: [row[places[name]] for row in rows])

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, column: str) -> Sequence[str]:
        if column not in self.columns:
            raise Rejected("empty", f"there is no column {column}")
        return self._read(column)

    def take(self, places: Sequence[int]) -> "ResultTable":
        return ResultTable(self.columns, len(places), lambda name: [*map(self[name].__getitem__, places)], self.large)

    def record(self, place: int) -> dict[str, str]:
        return {name: self[name][place] for name in self.columns}


def concatenate(tables: Sequence[ResultTable]) -> ResultTable:
    columns = [name for name in tables[0].columns if all(name in table.columns for table in tables)]
    length, large = sum(map(len, tables)), any(table.large for table in tables)
    return ResultTable(columns, length, lambda name: [cell for table in tables for cell in table[name]], large)


class TableReader:
    """Keeps the latest results, since the draws of a scenario share most of theirs."""

    def __init__(self, registry: ToolRegistry) -> None:
        self.registry = registry
        self._kept: LRUCache[object, ResultTable] = LRUCache(400_000, lambda table: min(len(table) + 200, 300_000))

    def table(self, name: str, args: Mapping[str, str], whole: bool = True) -> ResultTable:
        """Raises Rejected if the call fails. Unless it must be `whole`, a long result's first rows will do."""
        key = (name, whole, *sorted(args.items()))
        if (table := self._kept.get(key)) is None:
            table = self._kept[key] = self._read(self.registry.tool(name), args, whole)
        return table

    def _read(self, tool: Tool, args: Mapping[str, str], whole: bool) -> ResultTable:
        local, window = self.registry.backend.local, None
        if tool.paging and not (whole and local):
            first = Window(0, tool.paging.largest)
            if (rows_of(self.registry.backend, tool, args, first).total or 0) > (
                MOST_DOWNLOADED if whole else _SURVEYED
            ):
                if whole:
                    raise Rejected("too_large", f"{tool.name} has more than {MOST_DOWNLOADED:,} rows")
                window = first
        result = rows_of(self.registry.backend, tool, args, window)
        if result.partial and whole:
            raise Rejected("partial", f"{tool.name} gave a result whose end was not seen")
        frame, length = Frame(result.columns or tuple(tool.fields), result.rows, {}, None), len(result.rows)
        if length <= _SMALL or not whole:
            return ResultTable.of(frame.columns, list(frame.rows))
        return ResultTable(
            frame.columns, length, lambda name: [row[0] for row in frame.project([name])], length > _LARGE
        )


def rows_of(backend: Backend, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
    """A call from outside any episode. Raises Rejected if it fails."""
    try:
        result = backend.call_lazily(tool, read_keyless(tool, args).args, window, COLUMN_BUDGET)
    except CallError as error:
        raise Rejected("error", f"{tool.name}: {error}") from None
    if result.outage:
        raise KopaError(f"{backend.source} is out of service: {result.message}")
    if result.error_class:
        raise Rejected("error", f"{tool.name} answered {result.error_class}: {result.message}")
    return result
