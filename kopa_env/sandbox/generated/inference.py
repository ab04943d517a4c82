"""A data model for a spec that has none, and how each of the spec's parameters filters its tables."""

import copy
import datetime as dt
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kopa_env.sandbox.generated import by_labels, by_paths
from kopa_env.sandbox.generated.filters import bounded_field, use_of
from kopa_env.sandbox.generated.kinds import Column, date_form, guess, name_kind, pattern_like, sort_of
from kopa_env.sandbox.generated.meanings import BLANK, Meaning
from kopa_env.sandbox.generated.model import DataModel, capacity, kind_of, model_text
from kopa_env.sandbox.generated.references import References
from kopa_env.sandbox.generated.values import Values
from kopa_env.sandbox.links import Place
from kopa_env.sandbox.worlds import TODAY
from kopa_env.specs.hints import Hint, ToolHints
from kopa_env.specs.nouns import language_of
from kopa_env.specs.spec import Param, Spec, Tool
from kopa_env.support.errors import KopaError

MODEL_FILE = "sandbox.yaml"

_HEADING = """The sandbox's tables for this API. This model was inferred from the spec, and every row that it gives is invented.
Correct it as you like: the manual's page "Generated tables" has the format."""
_LISTED, _PER_PARENT, _EXAMPLES = 400, 7, 5
"""The rows of an entity that belongs to no other, the mean size of a group, and the values of a code that no tool gives."""
_MOST_ROWS, _ALL_ROWS = 12_000, 4_000_000
_FEW = {"region": 17, "city": 60, "country": 30, "word": 12}
_TEXTS = ("name", "title", "person", "company", "address", "sentence")
_COMMON_WORDS = {
    "en_US": "the of a and",
    "de_DE": "der die eine und zu",
    "nl_NL": "het een van",
    "fr_FR": "le les des du",
    "es_ES": "el los del",
}


@dataclass
class Inferred:
    spec: dict[str, Any]
    """With the model's name, and with each parameter's `match` and `column`."""
    text: str
    notes: list[str]
    links: set[tuple[Place, Place]]
    """Each field, with each parameter of another tool that reads the same column."""


def infer(spec: dict[str, Any], hints: Mapping[str, ToolHints]) -> Inferred:
    """`spec` is a spec file's contents. What it already says of a parameter is kept."""
    written = copy.deepcopy(spec) | {"sandbox": MODEL_FILE}
    written["tools"] = written.pop("tools")
    if not (tools := [tool for tool in Spec.model_validate(written).tools if tool.fields]):
        raise KopaError("no operation describes the fields of its reply, so there is nothing to make tables of")
    draft = Draft(tools, hints)
    for tool in written["tools"]:
        for name, changes in draft.params.get(tool["name"], {}).items():
            tool["params"][name] = tool["params"][name] | {
                k: v for k, v in changes.items() if k not in tool["params"][name]
            }
    return Inferred(written, model_text(draft.model(), _HEADING), draft.notes, draft.links())


@dataclass
class _Entity:
    columns: dict[str, Column] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """What the file calls the column of each meaning."""
    examples: dict[str, str] = field(default_factory=dict)
    rows: int = 0
    unique: list[str] = field(default_factory=list)


class Draft:
    def __init__(self, tools: Sequence[Tool], hints: Mapping[str, ToolHints]) -> None:
        self.notes: list[str] = []
        self.params: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
        self._tools, self._hints, self._korean = tools, hints, language_of(tools) == "ko"
        self._locale = "ko_KR" if self._korean else _locale(tools)
        self._values = Values(0, self._locale)
        self._readings = by_labels.read(tools) if self._korean else by_paths.read(tools, hints)
        self._references = References(tools, self._readings)
        self._entities = {name: _Entity() for name in self._references.entities()}
        for name, entity in self._entities.items():
            entity.columns |= {column: f"-> {target}" for column, target in self._references.of(name).items()}
        self._paths: dict[str, dict[str, str]] = {}
        self._add_columns()
        for tool in tools:
            self._paths[tool.name] = {
                n: self._path(tool, each) for n, each in self._readings.tools[tool.name].fields.items()
            }
            for name in tool.params:
                self._add_filter(tool, name)
        self._narrow_required()
        self._count_rows()

    def model(self) -> DataModel:
        entities = {
            name: {
                "rows": entity.rows,
                **({"unique": entity.unique} if entity.unique else {}),
                "columns": entity.columns,
            }
            for name, entity in self._entities.items()
        }
        tools: dict[str, dict[str, Any]] = {}
        for name, paths in self._paths.items():
            moved = {column: path for column, path in paths.items() if column != path}
            tools[name] = {"entity": self._readings.tools[name].entity, **({"columns": moved} if moved else {})}
        return DataModel.model_validate({"format": 1, "locale": self._locale, "entities": entities, "tools": tools})

    def links(self) -> set[tuple[Place, Place]]:
        shown: dict[tuple[str, str], list[Place]] = defaultdict(list)
        for tool, reading in self._readings.tools.items():
            for name, each in reading.fields.items():
                shown[each.entity, each.column].append((tool, name))
        return {
            (source, (tool, name))
            for tool, reading in self._readings.tools.items()
            for name, each in reading.params.items()
            for source in shown[each.entity, each.column]
            if source[0] != tool
        }

    def _hint(self, tool: Tool, name: str, param: Param | None = None) -> Hint:
        hints = self._hints.get(tool.name, ToolHints())
        if param is None:
            return hints.fields.get(name, Hint())
        given = hints.params.get(name, Hint(type=param.type, description=f"{param.label} {param.hint}"))
        return replace(given, enum=tuple(param.enum) or given.enum, type=given.type.replace("array", ""))

    def _add_columns(self) -> None:
        """Each meaning's column takes its form from all that the document says of it, its parameters first."""
        said: dict[tuple[str, str], list[tuple[str, str, Hint]]] = defaultdict(list)
        for tool in self._tools:
            reading = self._readings.tools[tool.name]
            for name, each in reading.fields.items():
                own = each.entity == reading.entity
                said[each[:2]].insert(
                    0 if own and not said[each[:2]] else 1 << 30, (name, tool.fields[name], self._hint(tool, name))
                )
                if (
                    own
                    and each.column != BLANK
                    and name.lower() not in map(str.lower, self._entities[each.entity].columns)
                ):
                    if each.column not in self._entities[each.entity].names:
                        self._entities[each.entity].names[each.column] = name
                        self._entities[each.entity].columns[name] = "blank"
            for name, each in reading.params.items():
                said[each[:2]].append((name, tool.params[name].label, self._hint(tool, name, tool.params[name])))
        for (owner, column), sources in said.items():
            entity, (name, label, _) = self._entities[owner], sources[0]
            hint = _merged([hint for _, _, hint in sources])
            kind = "blank" if column == BLANK else guess(name, label, hint, self._korean, owner)
            if (owner, column) in self._readings.keys and isinstance(kind, str) and kind != "uuid":
                kind = f"key {pattern_like(hint.example) if hint.example or hint.type not in ('integer', 'number') else '#####'}"
            elif (owner, column) in self._readings.names and isinstance(kind, str) and kind != "blank":
                kind = (
                    kind if kind in ("title", "person", "company", "region", "city") else name_kind(owner, self._korean)
                )
            if column not in entity.names:
                entity.names[column] = _unused(name if self._korean else column.replace(" ", "_"), entity.columns)
            entity.columns[entity.names[column]], entity.examples[entity.names[column]] = kind, hint.example
        for entity in self._entities.values():
            _order_dates(entity.columns)

    def _path(self, tool: Tool, meaning: Meaning) -> str:
        steps = self._references.steps(self._readings.tools[tool.name].entity, meaning)
        return ".".join([*steps, self._entities[meaning.entity].names[meaning.column]])

    def _kind(self, meaning: Meaning) -> Column:
        entity = self._entities[meaning.entity]
        return entity.columns[entity.names[meaning.column]]

    def _add_filter(self, tool: Tool, name: str) -> None:
        param, reading, use = tool.params[name], self._readings.tools[tool.name], use_of(tool, name)
        kinds = {shown: kind_of(self._kind(each)) for shown, each in reading.fields.items()}
        changes, path = self.params[tool.name][name], None
        if use == "value":
            path = self._path(tool, meaning := reading.params[name])
            if kind_of(self._kind(meaning)).name in _TEXTS and f"{{{name}}}" not in tool.wire.path:
                changes["match"] = "contains"
        elif use == "keyword":
            texts = [shown for shown, kind in kinds.items() if kind.name in _TEXTS]
            order = {
                n: (reading.fields[n][:2] not in self._readings.names, reading.fields[n].entity != reading.entity)
                for n in texts
            }
            if best := min(
                texts, key=lambda n: (kinds[n].name in ("address", "sentence"), *order[n][::-1]), default=None
            ):
                path, changes["match"] = self._paths[tool.name][best], "contains"
                reading.params[name] = reading.fields[best]
        elif use != "none":
            path = self._bound(tool, name, {shown: kind.name for shown, kind in kinds.items()})
            changes |= {"match": use} if path else {}
        if path is None:
            self.notes.append(f"{tool.name}: the sandbox {'ignores' if param.required else 'does not offer'} {name}.")
            changes |= {"match": "ignored"} if param.required else {}
            return
        paths = self._paths[tool.name]
        shown_ = [column for column, each in paths.items() if each == path and column in tool.fields]
        column = param.column or (name if name in shown_ else next(iter(shown_), None)) or _unused(name, paths)
        paths.setdefault(column, path)
        changes |= {"column": column} if column != name else {}

    def _bound(self, tool: Tool, name: str, kinds: Mapping[str, str]) -> str | None:
        """The path that a range's end is compared with. Dates are compared as text, so they need the end's form."""
        param, entity = tool.params[name], self._entities[self._readings.tools[tool.name].entity]
        form = date_form(name, param.label, self._hint(tool, name, param), self._korean)
        dated = [shown for shown, kind in kinds.items() if kind in ("date", "after")]
        if not form and param.type in ("integer", "number"):
            shown = bounded_field(
                tool, name, [shown for shown, kind in kinds.items() if kind in ("integer", "decimal")]
            )
            return self._paths[tool.name][shown] if shown else None
        forms = {shown: self._form(self._readings.tools[tool.name].fields[shown]) for shown in dated}
        shown = bounded_field(tool, name, [each for each in dated if "YYYY" in forms[each]])
        form = form or (forms[shown] if shown else "YYYYMMDD" if self._korean else "YYYY-MM-DD")
        self.params[tool.name][name]["hint"] = form.replace("_", " ")
        if shown is None:
            return "_date" if entity.columns.setdefault("_date", f"date {form} 2019..2025") else None
        path = self._paths[tool.name][shown]
        if forms[shown] != form:
            column = f"{path.replace('.', '_')}_{re.sub('[^A-Za-z]', '_', form)}"
            entity.columns[column], path = f"sql {_rewritten(path, forms[shown], form)}", column
        return path

    def _form(self, meaning: Meaning) -> str:
        kind = kind_of(self._kind(meaning))
        return (
            kind_of(self._entities[meaning.entity].columns[kind.arguments[0]]).arguments[0]
            if kind.name == "after"
            else kind.arguments[0]
        )

    def _narrow_required(self) -> None:
        """A required value that no tool gives has few values, which its hint shows, or nobody could make a first call."""
        given = {
            each[:2]
            for tool in self._tools
            for each in self._readings.tools[tool.name].fields.values()
            if not any(
                tool.params[n].required and p[:2] == each[:2] for n, p in self._readings.tools[tool.name].params.items()
            )
        }
        for tool in self._tools:
            for name, each in self._readings.tools[tool.name].params.items():
                if not tool.params[name].required:
                    continue
                entity, changes = self._entities[each.entity], self.params[tool.name][name]
                column = entity.names[each.column]
                kind, is_key = kind_of(entity.columns[column]), each[:2] in self._readings.keys
                if kind.name == "date":
                    entity.columns[column] = _recent(kind.arguments[0])
                    changes["hint"] = kind.arguments[0].replace("_", " ")
                elif kind.name in _TEXTS and changes.get("match") == "contains":
                    changes["hint"] = self._examples(self._fragments(kind.name, kind.arguments))
                elif not tool.params[name].enum and (
                    each[:2] not in given or not (is_key or each[:2] in self._readings.names)
                ):
                    if kind.name != "list":
                        made = self._values.column(
                            kind_of(kind_of_any(entity.columns[column])), _EXAMPLES, (each.entity, column)
                        )
                        entity.columns[column] = tuple(dict.fromkeys(filter(None, [entity.examples[column], *made])))[
                            :_EXAMPLES
                        ] or ("1",)
                    changes["hint"] = self._examples(entity.columns[column][:_EXAMPLES])

    def _fragments(self, kind: str, arguments: Sequence[str]) -> list[str]:
        """Parts that many values of a kind of text hold."""
        if any(arguments):
            return list(arguments)
        cells = self._values.column(kind_of(kind), 200, ("fragments",))
        parts = Counter(part for cell in cells for part in ({cell[0]} if self._korean else {*cell.split()}))
        return [part for part, _ in parts.most_common(3)]

    def _examples(self, values: Iterable[str]) -> str:
        return f"{'예:' if self._korean else 'e.g.'} {', '.join(values)}"

    def _count_rows(self) -> None:
        homes: dict[str, list[Tool]] = defaultdict(list)
        for tool in self._tools:
            homes[self._readings.tools[tool.name].entity].append(tool)
        most = max(2 * _LISTED, min(_MOST_ROWS, _ALL_ROWS // max(1, len(self._tools))))
        for name, entity in self._entities.items():
            marks = [
                shown
                for column, shown in entity.names.items()
                if (name, column) in self._readings.keys or (name, column) in self._readings.names
            ]
            own = [kind for kind in entity.columns.values() if not str(kind).startswith("->")]
            marking = [entity.columns[each] for each in marks] or ([] if name in homes else own[:1])
            if fixed := [size for kind in marking if (size := _size(kind))]:
                entity.rows = min(fixed)
            elif name not in homes:
                entity.rows = 12 if sort_of(name, name) in ("label", "status") or not marks else 80
            else:
                entity.rows = min(most, max(self._rows_for(tool, name) for tool in homes[name]))
            for column, kind in entity.columns.items():
                while isinstance(kind, str) and kind.startswith("key ") and capacity(kind[4:]) < 4 * entity.rows:
                    entity.columns[column] = kind = f"{kind}#"

    def _rows_for(self, tool: Tool, name: str) -> int:
        reading, entity = self._readings.tools[tool.name], self._entities[name]
        required = [each for param, each in reading.params.items() if tool.params[param].required]
        groups = [self._entities[parent].rows for parent in self._references.parents(name)]
        sizes = {(each.entity, ""): self._entities[each.entity].rows for each in required if each.entity != name}
        sizes |= {each[:2]: _size(self._kind(each)) or 1 for each in required if each.entity == name}
        if name in self._references.pairs:
            entity.unique = list(self._references.of(name))[:2]
        elif reading.one_each:
            entity.unique = list(dict.fromkeys(self._path(tool, each) for each in required))
        hints = self._hints.get(tool.name, ToolHints())
        if hints.many is False and not tool.params and not tool.paging:
            return 1
        return max(_LISTED, _PER_PARENT * math.prod(sizes.values()), _PER_PARENT * max(groups, default=0))


def kind_of_any(column: Column) -> Column:
    return "date YYYY-MM-DD 2025..2025" if str(column).startswith("after ") else column


def _size(column: Column) -> int | None:
    """How many values a column has, if they are few."""
    kind = kind_of(column)
    if kind.name == "date":
        return 6 if column == _recent(kind.arguments[0]) else None
    return len(kind.arguments) if kind.name == "list" else _FEW.get(kind.name)


def _recent(form: str) -> str:
    days = 5 if "DD" in form else 165 if "MM" in form else 1900
    last = TODAY if "DD" in form else dt.date(TODAY.year - 1, 12, 31)
    return f"date {form} {last - dt.timedelta(days)}..{last}"


def _merged(hints: Sequence[Hint]) -> Hint:
    def first(name: str) -> Any:
        return next((value for hint in hints if (value := getattr(hint, name))), getattr(Hint(), name))

    enum = next((hint.enum for hint in reversed(hints) if hint.enum), ())
    described = " ".join(dict.fromkeys(hint.description for hint in hints[:1] + hints[-1:]))
    types = [hint.type for hint in hints if hint.type]
    kind = next((each for each in types if each not in ("array", "object")), first("type"))
    return Hint(kind, first("format"), enum, first("example"), first("minimum"), first("maximum"), described)


def _order_dates(columns: dict[str, Column]) -> None:
    """An end comes after its start."""
    for name, kind in columns.items():
        for end, start in (("end", "start"), ("end", "begin"), ("end", "bgn"), ("edate", "sdate")):
            other = (
                next(
                    (each for each in columns if each.lower() == name.lower().replace(end, start) != name.lower()), None
                )
                if end in name.lower()
                else None
            )
            if other and kind == columns[other] and str(kind).startswith("date ") and "DD" in kind:
                columns[name] = f"after {other}"


def _rewritten(path: str, source: str, target: str) -> str:
    """SQL for a date in another form."""
    parts = []
    for part in filter(None, re.split("(YYYY|MM|DD|hh|mm|ss)", target)):
        token = part in ("YYYY", "MM", "DD", "hh", "mm", "ss")
        blank = ("01" if part.isupper() else "00") if token else part.replace("_", " ")
        parts.append(
            f"substr(`{path}`, {source.index(part) + 1}, {len(part)})" if token and part in source else f"'{blank}'"
        )
    return " || ".join(parts)


def _unused(name: str, taken: Iterable[str]) -> str:
    lowered = {each.lower() for each in taken}
    while name.lower() in lowered:
        name += "_"
    return name


def _locale(tools: Sequence[Tool]) -> str:
    said = Counter(" ".join(tool.description for tool in tools).lower().split())
    return max(_COMMON_WORDS, key=lambda locale: sum(said[word] for word in _COMMON_WORDS[locale].split()))
