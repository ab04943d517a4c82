"""What real documents do, and a spec must either follow or own up to."""

import json

import pytest

from kopa_env import KopaError
from kopa_env.dialects.registry import dialect_of
from kopa_env.openapi.importer import import_openapi
from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Spec

BEARER = {"type": "http", "scheme": "bearer"}


def query(name, kind="string", place="query", **schema):
    return {"name": name, "in": place, "schema": {"type": kind, **schema}}


def key(name, place):
    return {"type": "apiKey", "name": name, "in": place}


@pytest.fixture
def imported(tmp_path):
    """The only tool of a document, and the notes on it."""

    def run(*parameters, path="/a", method="get", operation=(), schemes=(), **top):
        paths = {path: {method: {"parameters": parameters, **dict(operation)}}}
        document = {"openapi": "3.0.3", "servers": [{"url": "https://a.example"}], "paths": paths}
        document |= {"components": {"securitySchemes": dict(schemes)}} | top
        (tmp_path / "in.json").write_text(json.dumps(document))
        result = import_openapi(tmp_path / "in.json", "own", posts=True)
        return Spec.model_validate(result.spec).tools[0], " ".join(result.notes)

    return run


def test_a_filter_is_not_taken_for_the_format_or_the_page_size(imported):
    tool, _ = imported(query("dataType", enum=["DAY", "MONTH"]), query("size"), query("page"), query("limit"))
    assert (list(tool.params), tool.wire.constants, tool.paging.params) == (["dataType", "size"], {}, ("page", "limit"))
    assert imported(query("dataType", enum=["XML", "JSON"]))[0].wire.constants == {"dataType": "JSON"}


@pytest.mark.parametrize(("start", "first"), [(query("offset"), "auto"), (query("start", "integer", minimum=1), 1)])
def test_rows_are_counted_from_where_the_document_says(imported, start, first):
    paging = imported(start, query("display"))[0].paging
    assert (paging.style, paging.first) == ("offset", first)


def described(name, description, kind="string"):
    return query(name, kind) | {"description": description}


@pytest.mark.parametrize(
    ("parameters", "style", "params", "first"),
    [
        ([query("cursor"), query("limit")], "cursor", ("cursor", "limit"), 1),
        ([query("pageToken"), query("before_cursor")], "cursor", ("pageToken",), 1),
        ([described("offset", "The token of the previous reply")], "cursor", ("offset",), 1),
        ([described("page", "20 results per page")], "page", ("page",), "auto"),
        ([described("p", "Page number, starting at 0"), described("n", "Rows per page")], "page", ("p", "n"), 0),
        ([query("page", minimum=0), query("size")], "page", ("page", "size"), "auto"),
        ([query("page", minimum=0, default=1), query("size")], "page", ("page", "size"), "auto"),
        ([query("$skip", default=0), query("$top")], "offset", ("$skip", "$top"), 0),
        ([query("start", "integer"), query("rows")], "offset", ("start", "rows"), "auto"),
        ([query("START_INDEX"), query("END_INDEX")], "range", ("START_INDEX", "END_INDEX"), 1),
        ([query("start", format="date"), query("limit")], "link", ("limit",), 1),
    ],
)
def test_the_paging_is_what_the_document_says_and_no_more(imported, parameters, style, params, first):
    tool, _ = imported(*parameters)
    assert (tool.paging.style, tool.paging.params, tool.paging.first) == (style, params, first)
    assert set(tool.params) == {parameter["name"] for parameter in parameters} - set(params)


def test_a_filter_is_not_taken_for_paging(imported):
    assert list(imported(described("town", ""))[0].params) == ["town"]
    assert list(imported(described("offset", "Hours from UTC"), query("size"))[0].params) == ["offset", "size"]
    leaf = {"content": {"application/json": {"schema": {"properties": {"id": {}, "text": {}}}}}}
    tool, _ = imported(query("page", place="path"), path="/book/{page}", operation={"responses": {"200": leaf}})
    assert (tool.paging, list(tool.params)) == (None, ["page"])


def test_paging_in_the_query_of_a_post_is_not_moved_to_its_body(imported):
    tool, _ = imported(query("page", default=0), query("size"), method="post")
    request = dialect_of(tool).request(tool, {}, Window(10, 5), "")
    assert (request.target, request.body) == ("/a?page=2&size=5", b"{}")


@pytest.mark.parametrize(("kind", "schema"), [("application/xml", {}), ("application/json", {"type": "array"})])
def test_a_body_that_is_no_json_object_is_refused(imported, kind, schema):
    with pytest.raises(KopaError, match="not a JSON object"):
        imported(method="post", operation={"requestBody": {"content": {kind: {"schema": schema}}}})


def test_a_list_goes_with_commas_only_where_the_service_takes_them(imported):
    tags = query("tags", "array", items={"type": "string", "enum": ["a", "b"]})
    repeated, notes = imported(tags)
    assert (repeated.params["tags"].match, list(repeated.params["tags"].enum)) == ("exact", ["a", "b"])
    assert "tags takes one value" in notes
    joined = imported(tags | {"explode": False})[0].params["tags"]
    assert (joined.match, joined.enum, joined.hint) == ("any_of", {}, "comma-separated: a, b")
    assert imported(tags | {"explode": False, "description": "꼬리표"})[0].params["tags"].hint == "쉼표로 구분: a, b"


def test_a_rows_own_list_is_not_taken_for_the_rows(imported):
    lines = {"type": "array", "items": {"properties": {"sku": {}}}}
    orders = {"type": "array", "items": {"properties": {"orderNo": {}, "items": lines}}}
    tool, _ = imported(operation={"responses": {"200": {"content": {"application/json": {"schema": orders}}}}})
    assert list(tool.fields) == ["orderNo", "items.sku"]


@pytest.mark.parametrize(
    ("arguments", "param", "note"),
    [
        ({"schemes": {"a": key("Authorization", "header"), "b": key("serviceKey", "query")}}, "serviceKey", ""),
        ({"schemes": {"a": BEARER, "b": key("token", "query")}, "security": [{"b": []}]}, "token", ""),
        (
            {"schemes": {"a": key("Id", "header"), "b": key("Secret", "header")}, "security": [{"a": [], "b": []}]},
            "Id",
            "a and b together",
        ),
        ({"schemes": {"a": {"type": "http", "scheme": "basic"}}}, None, "a is not supported"),
    ],
)
def test_the_key_is_one_that_the_document_uses(imported, arguments, param, note):
    tool, notes = imported(**arguments)
    assert (tool.platform.key and tool.platform.key.param) == param
    assert note in notes


def test_standard_headers_do_not_cost_the_operation(imported):
    tool, _ = imported(*(query(name, place="header") | {"required": True} for name in ("Authorization", "Accept")))
    assert (tool.platform.key.param, tool.platform.key.place, tool.params) == ("Authorization", "header", {})


def test_an_operation_has_its_own_server_query_and_a_readable_name(imported):
    operation = {"operationId": "가게조회", "servers": [{"url": "https://b.example/v2/"}]}
    tool, _ = imported(path="/shops.do?cmd=list&serviceKey=SECRET#2", operation=operation)
    assert (tool.name, tool.wire.base_url) == ("own_get_shops_do", "https://b.example/v2")
    assert dialect_of(tool).request(tool, {}, Window(0, 1), "k").target == "/shops.do?cmd=list&serviceKey=k"
    assert "SECRET" not in tool.model_dump_json()


def test_a_host_may_come_with_its_scheme(imported):
    tool, _ = imported(host="http://a.example/", basePath="v1", info={"$ref": "info.yaml"})
    assert tool.platform.base_url == "http://a.example/v1"


@pytest.mark.parametrize("url", ["https://a.example/{v}", "https://me:SECRET@a.example", "https://a.example?k=SECRET"])
def test_a_server_that_is_unfinished_or_holds_a_secret_is_refused(imported, url):
    with pytest.raises(KopaError, match="--base-url") as refusal:
        imported(servers=[{"url": url}])
    assert "SECRET" not in str(refusal.value)


def test_a_path_may_be_a_reference(imported):
    tool, notes = imported(paths={"/a": {"$ref": "#/x-a"}, "/b": {"$ref": "b.yaml"}}, **{"x-a": {"get": {}}})
    assert tool.wire.path == "/a" and "/b was left out: it refers to another file" in notes


@pytest.mark.parametrize(
    ("server", "own", "lender"),
    [
        ("https://apis.data.go.kr/1/a", None, "datago"),
        ("https://a.example", "https://api.odcloud.kr/api", "datago"),
        ("https://apis.data.go.kr/1/a", "https://a.example", None),
        ("https://apis.data.go.kr.example/1/a", None, None),
        ("https://proxy.example/https://apis.data.go.kr", None, None),
    ],
)
def test_the_data_go_key_is_lent_only_to_its_own_hosts(imported, server, own, lender):
    operation = {"servers": [{"url": own}]} if own else {}
    tool, _ = imported(query("serviceKey"), servers=[{"url": server}], operation=operation)
    assert tool.platform.key.shared_with == lender


def test_a_null_in_yaml_is_neither_a_label_nor_a_choice(tmp_path):
    (path := tmp_path / "in.yaml").write_text(
        "openapi: 3.0.3\nservers: [{url: 'https://a.example'}]\n"
        "paths: {/a: {get: {summary: null, description: Shops, parameters: [\n"
        "  {name: kind, in: query, description: ~, schema: {title: Kind, nullable: true, enum: [a, null]}}]}}}"
    )
    (tool,) = Spec.model_validate(import_openapi(path, "own").spec).tools
    assert (tool.description, tool.params["kind"].label, list(tool.params["kind"].enum)) == ("Shops", "Kind", ["a"])


def replying(**responses):
    return {"responses": {code.lstrip("_"): response for code, response in responses.items()}}


def with_fields(*names):
    return {"schema": {"type": "array", "items": {"properties": {name: {} for name in names}}}}


@pytest.mark.parametrize("options", [["jsonp", "json"], ["geojson", "xml", "json"]])
def test_plain_json_is_asked_for_wherever_the_document_lists_it(imported, options):
    assert imported(query("format", enum=options) | {"required": True})[0].wire.constants == {"format": "json"}


@pytest.mark.parametrize("plain", ["application/json", "application/json; charset=utf-8"])
@pytest.mark.parametrize("telling", [with_fields, lambda *names: {"example": [dict.fromkeys(names, "x")]}])
def test_the_fields_are_those_of_the_media_type_that_requests_accept(imported, plain, telling):
    content = {"application/ld+json": telling("@id", "@type"), plain: telling("id", "town")}
    assert list(imported(operation=replying(_200={"content": content}))[0].fields) == ["id", "town"]


def test_the_default_reply_gives_no_fields_beside_another_that_succeeds(imported):
    error, rows = ({"content": {"application/json": with_fields(name)}} for name in ("reason", "town"))
    assert not imported(operation=replying(_204={}, default=error))[0].fields
    assert list(imported(operation=replying(_202=rows, default=error))[0].fields) == ["town"]
    assert list(imported(operation=replying(_404=error, default=rows))[0].fields) == ["town"]


def test_a_swagger_example_may_have_a_field_called_value(imported):
    response = {"examples": {"application/json": {"id": "a", "value": "3"}}}
    assert list(imported(operation=replying(_200=response))[0].fields) == ["id", "value"]


def test_a_null_alternative_is_passed_over_even_if_it_is_described(imported):
    year = {"name": "year", "in": "query", "schema": {"anyOf": [{"type": "null", "title": "-"}, {"type": "integer"}]}}
    assert imported(year)[0].params["year"].type == "integer"


def test_the_key_never_fills_a_path_parameter_that_only_shares_its_name(imported):
    schemes = {"a": key("code", "query")}
    with pytest.raises(KopaError, match="its path parameter code has the name of the API's key"):
        imported(query("code", place="path"), path="/countries/{code}", schemes=schemes)
    tool, _ = imported(path="/{apiKey}/countries", schemes={"a": key("apiKey", "query")})
    assert dialect_of(tool).request(tool, {}, None, "k").target == "/k/countries"


def test_no_note_repeats_the_query_of_a_path(imported):
    _, notes = imported(paths={"/a": {"get": {}}, "/b?serviceKey=SECRET": {"$ref": "b.yaml"}})
    assert "/b was left out" in notes and "SECRET" not in notes
