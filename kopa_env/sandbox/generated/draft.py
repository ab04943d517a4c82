"""A data model in the making: its entities with their columns, and the path behind each column of each tool."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kopa_env.backends.sqlite.tables import ORDER
from kopa_env.sandbox.generated import by_labels, by_paths
from kopa_env.sandbox.generated.kinds import Column, guess, name_kind, pattern_like
from kopa_env.sandbox.generated.meanings import BLANK, Meaning, Reading
from kopa_env.sandbox.generated.model import DataModel
from kopa_env.sandbox.generated.references import References
from kopa_env.specs.hints import Hint, ToolHints
from kopa_env.specs.nouns import language_of, words
from kopa_env.specs.spec import Tool

_COMMON_WORDS = {
    "en_US": "the of a and",
    "de_DE": "der die eine und zu",
    "nl_NL": "het een van",
    "fr_FR": "le les des du",
    "es_ES": "el los del",
}
_FULL_NAMES = (("name",), ("full", "name"))
_ENDS = (("end", "start"), ("end", "begin"), ("end", "bgn"), ("edate", "sdate"))


@dataclass
class DraftEntity:
    columns: dict[str, Column] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """What the file calls the column of each meaning."""
    examples: dict[str, str] = field(default_factory=dict)
    rows: int = 1
    unique: list[str] = field(default_factory=list)


class Draft:
    def __init__(self, tools: Sequence[Tool], hints: Mapping[str, ToolHints]) -> None:
        self.tools, self.hints, self.korean = tools, defaultdict(ToolHints, hints), language_of(tools) == "ko"
        self.locale = "ko_KR" if self.korean else _locale(tools)
        self.readings = by_labels.read(tools) if self.korean else by_paths.read(tools, self.hints)
        self._tell_params_apart()
        self.references = References(tools, self.readings)
        self.entities = {
            name: DraftEntity({column: f"-> {target}" for column, target in self.references.of(name).items()})
            for name in self.references.entities()
        }
        self._add_columns()
        self.paths = {
            tool.name: {name: self.path(tool, each) for name, each in reading.fields.items()} for tool, reading in self
        }

    def __iter__(self) -> Iterator[tuple[Tool, Reading]]:
        return ((tool, self.readings.tools[tool.name]) for tool in self.tools)

    def path(self, tool: Tool, meaning: Meaning) -> str:
        steps = self.references.steps(self.readings.tools[tool.name].entity, meaning)
        return ".".join([*steps, self.entities[meaning.entity].names[meaning.column]])

    def column(self, meaning: Meaning) -> Column:
        entity = self.entities[meaning.entity]
        return entity.columns[entity.names[meaning.column]]

    def param_hint(self, tool: Tool, name: str) -> Hint:
        param = tool.params[name]
        given = self.hints[tool.name].params.get(name, Hint(param.type, description=f"{param.label} {param.hint}"))
        return replace(given, enum=tuple(param.enum) or given.enum, type=given.type.replace("array", ""))

    def model(self) -> DataModel:
        entities = {
            name: {"rows": each.rows, **({"unique": each.unique} if each.unique else {}), "columns": each.columns}
            for name, each in self.entities.items()
        }
        tools: dict[str, dict[str, Any]] = {}
        for tool, reading in self:
            moved = {column: path for column, path in self.paths[tool.name].items() if column != path}
            tools[tool.name] = {"entity": reading.entity, **({"columns": moved} if moved else {})}
        return DataModel.model_validate({"format": 1, "locale": self.locale, "entities": entities, "tools": tools})

    def _tell_params_apart(self) -> None:
        """Two required parameters of one meaning, such as a trip's ends, could otherwise only ever be equal."""
        for tool, reading in self:
            seen = set[Meaning]()
            for name, each in reading.params.items():
                if tool.params[name].required and each in seen:
                    is_own = each.entity == reading.entity
                    reading.params[name] = each._replace(column=name) if is_own else each._replace(role=name)
                seen.update([each] * tool.params[name].required)

    def _add_columns(self) -> None:
        """A column is named as its entity's own tool has it, and takes its form from all that any tool says of it."""
        said: dict[tuple[str, str], list[tuple[str, str, Hint]]] = defaultdict(list)
        for tool, reading in self:
            for name, each in reading.fields.items():
                said[each[:2]].append((name, tool.fields[name], self.hints[tool.name].fields.get(name, Hint())))
                entity = self.entities[each.entity]
                if each.entity == reading.entity and each.column not in (BLANK, *entity.names):
                    entity.names[each.column] = unused(name, entity.columns)
                    entity.columns[entity.names[each.column]] = "blank"
        for tool, reading in self:
            for name, each in reading.params.items():
                said[each[:2]].append((name, tool.params[name].label, self.param_hint(tool, name)))
        for (owner, column), sources in said.items():
            entity, (name, label, _) = self.entities[owner], sources[0]
            if column not in entity.names:
                plain = name if self.korean and column != BLANK else column.replace(" ", "_")
                entity.names[column] = unused(plain, entity.columns)
            hint = _merged([hint for _, _, hint in sources])
            entity.columns[entity.names[column]] = self._kind(owner, column, name, label, hint)
            entity.examples[entity.names[column]] = hint.example
        for entity in self.entities.values():
            _order_dates(entity.columns)
            _split_name(entity.columns)

    def _kind(self, owner: str, column: str, name: str, label: str, hint: Hint) -> Column:
        is_key, is_name = ((owner, column) in marked for marked in (self.readings.keys, self.readings.names))
        if is_key or is_name:  # A list of ids stands for one of them.
            hint = replace(hint, type=hint.type.replace("array", ""))
        kind = "blank" if column == BLANK else guess(name, label, hint, self.korean, owner)
        if not isinstance(kind, str) or kind in ("uuid", "blank"):
            return kind
        if is_key:
            return f"key {pattern_like(hint.example)}"
        if is_name and (kind.split()[0] not in ("title", "person", "company", "region", "city") or "bill" in owner):
            return kind if self.korean and owner.isascii() else name_kind(owner, self.korean)
        return kind


def unused(name: str, taken: Iterable[str]) -> str:
    """As SQLite compares names."""
    lowered = {ORDER, *(each.lower() for each in taken)}
    while name.lower() in lowered:
        name += "_"
    return name


def _merged(hints: Sequence[Hint]) -> Hint:
    """Parameters come last, and their enums count first, since a call cannot leave them."""

    def first(name: str) -> Any:
        return next((value for hint in hints if (value := getattr(hint, name))), getattr(Hint(), name))

    enum = next((hint.enum for hint in reversed(hints) if hint.enum), ())
    described = " ".join(dict.fromkeys([hints[0].description, hints[-1].description])).strip()
    kind = next((hint.type for hint in hints if hint.type not in ("", "array", "object")), first("type"))
    return Hint(kind, first("format"), enum, first("example"), first("minimum"), first("maximum"), described)


def _order_dates(columns: dict[str, Column]) -> None:
    """An end comes after its start."""
    spelt = {name.lower(): name for name in columns}
    for name, kind in columns.items():
        starts = (spelt.get(name.lower().replace(end, start)) for end, start in _ENDS if end in name.lower())
        if (start := next(filter(None, starts), None)) and kind == columns[start] and _is_day(kind):
            columns[name] = f"after {start}"


def _is_day(column: Column) -> bool:
    return isinstance(column, str) and column.startswith("date ") and "DD" in column


def _split_name(columns: dict[str, Column]) -> None:
    """A row's forename and surname are those of its full name."""
    if full := next((name for name, kind in columns.items() if kind == "person" and words(name) in _FULL_NAMES), None):
        space = f"instr(`{full}`, ' ')"
        parts = {"forename": f"substr(`{full}`, 1, {space} - 1)", "surname": f"substr(`{full}`, {space} + 1)"}
        own = (name for name in columns if "." not in name and "middle" not in name.lower())
        columns |= {name: f"sql {parts[str(columns[name])]}" for name in own if columns[name] in parts}


def _locale(tools: Sequence[Tool]) -> str:
    said = Counter(" ".join(tool.description for tool in tools).lower().split())
    return max(_COMMON_WORDS, key=lambda locale: sum(said[word] for word in _COMMON_WORDS[locale].split()))
