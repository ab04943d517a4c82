"""The registers of Gyeonggi's licensed businesses. Each words the same facts in its own way."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.common.people import people, phone
from kopa_env.sandbox.invented.district import words
from kopa_env.sandbox.invented.district.businesses import Business, businesses
from kopa_env.sandbox.invented.district.draws import day_before, pick, skewed
from kopa_env.sandbox.invented.district.sites import located, scatter
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_Tables = Iterator[Table | View]
_WEEKDAYS = ("MON", "TUES", "WED", "THUR", "FRI")


def tables(seed: int) -> _Tables:
    yield from _restaurants(seed)
    yield from _kitchens(seed, "list_cafes", "restaurants", "까페")
    yield from _kitchens(seed, "list_fast_food_restaurants", "restaurants", "패스트푸드")
    yield from _kitchens(seed, "list_soup_restaurants", "restaurants", "탕류(보신용)")
    yield from _kitchens(seed, "list_convenience_stores", "snack bars", "편의점")
    yield from _pharmacies(seed)
    yield from _pharmacy_hours(seed)
    yield from _hospitals(seed)
    yield from _realtors(seed)

    snack_bars = businesses(seed, "snack bars")
    trucks = [_entry(shop, "영업") for shop in snack_bars if shop.kind == "푸드트럭"]
    clinics = businesses(seed, "clinics")
    yield from located("list_food_trucks", trucks)
    yield from located("list_snack_bars", [{"site": s.site.id, "BIZCOND_DIV_NM_INFO": s.kind} for s in snack_bars])
    yield from located("list_karaoke_rooms", [_entry(shop, "영업중") for shop in businesses(seed, "karaoke")])
    yield from located(
        "list_clinics", [{"site": c.site.id, "BIZPLC_NM": c.name, "LOCPLC_FACLT_TELNO": c.phone} for c in clinics]
    )
    yield from _night_clinics(seed)


def _entry(shop: Business, trading: str, closed: str = "폐업") -> dict[str, object]:
    return {
        "site": shop.site.id,
        "BIZPLC_NM": shop.name,
        "LICENSG_DE": compact(shop.opened),
        "BSN_STATE_NM": closed if shop.closed else trading,
        "CLSBIZ_DE": compact(shop.closed),
    }


def _staff(shop: Business) -> tuple[int, int]:
    """Men and women. They follow from the shop itself, so that every register gives the same."""
    size, digits = float(shop.area), int(shop.phone[-4:])
    return int(size * (digits % 100) / 2200), int(size * (digits // 100) / 1600)


def _restaurants(seed: int) -> _Tables:
    rng = stream(seed, "list_restaurant_licences")
    issued: Counter[tuple[str, int]] = Counter()
    rows = []
    for shop in businesses(seed, "restaurants"):
        book = shop.site.city.code, shop.opened.year
        issued[book] += rng.randint(1, 30)
        men, women = _staff(shop)
        rows.append(
            _entry(shop, "영업")
            | {
                "serial": issued[book],
                "BIZCOND_DIV_NM_INFO": shop.kind,
                "LOCPLC_AR_INFO": shop.area,
                "MALE_ENFLPSN_CNT": men,
                "FEMALE_ENFLPSN_CNT": women,
                "TOT_EMPLY_CNT": men + women,
                "LOCPLC_FACLT_TELNO": shop.phone if rng.random() < 0.45 else "",
            }
        )
    rng.shuffle(rows)
    yield from located(
        "list_restaurant_licences",
        rows,
        MANAGE_NO="printf('%s00-101-%.4s-%05d', s.SIGUN_CD, r.LICENSG_DE, r.serial)",
        UNITY_BSN_STATE_NM="CASE r.CLSBIZ_DE WHEN '' THEN '영업/정상' ELSE '폐업' END",
    )


def _kitchens(seed: int, name: str, register: str, kind: str) -> _Tables:
    """One 업태 of a register, in the older layout: dates in two spellings, and some rows without a city code."""
    rng = stream(seed, name)
    rows = []
    for shop in businesses(seed, register):
        if shop.kind != kind:
            continue
        row = _entry(shop, "영업")
        if rng.random() < 0.3:
            row |= {"LICENSG_DE": shop.opened.isoformat(), "CLSBIZ_DE": shop.closed.isoformat() if shop.closed else ""}
        men, women = _staff(shop)
        surveyed = rng.random() < 0.3
        rows.append(
            row
            | {
                "code": shop.site.city.code if rng.random() < 0.93 else "",
                "LOCPLC_AR": shop.area,
                "MALE_ENFLPSN_CNT": men,
                "FEMALE_ENFLPSN_CNT": women,
                "TOT_EMPLY_CNT": men + women,
                "MULTI_USE_BIZESTBL_YN": "Y" if float(shop.area) >= 100 else "N",
                "GRAD_FACLT_DIV_NM": pick(rng, {"상수도전용": 9, "지하수전용": 1}) if surveyed else "",
                "GRAD_DIV_NM": rng.choice(("자율", "기타", "우수")) if surveyed else "",
                "BSNSITE_CIRCUMFR_DIV_NM": rng.choice(("주택가주변", "아파트지역", "기타")) if surveyed else "",
            }
        )
    yield from located(
        name,
        rows,
        SIGUN_CD="r.code",
        SANITTN_BIZCOND_NM=f"'{kind}'",
        SANITTN_INDUTYPE_NM="'일반음식점'" if register == "restaurants" else "'휴게음식점'",
        TOT_FACLT_SCALE="r.LOCPLC_AR",
        YY="substr(r.LICENSG_DE, 1, 4)",
    )


def _pharmacies(seed: int) -> _Tables:
    rng = stream(seed, "list_pharmacy_licences")
    rows = []
    for shop in businesses(seed, "pharmacies"):
        paused = resumed = None
        span = (shop.closed or TODAY) - shop.opened
        if span.days > 900 and rng.random() < 0.07:
            paused = shop.opened + span * rng.uniform(0.1, 0.6)
            resumed = paused + dt.timedelta(rng.randint(14, 330))
        rows.append(
            _entry(shop, "운영중", "폐업 등")
            | {
                "PARMACY_BSN_AR": shop.area,
                "SUSPNBIZ_BEGIN_DE": compact(paused),
                "SUSPNBIZ_END_DE": compact(resumed and resumed - dt.timedelta(1)),
                "REOPENBIZ_DE": compact(resumed),
            }
        )
    yield from located(
        "list_pharmacy_licences",
        rows,
        LICENSG_DIV_NM="'약국'",
        APPONT_DE="r.LICENSG_DE",
        LOCPLC_AR="''",
        LOCPLC_LOTNO_ADDR="s.REFINE_LOTNO_ADDR",
        LOCPLC_ROADNM_ADDR="s.REFINE_ROADNM_ADDR",
        LOCPLC_ZIP_CD="s.REFINE_ZIP_CD",
        WGS84_LAT="s.REFINE_WGS84_LAT",
        WGS84_LOGT="s.REFINE_WGS84_LOGT",
    )


def _pharmacy_hours(seed: int) -> _Tables:
    rng = stream(seed, "search_pharmacy_hours")
    rows = []
    for shop in businesses(seed, "pharmacies"):
        if shop.closed:
            continue
        row: dict[str, object] = {"site": shop.site.id, "INST_NM": shop.name, "REPRSNT_TELNO": shop.phone}
        opens, closes = rng.choice((48, 51, 54, 54, 54, 57, 60)), 108 + int(skewed(rng, 0, 36))
        short_day = rng.choice((*_WEEKDAYS, *[""] * 15))
        hours = {day: (opens, 78 if day == short_day else closes) for day in _WEEKDAYS}
        weekend = rng.random()
        for day, share in (("SAT", 0.88), ("SUN", 0.24), ("HOLIDAY", 0.19)):
            if weekend < share:
                hours[day] = max(opens, 54 if day == "SAT" else 60), rng.randint(78, closes)
        for day in (*_WEEKDAYS, "SAT", "SUN", "HOLIDAY"):
            # Counted in steps of ten minutes.
            begin, end = (f"{step // 6:02}:{step % 6}0" for step in hours[day]) if day in hours else ("", "")
            row[f"{day}_BEGIN_TREAT_TM"], row[f"{day}_END_TREAT_TM"] = begin, end
        rows.append(row)
    yield from located("search_pharmacy_hours", rows)


def _hospitals(seed: int) -> _Tables:
    rng = stream(seed, "list_hospitals")
    rows = []
    for shop in businesses(seed, "hospitals"):
        general = shop.kind == "종합병원"
        beds = int(skewed(rng, 0, 30) if shop.kind == "치과병원" else skewed(rng, 30, 600) * (3.4 if general else 1))
        offered = {"한방병원": words.ORIENTAL_DEPARTMENTS, "치과병원": words.DENTAL_DEPARTMENTS}.get(
            shop.kind, words.DEPARTMENTS
        )
        departments = rng.sample(offered, rng.randint(9, 14) if general else rng.randint(2, 5))
        rows.append(
            _entry(shop, "영업중")
            | {
                "MEDINST_ASORTMT_NM": shop.kind,
                "SICKBD_CNT": beds,
                "HOSPTLRM_CNT": int(beds / rng.uniform(2.5, 5.5) + 0.99),
                "MEDSTAF_CNT": 4 + int(beds * rng.uniform(0.1, 1.3 if general else 0.45)),
                "TOT_AR": f"{400 + beds * rng.uniform(22, 75):.2f}",
                "GENRL_AMBLNC_CNT": int(beds * rng.random() / 90),
                "SPECL_AMBLNC_CNT": rng.randint(1, 3) if general else 0,
                "TREAT_SBJECT_CONT_INFO": ", ".join(departments),
                "LOCPLC_FACLT_TELNO": shop.phone,
            }
        )
    yield from located("list_hospitals", rows)


def _night_clinics(seed: int) -> _Tables:
    rng = stream(seed, "list_child_night_clinics")
    able = [shop for shop in businesses(seed, "hospitals") if shop.kind == "종합병원"]
    able += [shop for shop in businesses(seed, "clinics") if "소아" in shop.name]
    rows = [
        {"site": s.site.id, "MEDCARE_FACLT_NM": s.name, "INDUTYPE_NM": s.kind, "MEDCARE_FACLT_TELNO": s.phone}
        for s in sorted(able, key=lambda shop: shop.site.city.name)
        if not s.closed and rng.random() < (0.7 if s.kind == "종합병원" else 0.2)
    ]
    yield from located("list_child_night_clinics", rows)


def _realtors(seed: int) -> _Tables:
    rng = stream(seed, "list_real_estate_agents")
    places = scatter(rng, seed, 13_000)
    # Fewer names than offices, so that some brokers have a namesake.
    brokers = rng.choices(people(rng, 8_000), k=len(places))
    states = rng.choices(("영업중", "휴업", "업무정지"), (94, 4, 2), k=len(places))
    issued: Counter[str] = Counter()
    rows = []
    for site, broker, state in zip(places, brokers, states, strict=True):
        day = day_before(rng, 11_000)
        book = f"{site.town.code[:5]}-{day.year}"
        issued[book] += rng.randint(1, 6)
        rows.append(
            {
                "site": site.id,
                "stem": rng.choice(words.STEMS),
                "COPRTN_REG_NO": f"{book}-{issued[book]:05}",
                "BRKR_NM": broker,
                "STATE_DIV_NM": state,
                "REGIST_DE": compact(day),
                "TELNO_INFO": phone(rng, "031"),
            }
        )
    yield from located(
        "list_real_estate_agents",
        rows,
        BIZMAN_CMPNM_INFO="r.stem || '공인중개사사무소'",
        LEGALDONG_NM="s.county",
    )
