"""Invented acts and their revisions: the Assembly passes what the statute book later shows, under the same numbers."""

import datetime as dt
import itertools
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache

from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream


@dataclass(frozen=True)
class Ministry:
    code: str
    name: str
    committee: str
    """The standing committee that oversees it."""
    things: tuple[str, ...]
    """Invented kinds of business and facility that it regulates."""


@dataclass(frozen=True)
class Revision:
    passed: dt.date
    promulgated: dt.date
    effective: dt.date
    number: int


@dataclass(frozen=True)
class Act:
    name: str
    subject: str
    ministry: Ministry
    weight: float
    """How much it is fought over, in bills and in court."""
    revisions: tuple[Revision, ...]
    """The enactment first. Each takes effect before the next is promulgated."""


_MINISTRIES = """
1613000 국토교통부 국토교통위원회 골목주차장 물류정거장 공중보행로 조립주택 옥상정원 환승쉼터 화물승강장 지하배송로
1741000 행정안전부 행정안전위원회 주민공회당 재난쉼터 마을기록관 이동민원실 방범초소 생활공구방 섬마을회관 자치학습관
1270000 법무부 법제사법위원회 분쟁조정소 유언보관소 법률상담관 보증중개소 회복지원관 문서공탁소 정착안내소
1192000 해양수산부 농림축산식품해양수산위원회 바다목장터 갯벌체험장 해조류건조장 어구보관소 요트계류장 수산종묘장
1290000 국방부 국방위원회 군인가족쉼터 예비전력교육장 병영도서관 군수품재생소 전적기념원
1352000 보건복지부 보건복지위원회 돌봄주택 재활운동센터 야간약료소 간병인력원 건강급식소 보조기구은행 치유요양원
1450000 산업통상자원부 산업통상자원중소벤처기업위원회 부품시험장 수소저장소 로봇정비소 폐열발전소 소재공방 전력나눔소
1342000 교육부 교육위원회 배움공동체 진로체험관 통학정류장 학습상담소 기숙학사 교재은행
1051000 기획재정부 기획재정위원회 보세전시장 세무도움센터 국유물품장터 조달검수소 면세공방 기부금품은행
1480000 환경부 환경노동위원회 빗물저장소 자원되살림터 생태통행로 소음측정소 다회용기세척장 습지학습원
1371000 문화체육관광부 문화체육관광위원회 거리공연장 이야기박물관 야영마을 독립책방 암벽운동장 영상창작소
1543000 농림축산식품부 농림축산식품해양수산위원회 마을양조장 토종씨앗은행 수직농장 곤충사육장 농기계공유소 반려동물쉼터
1721000 과학기술정보통신부 과학기술정보방송통신위원회 자료중계소 위성관제소 시민실험실 양자통신국 전파시험장 연산센터
1492000 고용노동부 환경노동위원회 일자리정거장 노동자쉼터 기능전수관 원격근무센터 안전체험장
1160100 금융위원회 정무위원회 소액송금소 신용상담소 조각투자거래소 공제중개소 채권정리센터 보험비교센터
1421000 중소벤처기업부 산업통상자원중소벤처기업위원회 창업공작소 골목상점가 장인공방 공동판매장
1383000 여성가족부 여성가족위원회 가족상담관 청소년자립관 공동육아방
1262000 외교부 외교통일위원회 동포교류관 해외봉사훈련원 영사지원센터
"""
MINISTRIES = tuple(
    Ministry(code, name, committee, tuple(things))
    for code, name, committee, *things in map(str.split, _MINISTRIES.strip().splitlines())
)

# With the empty qualifier, one act's name is the tail of another's, as 민법 is of 난민법.
_QUALIFIERS = ("", "소규모", "공공", "민간", "지역", "도시형", "농어촌", "스마트", "협동", "광역", "개방형", "친환경")
_TITLES = (
    "{}법",
    "{}법",
    "{} 관리법",
    "{} 진흥법",
    "{} 육성 및 지원에 관한 법률",
    "{}의 안전관리에 관한 법률",
    "{}의 설치 및 운영에 관한 법률",
    "{} 이용자 보호에 관한 법률",
    "{} 활성화를 위한 특별법",
)
_ACTS = 560
_FIRST_YEAR = 2004
_TO_PROMULGATION = dt.timedelta(19)


@cache
def plenary_days(seed: int) -> tuple[dt.date, ...]:
    """The Thursdays on which the Assembly votes. It votes on nothing in the months around a general election."""
    rng = stream(seed, "plenary days")
    first = dt.date(_FIRST_YEAR, 1, 1)
    thursdays = (first + dt.timedelta(weeks=week) for week in range((TODAY - _TO_PROMULGATION - first).days // 7))
    return tuple(day for day in thursdays if (day.year % 4 or not 3 <= day.month <= 8) and rng.random() < 0.3)


@cache
def acts(seed: int) -> tuple[Act, ...]:
    rng = stream(seed, "acts")
    days = plenary_days(seed)
    latest_enactment = bisect_left(days, TODAY - dt.timedelta(420))
    subjects = [
        (prefix + thing, ministry)
        for ministry in MINISTRIES
        for thing in ministry.things
        for prefix in _QUALIFIERS
        if not prefix.endswith(thing[0])  # 공공공구방 reads as a slip of the pen.
    ]
    drafts = []
    for subject, ministry in rng.sample(subjects, _ACTS):
        weight = round(min(rng.paretovariate(1.15), 60) - 0.85, 2)
        passed = days[min(rng.randrange(latest_enactment), rng.randrange(latest_enactment))]
        history = [(passed, passed + _TO_PROMULGATION + dt.timedelta(rng.choice((182, 365))))]
        later = days[bisect_left(days, passed + dt.timedelta(300)) :]
        for day in sorted(rng.sample(later, min(len(later), rng.randint(0, 4) + min(int(weight * 1.5), 30)))):
            if day > history[-1][1]:
                history.append((day, day + _TO_PROMULGATION + dt.timedelta(rng.choice((0, 0, 92, 182, 182, 365)))))
        drafts.append((rng.choice(_TITLES).format(subject), subject, ministry, weight, history))

    order = sorted((passed, rng.random(), name) for name, *_, history in drafts for passed, _ in history)
    counter = itertools.accumulate(rng.choices((1, 2, 5, 9), k=len(order)), initial=rng.randint(7000, 8000))
    numbers = {(name, passed): number for (passed, _, name), number in zip(order, counter, strict=False)}
    return tuple(
        Act(
            name,
            subject,
            ministry,
            weight,
            tuple(Revision(day, day + _TO_PROMULGATION, effective, numbers[name, day]) for day, effective in history),
        )
        for name, subject, ministry, weight, history in drafts
    )
