"""How a tool's rows and fields are spoken of: from a phrasing file where there is one, and else from its labels."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from kopa_env.catalog import PLATFORMS
from kopa_env.edge.patterns import Patterns, patterns_in
from kopa_env.edge.sampling.columns import Column, echo_of
from kopa_env.edge.sampling.labels import NAMING, WRAPPERS, are_alike, heading, split_label, spoken, stem, summarised
from kopa_env.edge.sampling.survey import Survey
from kopa_env.specs.nouns import language_of, row_noun, singular
from kopa_env.specs.nouns import words as words_of
from kopa_env.specs.spec import Tool
from kopa_env.support.documents import Model, read_document
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import Language
from kopa_env.tasks.plan import Names

PLACEHOLDER = re.compile(r"[{<]([^{}<>|?]+)((?:\|[^{}|]+)*)\??[}>]")
"""In a phrase, `{NAME}` states a parameter or a field, `<NAME>` is handed over, and `<NAME?>` is either."""

_CONTACT = re.compile(r"전화|연락처|우편번호|phone|postal code|postcode|zip code")
_LAST_CODE = re.compile(r"[가-힣]{2,} ?(?:코드|번호)(?![가-힣])")
_NO_NOUN = re.compile(
    r"(?:(?:dai|hour|week|month|quarter|year)ly|overall|annual|[a-z]{3}[a-df-z]ed|ize|data|media|news|equipment|weather|quality|history"
    r"|legislation)$"
)
_MANY = 50
"""So many rows do not differ in a code by chance."""
_FEW_NAMESAKES = 0.7
"""The share of rows with a name of their own, below which a name is that of something that they belong to."""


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
    language: Language
    headings: Mapping[str, str]
    """The words of each field, whether or not a person would say them."""
    keys: tuple[str, ...]
    """The codes that stand for a row, and not for something that it points at."""
    subject: str
    """What a row stands for: a hospital, where the rows are hospitals' ratings."""
    phrased: bool
    """A phrasing file lists the tool."""
    single: bool = False
    """No call was seen to return more than one row."""

    @property
    def patterns(self) -> Patterns:
        return patterns_in(self.language)

    def of_kind(self, *kinds: str) -> list[Term]:
        return [term for term in self.terms.values() if term.column.kind in kinds]

    def words(self, field: str) -> str:
        if field in self.terms:
            return self.terms[field].words
        words = self.headings.get(field, field)
        return (field in self.columns and spoken(words, self.columns[field].kind, self.language)) or words

    def param_words(self, param: str) -> str:
        """Those of the field that repeats it, or its own, or the code that its long label ends in."""
        own = split_label(heading(param, self.tool.params[param].label, self.language))[0]
        echo = echo_of(self.tool, param) or ""
        kind = self.columns[echo].kind if echo in self.columns else "other"
        options = (self.headings.get(echo, ""), own, *_LAST_CODE.findall(own)[-1:])
        return next(filter(None, (spoken(words, kind, self.language) for words in options)), "")

    def what(self, field: str) -> str:
        """The noun for the thing that a code or a name stands for. No field at all stands for the row."""
        return self.subject if self.is_own(field) else stem(self.words(field)) or self.words(field)

    def is_own(self, field: str) -> bool:
        """Whether a code or a name stands for its row, and not for something that the row points at."""
        return field == self.name or field in self.keys or field not in self.columns


class Lexicons(dict[str, ToolLexicon]):
    """By tool. Each is made, and its tool surveyed, when it is first asked for."""

    def __init__(self, survey: Survey, phrasings: Mapping[str, Phrasing]) -> None:
        self._survey, self._phrasings = survey, phrasings
        platforms, self._by_noun = defaultdict(list), defaultdict[str, list[str]](list)
        for tool in survey.tools.values():
            platforms[tool.platform.name].append(tool)
            entry = phrasings[tool.platform.name].tools.get(tool.name) if tool.platform.name in phrasings else None
            self._by_noun[entry.noun.partition("/")[0] if entry else _noun(tool)].append(tool.name)
        self._languages = {name: language_of(tools) for name, tools in platforms.items()}

    def __missing__(self, name: str) -> ToolLexicon:
        tool = self._survey.tools[name]
        phrasing, language = self._phrasings.get(tool.platform.name), self._languages[tool.platform.name]
        lexicon = lexicon_of(tool, phrasing, self._survey.columns(name, language), language)
        single = all(sample.length == 1 for sample in self._survey.samples(name))
        # A figure that could also be worked out from another tool's rows may have two values.
        terms = {f: t for f, t in lexicon.terms.items() if lexicon.phrased or summarised(t.words) not in self._by_noun}
        return self.setdefault(name, replace(lexicon, single=single, terms=terms))

    def rivals(self, names: Sequence[str]) -> tuple[str, ...]:
        """Another tool whose rows go by the same noun might answer the same words differently."""
        alike = (other for name in names for other in self._by_noun[self[name].noun])
        return tuple(other for other in dict.fromkeys(alike) if other not in names)


def load_phrasings(paths: Iterable[str | Path] = ()) -> dict[str, Phrasing]:
    """By platform. A user's file replaces a shipped one."""
    return {each.platform: each for each in (*_shipped(), *(read_document(path, Phrasing) for path in paths))}


def check_phrasing(phrasing: Phrasing, tools: Sequence[Tool]) -> None:
    """Against the platform's whole spec, where a missing name is the author's slip."""
    known = {tool.name: tool for tool in tools}
    for name, entry in phrasing.tools.items():
        if name not in known:
            raise KopaError(f"the phrasing of {phrasing.platform} names {name}, which is not one of its tools")
        named = {found[1] for text in (*entry.rows, *entry.one) for found in PLACEHOLDER.finditer(text)}
        if strays := {*named, entry.name or ""} - {"", *known[name].params, *known[name].fields}:
            raise KopaError(f"the phrasing of {name} names {min(strays)}, which the tool does not have")


def lexicon_of(
    tool: Tool, phrasing: Phrasing | None, columns: Mapping[str, Column], language: Language = "ko"
) -> ToolLexicon:
    labels = {field: split_label(heading(field, label, language)) for field, label in tool.fields.items()}
    headings = {field: words for field, (words, _) in labels.items()}
    if phrasing and (phrased := tool.name in phrasing.tools):
        entry = phrasing.tools[tool.name]
        listed = {split_label(term.partition(" = ")[0])[0]: term.rpartition(" = ")[2] for term in phrasing.terms}
        said = {field: listed.get(headings[field], "") for field in columns if headings[field] not in entry.unsaid}
        shared = Counter(headings[field] for field in columns)
        said = {field: words for field, words in said.items() if shared[headings[field]] == 1}
    else:
        phrased, noun = False, _noun(tool)
        said = {field: spoken(headings[field], column.kind, language) for field, column in columns.items()}
        said = {field: words for field, words in said.items() if not _is_listed(field, noun)}
        said = said if len(said) > 1 or "value" not in said.values() else {}
        said = {field: re.sub(rf"^{re.escape(noun)} (?=[a-z]+ )", "", words) for field, words in said.items()}
        said = {field: words for field, words in said.items() if words != noun or columns[field].kind == "name"}
        shared = Counter(said.values())
        said = {field: words for field, words in said.items() if shared[words] == 1 and not shared[f"{noun} {words}"]}
        entry = ToolPhrasing(noun=noun, name=_name_of(noun, said, columns))
        said = {
            field: words for field, words in said.items() if columns[field].kind != "code" or _CONTACT.search(words)
        }
    terms = {
        field: Term(field, split_label(words)[0], split_label(words)[1] or labels[field][1], columns[field])
        for field, words in said.items()
        if words and field != entry.name
    }
    known = phrasing.roles if phrasing else {}
    roles = {field: known[headings[field]] for field in columns if headings[field] in known}
    noun, _, counter = entry.noun.partition("/")
    subject = noun if phrased else _subject(noun, entry.name, headings, columns, language)
    keys = tuple(f for f, column in columns.items() if column.unique) if phrased else _keys(subject, headings, columns)
    counter = counter or patterns_in(language).counter("" if phrased else noun)
    name, phrases = entry.name if entry.name in columns else None, (*entry.rows, *entry.one)
    return ToolLexicon(
        tool,
        columns,
        noun,
        counter,
        name,
        terms,
        phrases,
        roles,
        entry.countable,
        language,
        headings,
        keys,
        subject,
        phrased,
    )


def _noun(tool: Tool) -> str:
    noun = re.sub(r"[{}<>\[\]|;:]", "", row_noun(tool)).replace("/", "·")
    noun = re.sub(r"\S+·\S+·\S+ |^\W+|^.*-", "", noun)
    said = words_of(tool.description)
    glued = (f"{one} {singular(two)}" for one, two in itertools.pairwise(said) if one + singular(two) == noun)
    noun = next(glued, re.sub("(?<=[a-z]{4})by[a-z]{3,}$", "", noun))
    return f"{noun} record" if _NO_NOUN.search(noun) else noun


def _is_listed(field: str, noun: str) -> bool:
    """Whether the field is of a list inside the row, as `sponsors.name` is. It shows only one of several."""
    parents = [" ".join(words_of(part)) for part in field.split(".")[:-1] if part not in WRAPPERS]
    return any(parent != singular(parent) and not are_alike(singular(parent), noun) for parent in parents)


def _name_of(noun: str, said: Mapping[str, str], columns: Mapping[str, Column]) -> str | None:
    """The field by which a person calls a row: the name of the rows' own noun, or else the first name of all."""
    names = [f for f, words in said.items() if columns[f].kind == "name" and (NAMING.search(words) or words == noun)]
    own = [field for field in names if columns[field].distinct >= _FEW_NAMESAKES]
    if plain := [field for field in own if not stem(said[field]) or are_alike(stem(said[field]), noun)]:
        return min(plain, key=lambda field: said[field].startswith("long"))
    keyed = any(columns[field].kind == "code" and stem(words) == noun for field, words in said.items())
    return names[0] if own[:1] == names[:1] != [] and not keyed else None


def _keys(subject: str, headings: Mapping[str, str], columns: Mapping[str, Column]) -> tuple[str, ...]:
    """Those that are named after the rows, or else the first that differs in every row."""
    codes = {f: stem(headings[f]) for f, column in columns.items() if column.kind == "code" and column.unique}
    codes = {field: of for field, of in codes.items() if not _CONTACT.search(headings[field])}
    named = tuple(field for field, of in codes.items() if not of or are_alike(of, subject) or of.startswith(subject))
    return named or tuple(field for field in codes if columns[field].values >= _MANY)[:1]


def _subject(
    noun: str, name: str | None, headings: Mapping[str, str], columns: Mapping[str, Column], language: Language
) -> str:
    """A Korean title often names a topic, and then the label of a row's name or key says what the row is."""
    keys = (field for field, c in columns.items() if c.kind == "code" and c.unique and language == "ko")
    of = stem(spoken(headings.get(name or next(keys, ""), ""), "name", language))
    return of if len(of) > 1 and not are_alike(of, noun) else noun


@cache
def _shipped() -> tuple[Phrasing, ...]:
    return tuple(read_document(path, Phrasing) for path in sorted(PLATFORMS.glob("*/phrasing.yaml")))
