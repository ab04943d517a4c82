"""The language model's client, and its part in Phase A, against a server on loopback."""

import json

import pytest
from pydantic import BaseModel

from chat_server import completion, refusal, serving
from edge import traps
from kopa_env.edge.graph import GraphConfig
from kopa_env.edge.graph.pipeline import learn
from kopa_env.edge.llm import LanguageModel, UnusableReply
from kopa_env.support.errors import KopaError

KEY = "sk-not-to-be-shown"


class Count(BaseModel):
    count: int


def in_turn(*replies):
    remaining = iter(replies)
    return serving(lambda body: next(remaining))


def ask(server, cache, material="가", model="m"):
    return LanguageModel(server.url, model, cache, backoff=0).ask("Count.", material, Count).count


def test_a_reply_is_read_through_thinking_and_fences_and_then_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("KOPA_LLM_KEY", KEY)
    first = completion(f'<think>{{"count": 1}}</think>\n```json\n{{"count": 2, "echo": "{KEY}"}}\n```')
    with in_turn(first, completion('{"count": 3}'), completion('{"count": 4}')) as server:
        assert [ask(server, tmp_path), ask(server, tmp_path)] == [2, 2]
        assert [ask(server, tmp_path, material="나"), ask(server, tmp_path, model="other")] == [3, 4]
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert server.bodies[0]["messages"][1] == {"role": "user", "content": '"가"'}
    kept = [path.read_text() for path in tmp_path.rglob("*.json")]
    assert len(kept) == 3 and not any(KEY in text for text in kept)


@pytest.mark.parametrize("thought", ["[THINK]{}[/THINK]", "<|channel>{}<channel|>", "{}</seed:think>"])
def test_a_draft_in_any_familys_thought_is_not_the_reply(tmp_path, thought):
    with in_turn(completion(thought.format('{"count": 1}') + '{"count": 2}')) as server:
        assert ask(server, tmp_path) == 2


def test_an_invalid_reply_is_sent_back_with_its_fault_and_never_kept(tmp_path):
    with in_turn(*[completion("no")] * 3, completion('{"count": "many"}'), completion('{"count": 5}')) as server:
        with pytest.raises(UnusableReply):
            ask(server, tmp_path)
        assert list(tmp_path.iterdir()) == []
        assert ask(server, tmp_path) == 5
    assert "count: Input should be a valid integer" in server.bodies[-1]["messages"][-1]["content"]


def test_a_busy_endpoint_is_asked_again(tmp_path):
    with in_turn(refusal(429, "slow down"), None, refusal(503, "busy"), completion('{"count": 6}')) as server:
        assert ask(server, tmp_path) == 6


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (refusal(401, f"bad key {KEY}"), "refused the key"),
        (refusal(404, f"no model m for {KEY}"), "HTTP 404.*no model m"),
        (refusal(500, "broken"), "HTTP 500.*broken"),
        ((200, "<html>"), "OpenAI-compatible"),
    ],
)
def test_a_failing_endpoint_is_named_without_the_key(tmp_path, monkeypatch, reply, message):
    monkeypatch.setenv("KOPA_LLM_KEY", KEY)
    with serving(lambda body: reply) as server, pytest.raises(KopaError, match=message) as raised:
        ask(server, tmp_path)
    assert KEY not in str(raised.value) and not isinstance(raised.value, UnusableReply)


def test_an_address_without_a_scheme_is_refused():
    with pytest.raises(KopaError, match="looks like"):
        LanguageModel("my-model/v1", "m")


def advise(body):
    asked = json.loads(body["messages"][1]["content"])
    if "api" in asked:
        sets = [{"shopCd": "P1"}, {"shopCd": "Q1"}, {"shopCd": "P2", "size": 5}]
        return completion(json.dumps({"arguments": sets}))
    links = {
        "t_owner": [{"feasibility": 0.9, "bindings": {"person": "ownerId"}}],
        "t_gates": [{"feasibility": 0.29, "bindings": {"unitNo": "unitNo"}}],
        "t_stops": [{"feasibility": 1, "bindings": {"shopNm": "made_up"}}],
        "t_suits": [{"feasibility": 7, "bindings": {"shopCd": "shopCd"}}],
    }
    found = links.get(asked["target"]["name"], []) if asked["source"]["name"] == "t_shops" else []
    return completion(json.dumps({"links": found}))


@pytest.mark.slow
def test_a_model_judges_and_suggests_and_what_it_makes_up_is_dropped(tmp_path):
    registry = traps.make_registry(tmp_path / "traps")
    with serving(advise) as server:

        def run(name):
            model = LanguageModel(server.url, "m", tmp_path / "replies")
            return learn(
                tmp_path / name, traps.service(registry), GraphConfig(model="m", paths=100), 2, model
            ), model.requests

        graph, _ = run("first.json")
        # The reply about t_suits is never valid, so the rules stand in for it, and it alone is asked again.
        assert {edge.name: edge.prior for edge in graph.edges} == {traps.OWNER: 0.9, traps.SUITS: 0.95}
        assert run("second.json") == (graph, 3)
    assert traps.usable(graph) == {traps.OWNER, traps.SUITS}
    assert graph.tools["t_parcels"].suggested == graph.tools["t_parcels"].arguments == [{"shopCd": "P1"}]
    assert graph.unusable_replies >= 2
    assert not any("ignored" in json.dumps(body) for body in server.bodies)
