"""Executing an edge: a first call, a row of its result, and the call that takes the row's values."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field

from kopa_env.edge.graph.arguments import closest, invent
from kopa_env.edge.graph.controls import control, rule_out_chance
from kopa_env.edge.graph.model import TRUSTED, Edge, Example, Graph
from kopa_env.edge.graph.outcomes import Outcome, ProbeResult, Trial, failure
from kopa_env.edge.graph.service import Service
from kopa_env.specs.backend import Result, Row

_BLANK = ("", "-")
_LAST_PAGE = 100


@dataclass
class Prober:
    """Makes calls and judges them. It reads the graph and changes nothing in it."""

    service: Service
    graph: Graph
    rng: random.Random
    fault_rate: float = 0
    control: bool = True
    answered: list[ProbeResult] = field(default_factory=list)
    """The calls that returned rows, control calls aside."""

    def ask(self, tool: str, args: dict[str, str], page: int = 0) -> ProbeResult:
        reply = ProbeResult(tool, args, self.service.call(tool, args, self.rng, self.fault_rate, page), page)
        if reply.result.rows:
            self.answered.append(reply)
        return reply

    def start(self, tool: str) -> ProbeResult:
        """A first call, to a random page of its result, since the first rows are often all of one sort."""
        signature, node = self.service.signatures[tool], self.graph.tools[tool]
        if (known := node.arguments or node.suggested) and self.rng.random() < 0.75:
            args = self.rng.choice(known)
            if node.arguments and self.rng.random() < 0.75:
                args = {name: value for name, value in args.items() if name in signature.required}
        else:
            args = self._invent(tool, signature.required)
        if signature.inputs and self.rng.random() < 0.2:
            # Without its optional inputs, a search may cover today alone.
            extra = [self.rng.choice(list(signature.inputs))]
            args = self._invent(tool, extra) | args
        first = self.ask(tool, args)
        pages = -(-(first.result.total or 0) // self.service.page_size(tool))
        if pages > 1 and (page := self.rng.randrange(min(pages, _LAST_PAGE))):
            later = self.ask(tool, args, page)
            return later if later.result.rows else first
        return first

    def follow(self, edge: Edge, source: ProbeResult, example: Example | None = None) -> Trial:
        """Hand one of the source's rows to the target. With an example, it is that row and those arguments."""
        columns = source.result.columns
        if any(name not in columns for name in edge.bindings.values()):
            return Trial(edge, Outcome.MISSING)
        places = {name: columns.index(name) for name in edge.bindings.values()}
        rows = {tuple(row[at] for at in places.values()): row for row in source.result.rows}
        filled = [cells for cells in rows if not any(cell in _BLANK for cell in cells)]
        if example:
            filled = [cells for cells in filled if dict(zip(places, cells, strict=True)) == example.values]
        if not filled:
            return Trial(edge, Outcome.BLANK)
        if not edge.successes and self.rng.random() < 0.5:
            # One school in fifty is a 특수학교, and the tool that serves only those says so.
            about = self.service.signatures[edge.target].description
            named = [cells for cells in filled if any(len(cell) > 2 and cell in about for cell in rows[cells])]
            filled = named or filled
        cells = self.rng.choice(filled)
        values = dict(zip(places, cells, strict=True))
        args = example.target_args if example else self._arguments(edge, source, values)
        if args is None:
            return Trial(edge, Outcome.UNTRIED)

        reply = self.ask(edge.target, args)
        if not reply.result.rows:
            return Trial(edge, failure(reply.result), reply)
        outcome = self._check(edge, reply, rows[cells]) if self.control else Outcome.UNCHECKED
        witness = Example(source_args=source.args, values=values, target_args=args, page=source.page)
        return Trial(edge, outcome, reply, witness)

    def _invent(self, tool: str, names: list[str]) -> dict[str, str]:
        service, partial = self.service, self.service.source.startswith("mirror:")
        return invent(service.signatures[tool], names, self.graph.tools[tool], service.today, self.rng, partial)

    def _arguments(self, edge: Edge, source: ProbeResult, values: Mapping[str, str]) -> dict[str, str] | None:
        signature, node = self.service.signatures[edge.target], self.graph.tools[edge.target]
        args = {param: values[name] for param, name in edge.bindings.items()}
        args |= {param: source.args[name] for param, name in edge.inherited.items() if name in source.args}
        if wanted := [name for name in signature.required if name not in args]:
            if (known := node.arguments or node.suggested) and self.rng.random() < 0.7:
                args |= {name: value for name, value in closest(known, args, self.rng).items() if name in wanted}
            args = self._invent(edge.target, wanted) | args
        return args if all(name in args for name in wanted) else None

    def _check(self, edge: Edge, reply: ProbeResult, row: Row) -> Outcome:
        lead = next(iter(edge.bindings))
        given, value = self.service.signatures[edge.target].inputs[lead], reply.args[lead]

        def again(instead: str) -> Result:
            return self.service.call(edge.target, reply.args | {lead: instead}, self.rng, self.fault_rate)

        other = control(given, value, reply.result, again, self.rng)
        if isinstance(other, Outcome):
            return other
        if edge.prior >= TRUSTED:
            return Outcome.SEMANTIC
        facts = tuple(cell for cell in row if cell not in reply.args.values())
        return rule_out_chance(given, value, reply.result, other, facts, again)
