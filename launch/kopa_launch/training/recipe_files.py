"""The files that a user's recipe is made of, and the keys that must not be in them."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kopa_env.support.documents import MAX_BYTES, read_text, read_tree
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import write_text

_A_VALUE = re.compile(r"^\s*[^#\s]", re.MULTILINE)
_A_KEY_SET = re.compile(r"\b(KOPA_\w+_KEY|WANDB_API_KEY|HF_TOKEN|RAY_AUTH_TOKEN)[\"']?\s*[=:]")


def with_its_defaults(main: Path) -> list[Path]:
    """A recipe, and the files near it that it builds on."""
    found = [main]
    for path in found:
        content = read_tree(path) if _A_VALUE.search(read_text(path, MAX_BYTES)) else None  # Hydra takes an empty file.
        for name in _named(content.get("defaults") or [] if isinstance(content, dict) else []):
            folder = main.parent if name.startswith("/") else path.parent
            other = Path(os.path.normpath(folder / f"{name.strip('/')}.yaml"))
            if other.is_file() and other not in found:
                found.append(other)
    return found


@contextmanager
def readable_copy(main: Path) -> Iterator[Path]:
    """A copy of a recipe and its defaults for Hydra, which reads only plain UTF-8 from a name that ends in `.yaml`.

    The recipe takes another name, so that a cpu.yaml of the user's can build on ours.
    """
    with tempfile.TemporaryDirectory() as scratch:

        def place(path: Path) -> Path:
            return Path(scratch, *path.parts[1:])

        copy = place(main).with_name("_recipe_.yaml")
        for path in with_its_defaults(main):
            write_text(copy if path == main else place(path), read_text(path).replace("\xa0", " "))
        yield copy


def refuse_keys(text: str, place: str) -> None:
    """A job's command and files are shown on Ray's dashboard, and its configuration is stored and sent to W&B."""
    if found := _A_KEY_SET.search(text):
        raise KopaError(
            f"{place} sets {found[1]}, which Ray and W&B would store and show; "
            "set it in the environment instead, and on a cluster before `ray start`"
        )


def _named(defaults: list[Any]) -> Iterator[str]:
    """The files in one of Hydra's `defaults` lists: `file@package`, or `override group@package: file`."""
    for entry in defaults:
        if isinstance(entry, str):
            yield entry.partition("@")[0].removesuffix(".yaml")
        for key, chosen in entry.items() if isinstance(entry, dict) else ():
            group = str(key).rpartition(" ")[2].partition("@")[0]
            for choice in chosen if isinstance(chosen, list) else [chosen]:
                yield f"{group}/{choice}".removesuffix(".yaml")
