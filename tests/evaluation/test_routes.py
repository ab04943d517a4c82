"""The oracle's route in a report, and what stands in for it."""

import json
import shutil
from pathlib import Path

import pytest

from kopa_env.sandbox.server import WorldServer
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_launch.evaluation.store import load_run
from loopback import serving
from pages import CHROMIUM, MARKUP, in_browser, viewer_data

BOOKS = ("--backend", "mirror:mirror.sqlite", "--specs", "spec.yaml")


@pytest.fixture(autouse=True)
def in_a_copy_of_the_samples(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parents[1] / "formats" / "samples", tmp_path / "samples"))


@pytest.fixture
def routes(kopa):
    def of(*options, tasks="tasks.jsonl", policy="silent", backend=BOOKS):
        if not Path("run").exists():
            played = kopa("eval", "--policy", policy, "--tasks", tasks, "--out", "run", *backend, *options)
            assert played.exit_code == 0, played.output
        assert kopa("report", "run").exit_code == 0
        data = viewer_data(Path("run/report.html"))
        for task in data["tasks"]:
            turns = task["route"]["turns"]
            task["route"]["turns"] = [[data["texts"][at] for at in (t["action"], *t["replies"])] for t in turns]
        return [task["route"] for task in data["tasks"]]

    return of


def test_the_route_is_the_oracles_whole_episode_whatever_faults_and_limits_the_agent_met(kopa, routes):
    save_tasks([task for task in load_tasks("bench") if 100 < task.cardinality < 1000][:2], Path("tasks.jsonl"))
    kopa("eval", "--policy", "oracle", "--tasks", "tasks.jsonl", "--out", "oracle")
    played = [[[turn.action, *turn.replies] for turn in each.trace.turns] for each in load_run(Path("oracle")).records]
    assert [route["turns"] for route in routes("--fault-rate", 0.9, "--max-turns", 1, backend=())] == played
    assert "query_results" in str(played)


def test_a_report_does_not_run_the_users_reward(routes):
    Path("reward.py").write_text("open('ran', 'w').close()\ndef paid(score):\n    return 0.25\n")
    routes("--reward", "reward.py:paid")
    Path("ran").unlink()
    Path("reward.py").write_text("open('ran', 'w').close()\n")
    assert all(route["turns"] for route in routes())
    assert not Path("ran").exists()
    assert "<dt>Mean reward</dt><dd>0.25</dd>" in Path("run/report.html").read_text("utf-8")


@pytest.mark.parametrize("moved", ["mirror.sqlite", "spec.yaml"])
def test_without_its_files_a_run_shows_the_plan_and_says_why(routes, moved):
    routes()
    Path(moved).unlink()
    route, task = routes()[0], load_tasks("tasks.jsonl")[0]
    assert not route["turns"] and moved in route["why"]
    assert [step.partition(":")[0] for step in route["steps"]] == ["given", *(s.id for s in task.plan.steps), "answer"]


def test_a_task_that_no_longer_solves_or_has_no_plan_says_so(kopa, routes):
    asking, writing = (json.loads(line) for line in Path("tasks.jsonl").read_text("utf-8").splitlines())
    own = {"question": "몇 권?", "answer": 3, "tools": ["books_list_books"], "source": asking["source"]}
    lines = [asking | {"answer": {"name": "다른 책"}}, writing, own]
    Path("mixed.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    Path("agent.py").write_text("def act(messages, tools):\n    return r'\\boxed{3}'\n")
    stale, sound, plan_free = routes(tasks="mixed.jsonl", policy="agent.py:act")
    assert "no longer solves" in stale["why"] and stale["steps"] and not stale["turns"]
    assert sound["turns"]
    assert plan_free == {"turns": [], "steps": [], "why": "the task has no plan."}

    Path("own.jsonl").write_text(json.dumps(own))
    for out, policy in (("right", "agent.py:act"), ("wrong", "silent")):
        kopa("eval", "--policy", policy, "--tasks", "own.jsonl", "--out", out, *BOOKS)
    found = json.loads(kopa("compare", "right", "wrong", "--out", "both.html", "--json").stdout)
    assert (found["difference"], "action" in found["estimates"], found["by_cardinality"]) == (1, False, {})
    assert len(viewer_data(Path("both.html"))["pairs"]) == 1
    assert kopa("compare", "right", "wrong").exit_code == kopa("report", "right").exit_code == 0
    assert "Tasks with no plan: 1." in Path("right/report.html").read_text("utf-8")


@pytest.mark.slow
def test_a_live_run_is_shown_from_its_cache_and_never_asks_the_service(routes, monkeypatch):
    tasks = [task for task in load_tasks("bench") if task.platforms == ("assembly",) and task.cardinality < 6]
    save_tasks([tasks[0].model_copy(update={"source": "live"})], Path("live.jsonl"))
    with serving(WorldServer(world_seed=1)) as server:
        monkeypatch.setenv("KOPA_HOME", str(Path("home").absolute()))
        monkeypatch.setenv("KOPA_ASSEMBLY_URL", server.urls["KOPA_ASSEMBLY_URL"])
        monkeypatch.setenv("KOPA_ASSEMBLY_KEY", "key")
        assert routes(tasks="live.jsonl", backend=("--backend", "live"))[0]["turns"]
        asked = server.requests
        monkeypatch.setenv("KOPA_HOME", str(Path("elsewhere").absolute()))
        [route] = routes()
        assert route["steps"] and "asks no live service" in route["why"]
        assert server.requests == asked > 0


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_in_a_browser_each_form_of_result_is_a_table(kopa, routes, tmp_path):
    routes(policy="oracle")
    episodes = [json.loads(line) for line in Path("run/episodes.jsonl").read_text("utf-8").splitlines()]
    episodes[0]["trace"]["turns"][0]["replies"] = [
        f"r1: 전체 2행\n공통: A[가]=1|B=2\nC[1=예]|D\nx=1|{MARKUP}\n|y\n※ 끝",
        "r2: 전체 1행\nE[1=예]=a=b|F=",
        "r3: 전체 9행\n※ 값의 예\nG[때: 분]: 10: 5|11\n※ 더",
    ]
    del episodes[0]["trace"]["turns"][1:]
    Path("run/episodes.jsonl").write_text(json.dumps(episodes[0]) + "\n")
    routes()
    page = in_browser(Path("run/report.html").absolute().as_uri(), tmp_path)
    headings, cells = page.text("th"), page.text("span")
    assert headings[headings.index("C[1=예]") :][:5] == ["C[1=예]", "D", "E[1=예]", "F", "G[때: 분]"]
    assert cells[cells.index("x=1") :][:5] == ["x=1", MARKUP, "y", "a=b", "10: 5|11"]
    assert {"공통: A[가]=1|B=2", "※ 끝", "※ 값의 예", "※ 더"} <= set(page.text("pre"))
    assert "The oracle" in page.text("h3") and "books_list_books" in "".join(page.text("pre"))
    assert "img" not in page.tags
