"""The sandbox in each platform's real wire format, on loopback, so that the live client can be tried without keys."""

import sys
import threading
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from kopa_env.backends.live.settings import url_variable
from kopa_env.catalog import Catalog
from kopa_env.dialects import trees
from kopa_env.dialects.dialect import HttpResponse, WireCall, plain
from kopa_env.dialects.registry import dialect_of
from kopa_env.sandbox import routes
from kopa_env.sandbox.worlds import sandbox
from kopa_env.specs.backend import Backend
from kopa_env.specs.spec import Message
from kopa_env.support.errors import KopaError
from kopa_env.support.seeding import stream

_MAX_BODY = 1_000_000
_REMEMBERED_REQUESTS = 200_000


class WorldServer(ThreadingHTTPServer):
    """Serves every platform under `/world-SEED/PLATFORM`. Any key is accepted, unless `key` names the only valid one.

    The seed is in the URL because a cache records its origin, and so cannot mix two worlds.
    """

    request_queue_size = 128

    def __init__(
        self,
        world_seed: int = 0,
        fault_rate: float = 0.0,
        port: int = 0,
        key: str | None = None,
        catalog: Catalog | None = None,
        backend: Backend | None = None,
    ) -> None:
        if not 0 <= fault_rate <= 1:
            raise KopaError(f"the fault rate must be between 0 and 1, not {fault_rate}")
        self._seed, self._fault_rate, self._key = world_seed, fault_rate, key
        self._catalog = catalog or Catalog()
        self._tools = {name: self._catalog.spec(name).tools for name in self._catalog.platform_names}
        self._backend = backend or sandbox(world_seed, self._catalog)
        self._lock = threading.Lock()
        self._asked: Counter[str] = Counter()
        self.requests = self.faults = 0
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise KopaError(f"cannot listen on port {port}: {error.strerror}; choose another with --port") from error

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer would also ask DNS for this machine's name.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A client that hangs up is no news.
            super().handle_error(request, client_address)

    @property
    def urls(self) -> dict[str, str]:
        """The environment variables that point the live client here."""
        base = f"http://127.0.0.1:{self.server_address[1]}/world-{self._seed}"
        return {url_variable(name): f"{base}/{name}" for name in self._tools}

    def respond(self, method: str, target: str, headers: Mapping[str, str], body: bytes) -> HttpResponse:
        with self._lock:
            self.requests += 1
        path, _, query = target.partition("?")
        _, world, platform, path = [*path.split("/", 3), "", "", ""][:4]
        if world != f"world-{self._seed}" or not self._tools.get(platform):
            return plain(f"Not Found: the platforms are under /world-{self._seed}/PLATFORM", 404)
        route = routes.find(self._tools[platform], f"/{path}", dict(parse_qsl(query)))
        tool = route.tool if route else self._tools[platform][0]
        dialect = dialect_of(tool)
        if route is None:
            return dialect.refuse(WireCall(tool, "json", ""), "unknown_operation", Message(message="Not Found"))
        if method != tool.wire.method:
            return plain("Method Not Allowed", 405)
        values, placing = route.values | routes.by_own_names(tool, "header", headers), tool.platform.key
        if placing and placing.place == "header":
            values[placing.param] = headers.get(placing.param.lower(), "")
        if method == "POST":
            try:
                posted = (
                    dict(parse_qsl(body.decode(errors="replace"))) if tool.wire.body == "form" else trees.parse(body)
                )
            except (trees.NotATree, trees.Unsafe):
                posted = None
            if not isinstance(posted, dict):
                return plain("Bad Request", 400)
            values = dialect.posted(tool, routes.by_own_names(tool, "body", posted), values)
        call = WireCall(
            tool, route.format, values.pop(placing.param, "").removeprefix(placing.prefix) if placing else ""
        )
        if placing and (not call.key.strip() or self._key not in (None, call.key)):
            return dialect.refuse(call, "bad_key", tool.platform.messages.bad_key)
        try:
            return self._query(
                replace(call, window=routes.window(tool, values)), routes.arguments(tool, values), target
            )
        except routes.BadRequest as rejection:
            return dialect.refuse(call, "bad_request", rejection.message)

    def _query(self, call: WireCall, args: dict[str, str], target: str) -> HttpResponse:
        tool, dialect = call.tool, dialect_of(call.tool)
        if fault := self._fault(call, args):
            return fault
        result = self._backend.call(tool, args, call.window)
        if result.error_class:
            raise routes.BadRequest(Message(code=result.code, message=result.message))
        records: list[dict[str, Any]] = result.records()
        reply = dialect.answer(call, records, len(records) if result.total is None else result.total)
        if not tool.paging or tool.paging.numbered or not call.window or len(records) < call.window.size:
            return reply
        path, _, query = target.partition("?")
        onward = dict(parse_qsl(query)) | {tool.paging.position_param or routes.FROM: str(sum(call.window))}
        link = f'<{quote(path, safe="/%")}?{urlencode(onward)}>; rel="next"'
        return replace(reply, headers={**reply.headers, "Link": link})

    def _fault(self, call: WireCall, args: dict[str, str]) -> HttpResponse | None:
        """Drawn from the request and how often it was made, so that the order of parallel clients does not matter."""
        if not self._fault_rate:
            return None
        request = repr((call.tool.name, sorted(args.items()), call.window))
        with self._lock:
            if len(self._asked) > _REMEMBERED_REQUESTS:
                self._asked.clear()
            self._asked[request] += 1
            rng = stream(self._seed, "wire fault", request, self._asked[request])
            if rng.random() >= self._fault_rate:
                return None
            self.faults += 1
        return rng.choice(dialect_of(call.tool).faults(call))


class _Handler(BaseHTTPRequestHandler):
    server: WorldServer
    timeout = 60

    def do_GET(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if length.isdecimal() and len(length) < 9 and int(length) <= _MAX_BODY:
            headers = {name.lower(): value for name, value in self.headers.items()}
            target = self.path.encode("latin-1").decode(errors="replace")  # curl sends Hangul as it is.
            reply = self.server.respond(self.command, target, headers, self.rfile.read(int(length)))
        else:
            reply = plain("Content Too Large", 413)
        self.send_response(reply.status)
        for name, value in {**reply.headers, "Content-Length": str(len(reply.body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    do_POST = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Request lines hold the key."""
