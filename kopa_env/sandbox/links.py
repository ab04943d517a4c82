"""The sandbox's true links, against which a learnt graph is scored. EDGE itself never reads them.

Each platform's links.yaml lists kinds. A kind is one sort of value, drawn from one set of entities and written one way.
Each of its fields can fill each of its parameters in another tool, on any platform that has a kind of the same name.
A date is of a kind only with dates of the same event, and a parameter that the service ignores is of none.

A key is a platform or a glob of tool names, and its value lists names. A key that starts with "-" takes names out.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from pydantic import Field

from kopa_env.catalog import PLATFORMS
from kopa_env.specs.spec import Tool
from kopa_env.support.documents import Model, read_document
from kopa_env.support.errors import KopaError

Place = tuple[str, str]
"""A tool, and one of its fields or parameters."""


class _Entry(Model):
    fields: dict[str, str] = Field(default_factory=dict)
    params: dict[str, str] = Field(default_factory=dict)


class _LinkFile(Model):
    format: Literal["1"]
    kinds: dict[str, _Entry]


@dataclass(frozen=True)
class LinkKind:
    name: str
    fields: frozenset[Place]
    params: frozenset[Place]


def kinds(tools: Iterable[Tool], folder: Path = PLATFORMS) -> list[LinkKind]:
    """`tools` are all of the sandbox's, so that a label which names nothing can be reported."""
    every = list(tools)

    def places(path: Path, scopes: Mapping[str, str], names_of: Callable[[Tool], Iterable[str]]) -> frozenset[Place]:
        added: set[Place] = set()
        removed: set[Place] = set()
        for key, names in scopes.items():
            scope = key.removeprefix("-")
            within = [
                tool
                for tool in every
                if tool.platform.name == path.parent.name
                and (scope == path.parent.name or fnmatchcase(tool.name, scope))
            ]
            for name in names.split():
                if not (found := {(tool.name, name) for tool in within if name in names_of(tool)}):
                    raise KopaError(f"{path}: no tool in {scope} has {name}")
                (added if key == scope else removed).update(found)
        return frozenset(added - removed)

    def heeded(tool: Tool) -> list[str]:
        return [name for name, param in tool.params.items() if param.match != "ignored"]

    found: dict[str, LinkKind] = {}
    for path in sorted(folder.glob("*/links.yaml")):
        for name, entry in read_document(path, _LinkFile).kinds.items():
            known = found.get(name, LinkKind(name, frozenset(), frozenset()))
            fields, params = places(path, entry.fields, lambda tool: tool.fields), places(path, entry.params, heeded)
            found[name] = LinkKind(name, known.fields | fields, known.params | params)
    return list(found.values())


def true_links(tools: Iterable[Tool]) -> set[tuple[Place, Place]]:
    """Each field, with each parameter of another tool that it can fill."""
    return {
        (field, param)
        for kind in kinds(tools)
        for field in kind.fields
        for param in kind.params
        if field[0] != param[0]
    }
