"""Every operation of real documents, against replies of the shape that each describes. The rows are invented."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from kopa_env.backends.live import pages
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.dialects.records import sources
from kopa_env.dialects.registry import dialect_of, read_reply
from kopa_env.openapi.importer import import_openapi
from kopa_env.specs.spec import Spec
from kopa_env.support.documents import read_tree

FOLDER = Path(__file__).parents[3] / "shared" / "real-files" / "openapi"
pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="needs the real documents in ../shared/real-files")

# Where a document has no schema, the envelope is that of the software behind it: CKAN, GeoJSON, and SAM's own.
ENVELOPES = {
    "bcdc.json": lambda rows, total: {"help": "-", "success": True, "result": {"count": total, "results": rows}},
    "bcgnws.json": lambda rows, total: {
        "type": "FeatureCollection",
        "features": rows,
        "properties": {"totalResults": total},
    },
    "sam.yaml": lambda rows, total: {"totalRecords": total, "entityData": rows, "links": {"selfLink": "-"}},
}
LISTS = {"zoekresultaten", "adressen", "adresseerbareObjecten", "panden", "documents", "stellenangebote", "result"}
TOTALS = {"totalCount", "numFound", "maxErgebnisse", "count"}


def resolved(document, schema):
    while "$ref" in schema:
        reference, schema = schema["$ref"], document
        for step in reference.split("/")[1:]:
            schema = schema[step]
    for part in schema.get("allOf", ()):
        part = resolved(document, part)
        schema = part | schema | {"properties": part.get("properties", {}) | schema.get("properties", {})}
    return schema


def described_reply(document, schema, numbers, total, cursor):
    """The reply, and whether it lists the rows. Each cell of a row has the row's number."""
    listed, following = False, {"href": "?more"} if int(cursor) < total else None

    single = len(resolved(document, schema).get("properties", ())) > 5

    def value(schema, name="", mark=None, depth=0):
        nonlocal listed
        schema = resolved(document, schema)
        members = schema.get("properties", {})
        if mark is None and depth <= 3:
            is_list = name in LISTS and not single and ("items" in schema or "0" in members)
            if is_list or (name == "item" and depth == 3) or (name == "items" and "item" not in members):
                listed = True
                return [value(members.get("0") or schema.get("items", schema), "", f"row{n}") for n in numbers]
            if name in TOTALS or name in ("resultCode", "cursor", "status", "next"):
                return {"resultCode": "00", "cursor": cursor, "status": 200, "next": following}.get(name, total)
        if "items" in schema:
            return [value(schema["items"], "", mark, depth + 1)] if depth < 3 else []
        if members and depth < 4:
            return {inner: value(member, inner, mark, depth + 1) for inner, member in members.items()}
        return mark or "one"

    return value(schema), listed


@pytest.mark.parametrize(
    ("name", "tools", "lists", "paged", "first"),
    [
        ("bag.yaml", 10, 4, 3, 1),
        ("bcdc.json", 22, 22, 8, 0),
        ("bcgnws.json", 14, 14, 8, 1),
        ("datago-15012966.json", 2, 1, 1, 1),
        ("datago-15073554.json", 31, 31, 1, 1),
        ("datago-15158680.json", 10, 10, 10, 1),
        ("dip.yaml", 16, 8, 8, 0),
        ("jobs.yaml", 4, 2, 2, 1),
        ("meteo.yaml", 1, 0, 0, 0),
        ("nrel.yaml", 19, 10, 0, 0),
        ("sam.yaml", 8, 8, 8, 0),
    ],
)
def test_each_operation_gives_all_of_its_rows_or_says_that_it_does_not(name, tools, lists, paged, first):
    document = read_tree(FOLDER / name)
    spec = Spec.model_validate(import_openapi(FOLDER / name, "own", "http://127.0.0.1:9", posts=True).spec)
    paths = {
        path.replace("{output_format}", "json").replace("{outputFormat}", "json"): item
        for path, item in document["paths"].items()
    }
    listing = set()
    for tool in spec.tools:
        success = resolved(document, paths[tool.wire.path][tool.wire.method.lower()]["responses"].get("200", {}))
        schema = name in ENVELOPES or next(iter(success.get("content", {}).values()), success)["schema"]

        def fetch(window, tool=tool, schema=schema):
            args = {name: "1" for name, param in tool.params.items() if param.required}
            asked = dict(parse_qsl(dialect_of(tool).request(tool, args, window, "k").target.partition("?")[2]))
            size = min(10, int(asked.get(tool.paging and tool.paging.size_param, 10)))
            start = max(0, int(asked.get(tool.paging and tool.paging.position_param, first)) - first)
            start *= size if tool.paging and tool.paging.style == "page" else 1
            numbers = range(25)[start:][:size]
            if name in ENVELOPES:
                body, listed = ENVELOPES[name]([{"id": f"row{n}"} for n in numbers], 25), True
            else:
                body, listed = described_reply(document, schema, numbers, 25, str(start + len(numbers)))
            listing.update([tool.name] * listed)
            return read_reply(dialect_of(tool), HttpResponse(json.dumps(body).encode()), tool)

        stretch = pages.gather(tool.paging, None, fetch, lambda fetched, needed: None, wary=True)
        cells = [row[(sources(stretch.columns, next(iter(tool.fields), "id")))[0]] for row in stretch.rows]
        if tool.name not in listing:
            assert cells == ["one"], tool.name
        elif tool.paging and tool.paging.style != "link":
            assert (cells, stretch.total, stretch.last) == ([f"row{n}" for n in range(25)], 25, True), tool.name
        else:  # It has no way to a second page. Only `/panden` has no total either.
            assert (cells, stretch.total) == ([f"row{n}" for n in range(10)], 10 if name == "bag.yaml" else 25), (
                tool.name
            )
    assert (len(spec.tools), len(listing), sum(bool(tool.paging) for tool in spec.tools)) == (tools, lists, paged)
