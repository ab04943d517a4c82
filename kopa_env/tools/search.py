"""Finding tools by words: BM25 in SQLite's full-text search, over what the specs say and each platform's keywords."""

import re
import threading
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache, lru_cache

import apsw
from pydantic import Field

from kopa_env.catalog import PLATFORMS
from kopa_env.specs.spec import Tool
from kopa_env.support.documents import Model, read_document

HITS = 5
"""The tools that a search returns unless it asks for more."""

_WEIGHTS = {"own": 1.0, "inputs": 0.25, "outputs": 0.5}
"""Of a tool's own words, of its parameters and platform, and of its fields. Each kind has a table to itself, since BM25
marks down a long row, and a tool is no worse a match for having many fields."""
_MINOR = 0.6
"""What a minor tool's score is multiplied by."""
_RANKING = (
    "SELECT place, sum(score) * iif(place IN minor, {}, 1) AS total FROM ({})"
    " GROUP BY place ORDER BY total DESC, place LIMIT :count"
).format(
    _MINOR,
    " UNION ALL ".join(
        f"SELECT rowid AS place, -{weight} * bm25({table}) AS score FROM {table}(:terms)"
        for table, weight in _WEIGHTS.items()
    ),
)
_MOST_TERMS, _MOST_LOOKUPS = 64, 2
_WORD = re.compile(r"[가-힣]+|[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z가-힣]+")
_ENDING = re.compile(
    "(?<=..)(?:(?:에서|에게|에|으로|부터|까지|마다)[은는도]?|이랑|이야|이에요|인가요|[합됩입]니다|[은는을를])$"
)
_LOOSE_PARTICLE = re.compile("(?<=^.)(?:에서|으로|[은는이가을를의에와과도로만랑])$")
"""Many nouns end in these too, as 주가 and 온도 do, so such a word is read both ways."""
_HEADS = "법역"
"""The last syllable of a name that says what it is: 근로기준법 is a 법, and 천안역 is a 역."""
_STOP_WORD = re.compile(
    "a|an|and|are|at|by|did|do|does|each|find|for|from|get|how|in|is|it|its|list|of|on|or|s|search|that|the|this|to|was"
    "|were|what|when|which|who|with|나옵니다|찾습니다|조회|보여|줍니다|나열|한"
)


class Keywords(Model):
    """`platforms/NAME/keywords.yaml`: everyday Korean and English words that the spec lacks."""

    platform: str = ""
    tools: dict[str, str] = Field(default_factory=dict)
    minor: dict[str, str] = Field(default_factory=dict)
    """Like `tools`, for a catalog's long tail. These rank lower, so that a common word still finds the main tools."""
    lookups: dict[str, list[str]] = Field(default_factory=dict)
    """The tools that find a code, by the words in the label of a parameter that takes it."""


def stem(word: str) -> str:
    """A Korean word without a particle that cannot be a part of it."""
    return _ENDING.sub("", word)


def terms(text: str) -> list[str]:
    """Korean is cut into pairs of syllables, so particles and spacing matter little. SQLite stems English words."""
    return [term for word in _WORD.findall(unicodedata.normalize("NFKC", text)) for term in _word_terms(word)]


@lru_cache(maxsize=1 << 14)
def _word_terms(word: str) -> tuple[str, ...]:
    if _STOP_WORD.fullmatch(word := stem(word.lower())):
        return ()
    if not "가" <= word[0] <= "힣":
        return (word,)
    pairs = tuple(word[at : at + 2] for at in range(len(word) - 1))
    if len(short := _LOOSE_PARTICLE.sub("", word)) == 1:
        return (*pairs, short)
    if len(word) > 2 and (head := _LOOSE_PARTICLE.sub("", word[-2:])[-1]) in _HEADS:
        return (*pairs, head)
    return pairs


class ToolIndex:
    """The same tools and the same query give the same order. Several threads may search at once."""

    def __init__(self, tools: Sequence[Tool], shown: Sequence[Tool] = ()) -> None:
        """`shown` has the same tools as the agent reads them. A translation's words are searched as well."""
        self._names = [tool.name for tool in tools]
        self._places = {name: place for place, name in enumerate(self._names)}
        self._lookups = {tool.name: [name for name in _lookups(tool) if name in self._places] for tool in tools}
        self._lock = threading.Lock()
        self._database = apsw.Connection(":memory:")
        with self._database:
            for table in _WEIGHTS:
                self._database.execute(f"CREATE VIRTUAL TABLE {table} USING fts5(words, tokenize=porter, content='')")
            self._database.execute("CREATE TABLE minor (place INTEGER PRIMARY KEY)")
            for place, (tool, read) in enumerate(zip(tools, shown or tools, strict=True)):
                if tool.name in keywords(tool.platform.name).minor:
                    self._database.execute("INSERT INTO minor VALUES (?)", [place])
                for table, text in zip(_WEIGHTS, _texts(tool, read), strict=True):
                    row = place, " ".join(terms(text))
                    self._database.execute(f"INSERT INTO {table} (rowid, words) VALUES (?, ?)", row)
        self._scores = lru_cache(maxsize=4096)(self._score)

    def find(self, query: str, count: int = HITS, without: Collection[str] = ()) -> list[str]:
        """The names of the best matches, best first. A tool that the query names comes before all. If the best match
        requires a code, the tools that look it up are among the first five, since a question seldom mentions them."""
        named = [word for word in re.findall(r"\w+", query, re.ASCII) if word in self._places and "_" in word]
        ranked = self._scores(query, max(count, HITS) + len(without))
        hits = [name for name in dict.fromkeys([*named, *ranked]) if name not in without]
        lookups = [name for best in hits[:1] for name in self._lookups[best] if name not in without][:_MOST_LOOKUPS]
        others = [name for name in hits if name not in lookups][: HITS - len(lookups)]
        first = [name for name in hits if name in others or name in lookups]
        return list(dict.fromkeys([*first, *lookups, *hits]))[:count]

    def likeness(self, query: str, name: str) -> float:
        """How well the query singles out the tool: its score, times the share that this is of the best score. A tool
        that looks up a code for the best match counts as half as good as that. It is 0 if nothing matches."""
        scores = self._scores(query, len(self._names))
        best, most = next(iter(scores.items()), (name, 1.0))
        return max(scores.get(name, 0.0) ** 2 / most, most / 2 * (name in self._lookups[best]))

    def _score(self, query: str, count: int) -> dict[str, float]:
        wanted = " OR ".join(f'"{term}"' for term in list(dict.fromkeys(terms(query)))[:_MOST_TERMS])
        with self._lock:
            rows = self._database.execute(_RANKING, {"terms": wanted, "count": count}) if wanted else ()
            return {self._names[place]: score for place, score in rows}


def _texts(tool: Tool, shown: Tool) -> tuple[str, str, str]:
    platform, everyday = tool.platform, keywords(tool.platform.name)
    versions = [tool] if shown is tool else [tool, shown]
    words = everyday.tools.get(tool.name) or everyday.minor.get(tool.name, "")
    own = [tool.name, *(each.description for each in versions), words]
    inputs = [f"{param.label} {' '.join(param.enum.values())}" for each in versions for param in each.params.values()]
    outputs = dict.fromkeys(label or name for name, label in tool.fields.items())
    return " ".join(own), " ".join([platform.name, platform.title, everyday.platform, *inputs]), " ".join(outputs)


def _lookups(tool: Tool) -> list[str]:
    required = " ".join(param.label for param in tool.params.values() if param.required)
    return [name for code, names in keywords(tool.platform.name).lookups.items() if code in required for name in names]


@cache
def keywords(platform: str) -> Keywords:
    path = PLATFORMS / platform / "keywords.yaml"
    return read_document(path, Keywords) if path.exists() else Keywords()
