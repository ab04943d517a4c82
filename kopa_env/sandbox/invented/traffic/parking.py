"""Seoul's public car parks. Those that the city itself runs also report how full they are, under other field names."""

import datetime as dt
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table
from kopa_env.sandbox.invented.common.people import phone
from kopa_env.sandbox.invented.traffic.boroughs import landmarks, scatter
from kopa_env.sandbox.invented.traffic.draws import NOW, codes, heavy
from kopa_env.support.seeding import stream

_RENAMED = {
    "BSC_PRK_CRG": "PRK_CRG",
    "BSC_PRK_HR": "PRK_HM",
    "ADD_PRK_CRG": "ADD_CRG",
    "ADD_PRK_HR": "ADD_UNIT_TM_MNT",
    "DAY_MAX_CRG": "DLY_MAX_CRG",
    "PRD_AMT": "MNTL_CMUT_CRG",
    "PAY_YN_NM": "CHGD_FREE_NM",
    "PRK_TYPE_NM": "PKLT_KND_NM",
}
_HOURS = (("0000", "2400"), ("0900", "1900"), ("0900", "2100"), ("0800", "2200"))


def tables(seed: int) -> Iterator[Table]:
    rng = stream(seed, "car parks")
    boroughs = scatter(rng, 1200)
    numbers = sorted(codes(rng, len(boroughs), 1_010_000, 1_600_000))
    lots, live = [], []
    for code, name, borough in zip(numbers, landmarks(rng, len(boroughs)), boroughs, strict=True):
        is_citys, is_paid = rng.random() < 0.11, rng.random() < 0.93
        spaces = round(heavy(rng, 60, 1400) if is_citys else heavy(rng, 12, 400))
        fee, minutes = is_paid * round(heavy(rng, 10, 60)) * 10, rng.choice((5, 5, 5, 10))
        weekdays, weekends = rng.choice(_HOURS), rng.choice(_HOURS)
        latitude, longitude = borough.spot(rng) if rng.random() < 0.7 else ("0", "0")
        lot: dict[str, object] = {
            "PKLT_CD": code,
            "PKLT_NM": f"{name} 공영주차장({'시' if is_citys else '구'})",
            "ADDR": f"{borough.name} {borough.town(rng)} {rng.randint(1, 900)}-{rng.randrange(40)}",
            "PKLT_KND_NM": "노상 주차장" if spaces < 30 else "노외 주차장",
            "TELNO": phone(rng),
            "TPKCT": spaces,
            "CHGD_FREE_NM": "유료" if is_paid else "무료",
            "PRK_CRG": fee,
            "PRK_HM": minutes,
            "ADD_CRG": fee,
            "ADD_UNIT_TM_MNT": minutes,
            "DLY_MAX_CRG": fee * rng.choice((0, 60, 70, 90)),
            "MNTL_CMUT_CRG": fee * rng.randrange(30, 70) // 100 * 1000 if is_paid else "",
            "WD_OPER_BGNG_TM": weekdays[0],
            "WD_OPER_END_TM": weekdays[1],
            "WE_OPER_BGNG_TM": weekends[0],
            "WE_OPER_END_TM": weekends[1],
            "SAT_CHGD_FREE_NM": "유료" if is_paid and rng.random() < 0.6 else "무료",
            "LHLDY_NM": "유료" if is_paid and rng.random() < 0.4 else "무료",
            "NGHT_FREE_OPN_YN": "NY"[weekdays[1] != "2400" and rng.random() < 0.4],
            "PRK_NOW_INFO_PVSN_YN": "1" if is_citys else rng.choice("0002"),
            "LAT": latitude,
            "LOT": longitude,
        }
        lots.append(lot)
        if is_citys:
            updated = NOW - dt.timedelta(seconds=rng.randrange(300))
            state = {"NOW_PRK_VHCL_CNT": rng.randint(spaces // 8, spaces), "NOW_PRK_VHCL_UPDT_TM": str(updated)}
            live.append(lot | state | {name: lot[source] for name, source in _RENAMED.items()})
    yield Table("search_seoul_parking_lots", lots)
    yield Table("get_seoul_parking_occupancy", live)
