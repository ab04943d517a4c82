"""A pull stores a result only if it has seen the end, and keeps the filters that it can. The shops are invented."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from loopback import serving

SHOPS = [{"code": f"S{number}", "kind": "ab"[number % 2]} for number in range(7)]
NUMBERED = "{params: [page, size], default_size: 3, max_size: 3}"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.dumps(self.server.reply(dict(parse_qsl(urlsplit(self.path).query)))).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@pytest.fixture
def pull(kopa, tmp_path, path, monkeypatch):
    """Pulls from a service that answers with `reply(query)`. Gives the output, and a way to ask the mirror."""
    spec = tmp_path / "shops.yaml"
    monkeypatch.setenv("KOPA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("KOPA_PER_SECOND", "100000")

    def codes(**args):
        flags = "--all", "--json", "--args", json.dumps(args), "--specs", spec, "--backend", f"mirror:{path}"
        return [row["code"] for row in json.loads(kopa("call", "shops", *flags).stdout)["rows"]]

    def run(paging, reply, params="{}", flags=()):
        server.reply = reply
        spec.write_text(
            f"format: 1\nplatform: {{name: shops, title: s, base_url: 'http://127.0.0.1:{server.server_port}', "
            f"dialect: rest}}\ntools:\n- {{name: shops, operation: s, description: s, attested: imported, "
            f"wire: {{path: /s}}, paging: {paging}, params: {params}, fields: {{code: code}}}}\n",
            encoding="utf-8",
        )
        return kopa("mirror", "pull", "shops", "--specs", spec, "--mirror", path, *flags).output, codes

    with serving(ThreadingHTTPServer(("127.0.0.1", 0), Handler)) as server:
        yield run


def by_cursor(query):
    start = int(query.get("cursor", "c0")[1:])
    return {"items": SHOPS[start : start + 3], "next_cursor": f"c{start + 3}" if start + 3 < len(SHOPS) else None}


def by_page(query, shops=SHOPS):
    rows, size = [shop for shop in shops if query.get("kind", shop["kind"]) == shop["kind"]], int(query["size"])
    return {"items": rows[(int(query["page"]) - 1) * size :][:size], "totalCount": len(rows)}


def test_a_cursor_is_followed_to_the_end(pull):
    _, codes = pull("{style: cursor, params: [cursor], default_size: 3}", by_cursor)
    assert codes() == [shop["code"] for shop in SHOPS]


@pytest.mark.parametrize("reply", [by_cursor, lambda query: {"items": SHOPS[:3], "totalCount": 7}])
def test_a_result_whose_end_was_not_seen_is_not_stored(pull, path, reply):
    assert "the service has more rows than it gave" in pull("none", reply)[0]
    assert not path.exists()


def test_too_many_pages_are_no_reason_to_skip_a_call(pull, path, monkeypatch):
    monkeypatch.setenv("KOPA_MAX_PAGES", "2")
    assert "KOPA_SHOPS_MAX_PAGES" in pull("{style: cursor, params: [cursor], default_size: 3}", by_cursor)[0]
    assert not path.exists()


@pytest.mark.parametrize(
    "then", [[*SHOPS[:4], *SHOPS[5:], SHOPS[4]], [*SHOPS[:4], {"code": "old", "kind": "a"}, *SHOPS[5:]]]
)
@pytest.mark.parametrize("stopped", [True, False])
def test_pages_from_before_a_change_that_keeps_the_total_are_asked_again(pull, monkeypatch, then, stopped):
    tables = iter([then, then])

    def changing(query):
        return by_page(query, next(tables, SHOPS))

    if stopped:
        monkeypatch.setenv("KOPA_SHOPS_PER_DAY", "2")
        assert "budget for shops is spent" in pull(NUMBERED, changing)[0]
        monkeypatch.delenv("KOPA_SHOPS_PER_DAY")
    assert pull(NUMBERED, changing)[1]() == [shop["code"] for shop in SHOPS]


def test_rows_that_never_hold_still_are_stored_only_when_asked(pull, path):
    ticks = iter(range(1000))

    def restless(query):
        page = by_page(query)
        return page | {"items": [{"code": f"T{next(ticks)}"} for _ in page["items"]]}

    assert "the rows changed while their pages were read" in pull(NUMBERED, restless)[0]
    assert not path.exists()
    assert len(pull(NUMBERED, restless, flags=["--no-recheck"])[1]()) == 7


@pytest.mark.parametrize("values", ["enum: {a: '', b: ''}", "hint: 'a, b 중 하나'"])
def test_a_filter_on_what_the_rows_do_not_show_is_kept(pull, values):
    _, codes = pull(NUMBERED, by_page, f"{{kind: {{label: kind, {values}}}}}")
    assert (codes(kind="b"), codes()) == (["S1", "S3", "S5"], [shop["code"] for shop in SHOPS])


def test_a_filter_whose_values_miss_some_rows_loses_none(pull):
    output, codes = pull(NUMBERED, by_page, "{kind: {label: kind, enum: {a: '', c: ''}}}")
    assert "the mirror offers no such filter" in output
    assert len(codes()) == 7
