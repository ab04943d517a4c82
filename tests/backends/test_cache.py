"""Recording, replaying and sharing."""

import itertools
import json
import multiprocessing
import os
import pickle
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from backends.stub import Stub, in_turn, page, paged, shops, status
from kopa_env.backends.live import cache as cache_module
from kopa_env.backends.live.backend import open_recorded
from kopa_env.backends.live.cache import Cache
from kopa_env.backends.live.filters import apply_local
from kopa_env.backends.sqlite import tables
from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.dialects import trees
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Param
from kopa_env.support.errors import KopaError

FIRST = Window(0, 10)
fork = multiprocessing.get_context("fork")


def slowly(answer):
    return lambda seen: time.sleep(0.4) or answer(seen)


def test_reordered_arguments_and_reworded_specs_hit(live, cached, tool, stub):
    recorded = live.call(tool, {"CITY": "서울", "KIND": "약국"}, FIRST)
    reworded = tool.model_copy(update={"name": "other", "description": "고쳐 쓴 설명", "fields": {"NAME": "상호"}})
    for backend in (live, cached):
        assert backend.call(tool, {"KIND": "약국", "CITY": "서울"}, FIRST).rows == recorded.rows
        assert backend.call(reworded, {"CITY": "서울", "KIND": "약국"}, FIRST).rows[0] == ("가게 0",)
    assert len(stub.seen) == 1


def test_two_services_with_one_path_keep_their_own_answers(live, cached, tool, stub, monkeypatch):
    monkeypatch.delenv("KOPA_DEMO_URL")
    stub.answer = lambda seen: page([{"ID": "1", "NAME": seen.path}], 1)
    for backend in (live, cached):
        for city in ("seoul", "busan"):
            wire = tool.wire.model_copy(update={"base_url": f"{stub.url}/{city}"})
            assert backend.call(tool.model_copy(update={"wire": wire}), {}).rows == [("1", f"/{city}/shops")]
    assert len(stub.seen) == 2


def test_an_unrecorded_call_is_a_miss_with_no_network(live, cached, tool, stub):
    assert cached.call(tool, {}).error_class == "miss"  # before there is any file
    live.call(tool, {"CITY": "서울"}, FIRST)
    for args, window in [({"CITY": "부산"}, FIRST), ({"CITY": "서울"}, Window(10, 10)), ({"CITY": "서울"}, None)]:
        result = cached.call(tool, args, window)
        assert (result.error_class, result.outage, result.rows) == ("miss", False, ())
    assert len(stub.seen) == 1


@pytest.mark.parametrize("counts", [True, False])
@pytest.mark.parametrize("recorded", [[None], [Window(0, 20), Window(15, 15), Window(30, 10), Window(40, 10)]])
def test_a_recorded_result_answers_any_paging(live, cached, tool, recorded, counts):
    tool = tool.model_copy(update={"paging": tool.paging.model_copy(update={"counts": counts})})
    for window in recorded:
        live.call(tool, {}, window)
    for offset, size in itertools.product((0, 7, 40, 45, 100), (1, 7, 20, 300)):
        result = cached.call(tool, {}, Window(offset, size))
        assert (result.error_class, result.total) == (None, 45 if counts else None)
        assert result.records() == shops(45)[offset : offset + size]
    whole = cached.call(tool, {})
    assert (whole.records(), whole.total) == (shops(45), 45)


def test_an_empty_result_is_recorded(live, cached, tool, stub):
    stub.answer = paged([])
    for result in (live.call(tool, {}, FIRST), cached.call(tool, {}), cached.call(tool, {}, Window(20, 5))):
        assert (result.outcome, result.total, result.columns) == ("empty", 0, ("ID", "NAME"))


@pytest.mark.parametrize("name", ["demo_now", "demo_daily"])
def test_what_changes_by_itself_is_asked_afresh_and_replays_as_last_seen(live, cached, catalog, stub, name):
    stub.answer = in_turn(page(shops(1), 1), page(shops(2), 2))
    assert [live.call(catalog.tool(name), {}, FIRST).total for _ in range(2)] == [1, 2]
    assert cached.call(catalog.tool(name), {}, FIRST).total == 2


@pytest.mark.parametrize("name", ["demo_shops", "demo_now"])
@pytest.mark.parametrize("answer", [paged(shops(3)), in_turn(status("ERROR-300"))], ids=["success", "failure"])
def test_eight_threads_make_one_request(live, catalog, stub, name, answer):
    stub.answer = slowly(answer)
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda _: live.call(catalog.tool(name), {}, FIRST), range(8)))
    assert len({(result.outcome, len(result.rows)) for result in results}) == len(stub.seen) == 1


def in_processes(work):
    results = fork.SimpleQueue()
    workers = [fork.Process(target=lambda n=n: results.put(work(n))) for n in range(8)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0] * 8
    return [results.get() for _ in workers]


def test_eight_processes_make_one_request(live, tool, stub):
    stub.answer = slowly(stub.answer)
    assert in_processes(lambda n: len(pickle.loads(pickle.dumps(live)).call(tool, {}, FIRST).rows)) == [10] * 8
    assert len(stub.seen) == 1


def test_processes_share_one_budget_and_lose_no_entry(live, tool, stub, home, monkeypatch):
    monkeypatch.setenv("KOPA_DEMO_PER_DAY", "25")
    answered = in_processes(
        lambda n: sum(live.call(tool, {"CITY": f"{n}.{i}"}, FIRST).outcome == "ok" for i in range(5))
    )
    assert sum(answered) == len(stub.seen) == Cache(home / "cache.sqlite").stats()[0]["entries"] == 25


def test_a_writer_killed_inside_its_transaction_harms_nothing(live, cached, tool, home):
    live.call(tool, {"CITY": "서울"})

    def die_while_recording():
        def record(self, *args):
            with self._open(write=True) as connection:
                connection.execute("PRAGMA cache_size = 1")  # so that the half-done work reaches the file
                connection.execute("UPDATE stretches SET content = zeroblob(3000000)")
                os.kill(os.getpid(), signal.SIGKILL)

        Cache.record = record
        live.call(tool, {"CITY": "부산"})

    victim = fork.Process(target=die_while_recording)
    victim.start()
    victim.join()
    assert victim.exitcode == -signal.SIGKILL and (home / "cache.sqlite-journal").exists()
    assert cached.call(tool, {"CITY": "서울"}).records() == shops(45)
    assert live.call(tool, {"CITY": "부산"}).records() == shops(45)  # Its lock went with it.


def test_local_filters_download_and_unpack_once(live, cached, catalog, stub, monkeypatch):
    stub.answer = in_turn(HttpResponse(trees.to_zip("ALL.xml", trees.to_xml({"result": {"list": shops(200)}}))))
    lookup = catalog.tool("demo_lookup")
    assert live.call(lookup, {"NAME": "가게 199"}).records() == shops(200, 199)
    unpacked, content = [], Cache.content
    monkeypatch.setattr(Cache, "content", lambda *args: unpacked.append(1) or content(*args))
    assert [cached.call(lookup, {"NAME": name}).total for name in ("가게 19", "가게 7", "없음")] == [11, 11, 0]
    assert (len(stub.seen), len(unpacked)) == (1, 1)
    assert "NAME" not in stub.seen[0].query


@pytest.mark.parametrize("kind", ["string", "number"])
@pytest.mark.parametrize("match", ["exact", "contains", "prefix", "gte", "lte", "any_of", "between", "ignored"])
def test_local_filters_match_as_the_engine_does(catalog, tmp_path, match, kind):
    param = Param(label="", match=match, type=kind, local=True)
    tool = catalog.tool("demo_lookup").model_copy(update={"params": {"NAME": param}})
    rows = [(str(n), name) for n, name in enumerate(["", "1", "10", "9", "21", "-2.5", "가"])]
    with closing(sqlite3.connect(tmp_path / "t.sqlite")) as connection, connection:
        tables.write(connection, tables.Table(tool.name, rows, ("ID", "NAME")))
    engine = SqliteBackend("mirror", None, lambda platform: tmp_path / "t.sqlite")
    for value in ("1", "9", "10", "-3", *(("1, 9", "1~21", "가") if kind == "string" else ())):
        assert apply_local(tool, {"NAME": value}, ("ID", "NAME"), rows) == engine.call(tool, {"NAME": value}).rows


def test_replay_outlives_the_server_and_its_variables_but_live_refuses_another_origin(
    live, cached, tool, stub, monkeypatch
):
    live.call(tool, {})
    stub.stop()
    monkeypatch.delenv("KOPA_DEMO_URL")
    with pytest.raises(KopaError, match=f"from {stub.url}, which must not mix with those from the real service"):
        live.call(tool, {})
    monkeypatch.delenv("KOPA_DEMO_KEY")
    assert cached.call(tool, {}).records() == shops(45)


def test_a_file_that_is_no_cache_of_this_format_is_refused_and_left_alone(catalog, tmp_path):
    Cache(tmp_path / "newer").create()
    for name, statement in [("newer", "PRAGMA user_version = 2"), ("other", "CREATE TABLE t (a)")]:
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            connection.execute(statement)
    (tmp_path / "text").write_text("notes " * 100)
    for name, reason in [("newer", "format 2"), ("other", "not a kopa cache"), ("text", "not a database")]:
        before = (tmp_path / name).read_bytes()
        with pytest.raises(KopaError, match=reason):
            open_recorded(catalog, tmp_path / name, online=True)
        assert (tmp_path / name).read_bytes() == before
    with pytest.raises(KopaError, match="there is no cache at"):
        open_recorded(catalog, tmp_path / "mistyped", online=False)


def test_export_merge_and_stats(kopa, live, cached, catalog, tool, stub, tmp_path):
    live.call(tool, {"CITY": "서울"})
    stub.answer = paged(shops(2))
    theirs = open_recorded(catalog, tmp_path / "theirs.sqlite", online=True)
    for city in ("서울", "부산"):
        theirs.call(tool, {"CITY": city})
    shared = tmp_path / "shared.sqlite"
    assert kopa("cache", "export", "--out", shared, "--cache", tmp_path / "theirs.sqlite").exit_code == 0
    assert "exists" in kopa("cache", "export", "--out", shared).output
    assert "nothing of krx" in kopa("cache", "export", "--out", tmp_path / "none", "--platform", "krx").output
    assert [json.loads(kopa("cache", "merge", shared, "--json").stdout)["added"] for _ in range(2)] == [2, 0]
    assert [cached.call(tool, {"CITY": city}).total for city in ("서울", "부산")] == [45, 2]
    [line] = json.loads(kopa("cache", "stats", "--json").stdout)["platforms"]
    assert (line["platform"], line["origin"], line["requests"], line["rows"]) == ("demo", stub.url, 2, 49)


@pytest.mark.parametrize("fault", ["must not mix", "damaged"])
def test_a_failed_merge_changes_nothing(kopa, live, catalog, tool, tmp_path, monkeypatch, fault):
    live.call(tool, {})
    open_recorded(catalog, tmp_path / "good", online=True).call(tool, {"CITY": "서울"})
    other = Stub()
    if fault == "must not mix":
        monkeypatch.setenv("KOPA_DEMO_URL", other.url)
    open_recorded(catalog, tmp_path / "bad", online=True).call(tool, {"CITY": "부산"})
    other.stop()
    if fault == "damaged":
        with closing(sqlite3.connect(tmp_path / "bad")) as connection, connection:
            connection.execute("UPDATE stretches SET content = x'00'")
    result = kopa("cache", "merge", tmp_path / "good", tmp_path / "bad")
    assert result.exit_code == 1 and fault in result.output
    assert Cache(cache_module.default_path()).stats()[0]["entries"] == 1
