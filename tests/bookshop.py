"""A small REST service with an OpenAPI 3 document, as a user might bring. Its people and books are invented."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from kopa_env.sandbox.invented.common.people import people
from kopa_env.support.seeding import stream

KEY = "bookshop-secret"
_rng = stream(0, "bookshop")
AUTHORS = [
    {"authorId": f"A{_rng.randrange(10**6):06}", "authorName": name, "home": {"city": _rng.choice(["서울", "부산"])}}
    for name in people(_rng, 40)
]
BOOKS = [
    {
        "isbn": f"979{_rng.randrange(10**10):010}",
        "authorId": author["authorId"],
        "title": f"{_rng.choice(['바람', '겨울', '골목', '별빛'])}의 {_rng.choice(['기록', '노래', '지도'])} {n + 1}",
        "price": _rng.randrange(80, 900) * 100,
    }
    for author in AUTHORS
    for n in range(_rng.choice([3, 8, 70]))
]

DOCUMENT = """
openapi: 3.1.0
info: {title: 책방, version: "1"}
servers: [{url: "http://127.0.0.1:{port}/v1", variables: {port: {default: "PORT"}}}]
paths:
  /authors:
    get:
      operationId: findAuthors
      summary: 작가를 찾습니다.
      parameters:
        - {name: authorName, in: query, description: 작가명, schema: {type: string}}
        - {name: X-Trace, in: header, schema: {type: string}}
      responses:
        200:
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Author"}}}}
    post: {operationId: addAuthor, responses: {}}
  /authors/{authorId}/books:
    parameters:
      - {name: authorId, in: path, required: true, description: 작가코드, schema: {type: string}}
    get:
      operationId: listBooks
      summary: 한 작가의 책을 조회합니다.
      parameters:
        - {name: offset, in: query, schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer, default: 20, maximum: 50}}
      responses:
        200:
          content:
            application/json:
              schema:
                properties: {total: {type: integer}, books: {type: array, items: {$ref: "#/components/schemas/Book"}}}
components:
  securitySchemes: {key: {type: apiKey, in: header, name: X-Api-Key}}
  schemas:
    Owned: {properties: {authorId: {type: string, description: 작가코드}}}
    Author:
      allOf:
        - $ref: "#/components/schemas/Owned"
        - properties:
            authorName: {type: string, description: 작가명}
            home: {properties: {city: {type: string, description: 도시}}}
    Book:
      allOf:
        - $ref: "#/components/schemas/Owned"
        - properties:
            isbn: {type: string, description: 도서번호}
            title: {type: string, description: 제목}
            price: {anyOf: [{type: "null"}, {type: integer}], description: 가격(원)}
"""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        match url.path.split("/")[1:]:
            case _ if self.headers["X-Api-Key"] != KEY:
                status, body = 401, {"message": "no key"}
            case ["v1", "authors"]:
                status, body = 200, [a for a in AUTHORS if query.get("authorName", "") in a["authorName"]]
            case ["v1", "authors", author, "books"]:
                books = [book for book in BOOKS if book["authorId"] == author]
                page = books[int(query.get("offset", 0)) :][: min(50, int(query.get("limit", 20)))]
                status, body = 200, {"total": len(books), "books": page}
            case _:
                status, body = 404, {"message": "not found"}
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *args):
        pass


@contextmanager
def serving(folder, monkeypatch):
    """Runs the service on loopback, sets its key and an empty data folder, and yields the document's path."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    path = folder / "openapi.yaml"
    path.write_text(DOCUMENT.replace("PORT", str(server.server_port)), encoding="utf-8")
    for name, value in {"KOPA_HOME": folder / "home", "KOPA_BOOKS_KEY": KEY, "KOPA_PER_SECOND": 100_000}.items():
        monkeypatch.setenv(name, str(value))
    try:
        yield path
    finally:
        server.shutdown()
        server.server_close()
