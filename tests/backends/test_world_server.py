"""The live client against `world serve`, over real HTTP. Select a platform with `-k 'neis-'`."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from backends.stub import KEY, stored
from kopa_env.backends.live.backend import open_recorded
from kopa_env.backends.live.download import probe
from kopa_env.catalog import Catalog
from kopa_env.dialects.dialect import WireCall
from kopa_env.dialects.records import project
from kopa_env.dialects.registry import dialect_of, read_reply
from kopa_env.sandbox.server import WorldServer
from kopa_env.sandbox.worlds import sandbox
from kopa_env.specs.backend import Window
from kopa_env.support.errors import KopaError
from loopback import serving
from samples import check_each, is_generated, sample_args

CATALOG = Catalog()
WORLD = sandbox()  # Opened now, so that the tests' empty data folders share the tables that are already built.
BUILT = os.environ["KOPA_HOME"]
every_platform = pytest.mark.parametrize("platform", CATALOG.platform_names, ids=lambda name: f"{name}-")


def arguments(tool, **options):
    dates = [name for name, param in tool.params.items() if param.default and param.default.startswith("{")]
    drawn = sample_args(tool, also=[*dates, *options.pop("also", ())], **options)
    return {name: value for name, value in drawn.items() if value}


@contextmanager
def pointed_at(server):
    with pytest.MonkeyPatch.context() as patch:
        for variable, url in server.urls.items():
            patch.setenv(variable, url)
            patch.setenv(variable.replace("_URL", "_KEY"), KEY)
        yield open_recorded(CATALOG, None, online=True)


@pytest.fixture(scope="module")
def server():
    with serving(WorldServer(key=KEY, catalog=CATALOG, backend=WORLD)) as server:
        yield server


@pytest.fixture
def through(server, home):
    with pointed_at(server) as backend:
        yield backend


def seen(result):
    return result.error_class, result.columns, list(result.rows)


@every_platform
@pytest.mark.slow
def test_the_same_rows_directly_and_through_the_server(through, platform):
    def check(tool):
        optional = [name for name, param in tool.params.items() if not param.required]
        if is_generated(tool):  # One call with every filter. The bespoke tools try each dialect's paging.
            args, window = arguments(tool, also=optional), Window(0, 3) if tool.paging else None
            direct, served = WORLD.call(tool, args, window), through.call(tool, args, window)
            assert direct.rows, args
            assert (seen(served), served.total) == (seen(direct), direct.total), (args, served.message)
            return
        drawn = [arguments(tool), arguments(tool, draw=1, also=optional[-1:]), arguments(tool, draw=2, also=optional)]
        for args in {frozenset(args.items()): args for args in drawn}.values():
            for window in (Window(0, 1), Window(2, 2), Window(900_000, 3)) if tool.paging else ():
                direct, served = WORLD.call(tool, args, window), through.call(tool, args, window)
                assert seen(served) == seen(direct), (args, window, served.message)
                assert served.total == direct.total or not direct.rows
            # Past three pages, the whole would only add more of the same.
            long = tool.paging and WORLD.call(tool, args, Window(3 * tool.paging.largest, 1)).rows
            window = Window(0, tool.paging.largest + 1) if long else None
            direct, served = WORLD.call(tool, args, window), through.call(tool, args, window)
            assert (seen(served), served.total) == (seen(direct), direct.total), (args, served.message)

        unmatched = drawn[0] | {name: "없는값" for name, param in tool.params.items() if not param.enum}
        window = Window(0, 5) if tool.paging else None
        assert seen(through.call(tool, unmatched, window)) == seen(WORLD.call(tool, unmatched, window))

    check_each(CATALOG.spec(platform).tools, check)


def test_every_error_that_the_server_writes_is_read_in_its_class():
    def check(tool):
        dialect, messages = dialect_of(tool), tool.platform.messages
        call = WireCall(tool, tool.wire.format, KEY)
        written = [("transient", fault) for fault in dialect.faults(call)]
        written.append(("auth", dialect.refuse(call, "bad_key", messages.bad_key)))
        for message in (messages.missing, messages.bad_value, messages.page_size):
            written.append(("bad_request", dialect.refuse(call, "bad_request", message)))
        assert [read_reply(dialect, reply, tool).error_class for _, reply in written] == [name for name, _ in written]

    check_each(CATALOG, check)


def test_rows_survive_the_platforms_other_format():
    def check(tool):
        direct = WORLD.call(tool, arguments(tool), Window(0, 3))
        call = WireCall(
            tool, "json" if tool.wire.format == "xml" else "xml", KEY, Window(0, 3) if tool.paging else None
        )
        dialect = dialect_of(tool)
        read = read_reply(dialect, dialect.answer(call, direct.records(), 3), tool)
        assert project(read.columns, read.rows, direct.columns) == direct.rows

    check_each(CATALOG, check)


@every_platform
def test_the_probe_passes_and_a_wrong_key_is_an_outage(through, platform):
    spec = CATALOG.spec(platform)
    assert probe(CATALOG, spec.platform).error_class is None
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(f"KOPA_{platform.upper()}_KEY", "another-key")
        result = through.call(spec.tools[0], arguments(spec.tools[0]))
    assert (result.error_class, result.outage) == ("auth", True)


@pytest.mark.slow
def test_calls_made_through_faults_replay_with_the_server_stopped_and_leave_no_key(home):
    calls = [(tool, arguments(tool), Window(0, 5)) for tool in CATALOG if tool.paging]
    with serving(WorldServer(fault_rate=0.1, catalog=CATALOG, backend=WORLD)) as faulty, pointed_at(faulty) as live:
        recorded = [seen(live.call(*call)) for call in calls]
    cached = open_recorded(CATALOG, None, online=False)
    assert recorded == [seen(WORLD.call(*call)) for call in calls] == [seen(cached.call(*call)) for call in calls]
    assert 0.04 < faulty.faults / faulty.requests < 0.2
    assert b"sentinel" not in stored(home)


def test_faults_follow_the_seed():
    def statuses(seed):
        with WorldServer(seed, fault_rate=0.5, catalog=CATALOG, backend=WORLD) as server:
            target = f"/world-{seed}/neis/hub/schoolInfo?KEY=k&pSize=1"
            return [b"INFO-000" in server.respond("GET", target, {}, b"").body for _ in range(30)]

    assert statuses(0) == statuses(0) != statuses(1)


def test_the_server_has_the_platforms_habits(server):
    def get(platform, path, **query):
        return httpx.get(server.urls[f"KOPA_{platform}_URL"] + path, params=query, trust_env=False)

    assert server.server_address[0] == "127.0.0.1"
    assert get("NEIS", "/hub/schoolInfo", Key=KEY).text.startswith(
        '<?xml version="1.0" encoding="UTF-8"?><schoolInfo><head>'
    )
    assert get("NEIS", "/hub/schoolInfo", KEY=KEY, Type="json", pSize=1001).json()["RESULT"]["CODE"] == "ERROR-336"
    assert get("NEIS", "/hub/noSuchThing", KEY=KEY, Type="json").json()["RESULT"]["CODE"] == "ERROR-310"
    assert get("NEIS", "/hub/elsTimetable", KEY=KEY, Type="json").json()["RESULT"]["CODE"] == "ERROR-300"
    assert "<CODE>INFO-100</CODE>" in get("SEOUL", "/wrong/json/bikeList/1/5").text
    assert get("OPENDART", "/api/corpCode.xml", crtfc_key=KEY).content.startswith(b"PK")
    assert "<status>010</status>" in get("OPENDART", "/api/corpCode.xml").text
    assert get("KRX", "/svc/apis/sto/stk_bydd_trd", basDd="20260317").status_code == 401
    assert get("EDMGR", "/openAPI/service/SA00202400011").status_code == 405
    menus = get("EX", "/openapi/restinfo/restBestfoodList", key=KEY, type="json", numOfRows=500).json()
    assert (len(menus["list"]), menus["pageSize"]) == (99, -(-menus["count"] // 99))
    routes = {"path": "/1613000/BusRouteInfoInqireService/getRouteNoList", "serviceKey": KEY, "_type": "json"}
    assert isinstance(
        get("DATAGO", **routes, cityCode=25, numOfRows=1).json()["response"]["body"]["items"]["item"], dict
    )
    assert get("DATAGO", **routes, cityCode=0).json()["response"]["body"]["items"] == ""


def test_a_taken_port_and_a_bad_fault_rate_are_explained(server, kopa):
    with pytest.raises(KopaError, match="choose another with --port"):
        WorldServer(port=server.server_address[1], catalog=CATALOG)
    assert "between 0 and 1" in kopa("world", "serve", "--fault-rate", "10").output


@pytest.mark.slow
def test_world_serve_prints_the_variables_that_make_the_doctor_pass(kopa, home, monkeypatch):
    command = [sys.executable, "-m", "kopa_launch", "world", "serve", "--port", "0"]
    environment = os.environ | {"KOPA_HOME": BUILT}
    with subprocess.Popen(
        command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as served:
        try:
            for _ in CATALOG.platform_names:
                variable, url = served.stdout.readline().strip().removeprefix("export ").split("=")
                monkeypatch.setenv(variable, url)
                monkeypatch.setenv(variable.replace("_URL", "_KEY"), KEY)
            assert all(f"KOPA_{name.upper()}_URL" in os.environ for name in CATALOG.platform_names)
            checked = json.loads(kopa("doctor", "--json").stdout)["platforms"]
        finally:
            served.terminate()
        assert "Sentinel" not in "".join(served.communicate())
    assert {check["platform"]: check["status"] for check in checked} == dict.fromkeys(CATALOG.platform_names, "ok")


@pytest.mark.slow
def test_world_build_reports_each_platforms_file(kopa):
    built = json.loads(kopa("world", "build", "--json").stdout)
    assert [line["platform"] for line in built["platforms"]] == list(CATALOG.platform_names)
    assert [line["platform"] for line in built["generated"]] == [*filter(CATALOG.model_file, CATALOG.platform_names)]
    files = built["platforms"] + built["generated"]
    assert all(Path(line["path"]).stat().st_size == line["bytes"] > 0 for line in files)
