"""The tables of official interpretations: by the Ministry of Government Legislation, and by the labour ministry."""

import datetime as dt
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact, dotted
from kopa_env.sandbox.invented.common.regions import PROVINCES
from kopa_env.sandbox.invented.law import words
from kopa_env.sandbox.invented.law.case_tables import disputes
from kopa_env.sandbox.invented.law.notation import Docket, Row, particle
from kopa_env.support.seeding import stream

_VIEWS = {
    "search_statute_interpretations": """
        SELECT _row, 법령해석례일련번호, 안건명, 안건번호, 질의기관명, 질의기관코드, 해석기관명 AS 회신기관명,
            해석기관코드 AS 회신기관코드, 회신일자, 해석일자 AS day
        FROM get_statute_interpretation""",
    "search_labor_interpretations": """
        SELECT _row, 법령해석일련번호, 안건명, 안건번호, 해석기관명, 해석기관코드, '' AS 질의기관명, '' AS 질의기관코드,
            shown AS 해석일자, 해석일자 AS day
        FROM get_labor_interpretation""",
}


def interpretation_tables(seed: int) -> Iterator[Table | View]:
    yield Table("get_statute_interpretation", sorted(_of_statutes(seed), key=lambda row: str(row["안건명"])))
    yield Table("get_labor_interpretation", sorted(_of_labor(seed), key=lambda row: str(row["안건명"])))
    yield from (View(name, sql) for name, sql in _VIEWS.items())


def _of_statutes(seed: int) -> Iterator[Row]:
    rng = stream(seed, "get_statute_interpretation")
    docket = Docket(rng)
    for serial, day, statute in disputes(seed, rng, 1000, 310_000):
        ministry, province = statute.act.ministry, rng.choice(PROVINCES)
        office = (province.name, words.PROVINCE_OFFICES[province.short])
        asker, code = rng.choice(((ministry.name, ministry.code), office, ("", "")))
        key, circumstance = rng.choice(list(words.ISSUES)), rng.choice(words.CIRCUMSTANCES)
        applies = rng.random() < 0.5
        asked = day - dt.timedelta(rng.randint(30, 120))
        article = f"「{statute.name}」 {statute.articles[key]}"
        yield {
            "법령해석례일련번호": serial,
            "안건명": f"{asker or '민원인'} - {words.ISSUES[key]}의 범위({article} 관련)",
            "안건번호": docket.number(f"{asked.year % 100:02}-{{:04}}", 990),
            "해석일자": compact(day),
            "회신일자": dotted(day),
            "해석기관명": "법제처",
            "해석기관코드": "1170000",
            "질의기관명": asker,
            "질의기관코드": code,
            "질의요지": f"{circumstance}에도 적용되는지?",
            "회답": "적용됩니다." if applies else "적용되지 않습니다.",
            "이유": "따로 예외를 두지 않았습니다." if applies else "문언보다 넓게 해석할 수 없습니다.",
        }


def _of_labor(seed: int) -> Iterator[Row]:
    rng = stream(seed, "get_labor_interpretation")
    docket = Docket(rng)
    for serial, day, statute in disputes(seed, rng, 500, 20_000):
        topic = rng.choice(words.LABOR_TOPICS)
        yield {
            "법령해석일련번호": serial,
            "안건명": f"{statute.act.subject} 종사자의 {topic}",
            "안건번호": docket.number("근로기준정책과-{}", 9000),
            "해석일자": compact(day),
            "shown": dotted(day),
            "해석기관명": "고용노동부",
            "해석기관코드": "1492000",
            "질의요지": f"단시간 종사자에게도 {particle(topic, '이가')} 인정되는지",
            "회답": f"1주에 {rng.randint(8, 36)}시간 이상 일하면 인정됩니다.",
            "이유": "",
            "관련법령": f"{statute.name} {statute.articles['register']}",
        }
