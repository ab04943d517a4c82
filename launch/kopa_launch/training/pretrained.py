"""A model's files on this machine. Nothing is downloaded."""

import shlex
from pathlib import Path
from typing import Any

from kopa_env.errors import KopaError
from kopa_env.storage import user_path

_WEIGHTS = ("model.safetensors", "model.safetensors.index.json", "pytorch_model.bin", "pytorch_model.bin.index.json")


def folder_of(model: str) -> Path:
    """The folder that `model` names, or the one in which `hf download` left it."""
    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.utils import HFValidationError

    if (folder := user_path(model)).is_dir():
        return folder
    absent = f"{model} is neither a model's folder nor a model already fetched by `hf download`"
    try:
        cached = [try_to_load_from_cache(model, name) for name in ("config.json", "tokenizer_config.json")]
    except HFValidationError:
        raise KopaError(absent) from None
    if found := next((path for path in cached if isinstance(path, str)), None):
        return Path(found).parent
    raise KopaError(
        f"{absent}, so its chat template and the token lengths cannot be checked. "
        f"To fetch all but the weights, which is enough for a dry run: {fetch_command(model)} --exclude '*.safetensors'"
    )


def fetch_command(model: str) -> str:
    return shlex.join(["hf", "download", model])


def has_weights(model: str) -> bool:
    try:
        folder = folder_of(model)
    except KopaError:
        return False
    # An index is small, and comes along when the weights that it lists are left out.
    return any((folder / name).exists() for name in _WEIGHTS) and any(
        path.exists() for pattern in ("*.safetensors", "*.bin") for path in folder.glob(pattern)
    )


def model_type(model: str) -> str:
    """The name by which veRL chooses how to join turns."""
    from transformers import PreTrainedConfig

    try:
        return str(PreTrainedConfig.get_config_dict(str(folder_of(model)))[0]["model_type"])
    except (OSError, KeyError, TypeError):
        raise KopaError(f"{model} has no config.json that gives a model_type") from None


def read_tokenizer(model: str, template: str | None = None, trust_remote_code: bool = False) -> Any:
    from transformers import AutoTokenizer

    folder = folder_of(model)
    try:
        tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True, trust_remote_code=trust_remote_code)
    except Exception as error:  # `tokenizers` raises a bare Exception for a damaged file.
        raise KopaError(f"the tokenizer of {model} cannot be loaded: {' '.join(str(error).split())[:300]}") from None
    tokenizer.chat_template = template or tokenizer.chat_template
    if not tokenizer.chat_template:
        raise KopaError(f"{model} has no chat template")
    return tokenizer
