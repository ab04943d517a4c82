"""The steps that the paper gives to a language model: feasibility with bindings, and first arguments."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated

from pydantic import BaseModel, Field

from kopa_env.edge.graph.model import Graph
from kopa_env.edge.graph.service import Service
from kopa_env.edge.graph.signatures import Signature
from kopa_env.edge.graph.skeleton import Claim, by_rules
from kopa_env.edge.llm import LanguageModel, UnusableReply
from kopa_env.tools.arguments import Text

_FEASIBILITY = """You judge whether one row returned by a source API can fill inputs of a target API.
Give one link for each way in which it can, and none if it cannot. In a link, `bindings` maps inputs of the target to
fields of the source, the most telling first; `inherited` maps other inputs of the target to inputs of the source whose
values are passed on; and `feasibility` is the probability that such a call returns rows."""
_FIRST_ARGUMENTS = """You write arguments for a first call to an API. Give up to three different sets that are likely
to return rows on the given date. Each has every required input, written as its hint, enum and pattern ask."""


class _Link(BaseModel):
    feasibility: float = Field(ge=0, le=1)
    bindings: Annotated[dict[str, str], Field(min_length=1)]
    inherited: dict[str, str] = Field(default_factory=dict)


class _Links(BaseModel):
    links: list[_Link]


class _Calls(BaseModel):
    arguments: list[dict[str, Text]]


class Adviser:
    """Where the model gives no valid reply, the rules answer instead. What it makes up is dropped. Both are counted."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        self.unusable = 0

    def judge(self, source: Signature, target: Signature, least: float) -> Iterable[Claim]:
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

    def suggest(self, graph: Graph, service: Service) -> None:
        for name, tool in service.signatures.items():
            if not tool.required:
                continue
            try:
                reply = self._model.ask(_FIRST_ARGUMENTS, {"date": str(service.today), "api": asdict(tool)}, _Calls)
            except UnusableReply:
                self.unusable += 1
                continue
            graph.tools[name].suggested = [args for args in reply.arguments if service.fits(name, args)][:3]
            self.unusable += not graph.tools[name].suggested
