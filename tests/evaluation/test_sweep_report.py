import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from kopa_env import Arena, KopaError
from kopa_launch.reporting import plots
from kopa_launch.reporting.sweep import SweepRun, outcomes, render_sweep, sweep_figures, sweep_svg, sweep_text
from kopa_policies import play_scripted
from outcomes import run_of
from pages import MARKUP, Page

LEVELS = {"1": ["0", "1"], ">1000": ["2", "3"], "untested": ["9"]}
RUNGS = [("f", "rows", 1), ("g", "rows", 1), ("f", "rows", 5000), ("g", "rows", 5000)]


def trained(arm, seed, *steps, failure="", mix=(1, 0.5), rungs=None):
    """Each step is a mark for each of four tasks. The steps are 0, 2, 4 and so on."""
    scores = {2 * at: run_of(*marks, k=1, rungs=rungs) for at, marks in enumerate(steps)}
    history = {
        "kopa/mix/over-1000": {step: 1 - share for step, share in enumerate(mix, 1)},
        "kopa/mix/1": dict(enumerate(mix, 1)),
        "kopa/success": {step: seed / 10 for step, _ in enumerate(mix, 1)},
        "kopa/mixed_groups": {1: 3},
    }
    return SweepRun(arm, seed, scores, history if mix else {}, failure)


def finished(rungs=None):
    return [
        trained("uniform", 0, "----", "+---", rungs=rungs),
        trained("uniform", 1, "----", "++--", rungs=rungs),
        trained("staged", 0, "+---", "++++", rungs=rungs),
        trained("staged", 1, "----", "+++-", mix=(1, 0, 0), rungs=rungs),
    ]


def rates(curve):
    return [(point["step"], point["pass_at_1"]) for point in curve]


def test_the_figures_are_those_worked_out_on_paper():
    figures = sweep_figures(finished(), LEVELS, None)
    assert json.loads(json.dumps(figures, allow_nan=False)) == figures
    uniform, staged = figures["arms"].values()
    assert (figures["baseline"], figures["levels"], figures["notes"]) == ("uniform", {"1": 2, ">1000": 2}, [])
    assert rates(staged["curve"]) == [(0, 1 / 8), (2, 7 / 8)]
    assert rates(staged["by_seed"]["1"]) == [(0, 0), (2, 3 / 4)]
    assert (staged["against_baseline"]["difference"], staged["against_start"]["difference"]) == (1 / 2, 3 / 4)
    assert uniform["against_baseline"] is None
    assert staged["by_level"][">1000"]["against_baseline"]["difference"] == 3 / 4
    # Step 3 is of one seed only.
    mix = [(level, [(each["step"], each["mean"]) for each in shares]) for level, shares in staged["mix"].items()]
    assert mix == [("1", [(1, 1), (2, 0.25)]), (">1000", [(1, 0), (2, 0.75)])]
    assert staged["training_success"][0] == {"step": 1, "mean": 0.05, "seeds": 2}
    assert sweep_figures(finished(), {}, "staged")["arms"]["uniform"]["against_baseline"]["difference"] == -1 / 2


def test_each_level_is_drawn_as_differences_from_a_baseline_that_was_not_trained():
    figures = sweep_figures([trained("base", 0, "----", mix=()), *finished()], LEVELS, None)
    panels = {group[0].text[3:]: group for group in ElementTree.fromstring(sweep_svg(figures)).findall("{*}g")}
    assert ">1000: +75.0 points" in "".join(panels["staged minus base, by level"].itertext())
    assert "Level 1" not in panels


def test_golden_calls_and_causes_are_means_over_the_valid_episodes_of_the_last_step():
    run = trained("a", 0, "----", "+--?")
    task, records = run.scores[2].tasks[0], run.scores[2].records
    records[0] = records[0].model_copy(update={"trace": play_scripted("oracle", Arena([task]).start(task.id)).trace})
    for at, cause in ((1, "loop"), (2, "loop")):
        records[at] = records[at].model_copy(update={"cause": cause})
    figures = sweep_figures([run], LEVELS, None, named_tests=True)
    assert (figures["arms"]["a"]["golden_calls"], figures["arms"]["a"]["causes"]) == (1 / 3, {"loop": 2 / 3})
    assert all("failed: loop" in shown for shown in (sweep_text(figures), render_sweep("t", figures)))
    assert "Test 1" in sweep_svg(figures)
    last = [(line["level"], line["success"], line["golden_calls"]) for line in outcomes([run], LEVELS)][4:]
    assert last == [("1", True, 1), ("1", False, 0), (">1000", False, 0), (">1000", None, None)]


@pytest.mark.parametrize(
    ("steps", "failure", "cause"),
    [
        (("++++", "++++"), "out of memory", "out of memory"),
        (("++++",), "", "step 2 has not been scored"),
        (("++++", "++.."), "", "step 2 are missing"),
        (("++++", "????"), "", "every test episode of step 2 is invalid"),
        ((), "", "step 0 has not been scored"),
    ],
)
def test_a_run_that_did_not_finish_moves_no_figure_and_is_named_everywhere(steps, failure, cause):
    whole = sweep_figures(finished(), LEVELS, None)
    figures = sweep_figures([*finished(), trained("staged", 7, *steps, failure=failure)], LEVELS, None)
    assert figures["arms"] == whole["arms"] | {"staged": whole["arms"]["staged"] | {"left_out": [7]}}
    assert cause in sweep_text(figures) and cause in render_sweep("t", figures)
    assert all("2 of its 3 runs" in shown for shown in (sweep_text(figures), render_sweep("t", figures)))
    assert "2 of its 3 runs" in " ".join(" ".join(ElementTree.fromstring(sweep_svg(figures)).itertext()).split())


def test_a_sweep_whose_baseline_or_every_run_failed_still_has_a_report():
    dead = trained("control", 0, failure="no GPU", mix=())
    for others in (finished(), []):
        figures = sweep_figures([dead, *others], LEVELS, "control")
        assert not any(arm["against_baseline"] for arm in figures["arms"].values())
        for shown in (sweep_text(figures), render_sweep("t", figures), sweep_svg(figures)):
            assert "control has no finished run" in shown


def test_one_seed_an_outage_and_unequal_lengths_are_said():
    runs = [trained("a", 0, "----", "++??", mix=()), trained("b", 0, "----", "----", "++++", mix=())]
    figures = sweep_figures(runs, {}, None)
    assert figures["arms"]["b"]["against_baseline"]["difference"] == 0
    text = sweep_text(figures)
    assert all(words in text for words in ("a, b have one seed each", "2 test episodes of a", "a at 2, b at 4"))


def test_what_is_no_sweep_is_refused():
    with pytest.raises(KopaError, match="baseline control is not an arm; they are uniform, staged"):
        sweep_figures(finished(), {}, "control")
    with pytest.raises(KopaError, match="staged has seed 1 twice"):
        sweep_figures([*finished(), trained("staged", 1)], {}, None)
    with pytest.raises(KopaError, match="task 0 is not the same in uniform, seed 0, step 0 and other, seed 0"):
        sweep_figures([*finished(), trained("other", 0, "++++", rungs=RUNGS)], {}, None)


def test_the_svg_draws_the_figures_where_its_axes_say():
    figures = sweep_figures(finished(RUNGS), LEVELS, None)
    assert [each["pass_at_1"] for each in figures["arms"]["staged"]["ladders"]["rows"]["sizes"]] == [1, 0.75]
    panels = {group[0].text[3:]: group for group in ElementTree.fromstring(sweep_svg(figures)).findall("{*}g")}

    def share(y):
        return (plots.BOTTOM - float(y)) / (plots.BOTTOM - plots.TOP)

    def heights(line):
        return [share(point.split(",")[1]) for point in line.get("points").split()]

    for title, last in (("pass@1 on the test tasks", [3 / 8, 7 / 8]), ("pass@1 by rows", [0, 3 / 4])):
        drawn = [heights(line)[-1] for line in panels[title].findall(".//{*}polyline")]
        assert drawn == pytest.approx(last, abs=0.001)
    assert heights(panels["Mix of staged"].find("{*}polygon"))[:4] == pytest.approx([1, 1, 0.25, 0.25], abs=0.001)
    gain = panels["Minus step 0"]
    ticks = {text.text: float(text.get("x")) for text in gain.findall(".//{*}text")}
    dot = gain.findall(".//{*}path")[-1].get("d")[1:].split()[0]
    assert (float(dot) - ticks["0"]) / (ticks["+100"] - ticks["0"]) == pytest.approx(0.75, abs=0.01)


def test_names_stay_text():
    name = f"{MARKUP}\x1b[2J{{seed}}"
    runs = [trained(name, 0, "----", "++--", rungs=[(name, "rows", 1)]), trained(name, 1, failure=name)]
    figures = sweep_figures(runs, {name: ["0"]}, name)
    page = Page(render_sweep(name, figures, {name: name}))
    assert not {"script", "img"} & set(page.tags)
    assert page.text("h1") == page.text("pre") == [name]
    assert MARKUP in "".join(ElementTree.fromstring(sweep_svg(figures)).itertext())
    assert "\x1b" not in sweep_text(figures)


@pytest.mark.slow
def test_wandb_gets_one_run_in_the_group(tmp_path):
    pytest.importorskip("wandb")
    figures = sweep_figures([*finished(RUNGS), trained("staged", 7, failure="no GPU")], LEVELS, None)
    (tmp_path / "report.html").write_text(render_sweep("t", figures), encoding="utf-8")
    program = (
        "import json, sys, pathlib; from kopa_launch.reporting.sweep import log_sweep; at = pathlib.Path(sys.argv[1]);"
        "print(log_sweep(json.load(sys.stdin), 'my-group', at, at / 'report.html'))"
    )
    places = {f"WANDB_{name}_DIR": str(tmp_path) for name in ("DATA", "CACHE", "CONFIG")}
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path],
        input=json.dumps(figures).encode(),
        env=os.environ | places | {"WANDB_MODE": "offline"},
        capture_output=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr.decode()
    [folder] = tmp_path.glob("wandb/offline-run-*")
    assert done.stdout.decode().strip() == str(folder)

    def table(name):
        return json.loads(next(folder.glob(f"files/media/table/{name}_*")).read_text("utf-8"))["data"]

    gap = figures["arms"]["staged"]["against_baseline"]
    assert ["staged", None, "uniform", 0.5, *gap["interval"]] in table("tables/differences")
    assert table("tables/failures") == [["staged", 7, "no GPU"]]
    assert [2, "staged", 7 / 8] in table("charts/curves_0")
    assert b"my-group" in next(folder.glob("*.wandb")).read_bytes()
    assert "Ladders of rows" in next(folder.glob("files/media/html/report_*")).read_text("utf-8")
