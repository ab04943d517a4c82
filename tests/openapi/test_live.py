"""Imported operations against a service on loopback that behaves as real ones do. The rows are invented."""

import json
import socket
import threading
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest

from backends.stub import Stub
from kopa_env.backends.live import client, pages
from kopa_env.backends.live.backend import open_recorded
from kopa_env.catalog import Catalog
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.openapi.importer import import_openapi
from kopa_env.sandbox.server import WorldServer
from kopa_env.specs.backend import Result, Window
from kopa_env.support.phrases import korean
from kopa_env.tools.arguments import read_keyless
from kopa_env.tools.schemas import api_schema

TREES = [{"code": f"T{n}", "kind": "oak"} for n in range(25)]
KEY = "sentinel-key-0123"


def reply(body, status=200, **headers):
    return HttpResponse(
        json.dumps(body).encode(), status, {name.replace("_", "-"): text for name, text in headers.items()}
    )


def schema_of(value):
    if isinstance(value, list):
        return {"type": "array", "items": schema_of(value[0]) if value else {}}
    if isinstance(value, dict):
        return {"type": "object", "properties": {name: schema_of(item) for name, item in value.items()}}
    return {}


def given(name, place="query", required=False, **schema):
    return {"name": name, "in": place, "required": required, "schema": schema}


@pytest.fixture(scope="module")
def server():
    stub = Stub()
    yield stub
    stub.stop()


@pytest.fixture
def service(server, tmp_path, monkeypatch):
    """Imports one operation, and answers it with a function of the query."""
    for name, value in {"HOME": tmp_path / "home", "PER_SECOND": 100_000, "BACKOFF": 0.0001}.items():
        monkeypatch.setenv(f"KOPA_{name}", str(value))
    server.seen.clear()

    def start(answer, *parameters, path="/trees", method="get", sample=None, headers=(), operation=(), **top):
        response = {"headers": {name: {} for name in headers}}
        response |= {"content": {"application/json": {"schema": schema_of(sample)}}}
        about = {"operationId": "trees", "parameters": parameters, "responses": {"200": response}, **dict(operation)}
        paths = {path: {method: about, "servers": [{"url": server.url}]}, **top.pop("paths", {})}
        (tmp_path / "api.json").write_text(json.dumps({"openapi": "3.1.0", "paths": paths, **top}))
        (tmp_path / "own.yaml").write_text(import_openapi(tmp_path / "api.json", "own", posts=True).text, "utf-8")
        server.answer = lambda seen: out if isinstance(out := answer(seen.query), HttpResponse) else reply(out)
        catalog = Catalog([tmp_path / "own.yaml"])
        tool, live = catalog.tool("own_trees"), open_recorded(catalog, None, online=True)

        def call(window=None, **args):
            return live.call(tool, read_keyless(tool, args).args, window)

        return SimpleNamespace(tool=tool, call=call, seen=server.seen, catalog=catalog, spec=tmp_path / "own.yaml")

    return start


def cut(start, size=10):
    return TREES[int(start) :][: min(int(size), 10)]


def after(start, form="{}"):
    """The way to the page that follows the one at `start`."""
    return form.format(int(start) + 10) if int(start) + 10 < len(TREES) else None


def from_one(query, zero):
    page = int(query["page"])
    return {"total": 25, "trees": cut((page - 1) * min(int(query["size"]), 10), query["size"])} if page else zero(query)


def by_header(query):
    link = after(query.get("at", 0), '</trees?at={}>; rel="next"') or '</trees>; rel="first"'
    return reply(cut(query.get("at", 0)), Link=link)


def strict(query):
    if int(query["size"]) > 10:
        return reply({"detail": "too many"}, 400)
    return {"totalRecords": 25, "entityData": cut(int(query["page"]) * int(query["size"]), query["size"])}


def hal(query):
    rows = cut((int(query["page"]) - 1) * 10) if query["page"] != "0" else []
    return {"_links": {"self": {"href": "/trees"}}} | ({"_embedded": {"trees": rows}} if rows else {})


def still_cursor(query):
    start = int(query.get("cursor", 0))
    return {"numFound": 25, "cursor": str(start + len(cut(start))), "documents": cut(start)}


PAGE = [given("page"), given("size")]
OFFSET = [given("offset")]
STYLES = {
    "from 0, refusing large pages": (strict, PAGE),
    "from 1, refusing 0": (lambda q: from_one(q, lambda q: reply({"error": "bad page"}, 400)), PAGE),
    "from 1, taking 0 for 1": (lambda q: from_one(q, lambda q: from_one(q | {"page": "1"}, None)), PAGE),
    "from 1, failing on 0": (lambda q: from_one(q, lambda q: reply({}, 500)), PAGE),
    "no size, a 404 past the end": (
        lambda q: (int(q["page"]) and cut(int(q["page"]) * 10 - 10)) or reply({"detail": "Invalid page."}, 404),
        [given("page")],
    ),
    "brackets, a total in a header": (
        lambda q: reply(
            cut(int(q["page[number]"]) * min(10, int(q["page[size]"])), q["page[size]"]), X_Total_Count="25"
        ),
        [given("page[number]"), given("page[size]")],
    ),
    "rows from 1": (
        lambda q: {"trees": cut(max(int(q["startIndex"]), 1) - 1, q["itemsPerPage"])},
        [given("startIndex"), given("itemsPerPage")],
    ),
    "result.count": (
        lambda q: {"success": True, "result": {"count": 25, "facets": {}, "results": cut(q["start"], q["rows"])}},
        [given("start", type="integer"), given("rows")],
    ),
    "HAL": (hal, [given("page")]),
    "beside facets": (
        lambda q: {"hits": 25, "kinds": [{"kind": "oak", "label": "", "count": 25}], "trees": cut(q["offset"])},
        [given("offset")],
    ),
    "cursor": (
        lambda q: {"data": cut(q.get("cursor", 0)), "meta": {"next_cursor": after(q.get("cursor", 0))}},
        [given("cursor")],
    ),
    "a cursor that stays at the end": (still_cursor, [given("cursor")]),
    "the last row's id": (
        lambda q: {
            "data": [row | {"id": row["code"][1:]} for row in cut(int(q.get("starting_after", -1)) + 1)],
            "has_more": int(q.get("starting_after", -1)) < 14,
        },
        [given("starting_after"), given("limit")],
    ),
    "a link in the body": (
        lambda q: {"value": cut(q.get("at", 0)), "@odata.nextLink": after(q.get("at", 0), "/trees?at={}")},
        [given("limit")],
    ),
    "a list of links": (
        lambda q: {
            "items": cut(q.get("at", 0)),
            "links": [{"rel": "next", "href": href} for href in [after(q.get("at", 0), "?at={}")] if href],
        },
        [given("limit")],
    ),
    "a total that counts the page": (lambda q: {"total": len(cut(q["offset"])), "trees": cut(q["offset"])}, OFFSET),
    "a total of pages too": (
        lambda q: {"page": {"total": 3}, "record": {"total": 25}, "result": {"items": cut(q["offset"])}},
        OFFSET,
    ),
    "rows called messages": (
        lambda q: {
            "ok": True,
            "messages": cut(q.get("after", 0)),
            "paging": {"next": {"after": after(q.get("after", 0))}},
        },
        [given("after"), given("limit")],
    ),
    "a bundle with an id": (
        lambda q: {
            "id": "b1",
            "total": 25,
            "link": [{"relation": "next", "url": after(q.get("at", 0), "?at={}")}],
            "fields": [{"name": "code", "type": "text", "alias": "Code"}],
            "entry": cut(q.get("at", 0)),
        },
        [],
    ),
    "a Link header": (by_header, []),
    "an empty page with a link": (
        lambda q: (
            {"value": [], "@odata.nextLink": "?at=10"}
            if "gap" in q
            else {"value": cut(q.get("at", 0)), "@odata.nextLink": after(q["at"], "?at={}") if "at" in q else "?gap=1"}
        ),
        [],
    ),
    "a total reached with more to come": (
        lambda q: {"total": 20, "has_more": bool(after(q["offset"])), "trees": cut(q["offset"], q["limit"])},
        [given("offset"), given("limit")],
    ),
    "a total reached with a link": (
        lambda q: {"total": 20, "next": after(q.get("at", 0), "?at={}"), "trees": cut(q.get("at", 0))},
        [given("limit")],
    ),
    "a lower bound": (
        lambda q: {"hits": {"total": {"value": 20, "relation": "gte"}, "hits": cut(q["offset"], q["limit"])}},
        [given("offset"), given("limit")],
    ),
    "a total that counts a page of an odd size": (
        lambda q: {"total": len(rows := cut(q["offset"], min(7, int(q["limit"])))), "trees": rows},
        [given("offset"), given("limit")],
    ),
    "a cursor under another name than its parameter": (
        lambda q: {"records": cut(q.get("pageToken", 0)), "resumptionToken": after(q.get("pageToken", 0))},
        [given("pageToken")],
    ),
    "a cursor in a header": (
        lambda q: reply(cut(q.get("cursor", 0)), X_Forest_Continuation=after(q.get("cursor", 0)) or ""),
        [given("cursor")],
    ),
    "the first and the last row": (
        lambda q: {"list": TREES[int(q["firstIndex"]) - 1 : int(q["lastIndex"])][:10]},
        [given("firstIndex"), given("lastIndex")],
    ),
}
USUAL = {"page": "1", "size": "10", "page[number]": "0", "page[size]": "10", "startIndex": "1", "itemsPerPage": "10"}
USUAL |= {"start": "0", "rows": "10", "offset": "0", "limit": "10", "firstIndex": "1", "lastIndex": "10"}


@pytest.mark.parametrize("described", [True, False], ids=["schema", "no schema"])
@pytest.mark.parametrize("style", STYLES)
def test_every_row_comes_once_however_the_service_pages(service, style, described):
    answer, parameters = STYLES[style]
    sample = json.loads(one.body) if isinstance(one := answer(USUAL), HttpResponse) else one
    api = service(answer, *parameters, sample=sample if described else None, headers=["Link"] * (not parameters))
    codes = [tree["code"] for tree in TREES]
    assert [row["code"] for row in api.call(Window(14, 7)).records()] == codes[14:21]
    whole = api.call()
    assert ([row["code"] for row in whole.records()], whole.total, whole.partial) == (codes, 25, False)


def test_a_short_page_is_not_the_last_if_rows_follow(service):
    def answer(query):
        return {"trees": [TREES[:10], TREES[10:17], TREES[17:], []][min(int(query["page"]), 4) - 1]}

    api = service(answer, given("page", default=1), given("size", maximum=10))
    assert api.call(Window(10, 10)).code == "short_page"
    assert api.call().records() == TREES


def test_a_parameter_that_the_reply_echoes_as_a_token_is_the_cursor(service):
    def answer(query):
        return {"trees": cut(query.get("apcontinue", 0)), "continue": {"apcontinue": after(query.get("apcontinue", 0))}}

    assert service(answer, given("apcontinue"), sample=answer({})).call().records() == TREES


def test_a_total_that_a_later_page_disproves_is_not_replayed_as_the_end(service):
    api = service(STYLES["a total reached with more to come"][0], given("offset", default=0), given("limit"))
    assert [api.call(Window(offset, 10)).error_class for offset in (0, 10, 10)] == [None, "transient", None]
    assert api.call().records() == TREES


def test_an_imported_service_that_ignores_paging_is_paged_by_the_client(service):
    api = service(lambda query: {"total": 25, "trees": TREES}, given("offset", default=0), given("limit"))
    assert (api.call(Window(10, 10)).records(), api.call().records()) == (TREES[10:20], TREES)


def test_empty_pages_that_lead_on_for_ever_leave_a_result_partial(service):
    api = service(lambda q: {"data": [] if "at" in q else TREES, "next": f"?at={int(q.get('at', 0)) + 1}"})
    result = api.call()
    assert (result.records(), result.partial) == (TREES, True)


@pytest.mark.parametrize(
    ("parameter", "count", "partial"),
    [
        *[(given(name), 10, True) for name in ("p", "since", "max_id", "_start", "blad", "cursor")],
        (given("p", required=True, type="integer"), 24, True),
        (given("limit"), 15, True),
        (given("p"), 23, False),
        (given("kind"), 10, False),
        (given("region", required=True), 10, False),
        (given("order", enum=["asc", "desc"]), 10, False),
    ],
)
def test_a_round_number_of_rows_is_partial_if_a_parameter_may_lead_to_others(service, parameter, count, partial):
    api = service(lambda query: TREES[:count][: int(query.get("limit", 99))], parameter)
    result = api.call(**{parameter["name"]: 1} if parameter["required"] else {})
    assert (result.records(), result.partial) == (TREES[:count], partial)


def test_the_agent_turns_a_cursors_pages_by_number(service):
    api = service(STYLES["cursor"][0], given("cursor"), given("page_size", enum=["A4", "A3"]))
    assert list(api_schema(api.tool, korean())["function"]["parameters"]["properties"]) == [
        "page_size_query",
        "page",
        "page_size",
    ]
    request = read_keyless(api.tool, {"page": 3, "page_size_query": "A4"})
    assert api.call(request.window, **request.args).records() == TREES[20:]
    assert api.seen[0].query == {"page_size": "A4"}


@pytest.mark.parametrize(
    "answer",
    [
        {"data": TREES, "has_more": True},
        {"data": TREES, "paging": {"nextToken": "abc"}},
        {"data": TREES, "links": {"next": "https://elsewhere.example/trees?at=25"}},
        {"response": {"numFound": 26, "docs": TREES}},
        {"data": TREES, "totalPages": 2},
        {"data": TREES, "per_page": 25},
        reply(TREES, X_Total_Count="26"),
        reply(TREES, Content_Range="0-24/26"),
        {"data": TREES, "has_more": 1},
        {"data": TREES, "total": 25, "next_cursor": "abc"},
        {"Items": TREES, "LastEvaluatedKey": "abc"},
        reply(TREES, X_Ms_ContinuationToken="abc"),
    ],
    ids=range(12),
)
def test_signs_of_more_rows_make_a_result_partial(service, answer):
    result = service(lambda query: answer).call()
    assert (result.records(), result.partial) == (TREES, True)


@pytest.mark.parametrize(
    "answer",
    [
        TREES,
        {"data": TREES, "next": None, "count": 25},
        {"numFound": 25, "cursor": "abc", "data": TREES},
        reply(TREES, X_CSRF_Token="abc"),
    ],
    ids=range(4),
)
def test_a_whole_result_is_not_called_partial(service, answer):
    result = service(lambda query: answer).call()
    assert (result.records(), result.partial) == (TREES, False)


def test_a_limit_with_no_way_past_it_is_partial_only_when_it_is_reached(service, kopa):
    api = service(lambda query: TREES[: int(query["n"])][:20], given("n"), given("limit", maximum=20))
    assert (api.call(n=19).partial, api.call(n=25).partial) == (False, True)
    said = kopa("call", "own_trees", "--specs", api.spec, "--backend", "live", "--all", "--args", '{"n": 25}').stdout
    assert "20 of an unknown number of rows (partial" in said


def test_a_full_page_is_the_last_if_the_service_would_have_linked_to_another(service):
    def answer(query):
        return reply(TREES[: int(query["per_page"])], Link='<?at=1>; rel="next"' * (query["per_page"] != "25"))

    result = service(answer, given("per_page", maximum=25)).call()
    assert (result.records(), result.partial) == (TREES, False)


def test_a_link_that_the_document_does_not_mention_is_followed(service):
    api = service(by_header)
    result = api.call()
    assert (api.tool.paging, result.records(), result.partial) == (None, TREES, False)


def test_a_next_link_gets_the_key_but_never_takes_it_to_another_service(service, monkeypatch):
    monkeypatch.setenv("KOPA_OWN_KEY", KEY)
    elsewhere = Stub()
    links = {"0": "?at=10&api_key=REPLACE_ME", "10": f"{elsewhere.url}/trees?at=20"}
    api = service(
        lambda q: {"data": cut(q.get("at", 0)), "next": links[q.get("at", "0")]},
        given("api_key", required=True),
        given("limit"),
    )
    result = api.call()
    elsewhere.stop()
    assert (result.code, elsewhere.seen, api.seen[1].query) == ("foreign_link", [], {"at": "10", "api_key": KEY})


def test_a_cursor_that_the_service_ignores_is_an_error(service):
    assert service(lambda query: {"data": TREES, "cursor": "abc"}, given("cursor")).call().code == "repeated_page"


def test_numbering_that_the_replies_do_not_settle_is_refused(service):
    api = service(lambda query: reply({}, 500) if query["page"] == "0" else cut(10), *PAGE)
    assert api.call().error_class == "transient"


@pytest.mark.parametrize("described", [True, False])
def test_facets_do_not_stand_in_for_absent_rows(service, described):
    facets = {"facets": [{"code": "A", "kind": "oak"}]}
    result = service(
        lambda query: facets | {"trees": []}, sample=facets | {"trees": TREES} if described else None
    ).call()
    assert result.outcome == "empty"


@pytest.mark.parametrize(
    ("body", "rows"),
    [
        (b"<r><total>1</total><trees><tree><code>T0</code><kind>oak</kind></tree></trees></r>", TREES[:1]),
        (b"<r><total>0</total><trees/></r>", []),
        (b'{"total": 0, "trees": null}', []),
        (b'[{"page": 1, "total": 1}, [{"code": "T0", "kind": "oak"}]]', TREES[:1]),
    ],
)
def test_an_envelope_with_one_row_or_none_is_not_itself_a_row(service, body, rows):
    result = service(lambda query: HttpResponse(body)).call()
    assert (result.error_class, result.records()) == (None, rows)


def test_a_spec_that_takes_the_envelope_for_a_row_does_not_hide_the_next_page(service):
    tool = service(lambda query: {"_embedded": {"trees": TREES}, "_links": {"next": {"href": "?at=25"}}}).tool
    page = client.fetch(tool.model_copy(update={"fields": {"_embedded.trees": "", "_links.next": ""}}), {}, None)
    assert (len(page.rows), pages.unpaged(page).last) == (1, False)


def test_a_thing_with_a_list_in_it_is_one_row(service):
    book = {"id": "7", "pages": "300", "authors": [{"name": "갑"}], "_links": {"next": {"href": "/trees?id=8"}}}
    result = service(lambda query: book, sample=book).call()
    assert (result.records()[0]["pages"], result.partial) == ("300", False)


def test_parameters_of_one_name_are_all_sent(service):
    body = {"requestBody": {"content": {"application/json": {"schema": {"properties": {"id": {"type": "integer"}}}}}}}
    api = service(lambda query: TREES, given("id"), given("id", "path"), path="/{id}", method="post", operation=body)
    assert api.call(id="a", id_query="b", id_body=3).outcome == "ok"
    assert (api.seen[0].target, api.seen[0].body) == ("/a?id=b", b'{"id":3}')


FORM = {"content": {"application/x-www-form-urlencoded": {"schema": {"properties": {"q": {}}}}}}


@pytest.mark.parametrize(("parameters", "operation"), [([], {"requestBody": FORM}), ([given("q", "formData")], {})])
def test_a_search_by_form_is_sent_as_one(service, parameters, operation):
    api = service(lambda query: TREES, *parameters, method="post", operation=operation)
    assert api.call(q="참 나무&a=b").outcome == "ok"
    assert parse_qsl(api.seen[0].body.decode()) == [("q", "참 나무&a=b")]
    assert api.seen[0].headers["content-type"] == "application/x-www-form-urlencoded"


def test_a_required_header_is_sent_and_stays_one_header(service):
    api = service(lambda q: TREES, given("X-Tenant", "header", True), given("X-Version", "header", True, default="2"))
    assert api.call(**{"X-Tenant": "north"}).outcome == "ok"
    assert api.call(**{"X-Tenant": "a\r\nHost: b"}).error_class == "bad_request"
    assert [(seen.headers["x-tenant"], seen.headers["x-version"]) for seen in api.seen] == [("north", "2")]


SCHEME = {"components": {"securitySchemes": {"k": {"type": "apiKey", "in": "query", "name": "apikey"}}}}
OTHER = {"/other": {"get": {"servers": [{"url": "http://127.0.0.1:9"}]}}}


@pytest.mark.parametrize(
    ("parameters", "document"),
    [
        ([given("apikey")], {}),
        ([], SCHEME | {"security": [{}, {"k": []}]}),
        ([], SCHEME | {"security": [{"k": []}], "operation": {"security": []}, "paths": OTHER}),
    ],
)
def test_an_optional_key_is_sent_only_if_it_is_set(service, monkeypatch, parameters, document):
    api = service(lambda query: [{"echo": query.get("apikey", "none")}], *parameters, given("n"), **document)
    assert api.call(n=1).rows == [("none",)]
    monkeypatch.setenv("KOPA_OWN_KEY", KEY)
    assert (api.call(n=2).rows, api.seen[-1].query["apikey"]) == ([("***",)], KEY)


@pytest.mark.parametrize(
    ("switch", "sent"),
    [
        (given("format") | {"description": "Export a JSON or CSV file instead"}, {}),
        (given("format", enum=["xml", "json"], default="json"), {}),
        (given("format", enum=["csv", "json"], default="csv"), {"format": "json"}),
        (given("outputFormat", required=True, enum=["kml", "json"]), {"outputFormat": "json"}),
    ],
)
def test_the_format_is_set_only_where_the_service_needs_it(service, switch, sent):
    api = service(lambda query: TREES, switch)
    assert (api.call().outcome, api.seen[0].query) == ("ok", sent)


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ({"code": "E404", "message": "No data found."}, "empty"),
        ({"status": "NO_DATA"}, "empty"),
        ({"success": False, "error": {"code": "7", "message": "조회된 데이터가 없습니다."}}, "empty"),
        ({"header": {"resultCode": "E3", "resultMsg": "검색 결과가 없습니다"}}, "empty"),
        ({"code": "9", "message": "필수 데이터가 없습니다."}, "error"),
        ({"code": "9", "message": "bad value: no data"}, "error"),
        (reply({"error": "no data"}, 503), "error"),
    ],
)
def test_a_services_own_word_for_no_data_is_no_rows(service, answer, outcome):
    assert service(lambda query: answer, sample=TREES).call().outcome == outcome


def test_a_spec_can_name_the_code_for_no_data(service):
    tool = service(lambda query: {"code": "K7", "message": "Leider nichts"}).tool
    told = tool.model_copy(update={"platform": tool.platform.model_copy(update={"no_data": ("K7",)})})
    assert [client.fetch(one, {}, None).outcome for one in (tool, told)] == ["error", "empty"]


@pytest.mark.parametrize("body", [{"error": "not found"}, {"success": False}, {"errors": [{"status": "404"}]}])
def test_a_404_is_one_request_and_a_plain_error(service, body):
    api = service(lambda query: reply(body, 404), given("page", default=1), given("size"))
    assert (api.call().error_class, len(api.seen)) == ("bad_request", 1)


def test_a_service_that_times_out_on_large_pages_is_asked_for_smaller_ones(service):
    def answer(query):
        return reply({}, 504) if int(query["limit"]) > 100 else {"total": 25, "trees": TREES}

    api = service(answer, given("offset", default=0), given("limit"))
    assert api.call().records() == TREES
    assert [seen.query["limit"] for seen in api.seen[:3]] == ["9999", "1000", "100"]


def test_headers_that_trickle_in_do_not_outlast_the_deadline(service, monkeypatch):
    tool, done = service(lambda query: []).tool, threading.Event()

    def trickle():
        with listener.accept()[0] as connection, suppress(ConnectionError):
            connection.sendall(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            for _ in range(1000):  # Far longer than the deadline, with no silence as long as the time-out.
                connection.sendall(b"a")
                if done.wait(0.01):
                    return
            connection.sendall(b"\r\nContent-Length: 2\r\n\r\n[]")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        for name, value in {"OWN_URL": f"http://127.0.0.1:{listener.getsockname()[1]}", "TIMEOUT": "0.15"}.items():
            monkeypatch.setenv(f"KOPA_{name}", value)
        monkeypatch.setenv("KOPA_ATTEMPTS", "1")
        threading.Thread(target=trickle, daemon=True).start()
        result = client.fetch(tool, {}, None)
        done.set()
    assert result.code == "timeout"


@pytest.mark.parametrize("names", [["cursor"], ["limit"], ["page"], ["offset", "limit"]])
def test_the_world_server_speaks_each_style(service, monkeypatch, names):
    parameters = [given("id", "path"), given("id"), given("X-Tenant", "header", True), *map(given, names)]
    api = service(None, *parameters, path="/{id}", sample={"trees": TREES})
    args = {"id": "a", "id_query": "b", "X-Tenant": "c"}

    def call(tool, asked, window):
        rows = [tuple(tree.values()) for tree in TREES] * (asked == args)
        return Result(("code", "kind"), rows[window.offset :][: window.size], len(rows))

    with WorldServer(catalog=api.catalog, backend=SimpleNamespace(call=call)) as world:
        threading.Thread(target=world.serve_forever, args=(0.005,), daemon=True).start()
        monkeypatch.setenv("KOPA_OWN_URL", world.urls["KOPA_OWN_URL"])
        found = api.call(Window(12, 4), **args).records(), api.call(**args).records()
        world.shutdown()
    assert found == (TREES[12:16], TREES)
