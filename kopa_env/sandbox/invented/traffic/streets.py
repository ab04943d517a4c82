"""Seoul's roads: their links and speeds, the incidents on them, and the spots where traffic is counted."""

import datetime as dt
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic import words
from kopa_env.sandbox.invented.traffic.boroughs import BOROUGHS, Borough
from kopa_env.sandbox.invented.traffic.draws import (
    HOURLY_LOAD,
    NOW,
    codes,
    heavy,
    is_day_off,
    noise,
    recent_hours,
    salt,
)
from kopa_env.sandbox.invented.traffic.seoul_map import URBAN_EXPRESSWAYS
from kopa_env.support.seeding import stream

_CLASSES = (
    ("02", "도시고속도로", (10, 34), 85),
    ("03", "주간선도로", (4, 24), 45),
    ("04", "보조간선도로", (2, 10), 36),
    ("05", "기타도로", (1, 4), 28),
)
"""Code, name, the fewest and most links each way, and the top speed."""
_INCIDENT_TYPES = (
    "교통사고 차량고장 보행사고 공사 낙하물 버스사고 지하철사고 화재 기상/재난 집회및행사 기타 제보 단순정보"
)
_INCIDENTS = (("A01", "추돌사고", 4), ("A02", "차량 고장", 3), ("A04", "시설물 보수", 9), ("A10", "거리 행사", 2))
"""Type, what its notice says, and how common it is."""


@dataclass(frozen=True)
class Road:
    code: str
    name: str
    kind: str


@dataclass(frozen=True)
class Link:
    id: str
    road: Road
    bound: str
    order: int
    start: str
    end: str
    metres: int
    speed: int
    borough: Borough


def tables(seed: int) -> Iterator[Table | View]:
    links = list(_links(seed))
    roads = sorted((road.kind, road.code, road.name) for road in dict.fromkeys(link.road for link in links))
    incidents = list(_incidents(seed, links))
    closed = {row["link_id"] for row in incidents if str(row["acc_info"]).endswith("전면 통제")}
    types = [(f"A{number:02}", name) for number, name in enumerate(_INCIDENT_TYPES.split(), 1)]

    yield Table("list_seoul_road_classes", [entry[:2] for entry in _CLASSES], ("road_div_cd", "road_div_nm"))
    yield Table("list_seoul_road_regions", [(100 + b.number, b.name) for b in BOROUGHS], ("reg_cd", "reg_name"))
    yield Table("list_road_incident_types", types, ("acc_type", "acc_type_nm"))
    yield Table("list_seoul_roads", roads, ("road_div_cd", "axis_cd", "axis_name"))
    yield Table(
        "list_road_links",
        [(link.road.code, link.bound, link.order, link.id) for link in links],
        ("axis_cd", "axis_dir", "link_seq", "link_id"),
    )
    yield Table(
        "get_road_link",
        [(link.id, link.road.name, link.start, link.end, link.metres, 100 + link.borough.number) for link in links],
        ("link_id", "road_name", "st_node_nm", "ed_node_nm", "map_dist", "reg_cd"),
    )
    yield Table(
        "get_road_link_speed",
        [(link.id, link.speed, round(link.metres * 3.6 / link.speed)) for link in links if link.id not in closed],
        ("link_id", "prcs_spd", "prcs_trv_time"),
    )
    yield Table("list_seoul_road_incidents", incidents)
    yield from _volumes(seed, links)


def _links(seed: int) -> Iterator[Link]:
    rng = stream(seed, "road links")
    stems = words.places(rng, 190)
    names = (
        URBAN_EXPRESSWAYS.split(),
        [f"{stem}대로" for stem in stems[:40]],
        [f"{stem}로" for stem in stems[40:140]],
        [f"{stem}길" for stem in stems[140:]],
    )
    axes, serials = codes(rng, 200, 100, 1000), codes(rng, 5000, 1, 10_000, 5)
    crossings = words.places(rng, 1700)
    for (kind, _, span, top_speed), roads in zip(_CLASSES, names, strict=True):
        endings = ("IC", "램프") if kind == "02" else ("사거리", "삼거리", "교차로")
        for name in roads:
            road, area = Road(axes.pop(), name, kind), rng.choice(BOROUGHS).area
            course = rng.sample([borough for borough in BOROUGHS if borough.area == area], 3)
            nodes = [stem + rng.choice(endings) for stem in rng.sample(crossings, round(heavy(rng, *span)) + 1)]
            stretches = [
                (start, end, round(heavy(rng, 5, 30) * top_speed), course[min(2, index // 5)])
                for index, (start, end) in enumerate(itertools.pairwise(nodes))
            ]
            back = [(end, start, metres, borough) for start, end, metres, borough in reversed(stretches)]
            for bound, way in ("상행", stretches), ("하행", back):
                for order, (start, end, metres, borough) in enumerate(way, 1):
                    link_id, speed = f"{100 + borough.number}{serials.pop()}00", rng.randint(top_speed // 5, top_speed)
                    yield Link(link_id, road, bound, order, start, end, metres, speed, borough)


def _incidents(seed: int, links: list[Link]) -> Iterator[dict[str, object]]:
    rng = stream(seed, "list_seoul_road_incidents")
    hit = rng.sample(links, rng.randrange(28, 48))
    for number, link in zip(sorted(codes(rng, len(hit), 1_040_000, 1_100_000)), hit, strict=True):
        kind, what, _ = rng.choices(_INCIDENTS, [weight for *_, weight in _INCIDENTS])[0]
        most_minutes = 200_000 if kind == "A04" else 180
        began, ends = (NOW + sign * dt.timedelta(minutes=rng.randrange(5, most_minutes)) for sign in (-1, 1))
        closure = "전면" if kind in ("A04", "A10") and rng.random() < 0.3 else f"{rng.randint(1, 3)}차로"
        x, y = link.borough.grid_spot(rng)
        yield {
            "acc_id": number,
            "acc_type": kind,
            "acc_dtype": f"{kind[1:]}B01",
            "link_id": link.id,
            "acc_info": f"{link.road.name} ({link.start} → {link.end}) {what}, {closure} 통제",
            "occr_date": f"{began:%Y%m%d}",
            "occr_time": f"{began:%H%M}",
            "exp_clr_date": f"{ends:%Y%m%d}",
            "exp_clr_time": f"{ends:%H%M%S}",
            "grs80tm_x": x,
            "grs80tm_y": y,
        }


def _volumes(seed: int, links: list[Link]) -> Iterator[Table | View]:
    rng = stream(seed, "get_spot_traffic_volume")
    sites = {f"{link.road.name}({link.start})": link for link in rng.sample(links, 140)}
    numbers = sorted(rng.sample([f"{group}-{number:02}" for group in "ABCDF" for number in range(1, 47)], len(sites)))
    spots, lanes = [], []
    for number, (name, link) in zip(numbers, sites.items(), strict=True):
        spots.append((number, name, *link.borough.grid_spot(rng)))
        width, peak = rng.randint(2, 5), heavy(rng, 350, 1500)
        for way, lane in itertools.product((1, 2), range(1, width + 1)):
            lanes.append((number, way, lane, round(peak * rng.uniform(0.6, 1.2)), salt(rng)))
    hours = [
        (f"{at:%Y%m%d}", f"{at:%H}", HOURLY_LOAD[at.hour] * (8 if is_day_off(at) else 10), salt(rng))
        for at in recent_hours(76)[:-1]  # The current hour is still being counted.
    ]
    yield Table("list_traffic_count_spots", spots, ("spot_num", "spot_nm", "grs80tm_x", "grs80tm_y"))
    yield Table("counted_lanes", lanes, ("spot_num", "io_type", "lane_num", "peak", "salt"), indexes=["spot_num"])
    yield Table("counted_hours", hours, ("ymd", "hh", "load", "salt"), indexes=["ymd"])
    yield View(
        "get_spot_traffic_volume",
        f"""SELECT h._row * 10000 + l._row AS _row, spot_num, ymd, hh, io_type, lane_num,
            CAST(peak * load * {noise("l", "h", 80, 120)} / 100000 AS TEXT) AS vol
        FROM counted_hours h CROSS JOIN counted_lanes l""",
    )
