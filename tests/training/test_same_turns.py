"""The same tokens, played by the agent loop and by each way of evaluating a model, give the same trace."""

import asyncio
import copy
import json
from types import SimpleNamespace

import pytest

from chat_server import completion, serving
from families import MARKED_CALLS
from kopa_env.support.errors import KopaError
from kopa_launch.evaluation.config import Effort, PolicyConfig
from kopa_launch.evaluation.players import open_player
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.transcripts import episode_seed
from kopa_launch.training.parquet import dataset_rows
from kopa_policies.chat import Chat, Completion, Conversation, Sampling
from kopa_policies.endpoint import Endpoint
from kopa_rewards.answers import write
from toy import hermes

pytestmark = pytest.mark.slow

LIMIT = 400
SUM, DRAFT = hermes("evaluate_expression", expression="6*7"), hermes("evaluate_expression", expression="1+1")
XML = '<tool_call><function=evaluate_expression><parameter=expression>"6*7"</parameter></function></tool_call>'
PADDING = "." * LIMIT
# What the template opens, the turns, and then the replies that they get, their ending and their reward.
CASES = {
    "plain": ("", [SUM, XML, "{box}"], ["결과: 42"] * 2, "answer", 1),
    "foreign call": ("", [MARKED_CALLS["mistral"], "{box}"], ["오류[broken]"], "answer", 1),
    "cut call": ("", [SUM + PADDING], [], "context_limit", 0),
    "cut answer": ("", ["{box}" + PADDING], [], "context_limit", 0),
    "call that ends at the limit": ("", ["{full}", "{box}"], ["결과: 42"], "answer", 1),
    "drafted call": ("", [f"<think>{DRAFT}</think>{SUM}", "{box}"], ["결과: 42"], "answer", 1),
    "opened, drafted call": ("<think>\n", [f"{DRAFT}</think>{{box}}"], [], "answer", 1),
    "opened, never closed": ("<think>\n", [SUM, "{box}", "</think>모름"], ["오류[broken]"] * 2, "answer", 0),
    "opened, drafted box": ("[THINK]", ["\\boxed{틀림}[/THINK]{box}"], [], "answer", 1),
    "opened, box only there": ("[THINK]", ["{box}[/THINK]모름"], [], "answer", 0),
}


@pytest.fixture(scope="module")
def task(arena):
    return next(task for task in arena.tasks if task.answer and not task.writes)


def in_training(arena, task, tokenizer, turns, monkeypatch):
    from verl.workers.rollout.replica import TokenOutput

    from kopa_launch.training import agent_loop

    episode, waiting = arena.start(task.id, episode_seed(0, task.id, 1)), iter(turns)
    monkeypatch.setattr(agent_loop, "start_episode", lambda *args: episode)

    async def generate(request_id, *, prompt_ids, sampling_params):
        ids, versions = next(waiting)[: sampling_params["max_tokens"]], {"min_global_steps": 0, "max_global_steps": 0}
        return TokenOutput(token_ids=ids, stop_reason="completed", extra_fields=versions)

    async def play():
        rollout = SimpleNamespace(prompt_length=32768, response_length=32768)
        config = SimpleNamespace(config=SimpleNamespace(actor_rollout_ref=SimpleNamespace(rollout=rollout)))
        parts = SimpleNamespace(generate=generate), tokenizer, None, None, SimpleNamespace(config={}), "qwen3"
        loop = agent_loop.EpisodeLoop(config, *parts, max_turn_tokens=LIMIT)
        await loop.run({}, **dataset_rows(ArenaConfig(), arena, [task.id], seed=0)[0], global_steps=1)

    asyncio.run(play())
    return episode


def in_evaluation(arena, task, ask):
    conversation = Conversation(arena.start(task.id, episode_seed(0, task.id, 1)), 0)
    while not conversation.episode.done:
        conversation.hear(ask(conversation.chat()))
    return conversation.episode


def as_vllm(tokenizer, prompt, ids):
    """Its tool parser with no reasoning parser: it takes calls from anywhere, and hides the cut of a turn with one."""
    text = tokenizer.decode(ids, skip_special_tokens=True).replace("</think>", "")
    content, *blocks = text.split("<tool_call>")
    calls = [("evaluate_expression", json.dumps({"expression": "1+1" if "1+1" in each else "6*7"})) for each in blocks]
    finish = "tool_calls" if calls else "stop" if ids[-1] == tokenizer.eos_token_id else "length"
    status, body = completion(content, calls, finish)
    body["choices"][0]["token_ids"], body["usage"]["completion_tokens"] = ids, len(ids)
    return status, body | {"prompt_token_ids": tokenizer.encode(prompt)}


@pytest.mark.parametrize("case", CASES)
def test_a_turn_is_read_alike(arena, task, tokenizer, monkeypatch, case):
    pytest.importorskip("verl")
    opening, texts, replies, ending, reward = CASES[case]
    tokenizer = copy.deepcopy(tokenizer)
    tokenizer.chat_template += f'{{{{- {opening!r} if add_generation_prompt else "" -}}}}'
    prompt = tokenizer.apply_chat_template(arena.start(task.id).messages, add_generation_prompt=True, tokenize=False)
    full = SUM + PADDING[len(SUM) + 1 :]
    texts = [text.replace("{box}", f"\\boxed{{{write(task.answer)}}}").replace("{full}", full) for text in texts]
    turns = [[*(id_ for mark in text for id_ in tokenizer.encode(mark)), tokenizer.eos_token_id] for text in texts]
    assert case != "call that ends at the limit" or len(turns[0]) == LIMIT

    trained = in_training(arena, task, tokenizer, turns, monkeypatch)
    told = [reply.partition("]")[0] + "]" * ("]" in reply) for turn in trained.turns for reply in turn.replies]
    assert (told, trained.trace.ending, trained.reward) == (replies, ending, reward)

    local = (Completion(tokenizer.decode(ids[:-1][:LIMIT]), cut_off=len(ids) > LIMIT, prompt=prompt) for ids in turns)
    assert in_evaluation(arena, task, lambda chat: next(local)).trace == trained.trace
    served = (as_vllm(tokenizer, prompt, ids[:LIMIT]) for ids in turns)
    with serving(lambda body: next(served), tokenizer.decode) as server:
        assert in_evaluation(arena, task, Endpoint(server.url, "m", Sampling(max_tokens=LIMIT))).trace == trained.trace


@pytest.mark.parametrize(("text", "run"), [("{call}", 1), ("[THINK]{call}[/THINK]모름", 0)])
def test_the_server_reads_a_foreign_call_unless_it_is_a_draft(arena, task, tokenizer, text, run):
    ids = [*tokenizer.encode(text.format(call=MARKED_CALLS["mistral"])), tokenizer.eos_token_id]
    first = as_vllm(tokenizer, "assistant", ids)
    first[1]["choices"][0]["message"] = completion(None, [("evaluate_expression", "{}")])[1]["choices"][0]["message"]
    served = iter([first, completion("모름")])
    with serving(lambda body: next(served), tokenizer.decode) as server:
        calls = in_evaluation(arena, task, Endpoint(server.url, "m", Sampling())).trace.calls
    assert [call.tool for call in calls] == ["evaluate_expression"] * run


def test_a_template_that_thinks_when_told_not_to_is_refused(tokenizer):
    reply = as_vllm(tokenizer, "assistant\n<think>\n", [tokenizer.eos_token_id])
    with serving(lambda body: reply, tokenizer.decode) as server, pytest.raises(KopaError, match="opens a thought"):
        Endpoint(server.url, "m", Sampling(), extra={"enable_thinking": False})(Chat([], [], 0))


def test_a_local_models_thought_stays_in_its_context(arena, task):
    conversation = Conversation(arena.start(task.id), 0)
    conversation.hear(Completion(f"곱한다.\n</think>\n{SUM}", prompt="assistant\n<think>\n"))
    said = conversation.chat().messages[2]
    assert (said["reasoning_content"], said["content"], len(said["tool_calls"])) == ("곱한다.", "", 1)


def test_a_local_template_gets_variables_in_the_endpoints_form(arena, monkeypatch):
    pytest.importorskip("transformers")
    given = []
    monkeypatch.setattr("kopa_policies.transformers.LocalModel", lambda *args: given.append(args[-1]))
    policy = PolicyConfig(name="transformers", extra={"chat_template_kwargs": {"enable_thinking": False}})
    open_player(policy, Effort(), arena)
    assert given == [{"enable_thinking": False}]
