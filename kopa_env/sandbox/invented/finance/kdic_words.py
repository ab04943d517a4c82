"""Words for the names of invented financial products."""

from dataclasses import dataclass

from kopa_env.sandbox.invented.finance.words import pairs, words


@dataclass(frozen=True)
class Shelf:
    """What the firms of one sector sell. A product is a pair of its name's ending and its type."""

    sizes: tuple[int, int]
    staples: tuple[tuple[str, str], ...]
    """Products that many firms sell under one name."""
    themes: tuple[str, ...]
    products: tuple[tuple[str, str], ...]
    editions: tuple[str, ...]


BRANDS = words("""
    든든한 알뜰한 넉넉한 튼튼한 새출발 첫걸음 한아름 꿈나무 오래오래 차곡차곡 방긋 늘봄 온가족 내맘대로
    푸른내일 해오름 별하나 도란도란 마음편한 두근두근 산들 초록빛 징검다리 길동무 다모아 하루하루 으뜸
    한결같은 슬기로운
""")
_SAVERS = words("청년 직장인 시니어 어린이 신혼부부 사업자 군인 농어민 비대면 주거래 급여 반려가족 여행 친환경 고향")
_DEPOSITS = pairs("정기예금:예금 회전정기예금:예금 통장:예금 파킹통장:예금 적금:적금 자유적금:적금 정기적금:적금")
_STAPLES = pairs(
    "보통예금:예금 저축예금:예금 정기예금:예금 기업자유예금:예금 별단예금:예금 정기적금:적금 표지어음:어음"
)
_DEPOSIT_EDITIONS = ("", "", "", "", "(단리)", "(복리)", " Ⅱ", "(인터넷)")
_PENSIONS = pairs("개인형퇴직연금(IRP):퇴직연금 확정기여형퇴직연금(DC):퇴직연금")

SHELVES = {
    "은행": Shelf(
        (6, 700),
        (*_STAPLES, *_PENSIONS, ("당좌예금", "예금"), ("외화보통예금", "예금")),
        _SAVERS,
        (*_DEPOSITS, ("외화예금", "예금"), ("원본보전신탁", "신탁")),
        _DEPOSIT_EDITIONS,
    ),
    "저축은행": Shelf((12, 130), (*_STAPLES, ("신용부금", "적금")), _SAVERS, _DEPOSITS, _DEPOSIT_EDITIONS),
    "종금": Shelf(
        (4, 20),
        pairs("발행어음:어음 표지어음:어음 어음관리계좌(CMA):어음"),
        _SAVERS,
        pairs("발행어음:어음 어음관리계좌:어음"),
        ("",),
    ),
    "금융투자": Shelf(
        (1, 40),
        (*pairs("위탁자예수금:예수금 집합투자증권투자자예수금:예수금 자기신용대주담보금:예수금"), *_PENSIONS),
        _SAVERS,
        pairs("증권저축_예수금:예수금 연금저축계좌_예수금:예수금 종합계좌_예수금:예수금"),
        ("",),
    ),
    "생명보험": Shelf(
        (90, 1_500),
        _PENSIONS,
        words("간편가입 평생 실속 프리미엄 다이렉트 어린이 시니어 여성 경영인 가족사랑 유니버셜 체증형"),
        pairs("""
            종신보험:보험 정기보험:보험 연금보험:보험 암보험:보험 건강보험:보험 저축보험:보험 치매보험:보험
            치아보험:보험 교육보험:보험 연금저축보험:연금저축
        """),
        ("", "(무배당)", "(무배당)", " (무배당)", "(갱신형)", "(해약환급금 미지급형)", " Ⅱ", " Ⅲ"),
    ),
    "손해보험": Shelf(
        (160, 3_400),
        (*pairs("개인용자동차보험:보험 주택화재보험:보험 해외여행보험:보험"), *_PENSIONS),
        words("간편 다이렉트 실속 종합 단체 자녀 시니어 소상공인 가정 레저 프리미엄 온라인"),
        pairs("""
            운전자보험:보험 상해보험:보험 화재보험:보험 실손의료보험:보험 배상책임보험:보험 여행보험:보험
            펫보험:보험 간병보험:보험 건강보험:보험 재산보험:보험 연금저축손해보험:연금저축
        """),
        ("", "", "(무배당)", "(Ⅰ)", "(Ⅱ)", "(갱신형)", "(Ⅲ)", "(공동인수용)"),
    ),
}
