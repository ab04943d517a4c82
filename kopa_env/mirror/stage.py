"""Files as tables of a scratch database, and the query that turns them into one tool's rows."""

import itertools
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from pathlib import Path

from kopa_env.backends.sqlite.tables import ORDER, quote
from kopa_env.mirror.cell_formats import BadValue, respell, scaled
from kopa_env.mirror.headers import ColumnMatcher, sql_names
from kopa_env.mirror.manifest import PortalDownload, SourceFile, TableSource
from kopa_env.mirror.rows import Sheet
from kopa_env.mirror.sheets import read_sheets
from kopa_env.mirror.units import plain
from kopa_env.specs.backend import Row
from kopa_env.support.errors import KopaError

OWN = "own"
_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)


class StagingDatabase:
    """After construction, `columns` are those that have data, `rows` yields them, and `notes` say what was not used."""

    def __init__(
        self,
        matcher: ColumnMatcher,
        feed: TableSource,
        files: Mapping[str, Sequence[Path]],
        downloads: Sequence[PortalDownload] = (),
    ) -> None:
        """`files` holds the paths of `own` and of each join. If they are one of `downloads`, it completes the feed."""
        self._matcher = matcher
        self._name = matcher.tool.name
        self._db = sqlite3.connect("")
        self.notes: list[str] = []
        self._mentioned = _mentioned(feed)
        self._spans: dict[Path, tuple[int, int]] = {}
        try:
            known = {plain(header) for one in downloads for headers in one.columns.values() for header in headers}
            sheets = self._read(feed, files[OWN], known)
            first = next(sheets)
            self.feed = feed = next(filter(None, (self._with_download(one, feed, first[1]) for one in downloads)), feed)
            self._mentioned |= _mentioned(feed)
            names = self._stage(OWN, feed, itertools.chain([first], sheets))
            for alias, join in feed.joins.items():
                self._stage(alias, join, self._read(join, files[alias], set()))
            self._db.set_authorizer(_read_only)
            self._select(feed, names)
        except BaseException as error:
            self.close()
            if isinstance(error, sqlite3.Error):
                raise self._failed(error) from None
            raise

    def close(self) -> None:
        self._db.close()

    def rows(self, path: Path | None = None) -> Iterator[Row]:
        """Those of one of the files, for a feed with no `query`, or else all."""
        try:
            yield from self._db.execute(self._query, self._spans[path] if path else (0, 2**62))
        except sqlite3.Error as error:
            raise self._failed(error) from None

    def _failed(self, error: sqlite3.Error) -> KopaError:
        return KopaError(f"{self._name}: a derived column, join or query failed: {error}")

    def _read(self, source: SourceFile, paths: Sequence[Path], known: set[str]) -> Iterator[tuple[Path, Sheet]]:
        named = known | self._mentioned | {plain(header) for header in source.rename}
        expected = cache(lambda header: plain(header) in named or self._matcher.expects(header))
        totals = source.totals or ("keep" if self._matcher.has_totals else None)
        for path in paths:
            for sheet in read_sheets(path, expected, source.sheets, totals, source.remarks):
                yield path, sheet

    def _with_download(self, download: PortalDownload, feed: TableSource, sheet: Sheet) -> TableSource | None:
        """The feed with what is known of this kind of file, if the sheet is one. The user's own flags prevail."""
        given = {plain(header): name for header, name in feed.rename.items()}
        present = {plain(header): header for header in sheet.headers if given.get(plain(header)) != ""}
        rename = {}
        for name, headers in download.columns.items():
            header = next((present[plain(header)] for header in headers if plain(header) in present), None)
            if header is None or name not in (header, given.get(plain(header), name)):
                return None
            if plain(header) not in given:
                rename[header] = name
        settled = {plain(name) for name in (*feed.rename.values(), *feed.derive, *feed.constants)}
        settled |= {plain(name) for name in self._matcher.assign(sheet, feed.rename | rename)}
        derive = {name: sql for name, sql in download.derive.items() if plain(name) not in settled}
        self.notes += filter(None, [download.note])
        changes = {"rename": rename | feed.rename, "derive": derive | feed.derive}
        self._mentioned |= {plain(name) for name in download.columns}
        return feed.model_copy(update=changes | {"where": download.where, "note": download.note})

    def _stage(self, alias: str, source: SourceFile, sheets: Iterable[tuple[Path, Sheet]]) -> list[str]:
        matcher, table, used, first, count = self._matcher, quote(f"staged {alias}"), [], "", 0
        for number, (path, sheet) in enumerate(sheets):
            if not sheet.rows:
                raise KopaError(f"{sheet.place()}: there are no rows under the header")
            self.notes += sheet.notes
            names = matcher.assign(sheet, source.rename)
            fields = [name for name in names if alias == OWN and name in matcher.labels]
            wanted = {
                name: index
                for index, name in enumerate(names)
                if name and (name in fields or self._mentioned & {plain(name), plain(sheet.headers[index])})
            }
            wanted |= {name: names.index(name) for name in source.rename.values() if name in names and name}
            if not number:
                used, first = list(wanted), sheet.source
                self._check_names(sheet, source, names, alias)
                self._create(alias, sheet, wanted)
                if alias == OWN:
                    self._note_headers(sheet, source, wanted)
            elif differing := set(used) ^ set(wanted):
                raise KopaError(
                    f"{sheet.place()}: only one of this file and {first} has {', '.join(sorted(differing))}"
                )
            for name, index in wanted.items():
                # A derived field is the user's to convert.
                ours = name in fields and plain(name) not in map(plain, self.feed.derive)
                factor = matcher.unit_factor(sheet, index, name, fields) if ours else None
                self._respell(sheet, index, name, source, factor)
            indexes = [wanted[name] for name in used]
            cells = ([row[index] for index in indexes] for row in sheet.rows)
            self._db.executemany(f"INSERT INTO {table} VALUES (NULL{', ?' * len(used)})", cells)
            if alias == OWN:
                self._spans[path] = self._spans.get(path, (count + 1,))[0], count + len(sheet.rows)
            count += len(sheet.rows)
        return used

    def _create(self, alias: str, sheet: Sheet, wanted: Mapping[str, int]) -> None:
        """A table of the wanted columns, under a view in which SQL may call a column by its header too."""
        table, definitions = quote(f"staged {alias}"), "".join(f", {quote(name)} TEXT" for name in wanted)
        self._db.execute(f"CREATE TABLE {table} ({ORDER} INTEGER PRIMARY KEY{definitions})")
        others = {sheet.headers[index].lower(): name for name, index in wanted.items()}
        taken = {name.lower() for name in wanted}
        aliases = "".join(f", {quote(name)} AS {quote(key)}" for key, name in others.items() if key not in taken)
        self._db.execute(f"CREATE VIEW {quote(alias)} AS SELECT *{aliases} FROM {table}")

    def _note_headers(self, sheet: Sheet, source: SourceFile, wanted: Mapping[str, int]) -> None:
        if unused := [header for n, header in enumerate(sheet.headers) if header and n not in wanted.values()]:
            self.notes.append(f"not fields of {self._name}, so left out: {', '.join(unused)}")
        found = [(sheet.headers[n], name) for name, n in wanted.items() if name not in source.rename.values()]
        if read := [f"{header}={name}" for header, name in found if self._matcher.reworded(header, name)]:
            self.notes.append(f"headers read as: {', '.join(read)}")

    def _check_names(self, sheet: Sheet, source: SourceFile, names: list[str], alias: str) -> None:
        for name in filter(None, source.rename.values() if alias == OWN else ()):
            if plain(name) not in self._mentioned:
                self._column(name)
        if absent := [name for name in source.forms if plain(name) not in map(plain, names)]:
            raise KopaError(f"{sheet.place()}: a form is given for {absent[0]}, but no column holds that field")

    def _respell(self, sheet: Sheet, index: int, name: str, source: SourceFile, factor: Decimal | None) -> None:
        column = sheet.column(index)
        given = next((form for field, form in source.forms.items() if plain(field) == plain(name)), None)
        form, kind = given or self._matcher.form(name), self._matcher.kind(name)
        if factor and not given:
            form = "number"  # A count in thousands has decimals.
        try:
            values = dict.fromkeys(column)
            mended, outliers = respell(name, values, form, declared=bool(given), kind=kind, order=source.date_order)
            if factor and form != "text":
                mended = {value: scaled(mended.get(value, value), factor) for value in values if value}
        except BadValue as fault:
            raise KopaError(
                f"{sheet.place(column.index(fault.value))}: {name} {fault.value!r} {fault}. "
                f"--form {name}=text takes the column as it is"
            ) from None
        if outliers:
            place, outlier = sheet.place(column.index(outliers[0].value)), outliers[0]
            self.notes.append(
                f"{place}: {name} {outlier.value!r} {outlier}; kept as it is, like {len(outliers) - 1:,} more"
            )
        if mended:
            for row in sheet.rows:
                row[index] = mended.get(row[index], row[index])
            before, after = next(iter(mended.items()))
            change = "converted to the API's unit" if factor else "respelled"
            self.notes.append(f"{sheet.source}: {name} is {change}, as in {before!r} to {after!r}")

    def _column(self, name: str) -> str:
        if column := self._matcher.column(name):
            return column
        raise KopaError(f"{self._name} has no field {name}; it has {', '.join(self._matcher.labels)}")

    def _select(self, feed: TableSource, names: list[str]) -> None:
        source = OWN
        if feed.query:
            source = f"(SELECT row_number() OVER () AS {ORDER}, * FROM ({feed.query.strip().rstrip(';')}\n)) AS {OWN}"
            names = [column[0] for column in self._db.execute(f"SELECT * FROM {source} LIMIT 0").description][1:]
        kept = f"WHERE ({feed.where or 1}\n)"
        count = self._count(source)
        for alias, join in feed.joins.items():
            source += f" LEFT JOIN {quote(alias)} USING ({', '.join(map(quote, join.on))})"
            found, matched = self._db.execute(
                f"SELECT count(*), count({quote(alias)}.{ORDER}) FROM {source}"
            ).fetchone()
            if found != count:
                keys = ", ".join(f"{quote(alias)}.{quote(key)}" for key in join.on)
                twice = self._db.execute(f"SELECT {keys} FROM {source} GROUP BY {OWN}.{ORDER} HAVING count(*) > 1")
                raise KopaError(
                    f"{self._name}: the join {alias} would repeat rows, since {', '.join(join.files)} has several "
                    f"with {', '.join(join.on)} = {', '.join(twice.fetchone())}"
                )
            if matched < count:
                self.notes.append(f"{count - matched:,} rows find no {alias}, and keep its columns blank")
        if feed.where and (dropped := count - self._count(f"{source} {kept}")):
            self.notes.append(f"{dropped:,} of {count:,} rows are left out, since they fail {feed.where.strip()}")

        expressions = {
            column: f"{OWN}.{quote(name)}"
            for name in names
            if (column := self._matcher.column(name))
            and (column in self._matcher.labels or feed.query or name in feed.rename.values())
        }
        for name, sql in feed.derive.items():
            expressions[self._column(name)] = f"trim(coalesce(CAST(({sql}\n) AS TEXT), ''))"
        for name, value in feed.constants.items():
            expressions[self._column(name)] = "'" + value.strip().replace("'", "''") + "'"
        if feed.query:
            expressions = {name: f"coalesce(CAST({sql} AS TEXT), '')" for name, sql in expressions.items()}
        filled = {name for name, sql in expressions.items() if self._any(f"{source} {kept}", sql)}
        if empty := [name for name in expressions if name not in filled]:
            self.notes.append(f"blank in every row, so left out: {', '.join(empty)}")
        self.columns = sorted(filled)
        selected = ", ".join(expressions[name] for name in self.columns)
        self._query = f"SELECT {selected} FROM {source} {kept} AND {OWN}.{ORDER} BETWEEN ? AND ? ORDER BY {OWN}.{ORDER}"

    def _count(self, source: str) -> int:
        return int(self._db.execute(f"SELECT count(*) FROM {source}").fetchone()[0])

    def _any(self, source: str, expression: str) -> bool:
        return bool(self._db.execute(f"SELECT 1 FROM {source} AND {expression} != '' LIMIT 1").fetchone())


def _mentioned(feed: TableSource) -> set[str]:
    """The columns that a feed's SQL and joins may use."""
    keys = [key for join in feed.joins.values() for key in join.on]
    sql = " ".join([*feed.derive.values(), feed.where or "", feed.query or ""])
    return {plain(word) for word in (*sql_names(sql), *keys)}


def _read_only(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    """A manifest may come from anyone. Chance is refused too: it would invent values."""
    chance = action == sqlite3.SQLITE_FUNCTION and (second or "").startswith("random")
    return sqlite3.SQLITE_OK if action in _READING and not chance else sqlite3.SQLITE_DENY
