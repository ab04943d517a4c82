"""The files that a user's recipe is made of, and the keys that must not be in them."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from kopa_env.documents import read_text
from kopa_env.errors import KopaError

_A_KEY_SET = re.compile(r"\b(KOPA_\w+_KEY|WANDB_API_KEY|HF_TOKEN|RAY_AUTH_TOKEN)[\"']?\s*[=:]")


def with_its_defaults(main: Path) -> list[Path]:
    """A recipe that composes, and the other files in its folder that it builds on."""
    found = [main]
    for path in found:
        content = yaml.safe_load(read_text(path))
        for name in _named(content.get("defaults") or [] if isinstance(content, dict) else []):
            other = (main.parent if name.startswith("/") else path.parent) / f"{name.strip('/')}.yaml"
            if other.is_file() and other not in found:
                if ".." in PurePosixPath(name).parts:
                    raise KopaError(f"recipe {path}: {name} cannot travel with it; keep it in or below {path.parent}")
                found.append(other)
    return found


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
