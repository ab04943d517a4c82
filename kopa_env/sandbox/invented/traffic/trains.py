"""The subway's trains. The timetables, the first and last trains and the live boards all follow from one schedule."""

import itertools
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic.draws import NOW
from kopa_env.sandbox.invented.traffic.seoul_map import CIRCLE
from kopa_env.sandbox.invented.traffic.subway import Station, lines, stations
from kopa_env.support.seeding import stream

_DWELL = 30
_HOUR = 3600
_NOW = NOW.hour * _HOUR + NOW.minute * 60
_WEEKDAY = 1


@dataclass(frozen=True)
class Train:
    number: str
    start: int
    """When it leaves the first stop of its run, or would if it began there, in seconds after midnight."""
    origin: int
    terminus: int
    """Places in the run's stops."""


@dataclass(frozen=True)
class Run:
    """A line in one direction: 1 is up, or clockwise on the circle line."""

    line: int
    bound: int
    stops: tuple[Station, ...]
    offsets: tuple[int, ...]
    """Seconds from leaving the first stop to leaving each."""
    trains: dict[int, list[Train]]
    """By kind of day, in order of time."""


def tables(seed: int) -> Iterator[Table | View]:
    runs = [_run(seed, line, bound) for line in lines(seed) for bound in (1, 2)]
    yield from _timetables(runs)
    yield Table("get_subway_first_last_trains", (row for run in runs for row in _first_and_last(run)))
    yield Table("get_subway_train_positions", (row for run in runs for row in _positions(run)))
    transfers = defaultdict(list)
    for station in stations(seed):
        transfers[station.name].append(station)
    arrivals = (row for run in runs for row in _arrivals(run, transfers))
    yield Table("get_subway_arrivals", sorted(arrivals, key=lambda row: row["ordkey"]))


def _run(seed: int, line: int, bound: int) -> Run:
    rng = stream(seed, "subway trains", line, bound)
    stops = lines(seed)[line]
    if line == CIRCLE:
        stops = (*stops, stops[0])
    hops = [stop.seconds + _DWELL for stop in stops[1:]]
    if (bound == 1) != (line == CIRCLE):
        stops, hops = stops[::-1], hops[::-1]
    offsets = (0, *itertools.accumulate(hops))
    return Run(line, bound, stops, offsets, {day: _trains(rng, line, bound, day, offsets) for day in (1, 2, 3)})


def _trains(rng: random.Random, line: int, bound: int, day: int, offsets: tuple[int, ...]) -> list[Train]:
    """The earliest trains begin partway along the line, and the latest end partway, where trains stay the night."""
    last = len(offsets) - 1
    sidings = [0, *sorted(rng.sample(range(2, last - 1), last // 9)), last]
    opens = 5 * _HOUR + rng.randrange(1500, 2100, 10)
    closes = (25 if day == _WEEKDAY else 24) * _HOUR - rng.randrange(0, 600, 10)
    headway = rng.randrange(300, 440) + (0 if day == _WEEKDAY else rng.randrange(60, 140))
    numbers = itertools.count(line * 1000 + 2 * rng.randrange(100) + bound, 2)
    trains, start = [], opens - offsets[sidings[-2]]
    while start < closes:
        served = [place for place in sidings if opens <= start + offsets[place] <= closes]
        if len(served) > 2 and rng.random() < 0.1:
            served.pop()
        if len(served) > 1:
            trains.append(Train(str(next(numbers)), start, served[0], served[-1]))
        hour = start // _HOUR
        pace = 0.55 if day == _WEEKDAY and hour in (7, 8, 17, 18) else 1.0 if 6 <= hour < 22 else 1.6
        start += round(headway * pace * rng.uniform(0.8, 1.2) / 10) * 10
    return trains


def _timetables(runs: list[Run]) -> Iterator[Table | View]:
    """A train is listed at each stop that it leaves, so not at its terminus."""
    stops = [
        (key, place, offset, stop.code, stop.name, stop.outer_code, f"0{run.line}호선", run.bound)
        for key, run in enumerate(runs)
        for place, (stop, offset) in enumerate(zip(run.stops[:-1], run.offsets, strict=False))
    ]
    trains = [
        (key, day, t.number, t.start, t.origin, t.terminus, *_ends(run, t))
        for key, run in enumerate(runs)
        for day, schedule in run.trains.items()
        for t in schedule
    ]
    columns: tuple[str, ...] = (
        "run",
        "place",
        "seconds",
        "STATION_CD",
        "STATION_NM",
        "FR_CODE",
        "LINE_NUM",
        "INOUT_TAG",
    )
    yield Table("run_stops", stops, columns, indexes=["STATION_CD"])
    columns = ("run", "WEEK_TAG", "TRAIN_NO", "start", "origin", "terminus")
    yield Table("run_trains", trains, (*columns, "ORIGINSTATION", "SUBWAYSNAME", "DESTSTATION", "SUBWAYENAME"), ["run"])

    def clock(time: str) -> str:
        return f"printf('%02d:%02d:%02d', ({time}) / 3600, ({time}) / 60 % 60, ({time}) % 60)"

    yield View(
        "get_subway_timetable",
        f"""SELECT s._row * 100000 + t._row AS _row, STATION_CD, STATION_NM, FR_CODE, LINE_NUM, INOUT_TAG, WEEK_TAG,
            TRAIN_NO, ORIGINSTATION, SUBWAYSNAME, DESTSTATION, SUBWAYENAME, 'G' AS EXPRESS_YN,
            {clock("start + seconds")} AS LEFTTIME,
            CASE WHEN origin = place THEN '00:00:00' ELSE {clock(f"start + seconds - {_DWELL}")} END AS ARRIVETIME
        FROM run_stops s CROSS JOIN run_trains t ON t.run = s.run
        WHERE place + 0 BETWEEN origin + 0 AND terminus - 1""",
    )


def _ends(run: Run, train: Train) -> tuple[str, str, str, str]:
    origin, terminus = run.stops[train.origin], run.stops[train.terminus]
    return origin.code, origin.name, terminus.code, terminus.name


def _first_and_last(run: Run) -> Iterator[dict[str, object]]:
    for day, trains in run.trains.items():
        for place, stop in enumerate(run.stops[:-1]):
            leaving = [train for train in trains if train.origin <= place < train.terminus]
            row: dict[str, object] = {
                "SBWY_ROUT_LN": f"0{run.line}호선",
                "UPLN_DNLN": run.bound,
                "DOW": day,
                "SUBW_CD": stop.code,
                "OTSD_CD": stop.outer_code,
                "STTN": stop.name,
            }
            for which, train, code in ("FSTT", leaving[0], "ARVL_STTN_CD"), ("LSTTM", leaving[-1], "ARVL_CD"):
                time = train.start + run.offsets[place]
                row[f"{which}_HRM"] = f"{time // _HOUR:02}{time // 60 % 60:02}{time % 60:02}"
                names = (f"{which}_{name}" for name in ("DPTRE_STTN_CD", "DPTRE_STTN", code, "ARVL_STTN"))
                row.update(zip(names, _ends(run, train), strict=True))
            yield row


def _place_now(run: Run, train: Train) -> int:
    """The last stop that the train has reached, or its origin while it waits there."""
    return max(train.origin, sum(train.start + offset - _DWELL <= _NOW for offset in run.offsets) - 1)


def _positions(run: Run) -> Iterator[dict[str, object]]:
    for train in run.trains[_WEEKDAY]:
        if run.offsets[train.origin] - _DWELL <= _NOW - train.start <= run.offsets[train.terminus]:
            place = _place_now(run, train)
            yield {
                "subwayId": f"100{run.line}",
                "subwayNm": f"{run.line}호선",
                "trainNo": train.number,
                "statnId": run.stops[place].live_id,
                "statnNm": run.stops[place].live_name,
                "statnTid": run.stops[train.terminus].live_id,
                "statnTnm": run.stops[train.terminus].live_name,
                "updnLine": run.bound - 1,
                "trainSttus": 2 if train.start + run.offsets[place] < _NOW else 1,
                "directAt": 0,
                "lstcarAt": 0,
                "recptnDt": f"{NOW:%Y-%m-%d %H:%M:%S}",
            }


def _arrivals(run: Run, transfers: dict[str, list[Station]]) -> Iterator[dict[str, str]]:
    """The next two trains to leave each stop."""
    bound = (("내선", "외선") if run.line == CIRCLE else ("상행", "하행"))[run.bound - 1]
    for place, (stop, following) in enumerate(itertools.pairwise(run.stops)):
        previous = run.stops[place - 1] if place else run.stops[-2] if run.line == CIRCLE else stop
        earliest = _NOW - run.offsets[place]
        coming = (t for t in run.trains[_WEEKDAY] if t.start >= earliest and t.origin <= place < t.terminus)
        for order, train in enumerate(itertools.islice(coming, 2), 1):
            wait, at = max(0, train.start - earliest - _DWELL), _place_now(run, train)
            terminus, whereabouts = run.stops[train.terminus], run.stops[at].live_name
            yield {
                "subwayId": f"100{run.line}",
                "updnLine": bound,
                "trainLineNm": f"{terminus.live_name}행 - {following.live_name}방면",
                "statnFid": previous.live_id,
                "statnTid": following.live_id,
                "statnId": stop.live_id,
                "statnNm": stop.live_name,
                "trnsitCo": str(len(transfers[stop.name])),
                "ordkey": f"{run.bound - 1}{order}{place - at:03}{terminus.live_name}0",
                "subwayList": ",".join(f"100{other.line}" for other in transfers[stop.name]),
                "statnList": ",".join(other.live_id for other in transfers[stop.name]),
                "btrainSttus": "일반",
                "barvlDt": str(wait),
                "btrainNo": train.number,
                "bstatnId": terminus.live_id,
                "bstatnNm": terminus.live_name,
                "recptnDt": f"{NOW:%Y-%m-%d %H:%M:%S}",
                "arvlMsg2": f"{wait // 60}분 {wait % 60}초 후 ({whereabouts})" if wait else f"{whereabouts} 도착",
                "arvlMsg3": whereabouts,
                "arvlCd": "99" if wait else "1",
                "lstcarAt": "0",
            }
