"""A recipe and the user's overrides, composed over veRL's own configuration."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field, ValidationError

from kopa_curricula.state import Name, Settings
from kopa_env.documents import Model, explain
from kopa_env.errors import KopaError

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the recipes inside the package; a checkout keeps them beside it.
RECIPES = _PACKAGE / "recipes" if (_PACKAGE / "recipes").is_dir() else _PACKAGE.parent / "recipes"


class EnvOptions(Model):
    reward: str
    observation: str
    helpers: bool
    fault_rate: float


class LoopOptions(Model):
    max_turn_tokens: int = Field(gt=0)
    retries: int = Field(ge=0)
    retry_seconds: float = Field(ge=0)


class CurriculumOptions(Settings):
    name: Name | None = None  # type: ignore[assignment]


class TinyModelOptions(Model):
    layers: int = Field(gt=0)
    width: int = Field(gt=0)
    heads: int = Field(gt=0)
    merge_replies: bool
    batch_size: int = Field(gt=0)
    learning_rate: float = Field(gt=0)
    target: float = Field(ge=0, le=1)
    max_steps: int = Field(ge=0)


class Options(Model):
    """A recipe's `kopa` section. recipes/common/grpo.yaml and recipes/cpu.yaml explain each key."""

    seed: int = Field(ge=0)
    env: EnvOptions
    loop: LoopOptions
    curriculum: CurriculumOptions
    val_tasks: str | None
    max_dropped_share: float = Field(ge=0, lt=1)
    max_refills: int = Field(ge=0)
    stall_seconds: float = Field(gt=0)
    transcripts: int = Field(ge=0)
    shortest_tasks: int | None = Field(gt=0)
    plugins: tuple[str, ...]
    tiny_model: TinyModelOptions | None = None


def recipe_file(recipe: str) -> Path:
    """One of ours by name, or the user's own by path."""
    ours = {path.stem: path for path in sorted(RECIPES.glob("*.yaml"))}
    if recipe in ours:
        return ours[recipe]
    path = Path(recipe).expanduser()
    if path.suffix == ".yaml" and path.is_file():
        return path.absolute()
    raise KopaError(f"unknown recipe {recipe!r}; use {', '.join(ours)} or the path of a .yaml file")


def compose(recipe: str, overrides: tuple[str, ...] = ()) -> tuple[Any, Options]:
    """veRL's whole configuration, and our section of it checked."""
    import hydra
    from omegaconf import OmegaConf
    from omegaconf.errors import OmegaConfBaseException

    path = recipe_file(recipe)
    verl = find_spec("verl")  # found and not imported, which would take ten seconds
    assert verl and verl.origin
    folders = (RECIPES, Path(verl.origin).parent / "trainer" / "config")
    search = ",".join(f'"file://{folder}"' for folder in folders)
    try:
        with hydra.initialize_config_dir(str(path.parent), version_base=None):
            config = hydra.compose(path.name, [f"hydra.searchpath=[{search}]", *overrides])
        if "kopa" not in config:
            raise KopaError(f"{path}: a recipe's `defaults` must list another recipe, such as cpu")
        return config, Options.model_validate(OmegaConf.to_container(config.kopa, resolve=True))
    except (hydra.errors.HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
        reason = " ".join(str(error).partition("\nSee https:")[0].partition("\n\n")[0].split())
        raise KopaError(f"recipe {recipe}: {reason or error.__cause__}") from None
    except ValidationError as error:
        raise KopaError(f"recipe {recipe}: kopa.{explain(error)}") from None
