"""The edges that are worth trying: feasibility and bindings, from signatures alone."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from kopa_env.edge.graph.likeness import Identifier, likeness, term
from kopa_env.edge.graph.model import TRUSTED, Edge, Graph, GraphConfig, Node
from kopa_env.edge.graph.retrieval import Encoder, candidates, character_ngrams, label_of
from kopa_env.edge.graph.signatures import Signature

_FIELDS_PER_INPUT = 2
_COMPANION = 0.6
"""The likeness at which another required input is filled from the same row, or from the source's own arguments."""
_ACROSS_PLATFORMS = 0.8


@dataclass(frozen=True, slots=True)
class Claim:
    feasibility: float
    bindings: dict[str, str]
    inherited: dict[str, str] = field(default_factory=dict)


Judge = Callable[[Signature, Signature, float], Iterable[Claim]]
"""The ways in which a source might feed a target. Those under the given feasibility may be left out."""


def by_rules(source: Signature, target: Signature, least: float) -> Iterator[Claim]:
    discount = 1 if source.platform == target.platform else _ACROSS_PLATFORMS
    fields = {name: term(name, label) for name, label in source.fields.items()}
    inputs = {name: term(name, label_of(target, given)) for name, given in target.inputs.items()}

    def ranked(offers: Mapping[str, Identifier], param: str) -> list[tuple[float, str]]:
        scored = ((likeness(offer, source.name, inputs[param], target.name), name) for name, offer in offers.items())
        return sorted((pair for pair in scored if pair[0] * discount >= least), key=lambda pair: -pair[0])

    matches = {param: ranked(fields, param) for param in inputs}
    # A field that is plainly one input, such as 소분류코드, is not also offered to a lookalike, such as 중분류코드.
    plain = {name for found in matches.values() for score, name in found if score >= TRUSTED}
    for found in matches.values():
        found[:] = [(score, name) for score, name in found if score >= _COMPANION or name not in plain]
    passed = {name: term(name, source.inputs[name].label) for name in source.required}
    seen: set[frozenset[tuple[str, str]]] = set()
    # Of two claims with the same bindings, the one that leads with the more telling value is kept: a code, and of
    # several codes the last, since parameters run from the general to the particular.
    codes = [name for name in reversed(inputs) if inputs[name].sort == "code" and not target.inputs[name].enum]
    for lead in dict.fromkeys((*codes, *reversed(inputs))):
        for score, lead_field in matches[lead][:_FIELDS_PER_INPUT]:
            claim = Claim(round(score * discount, 3), {lead: lead_field})
            for param in _companions(target, lead):
                if own := [name for score, name in ranked(passed, param) if score >= _COMPANION]:
                    claim.inherited[param] = own[0]
                    continue
                for fit, name in matches[param]:
                    # One date for both ends of a range would leave almost nothing in it.
                    alike = inputs[param].is_bound == fields[name].is_bound
                    if fit >= _COMPANION and alike and name not in claim.bindings.values():
                        claim.bindings[param] = name
                        break
            if (key := frozenset(claim.bindings.items())) not in seen:
                seen.add(key)
                yield claim


def _companions(target: Signature, lead: str) -> list[str]:
    """The other required inputs, and those within which the lead is numbered, as its hint tells: 대분류 안에서 매긴."""
    scopes = [lead]
    for inner in scopes:
        hint = target.inputs[inner].hint
        for name, given in target.inputs.items() if hint else ():
            outer = term(name, given.label)
            if name not in scopes and outer.sort == "code" and outer.stem and f"{outer.stem} 안에서" in hint:
                scopes.append(name)
    return [name for name, given in target.inputs.items() if name != lead and (given.required or name in scopes)]


def fingerprint(things: Iterable[object]) -> str:
    return hashlib.sha256(repr(list(things)).encode()).hexdigest()[:16]


def build_skeleton(
    tools: Sequence[Signature],
    source: str,
    settings: GraphConfig,
    encode: Encoder = character_ngrams,
    judge: Judge = by_rules,
    progress: Callable[[int, int], object] = lambda *_: None,
) -> Graph:
    nodes = {tool.name: Node(platform=tool.platform, domain=tool.domain) for tool in tools}
    graph = Graph(source=source, settings=settings, signatures=fingerprint(tools), tools=nodes)
    targets = sum(bool(tool.inputs) for tool in tools)
    retrieved = candidates(tools, settings.same_domain, settings.other_domains, encode)
    for done, (target, producers) in enumerate(retrieved, 1):
        for producer in producers:
            for claim in judge(producer, target, settings.feasible):
                if (s := claim.feasibility) >= settings.feasible:
                    edge = Edge(
                        source=producer.name,
                        target=target.name,
                        bindings=claim.bindings,
                        inherited=claim.inherited,
                        proposed=[name for name in target.required if name not in claim.bindings | claim.inherited],
                        prior=s,
                        alpha=1 + settings.kappa * s,
                        beta=1 + settings.kappa * (1 - s),
                    )
                    graph.edges.append(edge)
        progress(done, targets)
    return graph
