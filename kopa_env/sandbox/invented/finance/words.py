"""Words for invented companies and their filings. A name that a real firm also bears is a coincidence."""

from dataclasses import dataclass


def words(text: str) -> tuple[str, ...]:
    """Words apart by white space; an underscore is a space within one."""
    return tuple(word.replace("_", " ") for word in text.split())


def pairs(text: str) -> tuple[tuple[str, str], ...]:
    """Words of the form `left:right`."""
    return tuple((word.partition(":")[0], word.partition(":")[2]) for word in words(text))


_HEADS = pairs("""
    가람:Garam 가야:Gaya 겨루:Gyeoru 고요:Goyo 구름:Gureum 그루:Geuru 나래:Narae 나루:Naru 너울:Neoul 노을:Noeul
    누리:Nuri 다솜:Dasom 단비:Danbi 도담:Dodam 두루:Duru 들녘:Deulnyeok 라미:Rami 마루:Maru 모람:Moram 물결:Mulgyeol
    미르:Mir 바람:Baram 벼리:Byeori 보람:Boram 보슬:Boseul 사랑:Sarang 새녘:Saenyeok 새롬:Saerom 서리:Seori 소담:Sodam
    수리:Suri 슬비:Seulbi 시내:Sinae 아람:Aram 아늑:Aneuk 어울:Eoul 여울:Yeoul 예그:Yegeu 오름:Oreum 우람:Uram
    윤슬:Yunseul 이든:Ideun 이랑:Irang 자람:Jaram 잔디:Jandi 재넘:Jaeneom 차오:Chao 초롱:Chorong 타래:Tarae 터울:Teoul
    토리:Tori 파랑:Parang 포근:Pogeun 푸름:Pureum 하람:Haram 한울:Hanul 해랑:Haerang 호수:Hosu 휘영:Hwiyeong 희나:Huina
""")
_TAILS = pairs("결:gyeol 담:dam 뜰:tteul 린:rin 뫼:moe 빛:bit 샘:saem 솔:sol 숲:sup 온:on 울:ul 찬:chan 휘:hwi")
STEMS = tuple((head + tail, left + right) for head, left in _HEADS for tail, right in _TAILS if head[-1] != tail)
"""The coined first parts of names, in Hangul and in Latin letters."""


@dataclass(frozen=True)
class Industry:
    index: str
    """The exchange's name for it."""
    code: str
    """A code of the standard industrial classification."""
    endings: tuple[tuple[str, str], ...]
    divisions: tuple[str, ...]


INDUSTRIES = tuple(
    Industry(index, code, pairs(endings), words(divisions))
    for index, code, endings, divisions in (
        ("전기전자", "262", "전자:Electronics 반도체:Semicon 전기:Electric 광학:Optics", "부품 모듈 장비 연구개발"),
        ("화학", "204", "화학:Chemical 소재:Materials 케미칼:Chem 유화:Petrochem", "기초소재 정밀화학 필름 관리"),
        ("제약", "212", "제약:Pharm 바이오:Bio 약품:Medicine 생명과학:Life_Science", "의약품 원료 임상 영업"),
        ("기계·장비", "292", "기계:Machinery 정밀:Precision 중공업:Heavy 로보틱스:Robotics", "생산 설계 서비스 관리"),
        ("금속", "241", "철강:Steel 금속:Metal 특수강:Special_Steel", "압연 가공 물류 관리"),
        ("운송장비·부품", "303", "모터스:Motors 오토텍:Autotech 조선:Shipbuilding", "차체 전장 생산 연구개발"),
        ("음식료·담배", "107", "식품:Foods 제과:Confectionery 음료:Beverage", "식품 소재 영업 생산"),
        ("유통", "467", "상사:Trading 리테일:Retail 유통:Distribution", "도매 소매 온라인 지원"),
        ("건설", "411", "건설:Construction 토건:Civil 개발:Development", "건축 토목 플랜트 관리"),
        ("IT 서비스", "582", "소프트:Soft 정보기술:IT 시스템:Systems 게임즈:Games", "플랫폼 솔루션 개발 경영지원"),
        ("운송·창고", "501", "해운:Shipping 물류:Logistics 통운:Express", "해상 육상 창고 관리"),
        ("섬유·의류", "141", "섬유:Textile 패션:Fashion 방직:Spinning", "원단 의류 수출 관리"),
    )
)
OFFSHOOTS = pairs("서비스:Service 판매:Sales 홀딩스:Holdings 이엔지:ENG 인터내셔널:International")
SECTORS = {
    "은행": (42, pairs("은행:Bank")),
    "금융투자": (118, pairs("증권:Securities 투자증권:Investment 자산운용:Asset_Management 선물:Futures")),
    "생명보험": (23, pairs("생명보험:Life_Insurance")),
    "손해보험": (21, pairs("손해보험:Insurance 화재해상보험:Fire_&_Marine")),
    "종금": (2, pairs("종합금융:Merchant_Bank")),
    "저축은행": (79, pairs("저축은행:Savings_Bank")),
}
"""The insured financial sectors, each with its number of firms and the endings of their names."""

DUTIES = words("경영지원 재무 영업 생산 연구개발 전략기획 해외사업 품질 구매 인사 법무 신사업 마케팅 안전환경")
OUTSIDE_CAREERS = words("대학교_경영학과_교수 대학교_공과대학_교수 변호사 공인회계사 세무사 연구원_연구위원")
RELATIVES = words("배우자 자 자 친인척 형제")
AUDIT_MATTERS = words("수익인식의_기간귀속 재고자산의_평가 영업권_손상검사 매출채권의_회수가능성 개발비의_자산성")
COURTS = words("서울중앙지방법원 서울남부지방법원 수원지방법원 인천지방법원 대전지방법원 부산지방법원 대구지방법원")
SUITS = (
    ("신주발행금지 가처분", "이사회가 결의한 신주의 발행을 금지할 것"),
    ("주주총회결의 취소의 소", "정기주주총회의 이사 선임 결의를 취소할 것"),
    ("회계장부 열람등사 가처분", "회계장부의 열람과 등사를 허용할 것"),
    ("전환사채발행 무효의 소", "전환사채의 발행이 무효임을 확인할 것"),
    ("이사 직무집행정지 가처분", "본안 판결 때까지 이사의 직무집행을 정지할 것"),
)
SUSPENSIONS = (
    ("공장 화재", "생산 중단", "설비를 복구한 뒤 생산 재개"),
    ("행정처분", "제조 및 판매 정지", "집행정지 신청과 취소소송 제기"),
    ("수익성 악화", "사업 중단", "주력 사업에 역량 집중"),
    ("노후 설비 교체", "생산 일시 중단", "재고와 외주 생산으로 대응"),
)
NOTICES = tuple(
    (title, kind)
    for kind, titles in {
        "I001": "단일판매ㆍ공급계약체결 단일판매ㆍ공급계약체결 기업설명회(IR)개최(안내공시) 신규시설투자등"
        " 타인에대한채무보증결정 투자판단관련주요경영사항 특허권취득(자율공시) 단기차입금증가결정",
        "I002": "영업(잠정)실적(공정공시) 장래사업ㆍ경영계획(공정공시)",
        "J001": "특수관계인과의내부거래",
    }.items()
    for title in words(titles)
)
"""Filings that no other operation details, each with its detailed type."""
