"""The ways in which documents describe a reply. Each spec must then read the reply that was described."""

import json

import pytest
import yaml

from kopa_env import KopaError
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.dialects.records import project
from kopa_env.dialects.registry import dialect_of, read_reply
from kopa_env.openapi import importer
from kopa_env.openapi.importer import import_openapi
from kopa_env.specs.hints import Hint
from kopa_env.specs.nouns import is_korean
from kopa_env.specs.spec import Spec

PARKS = [{"url": "https://a.example/1", "area": 12, "name": "Elm"}, {"url": "", "area": 7, "name": "Oak"}]
CELLS = {"name": ["Elm", "Oak"], "area": ["12", "7"], "url": ["https://a.example/1", ""]}
FIRST = {name: cells[:1] for name, cells in CELLS.items()}


def described(value):
    if isinstance(value, list):
        return {"type": "array", "items": described(value[0])}
    if isinstance(value, dict):
        return {"properties": {name: described(inner) for name, inner in value.items()}}
    return {"type": "string"}


def replying(media, **operation):
    return {"get": {"responses": {"200": {"content": {"application/json": media}}}, **operation}}


def document(paths, url="https://a.example", **top):
    return {"openapi": "3.0.3", "servers": [{"url": url}], "paths": paths} | top


@pytest.fixture
def imported(tmp_path):
    def run(paths, **top):
        (tmp_path / "in.yaml").write_text(yaml.safe_dump(document(paths, **top), sort_keys=False))
        return import_openapi(tmp_path / "in.yaml", "own")

    return run


@pytest.mark.parametrize(
    "media",
    [
        lambda reply: {"schema": described(reply)},
        lambda reply: {"schema": {"type": "object"}, "example": reply},
        lambda reply: {"examples": {"usual": {"value": json.dumps(reply)}}},
    ],
    ids=["schema", "example", "text"],
)
@pytest.mark.parametrize(
    ("reply", "cells", "many"),
    [
        (PARKS, CELLS, True),
        ({"parks": PARKS, "pagination": {"count": 2}}, CELLS, True),
        ({"listing": {"parks": PARKS}, "request": {"format": "json"}}, CELLS, True),
        ({"park": PARKS[0], "request": {"format": "json"}}, FIRST, False),
        ({"status": "ok", "answer": {"park": PARKS[0]}}, FIRST, False),
        ({"_links": {"self": {"href": "/"}}, "_embedded": {"parks": PARKS}}, CELLS, True),
        ({"wardens": [{"a": 1, "b": 2, "c": 3, "d": 4}], "parks": PARKS}, CELLS, True),
        ({"items": [{"value": park, "links": ["/"]} for park in PARKS], "totalResults": 2}, CELLS, True),
        ([{"callback": "f", "meta": {"status": 200}, "results": PARKS}], CELLS, True),
        ({"park": PARKS[0], "status": {"health": 1}}, FIRST, False),
        (
            {"RESPONSE": {"RESULT": {"RESULT_MSG": "ok", "RESULT_CODE": "00"}, "PARK_LIST": {"ITEM": PARKS}}},
            CELLS,
            True,
        ),
        ({"parks": ["Elm", "Oak"]}, {"value": ["Elm", "Oak"]}, True),
        (
            {"data": [{"links": {"self": "/"}, "type": "park", "attributes": {"name": "Elm"}, "id": "7"}]},
            {"attributes.name": ["Elm"], "id": ["7"], "type": ["park"], "links.self": ["/"]},
            True,
        ),
        (
            {"type": "FeatureCollection", "features": [{"geometry": {"type": "Point"}, "properties": {"name": "Elm"}}]},
            {"properties.name": ["Elm"], "geometry.type": ["Point"]},
            True,
        ),
        (
            {"id": 1, "trees": [{"kind": "ash"}, {"kind": "yew"}], "warden": {"id": 4}},
            {"id": ["1"], "warden.id": ["4"], "trees.kind": ["ash\nyew"]},
            False,
        ),
    ],
)
def test_the_fields_are_those_that_the_reply_gives_with_the_most_useful_first(imported, media, reply, cells, many):
    result = imported({"/parks": replying(media(reply))})
    (tool,) = Spec.model_validate(result.spec).tools
    assert (list(tool.fields), result.hints[tool.name].many) == (list(cells), many)
    read = read_reply(dialect_of(tool), HttpResponse(json.dumps(reply).encode()), tool)
    assert project(read.columns, read.rows, list(tool.fields)) == list(zip(*cells.values(), strict=True))


def test_hints_keep_what_the_document_says_of_values(imported):
    area = {"type": "integer", "minimum": 1, "maximum": 90, "description": "<p>Area, in <b>acres</b> &amp; roods.</p>"}
    park = {"properties": {"area": area, "opened": {"format": "date"}, "kind": {"enum": ["city", "wild"]}}}
    media = {"schema": {"items": {"$ref": "#/x-Park"}}, "example": [{"area": 12, "opened": "1990-04-01"}]}
    parameters = [{"name": "town", "x-example": "Ely"}, {"name": "near", "schema": {"default": "3"}}]
    result = imported({"/parks": replying(media, parameters=parameters)}, **{"x-Park": park})
    hints = result.hints["own_get_parks"]
    assert (hints.schema, [one.example for one in hints.params.values()]) == ("x-Park", ["Ely", "3"])
    assert hints.fields == {
        "area": Hint("integer", example="12", minimum=1, maximum=90, description="Area, in acres & roods."),
        "opened": Hint("string", "date", example="1990-04-01"),
        "kind": Hint(enum=("city", "wild")),
    }
    assert not is_korean(result.text)
    assert not is_korean(Spec.model_validate(result.spec).platform.messages.model_dump_json())


def test_a_broken_reference_costs_only_what_it_describes(imported):
    park = {"properties": {"name": {}, "warden": {"$ref": "#/none"}, "map": {"$ref": "maps.yaml#/Map"}}}
    result = imported({"/parks": replying({"schema": park}, parameters=[{"$ref": "#/nor"}, {"name": "town"}])})
    (tool,) = result.spec["tools"]
    assert (list(tool["fields"]), list(tool["params"])) == (["name", "warden", "map"], ["town"])
    assert "#/none is not defined" in " ".join(result.notes)


@pytest.mark.parametrize(
    ("description", "label"),
    [
        (
            "The park's area, e.g. 12. " + "More words. " * 2 + "x" * 40,
            "The park's area, e.g. 12. More words. More words.",
        ),
        (
            "The number of the register entry under which the park (or a part of it) is listed",
            "The number of the register entry under which the park",
        ),
        ("See [the list](https://a.example/list).<br>One of `<id>`", "See the list. One of <id>"),
        ("\x1b[32mArea\x1b[0m\x00", "Area"),
    ],
)
def test_a_label_is_plain_and_ends_with_a_sentence_or_a_word(imported, description, label):
    result = imported({"/parks": replying({"schema": {"properties": {"area": {"description": description}}}})})
    assert result.spec["tools"][0]["fields"] == {"area": label}


def test_tools_are_named_by_what_tells_them_apart(imported):
    paths = ["/api/v1/act", "/api/v1/act/{year}", "/api/v1/act/{year}/{actNumber}", "/v1/act/{year}/notes.json"]
    paths = {path: {"get": {}} for path in [*paths, "/v1/parks", "/v2/parks"]}
    paths["/long"] = {"get": {"operationId": "findEveryOneOfTheRegisteredAndProtectedAncientWoodlandParksUsingGET"}}
    paths["/ponds/{pond_id}"] = {"get": {"operationId": "pond_detail_ponds__pond_id__get"}}
    assert [tool["name"].removeprefix("own_") for tool in imported(paths).spec["tools"]] == [
        *("get_act", "get_act_by_year", "get_act_by_act_number", "get_act_notes", "get_parks_v1", "get_parks_v2"),
        "find_the_registered_and_protected_ancient_woodland_parks",
        "pond_detail",
    ]


def test_the_portals_record_gives_samples_and_what_the_paths_lack(imported):
    def entry(name, *inner, **more):
        return {"paramtrNm": name, "paramtrDc": f"{name} 값", "subParam": list(inner), **more}

    asked = [entry("serviceKey", paramtrBassValue="SECRET"), entry("cd", paramtrBassValue="41", paramtrDivision="필수")]
    replied = [entry("header", entry("resultCode")), entry("body", entry("items", entry("item", entry("parkNm"))))]
    record = {"operationId": "getPark", "reqList": asked, "resList": replied}
    result = imported({"/getPark": {"get": {"operationId": "getPark"}}}, swaggerOprtinVOs=[record])
    (tool,) = result.spec["tools"]
    assert (tool["params"], tool["fields"]) == ({"cd": {"label": "cd 값", "required": True}}, {"parkNm": "parkNm 값"})
    assert result.hints[tool["name"]].params["cd"].example == "41"
    assert "SECRET" not in repr(result)


def test_a_folder_is_one_platform_whose_key_goes_to_one_service(tmp_path, monkeypatch):
    keyed = {"get": {"operationId": "list", "parameters": [{"name": "apiKey", "required": True}]}}
    files = {
        "a": document({"/a": keyed}, "https://one.example/parks"),
        "b": document({"/b": keyed}, "https://one.example/ponds"),
        "c": document({"/c": keyed}, "https://two.example/trees"),
        "d": document({"/d": {"get": {}}}, "https://three.example"),
        "e": document({"/e": keyed}, "/relative"),
        "notes": {"a": "b"},
    }
    for name, content in files.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(content))
    result = import_openapi(tmp_path, "own", needs_server=False)
    tools = Spec.model_validate(result.spec).tools
    assert [(tool.wire.base_url or tool.platform.base_url, bool(tool.platform.keyed.key)) for tool in tools] == [
        ("https://one.example/parks", True),
        ("https://one.example/ponds", True),
        ("https://two.example/trees", False),
        ("https://three.example", False),
        ("https://server.invalid", False),
    ]
    assert result.left_out == {"it is not an OpenAPI document": ["notes.json"]}
    monkeypatch.setattr(importer, "MAX_OPERATIONS", 4)
    with pytest.raises(KopaError, match="5 operations, and one platform may have 4"):
        import_openapi(tmp_path, "own", needs_server=False)


def test_a_key_that_a_yaml_document_repeats_counts_once(tmp_path):
    (path := tmp_path / "in.yaml").write_text(
        "swagger: 2\nhost: a.example\npaths: {/a: {get: {summary: a b, summary: c d}}}"
    )
    assert import_openapi(path, "own").spec["tools"][0]["description"] == "c d"


def test_a_page_that_is_described_by_one_row_is_not_read_as_that_rows_own_list(imported):
    row = {"parkId": 1, "name": "Elm", "area": 12, "city": "Ulm", "wardens": [{"shift": "early", "since": 2020}]}
    paging = [{"name": name, "in": "query", "schema": {"type": "integer"}} for name in ("offset", "limit")]
    [tool] = imported({"/parks": replying({"schema": described(row)}, parameters=paging)}).spec["tools"]
    assert {"parkId", "name", "area", "city"} <= tool["fields"].keys()
