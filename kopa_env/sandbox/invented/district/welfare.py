"""What Gyeonggi's cities do for stray animals, the elderly and job seekers."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.common.people import phone
from kopa_env.sandbox.invented.district import words
from kopa_env.sandbox.invented.district.draws import day_before, pick, skewed
from kopa_env.sandbox.invented.district.sites import CITIES, located, scatter, sites
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_FATES = {"종료(입양)": 30, "종료(자연사)": 19, "종료(안락사)": 16, "종료(반환)": 13, "종료(기증)": 6, "보호중": 9}
_CARE = {"방문요양": 8, "주야간보호": 6, "방문목욕": 3, "단기보호": 1, "재가노인지원": 1}


def tables(seed: int) -> Iterator[Table | View]:
    yield from _animals(seed)
    yield from _home_care(seed)
    yield _job_support(seed)


def _animals(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "search_stray_animals")
    stems = iter(rng.sample(words.STEMS, 3 * len(CITIES)))
    shelters = {
        city.code: [
            (next(stems) + rng.choice(("동물보호센터", "동물병원")), phone(rng, "031"), site.id)
            for site in rng.sample(sites(seed)[city.code], rng.randint(1, 3))
        ]
        for city in CITIES
    }
    places = scatter(rng, seed, 4_600)
    days = sorted(day_before(rng, 440) for _ in places)
    breeds = rng.choices(tuple(words.BREEDS), [weight for weight, _ in words.BREEDS.values()], k=len(places))
    rng.shuffle(places)
    issued: Counter[tuple[str, int]] = Counter()
    rows = []
    for found, day, breed in zip(places, days, breeds, strict=True):
        city = found.city
        issued[city.code, day.year] += rng.randint(1, 4)
        serial = f"{issued[city.code, day.year]:05}"
        shelter, number, site = rng.choice(shelters[city.code])
        age, ends = int(skewed(rng, 0, 18)), day + dt.timedelta(10)
        weight = words.BREEDS[breed][1] * rng.uniform(0.6, 1.5) * (1 if age else 0.35)
        rows.append(
            {
                "site": site,
                "ABDM_IDNTFY_NO": f"4{city.code}{day.year}{serial}",
                "RECEPT_DE": compact(day),
                "PBLANC_END_DE": compact(ends),
                "STATE_NM": "보호중" if ends >= TODAY else pick(rng, _FATES),
                "SPECIES_NM": breed,
                "COLOR_NM": rng.choice(words.COATS),
                "born": day.year - age,
                "weight": f"{weight:.2f}".rstrip("0").rstrip("."),
                "SEX_NM": rng.choice("MMMMMFFFFFQ"),
                "NEUT_YN": rng.choice("NNNYUU"),
                "SFETR_INFO": rng.choice(words.TRAITS),
                "DISCVRY_PLC_INFO": found.lot.removeprefix(f"{found.town.parent} "),
                "SHTER_NM": shelter,
                "SHTER_TELNO": number,
            }
        )
    yield from located(
        "search_stray_animals",
        rows[::-1],
        PBLANC_IDNTFY_NO="printf('경기-%s-%.4s-%s', substr(s.SIGUN_NM, 1, length(s.SIGUN_NM) - 1), r.RECEPT_DE,"
        " substr(r.ABDM_IDNTFY_NO, -5))",
        PBLANC_BEGIN_DE="r.RECEPT_DE",
        AGE_INFO="r.born || '(년생)'",
        BDWGH_INFO="r.weight || '(Kg)'",
    )


def _home_care(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "list_elderly_home_care")
    rows = []
    for site in scatter(rng, seed, 1_250):
        kind, company = pick(rng, _CARE), rng.random() < 0.3
        # Only a centre that people come to has places.
        capacity = int(skewed(rng, 9, 190)) if kind in ("주야간보호", "단기보호") else 0
        users = int(capacity * rng.uniform(0.4, 1.02) if capacity else skewed(rng, 3, 220))
        men, staff = int(users * rng.uniform(0.1, 0.45)), 2 + int(users * rng.uniform(0.2, 0.8))
        regular = int(staff * rng.uniform(0.2, 1))
        rows.append(
            {
                "site": site.id,
                "FACLT_NM": rng.choice(words.STEMS) + rng.choice(("노인복지센터", "재가복지센터", "돌봄센터")),
                "FACLT_KIND_NM": kind,
                "ENTRNC_PSN_CAPA": capacity or "",
                "ENTRNC_PSTPSN_SUM": users,
                "ENTRNC_PSTPSN_MALE_CNT": men,
                "ENTRNC_PSTPSN_FEMALE_CNT": users - men,
                "FYR_USE_PSNNUM_SUM": int(users * rng.uniform(110, 290)),
                "ENFLPSN_PSN_CAPA": staff + rng.randint(0, 4),
                "ENFLPSN_PSTPSN_SUM": staff,
                "ENFLPSN_PSTPSN_RGLLBR_CNT": regular,
                "ENFLPSN_PSTPSN_IRGLLBR_CNT": staff - regular,
                "FACLT_INSTL_DETAIL_DE": day_before(rng, 8_000).isoformat(),
                "INSTL_MAINBD_DIV_NM": "법인" if company else "개인",
                "PRFTMK_DIV_NM": "비영리" if company and rng.random() < 0.7 else "영리",
                "LNGTR_RECPER_APPONT_INST_YN_NM": "미지정" if kind == "재가노인지원" else "지정",
                "DETAIL_TELNO": phone(rng, "031"),
            }
        )
    yield from located("list_elderly_home_care", rows, SIGUNGU_NM="s.SIGUN_NM")


def _job_support(seed: int) -> Table:
    rng = stream(seed, "list_job_support_programmes")
    places = scatter(rng, seed, 1_500)
    rng.shuffle(places)
    days = sorted((day_before(rng, 800) for _ in places), reverse=True)
    rows = []
    for site, day in zip(places, days, strict=True):
        code = rng.choice(tuple(words.JOB_SUPPORT))
        category, offers = words.JOB_SUPPORT[code]
        region, name = ("4100", "경기도") if rng.random() < 0.15 else (site.city.code[:4], site.city.name)
        offer = f"{rng.choice(words.HEADS)} {rng.choice(words.JOB_SEEKERS)} {rng.choice(offers)}"
        rows.append(
            {
                "PBLANC_TITLE": f"[{name}] {day.year}년 {offer}",
                "INST_NM": name + rng.choice(("청", " 일자리센터")),
                "RECRUT_BEGIN_DE": day.isoformat(),
                "RECRUT_END_DE": (day + dt.timedelta(int(skewed(rng, 7, 330)))).isoformat(),
                "DIV_CD": code,
                "DIV_NM": category,
                "REGION_CD": region,
                "REGION_NM": name,
            }
        )
    return Table("list_job_support_programmes", rows)
