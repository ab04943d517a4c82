"""The endpoint policy against a real server. The tiny model learns two episodes by heart, so it can pass them only
if the server renders what we send as the transcripts that it learnt from, and we read back the calls that it made."""

import json
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import httpx
import pytest

from kopa_env.env.arena import Arena
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_launch.evaluation.config import Job
from kopa_launch.evaluation.store import load_run
from kopa_launch.rollout.transcripts import oracle_transcript

SERVER = shutil.which("llama-server", path=Path(__file__).parents[2] / ".tools/llama/bin") or shutil.which(
    "llama-server"
)
pytestmark = [
    pytest.mark.trainer,
    pytest.mark.skipif(not SERVER, reason="needs llama-server, which .ci/run installs from conda-forge"),
]

KEY = "sk-local-4f9c2a71"
CONTEXT = 2048
# llama.cpp can only split text as some known model does. This is Qwen2's way.
SPLIT = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def in_schema_order(transcript):
    """llama.cpp's grammar takes the required arguments first, and each kind in the schema's order."""
    schemas = {tool["function"]["name"]: tool["function"]["parameters"] for tool in transcript["tools"]}
    for call in (call["function"] for message in transcript["messages"] for call in message.get("tool_calls", ())):
        schema, given = schemas[call["name"]], call["arguments"]
        order = sorted(schema["properties"], key=lambda name: name not in schema.get("required", ()))
        call["arguments"] = {name: given[name] for name in order if name in given}
    return transcript


def teach(transcripts):
    from tokenizers import Tokenizer
    from transformers import PreTrainedTokenizerFast

    from kopa_launch.training.cpu.tiny_model import new_model, warm_start
    from kopa_launch.training.cpu.tokenizer import train_tokenizer
    from kopa_launch.training.recipe import TinyModelOptions

    ours = train_tokenizer(transcripts, merge_replies=False)
    core = json.loads(ours.backend_tokenizer.to_str())
    core["pre_tokenizer"]["pretokenizers"][0]["pattern"] = {"Regex": SPLIT}
    for token in core["added_tokens"]:
        token["single_word"] = False
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer.from_str(json.dumps(core)), eos_token=ours.eos_token, pad_token=ours.pad_token
    )
    tokenizer.chat_template = ours.chat_template
    sizes = {"layers": 2, "width": 64, "heads": 2, "batch_size": len(transcripts)}
    options = TinyModelOptions(**sizes, merge_replies=False, learning_rate=5e-3, target=0.5, max_steps=300)
    model = new_model(tokenizer, options, CONTEXT, seed=0)
    assert warm_start(model, tokenizer, iter(transcripts * options.max_steps), options).oracle_likelihood >= 0.5
    return model, tokenizer


def write_gguf(path, model, tokenizer):
    import gguf

    config, core = model.config, json.loads(tokenizer.backend_tokenizer.to_str())
    writer = gguf.GGUFWriter(path, "qwen3")
    writer.add_context_length(CONTEXT)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_key_length(config.head_dim)
    writer.add_value_length(config.head_dim)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    added = {t["id"]: gguf.TokenType["CONTROL" if t["special"] else "USER_DEFINED"] for t in core["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("qwen2")
    writer.add_token_list(tokenizer.convert_ids_to_tokens(list(range(len(tokenizer)))))
    writer.add_token_types([added.get(index, gguf.TokenType.NORMAL) for index in range(len(tokenizer))])
    writer.add_token_merges([" ".join(pair) for pair in core["model"]["merges"]])
    writer.add_eos_token_id(tokenizer.eos_token_id)
    writer.add_bos_token_id(tokenizer.pad_token_id)
    writer.add_add_bos_token(False)
    writer.add_chat_template(tokenizer.chat_template)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.QWEN3, config.num_hidden_layers)
    for name, weight in model.named_parameters():
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), weight.detach().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """A folder with tasks.jsonl, the model as Transformers saves it, and tiny.gguf."""
    pytest.importorskip("transformers")
    pytest.importorskip("gguf")
    folder, arena = tmp_path_factory.mktemp("tiny"), Arena("train")
    few_calls = sorted(
        (task for task in arena.tasks if task.optimal_calls >= 3), key=lambda t: (t.optimal_calls, t.tokens)
    )
    transcripts = [oracle_transcript(arena, task.id, Job(task.id, 0, 0).episode_seed) for task in few_calls[:8]]
    transcripts = sorted(transcripts, key=lambda each: len(str(each["messages"])))[:2]
    save_tasks([arena.task(each["task_id"]) for each in transcripts], folder / "tasks.jsonl")
    model, tokenizer = teach([in_schema_order(each) for each in transcripts])
    model.save_pretrained(folder / "model")
    tokenizer.save_pretrained(folder / "model")
    write_gguf(folder / "tiny.gguf", model, tokenizer)
    return folder


@pytest.fixture(scope="module")
def url(taught):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [SERVER, "-m", taught / "tiny.gguf", "--host", "127.0.0.1", "--port", str(port), "--offline", "--no-ui"]
    command += ["--jinja", "-c", str(2 * CONTEXT), "-np", "2", "-t", "1"]
    log = taught / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | {"LLAMA_API_KEY": KEY})
    try:
        deadline = time.monotonic() + 120
        while not is_up(f"http://127.0.0.1:{port}/health"):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text(errors="replace")[-2000:]
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


def is_up(health):
    try:
        return httpx.get(health).is_success
    except httpx.TransportError:
        return False


@pytest.fixture
def evaluate(kopa, taught, url, tmp_path, monkeypatch):
    monkeypatch.setenv("KOPA_LLM_KEY", KEY)

    def run(*flags, tasks=taught / "tasks.jsonl"):
        policy = ("--policy", "endpoint", "--model-url", url, "--model", "tiny", "--retries", 0)
        result = kopa("eval", *policy, "--tasks", tasks, "--out", tmp_path / "run", *flags)
        return result, load_run(tmp_path / "run").records

    return run


def test_tool_calling_episodes_complete_as_they_do_through_transformers(evaluate, kopa, taught, tmp_path):
    result, served = evaluate("--temperature", 0)
    assert result.exit_code == 0, result.output
    assert [(record.score.success, record.score.action) for record in served] == [(True, 1.0)] * 2
    assert all(len(record.trace.calls) >= 3 for record in served)

    policy = ("--policy", "transformers", "--model", taught / "model", "--temperature", 0)
    kopa("eval", *policy, "--tasks", taught / "tasks.jsonl", "--out", tmp_path / "local")
    local = load_run(tmp_path / "local").records
    assert [record.trace for record in local] == [record.trace for record in served]
    assert [record.prompt_tokens for record in local] == [record.prompt_tokens for record in served]


@pytest.mark.parametrize("mode", [(), ("--raw-text",)])
def test_a_model_that_babbles_fails_and_voids_nothing(evaluate, mode):
    short = ("--max-tokens", 30, "--max-turns", 3, "-k", 4)
    result, records = evaluate("--temperature", 5, "--extra", '{"min_p": 0, "top_k": 0}', *short, *mode)
    assert result.exit_code == 0, result.output
    assert [record.fault for record in records if not record.valid] == []
    assert len(records) == 8
    assert all(record.cause for record in records)


def test_overrunning_the_servers_context_is_a_failure(evaluate, taught, tmp_path):
    [task, _] = load_tasks(taught / "tasks.jsonl")
    save_tasks([task.model_copy(update={"question": "0" * CONTEXT})], tmp_path / "long.jsonl")
    _, [record] = evaluate(tasks=tmp_path / "long.jsonl")
    assert (record.valid, record.trace.ending, record.cause) == (True, "context_limit", "out_of_budget")
    assert "context size" in record.fault


def test_a_wrong_key_stops_the_run_and_scores_nothing(evaluate, monkeypatch):
    monkeypatch.setenv("KOPA_LLM_KEY", "sk-not-the-key")
    result, records = evaluate()
    assert (result.exit_code, records) == (1, [])
    assert "refused the key" in result.output
