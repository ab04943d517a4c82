"""The sandbox's true links, against which a learnt graph is scored. EDGE itself never reads them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from kopa_env.documents import Model, read_document
from kopa_env.errors import KopaError
from kopa_env.tools.spec import Tool

LINKS = Path(__file__).with_name("links.yaml")

Place = tuple[str, str]
"""A tool, and one of its fields or parameters."""


class _Entry(Model):
    fields: dict[str, str]
    params: dict[str, str]


class _File(Model):
    format: Literal["1"]
    kinds: dict[str, _Entry]


@dataclass(frozen=True)
class Kind:
    name: str
    fields: frozenset[Place]
    params: frozenset[Place]


def kinds(tools: Iterable[Tool], path: Path = LINKS) -> list[Kind]:
    """`tools` are all of the sandbox's, so that a label which names nothing can be reported."""
    every = list(tools)

    def places(scopes: Mapping[str, str], names_of: Callable[[Tool], Iterable[str]]) -> frozenset[Place]:
        added: set[Place] = set()
        removed: set[Place] = set()
        for key, names in scopes.items():
            scope = key.removeprefix("-")
            within = [tool for tool in every if tool.platform.name == scope or fnmatchcase(tool.name, scope)]
            for name in names.split():
                if not (found := {(tool.name, name) for tool in within if name in names_of(tool)}):
                    raise KopaError(f"{path}: no tool in {scope} has {name}")
                (added if key == scope else removed).update(found)
        return frozenset(added - removed)

    def heeded(tool: Tool) -> list[str]:
        return [name for name, param in tool.params.items() if param.match != "ignored"]

    return [
        Kind(name, places(entry.fields, lambda tool: tool.fields), places(entry.params, heeded))
        for name, entry in read_document(path, _File).kinds.items()
    ]


def true_links(tools: Iterable[Tool]) -> set[tuple[Place, Place]]:
    """Each field, with each parameter of another tool that it can fill."""
    return {
        (field, param)
        for kind in kinds(tools)
        for field in kind.fields
        for param in kind.params
        if field[0] != param[0]
    }
