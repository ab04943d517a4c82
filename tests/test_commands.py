import json
import re

import pytest

from kopa_env import load_tasks
from kopa_rewards.answers import write


def test_tools_are_listed_and_shown(kopa):
    tools = json.loads(kopa("tools", "list", "--json").stdout)
    assert len(tools) >= 250
    assert len({tool["platform"] for tool in tools}) == 13
    assert ["search_bills", "assembly", "nzmimeepazxkubdpn"] in [[*tool.values()][:3] for tool in tools]
    chosen = json.loads(kopa("tools", "list", "--platform", "ecos", "--platform", "kdic", "--json").stdout)
    assert chosen == [tool for tool in tools if tool["platform"] in ("ecos", "kdic")]
    assert "소관위원회" in kopa("tools", "show", "search_bills").stdout


def test_call_pages_like_the_service(kopa):
    def call(**args):
        return json.loads(kopa("call", "search_bills", "--args", json.dumps(args), "--json").stdout)

    first, second = call(AGE=21, pSize=4), call(AGE=21, pIndex=2, pSize=2)
    assert (first["outcome"], first["error_class"]) == ("ok", None)
    assert first["total"] > 10_000
    assert second["rows"] == first["rows"][2:]
    assert call(AGE=99)["outcome"] == "empty"
    assert call(AGE=21, pSize=1001)["error_class"] == "bad_request"
    assert "ERROR-300" in call()["message"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["call", "search_bill"], "did you mean search_bills"),
        (["call", "search_bills", "--args", "{AGE: 21}"], "not valid JSON"),
        (["call", "search_bills", "--args", "[]"], "must be a JSON object"),
        (["call", "search_bills", "--backend", "mirror:nowhere"], "nowhere"),
        (["tools", "list", "--platform", "mars"], "unknown platform"),
        (["tasks", "stats", "~nobody-here/x"], "neither a task file"),
        (["compare", "~nobody-here/a", "b"], "it has no run.json"),
        (["eval", "--rescore", "~nobody-here/a", "--out", "~nobody-here/b"], "it has no run.json"),
        (["eval", "--policy", "~nobody-here/a.py:act", "--out", "b"], "no such file"),
        (["play", "--task", "nothing"], "unknown task"),
    ],
)
def test_bad_input_gets_one_message(kopa, args, message):
    result = kopa(*args)
    assert result.exit_code == 1
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_a_person_plays_over_several_sittings(kopa, tmp_path):
    task = next(task for task in load_tasks("train") if task.answer and not (task.writes or task.kinds))

    def play(text):
        return kopa("play", "--task", task.id, "--save", tmp_path / "game.json", input=text).stdout

    key_tool, first = task.golden[0].tool, next(call for call in task.golden if "api_key" not in call.tool)
    opening = play(f"{key_tool}\n")
    assert task.question in opening
    assert write(task.answer) not in opening
    key = re.search(r"결과: (\w{8})", opening)[1]
    param = re.search(rf'"(\w+)": {{"type": "string", "description": "{key_tool}', opening)[1]
    assert "r1: 전체" in play(f"{first.tool} {json.dumps(first.args | {param: key})}\n")
    assert "not played" in play("anwser 12\n")
    assert "오류[broken]" in play(f"{first.tool} half-typed\n")
    assert "reward 1.00" in play(f"answer {write(task.answer)}\n")


def test_a_task_of_any_shipped_set_is_played_by_its_id(kopa):
    task = load_tasks("bench")[0]
    assert task.question in kopa("play", "--task", task.id, input="").stdout


@pytest.mark.parametrize("command", [["tasks", "build"], ["tasks", "export"], ["edge", "tasks"]])
def test_typed_questions_are_never_written_over(kopa, tmp_path, command):
    (out := tmp_path / "tasks.jsonl").write_text(typed := '{"question": "Why?", "answer": 1}\n')
    assert "did not write" in kopa(*command, "--out", out).stderr
    assert out.read_text() == typed


def test_a_call_labels_its_columns(kopa):
    assert "N3[" in kopa("call", "list_party_seats").stdout
