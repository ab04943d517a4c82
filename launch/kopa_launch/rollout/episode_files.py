"""A training run's episodes on the disk: a file for each step, and one for each validation."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from kopa_env import Episode, KopaError
from kopa_env.support import Model, atomic, explain
from kopa_rewards.scoring import Score
from kopa_rewards.trace import Trace

Part = Literal["train", "val"]


class StoredEpisode(Model):
    """A valid episode, with the prompt that it began from."""

    format: Literal[1]
    task_id: str
    seed: int
    messages: list[dict[str, str]]
    tools: list[dict[str, Any]]
    trace: Trace
    score: Score
    tokens: int
    """The episode's estimated length."""
    sampled_tokens: int


def episode_line(episode: Episode, seed: int, sampled_tokens: int) -> str:
    stored = {"format": 1, "task_id": episode.task.id, "seed": seed, "messages": episode.messages}
    stored |= {"tools": episode.tools, "trace": asdict(episode.trace), "score": asdict(episode.score)}
    stored |= {"tokens": episode.tokens, "sampled_tokens": sampled_tokens}
    return json.dumps(stored, ensure_ascii=False, default=str)


def write_episodes(run: Path, part: Part, step: int, lines: Iterable[str]) -> None:
    with atomic(run / "episodes" / f"{part}-{step}.jsonl.gz") as scratch:
        scratch.write_bytes(gzip.compress("".join(f"{line}\n" for line in lines).encode(errors="replace"), 6))


def episode_files(run: Path, part: Part) -> dict[int, Path]:
    """By step, in order."""
    named = {path.name.partition(".")[0].partition("-")[2]: path for path in run.glob(f"episodes/{part}-*.jsonl.gz")}
    return dict(sorted((int(step), path) for step, path in named.items() if step.isdecimal()))


def read_episodes(path: Path) -> Iterator[StoredEpisode]:
    try:
        with gzip.open(path) as file:
            for line in file:
                yield StoredEpisode.model_validate(json.loads(line))
    except ValidationError as error:
        raise KopaError(f"{path}: {explain(error)}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
        raise KopaError(f"{path} is damaged: {error}") from None
