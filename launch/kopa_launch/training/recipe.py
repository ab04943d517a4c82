"""A recipe and the user's overrides, composed over veRL's own configuration."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator, Field, InstanceOf, ValidationError

from kopa_curricula.state import CurriculumConfig, Name
from kopa_env import EnvConfig, KopaError
from kopa_env.support import MAX_BYTES, Model, explain, read_text, read_tree, user_path, write_text
from kopa_launch.rollout.arenas import env_config
from kopa_launch.rollout.libraries import one_line

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the recipes inside the package; a checkout keeps them beside it.
RECIPES = _PACKAGE / "recipes" if (_PACKAGE / "recipes").is_dir() else _PACKAGE.parent / "recipes"


class LoopOptions(Model):
    max_turn_tokens: int = Field(gt=0)
    retries: int = Field(ge=0)
    retry_seconds: float = Field(ge=0)


class CurriculumOptions(CurriculumConfig):
    name: Name | None = None  # type: ignore[assignment]


class TinyModelOptions(Model):
    layers: int = Field(gt=0)
    width: int = Field(gt=0)
    heads: int = Field(gt=0)
    merge_replies: bool
    scramble: bool = False
    unpaged: float = Field(default=0, ge=0, le=1)
    batch_size: int = Field(gt=0)
    learning_rate: float = Field(gt=0)
    target: float = Field(ge=0, le=1)
    max_steps: int = Field(ge=0)


class WarmStartOptions(Model):
    model: str
    tasks: int = Field(gt=0)
    learning_rate: float = Field(gt=0)
    lora_rank: int = Field(ge=0)
    detach_prompt: bool


def _env_section(section: object) -> object:
    return env_config(section) if isinstance(section, dict) else section


class RecipeOptions(Model):
    """A recipe's `kopa` section. recipes/common/grpo.yaml and recipes/cpu.yaml explain each key."""

    seed: int = Field(ge=0)
    env: Annotated[InstanceOf[EnvConfig], BeforeValidator(_env_section)]
    loop: LoopOptions
    curriculum: CurriculumOptions
    val_tasks: str | None
    max_dropped_share: float = Field(ge=0, lt=1)
    max_probs_diff: float | None = Field(gt=0)
    max_refills: int = Field(ge=0)
    stall_seconds: float = Field(gt=0)
    transcripts: int = Field(ge=0)
    shuffle_rewards: bool = False
    max_cardinality: int | None = Field(default=None, gt=0)
    shortest_tasks: int | None = Field(gt=0)
    plugins: tuple[str, ...]
    tiny_model: TinyModelOptions | None = None
    warm_start: WarmStartOptions | None = None


def own_recipe(recipe: str) -> Path | None:
    """The user's file, or None for the name of one of ours."""
    ours = sorted(path.stem for path in RECIPES.glob("*.yaml"))
    if recipe in ours:
        return None
    if (path := user_path(recipe)).is_file():
        return path.parent.resolve() / path.name
    raise KopaError(f"unknown recipe {recipe!r}; use {', '.join(ours)} or the path of a YAML file")


def compose(recipe: str, overrides: tuple[str, ...] = ()) -> tuple[Any, RecipeOptions]:
    """veRL's whole configuration, and our section of it checked."""
    import hydra
    from omegaconf import OmegaConf
    from omegaconf.errors import OmegaConfBaseException

    refuse_keys(" ".join(overrides), "an override")  # before Hydra can repeat it in an error
    hydra.core.config_store.ConfigStore.instance().store("env_config", asdict(EnvConfig()))
    own = own_recipe(recipe)
    verl = find_spec("verl")  # found and not imported, which would take ten seconds
    assert verl and verl.origin
    # An override may choose a file beside the user's recipe that its defaults do not name.
    folders = (RECIPES, Path(verl.origin).parent / "trainer" / "config", *([own.parent] if own else []))
    search = ",".join(quoted(f"file://{folder}") for folder in folders)
    with readable_copy(own) if own else nullcontext(RECIPES / f"{recipe}.yaml") as path:
        try:
            _check_overrides(overrides)
            with hydra.initialize_config_dir(str(path.parent), version_base=None):
                config = hydra.compose(path.name, [f"hydra.searchpath=[{search}]", *map(_with_any_text, overrides)])
            if "kopa" not in config or "actor_rollout_ref" not in config:
                raise KopaError(f"recipe {recipe}: its `defaults` must list another recipe, such as cpu")
            return config, RecipeOptions.model_validate(OmegaConf.to_container(config.kopa, resolve=True))
        except (hydra.errors.HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
            reason = str(error).partition("\nSee https:")[0].partition("\n\n")[0] or str(error.__cause__)
            if own:
                reason = reason.replace(str(path.parent), str(own.parent)).replace(path.name, own.name)
            raise KopaError(f"recipe {recipe}: {one_line(reason, 800)}") from None
        except RecursionError:
            raise KopaError(f"recipe {recipe}: a file in its `defaults` builds on itself") from None
        except ValidationError as error:
            raise KopaError(f"recipe {recipe}: kopa.{explain(error)}") from None


def _check_overrides(overrides: tuple[str, ...]) -> None:
    """Hydra's own error on several values would advise a flag that `kopa train` does not have."""
    from hydra.core.override_parser.overrides_parser import OverridesParser

    for override in overrides:
        if override.partition("=")[2].lower() in ("yes", "no", "on", "off"):  # Hydra would keep it as text.
            raise KopaError(f"{override}: write true or false, since veRL would take any other word for true")
        if OverridesParser.create().parse_overrides([_with_any_text(override)])[0].is_sweep_override():
            raise KopaError(
                f"{override} gives several values, and a run takes one. Start a run for each; "
                "or write a list in [brackets], and a text with commas in quotes that the shell keeps"
            )


def _with_any_text(override: str) -> str:
    """Hydra's grammar has no Hangul and no `~` outside quotes, and a shell expands no `~` after a dotted key."""
    key, _, value = override.partition("=")
    is_prose = key.lstrip("+") == "kopa.env.instructions" and not re.fullmatch(
        r"null|'[^']*'|\"(?:[^\"\\]|\\.)*\"", value, re.DOTALL
    )
    if not is_prose and (value.startswith(("[", "{", "'", '"')) or (value.isascii() and not value.startswith("~"))):
        return override
    text = str(user_path(value)) if value.startswith("~") else value
    return f"{key}={quoted(as_text(text) if is_prose else text)}"


def as_text(text: str) -> str:
    """So that OmegaConf takes no part of it for a reference."""
    return text.replace("${", "\\${")


def quoted(text: str) -> str:
    """As the value of an override."""
    from hydra.core.override_parser.types import Quote, QuotedString

    return str(QuotedString(text, Quote.double).with_quotes())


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
