"""Which of a tool's columns a header means, and how the API spells that column."""

import re
import unicodedata
from collections.abc import Mapping

from kopa_env.errors import KopaError
from kopa_env.tools.spec import Tool
from kopa_env.world import manifest
from kopa_env.world.sheets import Sheet

_DATE_HINT = re.compile(r"YYYY[-./]?MM[-./]?DD(?![A-Za-z])")
_DIGITS_HINT = re.compile(r"(?<![\d~-])(\d{1,2})자리")
_DATED = re.compile(r"(?<![요휴])(일|일자|날짜)$")
_ASIDE = re.compile(r"\s*[(\[][^)\]]*[)\]]")


def plain(name: str) -> str:
    """Headers are compared without case, width or spacing."""
    return re.sub(r"[\s_\-\u200b]", "", unicodedata.normalize("NFKC", name)).casefold()


def words(sql: str) -> set[str]:
    """Everything in a piece of SQL that could name a column."""
    found = re.findall(r"'[^']*'|`([^`]*)`|\"([^\"]*)\"|\[([^\]]*)\]|(?<![:\w])(\w+)", sql)
    return {word for groups in found for word in groups if word}


class Headings:
    def __init__(self, tool: Tool, spellings: Mapping[str, tuple[str, ...]]) -> None:
        self.tool = tool
        self.labels = dict(tool.fields)
        self._known = {name.lower(): name for name in tool.fields}
        for name, param in tool.params.items():
            if not param.sql and param.match != "ignored" and tool.column_of(name).lower() not in self._known:
                self._known[tool.column_of(name).lower()] = tool.column_of(name)
                self.labels[tool.column_of(name)] = param.label
        conditions = " ".join(filter(None, [tool.order, *(param.sql for param in tool.params.values())]))
        self._known = {word.lower(): word for word in words(conditions)} | self._known

        self._forms: dict[str, str] = {}
        for name, param in tool.params.items():
            if param.match == "exact" and not param.sql:
                if date := _DATE_HINT.fullmatch(param.hint):
                    self._forms[plain(tool.column_of(name))] = date[0]
                elif len(digits := _DIGITS_HINT.findall(param.hint)) == 1 and int(digits[0]):
                    self._forms[plain(tool.column_of(name))] = "0" * int(digits[0])
        platform = tool.platform.name
        usual = manifest.shipped(platform).spellings if platform in manifest.shipped_names() else {}
        for form, names in (*usual.items(), *spellings.items()):
            for owner, _, name in (name.rpartition(".") for name in names):
                if owner in ("", tool.name):
                    self._forms[plain(name)] = form

    def column(self, name: str) -> str | None:
        """The spec's spelling of a column that the tool shows or compares."""
        return self._known.get(name.lower())

    def candidates(self, header: str) -> list[str]:
        """The columns that a header may mean: by name, else by label, else by label without a bracketed unit."""
        if header in self.labels:
            return [header]
        wanted, labels = plain(header), self.labels.items()
        return (
            [name for name in self.labels if plain(name) == wanted]
            or [name for name, label in labels if plain(label) == wanted]
            or [name for name, label in labels if wanted and plain(_ASIDE.sub("", label)) == wanted]
        )

    def form(self, name: str) -> str | None:
        return self._forms.get(plain(name))

    def dated(self, name: str) -> bool:
        return bool(_DATED.search(_ASIDE.sub("", self.labels.get(name, name))))

    def assign(self, sheet: Sheet, rename: Mapping[str, str]) -> list[str]:
        """A name for each of the sheet's columns: the tool's where it has one, else the header. Empty if left out."""
        renamed = {plain(header): name for header, name in rename.items()}
        if absent := [header for header in rename if plain(header) not in map(plain, sheet.headers)]:
            raise KopaError(f"{sheet.place()}: there is no header {absent[0]!r} to rename")
        chosen = {name.lower() for name in rename.values()}
        names: list[str] = []
        for header in sheet.headers:
            if plain(header) in renamed:
                name = renamed[plain(header)]
                name = self.column(name) or name
            else:
                found = [name for name in self.candidates(header) if name.lower() not in chosen]
                if len(found) > 1:
                    raise KopaError(
                        f"{sheet.place()}: the header {header!r} may be {' or '.join(found)}; "
                        f"say which with --rename '{header}={found[0]}'"
                    )
                name = found[0] if found else "" if header.lower() in chosen else header
            twin = next((index for index, taken in enumerate(names) if name and taken.lower() == name.lower()), None)
            if twin is not None:
                same = all(row[twin] == row[len(names)] for row in sheet.rows)
                if name in self.labels and not same:
                    raise KopaError(
                        f"{sheet.place()}: columns {twin + 1} ({sheet.headers[twin]!r}) and {len(names) + 1} "
                        f"({header!r}) both mean {name}, and differ; rename or delete one"
                    )
                name = ""
            names.append(name)
        return names
