"""What an imported operation's inputs are for: the key, the reply's format, paging, or the agent."""

import json
import re

from kopa_env.tools.openapi_nodes import NOTHING, Node, as_dict, as_list, is_true, line

_KEY_NAMES = {"servicekey", "apikey", "authkey", "crtfckey", "accesskey", "xapikey", "authorization", "key"}
_FORMAT_NAMES = {"returntype", "resulttype", "datatype", "dataformat", "format", "type"}
_PAGES = ("pageno", "pagenumber", "pagenum", "pageindex", "pindex", "currentpage", "page")
_OFFSETS = ("offset", "skip")
_SIZES = ("numofrows", "perpage", "pagesize", "psize", "limit", "display", "pagecount", "size")
"""The surest names first: beside `limit`, `size` is a filter."""
_CURSORS = ("cursor", "pagetoken", "nexttoken", "startingafter")


def is_key(name: str, about: Node) -> bool:
    likely = _bare(name) in _KEY_NAMES and (_bare(name) != "key" or "인증" in str(about.get("description")))
    return likely and about["in"] in ("query", "header", "path")


def choose_key(schemes: Node, demands: list[Node]) -> tuple[Node | None, list[str]]:
    """The key of the security scheme that is simplest to satisfy among those demanded, and notes on the rest."""
    used = {name: as_dict(scheme) for name, scheme in schemes.items() if any(name in demand for demand in demands)}
    keys = {name: _key(as_dict(scheme)) for name, scheme in (used or schemes).items()}
    # A document does not say what goes before the key in `Authorization`.
    usable = sorted(filter(None, keys.values()), key=lambda key: key["param"].lower() == "authorization")
    notes = [] if usable else [f"The security scheme {name} is not supported." for name in keys]
    if together := next((demand for demand in demands if len(demand) > 1), None):
        notes.append(f"Some operations need {' and '.join(together)} together, and only one key can be sent.")
    return next(iter(usable), None), notes


def take_format(inputs: dict[str, Node]) -> dict[str, str]:
    for name, about in inputs.items():
        options = [str(option) for option in as_list(about.get("enum"))]
        # These names are as often filters, so they count only if they mention a format.
        doubtful = bool(options) or name.lower() in ("type", "format", "datatype")
        said = " ".join(options or [str(about.get(key)) for key in ("description", "default", "example")])
        if _bare(name) in _FORMAT_NAMES and about["in"] == "query":
            if doubtful and not re.search("json|xml", said, re.IGNORECASE):
                continue
            del inputs[name]
            offered = (one for wanted in ("json", "xml") for one in options if wanted in one.lower())
            return {name: next(offered, "json")}
    return {}


def take_paging(inputs: dict[str, Node], place: str) -> Node:
    """Only of the inputs in the path or in `place`, since those are where a request carries it."""
    names = {_bare(name): name for name, about in inputs.items() if about["in"] in ("path", place)}
    # `start` is a date or a year unless it counts from 0 or 1.
    counted = "start" in names and _first(inputs[names["start"]]) is not None
    position = next((names[name] for name in (*_PAGES, *_OFFSETS, *["start"] * counted) if name in names), None)
    size = next((names[name] for name in _SIZES if name in names), None)
    if position is None or size is None:
        return {}
    start, length = inputs.pop(position), inputs.pop(size)
    style = "page" if _bare(position) in _PAGES else "offset"
    most = _whole(length.get("maximum"), r"(?:max|최대)\D{0,4}([\d,]+)", length.get("description"))
    usual = _whole(length.get("default"), r"(?:default|기본)\D{0,5}([\d,]+)", length.get("description")) or 10
    first = _first(start)
    paging = {"style": style, "params": [position, size], "default_size": min(usual, most or usual), "max_size": most}
    paging["first"] = int(style == "page") if first is None else first
    return {key: value for key, value in paging.items() if value is not None}


def hints_at_paging(name: str) -> bool:
    return _bare(name) in (*_PAGES, *_OFFSETS, *_SIZES[:-1], *_CURSORS)


def takes_commas(about: Node, swagger: bool) -> bool:
    """Of a list. OpenAPI 3 repeats the parameter unless it says otherwise, and Swagger 2 joins the values."""
    if swagger:
        return bool(about.get("collectionFormat", "csv") == "csv")
    return about["in"] == "path" or (about.get("style", "form") == "form" and not is_true(about.get("explode", True)))


def kind_of(about: Node) -> object:
    return next((kind for kind in as_list(about.get("type")) or [about.get("type")] if kind != "null"), None)


def param(name: str, about: Node) -> Node:
    kind = kind_of(about)
    options = [_scalar(option) for option in as_list(about.get("enum")) if option not in NOTHING]
    written = {
        "label": line(about.get("description"), about.get("title"), limit=120) or name,
        "type": kind if kind in ("integer", "number", "boolean") else None,
        "required": about["in"] == "path" or is_true(about.get("required")),
        "enum": dict.fromkeys(options, ""),
        "hint": "YYYY-MM-DD" if about.get("format") == "date" else None,
    }
    if kind == "array":
        written |= {"enum": None, "match": "any_of", "hint": f"쉼표로 구분: {', '.join(options)}".removesuffix(": ")}
    return {key: value for key, value in written.items() if value}


def _key(scheme: Node) -> Node | None:
    if scheme.get("type") == "apiKey" and scheme.get("in") in ("query", "header") and scheme.get("name"):
        return {"param": str(scheme["name"]), "place": scheme["in"]}
    if scheme.get("type") in ("oauth2", "openIdConnect") or str(scheme.get("scheme")).lower() == "bearer":
        return {"param": "Authorization", "place": "header", "prefix": "Bearer "}
    return None


def _first(about: Node) -> int | None:
    return next(
        (first for first in (0, 1) if str(first) in (str(about.get("minimum")), str(about.get("default")))), None
    )


def _whole(value: object, pattern: str, description: object) -> int | None:
    stated = re.fullmatch(r"([0-9]+)(?:\.0)?", str(value)) or re.search(pattern, str(description), re.IGNORECASE)
    return (int(stated[1].replace(",", "") or 0) or None) if stated else None


def _bare(name: str) -> str:
    return re.sub("[-_]", "", name).lower()


def _scalar(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)
