import json
import re
from pathlib import Path

import gymnasium as gym
import pytest

import bookshop
from kopa_env import KopaError
from kopa_env.catalog import Catalog
from kopa_env.dialects.validation import spec_faults
from kopa_policies import play_scripted

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join((DOCS / page).read_text("utf-8") for page in ("guides/add-an-api.md", "reference/specs.md"))
SCENARIO, SPEC = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def document(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with bookshop.serving(tmp_path, monkeypatch) as path:
        yield path


def test_an_imported_service_is_played_with_no_python_written(kopa, document):
    imported = kopa("tools", "import", document, "--out", "books.yaml", "--json")
    assert [tool["name"] for tool in json.loads(imported.stdout)] == ["books_find_authors", "books_list_books"]
    assert "POST /authors was left out" in imported.stderr
    assert "X-Trace was left out" in imported.stderr
    live = ["--specs", "books.yaml", "--backend", "live"]
    author = bookshop.AUTHORS[0]
    first = json.loads(kopa("call", "books_find_authors", *live, "--json").stdout)["rows"][0]
    assert first == {
        "authorId": author["authorId"],
        "authorName": author["authorName"],
        "home.city": author["home"]["city"],
    }

    Path("authors.yaml").write_text(SCENARIO, encoding="utf-8")
    assert kopa("tasks", "build", "--scenarios", "authors.yaml", *live, "--out", "books.jsonl").exit_code == 0
    env = gym.make("KOPA-v0", tasks="books.jsonl", backend="live", specs=["books.yaml"])
    tasks = env.unwrapped.arena.tasks
    assert "beyond_largest_page" in {task.reach for task in tasks}
    for task in tasks:
        [code] = [a["authorId"] for a in bookshop.AUTHORS if a["authorName"] == task.plan.given["who.authorName"]]
        assert task.answer.value == sum(book["price"] for book in bookshop.BOOKS if book["authorId"] == code)
        env.reset(options={"task_id": task.id})
        assert play_scripted("oracle", env.unwrapped.episode).reward == 1


@pytest.mark.parametrize(
    ("name", "tools", "field", "constants", "max_size"),
    [
        ("15108420-molit-housing-notices", 2, "pblancNm", {}, None),
        ("15155062-mois-free-wifi", 1, "WIFI_SSID", {"returnType": "json"}, 100),
        ("15159322-keco-station-air", 1, "msrmtVlNumv", {"returnType": "json"}, None),
    ],
)
def test_the_real_swagger_documents_import(kopa, korean_apis, tmp_path, name, tools, field, constants, max_size):
    source = korean_apis / "datago" / "swagger" / f"datago-{name}.swagger.json"
    assert kopa("tools", "import", source, "--out", tmp_path / "mine.yaml").exit_code == 0
    spec = Catalog([tmp_path / "mine.yaml"]).spec("mine")
    assert len(spec.tools) == tools
    assert spec.platform.base_url == "https://" + json.loads(source.read_text(encoding="utf-8"))["host"]
    assert (spec.platform.key.param, spec.platform.key.shared_with) == ("serviceKey", "datago")
    for tool in spec.tools:
        assert (tool.paging.params, tool.paging.max_size) == (("pageNo", "numOfRows"), max_size)
        assert tool.wire.constants == constants
        assert field in tool.fields
        assert not tool.fields.keys() & {"resultCode", "totalCount"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: b", "not an OpenAPI 3 or Swagger 2 document"),
        ("{ [", "line 2: not valid YAML"),
        ("openapi: 3.0.0\npaths: []", "no operation can be imported"),
        ("openapi: 3.0.0\npaths: {/a: {get: {}}}", "--base-url"),
        ("swagger: 2\nhost: a.example\npaths: {/a: {get: {parameters: [$ref: x.yaml]}}}", "refers to another file"),
        ('{"swagger": 2, "host": "a.example", "paths": {"/a": {"get": {"summary": "\\ud800"}}}}', "invalid Unicode"),
    ],
)
def test_a_document_that_cannot_be_imported_says_why(kopa, tmp_path, text, message):
    (tmp_path / "in.yaml").write_text(text)
    assert message in kopa("tools", "import", tmp_path / "in.yaml", "--out", tmp_path / "out.yaml").stderr
    assert not (tmp_path / "out.yaml").exists()


def test_a_schema_that_holds_itself_ends(kopa, tmp_path):
    node = {"$ref": "#/definitions/Node"}
    definitions = {"Node": {"allOf": [node, node, node], "properties": {"id": {}, "parent": node}}}
    paths = {"/a": {"get": {"responses": {"200": {"schema": node}}}}}
    (tmp_path / "in.json").write_text(
        json.dumps({"swagger": "2.0", "host": "a.example", "paths": paths, "definitions": definitions}, indent="\t")
    )
    assert kopa("tools", "import", tmp_path / "in.json", "--out", tmp_path / "out.yaml").exit_code == 0
    assert "parent.id" in Catalog([tmp_path / "out.yaml"]).tool("out_get_a").fields


def test_an_edited_spec_is_not_overwritten(kopa, document):
    Path("books.yaml").write_text("edited")
    assert "--force" in kopa("tools", "import", document, "--out", "books.yaml").stderr
    assert Path("books.yaml").read_text() == "edited"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("match: contains", "match: fuzzy", r"line 16: tools\.0\.params\.name\.match"),
        ("search_shops", "search_bills", "search_bills is already used by assembly"),
        ("search_shops", "query_results", "already used by the episode"),
        ("name: shops", "name: law", "already is a platform named law"),
        ("format: 1", "format: 2", "line 1: format: 2 comes from a later release"),
        ("  dialect: rest\n", "", "line 3: platform.dialect"),
        ("  key:", "  probe: {tool: search_shop}\n  key:", "the probe calls search_shop, which is not"),
        ("  key:", "  probe: {tool: search_shops, args: {nam: x}}\n  key:", "the probe gives nam, which is not"),
        ("dialect: rest", "dialect: Rest", "line 6: platform.dialect: unknown dialect 'Rest'; there are dart"),
        ("path: /shops", "dialect: soap, path: /shops", r"line 14: tools\.0\.wire\.dialect: unknown dialect"),
        ("https://api", "api", "line 5: platform.base_url: must start with http"),
        ("path: /shops", "path: '/shops/{id}'", "line 14: .*{id} is not a parameter"),
        ("{param: serviceKey}", "{param: serviceKey, place: path}", "line 7: .*no tool's path has {serviceKey}"),
        ("default_size: 10,", "default_size: 101,", "line 8: paging.default_size: is more than max_size, 100"),
        ("numOfRows]", "pageNo]", "line 8: paging.params: .*different names"),
        ("match: contains", "default: '{nam}'", "line 16: .*{nam} is neither {today} nor a parameter"),
        ("match: contains", "sql: name LIKE", r"line 16: tools\.0\.params\.name\.sql: not valid SQL"),
        ("match: contains", "sql: 'name = :nam'", "line 16: .*:nam is not a parameter of search_shops"),
        ("match: contains", "sql: '1 = ?'", "line 16: .*not valid SQL"),
        ("    attested:", "    order: name DSC\n    attested:", r"line 13: tools\.0\.order: not valid SQL"),
        ("    attested:", "    refusals: [{when: a b, message: x}]\n    attested:", "line 13: .*when: not valid SQL"),
    ],
)
def test_a_faulty_spec_is_reported_with_its_place(tmp_path, old, new, message):
    path = tmp_path / "shops.yaml"
    path.write_text(SPEC, encoding="utf-8")
    assert Catalog([path]).tool("search_shops").paging.max_size == 100
    path.write_text(SPEC.replace(old, new), encoding="utf-8")
    with pytest.raises(KopaError, match=message):
        Catalog([path])


def test_a_probe_must_give_what_its_tool_requires(tmp_path):
    path, strict = tmp_path / "shops.yaml", SPEC.replace("match: contains", "required: true")
    path.write_text(strict.replace("  key:", "  probe: {tool: search_shops}\n  key:"), encoding="utf-8")
    with pytest.raises(KopaError, match=r"line 7: platform\.probe: the probe's args lack name"):
        Catalog([path])


def test_a_specs_sql_is_checked_without_being_run(tmp_path):
    path, made = tmp_path / "shops.yaml", tmp_path / "made.sqlite"
    sql = f"\"name = 'a:b' OR :name; ATTACH '{made}' AS made\""
    for clause in (sql, sql.replace("name = ", "")):
        path.write_text(SPEC.replace("match: contains", f"sql: {clause}"), encoding="utf-8")
        assert "ATTACH" in Catalog([path]).tool("search_shops").params["name"].sql
    assert not made.exists()


def test_the_shipped_specs_pass_the_checks_of_a_users():
    catalog = Catalog()
    assert [fault for name in catalog.platform_names for fault in spec_faults(catalog.spec(name))] == []


def test_a_broken_json_document_is_reported_in_jsons_terms(kopa, tmp_path):
    (tmp_path / "api.json").write_text('// ours\n{\n  "openapi": "3.1.0"\n}\n')
    said = kopa("tools", "import", tmp_path / "api.json", "--out", tmp_path / "api.yaml").stderr
    assert "api.json, line 1: not valid JSON: Expecting value at column 1" in said
