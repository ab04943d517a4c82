"""Where data lives, and how files get there whole."""

import os
import shutil
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from kopa_env.support.errors import KopaError


def user_path(text: str | os.PathLike[str]) -> Path:
    """A path with `~` expanded. Unlike `Path.expanduser`, an unknown user is left for the open to report."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def home() -> Path:
    """The data folder, which holds built worlds, the cache and the quota ledger."""
    moved = os.environ.get("KOPA_HOME")
    return user_path(moved) if moved else user_data_path("kopa")


def blame_disk(path: Path, error: sqlite3.Error) -> None:
    """Raise if the disk is at fault, so that nobody is told to delete a sound file."""
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        raise KopaError(
            f"{path}: {error}. Nothing stored is lost; see that the disk has room, and run again"
        ) from error


@contextmanager
def atomic(path: str | Path) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` if the block succeeds, and disappears if it does not."""
    path = Path(path)
    if path.exists() and not path.is_file():  # Replacing a device or a pipe would destroy it.
        raise KopaError(f"{path} is {'a folder' if path.is_dir() else 'not a regular file'}; name a file to write")
    if path.is_symlink():
        path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        yield scratch
        with scratch.open("r+b") as written:
            os.fsync(written.fileno())
        if path.exists():
            shutil.copymode(path, scratch)
        scratch.replace(path)
    except OSError as error:
        if error.errno and error.filename in (None, str(scratch)):  # A full disk names no file.
            error.filename = str(path)
        raise
    except sqlite3.Error as error:
        blame_disk(path, error)
        raise
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def atomic_folder(path: str | Path) -> Iterator[Path]:
    """Yield a scratch folder that becomes `path` if the block succeeds. A folder with anything in it is refused."""
    path = Path(os.path.realpath(given := path))
    if path.exists() and any(path.iterdir()):
        raise KopaError(f"{given} is not empty, and nothing in it will be replaced; name a new folder")
    if path == Path.cwd():
        raise KopaError(f"{given} is the working folder, which cannot be replaced; name a new folder")
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    scratch.mkdir(parents=True)
    try:
        yield scratch
        scratch.replace(path)  # The system refuses this if something has come to be there since.
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_text(path: str | Path, text: str) -> None:
    """Write `text` to `path` atomically, as UTF-8 with Unix line ends."""
    with atomic(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")
