"""A language model's part in Phase B, against a server on loopback."""

import json

import pytest

import toy
from chat_server import completion, serving
from kopa_env import load_tasks
from kopa_env.edge.llm import LanguageModel
from kopa_env.edge.synthesis.review import Reviewer
from kopa_env.support.errors import Rejected

FAIR = {"one_reading": True, "leaks": False, "decorative": False}


def review(registry, cache, job, reply):
    def answer(body):
        return completion(json.dumps(reply(json.loads(body["messages"][1]["content"]))))

    with serving(answer) as server:
        return Reviewer(LanguageModel(server.url, "m", cache), registry, [job])(toy.make_task(registry)), server.bodies


def test_a_reworded_question_keeps_its_values_and_the_model_never_sees_the_answer(registry, tmp_path):
    task, bodies = review(registry, tmp_path, "question", lambda _: {"question": "{name}, 모두 얼마어치 팔았나요?"})
    assert task.question.startswith("한빛상회, 모두 얼마어치 팔았나요?")
    assert task.answer.value == 6000
    assert "6000" not in json.dumps(bodies)


def test_a_model_that_solves_the_task_confirms_it(registry, tmp_path):
    def agent(seen):
        turns = seen["turns"]
        key = turns and turns[0]["replies"].split("결과: ")[1][:8]
        actions = [toy.hermes("get_toy_api_key"), toy.hermes("list_sales", key=key, code="00126380"), "\\boxed{6000}"]
        return {"action": actions[len(turns)]}

    task, bodies = review(registry, tmp_path, "solve", agent)
    assert task == toy.make_task(registry)
    assert "3,000" in bodies[-1]["messages"][1]["content"]


@pytest.mark.parametrize(
    ("job", "reply", "kind"),
    [
        ("question", {"question": "한빛상회의 매출은?"}, "model_question"),
        ("question", {"question": "{name}의 {매출은?"}, "model_question"),
        ("question", {"question": "{name}의 賣出은?"}, "foreign_script"),
        ("question", {"question": "{name}의 매출은 6000인가요?"}, "leak"),
        ("judge", FAIR | {"one_reading": False}, "model_judge"),
        ("judge", {"fine": True}, "model_reply"),
        ("solve", {"action": "\\boxed{7000}"}, "model_solution"),
    ],
)
def test_a_reply_that_fails_drops_the_task(registry, tmp_path, job, reply, kind):
    with pytest.raises(Rejected) as caught:
        review(registry, tmp_path, job, lambda _: reply)
    assert caught.value.kind == kind


@pytest.mark.slow
def test_the_command_keeps_what_the_judge_passes_and_counts_the_rest(kopa, tmp_path, monkeypatch):
    monkeypatch.setattr("kopa_env.edge.llm.home", lambda: tmp_path)

    def judge(body):
        asked = json.loads(body["messages"][1]["content"])["question"]
        return completion(json.dumps(FAIR | {"leaks": "주세요" in asked}))

    with serving(judge) as server:
        model = ["--model", "m", "--model-url", server.url, "--model-does", "judge"]
        result = kopa(
            "edge", "tasks", "--platform", "hrdk", "--count", 6, *model, "--out", tmp_path / "t.jsonl", "--json"
        )
    assert json.loads(result.stdout)["rejected"]["model_judge"] > 0
    assert not [task for task in load_tasks(tmp_path / "t.jsonl") if "주세요" in task.question]
