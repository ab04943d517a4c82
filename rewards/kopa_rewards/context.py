"""Words that the question, or a field's label, makes part of a right answer.

`350만 원 이하` hedges a count and states a ceiling, and `5명 감소` is -5 unless the size of a fall was asked for. What
is allowed follows from the wording and the unit, never from the value, so a reply still has one reading.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from kopa_rewards.answers import Answer, Name, Number, Ranking, Record, Scalar, SetOf, Wording
from kopa_rewards.latex import normalise
from kopa_rewards.names import PROVINCES
from kopa_rewards.quantities import FALL, LOSS, RISE, conversion, read_unit

_CEILING = "^(?:최대|최고|최장) ?| ?(?:이하|이내|까지|한도)(?:의 [가-힣]+)?$"
_FLOOR = "^(?:최소|최저|적어도) ?| ?(?:이상|부터)$"
_BOUNDS = {
    **dict.fromkeys(("상한", "한도", "기한", "최대", "최장", "이하", "이내", "까지"), _CEILING),
    **dict.fromkeys(("하한", "최소", "이상"), _FLOOR),
    **{word: f" ?{word}$" for word in ("미만", "초과")},
}
_BOUND_LABEL = re.compile(r"(상한|한도|기한|하한)[액선]?(?: ?\(.*)?$")
_BOUND_ASKED = re.compile(
    r"(?:(?P<before>상한|한도|기한|하한|최대|최장|최소)[액선]?[은는이가]? )?"
    r"(?:(?P<money>얼마)(?!나)|(?P<days>며칠)|몇 ?(?P<unit>[만억천]? ?[^ ]+?)(?=[ 인입이까]))"
    r" ?(?P<after>이하|이내|까지|이상|미만|초과)?"
)
_FALL_LABEL = re.compile(f"(?:{LOSS})$")
_FALL_ASKED = re.compile(
    rf"(?:얼마나|며칠|몇 ?\S+) (?:더 )?(?:줄|감소|하락|내렸|떨어|적[은나습어]|낮)|(?:{LOSS})[은는] (?:얼마|몇)"
)
_SIZE_ASKED = re.compile(r"절[댓대]값|큰 쪽에서 작은 쪽|몇 \S+ 차이")
_SIGN_ASKED = re.compile("음수|부호|증감")
_STATION_LABEL = re.compile("(?:^| |종착|출발|도착|환승|지하철)역(?:명| 이름)?$")
_STATION_ASKED = re.compile("(?: |종착)역(?:[은을] (?:어디|알려)|의 이름)|어느 역")
_YEAR = re.compile("(?<![0-9])(?:19|20)[0-9]{2}(?=년)")


def in_context(expected: Answer, question: str = "") -> Answer:
    """The answer as it is graded for a question. With none, only labels and units tell what was asked.

    A value keeps the first context that it is given.
    """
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
        wording = wording._replace(rewrites=tuple(_rewrites(read_unit(value.unit)[1], label, wording.question)))
    return replace(value, wording=wording)


def _fuller_names(name: str, label: str, question: str) -> Iterator[str]:
    """A station with its 역, and a city or district with the one province that the question names."""
    if _STATION_LABEL.search(label) if label else _STATION_ASKED.search(question):
        yield name.removesuffix("역") + "역"
    if question and re.fullmatch("[가-힣]+[시군구]", name):
        named = [names for names in PROVINCES if any(word in question for word in names)]
        yield from (f"{word} {name}" for names in named if len(named) == 1 for word in names)


def _rewrites(unit: str, label: str, question: str) -> Iterator[tuple[str, str]]:
    for word in dict.fromkeys(_bounds(unit, label, question)):
        yield _BOUNDS[word], ""
    if not _SIGN_ASKED.search(question):
        falls = _FALL_LABEL.search(label) if label else _FALL_ASKED.search(question)
        if falls or (_SIZE_ASKED.search(question) and (not label or "차이" in label)):
            yield f"^(?:{LOSS})[은는]? ?:? ?| ?\\(?(?:{FALL})\\)?$", ""
        if falls:
            yield f"(?:{RISE})(?=\\)?$)", "감소"
    if unit == "월":
        years = [int(year) for year in _YEAR.findall(question)]
        year = "|".join(map(str, range(min(years), max(years) + 1))) if years else "[0-9]{4}"
        yield "(?<=월) ?달$", ""
        yield f"^(?:{year})(?:년 ?|[-./] ?|(?=[0-9]{{2}}$))(0?[1-9]|1[0-2])(?: ?월|\\.)?$", r"\1"
    if unit == "%p" and question and not re.search("% ?p|포인트", question):
        yield "(?:%|퍼센트)(?! ?[p포])", "%p"


def _bounds(unit: str, label: str, question: str) -> Iterator[str]:
    """The bounds asked for: by a label such as 벌금 상한, or by words such as `몇 ㎡ 이상` in this unit."""
    if found := _BOUND_LABEL.search(label):
        yield found[1]
    for found in _BOUND_ASKED.finditer(question):
        asked = "원" if found["money"] else "일" if found["days"] else read_unit(found["unit"])[1]
        # A ceiling that the question names is one field's, and that field's label says so.
        if (word := found["after"] or (None if label else found["before"])) and conversion(asked, unit):
            yield word
