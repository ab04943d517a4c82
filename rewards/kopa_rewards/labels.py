"""Telling the words that name a value from those that could change it or be a second one."""

import re
from collections.abc import Iterator

from kopa_rewards.answers import Name, Ranking, Record, SetOf
from kopa_rewards.names import key
from kopa_rewards.numerals import read_numeral
from kopa_rewards.units import COUNTED, conversion

HEDGING = re.compile(
    "또는|혹은|아[니닌닐님]|오답|예시|이상|이하|미만|초과|최소|최대|적어도|많아야|상한|하한|마이너스|"
    r"내지|거나|모르|단위|손실|적자|(?<![가-힣])[십백천만억조]* ?원(?![가-힣])|달러|\b(?:or|not|min|max)\b",
    re.I,
)
_CHANGING = re.compile(
    "감소|감액|하락|인하|줄[어었인임]|내[린림]|결손|손해|음[수의]|영하|최고|최저|한도|이내|이전|이후|거의|아마|대충|남짓|내외|"
    "안팎|가량|넘[는게어은]|[많적높낮]|겨우|기껏|고작|무려|절반|[없않못빼뺀틀]|말고|모[름른]|제외|불명|미상|오류|추[정측]|^수[십백천만억]|"
    "(?:보다|부터|까지|에서|이나|(?<![학결])과|[와랑쯤])$|^(?:안|외|비|불|미|반|몇|약|및|등|중|또|곱하기|나누기|더하기|플러스)$"
)
_ACTS = "찬성|반대|기권|불참|참석|출석|가결|부결|발의|합격|응시|해당"
_KNOWN = re.compile(
    f"{COUNTED.replace(' ', '|')}|{_ACTS}|소관|대표|표결|이름|총|전체|수|건수|인원|금액|차이|비율|증가율|열차|세대|만기"
)
_PREDICATE = re.compile(f"(.+[명건표곳개])(?:[이가] ?| )({_ACTS})(?:함|됨|(?:했|하였|됐|되었)(?:다|습니다|음))?\\.?")


def is_noun(word: str) -> bool:
    """Whether a word only names what is measured: it holds no number, unit, sign, bound or negation."""
    if _KNOWN.fullmatch(word):
        return True
    if not re.fullmatch("[가-힣]{1,20}", word) or HEDGING.search(word) or _CHANGING.search(word):
        return False
    rest = found[1] if (found := read_numeral(word)) else word
    return bool(rest) and not conversion(rest.removesuffix("의"), "")


def split_predicate(text: str) -> tuple[str, str] | None:
    """`12명이 찬성했다` as its amount and its label."""
    found = _PREDICATE.fullmatch(text)
    return (found[1], found[2]) if found else None


def shortenings(written: str, label: str, record: Record, opener: str) -> Iterator[str]:
    """A written label without its first or last word, if that word cannot mean another field or another value.

    `opener` is the mark before the label. After anything but a firm one, the word could belong to the field before.
    """
    first, *middle = written.split(" ")
    others = [key(other) for other, _ in record.fields if other != label]
    for word, rest in ((first, middle), (middle[-1], [first, *middle[:-1]])) if middle else ():
        if any(word in other or other in word or key(written).endswith(other) for other in others):
            continue
        if _KNOWN.fullmatch(word) or (opener in ";\n|" and is_noun(word) and not _could_be_a_name(word, record)):
            yield " ".join(rest)


def _could_be_a_name(word: str, record: Record) -> bool:
    """Qualifiers such as 인근 have two syllables. Any other word, or one shaped like an asked name, may be a rival."""
    items = (
        item for _, value in record.fields for item in (value.items if isinstance(value, SetOf | Ranking) else (value,))
    )
    return any(
        len(word) != 2 or len(item.value) == 2 or item.value[-1] == word[-1] for item in items if isinstance(item, Name)
    )
