"""The API tools on offer: the shipped specs, plus a user's own."""

import difflib
import os
import re
import threading
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from kopa_env.specs.spec import Platform, Spec, Tool
from kopa_env.support.documents import read_document, read_tree
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import korean

PLATFORMS = Path(__file__).with_name("platforms")
"""A folder for each shipped platform, with all of its data."""

_READING = threading.Lock()
"""Episodes may start in several threads. The lock is the module's, since a catalog is pickled."""


SHADOWED = frozenset({"ask_user", "search_tools", "call_tool"})
"""Local tools whose names a spec of format 1 may use. Its tool then stands in their place."""


@cache
def _shipped(platform: str) -> Spec:
    return read_document(PLATFORMS / platform / "spec.yaml", Spec)


def _own(path: Path) -> Spec:
    from kopa_env.dialects.validation import spec_faults  # It loads every dialect, which the sandbox does without.

    return read_document(path, Spec, spec_faults)


class Catalog:
    """Tools by name. A shipped spec is read only when its platform is asked for."""

    def __init__(self, specs: Iterable[str | os.PathLike[str]] = ()) -> None:
        self._specs: dict[str, Spec | None] = dict.fromkeys(
            sorted(path.parent.name for path in PLATFORMS.glob("*/spec.yaml"))
        )
        self._tools: dict[str, Tool] = {}
        self._folders: dict[str, Path] = {}
        own = [(path, _own(Path(path))) for path in specs]
        self.shadowed = SHADOWED & {tool.name for _, spec in own for tool in spec.tools}
        for name in list(self._specs) if own else ():
            self.spec(name)  # so that a clash of names is reported now, against the user's file
        for path, spec in own:
            if spec.platform.name in self._specs:
                raise KopaError(f"{path}: there already is a platform named {spec.platform.name}")
            self._add(spec, path)

    @property
    def platform_names(self) -> tuple[str, ...]:
        return tuple(self._specs)

    def spec(self, platform: str) -> Spec:
        if platform not in self._specs:
            raise KopaError(
                f"unknown platform {platform!r}; there are {', '.join(self._specs)}. Your own needs --specs or specs="
            )
        with _READING:
            return self._specs[platform] or self._add(_shipped(platform), PLATFORMS / platform / "spec.yaml")

    def platform(self, name: str) -> Platform:
        return self.spec(name).platform

    def model_file(self, platform: str) -> Path | None:
        """The data model from which the sandbox generates tables for the platform, if its spec names one."""
        name = self.spec(platform).sandbox
        return self._folders[platform] / name if name else None

    @cached_property
    def generated(self) -> tuple[str, ...]:
        """The names of the tools whose sandbox tables are generated."""
        files = filter(None, map(self.model_file, self.platform_names))
        return tuple(name for file in files for name in read_tree(file).get("tools", ()))

    def tool(self, name: str, among: Iterable[str] = ()) -> Tool:
        """The tool called `name`. The platforms in `among` are searched first, which saves reading the others."""
        if name not in self._tools:
            for platform in (*among, *self._specs):
                self.spec(platform)
                if name in self._tools:
                    break
            else:
                close = difflib.get_close_matches(name, self._tools, n=1)
                raise KopaError(f"unknown tool {name!r}" + (f"; did you mean {close[0]}?" if close else ""))
        return self._tools[name]

    def __iter__(self) -> Iterator[Tool]:
        for platform in self.platform_names:
            yield from self.spec(platform).tools

    def _add(self, spec: Spec, path: str | os.PathLike[str]) -> Spec:
        local = korean().tools.keys() - SHADOWED
        for tool in spec.tools:
            if tool.name in self._tools or tool.name in local or re.fullmatch("get_.*_api_key", tool.name):
                owner = self._tools[tool.name].platform.name if tool.name in self._tools else "the episode itself"
                raise KopaError(f"{path}: the tool name {tool.name} is already used by {owner}")
            self._tools[tool.name] = tool
        self._folders[spec.platform.name] = Path(path).absolute().parent
        self._specs[spec.platform.name] = spec
        return spec
