"""A public function that takes a path takes it as text too."""

import importlib
import inspect
import shutil
from pathlib import Path

import pytest

from kopa_env import KopaError, load_tasks
from kopa_env.edge.graph import load_graph, save_graph
from kopa_env.env import spec_digest
from kopa_env.mirror import open_mirror
from kopa_env.support import read_tree, write_text
from kopa_env.tasks import save_tasks

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SAMPLES, tmp_path / "here"))
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))


@pytest.mark.parametrize("name", ["x.jsonl", "x.zip", "~/x.jsonl"])
def test_tasks_are_saved_under_the_name_that_loads_them(name):
    save_tasks(tasks := load_tasks("tasks.jsonl"), name)
    assert load_tasks(name) == tasks


def test_a_graph_is_saved_under_the_name_that_loads_it(tmp_path):
    save_graph(graph := load_graph("graph.json"), "~/graph.json")
    assert load_graph("~/graph.json") == load_graph(tmp_path / "graph.json") == graph


def test_a_mirror_and_a_spec_are_opened_by_name():
    by_name, by_path = open_mirror("mirror.sqlite"), open_mirror(Path("mirror.sqlite"))
    assert by_name.source == by_path.source
    by_name.close()
    by_path.close()
    assert spec_digest("spec.yaml") == spec_digest(Path("spec.yaml"))


def test_a_broken_document_is_blamed_by_name():
    write_text("broken.json", '{"a": [}')
    with pytest.raises(KopaError, match=r"broken\.json, line 1: not valid JSON"):
        read_tree("broken.json")


@pytest.mark.parametrize(
    "facade", ["authoring", "backends", "edge", "edge.graph", "env", "mirror", "support", "tasks", "tools"]
)
def test_no_public_function_declares_a_path_alone(facade):
    package = importlib.import_module(f"kopa_env.{facade}")
    functions = filter(inspect.isfunction, (getattr(package, name) for name in package.__all__))
    assert not [
        f"{function.__name__}({name})"
        for function in functions
        for name, parameter in inspect.signature(function).parameters.items()
        if parameter.annotation in (Path, Path | None)
    ]
