"""The user's own function as a policy, and the modules that it imports, so that an edit to one is noticed."""

import functools
import hashlib
import importlib
import inspect
import os
import site
import sys
import sysconfig
import threading
import traceback
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path
from kopa_policies.chat import Chat, Completion, ContextOverflow, PolicyDown

_OURS = ("kopa_env", "kopa_rewards", "kopa_policies", "kopa_curricula", "kopa_launch")


class PolicySource(NamedTuple):
    """One of the user's modules, and the digest of its file."""

    path: str
    """From the policy's own folder, so that a project may move."""
    digest: str


def file_digest(path: Path) -> str:
    """A short hash of the bytes in `path`."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


class _ImportTracker:
    """Made before the policy's module is loaded. It sees every later import, also one that a call makes.

    The user's modules are those of `package`, and any other that is neither Python's nor installed by pip.
    """

    def __init__(self, package: str) -> None:
        self._package = package
        self._seen = set(sys.modules)
        self._found: dict[str, PolicySource] = {}
        self._lock = threading.Lock()
        self._libraries = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]

    def sources(self, policy: Path) -> dict[str, PolicySource]:
        """By module name, each as its file was when it was first seen. `policy` is the policy's own file."""
        with self._lock:
            modules = sys.modules.copy()
            for name in modules.keys() - self._seen:
                # Not getattr, which would make a lazy module load itself.
                path = Path(getattr(modules[name], "__dict__", {}).get("__file__") or "")
                if path != policy and self._is_the_users(name, path):
                    self._found[name] = PolicySource(os.path.relpath(path, policy.parent), file_digest(path))
                self._seen.add(name)
            return dict(self._found)

    def _is_the_users(self, name: str, path: Path) -> bool:
        package = name.partition(".")[0]
        if package in _OURS or not path.is_file():
            return False
        return package == self._package or not any(map(path.is_relative_to, self._libraries))


def as_they_are(sources: Mapping[str, PolicySource], policy: Path) -> dict[str, PolicySource]:
    """Those of the files that are still in their place, with their present digests."""
    files = {name: Path(os.path.normpath(policy.parent / source.path)) for name, source in sources.items()}
    return {name: sources[name]._replace(digest=file_digest(file)) for name, file in files.items() if file.is_file()}


_imports: dict[str, _ImportTracker] = {}
"""By the policy's module or file, which is loaded only once however often it is named."""


class UserPolicy:
    """The function that `name` gives as `module:function` or `file.py:function`.

    It takes `(messages, tools)`, or the latest observation alone, and `seed` too if it names one. It returns the
    action: text, or an OpenAI-style assistant message.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        place, _, attribute = name.rpartition(":")
        self._imports = _imports.setdefault(
            place, _ImportTracker("" if place.endswith(".py") else place.partition(".")[0])
        )
        try:
            module = _load(user_path(place).resolve()) if place.endswith(".py") else _import(place)
        except KopaError:
            raise
        except Exception as error:
            raise KopaError(f"{place} cannot be imported: {_describe(error)}") from error
        function = getattr(module, attribute, None)
        if not callable(function) or inspect.iscoroutinefunction(function):
            raise KopaError(f"{place} has no plain function named {attribute!r}")
        self._function = function
        source = getattr(module, "__file__", None)
        self.file = Path(source or place).absolute()
        self.digest = file_digest(self.file) if source else None

        try:
            signature = inspect.signature(function)
        except ValueError:
            signature = inspect.Signature()
        self._seeded = "seed" in signature.parameters
        fitting = [count for count in (1, 2) if _accepts(signature, count, self._seeded)]
        if not fitting:
            raise KopaError(f"{name} must take (messages, tools) or (observation), and may take seed")
        self.takes_chat = fitting[-1] == 2 and (1 not in fitting or "tools" in signature.parameters)

    def modules(self) -> dict[str, PolicySource]:
        """The user's other modules that it has imported so far."""
        return self._imports.sources(self.file)

    def __call__(self, chat: Chat) -> Completion:
        given = ([*map(dict, chat.messages)], chat.tools) if self.takes_chat else (chat.messages[-1]["content"],)
        try:
            action = self._function(*given, **({"seed": chat.seed} if self._seeded else {}))
        except (ContextOverflow, PolicyDown):
            raise
        except Exception as error:
            raise KopaError(f"{self._name} raised {_describe(error)}") from error
        if not isinstance(action, str | Mapping):
            raise KopaError(f"{self._name} returned {type(action).__name__}, and not text or an assistant message")
        return Completion(action)


def _accepts(signature: inspect.Signature, count: int, seeded: bool) -> bool:
    try:
        signature.bind(*[None] * count, **({"seed": 0} if seeded else {}))
    except TypeError:
        return False
    return True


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


def _describe(error: Exception) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    frames = [frame for frame in frames if "importlib" not in frame.filename]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"
