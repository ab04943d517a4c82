"""The Korean of synthesised questions, apart from what `phrasing/` says of single tools.

Text is a template under construction. `[은/는]` stands for the particle that suits the word before it, and `[해줘]` and
`[인가]` for the ending of a request and of a question; `finish` settles them. `%(name)s` is filled here and now.
"""

import random
import re
from collections.abc import Mapping

from kopa_env.tasks import templates
from kopa_env.tasks.korean import PARTICLES, particle

# What labels tell.
UNITS = frozenset(
    [
        "원",
        "만 원",
        "백만원",
        "억 원",
        "원/L",
        "원/㎡",
        "원/주",
        "%",
        "명",
        "표",
        "건",
        "개",
        "곳",
        "대",
        "주",
        "점",
        "면",
    ]
) | {"㎡", "m", "km", "mm", "cm", "km/h", "m/s", "kg", "Kcal", "℃", "ppm", "㎍/㎥", "초", "분", "시간", "세"}
PLAIN_UNITS = frozenset(["", "명", "표", "건", "개", "곳", "대", "면", "편"])
WATCHED_UNITS = frozenset(["원", "원/L", "원/㎡", "원/주", "%", "㎍/㎥", "ppm", "℃", "분", "명"])
"""Amounts on which one might set an alert."""
SCALED_UNITS = ("만 원", "백만원", "억 원")
CODE = re.compile(
    r"코드\d?$|ID$|번호$|연락처|(?i:(?:^|[ _])(?:id|code|no|key)$)|[a-z](?:Id|Code|No)$|(?i:isbn|phone|zip)"
)
NO_AMOUNT = re.compile(
    r"연도|년도|[년연]월|월$|위도|경도|좌표|회차|차수|^대수|회기|학년|학기|교시|시각|시점|등급|구분|여부|기호|순번|순서|순위|서열"
    r"|^층|수준|단계|버전|호선|방향|차종|본번|부번|(?i:year|month|lat|lon|rank|order)"
)
NO_NAME = re.compile(r"주소|홈페이지|이메일|내용|설명|비고|한자|영문|목록|기간|시간|시각")
ADDS_UP = re.compile(r"(?:[ 건표생주식대원]수|인원|정원|현원|금액|대금|총액|수입료|거래량|교통량|면적|길이|주차면)$")
NEVER_ADDS_UP = re.compile(r"평균|최[대소고저]|누[계적]|당 |남은|기준|문항")
_EXTREMES = (
    (re.compile(r"면적$"), ("넓은", "좁은")),
    (re.compile(r"(?:길이|시간|간격|거리)$"), ("긴", "짧은")),
    (
        re.compile(r"(?:율|률|농도|가격|요금|운임|[종시고저지]가|기온|습도|점수|열량|수치|지수|속도|풍속)$"),
        ("높은", "낮은"),
    ),
    (re.compile(r"(?:수|인원|정원|현원|량|나이|주차면|수입료|대금|금액|보증금)$"), ("많은", "적은")),
)
LATEST = ("늦은", "이른")
PRONOUNS = {"곳": "곳", "명": "사람"}
PRONOUN, COUNTER = "것", "건"
_NOTED = re.compile(r"(.*?)(\([^()]*\))?", re.DOTALL)
_SCOPE = re.compile(r"\((.+) (?:포함|불문)\)")
_STATES = re.compile("폐업|상태|사퇴")

# Tools that no phrasing file covers.
TITLE = re.compile(r"^(?:.*?[으]?로 )??(?:한 \S+의 )?([^.]{1,30}?)[을를] (?:\S+ ){0,4}?\S*(?:니다|한다)")
CODE_SUFFIX = re.compile(r"\s*(?:코드|ID|일련번호|번호|명)$")
UNTITLED = "‘%(description)s’ 자료의 항목"
STATED = "%(label)s[이/가] ‘%(value)s’인"
STATED_AND = "%(label)s[이/가] ‘%(value)s’이고"
BELONGING = "%(thing)s의"
HANDED = "%(label)s[이/가] %(thing)s인"
NAMED = "%(noun)s ‘%(value)s’"

# Noun phrases.
OF = "%(thing)s의 %(term)s"
AMONG = ("중", "가운데")
NARROWED = "%(rows)s %(among)s %(test)s %(noun)s"
TESTS = {
    "=": STATED,
    ">=": "%(label)s[이/가] %(value)s 이상인",
    "<=": "%(label)s[이/가] %(value)s 이하인",
    "since": "%(label)s[이/가] %(value)s 이후(당일 포함)인",
}
EXTREME = "%(label)s[이/가] 가장 %(most)s"
MOST = "가장 %(most)s"
EXTREME_AMOUNTS = ("%(rows)s의 %(term)s 최댓값", "%(rows)s의 %(term)s 최솟값")
_COMMONEST = "%(rows)s[을/를] %(what)s별로 세었을 때 가장 많은 %(what)s"
THAT, EACH = "그 %(noun)s", "각 %(noun)s"
AGGREGATES = {"sum": "%(rows)s의 %(term)s 합계", "avg": "%(rows)s의 %(term)s 단순 평균"}
AGGREGATE_LABELS = {"sum": "%(term)s 합계", "avg": "%(term)s 평균"}
BOTH = "%(one)s[과/와] %(other)s"
_KINDS = "지사|지역|권역|방향|측정망|영업소|터미널|시간표|유형|의원"
ATTACHED = rf"(?:[’」]|학년도|학년|년도|년|대|번|역|호선|호|시(?![가-힣])| (?:{_KINDS}))?"
"""What belongs to a stated value, and is said again with a second one."""
NAME_LABEL = "이름"

# Sentences.
FIND = ("%(it)s[을/를] 찾아 [해줘].", "먼저 %(it)s[을/를] 확인해 [해줘].")
FIND_ALL = ("%(it)s[을/를] 찾아 [해줘].", "%(it)s[을/를] 모두 확인해 [해줘].")
TELL = ("%(it)s[을/를] 알려 [해줘].", "%(it)s[을/를] 확인해 [해줘].")
HOW_MUCH = ("%(it)s[은/는] 얼마[인가]?", "%(it)s[은/는] 얼마[인가]?", *TELL)
HOW_MANY = (
    "%(it)s[은/는] 모두 몇 %(counter)s[인가]?",
    "%(it)s[은/는] 몇 %(counter)s[인가]?",
    "%(it)s[이/가] 몇 %(counter)s인지 세어 [해줘].",
)
WHEN = ("%(it)s[은/는] 언제[인가]?", *TELL)
WHICH = {
    "명": ("%(it)s[은/는] 누구[인가]?", "%(it)s의 이름을 알려 [해줘]."),
    "곳": ("%(it)s[은/는] 어디[인가]?", "%(it)s의 이름을 알려 [해줘]."),
}
WHAT = ("%(it)s[은/는] 무엇[인가]?", "%(it)s의 이름을 알려 [해줘].")
WITH_VALUE = (
    "%(it)s의 이름과 그 %(term)s[을/를] 알려 [해줘].",
    "%(it)s[을/를] 찾아 이름과 %(term)s[을/를] 답해 [해줘].",
)
MODE = (
    "%(rows)s[을/를] %(term)s별로 세었을 때 가장 많은 %(term)s[과/와] 그 수를 알려 [해줘].",
    "%(rows)s에서 가장 자주 나오는 %(term)s[과/와] 거기에 해당하는 %(noun)s 수를 알려 [해줘].",
)
LIST = ("%(it)s의 이름을 모두 알려 [해줘].", "%(it)s의 이름을 빠짐없이 적어 [해줘].")
RANK = "%(it)s의 이름을 %(term)s[이/가] %(most)s 순서대로 알려 [해줘]."
FANNED = ("%(it)s[을/를] 구해 모두 더하면 얼마[인가]?", "%(it)s[을/를] 조회해서 그 합을 알려 [해줘].")
SPAN = "%(it)s[을/를] 조회해서, 그중 %(max)s[과/와] %(min)s[을/를] 알려 [해줘]."
SPAN_LABELS = {"number": {"max": "최댓값", "min": "최솟값"}, "date": {"max": "가장 늦은 날", "min": "가장 이른 날"}}
COMPARED = {
    "gap": (
        "%(it)s[을/를] 각각 구했을 때, 큰 쪽에서 작은 쪽을 뺀 값은 얼마[인가]?",
        "%(it)s[을/를] 각각 구해서 두 값의 차이(절댓값)를 알려 [해줘].",
    ),
    "sum": ("%(it)s[을/를] 각각 구해서 더하면 얼마[인가]?",),
    "days": ("%(it)s[을/를] 각각 확인해서 두 날짜가 며칠 차이인지 알려 [해줘].",),
}
LIKEWISE = "%(it)s[을/를] 확인해 [해줘]. %(other)s의 경우도 같은 방법으로 확인해서 %(ask)s 알려 [해줘]."
LIKEWISE_ASKS = {"gap": "두 값의 차이(절댓값)를", "sum": "두 값의 합을", "days": "두 날짜가 며칠 차이인지"}
TOGETHER = "%(one)s, 그리고 %(other)s[을/를] 각각 알려 [해줘]."
ALSO = "%(question)s %(other)s도 함께 알려 [해줘]."
BRANCH = (
    "%(test)s[을/를] 확인해 [해줘]. 그 수치가 %(pivot)s 이상이면 %(then)s[을/를], %(else)s %(otherwise)s[을/를] "
    "구해서, 앞서 확인한 수치와 함께 알려 [해줘]."
)
ELSE = ("미만이면", "그렇지 않으면")
BRANCH_LABELS = ("확인한 수치", "구한 수치")
WATCH = (
    "%(it)s의 이름을 모두 관심 목록 ‘%(title)s’에 넣어 [해줘].",
    "%(it)s[을/를] 찾아서, 그 이름을 전부 관심 목록 ‘%(title)s’에 담아 [해줘].",
)
SAVE = ("%(it)s[을/를] 표 ‘%(title)s’에 저장해 [해줘]. 한 행에 이름, %(term)s 순으로 적으면 [된다].",)
ALERTS = {
    "date": "%(it)s에 울리도록 날짜 알림을 걸어 [해줘].",
    "above": "%(it)s[을/를] 기준값으로 삼아, 그 이상이면 울리는 알림을 걸어 [해줘].",
    "below": "%(it)s[을/를] 기준값으로 삼아, 그 이하이면 울리는 알림을 걸어 [해줘].",
}
ALERT_TITLE = "알림 대상은 ‘%(title)s’[으로/로] 적으면 [된다]."
TITLES = ("검토 대상", "주간 보고", "다시 볼 것", "회의 자료", "취재 메모", "조사 후보", "월말 점검", "참고 자료")
DAYS = "일"

_REGISTERS = (
    {"[해줘]": "주세요", "[인가]": "인가요", "[된다]": "됩니다"},
    {"[해줘]": "주십시오", "[인가]": "입니까", "[된다]": "됩니다"},
    {"[해줘]": "줘", "[인가]": "[이야/야]", "[된다]": "돼"},
)
_PARTICLE = re.compile(rf"\[({'|'.join(PARTICLES)}|이야/야)\]")
_SLIPS = {
    "알려 주": "알려주",
    "알려 줘": "알려죠",
    "주세요": "주세여",
    "인가요": "인가여",
    "주십시오": "주십시요",
    "며칠": "몇일",
    " 가운데 ": " 가운대 ",
    " 가장 ": " 가쟝 ",
    "확인해 ": "학인해 ",
    " 중 ": "중 ",
    " 각각 ": " 각갹 ",
    "찾아 ": "찿아 ",
}


def extremes(term: str) -> tuple[str, str]:
    """The adjectives for most and least of an amount."""
    return next((pair for pattern, pair in _EXTREMES if pattern.search(term)), ("큰", "작은"))


def number_of(rows: str, counter: str) -> str:
    """A closing note stays at the end: 카페 수(폐업 포함)."""
    words, note = _split_note(rows)
    of = "의" * words.endswith(tuple(f" {word}" for word in (PRONOUN, *PRONOUNS.values())))
    return f"{words}{of} {'건수' if counter == COUNTER else '수'}{note}"


def commonest(rows: str, role: str) -> str:
    """What most of the rows point at. The role keeps its verb: 가장 많이 대표발의한 의원."""
    link, _, what = role.partition(" ")
    return (
        f"{link.replace('{}', rows)} 가장 많이 {what}"
        if link.endswith("]")
        else _COMMONEST % {"rows": rows, "what": what}
    )


def again(rows: str, noun: str, counter: str) -> str:
    """The word for some of these rows. A long noun is not said twice."""
    is_repeat = len(noun) > 3 and _split_note(rows)[0].endswith(noun)
    return PRONOUNS.get(counter, PRONOUN) if is_repeat else noun


def before_test(rows: str, term: str) -> str:
    """A note such as (폐업 포함) goes, where a test of 폐업일 or 영업상태 is about to settle that very point."""
    words, note = _split_note(rows)
    scope = _SCOPE.fullmatch(note)
    return words if scope and (term.startswith(scope[1]) or (term.endswith("상태") and _STATES.search(note))) else rows


def _split_note(text: str) -> tuple[str, str]:
    return _NOTED.fullmatch(text).groups("")  # type: ignore[union-attr,return-value]


def is_casual(question: str) -> bool:
    return question.endswith(("줘.", "죠.", "돼.", "야?"))


def finish(text: str, given: Mapping[str, str], luck: float, slip: bool = False) -> str:
    """The template in one level of politeness. A slip of the finger never touches a stated value."""
    rng = random.Random(luck)
    for mark, ending in rng.choices(_REGISTERS, (3, 1, 2))[0].items():
        text = text.replace(mark, ending)
    done, *rest = _PARTICLE.split(text)
    for pair, following in zip(rest[::2], rest[1::2], strict=True):
        said = templates.fill(done, lambda reference: reference.apply(given[reference.key]))
        done += particle(said, pair) + following
    if slip and (possible := [right for right in _SLIPS if right in done]):
        right = rng.choice(possible)
        done = done.replace(right, _SLIPS[right], 1)
    return done
