"""A window, or a whole result, from as many of the service's pages as it takes."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from kopa_env.dialects.records import project
from kopa_env.dialects.trees import TOO_LARGE
from kopa_env.specs.backend import PageRequest, Result, Retry, Row, Window
from kopa_env.specs.spec import Paging
from kopa_env.support.phrases import Phrase

REPEATED = Result(error_class="transient", code="repeated_page", message=Phrase("repeated_page"))
SHIFTED = Result(error_class="transient", code="total_changed", message=Phrase("total_changed"))
SHORT = Result(error_class="transient", code="short_page", message=Phrase("short_page"))
OUT_OF_REACH = Result(error_class="bad_request", code="out_of_reach", message=Phrase("no_way_on"))
FOREIGN_LINK = Result(error_class="bad_request", code="foreign_link", message=Phrase("foreign_link"), source="live")

Permit = Callable[[int, int], Result | None]
"""Before each further page, it gets the number fetched and the least number still needed, and may refuse."""

_GOES_ON = replace(SHORT)
"""Rows follow what seemed to be the last page. It is told from `SHORT` by identity."""
_MOST_EMPTY_PAGES = 10
"""In a row, each with a way to the next. Some services offer one for ever."""
_LINKS = Paging(style="link", default_size=1)
_SMALLER_SIZES = (1000, 100, 10)
_PAST_THE_END = (404, 416)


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
    more, cursor, link = page.onward
    if (page.total or 0) <= len(page.rows) and (more or (more is None and (link or (cursor and page.total is None)))):
        return Stretch(0, page.columns, list(page.rows), None, last=False)
    # A total above the rows at hand is kept: it shows that the service holds some back.
    return Stretch(0, page.columns, list(page.rows), max(page.total or 0, len(page.rows)), last=True)


def gather(
    paging: Paging | None, window: Window | None, fetch: Callable[[Window], Result], permit: Permit, wary: bool = False
) -> Stretch | Result:
    """The pages that cover `window`, or all pages. Without `paging`, a reply's link to a next page is followed.

    A reply's sign of more rows always outweighs its total. `wary` is for a service whose habits nobody has checked:
    neither a total nor a short page is then taken for the end until the page after it has been asked for.
    """
    start, stop = (window.offset, window.offset + window.size) if window else (0, math.inf)
    if paging is None:
        page = fetch(Window(0, 1))
        service = _Service(_LINKS, lambda asked: fetch(asked) if asked.offset else page)
        followed = _in_turn(service, math.inf, 1, permit) if page.onward.link else None
        return followed if isinstance(followed, Stretch) else unpaged(page)
    by_number = paging.numbered and paging.size_param
    wanted = stop - start if by_number else stop
    size = int(min(wanted, paging.largest, paging.batch or math.inf))
    while True:
        service = _Service(paging, fetch, wary)
        outcome = service.find_first(start, size) or (
            _by_number(service, start, stop, size, permit) if by_number else _in_turn(service, stop, size, permit)
        )
        if outcome is _GOES_ON:  # The total may be a lower bound, or count only the page.
            service.counts = False
            outcome = _by_number(service, start, stop, size, permit)
        if outcome is _GOES_ON and not window:  # Pages differ in length, so a row's place tells nothing of its page.
            outcome = _in_turn(service, stop, size, permit)
        if isinstance(outcome, Stretch) or service.answered or not _blames_the_size(paging, size, outcome):
            return outcome
        if (smaller := _smaller(paging, size)) is None:
            return outcome
        size = smaller


def is_round(count: int) -> bool:
    """Whether somebody might have chosen the number as a page size."""
    return count > 0 and any(count % step == 0 for step in (5, 12, 16))


def is_too_slow(failure: Result) -> bool:
    return failure.code == "timeout" or failure.status == 504


def _smaller(paging: Paging, size: int) -> int | None:
    sizes = (*_SMALLER_SIZES, paging.default_size) if paging.size_param else ()
    return max((smaller for smaller in sizes if smaller < size), default=None)


def _blames_the_size(paging: Paging, size: int, failure: Result) -> bool:
    if is_too_slow(failure) or failure.status == 413 or failure.message == TOO_LARGE:
        return True
    if failure.error_class not in ("bad_request", "transient") or paging.max_size:
        return False
    named = re.search(rf"\b{re.escape(paging.arguments[1])}\b|page ?size|per page|페이지 ?당", failure.message, re.I)
    return bool(named) or (size > paging.default_size and failure.status in (400, 422))


class _Service:
    """The requests of one call. The replies that showed how the service counts are not asked for twice."""

    def __init__(self, paging: Paging, fetch: Callable[[PageRequest], Result], wary: bool = False) -> None:
        self.paging = paging
        self.wary = wary
        self.counts = paging.counts
        """Whether its totals are still believed."""
        self.answered = False
        self._fetch = fetch
        self._first = paging.start
        self._opening: dict[tuple[str, int], Result] = {}

    def ask(self, offset: int, size: int, position: str | None = None, link: str = "", once: bool = False) -> Result:
        if position and (position, size) in self._opening:
            return self._opening[position, size]
        can_shrink = not self.answered and _smaller(self.paging, size) is not None
        retry: Retry = "never" if once else "unless_slow" if can_shrink else "always"
        page = self._fetch(PageRequest(offset, size, position, link, retry))
        self.answered |= not page.error_class
        if position and not offset and self.paging.numbered and page.error_class != "transient":
            self._opening[position, size] = page
        return page

    def number(self, index: int) -> str | None:
        """The service's number for the page or row that has `index` before it, unless the spec gives it."""
        unstated = self.wary or self.paging.first == "auto" or not self.paging.size_param
        return str(self._first + index) if unstated else None

    def find_first(self, start: int, size: int) -> Result | None:
        """Settles whether numbers begin at 0 or at 1, by asking for both. Returns the failure that prevented it."""
        paging = self.paging
        if paging.first != "auto" or not paging.numbered:
            return None
        size = max(size, min(2, paging.largest))  # A single row could be followed by its twin.
        usual = self.ask(0, size, str(paging.start))
        if usual.rows and len(usual.rows) == usual.total and not (start or self.wary or any(usual.onward)):
            return None
        # A refusal settles nothing yet: 1 may be past the end of a short result, and 0 before the beginning of any.
        if usual.error_class not in (None, "bad_request"):
            return usual
        other = self.ask(0, size, str(1 - paging.start), once=True)
        if other.error_class == "transient":
            # Many a service that begins at 1 fails on 0, but so may any other. The last row's number tells which.
            total = usual.total if paging.start and paging.size_param else None
            if total == 0 or (total and self.ask(total - 1, 1, str(total)).rows):
                return None
            other = self.ask(0, size, str(1 - paging.start))
        if other.error_class not in (None, "bad_request"):
            return other
        if usual.error_class and other.error_class:
            return usual
        zero, one = (other, usual) if paging.start else (usual, other)
        everything = paging.size_param and len(zero.rows) > size >= len(one.rows) > 0  # 0 can turn paging off.
        if zero.rows or one.rows:
            self._first = int(zero.rows == one.rows or len(zero.rows) < len(one.rows) or bool(everything))
        elif usual.error_class:
            self._first = 1 - paging.start
        return None


def _by_number(service: _Service, start: int, stop: float, size: int, permit: Permit) -> Stretch | Result:
    """For a service that takes a position and a size, so that any window can be asked for directly."""
    paging = service.paging
    pages: list[Result] = []
    position = first = _aligned(paging, start, size)
    fetched, total, narrowed, checking = 0, None, False, False
    while True:
        page = service.ask(position, size, service.number(position // size if paging.style == "page" else position))
        fetched += 1
        count = len(page.rows)
        repeated = bool(pages and count and page.rows == pages[-1].rows)
        unpromised = pages and total is None and not pages[-1].onward.more
        refused = page.error_class == "bad_request" and (checking or page.status in _PAST_THE_END)
        if last := bool(unpromised and (refused or (checking and repeated))):
            return _joined(paging, pages, first, total, last)
        if page.error_class:
            return page
        more = True if page.onward.more is None and page.onward.link else page.onward.more
        # Past the end, services say 0 or nothing.
        told = page.total if service.counts and (page.total or not (count or position)) else None
        if told == count and (more or (pages and total is None)):
            told = None  # It counts the page.
        if None not in (total, told) and told != total:
            return SHIFTED
        total = total if told is None else told
        if repeated:
            return REPEATED
        beyond = total is not None and 0 < count <= size and position + count > total
        if beyond and (not position or page.onward.more):
            total, service.counts = None, False  # Not a count of the whole after all.
        elif service.wary and first and (beyond or size < count == total):
            return _by_number(service, 0, stop, size, permit)  # Only from the start can such rows be placed.
        elif size < count == total and not service.wary:  # The service ignores paging.
            return unpaged(page)
        elif beyond and (count == size or narrowed or pages or paging.style != "page"):
            return _GOES_ON if service.wary else REPEATED
        if total is not None:
            last = position + count >= total
            cut = count < size and (beyond or not last)
        else:
            # A short page may have been cut to a limit that we do not know. The page after it tells.
            doubted = paging.max_size is None or count == paging.default_size or more
            cut = 0 < count < size and bool(doubted) and more is not False and not (narrowed or pages)
            checking = cut and count < paging.default_size and not more
            if 0 < count < size and not cut and page.onward.more:
                return _GOES_ON
            last = (count < size and not cut) or more is False
        if cut or count > size:  # The service keeps to a page size of its own.
            if narrowed or pages or not count:
                return _GOES_ON if service.wary else SHORT
            size, narrowed = count, True
            if position and paging.style == "page":  # Under another size, the page number meant other rows.
                position = first = _aligned(paging, start, size)
                continue
        pages.append(page)
        position += count
        if last or position >= stop:
            break
        if refusal := permit(fetched, _pages_left(position, stop, total, size)):
            return refusal
    if last and not count and (page.onward.more or (more and total is None)):
        return _GOES_ON
    if last and count and _in_doubt(service, page, total, size):
        size = count if position == count and paging.max_size is None else size  # Its largest page may be this one.
        index = math.ceil(position / size) if paging.style == "page" else position
        after = service.ask(index * size if paging.style == "page" else index, size, service.number(index))
        if not set(after.rows) <= {row for earlier in pages for row in earlier.rows}:
            return _GOES_ON
        if after.error_class not in (None, "bad_request") and not (total and after.status == 500):
            return after
        if page.onward.more and (after.error_class or after.rows):
            total, last = None, False
    return _joined(paging, pages, first, total, last)


def _in_doubt(service: _Service, page: Result, total: int | None, size: int) -> bool:
    """Whether the page after one that seems to be the last must be asked for. A full page has `size` rows."""
    if page.onward.more is not None or any(page.onward):
        return page.onward.more is not False
    # A total is borne out if it counts more than this page, and ends in the middle of it.
    return service.wary and service.paging.numbered and not len(page.rows) < min(size, total or 0)


def _in_turn(service: _Service, stop: float, size: int, permit: Permit) -> Stretch | Result:
    """For a service whose pages can be reached only one after another, from the first."""
    paging = service.paging
    pages: list[Result] = []
    seen: set[int] = set()
    held, total, fullest = 0, None, 1
    step: tuple[str | None, str] = service.number(0) if paging.numbered else None, ""
    before = None
    while True:
        page = service.ask(held, size, *step)
        (more, cursor, link), count = page.onward, len(page.rows)
        digest = hash(tuple(page.rows))
        if page.error_class or (count and digest in seen):
            # Some services end with a 404, and some with a cursor that stays where it is.
            ended = page.status in _PAST_THE_END and paging.numbered if page.error_class else step == before
            if not pages or pages[-1].onward.more or not (held == pages[-1].total or (ended and total is None)):
                return page if page.error_class else REPEATED
            if page.error_class not in (None, "bad_request") or (not page.error_class and step[1] and total is None):
                return page if page.error_class else REPEATED
            last = page.code != FOREIGN_LINK.code
            break
        pages.append(page)
        seen.add(digest)
        held, fullest = held + count, max(fullest, count)
        before, step = step, _step(service, page, len(pages), held)
        leads_on = step != (None, "")
        # A total that is no more than the page holds may count only that page.
        if service.counts and page.total and (page.total > count or not (more or link or cursor or held > count)):
            if total not in (None, page.total):
                return SHIFTED
            total = page.total
        if total is not None and held > total:
            total, service.counts = None, False
        doubted = bool(count or more) and _in_doubt(service, page, total, fullest)
        pointed = more or link or (cursor and not paging.numbered)
        dry = not count and (not pointed or step == before or (held == page.total and not more))
        stalled = not any(earlier.rows for earlier in pages[-_MOST_EMPTY_PAGES:]) and len(pages) >= _MOST_EMPTY_PAGES
        if (held == total and not doubted) or more is False or dry or stalled or not leads_on:
            if held < (total or 0) and leads_on:
                return SHORT
            if more or (stalled and not dry):
                last = False
            else:
                last = held == total or (total is None and not _may_go_on(service, pages, size, held >= stop))
            if not last and held < stop < math.inf and size <= held:
                return OUT_OF_REACH
            break
        if held >= stop:
            last = False
            break
        if refusal := permit(len(pages), _pages_left(held, stop, total, fullest)):
            return refusal
    return _joined(paging, pages, 0, total, last)


def _step(service: _Service, page: Result, turned: int, held: int) -> tuple[str | None, str]:
    """The position or the link that asks for the page after `page`."""
    paging = service.paging
    if paging.numbered:
        return service.number(turned if paging.style == "page" else held), ""
    return (page.onward.cursor, "") if paging.style == "cursor" and page.onward.cursor else (None, page.onward.link)


def _may_go_on(service: _Service, pages: list[Result], size: int, enough: bool) -> bool:
    """Of a result whose latest page has no total and shows no way to another. `enough`: the window is filled."""
    paging, (more, cursor, _), count = service.paging, pages[-1].onward, len(pages[-1].rows)
    if more is not None or not count:
        return bool(more)
    if cursor or len(pages) > 1 or not paging.size_param:
        return bool(cursor)
    clamped = paging.max_size is None and count < size and (count == paging.default_size or is_round(count))
    if count != size and not clamped:
        return False
    # The page may be full. If a smaller one shows the way to the next, then this one would have shown it too.
    return enough or _step(service, service.ask(0, 1), 1, 1) == (None, "")


def _pages_left(position: int, stop: float, total: int | None, size: int) -> int:
    return math.ceil((min(stop, position + 1 if total is None else total) - position) / size)


def _joined(paging: Paging, pages: list[Result], first: int, total: int | None, last: bool) -> Stretch:
    columns = tuple({column: None for page in pages for column in page.columns})
    rows = [row for page in pages for row in _widened(page, columns)]
    if not last and total == first + len(rows):
        total = None  # The service has gone back on it.
    elif total is None and last and (rows or not first) and paging.counts:
        total = first + len(rows)
    return Stretch(first, columns, rows, total, last)


def _aligned(paging: Paging, offset: int, size: int) -> int:
    return offset - offset % size if paging.style == "page" else offset


def _widened(page: Result, columns: tuple[str, ...]) -> list[Row]:
    """Pages differ in their columns, because a missing value is often an omitted element."""
    absent = tuple(column for column in columns if column not in page.columns)
    return project(page.columns + absent, (row + ("",) * len(absent) for row in page.rows), columns)
