"""The agent loop, the parser and the supervised examples, under Qwen's real chat templates."""

import asyncio
import itertools
from types import SimpleNamespace

import pytest

import qwen
from kopa_env.tools import actions
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.encoding import Encoder
from kopa_launch.rollout.transcripts import episode_seed, oracle_transcript
from kopa_launch.training.parquet import dataset_rows

pytestmark = pytest.mark.slow

STEP = 3


@pytest.fixture(scope="module", params=qwen.TEMPLATES)
def name(request):
    pytest.importorskip("verl")
    pytest.importorskip("trl")
    return request.param


@pytest.fixture(scope="module")
def tokenizer(transcripts, name):
    return qwen.make_tokenizer(transcripts[::4], name)


@pytest.fixture(scope="module")
def transcript(arena):
    """One with several turns, parallel calls among them."""
    task = min((task for task in arena.tasks if task.parallel and task.optimal_calls >= 5), key=lambda t: t.tokens)
    return oracle_transcript(arena, task.id, episode_seed(0, task.id, STEP))


def said(transcript):
    return [message for message in transcript["messages"] if message["role"] == "assistant"]


def play(arena, transcript, tokenizer, name, thinking, turns):
    """Run the loop on a generator that samples these token ids."""
    from verl.workers.rollout.replica import TokenOutput

    from kopa_launch.training.agent_loop import EpisodeLoop

    waiting = iter(turns)

    async def generate(request_id, *, prompt_ids, sampling_params):
        versions = {"min_global_steps": 0, "max_global_steps": 0}
        return TokenOutput(token_ids=next(waiting), stop_reason="completed", extra_fields=versions)

    rollout = SimpleNamespace(prompt_length=32768, response_length=32768)
    config = SimpleNamespace(config=SimpleNamespace(actor_rollout_ref=SimpleNamespace(rollout=rollout)))
    data = SimpleNamespace(config={"apply_chat_template_kwargs": {"enable_thinking": thinking}})
    row = dataset_rows(ArenaConfig(), arena, [transcript["task_id"]], seed=0)[0] | {"global_steps": STEP}

    async def episode():
        server = SimpleNamespace(generate=generate)
        return await EpisodeLoop(config, server, tokenizer, None, None, data, qwen.model_type(name)).run({}, **row)

    return asyncio.run(episode())


def written(output):
    return list(itertools.compress(output.response_ids, output.response_mask))


@pytest.mark.parametrize("thinking", [False, True])
def test_the_encoder_gives_the_tokens_and_mask_of_the_loop(arena, transcript, tokenizer, name, thinking):
    encoder = Encoder(tokenizer, qwen.model_type(name), {"enable_thinking": thinking})
    turns = [encoder.turn(message) for message in said(transcript)]
    output, encoded = play(arena, transcript, tokenizer, name, thinking, turns), encoder.encode(transcript)

    assert (output.reward_score, output.num_turns) == (1.0, len(turns))
    assert len(turns) >= 3
    assert (encoded.ids, encoded.mask) == (output.prompt_ids + output.response_ids, output.response_mask)
    assert written(output) == list(itertools.chain(*turns))
    assert encoded.longest_turn == max(map(len, turns))


def test_with_thoughts_the_loop_holds_what_the_template_renders(arena, transcript, tokenizer, name):
    thought = "먼저 코드를 찾는다."
    messages = [
        message | ({"reasoning_content": thought} if message["role"] == "assistant" else {})
        for message in transcript["messages"]
    ]
    whole = tokenizer.apply_chat_template(messages, tools=transcript["tools"], tokenize=False, enable_thinking=True)
    opening = "<|im_start|>assistant\n" + ("" if name == "qwen3" else "<think>\n")
    texts = [part.partition("<|im_end|>")[0] + "<|im_end|>" for part in whole.split(opening)[1:]]
    output = play(arena, transcript, tokenizer, name, True, [tokenizer.encode(text) for text in texts])

    assert output.reward_score == 1.0
    assert [*output.prompt_ids, *output.response_ids, *tokenizer.encode("\n")] == tokenizer.encode(whole)
    assert tokenizer.decode(written(output)) == "".join(texts)
    assert "".join(texts).count(thought) == len(said(transcript))


def test_without_thoughts_the_model_writes_only_its_calls_and_its_answer(transcript, tokenizer, name):
    encoded = Encoder(tokenizer, qwen.model_type(name), {"enable_thinking": False}).encode(transcript)
    response = encoded.ids[encoded.prompt_length :]
    *calls, answer, _ = tokenizer.decode(list(itertools.compress(response, encoded.mask))).split("<|im_end|>")

    assert answer == said(transcript)[-1]["content"]
    assert all(text.startswith("<tool_call>") and text.endswith("</tool_call>") for text in calls)
    assert tokenizer.decode(encoded.ids).count("assistant\n<think>\n\n</think>\n\n") == len(calls) + 1


def leaves(value):
    if isinstance(value, dict | list):
        return [leaf for item in (value.values() if isinstance(value, dict) else value) for leaf in leaves(item)]
    return [value]


def kinds_of_argument(transcript):
    values = [
        value
        for message in said(transcript)
        for call in message.get("tool_calls", ())
        for value in call["function"]["arguments"].values()
    ]
    zeros = [leaf for leaf in leaves(values) if isinstance(leaf, str) and leaf.isdigit() and leaf[0] == "0"]
    return {type(value).__name__ for value in values} | ({"leading zero"} if zeros else set())


@pytest.fixture(scope="module")
def varied(arena):
    return [oracle_transcript(arena, task.id, 0) for task in arena.tasks[::30]]


def test_oracle_calls_as_the_template_writes_them_get_the_same_replies(arena, varied, tokenizer, name):
    assert set().union(*map(kinds_of_argument, varied)) >= {"str", "int", "list", "leading zero"}
    encoder = Encoder(tokenizer, qwen.model_type(name), {"enable_thinking": False})
    for transcript in varied:
        episode = arena.start(transcript["task_id"], transcript["seed"])
        replies = [
            reply for turn in said(transcript) for reply in episode.step(tokenizer.decode(encoder.turn(turn)[:-1]))
        ]
        assert replies == [message["content"] for message in transcript["messages"] if message["role"] == "tool"]
        assert (episode.reward, episode.score.action) == (1.0, 1.0), transcript["task_id"]


def test_values_are_read_as_they_were_written(tokenizer, name):
    arguments = {"code": "00126380", "page": 2, "rate": 0.5, "names": ["01", "가, 나"], "text": "첫 줄\n둘째 줄"}
    call = {"type": "function", "function": {"name": "find", "arguments": arguments}}
    encoder = Encoder(tokenizer, qwen.model_type(name), {"enable_thinking": False})
    text = tokenizer.decode(encoder.turn({"role": "assistant", "content": "", "tool_calls": [call]})[:-1])
    # Qwen3.5 writes no types, so they stay text until the tool's schema gives them.
    untyped = {"page": "2", "rate": "0.5", "names": '["01", "가, 나"]'} if "<function=" in text else {}
    assert actions.parse(text).calls == (actions.ToolCall("find", arguments | untyped),)
    assert bool(untyped) == (qwen.TEMPLATES[name] == "qwen3_coder")
