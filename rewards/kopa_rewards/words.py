"""The words that may stand beside a value.

A word must be known: the question's own, or one of `VOCABULARY`. The lists of doubts and bounds then take out those
known words that would still change the value. Only where no question is given may any plain noun describe a figure.
English words are judged by `english`.
"""

import re
from functools import lru_cache

from kopa_rewards import english
from kopa_rewards.answers import Name, Scalar, Text, Wording
from kopa_rewards.names import TITLES
from kopa_rewards.numerals import read_numeral
from kopa_rewards.units import COUNTED, conversion

OR = rf"또는|혹은|아니면|내지|거나|\b(?i:{english.OR})\b"
DOUBT = re.compile(
    r"아[니닌닐님닙]|오답|예시|모[르름른릅]|몰라|아마(?![가-힣])|아마도|어쩌면|추[정측]|짐작|"
    r"불확실|확실[하치]|가능성|[일할을] ?수도|[일인]지도|"
    r"수 있(?:음|다|습니다|어요)|듯|것 같|틀[린림렸릴]|(?:정정|후보|최종|정답) ?[0-9]|정정 ?:|"
    r"역순|미확인|확인 (?:필요|불가)|중 하나|차선|\?|"
    r"(?<![가-힣])(?:기타|미상|불명|임의|후보 ?:|정답 ?[:은]|답 ?[:은])(?![가-힣])|"
    rf"\b(?:{english.DOUBT})\b",
    re.I,
)
HEDGING = re.compile(
    rf"{OR}|^제외|아[니닌닐님닙]|오답|예시|이상|이하|미만|초과|최소|최대|적어도|많아야|상한|하한|마이너스|"
    r"모르|단위|손실|적자|(?<![가-힣])[십백천만억조]* ?원(?![가-힣])|달러|\b(?:not|min|max|at least|at most|than)\b",
    re.I,
)
_CHANGING = re.compile(
    "감소|감액|하락|인하|줄[어었인임]|내[린림]|결손|손해|음[수의력]|영하|최고|최저|한도|이내|이전|이후|거의|아마|대충|남짓|내외|"
    "안팎|가량|^넘|[많적높낮]|겨우|기껏|고작|무려|절반|[없않못빼뺀틀]|말고|모[름른]|제외|불명|미상|오류|추[정측]|^수[십백천만억]|"
    "미달|부족|모자[라람랍]|[웃밑][돌돕]|[상하]회|육박|근접|가까[운이움]|무렵|오[전후]|새벽|저녁|아침|익일|전[날후]|다음|"
    "(?:보다|부터|까지|에서|이나|(?<![학결])과|[와랑쯤])$|"
    "^(?:안|외|비|불|미|반|몇|약|및|등|중|또|더|덜|여|경|전|후|뒤|밤|곱하기|나누기|더하기|플러스)$"
)
ACTS = "찬성|반대|기권|불참|참석|출석|가결|부결|발의|합격|응시|해당"
NOUN = re.compile(f"{COUNTED}|{ACTS}|소관|대표|표결|이름|총|전체|수|건수|인원|금액|차이|비율|증가율|열차|세대|만기")
ROLE = re.compile(
    f"(?!후보$)(?:{TITLES}|{COUNTED}|이름|성명|명칭|제목|목록|명단|순위|순서|주주|상품|법률|도시|시군구|곳|사람|1위|"
    f"(?:발의|제안|작성|책임)자|배우자|(?i:{english.ROLE}))(?:명|들)?"
)
VOCABULARY = re.compile(
    f"{NOUN.pattern}|{ROLE.pattern}|담당|소속|합계?|총[합계액]|평균|개수|값|수치|모두|각각|그중|가장|제일|같은|조건|기준|"
    "대비|포함|현재|현행|조회|계산|중복|결측|누적|전년|올해|연간|날짜?|일자|시각|시간|기간|번호|코드|가격|요금|면적|길이|"
    "기온|농도|종가|득표|시가총액|증가|남[성자]|여[성자]|정규직|계약직|[상하]행|보통주|연결|별도|등록|접수|"
    "처리|계류|시작|종료|마감|시행|공포|설립|상장|출발|도착|근무|영업|운영|휴업|폐업|판매|평일|[월화수목금토일]요일|양력|"
    "(?:진학|합격|투표|득표|등락|증감|점유|수익|취업|경쟁)[률율]|[중것명건개표일및]|있|많|높|더한"
)
"""Words that say what a value is of, whatever the question."""
_ENDING = re.compile(
    "[이가은는을를의에와과로인한된할함됨자액량분]|으로|에서|보다|[했됐었았]?(?:다|던|음|습니다)|[합됩입]니다|[하되]는|받은"
)
# Before a noun these describe it, and before a number they bound it: `최고 기온 30도`, `최고 30도`.
DESCRIBING = re.compile(
    r"(?:최[대소고저] ?|(?:가장|제일) [가-힣]+ |(?<=[^ ] )이[상하]인 )(?=[가-힣]{2}|[곳것날달해역])(?!약|대략)|"
    rf"(?i:(?<!\bat )\b(?:{english.SUPERLATIVE}|first|last) (?!(?:of|is|was)\b)(?=[a-z가-힣]{{2}})|"
    r"(?<=\bthe )(?:two|three|four|five) (?=[a-z]))"
)
MODIFIER = re.compile("제?[0-9]+(?:학?년도?|월|일|대|분기|회|차|호선|학년|번)의?|[이두세네]")


@lru_cache(maxsize=4096)
def is_noun(word: str) -> bool:
    """Whether a word only tells what is measured: it holds no number, unit, sign, bound, doubt or negation."""
    if NOUN.fullmatch(word) or english.is_plain(word):
        return True
    if not re.fullmatch("[가-힣]{1,20}(?:[/·][가-힣]{2,20})?", word) or any(
        kind.search(word) for kind in (HEDGING, _CHANGING, DOUBT)
    ):
        return False
    rest = found[1] if (found := read_numeral(word)) else word
    return bool(rest) and not conversion(rest.removesuffix("의"), "")


def is_known(expected: Scalar | Text, word: str) -> bool:
    """Whether a word is the question's or the vocabulary's. An English word must be so as a whole."""
    if english.WORD.fullmatch(word):
        return english.is_known(expected, word)
    latin = re.findall("[A-Za-z]*[a-z]{3}[A-Za-z]*", word)
    return _is_made_of(word, expected.wording) and all(english.is_known(expected, part) for part in latin)


@lru_cache(maxsize=4096)
def _is_made_of(word: str, wording: Wording) -> bool:
    """Whether a word is made of the question's words and the vocabulary's, with perhaps an ending."""
    for end in range(1, len(word) + 1) if len(word) <= 30 else ():
        stem, rest = word[:end], word[end:]
        known = (end > 1 and (stem in wording.question or stem in wording.labels)) or VOCABULARY.fullmatch(stem)
        if known and (not rest or _ENDING.fullmatch(rest) or _is_made_of(rest, wording)):
            return True
    return word in wording.question.split()


def describes(expected: Scalar | Text, word: str) -> bool:
    """Whether a word beside the value only says what it is of."""
    closed = expected.wording.question or isinstance(expected, Name) or english.WORD.fullmatch(word)
    return is_noun(word) and (not closed or is_known(expected, word))


def is_description(expected: Scalar | Text, words: str) -> bool:
    """Whether words that stand right before a value, as in `2024년 최고 기온 30도`, leave it as it is."""
    return are_nouns(words) and all_known(expected, DESCRIBING.sub("", words).split(" "))


def are_nouns(words: str) -> bool:
    *first, last = DESCRIBING.sub("", words).split(" ")
    return is_noun(last) and english.may_lead(last) and all(is_noun(word) or MODIFIER.fullmatch(word) for word in first)


def all_known(expected: Scalar | Text, words: list[str]) -> bool:
    return all(is_known(expected, word) or describes(expected, word) or MODIFIER.fullmatch(word) for word in words)
