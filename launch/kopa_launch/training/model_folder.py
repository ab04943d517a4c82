"""Writing trained weights as a Transformers folder that is otherwise like the one they started from."""

import shutil
import uuid
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kopa_env.support.errors import KopaError
from kopa_launch.training import pretrained

# The tokenizer, the chat template, the licence, and the image processor without which vLLM does not serve Qwen3.5.
_KEPT = ("*.json", "*.jinja", "*.txt", "*.model", "LICENSE*")


def check_free(out: Path) -> None:
    """Before the work whose result would have nowhere to go."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise KopaError(f"{out} is not empty; choose a new folder for --out")
    scratch = _scratch(out)
    scratch.mkdir(parents=True)
    scratch.rmdir()


def write(out: Path, base: str, weights: Mapping[str, Any], notes: Mapping[str, str], dtype: str = "auto") -> None:
    """Write `base` with these weights, by default in its own precision, and a text file for each of `notes`."""
    model = pretrained.read_model(base, dtype)
    model.load_state_dict(weights)
    scratch = _scratch(out)
    try:
        scratch.mkdir(parents=True)
        for path in {path for pattern in _KEPT for path in pretrained.folder_of(base).glob(pattern)}:
            if not path.name.endswith(".index.json"):
                shutil.copyfile(path, scratch / path.name)
        model.save_pretrained(scratch)
        for name, text in notes.items():
            (scratch / name).write_text(text, encoding="utf-8")
    except BaseException:
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    try:
        scratch.replace(out.resolve())
    except OSError as error:
        raise KopaError(f"{out}: {error.strerror}; the model is in {scratch}") from None


def _scratch(out: Path) -> Path:
    out = out.resolve()
    return out.with_name(f".{out.name}.{uuid.uuid4().hex[:8]}.tmp")
