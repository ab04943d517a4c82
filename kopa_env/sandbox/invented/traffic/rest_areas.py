"""The tables of rest areas and fuel stations. Three families of operations each have their own names for one code."""

import datetime as dt
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic import words
from kopa_env.sandbox.invented.traffic.draws import codes, heavy, past
from kopa_env.sandbox.invented.traffic.expressways import ROUTES, Facility, network
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

Row = dict[str, object]

_REFRESHED = str(TODAY - dt.timedelta(1))


def tables(seed: int) -> Iterator[Table | View]:
    roads = network(seed)
    areas = roads.rest_areas
    menus = {area.code: _menu(seed, area) for area in areas}
    brands = _brands(seed)
    amenities = _amenities(seed, "rest area amenities", areas, words.REST_AMENITIES)
    fuel_amenities = _amenities(seed, "fuel station amenities", roads.fuel_stations, words.FUEL_AMENITIES)

    yield Table("list_rest_areas", (located(area, roads.unit_codes) for area in areas))
    yield Table("search_highway_facilities", sorted(_facilities(seed), key=lambda row: str(row["svarNm"])))
    yield Table("search_highway_fuel_prices", _fuel_prices(seed))
    yield Table(
        "search_rest_area_services", (_summary(area, amenities[area.code], brands[area.code]) for area in areas)
    )
    yield View("search_rest_area_conveniences", "SELECT * FROM search_rest_area_services")
    yield Table("list_rest_area_signature_dishes", (_signature(area, menus[area.code]) for area in areas))
    yield Table("list_rest_area_menus", _details(areas, menus))
    yield Table("list_rest_area_brands", _details(areas, brands))
    yield Table("list_rest_area_amenities", _details(areas, amenities))
    yield Table("list_fuel_station_amenities", _details(roads.fuel_stations, fuel_amenities))
    yield Table("list_rest_area_themes", _details(areas, _themes(seed)))
    yield Table("list_rest_area_events", _details(areas, _events(seed)))


def located(area: Facility, unit_codes: dict[str, str]) -> Row:
    return {
        "unitName": area.name,
        "unitCode": unit_codes[area.code],
        "stdRestCd": area.code,
        "serviceAreaCode": area.facility_code,
        "routeName": area.point.route.name,
        "routeNo": area.point.route.code,
        **area.point.position,
    }


def _business(facility: Facility) -> Row:
    return {
        "serviceAreaName": facility.name,
        "serviceAreaCode2": facility.code,
        "serviceAreaCode": facility.facility_code,
        "routeName": facility.point.route.name,
        "routeCode": facility.point.route.code,
        "direction": facility.direction,
        "svarAddr": facility.address,
        "telNo": facility.phone,
    }


def _details(facilities: tuple[Facility, ...], rows: dict[str, list[Row]]) -> Iterator[Row]:
    for facility in facilities:
        heading: Row = {
            "stdRestCd": facility.code,
            "stdRestNm": facility.name,
            "routeCd": facility.point.route.code,
            "routeNm": facility.point.route.name,
            "svarAddr": facility.address,
        }
        yield from (heading | row for row in rows[facility.code])


def _facilities(seed: int) -> Iterator[Row]:
    rng, roads = stream(seed, "search_highway_facilities"), network(seed)
    cities = dict.fromkeys(city.name for route in ROUTES for city in route.cities)
    branches = dict(zip(cities, codes(rng, len(cities), 100, 1000), strict=True))
    for facilities, kind, spaces in (roads.rest_areas, 0, 60), (roads.fuel_stations, 1, 0), (roads.shelters, 0, 0):
        for facility in facilities:
            route, city, lot = facility.point.route, facility.point.city, spaces * facility.size
            is_down = (facility.bound == "S") == (route.cities[0].latitude < route.cities[-1].latitude)
            yield {
                "svarCd": facility.code,
                "svarNm": facility.name,
                "routeCd": route.code,
                "routeNm": route.name,
                "hdqrCd": city.headquarters[0],
                "hdqrNm": city.headquarters[1],
                "mtnofCd": f"{city.headquarters[0][0]}{branches[city.name]}00",
                "mtnofNm": city.name,
                "svarGsstClssCd": kind,
                "svarGsstClssNm": ("휴게소", "주유소")[kind],
                "gudClssCd": int(is_down),
                "gudClssNm": ("상행", "하행")[is_down],
                "pstnoCd": branches[city.name] + facility.code[-3:],
                "svarAddr": facility.address,
                "cocrPrkgTrcn": round(lot * rng.uniform(0.7, 1.4)),
                "fscarPrkgTrcn": round(lot * rng.uniform(0.1, 0.6)),
                "dspnPrkgTrcn": round(lot * rng.uniform(0.02, 0.06)),
                "bsopAdtnlFcltCd": facility.facility_code,
                "rprsTelNo": facility.phone.replace("-", ""),
            }


def _fuel_prices(seed: int) -> Iterator[Row]:
    rng = stream(seed, "search_highway_fuel_prices")
    level = rng.randrange(1560, 1820)
    for station in network(seed).fuel_stations:
        # A sum of draws has thin tails, so the cheapest and the dearest seldom tie.
        gasoline, has_lpg = level + sum(rng.choices(range(80), k=3)), rng.random() < 0.65
        yield _business(station) | {
            "oilCompany": rng.choices(("AD", "NR", "HB", "DS"), (14, 3, 2, 1))[0],
            "gasolinePrice": f"{gasoline:,}원",
            "diselPrice": f"{gasoline - rng.randrange(40, 170):,}원",
            "lpgYn": "NY"[has_lpg],
            "lpgPrice": f"{level - rng.randrange(520, 680):,}원" if has_lpg else "X",
        }


def _menu(seed: int, area: Facility) -> list[Row]:
    """Its first dish is the signature one."""
    rng = stream(seed, "list_rest_area_menus", area.code)
    edited, first_serial = f"{past(rng, 700):%Y-%m-%d}", rng.randrange(100, 90_000)
    dishes: dict[str, Row] = {}
    while len(dishes) < area.size * 13:
        (dish, price), ingredient = rng.choice(words.DISHES), rng.choice(words.INGREDIENTS)
        is_plain = bool(dishes) and rng.random() < 0.5
        is_premium = not is_plain and rng.random() < 0.12
        name = dish if is_plain else ingredient + dish
        if name not in dishes:
            dishes[name] = {
                "restCd": f"S{area.code}",
                "seq": first_serial + len(dishes),
                "foodNm": name,
                "foodCost": round(price * rng.uniform(0.85, 1.3) * (1.5 if is_premium else 1) / 100) * 100,
                "etc": "" if is_plain else rng.choice(words.DISH_NOTES).format(ingredient),
                "foodMaterial": "" if is_plain else f"{ingredient} {rng.randrange(2, 16)}0g",
                "recommendyn": "NY"[not dishes or rng.random() < 0.12],
                "bestfoodyn": "NY"[rng.random() < 0.07],
                "premiumyn": "NY"[is_premium],
                "seasonMenu": "S" if dish in ("냉면", "막국수") else "4",
                "app": "Y",
                "lastDtime": edited,
                "lsttmAltrDttm": _REFRESHED,
            }
    return list(dishes.values())


def _signature(area: Facility, menu: list[Row]) -> Row:
    return _business(area) | {"batchMenu": menu[0]["foodNm"], "salePrice": f"￦{menu[0]['foodCost']:,}"}


def _hours(opening: tuple[str, str], registered: dt.datetime) -> Row:
    return {"stime": opening[0], "etime": opening[1], "redDtime": f"{registered:%y/%m/%d}", "lsttmAltrDttm": _REFRESHED}


def _brands(seed: int) -> dict[str, list[Row]]:
    rng = stream(seed, "list_rest_area_brands")
    chains = [
        (code, word, rng.choice(words.BRAND_KINDS))
        for code, word in zip(codes(rng, 40, 1, 100, 2), rng.sample(words.NATIVE, 40), strict=True)
    ]
    reach = [heavy(rng, 1, 40) for _ in chains]
    return {
        area.code: [
            {"brdCode": code, "brdName": word + kind, "brdDesc": f"{kind} 매장"}
            | _hours(rng.choice(words.OPENING_HOURS), past(rng, 3000))
            for code, word, kind in dict.fromkeys(rng.choices(chains, reach, k=int(area.size * rng.uniform(0.7, 3))))
        ]
        for area in network(seed).rest_areas
    }


def _amenities(seed: int, table: str, facilities: tuple[Facility, ...], kinds: tuple[str, ...]) -> dict[str, list[Row]]:
    rng = stream(seed, table)
    numbered = list(zip(codes(rng, len(kinds), 1, 40, 2), kinds, strict=True))
    return {
        facility.code: [
            {"psCode": code, "psName": name, "psDesc": f"{rng.choice(('건물 안', '건물 옆', '주차장 쪽'))} {name}"}
            | _hours(rng.choice(words.OPENING_HOURS), past(rng, 3000))
            for code, name in numbered
            if rng.random() < 0.22 + facility.size / 20
        ]
        for facility in facilities
    }


def _summary(area: Facility, amenities: list[Row], brands: list[Row]) -> Row:
    names = [str(row["psName"]) for row in amenities]
    return _business(area) | {
        "convenience": "|".join(names),
        "brand": "|".join(str(row["brdName"]) for row in brands),
        "maintenanceYn": "XO"["경정비소" in names],
        "truckSaYn": "XO"["샤워실" in names and "수면실" in names],
    }


def _themes(seed: int) -> dict[str, list[Row]]:
    rng = stream(seed, "list_rest_area_themes")
    return {
        area.code: [
            {
                "itemNm": f"{rng.choice(words.NATIVE)} {theme}",
                "detail": f"{area.point.city.name}의 {theme}에서 쉬어 가세요",
                "regDtime": f"{past(rng, 2000):%m/%d/%Y %H:%M:%S}.",
            }
            for theme in rng.sample(words.THEMES, rng.choices((0, 1, 2), (5, 4, 1))[0])
        ]
        for area in network(seed).rest_areas
    }


def _events(seed: int) -> dict[str, list[Row]]:
    rng, areas = stream(seed, "list_rest_area_events"), network(seed).rest_areas
    serials = codes(rng, len(areas) * len(words.EVENTS), 100, 9000)

    def event(name: str, detail: str) -> Row:
        start = past(rng, 900)
        return {
            "eventSeq": serials.pop(),
            "eventNm": name,
            "eventDetail": detail,
            "stime": f"{start:%Y-%m-%d}",
            "etime": f"{start + dt.timedelta(rng.randrange(20, 1200)):%Y-%m-%d}",
            "stdRestGubun": "S",
            "lastDtime": f"{start:%Y%m%d%H%M%S}",
        }

    return {area.code: [event(*entry) for entry in rng.sample(words.EVENTS, rng.randrange(9))] for area in areas}
