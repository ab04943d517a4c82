import json
import threading
import time
from urllib.parse import quote

import pytest

from chat_server import completion, refusal, serving
from families import MARKED_CALLS
from kopa_env import catalog
from kopa_env.env.arena import Arena
from kopa_env.support.errors import KopaError
from kopa_env.tools import actions
from kopa_launch.evaluation.config import Job
from kopa_policies import play_scripted
from kopa_policies.endpoint import base_url

KEY = "sk-test/9f8e7d6c5b4a"
BOXED = completion("\\boxed{0}")
SUM = ("evaluate_expression", '{"expression": "6*7"}')


def flags(server, *more, retries=0):
    return ("--policy", "endpoint", "--model-url", server.url, "--model", "m", "--retries", retries, *more)


def in_turn(*replies):
    waiting = list(replies)
    return lambda body: waiting.pop(0)


@pytest.mark.parametrize("native", [True, False])
def test_an_endpoint_that_says_what_the_oracle_does_gets_the_oracles_trace(evaluate, task, native):
    oracle = play_scripted("oracle", Arena([task]).start(task.id, Job(task.id, 0, 0).episode_seed))

    def say(turn):
        calls = [(call.name, json.dumps(call.args)) for call in actions.parse(turn.action).calls]
        return completion(None, calls) if native and calls else completion(turn.action)

    with serving(in_turn(*map(say, oracle.turns))) as server:
        [record] = evaluate(*flags(server, *["--raw-text"] * (not native))).records
    assert record.trace == oracle.trace
    assert (record.score.action, record.prompt_tokens) == (1, 100 * len(oracle.turns))

    first, last = server.bodies[0], server.bodies[-1]["messages"]
    replies = [reply for turn in oracle.turns for reply in turn.replies]
    if native:
        assert (first["messages"], first["tools"]) == (oracle.messages, oracle.tools)
        ids = [call["id"] for message in last for call in message.get("tool_calls", ())]
        assert len(set(ids)) == len(ids)
        told = [(message["tool_call_id"], message["content"]) for message in last if message["role"] == "tool"]
        assert told == list(zip(ids, replies, strict=True))
    else:
        assert "tools" not in first
        assert first["messages"] == [{"role": "user", "content": oracle.prompt}]
        assert replies[-1] in last[-1]["content"]


@pytest.mark.parametrize(
    "broken",
    [
        completion(None, [("search", '{"a": ')]),
        completion('<tool_call>{"name": "search"'),
        refusal(500, "Failed to parse input at pos 22: </think>\\boxed{1}"),
    ],
)
def test_a_broken_call_is_the_models_fault_and_goes_back_as_text(evaluate, broken):
    with serving(in_turn(broken, BOXED)) as server:
        [record] = evaluate(*flags(server)).records
    assert (record.valid, record.cause) == (True, "broken_call")
    said, told = server.bodies[1]["messages"][2:]
    assert "tool_calls" not in said
    assert told["role"] == "user" and "broken" in told["content"]


@pytest.mark.parametrize("fault", [refusal(503, "busy"), refusal(429, "slow down")])
def test_a_passing_fault_is_retried(evaluate, fault):
    with serving(in_turn(fault, fault, BOXED)) as server:
        [record] = evaluate(*flags(server, retries=2)).records
    assert record.valid
    assert server.bodies == [server.bodies[0]] * 3


@pytest.mark.parametrize(
    "fault",
    [refusal(502, "gateway"), None, (200, "<html>"), (200, {"choices": []}), completion("", finish="abort")],
)
def test_an_endpoint_that_is_down_is_not_the_models_failure(evaluate, fault):
    with serving(lambda body: fault) as server:
        down = evaluate(*flags(server, "-k", 20, "--concurrency", 1))
        assert (down.code, len(server.bodies)) == (1, 8)
        assert "not held against the policy" in down.output
        assert (down.summary["invalid"], down.summary["pass_at_1"], down.summary["causes"]) == (8, 0, {})
        assert down.summary["intervals"]["pass_at_1"] == [0, 1]
        assert not down.summary["complete"]

        server.answer = lambda body: BOXED
        up = evaluate(*flags(server, "-k", 20))
    assert (up.code, up.summary["episodes"], up.summary["invalid"]) == (0, 20, 0)
    assert len((up.folder / "episodes.jsonl").read_bytes().splitlines()) == 20


def test_a_time_out_voids_the_episode(evaluate):
    released = threading.Event()
    with serving(lambda body: released.wait(30) and None) as server:
        [record] = evaluate(*flags(server, "--timeout", 0.05)).records
        released.set()
    assert not record.valid
    assert "Timeout" in record.fault


@pytest.mark.parametrize(
    "message",
    [
        "This model's maximum context length is 4096 tokens. However, you requested 5000 tokens",
        "The decoder prompt (length 5000) is longer than the maximum model length of 4096.",
        "request (5000 tokens) exceeds the available context size (4096 tokens)",
    ],
)
def test_overrunning_the_context_is_the_models_failure(evaluate, message):
    with serving(lambda body: refusal(400, message)) as server:
        run = evaluate(*flags(server))
    assert (run.code, run.summary["invalid"], run.summary["pass_at_1"]) == (0, 0, 0)
    assert run.summary["causes"] == {"out_of_budget": 1}


def test_a_prompt_that_fits_is_played_in_the_room_that_is_left(evaluate):
    with serving(lambda body: refusal(400, "maximum context length") if "max_tokens" in body else BOXED) as server:
        [record] = evaluate(*flags(server)).records
    assert record.trace.ending == "answer"


def test_a_reply_that_is_cut_off_is_out_of_budget(evaluate):
    with serving(lambda body: completion("답은 \\boxed{3", finish="length")) as server:
        [record] = evaluate(*flags(server)).records
    assert (record.cause, record.trace.turns[0].action) == ("out_of_budget", "답은 \\boxed{3")


@pytest.mark.parametrize("finish", ["tool_calls", "length"])
def test_a_call_that_the_server_cut_is_not_run(evaluate, finish):
    with serving(lambda body: completion(None, [SUM], finish)) as server:
        [cut] = evaluate(*flags(server, "--max-tokens", 7)).records
        [whole] = evaluate(*flags(server, "--max-tokens", 8, "--max-turns", 1), out="whole").records
    assert (cut.trace.ending, cut.trace.calls, cut.cause) == ("context_limit", [], "out_of_budget")
    assert len(whole.trace.calls) == (finish == "tool_calls")


def test_a_call_that_the_end_of_the_context_cut_is_not_run(evaluate):
    full = refusal(400, "This model's maximum context length is 107 tokens.")
    with serving(lambda body: full if "max_tokens" in body else completion(None, [SUM], "tool_calls")) as server:
        [record] = evaluate(*flags(server)).records
    assert (record.trace.ending, record.trace.calls) == ("context_limit", [])


def test_a_turn_goes_back_as_it_came(evaluate):
    function = {"name": SUM[0], "arguments": '{ "expression":"6*7" }'}
    call = {"id": "functions.f:0", "type": "function", "function": function, "extra_content": {"signature": "c2ln"}}
    message = {"role": "assistant", "content": None, "reasoning_content": "곱한다.", "tool_calls": [call]}
    thought = {"role": "assistant", "content": "", "reasoning_details": [{"data": "c2ln"}], "reasoning": "음"}
    replies = [(200, {"choices": [{"message": each, "finish_reason": "stop"}]}) for each in (message, thought)]
    with serving(in_turn(*replies, BOXED)) as server:
        evaluate(*flags(server))
    said, told, mused, _ = server.bodies[-1]["messages"][2:]
    assert (said, mused) == (message, thought)
    assert (told["tool_call_id"], told["content"]) == ("functions.f:0", "결과: 42")


@pytest.mark.parametrize(
    "extra", ['{"enable_thinking": false}', '{"chat_template_kwargs": {"enable_thinking": false}}']
)
def test_a_templates_variable_reaches_the_template(evaluate, extra):
    with serving(lambda body: BOXED) as server:
        evaluate(*flags(server, "--extra", extra))
    assert server.bodies[0]["chat_template_kwargs"] == {"enable_thinking": False}


def test_a_variable_with_two_values_is_refused(evaluate):
    extra = '{"enable_thinking": false, "chat_template_kwargs": {"enable_thinking": true}}'
    with serving(lambda body: BOXED) as server:
        assert "enable_thinking has one value" in evaluate(*flags(server, "--extra", extra)).output
    assert server.bodies == []


def test_a_server_that_refuses_vllms_field_is_asked_without_it(evaluate):
    with serving(lambda body: refusal(400, "unknown field") if "return_token_ids" in body else BOXED) as server:
        run = evaluate(*flags(server, "-k", 3, "--concurrency", 1))
    assert (run.code, run.summary["invalid"], len(server.bodies)) == (0, 0, 4)


def test_failures_on_a_foreign_syntax_are_named_with_the_remedy(evaluate, kopa):
    foreign = completion(MARKED_CALLS["mistral"])
    recovered, gave_up = [foreign, completion(None, [SUM]), BOXED], [foreign, completion("모르겠습니다.")]
    with serving(in_turn(*recovered, *gave_up, *[foreign] * 3)) as server:
        run = evaluate(*flags(server, "-k", 3, "--concurrency", 1, "--max-turns", 3))
        server.answer = lambda body: BOXED
        assert evaluate(*flags(server), out="plain").summary["warnings"] == []
    assert (run.summary["foreign_call_failures"], run.summary["causes"]) == (2, {"broken_call": 3})
    [warning] = run.summary["warnings"]
    assert warning.startswith("2 of 3 failed episodes") and "--tool-call-parser" in warning
    kopa("report", run.folder)
    assert warning in run.output and warning in (run.folder / "report.html").read_text("utf-8")


@pytest.mark.parametrize("status", [200, 400, 401, 503])
def test_the_key_is_sent_and_never_stored_or_shown(evaluate, kopa, monkeypatch, status):
    monkeypatch.setenv("KOPA_LLM_KEY", f"{KEY}\n")
    with serving(lambda body: completion(KEY) if status == 200 else refusal(status, f"bad {KEY}")) as server:
        run = evaluate(*flags(server))
    kopa("report", run.folder)
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    everything = run.output + "".join(path.read_text("utf-8") for path in run.folder.iterdir())
    assert "***" in everything
    assert KEY[-12:] not in everything


def test_a_placeholder_key_is_left_in_replies_and_an_encoded_key_is_not(evaluate, monkeypatch):
    with serving(lambda body: completion(f"EMPTY {quote(KEY, safe='')} \\boxed{{0}}")) as server:
        said = []
        for key in ("EMPTY", KEY):
            monkeypatch.setenv("KOPA_LLM_KEY", key)
            said += evaluate(*flags(server), out=str(len(said))).records[0].trace.turns
    assert [turn.action.split()[:2] for turn in said] == [["EMPTY", "sk-test%2F9f8e7d6c5b4a"], ["EMPTY", "***"]]


def test_a_mistyped_model_stops_the_run_and_the_folder_can_be_used_again(evaluate):
    with serving(lambda body: BOXED if body["model"] == "right" else refusal(404, "no model m")) as server:
        wrong = evaluate(*flags(server, retries=3))
        assert (wrong.code, wrong.records, len(server.bodies)) == (1, [], 1)
        assert "no model m" in wrong.output
        assert evaluate(*flags(server, "--model", "right")).summary["policy"] == "right"


def test_episodes_run_at_once_each_under_its_own_seed(evaluate):
    together = threading.Barrier(4, timeout=30)
    with serving(lambda body: together.wait() >= 0 and BOXED) as server:
        extra = '{"top_k": 20, "top_p": null}'
        run = evaluate(*flags(server, "-k", 2, "--seeds", 2, "--concurrency", 4, "--extra", extra))
    assert run.summary["invalid"] == 0
    assert len({body["seed"] for body in server.bodies}) == 4
    assert all(body["top_k"] == 20 and "top_p" not in body for body in server.bodies)


@pytest.mark.parametrize("given", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_the_usual_forms_of_a_url(given):
    assert base_url(f"http://127.0.0.1:8000{given}") == "http://127.0.0.1:8000/v1"


@pytest.mark.parametrize("url", ["127.0.0.1:8000", "http://me:secret@127.0.0.1", "http://127.0.0.1/v1?key=secret"])
def test_a_url_that_is_malformed_or_holds_a_secret_is_refused_unquoted(url):
    with pytest.raises(KopaError) as error:
        base_url(url)
    assert "secret" not in str(error.value)


def test_episodes_that_start_together_read_a_spec_once(evaluate, monkeypatch):
    readers, read = [], catalog._shipped

    def slowly(platform):
        readers.append(platform)
        time.sleep(0.05)
        return read(platform)

    monkeypatch.setattr(catalog, "_shipped", slowly)
    with serving(lambda body: BOXED) as server:
        assert evaluate(*flags(server, "-k", 8)).summary["episodes"] == 8
    assert len(readers) == len(set(readers))
