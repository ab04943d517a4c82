"""The tables of what is made under an act: local ordinances, and the ministries' administrative rules."""

import datetime as dt
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.common.people import person, phone
from kopa_env.sandbox.invented.common.regions import DISTRICTS, PROVINCES, Province
from kopa_env.sandbox.invented.law import words
from kopa_env.sandbox.invented.law.book import litigated
from kopa_env.sandbox.invented.law.notation import Docket, Row, weekday_after, won
from kopa_env.support.seeding import stream

_ORDINANCE_ARTICLES = (
    ("목적", "이 조례는 {basis}에 따라 {subject}의 지원에 필요한 사항을 정한다."),
    ("지원 대상", "관내에서 {months}개월 이상 운영한 자를 지원한다."),
    ("지원 금액", "지원금은 한 곳당 연간 {grant} 이내로 한다."),
    ("이용료의 감면", "65세 이상인 주민에게는 이용료의 100분의 {discount}만큼 감면한다."),
    ("위원회", "지원을 심의할 위원회는 {members}명 이내로 구성한다."),
)
_SLOTS = ("basis", "subject", "months", "grant", "discount", "members")


def _filled(template: str) -> str:
    for slot in _SLOTS:
        template = f"replace({template}, '{{{slot}}}', o.`{slot}`)"
    return template


_VIEWS = {
    "get_ordinance": f"""
        SELECT o._row * 10 + a._row AS _row, 자치법규일련번호, 자치법규ID, 자치법규명, 지자체기관명,
            공포일자, 공포번호, 시행일자, 제개정구분명 AS 제개정정보, 담당부서명, 전화번호,
            printf('%04d00', a._row) AS 조문번호, 'Y' AS 조문여부, 조제목,
            '제' || a._row || '조(' || 조제목 || ') ' || {_filled("a.template")} AS 조내용
        FROM search_ordinances o CROSS JOIN ordinance_article a WHERE a._row <= CAST(o.articles AS INTEGER)""",
    "search_admin_rules": "SELECT *, '현행' AS 현행연혁구분 FROM get_admin_rule",
}


def rule_tables(seed: int) -> Iterator[Table | View]:
    yield Table("search_ordinances", _ordinances(seed), indexes=("자치법규일련번호",))
    yield Table("ordinance_article", _ORDINANCE_ARTICLES, ("조제목", "template"))
    rules = _admin_rules(seed)
    yield Table("get_admin_rule", rules)
    yield Table("search_admin_rule_annexes", _annexes(seed, rules))
    yield from (View(name, sql) for name, sql in _VIEWS.items())


def _governments() -> list[tuple[str, str, Province]]:
    """Each with its full name, and the name that begins its ordinances. Sejong and Jeju legislate as a whole."""
    found = [(province.name, province.name, province) for province in PROVINCES]
    for district in DISTRICTS:
        if district.province.short not in ("세종", "제주"):
            full = f"{district.province.name} {district.name}"
            found.append((full, district.name if district.province.name.endswith("도") else full, district.province))
    return found


def _ordinances(seed: int) -> list[Row]:
    rng = stream(seed, "search_ordinances")
    docket = Docket(rng)
    governments = _governments()
    found: list[Row] = []
    for statute, weight in zip(*litigated(seed), strict=True):
        count = min(int(weight * rng.uniform(1, 5)), len(governments) - rng.randint(5, 60))
        for government, prefix, province in rng.sample(governments, count):
            day = weekday_after(rng, statute.in_force_since)
            revised = rng.random() < 0.55
            found.append(
                {
                    "자치법규일련번호": docket.number("1{:06}", 999_999),
                    "자치법규ID": docket.number("2{:06}", 260_000),
                    "자치법규명": f"{prefix} {rng.choice(words.ORDINANCES).format(statute.act.subject)}",
                    "지자체기관명": government,
                    "자치법규종류": "조례",
                    "공포일자": compact(day),
                    "공포번호": (day.year - 2000) * 120 + day.month * 10 + rng.randrange(10),
                    "시행일자": compact(day),
                    "제개정구분명": "일부개정" if revised else "제정",
                    "자치법규분야명": "",
                    "담당부서명": rng.choice(words.ORDINANCE_DESKS),
                    "전화번호": phone(rng, province.area_code),
                    "org": words.PROVINCE_OFFICES[province.short],
                    "rrClsCd": 300202 if revised else 300201,
                    "articles": rng.randint(3, len(_ORDINANCE_ARTICLES)),
                    "basis": f"「{statute.name}」 {statute.articles['support']}",
                    "subject": statute.act.subject,
                    "months": rng.randint(3, 36),
                    "grant": won(rng.randrange(50, 5000, 10)),
                    "discount": rng.randrange(10, 95, 5),
                    "members": rng.randint(5, 25),
                }
            )
    return sorted(found, key=lambda row: str(row["자치법규명"]))


def _admin_rules(seed: int) -> list[Row]:
    rng = stream(seed, "get_admin_rule")
    docket = Docket(rng)
    found: list[Row] = []
    for statute, weight in zip(*litigated(seed), strict=True):
        ministry, basis = statute.act.ministry, f"「{statute.name}」 {statute.articles['register']}"
        count = min(len(words.ADMIN_RULES), rng.randint(0, 3) + int(weight / 2))
        for title, kind, text, figures in rng.sample(words.ADMIN_RULES, count):
            day = weekday_after(rng, statute.in_force_since)
            revised = rng.random() < 0.6
            found.append(
                {
                    "행정규칙일련번호": docket.number("2100000{:06}", 290_000),
                    "행정규칙ID": docket.number("{:05}", 99_999).lstrip("0"),
                    "행정규칙명": title.format(statute.act.subject),
                    "행정규칙종류": kind,
                    "발령일자": compact(day),
                    "발령번호": f"{day.year}-{rng.randint(1, 300)}" if kind == "고시" else rng.randint(1, 1900),
                    "시행일자": compact(day + dt.timedelta(rng.choice((0, 0, 7, 30)))),
                    "생성일자": compact(day),
                    "소관부처명": ministry.name,
                    "소관부처코드": ministry.code,
                    "제개정구분명": "일부개정" if revised else "제정",
                    "제개정구분코드": 200403 if revised else 200401,
                    "현행여부": "Y",
                    "담당자명": person(rng),
                    "전화번호": phone(rng, "044"),
                    "조문내용": f"제1조(목적) {basis}의 시행에 필요한 사항을 정한다.\n"
                    f"제2조(기준) {text.format(rng.choice(figures))}",
                    "knd": words.ADMIN_RULE_KINDS[kind],
                    "subject": statute.act.subject,
                }
            )
    return sorted(found, key=lambda row: str(row["행정규칙명"]))


def _annexes(seed: int, rules: list[Row]) -> list[Row]:
    rng = stream(seed, "search_admin_rule_annexes")
    docket = Docket(rng)
    found: list[Row] = []
    for rule in rules:
        kind, knd, titles = rng.choice((("별표", 1, words.TABLES), ("서식", 2, words.FORMS)))
        for number, title in enumerate(rng.sample(titles, rng.choice((0, 0, 0, 0, 0, 1, 2, 5))), 1):
            found.append(
                {
                    "별표일련번호": docket.number("2{:06}", 999_999),
                    "별표명": f"{rule['subject']} {title}",
                    "별표번호": f"{number:04}00",
                    "별표종류": kind,
                    "관련행정규칙명": rule["행정규칙명"],
                    "관련행정규칙일련번호": rule["행정규칙일련번호"],
                    "org": rule["소관부처코드"],
                    "knd": knd,
                }
                | {name: rule[name] for name in ("행정규칙종류", "소관부처명", "발령일자", "발령번호")}
            )
    return sorted(found, key=lambda row: str(row["별표명"]))
