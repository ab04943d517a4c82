"""Our side against vLLM's real server and veRL's real wrapper of it. `make contract` runs these, in .tools/vllm."""

import os
import sys

import pytest

import qwen
from kopa_launch.rollout.arenas import ArenaConfig

LOOPBACK = ("127.0.0.1", "::1", "localhost")


def _stay_on_this_machine(event, arguments):
    """Not every machine allows a network namespace."""
    address = arguments[1] if event == "socket.connect" else arguments if event == "socket.getaddrinfo" else None
    if isinstance(address, tuple) and address[0] not in LOOPBACK:
        raise PermissionError(f"the contract tests may not reach {address[0]}")


sys.addaudithook(_stay_on_this_machine)
os.environ.update(HF_HUB_OFFLINE="1", VLLM_NO_USAGE_STATS="1", VLLM_HOST_IP="127.0.0.1", WANDB_MODE="offline")


@pytest.fixture(scope="session", autouse=True)
def engine(tmp_path_factory):
    os.environ["VLLM_CACHE_ROOT"] = str(tmp_path_factory.mktemp("vllm"))
    from contract import scripted_engine

    return scripted_engine


@pytest.fixture(scope="session")
def arena():
    return ArenaConfig(tasks="val").open()


@pytest.fixture(scope="session")
def task_ids(arena):
    """A short task of each of several platforms and kinds."""
    ranked = sorted((task for task in arena.tasks if task.optimal_calls >= 3), key=lambda task: task.optimal_calls)
    return [task.id for task in ranked[: len(ranked) // 2 : len(ranked) // 8]][:4]


@pytest.fixture(scope="session")
def model(tmp_path_factory, arena, task_ids):
    """A tiny Qwen3.5, with the multimodal processor that makes veRL and vLLM take the real one's paths."""
    import transformers

    from kopa_launch.rollout.transcripts import oracle_transcript

    transcripts = [oracle_transcript(arena, task_id, 0) for task_id in task_ids]
    folder = qwen.save_model(tmp_path_factory.mktemp("qwen"), transcripts, "qwen3_5_think")
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    images, videos = transformers.Qwen2VLImageProcessor(), transformers.Qwen3VLVideoProcessor()
    transformers.Qwen3VLProcessor(images, tokenizer, videos, tokenizer.chat_template).save_pretrained(folder)
    config = transformers.AutoConfig.from_pretrained(folder)
    for name in ("image", "video", "vision_start", "vision_end"):
        token = f"<|{name}|>" if name.startswith("vision") else f"<|{name}_pad|>"
        setattr(config, f"{name}_token_id", tokenizer.convert_tokens_to_ids(token))
    config.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def encoder(model):
    """What training holds of a transcript, under the GPU recipes."""
    from kopa_launch.rollout import model_folders
    from kopa_launch.rollout.encoding import Encoder
    from kopa_launch.training.recipe import compose

    options = dict(compose("qwen3.5-4b")[0].data.apply_chat_template_kwargs)
    return Encoder(model_folders.read_tokenizer(str(model)), "qwen3_5", options)


@pytest.fixture(scope="session")
def oracle(arena, encoder):
    """For a task and a seed: the tokens of each of the oracle's turns, and those of its whole episode."""
    from kopa_launch.rollout.transcripts import oracle_transcript

    def play(task_id, seed):
        transcript = oracle_transcript(arena, task_id, seed)
        turns = [encoder.turn(message) for message in transcript["messages"] if message["role"] == "assistant"]
        return turns, encoder.encode(transcript)

    return play
