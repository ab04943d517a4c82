"""Whether a source's fields can fill a target's inputs, judged from signatures by rules or by a language model."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import Annotated

from pydantic import BaseModel, Field

from kopa_env.edge.graph.model import TRUSTED
from kopa_env.edge.graph.signatures import RANGE_BOUND, Identifier, Signature, identifier, label_of, words_of
from kopa_env.edge.graph.terms import likeness
from kopa_env.edge.llm import LanguageModel, UnusableReply

_ROLE = re.compile(f"^출발|^도착|{RANGE_BOUND.pattern}")
_VERBS = {"get", "list", "search", "find", "read", "fetch", "show", "all", "by", "of", "api"}


@lru_cache(maxsize=1 << 15)
def _nouns_of(tool: str) -> frozenset[str]:
    return frozenset(re.sub("ies$", "y", word).removesuffix("s") for word in words_of(tool) if word not in _VERBS)


def similarity(field: Identifier, source: str, param: Identifier, target: str) -> float:
    """From 0 to 0.95, how alike a `field` of the tool `source` is to a `param` of the tool `target`.

    Labels weigh more than names, as one name often has several meanings.
    """
    if field.bare or param.bare:
        if field.words[-1:] != param.words[-1:]:
            return 0
        held, wanted = (_owner(field, source), _owner(param, target))
        return 0.8 if held & wanted else 0.3
    by_label, by_name = _by_label(field, param), _by_name(field, param)
    return min(0.95, max(by_label, by_name) + 0.15 * min(by_label, by_name))


def _owner(one: Identifier, tool: str) -> frozenset[str]:
    return _nouns_of(tool) if one.bare else _nouns_of("_".join(one.words[:-1]))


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


_FIELDS_PER_INPUT = 2
_COMPANION = 0.6
"""The similarity at which another required input is filled from the same row, or from the source's own arguments."""
_ACROSS_PLATFORMS = 0.8
_GUESS = 0.3


@dataclass(frozen=True, slots=True)
class Claim:
    """One way in which a source might feed a target. `bindings` and `inherited` are as in `Edge`."""

    feasibility: float
    bindings: dict[str, str]
    inherited: dict[str, str] = field(default_factory=dict)


FeasibilityJudge = Callable[[Signature, Signature, float], Iterable[Claim]]
"""The ways in which a source might feed a target. Those under the given feasibility may be left out."""


def by_rules(source: Signature, target: Signature, least: float) -> Iterator[Claim]:
    """The ways in which `source` might feed `target`, by names and labels, with a feasibility of `least` or more."""
    discount = 1 if source.platform == target.platform else _ACROSS_PLATFORMS
    fields = {name: identifier(name, label) for name, label in source.fields.items()}
    inputs = {name: identifier(name, label_of(target, given)) for name, given in target.inputs.items()}

    passed = {name: identifier(name, source.inputs[name].label) for name in source.required}
    by_terms = bool(source.noun and target.noun)

    def ranked(offers: Mapping[str, Identifier], param: str) -> list[tuple[float, str]]:
        if by_terms:
            offered, wanted = source.field_term if offers is fields else source.input_term, target.input_term(param)
            scored = [(likeness(offered(name), wanted), name) for name in offers]
        else:
            scored = [(similarity(one, source.name, inputs[param], target.name), name) for name, one in offers.items()]
        return sorted((pair for pair in scored if pair[0] * discount >= least), key=lambda pair: -pair[0])

    matches = {param: ranked(fields, param) for param in inputs}
    # A field that is plainly one input, such as 소분류코드, is not also offered to a lookalike, such as 중분류코드.
    plain = {name for found in matches.values() for score, name in found if score >= TRUSTED}
    for found in matches.values():
        found[:] = [(score, name) for score, name in found if score >= _COMPANION or name not in plain]
    if by_terms and len(required := target.required) == 1 and not matches[required[0]]:
        # Where the names tell nothing, a row's first keys are tried, and the calls tell.
        keys = [name for name in fields if source.field_term(name).is_key] or list(fields)[:1]
        matches[required[0]] = [(_GUESS, name) for name in keys if _GUESS * discount >= least]
    seen: set[frozenset[tuple[str, str]]] = set()
    # Of two claims with the same bindings, the one that leads with the more telling value is kept: a code, and of
    # several codes the last, since parameters run from the general to the particular.
    coded = (
        name
        for name in reversed(inputs)
        if (target.input_term(name).is_key if by_terms else inputs[name].sort == "code")
    )
    codes = [name for name in coded if not target.inputs[name].enum]
    for lead in dict.fromkeys((*codes, *reversed(inputs))):
        if by_terms and target.required and lead not in target.required:
            continue  # It would only narrow what the required inputs find.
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
            if by_terms and len(claim.bindings) > 1 and any(fit >= _COMPANION for fit, _ in ranked(passed, lead)):
                continue  # The lead only repeats an argument of the source, and another claim leads with what is new.
            if (key := frozenset(claim.bindings.items())) not in seen:
                seen.add(key)
                yield claim


def _companions(target: Signature, lead: str) -> list[str]:
    """The other required inputs, and those within which the lead is numbered, as its hint tells: 대분류 안에서 매긴."""
    scopes = [lead]
    for inner in scopes:
        hint = target.inputs[inner].hint
        for name, given in target.inputs.items() if hint else ():
            outer = identifier(name, given.label)
            if name not in scopes and outer.sort == "code" and outer.stem and f"{outer.stem} 안에서" in hint:
                scopes.append(name)
    return [name for name, given in target.inputs.items() if name != lead and (given.required or name in scopes)]


_FEASIBILITY = """You judge whether one row returned by a source API can fill inputs of a target API.
Give one link for each way in which it can, and none if it cannot. In a link, `bindings` maps inputs of the target to
fields of the source, the most telling first; `inherited` maps other inputs of the target to inputs of the source whose
values are passed on; and `feasibility` is the probability that such a call returns rows."""


class _Link(BaseModel):
    feasibility: float = Field(ge=0, le=1)
    bindings: Annotated[dict[str, str], Field(min_length=1)]
    inherited: dict[str, str] = Field(default_factory=dict)


class _Links(BaseModel):
    links: list[_Link]


class ModelJudge:
    """Feasibility as the paper judges it, by a language `model`. Where that gives no valid reply, the rules answer.

    A link that names what a tool does not have is dropped. `unusable` counts both.
    """

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        self.unusable = 0

    def __call__(self, source: Signature, target: Signature, least: float) -> Iterable[Claim]:
        try:
            reply = self._model.ask(_FEASIBILITY, {"source": asdict(source), "target": asdict(target)}, _Links)
        except UnusableReply:
            self.unusable += 1
            return by_rules(source, target, least)
        claims = {}
        for link in reply.links:
            if (
                {*link.bindings, *link.inherited} <= target.inputs.keys()
                and link.bindings.keys().isdisjoint(link.inherited)
                and set(link.bindings.values()) <= source.fields.keys()
                and set(link.inherited.values()) <= source.inputs.keys()
            ):
                claims[frozenset(link.bindings.items())] = Claim(link.feasibility, link.bindings, link.inherited)
            else:
                self.unusable += 1
        return claims.values()
