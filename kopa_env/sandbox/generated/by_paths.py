"""Reads a REST API, whose paths name its entities: `/authors/{id}/books` lists books, and `id` is an author's."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from kopa_env.sandbox.generated.kinds import sort_of
from kopa_env.sandbox.generated.meanings import Meaning, Reading, Readings
from kopa_env.sandbox.generated.uses import WRAPPERS, core, use_of
from kopa_env.specs.hints import ToolHints
from kopa_env.specs.nouns import noun_in, row_noun, singular, words
from kopa_env.specs.spec import Tool

Words = tuple[str, ...]

_SAME = {"naam": "name"} | dict.fromkeys(("ids", "identifier", "identificatie"), "id")
_SAME |= dict.fromkeys(("no", "nr", "num"), "number")
_KEYS = ("id", "uuid", "guid", "code", "number", "key", "slug", "symbol")
_NAMES = ("name", "title", "titel", "label", "full name", "display name", "short title")
_GLUED = re.compile(r"(?<=\w{3})(identificatie|identifier)\b")
_CLASSES = ("region", "city", "country", "label", "status", "postcode", "year")


def read(tools: Sequence[Tool], hints: Mapping[str, ToolHints]) -> Readings:
    return _Reader(tools, hints).readings


class _Reader:
    def __init__(self, tools: Sequence[Tool], hints: Mapping[str, ToolHints]) -> None:
        self.readings = Readings()
        self._nouns: dict[str, str] = {}
        self._aliases: dict[Words, Meaning] = {}
        """Names from paths that mean the same anywhere, such as `isbnCode`."""
        self._in_paths: dict[str, dict[Words, Meaning]] = defaultdict(dict)
        """By entity, what the paths of its own tools call things."""
        paths = {tool.name: _path_params(tool) for tool in tools}
        self._parents = {noun for path in paths.values() for noun in path.values()}
        listed = [row_noun(tool) for tool in tools if not paths[tool.name]]
        for noun in filter(None, [*(noun for path in paths.values() for noun in path.values()), *listed]):
            if not self._find(tuple(noun.split())):
                self._nouns[noun.replace(" ", "")] = noun
        taken = {name: {each: self._in_path(each, noun) for each, noun in path.items()} for name, path in paths.items()}
        self._add_unlisted(tools)
        sides = {}
        for tool in tools:
            entity, sides[tool.name] = self._entity(tool, taken[tool.name], hints[tool.name])
            self.readings.tools[tool.name] = Reading(entity, params=taken[tool.name])
            self._in_paths[entity] |= {_words(name): each for name, each in taken[tool.name].items()}
        for tool in tools:
            self._read(tool, sides[tool.name], hints[tool.name])
        self._settle(tools)

    def _find(self, said: Words, near: str | None = None) -> str | None:
        """The entity that some words name. With `near`, also one that only ends in them, and is most like that."""
        glued = "".join([*said[:-1], singular(said[-1])])
        for form in (
            glued,
            f"{''.join(said)}en",
            f"{glued}en",
            f"{glued}n",
            f"{glued}e",
            glued.removesuffix("en"),
            glued.removesuffix("n"),
        ):
            if form in self._nouns:
                return self._nouns[form]
        ending = " ".join(["", *said[:-1], singular(said[-1])])
        longer = [noun for noun in self._nouns.values() if noun.endswith(ending)] if near is not None else []
        return max(longer, key=lambda noun: len({*noun.split()} & {*str(near).split()}), default=None)

    def _in_path(self, name: str, noun: str) -> Meaning:
        """A path's parameter is a column of the thing before it, unless it names another."""
        said = _words(name)
        if not noun:
            noun = " ".join(said[:-1] if said[-1] in _KEYS and said[:-1] else said)
            self._nouns.setdefault(noun.replace(" ", ""), noun)
        entity, owned = self._find(tuple(noun.split())) or noun, self._owned(said, noun)
        if owned and not owned[2] and (owned[0] == entity or (said[-1] in _KEYS and self._find(said[:-1]))):
            return Meaning(owned[0], " ".join(owned[1]))
        other = self._find(said)
        meaning = Meaning(other if other and other in self._parents else entity, " ".join(said))
        if len(said) > 1 and _identifies(meaning.column):
            self._aliases.setdefault(said, meaning)
        return meaning

    def _add_unlisted(self, tools: Sequence[Tool]) -> None:
        """A thing that has no path is an entity too, if its code comes with its name or passes between tools."""
        shown: dict[Words, set[str]] = defaultdict(set)
        taken: dict[Words, set[str]] = defaultdict(set)
        for tool in tools:
            for place, names in ((shown, tool.fields), (taken, tool.params)):
                for name in names:
                    place[_words(name)].add(tool.name)
        for said, where in shown.items():
            owner = said[:-1]
            if 0 < len(owner) < 4 and said[-1] in _KEYS and said not in self._aliases and not self._owned(said, ""):
                paired = any(where & shown.get((*owner, *name.split()), set()) for name in (*_NAMES, "description"))
                if paired or (taken[said] and len(where | taken[said]) > 1):
                    noun = " ".join([*owner[:-1], singular(owner[-1])])
                    self._nouns[noun.replace(" ", "")] = noun

    def _entity(self, tool: Tool, params: Mapping[str, Meaning], hints: ToolHints) -> tuple[str, str]:
        """The tool's entity, and the tool's own noun if it only shows another side of that entity."""
        noun, parent = row_noun(tool), [each.entity for each in params.values()][-1:]
        if list(tool.fields) == ["value"] and not parent and hints.schema:
            return self._listed_in(hints) or self._find(tuple(noun.split())) or noun, ""
        listed, first = self._find(tuple(noun.split())), self._find(_words(_first_noun(tool)))
        if (
            parent == [listed]
            and first
            and hints.many is not False
            and first not in (e.entity for e in params.values())
        ):
            return first, ""  # /members/congress/{congress} lists members.
        if (
            not parent
            and first
            and listed not in self._parents
            and any(self._meaning(name, "").entity == first for name in list(tool.fields)[:2])
        ):
            return first, ""  # /wells/tags is a short list of wells.
        if not parent or listed == parent[0]:
            return listed or noun, ""
        last = words(re.sub(r"\{.*?\}|\.\w+$", "", tool.wire.path))[-1:]
        if hints.many is False and not tool.paging and last == tuple(map(singular, last)):
            return parent[0], noun
        return listed or f"{parent[0]} {noun}", ""

    def _listed_in(self, hints: ToolHints) -> str | None:
        """Whose ids a list of plain values holds, by the name of its schema, such as `roads` or `RoadId`."""
        said = _words(hints.schema)
        return self._find(said[:-1] if said[:-1] and said[-1] in _KEYS else said) if hints.schema else None

    def _read(self, tool: Tool, side: str, hints: ToolHints) -> None:
        reading = self.readings.tools[tool.name]
        for name in tool.fields:
            meaning = self._meaning(name, reading.entity)
            if name in hints.fields and hints.fields[name].type == "boolean":
                meaning = meaning if meaning.entity == reading.entity else Meaning(reading.entity, name)
            elif list(tool.fields) == ["value"]:  # A list of plain values holds ids.
                owner = self._listed_in(hints) or reading.entity
                meaning = next((each for each in self._aliases.values() if each.entity == owner), Meaning(owner, "id"))
            elif side and meaning.entity == reading.entity and meaning.column in (*_KEYS, *_NAMES):
                meaning = Meaning(reading.entity, f"{side} {meaning.column}")
            repeated = meaning in reading.fields.values()
            reading.fields[name] = Meaning(reading.entity, f"{name} again") if repeated else meaning
        for name in tool.params:
            if name not in reading.params and use_of(tool, name) == "value":
                named_so = (each for shown, each in reading.fields.items() if _words(shown) == _words(name))
                meaning = next(named_so, None) or self._meaning(name, reading.entity)
                closer = (each for each in reading.fields.values() if f" {each.entity}".endswith(f" {meaning.entity}"))
                alike = [each for each in closer if each.column == meaning.column]
                reading.params[name] = meaning if meaning in alike or not alike else alike[0]

    def _owned(self, said: Words, near: str) -> tuple[str, Words, Words] | None:
        """The entity that a name speaks of, the words after it and those before it."""
        for start in range(len(said) - 1):
            for cut in range(len(said) - 1, start, -1):
                if entity := self._find(said[start:cut], None if start else near):
                    return entity, said[cut:], said[:start]
        return None

    def _meaning(self, name: str, entity: str) -> Meaning:
        said = _words(name)
        known = self._aliases.get(said) or self._in_paths[entity].get(said)
        if known and (known.entity == entity or " ".join(said) not in _KEYS):
            return known
        if found := self._owned(said, entity):
            owner, rest, before = found
            column, nested = " ".join(rest), len(_parts(name)) > 1 and "href" not in rest
            if owner == entity and not before:
                return Meaning(entity, column)
            if column in (*_KEYS, *_NAMES) or (nested and not before):
                return Meaning(owner, column, " ".join(word for word in before if word not in entity.split()))
        return Meaning(entity, " ".join(said))

    def _settle(self, tools: Sequence[Tool]) -> None:
        """Finds keys and names, and points each parameter that no field repeats at the likeliest one."""
        shown: dict[str, dict[str, bool]] = defaultdict(dict)
        for reading in self.readings.tools.values():
            for each in reading.fields.values():  # True where the entity's own tool shows it.
                shown[each.entity][each.column] = shown[each.entity].get(each.column) or each.entity == reading.entity
        for tool in tools:
            reading = self.readings.tools[tool.name]
            last = {reading.params[name].entity: name for name in _path_params(tool)}.values()
            for name, each in reading.params.items():
                columns, is_noun = shown[each.entity], each.column.replace(" ", "") == each.entity.replace(" ", "")
                is_key = name in last and (_identifies(each.column) or is_noun or _picks_one(tool, name))
                if each.column not in columns:
                    keys = [key for key in _KEYS if key in columns and (is_key or each.column in _KEYS)]
                    like = [column for column in columns if {*each.column.split()} <= {*column.split()}]
                    like = [column for column in like if _identifies(column) or not is_key]
                    like = [column for column in like if sort_of(column, "") != "count"]
                    ranked = [*keys, *like] if each.column in _KEYS or is_noun else [*sorted(like, key=len), *keys]
                    reading.params[name] = each = each._replace(column=next(iter(ranked), each.column))
                if is_key and not tool.params[name].enum and (_identifies(each.column) or columns.get(each.column)):
                    self.readings.keys.add(each[:2])
        for entity, columns in shown.items():
            self.readings.keys.update((entity, column) for column in columns if column in _KEYS)
            self.readings.names.update((entity, column) for column in columns if column in _NAMES)


def _identifies(column: str) -> bool:
    """An `item code` does, and a `state code` or a `type id` sorts rows into classes."""
    owner, _, last = column.rpartition(" ")
    return last in _KEYS and sort_of(owner, "") not in _CLASSES


def _picks_one(tool: Tool, name: str) -> bool:
    """`/wells/{tag}` means one well, and `/wells/{year}` some."""
    alone = len(_path_params(tool)) == 1 and sort_of(name, "") == "" and not tool.params[name].enum
    return alone and (not tool.paging or bool(noun_in(tool.wire.path.partition(f"{{{name}}}")[2])))


def _parts(name: str) -> list[str]:
    """Of a dotted name, without its wrappers."""
    return [part for part in name.split(".") if part.strip("_").lower() not in WRAPPERS]


def _first_noun(tool: Tool) -> str:
    return next(filter(None, map(noun_in, tool.wire.path.partition("{")[0].split("/"))), "")


def _words(name: str) -> Words:
    split = _GLUED.sub(r" \1", " ".join(core(name))).split()
    return tuple(_SAME.get(word, word) for word in split) or (name,)


def _path_params(tool: Tool) -> dict[str, str]:
    """Each parameter in the path, with the noun of the last plain segment before it."""
    found, noun = dict[str, str](), ""
    for segment in tool.wire.path.split("/"):
        names = re.findall(r"\{([^{}]+)\}", segment)
        noun = noun if names else noun_in(segment) or noun
        found |= {name: noun for name in names if name in tool.params and use_of(tool, name) == "value"}
    return found
