"""What a Ray job takes along: this installation's code and the user's files, as one archive for every node."""

import re
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from kopa_env import storage
from kopa_env.documents import read_text
from kopa_env.errors import KopaError
from kopa_env.tasks.sets import NAMES, load_tasks
from kopa_env.tools.catalog import Catalog
from kopa_env.world.mirror import connect
from kopa_launch.training.recipe import RECIPES, recipe_file
from kopa_launch.training.setting import Setting

PACKAGES = ("kopa_env", "kopa_curricula", "kopa_policies", "kopa_rewards", "kopa_launch")
INPUTS = "inputs"
LARGEST_ARCHIVE = 100 * 2**20
"""Ray's job server takes no larger request."""

_A_KEY_SET = re.compile(r"\b(KOPA_\w+_KEY|WANDB_API_KEY|HF_TOKEN)[\"']?\s*[=:]")


@dataclass(frozen=True, slots=True)
class Shipment:
    archive: Path
    recipe: str
    setting: Setting
    """This and `recipe` name the files as the job finds them."""
    left_behind: tuple[str, ...]
    """What the cluster has to have itself, in words."""


def pack(archive: Path, recipe: str, setting: Setting) -> Shipment:
    """Write the archive. A file that exists here travels; any other absolute path is taken to be the cluster's."""
    files, left_behind = dict(_code()), []

    def take(given: str, name: str) -> str:
        path = storage.user_path(given)
        if path.is_file():
            files[f"{INPUTS}/{name}"] = path
            return f"{INPUTS}/{name}"
        if not Path(given).is_absolute():
            raise KopaError(f"{given}: no such file here; a file of the cluster's needs its absolute path")
        left_behind.append(f"{given} is not on this machine, so every node must have it")
        return given

    tasks = setting.tasks if setting.tasks in NAMES else take(setting.tasks, "tasks.jsonl")
    specs = tuple(take(spec, f"specs/{number}/{Path(spec).name}") for number, spec in enumerate(setting.specs, 1))
    # Read here, so that a fault is reported against the file that the user knows.
    if tasks in files:
        load_tasks(setting.tasks)
    Catalog(files[spec] for spec in specs if spec in files)

    if not Path(recipe).is_absolute() or Path(recipe).exists():
        main = recipe_file(recipe)
        if recipe.endswith(".yaml"):
            for path in _with_its_defaults(main):
                refuse_keys(read_text(path), str(path))
                take(str(path), f"recipe/{path.relative_to(main.parent).as_posix()}")
            recipe = f"{INPUTS}/recipe/{main.name}"

    backend = setting.backend
    kind, _, place = backend.partition(":")
    if kind in ("live", "cached") and place and not Path(place).is_absolute():
        raise KopaError(f"on a cluster the cache is a file of the head node's, so {backend} needs an absolute path")
    mirror = take(place, "mirror.sqlite") if kind == "mirror" and place else None
    if mirror in files:
        connect(files[mirror]).close()
        backend = f"mirror:{mirror}"

    fits = _write(archive, files)
    too_large = f"over the {LARGEST_ARCHIVE / 2**20:.0f} MiB that a Ray job can carry, even compressed"
    if not fits and mirror in files:
        if not Path(place).is_absolute():
            raise KopaError(f"{place} is {too_large}; put it where every node finds it, and give that absolute path")
        del files[mirror]
        left_behind.append(f"{place} is {too_large}, so every node must have it")
        fits, backend = _write(archive, files), setting.backend
    if not fits:
        largest = max(files.values(), key=lambda path: path.stat().st_size)
        raise KopaError(f"the job's files are {too_large}; the largest is {largest}")
    there = setting.model_copy(update={"tasks": tasks, "specs": specs, "backend": backend})
    return Shipment(archive, recipe, there, tuple(left_behind))


def refuse_keys(text: str, place: str) -> None:
    """A job's command and files are shown on Ray's dashboard, and its configuration is stored and sent to W&B."""
    if found := _A_KEY_SET.search(text):
        raise KopaError(
            f"{place} sets {found[1]}, which Ray and W&B would store and show; "
            "set it in the nodes' own environment instead, before `ray start`"
        )


def _code() -> Iterator[tuple[str, Path]]:
    """The packages as this process imports them, laid out as in the wheel."""
    folders = {"kopa_launch/recipes": RECIPES}
    for name in PACKAGES:
        spec = find_spec(name)
        assert spec and spec.origin
        folders[name] = Path(spec.origin).parent
    for name, folder in folders.items():
        for path in folder.rglob("*"):
            below = path.relative_to(folder)
            if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in below.parts):
                yield f"{name}/{below.as_posix()}", path


def _with_its_defaults(main: Path) -> list[Path]:
    """A recipe, and the user's other files that it builds on. The rest of its folder is none of the cluster's."""
    found = [main]
    for path in found:
        try:
            content = yaml.safe_load(read_text(path))
        except yaml.YAMLError as error:
            raise KopaError(f"recipe {path}: {' '.join(str(error).split())}") from None
        defaults = content.get("defaults") if isinstance(content, dict) else None
        for name in _named(defaults if isinstance(defaults, list) else []):
            other = (main.parent if name.startswith("/") else path.parent) / f"{name.strip('/')}.yaml"
            if other.is_file() and other not in found:
                if ".." in PurePosixPath(name).parts:
                    raise KopaError(f"recipe {path}: {name} cannot travel with it; keep it in or below {path.parent}")
                found.append(other)
    return found


def _named(defaults: list[Any]) -> Iterator[str]:
    """The files in one of Hydra's `defaults` lists: `file@package`, or `override group@package: file`."""
    for entry in defaults:
        if isinstance(entry, str):
            yield entry.partition("@")[0].removesuffix(".yaml")
        for key, chosen in entry.items() if isinstance(entry, dict) else ():
            group = str(key).rpartition(" ")[2].partition("@")[0]
            for choice in chosen if isinstance(chosen, list) else [chosen]:
                yield f"{group}/{choice}".removesuffix(".yaml")


def _write(archive: Path, files: Mapping[str, Path]) -> bool:
    """False as soon as it is too large. The same files give the same bytes, which Ray then need not upload again."""
    with archive.open("wb") as output, zipfile.ZipFile(output, "w") as zipped:
        for name, path in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.compress_type = zipfile.ZIP_DEFLATED
            with path.open("rb") as source, zipped.open(entry, "w", force_zip64=True) as target:
                while piece := source.read(2**20):
                    target.write(piece)
                    if output.tell() >= LARGEST_ARCHIVE:
                        return False
    return archive.stat().st_size < LARGEST_ARCHIVE
