"""What a dialect is: how a call goes onto the wire, how the reply is read, and how the test server writes one."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal
from urllib.parse import quote, urlencode

from kopa_env.dialects import trees
from kopa_env.dialects.records import Record
from kopa_env.dialects.replies import Envelope
from kopa_env.dialects.trees import Tree
from kopa_env.specs.backend import ErrorClass, PageRequest, Window
from kopa_env.specs.spec import Message, Paging, Param, Probe, Tool
from kopa_env.support.errors import KopaError

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")

# Several firewalls turn away a missing or a library's User-Agent, and NEIS fails on `Accept: application/json`.
_HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; kopa)", "Accept": "*/*"}
_WHOLE = Param(label="", type="integer")


@dataclass(frozen=True, repr=False)  # It holds the key.
class HttpRequest:
    method: str
    target: str
    """The path and the query, percent-encoded. The base URL goes before it."""
    headers: Mapping[str, str]
    body: bytes = b""


@dataclass(frozen=True, repr=False)  # It may repeat the key.
class HttpResponse:
    body: bytes
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    links: Mapping[str, str] = field(default_factory=dict)
    """The addresses in the `Link` header, by their relation."""


Trouble = Literal["bad_key", "bad_request", "unknown_operation", "transient"]
HTTP_STATUS: dict[Trouble, int] = {"bad_key": 401, "bad_request": 400, "unknown_operation": 404, "transient": 503}


@dataclass(frozen=True, repr=False)
class WireCall:
    """A request as the test server understood it."""

    tool: Tool
    format: str
    key: str
    window: Window | None = None


class Unsendable(Exception):
    """An argument that no encoding can carry. The message is for the agent."""


class Dialect(ABC):
    skip: ClassVar[str | None] = None
    """Stands in for an absent path parameter that has others after it; None where all of them are needed."""
    ciphers: ClassVar[str | None] = None
    """An OpenSSL cipher list, for a server that offers none of Python's defaults."""
    key_name: ClassVar[str | None] = None
    """Names the variable of a separate key, which is used instead of the platform's when it is set."""
    probe: ClassVar[Probe | None] = None
    """Checks the service that has that key, in place of the platform's probe."""

    def request(self, tool: Tool, args: Mapping[str, str], window: Window | None, key: str) -> HttpRequest:
        wire, usual = tool.wire, "query" if tool.wire.method == "GET" else "body"
        sent: dict[str, dict[str, str]] = {"path": {}, "query": dict(wire.constants), "body": {}, "header": {}}
        types: dict[str, str] = {}

        def put(name: str, value: str, place: str | None, kind: str = "string", alias: str | None = None) -> None:
            place = "path" if f"{{{name}}}" in wire.path else place or usual
            name = name if place == "path" else alias or name
            sent[place][name] = value
            if place == "body":
                types[name] = kind

        if placing := tool.platform.key:
            put(placing.param, placing.prefix + key, "header" if placing.place == "header" else "query")
        for name, value in args.items():
            param = tool.params.get(name, _WHOLE)
            if param.place == "header" and not fits_a_header(param.sent_as or name, value):
                raise Unsendable(f"{name} 값에는 영문, 숫자와 기호만 쓸 수 있습니다.")
            put(name, value, param.place, param.type, param.sent_as)
        if paging := tool.paging:
            window = window or Window(0, paging.default_size)
            number, size = self.paging_numbers(paging, window)
            position = window.position if isinstance(window, PageRequest) else None
            if paging.position_param and (position or paging.numbered):
                kind = "integer" if paging.numbered else "string"
                put(paging.position_param, position or str(number), paging.place, kind)
            if paging.size_param:
                put(paging.size_param, str(size), paging.place, "integer")
        target = _target(self._path(tool, sent["path"]), sent["query"])
        headers = _HEADERS | self.headers(tool) | wire.headers | sent["header"]
        if wire.method == "GET":
            return HttpRequest("GET", target, headers)
        if wire.body == "form":
            kind, body = "application/x-www-form-urlencoded", urlencode(sent["body"]).encode()
        else:
            kind = "application/json"
            body = trees.to_json({name: _typed(value, types[name]) for name, value in sent["body"].items()})
        return HttpRequest("POST", target, headers | {"Content-Type": kind}, body)

    def headers(self, tool: Tool) -> dict[str, str]:
        """Those that the service wants on every request. The spec's own take precedence."""
        return {}

    def paging_numbers(self, paging: Paging, window: Window) -> tuple[int, int]:
        return paging.numbers(*window)

    def paging_meant(self, paging: Paging, first: int, second: int) -> tuple[int, int]:
        """The test server's view of the two numbers: the page or row counted from 0, and the size."""
        return first - paging.start, second - first + 1 if paging.style == "range" else second

    @abstractmethod
    def read(self, tree: Record, tool: Tool | None) -> Envelope | None:
        """None if the tree is not one of the dialect's envelopes. `tool` is None for an operation without a spec."""

    def read_whole(self, tree: Tree, tool: Tool | None, reply: HttpResponse) -> Envelope | None:
        """A dialect overrides this if a reply can be a bare list, or if its status and headers have a say too."""
        return self.read(tree, tool) if isinstance(tree, dict) else None

    def classify(self, status: int, text: str) -> ErrorClass:
        """The class of a failure that has no code: `text` is the message, or the whole body if it is no document."""
        # Anchored, since a spent quota voids an episode and a message can repeat what the agent wrote.
        if status == 429 or re.match("API (rate limit|token quota) exceeded", text):
            return "quota" if re.search("quota|daily|일일|일별", text, re.I) else "transient"
        if status in (401, 403) or (status == 200 and text in ("Unauthorized", "Forbidden")):
            return "auth"
        if 300 <= status < 400:
            return "blocked"
        return "bad_request" if 400 <= status < 500 and status not in (408, 425) else "transient"

    @abstractmethod
    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        """The service's reply with these rows, of which there may be none."""

    @abstractmethod
    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        """The service's error reply."""

    def faults(self, call: WireCall) -> list[HttpResponse]:
        """The ways in which the service fails for a moment."""
        return [self.refuse(call, "transient", message) for message in call.tool.platform.messages.transient]

    def posted(self, tool: Tool, body: Record, values: dict[str, str]) -> dict[str, str]:
        """The test server's view of a POST: `values` has what the path, the query and the key's header held."""
        return values | {name: value for name, value in body.items() if isinstance(value, str)}

    def _path(self, tool: Tool, values: Mapping[str, str]) -> str:
        segments = tool.wire.path.split("/")
        while self.skip and (last := PLACEHOLDER.fullmatch(segments[-1])) and last[1] not in values:
            segments.pop()

        def fill(name: str) -> str:
            if name not in values and name not in tool.params:
                raise KopaError(f"{tool.name}: the path has {{{name}}}, which is not a parameter, paging or the key")
            value = values.get(name) or self.skip or tool.params[name].default
            if not value:
                raise Unsendable(f"{name} 값이 필요합니다.")
            return quote(value, safe="," * (name in tool.params and tool.params[name].match == "any_of"))

        def write(segment: str) -> str:
            parts = PLACEHOLDER.split(segment)
            written = "".join(fill(part) if i % 2 else quote(part, safe="%:@,;=+") for i, part in enumerate(parts))
            if written in (".", ".."):  # Servers resolve these even when they are percent-encoded.
                raise Unsendable("'.'이나 '..'은 값으로 쓸 수 없습니다.")
            return written

        return "/".join(map(write, segments))


def fits_a_header(name: str, value: str) -> bool:
    return bool(re.fullmatch(r"[\w.-]+", name, re.ASCII)) and value.isascii() and value.isprintable()


def document(form: str, tree: Tree, status: int = 200, xml_root: str | None = None) -> HttpResponse:
    """A tree as a reply. `xml_root` is the outer element of an envelope that has no outer key in JSON."""
    if form == "xml":
        body = trees.to_xml({xml_root: tree} if xml_root else tree)
        return HttpResponse(body, status, {"Content-Type": "text/xml;charset=UTF-8"})
    return HttpResponse(trees.to_json(tree), status, {"Content-Type": "application/json;charset=UTF-8"})


def plain(text: str, status: int) -> HttpResponse:
    return HttpResponse(text.encode(), status, {"Content-Type": "text/plain;charset=UTF-8"})


def web_page(text: str) -> HttpResponse:
    body = f"<html><head><title>안내</title></head><body>{text}</body></html>".encode("euc-kr")
    return HttpResponse(body, 200, {"Content-Type": "text/html;charset=EUC-KR"})


def _target(path: str, query: Mapping[str, str]) -> str:
    pairs = "&".join(f"{quote(name, safe='')}={quote(value, safe='')}" for name, value in query.items())
    return f"{path}?{pairs}" if pairs else path


def _typed(value: str, kind: str) -> object:
    if kind == "boolean":
        return value.lower() == "true"
    if kind == "string" or not re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]+)?", value):
        return value
    return float(value) if "." in value else int(value)
