import json
import re
import subprocess
import sys

import pytest

from chat_server import completion, serving
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_rewards.answers import write
from pages import CHROMIUM, MARKUP, Page, in_browser


@pytest.fixture(scope="module")
def run(kopa, few, tmp_path_factory):
    """Markup in the model's name, in its output and in the tasks. It passes the first task and gives up on the rest."""
    folder = tmp_path_factory.mktemp("report")
    tasks = [task.model_copy(update={"question": task.question + MARKUP}) for task in load_tasks(few)]
    save_tasks(tasks, folder / "tasks.jsonl")

    def answer(body):
        first = tasks[0].question in body["messages"][1]["content"]
        return completion(f"\\boxed{{{write(tasks[0].answer)}}}" if first else f"서울 {MARKUP}")

    with serving(answer) as server:
        policy = ("--policy", "endpoint", "--model-url", server.url, "--model", MARKUP)
        played = kopa("eval", *policy, "--tasks", folder / "tasks.jsonl", "--out", folder / "run", "-k", 2)
    assert played.exit_code == 0, played.output
    assert kopa("report", folder / "run").exit_code == 0
    return folder / "run"


def test_the_page_is_self_contained_and_markup_stays_text(run):
    html = (run / "report.html").read_text("utf-8")
    page = Page(html)
    assert (page.tags.count("script"), page.tags.count("img")) == (2, 0)
    assert page.text("h1")[0].strip() == MARKUP
    assert f"서울 {MARKUP}" in json.loads(page.text("script")[0])["texts"]
    assert "서울" in html
    assert all(value.startswith("#") for name, value in page.attributes if name in ("href", "src"))
    assert "25.0%" in page.text("td")
    assert {"polyline", "circle"} <= set(page.tags)


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_in_a_browser_the_viewer_filters_and_markup_stays_text(run, tmp_path):
    # Without the page's content policy, so that it is the viewer's own care that is tested.
    html = (run / "report.html").read_text("utf-8")
    (tmp_path / "page.html").write_text(re.sub("<meta http-equiv[^>]*>", "", html), encoding="utf-8")
    for path in (tmp_path / "page.html", run / "report.html"):
        page = in_browser(f"{path.as_uri()}?cause=gave_up", tmp_path)
        assert page.text("output") == ["6 of 8"]
        assert f"서울 {MARKUP}" in page.text("pre")
        assert "missed" in page.text("span")
        assert (page.tags.count("script"), page.tags.count("img")) == (2, 0)
        assert page.text("title") != ["ran"]


def test_the_report_cannot_replace_the_runs_own_files(kopa, run):
    assert "must end in .html" in kopa("report", run, "--out", run / "episodes.jsonl").output


def test_a_run_of_invalid_episodes_still_has_a_report(kopa, few, tmp_path):
    with serving(lambda body: None) as server:
        policy = ("--policy", "endpoint", "--model-url", server.url, "--model", "m", "--retries", 0)
        kopa("eval", *policy, "--tasks", few, "--out", tmp_path, "-k", 3)
    kopa("report", tmp_path)
    assert "This run is unfinished" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.trainer
def test_wandb_gets_the_same_tables_and_charts(run):
    pytest.importorskip("wandb")
    from kopa_launch.rollout.ray_variables import local_environment

    with local_environment() as environment:
        command = [sys.executable, "-m", "kopa_launch", "report", run, "--wandb", "--json"]
        done = subprocess.run(command, env=environment | {"WANDB_MODE": "offline"}, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode()
    [folder] = run.glob("wandb/offline-run-*")
    assert json.loads(done.stdout)["wandb"] == str(folder)

    def table(name):
        return json.loads(next(folder.glob(f"files/media/table/{name}_*")).read_text("utf-8"))["data"]

    summary = json.loads((run / "summary.json").read_text("utf-8"))
    assert table("tables/estimates")[0] == ["pass@1", 4, 0.25, *summary["intervals"]["pass_at_1"]]
    assert table("tables/causes") == [["gave up", 6]]
    logged = next(folder.glob("*.wandb")).read_bytes()
    assert all(f"charts/{name}".encode() in logged for name in ("causes", "by_domain", "pass_at_k"))
    assert len(table("tables/episodes")) == 8
