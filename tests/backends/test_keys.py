"""The key reaches the service as it should, and nothing else."""

import json
import logging
import pickle
from urllib.parse import quote, quote_plus

import pytest

from backends.stub import KEY, Stub, page, status, stored
from kopa_env.backends.live.keys import require_key
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.specs.backend import Window
from kopa_env.support.errors import KopaError
from kopa_env.support.secret import Secret

SPELLINGS = [
    KEY,
    KEY.lower(),
    KEY.rstrip("="),
    KEY[:-1],
    KEY[:14],
    quote(KEY.rstrip("="), safe=""),
    KEY.replace("+", "-").replace("/", "_").rstrip("="),
    KEY.replace("+", " "),
    quote(KEY),
    quote_plus(KEY),
    quote(KEY, safe="").replace("%2B", "%2b"),
    quote(quote(KEY, safe="")),
    KEY.replace("=", "&#61;").replace("/", "&#x2F;"),
    KEY.replace("/", "\\/").replace("=", "\\u003d"),
]


@pytest.mark.parametrize("spelling", ["ab+c==", "ab%2Bc%3D%3D", " ab+c==\n"])
def test_a_raw_and_an_encoded_key_are_the_same_bytes_on_the_wire(live, tool, stub, monkeypatch, spelling):
    monkeypatch.setenv("KOPA_DEMO_KEY", spelling)
    live.call(tool, {}, Window(0, 10))
    assert stub.seen[0].target == "/shops?Type=json&KEY=ab%2Bc%3D%3D&pIndex=1&pSize=10"


def test_a_key_in_the_path_and_echoed_in_links_is_nowhere(live, catalog, stub, home, caplog):
    caplog.set_level(logging.DEBUG)
    rows = [{"ID": str(n), "NAME": f"/detail?OC={spelling}&n=1", KEY: "x"} for n, spelling in enumerate(SPELLINGS)]
    stub.answer = lambda seen: HttpResponse(page(rows, len(rows)).body, headers={"X-Echo": KEY, "Link": seen.target})
    result = live.call(catalog.tool("demo_path"), {})
    assert stub.seen[0].target.startswith("/Sentinel%2Bkey%2F0123%3D%3D/json/")
    assert {name for _, name in result.rows} == {"/detail?OC=***&n=1"}
    assert "HTTP Request" in caplog.text and "X-Echo" in caplog.text
    assert "sentinel" not in caplog.text.lower()
    assert b"/detail?oc=***" in stored(home)
    assert b"sentinel" not in stored(home) + pickle.dumps(live).lower()


@pytest.mark.parametrize(
    "reply",
    [
        lambda seen: status("ERROR-500", f"서버 오류입니다. http://service.example{seen.target} {KEY}"),
        lambda seen: status(KEY, "가" * 390 + KEY),
        lambda seen: HttpResponse(f"no such path {seen.target}".encode(), 404),
        lambda seen: HttpResponse(json.dumps({"message": f"bad key {KEY}"}).encode(), 401, {"api_key": KEY}),
        lambda seen: HttpResponse(f"<html>{seen.target}</html>".encode()),
        lambda seen: HttpResponse(b"", 200, {f"bad header {KEY}": "x"}),
    ],
)
def test_a_key_echoed_in_an_error_is_nowhere(live, catalog, stub, home, caplog, reply):
    caplog.set_level(logging.DEBUG)
    stub.answer = reply
    result = live.call(catalog.tool("demo_path"), {})
    assert result.outcome == "error"
    assert "http://" not in result.message
    assert "sentinel" not in (repr(result) + caplog.text).lower()
    assert b"sentinel" not in stored(home)


@pytest.mark.parametrize("key", ["ab+cdefg==", "a1B2c3" * 400 + "=="], ids=["short", "long"])
def test_a_key_without_its_padding_is_masked_and_the_text_after_it_is_not(key):
    assert Secret(key).mask(f"bad key {key.rstrip('=')}, or {key}; a1") == "bad key ***, or ***; a1"


def test_a_short_key_is_masked_only_as_a_word():
    assert Secret("law").mask("lawService.do?OC=law&x=OC%3Dlaw flaws") == "lawService.do?OC=***&x=OC%3D*** flaws"


@pytest.mark.parametrize("key", ["x", "2025"])
def test_a_key_that_is_an_everyday_value_spoils_no_data(key):
    assert Secret(key).mask(f"X O/X 2025 2025-01 ?OC={key}") == "X O/X 2025 2025-01 ?OC=***"


def test_a_redirect_does_not_carry_the_key_elsewhere(live, tool, stub):
    elsewhere = Stub()
    stub.answer = lambda seen: HttpResponse(b"", 302, {"Location": elsewhere.url + seen.target})
    result = live.call(tool, {})
    elsewhere.stop()
    assert (result.error_class, elsewhere.seen) == ("blocked", [])


def test_a_redirect_within_the_service_is_followed(live, tool, stub):
    rows = stub.answer
    stub.answer = lambda seen: (
        rows(seen) if "v2" in seen.path else HttpResponse(b"", 301, {"Location": f"/v2{seen.target}"})
    )
    assert len(live.call(tool, {}).rows) == 45


@pytest.mark.parametrize("location", ["/shops", "http://[", "mailto:nobody@example.com", "http://127.0.0.1:port/"])
def test_an_endless_or_broken_redirect_is_a_classed_error(live, tool, stub, location):
    stub.answer = lambda seen: HttpResponse(b"", 302, {"Location": location})
    assert live.call(tool, {}).error_class in ("blocked", "transient")


def test_a_missing_key_names_the_variable_and_where_to_apply(live, tool, stub, monkeypatch):
    monkeypatch.delenv("KOPA_DEMO_KEY")
    with pytest.raises(KopaError, match=r"KOPA_DEMO_KEY.*https://keys\.example"):
        live.call(tool, {})
    assert stub.seen == []


def test_a_shared_key_serves_until_the_platform_has_its_own(catalog, monkeypatch):
    with pytest.raises(KopaError, match=r"KOPA_KDIC_KEY \(or KOPA_DATAGO_KEY\)"):
        require_key(catalog.platform("kdic"))
    monkeypatch.setenv("KOPA_DATAGO_KEY", "shared")
    assert require_key(catalog.platform("kdic")) == "shared"
    monkeypatch.setenv("KOPA_KDIC_KEY", "own")
    assert require_key(catalog.platform("kdic")) == "own"


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("KOPA_DEMO_KEY", "sentinel\r\nHost: x"),
        ("KOPA_DEMO_URL", "http://user:sentinel@127.0.0.1:9"),
        ("KOPA_DEMO_URL", "http://127.0.0.1:9/?KEY=sentinel"),
        ("KOPA_DEMO_URL", "127.0.0.1:9"),
        ("KOPA_DEMO_PER_DAY", "many"),
        ("KOPA_TIMEOUT", "0"),
    ],
)
def test_a_bad_variable_is_named_without_its_secret(live, tool, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(KopaError, match=variable) as caught:
        live.call(tool, {})
    assert "sentinel" not in str(caught.value)


@pytest.mark.parametrize("path", ["shops", "@127.0.0.1:9/shops"])
def test_a_path_without_its_slash_does_not_change_the_host(live, tool, stub, path):
    wire = tool.wire.model_copy(update={"path": path})
    assert live.call(tool.model_copy(update={"wire": wire}), {}, Window(0, 10)).total == 45
    assert [seen.path for seen in stub.seen] == [f"/{path}"]
