"""The operations of one OpenAPI 3 or Swagger 2 document, each as a tool of a spec."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, quote

from kopa_env.dialects.dialect import PLACEHOLDER, fits_a_header
from kopa_env.openapi.examples import example_schema
from kopa_env.openapi.hints import hint
from kopa_env.openapi.inputs import Inputs, choose_key, fixed_value, is_key, param, take_format, takes_commas
from kopa_env.openapi.paging import notes_of, take_paging
from kopa_env.openapi.portal import with_portal_record
from kopa_env.openapi.prose import brief, plain
from kopa_env.openapi.replies import find_rows
from kopa_env.openapi.schemas import Node, Schemas, Unsupported, as_dict, as_list, is_true, kind_of
from kopa_env.specs.hints import Hint, ToolHints
from kopa_env.specs.nouns import is_korean, path_noun

SERVER = re.compile(r"https?://[^/{}@?#\s]+(/[^{}?#\s]*)?")
NO_SERVER = "https://server.invalid"
"""Under a top-level domain that is reserved never to exist."""
MAX_SCHEMAS = 50_000
"""Read for one operation."""
MAX_FIELDS = 300
_FORM = "application/x-www-form-urlencoded"
_OWN_HEADERS = ("accept", "content-type", "content-length", "host", "user-agent", "accept-encoding")
_SECRET = re.compile("secret|token|passw|key|auth|signature|cookie", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Operation:
    tool: Node
    """As in a spec file, but for its name."""
    needs_key: bool
    hints: ToolHints


@dataclass
class Document:
    title: str
    url: str
    key: Node | None
    operations: list[Operation]
    notes: list[str]
    left_out: dict[str, str] = field(default_factory=dict)
    """Operations, with the reason."""

    @property
    def unserved(self) -> bool:
        return self.url == NO_SERVER


def read_operations(document: Node, posts: bool, base_url: str | None) -> Document:
    """`base_url` takes the place of every server that the document names."""
    return _OperationReader(document, posts, base_url).run()


class _OperationReader:
    def __init__(self, document: Node, posts: bool, base_url: str | None) -> None:
        self._document = document
        self._posts = posts
        self._base_url = base_url
        self._key: Node | None = None
        self._key_is_declared = False
        self._notes: list[str] = []
        self._left_out: dict[str, str] = {}
        self._schemas = Schemas(self._document, MAX_SCHEMAS)

    def run(self) -> Document:
        described = list(self._operations())
        title = brief(as_dict(self._document.get("info")).get("title"), limit=80)
        self._declare_key([operation for _, method, _, operation in described if method == "get" or self._posts])
        operations = []
        for path, method, item, operation in described:
            self._schemas = Schemas(self._document, MAX_SCHEMAS)
            where = f"{method.upper()} {path.partition('?')[0]}"
            try:
                operations.append(self._operation(path, method, item, operation))
            except Unsupported as reason:
                self._leave_out(where, reason)
            else:
                self._notes += [f"{where}: a part is not described, as {reason}." for reason in self._schemas.lost]
        url = (self._base_url or self._server(self._document)).rstrip("/")
        if not SERVER.fullmatch(url):
            own = [operation.tool["wire"].get("base_url") for operation in operations]
            url = own[0] if own and all(own) else NO_SERVER
        return Document(title, url, self._key, operations, self._notes, self._left_out)

    def _leave_out(self, where: str, reason: Unsupported) -> None:
        self._notes.append(f"{where} was left out: {reason}.")
        self._left_out[where] = str(reason)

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
                self._leave_out(path.partition("?")[0], reason)
                continue
            for method in ("get", "post", "put", "patch", "delete"):
                if isinstance(item.get(method), dict):
                    yield path, method, item, item[method]

    def _operation(self, path: str, method: str, item: Node, operation: Node) -> Operation:
        if method != "get" and not (method == "post" and self._posts):
            raise Unsupported("it may change data" + " (--posts takes POST operations)" * (method == "post"))
        # Documents tell the operations of one path apart by a query or a fragment.
        path, _, query = path.partition("#")[0].partition("?")
        where, place = f"{method.upper()} {path}", "query" if method == "get" else "body"
        fixed = dict(parse_qsl(query, keep_blank_values=True))
        listed = map(self._schemas.parameter, [*as_list(item.get("parameters")), *as_list(operation.get("parameters"))])
        parameters, recorded = with_portal_record(self._document, operation, list(listed))
        declared, is_form = self._inputs(path, parameters, operation, method)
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
        example = example_schema(self._schemas, operation) or recorded
        sample = self._schemas.sample(schema)
        if sample in ("-", {}, ["-"]) or not isinstance(sample, dict | list):
            sample = self._schemas.sample(example)
        reply_headers = list(as_dict(self._schemas.response(operation).get("headers")))
        paging = take_paging(inputs, place, sample, reply_headers)
        params = self._params(inputs, place, where)
        rows = find_rows(self._schemas, schema, example, bool(paging), path_noun(path))
        fields = dict(list(rows.fields.items())[:MAX_FIELDS])
        if len(fields) < len(rows.fields):
            self._notes.append(f"{where}: {len(rows.fields) - MAX_FIELDS:,} of its fields were left out.")
        if not fields:
            self._notes.append(f"{where} describes no fields: add them for mirrors, plans and EDGE.")
        hints = ToolHints(
            many=rows.many,
            schema=rows.name,
            fields={name: self._hint(about) for name, about in fields.items()},
            params={name: self._hint(inputs[name]) for name in params},
        )
        identifier = str(operation.get("operationId") or f"{method} {path}")
        # Generators put a method's name where the summary belongs.
        summary = plain(operation.get("summary"), item.get("summary"))
        worded = summary if " " in summary or is_korean(summary) else ""
        wire: Node = {
            "path": path,
            "base_url": self._own_server(item, operation),
            "method": method.upper(),
            "format": "xml" if is_xml else "json",
            "body": "form" if is_form else None,
            "constants": constants,
            "headers": headers,
            "rows": ".".join(rows.path) if rows.stated and not is_xml else None,
            **notes_of(rows.sample, rows.path, paging),
        }
        tool = {
            "operation": identifier,
            "description": brief(worded, operation.get("description"), summary, identifier, limit=200) or identifier,
            "attested": "imported",
            "wire": {key: value for key, value in wire.items() if value not in ("GET", "json", {}, None)},
            "paging": paging,
            "params": params,
            "fields": {
                name: brief(about.get("description"), about.get("title"), limit=60) or name
                for name, about in fields.items()
            },
        }
        return Operation({key: value for key, value in tool.items() if value}, needs_key, hints)

    def _hint(self, about: Node) -> Hint:
        return hint(about, self._schemas.member(about.get("items")))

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
            one = self._schemas.member(about.get("items"))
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
        if not SERVER.fullmatch(url := self._server(holder).rstrip("/")):
            raise Unsupported("its own server is not a plain absolute URL; give one with --base-url")
        return url

    def _inputs(self, path: str, parameters: list[Node], operation: Node, method: str) -> tuple[Inputs, bool]:
        """The parameters and the members of the body, and whether that is a form.

        Of two inputs with one name, the first in the order path, query, body keeps it. The other adds its place.
        """
        found: dict[tuple[str, str], Node] = {(name, "path"): {} for name in PLACEHOLDER.findall(path)}
        posted = self._schemas.node(operation.get("requestBody")) if method == "post" else {}
        body, kind = self._schemas.media(posted, "json", _FORM, "xml", "*/*")
        is_form = _FORM in kind
        for parameter in parameters:
            name, place = parameter.get("name"), str(parameter.get("in") or "query").strip().lower()
            if place == "body":
                body = self._schemas.node(parameter.get("schema"))
            elif isinstance(name, str) and not (place == "header" and name.lower() in _OWN_HEADERS):
                if place == "formdata":
                    place, is_form = ("body", True) if method == "post" else ("query", False)
                found[name, place] = self._schemas.member(parameter.get("schema")) | parameter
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
                if about["in"] == "path" and self._key["place"] != "path" and not is_key(name, about):
                    raise Unsupported(f"its path parameter {name} has the name of the API's key")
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
