"""`kopa sft` from its file to its folder, on a tiny Qwen3.5."""

import itertools
import json

import pytest

import qwen
from kopa_env.env.arena import Arena
from kopa_env.tasks.sets import save_tasks
from kopa_launch.rollout.transcripts import oracle_transcript

pytestmark = pytest.mark.trainer


@pytest.fixture(scope="module")
def base(tmp_path_factory, transcripts):
    pytest.importorskip("verl")
    pytest.importorskip("trl")
    folder = qwen.save_model(tmp_path_factory.mktemp("base"), transcripts[::4], "qwen3_5_think")
    (folder / "preprocessor_config.json").write_text('{"patch_size": 16}')
    return folder


@pytest.fixture(scope="module")
def pair(transcripts):
    """Two transcripts of different tasks, with only the tools that they call, which keeps them short."""

    def trimmed(transcript):
        text = json.dumps(transcript["messages"])
        return transcript | {"tools": [tool for tool in transcript["tools"] if tool["function"]["name"] in text]}

    return [trimmed(transcript) for transcript in transcripts[:8:4]]


@pytest.fixture
def sft(kopa, base, pair, tmp_path):
    def run(*args, lines=None, model=base):
        path = tmp_path / "sft.jsonl"
        path.write_text("".join(f"{line}\n" for line in (map(json.dumps, pair) if lines is None else lines)))
        return kopa("sft", "--model", model, "--transcripts", path, "--out", tmp_path / "out", "--json", *args)

    return run


def assistant_loss(folder, transcripts):
    """The mean over the tokens between each empty thought and the end of its turn, found without the encoder."""
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    model, tokenizer = AutoModelForCausalLM.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
    opening = tokenizer.encode("<think>\n\n</think>\n\n")
    losses = []
    for each in transcripts:
        ids = tokenizer.apply_chat_template(each["messages"], tools=each["tools"], return_dict=False)
        starts = [at for at in range(len(opening), len(ids)) if ids[at - len(opening) : at] == opening]
        spans = (range(start, ids.index(tokenizer.eos_token_id, start) + 1) for start in starts)
        with torch.no_grad():
            log_probs = model(torch.tensor([ids])).logits[0].log_softmax(-1)
        losses += [-float(log_probs[at - 1, ids[at]]) for at in itertools.chain(*spans)]
    return sum(losses) / len(losses), len(losses)


@pytest.mark.parametrize("lora_rank", [0, 4])
def test_it_learns_the_assistants_tokens_and_no_others(sft, base, pair, tmp_path, lora_rank):
    result = sft("--epochs", 4, "--batch-size", 2, "--learning-rate", 0.02, "--lora-rank", lora_rank)
    assert result.exit_code == 0, result.stderr
    shown, (before, tokens) = json.loads(result.stdout), assistant_loss(base, pair)

    assert shown["taught_tokens"] == tokens < shown["tokens"] / 2
    assert len(shown["losses"]) == 4
    assert shown["losses"][0] == pytest.approx(before, abs=1e-5)
    assert assistant_loss(tmp_path / "out", pair)[0] < shown["losses"][-1] < before - 0.05
    assert json.loads((tmp_path / "out" / "sft.json").read_text())["losses"] == shown["losses"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out", "sft.jsonl"]


def test_training_and_evaluation_take_the_result(sft, kopa, base, arena, short_tasks, tmp_path):
    from kopa_launch.training import checks
    from kopa_launch.training.recipe import compose

    assert sft("--epochs", 1).exit_code == 0
    out = tmp_path / "out"
    assert (out / "model.safetensors").read_bytes() != (base / "model.safetensors").read_bytes()
    assert json.loads((out / "config.json").read_text())["architectures"] == ["Qwen3_5ForConditionalGeneration"]
    for name in ("preprocessor_config.json", "chat_template.jinja"):
        assert (out / name).read_text() == (base / name).read_text()

    sizes = ("data.train_batch_size=4", "actor_rollout_ref.actor.ppo_mini_batch_size=4")
    config, options = compose("qwen3.5-4b", (f"actor_rollout_ref.model.path={out}", *sizes))
    checks.check_weights(config)
    assert checks.check_run(config, options, arena, short_tasks)["call_format"] == "qwen3_coder"

    save_tasks([arena.task(short_tasks[0])], tmp_path / "one.jsonl")
    place = ("--tasks", tmp_path / "one.jsonl", "--out", tmp_path / "eval")
    result = kopa("eval", "--policy", "transformers", "--model", out, *place, "-k", 1, "--max-tokens", 4)
    assert result.exit_code == 0, result.stderr
    summary = json.loads((tmp_path / "eval" / "summary.json").read_text())
    assert (summary["episodes"], summary["invalid"]) == (1, 0)


def test_bad_transcripts_are_refused_by_line(sft, pair, tmp_path):
    good = json.dumps(pair[0])
    cases = {
        "holds no transcripts": [],
        "line 2: not one JSON object": [good, good[:-9]],
        "line 1: not a transcript": ["[]"],
        "format": [json.dumps(pair[0] | {"format": 2})],
        "a last assistant turn": [json.dumps(pair[0] | {"messages": pair[0]["messages"][:-1]})],
        "arguments": [good.replace('"arguments": {}', '"arguments": "{}"')],
    }
    for message, lines in cases.items():
        result = sft(lines=lines)
        assert (result.exit_code, message in result.stderr) == (1, True), result.stderr
    assert not (tmp_path / "out").exists()


def test_a_transcript_of_bench_is_refused_under_any_id(sft, pair):
    bench = Arena("bench")
    leaked = oracle_transcript(bench, bench.tasks[0].id, 0) | {"task_id": "mine"}
    assert "1 of these 3 transcripts come from them, such as mine" in sft(lines=map(json.dumps, [*pair, leaked])).stderr


def test_a_model_that_cannot_be_trained_is_named(sft, transcripts, tmp_path):
    assert "hf download nobody/nothing" in sft(model="nobody/nothing").stderr
    folder = qwen.save_model(tmp_path / "model", transcripts[:1], "qwen3", weights=False)
    assert "holds no weights" in sft(model=folder).stderr
    (folder / "model.safetensors").write_text("cut short")
    assert "cannot be loaded" in sft(model=folder).stderr
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"max_position_embeddings": 64}))
    assert "2 of 2 tasks' transcripts are over the model's max_position_embeddings=64" in sft(model=folder).stderr


def test_a_diverged_model_is_not_written(sft, tmp_path):
    assert "must be a number above 0" in sft("--learning-rate", "nan").stderr
    assert "the loss diverged" in sft("--learning-rate", 1e30, "--batch-size", 1).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["sft.jsonl"]


def test_a_folder_with_anything_to_lose_is_left_alone(sft, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "notes.txt").write_text("kept")
    assert "is not empty" in sft().stderr
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["notes.txt"]
