"""Remarks in brackets after a value.

What stands outside the brackets is the answer, so a remark is never searched for it. A remark is read only to refuse
it: when it doubts the value, changes its unit or sign, offers another, or makes a name another thing's name.
"""

import re
from collections.abc import Iterator

from kopa_rewards.answers import Code, Date, Name, Number, Scalar, Time
from kopa_rewards.dates import matches_date, matches_time, read_date, read_time
from kopa_rewards.labels import DOUBT, OR, is_rival, is_role
from kopa_rewards.names import is_person, is_place_or_body, key, matches_code, matches_name
from kopa_rewards.quantities import FALL, LOSS, RISE, any_number, approximates, is_amount, matches_number, same_unit

LONGEST = 200

_PARTS = re.compile(r", |,(?![0-9]{3}(?![0-9]))|[;|\n]| / ")
_QUALIFIER = re.compile(
    r"(?<![가-힣])(?:최소|최대|최고|최저|적어도|많아야|많아도|거의|약|대략|대충|즉|및|그리고|또|외|등|실제로?는?|사실은?)(?![가-힣])|"
    r"(?:이상|이하|미만|초과|이내|이전|이후|내외|안팎|남짓|전후|정도|가량|쯤|무렵|부터|까지|제외|포함|없음|[±<>≥≤≈=→])(?![가-힣])"
)
_OR_A_VALUE = re.compile(rf"^(?:{OR})|(?:{OR})[ ,]*(?:$|약|[-0-9])", re.I)
_UNIT_NOTE = re.compile(r"(?<![가-힣])단위(?:[는로임])?(?![가-힣]) ?:?| (?:표기|환산)$")
_MONEY = re.compile(r"(?<![0-9가-힣])(?<![0-9십백천만억조] )((?:[십백천만억조]+ ?)?(?:원|달러))(?:으?로)?(?![가-힣])")
_SIGN = re.compile(f"(?:(?P<down>{LOSS}|{FALL}|음수|마이너스)|(?:{RISE})(?:[액분]| ?폭)?)$")
_WORKING = re.compile(r"[0-9][^=≈]*?[-+×*÷/][ (]*[0-9][^=≈]*(?:[=≈] ?(?P<result>[^=≈]+))?$")
_ARTICLE = re.compile("제[0-9]+조")
_OF_A_DATE = re.compile(r"[월화수목금토일](?:요일)?|(?:[0-9]+월 ?)?[0-9]+일|음력.*")
_OF_A_TIME = re.compile("오전|오후|새벽|아침|낮|저녁|밤|익일|다음 ?날|전날|[ap]m", re.I)
_EDITION = re.compile(r".|[ivx]+|제?[0-9]+(?:호|차|종|형|기|급|판|개월|년)")
_FACT = re.compile(
    "[0-9] ?[만억조천]? ?[건개곳명표석원점주위%]|[0-9]{4}|:|호선$|[가-힣] [0-9,.]+$|^[-+]?[0-9,.]+$|비례"
)
_KIND_OF_PRODUCT = re.compile(".+[형용식판안]|[단복]리|[무유]배당|인터넷|온라인|모바일|비대면|우선주|분교장?")


def split_remark(text: str) -> tuple[str, str] | None:
    """`A (B)` or `A [B]` as `A ` and `B`. The remark may hold brackets of its own."""
    if not text.endswith((")", "]")):
        return None
    depth = 0
    for at in range(len(text) - 1, max(0, len(text) - LONGEST), -1):
        depth += (text[at] in ")]") - (text[at] in "([")
        if depth == 0:
            return text[:at], text[at + 1 : -1].strip()
    return None


def remarks_in(text: str) -> Iterator[str]:
    """What each outermost pair of brackets holds, unless it opens the text."""
    opened: list[int] = []
    for found in re.finditer(r"[()\[\]]", text):
        if found[0] in "([":
            opened.append(found.end())
        elif opened and (start := opened.pop()) > 1 and opened in ([], [1]):
            yield text[start : found.start()]


def parts_of(remark: str) -> list[str]:
    return [part.strip() for part in _PARTS.split(remark) if part.strip()]


def is_remark(expected: Scalar, main: str, remark: str) -> bool:
    """Whether the remark leaves `main`, which states the value, as the one answer."""
    if DOUBT.search(remark) or re.search(OR if isinstance(expected, Name) else _OR_A_VALUE, remark):
        return False
    if isinstance(expected, Name) and (_continues(expected, main, remark) or is_rival(expected, remark)):
        return False
    return all(_is_harmless(expected, main.rstrip(), part) for part in parts_of(remark))


def offers(expected: Scalar, text: str) -> bool:
    """Whether the text is, by its form, some value of the expected kind."""
    match expected:
        case Number():
            ends = text.split("~")
            return not _ARTICLE.match(text) and all(matches_number(any_number(expected), end.strip()) for end in ends)
        case Date():
            return bool(read_date(text))
        case Time():
            return bool(read_time(text))
        case Code(code):
            return text.replace("-", "").isdigit() or _shape(text) == _shape(code)
        case Name():
            words = text.split(" ")
            while len(words) > 1 and is_amount(words[-1]):
                words.pop()
            return is_rival(expected, " ".join(words).rstrip(":"))


def _shape(code: str) -> str:
    return re.sub("[0-9]+", "0", re.sub("[^0-9-]+", "a", key(code)))


def _is_harmless(expected: Scalar, main: str, part: str) -> bool:
    match expected:
        case Number():
            if (verdict := _is_harmless_to_number(expected, main, part)) is not None:
                return verdict
        case Date():
            if matches_date(expected, part) or _OF_A_DATE.fullmatch(part):
                return matches_date(expected, part) or matches_date(expected, f"{main} {part}")
        case Time():
            if matches_time(expected, part) or _OF_A_TIME.fullmatch(part):
                return matches_time(expected, part) or matches_time(expected, f"{part} {main}")
        case Code():
            if matches_code(expected, part):
                return True
        case Name():
            if matches_name(expected, part):
                return True
            if re.match("외 ?[0-9]", part):
                return False
    rest = " ".join(_QUALIFIER.sub(" ", part).split())
    return bool(rest) and not offers(expected, rest)


def _is_harmless_to_number(expected: Number, main: str, part: str) -> bool | None:
    """None if the part is no restatement, unit, sign or working."""
    if matches_number(expected, part) or approximates(expected, part, main):
        return True
    if re.search("(?<![가-힣])단위", part) or same_unit(part, ""):
        return same_unit(_UNIT_NOTE.sub("", part).strip(), expected.unit)
    if (found := _MONEY.search(part)) and not same_unit(found[1], expected.unit):
        return False
    # In `(대전 10명 감소)` the word is another amount's.
    if (found := _SIGN.search(part)) and not re.search("[0-9][^ 년월일]*( 원)? ?$", part[: found.start()]):
        return matches_number(expected, f"{main} {'감소' if found['down'] else '증가'}")
    if _QUALIFIER.fullmatch(part):
        return matches_number(expected, f"{main} {part}") or matches_number(expected, f"{part} {main}")
    if (found := _WORKING.match(part.lstrip("=(-| "))) and "~" not in part:
        return not (result := found["result"]) or not offers(expected, result) or matches_number(expected, result)
    return None


def _continues(expected: Name, main: str, remark: str) -> bool:
    """Whether the brackets belong to a name: `고향적금(복리)` is another product than `고향적금`."""
    name, words = expected.value, key(remark)
    if _EDITION.fullmatch(words):
        return True
    if matches_name(expected, remark):
        return False
    if is_place_or_body(words):
        # A small place is told from its namesakes by its city: `서면(홍천군)`.
        return name[-1] in "읍면동리" and bool(re.fullmatch("[가-힣]+[시군구]", remark))
    if is_person(name) and name[-1] not in "읍면동리선":
        return False
    if main.endswith(" "):
        return bool(_KIND_OF_PRODUCT.fullmatch(words))
    return not (_FACT.search(remark) or is_role(words))
