import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kopa_launch.evaluation.arms import compare_arms, group_runs, name_runs
from outcomes import run_of, saved
from pages import CHROMIUM, MARKUP, Page, in_browser, viewer_data


@pytest.mark.parametrize(
    ("paths", "arms"),
    [
        ("r/staged/seed-1 r/flat/seed-1 r/staged/seed-2", {"staged": 2, "flat": 1}),
        ("staged-seed1 staged-seed12 flat_seed_1 flat_seed_2", {"staged": 2, "flat": 2}),
        ("a/seed-1/test/step-12 a/seed-2/test/step-12 b/seed-1/test/step-12", {"a": 2, "b": 1}),
        ("a/seed-1/step-0 a/seed-2/step-0 a/seed-1/step-9", {"a/step-0": 2, "a/step-9": 1}),
        ("r/a/seed-1/test r/a/seed-2/test r/a/seed-2/../seed-1/test", {"a": 2}),
        ("r/seed-1/a r/seed-2/a r/seed-1/b", {"r/a": 2, "r/b": 1}),
        ("seed1-a seed2-a lr=1,Seed=3,k=2 lr=1,Seed=4,k=2", {"a": 2, "lr=1,k=2": 2}),
        ("base base-seed1 base-seed2", {"base": 1, "base-seed*": 2}),
        ("linseed1 linseed2 seed1b seed2b", {"linseed1": 1, "linseed2": 1, "seed1b": 1, "seed2b": 1}),
        ("a/seed-1/eval-seed-0 a/seed-1/eval-seed-1 a/seed-2/eval-seed-0", {"a/eval-seed-0": 2, "a/eval-seed-1": 1}),
    ],
)
def test_runs_that_differ_only_in_a_seed_are_one_arm(paths, arms):
    found = group_runs(name_runs(map(Path, paths.split())))
    assert [(arm, len(names)) for arm, names in found.items()] == list(arms.items())


def compared(**arms):
    runs = {f"{arm}{at}": run_of(*marks, k=1, name=f"{arm}{at}") for arm in arms for at, marks in enumerate(arms[arm])}
    return compare_arms(runs, {arm: [f"{arm}{at}" for at in range(len(arms[arm]))] for arm in arms}, next(iter(arms)))


def passing(count):
    return "+" * count + "-" * (100 - count)


def test_a_gap_that_rests_on_one_lucky_seed_is_not_shown():
    steady, lucky = ([passing(count) for count in counts] for counts in ((49, 50, 51), (30, 30, 90)))
    found = compared(base=[passing(30)] * 3, steady=steady, lucky=lucky)
    steady, lucky = (found["arms"][arm]["against_baseline"] for arm in ("steady", "lucky"))
    assert steady["difference"] == lucky["difference"] == pytest.approx(0.2)
    assert lucky["interval"][0] < 0 < steady["interval"][0]
    assert found["notes"] == found["seed_notes"] == []


@settings(max_examples=25)
@given(st.data())
def test_episodes_without_a_score_favour_no_arm(data):
    whole = [data.draw(st.text("+-", min_size=6, max_size=6)) for _ in range(5)]
    left = [run[0] + "".join(data.draw(st.sampled_from([mark, "?", "."])) for mark in run[1:]) for run in whole]
    true, ours = (compared(a=runs[:2], b=runs[2:])["arms"]["b"] for runs in (whole, left))
    assert ours["interval"][0] <= ours["pass_at_1"] <= true["pass_at_1"] <= ours["interval"][1]
    gap, claimed = true["against_baseline"]["difference"], ours["against_baseline"]
    assert min(0, gap) - 1e-9 <= claimed["difference"] <= max(0, gap) + 1e-9
    assert claimed["interval"][0] - 1e-9 <= gap <= claimed["interval"][1] + 1e-9


@pytest.fixture
def folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    marks = {"base": "+---", "staged/seed-1": "++--", "staged/seed-2": "++++"}
    return [saved(run_of(*each, k=1, name=name), Path(name)) for name, each in marks.items()]


def test_the_command_takes_any_number_of_runs(kopa, folders):
    done = kopa("compare", *folders, "--json")
    staged = json.loads(done.stdout)["arms"]["staged"]
    assert (done.exit_code, staged["seeds"], staged["against_baseline"]["difference"]) == (0, 2, 0.5)
    assert staged["runs"]["staged/seed-2"] == {"pass_at_1": 1, "unscored": 0}
    for baseline in ("staged", folders[2].absolute()):
        printed = kopa("compare", *folders, "--baseline", baseline).stdout
        assert all(words in printed for words in ("minus staged", "-50.0 (", "50.0 / 100.0", "base has one seed"))
    assert "the arms are base, staged" in kopa("compare", *folders, "--baseline", "uniform").output


def test_two_runs_are_still_the_first_minus_the_second(kopa, folders):
    found = json.loads(kopa("compare", *folders[:2], "--json").stdout)
    assert (found["difference"], found["arms"]["staged"]["against_baseline"]["difference"]) == (-0.25, 0.25)
    assert found["interval"] == pytest.approx(
        [-end for end in found["arms"]["staged"]["against_baseline"]["interval"][::-1]]
    )
    assert "A is base (base), and B is staged/seed-1" in kopa("compare", *folders[:2]).stdout


def test_what_is_odd_about_a_run_is_said_by_its_folder(kopa, folders):
    odd = saved(run_of(*"+?.-", k=1, name="staged/seed-1", helpers=False), Path("staged/seed-3"))
    done = kopa("compare", *folders, odd)
    assert done.exit_code == 1
    for words in ("2 of staged/seed-3", "False in staged/seed-3", "seed-3 is unfinished", "name the same policy"):
        assert words in done.output
    other = saved(run_of(*"++++", k=1, scenarios=1), Path("other"))
    assert "task 1 is not the same in base and other" in kopa("compare", *folders, other).output


def shown_tasks(path):
    data = viewer_data(Path(path))
    return data["names"], [(pair["task"]["id"], [side["outcome"] for side in pair["sides"]]) for pair in data["pairs"]]


def test_the_report_shows_the_tasks_on_which_the_chosen_runs_differ(kopa, folders):
    assert kopa("compare", *folders, "--out", "a.html").exit_code == 0
    assert shown_tasks("a.html") == (["base", "staged/seed-1"], [("1", ["failed", "passed"])])
    assert "75.0% (" in "".join(Page(Path("a.html").read_text("utf-8")).text("td"))
    kopa("compare", *folders, "--out", "a.html", "--episodes", "staged/seed-2", "staged")
    assert shown_tasks("a.html")[1] == [(task, ["passed", "failed"]) for task in "23"]
    kopa("compare", *folders, "--out", "a.html", "--baseline", "staged")
    assert shown_tasks("a.html")[0] == ["staged/seed-1", "base"]


def test_a_task_differs_only_if_no_unscored_episode_could_even_it(kopa, folders):
    saved(run_of("-++", "+--", "+++", "---", k=3), Path("a"))
    saved(run_of("+--", "+--", "++?", "?-+", k=3), Path("b"))
    assert kopa("compare", "a", "b", "--out", "a.html").exit_code == 1
    assert shown_tasks("a.html")[1] == [("0", ["passed", "failed"]), ("3", ["failed", "passed"])]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--out", "base/episodes.jsonl"], "must end in .html"),
        (["--episodes", "base", "staged"], "needs --out"),
        (["--out", "a.html", "--episodes", "base", "other"], "other is not one of these runs"),
        (["--margin", "0.1"], "exactly two runs"),
    ],
)
def test_options_that_cannot_be_obeyed_are_refused(kopa, folders, options, message):
    done = kopa("compare", *folders, *options)
    assert (done.exit_code, message in done.output, Path("a.html").exists()) == (1, True, False)


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_in_a_browser_the_two_episodes_stand_side_by_side(kopa, folders, tmp_path):
    name = MARKUP.replace("/", "")
    saved(run_of(*"-++-", k=1), Path(name))
    kopa("compare", "base", name, "--out", "a.html")
    page = in_browser(f"{(tmp_path / 'a.html').as_uri()}?ahead=1", tmp_path)
    assert (page.text("output"), page.text("h4")) == (["2 of 3"], ["base", name])
    assert "img" not in page.tags
