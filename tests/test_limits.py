"""Each limit of docs/reference/limits.md: what is at it is taken, and what is past it is refused with the reason."""

import json
from pathlib import Path

import pytest

from dialects.test_reading import imported, read
from kopa_env import KopaError
from kopa_env.dialects import records, trees
from kopa_env.episode.config import EnvConfig
from kopa_env.mirror import files, sheets
from kopa_env.openapi import importer, operations
from kopa_env.support import documents
from kopa_env.tools import actions, arguments, calculator
from kopa_rewards import response
from kopa_rewards.answers import as_answer
from toy import Player, make_task


@pytest.fixture(scope="module")
def task(registry):
    return make_task(registry)


@pytest.fixture
def player(registry, task):
    return Player(registry, task)


def nested(depth):
    return "[" * depth + "]" * depth


def test_the_manual_gives_the_limits_that_hold():
    page = (Path(__file__).parent.parent / "docs" / "reference" / "limits.md").read_text("utf-8")
    stated = [
        f"{EnvConfig().max_context:,} estimated tokens",
        f"| {actions.MAX_DEPTH} levels",
        f"| {arguments.MAX_LENGTH:,} characters |",
        f"{calculator.MAX_LENGTH:,} characters and {calculator.MAX_TERMS} terms",
        f"{response.MAX_BOXED:,} characters in {response.MAX_BOXES} boxes",
        f"| {trees.MAX_BYTES // 10**6} MB",
        f"{records.MAX_COLUMNS:,} columns and {records.MAX_CELLS // 10**6} million cells",
        f"{documents.MAX_BYTES // 10**6} MB and {documents.MAX_DEPTH} levels",
        f"{documents.MAX_NODES // 10**6} million values",
        f"{operations.MAX_SCHEMAS:,} schemas",
        f"imported operation | {operations.MAX_FIELDS} |",
        f"of them | {importer.MAX_OPERATIONS:,} |",
        f"{files.MAX_BYTES // 2**30} GiB",
    ]
    assert [figure for figure in stated if figure not in page] == []


@pytest.mark.parametrize(("over", "ending"), [(0, "answer"), (1, "context_limit"), (3_000_000, "context_limit")])
def test_an_action_may_fill_the_context(player, over, ending):
    player.say("가" * (EnvConfig().max_context - player.episode.tokens + over))
    assert player.episode.trace.ending == ending
    assert len(player.episode.trace.turns[-1].action) <= 200_000


def test_a_turn_may_hold_every_call_that_is_left(registry, task, player):
    call = player.text("evaluate_expression", expression="1")
    assert len(player.say(call * (task.max_calls - 1))) == task.max_calls - 1
    eager = Player(registry, task)
    eager.say(call * 300)
    assert (eager.episode.trace.ending, len(eager.episode.trace.calls)) == ("call_limit", task.max_calls + 1)


@pytest.mark.parametrize("depth", [actions.MAX_DEPTH, actions.MAX_DEPTH + 1, 10_000])
def test_the_nesting_of_a_call(depth):
    [call] = actions.parse(f'<tool_call>{{"name": "f", "arguments": {{"a": {nested(depth - 2)}}}}}</tool_call>').calls
    assert ("nested too deeply" in call.error) == (depth > actions.MAX_DEPTH)


def test_the_length_of_an_argument(player):
    assert not player.call("find_shop", name="가" * arguments.MAX_LENGTH).error
    assert "1000자 이하" in player.call("find_shop", name="가" * (arguments.MAX_LENGTH + 1)).value


def test_the_size_of_a_formula(player):
    terms = "+1" * (calculator.MAX_TERMS // 2)
    assert player.call("evaluate_expression", expression=terms).value == "100"
    assert "200개까지" in player.call("evaluate_expression", expression=f"1{terms}").value
    assert player.call("evaluate_expression", expression="0" * calculator.MAX_LENGTH).value == "0"
    assert player.call("evaluate_expression", expression="0" * (calculator.MAX_LENGTH + 1)).error == "arguments"


def test_the_size_of_an_answer():
    def reason(boxes, characters):
        return response.check_response(as_answer(7), rf"\boxed{{{'7'.ljust(characters)}}}" * boxes)[1]

    assert "holds the expected" in reason(response.MAX_BOXES, response.MAX_BOXED)
    assert "over 100 boxes" in reason(response.MAX_BOXES + 1, 1)
    assert "over 2000 characters" in reason(1, response.MAX_BOXED + 1)


def test_the_bytes_of_a_reply(monkeypatch):
    monkeypatch.setattr(trees, "MAX_BYTES", 1000)
    assert read("rest", '[{"a": "1"}]'.ljust(1000)).rows == [("1",)]
    assert read("rest", '[{"a": "1"}]'.ljust(1001)).message == trees.TOO_LARGE


def test_the_columns_and_cells_of_a_reply():
    wide = {f"c{index}": "1" for index in range(records.MAX_COLUMNS)}
    assert len(read("rest", [wide]).columns) == records.MAX_COLUMNS
    assert read("rest", [wide, {"more": "1"}]).message == trees.TOO_LARGE
    many = [{"c0": "1"}] * (records.MAX_CELLS // records.MAX_COLUMNS)
    assert read("rest", [wide, *many]).message == trees.TOO_LARGE
    headed = imported(rows="list", carry=("heading",))
    assert read("rest", {"heading": wide, "list": many * 2}, tool=headed).message == trees.TOO_LARGE


@pytest.mark.parametrize("body", [nested(100_000), "<a>" * 100_000 + "</a>" * 100_000], ids=["json", "xml"])
def test_a_bottomless_reply_is_a_fault_of_the_service(body):
    assert read("rest", body).error_class == "transient"


def test_the_bytes_of_a_document(tmp_path):
    with (path := tmp_path / "spec.yaml").open("wb") as file:
        file.truncate(documents.MAX_BYTES + 1)
    with pytest.raises(KopaError, match="larger than 50,000,000 bytes"):
        documents.read_tree(path)


@pytest.mark.parametrize("comment", ["", "# YAML\n"], ids=["json", "yaml"])
def test_the_nesting_of_a_document(tmp_path, comment):
    (path := tmp_path / "spec.yaml").write_text(comment + nested(documents.MAX_DEPTH))
    assert documents.read_tree(path) == json.loads(nested(documents.MAX_DEPTH))
    for depth in (documents.MAX_DEPTH + 1, 3000):
        path.write_text(comment + nested(depth))
        with pytest.raises(KopaError, match=r"nested more than 100 deep|nesting depth"):
            documents.read_tree(path)


def test_aliases_that_multiply(tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "MAX_NODES", 1000)
    layers = [f"- &a{n + 1} [*a{n}, *a{n}]" for n in range(60)]
    (path := tmp_path / "spec.yaml").write_text("\n".join(["- &a0 x", *layers]))
    with pytest.raises(KopaError, match="more than 1,000 values"):
        documents.read_tree(path)


@pytest.mark.parametrize(("layers", "width"), [(40, 2), (2000, 1)], ids=["multiplying", "chained"])
def test_an_operation_whose_references_run_away_is_left_out(tmp_path, layers, width):
    schemas = {f"s{n}": {"allOf": [{"$ref": f"#/definitions/s{n + 1}"}] * width} for n in range(layers)}
    paths = {
        f"/{name}": {"get": {"responses": {"200": {"schema": {"$ref": f"#/definitions/{name}"}}}}}
        for name in ("s0", "end")
    }
    definitions = schemas | {f"s{layers}": {}, "end": {}}
    document = {"swagger": "2.0", "host": "127.0.0.1:9", "paths": paths, "definitions": definitions}
    (path := tmp_path / "api.json").write_text(json.dumps(document))
    result = importer.import_openapi(path, "own")
    assert [tool["name"] for tool in result.spec["tools"]] == ["own_get_end"]
    assert "GET /s0 was left out: its references lead to over 50,000 schemas" in result.notes[0]


def test_the_bytes_of_a_table(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 8)
    (path := tmp_path / "rows.csv").write_text("a,b\n1,2\n")
    assert sheets.read_sheets(path, lambda name: name == "a")[0].rows == [["1", "2"]]
    path.write_text("a,b\n1,23\n")
    with pytest.raises(KopaError, match="split it"):
        sheets.read_sheets(path, bool)
