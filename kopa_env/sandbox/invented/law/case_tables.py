"""The tables of decided cases: of the courts, the Constitutional Court, and the appeal and labour commissions."""

import datetime as dt
import random
from collections import defaultdict
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact, dotted
from kopa_env.sandbox.invented.common.regions import DISTRICTS
from kopa_env.sandbox.invented.law import words
from kopa_env.sandbox.invented.law.book import Statute, litigated
from kopa_env.sandbox.invented.law.notation import Docket, Row, cited, particle, serials, weekday_after, won
from kopa_env.support.seeding import stream

SUPREME = "대법원"
TAX_OFFICE = "국세법령정보시스템"
_KINDS = {
    "민사": (400101, ("다", "나", "가합")),
    "형사": (400102, ("도", "노", "고단")),
    "일반행정": (400107, ("두", "누", "구합")),
    "세무": (400108, ("두", "누", "구합")),
}
"""Each kind's code, and its case mark from the highest court to the lowest."""


def _dots(column: str) -> str:
    return f"substr({column}, 1, 4) || '.' || substr({column}, 5, 2) || '.' || substr({column}, 7)"


_VIEWS = {
    "search_precedents": f"""
        SELECT _row, 판례정보일련번호 AS 판례일련번호, 사건명, 사건번호, {_dots("선고일자")} AS 선고일자,
            선고일자 AS day, 법원명, '' AS 법원종류코드, 법원종류코드 AS org, 사건종류명, 사건종류코드, 판결유형, 선고,
            데이터출처명, 참조법령명
        FROM precedent""",
    # The service lists the tax office's cases but cannot open them.
    "get_precedent": f"SELECT * FROM precedent WHERE 데이터출처명 != '{TAX_OFFICE}'",
    "search_constitutional_decisions": f"""
        SELECT _row, 헌재결정례일련번호, 사건번호, 사건명, {_dots("종국일자")} AS 종국일자, 종국일자 AS day
        FROM get_constitutional_decision""",
    "search_admin_appeals": f"""
        SELECT _row, 행정심판례일련번호 AS 행정심판재결례일련번호, 사건명, 사건번호, {_dots("처분일자")} AS 처분일자,
            {_dots("의결일자")} AS 의결일자, 처분일자 AS disposed, 의결일자 AS day, 처분청, 재결청
        FROM get_admin_appeal""",
    "search_labor_rulings": "SELECT * FROM get_labor_ruling",
}


def case_tables(seed: int) -> Iterator[Table | View]:
    yield Table("precedent", list(_precedents(seed))[::-1], indexes=("판례정보일련번호", "법원명"))
    yield Table("get_constitutional_decision", _by("사건명", _constitutional(seed)))
    yield Table("get_admin_appeal", _by("사건명", _appeals(seed)))
    yield Table("get_labor_ruling", _by("제목", _labor(seed)))
    yield from (View(name, sql) for name, sql in _VIEWS.items())


def disputes(seed: int, rng: random.Random, about: int, first_id: int) -> Iterator[tuple[int, dt.date, Statute]]:
    """Ids, dates and acts, in order of date. An act is disputed only once it has been in force for a while."""
    drawn = rng.choices(*litigated(seed), k=about + rng.randrange(about // 10))
    dated = sorted(((weekday_after(rng, one.in_force_since, 730), one) for one in drawn), key=lambda pair: pair[0])
    return ((serial, day, one) for serial, (day, one) in zip(serials(rng, len(dated), first_id), dated, strict=True))


def _by(column: str, rows: Iterator[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: str(row[column]))


def _precedents(seed: int) -> Iterator[Row]:
    rng = stream(seed, "precedent")
    docket = Docket(rng)
    leading: dict[str, list[str]] = defaultdict(list)
    for serial, day, statute in disputes(seed, rng, 3600, 150_000):
        kind = rng.choices(list(_KINDS), (34, 30, 32, 4))[0]
        level = rng.choices((0, 1, 2), (55, 20, 25))[0]
        court = (SUPREME, rng.choice(words.HIGH_COURTS), rng.choice(words.DISTRICT_COURTS))[level]
        code, marks = _KINDS[kind]
        number = docket.number(f"{day.year - rng.randint(1, 2)}{marks[level]}{{}}", 99_999)
        key = "register" if kind == "형사" else rng.choice(list(words.ISSUES))
        circumstance, applies = rng.choice(words.CIRCUMSTANCES), rng.random() < 0.6
        name, order = _outcome(rng, kind, statute, applies)
        cites = rng.sample(leading[statute.id], min(len(leading[statute.id]), rng.choice((0, 1, 1, 2))))
        if level == 0 and kind != "세무":
            leading[statute.id].append(f"{SUPREME} {cited(day)} 선고 {number} 판결")
        articles = [statute.articles[key], *([statute.articles["penalty"]] if kind == "형사" else [])]
        yield {
            "판례정보일련번호": serial,
            "사건명": name,
            "사건번호": number,
            "선고일자": compact(day),
            "선고": "선고",
            "법원명": court,
            "법원종류코드": 400202 if level else 400201,
            "사건종류명": kind,
            "사건종류코드": code,
            "판결유형": "전원합의체 판결" if level == 0 and rng.random() < 0.03 else "판결",
            "데이터출처명": TAX_OFFICE if kind == "세무" else SUPREME,
            "판시사항": f"{circumstance} {words.ISSUES[key]} 규정의 적용 여부({'적극' if applies else '소극'})",
            "판결요지": f"{circumstance}에{'도 적용된다' if applies else '는 적용되지 않는다'}.",
            "참조조문": f"{statute.name} {', '.join(articles)}",
            "참조판례": ", ".join(cites),
            "판례내용": f"【주문】 {order}" if level else f"【원심】 {order} 【주문】 상고를 기각한다.",
            "참조법령명": statute.name,
        }


def _outcome(rng: random.Random, kind: str, statute: Statute, applies: bool) -> tuple[str, str]:
    """A case's name and its order. Sentences stay below the lightest maximum that any act has."""
    subject = statute.act.subject
    if kind == "형사":
        sentence = f"벌금 {won(rng.randrange(30, 1000, 10))}" if rng.random() < 0.7 else f"징역 {rng.randint(2, 11)}월"
        return f"{statute.name.replace(' ', '')}위반", f"피고인을 {sentence}에 처한다." if applies else "피고인은 무죄."
    if kind == "민사":
        amount = int(min(rng.paretovariate(0.8), 3000) * 3000) * 1000 + rng.randrange(0, 1000, 10)
        name = f"{rng.choice(('손해배상(기)', '부당이득금', '구상금'))}[{subject} 사건]"
        return name, f"피고는 원고에게 {amount:,}원을 지급하라." if applies else "원고의 청구를 기각한다."
    measure = "법인세부과" if kind == "세무" else rng.choice(("영업정지", "등록취소", "시정명령"))
    return f"{measure}처분취소[{subject} 사건]", "원고의 청구를 기각한다." if applies else f"{measure}처분을 취소한다."


def _constitutional(seed: int) -> Iterator[Row]:
    rng = stream(seed, "get_constitutional_decision")
    docket = Docket(rng)
    earlier: dict[str, str] = {}
    for serial, day, statute in disputes(seed, rng, 800, 130_000):
        mark, title = rng.choices((("헌마", "위헌확인"), ("헌바", "위헌소원"), ("헌가", "위헌제청")), (5, 4, 1))[0]
        number = docket.number(f"{day.year - rng.randint(1, 2)}{mark}{{}}", 1500)
        article = f"{statute.name} {statute.articles[rng.choice(('register', 'suspend', 'penalty', 'fine'))]}"
        right, clause = rng.choice((("직업의 자유", 15), ("평등권", 11), ("재산권", 23)))
        # Six of the nine must agree to strike a law down, and the statute book shows no such article.
        dissent = rng.choice((0, 0, 1, 2, 3, 4))
        bench = f"재판관 {9 - dissent} 대 {dissent}의 의견으로" if dissent else "재판관 전원의 일치된 의견으로"
        dismissed = rng.random() < 0.3
        order = (
            "심판청구를 각하한다"
            if dismissed
            else "심판청구를 기각한다"
            if mark == "헌마"
            else "헌법에 위반되지 아니한다"
        )
        yield {
            "헌재결정례일련번호": serial,
            "사건번호": number,
            "사건명": f"{article} {title}",
            "종국일자": compact(day),
            "사건종류명": mark,
            "판시사항": f"심판대상조항이 {particle(right, '을를')} 침해하는지 여부",
            "결정요지": "적법요건을 갖추지 못하였다." if dismissed else "과도한 제한이라고 볼 수 없다.",
            "심판대상조문": article,
            "참조조문": f"헌법 제{clause}조",
            "참조판례": earlier.get(statute.id, ""),
            "전문": f"【주문】 {order}. {bench} 결정한다.",
        }
        earlier[statute.id] = f"헌재 {cited(day)} {number}"


def _appeals(seed: int) -> Iterator[Row]:
    rng = stream(seed, "get_admin_appeal")
    docket = Docket(rng)
    for serial, day, statute in disputes(seed, rng, 1200, 200_000):
        district = rng.choice(DISTRICTS)
        central = rng.random() < 0.3
        ministry = statute.act.ministry.name
        mayor = district.name + {"시": "장", "군": "수", "구": "청장"}[district.name[-1]]
        days = rng.randint(10, 90)
        verdict, order = rng.choice(
            (
                ("기각", "청구를 기각한다."),
                ("기각", "청구를 기각한다."),
                ("인용", "처분을 취소한다."),
                ("일부인용", f"영업정지 {rng.randint(3, days - 1)}일로 변경한다."),
            )
        )
        number = f"{day.year}-{{:05}}" if central else f"{day.year}{district.province.short}행심{{}}"
        yield {
            "행정심판례일련번호": serial,
            "사건명": f"{statute.act.subject} 영업정지처분 취소청구",
            "사건번호": docket.number(number, 25_000 if central else 1900),
            "처분일자": compact(day - dt.timedelta(7 * rng.randint(8, 40))),
            "의결일자": compact(day),
            "처분청": (f"{ministry}장관" if ministry.endswith("부") else ministry) if central else mayor,
            "재결청": f"{'중앙' if central else district.province.name}행정심판위원회",
            "청구취지": f"영업정지 {days}일 처분을 취소한다.",
            "주문": order,
            "재결요지": verdict,
            "이유": f"「{statute.name}」 {statute.articles['suspend']}에 따른 처분이다.",
        }


def _labor(seed: int) -> Iterator[Row]:
    rng = stream(seed, "get_labor_ruling")
    docket = Docket(rng)
    for serial, day, statute in disputes(seed, rng, 700, 10_000):
        mark, kind, measure = rng.choice(words.LABOR_CASES)
        ground, result = rng.choice(words.LABOR_GROUNDS), rng.choice(("기각", "기각", "전부인정", "일부인정", "각하"))
        pay = f" 임금상당액 {rng.randrange(800, 60_000) * 1000:,}원을 지급하여야 한다." if "인정" in result else ""
        finding = {"기각": "정당하다.", "각하": "신청 기간이 지나 판단하지 않는다."}.get(result, "부당하다.")
        yield {
            "결정문일련번호": serial,
            "제목": f"{statute.act.subject} {kind} 구제신청",
            "사건번호": docket.number(f"{day.year}{mark}{{}}", 2500),
            "등록일": dotted(day),
            "기관명": rng.choice(words.LABOR_BOARDS),
            "자료구분": kind,
            "담당부서": "심판과",
            "판정사항": f"{ground}에 따른 {measure}의 정당성",
            "판정요지": f"근속 {rng.randint(1, 28)}년인 근로자의 {particle(measure, '은는')} {finding}{pay}",
            "판정결과": result,
            "내용": "",
        }
