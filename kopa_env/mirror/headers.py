"""Which of a tool's columns a header means, and how the API spells that column."""

import re
from collections.abc import Callable, Collection, Mapping
from decimal import Decimal

from kopa_env.mirror import manifest
from kopa_env.mirror.cell_formats import Kind
from kopa_env.mirror.header_words import is_name, meaning, subject_of, without_units
from kopa_env.mirror.manifest import Manifest
from kopa_env.mirror.rows import Sheet
from kopa_env.mirror.units import ASIDE, ColumnUnit, plain, unit_in
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError

_DATE_HINT = re.compile(r"YYYY[-./]?MM[-./]?DD(?![A-Za-z])")
_DIGITS_HINT = re.compile(r"(?<![\d~-])(\d{1,2})자리")
_DATED = re.compile(r"(?<![요휴])(일|일자|날짜)$")
_MONEY = re.compile("(액|금|료|가격|매출)$")
_COUNT = re.compile(r"(금액|요금|가격|인원|매출|건수| 수|주차면|층)$")
_MEASURE = re.compile("(면적|거리|점수)$")
_CODE = re.compile("(코드|번호|ID|연도|년도)$")
_NAME_FIELD = re.compile(r"(nm|name)$", re.IGNORECASE)
_CODE_FIELD = re.compile(r"(^|_)(?i:cd|code|id|yn|se)$|[a-z](Cd|Code|Id|Yn)$")
_LETTER_CODE, _ANY_CODE = re.compile("[A-Z]{1,2}"), re.compile(r"[A-Z\d]{1,2}|\d+")
_LONGEST = 80
_NO_MANIFEST = Manifest(format=1)

Test = Callable[[str, str], bool]
"""Whether a header fits a column."""


def sql_names(sql: str) -> set[str]:
    """Everything in a piece of SQL that could name a column."""
    found = re.findall(r"'[^']*'|`([^`]*)`|\"([^\"]*)\"|\[([^\]]*)\]|(?<![:\w])(\w+)", sql)
    return {word for groups in found for word in groups if word}


class ColumnMatcher:
    """What one tool's spec and manifests say of a file's columns: the field of each, its form and its unit."""

    def __init__(self, tool: Tool, own: Manifest = _NO_MANIFEST) -> None:
        self.tool = tool
        self.labels = dict(tool.fields)
        self._known = {name.lower(): name for name in tool.fields}
        for name, param in tool.params.items():
            if not param.sql and param.match != "ignored" and tool.column_of(name).lower() not in self._known:
                self._known[tool.column_of(name).lower()] = tool.column_of(name)
                self.labels[tool.column_of(name)] = param.label
        conditions = " ".join(filter(None, [tool.order, *(param.sql for param in tool.params.values())]))
        self._known = {word.lower(): word for word in sql_names(conditions)} | self._known

        self._forms: dict[str, str] = {}
        for name, param in tool.params.items():
            if param.match == "exact" and not param.sql:
                if date := _DATE_HINT.fullmatch(param.hint):
                    self._forms[plain(tool.column_of(name))] = date[0]
                elif len(digits := _DIGITS_HINT.findall(param.hint)) == 1 and int(digits[0]):
                    self._forms[plain(tool.column_of(name))] = "0" * int(digits[0])
        platform = tool.platform.name
        usual = manifest.shipped(platform) if platform in manifest.shipped_names() else _NO_MANIFEST
        renames = usual.tools[tool.name].rename if tool.name in usual.tools else {}
        self._aliases = {(plain(header), name) for header, name in renames.items()}
        mine = f"{tool.name}."  # A field of another tool keeps its prefix, and so matches nothing.
        for one in (usual, own):
            self._forms |= {plain(n.removeprefix(mine)): form for form, names in one.spellings.items() for n in names}
            self._aliases |= {(plain(h), n.removeprefix(mine)) for n, headers in one.headers.items() for h in headers}
        self._aliases = {(header, name) for header, name in self._aliases if name in self.labels or "." not in name}
        self.downloads = usual.downloads.get(tool.name, ())
        self.has_totals = tool.name in (*usual.with_totals, *own.with_totals)
        self._subject = subject_of(list(tool.fields.values())[:3])
        # The surest first. A header or a column that one of them settles is closed to the later ones.
        self._tests: list[Test] = [
            lambda header, name: header == name,
            lambda header, name: plain(without_units(header)) == plain(name),
            lambda header, name: plain(header) == plain(self.labels[name]),
            lambda header, name: plain(without_units(header)) == plain(ASIDE.sub("", self.labels[name])),
            self._is_alias,
        ]
        self._guesses: list[Test] = [self._means, lambda header, name: self._means(header, name, self._subject)]

    def column(self, name: str) -> str | None:
        """The spec's spelling of a column that the tool shows or compares."""
        return self._known.get(name.lower())

    def expects(self, header: str) -> bool:
        tests = (*self._tests, *self._guesses) if 0 < len(header) <= _LONGEST and not header.isdigit() else ()
        return any(test(header, name) for test in tests for name in self.labels)

    def reworded(self, header: str, name: str) -> bool:
        """Whether a column was found under other words than its name or its label."""
        return name in self.labels and not any(test(header, name) for test in self._tests[:-1])

    def form(self, name: str) -> str | None:
        return self._forms.get(plain(name))

    def kind(self, name: str) -> Kind | None:
        label = self.labels.get(name, name)
        if _DATED.search(ASIDE.sub("", label)):
            return "date"
        if "HHMM" in label:
            return "time"
        if unit := unit_in(label):
            return "percentage" if unit.base == "%" else "count" if unit.name[-1] in "원명건개대표" else "measure"
        kinds: dict[Kind, re.Pattern[str]] = {"count": _COUNT, "measure": _MEASURE, "code": _CODE}
        listed = any(param.enum and self.tool.column_of(key) == name for key, param in self.tool.params.items())
        coded: Kind | None = "code" if listed or _CODE_FIELD.search(name) else None
        return next((kind for kind, ending in kinds.items() if ending.search(label)), coded)

    def is_amount(self, name: str) -> bool:
        kind = self.kind(name)
        return kind in ("count", "measure", "percentage") or (not kind and self.form(name) in ("number", "integer"))

    def assign(self, sheet: Sheet, rename: Mapping[str, str]) -> list[str]:
        """A name for each of the sheet's columns: the tool's where it has one, else the header. Empty if left out."""
        renamed = {plain(header): self.column(name) or name for header, name in rename.items()}
        if absent := [header for header in rename if plain(header) not in map(plain, sheet.headers)]:
            raise KopaError(f"{sheet.place()}: there is no header {absent[0]!r} to rename")
        found = {n: renamed[plain(header)] for n, header in enumerate(sheet.headers) if plain(header) in renamed}
        given = set(found)
        for test in (*self._tests, *self._guesses):
            self._match(sheet, found, given, test)

        chosen = {name.lower() for name in found.values()}
        names: list[str] = []
        for index, header in enumerate(sheet.headers):
            # A column that is named like a field, and was found to hold something else, must not pass for it.
            name = found.get(index, "" if header.lower() in chosen or header in self.labels else header)
            twin = next((n for n, taken in enumerate(names) if name and taken.lower() == name.lower()), None)
            if twin is not None:
                if name in self.labels and sheet.column(twin) != sheet.column(index):
                    raise KopaError(
                        f"{sheet.place()}: columns {twin + 1} ({sheet.headers[twin]!r}) and {index + 1} "
                        f"({header!r}) both mean {name}, and differ; rename or delete one"
                    )
                name = ""
            names.append(name)
        return names

    def _match(self, sheet: Sheet, found: dict[int, str], given: set[int], test: Test) -> None:
        """Add to `found` the columns that `test` settles."""
        guess = test in self._guesses
        # A field's name beside its label stays a clash, which `assign` reports.
        closed = {name for n, name in found.items() if test not in self._tests[:3] or n in given}
        fits = {
            index: [
                name
                for name in self.labels
                if name not in closed and test(header, name) and self._may_hold(sheet, index, name, guess)
            ]
            for index, header in enumerate(sheet.headers)
            if header and index not in found
        }
        for index, names in fits.items():
            header = sheet.headers[index]
            names = [name for name in names if self._is_alias(header, name)] or names
            names = [name for name in names if name not in found.values()] or names
            if len(names) > 1 and not guess:
                raise KopaError(
                    f"{sheet.place()}: the header {header!r} may be {' or '.join(names)}; "
                    f"say which with --rename '{header}={names[0]}'"
                )
            if guess and len(names) == 1:
                rivals = [n for n, others in fits.items() if names[0] in others]
                # Of a code and its name, a field that says neither gets the name.
                if rivals != [index] and [n for n in rivals if not _has_name_beside(sheet, n)] != [index]:
                    continue
            if len(names) == 1:
                found[index] = names[0]

    def _is_alias(self, header: str, name: str) -> bool:
        return (plain(header), name) in self._aliases or (plain(without_units(header)), name) in self._aliases

    def _means(self, header: str, name: str, subject: tuple[str, ...] = ()) -> bool:
        label, said = self.labels[name], meaning(without_units(header), subject)
        if said == (("번호",), "") or (said == ((), "") and not (subject and is_name(header) and is_name(label))):
            return False  # 번호 alone counts the rows, and 구분 alone may be anything.
        # 4시대 승차(명) is 4시대 승차 인원.
        labels = [
            ASIDE.sub("", label),
            without_units(label),
            *[without_units(label) + "인원"] * (unit_in(label) == ColumnUnit("명", "명", 1)),
        ]
        return any(said == meaning(one, subject) for one in labels)

    def _may_hold(self, sheet: Sheet, index: int, name: str, guess: bool) -> bool:
        """A code never goes to a name's field, nor a name to a code's, whatever the header."""
        header, label = sheet.headers[index], self.labels[name]
        values = (value for row in sheet.rows if (value := row[index]))
        if plain(header) == plain(name):
            # A portal may give one field's name to another's column, and then the width of its codes tells.
            others = [other for alias, other in self._aliases if alias == plain(header) and other != name]
            return not others or len(next(values, "")) <= len(self.form(name) or "")
        if is_name(header):
            return not (guess and _CODE_FIELD.search(name) and not is_name(label))
        if not (_NAME_FIELD.search(name) or is_name(label)):
            return True
        first, code = next(values, ""), _ANY_CODE if guess else _LETTER_CODE
        return not (_has_name_beside(sheet, index) or (code.fullmatch(first) and all(map(code.fullmatch, values))))

    def unit_factor(self, sheet: Sheet, index: int, name: str, others: Collection[str]) -> Decimal | None:
        """What turns a column's numbers into the API's unit, if the file states another. `others` are its fields."""
        label, own = self.labels[name], sheet.units[index]
        if ours := unit_in(label):
            stated = [unit for unit in sheet.table_units if unit.measures_like(ours) or not unit.base]
        elif self.kind(name) in ("date", "time", "code") or self.form(name) not in (None, "number", "integer"):
            return None
        else:  # A unit for the whole table is taken to be about the columns that are known to be measured so.
            known = list(filter(None, (unit_in(self.labels[other]) for other in others)))
            money = "원" if _MONEY.search(label) else None
            stated = [
                unit for unit in sheet.table_units if unit.base == money or not any(map(unit.measures_like, known))
            ]
        stated = [own] if own else sorted(stated)
        factors = {unit.factor_to(ours) if ours else None if unit.scale != 1 else Decimal(1) for unit in stated}
        if factors <= {1} or not any(cell.lstrip("-")[:1].isdigit() for cell in sheet.column(index)):
            return None
        if len(factors) == 1 and None not in factors:
            return factors.pop()
        raise KopaError(
            f"{sheet.place()}: {sheet.headers[index]!r} is in {' or '.join(unit.name for unit in stated)}, and the "
            f"API gives {name} in {ours.name if ours else 'a unit that its spec does not state'}; convert it with "
            f"--derive \"{name}=nullif({name}, '') * FACTOR\", or take it as it is with --derive {name}={name}"
        )


def _has_name_beside(sheet: Sheet, index: int) -> bool:
    """Portals put 종류명 beside 종류, which then holds the code."""
    return plain(sheet.headers[index]) + "명" in map(plain, sheet.headers)
