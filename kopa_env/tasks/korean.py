"""The Korean of questions: particles, amounts, and the sentence that states the answer's form."""

import re

from kopa_rewards.answers import Answer, Code, Date, Name, Number, Ranking, Record, SetOf, Text, Time

PARTICLES = ("은/는", "이/가", "을/를", "과/와", "으로/로", "이라는/라는", "이나/나")
"""Each after a final consonant, and after a vowel."""

_READ_AS = dict(zip("0123456789LMNR%", "영일이삼사오육칠팔구엘엠엔알트", strict=True))
_RIEUL = 8
_MYRIADS = ((8, "억"), (4, "만"), (0, ""))
_COUNTERS = ("", "건", "명", "개", "곳", "표", "대", "회", "편", "번", "마리", "종", "개교", "주", "석", "점", "칸")
_KINDS = {Number: "숫자", Name: "이름", Code: "코드나 번호", Date: "날짜", Time: "시각", Text: "글"}


def particle(word: str, pair: str) -> str:
    """The form that follows `word` as it is read aloud. A closing note in brackets, such as (주), is not read."""
    spoken = re.sub(r"[^\w%]", "", re.sub(r"(?<=.)(\([^()]*\)|㈜)\W*$", "", word))
    last = _READ_AS.get(spoken[-1:].upper(), spoken[-1:])
    final = (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 0
    after_consonant, after_vowel = pair.split("/")
    return after_vowel if not final or (final == _RIEUL and pair == "으로/로") else after_consonant


def amount(value: int) -> str:
    """150000000 is 1억 5,000만."""
    groups = [(abs(value) // 10**12, "조"), *((abs(value) // 10**power % 10**4, unit) for power, unit in _MYRIADS)]
    return "-" * (value < 0) + (" ".join(f"{count:,}{unit}" for count, unit in groups if count) or "0")


def answer_form(answer: Answer | None) -> str:
    """Says how to write the answer, and nothing of its value or of how many items it has."""
    if answer is None:
        return "마치면 ‘완료’라고 답하세요."
    if not isinstance(answer, Record):
        return f"답은 {_particled(_form(answer), '으로/로')} 쓰세요.{_precision(answer)}"
    form = "; ".join(f"{label}: {_form(value)}" for label, value in answer.fields)
    notes = (_precision(value, f"{_particled(label, '은/는')} ") for label, value in answer.fields)
    return f"답은 ‘{form}’ 꼴로 쓰세요.{''.join(notes)}"


def is_casual(question: str) -> bool:
    """Whether it ends in 반말."""
    return not re.search(r"(?:요|니다|니까|시오|죠)\W*(?:\([^()]*\)\W*)?$", question)


def casually(form: str) -> str:
    """The sentences of `answer_form` in 반말."""
    return form.replace(" 쓰세요.", " 써 줘.").replace(" 씁니다.", " 쓰면 돼.").replace(" 답하세요.", " 답해 줘.")


def _form(answer: Answer) -> str:
    if isinstance(answer, SetOf | Ranking):
        return f"{'순서대로 ' * isinstance(answer, Ranking)}쉼표로 나열한 {_form(answer.items[0])}"
    return _KINDS[type(answer)]


def _precision(answer: Answer, subject: str = "") -> str:
    """A sentence of its own, because whatever stands inside the form gets copied into answers."""
    number = answer.items[0] if isinstance(answer, SetOf | Ranking) else answer
    if not isinstance(number, Number):
        return ""
    unit = f"{number.unit} 단위로 " * (number.unit not in _COUNTERS)
    places = "정수로 " if number.decimals == 0 else f"소수점 아래 {number.decimals}자리까지 "
    rounding = f"반올림해 {places}" * (number.decimals is not None)
    return f" {subject}{unit}{rounding}씁니다." if unit or rounding else ""


def _particled(word: str, pair: str) -> str:
    return word + particle(word, pair)
