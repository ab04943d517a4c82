import json

import pytest

from chat_server import completion, refusal, serving
from kopa_launch.evaluation.store import load_run
from kopa_rewards import Text

SAID = [
    "\\boxed{수수료를 내렸다}",
    "\\boxed{수수료 인하}",
    '\\boxed{"인상"}',
    "\\boxed{인하} \\boxed{인상}",
    "수수료 인하",
]


def judge(body):
    case = json.loads(body["messages"][1]["content"])
    return completion(
        "<think>CORRECT?</think>\n**" + ("CORRECT" if "인하" in case["candidate"] else "INCORRECT") + "**"
    )


@pytest.fixture
def play(evaluate, task, tmp_path):
    (tmp_path / "agent.py").write_text(f"said = {SAID!r}\ndef act(observation): return said.pop(0)", encoding="utf-8")
    open_ended = task.model_copy(update={"answer": Text("수수료를 내렸다")})

    def run(*flags, task=open_ended):
        return evaluate("--policy", f"{tmp_path}/agent.py:act", "-k", len(SAID), "--retries", 0, *flags, tasks=[task])

    return run


def using(server):
    return ("--judge-url", server.url, "--judge-model", "j")


def test_only_a_single_inexact_answer_is_judged_and_the_verdict_outlives_the_judge(play, kopa, tmp_path):
    with serving(judge) as server:
        run = play(*using(server))
    assert [record.judged for record in run.records] == [None, True, False, None, None]
    assert [record.score.success for record in run.records] == [True, True, False, False, False]
    assert (run.records[1].cause, len(server.bodies)) == (None, 2)
    kopa("eval", "--rescore", run.folder, "--out", tmp_path / "again")
    assert load_run(tmp_path / "again").records == run.records


def test_a_typed_answer_is_never_judged(play, task):
    with serving(judge) as server:
        assert play(*using(server), task=task).summary["pass_at_1"] == 0
    assert server.bodies == []


def test_a_judge_can_be_added_afterwards(play, kopa, tmp_path):
    run = play()
    with serving(judge) as server:
        result = kopa("eval", "--rescore", run.folder, "--out", tmp_path / "judged", *using(server), "--json")
    assert (run.summary["pass_at_1"], json.loads(result.stdout)["pass_at_1"]) == (0.2, 0.4)


@pytest.mark.parametrize("fault", [refusal(503, "down"), completion("It is not CORRECT")])
def test_a_judge_without_a_verdict_costs_no_episode(play, fault):
    with serving(lambda body: fault) as server:
        stopped = play(*using(server))
        assert (stopped.code, len(stopped.records), stopped.summary["complete"]) == (1, len(SAID), False)
        assert "the judge" in stopped.output
        server.answer = judge
        assert play(*using(server)).summary["pass_at_1"] == 0.4  # The agent has nothing left to say.
