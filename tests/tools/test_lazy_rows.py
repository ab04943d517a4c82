"""Cells are made only as they are read, which changes nothing that an agent reads."""

import datetime as dt
import pickle
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kopa_env.backends.rows import SEPARATOR, PackedColumns
from kopa_env.backends.sqlite import backend
from kopa_env.backends.sqlite.result_cache import RESULTS
from kopa_env.backends.sqlite.sql import Statement
from kopa_env.backends.sqlite.tables import Table, write
from kopa_env.specs.backend import Backend, Window
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import korean
from kopa_env.tools import pushdown, toolbox
from kopa_env.tools.frames import Frame, union
from kopa_env.tools.observations import Renderer
from kopa_env.tools.reducer import reduce
from kopa_env.tools.registry import ToolRegistry
from toy import Player, make_task


@pytest.fixture(scope="module")
def task(registry):
    return make_task(registry, "큰손상회").model_copy(update={"max_calls": 30})


class Eager(Backend):
    """Gives every cell, as a live service does."""

    today = None

    def __init__(self, backend):
        self.source, self.today, self.offer, self.call = backend.source, backend.today, backend.offer, backend.call


def reduce_whole(frames, query, others, meter):
    return reduce(union(frames), query, union(others) if others else None)


COLUMNS = st.sampled_from(["code", "day", "item", "amount", "amount_2", "twice", "count", "amont", "금액", "_row", " "])
CONDITIONS = st.sampled_from(
    [("item", "=", "품목3"), ("amount", ">", "250000"), ("day", "=", "2025-03"), ("item", "=", "없음"), ("x", "=", "1")]
).map(lambda parts: dict(zip(("column", "op", "value"), parts, strict=True)))
JOINS = st.fixed_dictionaries(
    {"results": st.just("r3"), "on": st.sampled_from(["item", "amount"])},
    optional={"to": st.sampled_from(["item", "day"]), "keep": st.just("unmatched")},
)
QUERIES = st.fixed_dictionaries(
    {"results": st.sampled_from(["r1", "r2", ["r1", "r2"], ["r2", "r3"]])},
    optional={
        "join": JOINS,
        "derive": st.sampled_from([{"twice": "amount * 2"}, {"day": "1"}, {"twice": "2"}]),
        "where": st.lists(CONDITIONS, max_size=2),
        "group_by": st.sampled_from(["item", "day", "code"]),
        "aggregate": st.sampled_from(["count", "sum(amount)", "max(day)", "avg(item)"]),
        "sort": st.lists(st.tuples(st.sampled_from(["", "-"]), COLUMNS).map("".join), max_size=1),
        "offset": st.integers(0, 3),
        "limit": st.integers(1, 5),
        "select": st.lists(COLUMNS, max_size=2),
    },
)


@given(
    query=QUERIES,
    style=st.sampled_from(["table", "json"]),
    held=st.sampled_from([0, 10**9]),
    width=st.sampled_from([2, 24]),
    many=st.sampled_from([0, 10**9]),
)
def test_a_query_gives_what_it_gives_on_whole_rows(registry, task, query, style, held, width, many):
    def turns(registry):
        RESULTS.clear()
        player = Player(registry, task, observation=style)
        player.call("list_sales", code="00000300", page=2)
        player.call("fetch_all_pages", result="r1")
        player.call("list_sales", code="00126380")
        player.call("query_results", **query)
        return player.episode.turns, player.episode._toolbox.budget.steps

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backend, "LAZY_CELLS", held)
        patch.setattr("kopa_env.tools.observations.COLUMN_BUDGET", width)
        patch.setattr(pushdown, "_MANY", many)
        sparing = turns(registry)
        assert sparing == turns(
            ToolRegistry(registry.catalog, Eager(registry.backend))
        )  # which includes the steps spent
        patch.setattr(toolbox, "reduce_lazily", reduce_whole)
        whole = turns(ToolRegistry(registry.catalog, Eager(registry.backend)))
    RESULTS.clear()
    assert sparing[0] == whole[0]


def serving(rows, tool, path):
    with closing(sqlite3.connect(path)) as connection:
        write(connection, Table(tool.name, [("1", *row) for row in rows], list(tool.fields)))
        connection.commit()
    return closing(backend.SqliteBackend("mirror:odd", dt.date.min, lambda platform: path))


CELLS = st.sampled_from(["", "", "a", "aa", "가", "a\x1fa", "\x1f", "\x00", "𠀀"])


@given(
    rows=st.lists(st.tuples(CELLS, CELLS, CELLS), max_size=5),
    window=st.none() | st.builds(Window, st.integers(0, 6), st.integers(1, 6)),
    cells=st.sampled_from([0, 8, 12, 10**9]),
)
def test_any_cell_comes_back_as_it_was_stored(registry, tmp_path_factory, rows, window, cells):
    tool = registry.tool("list_sales")
    wanted = [("1", *row) for row in (rows[window.offset :][: window.size] if window else rows)]
    path = tmp_path_factory.mktemp("odd") / "odd.sqlite"
    with serving(rows, tool, path) as backend, pytest.MonkeyPatch.context() as patch:
        patch.setattr("kopa_env.backends.sqlite.backend.LAZY_CELLS", cells)
        result = backend.call_lazily(tool, {"code": "1"}, window, 24)
        assert (list(result.rows), result.total) == (wanted, len(rows))
        assert backend.call(tool, {"code": "1"}, window).rows == wanted
        shown = [
            Renderer(korean()).result("r1", Frame(result.columns, held, {}, len(rows))).text
            for held in (result.rows, wanted)
        ]
        assert shown[0] == shown[1]
        by_column = Frame(result.columns, result.rows, {}, len(rows)).by_column(result.columns, 3)
        assert [*map(tuple, by_column)] == [*zip(*wanted[:3], strict=True)]


def test_one_scan_gives_every_page_the_count_and_the_whole(registry, task, monkeypatch):
    RESULTS.clear()
    scans, packed = [], Statement.packed
    monkeypatch.setattr(Statement, "packed", lambda *args: scans.append(1) or packed(*args))
    monkeypatch.delattr(Statement, "count")
    player = Player(registry, task)
    pages = [player.call("list_sales", code="00000300", **paging) for paging in ({}, {"page": 2, "size": 7})]
    replies = [*pages, player.call("fetch_all_pages", result="r1")]
    assert [(reply.offset, reply.held, reply.total) for reply in replies] == [(0, 100, 300), (7, 7, 300), (0, 300, 300)]
    assert len(scans) == 1


def test_the_sql_of_a_spec_reaches_no_other_file(registry, tmp_path):
    copy = tmp_path / "copy.sqlite"
    with serving([("a", "b", "c")], registry.tool("list_sales"), tmp_path / "own.sqlite") as backend:
        tool = registry.tool("list_sales").model_copy(update={"order": f"1); VACUUM INTO '{copy}'; SELECT (1"})
        with pytest.raises(KopaError, match="attached"):
            backend.call(tool, {"code": "1"})
    assert not copy.exists()


@pytest.mark.parametrize(
    ("query", "reads"),
    [
        ({"group_by": "item", "aggregate": "sum(amount)"}, [(2, 2400)]),
        ({"sort": "-amount", "limit": 2}, [(2, 2400), (5, 2)]),
    ],
)
def test_a_query_reads_only_the_columns_that_it_needs(registry, task, monkeypatch, query, reads):
    monkeypatch.setattr(backend, "LAZY_CELLS", 0)
    RESULTS.clear()
    player, seen = Player(registry, task), []
    player.call("list_sales", code="00002400")
    player.call("fetch_all_pages", result="r1")

    def noting(read):
        def noted(*args):
            found = read(*args)
            seen.append((len(found[0]), len(found)))
            return found

        return noted

    for name in ("rows", "among"):
        monkeypatch.setattr(Statement, name, noting(getattr(Statement, name)))
    assert player.call("query_results", results="r2", **query).rows
    assert seen == reads


def test_an_episode_pickles_with_a_result_left_in_its_file(registry, task, monkeypatch):
    monkeypatch.setattr(backend, "LAZY_CELLS", 0)
    RESULTS.clear()
    player = Player(registry, task)
    player.call("list_sales", code="00002400")
    player.call("fetch_all_pages", result="r1")
    player.episode = pickle.loads(pickle.dumps(player.episode))
    assert player.call("query_results", results="r2", aggregate="sum(amount)").rows == [{"sum_amount": "2881200000"}]


@pytest.mark.parametrize("kinds", [1, 7, 2500, 30_000])
def test_a_long_column_is_unpacked_whole(kinds):
    rows = [(f"업종{at % kinds}" * (at % 3), "") for at in range(30_000)]
    assert PackedColumns(len(rows), [SEPARATOR.join(column) for column in zip(*rows, strict=True)]).rows() == rows
