"""Whole results, read page by page at a size that the oracle never uses."""

import re
import sys
from collections import Counter, OrderedDict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cached_property, lru_cache

from kopa_env.specs.backend import Result, Row, Window
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import CallError, KopaError, Rejected
from kopa_env.tools import cells
from kopa_env.tools.arguments import read_keyless
from kopa_env.tools.cells import BLANKS
from kopa_env.tools.registry import ToolRegistry

MOST_ROWS = 8000

SENTINEL = re.compile(r"-9{2,}(\.\d+)?|9{4,}(\.\d+)?|9999\D?12\D?31|(1900|0001)\D?01\D?01")
LISTED = re.compile(r"(?<!\d),|,(?!\d{3}(?!\d))")
"""A cell that lists several things, such as the two ministries that share a statute."""
TOTAL_ROW = re.compile(r"(?:.* )?(?:[합소총누] ?)?계|전 ?국|전 ?체|평 ?균|(?i:(?:sub|grand )?total)")

_KEPT_CELLS = 12_000_000


class ResultTable:
    """Rows under their column names. What is worked out from them is kept, since many drafts share a table."""

    def __init__(self, columns: Sequence[str], rows: Sequence[Row], flawless: bool = False) -> None:
        self.columns = tuple(columns)
        self.rows = rows
        self._flawless = flawless
        self._counts: dict[str, Counter[str]] = {}
        self._sizes: dict[str, dict[str, Decimal | None]] = {}

    def __len__(self) -> int:
        return len(self.rows)

    def place(self, column: str) -> int:
        if column not in self.columns:
            raise Rejected("empty", f"there is no column {column}")
        return self.columns.index(column)

    def counts(self, column: str) -> Counter[str]:
        if column not in self._counts:
            place = self.place(column)
            self._counts[column] = Counter([row[place] for row in self.rows])
        return self._counts[column]

    def sizes(self, column: str) -> dict[str, Decimal | None]:
        """What each value is ordered by. None for text, and for a stand-in such as -99."""
        if column not in self._sizes:
            self._sizes[column] = {cell: size_of(cell) for cell in self.counts(column) if cell not in BLANKS}
        return self._sizes[column]

    def record(self, index: int) -> dict[str, str]:
        return dict(zip(self.columns, self.rows[index], strict=True))

    @cached_property
    def flaw(self) -> str:
        """Why counting, adding or ranking these rows could be done in two ways, if it could."""
        if self._flawless:
            return ""
        if len(set(self.rows)) < len(self.rows):
            return "a row occurs twice"
        short = {cell for cell in set().union(*self.rows) if len(cell) < 12}
        totals = sorted(filter(TOTAL_ROW.fullmatch, short))
        return f"a row may be a total ({totals[0]})" if totals and len(self.rows) > 1 else ""


class Reader:
    def __init__(self, registry: ToolRegistry) -> None:
        self.registry = registry
        self._kept: OrderedDict[tuple[object, ...], ResultTable | tuple[str, str]] = OrderedDict()
        self._cells = 0

    def table(self, tool: Tool, args: Mapping[str, str]) -> ResultTable:
        """Raises Rejected if the call fails, or has more than `MOST_ROWS` rows."""
        key = (tool.name, *sorted(args.items()))
        if key not in self._kept:
            try:
                self._kept[key] = self._read(tool, args)
            except Rejected as rejection:
                self._kept[key] = rejection.kind, rejection.detail
            self._cells += _weight(self._kept[key])
            while self._cells > _KEPT_CELLS and len(self._kept) > 1:
                self._cells -= _weight(self._kept.popitem(last=False)[1])
        self._kept.move_to_end(key)
        if isinstance(found := self._kept[key], ResultTable):
            return found
        raise Rejected(*found)

    def page(self, tool: Tool, args: Mapping[str, str], number: int) -> Result:
        size = page_size(tool)
        try:
            window = Window(number * size, size) if size else None
            result = self.registry.backend.call(tool, read_keyless(tool, args).args, window)
        except CallError as error:
            raise Rejected("error", f"{tool.name}: {error}") from None
        if result.outage:
            raise KopaError(f"{self.registry.backend.source} is out of service: {result.message}")
        if result.error_class:
            raise Rejected("error", f"{tool.name} answered {result.error_class}: {result.message}")
        return result

    def _read(self, tool: Tool, args: Mapping[str, str]) -> ResultTable:
        first = last = self.page(tool, args, 0)
        rows, size = list(first.rows), page_size(tool)
        while max(len(rows), first.total or 0) <= MOST_ROWS:
            if not size or len(last.rows) < size or len(rows) == first.total:
                return ResultTable(first.columns or tuple(tool.fields), [tuple(map(sys.intern, row)) for row in rows])
            last = self.page(tool, args, len(rows) // size)
            rows += last.rows
        raise Rejected("too_large", f"{tool.name} has more than {MOST_ROWS} rows")


@lru_cache(maxsize=1 << 17)
def size_of(cell: str) -> Decimal | None:
    return None if SENTINEL.fullmatch(cell) else cells.magnitude(cell)


def page_size(tool: Tool) -> int:
    """Neither the default nor the largest size, where the service allows a third. 0 for a tool without pages."""
    if not tool.paging:
        return 0
    size = min(tool.paging.largest - 1, 1999)
    return max(1, size - (size == tool.paging.default_size))


def _weight(entry: ResultTable | tuple[str, str]) -> int:
    return 100 + (len(entry) * len(entry.columns) if isinstance(entry, ResultTable) else 0)
