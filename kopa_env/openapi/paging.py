"""How an imported operation pages, as far as its document says. What it does not say is left for the replies."""

import re
from collections.abc import Iterable
from functools import reduce
from itertools import chain
from operator import getitem

from kopa_env.dialects import envelopes
from kopa_env.dialects.envelopes import plainly
from kopa_env.dialects.trees import Tree
from kopa_env.openapi.inputs import Inputs
from kopa_env.openapi.schemas import Node, as_dict, kind_of

_NEVER = "(?!)"
# For each role: its names without punctuation, the surest first, and how a description would put it.
_PAGE = (
    "p(age|g)(no|num|number|nr|index|idx)|pindex|(cur|current|now|c)page(no)?|(pagination)?page|pagina|seite",
    r"^\W*(the )?(page (number|index|to )|(zero|one|0|1).based page|number of the page\b|페이지 ?번호|현재 ?페이지)",
)
_OFFSET = (
    "(page|pagination|result)?(offset|skip)|start(at|index|idx|row|record|position|pos)|first(result|index|record)",
    r"^\W*(the )?(number of \w+ to skip|(index|offset|position) of the first|시작 ?(위치|행))",
)
_CURSOR = (
    "(page|pagination|next|start|after)?cursor(mark)?|(page|pagination|next|nextpage|continuation)token"
    "|startingafter|afterid|pageafter|continuation",
    r"\bcursor\b|커서|(page|pagination|continuation) token"
    r"|\b(token|key|marker)\b.*\b(next page|previous (page|response))",
)
_SIZE = (
    "numofrows?|(items|results|records|rows|count|recordcount|hits)?perpage|p(age)?(size|limit|unit|rows)|paginationlimit"
    "|limit|display|max(results|items|records|rows)|resultrecordcount|listcount",
    r"per page|page size|페이지 ?(당|크기|결과)|^\W*(the )?(max(imum)? )?number of (\w+ ){1,2}to (be )?return",
)
_LOOSE_SIZE = ("pagecount|size|rows|count|top|take|num|max|first", _NEVER)
"""Filters as often as not, unless there is a position and no better name for the size."""
_LOOSE_CURSOR = ("after|next|marker|token|(next|page|start)key|startafter|scrollid|bookmark|from|start", _NEVER)
"""Likewise, unless the reply has a cursor to put there."""
_TOKEN = (_NEVER, "token|cursor|opaque")
_TIME = re.compile("date|time|year|utc|gmt|날짜|일자|일시|연도|년도|시각", re.IGNORECASE)
_BACKWARD = re.compile("before|prev", re.IGNORECASE)
_FROM = (
    r"\b(?:start|begin)\w* (?:at|from|with) (?:page )?(0|1|zero|one)\b|\b(0|1|zero|one)[- ](?:based|indexed)"
    r"|first page is (0|1)\b|\b(0|1) ?부터"
)
_TOTAL = re.compile(
    r"^(the )?total (number|count) of (?!pages)|^(전체|총) ?(검색 ?)?(결과|데이터|건) ?(수|건수|개수)", re.I
)


def take_paging(inputs: Inputs, place: str, sample: Tree, reply_headers: list[str]) -> Node:
    """Takes the paging parameters out of `inputs`. `sample` has the shape of a reply."""
    promised = [name for _, name, _ in envelopes.notes(sample) if envelopes.is_next(name) or name == "after"]
    tokens = any(not re.search("^next(page)?$|link|ur[li]|href", name) for name in promised)
    # A parameter that comes back in the reply as a mark of a place is the cursor, whatever it is called.
    marks = {name for _, name, _ in envelopes.notes(sample) if envelopes.is_cursor(name)}
    found = (_among(inputs, where, tokens, marks) for where in dict.fromkeys((place, "query")))
    style, names = max(found, key=lambda one: (one[0] != "link", len(one[1])))
    promised += [name for name in as_dict(sample) if name in ("link", "links") and isinstance(sample[name], list)]
    if style == "link" and not (names or promised or "link" in map(str.lower, reply_headers)):
        return {}
    if len(names) < 2 and style != "cursor" and not _may_be_a_list(sample):
        return {}  # The `page` of a single thing is a page of a book.
    taken = [inputs.pop(name) for name in names]
    size = taken[-1] if len(taken) > (style != "link") and style != "range" else {}
    most = _whole(
        size.get("maximum"), r"(?:max(?:imum)?|최대|\(1 ?[-~]) ?(?:is |of |값|:)? ?([\d,]+)", size.get("description")
    )
    usual = _whole(size.get("default"), r"(?:default|기본)\D{0,5}([\d,]+)", size.get("description")) or 10
    paging: Node = {"style": style, "params": [about["name"] for about in taken]}
    paging |= {"default_size": min(usual, most or usual), "max_size": most}
    if style in ("page", "offset", "range"):
        paging["first"] = _first(taken[0], size, 1 if style == "range" else "auto")
    if place == "body" and any(about["in"] == "query" for about in taken):
        paging["place"] = "query"
    # The agent pages with two numbers, whose names a filter may have too.
    for name in ("page", "page_size"):
        stands_in = style in ("cursor", "link") if name == "page" else not size and style != "range"
        if stands_in and name in inputs:
            about = inputs.pop(name)
            inputs[f"{name}_{about['in']}"] = about
    return {key: value for key, value in paging.items() if value not in (None, [])}


def notes_of(sample: Tree, rows: list[str], paging: Node) -> Node:
    """Where the total and the cursor are, if only their descriptions show it."""
    inside = ".".join(rows) + "."
    found = [note for note in envelopes.notes(sample) if rows and not note[0].startswith(inside)]
    wire = {}
    if not any(envelopes.is_total(name) for _, name, _ in found):
        wire["total"] = next((path for path, _, about in found if _TOTAL.match(about)), None)
    if paging.get("style") == "cursor" and not any(envelopes.is_next(name) for _, name, _ in found):
        wanted = re.compile(f"{_CURSOR[1]}|next page|다음 ?페이지", re.IGNORECASE)
        named = (path for path, name, about in found if wanted.search(about) and not _BACKWARD.search(name))
        wire["next"] = next((path for path in named if not re.search("^(has|is)|cursor$", path)), None)
    return wire


def _among(inputs: Inputs, place: str, tokens: bool, marks: set[str]) -> tuple[str, list[str]]:
    """The style, and the names of its parameters, which travel together. `tokens`: the reply has a cursor."""
    here = {name: about for name, about in inputs.items() if about["in"] in ("path", place) and _is_plain(about)}
    here = {name: about for name, about in here.items() if not _BACKWARD.search(name)}
    # A description of the position often speaks of the size too, and the other way round.
    named = {role: _find(here, (role[0], _NEVER)) for role in (_PAGE, _OFFSET, _CURSOR, _SIZE)}
    rest = {name: about for name, about in here.items() if name not in named.values()}
    texts = {name: about for name, about in rest.items() if kind_of(about) in ("string", None)}
    page, offset, cursor, size = named.values()
    if offset and not size and _TIME.search(str(here[offset].get("description"))):
        offset = None
    if not (page or offset or cursor):
        page, offset, cursor = _find(rest, _PAGE), _find(rest, _OFFSET), _find(texts, _CURSOR)
        cursor = cursor or next((name for name in texts if plainly(name) in marks), None)
    size = size or _find({name: about for name, about in rest.items() if name not in (page, offset, cursor)}, _SIZE)
    # `start` and `from` are a date or a year, unless they count from 0 or 1, or have a size and no end beside them.
    sized = (size or rest.keys() & {"rows", "size"}) and not rest.keys() & {"end", "to", "until"} and not tokens
    for name, about in rest.items():
        numeric = kind_of(about) != "string" or size == "display"
        likely = _stated(about) or (sized and numeric and not _TIME.search(str(about.get("description"))))
        if plainly(name) in ("start", "from") and likely and not cursor:
            offset = offset or name
    timeless = {name: about for name, about in texts.items() if not _TIME.search(str(about.get("description")))}
    if tokens or size or "first" in rest:
        cursor = cursor or _find(timeless, _LOOSE_CURSOR if tokens else ("after|marker", _NEVER))
    if (number := page or offset) and kind_of(here[number]) == "string" and _find({number: here[number]}, _TOKEN):
        page, offset, cursor = None, None, number
    ends = {re.sub("start|first", word, plainly(offset or "")) for word in ("end", "last")} - {"end", "last"}
    last = next((name for name in rest if name != offset and plainly(name) in ends), None)
    if offset and last and not size:
        return "range", [offset, last]
    choices = (("page", page), ("offset", offset), ("cursor", cursor))
    style, position = next(((style, name) for style, name in choices if name), ("link", ""))
    if position:
        size = size or _find({name: about for name, about in rest.items() if name != position}, _LOOSE_SIZE)
    return style, [name for name in (position, size) if name]


def _find(inputs: Inputs, role: tuple[str, str]) -> str | None:
    names, described = role
    by_name = (
        name
        for pattern in re.split(r"\|(?![^(]*\))", names)
        for name, about in inputs.items()
        if re.fullmatch(pattern, plainly(about["name"]))
    )
    by_words = (name for name, about in inputs.items() if re.search(described, str(about.get("description")), re.I))
    return next(chain(by_name, by_words), None)


def _is_plain(about: Node) -> bool:
    """Whether it can be a number or a token. Korean documents declare every parameter a string."""
    choices: Iterable[object] = about["enum"] if isinstance(about.get("enum"), list) else ()
    plain = kind_of(about) in ("integer", "number", "string", None) and "date" not in str(about.get("format"))
    return plain and all(str(choice).isdigit() for choice in choices)


def _may_be_a_list(sample: Tree) -> bool:
    """A document may say nothing of the reply, and Korean ones write a list as a single `item`."""
    path = envelopes.rows_path(sample)
    rows = reduce(getitem, path, sample)
    if isinstance(rows, dict) and rows is sample and rows.keys() & {"id", "name"}:
        return any(map(envelopes.is_total, rows))
    told = any(envelopes.is_total(name) or envelopes.is_next(name) for _, name, _ in envelopes.notes(sample))
    return not (isinstance(rows, dict) and rows) or told or any(step.lower() in ("item", "items") for step in path)


def _stated(position: Node) -> set[int]:
    """What the document gives as the first number. It may contradict itself."""
    said = [str(position.get("minimum")), str(position.get("default"))]
    said += ["".join(groups).lower() for groups in re.findall(_FROM, str(position.get("description")), re.IGNORECASE)]
    numbers = {{"0": 0, "zero": 0, "1": 1, "one": 1}.get(word.removesuffix(".0")) for word in said}
    return {number for number in numbers if number is not None}


def _first(position: Node, size: Node, unknown: int | str) -> int | str:
    stated = _stated(position)
    if not stated and (position["name"], size.get("name")) in (("pageNo", "numOfRows"), ("pIndex", "pSize")):
        return 1  # The Korean portals' standards say so.
    # A minimum of 0 is often only that of an unsigned number.
    loose = stated == {0} and not _stated(position | {"minimum": None})
    return stated.pop() if len(stated) == 1 and not loose else unknown


def _whole(value: object, pattern: str, description: object) -> int | None:
    stated = re.fullmatch(r"([0-9]+)(?:\.0)?", str(value)) or re.search(pattern, str(description), re.IGNORECASE)
    return (int(stated[1].replace(",", "") or 0) or None) if stated else None
