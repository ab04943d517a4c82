"""Seoul's air, hour by hour. The two live services show the latest hour under different field names."""

import random
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic.boroughs import BOROUGHS
from kopa_env.sandbox.invented.traffic.draws import HOURLY_LOAD, codes, recent_hours
from kopa_env.support.seeding import stream

_GRADES = ((50, "좋음"), (100, "보통"), (250, "나쁨"))
_BANDS = {"PM10": (30, 80, 150), "PM25": (15, 35, 75), "O3": (30, 90, 150), "NO2": (30, 60, 200)}
"""Where each pollutant's grades end, in ㎍/㎥ or ppb."""


def tables(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "air")
    exposures = [rng.uniform(0.7, 1.3) for _ in BOROUGHS]
    readings, hazes = [], []
    haze = 1.0
    for at in recent_hours(14):
        haze = min(1.7, max(0.5, haze + rng.uniform(-0.1, 0.1)))
        time, sun = f"{at:%Y%m%d%H}00", max(0, 8 - abs(at.hour - 15))
        for borough, exposure in zip(BOROUGHS, exposures, strict=True):
            nitrogen = round((12 + HOURLY_LOAD[at.hour] / 5) * haze * exposure * rng.uniform(0.7, 1.3))
            readings.append((time, borough.name, nitrogen, round((18 + 4 * sun) * rng.uniform(0.6, 1.4))))
            hazes.append(haze * exposure)

    latest = zip(BOROUGHS, codes(rng, len(BOROUGHS), 111_100, 111_400), readings[-len(BOROUGHS) :], strict=True)
    now = [
        {"MSRMT_DT": time, "MSRSTN_NM": name, "SAREA_NM": borough.area, "MSRSTN_PBADMS_CD": code}
        | _assessment(rng, haze * exposures[borough.number], nitrogen, ozone)
        for borough, code, (time, name, nitrogen, ozone) in latest
    ]
    earlier = [
        {"MSRMT_DT": time, "MSRSTN_NM": name} | _assessment(rng, local, nitrogen, ozone)
        for (time, name, nitrogen, ozone), local in zip(readings[: -len(now)], hazes, strict=False)
    ]
    hourly = ("MSRMT_DT", "MSRSTN_NM", "NTDX", "OZON", "PM", "FPM", "CBMX", "SPDX")
    yield Table("get_seoul_hourly_air", [tuple(row[name] for name in hourly) for row in earlier + now], hourly)
    yield Table("list_seoul_air_by_area", now)
    yield View("get_seoul_district_air", "SELECT *, MSRMT_DT AS MSRMT_YMD, CAI_IDX AS CAI FROM list_seoul_air_by_area")


def _ppm(ppb: int) -> str:
    return f"{ppb / 1000:.3f}"


def _assessment(rng: random.Random, haze: float, nitrogen: int, ozone: int) -> dict[str, object]:
    dust = round(45 * haze * rng.uniform(0.7, 1.3))
    levels = {"PM10": dust, "PM25": round(dust * rng.uniform(0.35, 0.65)), "O3": ozone, "NO2": nitrogen}
    if rng.random() < 0.05:
        levels["PM10"] = 0  # The instrument is down.
    index, pollutant = max((_index(level, _BANDS[name]), name) for name, level in levels.items())
    return {
        "PM": levels["PM10"],
        "FPM": levels["PM25"],
        "OZON": _ppm(ozone),
        "NTDX": _ppm(nitrogen),
        "CBMX": f"{rng.randint(3, 8) / 10:.1f}",
        "SPDX": _ppm(rng.randint(2, 5)),
        "CAI_IDX": index,
        "CAI_GRD": next((grade for top, grade in _GRADES if index <= top), "매우나쁨"),
        "CRST_SBSTN": pollutant,
    }


def _index(level: int, bands: tuple[int, int, int]) -> int:
    """Linear within each grade, and on past the last."""
    grade = min(2, sum(level > top for top in bands))
    low, base = (bands[grade - 1], _GRADES[grade - 1][0]) if grade else (0, 0)
    return base + round((level - low) * (_GRADES[grade][0] - base) / (bands[grade] - low))
