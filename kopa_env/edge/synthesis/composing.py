"""From an order for a kind of task to a verified task, by drawing until one passes every filter."""

import hashlib
import random
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from kopa_env.authoring.ablation import check_ablations
from kopa_env.authoring.distractors import choose_tools
from kopa_env.authoring.ground import ground
from kopa_env.edge.audit import Chain, Link, chain_of, links_of
from kopa_env.edge.graph import Graph
from kopa_env.edge.synthesis import filters, korean
from kopa_env.edge.synthesis.calling import Caller
from kopa_env.edge.synthesis.draft import UNFIT, PlanDraft
from kopa_env.edge.synthesis.endings import Ending
from kopa_env.edge.synthesis.forms import FORMS, Start
from kopa_env.edge.synthesis.reading import Reader
from kopa_env.edge.synthesis.routes import Routes
from kopa_env.edge.synthesis.survey import Survey
from kopa_env.edge.synthesis.wording import Phrasing, check_phrasing, speech_of
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError, Rejected
from kopa_env.support.seeding import stream
from kopa_env.tasks import templates
from kopa_env.tasks.plan import CallStep, Plan
from kopa_env.tasks.runner import FAN_OUT
from kopa_env.tasks.sets import SHIPPED
from kopa_env.tasks.task import LEVELS, Pattern, Task, level_of
from kopa_env.tools.registry import ToolRegistry

SHIPPED_GRAPH = SHIPPED / "graph.json"

WIDE = ("DRV", "MIXED")
"""The patterns that take more than 5 rows from a step."""

_DRAWS = 5


@dataclass(frozen=True, slots=True)
class SynthesisConfig:
    """Empty means all."""

    seed: int = 0
    patterns: tuple[Pattern, ...] = ()
    levels: tuple[str, ...] = ()
    platforms: tuple[str, ...] = ()
    depth: int = 2
    """The most hand-overs in a row."""
    distractors: int | None = None
    writes: float = 0.1
    typos: float = 0.0


@dataclass(frozen=True, slots=True)
class Order:
    number: int
    pattern: Pattern
    form: str
    start: int
    one_to_many: bool
    """If the task has junctions, one of them must have several rows to choose from."""
    full: frozenset[Chain]
    """Chains of which the set has enough."""


class Composer:
    def __init__(
        self,
        registry: ToolRegistry,
        graph: Graph,
        phrasings: Mapping[str, Phrasing],
        config: SynthesisConfig,
        avoided: Collection[Link],
    ) -> None:
        self.registry, self.config, self.reader = registry, config, Reader(registry)
        self._avoided = frozenset(avoided)
        for name in (*config.platforms, *phrasings.keys() - registry.catalog.platform_names):
            registry.catalog.spec(name)
        tools: list[Tool] = []
        for platform in sorted({node.platform for node in graph.tools.values()}):
            if config.platforms and platform not in config.platforms:
                continue
            if platform not in registry.catalog.platform_names:
                raise KopaError(f"the graph has tools of {platform}; pass that platform's spec with --specs")
            specs, phrasing = registry.catalog.spec(platform).tools, phrasings.get(platform)
            if phrasing:
                check_phrasing(phrasing, specs)
            spoken = [
                tool for tool in specs if tool.name in graph.tools and (not phrasing or tool.name in phrasing.tools)
            ]
            # What a live service says of this minute will not be its answer when the task is played.
            lasting = [tool for tool in spoken if not (tool.realtime and registry.backend.source == "live")]
            tools += filter(None, map(registry.backend.offer, lasting))
        self.survey = survey = Survey(self.reader, graph, tools)
        self.speeches = {
            tool.name: speech_of(tool, phrasings.get(tool.platform.name), survey)
            for tool in tools
            if survey.samples[tool.name]
        }
        # Another tool whose rows go by the same noun might answer the same words differently.
        self._rivals = {
            noun: [name for name, lexicon in self.speeches.items() if lexicon.may_hold(noun)]
            for noun in {lexicon.noun for lexicon in self.speeches.values()}
        }
        self.routes = Routes(self.speeches, survey, avoided)
        self.starts = [
            Start(lexicon, phrase, config.depth)
            for lexicon in self.speeches.values()
            for phrase in dict.fromkeys((*lexicon.rows, *lexicon.one))
            if (phrase.handed or phrase in lexicon.rows) and self.routes.can_say(lexicon, phrase, config.depth)
        ]
        if not self.starts:
            raise KopaError(
                f"no tool of the graph returned rows on {registry.backend.source} that a question could ask for"
            )

    def fulfil(self, order: Order) -> tuple[Task | None, Counter[str]]:
        """The task, if one came out, and the rejected draws by kind. It depends on the order alone."""
        rejected: Counter[str] = Counter()
        for attempt in range(_DRAWS):
            try:
                return self._draw(order, stream(self.config.seed, "synthesis", order.number, attempt)), rejected
            except Rejected as rejection:
                rejected[rejection.kind] += 1
        return None, rejected

    def _draw(self, order: Order, rng: random.Random) -> Task:
        draft = PlanDraft(self.reader, rng)
        draft.wide = order.pattern in WIDE
        form, start = order.form, self.starts[order.start]
        if form == "fan" and len(start.phrase.handed) > 1:
            raise Rejected(UNFIT, "a fan-out hands over one thing")
        if start.depth > 1 and rng.random() < 0.5 and self.routes.can_say(start.lexicon, start.phrase, 1):
            start = Start(start.lexicon, start.phrase, 1)
        ending = FORMS[form](Caller(draft, self.survey, self.routes), start)
        plan = self._plan(draft, ending)
        self._check_ordered(plan, draft, order)

        chain = chain_of(plan)
        shape = f"{form}-{ending.name}-{hashlib.sha256(' '.join(chain).encode()).hexdigest()[:6]}"
        filters.check_unlikely(plan, self.reader)
        rivals = {rival for name in chain for rival in self._rivals[self.speeches[name].noun]}
        tools = choose_tools(plan, self.registry, rng, self.config.distractors, rivals)
        task = ground(
            plan, tools, self.registry, shape, start.lexicon.tool.domain, casual=korean.is_casual(plan.wording)
        )
        if not self._avoided.isdisjoint(links_of(task)):
            raise Rejected("shared_edge", "the plan uses an edge that is to be avoided")
        filters.check_wording(task, self.registry)
        check_ablations(task, self.registry)
        filters.check_resolved(task, self.reader)
        filters.check_calls_matter(plan, self.reader)
        return task

    def _plan(self, draft: PlanDraft, ending: Ending) -> Plan:
        slip = stream(self.config.seed, "typos", ending.sentence, *draft.given.values()).random() < self.config.typos
        wording = korean.finish(" ".join([*draft.openings, ending.sentence]), draft.given, draft.rng.random(), slip)
        texts = [wording, *(text for step in draft.steps for text in step.templates())]
        used = {"today", *(reference.key for reference in templates.references(*texts))}
        given = {key: value for key, value in draft.given.items() if key in used}
        try:
            return Plan(steps=tuple(draft.steps), answer=ending.answer, wording=wording, given=given)
        except ValueError as error:
            raise Rejected("malformed", str(error)) from None

    def _check_ordered(self, plan: Plan, draft: PlanDraft, order: Order) -> None:
        """Tells early, and cheaply, that the task would not be of the kind that was ordered."""
        read = filters.steps_read(plan)
        calls = [step for step in plan.steps if isinstance(step, CallStep)]
        most = max([1, *(len(draft.sheet.found[step.id].table) for step in calls if step.id in read)])
        if (most > FAN_OUT) != draft.wide or level_of(most) not in (self.config.levels or LEVELS):
            raise Rejected(UNFIT, "another cardinality was ordered")
        handed = (reference.name for step in calls for reference in templates.references(*step.literals()))
        sizes = [len(draft.sheet.found[step.id].table) for step in plan.leading_to(handed) if step in calls]
        if order.one_to_many and max(sizes, default=2) < 2:
            raise Rejected(UNFIT, "a one-to-many junction was ordered")
        if chain_of(plan) in order.full or (len(calls) == 1 and not draft.wide):
            raise Rejected(UNFIT, "the chain is too short, or the set has enough of it")
