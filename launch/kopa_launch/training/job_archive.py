"""What a Ray job takes along: this installation's code and the user's files, as one archive for every node."""

import os
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from kopa_env import KopaError, load_tasks
from kopa_env.backends import Catalog
from kopa_env.env import names_text_file, spec_files
from kopa_env.mirror import connect
from kopa_env.support import PACKAGES, is_installed, load_with_module, read_text, source_files, user_path
from kopa_env.tasks import NAMES
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.training.recipe import RECIPES, compose, own_recipe, quoted, refuse_keys, with_its_defaults

LARGEST_ARCHIVE = 100 * 2**20
"""Ray's job server takes no larger request."""


@dataclass(frozen=True, slots=True)
class Shipment:
    """An archive, and a run's arguments with its files named as the job finds them."""

    archive: Path
    recipe: str
    setting: ArenaConfig
    overrides: tuple[str, ...]
    left_behind: tuple[str, ...]
    """What the cluster has to have itself, in words."""


@dataclass(slots=True)
class _Load:
    files: dict[str, Path]
    left_behind: list[str] = field(default_factory=list)

    def take(self, given: str, name: str) -> str:
        """A file that exists here travels. Any other absolute path is taken to be the cluster's."""
        if (path := user_path(given)).is_file():
            self.files[f"inputs/{name}"] = path
            return f"inputs/{name}"
        if not Path(given).is_absolute():
            raise KopaError(f"{given}: no such file here; a file of the cluster's needs its absolute path")
        self.left_behind.append(f"{given} is not on this machine, so every node must have it")
        return given

    def take_tasks(self, tasks: str, name: str) -> str:
        there = tasks if tasks in NAMES else self.take(tasks, name + Path(tasks).suffix)
        if there in self.files:
            load_tasks(tasks)  # here, so that a fault is reported against the file that the user knows
        return there

    def take_spec(self, spec: str, folder: str) -> str:
        """With its data model and that model's mirrors, which keep their places beside it."""
        if not user_path(spec).is_file():
            return self.take(spec, "")
        named = spec_files(Path(os.path.relpath(user_path(spec))))
        for fixed in filter(Path.is_absolute, named):
            self.left_behind.append(
                f"{spec} or its data model names {fixed} by its full path, so every node must have it"
            )
        paths = [Path(os.path.abspath(path)) for path in named if not path.is_absolute()]  # noqa: PTH100
        if lost := next((path for path in paths if not path.is_file()), None):
            raise KopaError(f"{lost}: no such file, and the data model of {spec} names it")
        top = os.path.commonpath([path.parent for path in paths])
        there = [self.take(str(path), f"{folder}/{path.relative_to(top).as_posix()}") for path in paths]
        return there[0]

    def take_function(self, name: str, what: str) -> str:
        """With the files of the user's that it imports. A module lies where the job's Python finds it."""
        place, _, function = name.rpartition(":")
        is_file = place.endswith(".py")
        if is_file and Path(place).is_absolute() and not Path(place).exists():
            return f"{self.take(place, '')}:{function}"
        folder, files = f"inputs/{what}/" * is_file, source_files(load_with_module(name, what)[1])
        self.files |= {folder + inside: path for inside, path in files.items()}
        if not files:
            self.left_behind.append(f"{place} is an installed library's, so every node must have it")
        return f"{folder}{next(iter(files))}:{function}" if is_file and files else name


def pack(archive: Path, recipe: str, setting: ArenaConfig, overrides: tuple[str, ...] = ()) -> Shipment:
    config, options = compose(recipe, overrides)
    model = str(config.actor_rollout_ref.model.path or "")
    if model and not Path(model).is_absolute() and Path(model).is_dir():
        raise KopaError(f"a model does not travel with a job; put {model} on every node, and give its absolute path")
    load = _Load(dict(_code(options.plugins)))

    if main := own_recipe(recipe):
        for path in with_its_defaults(main):
            if not path.is_relative_to(main.parent):
                raise KopaError(f"recipe {recipe}: {path} cannot travel with it; keep it in or below {main.parent}")
            refuse_keys(read_text(path), str(path))
            load.take(str(path), f"recipe/{path.relative_to(main.parent).as_posix()}")
        recipe = f"inputs/recipe/{main.name}"
    tasks = load.take_tasks(setting.tasks, "tasks")
    if options.val_tasks and (validation := load.take_tasks(options.val_tasks, "val")) in load.files:
        overrides = (*overrides, f"kopa.val_tasks={validation}")
    if ":" in (by := options.curriculum.by):
        overrides = (*overrides, f"kopa.curriculum.by={quoted(load.take_function(by, 'curriculum'))}")
    if ":" in (reward := str(options.env.reward)):
        overrides = (*overrides, f"kopa.env.reward={quoted(load.take_function(reward, 'reward'))}")
    if names_text_file(named := config.kopa.env.instructions or ""):
        overrides = (*overrides, f"kopa.env.instructions={load.take(named.strip(), 'instructions.txt')}")
    specs = tuple(load.take_spec(spec, f"specs/{number}") for number, spec in enumerate(setting.specs, 1))
    Catalog(load.files[spec] for spec in specs if spec in load.files)

    backend = _write_with_backend(archive, load, setting.backend)
    there = setting.model_copy(update={"tasks": tasks, "specs": specs, "backend": backend})
    return Shipment(archive, recipe, there, overrides, tuple(load.left_behind))


def _write_with_backend(archive: Path, load: _Load, backend: str) -> str:
    """Write the archive, with the mirror if there is one and it fits, and return the backend as the job names it."""
    kind, _, place = backend.partition(":")
    too_large = f"over the {LARGEST_ARCHIVE / 2**20:.0f} MiB that a Ray job can carry, even compressed"
    if kind in ("live", "cached") and place and not Path(place).is_absolute():
        raise KopaError(f"on a cluster the cache is a file of the head node's, so {backend} needs an absolute path")
    if kind == "mirror" and place and (mirror := load.take(place, "mirror.sqlite")) in load.files:
        connect(load.files[mirror]).close()
        if _write(archive, load.files):
            return f"mirror:{mirror}"
        if not Path(place).is_absolute():
            raise KopaError(f"{place} is {too_large}; put it where every node finds it, and give that absolute path")
        del load.files[mirror]
        load.left_behind.append(f"{place} is {too_large}, so every node must have it")
    if not _write(archive, load.files):
        largest = max(load.files.values(), key=lambda path: path.stat().st_size)
        raise KopaError(f"the job's files are {too_large}; the largest is {largest}")
    return backend


def _code(plugins: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Our packages as this process imports them, laid out as in the wheel, and plugins that pip did not install."""
    yield from _folder("kopa_launch/recipes", RECIPES)
    for name in {*PACKAGES, *(plugin.partition(".")[0] for plugin in plugins)}:
        spec = find_spec(name) if name else None
        origin = Path(spec.origin) if spec and spec.origin and spec.has_location else None
        if origin and (name in PACKAGES or not is_installed(origin)):
            yield from _folder(name, origin.parent) if origin.stem == "__init__" else [(origin.name, origin)]


def _folder(name: str, folder: Path) -> Iterator[tuple[str, Path]]:
    for path in folder.rglob("*"):
        below = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in below.parts):
            yield f"{name}/{below.as_posix()}", path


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
