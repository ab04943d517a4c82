"""The English of questions: filling their templates, the sentence that states the answer's form, and answers."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from kopa_env.specs.nouns import is_korean
from kopa_env.tasks import korean, templates
from kopa_env.tasks.templates import Reference
from kopa_rewards import english_unit
from kopa_rewards.answers import Answer, Code, Date, Decline, Name, Number, Ranking, Record, SetOf, Text, Time, write

_QUOTED = re.compile(r"‘[^‘’]*’|「[^」]*」|\"[^\"]*\"|\{[^{}]*\}")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_KINDS = {Number: "number", Name: "name", Code: "code", Date: "date", Time: "time", Text: "text"}


def _date(text: str) -> str:
    year, *rest = map(int, re.findall(r"\d+", templates.FILTERS["date"](text)))
    return " ".join([*(_MONTHS[month - 1] for month in rest[:1]), *(f"{day}," for day in rest[1:]), str(year)])


_SPELLINGS: dict[str, Callable[[str], str]] = {
    "date": _date,
    "korean": templates.FILTERS["comma"],
    **dict.fromkeys(("quote", "title", *korean.PARTICLES), str),
}


def is_english(question: str) -> bool:
    """Whether it has English words, and no Korean but for what it quotes. It may be a template."""
    own = _QUOTED.sub("", question)
    return not is_korean(own) and re.search("[a-z]", own) is not None


def fill(template: str, given: Mapping[str, str], glossary: Mapping[str, str]) -> str:
    """A value that the glossary has is translated, unless the template quotes it. Any other Korean value is quoted."""
    text, in_quotes = "", False
    for piece in templates.pieces(template):
        if isinstance(piece, str):
            text += piece
            marks = re.findall("[‘’]", piece)
            in_quotes = marks[-1] == "‘" if marks else in_quotes
            continue
        value = given[piece.key]
        for name in piece.filters:
            value = _SPELLINGS[name](value) if name in _SPELLINGS else Reference("", "", (name,)).apply(value)
        quoted = not {"quote", "title"}.isdisjoint(piece.filters)
        if in_quotes:
            text += value
        elif value in glossary and not quoted:
            text += glossary[value]
        else:
            text += f"‘{value}’" if quoted or is_korean(value) else value
    return text


def answer_form(answer: Answer | None) -> str:
    """Says how to write the answer, and nothing of its value or of how many items it has."""
    if answer is None:
        return "When you have finished, answer ‘done’."
    if isinstance(answer, Record):
        form = "; ".join(f"{label}: {_form(value)}" for label, value in answer.fields)
        sentences = [f"Answer in the form ‘{form}’.", *(_precision(value, label) for label, value in answer.fields)]
    else:
        article = "a " * isinstance(answer, Number | Name | Code | Date | Time)
        sentences = [f"Answer with {article}{_form(answer)}.", _precision(answer, "it")]
    parts = [part for _, part in answer.fields] if isinstance(answer, Record) else [answer]
    if any(isinstance(_item(part), Name | Text) for part in parts):  # A translation could not be graded.
        sentences.append("Write names and texts as the data spells them.")
    return " ".join(filter(None, sentences))


def relabelled(answer: Answer, glossary: Mapping[str, str]) -> Answer:
    """A record under its English labels."""
    if not isinstance(answer, Record):
        return answer
    return Record(tuple((glossary.get(label, label), value) for label, value in answer.fields))


def written(answer: Answer | None, glossary: Mapping[str, str]) -> str:
    """The canonical text for inside the box. A number goes bare, since the question states its unit."""

    def bare(part: Answer) -> Answer:
        if isinstance(part, Record):
            return Record(tuple((label, bare(value)) for label, value in part.fields))
        if isinstance(part, SetOf | Ranking):
            return replace(part, items=tuple(replace(n, unit="") if isinstance(n, Number) else n for n in part.items))
        return replace(part, unit="") if isinstance(part, Number) else part

    if answer is None or isinstance(answer, Decline):
        return "no answer" if answer else "done"
    return write(bare(relabelled(answer, glossary)))


def _item(answer: Answer) -> Answer:
    return answer.items[0] if isinstance(answer, SetOf | Ranking) else answer


def _form(answer: Answer) -> str:
    kind = _KINDS[type(_item(answer))]
    if isinstance(answer, SetOf | Ranking):
        return f"{kind}s{' in order' * isinstance(answer, Ranking)} separated by commas"
    return kind


def _precision(answer: Answer, subject: str) -> str:
    """A sentence of its own, because whatever stands inside the form gets copied into answers."""
    if not isinstance(number := _item(answer), Number):
        return ""
    unit, places = english_unit(number.unit), number.decimals
    rounded = f"rounded to {places} decimal place{'s' * (places != 1)}" if places else "rounded to a whole number"
    how = ", ".join([*[f"in {unit}"] * bool(unit), *[rounded] * (places is not None)])
    subject = "each" if subject == "it" and number is not answer else subject if subject == "it" else f"‘{subject}’"
    return how and f"Give {subject} {how}."
