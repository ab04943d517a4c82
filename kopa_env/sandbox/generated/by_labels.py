"""Reads a Korean API, whose replies are flat and whose labels say what a value is: 정류소ID is a stop's id anywhere."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from networkx.utils import UnionFind

from kopa_env.sandbox.generated.filters import core, use_of
from kopa_env.sandbox.generated.kinds import plain_label, sort_of
from kopa_env.sandbox.generated.meanings import Meaning, Reading, Readings
from kopa_env.specs.nouns import row_noun
from kopa_env.specs.spec import Tool

_ENDING = re.compile(r"(?:고유|일련|관리|식별|표준)?(?:코드|id|번호)$|(?:한글|국문)?명$")
_NAME_ENDING = re.compile(r"(?:code|cd|id|no|name|nm|sn|seq|key)$")
_ROLE = re.compile("^(?:출발|도착)")
_VAGUE = re.compile(
    "|코드|id|번호|순번|연번|명|제목|내용|구분|유형|종류|분류|상태|일|비고|값|(?:고유|일련|관리)번호|(?:등록|수정|생성|갱신|기준)(?:일|일시)"
)
_BARE = re.compile("|id|code|cd|no|name|nm|title|type|seq|sn|key|rnum|gubun|query|status")
_DETAIL = re.compile("상세|기본|개요|공통|소개|세부|본문|개황")
_CLASSES = ("label", "status", "flag", "region", "city", "country")
_TIMES = ("date", "month", "year")


class _Item(NamedTuple):
    """A field or a parameter, as far as it tells what it is."""

    spelt: str
    label: str
    sort: str


@dataclass
class _Concept:
    """The fields and parameters that hold one sort of value."""

    first: _Item
    shown: set[str] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)
    required: set[str] = field(default_factory=set)
    roles: dict[_Item, str] = field(default_factory=dict)

    @property
    def stem(self) -> str:
        return _ENDING.sub("", self.first.label) or _NAME_ENDING.sub("", self.first.spelt)

    @property
    def is_code(self) -> bool:
        return self.first.sort == "code"

    @property
    def is_name(self) -> bool:
        return self.first.label.endswith("명") or self.first.sort in ("name", "person", "company", "region", "city")

    @property
    def links(self) -> bool:
        return bool(self.taken and self.shown and len(self.taken | self.shown) > 1)


def read(tools: Sequence[Tool]) -> Readings:
    fields = {tool.name: {name: _item(name, label) for name, label in tool.fields.items()} for tool in tools}
    params = {
        tool.name: {
            name: _item(name, each.label) for name, each in tool.params.items() if use_of(tool, name) == "value"
        }
        for tool in tools
    }
    concepts = _concepts([item for place in (fields, params) for items in place.values() for item in items.values()])
    for tool in tools:
        for item in filter(concepts.__contains__, fields[tool.name].values()):
            concepts[item].shown.add(tool.name)
        for name, item in params[tool.name].items():
            if item in concepts:
                concepts[item].taken.add(tool.name)
                concepts[item].required.update([tool.name] * tool.params[name].required)
    _resolve_roles(concepts)
    owners = _entities(concepts, [[*fields[tool.name].values(), *params[tool.name].values()] for tool in tools])
    readings = Readings()
    for concept in concepts.values():
        if (entity := owners.get(concept.first)) and (concept.is_code or concept.is_name):
            (readings.keys if concept.is_code else readings.names).add((entity, _column(concept.first)))

    def meaning(item: _Item, label: str) -> Meaning:
        first, role = concepts[item].first if item in concepts else item, _ROLE.match(plain_label(label))
        said = role[0] if role else concepts[item].roles.get(item, "") if item in concepts else ""
        return Meaning(owners.get(first, ""), _column(first), said * (first in owners))

    for tool in tools:
        shown = {name: meaning(item, tool.fields[name]) for name, item in fields[tool.name].items()}
        taken = {name: meaning(item, tool.params[name].label) for name, item in params[tool.name].items()}
        readings.tools[tool.name] = Reading("", shown, taken)
    _find_homes(tools, readings)
    _share_attributes(tools, readings, {_column(c.first) for c in concepts.values()})
    return readings


def _item(name: str, label: str) -> _Item:
    return _Item("".join(core(name.rpartition(".")[2])), _ROLE.sub("", plain_label(label)), sort_of(name, label))


def _column(item: _Item) -> str:
    return item.spelt if _VAGUE.fullmatch(item.label) else item.label


def _concepts(items: Sequence[_Item]) -> dict[_Item, _Concept]:
    """Items are one concept if they have one label, or one name and labels that do not contradict it."""
    sets, telling = (
        UnionFind(),
        [each for each in dict.fromkeys(items) if not (_is_vague(each) and _BARE.fullmatch(each.spelt))],
    )
    labelled: dict[str, _Item] = {}
    named: dict[str, list[_Item]] = defaultdict(list)
    for item in sorted(telling, key=_is_vague):
        if not _is_vague(item):
            sets.union(item, labelled.setdefault(item.label, item))
        if not _BARE.fullmatch(item.spelt):
            sets.union(item, next((other for other in named[item.spelt] if _agree(item, other)), item))
            named[item.spelt].append(item)
    found: dict[object, _Concept] = {}
    return {item: found.setdefault(sets[item], _Concept(item)) for item in sorted(telling, key=_is_vague)}


def _is_vague(item: _Item) -> bool:
    return bool(_VAGUE.fullmatch(item.label))


def _agree(one: _Item, other: _Item) -> bool:
    if _is_vague(one) or _is_vague(other):
        return True
    short, long = sorted((_ENDING.sub("", one.label), _ENDING.sub("", other.label)), key=len)
    return (one.sort == "code") == (other.sort == "code") and (short in long or short[-2:] in long)


def _resolve_roles(concepts: dict[_Item, _Concept]) -> None:
    """소관위원회코드 is a 위원회코드. Where a row has both, the first stands for another committee, in the role 소관."""
    every = list({id(concept): concept for concept in concepts.values()}.values())
    codes = {each.stem: each for each in reversed(every) if each.is_code}
    names = {each.stem: each for each in reversed(every) if each.is_name}
    things = {stem for stem in names if len(stem) > 1 and sort_of("", stem) not in ("label", "status")}
    things = {
        stem for stem in things if any(code.endswith(stem) for code in (stem,) if code in codes) or names[stem].links
    }
    moves: dict[int, tuple[_Concept, str]] = {}
    for each in every:
        stem, known = each.stem, codes if each.is_code else names
        plain = each.first.sort in ("", "name") and bool(each.first.label)
        thing = next((stem[at:] for at in range(len(stem)) if stem[at:] in things and stem[at:] in known), "")
        if thing and known[thing] is not each and (plain or (thing != stem and (each.is_code or each.is_name))):
            moves[id(each)] = known[thing], stem.removesuffix(thing) * bool(each.shown & known[thing].shown)
    for item, each in concepts.items():
        if id(each) in moves and id(moves[id(each)][0]) not in moves:
            concepts[item], role = moves[id(each)]
            concepts[item].roles[item] = role
            for part in ("shown", "taken", "required"):
                getattr(concepts[item], part).update(getattr(each, part))


def _entities(concepts: dict[_Item, _Concept], tools: Sequence[Sequence[_Item]]) -> dict[_Item, str]:
    """The entity of each concept that has one: a code goes with the name of the same stem."""
    every = list({id(concept): concept for concept in concepts.values()}.values())
    sets, stems = UnionFind(), dict[str, _Item]()
    for concept in every:
        if concept.is_code or concept.is_name:
            sets.union(concept.first, stems.setdefault(concept.stem, concept.first))
    for items in tools:
        known = [(_NAME_ENDING.sub("", item.spelt), concepts[item]) for item in items if item in concepts]
        codes = {prefix: concept for prefix, concept in known if concept.is_code and prefix}
        for prefix, concept in known:
            if concept.is_name and prefix in codes:
                sets.union(concept.first, codes[prefix].first)
    groups: dict[object, list[_Concept]] = defaultdict(list)
    for concept in every:
        groups[sets[concept.first]].append(concept)
    owners: dict[_Item, str] = {}
    for group in groups.values():
        codes_ = [concept for concept in group if concept.is_code]
        paired = any(code.shown & other.shown for code in codes_ for other in group if other.is_name)
        linking = any(each.links and (each.required or each.first.sort not in _TIMES[:2]) for each in group)
        if paired or linking or any(len(code.shown) > 1 or code.required for code in codes_):
            name = next((each for each in group if each.is_name), group[0]).stem or group[0].first.spelt
            owners |= dict.fromkeys((concept.first for concept in group), name)
    return owners


def _find_homes(tools: Sequence[Tool], readings: Readings) -> None:
    """A tool shows an entity if it is named after it, or details it, or is the only one to list it."""
    keyed, homed = {entity for entity, _ in readings.keys | readings.names}, set()

    def particular(meanings: Sequence[Meaning]) -> list[str]:
        coded = [each.entity for each in meanings if (each.entity, each.column) in readings.keys and not each.role]
        return [
            entity
            for entity in coded
            if sort_of("", f"{entity}명") not in _CLASSES and sort_of("", entity) not in _CLASSES
        ]

    def required(tool: Tool) -> list[Meaning]:
        return [each for name, each in readings.tools[tool.name].params.items() if tool.params[name].required]

    def is_periodic(tool: Tool) -> bool:
        return any(each.required and sort_of(name, each.label) in _TIMES for name, each in tool.params.items())

    for tool in tools:
        reading, noun = readings.tools[tool.name], _ENDING.sub("", plain_label(row_noun(tool)))
        shown = [
            each.entity
            for each in (*reading.fields.values(), *required(tool))
            if each.entity in keyed and not each.role
        ]
        named = [entity for entity in shown if noun.endswith(entity) or (len(noun) > 1 and entity.endswith(noun))]
        detailed = particular(required(tool)) if _DETAIL.search(tool.description.partition(". ")[0]) else []
        if (named or detailed) and not is_periodic(tool):
            reading.entity = max(named, key=len) if named else detailed[-1]
            homed.update({reading.entity} - {each.entity for each in required(tool)})
    wanted = {each.entity for tool in tools for each in required(tool)}
    for tool in sorted(tools, key=lambda tool: ("목록" not in tool.description, len(required(tool)))):
        reading = readings.tools[tool.name]
        listed = [each for each in particular([*reading.fields.values()]) if each not in homed]
        listed = [each for each in listed if each not in {given.entity for given in required(tool)}]
        if not reading.entity and listed and not is_periodic(tool):
            homed.add(
                entity := max(listed, key=lambda each: (each in wanted, any(e == each for e, _ in readings.names)))
            )
            reading.entity = entity
    taken = {
        each.entity
        for reading in readings.tools.values()
        for each in (*reading.fields.values(), *reading.params.values())
    }
    for tool in tools:
        if not (reading := readings.tools[tool.name]).entity:
            noun = row_noun(tool)
            reading.entity = tool.name if noun in taken else noun
            taken.add(reading.entity)
            named_rows = any(not each.entity and each.column.endswith("명") for each in reading.fields.values())
            reading.one_each = is_periodic(tool) and bool(particular(required(tool))) and not named_rows


def _share_attributes(tools: Sequence[Tool], readings: Readings, telling: set[str]) -> None:
    """A field that an entity's own tool has is that entity's, in any tool that refers to it. The rest are the row's."""
    held: dict[str, set[str]] = defaultdict(set)
    for tool in tools:
        reading = readings.tools[tool.name]
        for name, each in reading.fields.items():
            if not each.entity and each.column in telling and not _VAGUE.fullmatch(plain_label(tool.fields[name])):
                held[each.column].add(reading.entity)
    for tool in tools:
        reading = readings.tools[tool.name]
        meanings = (*reading.fields.values(), *reading.params.values())
        others = list(dict.fromkeys(each.entity for each in meanings if each.entity and not each.role))
        for place, labels in (
            (reading.fields, tool.fields),
            (reading.params, {n: p.label for n, p in tool.params.items()}),
        ):
            for name, each in place.items():
                if not each.entity:
                    varies = sort_of(name, labels[name]) in (
                        "count",
                        "money",
                        "percent",
                        "measure",
                        "year",
                        "month",
                        "status",
                        "",
                    )
                    holders = (
                        [] if varies or reading.entity in others else [e for e in others if e in held[each.column]]
                    )
                    place[name] = each._replace(entity=next(iter(holders), reading.entity))
        seen = set()
        for name, each in reading.fields.items():  # Two fields of one row are two columns, whatever their labels.
            if each in seen:
                reading.fields[name] = Meaning(reading.entity, name)
            seen.add(each)
