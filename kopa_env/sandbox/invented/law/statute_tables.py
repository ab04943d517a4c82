"""The tables of statutes: their versions, articles, annexes and defined terms."""

import itertools
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.law import words
from kopa_env.sandbox.invented.law.book import ACT, DECREE, Statute, statutes
from kopa_env.sandbox.invented.law.notation import Row, serials
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_KIND_CODES = {ACT: "A0002", DECREE: "A0007"}
_ARTICLE = (
    "법령ID",
    "since",
    "until",
    "place",
    "JO",
    "조문번호",
    "조문가지번호",
    "조문여부",
    "조문제목",
    "조문내용",
    "항내용",
    "호내용",
)
_VIEWS = {
    "search_statutes": "SELECT * FROM search_statute_versions WHERE 현행연혁코드 = '현행'",
    "list_statute_changes": "SELECT * FROM search_statute_versions",
    "list_statute_abbreviations": "SELECT *, 공포일자 AS 등록일 FROM search_statutes WHERE 법령약칭명 != ''",
    "get_statute": """
        SELECT v._row * 1000 + place AS _row, 법령일련번호, v.법령ID AS 법령ID, 법령명한글 AS 법령명_한글,
            법령약칭명 AS 법령명약칭, 법령구분명 AS 법종구분, 소관부처명 AS 소관부처, 공포일자, 공포번호, 시행일자,
            제개정구분명 AS 제개정구분, 현행연혁코드, JO, 조문번호, 조문가지번호, 조문여부, 조문제목,
            조문내용, 항내용, 호내용, 시행일자 AS 조문시행일자,
            iif(since = 공포일자 AND 제개정구분명 != '제정', 'Y', 'N') AS 조문변경여부
        FROM search_statute_versions v CROSS JOIN article a ON a.법령ID = v.법령ID
        WHERE since <= 공포일자 AND 공포일자 < until""",
    "get_statute_version": "SELECT * FROM get_statute",
    "get_statute_article": "SELECT *, 법종구분 AS 법종구분명 FROM get_statute WHERE 현행연혁코드 = '현행' AND JO != ''",
    "search_legal_terms": """
        SELECT _row, 법령용어일련번호 AS 법령용어ID, 법령용어명_한글 AS 법령용어명, 법령용어코드 AS 사전구분코드,
            '010101' AS 법령종류코드
        FROM get_legal_term""",
}


def statute_tables(seed: int) -> Iterator[Table | View]:
    book = statutes(seed)
    yield Table("search_statute_versions", _versions(book), indexes=("법령일련번호",))
    yield Table("article", (row for statute in book for row in _articles(statute)), _ARTICLE, indexes=("법령ID",))
    yield Table("search_statute_annexes", _annexes(seed))
    yield Table("get_legal_term", _terms(seed))
    yield from (
        View(name, sql, name in ("search_statutes", "list_statute_abbreviations")) for name, sql in _VIEWS.items()
    )


def _versions(book: tuple[Statute, ...]) -> Iterator[Row]:
    for statute in book:
        current = statute.current
        for version in reversed(statute.versions):
            state, nw = (
                ("현행", 3) if version is current else ("시행예정", 2) if version.effective > TODAY else ("연혁", 1)
            )
            first = version is statute.versions[0]
            yield {
                "법령일련번호": version.serial,
                "법령ID": statute.id,
                "법령명한글": statute.name,
                "법령약칭명": statute.short,
                "현행연혁코드": state,
                "공포일자": compact(version.promulgated),
                "공포번호": f"{version.number:05}",
                "시행일자": compact(version.effective),
                "제개정구분명": "제정" if first else "일부개정",
                "소관부처코드": ",".join(sorted(one.code for one in statute.ministries)),
                "소관부처명": ",".join(sorted(one.name for one in statute.ministries)),
                "법령구분명": statute.kind,
                "법령구분코드": _KIND_CODES.get(statute.kind, ""),
                "자법타법여부": "",
                "nw": nw,
                "rrClsCd": 300201 if first else 300202,
            }


def _articles(statute: Statute) -> Iterator[tuple[object, ...]]:
    """A chapter's heading is a row of its own, under the number of the article that follows it."""
    chapters = itertools.count(1)
    enacted = statute.versions[0].promulgated
    for wording, following in itertools.zip_longest(statute.wordings, statute.wordings[1:]):
        number, branch, provision = wording.number, wording.branch, wording.provision
        since = compact(wording.since)
        until = compact(following.since) if following and following.provision is provision else "99991231"
        if provision.chapter and wording.since == enacted:
            chapter = f"제{next(chapters)}장 {provision.chapter}"
            yield statute.id, since, "99991231", 10 * number - 1, "", number, "", "전문", "", chapter, "", ""
        heading = f"제{number}조{f'의{branch}' if branch else ''}({provision.title})"
        first, _, rest = wording.text.partition("\n")
        body = (heading, wording.text, "") if first.startswith("①") else (f"{heading} {first}", "", rest)
        place = (10 * number + branch, f"{number:04}{branch:02}", number, branch or "")
        yield statute.id, since, until, *place, "조문", provision.title, *body


def _annexes(seed: int) -> list[Row]:
    rng = stream(seed, "search_statute_annexes")
    found = []
    for statute in statutes(seed):
        if statute.kind == ACT:
            continue
        kind, knd, titles = ("별표", 1, words.TABLES) if statute.kind == DECREE else ("서식", 2, words.FORMS)
        count = min(
            len(titles), int(rng.paretovariate(1.3) * (1 if statute.kind == DECREE else 1.6)) - rng.randint(0, 1)
        )
        version = statute.current
        for number, title in enumerate(rng.sample(titles, count), 1):
            row: Row = {
                "별표명": f"{statute.act.subject} {title}",
                "별표번호": f"{number:04}00",
                "별표종류": kind,
                "관련법령명": statute.name,
                "관련법령ID": statute.id,
                "관련법령일련번호": version.serial,
                "법령종류": statute.kind,
                "소관부처명": statute.act.ministry.name,
                "공포일자": compact(version.promulgated),
                "공포번호": f"{version.number:05}",
                "제개정구분명": "제정" if version is statute.versions[0] else "일부개정",
                "org": statute.act.ministry.code,
                "knd": knd,
            }
            found.append(row)
    for row, serial in zip(found, rng.sample(range(16_000_000, 18_400_000), len(found)), strict=True):
        row["별표일련번호"] = serial
    return sorted(found, key=lambda row: str(row["별표명"]))


def _terms(seed: int) -> Iterator[Row]:
    """The terms that each act defines, in the words in force."""
    rng = stream(seed, "get_legal_term")
    found = []
    for statute in statutes(seed):
        version = statute.current
        wordings = [
            one for one in statute.wordings if one.provision.key == "terms" and one.since <= version.promulgated
        ]
        for item in wordings[-1].text.splitlines()[1:] if wordings else ():
            _, term, meaning = item.split('"')
            found.append((term, meaning.partition(" ")[2], f"{statute.name}[법률 제{version.number}호]"))
    ids = serials(rng, len(found), 3_900_000)
    rng.shuffle(ids)
    for serial, (term, meaning, source) in zip(ids, sorted(found), strict=True):
        yield {
            "법령용어일련번호": serial,
            "법령용어명_한글": term,
            "법령용어명_한자": "",
            "법령용어코드": "011402",
            "법령용어코드명": "법령정의사전",
            "출처": source,
            "법령용어정의": meaning,
        }
