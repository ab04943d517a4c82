"""How alike a field and a parameter are, by their names and labels alone."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|[^\W\d_A-Za-z]+")
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|목록$|[\W_]")
_SHORT_FORMS = {"code": "cd", "name": "nm", "number": "no", "num": "no", "date": "dt", "de": "dt", "ymd": "dt"}
_SYNONYMS = {"년도": "연도", "일자": "일", "날짜": "일", "이름": "명", "명칭": "명", "아이디": "id", "법률명": "법령명"}
_SYNONYM = re.compile("|".join(_SYNONYMS))
_SORTS = {"코드": "code", "id": "code", "번호": "code", "명": "name", "일": "date", "수": "count", "여부": "flag"}
_BOUND = re.compile("시작|종료|끝$")
_ROLE = re.compile(f"^출발|^도착|{_BOUND.pattern}")
_BARE = {"id", "cd", "no", "nm", "key", "title", "type", "dt"}
_VERBS = {"get", "list", "search", "find", "read", "fetch", "show", "all", "by", "of", "api"}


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
        return bool(_BOUND.search(self.label))


def words_of(name: str) -> tuple[str, ...]:
    return tuple(_SHORT_FORMS.get(word, word) for word in map(str.lower, _WORDS.findall(name)))


@lru_cache(maxsize=1 << 17)
def term(name: str, label: str) -> Identifier:
    words = words_of(name)
    text = _ASIDE.sub("", unicodedata.normalize("NFKC", label or name).lower())
    text = _SYNONYM.sub(lambda found: _SYNONYMS[found[0]], text)
    ending = next((ending for ending in _SORTS if text.endswith(ending)), "")
    stem = text.removesuffix(ending)
    bare = len(words) == 1 and words[0] in _BARE and (not stem or words_of(label or name) == words)
    grams = frozenset(text[at : at + 2] for at in range(len(text) - 1))
    return Identifier(words, text, stem, _SORTS.get(ending, ""), grams, bare)


@lru_cache(maxsize=1 << 15)
def nouns_of(tool: str) -> frozenset[str]:
    return frozenset(re.sub("ies$", "y", word).removesuffix("s") for word in words_of(tool) if word not in _VERBS)


def likeness(field: Identifier, source: str, param: Identifier, target: str) -> float:
    """From 0 to 0.95. Labels weigh more than names, as one name often has several meanings."""
    if field.bare or param.bare:
        if field.words[-1:] != param.words[-1:]:
            return 0
        held, wanted = (_owner(field, source), _owner(param, target))
        return 0.8 if held & wanted else 0.3
    by_label, by_name = _by_label(field, param), _by_name(field, param)
    return min(0.95, max(by_label, by_name) + 0.15 * min(by_label, by_name))


def _owner(one: Identifier, tool: str) -> frozenset[str]:
    return nouns_of(tool) if one.bare else nouns_of("_".join(one.words[:-1]))


def _by_label(field: Identifier, param: Identifier) -> float:
    if field.grams.isdisjoint(param.grams) and field.label != param.label:
        return 0
    if field.label == param.label:
        return 0.9
    if field.label == _ROLE.sub("", param.label):
        return 0.8
    sorts = {field.sort, param.sort}
    # A label without an ending, such as 소관위원회, usually stands for a name.
    fits = len(sorts) == 1 or sorts == {"", "name"}
    short, long = sorted((field.stem, param.stem), key=len)
    if len(short) >= 2 and long.endswith(short):
        score = 0.75 if short == long else 0.65
    else:
        score = 1.2 * len(field.grams & param.grams) / (len(field.grams) + len(param.grams))
    return score if fits else score * (0.7 if "" in sorts else 0.3)


def _by_name(field: Identifier, param: Identifier) -> float:
    if "".join(field.words) == "".join(param.words):
        return 0.6 if field.words else 0
    shared = len(set(field.words).intersection(param.words))
    if shared >= 2 and shared == min(len(field.words), len(param.words)):
        return 0.5
    return 0.8 * shared / (len(field.words) + len(param.words))
