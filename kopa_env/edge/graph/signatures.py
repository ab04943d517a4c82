"""What EDGE knows of a tool: what an agent is shown, and nothing of how the service finds its rows."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from kopa_env.edge.graph.terms import SignatureTerm, term
from kopa_env.specs.nouns import language_of, noun_in, row_noun
from kopa_env.specs.spec import Tool


@dataclass(frozen=True, slots=True)
class Input:
    """A tool's parameter, as an agent is shown it."""

    name: str
    label: str
    hint: str = ""
    type: str = "string"
    required: bool = False
    enum: tuple[str, ...] = ()
    pattern: str | None = None
    after: str = field(default="", repr=False)
    """The thing that the operation's path names just before it."""


@dataclass(frozen=True, slots=True)
class Signature:
    """A tool's inputs and fields. The key, paging and reply format (the paper's DEFAULT parameters) are left out."""

    name: str
    platform: str
    domain: str
    description: str
    inputs: Mapping[str, Input] = field(default_factory=dict)
    fields: Mapping[str, str] = field(default_factory=dict)
    """Names with their labels."""
    largest_page: int | None = None
    noun: str = field(default="", repr=False)
    """What a row is called, for a tool that is not in Korean. Such tools are compared by `terms`."""

    def field_term(self, name: str) -> SignatureTerm:
        """The field `name`, for comparison."""
        return term(name, self.fields[name], self.noun)

    def input_term(self, name: str) -> SignatureTerm:
        """The input `name`, for comparison."""
        return term(name, self.inputs[name].label, self.inputs[name].after or self.noun)

    @property
    def required(self) -> list[str]:
        """The names of the required inputs."""
        return [name for name, given in self.inputs.items() if given.required]


def signature_of(tool: Tool) -> Signature:
    """The part of `tool` that EDGE may see."""
    after = {name: noun_in(step) for step, name in re.findall(r"([^/{}]+)/\{([^{}]+)\}", tool.wire.path)}
    inputs = {
        name: Input(
            name, one.label, one.hint, one.type, one.required, tuple(one.enum), one.pattern, after.get(name, "")
        )
        for name, one in tool.params.items()
    }
    largest = tool.paging.largest if tool.paging else None
    noun = row_noun(tool) if language_of([tool]) == "en" else ""
    return Signature(
        tool.name, tool.platform.name, tool.domain, tool.description, inputs, dict(tool.fields), largest, noun
    )


_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|[^\W\d_A-Za-z]+")
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|목록$|[\W_]")
_SHORT_FORMS = {"code": "cd", "name": "nm", "number": "no", "num": "no", "date": "dt", "de": "dt", "ymd": "dt"}
_SYNONYMS = {"년도": "연도", "일자": "일", "날짜": "일", "이름": "명", "명칭": "명", "아이디": "id", "법률명": "법령명"}
_SYNONYM = re.compile("|".join(_SYNONYMS))
_SORTS = {"코드": "code", "id": "code", "번호": "code", "명": "name", "일": "date", "수": "count", "여부": "flag"}
RANGE_BOUND = re.compile("시작|종료|끝$")
_BARE = {"id", "cd", "no", "nm", "key", "title", "type", "dt"}


@dataclass(frozen=True, slots=True)
class Identifier:
    """A field or a parameter, normalised."""

    words: tuple[str, ...]
    label: str
    stem: str
    """The label without the ending that gives its sort."""
    sort: str
    grams: frozenset[str]
    bare: bool
    """It is called just `id` or `name`, so only its tool tells what it is of."""

    @property
    def is_bound(self) -> bool:
        """One end of a range."""
        return bool(RANGE_BOUND.search(self.label))


def words_of(name: str) -> tuple[str, ...]:
    """The words of `name` in lower case, with one spelling for each short form."""
    return tuple(_SHORT_FORMS.get(word, word) for word in map(str.lower, _WORDS.findall(name)))


@lru_cache(maxsize=1 << 17)
def identifier(name: str, label: str) -> Identifier:
    """The field or parameter with this `name` and `label`, normalised for comparison."""
    words = words_of(name)
    text = _ASIDE.sub("", unicodedata.normalize("NFKC", label or name).lower())
    text = _SYNONYM.sub(lambda found: _SYNONYMS[found[0]], text)
    ending = next((ending for ending in _SORTS if text.endswith(ending)), "")
    stem = text.removesuffix(ending)
    bare = len(words) == 1 and words[0] in _BARE and (not stem or words_of(label or name) == words)
    grams = frozenset(text[at : at + 2] for at in range(len(text) - 1))
    return Identifier(words, text, stem, _SORTS.get(ending, ""), grams, bare)


_KEYWORD = {"검색어", "키워드", "query", "keyword", "q"}


def label_of(tool: Signature, given: Input) -> str:
    """A parameter that is called just "keyword" is taken to search the first name that its tool returns."""
    if identifier(given.name, given.label).label in _KEYWORD:
        names = (label for name, label in tool.fields.items() if identifier(name, label).sort == "name")
        return next(names, given.label)
    return given.label
