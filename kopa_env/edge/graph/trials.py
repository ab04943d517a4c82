"""A trial of an edge: call the source, hand a row to the target, and check by control calls that the value mattered."""

import random
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from itertools import chain

from kopa_env.edge.graph.arguments import closest, invent
from kopa_env.edge.graph.model import TRUSTED, Edge, Example, Graph
from kopa_env.edge.graph.service import MALFORMED, Service
from kopa_env.edge.graph.signatures import Input, identifier
from kopa_env.specs.backend import Result, Row


class Outcome(Enum):
    """What came of a trial. Each value is the reason that a user is shown."""

    SEMANTIC = "rows came, and the value was shown to matter"
    UNCHECKED = "rows came, and no control call settled whether the value mattered"
    IGNORED = "the target answers the same whatever the value"
    CHANCE = "the value may match by chance"
    EMPTY = "the target has no rows for the value"
    BLANK = "the source's rows have no value in the field"
    MISSING = "the source has no such field"
    MALFORMED = "the value does not fit the target's signature"
    REFUSED = "the target refuses the call"
    LIMIT = "a limit or a key kept the target from answering"
    OUTAGE = "the target is down"
    UNTRIED = "no value is known for another of the target's inputs"


@dataclass(frozen=True, slots=True)
class ProbeResult:
    """A call that was made."""

    tool: str
    args: dict[str, str]
    result: Result
    page: int = 0


@dataclass(frozen=True, slots=True)
class Trial:
    """One execution of an edge: the target's `reply` if it was called, and an `example` if that had rows."""

    edge: Edge
    outcome: Outcome
    reply: ProbeResult | None = None
    example: Example | None = None


def failure(result: Result) -> Outcome:
    """The outcome that a `result` without rows stands for."""
    if result is MALFORMED:
        return Outcome.MALFORMED
    by_class = {None: Outcome.EMPTY, "bad_request": Outcome.REFUSED, "transient": Outcome.OUTAGE}
    return by_class.get(result.error_class, Outcome.LIMIT)


_Repeat = Callable[[str], Result]
"""The same call, with this value in place of the one under test."""

_DATE = re.compile(r"(?:19|20)[0-9]{2}(?:[-./]?[01][0-9](?:[-./]?[0-3][0-9].*)?)?")


def _control_call(given: Input, value: str, result: Result, again: _Repeat, rng: random.Random) -> Result | Outcome:
    """The answer to a decoy that makes a difference, or else the reason why there is none."""
    outcome = Outcome.UNCHECKED
    for decoy in decoys(given, value, rng):
        other = again(decoy)
        if other is MALFORMED:
            continue
        if _is_outage(other):
            return Outcome.UNCHECKED
        if _same(other, result, {decoy: value}):
            outcome = Outcome.IGNORED
            continue
        # A reading that changes by itself would differ from its control even if the value were ignored.
        return Outcome.UNCHECKED if other.rows and not _same(again(value), result, {}) else other
    return outcome


def _rule_out_chance(
    given: Input, value: str, result: Result, other: Result, facts: Row, again: _Repeat, witnesses: int
) -> Outcome:
    """Where the signatures leave doubt, the rows must show that the two tools speak of the same thing.

    `other` is the decoy's answer, and `facts` are the source row's cells that were not passed on. Where several
    `witnesses` are needed, short codes seldom all match by chance.
    """
    if _DATE.fullmatch(value) or identifier(given.name, given.label).is_bound:
        return Outcome.CHANCE
    if (is_commonplace(value) and (witnesses == 1 or len(value) < 3)) or other.rows:
        # A neighbouring value would do as well, so it takes a second fact that both sides have and the decoy lacks.
        shared = set(facts).intersection(chain.from_iterable(result.rows)).difference(*other.rows)
        telling = any(len(cell) > 3 and not is_commonplace(cell) for cell in shared)
        return Outcome.SEMANTIC if telling else Outcome.CHANCE
    whole = re.compile(rf"(?<!\w){re.escape(value)}(?!\w)")
    echoed = given.name in result.columns
    shown = (record[given.name] for record in result.records()) if echoed else chain.from_iterable(result.rows)
    if any(map(whole.search, shown)):
        return Outcome.SEMANTIC
    # A target that also answers to a part of the value may have found 강남 in 강남약국, which is another thing.
    part = again(value[:-1])
    return Outcome.UNCHECKED if _is_outage(part) else Outcome.CHANCE if part.rows else Outcome.SEMANTIC


def _is_outage(result: Result) -> bool:
    return result.error_class not in (None, "bad_request")


def decoys(given: Input, value: str, rng: random.Random) -> Iterator[str]:
    """Values of the same form: first a near one, and then far ones, which also move the end of a range."""
    if others := [one for one in given.enum or (("true", "false") if given.type == "boolean" else ()) if one != value]:
        yield from rng.sample(others, min(2, len(others)))
        return
    places = [at for at, character in enumerate(value) if character.isalnum()]
    if places:
        last, first = places[-1], places[0]
        yield value[:last] + _another(value[last], rng) + value[last + 1 :]
        if value[first].isdigit():
            yield from (value[:first] + digit + value[first + 1 :] for digit in "19" if digit != value[first])
        else:
            yield "".join(_another(character, rng) if character.isalnum() else character for character in value)


def _another(character: str, rng: random.Random) -> str:
    alphabets = (
        "123456789" if character != "0" else "0123456789",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "abcdefghijklmnopqrstuvwxyz",
    )
    alphabet = next((letters for letters in alphabets if character in letters), "뷁쉙퀭")
    return rng.choice(alphabet.replace(character, ""))


def _same(one: Result, other: Result, echoes: Mapping[str, str]) -> bool:
    """A service may copy an argument into its rows without using it, so `echoes` are read as their originals."""
    if (one.error_class, one.total, len(one.rows)) != (other.error_class, other.total, len(other.rows)):
        return False
    cells = zip(chain.from_iterable(one.rows), chain.from_iterable(other.rows), strict=False)
    return all(cell == twin or echoes.get(cell) == twin for cell, twin in cells)


def is_commonplace(value: str) -> bool:
    """A date, a small number or a single letter is a valid value of many unrelated inputs."""
    return len(value) < 2 or (len(value) < 6 and value.isascii()) or bool(_DATE.fullmatch(value))


_BLANK = ("", "-")
_LAST_PAGE = 100


@dataclass
class Prober:
    """Calls `service` and judges the results. It reads `graph` and changes nothing in it.

    `rng` makes every choice, and fails a share `fault_rate` of calls. `control` turns the control calls on.
    """

    service: Service
    graph: Graph
    rng: random.Random
    fault_rate: float = 0
    control: bool = True
    answered: list[ProbeResult] = field(default_factory=list)
    """The calls that returned rows, control calls aside."""

    def ask(self, tool: str, args: dict[str, str], page: int = 0) -> ProbeResult:
        """Call `tool` with `args`, for one `page` of its result."""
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
        if not example and edge.semantic < self.graph.settings.witnesses > 1:
            # Two unrelated sets of ids may share a value or two, and those would come up again and again.
            witnessed = [tuple(one.values.values()) for one in edge.examples]
            if not (filled := [cells for cells in filled if cells not in witnessed]):
                return Trial(edge, Outcome.UNTRIED)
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
        found = Example(source_args=source.args, values=values, target_args=args, page=source.page)
        return Trial(edge, outcome, reply, found)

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

        other = _control_call(given, value, reply.result, again, self.rng)
        if isinstance(other, Outcome):
            return other
        if edge.prior >= TRUSTED:
            return Outcome.SEMANTIC
        facts = tuple(cell for cell in row if cell not in reply.args.values())
        return _rule_out_chance(given, value, reply.result, other, facts, again, self.graph.settings.witnesses)
