"""The user's own function as a policy, and the modules that it imports, so that an edit to one is noticed."""

import inspect
import os
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from kopa_env.support.errors import KopaError
from kopa_env.support.user_code import PACKAGES, describe_error, file_digest, is_installed, load_with_module
from kopa_policies.chat import Chat, Completion, ContextOverflow, PolicyDown


class PolicySource(NamedTuple):
    """One of the user's modules, and the digest of its file."""

    path: str
    """From the policy's own folder, so that a project may move."""
    digest: str


class _ImportTracker:
    """Made before the policy's module is loaded. It sees every later import, also one that a call makes.

    The user's modules are those of `package`, and any other that is neither Python's nor installed by pip.
    """

    def __init__(self, package: str) -> None:
        self._package = package
        self._seen = set(sys.modules)
        self._found: dict[str, PolicySource] = {}
        self._lock = threading.Lock()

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
        if package in PACKAGES or not path.is_file():
            return False
        return package == self._package or not is_installed(path)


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
        place = name.rpartition(":")[0]
        self._imports = _imports.setdefault(
            place, _ImportTracker("" if place.endswith(".py") else place.partition(".")[0])
        )
        function, module = load_with_module(name, "the policy")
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
            raise KopaError(f"{self._name} raised {describe_error(error)}") from error
        if not isinstance(action, str | Mapping):
            raise KopaError(f"{self._name} returned {type(action).__name__}, and not text or an assistant message")
        return Completion(action)


def _accepts(signature: inspect.Signature, count: int, seeded: bool) -> bool:
    try:
        signature.bind(*[None] * count, **({"seed": 0} if seeded else {}))
    except TypeError:
        return False
    return True
