import json
import math

import pytest

from kopa_launch.evaluation.estimators import mean_interval
from kopa_launch.evaluation.ladders import ladder_figures
from kopa_launch.reporting import plots
from outcomes import run_of, saved
from pages import MARKUP, Page

# The easy family has no large rung. The hard one does as badly on every rung, so size changes nothing.
EASY = [("easy", "rows", size) for size in (1, 1, 10, 10)]
HARD = [(MARKUP, "rows", size) for size in (1000, 1000, 10, 10, 1, 1)]
RUN = run_of(*"++++", *"+-+-+-", *"+-", "+", k=1, rungs=[*EASY, *HARD, ("fan", "calls", 1), ("fan", "calls", 30)])


def test_a_fall_that_comes_from_fewer_families_is_not_put_down_to_size():
    found = ladder_figures([RUN], RUN.tasks)
    sizes = found["rows"]["sizes"]
    assert [(each["size"], each["scenarios"], each["pass_at_1"], each["on_lowest_rung"]) for each in sizes] == [
        (1, 2, 0.75, 0.75),
        (10, 2, 0.75, 0.75),
        (1000, 1, 0.5, 0.5),
    ]
    assert [each["change"] and each["change"]["difference"] for each in sizes] == [None, 0, 0]
    assert found["calls"]["sizes"][1]["change"]["difference"] == -1


def test_the_sample_is_the_families_overall_and_the_draws_within_one():
    rows = ladder_figures([RUN], RUN.tasks)["rows"]
    assert rows["sizes"][0]["interval"] == pytest.approx(mean_interval([[1, 1], [1, 0]]))
    assert rows["families"]["easy"][0]["interval"] == pytest.approx(mean_interval([[1], [1]]))


def test_sizes_are_drawn_on_one_logarithmic_axis():
    overall, families = plots.ladder_plots({"a": ladder_figures([RUN], RUN.tasks)}, {"a": plots.style(0)})["rows"]
    first, middle, last = (mark.x for mark in overall.lines[-1][1])
    assert (middle - first) / (last - first) == pytest.approx(math.log(10) / math.log(1000), abs=0.001)
    assert families[0].x_ticks == families[1].x_ticks


def test_the_report_has_them_only_if_a_task_has_a_rung(kopa, tmp_path):
    folder = saved(RUN, tmp_path / "run")
    assert json.loads(kopa("report", folder, "--json").stdout)["ladders"] == ladder_figures([RUN], RUN.tasks)
    assert "1,000" in kopa("report", folder).stdout
    page = Page((folder / "report.html").read_text("utf-8"))
    assert page.text("figcaption") == ["pass@1 by rows", MARKUP, "easy", "pass@1 by calls", "fan"]
    assert json.loads(kopa("report", saved(run_of("++"), tmp_path / "plain"), "--json").stdout).keys() == {"out"}
