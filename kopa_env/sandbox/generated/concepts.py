"""Which fields and parameters of a Korean API hold one sort of value: 정류소ID is a stop's id in any tool."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from networkx.utils import UnionFind

from kopa_env.sandbox.generated.kinds import listed_codes, plain_label, sort_of
from kopa_env.sandbox.generated.uses import core, use_of
from kopa_env.specs.spec import Tool

ENDING = re.compile(r"(?:고유|일련|관리|식별|표준)?(?:코드|id|번호)$|(?:한글|국문)?명$")
VAGUE = re.compile(
    "|코드|id|번호|순번|연번|명|제목|내용|구분|유형|종류|분류|상태|일|비고|값|(?:고유|일련|관리)번호"
    "|(?:등록|수정|생성|갱신|기준)(?:일|일시)"
)
"""Labels that do not say what they are of."""

_NAME_ENDING = re.compile(r"(?:code|cd|id|no|name|(?:cd)?nm|sn|seq|key)$")
_ROLE = re.compile("^(?:출발|도착)(?:지(?=..))?")
_BARE = re.compile("|id|code|cd|no|name|nm|title|type|seq|sn|key|rnum|gubun|query|status")
_NAMES = ("name", "title", "person", "company", "region", "city")
_UNSURE = ("code", "", "measure", "count", "small", "sentence")
"""The sorts that a label may give to what is really a code."""
_NO_ROLE = re.compile("영문|영어|한자|한문|약칭|구$")
_EXAMPLE = re.compile(r"예[:)] ?([^\s,)]+)")


class Item(NamedTuple):
    """A field or a parameter, as far as it tells what it is."""

    spelt: str
    label: str
    sort: str
    role: str

    @classmethod
    def of(cls, name: str, label: str) -> "Item":
        plain, spelt = plain_label(label), "".join(core(name.rpartition(".")[2]))
        if listed_codes(label) and not plain.endswith("코드"):
            return cls(spelt, plain, "label", "")
        return cls(spelt, bare := _ROLE.sub("", plain), sort_of(name, label), plain.removesuffix(bare))

    @property
    def is_vague(self) -> bool:
        return bool(VAGUE.fullmatch(self.label))

    @property
    def stem(self) -> str:
        return ENDING.sub("", self.label) or _NAME_ENDING.sub("", self.spelt)

    @property
    def column(self) -> str:
        return self.spelt if self.is_vague else self.label


@dataclass(eq=False)
class Concept:
    """Items of one sort of value, the most telling first, and the tools that show, take and require it."""

    items: list[Item] = field(default_factory=list)
    shown: set[str] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)
    required: set[str] = field(default_factory=set)
    roles: dict[Item, str] = field(default_factory=dict)
    is_handed: bool = False
    """One tool of a service shows it, and another requires it."""
    entity: str = ""
    """Whose column it is, if it passes between tools or comes as a code with a name."""

    @property
    def first(self) -> Item:
        return self.items[0]

    @property
    def is_code(self) -> bool:
        return self.is_handed or self.first.sort == "code"

    @property
    def is_name(self) -> bool:
        return not self.is_code and (self.first.label.endswith("명") or self.first.sort in _NAMES)

    @property
    def links(self) -> bool:
        return bool(self.taken and self.shown and len(self.taken | self.shown) > 1)


def find_concepts(tools: Sequence[Tool]) -> dict[Item, Concept]:
    fields = {tool.name: [Item.of(*each) for each in tool.fields.items()] for tool in tools}
    params = {
        tool.name: [
            (Item.of(name, each.label), each) for name, each in tool.params.items() if use_of(tool, name) == "value"
        ]
        for tool in tools
    }
    rows = [[*fields[name], *(item for item, _ in params[name])] for name in fields]
    examples = (
        (item, _EXAMPLE.search(f"{each.hint} {each.label}")) for taken in params.values() for item, each in taken
    )
    echoes = [pair for name in fields for item, _ in params[name] if (pair := _period_of(item, fields[name]))]
    echoes += [
        (item, shown)
        for name in fields
        for item, _ in params[name]
        for shown in fields[name]
        if item.spelt == shown.spelt
    ]
    forms = {item.spelt: found[1].isascii() for item, found in examples if found}
    by_words = _grouped((item for row in rows for item in row), forms, echoes)
    news = (Item.of(name, label) for tool in tools for name, label in _not_echoed(tool).items())
    labelled = {by_words[item] for item in news if item in by_words and item.sort}
    handed = [(item, like) for item, like in _handed_on(tools) if by_words.get(item) not in labelled]
    concepts = _grouped((item for row in rows for item in row), forms, [*echoes, *handed])
    for item, _ in handed:
        concepts[item].is_handed = True
    for name in fields:
        for item in filter(concepts.__contains__, fields[name]):
            concepts[item].shown.add(name)
        for item, param in params[name]:
            if item in concepts:
                concepts[item].taken.add(name)
                concepts[item].required.update([name] * param.required)
    _resolve_roles(concepts)
    _name_entities(concepts, rows)
    return concepts


def _handed_on(tools: Sequence[Tool]) -> Iterator[tuple[Item, Item]]:
    """Within one service, a required parameter that nothing else explains takes the field of the same name."""
    shown: dict[tuple[str, str], dict[Item, None]] = defaultdict(dict)
    for tool in tools:
        for name, label in _not_echoed(tool).items():
            shown[_service(tool), name.lower()][Item.of(name, label)] = None
    for tool in tools:
        for name, param in tool.params.items():
            if param.required and not param.enum and use_of(tool, name) == "value":
                item, service = Item.of(name, param.label), _service(tool)
                like = shown[service, name.lower()] or shown[service, name.lower()[1:] * (len(name) > 6)]
                yield from ((item, field) for field in like if item.sort in _UNSURE)


def _not_echoed(tool: Tool) -> dict[str, str]:
    required = {name.lower() for name, param in tool.params.items() if param.required}
    return {name: label for name, label in tool.fields.items() if name.lower() not in required}


def _service(tool: Tool) -> str:
    return f"{tool.wire.base_url}{tool.wire.path.rpartition('/')[0]}"


def _period_of(param: Item, fields: Sequence[Item]) -> tuple[Item, Item] | None:
    """A call for a year or a month gives rows of that period, if they show only one, whatever they call it."""
    alike = [each for each in fields if each.sort == param.sort and not each.is_vague]
    return (param, alike[0]) if param.sort in ("year", "month") and len(alike) == 1 and not param.is_vague else None


def _grouped(
    items: Iterable[Item], is_ascii: Mapping[str, bool], same: Sequence[tuple[Item, Item]]
) -> dict[Item, Concept]:
    """Items are one concept if they have one label, or one name and labels that do not contradict it.

    Examples tell 22 from 제22대 where the label is the same.
    """
    paired = {item for pair in same for item in pair}
    telling = [
        each for each in dict.fromkeys(items) if each in paired or not (each.is_vague and _BARE.fullmatch(each.spelt))
    ]
    telling.sort(key=lambda each: each.is_vague)
    sets: UnionFind[Item] = UnionFind()
    labelled: dict[str, list[Item]] = defaultdict(list)
    named: dict[str, list[Item]] = defaultdict(list)
    for item in sorted(telling, key=lambda each: each.spelt not in is_ascii):
        if not item.is_vague:
            form = is_ascii.get(item.spelt)
            alike = (other for other in labelled[item.label] if form is None or is_ascii[other.spelt] == form)
            sets.union(item, next(alike, item))
            labelled[item.label].append(item)
    for item in telling:
        if not _BARE.fullmatch(item.spelt):
            sets.union(item, next((other for other in named[item.spelt] if _agree(item, other)), item))
            named[item.spelt].append(item)
    for pair in same:
        sets.union(*pair)
    groups: dict[Item, Concept] = defaultdict(Concept)
    for item in telling:
        groups[sets[item]].items.append(item)
    return {item: groups[sets[item]] for item in telling}


def _agree(one: Item, other: Item) -> bool:
    if one.is_vague or other.is_vague:
        return True
    short, long = sorted((one.stem, other.stem), key=len)
    return (one.sort == "code") == (other.sort == "code") and short[-2:] in long


def _resolve_roles(concepts: dict[Item, Concept]) -> None:
    """소관위원회코드 is a 위원회코드. Where a row has both, the first is another committee, in the role 소관."""
    every = list(dict.fromkeys(concepts.values()))
    codes = {item.stem: each for each in reversed(every) if each.is_code for item in each.items}
    names = {item.stem: each for each in reversed(every) if each.is_name for item in each.items}
    things = {stem for stem in names if len(stem) > 1 and sort_of("", stem) not in ("label", "status")}
    things = {stem for stem in things if stem in codes or names[stem].links}
    moves: dict[Concept, tuple[Concept, str]] = {}
    for each in every:
        stem, known = each.first.stem, codes if each.is_code else names
        endings = (stem[at:] for at in range(each.is_code or each.is_name, len(stem)))
        thing = next((end for end in endings if end in things and known.get(end, each) is not each), "")
        if (
            thing
            and each.first.label
            and not _NO_ROLE.search(stem.removesuffix(thing))
            and (each.is_code or each.is_name or not each.first.sort)
        ):
            moves[each] = known[thing], stem.removesuffix(thing) * bool(each.shown & known[thing].shown)
    for each, (target, role) in moves.items():
        if target not in moves:
            concepts |= dict.fromkeys(each.items, target)
            target.roles |= dict.fromkeys(each.items, role)
            target.shown |= each.shown
            target.taken |= each.taken
            target.required |= each.required


def _name_entities(concepts: Mapping[Item, Concept], rows: Sequence[Sequence[Item]]) -> None:
    """A code goes with the name of the same stem, or with one that begins alike in its row: kaptCode, kaptName."""
    every, stems = list(dict.fromkeys(concepts.values())), dict[str, Concept]()
    sets: UnionFind[Concept] = UnionFind()
    for concept in every:
        if concept.is_code or concept.is_name:
            sets.union(concept, stems.setdefault(concept.first.stem, concept))
    for items in rows:
        known = [(_NAME_ENDING.sub("", item.spelt), concepts[item]) for item in items if item in concepts]
        codes = {prefix: concept for prefix, concept in known if concept.is_code and prefix}
        for prefix, concept in known:
            if concept.is_name and prefix in codes:
                sets.union(concept, codes[prefix])
    groups: dict[Concept, list[Concept]] = defaultdict(list)
    for concept in every:
        groups[sets[concept]].append(concept)
    used = set[str]()
    for group in groups.values():
        keys, names = [each for each in group if each.is_code], [each for each in group if each.is_name]
        paired = any(key.shown & name.shown for key in keys for name in names)
        linking = any(each.links and (each.required or each.first.sort not in ("date", "month")) for each in group)
        if paired or linking or any(len(key.shown) > 1 or key.required for key in keys):
            name = min((item.stem for item in (names or group)[0].items if not item.is_vague), key=len, default="")
            used.add(name := name if name and name not in used else f"{name} {group[0].first.spelt}".strip())
            for concept in group:
                concept.entity = name
