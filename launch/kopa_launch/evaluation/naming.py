"""From what the researcher typed to a policy's config, with a clear error for what does not fit."""

import hashlib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from kopa_env.support.documents import explain
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path
from kopa_launch.evaluation.config import PolicyConfig
from kopa_policies import SCRIPTED

_MODEL_OPTIONS = {"model", "raw_text", "temperature", "top_p", "max_tokens", "extra"}


def name_policy(name: str, **options: Any) -> PolicyConfig:
    """`options` are the fields of `PolicyConfig`, each None where it was not given."""
    given = {option: value for option, value in options.items() if value is not None}
    if name not in (*SCRIPTED, "endpoint", "transformers") and (":" not in name or "://" in name):
        raise KopaError(
            f"unknown policy; use {', '.join(SCRIPTED)}, endpoint (with --model and --model-url), "
            "transformers (with --model), module:function or file.py:function"
        )
    needed = {"endpoint": {"model", "model_url"}, "transformers": {"model"}}.get(name, set())
    allowed = needed | _MODEL_OPTIONS if needed else set() if name in SCRIPTED else {"raw_text"}
    if missing := needed - given.keys():
        raise KopaError(f"--policy {name} needs {_flag(min(missing))}")
    if idle := given.keys() - allowed:
        raise KopaError(f"{_flag(min(idle))} does not apply to --policy {name}")

    if name == "endpoint":
        from kopa_policies.endpoint import base_url

        given["model_url"] = base_url(given["model_url"])
    elif name == "transformers":
        from kopa_launch.training.extras import require_train_extra

        require_train_extra("--policy transformers", ("torch", "transformers"))
        if (folder := user_path(given["model"])).is_dir():
            given |= {"model": str(folder.resolve()), "digest": _folder_digest(folder)}
    elif name not in SCRIPTED:
        from kopa_policies.custom import UserPolicy

        policy = UserPolicy(name)
        given["digest"] = policy.digest
        if not policy.takes_chat:
            given["raw_text"] = True
    try:
        return PolicyConfig(name=name, **given)
    except ValidationError as error:
        raise KopaError(explain(error)) from None


def _flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _folder_digest(folder: Path) -> str:
    """Of every byte, since tuning a few layers changes only the middle of a file of weights."""
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.iterdir() if path.is_file()):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]
