"""How a tool's rows and fields are spoken of: from a phrasing file where there is one, and else from its labels."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from kopa_env.catalog import PLATFORMS
from kopa_env.edge.sampling.columns import Column, split_label
from kopa_env.specs.spec import Tool
from kopa_env.support.documents import Model, read_document
from kopa_env.support.errors import KopaError
from kopa_env.tasks.plan import Names

PLACEHOLDER = re.compile(r"[{<]([^{}<>|?]+)((?:\|[^{}|]+)*)\??[}>]")
"""In a phrase, `{NAME}` states a parameter or a field, `<NAME>` is handed over, and `<NAME?>` is either."""

_TITLE = re.compile(r"^(?:.*?[으]?로 )??(?:한 \S+의 )?([^.]{1,30}?)[을를] (?:\S+ ){0,4}?\S*(?:니다|한다)")


class ToolPhrasing(Model):
    noun: str
    """What a row is called, and after a slash the word that counts it: `병원/곳`."""
    name: str | None = None
    """The field by which a person calls a row."""
    rows: Names = ()
    """Phrases for all the rows of a call."""
    one: Names = ()
    """Phrases for a single row."""
    unsaid: Names = ()
    """Terms that make no sense for this tool."""
    countable: bool = True
    """False where the number of rows is of no interest, as with a table of age groups."""


class Phrasing(Model):
    format: Annotated[int, Field(ge=1, le=1)]
    platform: str
    terms: tuple[str, ...] = ()
    """The labels that a person would say. `label = words(unit)` says one differently."""
    roles: dict[str, str] = Field(default_factory=dict)
    """By label: the thing that a field points at, with `{}` for its row."""
    tools: dict[str, ToolPhrasing]


class Term(NamedTuple):
    """A field that a question may ask for."""

    field: str
    words: str
    unit: str
    column: Column


@dataclass(frozen=True, slots=True)
class ToolLexicon:
    """One tool's words, cut down to the fields that the backend has."""

    tool: Tool
    columns: Mapping[str, Column]
    noun: str
    counter: str
    name: str | None
    terms: Mapping[str, Term]
    phrases: tuple[str, ...]
    roles: Mapping[str, str]
    countable: bool

    def of_kind(self, *kinds: str) -> list[Term]:
        return [term for term in self.terms.values() if term.column.kind in kinds]

    def words(self, field: str) -> str:
        return self.terms[field].words if field in self.terms else split_label(self.tool.fields.get(field, field))[0]


def load_phrasings(paths: Iterable[str | Path] = ()) -> dict[str, Phrasing]:
    """By platform. A user's file replaces a shipped one."""
    return {each.platform: each for each in (*_shipped(), *(read_document(Path(path), Phrasing) for path in paths))}


def check_phrasing(phrasing: Phrasing, tools: Sequence[Tool]) -> None:
    """Against the platform's whole spec, where a missing name is the author's slip."""
    known = {tool.name: tool for tool in tools}
    for name, entry in phrasing.tools.items():
        if name not in known:
            raise KopaError(f"the phrasing of {phrasing.platform} names {name}, which is not one of its tools")
        named = {found[1] for text in (*entry.rows, *entry.one) for found in PLACEHOLDER.finditer(text)}
        if strays := {*named, entry.name or ""} - {"", *known[name].params, *known[name].fields}:
            raise KopaError(f"the phrasing of {name} names {min(strays)}, which the tool does not have")


def lexicon_of(tool: Tool, phrasing: Phrasing | None, columns: Mapping[str, Column]) -> ToolLexicon:
    labels = {field: split_label(tool.fields[field]) for field in columns}
    if phrasing and tool.name in phrasing.tools:
        entry = phrasing.tools[tool.name]
        said = {split_label(term.partition(" = ")[0])[0]: term.rpartition(" = ")[2] for term in phrasing.terms}
    else:
        description = split_label(tool.description.partition(". ")[0])[0].rstrip(".")[:60]
        title = found[1] if (found := _TITLE.match(description)) else f"‘{description}’ 자료의 항목"
        named_by = next((field for field, column in columns.items() if column.kind == "name"), None)
        entry, said = ToolPhrasing(noun=title.replace("/", "·"), name=named_by), {w: w for w, _ in labels.values()}
    shared = [words for words, _ in labels.values()]
    terms = {
        field: Term(field, split_label(said[words])[0], split_label(said[words])[1] or unit, columns[field])
        for field, (words, unit) in labels.items()
        if words in said and words not in entry.unsaid and field != entry.name and shared.count(words) == 1
    }
    known = phrasing.roles if phrasing else {}
    roles = {field: known[words] for field, (words, _) in labels.items() if words in known}
    noun, _, counter = entry.noun.partition("/")
    name, phrases = entry.name if entry.name in columns else None, (*entry.rows, *entry.one)
    return ToolLexicon(tool, columns, noun, counter or "건", name, terms, phrases, roles, entry.countable)


@cache
def _shipped() -> tuple[Phrasing, ...]:
    return tuple(read_document(path, Phrasing) for path in sorted(PLATFORMS.glob("*/phrasing.yaml")))
