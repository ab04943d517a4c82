"""The sandbox: one file of invented tables per platform and seed, built on first use."""

import datetime as dt
import hashlib
import importlib
import sqlite3
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import Any

from filelock import FileLock

from kopa_env.backends.sqlite import tables
from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.catalog import PLATFORMS, Catalog
from kopa_env.specs.spec import Tool
from kopa_env.support.storage import atomic, home

TODAY = dt.date(2026, 3, 18)
"""The sandbox's frozen date: a Wednesday, so that yesterday was a working day."""

_INVENTED = Path(__file__).parent / "invented"


class Sandbox(SqliteBackend):
    """One world. Its tables have every parameter and field of their specs, so only a call has to build one."""

    def __init__(self, seed: int, folder: Path) -> None:
        super().__init__(f"sandbox:{seed}", TODAY, partial(build, seed=seed, folder=folder))
        self._place = seed, folder

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared, self._place

    def offer(self, tool: Tool) -> Tool | None:
        return tool if _generator(tool.platform.name) else None


def sandbox(seed: int = 0) -> SqliteBackend:
    return _shared(seed, home())


def build(platform: str, seed: int, folder: Path | None = None) -> Path | None:
    """The platform's file, built unless it exists; None for a platform that the sandbox does not invent."""
    generator = _generator(platform)
    if generator is None:
        return None
    path = (folder or home()) / "worlds" / str(seed) / f"{platform}-{_digest(generator)}.sqlite"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                _generate(generator, seed, path)
    return path


@cache
def _shared(seed: int, folder: Path) -> SqliteBackend:
    """One backend per world, so that all of a process's episodes share its connections and its bounded cache."""
    return Sandbox(seed, folder)


@cache
def _generator(platform: str) -> Path | None:
    return next(_INVENTED.glob(f"*/{platform}.py"), None) if (PLATFORMS / platform).exists() else None


def _generate(generator: Path, seed: int, path: Path) -> None:
    for abandoned in path.parent.glob(f".{path.name}.*.tmp"):
        abandoned.unlink()
    module = importlib.import_module(f"kopa_env.sandbox.invented.{generator.parent.name}.{generator.stem}")
    tools = {tool.name: tool for tool in Catalog().spec(generator.stem).tools}
    with atomic(path) as scratch, closing(sqlite3.connect(scratch)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        for table in module.tables(seed):
            tables.write(connection, table, tools.get(table.name))
        connection.execute("ANALYZE")
        connection.commit()


@cache
def _digest(generator: Path) -> str:
    """Names a file after the source that makes it, so that an upgrade never serves stale tables."""
    sources = [path for folder in (generator.parent, _INVENTED / "common") for path in sorted(folder.glob("*.*"))]
    digest = hashlib.sha256()
    for path in (*sources, Path(tables.__file__)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
