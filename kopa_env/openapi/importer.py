"""An OpenAPI 3 or Swagger 2 document as a spec file.

Real documents bend the standard, so this reads what it can and says what it left out.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import getitem
from pathlib import Path
from urllib.parse import parse_qsl, quote

import yaml
from pydantic import ValidationError

from kopa_env.backends.live.keys import key_variable
from kopa_env.dialects import envelopes
from kopa_env.dialects.dialect import fits_a_header
from kopa_env.dialects.records import WRAPPERS
from kopa_env.dialects.trees import Tree
from kopa_env.openapi.hints import hint
from kopa_env.openapi.inputs import Inputs, choose_key, fixed_value, is_key, param, take_format, takes_commas
from kopa_env.openapi.paging import notes_of, take_paging
from kopa_env.openapi.schemas import NAME, Node, Schemas, Unsupported, as_dict, as_list, is_true, kind_of, line
from kopa_env.specs.hints import Hint, ToolHints
from kopa_env.specs.spec import Spec
from kopa_env.support.documents import explain, read_tree
from kopa_env.support.errors import KopaError

_SERVER = re.compile(r"https?://[^/{}@?#\s]+(/[^{}?#\s]*)?")
_DATA_GO = {"apis.data.go.kr", "api.odcloud.kr"}
_FORM = "application/x-www-form-urlencoded"
_OWN_HEADERS = ("accept", "content-type", "content-length", "host", "user-agent", "accept-encoding")
_SECRET = re.compile("secret|token|passw|key|auth|signature|cookie", re.IGNORECASE)
MAX_SCHEMAS = 50_000
"""Read for one operation."""


@dataclass
class Imported:
    spec: Node
    notes: list[str] = field(default_factory=list)
    """What was left out or assumed."""
    hints: dict[str, ToolHints] = field(default_factory=dict)
    """By the tool's name."""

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
        self._key_is_declared = False
        self._notes: list[str] = []
        self._schemas = Schemas(self._document, MAX_SCHEMAS)

    def run(self) -> Imported:
        tools: dict[str, Node] = {}
        keyless: set[str] = set()
        hints: dict[str, ToolHints] = {}
        operations = list(self._operations())
        self._declare_key([operation for _, method, _, operation in operations if method == "get" or self._posts])
        for path, method, item, operation in operations:
            self._schemas = Schemas(self._document, MAX_SCHEMAS)
            try:
                tool, needs_key, told = self._tool(path, method, item, operation)
            except Unsupported as reason:
                self._notes.append(f"{method.upper()} {path.partition('?')[0]} was left out: {reason}.")
                continue
            stem, number = tool["name"], 1
            while tool["name"] in tools:
                tool["name"] = f"{stem}_{(number := number + 1)}"
            tools[tool["name"]], hints[tool["name"]] = tool, told
            if not needs_key:
                keyless.add(tool["name"])
        own = (tool["wire"]["base_url"] for tool in tools.values() if "base_url" in tool["wire"])
        url = (self._base_url or self._server(self._document)).rstrip("/")
        if not self._base_url and not _SERVER.fullmatch(url) and all("base_url" in t["wire"] for t in tools.values()):
            url = next(own, url)
        title = line(as_dict(self._document.get("info")).get("title")) or self._platform
        platform: Node = {"name": self._platform, "title": title, "base_url": url, "dialect": "rest"}
        if self._key:
            # The user's data.go.kr key is lent only if no request can take it elsewhere.
            hosts = {_host(tool["wire"].get("base_url", url)) for tool in tools.values()}
            key = self._key | ({"shared_with": "datago"} if hosts <= _DATA_GO else {})
            if keyless != tools.keys():
                platform["key"] = key
                tools |= {name: tools[name] | {"key": "optional"} for name in keyless}
            else:
                platform["optional_key"] = key
                variable = key_variable(self._platform)
                self._notes.append(f"The key {key['param']} is optional: it is sent if {variable} is set.")
            if self._key["param"].lower() == "authorization" and "prefix" not in self._key:
                self._notes.append("If a word goes before the key in Authorization, add it as the key's `prefix`.")
        return Imported({"format": 1, "platform": platform, "tools": list(tools.values())}, self._notes, hints)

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
        self._key, notes = choose_key(as_dict(schemes), demands)
        self._notes += notes
        self._key_is_declared = self._key is not None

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

    def _tool(self, path: str, method: str, item: Node, operation: Node) -> tuple[Node, bool, ToolHints]:
        """The tool, whether it needs the platform's key, and what is known of its values."""
        if method != "get" and not (method == "post" and self._posts):
            raise Unsupported("it may change data" + " (--posts takes POST operations)" * (method == "post"))
        # Documents tell the operations of one path apart by a query or a fragment.
        path, _, query = path.partition("#")[0].partition("?")
        where, place = f"{method.upper()} {path}", "query" if method == "get" else "body"
        fixed = dict(parse_qsl(query, keep_blank_values=True))
        declared, is_form = self._inputs(path, item, operation, method)
        inputs = {name: {"in": "query", "name": name, "required": True} for name in fixed} | declared
        needs_key = self._take_key(inputs, operation)
        constants = {}
        for name, value in fixed.items():
            if name in inputs and name not in declared and "{" not in value:
                if is_key(name, inputs.pop(name)):
                    raise Unsupported(f"its path holds a second key, {name}")
                constants[name] = value
        for name, value in take_format(inputs).items():
            if f"{{{name}}}" in path:
                path = path.replace(f"{{{name}}}", quote(value, safe=""))
            else:
                constants[name] = value
        headers = self._take_headers(inputs, where)

        schema, is_xml = self._schemas.reply(operation)
        sample = self._schemas.sample(schema)
        reply_headers = list(as_dict(self._schemas.response(operation).get("headers")))
        paging = take_paging(inputs, place, sample, reply_headers)
        params = self._params(inputs, place, where)
        rows = envelopes.rows_path(sample, bool(paging))
        row = self._schemas.row(schema, rows)
        members = dict(self._schemas.fields(row))
        fields = {
            name: line(about.get("description"), about.get("title"), limit=40) or name.rpartition(".")[2]
            for name, about in members.items()
        }
        listed = bool(paging) or isinstance(reduce(getitem, rows, sample), list) or rows[-1:] == ["item"]
        told = ToolHints(
            many=listed if fields or listed else None,
            schema=row.get(NAME, ""),
            fields={name: self._hint(about) for name, about in members.items()},
            params={name: self._hint(inputs[name]) for name in params},
        )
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
            "body": "form" if is_form else None,
            "constants": constants,
            "headers": headers,
            "rows": None if is_xml else _stated_rows(sample, rows),
            **notes_of(sample, rows, paging),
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
        return {key: value for key, value in tool.items() if value}, needs_key, told

    def _hint(self, about: Node) -> Hint:
        try:
            return hint(about, self._schemas.node(about.get("items")))
        except Unsupported:
            return hint(about, {})

    def _params(self, inputs: Inputs, place: str, where: str) -> dict[str, Node]:
        params = {}
        for name, about in inputs.items():
            kind = kind_of(about)
            if (
                about["in"] not in ("path", "query", "header", place)
                or kind == "object"
                or (kind == "array" and about["in"] == "body")
            ):
                if is_true(about.get("required")):
                    raise Unsupported(f"its required {about['in']} parameter {name} cannot be sent")
                self._notes.append(f"{where}: the optional parameter {name} was left out.")
                continue
            one = self._schemas.node(about.get("items"))
            if kind == "array" and not takes_commas(about, "swagger" in self._document):
                self._notes.append(f"{where}: {name} takes one value here, though the service takes several.")
                about = about | {"type": one.get("type")}
            params[name] = param(name, {"enum": one.get("enum")} | about)
            if about["in"] not in ("path", place):
                params[name]["place"] = about["in"]
        return params

    def _own_server(self, item: Node, operation: Node) -> str | None:
        holder = next((holder for holder in (operation, item) if holder.get("servers")), None)
        if holder is None or self._base_url:
            return None
        if not _SERVER.fullmatch(url := self._server(holder).rstrip("/")):
            raise Unsupported("its own server is not a plain absolute URL; give one with --base-url")
        return url

    def _inputs(self, path: str, item: Node, operation: Node, method: str) -> tuple[Inputs, bool]:
        """The parameters and the members of the body, and whether that is a form.

        Of two inputs with one name, the first in the order path, query, body keeps it. The other adds its place.
        """
        found: dict[tuple[str, str], Node] = {(name, "path"): {} for name in re.findall(r"\{([^{}]+)\}", path)}
        posted = self._schemas.node(operation.get("requestBody")) if method == "post" else {}
        body, kind = self._schemas.media(posted, "json", _FORM, "xml", "*/*")
        is_form = _FORM in kind
        for parameter in map(
            self._schemas.node, [*as_list(item.get("parameters")), *as_list(operation.get("parameters"))]
        ):
            name, place = parameter.get("name"), str(parameter.get("in") or "query")
            if place == "body":
                body = self._schemas.node(parameter.get("schema"))
            elif isinstance(name, str) and not (place == "header" and name.lower() in _OWN_HEADERS):
                if place == "formData":
                    place, is_form = ("body", True) if method == "post" else ("query", False)
                found[name, place] = self._schemas.node(parameter.get("schema")) | parameter
        for name in [name for (name, place), about in found.items() if place == "path" and not about]:
            found[name, "path"] = found.pop((name, "query"), {})  # It was declared in the wrong place, or not at all.
        if "xml" in kind or kind_of(body) not in (None, "object"):
            raise Unsupported("its body is not a JSON object or a form")
        for name, member in self._schemas.members(body).items():
            found[name, "body"] = member | {"required": name in as_list(body.get("required"))}
        inputs: Inputs = {}
        for (name, place), about in sorted(
            found.items(), key=lambda pair: (pair[0][1] != "path", pair[0][1] != "query")
        ):
            inputs[f"{name}_{place}" if name in inputs else name] = about | {"name": name, "in": place}
        return inputs, is_form

    def _take_key(self, inputs: Inputs, operation: Node) -> bool:
        """Whether the operation needs the key: by its security, or by a parameter that is not optional."""
        demands = operation.get("security", self._document.get("security"))
        needed = self._key_is_declared and (demands is None or (bool(demands) and all(as_list(demands))))
        for name, about in list(inputs.items()):
            if self._key is None and is_key(name, about):
                self._key = {"param": name, "place": about["in"]}
            if self._key and about["name"].lower() == self._key["param"].lower():
                del inputs[name]
                # data.go.kr turns every request away that has none, whatever a document says.
                needed |= is_true(about.get("required")) or about["in"] == "path" or name.lower() == "servicekey"
        return needed

    def _take_headers(self, inputs: Inputs, where: str) -> dict[str, str]:
        """The required headers whose value is known. The agent gives the other required ones."""
        headers = {}
        for name, about in list(inputs.items()):
            if about["in"] != "header":
                continue
            value = fixed_value(about)
            if not is_true(about.get("required")):
                self._notes.append(f"{where}: the optional parameter {name} was left out.")
            elif _SECRET.search(name) or not fits_a_header(about["name"], value or ""):
                raise Unsupported(f"its required header {name} is a second key, or cannot be sent")
            elif value is None or len(as_list(about.get("enum"))) > 1:
                continue
            else:
                headers[about["name"]] = value
            del inputs[name]
        return headers


def _stated_rows(sample: Tree, path: list[str]) -> str | None:
    """The path of a list of rows. data.go.kr's documents are seldom right about theirs, which its dialect knows."""
    rows = reduce(getitem, path, sample)
    listed = isinstance(rows, list) and isinstance(rows[0], dict)
    return ".".join(path) if listed and path and not (path[0] in WRAPPERS or "header" in sample) else None


def _host(url: str) -> str:
    return url.partition("://")[2].partition("/")[0].lower()
