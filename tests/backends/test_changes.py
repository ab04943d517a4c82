"""A service whose rows change: what `live` asks again, what `cached` replays, and what is never joined."""

import pytest

from backends.stub import in_turn, page, paged, shops
from kopa_env.backends.live import pages
from kopa_env.backends.live.backend import open_recorded
from kopa_env.backends.live.cache import Cache
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.specs.backend import Window

FIRST, SECOND = Window(0, 10), Window(10, 10)
NEW = {"ID": "new", "NAME": "새 가게"}
CHANGES = {
    "one opens and one closes": [NEW, *shops(44)],
    "one closes and one opens": [*shops(45, 1), NEW],
    "the first and the last are renamed": [NEW, *shops(44, 1), NEW | {"ID": "last"}],
}


@pytest.mark.parametrize("empty", [page([], 0), HttpResponse(b"", 204)], ids=["no rows", "204"])
@pytest.mark.parametrize("window", [None, FIRST, SECOND])
def test_an_empty_reply_is_asked_again(live, cached, tool, stub, monkeypatch, empty, window):
    monkeypatch.setenv("KOPA_ATTEMPTS", "1")
    stub.answer = in_turn(empty)
    assert not live.call(tool, {}, window).rows
    stub.answer = paged(shops(20))
    offset, size = window or (0, 20)
    assert [backend.call(tool, {}, window).records() for backend in (live, cached)] == [shops(20)[offset:][:size]] * 2


def test_an_old_reply_is_asked_again_on_live_and_never_on_cached(live, cached, tool, stub, age):
    live.call(tool, {}, FIRST)
    stub.answer = paged(shops(46))
    age(3500)
    assert live.call(tool, {}, FIRST).total == 45
    age(200)
    assert [backend.call(tool, {}, FIRST).total for backend in (cached, live, live, cached)] == [45, 46, 46, 46]
    assert len(stub.seen) == 2


@pytest.mark.parametrize("after", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("turned", [1, 2, 4])
def test_pages_from_either_side_of_a_change_with_an_equal_total_are_not_joined(live, cached, tool, stub, after, turned):
    windows = [Window(offset, 10) for offset in range(0, 45, 10)]
    for window in windows[:turned]:
        live.call(tool, {}, window)
    stub.answer = paged(after)
    assert pages.SHIFTED.code in (live.call(tool, {}, window).code for window in windows[turned:])
    assert cached.call(tool, {}).error_class == "miss"
    assert [row for window in windows for row in live.call(tool, {}, window).records()] == after
    assert cached.call(tool, {}).records() == after


@pytest.mark.parametrize("after", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("requests", [1, 2])
def test_a_change_in_the_middle_of_a_whole_fetch_has_it_read_again(live, tool, stub, after, requests):
    stub.answer = lambda seen: paged(shops(45) if len(stub.seen) <= requests else after)(seen)
    assert live.call(tool, {}).records() == after


def test_rows_that_never_hold_still_are_an_error(live, cached, tool, stub):
    stub.answer = lambda seen: paged(shops(45 + len(stub.seen), len(stub.seen)))(seen)
    assert (live.call(tool, {}).code, cached.call(tool, {}).error_class) == (pages.SHIFTED.code, "miss")


def test_one_empty_page_does_not_end_a_result_without_a_total(live, tool, stub):
    uncounted = tool.model_copy(update={"paging": tool.paging.model_copy(update={"counts": False})})
    stub.answer = lambda seen: paged([] if len(stub.seen) == 2 else shops(45))(seen)
    assert live.call(uncounted, {}).records() == shops(45)


def test_a_merge_does_not_join_the_pages_of_two_caches(live, cached, catalog, tool, stub, home, tmp_path):
    stub.answer = paged(shops(20))
    live.call(tool, {}, FIRST)
    stub.answer = paged([NEW, *shops(19)])
    open_recorded(catalog, tmp_path / "theirs", online=True).call(tool, {}, SECOND)
    assert Cache(home / "cache.sqlite").merge([Cache(tmp_path / "theirs")]) == 1
    assert [cached.call(tool, {}, window).error_class for window in (FIRST, SECOND, None)] == [None, "miss", "miss"]


@pytest.mark.parametrize(("last", "total"), [(False, None), (False, 45), (True, 45)])
def test_a_result_whose_end_was_not_seen_is_partial_fresh_or_replayed(live, cached, tool, monkeypatch, last, total):
    rows = [(row["ID"], row["NAME"]) for row in shops(20)]
    monkeypatch.setattr(pages, "gather", lambda *args: pages.Stretch(0, ("ID", "NAME"), rows, total, last))
    results = [backend.call(tool, {}) for backend in (live, live, cached)]
    assert [(r.source, r.partial, r.total, r.rows) for r in results] == [
        (source, True, total, rows) for source in ("live", "cache", "cache")
    ]
    assert [cached.call(tool, {}, Window(offset, 15)).partial for offset in (0, 15, 30)] == [False, True, True]
    local = tool.model_copy(update={"params": {"NAME": tool.params["CITY"].model_copy(update={"local": True})}})
    filtered = cached.call(local, {"NAME": "가게 7"})
    assert (filtered.partial, filtered.total, len(filtered.rows)) == (True, None, 1)
