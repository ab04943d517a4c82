"""The weather at the rest areas: every site joined to every hour of the last month."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic.draws import noise, recent_hours, salt
from kopa_env.sandbox.invented.traffic.expressways import network
from kopa_env.sandbox.invented.traffic.rest_areas import located
from kopa_env.support.seeding import stream


def tables(seed: int) -> Iterator[Table | View]:
    """Temperatures are kept in tenths of a degree, and `wet` is the share of the country under rain."""
    rng, roads = stream(seed, "get_rest_area_weather"), network(seed)
    sites = [
        located(area, roads.unit_codes)
        | {
            "updownTypeCode": area.bound,
            "addr": area.address,
            "measurement": area.point.city.name,
            "warmth": round((38 - area.point.city.latitude) * 14) + rng.randrange(-15, 15),
            "salt": salt(rng),
        }
        for area in roads.rest_areas
    ]
    moments = recent_hours(30)
    climate = {moment.date(): (rng.randrange(10, 100), rng.choice((0, 0, 0, 10, 55))) for moment in moments[::24]}
    hours = [
        (
            f"{at:%Y%m%d}",
            f"{at:%H}",
            climate[at.date()][0] + 45 - 8 * abs(at.hour - 14),
            climate[at.date()][1],
            salt(rng),
        )
        for at in moments
    ]
    yield Table("weather_sites", sites)
    yield Table("weather_hours", hours, ("sdate", "stdHour", "warmth", "wet", "salt"), indexes=["sdate"])

    def reading(value: str) -> str:
        return f"printf('%.6f', CASE WHEN is_missing THEN -99 ELSE {value} END)"

    yield View(
        "get_rest_area_weather",
        f"""SELECT _row, sdate, stdHour, unitCode, unitName, routeNo, routeName, updownTypeCode, xValue, yValue, addr,
            measurement, {reading("tenths / 10.0")} AS tempValue, {reading("humidity")} AS humidityValue,
            {reading("wind / 10.0")} AS windValue, {reading("rain / 10.0")} AS rainfallValue,
            {reading("rain / 10.0")} AS rainfallstrengthValue, {reading("cloud")} AS cloudValue,
            {reading("(tenths - 2 * (100 - humidity)) / 10.0")} AS dewValue,
            {reading("(tenths < 0) * rain / 10.0")} AS snowValue,
            {reading("(tenths < 0) * rain / 10.0")} AS newsnowValue,
            rtrim(substr('북 북동동 남동남 남서서 북서', 1 + 2 * compass, 2)) AS windContents,
            CASE WHEN rain AND tenths < 0 THEN '눈' WHEN rain THEN '비' WHEN cloud > 8 THEN '흐림'
                WHEN cloud > 5 THEN '구름많음' ELSE '맑음' END AS weatherContents
        FROM (SELECT *, is_wet * shower AS rain, max(10 * is_wet, cover) AS cloud FROM (
            SELECT h._row * 1000 + s._row AS _row, sdate, stdHour, unitCode, unitName, routeNo, routeName,
                updownTypeCode, xValue, yValue, addr, measurement,
                s.warmth + h.warmth + {noise("s", "h", -12, 13)} AS tenths,
                {noise("s", "h", 0, 100, 1)} < 3 AS is_missing, {noise("s", "h", 0, 100, 2)} < wet + 0 AS is_wet,
                wet / 2 + {noise("s", "h", 28, 72, 3)} AS humidity, {noise("s", "h", 0, 85, 4)} AS wind,
                {noise("s", "h", 0, 8, 5)} AS compass, {noise("s", "h", 1, 90, 6)} AS shower,
                {noise("s", "h", 0, 11, 7)} AS cover
            FROM weather_hours h CROSS JOIN weather_sites s))""",
    )
