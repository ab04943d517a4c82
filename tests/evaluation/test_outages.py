"""Outages that void only the episodes that have gone wrong."""

import json
import sys

import pytest

from chat_server import completion, serving
from kopa_env import Arena
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_env.tools import actions
from kopa_env.tools.actions import ToolCall
from kopa_launch.evaluation import audit
from kopa_launch.evaluation.config import Job
from kopa_launch.evaluation.players import _in_batches
from kopa_launch.evaluation.store import load_run
from kopa_policies.chat import Completion, Conversation, PolicyDown
from kopa_rewards.answers import write

# It tosses a coin of its own. A wrong start leads to a second turn, for which the model may be down.
COIN = """
import random
from kopa_policies import PolicyDown
coin, down = random.Random(1), True
def act({parameters}):
    if {first_turn}:
        return {right!r} if coin.random() < 0.5 else {call!r}
    if down:
        raise PolicyDown("no route")
    return "모름"
"""


@pytest.fixture
def one(few, tmp_path):
    task = load_tasks(few)[0]
    save_tasks([task], tmp_path / "one.jsonl")
    return task, actions.write([ToolCall(task.golden[0].tool, {})])


@pytest.fixture
def coin(kopa, one, tmp_path):
    def start(parameters, first_turn):
        right, path = f"\\boxed{{{write(one[0].answer)}}}", tmp_path / "coin.py"
        path.write_text(COIN.format(parameters=parameters, first_turn=first_turn, right=right, call=one[1]), "utf-8")
        flags = ("--policy", f"{path}:act", "--tasks", tmp_path / "one.jsonl", "-k", 12, "--out", tmp_path / "run")
        first = kopa("eval", *flags, "--json")
        [module] = [each for name, each in sys.modules.items() if "kopa_user" in name and each.__file__ == str(path)]
        module.down = False
        return first, lambda: kopa("eval", *flags, "--json")

    return start


def test_voided_failures_raise_no_score_then_or_when_they_are_played_again(kopa, coin, tmp_path):
    first, again = coin("messages, tools", "len(messages) == 2")
    found = json.loads(first.stdout)
    assert 3 < found["invalid"] < 9
    assert (first.exit_code, found["pass_at_1"]) == (1, (12 - found["invalid"]) / 12)
    assert f"{found['invalid']} of 12 episodes have no score" in first.stderr
    assert kopa("compare", tmp_path / "run", tmp_path / "run").exit_code == 1

    second = again()
    healed = json.loads(second.stdout)
    assert (second.exit_code, healed["invalid"], healed["pass_at_1"]) == (0, 0, found["pass_at_1"])


def test_a_function_that_cannot_be_shown_its_earlier_turns_gets_no_second_chance(coin, tmp_path):
    first, again = coin("observation", "'<tools>' in observation")
    before, after = json.loads(first.stdout), json.loads(again().stdout)
    assert after["pass_at_1"] == before["pass_at_1"]
    assert 0 < after["invalid"] < before["invalid"]
    assert all("did not repeat" in record.fault for record in load_run(tmp_path / "run").records if not record.valid)


def test_an_endpoint_is_asked_only_for_the_turn_that_it_missed(kopa, one, tmp_path):
    with serving(lambda body: completion(one[1]) if len(body["messages"]) == 2 else (503, "down")) as server:
        flags = ("--policy", "endpoint", "--model-url", server.url, "--model", "m", "--retries", 0)
        command = ("eval", *flags, "--tasks", tmp_path / "one.jsonl", "--out", tmp_path / "run")
        assert kopa(*command).exit_code == 1
        server.answer = lambda body: completion("모름")
        assert kopa(*command).exit_code == 0
    assert [body == server.bodies[1] for body in server.bodies] == [False, True, True]


def test_a_batch_asks_only_for_the_turns_that_no_earlier_try_had(one):
    arena, jobs, asked = Arena([one[0]]), [Job(one[0].id, 0, n) for n in range(2)], []
    voided = Conversation(arena.start(one[0].id), 0)
    voided.hear(Completion(one[1]))
    voided.hear(PolicyDown())

    def complete(chats):
        asked.append([len(chat.messages) for chat in chats])
        return [Completion("모름")] * len(chats)

    def start(job):
        return Conversation(arena.start(job.task_id), 0, said=voided.said if job.rollout == 0 else None)

    turns = {record.rollout: len(record.trace.turns) for record in _in_batches(complete, start, jobs, 2)}
    assert (turns, asked) == ({0: 2, 1: 1}, [[2], [4]])


def test_an_audit_under_an_outage_does_not_clear_the_set(kopa, few, monkeypatch):
    play, first = audit.play_scripted, load_tasks(few)[0].id

    def with_an_outage(name, episode, peers):
        if episode.task.id == first:
            episode.truncate("outage")
        return play(name, episode, peers)

    monkeypatch.setattr(audit, "play_scripted", with_an_outage)
    result = kopa("audit", "--tasks", few, "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["oracle"]["success"], found["hedge"]["success"]) == (1, 0.75, None)
