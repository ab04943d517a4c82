"""The supervised side: the warm start that every run begins from, and the control that goes on imitating."""

import itertools
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import trange
from transformers import AutoModelForCausalLM, AutoTokenizer

from kopa_env import Arena
from kopa_env.support import stream
from kopa_launch.rollout.transcripts import Transcript, episode_seed, oracle_transcript
from kopa_launch.training.cpu.tiny_model import Imitator, new_model
from kopa_launch.training.cpu.tokenizer import fixed_phrases, train_tokenizer
from kopa_launch.training.recipe import TinyModelOptions

from .demonstrations import demonstrations

MODEL = TinyModelOptions(
    layers=3, width=128, heads=4, merge_replies=False, batch_size=8, learning_rate=3e-3, target=1, max_steps=1200
)
FALLING_STEPS, FLAWED_STEPS = 400, 150
"""The warm start's last steps: those over which the rate falls to zero, and those with planted flaws."""
CONTROL_RATE = 1e-3
_CONTEXT = 1024
_ENGLISH_NAME = re.compile(r"(?<==)[A-Z][a-z]+")


def warm_start(arena: Arena, folder: Path) -> dict[str, float]:
    tokenizer = _tokenizer(arena)
    model = new_model(tokenizer, MODEL, _CONTEXT, seed=0)
    imitator = Imitator(model, tokenizer)
    rng = stream(0, "warm start")
    sound, flawed = demonstrations(arena, rng), demonstrations(arena, rng, flawed=True)
    began = time.process_time()
    for left in (progress := trange(MODEL.max_steps, 0, -1, desc="warm start", leave=False)):
        batch = _batch(sound if left > FLAWED_STEPS else flawed)
        likelihood = imitator.step(batch, MODEL.learning_rate * min(1, left / FALLING_STEPS))
        progress.set_postfix_str(f"likelihood {likelihood:.2f}", refresh=False)
    _save(model, tokenizer, folder)
    return {"steps": imitator.steps, "cpu_seconds": time.process_time() - began}


def imitate_more(arena: Arena, start: Path, folder: Path, seed: int, cpu_seconds: float) -> dict[str, float]:
    """Imitate the oracle for so long, at a rate that falls to zero."""
    tokenizer, model = AutoTokenizer.from_pretrained(start), AutoModelForCausalLM.from_pretrained(start)
    imitator = Imitator(model, tokenizer)
    sound = demonstrations(arena, stream(seed, "more imitation"))
    end = time.process_time() + cpu_seconds
    while (left := end - time.process_time()) > 0:
        imitator.step(_batch(sound), CONTROL_RATE * left / cpu_seconds)
    _save(model, tokenizer, folder)
    return {"steps": imitator.steps, "cpu_seconds": cpu_seconds}


def _tokenizer(arena: Arena) -> Any:
    by_scenario = defaultdict(list)
    for task in arena.tasks:
        by_scenario[task.scenario].append(oracle_transcript(arena, task.id, episode_seed(0, task.id)))
    phrases = set().union(*map(fixed_phrases, by_scenario.values()))
    transcripts = list(itertools.chain(*by_scenario.values()))
    # BPE would make one token of each English name, and a new name would come in pieces that the model never met.
    for message in (message for each in transcripts for message in each["messages"] if message["role"] == "tool"):
        message["content"] = _ENGLISH_NAME.sub("", message["content"])
    return train_tokenizer(transcripts, MODEL.merge_replies, phrases)


def _batch(transcripts: Iterator[Transcript]) -> list[Transcript]:
    return list(itertools.islice(transcripts, MODEL.batch_size))


def _save(model: Any, tokenizer: Any, folder: Path) -> None:
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
