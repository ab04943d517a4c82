"""A training run's metrics.jsonl, which may still be growing, as a series for each metric."""

import json
import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from kopa_env import KopaError
from kopa_env.support import explain
from kopa_launch.training.run_folder import METRICS

Series = dict[int, float]
"""A metric's value at each step that has one, in the order of the steps."""
History = dict[str, Series]

_LARGEST = 1e300
"""Past this an axis would overflow. NaN fails the comparison too."""


class _Line(BaseModel):
    step: int = Field(strict=True, ge=0, lt=2**53)
    data: dict[str, object]


def read_runs(runs: Iterable[Path]) -> dict[str, History]:
    """Folders or files, each named by the part of its path that tells it from the others."""
    files = [Path(os.path.abspath(run / METRICS if run.is_dir() else run)) for run in runs]  # noqa: PTH100
    places = {file.parent if file.name == METRICS else file: file for file in files}
    shared = os.path.commonpath([place.parent for place in places])
    return {str(place.relative_to(shared)): read_history(file) for place, file in places.items()}


def read_history(path: Path) -> History:
    """Only the last line may be torn. What is not a finite number, such as veRL's null for NaN, leaves a gap."""
    found: History = defaultdict(dict)
    with path.open("rb") as file:
        for number, text in enumerate(file, 1):
            if not text.strip():
                continue
            try:
                line = _Line.model_validate(json.loads(text))
            except ValidationError as error:
                raise KopaError(f"{path}, line {number}: not a step of `kopa train`: {explain(error)}") from None
            except (ValueError, RecursionError) as error:
                if text.endswith(b"\n"):
                    raise KopaError(f"{path}, line {number}: not JSON: {error}") from None
                break
            for metric, value in line.data.items():
                if isinstance(value, int | float) and abs(value) < _LARGEST:
                    found[metric][line.step] = float(value)
    if not found:
        raise KopaError(f"{path} holds no step yet")
    return {metric: dict(sorted(series.items())) for metric, series in found.items()}
