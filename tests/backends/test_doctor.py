import json

import pytest

from backends.stub import KEY, in_turn, page, shops, status
from kopa_env.dialects.dialect import HttpResponse


def checks(result):
    return {check["platform"]: check for check in json.loads(result.stdout)["platforms"]}


def test_each_configured_key_gets_one_fresh_call(kopa, stub, spec_file):
    for calls in (1, 2):
        result = kopa("doctor", "--specs", spec_file, "--json")
        assert (result.exit_code, checks(result)["demo"]["status"], len(stub.seen)) == (0, "ok", calls)
    assert checks(result)["assembly"]["status"] == "no key"
    assert "KOPA_ASSEMBLY_KEY" in checks(result)["assembly"]["detail"]


def test_a_refused_key_fails_without_being_shown(kopa, stub, spec_file):
    stub.probe = in_turn(status("ERROR-290", f"{KEY} 인증키가 유효하지 않습니다."))
    result = kopa("doctor", "--specs", spec_file)
    assert result.exit_code == 1
    assert "ERROR-290 *** 인증키가" in result.output


@pytest.fixture
def subway_down(stub, monkeypatch):
    """Seoul answers, but its subway service does not."""
    stub.answer = lambda seen: HttpResponse(b"", 503) if "subway-key" in seen.path else page(shops(1), 1)
    for name, value in {"SEOUL_URL": stub.url, "SEOUL_KEY": "seoul-key", "SEOUL_SUBWAY_KEY": "subway-key"}.items():
        monkeypatch.setenv(f"KOPA_{name}", value)


def test_the_subways_key_is_checked_if_it_is_set(kopa, subway_down, monkeypatch):
    def statuses():
        found = checks(kopa("doctor", "--platform", "seoul", "--json"))
        return {name: check["status"] for name, check in found.items()}

    assert statuses() == {"seoul": "ok", "seoul_subway": "failed"}
    monkeypatch.delenv("KOPA_SEOUL_SUBWAY_KEY")
    assert statuses() == {"seoul": "ok"}


def test_the_subway_can_be_down_while_seoul_is_up(catalog, live, subway_down):
    assert live.call(catalog.tool("get_subway_arrivals"), {"statnNm": "강남"}).outage


def test_a_platform_that_is_named_needs_its_key(kopa, home):
    assert kopa("doctor").exit_code == 0
    assert kopa("doctor", "--platform", "assembly").exit_code == 1
    assert "unknown platform" in kopa("doctor", "--platform", "asembly").output
