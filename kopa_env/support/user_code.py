"""A function of the user's, named as `file.py:function` or `module:function`."""

import ast
import functools
import hashlib
import importlib
import inspect
import site
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path

PACKAGES = ("kopa_env", "kopa_curricula", "kopa_policies", "kopa_rewards", "kopa_launch")
"""Our own."""


def load_function(name: str, what: str) -> Callable[..., Any]:
    """`what` says in an error what the function is for."""
    return load_with_module(name, what)[0]


def load_with_module(name: str, what: str) -> tuple[Callable[..., Any], ModuleType]:
    place, _, attribute = name.rpartition(":")
    try:
        module = _load(user_path(place).resolve()) if place.endswith(".py") else _import(place)
    except KopaError as error:
        raise KopaError(f"{what}: {error}") from None
    except (Exception, SystemExit) as error:
        raise KopaError(f"{what}: {place} cannot be imported: {describe_error(error)}") from error
    function = getattr(module, attribute, None)
    if not callable(function) or inspect.iscoroutinefunction(function):
        raise KopaError(f"{what}: {place} has no plain function named {attribute!r}")
    return function, module


def describe_error(error: BaseException) -> str:
    """What the user's code raised, and where."""
    frames = traceback.extract_tb(error.__traceback__)[1:]  # The first is ours, which caught it.
    frames = [frame for frame in frames if frame.filename != __file__ and "importlib" not in frame.filename]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


def file_digest(path: Path) -> str:
    """A short hash of the bytes in `path`."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def is_installed(path: str | Path) -> bool:
    """Whether the file is Python's own or was installed by pip."""
    libraries = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    return any(map(Path(path).is_relative_to, libraries))


def source_files(module: ModuleType) -> dict[str, Path]:
    """The module's file, and then those that its `import` statements reach in the folder that it is imported from.

    Each is under its path from that folder. They are read and not run, so an import inside a function counts too, and
    what the process has imported before does not. A module of ours or of a library has none.
    """
    main = Path(getattr(module, "__file__", None) or "").absolute()
    if main.suffix != ".py" or is_installed(main) or module.__name__.partition(".")[0] in PACKAGES:
        return {}
    root = main.parents[module.__name__.count(".") + (main.stem == "__init__" and bool(module.__package__))]
    found = list(dict.fromkeys([main, *_files_of(root, module.__name__)]))
    for path in found:
        try:
            statements = list(ast.walk(ast.parse(path.read_bytes())))
        except (SyntaxError, ValueError) as error:
            raise KopaError(f"{path} cannot be imported: {error}") from None
        for node in statements:
            if isinstance(node, ast.Import | ast.ImportFrom):
                package, level = getattr(node, "module", None) or "", getattr(node, "level", 0)
                folder = path.relative_to(root).parts[:-level] if level else ()
                names = (".".join([*folder, package, alias.name]) for alias in node.names)
                found += sorted({file for name in names for file in _files_of(root, name)}.difference(found))
    return {path.relative_to(root).as_posix(): path for path in found}


def _files_of(root: Path, dotted: str) -> Iterator[Path]:
    """Those of the module and of the packages that it is in."""
    parts = [part for part in dotted.split(".") if part]
    for depth in range(len(parts) if parts[0] not in PACKAGES else 0):
        place = root.joinpath(*parts[: depth + 1])
        yield from filter(Path.is_file, (place / "__init__.py", place.with_suffix(".py")))


def _import(name: str) -> ModuleType:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    return importlib.import_module(name)


def _load(path: Path) -> ModuleType:
    if not path.is_file():
        raise KopaError(f"{path}: no such file")
    return _execute(path, path.read_bytes())


@functools.cache
def _execute(path: Path, source: bytes) -> ModuleType:
    """Once for each version of a file, which may load a model as it runs."""
    name = f"kopa_user_{hashlib.sha256(bytes(path)).hexdigest()[:8]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    exec(compile(source, path, "exec"), module.__dict__)
    return module
