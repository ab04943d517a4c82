"""What surrounds the rows of a plain service: where they are in it, how many there are, and how to get the rest.

The importer asks the same questions of a reply's schema, so a document and its replies are read alike.
"""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import parse_qs

from kopa_env.dialects.dialect import HttpResponse
from kopa_env.dialects.records import HOLDERS, WRAPPERS, Record, count, objects, text, unwrap
from kopa_env.dialects.trees import Tree
from kopa_env.specs.backend import Onward
from kopa_env.specs.spec import Tool, Wire

# Each pattern is for a whole name, in lower case and without punctuation.
_THINGS = "(count|cnt|num|number|size|records?|results?|items?|elements|entries|hits|rows?|matches|features|docs)"
_TOTAL = re.compile(
    f"(pagination|list)?(total|tot){_THINGS}{{0,2}}|{_THINGS}total|numfound|numbermatched|odatacount|maxergebnisse"
)
_COUNT = re.compile("(pagination|results?|records?|items?|rows?|hit|all|full)?count|(n|nb|num)?hits|numresults|found")
"""As often the rows of the page as of the whole result."""
_NEXT = re.compile(
    "(pagination|odata|links?)?next(page|records|results)?"
    "(cursor(mark)?|(continuation)?token|key|marker|id|offset|start|number|link|ur[li]|href)?"
    "|endcursor|continuation(token)?"
)
_CURSOR = re.compile(
    "(?!.*(prev|before|first|srf|auth|access|refresh|session|sync))"
    ".*(cursor|token|continu(e|ation)|marker|bookmark|scrollid|last.*key)|after"
)
"""Whatever marks a place, unless it looks back or is for signing in. It may be only an echo of the request's."""
_MORE = re.compile(
    "(has|is)?(more|next)(page|pages|results|items|records|data|available)?|(is)?truncated|exceededtransferlimit"
)
_END = re.compile("(is)?(last(page)?|end)|done")
_PAGES = re.compile("(pagination)?(totalpages?(count)?|(num|nb)?pages|pagecount|lastpage)")
_PAGE = re.compile("(pagination)?(current)?page(no|num|number|index)?")
_SIZE = re.compile("(pagination)?(pagesize|perpage|limit|numofrows?|itemsperpage)")
_BACK = re.compile("prev(ious)?(page)?(cursor|token|link|ur[li])?")
_FACETS = re.compile(r"\w*(facet|aggregation)\w*|included|legend|inputs|request|params|query|shards")
_ASIDES = re.compile("meta(data)?|pagination|paging|page(info|able)?|sort|errors?|(response)?header")
_EXTRAS = re.compile(r"links?|filters?|fields|columns|messages|notices|warnings?|(highlight|suggest)\w*")
"""Lists that are the rows only where there is no other."""
_STATUS = re.compile(
    "status|success|ok|(result)?(code|message|msg)|size|offset|start(index)?|took|help|type|kind|object"
)
_NONE = ("", "0", "-1", "false", "null")
_AFTER_ROW = ("startingafter", "afterid")
"""Cursor parameters that take the id of the last row."""
_BLANKS = ("items", "data", "list")
"""Holders that come as an empty text when they have no rows."""
_ROUND = (10, 20, 50, 100, 200, 500, 1000)
_DEEPEST = 4
_MOST_VALUES = 5
"""Beside a list, in an envelope. With more, the object is a thing of its own."""


def plainly(name: str) -> str:
    return re.sub(r"^\w+:|[\W_]", "", name).lower()


def is_total(name: str) -> bool:
    return plainly(name) == "matchcount" or bool(_TOTAL.fullmatch(plainly(name)))


def is_next(name: str) -> bool:
    return bool(_NEXT.fullmatch(plainly(name)))


def is_cursor(name: str) -> bool:
    return bool(_CURSOR.fullmatch(plainly(name)))


def rows_path(node: Tree, paged: bool = False, depth: int = 0) -> list[str]:
    """The keys that lead to the rows. A thing with a list in it is one row, and an envelope around a list is not.

    `paged` says that the operation has pages, so that the reply must hold a list.
    """
    if not isinstance(node, dict) or depth > 2 * _DEEPEST:
        return []
    own = {name: value for name, value in node.items() if not is_aside(name, value)}
    values = [name for name, value in own.items() if isinstance(value, str) and not is_note(name)]
    inner = [name for name, value in own.items() if not isinstance(value, str)]
    lists = [name for name in inner if isinstance(own[name], list) and (objects(own[name]) or not own[name])]
    named = {name.lower(): name for name in own if name in inner or (name in _BLANKS and not own[name])}
    lists = [name for name in lists if not _EXTRAS.fullmatch(plainly(name))] or lists
    holders = [named[name] for name in (*HOLDERS, *WRAPPERS) if name in named]
    if len(holders) == 1 and len(inner) > 1 and _is_a_status(own[holders[0]]):
        inner.remove(holders.pop())
    if node.get("type") == "FeatureCollection" and "features" in lists:
        return ["features"]
    if "resourceType" in node and "entry" in lists:  # FHIR's bundle, which has an id.
        return ["entry"]
    if node.keys() & {"id", "name"} and not (inner and (paged or _is_a_page(node))):
        return []
    paged = paged or any(map(_has_page_notes, [node, *(node[name] for name in node.keys() - own.keys())]))
    if len(node) == 1 and not text(node, *node):
        chosen = [] if is_bare(node) else list(node)
    elif holders:
        # Beside a list of rows, an object called `result` is a status.
        chosen = [name for name in holders if name in lists or rows_path(own[name], paged, depth + 1)]
        chosen = chosen or (lists if len(lists) == 1 and isinstance(own[holders[0]], dict) and paged else holders)
    elif len(values) > _MOST_VALUES * (1 + paged):
        chosen = []
    elif lists:
        nothing = any(is_total(name) and value == "0" for name, value in node.items())
        chosen = sorted(lists, key=lambda name: _likeness(own[name], nothing), reverse=True)
        chosen = chosen if paged or len(lists) == 1 else []
    elif len(inner) == 1 and not values and (paged or isinstance(own[inner[0]], list)):
        chosen = inner
    else:
        chosen = [name for name in inner if _leads_to_a_list(own[name], paged, depth + 1)]
        chosen = chosen if len(chosen) == 1 and (paged or not values or _has_page_notes(own[chosen[0]])) else []
    if not chosen:
        return []
    if chosen[0].lower() in ("item", "row") and isinstance(node[chosen[0]], dict):
        return chosen[:1]  # XML's list of one, whatever lists that row has.
    return [chosen[0], *rows_path(node[chosen[0]], paged, depth + 1)]


def _is_a_status(node: Tree) -> bool:
    return isinstance(node, dict) and len(node) > 1 and all(_STATUS.fullmatch(plainly(name)) for name in node)


def is_bare(tree: Tree) -> bool:
    """An envelope that tells of pages and leaves its rows out or blank, as HAL and XML do where there are none."""
    if not isinstance(tree, dict) or not ("_links" in tree or _has_page_notes(tree) or any(map(_tells_of_pages, tree))):
        return False
    return not text(tree, "message", "msg", "error") and all(
        not value or is_aside(name, value) or (is_note(name) and isinstance(value, str)) for name, value in tree.items()
    )


def as_envelope(tree: Tree) -> Tree:
    """Some services send a pair: the notes on the page, and then the rows."""
    if isinstance(tree, list) and len(tree) == 2 and _has_page_notes(tree[0]) and not isinstance(tree[1], dict):
        return tree[0] | {"data": tree[1]}
    return tree


def notes(node: Tree, row: Record | None = None, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str, str]]:
    """The plain values outside the rows, the outermost first, each as its dotted path, its plain name and its text."""
    if not isinstance(node, dict) or node is row or len(path) == _DEEPEST:
        return
    deeper = []
    for name, value in node.items():
        place, plain = ".".join((*path, name)), plainly(name)
        if isinstance(value, str):
            yield place, plain, value.strip()
        elif plain in ("link", "links") and any(map(_relation, objects(value))):
            for link in objects(value):
                yield f"{place}.{_relation(link)}", f"{_relation(link)}link", text(link, "href", "url")
        elif _NEXT.fullmatch(plain) and (address := text(value, "href", "url", "link", "uri")):
            yield place, "nextlink", address
        elif is_total(name) and text(value, "relation") not in ("", "eq"):
            continue  # Elasticsearch's lower bound.
        elif _NEXT.fullmatch(plain) or _BACK.fullmatch(plain) or is_total(name):
            yield place, plain, text(value, "value", "href", "cursor", "after", "token", "offset", "page")
        elif not _FACETS.fullmatch(plain):
            deeper.append(name)
    for name in deeper:
        yield from notes(node[name], row, (*path, name))


def paging_of(
    tree: Tree, records: Sequence[Record], reply: HttpResponse, tool: Tool | None
) -> tuple[int | None, Onward]:
    """The total of the whole result, and the way to the next page, from the body or else from the headers."""
    paging, wire = (tool.paging, tool.wire) if tool else (None, Wire())
    if records and records[0] is tree and rows_path(tree):  # The spec's fields are those of the envelope.
        onward = paging_of(tree, (), reply, tool)[1]
        return None, Onward(bool(onward.more or onward.link or onward.cursor) or None)
    found = list(notes(tree, records[0] if records else None))
    found += [(name, plainly(name.lower().removeprefix("x-")), value) for name, value in reply.headers.items()]
    found += [(f"link.{rel}", f"{rel}link", url) for rel, url in reply.links.items()]
    found.sort(key=lambda note: bool(re.search(r"\bpages?\.total$", note[0])))  # It may count the pages.
    if ranged := re.search(r"\d-\d+/(\d+)", reply.headers.get("content-range", "")):
        found.append(("content-range", "total", ranged[1]))

    def values(pattern: re.Pattern[str]) -> list[str]:
        return [value for _, name, value in found if pattern.fullmatch(name)]

    def stated(place: str | None) -> list[tuple[str, str]]:
        return [(n, v) for p, n, v in found if place and f".{p.lower()}".endswith(f".{place.lower()}")]

    # data.go.kr's `totalCount` is that of the whole table where it gives a `matchCount` too.
    totals = [value for _, value in stated(wire.total)] + values(re.compile("matchcount")) + values(_TOTAL)
    counts = (number for number in _numbers(values(_COUNT)) if number > len(records) or not number)
    total = next(_numbers(totals), next(counts, None))
    if records and total == len(records) and total in (paging and paging.default_size, *_ROUND) and not wire.total:
        total = None  # It may count only this page. The next one tells.

    param = paging.position_param if paging and paging.style == "cursor" else None
    ways = stated(wire.next) or [
        (name, value) for _, name, value in found if _NEXT.fullmatch(name) or name == f"next{plainly(param or '')}"
    ]
    flags = [value.lower() in ("true", "y") for value in values(_MORE) if value.lower() in ("true", "false", "y", "n")]
    flags += [v == "1" for _, n, v in found if n.startswith(("has", "is")) and _MORE.fullmatch(n) and v in ("0", "1")]
    flags += [value == "false" for value in values(_END) if value in ("true", "false") and len(records) > 1]
    given = [(name, value) for name, value in ways if value.lower() not in (*_NONE, "true")]
    link = next((value for name, value in given if _is_address(name, value)), "")
    cursors = [value for name, value in given if not _is_address(name, value)]
    if param:
        cursors = parse_qs(link.partition("?")[2]).get(param, []) + cursors
    if not ways:
        marks = [(name, value) for _, name, value in found if value.lower() not in (*_NONE, "true")]
        cursors = [value for name, value in marks if param and name == plainly(param)]
        cursors += [value for name, value in marks if _CURSOR.fullmatch(name)]
    if records and plainly(param or "") in _AFTER_ROW and not cursors:
        cursors = [text(records[-1], "id")]
    later = any(values(_BACK)) or next(_numbers(values(_PAGE)), 0) > 1
    more = flags[0] if flags else False if ways and not given else None
    if more is None and not given and not later and not (paging and paging.style != "link"):
        full = not paging and total is None and len(records) in _numbers(values(_SIZE))
        more = True if records and (full or next(_numbers(values(_PAGES)), 0) > 1) else None
    if not paging and len(records) == 1 and _is_single(tree, records[0]):
        link = ""  # The thing after this one is no part of the result.
        cursors = []
    if more is None and given and cursors and not paging:
        more = True  # It is named as the next page's, so it is no echo.
    return total, Onward(more, next(iter(cursors), ""), link)


def _is_single(tree: Tree, record: Record) -> bool:
    """Whether the record is an object on its own. In XML, which has one outer element, a list of one looks so too."""
    return tree is record or (
        unwrap(tree) is tree and isinstance(tree, dict) and any(v is record for v in tree.values())
    )


def _numbers(texts: Sequence[str]) -> Iterator[int]:
    return (number for value in texts if (number := count({"": value}, "")) is not None)


def _is_address(name: str, value: str) -> bool:
    if re.match(r"https?://|\?\w", value) or name.endswith(("link", "url", "uri", "href")):
        return True
    return name.endswith(("next", "page")) and bool(re.match(r"/|[\w./-]*\?\w", value))


def _tells_of_pages(name: str) -> bool:
    plain = plainly(name)
    patterns = (_NEXT, _MORE, _PAGES, _PAGE, _SIZE)
    return _counts_rows(name) or plain == "cursor" or any(p.fullmatch(plain) for p in patterns)


def _counts_rows(name: str) -> bool:
    return is_total(name) and plainly(name) != "total"  # That may be a sum of money.


def _is_a_page(node: Record) -> bool:
    """Of an object with an id of its own."""
    linked = any(is_next(name) and value for _, name, value in notes(node))
    return any(_counts_rows(name) or (linked and is_total(name)) for name in node)


def _has_page_notes(node: Tree) -> bool:
    """`pages` and `limit` are left out, since a book and an account have them too."""
    patterns = (_TOTAL, _COUNT, _NEXT, _MORE)
    return isinstance(node, dict) and any(pattern.fullmatch(plainly(name)) for name in node for pattern in patterns)


def _likeness(items: list[Tree], nothing: bool) -> tuple[bool, bool, int]:
    """Ranks the lists of an envelope. Facets are narrow, and come with counts."""
    first = next(iter(objects(items)), {})
    return nothing and not items, not first.keys() & {"count", "doc_count"} or len(first) > 4, len(first)


def is_note(name: str, status: bool = True) -> bool:
    """Whether a plain value tells of the page or, with `status`, of the call."""
    patterns = (_TOTAL, _COUNT, _END, _BACK, *[_STATUS] * status)
    return _tells_of_pages(name) or any(pattern.fullmatch(plainly(name)) for pattern in patterns)


def is_aside(name: str, value: Tree) -> bool:
    plain = plainly(name)
    if _EXTRAS.fullmatch(plain):
        return not isinstance(value, list) or any(map(_relation, objects(value)))
    return bool(_ASIDES.fullmatch(plain) or _FACETS.fullmatch(plain))


def _relation(link: Record) -> str:
    return text(link, "rel", "relation") if text(link, "href", "url") else ""


def _leads_to_a_list(node: Tree, paged: bool, depth: int) -> bool:
    path = rows_path(node, paged, depth)
    for step in path:
        node = node[step]
    return bool(path) and isinstance(node, list) and (not node or bool(objects(node)))
