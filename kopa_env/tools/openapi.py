"""An OpenAPI 3 or Swagger 2 document as a spec file.

Real documents bend the standard, so this reads what it can and says what it left out.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl

import yaml
from pydantic import ValidationError

from kopa_env.documents import explain, read_tree
from kopa_env.errors import KopaError
from kopa_env.tools import openapi_inputs
from kopa_env.tools.openapi_nodes import Node, as_dict, as_list, is_true, line
from kopa_env.tools.openapi_schemas import Schemas, Unsupported
from kopa_env.tools.spec import Spec

_SERVER = re.compile(r"https?://[^/{}@?#\s]+(/[^{}?#\s]*)?")
_DATA_GO = {"apis.data.go.kr", "api.odcloud.kr"}
MAX_SCHEMAS = 50_000
"""Read for one operation."""


@dataclass
class Imported:
    spec: Node
    notes: list[str] = field(default_factory=list)
    """What was left out or assumed."""

    @property
    def text(self) -> str:
        # Through JSON, so that YAML writes no aliases for the parts that tools share.
        return yaml.safe_dump(json.loads(json.dumps(self.spec)), allow_unicode=True, sort_keys=False, width=120)


def import_openapi(path: Path, platform: str, base_url: str | None = None, posts: bool = False) -> Imported:
    """POST operations are taken only with `posts`, since an exploring agent must not change anything."""
    document = read_tree(path)
    if not isinstance(document, dict) or not document.keys() & {"openapi", "swagger"}:
        raise KopaError(f"{path}: not an OpenAPI 3 or Swagger 2 document (it has no `openapi` or `swagger` key)")
    imported = _Importer(document, platform, posts, base_url).run()
    if not imported.spec["tools"]:
        raise KopaError(f"{path}: no operation can be imported. {' '.join(imported.notes[:3])}".strip())
    if not _SERVER.fullmatch(imported.spec["platform"]["base_url"]):
        raise KopaError(f"{path}: give an absolute server URL, with no variable, user or query, with --base-url")
    try:
        Spec.model_validate(imported.spec)
    except ValidationError as error:
        raise KopaError(f"{path}: {explain(error)}") from None
    return imported


class _Importer:
    def __init__(self, document: Node, platform: str, posts: bool, base_url: str | None) -> None:
        self._document = document
        self._platform = platform
        self._posts = posts
        self._base_url = base_url
        self._key: Node | None = None
        self._notes: list[str] = []
        self._schemas = Schemas(self._document, MAX_SCHEMAS)

    def run(self) -> Imported:
        tools: dict[str, Node] = {}
        operations = list(self._operations())
        self._declare_key([operation for _, method, _, operation in operations if method == "get" or self._posts])
        for path, method, item, operation in operations:
            self._schemas = Schemas(self._document, MAX_SCHEMAS)
            try:
                tool = self._tool(path, method, item, operation)
            except Unsupported as reason:
                self._notes.append(f"{method.upper()} {path.partition('?')[0]} was left out: {reason}.")
                continue
            stem, number = tool["name"], 1
            while tool["name"] in tools:
                tool["name"] = f"{stem}_{(number := number + 1)}"
            tools[tool["name"]] = tool
        url = (self._base_url or self._server(self._document)).rstrip("/")
        title = line(as_dict(self._document.get("info")).get("title")) or self._platform
        platform: Node = {"name": self._platform, "title": title, "base_url": url, "dialect": "rest"}
        if self._key:
            # The user's data.go.kr key is lent only if no request can take it elsewhere.
            hosts = {_host(tool["wire"].get("base_url", url)) for tool in tools.values()}
            platform["key"] = self._key | ({"shared_with": "datago"} if hosts <= _DATA_GO else {})
            if self._key["param"].lower() == "authorization" and "prefix" not in self._key:
                self._notes.append("If a word goes before the key in Authorization, add it as the key's `prefix`.")
        return Imported({"format": 1, "platform": platform, "tools": list(tools.values())}, self._notes)

    def _server(self, holder: Node) -> str:
        if holder.get("host"):
            stated, _, host = str(holder["host"]).rpartition("://")
            schemes = [stated] if stated else as_list(holder.get("schemes")) or ["https"]
            base = str(holder.get("basePath") or "").strip("/")
            return f"{'https' if 'https' in schemes else schemes[0]}://{host.rstrip('/')}/{base}"
        server = as_dict(next(iter(as_list(holder.get("servers"))), None))
        variables = as_dict(server.get("variables"))
        return re.sub(
            r"\{(\w+)\}", lambda m: str(as_dict(variables.get(m[1])).get("default", m[0])), str(server.get("url"))
        )

    def _declare_key(self, operations: list[Node]) -> None:
        document = self._document
        schemes = document.get("securityDefinitions") or as_dict(document.get("components")).get("securitySchemes")
        demands = [
            as_dict(one) for about in operations for one in as_list(about.get("security", document.get("security")))
        ]
        self._key, notes = openapi_inputs.choose_key(as_dict(schemes), demands)
        self._notes += notes

    def _operations(self) -> Iterator[tuple[str, str, Node, Node]]:
        for path, given in as_dict(self._document.get("paths")).items():
            self._schemas = Schemas(self._document, MAX_SCHEMAS)
            try:
                item = self._schemas.node(given)
            except Unsupported as reason:
                self._notes.append(f"{path} was left out: {reason}.")
                continue
            for method in ("get", "post", "put", "patch", "delete"):
                if isinstance(item.get(method), dict):
                    yield path, method, item, item[method]

    def _tool(self, path: str, method: str, item: Node, operation: Node) -> Node:
        if method != "get" and not (method == "post" and self._posts):
            raise Unsupported("it may change data" + " (--posts takes POST operations)" * (method == "post"))
        # Documents tell the operations of one path apart by a query or a fragment.
        path, _, query = path.partition("#")[0].partition("?")
        where, place = f"{method.upper()} {path}", "query" if method == "get" else "body"
        fixed, declared = dict(parse_qsl(query, keep_blank_values=True)), self._inputs(item, operation, method)
        inputs: dict[str, Node] = {name: {"in": "query"} for name in fixed} | declared
        self._take_key(inputs)
        constants = {}
        for name, value in fixed.items():
            if name in inputs and name not in declared and "{" not in value:
                if openapi_inputs.is_key(name, inputs.pop(name)):
                    raise Unsupported(f"its path holds a second key, {name}")
                constants[name] = value
        constants |= openapi_inputs.take_format(inputs)
        paging = openapi_inputs.take_paging(inputs, place)
        if not paging and (names := list(filter(openapi_inputs.hints_at_paging, inputs))):
            self._notes.append(
                f"{where}: {' and '.join(names)} cannot be followed, so a result is only its first page."
            )
        params = self._params(inputs, place, where)
        if unbound := set(re.findall(r"\{([^{}]+)\}", path)) - params.keys() - {(self._key or {}).get("param")}:
            params |= {
                name: {"label": name, "required": True} for name in sorted(unbound - set(paging.get("params", ())))
            }

        schema, is_xml = self._schemas.reply(operation)
        fields = dict(self._schemas.fields(self._schemas.row(schema)))
        if not fields:
            self._notes.append(f"{where} describes no fields: add them for mirrors, plans and EDGE.")
        identifier = str(operation.get("operationId") or f"{method} {path}")
        spelt = identifier if re.search("[A-Za-z]", identifier) else f"{method} {path}"
        words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+", spelt)
        wire: Node = {
            "path": path,
            "base_url": self._own_server(item, operation),
            "method": method.upper(),
            "format": "xml" if is_xml else "json",
            "constants": constants,
        }
        tool = {
            "name": "_".join([self._platform, *words]).lower()[:60],
            "operation": identifier,
            "description": line(operation.get("summary"), operation.get("description"), limit=200) or identifier,
            "attested": "imported",
            "wire": {key: value for key, value in wire.items() if value not in ("GET", "json", {}, None)},
            "paging": paging,
            "params": params,
            "fields": fields,
        }
        return {key: value for key, value in tool.items() if value}

    def _params(self, inputs: dict[str, Node], place: str, where: str) -> dict[str, Node]:
        params = {}
        for name, about in inputs.items():
            kind = openapi_inputs.kind_of(about)
            if about["in"] not in ("path", place) or kind == "object" or (kind == "array" and place == "body"):
                if is_true(about.get("required")):
                    raise Unsupported(f"its required {about['in']} parameter {name} cannot be sent")
                self._notes.append(f"{where}: the optional parameter {name} was left out.")
                continue
            one = self._schemas.node(about.get("items"))
            if kind == "array" and not openapi_inputs.takes_commas(about, "swagger" in self._document):
                self._notes.append(f"{where}: {name} takes one value here, though the service takes several.")
                about = about | {"type": one.get("type")}
            params[name] = openapi_inputs.param(name, {"enum": one.get("enum")} | about)
        return params

    def _own_server(self, item: Node, operation: Node) -> str | None:
        holder = next((holder for holder in (operation, item) if holder.get("servers")), None)
        if holder is None or self._base_url:
            return None
        if not _SERVER.fullmatch(url := self._server(holder).rstrip("/")):
            raise Unsupported("its own server is not a plain absolute URL; give one with --base-url")
        return url

    def _inputs(self, item: Node, operation: Node, method: str) -> dict[str, Node]:
        """Each parameter with its schema's keywords beside its own, and the members of a JSON body likewise."""
        inputs: dict[str, Node] = {}
        body, is_xml = (
            self._schemas.media(self._schemas.node(operation.get("requestBody"))) if method == "post" else ({}, False)
        )
        for parameter in map(
            self._schemas.node, [*as_list(item.get("parameters")), *as_list(operation.get("parameters"))]
        ):
            if parameter.get("in") == "body":
                body = self._schemas.node(parameter.get("schema"))
            elif parameter.get("in") == "header" and str(parameter.get("name")).lower() in ("accept", "content-type"):
                continue  # The client sends its own.
            elif isinstance(parameter.get("name"), str):
                inputs[parameter["name"]] = self._schemas.node(parameter.get("schema")) | {"in": "query"} | parameter
        if is_xml or openapi_inputs.kind_of(body) not in (None, "object"):
            raise Unsupported("its body is not a JSON object")
        for name, member in as_dict(body.get("properties")).items():
            inputs[name] = self._schemas.node(member) | {
                "in": "body",
                "required": name in as_list(body.get("required")),
            }
        return inputs

    def _take_key(self, inputs: dict[str, Node]) -> None:
        for name, about in list(inputs.items()):
            if self._key is None and openapi_inputs.is_key(name, about):
                self._key = {"param": name, "place": about["in"]}
            if self._key and name.lower() == self._key["param"].lower():
                del inputs[name]


def _host(url: str) -> str:
    return url.partition("://")[2].partition("/")[0].lower()
