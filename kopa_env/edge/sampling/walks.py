"""Which edges are worth walking, and random walks along them that favour what a set still lacks."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache

from kopa_env.edge.audit import Link
from kopa_env.edge.graph import Edge
from kopa_env.edge.sampling.columns import CODE, echo_of
from kopa_env.edge.sampling.draft import UNFIT
from kopa_env.edge.sampling.labels import are_alike, split_label, spoken, stem
from kopa_env.edge.sampling.lexicon import Lexicons, ToolLexicon
from kopa_env.edge.sampling.survey import Survey
from kopa_env.specs.nouns import row_noun
from kopa_env.support.errors import Rejected
from kopa_env.tools import cells

NO_WALK = "no_walk"
"""The kind of rejection for a length, or a crossing, that the graph seems not to have."""

_FEWEST_VALUES = 8
"""A field with fewer values, such as a sex or a status, sorts things into kinds and identifies none."""
_TRIES, _CANDIDATES = 40, 8
_BY_CODE = 0.1
"""How likely a start that needs a code is, beside one that does not."""
_LITERAL = re.compile(r"\D{0,2}(\d{1,4}|(19|20)\d{4,6})\D{0,2}")
"""A year, a month, a day or an ordinal, which a person can state, whatever its parameter is called."""


class Walker:
    """It looks at a tool only when a walk comes to it."""

    def __init__(self, lexicons: Lexicons, survey: Survey, avoided: Collection[Link]) -> None:
        self._lexicons, self._survey = lexicons, survey
        self._uses: Counter[object] = Counter()
        self._onward: dict[tuple[object, ...], list[tuple[Edge, float, bool]]] = {}
        self._out_of: dict[str, list[Edge]] = defaultdict(list)
        self._into: dict[tuple[str, str], list[Edge]] = defaultdict(list)
        for edge in survey.edges:
            if all((edge.source, field, edge.target, param) not in avoided for param, field in edge.bindings.items()):
                self._out_of[edge.source].append(edge)
                self._into[edge.target, lead(edge)[0]].append(edge)
        self._starts = {False: list(survey.tools), True: list(self._out_of)}
        """By whether the walk has a hand-over. A tool that turns out to be no start is taken out."""
        self.can_start, self.can_state = cache(self._can_start), cache(self._can_state)

    def walk(
        self, rng: random.Random, hops: int, crossing: bool, suits: Callable[[list[str]], bool] = bool
    ) -> tuple[str, list[Edge]]:
        """A start and that many edges, over tools that `suits`. With `crossing`, one leads to another platform."""
        for _ in range(_TRIES):
            start, edges = self._start(rng, hops > 0), list[Edge]()
            while len(edges) < hops and (edge := self.onward(rng, start, edges, crossing)):
                edges.append(edge)
            tools = [start, *(edge.target for edge in edges)]
            if len(edges) == hops and any(map(self._crosses, edges)) == crossing and suits(tools):
                return start, edges
        raise Rejected(NO_WALK, "the graph has no such walk")

    def onward(self, rng: random.Random, start: str, walked: Sequence[Edge], crossing: bool = False) -> Edge | None:
        """An edge from the walk's end, which hands on something other than what was handed in."""
        key = (start, *map(id, walked))
        if key not in self._onward:
            here = self._out_of.get(walked[-1].target if walked else start, ())
            edges = [edge for edge in here if self._identifies(edge) and self._leads_on(walked, edge)]
            siblings = Counter(map(self._handed, edges))
            self._onward[key] = [
                (e, self._precision(e) / siblings[self._handed(e)] ** 0.7, self._crosses(e)) for e in edges
            ]
        wanted = 30 * (crossing and not any(map(self._crosses, walked))) or 0.05
        options = self._onward[key]
        while options:
            weights = [self._rarity(e.target) * weight * (wanted if crosses else 1) for e, weight, crosses in options]
            [at] = rng.choices(range(len(options)), weights)
            if self._is_usable(options[at][0]):
                return options[at][0]
            del options[at]
        return None

    def lookups(self, tool: str, param: str) -> Iterator[Edge]:
        """The edges by which a question's first call could fill the parameter."""
        return (e for e in self._into.get((tool, param), ()) if self.can_start(e.source) and self._identifies(e))

    def has_start(self, chained: bool) -> bool:
        """Whether a question can begin anywhere. With `chained`, whether it can go on from there."""
        return any(self._is_start(name, chained) for name in self._starts[chained])

    def note(self, tools: Sequence[str], weight: float = 1) -> None:
        """Makes these tools, and the first one's domain, less likely from now on."""
        for key in (*tools, self._survey.tools[tools[0]].domain):
            self._uses[key] += weight  # type: ignore[assignment]

    def _start(self, rng: random.Random, chained: bool) -> str:
        starts = self._starts[chained]
        while starts:
            places = rng.choices(range(len(starts)), k=_CANDIDATES)
            weights = [self._rarity(starts[at]) * self._rarity(self._survey.tools[starts[at]].domain) for at in places]
            [at] = rng.choices(places, weights)
            if not self._is_start(starts[at], chained):
                del starts[at]
            elif not self._needs_code(starts[at]) or rng.random() < _BY_CODE:
                return starts[at]
        raise Rejected(UNFIT, "no question can begin")

    def _needs_code(self, name: str) -> bool:
        here = self._lexicons[name]
        return not here.phrased and any(here.columns[f].kind == "code" for f in here.columns.keys() & _needed(here))

    def _is_start(self, name: str, chained: bool) -> bool:
        return self.can_start(name) and (not chained or self.onward(random.Random(0), name, ()) is not None)

    def _can_start(self, name: str) -> bool:
        lexicon = self._lexicons[name]
        required = (param for param, spec in lexicon.tool.params.items() if spec.required)
        return bool(lexicon.columns) and all(self.can_state(name, param) for param in required)

    def _can_state(self, name: str, param: str) -> bool:
        """A person does not know a code by heart, so one is stated only if no name leads to it."""
        lexicon = self._lexicons[name]
        spec, values = lexicon.tool.params[param], [sample.args[param] for sample in self._survey.samples(name)]
        if spec.enum or (spec.match == "ignored" and not lexicon.phrased):
            return True
        if lexicon.phrased:
            is_code = CODE.search(split_label(spec.label)[0]) and not all(map(cells.date, values))
            return not (is_code or any(v.isascii() and not _LITERAL.fullmatch(v) for v in values))
        echo = echo_of(lexicon.tool, param) or ""
        if (
            lexicon.name
            and (echo in lexicon.keys or lexicon.headings.get(echo) == "id")
            and self._lexicons.rivals([name])
        ):
            return False
        return not any(self._names(edge) for edge in self._into.get((name, param), ()))

    def _names(self, edge: Edge) -> bool:
        """Whether the edge turns a name into a code, without itself needing that code."""
        source, field = self._lexicons[edge.source], lead(edge)[1]
        if not self._identifies(edge) or source.columns[field].kind != "code":
            return False
        names = (other for other, column in source.columns.items() if column.kind == "name")
        return field not in _needed(source) and any(source.what(other) == source.what(field) for other in names)

    def _leads_on(self, walked: Sequence[Edge], edge: Edge) -> bool:
        here, label = self._lexicons[edge.source], self._handed(edge)
        if not here.phrased and here.is_own(lead(edge)[1]) and here.columns[lead(edge)[1]].unique:
            target = self._survey.tools[edge.target]
            if target.fields.keys() <= here.tool.fields.keys() and row_noun(target) in (
                row_noun(here.tool),
                here.subject,
            ):
                return False  # Its details are what its list has shown.
        if not walked:
            return lead(edge)[1] not in _needed(here)
        last = walked[-1]
        echoes = [echo_of(here.tool, param) or "" for param in last.bindings]
        passed = (self._lexicons[other.source] for other in walked)
        back = any(are_alike(label, each.subject) for each in passed if not each.phrased)
        if back or lead(edge)[1] in echoes or label in map(self._handed, walked):
            return False
        if echoes[0] in here.columns and here.columns[echoes[0]].unique:  # The same thing again, with more fields.
            return here.headings[lead(edge)[1]] not in self._lexicons[last.source].headings.values()
        return stem(label) not in (stem(self._handed(other)) for other in walked)

    def _rarity(self, key: str) -> float:
        return 1 / (2 + self._uses[key])

    def _handed(self, edge: Edge) -> str:
        source, field = self._lexicons[edge.source], lead(edge)[1]
        return source.headings[field] if source.phrased else source.what(field)

    def _crosses(self, edge: Edge) -> bool:
        return self._survey.tools[edge.source].platform.name != self._survey.tools[edge.target].platform.name

    def _precision(self, edge: Edge) -> float:
        """A province says less of a row than a city does, and a city less than the row's own code."""
        return min(1, self._lexicons[edge.source].columns[lead(edge)[1]].values / 40) ** 2

    def _identifies(self, edge: Edge) -> bool:
        source, field = self._lexicons[edge.source], lead(edge)[1]
        column = source.columns.get(field)
        if not (column and column.kind in ("code", "name", "category") and column.values >= _FEWEST_VALUES):
            return False
        return source.phrased or source.is_own(field) or bool(spoken(source.what(field), "name", source.language))

    def _is_usable(self, edge: Edge) -> bool:
        target = self._lexicons[edge.target]
        return bool(target.columns) and target.language == self._lexicons[edge.source].language


def _needed(lexicon: ToolLexicon) -> set[str | None]:
    """The fields that only repeat what a call had to give."""
    exact = (name for name, param in lexicon.tool.params.items() if param.required and param.match == "exact")
    return {echo_of(lexicon.tool, name) for name in exact}


def lead(edge: Edge) -> tuple[str, str]:
    """The parameter that an edge is about, and the field that fills it."""
    return next(iter(edge.bindings.items()))
