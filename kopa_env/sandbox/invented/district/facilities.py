"""Gyeonggi's public and leisure facilities."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.people import phone
from kopa_env.sandbox.invented.district import words
from kopa_env.sandbox.invented.district.draws import pick, skewed
from kopa_env.sandbox.invented.district.sites import CITIES, Site, located, scatter
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_Tables = Iterator[Table | View]

# By type of facility: how common it is, whether it is public, its 업종, and whether it is indoors.
_SPORTS = {
    "체력단련장": (22, False, "체력단련장업", True),
    "태권도": (20, False, "체육도장업", True),
    "당구장": (16, False, "당구장업", True),
    "골프연습장": (10, False, "골프연습장업", False),
    "간이운동장": (14, True, "간이운동장", False),
    "게이트볼장": (6, True, "게이트볼장", False),
    "테니스장": (5, True, "테니스장", False),
    "축구장": (4, True, "축구장", False),
    "생활체육관": (3, True, "체육관", True),
}


def tables(seed: int) -> _Tables:
    yield from _sports(seed)
    yield from _fishing(seed)
    yield from _toilets(seed)
    yield from _hydrants(seed)
    yield from _fountains(seed)

    rng = stream(seed, "list_emergency_bells")
    yield from located("list_emergency_bells", [{"site": site.id} for site in scatter(rng, seed, 2_600)])

    rng = stream(seed, "list_gyeonggi_colleges")
    places = scatter(rng, seed, 78)
    endings = ("대학교", "대학교", "과학대학교", "보건대학교", "예술대학교")
    names = [stem + rng.choice(endings) for stem in rng.sample(words.STEMS, len(places))]
    colleges = [{"site": site.id, "FACLT_NM": name} for site, name in zip(places, names, strict=True)]
    yield from located("list_gyeonggi_colleges", colleges)


def _sports(seed: int) -> _Tables:
    """The public pools, and the sports facilities, among which they appear again."""
    rng = stream(seed, "list_public_swimming_pools")
    places = scatter(rng, seed, 140)
    pools = []
    facilities: list[tuple[Site, str, str, bool, str, bool, str, str]] = []
    for site, stem in zip(places, rng.sample(words.STEMS, len(places)), strict=True):
        name, indoors, number = f"{stem}체육센터 수영장", rng.random() < 0.88, phone(rng, "031")
        lanes = rng.randint(8, 10) if rng.random() < 0.25 else 0
        small_lanes = rng.randint(3, 8) if not lanes or rng.random() < 0.5 else 0
        pools.append(
            {
                "site": site.id,
                "FACLT_NM": name,
                "POSESN_INST_NM": site.city.name if rng.random() < 0.9 else "경기도교육청",
                "INOUTDR_DIV_NM": "실내" if indoors else "실외",
                "REGULR_RELYSWIMPL_LENG": 50 if lanes else "",
                "REGULR_RELYSWIMPL_BT": f"{lanes * 2.5:g}" if lanes else "",
                "REGULR_RELYSWIMPL_LANE_CNT": lanes or "",
                "IRREGULR_RELYSWIMPL_LENG": rng.choice((20, 25, 25, 25)) if small_lanes else "",
                "IRREGULR_RELYSWIMPL_BT": small_lanes * 2 + 1 if small_lanes else "",
                "IRREGULR_RELYSWIMPL_LANE_CNT": small_lanes or "",
                "CONTCT_NO": number,
            }
        )
        facilities.append((site, name, "수영장", True, "수영장", indoors, "정상운영", number))
    yield from located("list_public_swimming_pools", pools)

    rng = stream(seed, "list_sports_facilities")
    places = scatter(rng, seed, 2_300)
    kinds = rng.choices(tuple(_SPORTS), [weight for weight, *_ in _SPORTS.values()], k=len(places))
    for site, kind in zip(places, kinds, strict=True):
        _, public, trade, indoors = _SPORTS[kind]
        state = pick(rng, {"정상운영": 40 if public else 7, "폐업": 2, "휴업": 0.4})
        name = f"{rng.choice(words.STEMS)} {kind}"
        facilities.append((site, name, kind, public, trade, indoors, state, phone(rng, "031")))
    rng.shuffle(facilities)
    rows = [
        {
            "site": site.id,
            "SI_DESC": name,
            "FACLT_DIV_NM": "공공" if public else "신고",
            "INDUTYPE_NM": trade,
            "FACLT_TYPE_NM": kind,
            "FACLT_STATE_NM": state,
            "FACLT_TELNO": number,
            "INOUTDR_DIV_NM": "실내" if indoors else "실외",
            "LIVELH_OPENPUBL_YN": "Y" if public and rng.random() < 0.7 else "N",
        }
        for site, name, kind, public, trade, indoors, state, number in facilities
    ]
    yield from located("list_sports_facilities", rows, SIDO_NM="'경기도'", SIGNGU_NM="s.SIGUN_NM")


def _fishing(seed: int) -> _Tables:
    rng = stream(seed, "list_fishing_spots")
    places = scatter(rng, seed, 420, rural=True)
    rows = []
    for site, stem in zip(places, rng.sample(words.STEMS, len(places)), strict=True):
        kind = pick(rng, {"저수지": 5, "평지": 4, "실내": 1})
        area = skewed(rng, 1_500, 600_000) / {"저수지": 1, "평지": 12, "실내": 20}[kind]
        rows.append(
            {
                "site": site.id,
                "FACLT_NM": f"{stem}낚시터",
                "FACLT_DIV_NM": kind,
                "WTR_AR": int(area),
                "ACEPTNC_POSBL_PSN_CNT": int(rng.uniform(15, 140) + area * rng.random() / 500),
                "CHRG_INFO": f"{rng.randrange(10, 65, 5) * 1000:,}원",
                "FISHKIND_NM": "+".join(rng.sample(words.FISH, rng.randint(1, 4))),
                "CONVNCE_FACLT_INFO": "+".join(rng.sample(words.AMENITIES, rng.randint(0, 4))),
                "FACLT_TELNO": phone(rng, "031"),
            }
        )
    yield from located("list_fishing_spots", rows)


def _toilets(seed: int) -> _Tables:
    rng = stream(seed, "list_public_toilets")
    offices = {city.name: phone(rng, "031") for city in CITIES}
    rows = []
    for site in scatter(rng, seed, 3_200):
        public, size = rng.random() < 0.65, skewed(rng, 1, 26)
        place = rng.choice(words.STEMS) + rng.choice(("공원", "시장", "주차장") if public else ("빌딩", "상가"))
        rows.append(
            {
                "site": site.id,
                "PBCTLT_PLC_NM": place,
                "PUBLFACLT_DIV_NM": "공중화장실" if public else "개방화장실",
                "MALE_FEMALE_TOILET_YN": "Y" if size < 1.3 else "N",
                "MALE_WTRCLS_CNT": int(size * rng.uniform(0.4, 1) + 0.6),
                "MALE_UIL_CNT": int(size * rng.uniform(0.5, 1.4)),
                "MALE_DSPSN_WTRCLS_CNT": int(rng.random() + size / 9),
                "MALE_DSPSN_UIL_CNT": int(rng.random() + size / 14),
                "FEMALE_WTRCLS_CNT": int(size * rng.uniform(1, 2.2)),
                "FEMALE_DSPSN_WTRCLS_CNT": int(rng.random() + size / 9),
                "OPEN_TM_INFO": rng.choice(("24시간", "24시간", "09:00~18:00", "06:00~22:00")),
                "MANAGE_INST_NM": f"{site.city.name}청" if public else place,
                "MANAGE_INST_TELNO": offices[site.city.name] if public else phone(rng, "031"),
            }
        )
    yield from located("list_public_toilets", rows)


def _hydrants(seed: int) -> _Tables:
    rng = stream(seed, "list_fire_hydrants")
    stations = {city.name: phone(rng, "031") for city in CITIES}
    places = scatter(rng, seed, 2_800)
    rows = []
    for site, number in zip(places, rng.sample(range(100, 9_999), len(places)), strict=True):
        kind = pick(rng, {"소화전": 88, "급수탑": 3, "저수조": 2, "비상소화장치": 7})
        year = TODAY.year - 1 - int(skewed(rng, 0, 50))
        rows.append(
            {
                "site": site.id,
                "FACLT_NO": f"{site.city.name[:-1]}-{number}",
                "FACLT_DEVICE_DIV_NM": kind,
                "FACLT_DEVICE_DETAIL_DIV_NM": rng.choice(("지상식", "지하식")) if kind == "소화전" else "",
                "USE_POSBL_YN": "N" if rng.random() < 0.04 + (TODAY.year - year) / 150 else "Y",
                "INSTL_YY": year,
                "PIPNG_DMTR": rng.choice((75, 80, 100, 100, 150, 200, 300)),
                "PIPNG_DEPH": f"{rng.uniform(0.6, 2.2):.1f}",
                "PROTECT_OUTLN_EXTNO": rng.choice("YN"),
                "JURISD_FIRESTTN_TELNO": stations[site.city.name],
            }
        )
    yield from located(
        "list_fire_hydrants",
        rows,
        JURISD_FIRESTTN_NM="substr(s.SIGUN_NM, 1, length(s.SIGUN_NM) - 1) || '소방서'",
        DATA_STD_DE=f"'{TODAY.year - 1}-12-31'",
    )


def _fountains(seed: int) -> _Tables:
    rng = stream(seed, "list_splash_fountains")
    rows = []
    for site in scatter(rng, seed, 1_150):
        public, first, last = rng.random() < 0.6, rng.randint(5, 7), rng.randint(8, 10)
        rows.append(
            {
                "site": site.id,
                "HYDR_NM": rng.choice(words.STEMS) + (" 어린이공원" if public else "아파트"),
                "HYDR_KIND": ", ".join(rng.sample(("바닥분수", "조합놀이대", "실개천", "벽면분수"), rng.randint(1, 2))),
                "OPR_INST": "지자체" if public else "민간",
                "OPR_PRD": f"{last - first + 1}개월({first}{rng.choice(('월', '월', ''))}~{last}월)",
            }
        )
    yield from located("list_splash_fountains", rows, HYDR_ADDR="s.REFINE_LOTNO_ADDR")
