"""Telling the words that name a value from those that could change it or be a second one."""

import re
from functools import lru_cache

from kopa_rewards.answers import Name, Number, Ranking, Record, Scalar, SetOf, Text
from kopa_rewards.names import TITLES, company, is_person, is_place_or_body, key, matches_name
from kopa_rewards.numerals import read_numeral
from kopa_rewards.quantities import LOSS, any_number, matches_number
from kopa_rewards.units import COUNTED, conversion

OR = r"또는|혹은|아니면|내지|거나|\b(?:or|vs)\b"
DOUBT = re.compile(
    r"아[니닌닐님닙]|오답|예시|모[르름른릅]|몰라|아마(?![가-힣])|아마도|어쩌면|추[정측]|짐작|"
    r"불확실|확실[하치]|가능성|[일할을] ?수도|[일인]지도|"
    r"수 있(?:음|다|습니다|어요)|듯|것 같|틀[린림렸릴]|정정 ?[:0-9]|역순|미확인|확인 (?:필요|불가)|중 하나|차선|\?|"
    r"(?<![가-힣])(?:기타|미상|불명|임의|후보 ?:|정답 ?[:은]|답 ?[:은])(?![가-힣])|"
    r"\b(?:not|maybe|perhaps|possibly|probably|guess|unsure|either|actually)\b",
    re.I,
)
HEDGING = re.compile(
    rf"{OR}|아[니닌닐님닙]|오답|예시|이상|이하|미만|초과|최소|최대|적어도|많아야|상한|하한|마이너스|"
    r"모르|단위|손실|적자|(?<![가-힣])[십백천만억조]* ?원(?![가-힣])|달러|\b(?:not|min|max)\b",
    re.I,
)
_CHANGING = re.compile(
    "감소|감액|하락|인하|줄[어었인임]|내[린림]|결손|손해|음[수의력]|영하|최고|최저|한도|이내|이전|이후|거의|아마|대충|남짓|내외|"
    "안팎|가량|^넘|[많적높낮]|겨우|기껏|고작|무려|절반|[없않못빼뺀틀]|말고|모[름른]|제외|불명|미상|오류|추[정측]|^수[십백천만억]|"
    "미달|부족|모자[라람랍]|[웃밑][돌돕]|[상하]회|육박|근접|가까[운이움]|무렵|오[전후]|새벽|저녁|아침|익일|전[날후]|다음|"
    "(?:보다|부터|까지|에서|이나|(?<![학결])과|[와랑쯤])$|"
    "^(?:안|외|비|불|미|반|몇|약|및|등|중|또|더|덜|여|경|전|후|뒤|밤|곱하기|나누기|더하기|플러스)$"
)
_ACTS = "찬성|반대|기권|불참|참석|출석|가결|부결|발의|합격|응시|해당"
_KNOWN = re.compile(
    f"{COUNTED.replace(' ', '|')}|{_ACTS}|소관|대표|표결|이름|총|전체|수|건수|인원|금액|차이|비율|증가율|열차|세대|만기"
)
_ROLE = re.compile(f"{TITLES}|이름|성명|명칭|목록|명단|순위|순서|정답|주주|[가-힣]{{2,}}자")
_PREDICATE = re.compile(f"(.+[명건표곳개])(?:[이가] ?| )({_ACTS})(?:함|됨|(?:했|하였|됐|되었)(?:다|습니다|음))?\\.?")
# Before a noun these describe it, and before a number they bound it: `최고 기온 30도`, `최고 30도`.
_DESCRIBING = re.compile(r"(?:최[대소고저] ?|(?:가장|제일) [가-힣]+ |(?<=[^ ] )이[상하]인 )(?=[가-힣]{2})(?!약|대략)")
_MODIFIER = re.compile("제?[0-9]+(?:학?년도?|월|일|대|분기|회|차|호선|학년|번|위)의?|[이두세네]")
_LOSS = re.compile(f"(?:{LOSS})$")

_SPARE = frozenset(("수", "개수", "갯수", "건수", "총", "전체", "값", "수치", "이름", "날", "날짜", "일자", "곳", "것"))
_SYNONYMS = {
    **dict.fromkeys(("최댓값", "최대값", "최고", "최고값", "최대치"), "최대"),
    **dict.fromkeys(("최솟값", "최소값", "최저", "최저값", "최소치"), "최소"),
    **dict.fromkeys(("합", "총합", "총계"), "합계"),
    **{"전화번호": "연락처", "대표이사": "대표"},
}
_SUFFIX = re.compile("(?<=..)(?:[수표명권값일자한된]|일자|자[수명]|받은)$|(?<=역)명$|(?<=..[^회동발])의$")
_COMPOUND = re.compile(f"({_KNOWN.pattern})({_KNOWN.pattern}|코드|번호)")


@lru_cache(maxsize=4096)
def is_noun(word: str) -> bool:
    """Whether a word only tells what is measured: it holds no number, unit, sign, bound, doubt or negation."""
    if _KNOWN.fullmatch(word):
        return True
    if not re.fullmatch("[가-힣]{1,20}(?:[/·][가-힣]{2,20})?", word) or any(
        kind.search(word) for kind in (HEDGING, _CHANGING, DOUBT)
    ):
        return False
    rest = found[1] if (found := read_numeral(word)) else word
    return bool(rest) and not conversion(rest.removesuffix("의"), "")


def is_description(words: str) -> bool:
    """Whether words that stand right before a value, as in `2024년 최고 기온 30도`, leave it as it is."""
    *first, last = _DESCRIBING.sub("", words).split(" ")
    return is_noun(last) and all(is_noun(word) or _MODIFIER.fullmatch(word) for word in first)


def is_label(expected: Scalar | Text, label: str) -> bool:
    """Whether what precedes a colon, or 은 or 는, neither changes the value nor is a candidate itself."""
    if HEDGING.search(_DESCRIBING.sub("", label)) or DOUBT.search(label):
        return False
    if (numeral := read_numeral(label[:40])) and not numeral[1]:
        return False
    if isinstance(expected, Text):
        return is_role(label)
    if isinstance(expected, Name):
        return not any(is_rival(expected, words) for words in (label, *re.split("[와과]? (?:및 )?", label)) if words)
    words = [word for word in label.split(" ") if not _MODIFIER.fullmatch(word)]
    if isinstance(expected, Number):
        return not _LOSS.search(label) and not any(matches_number(any_number(expected), word) for word in words)
    return not re.search("[0-9]|음력|오[전후]$|[밤낮]$|저녁$", " ".join(words))


def is_role(word: str) -> bool:
    """Whether a word says what kind of thing a name is, as 담당자 and 학교명 do."""
    return any(kind.fullmatch(form) for kind in (_ROLE, _KNOWN) for form in (word, word.removesuffix("명")))


def is_rival(expected: Name, text: str) -> bool:
    """Whether the text is shaped like the name, and so a second candidate: two people, or 강남구 and 서초구."""
    name, other = company(expected.value)[0], company(text)[0]
    last = key(text.rpartition(" ")[2])
    if not other or matches_name(expected, text) or ":" in text:
        return False
    if other.startswith(name):
        return not re.match(r"[은는이가의]?[0-9]|[은는이가의].", other[len(name) :])
    if is_person(name):
        other = re.sub(f"(?<=..)(?:{TITLES})$", "", other)
        return is_person(other) and len(other) in (3, len(name)) and not (is_role(other) or is_place_or_body(other))
    return other[-1] == name[-1] and not (name[-1].isdigit() or name.endswith(last) or is_role(last))


def split_predicate(text: str) -> tuple[str, str] | None:
    """`12명이 찬성했다` as its amount and its label."""
    found = _PREDICATE.fullmatch(text)
    return (found[1], found[2]) if found else None


def field_named(written: str, record: Record, opener: str = ";") -> int | None:
    """The one field that a written label can mean. It may leave words of the label out or add some, but not both.

    `opener` is the mark before the label. After a weak one, an added word could belong to the field before.
    """
    index, unknown = _nearest(written.replace("_", " "), tuple(label.replace("_", " ") for label, _ in record.fields))
    return index if all(_is_spare(word, record, opener) for word in unknown) else None


@lru_cache(maxsize=4096)
def _nearest(written: str, labels: tuple[str, ...]) -> tuple[int | None, list[str]]:
    """The index of the label, and the added words that are not known to be plain nouns."""
    for spellings in (labels, [label.partition("(")[0] for label in labels]):
        if same := [index for index, label in enumerate(spellings) if key(label) == key(written)]:
            return same[0] if len(same) == 1 else None, []
    known = "|".join(re.escape(word) for label in labels for word in label.split() if len(word) > 1)
    written = re.sub(f"(?<![^ ])({known})(?=(?:{known})(?![^ ]))", r"\1 ", written) if known else written
    said = _words(written)
    asked = [_words(label.partition("(")[0]) for label in labels]
    near = [index for index, words in enumerate(asked) if words - _SPARE and words - _SPARE == said - _SPARE]
    near = near or [index for index, words in enumerate(asked) if _overlap(said, words)]
    if len(near) != 1:
        return None, []
    others = frozenset().union(*(words for index, words in enumerate(asked) if index != near[0])) - _SPARE
    added = [word for word in written.split(" ") if not _words(word) <= asked[near[0]] | _SPARE]
    if any(other in word for word in added for other in others):
        return None, []
    # The label's own words stand as a plain noun, so that `최대 수용 인원` describes and `수용 인원 최대` bounds.
    phrase = [word if word in added else "항목" for word in written.split(" ") if word not in _SPARE]
    if added and not is_description(" ".join([*phrase, "것"])):
        return None, []
    return near[0], [word for word in added if not _KNOWN.fullmatch(word)]


@lru_cache(maxsize=4096)
def _words(label: str) -> frozenset[str]:
    words: list[str] = []
    for word in map(key, label.split()):
        found = None if _KNOWN.fullmatch(word) else _COMPOUND.fullmatch(word)
        words += found.groups() if found else [_SYNONYMS.get(word) or _SUFFIX.sub("", word)]
    return frozenset(words)


def _overlap(said: frozenset[str], asked: frozenset[str]) -> bool:
    if said - _SPARE and asked - _SPARE:
        said, asked = said - _SPARE, asked - _SPARE
    return bool(said and asked) and (said <= asked or asked <= said)


def _is_spare(word: str, record: Record, opener: str) -> bool:
    """Whether an added word can be neither the end of the field before nor a rival of an asked name."""
    values = [value for _, value in record.fields]
    items = [item for value in values for item in (value.items if isinstance(value, SetOf | Ranking) else (value,))]
    names = [item for item in items if isinstance(item, Name)]
    return opener in (";\n|" if names else ";\n|,") and not any(is_rival(name, word) for name in names)
