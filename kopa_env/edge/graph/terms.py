"""Fields and parameters of an API that is not in Korean, compared by their names.

Its labels are sentences, which say little by their spelling. Its names say more, once a bare one such as `id` is read
as that of the thing which its tool returns.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from kopa_env.specs.nouns import singular, words

_SPELLINGS = {"identifier": "id", "uuid": "id", "cd": "code", "no": "number", "num": "number", "nr": "number"}
_SYNTAX = {"attribute", "property", "embedded", "data", "relationship", "filter", "f", "eq", "in", "by"}
_KEYS = {"id", "code", "number", "key", "slug"}
_NAMES = {"name", "title"}
_GENERIC = _KEYS | _NAMES | {"type", "status", "value", "date", "description", "category", "kind", "version"}
_SEARCHES = {"q", "query", "keyword", "search", "term", "searchterm", "text"}
_ASIDE = re.compile("(sort|order)(by|dir|direction|order)?|expand|embed|field|include|format|lang|language|callback")


@dataclass(frozen=True, slots=True)
class SignatureTerm:
    words: tuple[str, ...]
    owner: tuple[str, ...]
    """What it is of: its words but the last, or for a single word the thing that it stands beside."""
    spellings: frozenset[str]
    """Its words run together, alone where they tell enough, and after the thing's."""
    label: frozenset[str]

    @property
    def head(self) -> str:
        return self.words[-1]

    @property
    def is_key(self) -> bool:
        return self.head in _KEYS

    @property
    def text(self) -> str:
        return " ".join((*self.owner, self.head))


def _words(text: str) -> tuple[str, ...]:
    return tuple(_SPELLINGS.get(one, one) for one in map(singular, words(text)))


@lru_cache(maxsize=1 << 17)
def term(name: str, label: str, thing: str) -> SignatureTerm:
    """`thing` is what the tool's rows are called, or what a path names just before the parameter."""
    noun, every = _words(thing), _words(name.removeprefix("_links."))
    own = tuple(word for word in every if word not in _SYNTAX) or every or (name,)
    if own == ("value",):  # The one field of a list of plain values.
        own = ("id",)
    elif "".join(own) in _SEARCHES:
        own = ("name",)
    spellings = {"".join((*noun[start:], *own)) for start in range(len(noun))}
    if len(own) > 1 or own[0] not in _GENERIC:
        spellings.add("".join(own))
    said = frozenset(_words(label)) if label != name else frozenset[str]()
    return SignatureTerm(own, own[:-1] or noun, frozenset(spellings), said)


def likeness(field: SignatureTerm, param: SignatureTerm) -> float:
    """From 0 to 0.9. From 0.8, the names alone vouch that both are of one thing."""
    if _ASIDE.fullmatch("".join(param.words)):
        return 0
    if not field.spellings.isdisjoint(param.spellings):
        alike = field.owner == param.owner or (field.words == param.words and field.head not in _GENERIC)
        return 0.9 if alike else 0.85 if "".join((*field.owner, field.head)) == "".join(param.words) else 0.75
    related = bool(field.owner) and field.owner[-1:] == param.owner[-1:]
    if field.head == param.head:
        short, long = sorted((field.owner, param.owner), key=len)
        if related:
            return 0.7 if long[-len(short) :] == short else 0.5
        told = (
            set(short) <= set(long)
            or not param.label.isdisjoint(field.owner[-1:])
            or not field.label.isdisjoint(param.owner[-1:])
        )
        # `type` and `number` say which of a thing is meant, wherever that is listed.
        bare = 1 in (len(field.words), len(param.words))
        return (
            0.65
            if told or (bare and field.head not in _GENERIC)
            else 0.6
            if field.words == param.words
            else 0.35 * bare
        )
    # A parameter that is called just `author` takes an author's key or name, and a field of that name may hold one.
    if (field.is_key or field.head in _NAMES) and field.owner[-1:] == (param.head,):
        return 0.7 if field.is_key else 0.6
    if (param.is_key or param.head in _NAMES) and param.owner[-1:] == (field.head,):
        return 0.7
    if related and ((field.is_key and param.is_key) or {field.head, param.head} == _NAMES):
        return 0.6
    if len(field.label) > 2 and field.label == param.label:
        return 0.6
    whole, part = "".join(field.words), "".join(param.words)
    return 0.5 * (min(len(whole), len(part)) > 5 and (whole.endswith(part) or part.endswith(whole)))
