"""`kopa new`, as a user runs it. The API and its rows are invented."""

import json
from pathlib import Path

import gymnasium as gym
import pytest
import yaml

from kopa_env import load_tasks
from kopa_env.edge import load_graph
from kopa_env.env import own_tasks
from kopa_env.env.spec_folder import Source, spec_files, write_spec_folder
from kopa_env.specs.nouns import is_korean
from kopa_policies import play_scripted


def operation(summary, example, *parameters):
    reply = {"200": {"content": {"application/json": {"example": example}}}}
    return {"get": {"summary": summary, "parameters": [{"name": name} for name in parameters], "responses": reply}}


PARK = {"id": 48213, "name": "Elm Park", "city": "Ely"}
TRAIL = {"id": 730214, "name": "Ridge Trail", "park": {"id": 48213}, "length": 1250, "opened": "1998-04-01"}
PATHS = {
    "/parks": operation("List parks", {"parks": [PARK]}, "name"),
    "/parks/{id}": operation("Get a park", {"park": PARK | {"area": 5120, "visitors": 81234}}),
    "/parks/{id}/trails": operation("List a park's trails", {"trails": [TRAIL]}),
    "/maps": {"get": {}, "delete": {}},
}


def write(path, paths):
    path.write_text(json.dumps({"openapi": "3.0.3", "info": {"title": "Parks API"}, "paths": paths}))
    return path


@pytest.fixture(scope="module")
def made(kopa, tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    done = kopa(
        "new", write(folder / "openapi.json", PATHS), "--out", folder / "a", "--count", 8, "--workers", 1, "--json"
    )
    assert done.exit_code == 0, done.output
    return folder / "a", json.loads(done.stdout)


def test_a_document_with_no_server_gives_tasks_that_the_oracle_solves(made):
    out, result = made
    assert (result["platform"], result["language"], result["tasks"]) == ("parks", "en", 8)
    assert result["left_out"] == {
        "it may change data": ["DELETE /maps"],
        "its reply is not described": ["parks_get_maps"],
    }
    assert "parks_get_maps was left out: its reply is not described." in (out / "notes.txt").read_text()
    assert result["commands"]["train"].endswith("kopa.env.language=en")
    assert "--out runs/a-train " in result["commands"]["train"]  # The tasks themselves may be in runs/a.
    env = gym.make("KOPA-v0", specs=[out / "spec.yaml"], tasks=out / "tasks.jsonl", language="en")
    tasks = env.unwrapped.arena.tasks
    assert sum(bool(task.junctions) for task in tasks) == result["with_lookup"] > 0
    for task in tasks:
        observation, _ = env.reset(options={"task_id": task.id})
        assert not is_korean(observation)
        assert play_scripted("oracle", env.unwrapped.episode).reward == 1


def test_the_graph_links_a_bare_id_to_its_own_thing_alone(made):
    edges = {edge.name.replace("parks_get_", "") for edge in load_graph(made[0] / "graph.json").usable()}
    assert {"parks.id → parks_by_id.id", "parks.id → parks_trails.id", "parks_trails.park.id → parks_by_id.id"} <= edges
    assert not any(edge.startswith("parks_trails.id ") for edge in edges)


def test_the_spec_makes_the_same_tasks_again_in_another_folder(kopa, made, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (out := tmp_path / "b").mkdir()
    done = kopa("new", made[0] / "spec.yaml", "--out=~/b", "--count", 8, "--workers", 1)
    assert load_tasks(out / "tasks.jsonl") == load_tasks(made[0] / "tasks.jsonl")
    assert "Audit: the oracle scores 100" in done.stdout


def test_an_edited_model_is_kept_with_its_comments_and_its_mirrors(made, tmp_path):
    spec = (made[0] / "spec.yaml").read_text().replace("sandbox.yaml", "models/mine.yaml")
    model = "format: 1\nentities:\n  park: {from: parks_get_parks, mirror: ../rows.db}  # ours\ntools: {}\n"
    (tmp_path / "models").mkdir()
    for name, text in {"spec.yaml": spec, "models/mine.yaml": model, "rows.db": "rows"}.items():
        (tmp_path / name).write_text(text)
    write_spec_folder(Source(tmp_path / "spec.yaml"), tmp_path / "b", "sandbox", lambda *_: None)
    spec_there, model_there, rows = spec_files(tmp_path / "b" / "spec.yaml")
    assert {path.parent for path in (model_there, rows)} == {tmp_path / "b"}
    assert yaml.safe_load(spec_there.read_text()) == yaml.safe_load((made[0] / "spec.yaml").read_text())
    assert (rows.read_text(), "# ours" in model_there.read_text()) == ("rows", True)


@pytest.mark.parametrize(
    ("paths", "reason"),
    [
        ({"/a": {"delete": {}}}, "no operation can be imported"),
        ({"/a": {"get": {}}, "/b": {"get": {}}}, "none of its 2 operations says which fields it returns"),
        ({"/parks": PATHS["/parks"], "/b": {"post": {}}}, "only one usable operation"),
        (
            {"/tides": operation("Tides", [{"height": 3}], "harbour"), "/winds": operation("Winds", [{"speed": 3}])},
            "no operation returns what another takes, such as harbour",
        ),
        (
            {"/parks": PATHS["/parks"], "/parks/{id}": operation("Get a park", {"park": PARK})},
            "returns what its source has shown",
        ),
    ],
)
def test_an_api_with_no_chain_is_told_why_and_leaves_nothing(kopa, tmp_path, paths, reason):
    done = kopa("new", write(tmp_path / "in.json", paths), "--out", tmp_path / "out")
    assert (done.exit_code, reason in done.stderr) == (1, True), done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in.json"]


def test_an_interrupted_run_leaves_nothing_and_a_used_folder_is_not_touched(kopa, made, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(own_tasks.OwnPlatform, "draw_tasks", interrupt)
    assert kopa("new", made[0], "--out", tmp_path / "out").exit_code == 1
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "mine.txt").write_text("mine")
    assert "is not empty" in kopa("new", made[0], "--out", tmp_path).stderr
    assert list(map(Path.read_text, tmp_path.iterdir())) == ["mine"]
