"""Files as release 0.1 wrote them still open, and mean the same.

Never write a sample again: a new format gets a new one beside the old. They describe the invented bookshop of
bookshop.py, so that no change to a shipped spec, set or world touches them. `training` is a run of the cpu recipe.
"""

import datetime as dt
import json
import shutil
from decimal import Decimal
from pathlib import Path
from unittest.mock import ANY

import gymnasium as gym
import pytest

from kopa_curricula import Curriculum, CurriculumWrapper
from kopa_env import Arena, load_tasks
from kopa_env.edge.graph import load_graph
from kopa_launch.evaluation.store import load_run
from kopa_launch.evaluation.summary import summarise
from kopa_launch.reporting.history import read_history
from kopa_launch.sft.examples import read_transcripts
from kopa_launch.training.run_folder import earlier_record
from kopa_policies import play_scripted
from kopa_rewards import Name, Number, Record, score

ASKING, WRITING = "dearest-book-bb6d1af0", "watch-cheapest-books-cb622861"
SOURCE = "mirror:072a45a66095502e"
SPEC = ("--specs", "spec.yaml")
BOOKS = ("--backend", "mirror:mirror.sqlite", *SPEC)


@pytest.fixture(autouse=True)
def in_a_copy_of_the_samples(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("samples"), tmp_path / "samples"))


@pytest.fixture
def printed(kopa):
    def run(*args):
        done = kopa(*args, "--json")
        assert done.exit_code == 0, done.output
        return json.loads(done.stdout)

    return run


def test_spec(printed):
    assert printed("tools", "list", "--platform", "books", *SPEC) == [
        {"name": "books_find_authors", "platform": "books", "operation": "findAuthors", "description": ANY},
        {"name": "books_list_books", "platform": "books", "operation": "listBooks", "description": ANY},
    ]


def test_tasks():
    asking, writing = load_tasks("tasks.jsonl")
    assert (asking.id, asking.source, asking.today, asking.level) == (ASKING, SOURCE, dt.date(2026, 3, 18), "6-100")
    assert asking.answer == Record((("제목", Name("별빛의 기록 3")), ("가격", Number(Decimal(67900), "원"))))
    assert writing.writes[0].args == {"name": "살 책", "items": ["9792396839466", "9799378713318"]}
    arena = Arena("tasks.jsonl", "mirror:mirror.sqlite", specs=["spec.yaml"])
    for policy, reward in (("oracle", 1), ("silent", 0)):
        assert [play_scripted(policy, arena.start(name)).reward for name in (ASKING, WRITING)] == [reward, reward]


def test_scenarios(printed):
    printed("tasks", "build", "--scenarios", "scenarios.yaml", "--tasks", "tasks.jsonl", "--out", "new.jsonl", *BOOKS)
    new, old = ([(t.question, t.answer, t.writes) for t in load_tasks(name)] for name in ("new.jsonl", "tasks.jsonl"))
    assert new == old
    printed("tasks", "build", "--scenarios", "scenarios.yaml", "--per-scenario", 1, "--out", "new.jsonl", *BOOKS)
    assert [task.scenario for task in load_tasks("new.jsonl")] == ["dearest-book", "watch-cheapest-books"]


def test_mirror(printed):
    found = printed("call", "books_find_authors", "--args", '{"authorName": "황원석"}', *BOOKS)
    assert found["rows"] == [{"authorId": "A312290", "authorName": "황원석", "home.city": "부산"}]
    assert printed("call", "books_list_books", "--args", '{"authorId": "A312290"}', *BOOKS)["total"] == 25


def test_manifest(printed):
    """Loaded into the stored mirror, which must take new tables too."""
    printed("mirror", "load", ".", "--manifest", "manifest.yaml", "--mirror", "mirror.sqlite", "--replace", *SPEC)
    assert printed("call", "books_find_authors", *BOOKS)["rows"] == [
        {"authorId": "A750783", "authorName": "강유욱"},
        {"authorId": "A482980", "authorName": "정정온"},
    ]
    assert printed("call", "books_list_books", "--args", '{"authorId": "A312290"}', *BOOKS)["total"] == 25


def test_cache(printed):
    call = ("call", "books_list_books", "--args", '{"authorId": "A312290"}', "--all")
    rows = printed(*call, "--backend", "cached:cache.sqlite", *SPEC)["rows"]
    assert rows[-1] == {"authorId": "A312290", "isbn": "9796034161389", "title": "바람의 기록 25", "price": "51600"}
    assert rows == printed(*call, *BOOKS)["rows"]


def test_evaluation(printed):
    run = load_run(Path("evaluation"))
    assert [(r.task_id, r.trace.ending, r.cause) for r in run.records] == [
        (ASKING, "answer", None),
        (WRITING, "turn_limit", "out_of_budget"),
    ]
    assert run.records[0].trace.calls[2].args["authorId"] == "A712635"
    scores = [score(task.goal(), record.trace) for task, record in zip(run.tasks, run.records, strict=True)]
    assert [(s.success, s.response, s.environment, s.action) for s in scores] == [
        (True, 1, None, 1),
        (False, None, 1, 0),
    ]
    stored, anew = json.loads(Path("evaluation/summary.json").read_bytes()), summarise(run)
    for key, value in {"episodes": 2, "invalid": 0, "pass_at_1": 0.5, "source": SOURCE}.items():
        assert stored[key] == anew[key] == value
    assert "50.0%" in Path(printed("report", "evaluation")["out"]).read_text("utf-8")


def test_graph_and_phrasing(printed):
    graph = load_graph("graph.json")
    [edge] = graph.usable()
    assert (graph.source, edge.name) == (SOURCE, "books_find_authors.authorId → books_list_books.authorId")
    assert (edge.trials, edge.semantic, edge.mean) == (13, 13, pytest.approx(15.9 / 17))
    files = ("--graph", "graph.json", "--phrasing", "phrasing.yaml", "--out", "drawn.jsonl")
    printed("edge", "tasks", "--count", 1, *files, *BOOKS)
    assert "쓴 책" in load_tasks("drawn.jsonl")[0].question


def test_transcripts():
    asking, writing = read_transcripts(Path("transcripts.jsonl"))
    assert (asking["task_id"], writing["task_id"]) == (ASKING, WRITING)
    assert "67900" in asking["messages"][-1]["content"]
    calls = [call["function"] for message in writing["messages"] for call in message.get("tool_calls", ())]
    assert calls[-1]["arguments"] == {"name": "살 책", "items": ["9792396839466", "9799378713318"]}


def test_curriculum():
    curriculum = Curriculum.load("curriculum.json")
    assert (curriculum.name, curriculum.mix()) == ("staged", {"2-5": 0.25, "6-100": 0.75})
    assert [curriculum.draw() for _ in range(8)] == [ASKING] * 2 + [WRITING] * 2 + [ASKING] * 4


def test_curriculum_wrapper():
    """Saved after the first episode of a group of two, which failed."""
    env = gym.make("KOPA-v0", tasks="tasks.jsonl", backend="mirror:mirror.sqlite", specs=["spec.yaml"])
    env = CurriculumWrapper(env, "adaptive", group_size=2)
    env.load_state_dict(json.loads(Path("curriculum-wrapper.json").read_bytes()))
    assert env.reset()[1]["task_id"] == ASKING
    env.step("모름")
    assert env.curriculum.mix()["6-100"] == pytest.approx(0.1 + 0.8 * 0.9 / 1.9)


def test_training():
    identity = json.loads(Path("training/resume.json").read_bytes())["identity"]
    record = earlier_record(Path("training"), identity)
    assert (record.wandb_id, record.warm_start["steps"]) == ("6ae977564486", 720)
    history = read_history(Path("training/metrics.jsonl"))
    assert history["critic/score/mean"] == {1: 13 / 32, 2: 20 / 32}
    assert history["val-core/kopa/acc/mean@1"] == {2: 0.75}
