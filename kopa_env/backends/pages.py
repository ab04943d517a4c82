"""A window, or a whole result, from as many of the service's pages as it takes."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from kopa_env.backends.base import Result, Row, Window
from kopa_env.platforms.records import project
from kopa_env.tools.spec import Paging

REPEATED = Result(
    error_class="transient", code="repeated_page", message="서비스가 앞 페이지와 같은 행을 다시 보냈습니다."
)
SHIFTED = Result(
    error_class="transient",
    code="total_changed",
    message="페이지를 넘기는 사이에 전체 건수가 바뀌었습니다. 첫 페이지부터 다시 조회하세요.",
)
SHORT = Result(error_class="transient", code="short_page", message="서비스가 전체 건수보다 적은 행을 보냈습니다.")


@dataclass(frozen=True)
class Stretch:
    """Consecutive rows of a result, in the reply's own columns."""

    start: int
    columns: tuple[str, ...]
    rows: list[Row]
    total: int | None
    last: bool
    """No row follows."""


def unpaged(page: Result) -> Stretch | Result:
    if page.error_class:
        return page
    if page.total and not page.rows:
        return SHORT
    # A total above the rows at hand is kept: it shows that the service holds some back.
    return Stretch(0, page.columns, list(page.rows), max(page.total or 0, len(page.rows)), last=True)


def gather(
    paging: Paging,
    window: Window | None,
    fetch: Callable[[Window], Result],
    permit: Callable[[int, int], Result | None],
) -> Stretch | Result:
    """The pages that cover `window`, or all pages.

    Before each further page, `permit` gets the number fetched and the least number still needed, and may refuse.
    """
    start, stop = (window.offset, window.offset + window.size) if window else (0, math.inf)
    size = min(window.size, paging.largest) if window else paging.largest
    pages: list[Result] = []
    position = first = _aligned(paging, start, size)
    fetched, total, narrowed = 0, None, False
    while True:
        page = fetch(Window(position, size))
        fetched += 1
        if page.error_class:
            return page
        count = len(page.rows)
        # Past the end, services say 0 or nothing.
        told = page.total if paging.counts and (page.total or not (count or position)) else None
        if None not in (total, told) and told != total:
            return SHIFTED
        total = total if told is None else told
        if pages and count and page.rows == pages[-1].rows:
            return REPEATED
        if count > size and count == total:  # The service ignores paging.
            return unpaged(page)
        if total is not None and 0 < count <= size and position + count > total:
            if position:
                return REPEATED
            total = None  # Not a count of the whole after all.
        if total is None:
            # Where no limit is stated, a short page may have been cut to one that we do not know.
            cut = paging.max_size is None and not narrowed and paging.default_size <= count < size
            last = count < size and not cut
        else:
            last = position + count >= total
            cut = count < size and not last
        if cut or count > size:  # The service keeps to a page size of its own.
            if narrowed or pages or not count:
                return SHORT
            size, narrowed = count, True
            if position and paging.style == "page":  # Under another size, the page number meant other rows.
                position = first = _aligned(paging, start, size)
                continue
        pages.append(page)
        position += count
        if last or position >= stop:
            break
        goal = min(stop, position + 1 if total is None else total)
        if refusal := permit(fetched, math.ceil((goal - position) / size)):
            return refusal
    columns = tuple({column: None for page in pages for column in page.columns})
    rows = [row for page in pages for row in _widened(page, columns)]
    if total is None and last and (rows or not first) and paging.counts:
        total = first + len(rows)
    return Stretch(first, columns, rows, total, last)


def _aligned(paging: Paging, offset: int, size: int) -> int:
    return offset - offset % size if paging.style == "page" else offset


def _widened(page: Result, columns: tuple[str, ...]) -> list[Row]:
    """Pages differ in their columns, because a missing value is often an omitted element."""
    absent = tuple(column for column in columns if column not in page.columns)
    return project(page.columns + absent, (row + ("",) * len(absent) for row in page.rows), columns)
