"""Words for invented schools, academies, lessons and meals."""


def words(text: str) -> tuple[str, ...]:
    """Split at white space. An underscore stands for a space within a word."""
    return tuple(word.replace("_", " ") for word in text.split())


def pairs(text: str) -> dict[str, str]:
    """Split `key:value` words."""
    return {key: value for key, _, value in (word.partition(":") for word in words(text))}


HEADS = pairs("""
    가람:garam 가온:gaon 고운:goun 구름:gureum 그루:geuru 나래:narae 나린:narin 너울:neoul 노을:noeul 누리:nuri
    늘봄:neulbom 다래:darae 다솜:dasom 다온:daon 단비:danbi 도담:dodam 두레:dure 라온:raon 마루:maru 맑은:malgeun
    모래:morae 무리:muri 미르:mireu 바다:bada 바름:bareum 버들:beodeul 벼리:byeori 보람:boram 보름:boreum 빛찬:bitchan
    새길:saegil 새론:saeron 새암:saeam 새얼:saeeol 샛별:saetbyeol 서리:seori 소담:sodam 수리:suri 슬기:seulgi
    시내:sinae 아라:ara 아람:aram 아침:achim 어진:eojin 여름:yeoreum 여울:yeoul 열매:yeolmae 예솔:yesol 온새:onsae
    우람:uram 으뜸:eutteum 은솔:eunsol 이든:ideun 이룸:irum 이슬:iseul 자람:jaram 잔디:jandi 지음:jieum 찬솔:chansol
    초롱:chorong 푸른:pureun 하늬:hanui 하람:haram 한결:hangyeol 해랑:haerang 해솔:haesol 햇살:haetsal 희망:huimang
""")
TAILS = pairs("""
    강:gang 결:gyeol 골:gol 곶:got 길:gil 꽃:kkot 내:nae 늘:neul 달:dal 담:dam 돌:dol 들:deul 뜰:tteul 뫼:moe
    목:mok 못:mot 물:mul 밭:bat 벌:beol 별:byeol 봄:bom 봉:bong 빛:bit 산:san 샘:saem 섬:seom 솔:sol 숲:sup 실:sil
    안:an 울:ul 원:won 잎:ip 재:jae 정:jeong 천:cheon 터:teo 평:pyeong 포:po 해:hae
""")
"""A name is a head and a tail. Each comes with its romanisation."""

VOCATIONAL = {
    "공업": ("공업계", words("기계과 전기과 전자과 건축과 토목과 자동차과 화학공업과 로봇제어과 산업설비과 드론과")),
    "상업": ("상업계", words("회계과 금융정보과 사무행정과 유통경영과 국제무역과 창업경영과 콘텐츠디자인과")),
    "생명과학": ("농생명계", words("원예과 동물자원과 식품가공과 조경과 산림자원과 스마트팜과")),
    "관광": ("가사계", words("관광경영과 호텔조리과 제과제빵과 뷰티미용과 보건간호과 패션과")),
    "해양": ("수산해운계", words("항해과 기관과 수산양식과 해양레저과 냉동공조과")),
}
SPECIAL_PURPOSE = {
    "과학": ("과학계", words("과학과 수리정보과")),
    "외국어": ("외국어계", words("영어과 중국어과 일본어과 프랑스어과 독일어과 스페인어과")),
    "예술": ("예술계", words("음악과 미술과 무용과 연극영화과")),
    "체육": ("체육계", words("체육과 경기지도과")),
}
"""The word in a high school's name, with its track and the majors that it may have."""

LESSONS = {
    "low": ((4, 5, 5, 5, 4), pairs("국어:7 수학:4 바른생활:2 슬기로운생활:3 즐거운생활:5 자율·자치활동:2")),
    "upper": ((6, 6, 5, 6, 5), pairs("국어:6 수학:4 사회:3 과학:3 영어:3 체육:3 음악:2 미술:2 도덕:1 동아리활동:1")),
    "middle": (
        (6, 7, 6, 7, 6),
        pairs("국어:5 수학:4 영어:4 과학:4 사회:3 역사:2 도덕:2 기술·가정:2 체육:3 음악:1 미술:1 정보:1 진로활동:1"),
    ),
    "high": (
        (7, 7, 6, 7, 7),
        pairs("국어:5 수학:5 영어:5 한국사:3 통합사회:3 통합과학:3 체육:2 음악:1 미술:1 정보:2 한문:1 진로활동:1"),
    ),
    "vocational": (
        (7, 7, 7, 7, 6),
        pairs("국어:3 수학:3 영어:3 한국사:2 체육:2 *_전공_기초:6 *_전공_실습:8 *_현장_안전:2 *_직업_생활:2"),
    ),
    "special": ((5, 6, 5, 6, 5), pairs("국어:5 수학:4 사회:2 과학:2 체육:4 음악:3 미술:3 일상생활_활동:5")),
}
"""For each level: the periods of each weekday, and subjects with their weights."""

EVENTS = words("""
    학부모총회 학부모_상담주간 현장체험학습 과학의_날 체육대회 학교폭력_예방교육 재난대피훈련 독서주간 공개수업
    진로체험의_날 학예회 건강검진 학생회_선거 수련활동 동아리_발표회 생명존중교육 봉사활동 영어_말하기_대회
""")

COURSES = (
    pairs("""
        쌀밥: 현미밥: 보리밥: 흑미밥: 기장밥: 찰수수밥: 검정콩밥:5 귀리밥: 김치볶음밥:5.9.10 카레라이스:2.5.6.10
        짜장밥:5.6.10.13 나물비빔밥:1.5.6 새우볶음밥:1.5.9
    """),
    pairs("""
        쇠고기미역국:5.6.16 된장찌개:5.6 콩나물국:5 어묵국:1.5.6 육개장:1.5.16 감자탕:5.6.10 순두부찌개:1.5.18
        북엇국:1.5 갈비탕:1.16 떡국:1.16 꽃게탕:5.8 닭곰탕:15 아욱국:5.6.9 양송이수프:2.5.6 부대찌개:2.5.6.10
    """),
    pairs("""
        제육볶음:5.6.10 닭갈비:5.6.15 소불고기:5.6.16 고등어구이:7 돈가스:1.2.5.6.10 오징어볶음:5.6.17 탕수육:1.5.6.10
        닭강정:1.4.5.6.15 떡갈비:5.6.10.16 삼치조림:5.6 훈제오리:5 새우튀김:1.5.6.9 함박스테이크:1.2.10.12.16
        갈치구이: 돼지갈비찜:5.6.10 안동찜닭:5.6.15 낙지볶음:5.6 보쌈:5.10
    """),
    pairs("""
        시금치나물:5 달걀말이:1 잡채:5.6.10 멸치볶음:4.14 두부조림:5.6 감자채볶음:5 오이무침: 도토리묵무침:5.6
        연근조림:5.6 떡볶이:1.5.6 숙주나물: 메밀전병:3.5.6 콘샐러드:1.5 애호박전:1.6 토마토샐러드:12
    """),
    pairs("배추김치:9 깍두기:9 총각김치:9 열무김치:9 백김치:9 오이소박이:9"),
    pairs("우유:2 요구르트:2 사과: 귤: 바나나: 방울토마토:12 복숭아:11 찹쌀떡: 잣식혜:19 호두파이:1.2.6.14"),
)
"""A meal's rice, soup, main dish, side dish, kimchi and dessert, each with its official allergen numbers."""

ORIGINS = {
    "쇠고기(종류)": words("국내산(한우) 국내산(육우) 호주산"),
    "돼지고기": words("국내산"),
    "닭고기": words("국내산 국내산 브라질산"),
    "쌀": words("국내산"),
    "콩": words("국내산 미국산"),
    "고등어": words("국내산 노르웨이산"),
    "낙지": words("국내산 중국산 베트남산"),
}

ACADEMIES = (
    ("입시.검정 및 보습", "보통교과", "보습", words("수학 국어 과학 보습 영수"), 44),
    ("입시.검정 및 보습", "보통교과", "보습·논술", words("논술 독서논술"), 6),
    ("입시.검정 및 보습", "보통교과", "입시", words("입시 재수"), 4),
    ("국제화", "외국어", "실용외국어(유아/초·중·고)", words("영어 중국어 일본어"), 12),
    ("예능(대)", "예능(중)", "음악", words("피아노 음악 바이올린"), 13),
    ("예능(대)", "예능(중)", "미술", words("미술 만화"), 9),
    ("예능(대)", "예능(중)", "무용", words("발레 무용"), 2),
    ("직업기술", "컴퓨터", "컴퓨터", words("코딩 컴퓨터"), 3),
    ("직업기술", "산업응용기술", "이·미용", words("미용 네일"), 2),
    ("기예(대)", "기예(중)", "바둑", words("바둑"), 1),
    ("독서실", "독서", "독서실(유아/초·중·고)", words("열람"), 4),
)
"""Realm, track, course, the words that stand in a name, and how common the kind is."""
