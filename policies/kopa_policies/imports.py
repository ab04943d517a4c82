"""The user's own modules that a policy has imported, so that an edit to one of them is noticed."""

import hashlib
import os
import site
import sys
import sysconfig
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

_OURS = ("kopa_env", "kopa_rewards", "kopa_policies", "kopa_curricula", "kopa_launch")


class PolicySource(NamedTuple):
    path: str
    """From the policy's own folder, so that a project may move."""
    digest: str


def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


class Imports:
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
