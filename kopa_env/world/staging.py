"""Files as tables of a scratch database, and the query that turns them into one tool's rows."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from kopa_env.backends.base import Row
from kopa_env.errors import KopaError
from kopa_env.world.headings import Headings, plain, words
from kopa_env.world.manifest import Feed, Source
from kopa_env.world.sheets import Sheet, read_sheet
from kopa_env.world.spelling import Misspelt, respell
from kopa_env.world.tables import ORDER, quote

OWN = "own"
_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)


class Stage:
    """After construction, `columns` are those that have data, `rows` yields them, and `notes` say what was not used."""

    def __init__(self, headings: Headings, feed: Feed, files: Mapping[str, Sequence[Path]]) -> None:
        """`files` holds the paths of `own` and of each join."""
        self._headings = headings
        self._name = headings.tool.name
        self._db = sqlite3.connect("")
        self.notes: list[str] = []
        keys = [key for join in feed.joins.values() for key in join.on]
        sql = " ".join([*feed.derive.values(), feed.where or "", feed.query or ""])
        self._mentioned = {plain(word) for word in (*words(sql), *keys)}
        try:
            names = self._stage(OWN, feed, files[OWN])
            for alias, join in feed.joins.items():
                self._stage(alias, join, files[alias])
            self._db.set_authorizer(_read_only)
            self._select(feed, names)
        except BaseException as error:
            self.close()
            if isinstance(error, sqlite3.Error):
                raise self._failed(error) from None
            raise

    def close(self) -> None:
        self._db.close()

    def rows(self) -> Iterator[Row]:
        try:
            yield from self._db.execute(self._query)
        except sqlite3.Error as error:
            raise self._failed(error) from None

    def _failed(self, error: sqlite3.Error) -> KopaError:
        return KopaError(f"{self._name}: a derived column, join or query failed: {error}")

    def _stage(self, alias: str, source: Source, paths: Sequence[Path]) -> list[str]:
        headings, renamed = self._headings, {plain(header) for header in source.rename}
        table, used, first = quote(f"staged {alias}"), [], paths[0]

        def expected(header: str) -> bool:
            return plain(header) in renamed or plain(header) in self._mentioned or bool(headings.candidates(header))

        for number, path in enumerate(paths):
            sheet = read_sheet(path, expected)
            if not sheet.rows:
                raise KopaError(f"{sheet.place()}: there are no rows under the header")
            self.notes += sheet.notes
            names = headings.assign(sheet, source.rename)
            wanted = {
                name: index
                for index, name in enumerate(names)
                if name and (plain(name) in self._mentioned or (alias == OWN and name in headings.labels))
            }
            wanted |= {name: names.index(name) for name in source.rename.values() if name in names and name}
            if not number:
                used = list(wanted)
                self._check_names(sheet, source, names, alias)
                definitions = "".join(f", {quote(name)} TEXT" for name in used)
                self._db.execute(f"CREATE TABLE {table} ({ORDER} INTEGER PRIMARY KEY{definitions})")
                # An expression may call a column by its header too.
                others = {sheet.headers[index].lower(): name for name, index in wanted.items()}
                taken = {name.lower() for name in used}
                aliases = "".join(
                    f", {quote(name)} AS {quote(key)}" for key, name in others.items() if key not in taken
                )
                self._db.execute(f"CREATE VIEW {quote(alias)} AS SELECT *{aliases} FROM {table}")
                unused = [header for index, header in enumerate(sheet.headers) if index not in wanted.values()]
                if alias == OWN and any(unused):
                    self.notes.append(f"not fields of {self._name}, so left out: {', '.join(filter(None, unused))}")
            elif differing := set(used) ^ set(wanted):
                raise KopaError(
                    f"{sheet.place()}: only one of this file and {first} has {', '.join(sorted(differing))}"
                )
            for name, index in wanted.items():
                self._respell(sheet, index, name, source)
            indexes = [wanted[name] for name in used]
            cells = ([row[index] for index in indexes] for row in sheet.rows)
            self._db.executemany(f"INSERT INTO {table} VALUES (NULL{', ?' * len(used)})", cells)
        return used

    def _check_names(self, sheet: Sheet, source: Source, names: list[str], alias: str) -> None:
        for name in filter(None, source.rename.values() if alias == OWN else ()):
            if plain(name) not in self._mentioned:
                self._column(name)
        if absent := [name for name in source.forms if plain(name) not in map(plain, names)]:
            raise KopaError(f"{sheet.place()}: a form is given for {absent[0]}, but no column holds that field")

    def _respell(self, sheet: Sheet, index: int, name: str, source: Source) -> None:
        column = [row[index] for row in sheet.rows]
        given = next((form for field, form in source.forms.items() if plain(field) == plain(name)), None)
        form, dated = given or self._headings.form(name), self._headings.dated(name)
        try:
            values = dict.fromkeys(column)
            mended = respell(name, values, form, declared=bool(given), dated=dated, order=source.date_order)
        except Misspelt as fault:
            raise KopaError(
                f"{sheet.place(column.index(fault.value))}: {name} {fault.value!r} {fault}. "
                f"--form {name}=text takes the column as it is"
            ) from None
        if mended:
            for row in sheet.rows:
                row[index] = mended.get(row[index], row[index])
            before, after = next(iter(mended.items()))
            self.notes.append(f"{sheet.path}: {name} is respelled, as in {before!r} to {after!r}")

    def _column(self, name: str) -> str:
        if column := self._headings.column(name):
            return column
        raise KopaError(f"{self._name} has no field {name}; it has {', '.join(self._headings.labels)}")

    def _select(self, feed: Feed, names: list[str]) -> None:
        source = OWN
        if feed.query:
            source = f"(SELECT row_number() OVER () AS {ORDER}, * FROM ({feed.query.strip().rstrip(';')}\n)) AS {OWN}"
            names = [column[0] for column in self._db.execute(f"SELECT * FROM {source} LIMIT 0").description][1:]
        kept = f"WHERE ({feed.where}\n)" if feed.where else ""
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
            self.notes.append(f"{dropped:,} of {count:,} rows are left out by `where`")

        expressions = {
            column: f"{OWN}.{quote(name)}"
            for name in names
            if (column := self._headings.column(name))
            and (column in self._headings.labels or feed.query or name in feed.rename.values())
        }
        for name, sql in feed.derive.items():
            expressions[self._column(name)] = f"trim(coalesce(CAST(({sql}\n) AS TEXT), ''))"
        for name, value in feed.constants.items():
            expressions[self._column(name)] = "'" + value.strip().replace("'", "''") + "'"
        if feed.query:
            expressions = {name: f"coalesce(CAST({sql} AS TEXT), '')" for name, sql in expressions.items()}
        filled = {name for name, sql in expressions.items() if self._any(f"{source} {kept or 'WHERE 1'}", sql)}
        if empty := [name for name in expressions if name not in filled]:
            self.notes.append(f"blank in every row, so left out: {', '.join(empty)}")
        self.columns = sorted(filled)
        selected = ", ".join(expressions[name] for name in self.columns)
        self._query = f"SELECT {selected} FROM {source} {kept} ORDER BY {OWN}.{ORDER}"

    def _count(self, source: str) -> int:
        return int(self._db.execute(f"SELECT count(*) FROM {source}").fetchone()[0])

    def _any(self, source: str, expression: str) -> bool:
        return bool(self._db.execute(f"SELECT 1 FROM {source} AND {expression} != '' LIMIT 1").fetchone())


def _read_only(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    """A manifest may come from anyone. Chance is refused too: it would invent values."""
    chance = action == sqlite3.SQLITE_FUNCTION and (second or "").startswith("random")
    return sqlite3.SQLITE_OK if action in _READING and not chance else sqlite3.SQLITE_DENY
