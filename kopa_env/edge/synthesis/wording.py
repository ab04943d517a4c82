"""How tools are spoken of: from a phrasing file where a platform has one, and from its labels where it has none.

In a phrase, `{NAME}` states the value of a parameter or a field, `<NAME>` is the thing that an earlier call supplies
for a parameter, and `<NAME?>` is either. Which call can supply it is for the graph to say.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from kopa_env.catalog import PLATFORMS
from kopa_env.edge.synthesis import korean
from kopa_env.edge.synthesis.columns import Column, echo_of, split_label
from kopa_env.edge.synthesis.survey import Survey
from kopa_env.specs.spec import Tool
from kopa_env.support.documents import Model, read_document
from kopa_env.support.errors import KopaError
from kopa_env.tasks.plan import Names

STATED = re.compile(r"\{([^{}|]+)((?:\|[^{}|]+)*)\}")
HANDED = re.compile(r"<([^<>]+)>")
ITSELF = "{}"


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


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    stated: tuple[str, ...]
    handed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PhraseSlot:
    field: str
    words: str
    unit: str
    column: Column

    @property
    def adds_up(self) -> bool:
        return bool(korean.ADDS_UP.search(self.words)) and not korean.NEVER_ADDS_UP.search(self.words)


@dataclass(frozen=True, slots=True)
class ToolLexicon:
    """One tool's language, cut down to what the backend has."""

    tool: Tool
    noun: str
    counter: str
    name: str | None
    named_by: Column
    rows: tuple[Phrase, ...]
    one: tuple[Phrase, ...]
    terms: tuple[PhraseSlot, ...]
    roles: dict[str, str]
    """By field. `ITSELF` where the field stands for its own row."""
    countable: bool

    def of_kind(self, *kinds: str) -> list[PhraseSlot]:
        return [term for term in self.terms if term.column.kind in kinds]

    def may_hold(self, noun: str) -> bool:
        """Whether its rows go by that noun, alone or among others, as 휴게소·주유소 do by 휴게소."""
        heads = (split_label(phrase.text)[0].rpartition(" ")[2] for phrase in self.rows)
        return noun == self.noun or any(noun in head.split("·") for head in heads)


@cache
def _shipped() -> tuple[Phrasing, ...]:
    return tuple(read_document(path, Phrasing) for path in sorted(PLATFORMS.glob("*/phrasing.yaml")))


def load_phrasings(paths: Iterable[str | Path] = ()) -> dict[str, Phrasing]:
    """By platform. A user's file replaces a shipped one."""
    return {each.platform: each for each in (*_shipped(), *(read_document(Path(path), Phrasing) for path in paths))}


def check_phrasing(phrasing: Phrasing, tools: Sequence[Tool]) -> None:
    """Against the platform's whole spec, where a missing name is the author's slip."""
    known = {tool.name: tool for tool in tools}
    for name, entry in phrasing.tools.items():
        if name not in known:
            raise KopaError(f"the phrasing of {phrasing.platform} names {name}, which is not one of its tools")
        params, fields = known[name].params, known[name].fields
        for phrase in _phrases([*entry.rows, *entry.one]):
            strays = {*phrase.stated} - params.keys() - fields.keys() | {*phrase.handed} - params.keys()
            if strays := strays | {entry.name or ""} - {"", *fields}:
                raise KopaError(f"the phrasing of {name} names {min(strays)}, which the tool does not have")


def speech_of(tool: Tool, phrasing: Phrasing | None, survey: Survey) -> ToolLexicon:
    columns = survey.columns[tool.name]
    labels = {field: split_label(tool.fields[field]) for field in columns}
    if phrasing:
        entry, roles = phrasing.tools[tool.name], phrasing.roles
        said = {split_label(term.partition(" = ")[0])[0]: term.rpartition(" = ")[2] for term in phrasing.terms}
    else:
        entry, said = _from_labels(tool, survey), {words: words for words, _ in labels.values()}
        codes = [words for field, (words, _) in labels.items() if columns[field].kind == "code"]
        roles = {words: korean.OF % {"thing": ITSELF, "term": _bare(words)} for words in codes}
    shared = [words for words, _ in labels.values()]
    terms = [
        PhraseSlot(field, split_label(said[words])[0], split_label(said[words])[1] or unit, columns[field])
        for field, (words, unit) in labels.items()
        if words in said and words not in entry.unsaid and field != entry.name and shared.count(words) == 1
    ]
    listed = any(len(sample.table) > 1 for sample in survey.samples[tool.name])
    pointers = {field: roles[words] for field, (words, _) in labels.items() if words in roles}
    for field, column in columns.items():
        if column.unique and (column.kind == "code" or field == entry.name) and (listed or field not in pointers):
            pointers[field] = ITSELF

    def served(texts: Sequence[str]) -> tuple[Phrase, ...]:
        return tuple(phrase for phrase in _phrases(texts) if _is_served(phrase, tool, columns))

    noun, _, counter = entry.noun.partition("/")
    name = entry.name if entry.name in columns else None
    named_by = columns[name] if name else Column("other", False, 1)
    rows, one = served(entry.rows), served(entry.one)
    counter = counter or korean.COUNTER
    return ToolLexicon(tool, noun, counter, name, named_by, rows, one, tuple(terms), pointers, entry.countable)


def _phrases(texts: Sequence[str]) -> list[Phrase]:
    forms = (form for text in texts for form in (text.replace("?>", ">"), re.sub(r"<([^<>]+)\?>", r"{\1}", text)))
    return [
        Phrase(text, tuple(name for name, _ in STATED.findall(text)), tuple(HANDED.findall(text)))
        for text in dict.fromkeys(forms)
    ]


def _is_served(phrase: Phrase, tool: Tool, columns: dict[str, Column]) -> bool:
    """A default that the phrase leaves unsaid would narrow the rows behind the reader's back."""
    said = {*phrase.stated, *phrase.handed}
    unsaid = [param for name, param in tool.params.items() if name not in said]
    if any((param.default and not param.enum) or (param.required and not phrase.handed) for param in unsaid):
        return False
    return said <= tool.params.keys() | columns.keys() and {*phrase.handed} <= tool.params.keys()


def _bare(label: str) -> str:
    return korean.CODE_SUFFIX.sub("", label) or label


def _from_labels(tool: Tool, survey: Survey) -> ToolPhrasing:
    description = split_label(tool.description.partition(". ")[0])[0].rstrip(".")[:60]
    title = korean.TITLE.match(description)
    noun = (title[1] if title else korean.UNTITLED % {"description": description}).replace("/", "·")
    columns = survey.columns[tool.name]
    name = next((field for field, column in columns.items() if column.kind == "name"), None)
    labels = {
        param: split_label(spec.label)[0] for param, spec in tool.params.items() if not re.search(r"[{}<>|]", param)
    }
    needed = [param for param in labels if tool.params[param].required or tool.params[param].default]
    fed = list(dict.fromkeys(next(iter(edge.bindings)) for edge in survey.edges if edge.target == tool.name))
    codes = [param for param in labels if korean.CODE.search(labels[param])]

    def opening(params: Sequence[str]) -> list[str]:
        forms = [korean.STATED_AND] * (len(params) - 1) + [korean.STATED]
        return [form % {"label": labels[p], "value": f"{{{p}}}"} for form, p in zip(forms, params, strict=False)]

    rows, one = [], []
    if not set(needed) & set(fed) & set(codes):  # A person does not know a code by heart.
        kinds = {param: columns.get(echo_of(tool, param) or "") for param in labels if param not in needed}
        filters = [param for param, column in kinds.items() if column and column.kind == "category"]
        rows = [" ".join([*opening([*needed, *extra]), noun]) for extra in ([], *([param] for param in filters))]
        if name and not re.search(r"[{}<>|]", name):
            one = [" ".join([*opening(needed), korean.NAMED % {"noun": noun, "value": f"{{{name}}}"}])]
    for param in (param for param in fed if param in codes):
        form = korean.BELONGING if codes == [param] else korean.HANDED
        link = form % {"thing": f"<{param}>", "label": _bare(labels[param])}
        phrase = " ".join([link, *opening([other for other in needed if other != param]), noun])
        rows.append(phrase)
        one.append(phrase)
    return ToolPhrasing(
        noun=noun, name=name, rows=() if tool.limit else tuple(rows), one=() if tool.limit else tuple(one)
    )
