"""The word lists of the law's collections."""


def _split(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(","))


TABLES = _split("등록 기준, 시설 기준, 행정처분 기준, 과태료 부과기준, 과징금 산정기준, 전문인력 자격, 보험 가입 금액")
FORMS = _split(
    "등록신청서, 등록증, 변경신고서, 휴업신고서, 폐업신고서, 지위승계 신고서, 점검 결과표, 교육 이수증, 운영 기록부, "
    "사고 보고서, 보조금 신청서, 등록증 재발급신청서, 행정처분 대장, 실적 보고서"
)

HIGH_COURTS = tuple(f"{city}고등법원" for city in _split("서울, 서울, 서울, 부산, 대구, 광주, 대전"))
DISTRICT_COURTS = tuple(
    f"{city}지방법원"
    for city in _split("서울중앙, 서울중앙, 서울남부, 수원, 인천, 부산, 대구, 대전, 광주, 춘천, 창원, 제주")
)
CIRCUMSTANCES = _split(
    "일시적으로 운영한 경우, 위탁받아 운영한 경우, 무상으로 제공한 경우, 영업을 양수한 경우, 휴업 중인 경우, "
    "비영리법인이 운영한 경우, 시설 일부만 쓴 경우, 명의를 빌려준 경우, 공동으로 운영한 경우, 장소를 옮긴 경우"
)
ISSUES = {"register": "등록 의무", "notify": "변경신고 의무", "suspend": "영업정지 처분", "fine": "과태료 부과"}
"""The provisions that every act has and that people dispute."""

LABOR_BOARDS = (
    "중앙노동위원회",
    *(f"{area}지방노동위원회" for area in _split("서울, 부산, 경기, 인천, 충남, 전남, 경북, 경남")),
)
LABOR_CASES = (
    ("부해", "부당해고", "해고"),
    ("부해", "부당정직", "정직"),
    ("부해", "부당전보", "전보"),
    ("부해", "부당감봉", "감봉"),
    ("부노", "부당노동행위", "징계"),
)
LABOR_GROUNDS = _split("무단결근, 업무지시 거부, 안전수칙 위반, 경영상 이유, 근무태도 불량, 기록 조작")
LABOR_TOPICS = _split("연차휴가, 퇴직금, 연장근로수당, 휴게시간, 주휴수당, 교육시간 임금, 야간근로수당, 수습기간")

ORDINANCES = _split("{} 지원 조례, {} 설치 및 운영 조례, {} 육성에 관한 조례, {} 활성화 조례")
ORDINANCE_DESKS = _split("지역경제과, 복지정책과, 도시계획과, 자치행정과, 문화관광과, 환경과, 안전총괄과")
PROVINCE_OFFICES = {
    "서울": "6110000",
    "부산": "6260000",
    "대구": "6270000",
    "인천": "6280000",
    "광주": "6290000",
    "대전": "6300000",
    "울산": "6310000",
    "세종": "5690000",
    "경기": "6410000",
    "충북": "6430000",
    "충남": "6440000",
    "전남": "6460000",
    "경북": "6470000",
    "경남": "6480000",
    "제주": "6500000",
    "강원": "6530000",
    "전북": "6540000",
}

ADMIN_RULES = (
    ("{} 시설 기준 고시", "고시", "통로의 너비는 {}센티미터 이상으로 한다.", range(90, 300, 5)),
    ("{} 이용료 상한 고시", "고시", "1회 이용료는 {:,}원을 넘을 수 없다.", range(1500, 90_000, 500)),
    ("우수 {} 인증에 관한 고시", "고시", "평가 점수가 {}점 이상이면 인증한다.", range(60, 96)),
    ("{} 지도ㆍ점검 규정", "훈령", "점검반은 {}명 이상으로 꾸린다.", range(2, 16)),
    ("{} 보조금 관리 규정", "훈령", "보조금은 사업이 끝난 뒤 {}일 이내에 정산한다.", range(10, 121)),
    ("{} 등록 업무 처리 지침", "예규", "서류의 보완 기간은 {}일로 한다.", range(3, 46)),
)
ADMIN_RULE_KINDS = {"훈령": 1, "예규": 2, "고시": 3}

COUNTRIES = {
    "몽골": ("Mongolia", "울란바토르"),
    "베트남": ("Viet Nam", "하노이"),
    "일본": ("Japan", "도쿄"),
    "캐나다": ("Canada", "오타와"),
    "호주": ("Australia", "캔버라"),
    "뉴질랜드": ("New Zealand", "웰링턴"),
    "프랑스": ("France", "파리"),
    "독일": ("Germany", "베를린"),
    "스페인": ("Spain", "마드리드"),
    "폴란드": ("Poland", "바르샤바"),
    "헝가리": ("Hungary", "부다페스트"),
    "스웨덴": ("Sweden", "스톡홀름"),
    "핀란드": ("Finland", "헬싱키"),
    "칠레": ("Chile", "산티아고"),
    "페루": ("Peru", "리마"),
    "브라질": ("Brazil", "브라질리아"),
    "케냐": ("Kenya", "나이로비"),
    "가나": ("Ghana", "아크라"),
    "이집트": ("Egypt", "카이로"),
    "인도": ("India", "뉴델리"),
    "인도네시아": ("Indonesia", "자카르타"),
    "태국": ("Thailand", "방콕"),
    "필리핀": ("the Philippines", "마닐라"),
    "우즈베키스탄": ("Uzbekistan", "타슈켄트"),
    "카자흐스탄": ("Kazakhstan", "아스타나"),
    "요르단": ("Jordan", "암만"),
}
TREATY_TOPICS = {
    "토종씨앗 보전": ("the Conservation of Native Seeds", "농업"),
    "수직농업 기술": ("Vertical Farming", "농업"),
    "갯벌 연구": ("Tidal Flat Research", "환경"),
    "철새 이동로 보호": ("the Protection of Flyways", "환경"),
    "빗물 자원화": ("Rainwater Harvesting", "환경"),
    "소형위성 관제": ("Small Satellite Control", "과학기술"),
    "양자통신 시험": ("Quantum Communication Trials", "과학기술"),
    "해저 지도 제작": ("Seabed Mapping", "과학기술"),
    "거리예술 교류": ("Street Arts", "문화"),
    "고문서 복원": ("the Restoration of Manuscripts", "문화"),
    "장인 기술 전수": ("Craft Apprenticeship", "문화"),
    "수소 운송": ("Hydrogen Transport", "경제"),
    "소액송금 감독": ("the Supervision of Remittances", "경제"),
    "재생 부품 교역": ("Trade in Reconditioned Parts", "경제"),
    "돌봄 인력 교류": ("the Exchange of Care Workers", "사회"),
    "원격근무자 체류": ("the Stay of Remote Workers", "사회"),
    "재난 쉼터 운영": ("Disaster Shelters", "사회"),
    "야간 항공화물": ("Night Air Freight", "항공"),
}
TREATY_AREAS = {"국제": "International", "아시아": "Asian", "태평양": "Pacific", "유라시아": "Eurasian"}
