"""An OpenAPI 3 or Swagger 2 document as a spec file.

Real documents bend the standard, so this reads what it can and says what it left out.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml
from pydantic import ValidationError

from kopa_env.documents import explain, read_tree
from kopa_env.errors import KopaError
from kopa_env.tools.spec import Spec

Node = dict[str, Any]

_KEY_NAMES = {"servicekey", "apikey", "authkey", "crtfckey", "accesskey", "xapikey", "key"}
_FORMAT_NAMES = {"returntype", "resulttype", "datatype", "dataformat", "format", "type"}
_POSITIONS = {"page": "page", "pageno": "page", "pagenumber": "page", "pagenum": "page", "pageindex": "page"}
_POSITIONS |= {"pindex": "page", "currentpage": "page", "offset": "offset", "skip": "offset"}
_SIZES = {"numofrows", "perpage", "pagesize", "psize", "size", "limit", "pagecount", "display"}
_HOLDERS = (
    "response",
    "body",
    "items",
    "item",
    "data",
    "results",
    "result",
    "rows",
    "row",
    "list",
    "records",
    "content",
)
_DEEPEST_FIELD = 2


@dataclass
class Imported:
    spec: Node
    notes: list[str] = field(default_factory=list)
    """What was left out or assumed."""

    @property
    def text(self) -> str:
        # Through JSON, so that YAML writes no aliases for the parts that tools share.
        return yaml.safe_dump(json.loads(json.dumps(self.spec)), allow_unicode=True, sort_keys=False, width=120)


class _Unsupported(Exception):
    """Why one operation cannot be a tool."""


def import_openapi(path: Path, platform: str, base_url: str | None = None, posts: bool = False) -> Imported:
    """POST operations are taken only with `posts`, since an exploring agent must not change anything."""
    document = read_tree(path)
    if not isinstance(document, dict) or not document.keys() & {"openapi", "swagger"}:
        raise KopaError(f"{path}: not an OpenAPI 3 or Swagger 2 document (it has no `openapi` or `swagger` key)")
    imported = _Importer(document, platform, posts).run(base_url)
    if not imported.spec["tools"]:
        raise KopaError(f"{path}: no operation can be imported. {' '.join(imported.notes[:3])}".strip())
    if not re.match("https?://[^/{]", imported.spec["platform"]["base_url"]):
        raise KopaError(f"{path}: it names no absolute server URL; give one with --base-url")
    try:
        Spec.model_validate(imported.spec)
    except ValidationError as error:
        raise KopaError(f"{path}: {explain(error)}") from None
    return imported


class _Importer:
    def __init__(self, document: Node, platform: str, posts: bool) -> None:
        self._document = document
        self._platform = platform
        self._posts = posts
        self._key = self._declared_key()
        self._notes: list[str] = []

    def run(self, base_url: str | None) -> Imported:
        tools: dict[str, Node] = {}
        for path, method, item, operation in self._operations():
            try:
                tool = self._tool(path, method, item, operation)
            except _Unsupported as reason:
                self._notes.append(f"{method.upper()} {path} was left out: {reason}.")
                continue
            stem, number = tool["name"], 1
            while tool["name"] in tools:
                tool["name"] = f"{stem}_{(number := number + 1)}"
            tools[tool["name"]] = tool
        url = (base_url or self._server()).rstrip("/")
        title = _line(self._node(self._document.get("info")).get("title")) or self._platform
        platform: Node = {"name": self._platform, "title": title, "base_url": url, "dialect": "rest"}
        if self._key:
            platform["key"] = self._key | ({"shared_with": "datago"} if "//apis.data.go.kr" in url else {})
        return Imported({"format": 1, "platform": platform, "tools": list(tools.values())}, self._notes)

    def _node(self, value: Any, followed: tuple[str, ...] = ()) -> Node:
        """An object, with `$ref` followed and `allOf` merged. Of alternatives, the first that is not null."""
        if not isinstance(value, dict) or value.get("$ref") in followed:
            return {}
        parts = [self._target(value["$ref"])] if isinstance(value.get("$ref"), str) else []
        followed += (value["$ref"],) if parts else ()
        options = [one for one in _list(value.get("oneOf") or value.get("anyOf")) if one != {"type": "null"}]
        merged: Node = {}
        for part in (*parts, *_list(value.get("allOf")), *options[:1]):
            merged = _merge(merged, self._node(part, followed))
        return _merge(
            merged, {key: item for key, item in value.items() if key not in ("$ref", "allOf", "oneOf", "anyOf")}
        )

    def _target(self, reference: str) -> Any:
        if not reference.startswith("#/"):
            raise _Unsupported(f"it refers to another file ({reference}); bundle the document first")
        target: Any = self._document
        for step in reference[2:].split("/"):
            name = unquote(step).replace("~1", "/").replace("~0", "~")
            if not isinstance(target, dict) or name not in target:
                raise _Unsupported(f"{reference} is not defined")
            target = target[name]
        return target

    def _server(self) -> str:
        document = self._document
        if document.get("host"):
            schemes = _list(document.get("schemes")) or ["https"]
            return f"{'https' if 'https' in schemes else schemes[0]}://{document['host']}{document.get('basePath', '')}"
        server = _dict(next(iter(_list(document.get("servers"))), None))
        variables = _dict(server.get("variables"))
        return re.sub(
            r"\{(\w+)\}", lambda m: str(_dict(variables.get(m[1])).get("default", m[0])), str(server.get("url"))
        )

    def _declared_key(self) -> Node | None:
        schemes = self._document.get("securityDefinitions") or _dict(self._document.get("components")).get(
            "securitySchemes"
        )
        for scheme in map(_dict, _dict(schemes).values()):
            if scheme.get("type") == "apiKey" and scheme.get("in") in ("query", "header") and scheme.get("name"):
                return {"param": scheme["name"], "place": scheme["in"]}
            if scheme.get("type") in ("oauth2", "openIdConnect") or str(scheme.get("scheme")).lower() == "bearer":
                return {"param": "Authorization", "place": "header", "prefix": "Bearer "}
        return None

    def _operations(self) -> Iterator[tuple[str, str, Node, Node]]:
        for path, item in _dict(self._document.get("paths")).items():
            for method in ("get", "post", "put", "patch", "delete"):
                if isinstance(_dict(item).get(method), dict):
                    yield path, method, item, item[method]

    def _tool(self, path: str, method: str, item: Node, operation: Node) -> Node:
        if method != "get" and not (method == "post" and self._posts):
            raise _Unsupported("it may change data" + " (--posts takes POST operations)" * (method == "post"))
        inputs = self._inputs(item, operation, method)
        self._take_key(inputs)
        constants = _take_format(inputs)
        paging = _take_paging(inputs)
        params = {}
        for name, about in inputs.items():
            carried = about["in"] in ("path", "query" if method == "get" else "body")
            if carried and about.get("type") != "object" and not (about.get("type") == "array" and method == "post"):
                params[name] = _param(name, about)
            elif _is_true(about.get("required")):
                raise _Unsupported(f"its required {about['in']} parameter {name} cannot be sent")
            else:
                self._notes.append(f"{method.upper()} {path}: the optional parameter {name} was left out.")
        if unbound := set(re.findall(r"\{([^{}]+)\}", path)) - params.keys() - {(self._key or {}).get("param")}:
            params |= {
                name: {"label": name, "required": True} for name in sorted(unbound - set(paging.get("params", ())))
            }

        schema, is_xml = self._reply(operation)
        fields = dict(self._fields(self._row(schema)))
        if not fields:
            self._notes.append(f"{method.upper()} {path} describes no fields: add them for mirrors, plans and EDGE.")
        identifier = str(operation.get("operationId") or f"{method} {path}")
        words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+", identifier)
        wire: Node = {
            "path": path,
            "method": method.upper(),
            "format": "xml" if is_xml else "json",
            "constants": constants,
        }
        tool = {
            "name": "_".join([self._platform, *words]).lower()[:60],
            "operation": identifier,
            "description": _line(operation.get("summary") or operation.get("description"), 200) or identifier,
            "attested": "imported",
            "wire": {key: value for key, value in wire.items() if value not in ("GET", "json", {})},
            "paging": paging,
            "params": params,
            "fields": fields,
        }
        return {key: value for key, value in tool.items() if value}

    def _inputs(self, item: Node, operation: Node, method: str) -> dict[str, Node]:
        """Each parameter with its schema's keywords beside its own, and the members of a JSON body likewise."""
        inputs: dict[str, Node] = {}
        body = self._media(self._node(operation.get("requestBody")))[0] if method == "post" else {}
        for parameter in map(self._node, [*_list(item.get("parameters")), *_list(operation.get("parameters"))]):
            if parameter.get("in") == "body":
                body = self._node(parameter.get("schema"))
            elif isinstance(parameter.get("name"), str):
                inputs[parameter["name"]] = self._node(parameter.get("schema")) | {"in": "query"} | parameter
        for name, member in _dict(body.get("properties")).items():
            inputs[name] = self._node(member) | {"in": "body", "required": name in _list(body.get("required"))}
        return inputs

    def _take_key(self, inputs: dict[str, Node]) -> None:
        for name, about in list(inputs.items()):
            likely = _bare(name) in _KEY_NAMES and (_bare(name) != "key" or "인증" in str(about.get("description")))
            if self._key is None and likely and about["in"] in ("query", "header", "path"):
                self._key = {"param": name, "place": about["in"]}
            if self._key and name.lower() == self._key["param"].lower():
                del inputs[name]

    def _reply(self, operation: Node) -> tuple[Node, bool]:
        responses = _dict(operation.get("responses"))
        response = self._node(next((responses[code] for code in ("200", "2XX", "default") if code in responses), None))
        if "content" in response:
            return self._media(response)
        produces = [str(kind) for kind in _list(operation.get("produces") or self._document.get("produces"))]
        return self._node(response.get("schema")), bool(produces) and all("xml" in kind for kind in produces)

    def _media(self, holder: Node) -> tuple[Node, bool]:
        content = _dict(holder.get("content"))
        kind = next((kind for wanted in ("json", "xml", "*/*") for kind in content if wanted in kind), None)
        if content and kind is None:
            raise _Unsupported(f"it speaks only {', '.join(content)}")
        return self._node(_dict(content.get(kind or "")).get("schema")), "xml" in (kind or "")

    def _row(self, schema: Node) -> Node:
        """The schema of one row: what is left once the envelope's layers are off."""
        for _ in range(8):
            members = {name: self._node(member) for name, member in _dict(schema.get("properties")).items()}
            nested = [name for name, member in members.items() if "properties" in member or "items" in member]
            lists = [name for name in nested if "properties" in self._node(members[name].get("items"))]
            holders = [name for name in _HOLDERS if name in nested] or lists * (len(lists) == 1 and len(members) < 8)
            if isinstance(schema.get("items"), dict):
                schema = self._node(schema["items"])
            elif holders and not members.keys() & {"id", "name"}:
                schema = members[holders[0]]
            else:
                break
        return schema

    def _fields(self, schema: Node, prefix: str = "") -> Iterator[tuple[str, str]]:
        for name, member in _dict(schema.get("properties")).items():
            about = self._node(member)
            if "properties" in about and prefix.count(".") < _DEEPEST_FIELD:
                yield from self._fields(about, f"{prefix}{name}.")
            else:
                yield prefix + name, _line(about.get("description") or about.get("title"), 40) or name


def _take_format(inputs: dict[str, Node]) -> dict[str, str]:
    for name, about in inputs.items():
        options = [str(option) for option in _list(about.get("enum"))]
        # `type` and `format` are as often filters, so they count only if they mention JSON.
        plain = name.lower() in ("type", "format") and "json" not in f"{options} {about.get('description')}".lower()
        if _bare(name) in _FORMAT_NAMES and about["in"] == "query" and not plain:
            del inputs[name]
            return {name: next((one for one in options if one.lower() == "json"), options[0] if options else "json")}
    return {}


def _take_paging(inputs: dict[str, Node]) -> Node:
    position = next((name for name in inputs if _bare(name) in _POSITIONS), None)
    size = next((name for name in inputs if _bare(name) in _SIZES), None)
    if position is None or size is None:
        return {}
    start, length = inputs.pop(position), inputs.pop(size)
    style = _POSITIONS[_bare(position)]
    most = _whole(length.get("maximum"), r"(?:max|최대)\D{0,4}([\d,]+)", length.get("description"))
    usual = _whole(length.get("default"), r"(?:default|기본)\D{0,5}([\d,]+)", length.get("description")) or 10
    from_zero = "0" in (str(start.get("minimum")), str(start.get("default"))) or style == "offset"
    paging = {"style": style, "params": [position, size], "default_size": min(usual, most or usual), "max_size": most}
    return {key: value for key, value in (paging | {"first": int(not from_zero)}).items() if value is not None}


def _param(name: str, about: Node) -> Node:
    kind = next((kind for kind in _list(about.get("type")) or [about.get("type")] if kind != "null"), None)
    param = {
        "label": _line(about.get("description") or about.get("title"), 120) or name,
        "type": kind if kind in ("integer", "number", "boolean") else None,
        "required": about["in"] == "path" or _is_true(about.get("required")),
        "enum": {_scalar(option): "" for option in _list(about.get("enum")) if option not in (None, "")},
        "hint": "YYYY-MM-DD" if about.get("format") == "date" else None,
        "match": "any_of" if kind == "array" else None,
    }
    return {key: value for key, value in param.items() if value}


def _merge(base: Node, more: Node) -> Node:
    members = _dict(base.get("properties")) | _dict(more.get("properties"))
    merged = {key: value for key, value in (base | more).items() if key != "properties"}
    return merged | {"properties": members} if members else merged


def _whole(value: object, pattern: str, description: object) -> int | None:
    stated = re.fullmatch(r"([0-9]+)(?:\.0)?", str(value)) or re.search(pattern, str(description), re.IGNORECASE)
    return (int(stated[1].replace(",", "") or 0) or None) if stated else None


def _line(text: object, limit: int = 80) -> str:
    return " ".join(str(text or "").replace("\\r", " ").replace("\\n", " ").split())[:limit].strip()


def _bare(name: str) -> str:
    return re.sub("[-_]", "", name).lower()


def _scalar(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _is_true(value: object) -> bool:
    return str(value).lower() == "true"


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _dict(value: object) -> Node:
    return value if isinstance(value, dict) else {}
