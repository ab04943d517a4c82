"""A scripted service on loopback, and a spec for it. Its rows are invented."""

import json
import sqlite3
import threading
import zlib
from contextlib import closing
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from socketserver import TCPServer, ThreadingMixIn
from urllib.parse import parse_qsl

from kopa_env.dialects.dialect import HttpResponse

KEY = "Sentinel+key/0123=="

SPEC = """
format: 1
platform:
  name: demo
  title: 시험
  base_url: http://127.0.0.1:9
  dialect: hub
  key: {param: KEY, apply_at: "https://keys.example"}
  probe: {tool: demo_probe}
paging: {params: [pIndex, pSize], default_size: 10, max_size: 20}
tools:
  - &shops
    name: demo_shops
    operation: shops
    description: 가게를 찾습니다.
    attested: documented
    wire: {path: /shops, constants: {Type: json}}
    params: {CITY: {label: 도시}, KIND: {label: 업종}}
    fields: {ID: 번호, NAME: 이름}
  - {<<: *shops, name: demo_probe, wire: {path: /probe}}
  - {<<: *shops, name: demo_now, realtime: true, wire: {path: /now}}
  - {<<: *shops, name: demo_daily, wire: {path: /daily}, params: {DAY: {label: 날짜, default: "{today}"}}}
  - {<<: *shops, name: demo_path, wire: {path: "/{KEY}/json/shops/{pIndex}/{pSize}/{CITY}/{KIND}", dialect: seoul}}
  - <<: *shops
    name: demo_lookup
    paging: none
    wire: {path: /all.xml, dialect: dart, format: zip}
    params: {NAME: {label: 이름, match: contains, local: true}}
"""


@dataclass
class Seen:
    target: str
    headers: dict
    body: bytes

    @property
    def path(self):
        return self.target.partition("?")[0]

    @property
    def query(self):
        return dict(parse_qsl(self.target.partition("?")[2]))


def shops(count, start=0):
    return [{"ID": f"{n:04}", "NAME": f"가게 {n}"} for n in range(start, count)]


def status(code, message="안내"):
    return HttpResponse(json.dumps({"RESULT": {"CODE": code, "MESSAGE": message}}).encode())


def page(rows, total):
    head = [{"list_total_count": total}, {"RESULT": {"CODE": "INFO-000"}}]
    return HttpResponse(json.dumps({"shops": [{"head": head}, {"row": rows}]}).encode()) if rows else status("INFO-200")


def paged(rows):
    def answer(seen):
        index, size = int(seen.query.get("pIndex", 1)), int(seen.query.get("pSize", 10))
        return page(rows[(index - 1) * size : index * size], len(rows))

    return answer


def in_turn(*replies):
    """Each reply once, and then the last for good."""
    waiting = list(replies)
    return lambda seen: waiting.pop(0) if len(waiting) > 1 else waiting[0]


def stored(home):
    """Every byte in the data folder, with the cache's entries unpacked."""
    with closing(sqlite3.connect(home / "cache.sqlite")) as connection:
        unpacked = [zlib.decompress(content) for (content,) in connection.execute("SELECT content FROM stretches")]
    return b"".join([*unpacked, *(path.read_bytes() for path in home.rglob("*") if path.is_file())]).lower()


class Stub(ThreadingMixIn, HTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.seen = []
        self.answer = paged(shops(45))
        self.probe = paged(shops(1))
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def server_bind(self):
        TCPServer.server_bind(self)

    def handle_error(self, request, client_address):
        """Several tests hang up on purpose."""

    @property
    def calls(self):
        return [seen for seen in self.seen if seen.path != "/probe"]

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        seen = Seen(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        self.server.seen.append(seen)
        reply = (self.server.probe if seen.path == "/probe" else self.server.answer)(seen)
        self.send_response(reply.status)
        for name, value in {"Content-Length": str(len(reply.body)), **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    do_POST = do_GET

    def log_message(self, *args):
        pass
