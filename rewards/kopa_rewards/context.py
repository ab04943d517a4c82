"""Words that the question, or a field's label, makes part of a right answer.

`350만 원 이하` hedges a count and states a ceiling, and `5명 감소` is -5 unless the size of a fall was asked for. What
is allowed follows from the wording and the unit, never from the value, so a reply still has one reading.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kopa_rewards import english
from kopa_rewards.answers import Answer, Name, Number, Ranking, Record, Scalar, SetOf, Wording, scalars_of
from kopa_rewards.dates import MONTH_NUMBERS
from kopa_rewards.latex import normalise
from kopa_rewards.names import ENGLISH_PROVINCES, PROVINCES
from kopa_rewards.quantities import DOWN, FALL, LOSS, RISE, UP
from kopa_rewards.units import ORDINALS, conversion, is_counter, is_measure, read_unit

_CEILING = (
    "^(?:최대|최고|최장) ?| ?(?:이하|이내|까지|한도)(?:의 [가-힣]+)?$|"
    r"(?i:^(?:up to|at most|within|not? (?:more than|later than|exceeding)|(?:a )?max(?:imum|\.)?(?: of|:)?) |"
    r" (?:or (?:less|fewer)|at most|\(?max(?:imum)?\)?)$)"
)
_FLOOR = (
    "^(?:최소|최저|적어도) ?| ?(?:이상|부터)$|"
    r"(?i:^(?:at least|not? (?:less|fewer) than|(?:a )?min(?:imum|\.)?(?: of|:)?) |"
    r" (?:or (?:more|above)|at least|\(?minimum\)?)$)"
)
_BOUNDS = {
    **dict.fromkeys(("상한", "한도", "기한", "최대", "최장", "이하", "이내", "까지"), _CEILING),
    **dict.fromkeys(("maximum", "max", "cap", "ceiling", "limit", "deadline", "within", "up to", "at most"), _CEILING),
    **dict.fromkeys(("하한", "최소", "이상", "minimum", "min", "at least", "from"), _FLOOR),
    **{word: f" ?{word}$" for word in ("미만", "초과")},
}
_BOUND_LABEL = re.compile(r"(상한|한도|기한|하한)[액선]?(?: ?\(.*)?$")
_BOUND_ASKED = re.compile(
    r"(?:(?P<before>상한|한도|기한|하한|최대|최장|최소)[액선]?[은는이가]? )?"
    r"(?:(?P<money>얼마)(?!나)|(?P<days>며칠)|몇 ?(?P<unit>[만억천]? ?[^ ]+?)(?=[ 인입이까]))"
    r" ?(?P<after>이하|이내|까지|이상|미만|초과)?"
)
_ENGLISH_BOUND_LABEL = re.compile(r"\b(?:max(?:imum)?(?= \w)|min(?:imum)?(?= \w)|cap|ceiling|limit|deadline)\b")
_ENGLISH_BOUND_ASKED = re.compile(
    r"\b(?P<word>within|up to|at most|at least|from) "
    r"(?:how (?:many (?:[a-z]+ly )?(?P<unit>[a-z]+(?: met[a-z]+)?)|much)|what (?:floor )?(?:area|amount|age))|"
    r"\bwhat (?:(?:is|was|are|were) )?(?:(?:the|its) )?(?:[\w'’]+ ){0,2}?(?<!of )(?<!of the )"
    r"(?P<noun>maximum|minimum|cap|ceiling|limit|deadline)\b(?P<of>(?: (?!how|wh)[\w-]+)*)"
)
_FALL_LABEL = re.compile(rf"(?:{LOSS})$|(?i:\b(?:{english.LOSS}|fewer)\b)")
_FALL_ASKED = re.compile(
    rf"(?:얼마나|며칠|몇 ?\S+) (?:더 )?(?:줄|감소|하락|내렸|떨어|적[은나습어]|낮)|(?:{LOSS})[은는] (?:얼마|몇)|"
    r"(?i:\bhow (?:many|much) (?:fewer|less|lower|cheaper)\b(?! than)|"
    r"\b(?:by how many|how much|how far|by what percent)[^,.?]* (?:fall|drop|decrease|decline|shrink)\b|"
    rf"\bwhat (?:is|was) (?:the|its) (?:\w+ )?(?:{english.LOSS})\b)"
)
_SIZE_ASKED = re.compile(
    r"절[댓대]값|큰 쪽에서 작은 쪽|몇 \S+ 차이|(?i:\babsolute\b|\bhow (?:many|much)[^?]* differ\b)"
)
_SIGN_ASKED = re.compile(
    r"음수|부호|증감|(?i:\b(?:negative|(?:its|a|minus) sign|(?:rise|increase|grow|gain|profit) or)\b)"
)
_STATION_LABEL = re.compile("(?:^| |종착|출발|도착|환승|지하철)역(?:명| 이름)?$|(?i:station(?: name)?$)")
_STATION_ASKED = re.compile(
    r"(?: |종착)역(?:[은을] (?:어디|알려)|의 이름)|어느 역|(?i:\bwh(?:ich|at) (?:\w+ ){0,2}station\b)"
)
_NO_RAILWAY = re.compile(
    r"\b(?:(?:air|fuel|gas|charging|monitoring|weather|fire|police|polling) station|diesel|PM[12])"
)
_YEAR = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}(?=년)|(?<=[a-z] )(?:19|20)[0-9]{2}\b")
_IN_ORDER = "place|rank(?:ed|ing)?|position|session|meeting|sitting|term|round|assembly|edition|grade|floor|line|year"
_ORDINAL_ASKED = re.compile(rf"\b(?:which|what) (?:\w+ ){{0,3}}(?:{_IN_ORDER})\b", re.I)


def in_context(expected: Answer, question: str = "") -> Answer:
    """The answer as it is graded for a question. With none, only labels and units tell what was asked.

    A value keeps the first context that it is given.
    """
    if all(any(value.wording) for value in scalars_of(expected)):
        return expected
    wording = Wording(normalise(question))
    if isinstance(expected, Record):
        wording = wording._replace(labels=" ".join(label for label, _ in expected.fields))
        return Record(tuple((label, _value(value, label, wording)) for label, value in expected.fields))
    return _value(expected, "", wording)


def _value(value: Answer, label: str, wording: Wording) -> Answer:
    if isinstance(value, SetOf | Ranking):
        return type(value)(tuple(_scalar(item, label, wording) for item in value.items))
    return _scalar(value, label, wording) if isinstance(value, Scalar) else value


def _scalar(value: Scalar, label: str, wording: Wording) -> Scalar:
    if any(value.wording):
        return value
    if isinstance(value, Name):
        aliases = dict.fromkeys((*value.aliases, *_fuller_names(value.value, label, wording.question)))
        value = replace(value, aliases=tuple(aliases))
    elif isinstance(value, Number):
        wording = wording._replace(rewrites=_rewrites_of(value.unit, label, wording.question))
    return replace(value, wording=wording)


@lru_cache(maxsize=1024)  # A list's items share them, and a task's goal is made when it is read and for each prompt.
def _rewrites_of(unit: str, label: str, question: str) -> tuple[tuple[str, str], ...]:
    return tuple(_rewrites(read_unit(unit)[1], label, question))


def _fuller_names(name: str, label: str, question: str) -> Iterator[str]:
    """A station with its 역, and a city or district with the one province that the question names."""
    station = _STATION_LABEL.search(label) if label else _STATION_ASKED.search(question)
    if station and not _NO_RAILWAY.search(f"{label.lower()} {question}"):
        yield from (name.removesuffix("역") + word for word in ("역", " station", "역 station"))
    if question and re.fullmatch("[가-힣]+[시군구]", name):
        provinces = zip(PROVINCES, ENGLISH_PROVINCES, strict=True)
        named = [names for names, said in provinces if re.search("|".join((*names, said)), question)]
        yield from (f"{word} {name}" for names in named if len(named) == 1 for word in names)


def _rewrites(unit: str, label: str, question: str) -> Iterator[tuple[str, str]]:
    for word in dict.fromkeys(_bounds(unit, label, question)):
        yield _BOUNDS[word], ""
    if not _SIGN_ASKED.search(question):
        falls = _FALL_LABEL.search(label) if label else _FALL_ASKED.search(question)
        if falls or (_SIZE_ASKED.search(question) and (not label or re.search("차이|(?i:difference|gap)", label))):
            yield f"^(?:{LOSS})[은는]? ?:? ?|^{DOWN}| ?\\(?(?:{FALL})\\)?$", ""
        if falls:
            yield f"(?:{RISE})(?=\\)?$)", "감소"
            yield f"^{UP}", "down "
    yield from _english_units(unit, label, question)
    if unit == "월":
        years = [int(year) for year in _YEAR.findall(question)]
        year = "|".join(map(str, range(min(years), max(years) + 1))) if years else "[0-9]{4}"
        yield "(?<=월) ?달$", ""
        for name, month in MONTH_NUMBERS.items():
            yield rf"(?i)^(?:in )?{name}\.?(?:,? (?:{year}))?$", str(month)
        yield f"^(?:{year})(?:년 ?|[-./] ?|(?=[0-9]{{2}}$))(0?[1-9]|1[0-2])(?: ?월|\\.)?$", r"\1"
    if unit == "%p" and question and not re.search("% ?p|포인트|point", question):
        yield r"(?:%|퍼센트|per ?cent\b)(?! ?[p포])", "%p"


def _english_units(unit: str, label: str, question: str) -> Iterator[tuple[str, str]]:
    """`22nd` where an ordinal is asked for, and `3 months` where months are what a counter counts."""
    asked = (
        re.search(rf"\b(?:{_IN_ORDER})\b", label, re.I) if label else not question or _ORDINAL_ASKED.search(question)
    )
    counts = re.search("how m(?:any|uch)|몇|얼마", question, re.I)
    if unit in ORDINALS or (asked and unit in ("", "회", "대", "번", "호", "년")) or not (unit or counts):
        yield rf"(?i)^(?:the |ranked )?([0-9]+)\^?(?:st|nd|rd|th)\b(?:[ -](?:{_IN_ORDER})\b)?", rf"\1{unit or '번째'}"
        yield f"(?i)^(?:{_IN_ORDER}) (?=[0-9]+$)", ""
    for word, direction in (("latitude", "N|north"), ("longitude", "E|east")):
        if word in (label or question).lower():
            yield f" ?(?:{direction})$", ""
    if is_counter(unit):
        for noun in filter(is_measure, label.split()[:1] or re.findall("[Hh]ow many ([a-z]+s)", question)[-1:]):
            yield f"(?i)(?<=.) {re.escape(noun)}?$", f" {unit}"


def _bounds(unit: str, label: str, question: str) -> Iterator[str]:
    """The bounds asked for: by a label such as 벌금 상한, or by words such as `몇 ㎡ 이상` in this unit."""
    if found := _BOUND_LABEL.search(label):
        yield found[1]
    yield from _ENGLISH_BOUND_LABEL.findall(label.lower())
    for found in _ENGLISH_BOUND_ASKED.finditer(question.lower()):
        if noun := found["noun"]:
            if not label or set(label.lower().split()) & set(found["of"].split()) - english.SPARE:
                yield noun
        elif not label or conversion(found["unit"] or "won", unit):
            yield found["word"]
    for found in _BOUND_ASKED.finditer(question):
        asked = "원" if found["money"] else "일" if found["days"] else read_unit(found["unit"])[1]
        # A ceiling that the question names is one field's, and that field's label says so.
        if (word := found["after"] or (None if label else found["before"])) and conversion(asked, unit):
            yield word
