"""Phase B from end to end: sample plan shapes, verify them, word them, and ground the scenarios."""

import itertools
import math
import random
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from kopa_env.authoring.build import BuildResult, TaskBuilder, with_twins
from kopa_env.authoring.scenario import Scenario
from kopa_env.authoring.tables import TableReader
from kopa_env.edge.audit import Link, chain_of, links_of
from kopa_env.edge.graph import Graph
from kopa_env.edge.sampling.abilities import Ability
from kopa_env.edge.sampling.lexicon import Lexicons, Phrasing, check_phrasing
from kopa_env.edge.sampling.shapes import UNSUITED, Form, Order, ShapeSampler
from kopa_env.edge.sampling.survey import Survey
from kopa_env.edge.sampling.walks import NO_WALK
from kopa_env.edge.verification import verify
from kopa_env.edge.wording.model import ModelWriter
from kopa_env.edge.wording.rules import with_slip, word_by_rules
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError, Rejected
from kopa_env.support.seeding import stream
from kopa_env.support.workers import forked
from kopa_env.tasks.sets import SHIPPED
from kopa_env.tasks.statistics import depth as depth_of
from kopa_env.tasks.task import LEVELS, Pattern, Task
from kopa_env.tools.local import ASK
from kopa_env.tools.registry import ToolRegistry

SHIPPED_GRAPH = SHIPPED / "graph.json"

_FORMS: dict[Form, float] = {"chain": 0.5, "fan": 0.13, "compare": 0.12, "together": 0.17, "branch": 0.08}
_FORM_OF: dict[Pattern, Form] = {"FAN": "fan", "CMP": "compare", "SEM": "together", "COND": "branch"}
_HOPS = (0.1, 0.42, 0.3, 0.15, 0.03)
_CROSSING = 0.25
_WIDE = ("DRV", "MIXED")
"""The patterns that take more than 5 rows from a step."""
_SCENARIO_SHARE, _ALIKE = 0.025, 3
"""The share of a set that one scenario may have, and the shapes of one form over the same tools."""
_MANY_TASKS = 25
"""A scenario gives more only if there are too few tools to share a set among."""
_ROUND, _SMALL_ROUND, _FEW_TOOLS, _WALKS, _PATIENCE = 16, 6, 40, 25, 10
"""Shapes are verified in fixed rounds, so that workers change no result. Sampling ends after so many barren ones."""
_ABILITY_PATIENCE = 4
_MISSES = 5
"""So many searches in a row that find no walk show that the graph has none for an order."""
_UNCHAINED, _UNCHAINED_TASKS = 0.15, 0.25
"""The most shapes and the most tasks without a hand-over, until those with one have given all they can."""


@dataclass(frozen=True, slots=True)
class SynthesisConfig:
    """Empty means all."""

    seed: int = 0
    patterns: tuple[Pattern, ...] = ()
    levels: tuple[str, ...] = ()
    platforms: tuple[str, ...] = ()
    depth: int = 3
    """The most hand-overs in a row."""
    distractors: int | None = None
    writes: float = 0.1
    typos: float = 0.0
    search: float = 0.25
    """The share of the tasks whose tools have to be found. It is drawn apart from the three below."""
    asking: float = 0.05
    declining: float = 0.05
    """The share with no answer. Each brings an answerable twin."""
    traps: float = 0.05


@dataclass
class Corpus:
    scenarios: list[Scenario] = field(default_factory=list)
    tasks: list[Task] = field(default_factory=list)
    rejected: Counter[str] = field(default_factory=Counter)
    """The shapes, and then the draws, that a check dropped, by kind."""
    unfit: int = 0
    """Walks that led to no shape of the kind that was asked for."""
    relaxed: list[str] = field(default_factory=list)
    """`scenario_share`, if the shapes ran out and each had to give more tasks."""


class Synthesizer:
    """No task asks what one in `taken` does, and none uses an edge in `avoided`."""

    def __init__(
        self,
        registry: ToolRegistry,
        graph: Graph,
        phrasings: Mapping[str, Phrasing],
        config: SynthesisConfig,
        avoided: Collection[Link] = (),
        taken: Sequence[Task] = (),
    ) -> None:
        widths = {LEVELS.index(level) > 1 for level in config.levels or LEVELS}
        if config.patterns and not any((pattern in _WIDE) in widths for pattern in config.patterns):
            raise KopaError(
                f"{', '.join(config.patterns)} cannot have that cardinality: only DRV and MIXED take more than 5 rows"
            )
        if config.asking + 2 * config.declining + config.traps > 1 + 1e-9:
            raise KopaError("asking, traps and twice declining (each such task has a twin) add up to more than 1")
        shadowed = registry.catalog.shadowed
        self._shares: dict[Ability, float] = {
            "asking": config.asking * (ASK not in shadowed),
            "declining": config.declining,
            "trap": config.traps,
        }
        self.corpus, self._config, self._avoided = Corpus(), config, frozenset(avoided)
        reader = TableReader(registry)
        survey = Survey(reader, graph, _tools(registry, graph, phrasings, config.platforms))
        self._lexicons, self._tools = Lexicons(survey, phrasings), len(survey.tools)
        self._sampler = ShapeSampler(reader, survey, self._lexicons, avoided)
        used = {tool.platform.name for tool in survey.tools.values()}
        withheld = [name for name in registry.catalog.platform_names if name not in used]
        self._crossing = len(used) > 1
        search = 0 if shadowed else config.search
        self._builder = TaskBuilder(registry, seed=config.seed, taken=taken, search=search, withheld=withheld)
        self._seen: set[str] = set()
        self._depth = config.depth * self._sampler.walker.has_start(chained=True)
        self._kept: Counter[object] = Counter()
        self._failed: Counter[object] = Counter()
        self._progress: Callable[[int], object] = int

    def shapes(
        self, workers: int = 1, ability: Ability | None = None
    ) -> Generator[tuple[Scenario, list[Task]], None, None]:
        """Verified shapes that need the ability, or none, worded by plain rules, each with a few of its tasks."""
        rng, barren = stream(self._config.seed, "shapes", *filter(None, [ability])), 0
        self._failed.clear()
        with forked(self._verify, workers) as verify_all:
            while (barren := barren + 1) <= (_ABILITY_PATIENCE if ability else _PATIENCE):
                orders = [
                    self._order(rng, ability) for _ in range(_ROUND if self._tools > _FEW_TOOLS else _SMALL_ROUND)
                ]
                drawn = [(order, shape) for order in orders if (shape := self._sample(order, ability, rng))]
                for (order, shape), tasks in zip(drawn, verify_all([shape for _, shape in drawn]), strict=True):
                    self._progress(0)
                    if isinstance(tasks, Rejected):
                        self.corpus.rejected[tasks.kind] += 1
                    elif any(map(self._fits, tasks)):
                        self._kept.update([*zip(Order._fields, order, strict=True), _likeness(shape)])
                        self._sampler.walker.note(chain_of(shape))
                        barren = 0
                        yield shape, tasks

    def finds_a_chain(self, workers: int = 1) -> bool:
        """Whether any shape with a hand-over passes the checks. It uses the synthesizer up."""
        with closing(self.shapes(workers)) as shapes:
            return bool(self._depth) and any(depth_of(shape) > 1 for shape, _ in shapes)

    def unworded(self, count: int, workers: int = 1) -> Iterator[Scenario]:
        """Up to `count` shapes, in which each ability has its share."""
        parts = (itertools.islice(self.shapes(workers, ability), most) for ability, most in self._quotas(count).items())
        shapes = itertools.chain(itertools.chain.from_iterable(parts), self.shapes(workers))
        return (shape for shape, _ in itertools.islice(shapes, count))

    def run(
        self, count: int, workers: int = 1, writer: ModelWriter | None = None, progress: Callable[[int], object] = int
    ) -> Corpus:
        """Up to `count` tasks. With a `writer`, a language model words the scenarios and checks the tasks.

        The abilities are drawn first, and plain tasks take the place of those that the backend cannot give.
        """
        self._progress = progress
        corpus, each = self.corpus, max(4, int(_SCENARIO_SHARE * count))
        each = min(each, max(_MANY_TASKS, count // self._tools))
        at_once = _SMALL_ROUND if self._tools <= _FEW_TOOLS else 2 * _ROUND
        tasks: dict[str, Task] = {}
        given: dict[str, int] = {}
        room = dict[str | None, int](self._quotas(count).items())
        room[None] = count - sum(room.values()) - room["declining"]

        def unchained() -> int:
            return sum(not task.junctions for task in tasks.values())

        def ground(batch: Sequence[Scenario], most: int) -> None:
            with forked(partial(self._builder.build, count=most, pool=most), workers) as build_all:
                results: list[BuildResult] = list(build_all(batch))
            for scenario, result in zip(batch, results, strict=True):
                given[scenario.name] = len(result.tasks)
                corpus.rejected += result.rejected
                for group in with_twins(result.tasks):
                    ability, fresh = _ability(group[-1]), tasks.keys().isdisjoint(task.id for task in group)
                    if self._depth and not (ability or group[0].junctions) and unchained() >= _UNCHAINED_TASKS * count:
                        continue
                    if room[ability] > 0 and len(tasks) + len(group) <= count and fresh and self._fits(group[0]):
                        try:
                            if writer:
                                writer.confirm(*group)
                            tasks.update((task.id, task) for task in group)
                            room[ability] -= 1
                            progress(len(group))
                        except Rejected as rejection:
                            corpus.rejected[rejection.kind] += 1

        def fill(ability: Ability | None) -> None:
            with closing(self._scenarios(workers, writer, ability)) as scenarios:
                while batch := list(itertools.islice(scenarios, max(0, min(at_once, math.ceil(room[ability] / each))))):
                    corpus.scenarios += batch
                    ground(batch, each)
            room[ability] = 0

        def stretch(scenarios: Sequence[Scenario]) -> None:
            """More tasks of the scenarios that have given all that they were asked for."""
            most, before = each, -1
            while before < len(tasks) < count and (fertile := [s for s in scenarios if given[s.name] >= 0.6 * most]):
                corpus.relaxed, room[None], before = ["scenario_share"], count - len(tasks), len(tasks)
                ground(fertile, most := most + max(each, math.ceil(1.3 * room[None] / len(fertile))))

        for ability in self._shares:
            fill(ability)
        for depth in dict.fromkeys((self._depth, 0)):  # What the chains leave short, single calls make up.
            self._depth = depth
            room[None] = count - len(tasks)
            fill(None)
            stretch([shape for shape in corpus.scenarios if (depth_of(shape) > 1) == (depth > 0)])
        corpus.tasks = stream(self._config.seed, "order").sample(list(tasks.values()), len(tasks))
        return corpus

    def _quotas(self, count: int) -> dict[Ability, int]:
        quotas = {ability: round(share * count) for ability, share in self._shares.items()}
        return quotas | {"declining": min(quotas["declining"], count // 2)}

    def _scenarios(
        self, workers: int, writer: ModelWriter | None, ability: Ability | None
    ) -> Generator[Scenario, None, None]:
        rng = stream(self._config.seed, "typos", *filter(None, [ability]))
        for shape, tasks in self.shapes(workers, ability):
            try:
                scenario = writer.word(shape, tasks[0]) if writer else shape
            except Rejected as rejection:
                self.corpus.rejected[rejection.kind] += 1
                continue
            slipped = [
                with_slip(text, rng) if rng.random() < self._config.typos else text for text in scenario.question
            ]
            yield scenario.model_copy(update={"question": tuple(slipped)})

    def _order(self, rng: random.Random, ability: Ability | None) -> Order:
        """Each of its parts is drawn by how far the shapes so far fall short of its share."""
        config = self._config
        asked = {_FORM_OF.get(pattern, "chain") for pattern in config.patterns}
        forms = {
            form: share for form, share in _FORMS.items() if form in asked or "MIXED" in config.patterns or not asked
        }
        forms = {form: (1 - config.writes) * share / sum(forms.values()) for form, share in forms.items()}
        forms["write"] = config.writes * ("chain" in forms)
        hops = dict(enumerate(_HOPS[: 1 + self._depth]))
        if self._depth and self._kept["hops", 0] > _UNCHAINED * sum(self._kept["hops", n] for n in hops):
            del hops[0]
        shares: dict[str, dict[Any, float]] = {
            "form": {form: s for form, s in forms.items() if s and form not in UNSUITED.get(ability, ())}
            or {"write": 1},
            "hops": hops,
            "crossing": {True: _CROSSING, False: 1 - _CROSSING} if self._crossing else {False: 1},
        }
        parts = []
        for name, wanted in shares.items():
            scale = (10 + sum(self._kept[name, value] for value in wanted)) / (sum(wanted.values()) or 1)
            lack = [max(share / 4, share * scale - self._kept[name, value]) for value, share in wanted.items()]
            weights = [
                1e-9 + short / (1 + self._failed[name, value]) ** 2 for short, value in zip(lack, wanted, strict=True)
            ]
            parts += rng.choices(list(wanted), weights)
        least = int(parts[0] in ("fan", "together", "branch"))
        return Order(parts[0], min(max(parts[1], least), self._depth), parts[2] and parts[1] > 0)

    def _sample(self, order: Order, ability: Ability | None, rng: random.Random) -> Scenario | None:
        parts, missed = list(zip(Order._fields, order, strict=True)), 0
        for _ in range(0 if order.form in UNSUITED.get(ability, ()) else _WALKS):
            try:
                shape = self._sampler.sample(order, rng, ability)
                if shape.name not in self._seen and self._kept[_likeness(shape)] < max(_ALIKE, 60 // self._tools):
                    self._seen.add(shape.name)
                    rivals = self._lexicons.rivals(chain_of(shape))
                    shape = shape.model_copy(update={"distractors": self._config.distractors, "rivals": rivals})
                    shape = word_by_rules(shape, self._lexicons)
                    self._failed -= Counter({part: self._failed[part] for part in parts})
                    return shape
            except Rejected as rejection:
                if (missed := missed + 1 if rejection.kind == NO_WALK else 0) == _MISSES:
                    break
            self.corpus.unfit += 1
        self._failed.update(parts)
        return None

    def _verify(self, shape: Scenario) -> list[Task] | Rejected:
        try:
            return verify(shape, self._builder)
        except Rejected as rejection:
            return rejection

    def _fits(self, task: Task) -> bool:
        config = self._config
        chosen = task.pattern in (config.patterns or [task.pattern]) and task.level in (config.levels or LEVELS)
        return chosen and self._avoided.isdisjoint(links_of(task))


def _ability(task: Task) -> str | None:
    return next((kind for kind in task.kinds if kind != "search"), None)


def _likeness(shape: Scenario) -> tuple[str, ...]:
    return shape.name.rpartition("-")[0], *chain_of(shape)


def _tools(
    registry: ToolRegistry, graph: Graph, phrasings: Mapping[str, Phrasing], platforms: Sequence[str]
) -> Iterator[Tool]:
    catalog = registry.catalog
    for name in (*platforms, *phrasings.keys() - catalog.platform_names):
        catalog.spec(name)
    for platform in sorted(
        {node.platform for node in graph.tools.values() if node.platform in (platforms or [node.platform])}
    ):
        if platform not in catalog.platform_names:
            raise KopaError(f"the graph has tools of {platform}; pass that platform's spec with --specs")
        tools = catalog.spec(platform).tools
        if platform in phrasings:
            check_phrasing(phrasings[platform], tools)
        # What a live service says of this minute will not be its answer when the task is played.
        lasting = [t for t in tools if t.name in graph.tools and not (t.realtime and registry.backend.source == "live")]
        yield from filter(None, map(registry.backend.offer, lasting))
