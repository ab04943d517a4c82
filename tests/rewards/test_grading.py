"""Right answers as a model writes them pass, and wrong or hedged ones fail."""

import unicodedata
from datetime import date
from decimal import Decimal

import pytest

from kopa_rewards.answers import Code, Name, Number, Ranking, Record, SetOf, Text, Time, as_answer, write
from kopa_rewards.response import MAX_BOXED, check_response, grade_answer
from kopa_rewards.thoughts import strip_thinking


def number(value, unit="", decimals=None):
    return Number(Decimal(value), unit, decimals)


BILLS = {"위원회": "법제사법위원회", "건수": number(12, "건")}
VOTES = {"찬성": number(150, "명"), "반대": number(20, "명")}

# The expected answer, the boxes that pass, and the boxes that fail. ` ¦ ` parts the boxes.
CASES = [
    (
        12000,
        r"12,000원 ¦ 1만 2천 ¦ 12000.0 ¦ １２０００ ¦ 1.2만 ¦ 만 이천 ¦ 일만이천 원 ¦ 12{,}000 ¦ 12\,000 ¦ "
        r"$12000$ ¦ +12000 ¦ 약 12,000 ¦ 총 12,000건입니다. ¦ 1.2 \times 10^{4} ¦ 1.2e4 ¦ 1.2×10⁴ ¦ "
        r"\mathbf{12000} ¦ **12000** ¦ 정답: 12000 ¦ 12,000 (1만 2천) ¦ 5000 + 7000 = 12000 ¦ \boxed{12000} ¦ "
        r"12000\text{ 원} ¦ 12000~\text{원} ¦ ₩12,000 ¦ x = 12000 ¦ \textcolor{red}{12000} ¦ \\text{12000} ¦ "
        "합계는 12,000원입니다 ¦ 12000 (2024년 기준) ¦ 12천",
        "-12000 ¦ 1.2000 ¦ 120000 ¦ 12000 또는 13000 ¦ 12.000 ¦ 1,2000 ¦ 12000, 13000 ¦ 12000 13000 ¦ "
        r"12000 (13000) ¦ 12000 이상 ¦ 12000원 미만 ¦ 12000~13000 ¦ ~12000 ¦ 12000~ ¦ 12000±1 ¦ \pm 12000 ¦ "
        r"12000여 명 ¦ 1만 2천여 ¦ \geq 12000 ¦ >12000 ¦ 최소 12000 ¦ 최소: 12000 ¦ 12000+ ¦ 12000? ¦ "
        r"12000이 아님 ¦ \neq 12000 ¦ \cancel{12000} ¦ 13000 = 12000 ¦ 12000 = 13000 ¦ 12000 (약 13000) ¦ "
        "12000 (2만) ¦ 12000만 ¦ 6000*2 ¦ 120**00 ¦ 1200⁰ ¦ --12000 ¦ 12000... ¦ 12000/13000 ¦ "
        r"13000\phantom{12000} ¦ 1만 (2천) ¦ (12000) ¦ 12000k ¦ 12000.4 ¦ 만 삼천: 12000 ¦ 12000! ¦ "
        "12000 (또는 13000 기준) ¦ 1만 2천 3 ¦ 1만 (이천)",
    ),
    (
        0.5,
        r"\frac{1}{2} ¦ 1/2 ¦ \dfrac12 ¦ .5 ¦ ½ ¦ 2분의 1 ¦ \frac{1}{2} = 0.5",
        r"1/0 ¦ 2/1 ¦ 5 ¦ -\frac{1}{2} ¦ 50% ¦ 1½",
    ),
    (1.5, r"1\frac{1}{2} ¦ 1½ ¦ 3/2 ¦ 1.5배", "11/2 ¦ 1,5 ¦ 1. 5"),
    (
        number("215.79", "%", 2),
        r"215.79\% ¦ \text{약 215.79%} ¦ 215.79 ¦ 215.785 ¦ 215.7949퍼센트 ¦ \approx 215.79\,\% ¦ 215.79% 증가 ¦ "
        r"215.79(%) ¦ \frac{41}{19} \times 100 \approx 215.79\% ¦ 215.79% (약 216%)",
        "216 ¦ 215.8 ¦ 215.795 ¦ 215.7849 ¦ 2.1579 ¦ 215.79%p ¦ 215.79배 ¦ 215.79% 감소 ¦ 약 216%",
    ),
    (number("3.5", "%", 2), "3.5 ¦ 3.50% ¦ ▲3.5%", "4 ¦ △3.5% ¦ -3.5% 증가"),
    (
        number("-3.5", "%", 1),
        r"-3.5 ¦ −3.5% ¦ －3.5 ¦ –3.5 ¦ △3.5% ¦ ▼3.5% ¦ 마이너스 3.5% ¦ 3.5% 감소 ¦ 약 -3.45\% ¦ -\frac{7}{2} ¦ "
        r"\frac{-7}{2}",
        "3.5 ¦ -3.55 ¦ +3.5% 감소 ¦ ±3.5",
    ),
    (
        number(120, "억 원"),
        "120 ¦ 120억 ¦ 120억 원 ¦ 120억원 ¦ 12,000,000,000원 ¦ 12,000백만 원 ¦ 0.012조 원 ¦ 120 (단위: 억 원) ¦ "
        r"백이십억 원 ¦ 120\text{억 원} ¦ 120억 원 (12,000,000,000원) ¦ 12,000,000천원",
        "120만 원 ¦ 120원 ¦ 120조 ¦ 120만 ¦ 120억 달러 ¦ 120달러 ¦ $120억 ¦ 120명 ¦ 12,000,000,000 ¦ 120억 원대 ¦ "
        "120 (만 원) ¦ 120억 원 (120만 원) ¦ 120여억 원 ¦ 만 원: 120",
    ),
    (
        number(12345, "억 원"),
        "1조 2,345억 ¦ 1조2345억원 ¦ 1만 2,345 ¦ 1만 2345억 원 ¦ 1.2345조 ¦ 1조 2,345",
        "1조 2,345원 ¦ 1조 2,345만 원",
    ),
    (number("0.5", "억 원"), "5천만 ¦ 5,000만", "5천 ¦ 5만"),
    (number(5000, "억 원"), "5천 ¦ 5천억", "5천만 ¦ 5천 원"),
    (number(5000, "천 원"), "5000 ¦ 5,000천 원 ¦ 500만 원", "5천 원 ¦ 5천 ¦ 5000원"),
    (
        number(12345678900, "원"),
        "123억 4,567만 8,900원 ¦ 12,345,678,900원 (약 123억 원) ¦ KRW 12345678900",
        "약 123억 원 ¦ 약 123.5억 원 (12,345,678,900원) ¦ "
        "12,345,678,900원 (약 124억 원) ¦ $12345678900 ¦ ₩12345678900달러",
    ),
    (
        number("1.5", "km"),
        r"1.5 ¦ 1.5㎞ ¦ 1,500m ¦ 1.5\,\mathrm{km} ¦ 1.5킬로미터",
        "1.5m ¦ 1500 ¦ 1.5kg ¦ 1.5km/h ¦ 1.5㎢",
    ),
    (
        number(35, "㎍/㎥"),
        r"35 ¦ 35㎍/㎥ ¦ 35\,\mu\text{g}/\text{m}^3 ¦ 35 µg/m³",
        "35mg/㎥ ¦ 35ppm ¦ 35㎍/㎥ (36㎍/㎥)",
    ),
    (number(90, "분"), "90분 ¦ 1시간 30분 ¦ 1.5시간 ¦ 90분간", "90초 ¦ 45분 45분 ¦ 30분 1시간 ¦ 1시간 31분"),
    (number(10, "일"), "10일 ¦ 십 일 ¦ 10일간", "10개월 ¦ 11일"),
    (
        number(12, "건"),
        "12건 ¦ 12개 ¦ 열두 건 ¦ 십이 건 ¦ 12건의 법안 ¦ 12건임 ¦ 법안 수: 12 ¦ 법안 12건",
        "12명 ¦ 12% ¦ 12원 ¦ 1, 2",
    ),
    (
        number(12, "명"),
        "12명입니다 ¦ 12인 ¦ 12표 ¦ 12명의 의원 ¦ 찬성 12명",
        "12건 ¦ 12명 중 3명 ¦ 12명 외 ¦ 12명 내외 ¦ 10여 명",
    ),
    (number(-120, "억 원"), "영업손실 120억 원 ¦ 120억 원 적자 ¦ △120", "120억 원 흑자 ¦ 120 ¦ (120)"),
    (number(1234, "억 원"), r"1,\,234 ¦ 영업이익: 1,234억", "영업손실: 1,234억 ¦ 단위 조: 1,234 ¦ 1, 234"),
    ({"민법", "형법"}, "「형법」「민법」 ¦ <민법>, <형법>", "민법 및/또는 형법 ¦ 민법, 형법, ..."),
    ({"번호": Code("007"), "건수": 3}, "007: 3건 ¦ 007 → 3 ¦ 1. 번호: 007 2. 건수: 3", "007 = 3 ¦ 7, 3"),
    (number(-5, "억 원"), "감소액 5억 원 ¦ 전년 대비 감소액: 5억 ¦ 5억 원 줄었습니다", "증가액 5억 원"),
    (number(11, "월"), "11월 ¦ 2011년 11월", "2011년 ¦ 2011년 1월 ¦ 11년"),
    ({"벌금 상한": number(350, "만 원")}, "벌금 상한: 350만원 이하", "벌금 상한: 350만원 이상"),
    ({"품종": "[개] 믹스견", "건수": 61}, "[개] 믹스견 (61건)", "[개] 믹스견; 건수: 61 (품종: [개] 믹스견; 건수: 62)"),
    (number(21, "대"), "제21대 ¦ 21대", "제22대"),
    (number(3, "필지"), "3필지 ¦ 3개 ¦ 3", "3원"),
    (number(0, "명"), "0 ¦ 0명 ¦ 없음 ¦ 0명 (없음)", "모름 ¦ 알 수 없음 ¦ 정보 없음"),
    (1, "1 ¦ 하나 ¦ 한 건", "일부 ¦ 없음 ¦ 한두 건 ¦ 일이 건"),
    (
        date(2026, 1, 30),
        "20260130 ¦ 2026. 1. 30. ¦ 2026년 1월 30일 ¦ 2026-01-30 ¦ 2026/1/30 ¦ 2026.01.30(금) ¦ "
        r"2026년 1월 30일 금요일입니다. ¦ 2026\text{년 }1\text{월 }30\text{일} ¦ '26. 1. 30. ¦ January 30, 2026 ¦ "
        r"제안일: 2026-01-30 ¦ 2026\text{-}01\text{-}30",
        "2026-01-31 ¦ 2025-01-30 ¦ 1월 30일 ¦ 2026년 1월 ¦ 2026-01-30 (토) ¦ 2026-01-30 이후 ¦ "
        "2026-01-30~2026-01-31 ¦ 2026-01-30 (2026-01-31) ¦ 2026년 1월 30일경 ¦ 2026-13-30 ¦ 2026130",
    ),
    (
        Time("14:30"),
        "14:30 ¦ 14:30:00 ¦ 14시 30분 ¦ 오후 2시 반 ¦ 2:30 PM ¦ 1430",
        "02:30 ¦ 오전 2시 30분 ¦ 14:30:20 ¦ 38:30 ¦ 14시",
    ),
    (
        Time("24:10:30"),
        "24:10:30 ¦ 00:10:30 ¦ 익일 0시 10분 30초 ¦ 밤 12시 10분 30초",
        "24:10 ¦ 12:10:30 ¦ 오후 12:10:30",
    ),
    (
        "강남구",
        unicodedata.normalize("NFD", "강남구")
        + r" ¦  강 남구  ¦ \text{강남구} ¦ 강남구입니다. ¦ '강남구' ¦ 「강남구」입니다 ¦ 정답은 강남구입니다 ¦ "
        "자치구: 강남구 ¦ 강남구 (12건) ¦ 강\u200b남구 ¦ [강남구] ¦ 강남구임",
        "강남구 또는 서초구 ¦ 구 ¦ 강남 ¦ 강남구청 ¦ 강남구 (서초구) ¦ 서초구 (강남구) ¦ 강남구, 서초구 ¦ "
        "강남구/서초구 ¦ 강남구 등 ¦ 강남구 아님 ¦ 서초구: 강남구 ¦ 강남구? ¦ 강남구 (서초구 12건) ¦ 강남구(2) ¦ "
        "강남구입니다. 서초구입니다.",
    ),
    (
        "홍길동",
        "홍길동 의원 ¦ 홍길동 의원입니다 ¦ 홍길동 씨 ¦ 국회의원 홍길동 ¦ 홍길동 전 의원",
        "홍길 ¦ 홍길동 외 1인 ¦ 홍길동 의원실 ¦ 홍길동의원",
    ),
    ("김정", "김정 님 ¦ 김정 의원", "김정임 ¦ 김정님 ¦ 김정현 의원 ¦ 김정은"),
    (
        "(주)한국",
        "한국 ¦ ㈜한국 ¦ 주식회사 한국 ¦ 한국(주) ¦ 한국 주식회사입니다",
        "(유)한국 ¦ (주) ¦ 한국전력 ¦ 한국(우) ¦ 주한국",
    ),
    (
        Name("SK하이닉스", ("에스케이하이닉스",)),
        "sk 하이닉스 ¦ ＳＫ하이닉스 ¦ 에스케이하이닉스(주) ¦ SK하이닉스 (에스케이하이닉스)",
        "SK",
    ),
    ({"Dream Inc.,", "가람"}, "가람, Dream Inc., ¦ Dream Inc., 가람", "가람, Dream"),
    ("KT&G", r"KT&G ¦ \text{KT\&G}", "KT ¦ KTG"),
    ("5·18 특별법(대안)", "5ㆍ18특별법 (대안) ¦ 「5.18 특별법(대안)」", "5·18 특별법 ¦ 518 특별법(대안)"),
    (
        "00126380",
        r"00126380 ¦ \texttt{00126380} ¦ '00126380' ¦ 고유번호: 00126380",
        "126380 ¦ 000126380 ¦ 00126380, 00126381",
    ),
    (Code("124-81-00998"), "1248100998 ¦ 124-81-00998", "12-481-00998"),
    (Text("세금을 낮춘다."), "세금을  낮춘다", "세금을 낮춘다... ¦ 세금을 낮춘다 또는 높인다"),
    (
        {"강남구", "서초구", "중구"},
        "중구, 강남구, 서초구 ¦ 강남구,서초구,중구 ¦ 강남구와 서초구, 그리고 중구입니다. ¦ 강남구·서초구·중구 ¦ "
        r"강남구 서초구 및 중구 ¦ \{\text{강남구}, \text{중구}, \text{서초구}\} ¦ ['중구', '강남구', '서초구'] ¦ "
        r"1. 중구 2. 서초구 3. 강남구 ¦ - 중구 \\ - 서초구 \\ - 강남구 ¦ 중구, 강남구, 서초구 (총 3곳) ¦ "
        "중구(1건), 강남구(2건), 서초구(1,200건) ¦ 자치구: 중구, 강남구, 서초구",
        "강남구, 서초구 ¦ 강남구, 서초구, 중구, 종로구 ¦ 강남구, 서초구 또는 중구 ¦ 강남구, 서초구, 중구 등 ¦ "
        "강남구, 강남구, 서초구 ¦ 강남구, 서초구 (중구) ¦ 강남구, 서초구, 중구 (종로구) ¦ "
        "종로구: 강남구, 서초구, 중구 ¦ 강남구, 서초구, 중구, 총 4곳",
    ),
    ({1200, 5}, "1,200, 5 ¦ 5,1200 ¦ 5; 1,200", "1, 200, 5 ¦ 5/1200 ¦ 5~1200 ¦ 5 - 1200 ¦ 1.5, 2.1200 ¦ -5, 1200"),
    ({1, 200, 5}, "1, 200, 5 ¦ 1,200,5", "1,200, 5"),
    (
        {"가, 나 및 다에 관한 법률", "내과"},
        "내과, 가, 나 및 다에 관한 법률 ¦ 「가, 나 및 다에 관한 법률」과 내과",
        "가, 내과, 나 및 다에 관한 법률",
    ),
    (SetOf(()), "없음 ¦ 없습니다.", "강남구"),
    (
        ["가람", "나래", "다온"],
        "가람, 나래, 다온 ¦ 1. 가람 2. 나래 3. 다온 ¦ 1위 가람, 2위 나래, 3위 다온 ¦ 가람 > 나래 > 다온 ¦ "
        r"가람 \to 나래 \to 다온 ¦ 3위: 다온, 2위: 나래, 1위: 가람 ¦ ① 가람 ② 나래 ③ 다온 ¦ "
        "가람(1위), 나래(2위), 다온(3위) ¦ 가람, 나래, 다온 순입니다 ¦ "
        r"\begin{array}{ll} 1 & 가람 \\ 2 & 나래 \\ 3 & 다온 \end{array} ¦ "
        "1위 가람(30건), 2위 나래(20건), 3위 다온(10건) ¦ 순위: 가람, 나래, 다온 ¦ "
        "가람: 30건, 나래: 20건, 다온: 10건 ¦ 가람 30건, 나래 20건, 다온 10건",
        "나래, 가람, 다온 ¦ 가람 < 나래 < 다온 ¦ 가람 = 나래 > 다온 ¦ 2. 가람 1. 나래 3. 다온 ¦ "
        "1위 가람, 1위 나래, 3위 다온 ¦ 가람, 나래 ¦ 가람, 나래, 다온, 라온 ¦ 가람 3위 나래 2위 다온 1위 ¦ "
        "0. 다온 1. 가람 2. 나래 ¦ 가람, 나래, 다온 역순",
    ),
    (
        BILLS,
        "위원회: 법제사법위원회; 건수: 12건 ¦ 건수: 12, 위원회: 법제사법위원회 ¦ 법제사법위원회, 12 ¦ "
        "법제사법위원회 (12건) ¦ 법제사법위원회(12건)입니다. ¦ 법제사법위원회 12건 ¦ 법제사법위원회: 12건 ¦ "
        r"법제사법위원회 - 12건 ¦ (법제사법위원회, 12) ¦ \text{위원회: 법제사법위원회} \\ \text{건수: } 12 ¦ "
        "위원회는 법제사법위원회이고, 건수는 12건입니다. ¦ "
        r"\begin{aligned} \text{위원회} &: \text{법제사법위원회} \\ \text{건수} &: 12 \end{aligned} ¦ "
        '{"위원회": "법제사법위원회", "건수": 12} ¦ 위원회: 법제사법위원회\n건수: 12; ¦ '
        "위원회: 법제사법위원회 (12건); 건수: 12 ¦ 법제사법위원회로 총 12건 ¦ 위원회=법제사법위원회 | 건수(건)=12 ¦ "
        "위원회:\n법제사법위원회\n건수:\n12",
        "법제사법위원회 ¦ 12 ¦ 12, 법제사법위원회 ¦ 법제사법위원회, 13 ¦ 정무위원회, 12 ¦ "
        "건수: 법제사법위원회; 위원회: 12 ¦ 정당: 법제사법위원회; 건수: 12 ¦ 법제사법위원회 (13건), 12 ¦ "
        "법제사법위원회, 12, 13 ¦ 법제사법위원회, 정무위원회, 12 ¦ 위원회: 법제사법위원회; 건수: 12; 건수: 13 ¦ "
        "법제사법위원회 -12 ¦ 법제사법위원회, - 12 ¦ 법제사법위원회 (12건 이상) ¦ "
        "법제사법위원회 또는 정무위원회; 12 ¦ 위원회: 법제사법위원회; 건수(만 건): 12건 ¦ "
        "위원회: 법제사법위원회; 건수(13): 12건 ¦ 위원회: 법제사법위원회; 건수: - 12",
    ),
    (
        VOTES,
        "찬성 150명, 반대 20명 ¦ 반대: 20; 찬성: 150 ¦ 150, 20 ¦ 150명 / 20명 ¦ 20명(반대), 150명(찬성) ¦ "
        "찬성:150,반대:20",
        "20, 150 ¦ 찬성: 20; 반대: 150 ¦ 반대: 150; 찬성: 20 ¦ 기권: 150; 반대: 20 ¦ 150~20 ¦ 150 또는 20 ¦ "
        "150명(반대), 20명(찬성)",
    ),
    (
        {"회사": "Dream Co., Ltd.", "매출액": number(1200, "억 원"), "증가율(%)": number("-3.5", "%", 1)},
        "Dream Co., Ltd., 1,200억 원, -3.5% ¦ Dream Co., Ltd. (1,200억, -3.5%) ¦ "
        "증가율: -3.5; 매출액(억 원): 1,200; 회사: Dream Co., Ltd",
        "Dream Co., Ltd., 1,200만 원, -3.5% ¦ 회사: Dream Co., Ltd.; 매출액(만 원): 1,200; 증가율: -3.5 ¦ "
        "Dream Co., 1200, -3.5",
    ),
    (
        {"찬성": {"가람", "나래"}, "반대": {"다온"}},
        "찬성: 나래, 가람; 반대: 다온 ¦ 반대: 다온, 찬성: 가람, 나래 ¦ 가람, 나래; 다온 ¦ [가람, 나래], [다온]",
        "가람; 나래, 다온 ¦ 가람, 나래, 다온 ¦ 가람; 나래; 다온 ¦ 찬성: 가람; 반대: 나래, 다온 ¦ "
        "찬성: 가람, 나래, 다온",
    ),
    (
        {"순위": ["가람", "나래"], "합계": 30},
        "순위: 가람 > 나래; 합계: 30 ¦ 가람, 나래, 30",
        "순위: 나래, 가람; 합계: 30",
    ),
    (
        {"날짜": date(2026, 1, 30), "시각": Time("09:05")},
        "2026. 1. 30. 09:05 ¦ 시각: 9:05; 날짜: 20260130",
        "2026-01-30, 9:50",
    ),
]


@pytest.mark.parametrize(("expected", "boxes"), [(expected, right) for expected, right, _ in CASES])
def test_right_answers_pass(expected, boxes):
    assert [box for box in boxes.split(" ¦ ") if not grade_answer(expected, rf"답은 \boxed{{{box}}} 입니다.")] == []


@pytest.mark.parametrize(("expected", "boxes"), [(expected, wrong) for expected, _, wrong in CASES])
def test_wrong_and_hedged_answers_fail(expected, boxes):
    assert [box for box in [*boxes.split(" ¦ "), ""] if grade_answer(expected, rf"\boxed{{{box}}}")] == []


@pytest.mark.parametrize(
    ("reply", "passes", "reason"),
    [
        (r"\boxed{41} 따라서 $\boxed {41건}$", True, "the box holds the expected `41`"),
        (r"<think>\boxed{42}</think>\boxed{41}", True, "expected"),
        (r"\boxed{} 안에 적으면 \boxed{41}", True, "expected"),
        (r"가결 또는 부결된 법안은 \boxed{41}건입니다. 이상입니다.", True, "expected"),
        (r"\boxed{41} 또는 \boxed{41건}", True, "expected"),
        (r"\boxed{41} 또는 마흔한 건입니다.", True, "expected"),
        (r"\boxed{41}건이 가결 또는 부결되었습니다.", True, "expected"),
        (r"지난해를 \boxed{41}건 초과했습니다.", True, "expected"),
        (r"<think>\boxed{41}</think>\boxed{42}", False, "expected `41`, but the box holds `42`"),
        (r"<think>\boxed{41}", False, "no answer"),
        ("41", False, "no answer"),
        ("", False, "no answer"),
        (r"\boxed{41} \boxed{42}", False, "hedge: `41`, `42`"),
        (r"\boxed{42} 아니, \boxed{41}", False, "hedge"),
        (r"\boxed{41} \boxed{42", False, "never closed"),
        (r"$\boxed{41}$ 또는 42", False, "또는 42"),
        (r"42 또는 \boxed{41}", False, "42 또는"),
        (r"\boxed{41}건이거나 42건", False, "beside"),
        (r"\boxed{41}이 아닙니다", False, "beside"),
        (r"\boxed{41}건 이상입니다", False, "beside"),
        (rf"\boxed{{41{' ' * MAX_BOXED}}}", False, "over 2000 characters"),
    ],
)
def test_the_reply_around_the_box(reply, passes, reason):
    verdict, said = check_response(as_answer(41), reply)
    assert verdict is passes
    assert reason in said


def test_a_unit_just_outside_the_box_counts():
    assert grade_answer(number(120, "억 원"), r"\boxed{120}억 원입니다")
    assert grade_answer(number(120, "건"), r"\boxed{120} 원안 가결만 세었습니다")
    assert not grade_answer(number(120, "억 원"), r"\boxed{120}만 원입니다")


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("a<think>b</think>c<think>d</think>e", "ace"),
        ("opened in the prompt</think>a", "a"),
        ("a<think>never closed", "a"),
        ("<think>a<think>b</think>c", "c"),
        ("no tags", "no tags"),
    ],
)
def test_thinking_is_dropped(text, kept):
    assert strip_thinking(text) == kept


def test_nothing_is_evaluated(tmp_path):
    mark = tmp_path / "ran"
    for box in ("9**9**9**9", "__import__('os')", f"open({str(mark)!r}, 'w').write('') + 9999", "9e999999999"):
        assert not grade_answer(9999, rf"\boxed{{{box}}}")
    assert not mark.exists()


@pytest.mark.parametrize("unit", ["{", "\\boxed{", "\\boxed{1}", "<think>", "\\", "9", "\\frac{", "만", "(", "\ud800"])
def test_huge_and_deep_replies_fail_without_raising(unit):
    for expected in (7, {"a", "b"}, BILLS):
        assert not grade_answer(expected, unit * 20_000)
        for count in (150, 20_000):
            verdict, reason = check_response(as_answer(expected), "\\boxed{" + unit * count + "}" * count)
            assert not verdict
            assert len(reason.encode()) < 1000


def test_a_tangled_box_fails_at_the_bound_on_the_search():
    expected = {"가": set(range(30)), "나": [f"후보{index}" for index in range(30)], "다": 1}
    written = write(as_answer(expected))
    assert grade_answer(expected, rf"\boxed{{\text{{{written}}}}}")
    assert not grade_answer(expected, rf"\boxed{{{written}{' 정답:' * 400}}}")


def test_a_long_list_of_numbers_passes_inside_a_record():
    amounts = [1000 + 37 * index for index in range(60)]
    listed = ", ".join(f"{amount:,}건" for amount in reversed(amounts))
    assert grade_answer({"목록": set(amounts), "시각": "09:00"}, rf"\boxed{{목록: {listed}; 시각: 9시}}")


def test_long_lists_pass_in_any_form():
    names = [Name(f"제{index}호 가, 나 및 다 법률안") for index in range(60)]
    listed = ", ".join(name.value for name in reversed(names))
    assert grade_answer(SetOf(tuple(names)), rf"\boxed{{{listed}}}")
    assert not grade_answer(Ranking(tuple(names)), rf"\boxed{{{listed}}}")
    assert grade_answer(Record((("법안", SetOf(tuple(names))), ("건수", number(60)))), rf"\boxed{{{listed}; 60건}}")


@pytest.mark.parametrize("stretch", ["만", "만1", " 만", "1", "총", "중", "1,000"])
def test_a_remark_that_repeats_itself_fails_without_endless_backtracking(stretch):
    for expected in (987, "강남구"):
        assert not grade_answer(expected, rf"\boxed{{{expected} (1{stretch * 35}뷁)}}")
