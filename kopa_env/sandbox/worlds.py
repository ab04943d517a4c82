"""The sandbox: by platform and seed, a file of bespoke tables and one of generated tables, built on first use."""

import datetime as dt
import hashlib
import importlib
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import Any

from filelock import FileLock

from kopa_env.backends.sqlite import tables
from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.catalog import PLATFORMS, Catalog
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import atomic, home, user_path

TODAY = dt.date(2026, 3, 18)
"""The sandbox's frozen date: a Wednesday, so that yesterday was a working day."""

_INVENTED, _GENERATED = (Path(__file__).with_name(name) for name in ("invented", "generated"))


class Sandbox(SqliteBackend):
    """One world. A shipped tool's table has every parameter and field of its spec, so only a call has to build it."""

    def __init__(self, seed: int, folder: Path, catalog: Catalog | None = None) -> None:
        super().__init__(f"sandbox:{seed}", TODAY, partial(build, seed=seed, folder=folder))
        self._place, self._own = (seed, folder), catalog
        self._files: dict[str, Path | None] = {}
        self._generated = cache(partial(generate, catalog or Catalog(), seed=seed, folder=folder))
        self._digests: dict[str, str] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return (Sandbox, (*self._place, self._own)) if self._own else (_shared, self._place)

    def offer(self, tool: Tool) -> Tool | None:
        return tool if _generator(tool.platform.name) else super().offer(tool)

    def digest(self, tool: Tool) -> str:
        if tool.name not in self._digests:
            with self._guard():
                path, found = self.file_of(tool), []
                if path and path != super().file_of(tool):
                    found = list(self._file(path).execute("SELECT digest FROM _digests WHERE tool = ?", [tool.name]))
                self._digests[tool.name] = found[0][0] if found else ""
        return self._digests[tool.name]

    def file_of(self, tool: Tool) -> Path | None:
        if tool.name not in self._files:
            path = super().file_of(tool)
            has_it = path and self._file(path).execute("SELECT 1 FROM sqlite_schema WHERE name = ?", [tool.name]).get
            self._files[tool.name] = path if has_it else self._generated(tool.platform.name) or path
        return self._files[tool.name]


def sandbox(seed: int = 0, catalog: Catalog | None = None) -> SqliteBackend:
    """The world of this seed. It has tables too for those of the user's specs in `catalog` that name a data model."""
    own = catalog and any(catalog.model_file(name) for name in catalog.platform_names if not _generator(name))
    return Sandbox(seed, home(), catalog) if own else _shared(seed, home())


def build(platform: str, seed: int, folder: str | Path | None = None) -> Path | None:
    """The file of the platform's bespoke tables, built unless it exists; None for a platform that has none."""
    generator = _generator(platform)
    if generator is None:
        return None
    path = _world_folder(seed, folder) / f"{platform}-{_sources(generator.parent)}.sqlite"
    return _written(path, partial(_invent, generator, seed))


def generate(catalog: Catalog, platform: str, seed: int, folder: str | Path | None = None) -> Path | None:
    """Likewise the file of its generated tables."""
    from importlib.metadata import version

    from kopa_env.sandbox.generated.model import load_model

    if platform not in catalog.platform_names or (file := catalog.model_file(platform)) is None:
        return None
    spec = catalog.spec(platform)
    model = load_model(file, spec.tools)
    mirrors = [
        path for each in model.entities.values() if each.mirror and (path := file.parent / each.mirror).is_file()
    ]
    code = [_GENERATED, *sorted(path.parent for path in _INVENTED.glob("*/__init__.py"))]
    digest = _digest([model.model_dump_json(), spec.model_dump_json(), version("faker"), *map(_sources, code)], mirrors)

    def bespoke(name: str) -> Path | None:
        return build(owner, seed, folder) if (owner := _shipped_platforms().get(name)) else None

    def write(connection: sqlite3.Connection) -> None:
        from kopa_env.sandbox.generated.database import write_tables

        try:
            write_tables(connection, model, spec, seed, file.parent, bespoke)
        except ValueError as error:
            raise KopaError(f"{file}: {error}") from None

    return _written(_world_folder(seed, folder) / f"{platform}-generated-{digest}.sqlite", write)


@cache
def _shared(seed: int, folder: Path) -> SqliteBackend:
    """One backend per world, so that all of a process's episodes share its connections and its bounded cache."""
    return Sandbox(seed, folder)


@cache
def _generator(platform: str) -> Path | None:
    return next(_INVENTED.glob(f"*/{platform}.py"), None) if (PLATFORMS / platform).exists() else None


@cache
def _shipped_platforms() -> dict[str, str]:
    return {tool.name: tool.platform.name for tool in Catalog()}


def _world_folder(seed: int, folder: str | Path | None) -> Path:
    return user_path(folder or home()) / "worlds" / str(seed)


def _written(path: Path, write: Callable[[sqlite3.Connection], None]) -> Path:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                for abandoned in path.parent.glob(f".{path.name}.*.tmp"):
                    abandoned.unlink()
                with atomic(path) as scratch, closing(sqlite3.connect(scratch)) as connection:
                    connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                    write(connection)
                    connection.execute("ANALYZE")
                    connection.commit()
    return path


def _invent(generator: Path, seed: int, connection: sqlite3.Connection) -> None:
    module = importlib.import_module(f"kopa_env.sandbox.invented.{generator.parent.name}.{generator.stem}")
    tools = {tool.name: tool for tool in Catalog().spec(generator.stem).tools}
    for table in module.tables(seed):
        tables.write(connection, table, tools.get(table.name))


@cache
def _sources(folder: Path) -> str:
    """Names a file after the source that makes it, so that an upgrade never serves stale tables."""
    files = [path for each in (folder, _INVENTED / "common") for path in sorted(each.glob("*.*"))]
    return _digest((), [*files, Path(tables.__file__)])


def _digest(texts: Iterable[str], files: Iterable[Path]) -> str:
    digest = hashlib.sha256("".join(texts).encode())
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
