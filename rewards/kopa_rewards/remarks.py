"""Remarks in brackets after a value.

What stands outside the brackets is the answer, so a remark is never searched for it. A remark is accepted only if all
of it is shown harmless: it says the value again, or holds only known words, figures of another kind, and working that
comes to the value. After a name even less is, since brackets often make another name: `고향적금(복리)`.
"""

import re
from collections.abc import Iterator
from fractions import Fraction

from kopa_rewards import english, quantities
from kopa_rewards.answers import Answer, Code, Date, Name, Number, Scalar, Text, Time
from kopa_rewards.dates import MONTH, NEXT_DAY, PART_OF_DAY, WEEKDAY, matches_date, matches_time, read_date, read_time
from kopa_rewards.glosses import is_gloss
from kopa_rewards.names import is_affiliation, is_person, key, matches_code, matches_name
from kopa_rewards.numerals import SCALE
from kopa_rewards.quantities import FALL, LOSS, RISE, matches_number, same_unit, values_of, works_out
from kopa_rewards.units import CURRENCY, UNIT, names_the_unit
from kopa_rewards.words import DOUBT, OR, ROLE, VOCABULARY, describes, is_known

LONGEST = 200

_ENGLISH_DATE = rf"(?i:\b(?:[0-9]{{1,2}} (?:{MONTH})\.?|(?:{MONTH})\.? [0-9]{{1,2}}(?:st|nd|rd|th)?,?) [0-9]{{4}})"
_PART = re.compile(rf"(?:{_ENGLISH_DATE}|,(?=[0-9]{{3}}(?![0-9]))|[^,;|\n])+")
_QUALIFIER = re.compile(
    r"(?<![가-힣])(?:최소|최대|최고|최저|적어도|많아야|많아도|거의|약|대략|대충|즉|및|그리고|또|외|등|실제로?는?|사실은?)(?![가-힣])|"
    r"(?:이상|이하|미만|초과|이내|이전|이후|내외|안팎|남짓|전후|정도|가량|쯤|무렵|부터|까지|제외|포함|없음|[±<>≥≤≈=→])(?![가-힣])|"
    rf"\b(?:{english.ABOUT})\b"
)
_OR_A_VALUE = re.compile(rf"^(?:{OR})|(?:{OR})[ ,]*(?:$|약|[-0-9])", re.I)
_UNIT_NOTE = re.compile(r"(?<![가-힣])단위(?:[는로임])?(?![가-힣]) ?:?| (?:표기|환산)$")
_MONEY = re.compile(r"(?<![0-9가-힣])(?<![0-9십백천만억조] )((?:[십백천만억조]+ ?)?(?:원|달러))(?:으?로)?(?![가-힣])")
_SIGN = re.compile(f"(?:(?P<down>{LOSS}|{FALL}|음수|마이너스)|(?:{RISE})(?:[액분]| ?폭)?)$")
_DIGITS = r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?"
_FIGURE = re.compile(
    r"(?:(?P<date>[0-9]{4}(?:[-./] ?[0-9]{1,2}){2}\.?|[0-9]{4}년 ?[0-9]{1,2}월 ?[0-9]{1,2}일|"
    rf"{_ENGLISH_DATE})|(?P<period>[0-9]{{4}}학?년도?|[0-9]{{1,2}}(?:월|분기|학년)|"
    rf"(?i:\b(?:as of|in|for|year|FY|Q[1-4]|{MONTH}) ?(?:19|20)[0-9]{{2}}(?! ?(?:{UNIT})\b)))|"
    r"(?P<article>제[0-9]+[조항](?:의[0-9]+)?|[0-9]+호선|\b(?:Article|[Ll]ine) [0-9]+)|"
    r"(?P<clock>[0-9]{1,2}(?:(?::[0-9]{2}){1,2}|시(?!간)대?))|(?P<phone>0[0-9]{1,2}-[0-9]{3,4}-[0-9]{4})|"
    rf"(?P<amount>(?:제|(?<![^ (])-)?(?:(?:{CURRENCY}) ?)?{_DIGITS}(?: ?[십백천만억조](?: ?{_DIGITS})?)*"
    rf"(?: (?:{SCALE}))?(?: ?(?i:{UNIT})| {english.PLURAL})?))"
    r"(?:[이가은는의]|에서|보다)?(?!\w)"
)
_SAME_KIND = {Date: ("date", "period"), Time: ("clock",), Code: ("phone", "article"), Name: ("period",)}
_LAST_YEAR = "(?i:(?:last|previous|prior) year|year (?:before|earlier))"
_ANOTHER_MEASURE = re.compile(f"(전[년월입출]|작년|지난해|{_LAST_YEAR}) ?:? ?$")
_BESIDE_A_FIGURE = re.compile(
    r"제외|excluding|또는|약|about|approximately|"
    r"\w{2,}(?:학교|은행|보험|증권|병원|약국|화학|전자|철강|건설|제약|식품|휴게소|위원회|[시군구])"
)
_OF_A_DATE = re.compile(rf"[월화수목금토일](?:요일)?|(?:[0-9]+월 ?)?[0-9]+일|음력.*|(?i:{WEEKDAY})\.?")
_OF_A_TIME = re.compile(f"오전|오후|새벽|아침|낮|저녁|밤|전날|{NEXT_DAY}|{PART_OF_DAY}", re.I)
_LISTING = re.compile(
    "1위|1st(?: place)?|KOSPI|KOSDAQ|KONEX|Ltd[.]?|코스피|코스닥|코넥스|[0-9]{6}|(?:총 ?)?[0-9,.]+ ?(?:km|μg/m3)"
)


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
    return [part.strip() for piece in remark.split(" / ") for part in _PART.findall(piece) if part.strip()]


def is_remark(expected: Scalar, main: str, remark: str) -> bool:
    """Whether the remark leaves `main`, which states the value, as the one answer."""
    if DOUBT.search(remark) or re.search(OR if isinstance(expected, Name) else _OR_A_VALUE, remark):
        return False
    verdicts = {part: _restates(expected, main.rstrip(), part) for part in parts_of(remark)}
    facts = [part for part in parts_of(remark) if verdicts[part] is None]
    if False in verdicts.values():
        return False
    if isinstance(expected, Name):
        # With no space before them, brackets may be a part of a longer name, unless they only spell this one.
        glosses = [fact for fact in facts if not _is_about_a_name(expected, fact)]
        return len(glosses) < 2 and all(is_gloss(expected, fact, sounded=main[-1:] != " ") for fact in glosses)
    # A fact says more than a value or a bound: `(971)` and `(약 971)` are second answers.
    bare = [" ".join(_QUALIFIER.sub(" ", fact).split()) for fact in facts]
    if any(not words or (offers(expected, words) and "/" not in words) for words in bare):
        return False
    return _are_facts(expected, ", ".join(facts))


def states(expected: Scalar | Text, text: str) -> bool:
    """Whether the text is the value and nothing more."""
    match expected:
        case Number():
            return matches_number(expected, text)
        case Name():
            return matches_name(expected, text)
        case Code():
            return matches_code(expected, text)
        case Date():
            return matches_date(expected, text)
        case Time():
            return matches_time(expected, text)
        case Text(reference):
            return key(reference) == key(text)


def offers(expected: Answer, text: str) -> bool:
    """Whether the text is, by its form, some number, date or time like the expected one."""
    if isinstance(expected, Number):
        return not re.match("제[0-9]+조", text) and all(values_of(expected, end.strip()) for end in text.split("~"))
    return bool(read_date(text) if isinstance(expected, Date) else isinstance(expected, Time) and read_time(text))


def _restates(expected: Scalar, main: str, part: str) -> bool | None:
    """Whether a part that gives the value again, or its unit, sign, bound or weekday, agrees. None for any other."""
    if states(expected, part):
        return True
    if isinstance(expected, Date) and _OF_A_DATE.fullmatch(part):
        return states(expected, f"{main} {part}")
    if isinstance(expected, Time) and _OF_A_TIME.fullmatch(part):
        return states(expected, f"{part} {main}")
    if not isinstance(expected, Number):
        return None
    if quantities.approximates(expected, part, main):
        return True
    if (named := names_the_unit(part, expected.unit)) is not None:
        return named
    if re.search("(?<![가-힣])단위", part) or same_unit(part, ""):
        return same_unit(_UNIT_NOTE.sub("", part).strip(), expected.unit)
    if (found := _MONEY.search(part)) and not same_unit(found[1], expected.unit):
        return False
    # In `(대전 10명 감소)` the word is another amount's.
    if (found := _SIGN.search(part)) and not re.search("[0-9][^ 년월일]*( 원)? ?$", lead := part[: found.start()]):
        return matches_number(expected, f"{main} {'감소' if found['down'] else '증가'}") and _are_facts(expected, lead)
    if _QUALIFIER.fullmatch(part):
        return matches_number(expected, f"{main} {part}") or matches_number(expected, f"{part} {main}")
    return None


def _are_facts(expected: Scalar, text: str) -> bool:
    """Whether every word is known, and every figure is of another kind or is working that comes to the value."""
    if not isinstance(expected, Number):
        return _has_other_figures(expected, text) and all(_is_known(expected, word) for word in _words(text))
    terms = _terms(expected, text)
    # The working may end in its result, and a rate's may repeat a term and multiply by 100.
    steps = terms[:-1] if matches_number(expected, text.rpartition("=")[2].strip()) else terms
    if terms and not (works_out(expected, steps) or works_out(expected, list(set(steps) - {100}))):
        return False
    return all(_is_known(expected, word) or (terms and describes(expected, word)) for word in _words(text))


def _terms(expected: Number, text: str) -> list[Fraction]:
    """The figures that could be the answer. Last year's cannot, unless the question is about it."""
    terms = []
    for found in _FIGURE.finditer(text):
        measure = _ANOTHER_MEASURE.search(text, 0, found.start())
        if not measure or re.search(_LAST_YEAR if measure[1].isascii() else measure[1], expected.wording.question):
            dated = found["period"] or found["clock"] if expected.unit else None
            terms += values_of(expected, found["amount"] or dated or "")
    return terms


def _has_other_figures(expected: Name | Code | Date | Time, text: str) -> bool:
    """Whether no figure could be a second such value, or tell one from another as `12개월` does."""
    return all(
        quantities.is_amount(found["amount"]) if found["amount"] else found.lastgroup not in _SAME_KIND[type(expected)]
        for found in _FIGURE.finditer(text)
    )


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,:=≈→×*÷/+()·'‘’「」|-]+", _FIGURE.sub(" ", re.sub(f"{_LAST_YEAR}(?=:? [0-9])", " ", text)))


def _is_known(expected: Scalar, word: str) -> bool:
    return is_known(expected, word) or bool(_BESIDE_A_FIGURE.fullmatch(word) or _ANOTHER_MEASURE.match(word))


def _is_about_a_name(expected: Name, fact: str) -> bool:
    """A person's title or affiliation, or a figure. The question's words do not count, as it may name the rivals."""
    name, words = expected.value, re.sub("^소[관속] ?:? ?", "", fact)
    if is_affiliation(name, words) or (is_person(name) and len(words) > 1 and ROLE.fullmatch(words)):
        return True
    if _FIGURE.search(fact) and _has_other_figures(expected, fact):
        return all(VOCABULARY.fullmatch(word) or english.is_vocabulary(word) for word in _words(fact))
    return bool(_LISTING.fullmatch(fact))
