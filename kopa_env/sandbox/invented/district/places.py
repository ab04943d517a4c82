"""Where the real towns lie in the invented world.

Gyeonggi's cities are about where they really are. Other districts, and all towns, are scattered around their parent.
"""

from dataclasses import dataclass
from functools import cache

from kopa_env.backends.sqlite.tables import Table
from kopa_env.sandbox.invented.common.regions import DISTRICTS, District
from kopa_env.support.seeding import stream

# Latitude, longitude, and roughly the population in thousands.
GYEONGGI = {
    "수원시": (37.26, 127.03, 1190),
    "성남시": (37.42, 127.13, 910),
    "의정부시": (37.74, 127.05, 460),
    "안양시": (37.39, 126.95, 560),
    "부천시": (37.50, 126.77, 770),
    "광명시": (37.46, 126.87, 280),
    "평택시": (36.99, 127.09, 600),
    "동두천시": (37.90, 127.06, 87),
    "안산시": (37.32, 126.83, 620),
    "고양시": (37.66, 126.83, 1070),
    "과천시": (37.43, 126.99, 85),
    "구리시": (37.59, 127.13, 187),
    "남양주시": (37.64, 127.22, 730),
    "오산시": (37.15, 127.07, 240),
    "시흥시": (37.38, 126.80, 515),
    "군포시": (37.35, 126.93, 255),
    "의왕시": (37.35, 126.98, 155),
    "하남시": (37.54, 127.21, 330),
    "용인시": (37.24, 127.18, 1090),
    "파주시": (37.76, 126.78, 510),
    "이천시": (37.27, 127.44, 222),
    "안성시": (37.01, 127.28, 193),
    "김포시": (37.62, 126.70, 485),
    "화성시": (37.20, 126.83, 970),
    "광주시": (37.43, 127.26, 397),
    "양주시": (37.79, 127.05, 290),
    "포천시": (37.89, 127.20, 141),
    "여주시": (37.30, 127.64, 114),
    "연천군": (38.10, 127.07, 41),
    "가평군": (37.83, 127.51, 62),
    "양평군": (37.49, 127.49, 126),
}

# The wards into which large cities are divided, as far as our towns lie in them.
WARDS = {
    "41113": "권선구",
    "41115": "팔달구",
    "41131": "수정구",
    "41135": "분당구",
    "41171": "만안구",
    "41173": "동안구",
    "41192": "원미구",
    "41196": "오정구",
    "41273": "단원구",
    "41281": "덕양구",
    "41285": "일산동구",
    "41287": "일산서구",
    "41461": "처인구",
    "41463": "기흥구",
    "41465": "수지구",
    "43111": "상당구",
    "43113": "흥덕구",
    "43114": "청원구",
    "44131": "동남구",
    "44133": "서북구",
    "47111": "남구",
    "47113": "북구",
    "48123": "성산구",
    "48129": "진해구",
    "52111": "완산구",
    "52113": "덕진구",
}


@dataclass(frozen=True)
class Town:
    code: str
    name: str
    district: District
    county: str
    """The 시군구 as an address writes it, with the ward: 수원시 팔달구."""
    parent: str
    """The address up to the town: 경기도 수원시 팔달구."""
    latitude: float
    longitude: float


@cache
def towns(seed: int) -> dict[str, tuple[Town, ...]]:
    """The towns of each district, by the district's code."""
    rng = stream(seed, "towns")
    found = {}
    for district in DISTRICTS:
        province = district.province
        reach = 0.33 if province.name.endswith("도") and province.short != "제주" else 0.08
        latitude = province.latitude + rng.uniform(-reach, reach)
        longitude = province.longitude + rng.uniform(-reach, reach)
        if province.short == "경기":
            latitude, longitude, _ = GYEONGGI[district.name]
        found[district.code] = tuple(
            Town(
                code,
                name,
                district,
                county := f"{district.name} {WARDS.get(code[:5], '')}".strip(),
                " ".join(dict.fromkeys((province.name, county))),
                latitude + rng.uniform(-0.018, 0.018),
                longitude + rng.uniform(-0.022, 0.022),
            )
            for code, name in district.towns
        )
    return found


def to_tm(latitude: float, longitude: float) -> tuple[float, float]:
    """Metres on the central-origin TM grid. A flat approximation will do, as every TM figure here comes from it."""
    metres_per_degree = 87_830 + 1_170 * (38 - latitude)
    return 200_000 + (longitude - 127) * metres_per_degree, 500_000 + (latitude - 38) * 110_990


def legal_codes(seed: int) -> Table:
    """The 법정동 codes of every place in the world: provinces, districts, wards and towns."""
    places: dict[str, tuple[str, str]] = {}
    for group in towns(seed).values():
        for town in group:
            province, district = town.district.province, town.district
            top, county = province.code.ljust(10, "0"), town.code[:5].ljust(10, "0")
            city = " ".join(dict.fromkeys((province.name, district.name)))
            if city == province.name:  # 세종 has one code, as a district
                top = "0" * 10
            else:
                places[top] = province.name, "0" * 10
            places[county] = town.parent, top
            places[district.code.ljust(10, "0")] = city, top
            places[town.code] = f"{town.parent} {town.name}", county
    siblings: dict[str, int] = {}
    rows = []
    for code, (name, parent) in sorted(places.items()):
        siblings[parent] = siblings.get(parent, 0) + 1
        rows.append(
            {
                "region_cd": code,
                "locatadd_nm": name,
                "locallow_nm": name.split()[-1],
                "sido_cd": code[:2],
                "sgg_cd": code[2:5],
                "umd_cd": code[5:8],
                "ri_cd": code[8:],
                "locathigh_cd": parent,
                "locat_order": siblings[parent],
                "locat_rm": "",
                "adpt_de": "",
            }
        )
    return Table("search_legal_dong_codes", rows)
