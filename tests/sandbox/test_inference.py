"""What is inferred from a spec alone, checked by calling the tables that result."""

import re

import pytest
import yaml

from kopa_env.env.backends import open_registry
from kopa_env.sandbox.generated.inference import infer
from kopa_env.sandbox.generated.kinds import guess
from kopa_env.specs.hints import Hint, ToolHints


def tool(name, path, params, fields, description=None):
    """Names are `name` or `name=label`. A parameter in the path, or with a star, is required."""
    given = dict(each.partition("=")[::2] for each in params.split())
    return {
        "name": name,
        "operation": name,
        "description": description or name,
        "attested": "imported",
        "wire": {"path": path},
        "params": {
            (bare := key.rstrip("*")): {"label": label or bare, "required": "*" in key or f"{{{key}}}" in path}
            for key, label in given.items()
        },
        "fields": {key: label or key for key, label in (each.partition("=")[::2] for each in fields.split())},
    }


class World:
    def __init__(self, folder, tools, hints):
        platform = {"name": "api", "title": "API", "base_url": "https://api.example", "dialect": "rest"}
        self.inferred = infer({"format": 1, "platform": platform, "tools": tools}, hints)
        (folder / "spec.yaml").write_text(yaml.safe_dump(self.inferred.spec, sort_keys=False), "utf-8")
        (folder / "sandbox.yaml").write_text(self.inferred.text, "utf-8")
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("KOPA_HOME", str(folder))
            self.registry = open_registry("sandbox", 0, [folder / "spec.yaml"])

    def rows(self, name, /, **args):
        return self.registry.backend.call(self.registry.tool(name), args).records()

    def examples(self, name, param):
        return self.registry.tool(name).params[param].hint.partition(" ")[2].split(", ")

    def feeding(self, name, param):
        return {f"{source}.{field}" for (source, field), target in self.inferred.links if target == (name, param)}


@pytest.fixture(scope="module")
def rest(tmp_path_factory):
    tools = [
        tool("ports", "/ports", "q sort", "id name state"),
        tool("port", "/ports/{id}", "id", "id name state depth"),
        tool("port_ships", "/ports/{id}/ships", "id", "id name port.id port.name launchDate"),
        tool("ships", "/ships", "portId fromDate", "id name port.id port.name launchDate"),
        tool("captains", "/captains", "", "licenceCode fullName firstName lastName"),
        tool("captain_ships", "/captains/{licenceCode}/ships", "licenceCode", "id name"),
        tool("permits", "/permits", "", "season type number title"),
        tool(
            "permit_fees",
            "/permits/{season}/{permitType}/{permitNumber}/fees",
            "season permitType permitNumber",
            "amount",
        ),
    ]
    hints = {"ships": ToolHints(params={"fromDate": Hint("string", example="20240131")})}
    return World(tmp_path_factory.mktemp("rest"), tools, hints)


def test_paths_and_nested_fields_give_the_references(rest):
    assert rest.feeding("port_ships", "id") == {"ports.id", "port.id", "ships.port.id"}
    assert rest.feeding("captain_ships", "licenceCode") == {"captains.licenceCode"}
    assert rest.feeding("permit_fees", "permitNumber") == {"permits.number"}


def test_a_list_its_detail_and_its_children_agree(rest):
    port = rest.rows("ports")[3]
    [detail] = rest.rows("port", id=port["id"])
    assert port.items() <= detail.items()
    ships = rest.rows("port_ships", id=port["id"])
    assert ships == rest.rows("ships", portId=port["id"]) != []
    assert {ship["port.name"] for ship in ships} == {port["name"]}
    assert not {ship["id"] for ship in rest.rows("ships")} & {each["id"] for each in rest.rows("ports")}


def test_a_list_under_another_parent_shows_the_same_rows(rest):
    names = {ship["id"]: ship["name"] for ship in rest.rows("ships")}
    ships = rest.rows("captain_ships", licenceCode=rest.rows("captains")[0]["licenceCode"])
    assert [names[ship["id"]] for ship in ships] == [ship["name"] for ship in ships] != []


def test_a_persons_names_agree(rest):
    assert all(f"{row['firstName']} {row['lastName']}" == row["fullName"] for row in rest.rows("captains"))


def test_all_parts_of_a_composite_key_must_fit(rest):
    permit = rest.rows("permits")[0]
    args = {"season": permit["season"], "permitType": permit["type"], "permitNumber": permit["number"]}
    assert rest.rows("permit_fees", **args)
    other = next(each for each in rest.examples("permit_fees", "season") if each != permit["season"])
    assert not rest.rows("permit_fees", **args | {"season": other})


def test_keywords_and_ranges_filter_and_a_sort_order_is_not_offered(rest):
    ports, ships = rest.rows("ports"), rest.rows("ships")
    part = ports[0]["name"][:4]
    assert rest.rows("ports", q=part) == [port for port in ports if part in port["name"]]
    later = [ship for ship in ships if ship["launchDate"] >= "2024-01-31"]
    assert rest.rows("ships", fromDate="20240131") == later not in ([], ships)
    assert "sort" not in rest.registry.tool("ports").params
    assert rest.inferred.notes == ["ports: the sandbox does not offer sort."]


@pytest.fixture(scope="module")
def portal(tmp_path_factory):
    tools = [
        tool(
            "farms",
            "/a",
            "dongCd*=법정동코드 farmNm=농장명",
            "farmCd=농장코드 farmNm=농장명 adres=소재지",
            "농장 목록 조회",
        ),
        tool("farm", "/b", "farmCode*=농장코드", "farmNm=농장명 adres=소재지 ar=면적(㎡)", "농장 상세정보 조회"),
        tool(
            "harvests",
            "/c",
            "farmCd*=농장코드 baseYr*=기준연도",
            "yr=수확연도 adres=소재지 qy=수확량",
            "수확 현황 조회",
        ),
    ]
    return World(
        tmp_path_factory.mktemp("portal"), tools, {"farms": ToolHints(params={"dongCd": Hint(example="1111010100")})}
    )


def test_labels_give_the_references_of_a_korean_api(portal):
    assert portal.feeding("farm", "farmCode") == {"farms.farmCd"}
    codes = portal.examples("farms", "dongCd")
    assert codes[0] == "1111010100"
    assert all(portal.rows("farms", dongCd=code) for code in codes)
    farm = portal.rows("farms", dongCd=codes[0])[0]
    [detail] = portal.rows("farm", farmCode=farm["farmCd"])
    assert (detail["farmNm"], detail["adres"]) == (farm["farmNm"], farm["adres"])
    assert re.fullmatch("[가-힣 ]+ 농장", farm["farmNm"])
    harvests = [
        (year, row)
        for year in range(2020, 2026)
        for row in portal.rows("harvests", farmCd=farm["farmCd"], baseYr=str(year))
    ]
    assert len(harvests) == len({year for year, _ in harvests}) > 0
    assert all((row["yr"], row["adres"]) == (str(year), farm["adres"]) for year, row in harvests)


@pytest.mark.parametrize(
    ("name", "label", "hint", "column"),
    [
        ("regDt", "등록일(YYYY-MM-DD)", Hint(), "date YYYY-MM-DD 2019..2025"),
        ("seen", "", Hint(example="2024-05-06T07:08:09Z"), "date YYYY-MM-DDThh:mm:ssZ 2019..2025"),
        ("gb", "구분(01: 신규, 02: 변경)", Hint(), ("01", "02")),
        ("useYn", "사용 여부", Hint(), ("Y", "N")),
        ("caseNumber", "", Hint(example="AB-2041"), "code AB-####"),
        ("economy_city", "", Hint(example="32"), "integer 4..128"),
        ("floors", "", Hint("integer", minimum=2, maximum=9), "integer 2..9"),
        ("sponsors.name", "", Hint(), "person"),
        ("day", "", Hint("integer"), "integer 1..28"),
        ("telno", "전화번호", Hint(), "phone"),
    ],
)
def test_a_column_takes_its_form_from_the_document(name, label, hint, column):
    assert guess(name, label, hint, korean=bool(label)) == column


def test_odd_names_and_examples_still_give_tables_that_filter(tmp_path):
    tools = [
        tool("ships", "/ports/{portId}/ships", "portId port.id*", "id port.id _row zoneCode crew"),
        tool("logs", "/logs", "fromDate", "_date"),
        tool("trips", "/trips", "fromDate", "a`date"),
    ]
    compact, dashed = Hint(example="20240131", format="date"), Hint(example="2024-01-31")
    hints = {
        "ships": ToolHints(fields={"zoneCode": Hint(example="-"), "crew": Hint("integer", minimum=1000)}),
        "logs": ToolHints(params={"fromDate": dashed}, fields={"_date": Hint(enum=("soon", "late"))}),
        "trips": ToolHints(params={"fromDate": dashed}, fields={"a`date": compact}),
    }
    world = World(tmp_path, tools, hints)
    ships = world.rows("ships")
    assert list(ships[0]) == ["id", "port.id", "zoneCode", "crew"]
    assert any("_row is left out" in note for note in world.inferred.notes)
    assert all(ship["zoneCode"].isdigit() and int(ship["crew"]) >= 1000 for ship in ships)
    assert 0 < len(world.rows("logs", fromDate="2023-01-01")) < len(world.rows("logs"))
    later = [trip for trip in world.rows("trips") if trip["a`date"] >= "20230101"]
    assert later
    assert world.rows("trips", fromDate="2023-01-01") == later


def test_several_searches_with_the_same_fields_read_one_table(tmp_path):
    fields = "bidNo=입찰번호 bidSj=입찰제목 aptCode=단지코드 aptNm=단지명 regDe=공고일 amt=금액 cn=내용 tel=전화번호"
    tools = [
        tool("by_name", "/a", "aptNm*=단지명 searchYear*=검색연도", fields, "단지명 조회"),
        tool("by_title", "/b", "bidSj*=입찰공고명", fields, "입찰 공고명 조회"),
        tool("by_code", "/c", "kaptCode*=아파트코드", fields, "단지코드 조회"),
    ]
    world = World(tmp_path, tools, {})
    bid = world.rows("by_title")[0]
    assert bid in world.rows("by_title", bidSj=bid["bidSj"])
    assert bid in world.rows("by_code", kaptCode=bid["aptCode"])
    of_the_year = world.rows("by_name", aptNm=bid["aptNm"], searchYear=bid["regDe"][:4])
    assert bid in of_the_year
    assert {row["regDe"][:4] for row in of_the_year} == {bid["regDe"][:4]}


def test_a_filter_reads_the_field_of_its_own_name_inside_a_wrapper(tmp_path):
    fields = "id type attributes.noticeType attributes.replyEndDate"
    tools = [tool("notices", "/notices", "filter[noticeType]", fields), tool("replies", "/replies", "", "id")]
    world = World(tmp_path, tools, {})
    notices = world.rows("notices")
    kind = notices[0]["attributes.noticeType"]
    same = [notice for notice in notices if notice["attributes.noticeType"] == kind]
    assert world.rows("notices", **{"filter[noticeType]": kind}) == same
    assert "->" not in world.inferred.text
