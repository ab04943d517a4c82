"""Finding tools by words: BM25 in SQLite's full-text search, over what the specs say and each platform's keywords."""

import re
import threading
from collections.abc import Collection, Sequence
from functools import cache, lru_cache

import apsw

from kopa_env.catalog import PLATFORMS
from kopa_env.specs.spec import Tool
from kopa_env.support.documents import Model, read_document

HITS = 5
"""The tools that a search returns unless it asks for more."""

_WEIGHTS = (4.0, 1.5, 0.5)
"""Of a tool's own words, of its parameters and platform, and of its fields."""
_MOST_TERMS = 64
_WORD = re.compile(r"[가-힣]+|[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z가-힣]+")
_PARTICLE = re.compile("(?<=.)(?:에서|으로|부터|까지|이랑|에게|[은는이가을를의에와과도로만랑])$")
_STOP_WORDS = frozenset(("a", "an", "and", "at", "by", "for", "get", "in", "is", "of", "on", "or", "the", "to"))


class _Keywords(Model):
    """`platforms/NAME/keywords.yaml`: for each tool, everyday Korean and English words that its spec lacks."""

    tools: dict[str, str]


def terms(text: str) -> list[str]:
    """Korean is cut into pairs of syllables, so particles and spacing matter little. SQLite stems English words."""
    found: list[str] = []
    for word in _WORD.findall(text):
        if "가" <= word[0] <= "힣":
            found += [word[at : at + 2] for at in range(len(word) - 1)]
            if len(stem := _PARTICLE.sub("", word)) == 1:
                found.append(stem)
        elif word.lower() not in _STOP_WORDS:
            found.append(word.lower())
    return found


class ToolIndex:
    """The same tools and the same query give the same order. Several threads may search at once."""

    def __init__(self, tools: Sequence[Tool]) -> None:
        self._names = [tool.name for tool in tools]
        self._places = {name: place for place, name in enumerate(self._names)}
        self._lock = threading.Lock()
        self._database = apsw.Connection(":memory:")
        self._database.execute("CREATE VIRTUAL TABLE tools USING fts5(own, inputs, outputs, tokenize = porter)")
        with self._database:
            self._database.executemany(
                "INSERT INTO tools (rowid, own, inputs, outputs) VALUES (?, ?, ?, ?)",
                [(place, *(" ".join(terms(text)) for text in _texts(tool))) for place, tool in enumerate(tools)],
            )
        self._ranked = lru_cache(maxsize=4096)(self._rank)

    def find(self, query: str, count: int = HITS, without: Collection[str] = ()) -> list[str]:
        """The names of the best matches, best first. A tool that the query names comes before all."""
        named = [word for word in re.findall(r"\w+", query, re.ASCII) if word in self._places and "_" in word]
        ranked = [self._names[at] for at, _ in self._ranked(query, count + len(without))]
        return [name for name in dict.fromkeys(named + ranked) if name not in without][:count]

    def likeness(self, query: str, name: str) -> float:
        """The tool's score for the query, and 0 if they share nothing."""
        return next((-score for at, score in self._ranked(query, len(self._names)) if at == self._places[name]), 0.0)

    def _rank(self, query: str, count: int) -> list[tuple[int, float]]:
        wanted = " OR ".join(f'"{term}"' for term in list(dict.fromkeys(terms(query)))[:_MOST_TERMS])
        sql = "SELECT rowid, bm25(tools, ?, ?, ?) AS score FROM tools WHERE tools MATCH ? ORDER BY score, rowid LIMIT ?"
        with self._lock:
            return list(self._database.execute(sql, (*_WEIGHTS, wanted, count))) if wanted else []


def _texts(tool: Tool) -> tuple[str, str, str]:
    own = [tool.name, tool.description, keywords(tool.platform.name).get(tool.name, "")]
    inputs = [f"{param.label} {' '.join(param.enum.values())}" for param in tool.params.values()]
    outputs = dict.fromkeys(label or name for name, label in tool.fields.items())
    return " ".join(own), " ".join([tool.platform.name, tool.platform.title, *inputs]), " ".join(outputs)


@cache
def keywords(platform: str) -> dict[str, str]:
    path = PLATFORMS / platform / "keywords.yaml"
    return read_document(path, _Keywords).tools if path.exists() else {}
