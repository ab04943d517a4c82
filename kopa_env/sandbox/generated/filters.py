"""Gives each parameter of a draft a column and a way of matching, and makes sure that a first call is possible."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from kopa_env.backends.sqlite.tables import quote
from kopa_env.sandbox.generated.draft import Draft, unused
from kopa_env.sandbox.generated.kinds import YEARS, date_form, listed_codes, sort_of
from kopa_env.sandbox.generated.meanings import Meaning, Reading
from kopa_env.sandbox.generated.model import Kind, kind_of
from kopa_env.sandbox.generated.uses import bounded_field, use_of
from kopa_env.sandbox.generated.values import Values
from kopa_env.sandbox.worlds import TODAY
from kopa_env.specs.spec import Tool

_EXAMPLES = 5
_TEXTS = ("name", "title", "person", "forename", "surname", "company", "address", "sentence")
_TOKENS = ("YYYY", "MM", "DD", "hh", "mm", "ss")


class Filters:
    """`settings` are the keys to add to the spec, by tool and parameter. `notes` name those that filter nothing."""

    def __init__(self, draft: Draft) -> None:
        self.settings: dict[str, dict[str, dict[str, object]]] = defaultdict(lambda: defaultdict(dict))
        self.notes: list[str] = []
        self._draft, self._values = draft, Values(0, draft.locale)
        for tool, reading in draft:
            for name in tool.params:
                self._add(tool, reading, name)
        given = _obtainable(draft)
        for tool, reading in draft:
            for name, each in reading.params.items():
                if tool.params[name].required and (hint := self._narrow(tool, name, each, each[:2] in given)):
                    self.settings[tool.name][name]["hint"] = hint

    def _kind(self, meaning: Meaning) -> Kind:
        kind = kind_of(self._draft.column(meaning))
        return (
            kind_of(self._draft.entities[meaning.entity].columns[kind.arguments[0]]) if kind.name == "after" else kind
        )

    def _add(self, tool: Tool, reading: Reading, name: str) -> None:
        param, use, setting = tool.params[name], use_of(tool, name), self.settings[tool.name][name]
        if use == "keyword" and (searched := self._searched(reading)):
            reading.params[name] = searched
        if self._is_period_of_a_date(reading, name):
            del reading.params[name]
            path = self._bounded(tool, reading, name)
        elif meaning := reading.params.get(name):
            path = self._draft.path(tool, meaning)
            codes = listed_codes(self._draft.param_hint(tool, name).description)
            if codes and set(codes) == set(self._kind(meaning).arguments):
                setting["enum"] = codes
            if self._kind(meaning).name in _TEXTS and f"{{{name}}}" not in tool.wire.path:
                setting["match"] = "contains"
        elif path := self._bounded(tool, reading, name) if use in ("gte", "lte") else None:
            setting["match"] = use
        if path is None:
            self.notes.append(f"{tool.name}: the sandbox {'ignores' if param.required else 'does not offer'} {name}.")
            setting |= {"match": "ignored"} if param.required else {}
            # With no example of a place, no task starts from one, as none should.
            if param.required and not param.enum and sort_of(name, param.label) not in ("latitude", "longitude"):
                usual = "json" if name == "format" else "1"
                setting["hint"] = self._examples([self._draft.param_hint(tool, name).example or usual])
            return
        paths = self._draft.paths[tool.name]
        shown = [column for column in tool.fields if paths[column] == path]
        column = param.column or (name if name in shown else next(iter(shown), None)) or unused(name, paths)
        paths.setdefault(column, path)
        setting |= {"column": column} if column != name else {}

    def _is_period_of_a_date(self, reading: Reading, name: str) -> bool:
        """A year or a month that the rows do not repeat is that of a date which they show."""
        if (meaning := reading.params.get(name)) is None or meaning in reading.fields.values():
            return False
        kinds = [self._kind(each) for each in (meaning, *reading.fields.values())]
        own, *shown = (kind.arguments[0] if kind.name == "date" else "" for kind in kinds)
        is_period = meaning.entity == reading.entity and own.startswith("YYYY") and "DD" not in own
        return is_period and any("DD" in form for form in shown)

    def _searched(self, reading: Reading) -> Meaning | None:
        """A keyword searches the row's own name, if it has one."""

        def unlikeliness(each: Meaning) -> tuple[bool, ...]:
            is_prose = self._kind(each).name in ("address", "sentence")
            return is_prose, each.entity != reading.entity, each[:2] not in self._draft.readings.names

        return min(
            (each for each in reading.fields.values() if self._kind(each).name in _TEXTS),
            key=unlikeliness,
            default=None,
        )

    def _bounded(self, tool: Tool, reading: Reading, name: str) -> str | None:
        """The path that a range's end is compared with. Dates are compared as text, so they need the end's form."""
        draft, param, paths = self._draft, tool.params[name], self._draft.paths[tool.name]
        kinds = {shown: self._kind(each) for shown, each in reading.fields.items()}
        form = date_form(name, param.label, draft.param_hint(tool, name), draft.korean)
        if not form and param.type in ("integer", "number"):
            shown = bounded_field(tool, name, [each for each in kinds if kinds[each].name in ("integer", "decimal")])
            return paths[shown] if shown else None
        forms = {each: kind.arguments[0] for each, kind in kinds.items() if kind.name == "date"}
        shown = bounded_field(tool, name, [each for each in forms if each and "YYYY" in forms[each]])
        form = form or (forms[shown] if shown else "YYYYMMDD" if draft.korean else "YYYY-MM-DD")
        self.settings[tool.name][name]["hint"] = form.replace("_", " ")
        columns = draft.entities[reading.entity].columns
        if shown is None:  # No field shows the date, so it gets a column of its own.
            hidden = unused("_date", draft.entities[reading.entity].names.values())
            columns.setdefault(hidden, f"date YYYYMMDD {YEARS}")
        path, held = (paths[shown], forms[shown]) if shown else (hidden, "YYYYMMDD")
        if held == form:
            return path
        column = unused(re.sub(r"\W", "_", f"{path} {form}"), [*columns])
        sql = f"sql {_rewritten(path, held, form)}"
        columns[column := next((each for each in columns if columns[each] == sql), column)] = sql
        return column

    def _narrow(self, tool: Tool, name: str, meaning: Meaning, obtainable: bool) -> str:
        """Leaves a required parameter few values, unless another tool gives them. Returns a hint that shows them."""
        draft, kind = self._draft, self._kind(meaning)
        entity = draft.entities[meaning.entity]
        column, identifies = (
            entity.names[meaning.column],
            meaning[:2] in draft.readings.keys or meaning[:2] in draft.readings.names,
        )
        if kind.name == "date":
            entity.columns[column] = recent(kind.arguments[0])
            return kind.arguments[0].replace("_", " ")
        if self.settings[tool.name][name].get("match") == "contains":
            return self._examples(self._fragments(kind))
        if tool.params[name].enum or "enum" in self.settings[tool.name][name] or (obtainable and identifies):
            return ""
        if kind.name != "list":
            made = self._values.column(kind, _EXAMPLES, (meaning.entity, column))
            if (example := entity.examples[column]).isdecimal() and len(example) < 5 and kind.name != "key":
                made = [str(abs(int(example) - step)) for step in range(_EXAMPLES)]
            made = list("123") if kind.name == "label" and draft.korean else made
            values = dict.fromkeys(each for each in (example, *made) if each and "," not in each)
            entity.columns[column] = tuple(values)[:_EXAMPLES] or ("1",)
        return self._examples(entity.columns[column][:_EXAMPLES])

    def _fragments(self, kind: Kind) -> list[str]:
        """Parts that many cells of a kind of text hold."""
        if any(kind.arguments):
            return list(kind.arguments)
        cells = self._values.column(kind, 200, ("fragments",))
        parts = Counter(part for cell in cells for part in ([cell[0]] if self._draft.korean else cell.split()))
        return [part for part, _ in parts.most_common(3)]

    def _examples(self, values: Iterable[str]) -> str:
        return f"{'예:' if self._draft.korean else 'e.g.'} {', '.join(values)}"


def recent(form: str) -> str:
    """A column of the last six days, months or years."""
    days = 5 if "DD" in form else 183 if "MM" in form else 2191
    last = TODAY if "DD" in form else dt.date(TODAY.year - 1, 12, 31)
    return f"date {form} {last - dt.timedelta(days)}..{last}"


def _obtainable(draft: Draft) -> set[tuple[str, str]]:
    """The columns that a chain of calls can reach. At a dead end, the key that most tools lack is given."""
    keys, found, known = draft.readings.keys, set[tuple[str, str]](), set[tuple[str, str]]()
    waiting = [
        ({each[:2] for name, each in reading.params.items() if tool.params[name].required} & keys, reading)
        for tool, reading in draft
    ]
    shown = {each[:2] for needs, reading in waiting for each in reading.fields.values() if each[:2] not in needs}
    known |= keys - shown
    while waiting:
        ready = [(needs, reading) for needs, reading in waiting if all(key in found or key in known for key in needs)]
        if not ready:
            known.add(
                Counter(key for needs, _ in waiting for key in sorted(needs - found - known)).most_common(1)[0][0]
            )
        found.update(each[:2] for needs, reading in ready for each in reading.fields.values() if each[:2] not in known)
        done = {id(reading) for _, reading in ready}
        waiting = [each for each in waiting if id(each[1]) not in done]
    return found


def _rewritten(path: str, source: str, target: str) -> str:
    """SQL for a date in another form."""

    def part(text: str) -> str:
        if text in _TOKENS and text in source:
            return f"substr({quote(path)}, {source.index(text) + 1}, {len(text)})"
        return repr(("01" if text.isupper() else "00") if text in _TOKENS else text.replace("_", " "))

    return " || ".join(map(part, filter(None, re.split(f"({'|'.join(_TOKENS)})", target))))
