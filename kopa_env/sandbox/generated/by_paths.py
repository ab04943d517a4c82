"""Reads a REST API, whose paths name its entities: `/authors/{id}/books` lists books, and `id` is an author's."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from kopa_env.sandbox.generated.meanings import Meaning, Reading, Readings
from kopa_env.sandbox.generated.uses import core, use_of
from kopa_env.specs.hints import ToolHints
from kopa_env.specs.nouns import noun_in, row_noun, singular
from kopa_env.specs.spec import Tool

Words = tuple[str, ...]

_SAME = {"identifier": "id", "identificatie": "id", "no": "number", "nr": "number", "num": "number", "naam": "name"}
_KEYS = ("id", "uuid", "guid", "code", "number", "key", "slug", "symbol")
_NAMES = ("name", "title", "titel", "label", "full name", "display name")
_GLUED = re.compile(r"(?<=\w{3})(identificatie|identifier)\b")


def read(tools: Sequence[Tool], hints: Mapping[str, ToolHints]) -> Readings:
    return _Reader(tools, hints).readings


class _Reader:
    def __init__(self, tools: Sequence[Tool], hints: Mapping[str, ToolHints]) -> None:
        self.readings = Readings()
        self._aliases: dict[Words, Meaning] = {}
        self._nouns: dict[str, str] = {}
        parents = {tool.name: _path_params(tool) for tool in tools}
        for noun in (
            *(n for each in parents.values() for n in each.values()),
            *(row_noun(t) for t in tools if not parents[t.name]),
        ):
            if noun and not self._find(tuple(noun.split()), loosely=False):
                self._nouns[noun.replace(" ", "")] = noun
        taken = {tool.name: {n: self._in_path(n, noun) for n, noun in parents[tool.name].items()} for tool in tools}
        self._add_unlisted(tools)
        for tool in tools:
            entity, prefix = self._entity(tool, taken[tool.name], about := hints.get(tool.name, ToolHints()))
            reading = self.readings.tools[tool.name] = Reading(entity, params=taken[tool.name])
            if list(tool.fields) == ["value"] and not reading.params:
                entity = reading.entity = self._bare(entity, about.schema).entity
            for name in tool.fields:
                meaning = (
                    self._bare(entity, about.schema) if list(tool.fields) == ["value"] else self._meaning(name, entity)
                )
                if prefix and meaning.entity == entity and meaning.column in (*_KEYS, *_NAMES):
                    meaning = Meaning(entity, f"{prefix} {meaning.column}")
                reading.fields[name] = Meaning(entity, name) if meaning in reading.fields.values() else meaning
            for name in tool.params:
                if name not in reading.params and use_of(tool, name) == "value":
                    reading.params[name] = self._meaning(name, entity)
        self._settle(tools)

    def _find(self, words: Words, near: str = "", loosely: bool = True) -> str | None:
        """The entity that some words name. Of those that only end in them, the one most like `near`."""
        glued = "".join([*words[:-1], singular(words[-1])])
        for form in (glued, f"{glued}en", f"{glued}n", f"{glued}e", glued.removesuffix("en"), glued.removesuffix("n")):
            if form in self._nouns:
                return self._nouns[form]
        ending = " ".join(["", *words[:-1], singular(words[-1])])
        longer = [noun for noun in self._nouns.values() if noun.endswith(ending)] if loosely else []
        return max(longer, key=lambda noun: len({*noun.split()} & {*near.split()}), default=None)

    def _in_path(self, name: str, noun: str) -> Meaning:
        """A path's parameter is a column of the thing before it, and is known by that name everywhere."""
        words = _words(name)
        if not noun:
            noun = " ".join(words[:-1] if words[-1] in _KEYS and words[:-1] else words)
            self._nouns.setdefault(noun.replace(" ", ""), noun)
        entity = self._find(tuple(noun.split()), loosely=False) or noun
        own = self._owned(words, entity)
        meaning = Meaning(entity, " ".join(own[1] if own and own[0] == entity else words))
        if len(words) > 1 and words[-1] in _KEYS:
            self._aliases.setdefault(words, meaning)
        return meaning

    def _add_unlisted(self, tools: Sequence[Tool]) -> None:
        """A thing that has no path is an entity too, if its code comes with its name or passes between tools."""
        shown, taken = defaultdict(set), defaultdict(set)
        for tool in tools:
            for name in tool.fields:
                shown[_words(name)].add(tool.name)
            for name in tool.params:
                taken[_words(name)].add(tool.name)
        for words, where in shown.items():
            owner = words[:-1]
            if owner and words[-1] in _KEYS and words not in self._aliases and not self._owned(words, ""):
                paired = any(where & shown.get((*owner, *name.split()), set()) for name in (*_NAMES, "description"))
                if paired or (taken[words] and len(where | taken[words]) > 1):
                    self._nouns["".join(owner)] = " ".join(owner)

    def _entity(self, tool: Tool, params: Mapping[str, Meaning], hints: ToolHints) -> tuple[str, str]:
        """The tool's entity, and the tool's own noun if it only shows another side of that entity."""
        noun = row_noun(tool)
        listed, parent = self._find(tuple(noun.split()), loosely=False), [each.entity for each in params.values()][-1:]
        if not parent or listed == parent[0]:
            return listed or noun, ""
        if hints.many is False and not tool.paging:
            return parent[0], noun
        return listed or f"{parent[0]} {noun}", ""

    def _owned(self, words: Words, near: str) -> tuple[str, Words, Words] | None:
        """The entity that a name speaks of, the words after it and those before it."""
        for start in range(len(words) - 1):
            for cut in range(len(words) - 1, start, -1):
                if entity := self._find(words[start:cut], near, loosely=not start):
                    return entity, words[cut:], words[:start]
        return None

    def _bare(self, entity: str, listed: str) -> Meaning:
        """A list of plain values, under the key `listed`, holds the ids of what the key or else the tool names."""
        owner = (self._find(_words(listed)) if listed else None) or entity
        return next((each for each in self._aliases.values() if each.entity == owner), Meaning(owner, "id"))

    def _meaning(self, name: str, entity: str) -> Meaning:
        words = _words(name)
        if words in self._aliases:
            return self._aliases[words]
        if found := self._owned(words, entity):
            owner, rest, before = found
            column, nested = " ".join(rest), "." in name and "href" not in rest
            if owner == entity and not before:
                return Meaning(entity, column)
            if column in (*_KEYS, *_NAMES) or (nested and not before):
                return Meaning(owner, column, " ".join(word for word in before if word not in entity.split()))
        return Meaning(entity, " ".join(words))

    def _settle(self, tools: Sequence[Tool]) -> None:
        """Finds keys and names, and points each parameter that no field repeats at the likeliest one."""
        shown: dict[str, dict[str, None]] = defaultdict(dict)
        for reading in self.readings.tools.values():
            for each in reading.fields.values():
                shown[each.entity][each.column] = None
        for tool in tools:
            reading, in_path = self.readings.tools[tool.name], _path_params(tool)
            last = {reading.params[name].entity: name for name in in_path}.values()
            for name, each in reading.params.items():
                closer = (one for one in reading.fields.values() if one.entity.endswith(f" {each.entity}"))
                if each not in reading.fields.values() and name not in in_path:
                    reading.params[name] = each = next((one for one in closer if one.column == each.column), each)
                columns = shown[each.entity]
                if each.column not in columns:
                    like = [column for column in columns if {*each.column.split()} <= {*column.split()}]
                    like = like if each.column not in _KEYS or len(like) == 1 else []
                    identifies = each.column.split()[-1] in _KEYS or (name in last and each.column == each.entity)
                    like += [
                        key
                        for key in _KEYS
                        if key in columns and identifies and (name in last or " " not in each.column)
                    ]
                    reading.params[name] = each = each._replace(column=min(like[:1] or [each.column], key=len))
                if name in last and not tool.params[name].enum and self._is_identified(tool, name, each):
                    self.readings.keys.add((each.entity, each.column))
        for entity, columns in shown.items():
            self.readings.keys.update((entity, column) for column in columns if column in _KEYS)
            self.readings.names.update((entity, column) for column in columns if column in _NAMES)

    def _is_identified(self, tool: Tool, name: str, meaning: Meaning) -> bool:
        """`/bills/{year}` lists some bills, and `/bills/{slug}` or `/editions/{edition}/versions` means one."""
        goes_on = bool(noun_in(tool.wire.path.partition(f"{{{name}}}")[2]))
        return (
            meaning.column.split()[-1] in _KEYS
            or meaning.column == meaning.entity
            or (goes_on and len(_path_params(tool)) == 1)
        )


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
