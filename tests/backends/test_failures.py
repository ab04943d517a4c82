"""Retries, outages and quotas. Nothing that a call's arguments cause may be taken for an outage."""

import datetime as dt
import gzip
import threading
import time
from email.utils import format_datetime
from urllib.parse import unquote

import pytest

from backends.stub import in_turn, page, shops, status
from kopa_env.backends.live import client, quota
from kopa_env.backends.live.settings import settings_for
from kopa_env.dialects import trees
from kopa_env.dialects.dialect import HttpResponse, web_page
from kopa_env.specs.backend import Window

FIRST = Window(0, 10)
FIREWALL = web_page("보안 정책에 의해 차단 되었습니다")
BAD_KEY_XML = HttpResponse(
    "<RESULT><CODE>ERROR-290</CODE><MESSAGE>인증키가 유효하지 않습니다.</MESSAGE></RESULT>".encode()
)
FAILURES = [
    (BAD_KEY_XML, "auth"),
    (FIREWALL, "blocked"),
    (web_page("점검 중입니다"), "transient"),
    (HttpResponse(b""), "transient"),
    (HttpResponse(b"<ok/>"), "transient"),
    (HttpResponse(b"{}"), "transient"),
    (HttpResponse(page(shops(3), 3).body[:-9]), "transient"),
    (HttpResponse(page(shops(3), 3).body, 503), "transient"),
    (HttpResponse(b"{", headers={"Content-Length": "999"}), "transient"),
]


@pytest.fixture
def sleeps(monkeypatch):
    """The waits that were asked for, none of which is taken."""
    asked = []
    monkeypatch.setattr(time, "sleep", lambda seconds: asked.append(seconds) if seconds else None)
    return asked


@pytest.mark.parametrize(("reply", "error_class"), FAILURES)
def test_a_reply_that_is_not_rows_is_a_classed_error_and_no_outage_while_the_probe_works(
    live, cached, tool, stub, reply, error_class
):
    stub.answer = in_turn(reply)
    result = live.call(tool, {}, FIRST)
    assert (result.outcome, result.error_class, result.outage) == ("error", error_class, False)
    assert len(stub.calls) == (6 if error_class == "transient" else 1)
    assert cached.call(tool, {}, FIRST).error_class == "miss"


@pytest.mark.parametrize(("reply", "error_class"), FAILURES[:4])
def test_it_is_an_outage_when_the_probe_fails_too(live, catalog, tool, stub, reply, error_class):
    live.call(catalog.tool("demo_probe"), {}, Window(0, 1))  # A recorded probe proves nothing about now.
    stub.answer = stub.probe = in_turn(reply)
    result = live.call(tool, {}, FIRST)
    assert (result.error_class, result.outage) == (error_class, True)


def test_a_service_that_is_gone_is_an_outage_with_or_without_a_probe(live, tool, stub):
    stub.stop()
    unprobed = tool.model_copy(update={"platform": tool.platform.model_copy(update={"probe": None})})
    assert [live.call(each, {}).outage for each in (tool, unprobed)] == [True, True]


@pytest.mark.parametrize("reply", [status("ERROR-300", "필수 값 누락"), HttpResponse(b"bad value: daily quota", 400)])
def test_a_refused_request_is_neither_retried_nor_probed(live, tool, stub, reply):
    stub.answer = in_turn(reply)
    result = live.call(tool, {"CITY": "daily quota"})
    assert (result.error_class, result.outage, len(stub.seen)) == ("bad_request", False, 1)


def test_only_the_success_after_a_503_is_cached(live, cached, tool, stub):
    stub.answer = in_turn(HttpResponse(b"busy", 503), page(shops(3), 3))
    result = live.call(tool, {}, FIRST)
    assert (len(result.rows), len(stub.seen), result.source) == (3, 2, "live")
    replayed = cached.call(tool, {}, FIRST)
    assert (replayed.rows, replayed.total, replayed.source) == (result.rows, 3, "cache")


def test_waits_grow_and_are_jittered(live, tool, stub, sleeps, monkeypatch):
    monkeypatch.setenv("KOPA_BACKOFF", "1")
    stub.answer = in_turn(HttpResponse(b"", 502))
    live.call(tool, {})
    waits = [wait for wait in sleeps if wait > 1e-4]
    assert len(set(waits)) == 5
    assert all(wait < 2**attempt for attempt, wait in enumerate(waits))


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_obeyed(live, tool, stub, sleeps, as_date):
    when = format_datetime(dt.datetime.now(dt.UTC) + dt.timedelta(seconds=40), usegmt=True) if as_date else "40"
    stub.answer = in_turn(HttpResponse(b"", 429, {"Retry-After": when}), page(shops(3), 3))
    assert live.call(tool, {}).outcome == "ok"
    assert 20 < max(sleeps) < 41


def test_a_retry_after_of_hours_is_not_waited_for(live, tool, stub, sleeps):
    stub.answer = in_turn(HttpResponse(b"", 503, {"Retry-After": "7200"}))
    assert (live.call(tool, {}).error_class, len(stub.calls)) == ("transient", 1)


def test_a_silent_service_times_out(live, tool, stub, monkeypatch):
    monkeypatch.setenv("KOPA_DEMO_TIMEOUT", "0.05")
    monkeypatch.setenv("KOPA_DEMO_ATTEMPTS", "1")
    released = threading.Event()
    stub.answer = lambda seen: released.wait(30) and HttpResponse(b"")
    result = live.call(tool, {})
    released.set()
    assert (result.error_class, result.code) == ("transient", "timeout")


@pytest.mark.parametrize("packings", [0, 1, 2])
def test_a_reply_over_the_size_limit_is_refused(live, tool, stub, monkeypatch, packings):
    monkeypatch.setattr(trees, "MAX_BYTES", 50_000)
    body = page(shops(1), 1).body + b" " * 100_000
    for _ in range(packings):
        body = gzip.compress(body)
    stub.answer = in_turn(
        HttpResponse(body, headers={"Content-Encoding": ", ".join(["gzip"] * packings) or "identity"})
    )
    result = live.call(tool, {})
    assert (result.error_class, result.message, result.outage) == ("bad_request", trees.TOO_LARGE, False)


@pytest.mark.parametrize("value", ["../../admin", "a/b", "a?b=c#d", "a&KEY=x", "줄\r\n바꿈", "%2F", "{KEY}", "\x00"])
def test_an_argument_stays_one_value(live, catalog, tool, stub, value):
    live.call(tool, {"CITY": value}, FIRST)
    live.call(catalog.tool("demo_path"), {"CITY": value, "KIND": "끝"}, FIRST)
    in_query, in_path = stub.calls
    assert (in_query.query["CITY"], len(in_query.query)) == (value, 5)
    assert [unquote(segment) for segment in in_path.target.split("/")[2:]] == ["json", "shops", "1", "10", value, "끝"]


@pytest.mark.parametrize("value", ["..", ".", "\ud800", "가" * 3000])
def test_an_argument_that_cannot_be_sent_is_refused(live, catalog, stub, value):
    result = live.call(catalog.tool("demo_path"), {"CITY": value})
    assert (result.error_class, result.outage, stub.seen) == ("bad_request", False, [])
    assert result.message.encode()


def test_the_services_spent_quota_is_an_outage(live, tool, stub):
    stub.answer = in_turn(status("ERROR-337"))
    result = live.call(tool, {})
    assert (result.error_class, result.outage, len(stub.seen)) == ("quota", True, 1)


def test_a_spent_budget_is_an_outage_until_the_next_day(live, tool, stub, monkeypatch):
    monkeypatch.setenv("KOPA_DEMO_PER_DAY", "2")
    results = [live.call(tool, {"CITY": city}, FIRST) for city in "abca"]
    assert [(result.error_class, result.outage) for result in results[1:]] == [
        (None, False),
        ("quota", True),
        (None, False),
    ]
    assert len(stub.seen) == 2
    monkeypatch.setattr(quota, "today_in_korea", lambda: dt.date(2999, 1, 1))
    assert live.call(tool, {"CITY": "c"}, FIRST).outcome == "ok"


def test_a_whole_fetch_beyond_the_budget_is_refused_before_it_spends_it(live, tool, stub, monkeypatch):
    monkeypatch.setenv("KOPA_DEMO_PER_DAY", "2")
    result = live.call(tool, {})
    assert (result.code, result.outage, len(stub.seen)) == ("over_budget", False, 1)
    assert live.call(tool, {}, FIRST).outcome == "ok"


def test_an_override_spends_none_of_the_real_budget(live, tool, monkeypatch):
    live.call(tool, {})
    assert quota.used_today("demo", settings_for(tool.platform)) == 5  # three pages, two of them read twice
    monkeypatch.delenv("KOPA_DEMO_URL")
    assert quota.used_today("demo", settings_for(tool.platform)) == 0


def test_requests_are_spaced_by_the_rate_limit_even_if_the_clock_is_set_back(tool, home, sleeps, monkeypatch):
    monkeypatch.setenv("KOPA_DEMO_PER_SECOND", "4")
    for now in (9000.0, 9000.0, 9000.0, 100.0):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        quota.spend("demo", settings_for(tool.platform))
    assert sleeps == [0.25, 0.5, 0.75]


def test_dart_is_offered_rsa_key_exchange(catalog):
    ciphers = client.dialect_of(catalog.spec("opendart").tools[0]).ciphers
    assert "AES128-GCM-SHA256" in [cipher["name"] for cipher in client.tls_context(ciphers).get_ciphers()]


@pytest.mark.parametrize(
    ("value", "reply"),
    [
        ("API token quota exceeded", HttpResponse(b"API token quota exceeded is not a city", 400)),
        ("LIMITED NUMBER", status("99", "LIMITED NUMBER: no such city")),
        ("Daily", HttpResponse(b"slow down: daily", 429)),
    ],
)
def test_an_argument_that_an_error_repeats_cannot_pose_as_a_spent_quota(live, tool, stub, value, reply):
    stub.answer = in_turn(reply)
    assert not live.call(tool, {"CITY": value}).outage
    stub.probe = in_turn(status("ERROR-337"))
    assert live.call(tool, {"CITY": value}).outage


def test_a_probe_that_the_key_is_not_approved_for_does_not_make_a_fault_an_outage(live, tool, stub):
    stub.answer, stub.probe = in_turn(status("ERROR-500")), in_turn(status("ERROR-290"))
    result = live.call(tool, {"CITY": "'"})
    assert (result.error_class, result.outage) == ("transient", False)


def test_a_fault_is_an_ordinary_error_when_only_a_separate_key_is_set(live, tool, stub, monkeypatch):
    monkeypatch.delenv("KOPA_DEMO_KEY")
    monkeypatch.setenv("KOPA_SEOUL_SUBWAY_KEY", "made-up-key")
    stub.answer = in_turn(status("ERROR-500"))
    result = live.call(tool.model_copy(update={"wire": tool.wire.model_copy(update={"dialect": "seoul_subway"})}), {})
    assert (result.error_class, result.outage) == ("transient", False)
