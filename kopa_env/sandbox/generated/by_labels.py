"""Reads a Korean API, whose replies are flat and whose paths say little: labels and descriptions name its entities."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from kopa_env.sandbox.generated.concepts import ENDING, Item, find_concepts
from kopa_env.sandbox.generated.kinds import plain_label, sort_of
from kopa_env.sandbox.generated.meanings import Meaning, Reading, Readings
from kopa_env.sandbox.generated.uses import use_of
from kopa_env.specs.nouns import row_noun
from kopa_env.specs.spec import Tool

_DETAIL = re.compile("상세|기본|개요|공통|소개|세부|본문|개황|정보항목|Detail|Dtl|View")
_CLASSES = ("label", "status", "flag", "region", "city", "country")
_VARYING = ("count", "money", "percent", "measure", "year", "month", "status", "")
"""The sorts that belong to the row that shows them, even if an entity that it refers to has the like."""


def read(tools: Sequence[Tool]) -> Readings:
    concepts, readings = find_concepts(tools), Readings()
    for each in concepts.values():
        if each.entity and (each.is_code or each.is_name):
            (readings.keys if each.is_code else readings.names).add((each.entity, each.first.column))

    def meaning(name: str, label: str) -> Meaning:
        if (concept := concepts.get(item := Item.of(name, label))) is None:
            return Meaning("", item.column)
        role = item.role or concept.roles.get(item, "")
        if concept.entity:
            return Meaning(concept.entity, concept.first.column, role)
        return Meaning("", role + concept.first.column)

    for tool in tools:
        params = {name: each.label for name, each in tool.params.items() if use_of(tool, name) == "value"}
        shown, taken = ({name: meaning(name, label) for name, label in part.items()} for part in (tool.fields, params))
        readings.tools[tool.name] = Reading("", shown, taken)
    _find_homes(tools, readings)
    _adopt_names(readings)
    _place_the_rest(tools, readings)
    return readings


def _find_homes(tools: Sequence[Tool], readings: Readings) -> None:
    """A tool shows an entity if it is named after it, or details it, or is the only one to list it."""
    named = {entity for entity, _ in readings.names}
    marked, listed = named | {entity for entity, _ in readings.keys}, set[str]()
    required = {
        tool.name: [each for name, each in readings.tools[tool.name].params.items() if tool.params[name].required]
        for tool in tools
    }

    def particular(meanings: Iterable[Meaning]) -> list[str]:
        """The entities whose keys are among them, other than kinds and places."""
        keyed = (each.entity for each in meanings if each[:2] in readings.keys and not each.role)
        return [each for each in keyed if {sort_of("", each), sort_of("", f"{each}명")}.isdisjoint(_CLASSES)]

    for family in _families(tools):
        keyed = particular(readings.tools[family[0].name].fields.values())
        entity = max(keyed, key=lambda each: sum(each in tool.description for tool in family), default=family[0].name)
        listed.add(entity)
        for tool in family:
            readings.tools[tool.name].entity = entity
    timeless = [tool for tool in tools if not (_is_periodic(tool) or readings.tools[tool.name].entity)]
    for tool in timeless:
        reading, noun = readings.tools[tool.name], ENDING.sub("", plain_label(row_noun(tool)))
        shown = [each.entity for each in (*reading.fields.values(), *required[tool.name]) if not each.role]
        meant = [e for e in shown if e in marked and (noun.endswith(e) or (len(noun) > 1 and e.endswith(noun)))]
        detailed = (
            particular(required[tool.name])
            if _DETAIL.search(f"{tool.description.partition('. ')[0]} {tool.operation}")
            else []
        )
        reading.entity = max(meant, key=len) if meant else next(reversed(detailed), "")
        listed |= {reading.entity} - {each.entity for each in required[tool.name]}
    wanted = {each.entity for meanings in required.values() for each in meanings}
    for tool in sorted(timeless, key=lambda tool: ("목록" not in tool.description, len(required[tool.name]))):
        reading, given = readings.tools[tool.name], {each.entity for each in required[tool.name]}
        unlisted = [each for each in particular(reading.fields.values()) if each not in listed and each not in given]
        if unlisted and not reading.entity:
            reading.entity = max(unlisted, key=lambda each: (each in wanted, each in named))
            listed.add(reading.entity)
    taken = {each.entity for r in readings.tools.values() for each in (*r.fields.values(), *r.params.values())}
    for tool in tools:
        if not (reading := readings.tools[tool.name]).entity:
            reading.entity = tool.name if row_noun(tool) in taken else row_noun(tool)
            taken.add(reading.entity)
            has_names = any(
                not each.entity and _is_name_of(row_noun(tool), each.column) for each in reading.fields.values()
            )
            reading.one_each = _is_periodic(tool) and bool(particular(required[tool.name])) and not has_names


def _families(tools: Sequence[Tool]) -> list[list[Tool]]:
    """Tools with the same many fields and mostly different parameters are ways to search one table."""
    alike: dict[object, list[Tool]] = defaultdict(list)
    for tool in tools:
        alike[tool.wire.base_url, frozenset(tool.fields)].append(tool)
    groups = (group for group in alike.values() if len(group[0].fields) > 7)
    return [group for group in groups if 2 * len({frozenset(tool.params) for tool in group}) > len(group) + 1]


def _adopt_names(readings: Readings) -> None:
    """A name with no code is that of the one entity whose tools have it, unless that entity has a name already."""
    users: dict[str, set[str]] = defaultdict(set)
    for reading in readings.tools.values():
        for each in (*reading.fields.values(), *reading.params.values()):
            users[each.entity].add(reading.entity)
    keyed, named = ({entity for entity, _ in marked} for marked in (readings.keys, readings.names))
    moves: dict[str, str] = {}
    for entity, column in sorted(
        sorted(readings.names), key=lambda name: sort_of(name[1], name[1]) not in ("name", "title")
    ):
        if entity not in keyed and len(users[entity]) == 1 and (home := min(users[entity])) not in named:
            named.add(moves.setdefault(entity, home))
            readings.names.add((home, column))
    for reading in readings.tools.values():
        for meanings in (reading.fields, reading.params):
            meanings |= {
                name: Meaning(moves[each.entity], each.role + each.column)
                for name, each in meanings.items()
                if each.entity in moves
            }


def _is_name_of(noun: str, label: str) -> bool:
    """Whether a label names the rows themselves, as 항목명 or a 사업명 among 사업 do, so that a call has several."""
    return label.endswith("명") and (label[:-1] in noun or label[:-1].endswith(("항목", "계정", "구분", "과목")))


def _is_periodic(tool: Tool) -> bool:
    """It wants a day, a month or a year, and not as the end of a range."""
    required = (name for name, each in tool.params.items() if each.required and use_of(tool, name) == "value")
    return any(sort_of(name, tool.params[name].label) in ("date", "month", "year") for name in required)


def _place_the_rest(tools: Sequence[Tool], readings: Readings) -> None:
    """A field that an entity's own tool has is that entity's, in any tool that refers to it. Others are the row's."""
    own: dict[tuple[str, str], Meaning] = {}
    holders: dict[str, set[str]] = defaultdict(set)
    for tool in tools:
        reading = readings.tools[tool.name]
        for name, each in reading.fields.items():
            if not each.entity and not Item.of(name, tool.fields[name]).is_vague:
                holders[each.column].add(reading.entity)
    for tool in tools:
        reading, inputs = readings.tools[tool.name], {name: each.label for name, each in tool.params.items()}
        others = [each.entity for each in (*reading.fields.values(), *reading.params.values()) if not each.role]
        for meanings, labels in ((reading.fields, tool.fields), (reading.params, inputs)):
            for name, each in meanings.items():
                if not each.entity:
                    is_own = reading.entity in others or sort_of(name, labels[name]) in _VARYING
                    owners = () if is_own else (other for other in others if other in holders[each.column])
                    meanings[name] = each._replace(entity=next(iter(owners), reading.entity))
        for name, each in reading.fields.items():  # A list and its detail may label one field differently.
            if each.entity == reading.entity and not each.role:
                reading.fields[name] = first = own.setdefault((each.entity, name.lower()), each)
                reading.params |= {param: first for param, meaning in reading.params.items() if meaning == each}
        seen = set()
        for name, each in reading.fields.items():  # Two fields of one row are two columns, whatever their labels.
            reading.fields[name] = Meaning(reading.entity, f"{name} again") if each in seen else each
            seen.add(each)
