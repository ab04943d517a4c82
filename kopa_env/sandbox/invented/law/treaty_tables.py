"""The tables of treaties: invented agreements with real countries."""

import datetime as dt
import random
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.law.notation import Row, weekday_after
from kopa_env.sandbox.invented.law.words import COUNTRIES, TREATY_AREAS, TREATY_TOPICS
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_SEARCH = """
    SELECT *, 조약명_한글 AS 조약명, iif(cls = '1', '양자조약', '다자조약') AS 조약구분명, 관보게재일자 AS 관보게제일자,
        국가코드 AS 국가번호
    FROM get_treaty
"""


def treaty_tables(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "get_treaty")
    rows = [*_bilateral(rng), *_multilateral(rng)]
    rows.sort(key=lambda row: str(row["발효일자"]))
    number = rng.randint(1200, 1500)
    for row, serial in zip(rows, rng.sample(range(100, 9000), len(rows)), strict=True):
        number += rng.randint(1, 6)
        row |= {"조약번호": number, "조약일련번호": serial}
    yield Table("get_treaty", sorted(rows, key=lambda row: str(row["조약명_한글"])))
    yield View("search_treaties", _SEARCH)


def _bilateral(rng: random.Random) -> Iterator[Row]:
    for code, (country, (english, capital)) in zip(
        rng.sample(range(1, 250), len(COUNTRIES)), COUNTRIES.items(), strict=True
    ):
        for topic in rng.sample(list(TREATY_TOPICS), rng.randint(2, len(TREATY_TOPICS))):
            yield _treaty(rng, rng.choice(("서울", capital))) | {
                "조약명_한글": f"대한민국 정부와 {country} 정부 간의 {topic}에 관한 협정",
                "조약명_영문": f"Agreement between Korea and {english} on {TREATY_TOPICS[topic][0]}",
                "조약구분코드": 440101,
                "cls": 1,
                "체결대상국가한글": country,
                "국가코드": f"{code:03}",
                "양자조약분야명": TREATY_TOPICS[topic][1],
                "다자조약분야명": "",
            }


def _multilateral(rng: random.Random) -> Iterator[Row]:
    for topic, (english, field) in TREATY_TOPICS.items():
        for area in rng.sample(list(TREATY_AREAS), rng.randint(1, len(TREATY_AREAS))):
            yield _treaty(rng, rng.choice(list(COUNTRIES.values()))[1]) | {
                "조약명_한글": f"{topic}에 관한 {area} 협약",
                "조약명_영문": f"{TREATY_AREAS[area]} Convention on {english}",
                "조약구분코드": 440102,
                "cls": 2,
                "체결대상국가한글": "",
                "국가코드": "",
                "양자조약분야명": "",
                "다자조약분야명": field,
            }


def _treaty(rng: random.Random, place: str) -> Row:
    effective = weekday_after(rng, TODAY.replace(year=1999)) - dt.timedelta(14)
    wait = rng.randint(40, 900)
    signed = effective - dt.timedelta(wait)
    consented = rng.random() < 0.3
    return {
        "서명일자": compact(signed),
        "서명장소": place,
        "발효일자": compact(effective),
        "관보게재일자": compact(effective + dt.timedelta(rng.choice((0, 7, 14)))),
        "국무회의심의일자": compact(signed - dt.timedelta(rng.randint(10, 60))),
        "국회비준동의여부": "Y" if consented else "N",
        "국회비준동의일자": compact(signed + dt.timedelta(rng.randint(20, wait - 10))) if consented else "",
        "조약내용": f"제1조 공동위원회는 {rng.randint(1, 5)}년마다 열린다.\n"
        f"제2조 이 조약은 {rng.randint(3, 30)}년간 유효하다.\n"
        f"제3조 당사국은 {rng.randint(2, 24)}개월 전에 서면으로 알리고 이 조약을 끝낼 수 있다.",
    }
