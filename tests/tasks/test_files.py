import json
import re
from pathlib import Path

import pytest

from kopa_env import KopaError, load_tasks
from kopa_env.tasks.sets import save_tasks

MANUAL = (Path(__file__).parents[2] / "docs/reference/scenarios.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def lines(tmp_path):
    save_tasks(load_tasks("train")[:3], tmp_path / "saved.jsonl")
    return (tmp_path / "saved.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    ("separator", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\n \n\n", "utf-8"), ("\r\n", "utf-16")]
)
def test_a_task_file_opens_however_it_was_saved(tmp_path, lines, separator, encoding):
    assert "\\u" not in lines[0]
    (tmp_path / "t.jsonl").write_bytes(separator.join(["", *lines]).encode(encoding))
    assert load_tasks(tmp_path / "t.jsonl") == load_tasks("train")[:3]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"optimal_calls": "many"}, "optimal_calls: "),
        ({"answer": {"number": "열둘"}}, "answer.number"),
        ({"answer": None, "writes": []}, "a goal needs an answer or a target state"),
        ({"tools": ["evaluate_expression"]}, "tools: .* is needed but not offered"),
        ({"source": "somewhere"}, "source: "),
        ({"colour": "red"}, "colour: "),
        ({"format": 2}, "later release"),
    ],
)
def test_a_broken_task_is_reported_with_its_file_line_and_field(tmp_path, lines, change, message):
    lines[1] = json.dumps(json.loads(lines[1]) | change)
    (tmp_path / "t.jsonl").write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(KopaError, match=rf"t\.jsonl, line 2: .*{message}"):
        load_tasks(tmp_path / "t.jsonl")


def test_cut_repeated_and_empty_files(tmp_path, lines):
    for text, message in (
        (lines[0][:99], "line 1: not one JSON"),
        (f"{lines[0]}\n" * 2, "used twice"),
        ("", "no tasks"),
    ):
        (tmp_path / "t.jsonl").write_text(text, encoding="utf-8")
        with pytest.raises(KopaError, match=message):
            load_tasks(tmp_path / "t.jsonl")


def test_the_manuals_scenario_builds_checks_and_moves_to_another_world(kopa, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(EXAMPLE, encoding="cp949")
    assert kopa("tasks", "build", "--scenarios", "mine.yaml", "--per-scenario", 5, "--out", "mine.jsonl").exit_code == 0
    assert len({task.answer for task in load_tasks("mine.jsonl")}) == 5
    assert json.loads(kopa("tasks", "stats", "mine.jsonl", "--json").stdout)["by_domain"] == {"politics": 5}
    assert json.loads(kopa("tasks", "check", "--tasks", "mine.jsonl", "--json").stdout) == {"tasks": 5, "drifted": {}}

    refusal = kopa("tasks", "check", "--tasks", "mine.jsonl", "--world-seed", 1)
    assert refusal.exit_code == 1
    advised = refusal.stderr.split("with: kopa ")[1].split()
    assert kopa(*advised, "--scenarios", "mine.yaml").exit_code == 0
    assert [task.source for task in load_tasks("tasks.jsonl")] == ["sandbox:1"] * 5


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("limit: 1", "limit: 하나", r"mine\.yaml, line 11: .*limit"),
        ("call: get_roll_call", "call: get_role_call", "party-ayes: unknown tool .* did you mean get_roll_call"),
        ("RESULT_VOTE_MOD:", "VOTE:", "get_roll_call has no parameter VOTE"),
        ("    domain: politics", "    domain: politics\n    domain: law", "line 5: domain is given twice"),
        ('"{top.count}"', "{top.count}", r"line 15: .*number"),
        ("group_by: POLY_NM", "group_by: PARTY", "no scenario could be grounded"),
        ("{bill.BILL_NO}에", "{bil.BILL_NO}에", "the question uses bil"),
    ],
)
def test_a_faulty_scenario_is_named_and_nothing_is_overwritten(kopa, tmp_path, monkeypatch, old, new, message):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(EXAMPLE.replace(old, new), encoding="utf-8")
    Path("tasks.jsonl").write_text('{"plan": "earlier"}')
    result = kopa("tasks", "build", "--scenarios", "mine.yaml")
    assert result.exit_code == 1
    assert re.search(message, result.stderr)
    assert Path("tasks.jsonl").read_text() == '{"plan": "earlier"}'
