"""Reading and writing a Transformers folder on this machine. Nothing is downloaded."""

import json
import shlex
import shutil
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from kopa_env import KopaError
from kopa_env.support import user_path
from kopa_launch.rollout.libraries import one_line

_WEIGHTS = ("model.safetensors", "pytorch_model.bin")


def folder_of(model: str) -> Path:
    """The folder that `model` names, or the one in which `hf download` left it."""
    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.utils import HFValidationError

    if (folder := user_path(model)).is_dir():
        return folder
    try:
        cached = [try_to_load_from_cache(model, name) for name in ("config.json", "tokenizer_config.json")]
    except HFValidationError:
        raise KopaError(_absent(model)) from None
    if found := next((path for path in cached if isinstance(path, str)), None):
        return Path(found).parent
    raise KopaError(
        f"{_absent(model)}, so its chat template and the token lengths cannot be checked. "
        f"A dry run needs all but the weights: {_fetch_command(model)} --exclude '*.safetensors'"
    )


def has_weights(model: str) -> bool:
    try:
        folder = folder_of(model)
    except KopaError:
        return False
    for whole in (folder / name for name in _WEIGHTS):
        if whole.exists():
            return True
        # An index is small, and comes along when the shards that it lists are left out or still on their way.
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            shards = json.loads(Path(f"{whole}.index.json").read_bytes())["weight_map"].values()
            return all((folder / shard).exists() for shard in shards)
    return False


def check_weights(model: str) -> None:
    if has_weights(model):
        return
    if user_path(model).is_dir():
        raise KopaError(f"{model} holds no weights")
    raise KopaError(f"{_absent(model)} with its weights; to fetch them: {_fetch_command(model)}")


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
        raise KopaError(f"the tokenizer of {model} cannot be loaded: {one_line(error)}") from None
    tokenizer.chat_template = template or tokenizer.chat_template
    if not tokenizer.chat_template:
        raise KopaError(f"{model} has no chat template")
    return tokenizer


def read_config(model: str) -> Any:
    from transformers import AutoConfig

    folder = folder_of(model)
    try:
        return AutoConfig.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise KopaError(f"the config.json of {model} cannot be loaded: {one_line(error)}") from None


def read_model(model: str, dtype: Any) -> Any:
    """By its own class. `AutoModelForCausalLM` would drop Qwen3.5's vision tower, which veRL and vLLM expect."""
    import transformers

    names = read_config(model).architectures or ["AutoModelForCausalLM"]
    try:
        kind = getattr(transformers, names[0])
        loaded, report = kind.from_pretrained(
            folder_of(model), dtype=dtype, local_files_only=True, output_loading_info=True
        )
    except Exception as error:  # `safetensors` has an exception of its own.
        raise KopaError(f"{model} cannot be loaded: {one_line(error)}") from None
    if missing := report["missing_keys"]:
        raise KopaError(f"{model} lacks {len(missing)} of its weights, such as {min(missing)}")
    return loaded


def _absent(model: str) -> str:
    return f"{model} is neither a model's folder nor a model already fetched by `hf download`"


def _fetch_command(model: str) -> str:
    return shlex.join(["hf", "download", model])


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
    model = read_model(base, dtype)
    model.load_state_dict(weights)
    scratch = _scratch(out)
    try:
        scratch.mkdir(parents=True)
        for path in {path for pattern in _KEPT for path in folder_of(base).glob(pattern)}:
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


def merge_adapter(
    weights: Mapping[str, Any], scale: float, whole: Callable[[Any], Any] = lambda tensor: tensor
) -> Iterator[tuple[str, Any]]:
    """A PEFT model's state as its base model's, one tensor at a time. `whole` gathers a sharded one."""
    for name in (name for name in weights if ".lora_" not in name):
        tensor = whole(weights[name])
        if name.endswith(".base_layer.weight"):
            down, up = (whole(weights[name.replace("base_layer", f"lora_{part}.default")]) for part in "AB")
            tensor = tensor.addmm(up, down, alpha=scale)
        yield name.removeprefix("base_model.model.").replace(".base_layer.", "."), tensor
