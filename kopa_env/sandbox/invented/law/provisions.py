"""The articles from which statutes are put together.

In a text, `{n}` is the article's figure, `{subject}` what the act regulates, `{head}` the minister as topic, and a
provision's key, such as `{register}`, the number of that article in the act.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from kopa_env.sandbox.invented.law.notation import won


@dataclass(frozen=True)
class Provision:
    key: str
    title: str
    text: str
    """Several lines are the article's paragraphs, or its items where they begin with a digit."""
    figures: Sequence[object] = ()
    share: float = 1
    """The share of statutes that have it."""
    chapter: str = ""
    """The chapter that it opens."""


def _sums(first: int, last: int, step: int) -> list[str]:
    return [won(amount) for amount in range(first, last + 1, step)]


ACT = (
    Provision("purpose", "목적", "이 법은 {subject}의 건전한 운영과 이용자 보호를 목적으로 한다.", chapter="총칙"),
    Provision(
        "terms",
        "정의",
        '이 법에서 쓰는 용어의 뜻은 다음과 같다.\n1. "{subject} 운영자"란 {register}에 따라 등록한 자를 말한다.\n'
        '2. "대형 {subject}"{called} 면적이 {n}제곱미터 이상인 것을 말한다.',
        range(150, 990, 10),
    ),
    Provision("other", "다른 법률과의 관계", "이 법에서 정하지 아니한 등록 절차는 {other}를 준용한다.", share=0.6),
    Provision("plan", "기본계획", "{head} {n}년마다 기본계획을 세워야 한다.", range(2, 11), 0.7),
    Provision("council", "심의위원회", "심의위원회는 {n}명 이내의 위원으로 구성한다.", range(7, 41), 0.5),
    Provision(
        "register",
        "등록",
        "{subject} 운영을 하려는 자는 대통령령으로 정하는 기준을 갖추어 등록하여야 한다.",
        chapter="운영",
    ),
    Provision("validity", "등록의 유효기간", "등록의 유효기간은 {n}년으로 한다.", range(2, 16), 0.6),
    Provision("notify", "변경신고", "등록한 사항이 바뀌면 {n}일 이내에 신고하여야 한다.", range(5, 91)),
    Provision("training", "안전교육", "종사자는 해마다 {n}시간 이상 안전교육을 받아야 한다.", range(2, 41), 0.6),
    Provision("records", "기록의 보존", "운영자는 운영 기록을 {n}년간 보존하여야 한다.", range(1, 16), 0.5),
    Provision("support", "지방자치단체의 지원", "지방자치단체는 조례로 정하는 바에 따라 운영비를 지원할 수 있다."),
    Provision(
        "suspend", "영업정지", "{head} 이 법을 위반한 운영자에게 {n}개월 이내의 영업정지를 명할 수 있다.", range(4, 25)
    ),
    Provision(
        "surcharge", "과징금", "영업정지를 갈음하여 {n} 이하의 과징금을 부과할 수 있다.", _sums(1000, 50_000, 500), 0.6
    ),
    Provision(
        "penalty",
        "벌칙",
        "{register}에 따른 등록을 하지 아니하고 운영한 자는 {n} 이하의 벌금에 처한다.",
        [f"{years}년 이하의 징역 또는 {fine}" for years in range(1, 8) for fine in _sums(1000, 9500, 500)],
        chapter="벌칙",
    ),
    Provision(
        "fine",
        "과태료",
        "① {notify}에 따른 신고를 하지 아니한 자에게는 {n} 이하의 과태료를 부과한다.\n"
        "② {head} 제1항의 과태료를 징수한다.",
        _sums(200, 2000, 50),
    ),
)
INSERTED = Provision("accident", "사고의 보고", "운영자는 사고가 나면 {n}시간 이내에 보고하여야 한다.", range(2, 73))
"""A revision adds it as a branch of the article on notification."""

_DELEGATED = "「{act}」에서 위임된 사항과 그 시행에 필요한 사항을 정함을 목적으로 한다."
DECREE = (
    Provision("aim", "목적", f"이 영은 {_DELEGATED}"),
    Provision(
        "capital", "등록 기준", "법 {register}에 따라 등록하려면 자본금이 {n} 이상이어야 한다.", _sums(500, 30_000, 500)
    ),
    Provision("staff", "전문인력", "운영자는 전문인력을 {n}명 이상 두어야 한다.", range(1, 21), 0.7),
    Provision(
        "insurance", "책임보험", "책임보험의 보상한도는 1명당 {n} 이상으로 한다.", _sums(2000, 40_000, 1000), 0.6
    ),
    Provision("subsidy", "보조율", "국가의 보조율은 사업비의 100분의 {n} 이내로 한다.", range(10, 81), 0.6),
    Provision(
        "first", "과태료의 부과기준", "법 {fine}에 따른 과태료는 1차 위반의 경우 {n}으로 한다.", _sums(10, 195, 5)
    ),
)
RULE = (
    Provision("aim", "목적", f"이 규칙은 {_DELEGATED}"),
    Provision("handling", "등록 신청", "법 {register}에 따른 신청은 접수일부터 {n}일 이내에 처리한다.", range(3, 61)),
    Provision("inspection", "정기점검", "운영자는 {n}개월마다 시설을 점검하여야 한다.", range(1, 37), 0.7),
    Provision("fee", "수수료", "등록 수수료는 {n}원으로 한다.", [f"{fee:,}" for fee in range(3000, 200_000, 500)]),
)
