import json

from live.stub import KEY, in_turn, status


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


def test_a_platform_that_is_named_needs_its_key(kopa, home):
    assert kopa("doctor").exit_code == 0
    assert kopa("doctor", "--platform", "assembly").exit_code == 1
    assert "unknown platform" in kopa("doctor", "--platform", "asembly").output
