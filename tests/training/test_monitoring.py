"""The training curves: what is drawn, the HTML page, and the W&B dashboard."""

import dataclasses
import json
import re
import shutil
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kopa_launch.training
from kopa_env.tasks.task import KINDS, LEVELS
from kopa_launch.reporting import charts
from kopa_launch.reporting.history import read_history
from kopa_launch.reporting.panels import SECTIONS
from kopa_launch.rollout.metrics import Played, step_metrics

TESTS = Path(__file__).parent.parent
REAL_RUN = TESTS / "formats" / "samples" / "training"
PANELS = [panel for panels in SECTIONS.values() for panel in panels]
MARKUP = "<img src=x onerror=\"alert('ran')\">{{7*7}}&amp;"
needs_workspaces = pytest.mark.skipif(not find_spec("wandb_workspaces"), reason="needs the train extra")


def our_metrics():
    """Those of a step that has every level and axis, and those that the buffer adds. It cannot run without veRL."""
    ones = {field.name: 1 for field in dataclasses.fields(Played)}
    groups = [[Played(**ones | {"level": level, "kinds": KINDS, "cause": None})] for level in LEVELS]
    buffer = Path(kopa_launch.training.__file__).with_name("buffer.py").read_text("utf-8")
    return {*step_metrics(groups, 1, {"1": 1.0}), *re.findall(r'"(kopa/\w+)": (?!wandb)', buffer)}


def draws(panel, metric):
    return metric.startswith(panel.prefix) if panel.prefix else metric == panel.metric


def write_run(folder, steps):
    folder.mkdir(parents=True)
    lines = [json.dumps({"step": step, "data": data}) + "\n" for step, data in steps.items()]
    (folder / "metrics.jsonl").write_text("".join(lines), "utf-8")
    return folder


def figures(page):
    found = map(ElementTree.fromstring, re.findall("<figure>.*?</figure>", page.read_text("utf-8"), re.DOTALL))
    return {figure.findtext(".//code"): figure for figure in found}


def drawn(figure, run, kind):
    """A path's pieces as (step, percentage) pairs, read off the chart's own axes."""
    xs = {int(t.text.replace(",", "")): float(t.get("x")) for t in figure.iterfind(".//text[@text-anchor='middle']")}
    ys = {t.text: float(t.get("y")) for t in figure.iterfind(".//text[@text-anchor='end']")}

    def read(x, y):
        step = max(xs) * (float(x) - xs[0]) / (xs[max(xs)] - xs[0])
        return round(step), round(100 * (float(y) - ys["0%"]) / (ys["100%"] - ys["0%"]))

    pieces = figure.find(f".//g[@class='run-{run}']/path[@class='{kind}']").get("d").split("M")[1:]
    return [[read(*pair) for pair in re.findall(r"([\d.]+) ([\d.]+)", piece)] for piece in pieces]


def test_each_of_our_metrics_has_a_panel_and_a_line_in_the_manual():
    page = (TESTS.parent / "docs/reference/metrics.md").read_text("utf-8")
    named = [re.sub("[A-Z]+", "[^/]+", name) for name in re.findall(r"`(kopa/[^`]+)`", page)]
    for metric in our_metrics():
        assert sum(draws(panel, metric) for panel in PANELS) == 1, metric
        assert any(re.fullmatch(name, metric) for name in named), metric


def test_each_panel_draws_a_metric_that_is_logged():
    logged = our_metrics() | {name for name in read_history(REAL_RUN / "metrics.jsonl") if "kopa/" not in name[:5]}
    # The stored run had no KL term. The next test covers it.
    assert [p.metric for p in PANELS if not any(draws(p, metric) for metric in logged)] == ["actor/kl_loss"]


@pytest.mark.skipif(not find_spec("verl"), reason="needs the train extra")
def test_verl_names_the_kl_loss_as_the_panel_does():
    verl = Path(find_spec("verl").origin).parent
    assert 'metrics["kl_loss"] =' in (verl / "workers" / "utils" / "losses.py").read_text("utf-8")
    assert re.search(r'rename_dict\(.*"actor/"\)', (verl / "trainer/ppo/v1/trainer_base.py").read_text("utf-8"))


def test_a_real_run_is_drawn_without_the_panels_that_it_lacks(kopa, tmp_path):
    run = shutil.copytree(REAL_RUN, tmp_path / "run")
    assert json.loads(kopa("report", run, "--json").stdout) == {"out": str(run / "report.html")}
    shown = figures(run / "report.html")
    assert drawn(shown["val-core/kopa/acc/mean@1"], 0, "dots") == [[(2, 75)]]
    assert shown["actor/grad_norm"].findtext("p/span") == "0.58"
    assert {"kopa/mix/1", "kopa/mix/6-100"} < shown.keys()
    assert not {"kopa/environment", "kopa/level/2-5/success", "kopa/cache_hits"} & shown.keys()


def test_runs_are_overlaid_and_a_gap_is_not_a_zero(kopa, tmp_path, monkeypatch):
    values = {1: 0.1, 2: 0.2, 3: None, 4: 0.4, 5: float("nan"), 6: "n/a", 7: 0.7, 8: 0.8}
    first = write_run(tmp_path / "staged" / "0", {step: {"kopa/success": each} for step, each in values.items()})
    second = write_run(tmp_path / "uniform" / "0", {1: {"kopa/success": 1, "kopa/action": 0}, 2: {"kopa/success": 0}})
    monkeypatch.chdir(tmp_path)
    assert kopa("report", first, "uniform/0/metrics.jsonl", second).exit_code == 0
    shown = figures(tmp_path / "report.html")
    success = shown["kopa/success"]
    assert [title.text for title in success.iter("title")] == ["staged/0", "uniform/0"]
    assert drawn(success, 0, "steps") == [[(1, 10), (2, 20)], [(7, 70), (8, 80)]]
    assert drawn(success, 0, "gaps") == [[(2, 20), (4, 40)], [(4, 40), (7, 70)]]
    assert drawn(success, 1, "steps") == [[(1, 100), (2, 0)]]
    assert [line.get("class") for line in shown["kopa/action"].iter("g")] == ["run-1"]


def test_a_long_run_is_averaged_and_keeps_its_spike(kopa, tmp_path):
    run = write_run(tmp_path / "run", {step: {"kopa/invalid": float(step == 777)} for step in range(1, 1501)})
    kopa("report", run)
    figure = figures(run / "report.html")["kopa/invalid"]
    [line] = drawn(figure, 0, "steps")
    assert (len(line), [share for _, share in line if share]) == (150, [10])
    assert re.fullmatch(rf"M[\d.]+ {charts.BOTTOM}.0V{charts.TOP}.0", figure.find(".//path[@class='range']").get("d"))


@given(st.dictionaries(st.integers(0, 10**7), st.floats(-1e299, 1e299), min_size=1), st.booleans())
def test_every_point_lies_within_its_chart(series, share):
    chart = charts.chart([dict(sorted(series.items()))], charts.Steps(max(series)), share)
    assert 2 <= len(chart.ticks) <= 8
    for point in chart.lines[0].points:
        assert charts.LEFT <= point.x <= charts.RIGHT
        assert charts.TOP <= point.high <= point.y <= point.low <= charts.BOTTOM


def test_only_the_last_line_may_be_half_written(tmp_path):
    first, second = (REAL_RUN / "metrics.jsonl").read_bytes().splitlines(keepends=True)
    path = tmp_path / "metrics.jsonl"
    for kept, steps in ((0, [1]), (1, [1]), (900, [1]), (-2, [1]), (-1, [1, 2])):
        path.write_bytes(b"\xef\xbb\xbf" + first + b"\r\n" + second[:kept])
        assert list(read_history(path)["kopa/success"]) == steps


def test_names_stay_text_and_the_page_fetches_nothing(kopa, tmp_path):
    run = write_run(tmp_path / f"서울{MARKUP}", {1: {f"kopa/mix/{MARKUP}": 1}})
    kopa("report", run)
    assert figures(run / "report.html")[f"kopa/mix/{MARKUP}"].findtext(".//title") == f"서울{MARKUP}"
    assert not re.search(r"<img|<script|<link|href=|url\(|@import", (run / "report.html").read_text("utf-8"))


@pytest.mark.parametrize(
    ("text", "args", "message"),
    [
        ("", [], "holds no step yet"),
        ('{"step": 1, "da', [], "holds no step yet"),
        ('{"step": 1, "da\n{"step": 2, "data": {"a": 1}}\n', [], "line 1: not JSON"),
        ('\n{"step": "one", "data": {}}\n', [], "line 2: not a step of `kopa train`: step"),
        ("[]\n", [], "line 1: not a step"),
        ("", ["--wandb"], "wandb sync"),
        ("", ["absent"], "absent: no such folder or file"),
        ("", [TESTS], "is not a folder of `kopa eval` or `kopa train`"),
        ("", [REAL_RUN.with_name("evaluation")], "is an evaluation"),
    ],
)
def test_what_cannot_be_drawn_is_named_and_the_old_page_stays(kopa, tmp_path, text, args, message):
    (tmp_path / "metrics.jsonl").write_text(text)
    (tmp_path / "old.html").write_text("old")
    refused = kopa("report", tmp_path, *args, "--out", tmp_path / "old.html")
    assert (refused.exit_code, (tmp_path / "old.html").read_text()) == (1, "old")
    assert message in refused.output


@pytest.fixture
def service(monkeypatch):
    """Takes the place of the two calls that wandb-workspaces makes to W&B."""
    from wandb_workspaces.workspaces import _api

    def upsert(view):
        if view.project != "kopa":
            raise Exception("project not found")
        saved.append(view)
        return {"upsertView": {"view": {"name": "nw-abc-v", "id": "1"}}}

    saved = []
    monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
    monkeypatch.setattr(_api, "upsert_view2", upsert)
    monkeypatch.setattr(_api, "app_url", lambda: "https://wandb.example")
    return saved


@pytest.mark.slow
@needs_workspaces
def test_the_dashboard_has_every_panel_and_the_transcripts(kopa, service):
    done = kopa("dashboard", "team/kopa", "--json")
    assert json.loads(done.stdout) == {"dashboard": "https://wandb.example/team/kopa?nw=abc"}
    sent = json.loads(service[0].spec.model_dump_json(by_alias=True, exclude_none=True))
    *sections, transcripts = sent["section"]["panelBankConfig"]["sections"]
    assert [section["name"] for section in sections] == list(SECTIONS)
    plots = [panel["config"] for section in sections for panel in section["panels"]]
    logged = {*our_metrics(), *read_history(REAL_RUN / "metrics.jsonl"), "actor/kl_loss"}
    for plot, panel in zip(plots, PANELS, strict=True):
        chosen = plot["metrics"] or [name for name in logged if re.search(plot["metricRegex"], name)]
        assert chosen == [name for name in logged if draws(panel, name)] != []
        assert (plot["xAxis"], plot.get("yAxisMax")) == ("_step", 1 if panel.share else None)
    [table] = re.findall(r'"(kopa/\w+)"', json.dumps(transcripts))
    assert f'"{table}": wandb.Table(' in Path(kopa_launch.training.__file__).with_name("buffer.py").read_text("utf-8")


@pytest.mark.slow
@needs_workspaces
def test_a_dashboard_that_wandb_refuses_is_reported(kopa, service):
    refused = kopa("dashboard", "team/other")
    assert refused.exit_code == 1
    assert "team/other: project not found" in refused.output


@pytest.mark.parametrize("project", ["kopa", "/kopa", "team/", "team/kopa/run", "https://wandb.example"])
def test_the_dashboard_needs_an_entity_and_a_project(kopa, project):
    assert "is not ENTITY/PROJECT" in kopa("dashboard", project).output
