"""Windows and whole results over a service's pages."""

import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backends.stub import in_turn, page, paged, shops
from kopa_env.backends.live import pages
from kopa_env.backends.live.backend import open_recorded
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.specs.backend import Onward, Result, Window
from kopa_env.specs.spec import Paging

windows = st.builds(Window, st.integers(0, 70), st.integers(1, 40))


@given(
    count=st.integers(0, 60),
    window=st.none() | windows,
    style=st.sampled_from(["page", "range"]),
    counts=st.booleans(),
    limit=st.integers(5, 25),
    stated=st.booleans(),
    total_past_the_end=st.booleans(),
)
def test_any_window_is_the_same_slice_whatever_the_paging(
    count, window, style, counts, limit, stated, total_past_the_end
):
    rows = [(str(n),) for n in range(count)]
    paging = Paging(style=style, params=("a", "b"), default_size=5, max_size=limit if stated else None, counts=counts)

    def service(asked):
        assert style == "range" or asked.offset % asked.size == 0
        size = min(asked.size, limit)  # cut without a warning
        found = rows[asked.offset // asked.size * size if style == "page" else asked.offset :][:size]
        return Result(("n",), found, (count if counts else len(found)) if found or total_past_the_end else None)

    stretch = pages.gather(paging, window, service, lambda fetched, needed: None)
    offset, size = window or (0, count)
    assert stretch.rows[offset - stretch.start :][:size] == rows[offset : offset + size]
    assert stretch.total in (None, count)


@settings(max_examples=400)
@given(
    count=st.integers(0, 60),
    window=st.none() | windows,
    style=st.sampled_from(["page", "offset", "cursor", "link"]),
    sized=st.booleans(),
    first=st.sampled_from([0, 1]),
    below_first=st.sampled_from(["refused", "empty", "first"]),
    counts=st.booleans(),
    limit=st.integers(2, 25),
    strict=st.booleans(),
    cap=st.none() | st.integers(1, 3),
)
def test_every_row_comes_once_from_a_service_that_its_document_says_little_about(
    count, window, style, sized, first, below_first, counts, limit, strict, cap
):
    rows = [(str(n),) for n in range(count)]
    paging = Paging(style=style, params=("at", "size")[style == "link" : 1 + sized], default_size=10, first="auto")
    refusal = Result(error_class="bad_request", status=400)

    def service(asked):
        if sized and strict and asked.size > max(limit, 10):
            return refusal
        size = min(asked.size, limit) if sized else limit
        start = int(asked.link or asked.position or 0)
        if paging.numbered:
            if start < first and below_first != "first":
                return refusal if below_first == "refused" else Result()
            start = max(start - first, 0) * (size if style == "page" else 1)
        following = str(start + size) if start + size < count else ""
        onward = Onward() if paging.numbered else Onward(None if following else False, **{style: following})
        total = min(count, cap * size) if cap and not window else count  # It may stop counting after some pages.
        return Result(("n",), rows[start:][:size], total if counts else None, onward=onward)

    stretch = pages.gather(paging, window, service, lambda fetched, needed: None, wary=True)
    offset, size = window or (0, count + 1)
    assert stretch.rows[offset - stretch.start :][:size] == rows[offset : offset + size]
    assert stretch.total in (None, count)
    assert stretch.last or offset + size <= count


def test_q_net_is_asked_for_smaller_pages_after_a_time_out(catalog, stub, monkeypatch):
    for name, value in {"URL": stub.url, "KEY": "made-up-key", "TIMEOUT": "0.3"}.items():
        monkeypatch.setenv(f"KOPA_HRDK_{name}", value)
    released = threading.Event()

    def answer(seen):
        page, size = int(seen.query["pageNo"]), int(seen.query["numOfRows"])
        released.wait(30 if size > 100 else 0)
        items = "".join(f"<item><examAreaNm>{n}</examAreaNm></item>" for n in range(250)[(page - 1) * size :][:size])
        body = f"<body><items>{items}</items><totalCount>250</totalCount></body>"
        return HttpResponse(f"<response><header><resultCode>00</resultCode></header>{body}</response>".encode())

    stub.answer = answer
    result = open_recorded(catalog, None, online=True).call(catalog.tool("list_exam_sites"), {"brchCd": "01"})
    released.set()
    assert [row["examAreaNm"] for row in result.records()] == [str(n) for n in range(250)]
    assert [seen.query["numOfRows"] for seen in stub.seen[:2]] == ["500", "100"]


def test_a_whole_result_takes_the_largest_pages(live, tool, stub):
    result = live.call(tool, {})
    assert (result.records(), result.total) == (shops(45), 45)
    assert [(seen.query["pIndex"], seen.query["pSize"]) for seen in stub.seen[:3]] == [
        ("1", "20"),
        ("2", "20"),
        ("3", "20"),
    ]


def test_columns_are_the_specs_fields_or_else_the_replys_own(live, tool, stub):
    stub.answer = in_turn(page([{"EXTRA": 1.50, "NAME": " 가게 \n"}, {"NAME": None, "id": "07"}], 2))
    assert live.call(tool, {}).records() == [{"ID": "", "NAME": "가게"}, {"ID": "07", "NAME": ""}]
    assert live.call(tool.model_copy(update={"fields": {}}), {}).columns == ("EXTRA", "NAME", "id")


def test_a_column_that_only_a_later_page_has_is_kept(live, tool, stub):
    stub.answer = paged([{"ID": str(n)} for n in range(20)] + [{"NAME": "끝", "ID": "20"}])
    assert live.call(tool, {}).rows[-2:] == [("19", ""), ("20", "끝")]


def test_rows_with_none_of_the_fields_are_an_error_not_blank_rows(live, tool, stub):
    stub.answer = in_turn(page([{"RENAMED": "1"}], 1))
    assert live.call(tool, {}).code == "unknown_fields"


@pytest.mark.parametrize(
    ("replies", "code"),
    [
        ([page(shops(20), 45)], "repeated_page"),
        ([page(shops(5), 45)], "repeated_page"),  # as NEIS answers without a key
        ([page(shops(20), 30)], "repeated_page"),
        ([page(shops(20), 45), page(shops(40, 20), 46)], "total_changed"),
        ([page(shops(20), 45), page(shops(30, 20), 45)], "short_page"),
        ([page(shops(20), 45), page([], 45)], "short_page"),
    ],
)
def test_pages_that_do_not_add_up_are_an_error_that_says_so(live, cached, tool, stub, replies, code):
    stub.answer = in_turn(*replies)
    result = live.call(tool, {})
    assert (result.code, result.outage, result.rows) == (code, False, ())
    assert cached.call(tool, {}).error_class == "miss"


def test_a_repeated_page_is_noticed_across_calls(live, tool, stub):
    stub.answer = in_turn(page(shops(10), 45))
    assert [live.call(tool, {}, Window(offset, 10)).code for offset in (0, 10)] == ["", "repeated_page"]


def test_twin_rows_on_pages_of_one_are_no_repeat(live, tool, stub):
    stub.answer = paged(shops(1) * 2)
    assert [live.call(tool, {}, Window(offset, 1)).outcome for offset in (0, 1)] == ["ok", "ok"]


def test_after_the_total_changes_between_calls_starting_again_works(live, tool, stub):
    live.call(tool, {}, Window(0, 10))
    assert live.call(tool, {}, Window(50, 10)).outcome == "empty"
    stub.answer = paged(shops(160, 100))
    assert live.call(tool, {}, Window(10, 10)).code == "total_changed"
    again = [row for offset in range(0, 60, 10) for row in live.call(tool, {}, Window(offset, 10)).records()]
    assert again == shops(160, 100)


def test_a_service_that_ignores_paging_is_paged_by_the_client(live, tool, stub):
    stub.answer = in_turn(page(shops(45), 45))
    assert live.call(tool, {}, Window(10, 10)).records() == shops(20, 10)


@pytest.mark.parametrize("counts", [True, False])
def test_a_service_that_ignores_only_the_size_is_not_taken_to_have_sent_everything(live, tool, stub, counts):
    tool = tool.model_copy(update={"paging": tool.paging.model_copy(update={"counts": counts})})
    stub.answer = lambda seen: page(shops(100)[(int(seen.query["pIndex"]) - 1) * 30 :][:30], 100)
    assert live.call(tool, {}, Window(10, 10)).records() == shops(20, 10)
    assert live.call(tool, {}).records() == shops(100)


def test_a_result_over_the_page_limit_asks_for_a_narrower_query(live, tool, stub):
    stub.answer = in_turn(page(shops(20), 6001))
    result = live.call(tool, {})
    assert (result.error_class, result.outage, len(stub.seen)) == ("bad_request", False, 1)
    assert "300페이지" in result.message and "좁혀" in result.message


def test_the_page_limit_holds_without_a_total(live, tool, stub, monkeypatch):
    monkeypatch.setenv("KOPA_MAX_PAGES", "2")
    uncounted = tool.model_copy(update={"paging": tool.paging.model_copy(update={"counts": False})})
    assert (live.call(uncounted, {}).code, len(stub.seen)) == ("page_limit", 2)
