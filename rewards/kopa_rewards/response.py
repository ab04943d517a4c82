"""The RESPONSE axis: is the boxed answer the expected one?

Nothing is evaluated. A reply of any length is scanned in linear time. Its different boxes may hold `MAX_BOXED`
characters in all, or four times the expected answer if that is more; beyond that it fails unread.
"""

import re
from itertools import pairwise

from kopa_rewards import english
from kopa_rewards.answers import Answer, Decline, Number, Ranking, Record, Scalar, SetOf, as_answer, scalars_of, write
from kopa_rewards.context import in_context
from kopa_rewards.declining import declines
from kopa_rewards.labels import field_named
from kopa_rewards.latex import BOX, Box, find_boxes, flatten
from kopa_rewards.lists import TangledError, Work, matches_list
from kopa_rewards.numerals import SCALE
from kopa_rewards.quantities import any_number
from kopa_rewards.records import kind_of, matches_record
from kopa_rewards.remarks import offers
from kopa_rewards.scalars import matches_scalar
from kopa_rewards.thoughts import strip_thinking
from kopa_rewards.units import MONEY, UNIT, conversion, read_unit
from kopa_rewards.words import DOUBT, HEDGING, OR, is_description

MAX_BOXED = 2000
MAX_BOXES = 100

_NEARBY = 80
_UNIT = "(?:[십백천만억조]+ ?)?(?:[건명개원곳표%]|달러|의원)?"
_WORD_END = "(?=[^가-힣]|$|[입이으을의임])"
_OR = r"(?:또는|혹은|아니면|내지|이?거나|\b(?i:or)\b)"
_ALTERNATIVE_BEFORE = re.compile(rf"([^\n]*?),? ?{_OR}[ $*]*(?:\\[(\[])? ?$")
_ALTERNATIVE_AFTER = re.compile(rf"{_UNIT},? ?\(?{_OR} ?([^\n)]*)")
_CLOSING_MARKS = re.compile(r"^(?:[ $*]|\\[)\]])*")
_DENIAL = re.compile(
    f"{_UNIT}(?:[이가은는] 아[니닙님닌]|(?: ?미만| ?초과| ?이하|(?<=[건명개원곳표%]) ?이상){_WORD_END})"
)
_UNIT_AFTER = re.compile(f"(?:[십백천만억조]+ ?[원명건개주]|[십백천만억조]* ?달러|원){_WORD_END}")
_ENGLISH_ALTERNATIVE = re.compile(
    rf"(?:[A-Za-z]+ ?){{1,3}},? \(?or (?=\W?[0-9가-힣]|(?:{english.CHANGING})\b)([^\n)]*)"
)
_ENGLISH_DENIAL = re.compile(r"(?:is|was)(?: not(?! only)|n['’]t| wrong| incorrect)\b")
_DENIAL_BEFORE = re.compile(r"(?:\b(?:not|at least|at most|(?:more|less|fewer) than)|n['’]t) $|\\\$$", re.I)
_OPENING_MARKS = re.compile(r"(?:(?<!\\)[$*]|\\[(\[] ?)*$")
_ENGLISH_UNIT_AFTER = re.compile(rf"(?:(?:{SCALE})\b(?: {MONEY})?|(?=[A-Za-z]{{2}}|m\b)(?i:{UNIT})(?![\w/^]))")
_ENGLISH_STOP = re.compile(r"(?<=[a-z0-9])\.(?: |$)")
_MARKUP = re.compile(r"\$|\*\*|(?<=\n) *[-*•] ")
_SENTENCE_END = re.compile(r"(?<=[가-힣)])\. |(?<=[a-z]{3})\. |\n")
_CLAUSE_END = re.compile(r"(?:이?[고며]|인데|으?로|입니다)(?:[,.]|(?= ))|[,;\n]|\. |\.$| and ")
_SUBJECT = re.compile(r"(\S.*)(?:[은는]| is| are| was| were) ((?:모두|총|약|about)?) ?$")


def check_response(expected: Answer, text: str) -> tuple[bool, str]:
    """The verdict on a final reply, and the reason for it."""
    expected, text = in_context(expected), strip_thinking(text)
    if (boxes := find_boxes(text)) is None:
        return False, "a \\boxed{ is never closed"
    # An empty box is the instruction quoted back, not a candidate.
    if not (boxes := [box for box in boxes if box.content.strip()]):
        return False, "the reply has no answer in \\boxed{}"
    canonical = write(expected)
    contents = list(dict.fromkeys(box.content for box in boxes))
    if len(boxes) > MAX_BOXES:
        return False, f"the reply has over {MAX_BOXES} boxes"
    if sum(map(len, contents)) > (limit := max(MAX_BOXED, 4 * len(canonical))):
        return False, f"the boxed text is over {limit} characters"
    # A count of 0 or an empty list may be given in the same words, and so may the first of several values.
    declined = all(declines(flatten(content), hedged=isinstance(expected, Scalar)) for content in contents)
    if declined and not (declines(canonical, hedged=True) or matches(expected, "없음")):
        return False, f"expected {_quote(canonical)}, but the reply declines to answer"
    if isinstance(expected, Record) and _is_boxed_by_field(expected, boxes):
        if _boxes_each_field(expected, text, boxes, limit):
            return True, f"the boxes hold the fields of the expected {_quote(canonical)}"
        return False, f"expected {_quote(canonical)}, but the boxes hold {', '.join(map(_quote, contents[:3]))}"
    others = [content for content in contents if content != canonical and not matches(expected, flatten(content))]
    if others and boxes[-1].content not in others and all(_is_a_field(expected, content) for content in others):
        boxes = [box for box in boxes if box.content not in others]  # They lead up to the whole record.
    elif others:
        if len(contents) > 1:
            return False, f"several different boxes are a hedge: {', '.join(map(_quote, contents[:3]))}"
        return False, f"expected {_quote(canonical)}, but the box holds {_quote(contents[0])}"
    for box in boxes:
        if words := _contradiction(expected, text, box):
            return False, f"the box is right, but the words beside it hedge or change it: {_quote(words)}"
    return True, f"the box holds the expected {_quote(canonical)}"


def is_declining(text: str) -> bool:
    """Whether a final reply says, in its box, that there is no answer."""
    return check_response(Decline(), text)[0]


def grade_answer(expected: object, text: str, question: str = "") -> bool:
    """Whether the reply `text` boxes the `expected` answer, which is typed or a plain value.

    With the `question`, wording that it invites passes too: `20일 이내` for `며칠 이내`.
    """
    return check_response(in_context(as_answer(expected), question), text)[0]


def matches(expected: Answer, text: str) -> bool:
    """Whether the flattened text of one box is the answer. One that is too tangled to search is not."""
    if isinstance(expected, Decline):
        return declines(text)
    try:
        if isinstance(expected, Record):
            return matches_record(expected, text, Work(expected))
        if isinstance(expected, SetOf | Ranking):
            return matches_list(expected, text, Work(expected))
    except TangledError:
        return False
    return matches_scalar(expected, text, "alone")


def _is_a_field(expected: Answer, content: str) -> bool:
    fields = expected.fields if isinstance(expected, Record) else ()
    return any(matches(Record((field,)), flatten(content)) for field in fields)


def _is_boxed_by_field(expected: Record, boxes: list[Box]) -> bool:
    """Told from the form alone. Were both readings tried, `\\boxed{1} \\boxed{1,200}` would pass for two answers."""
    return 1 < len(boxes) == len(expected.fields) and all(_is_a_field(_form(expected), box.content) for box in boxes)


def _form(expected: Record) -> Record:
    return Record(tuple((label, any_number(v) if isinstance(v, Number) else v) for label, v in expected.fields))


def _boxes_each_field(expected: Record, text: str, boxes: list[Box], limit: int) -> bool:
    """Whether each field's box is right. The words around them are read too, so no hedge can hide there."""
    if boxes[-1].end - boxes[0].start > limit:
        return False
    contents = [flatten(box.content) for box in boxes]
    fits = [[matches(Record((field,)), content) for content in contents] for field in expected.fields]
    if not all(map(any, fits)) or not all(map(any, zip(*fits, strict=True))):
        return False
    start, end = boxes[0].start, boxes[-1].end
    lead = _SENTENCE_END.split(flatten(_MARKUP.sub("", text[max(0, start - _NEARBY) : start])))[-1]
    # Prose may lead up to the first label, or to the first box if it is no label at all.
    labels = [label.partition("(")[0].strip().lower() for label, _ in expected.fields]
    alike = len({kind_of(value) for _, value in expected.fields}) < len(labels)
    named = [lead.lower().index(label) for label in labels if label in lead.lower()]
    cut = min(named, default=0 if alike or lead.endswith((":", "=")) else len(lead))
    if HEDGING.search(lead[:cut]) or (named and lead[:cut][-1:].strip()):
        cut = 0
    gaps = [_MARKUP.sub("", text[left.end : right.start]) or " " for left, right in pairwise(boxes)]
    tail = _SENTENCE_END.split(_MARKUP.sub("", text[end : end + _NEARBY]))[0]
    body = "".join(f"{{{box.content}}}{gap}" for box, gap in zip(boxes, [*gaps, tail], strict=True))
    said = f"{lead[cut:]} {flatten(body)}".strip()
    if not matches(_form(expected), said):
        return _boxes_in_prose(expected, text, boxes)
    # `찬성: 150, 20` offers two values for one field, so fields of one kind have all their labels or none.
    return not (alike and len({label in said.lower() for label in labels}) > 1) and matches(expected, said)


def _boxes_in_prose(expected: Record, text: str, boxes: list[Box]) -> bool:
    """Whether each box is right for the field that its clause is about. A field alone of its kind needs no label."""
    edges = [max(0, boxes[0].start - _NEARBY), *(at for box in boxes for at in box[1:]), boxes[-1].end + _NEARBY]
    prose = [_MARKUP.sub("", text[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    prose[0], prose[-1] = _SENTENCE_END.split(prose[0])[-1], _SENTENCE_END.split(prose[-1])[0]
    if any(DOUBT.search(words) or re.search(OR, words) for words in prose):
        return False
    kinds, told = [kind_of(value) for _, value in expected.fields], set()
    for position, box in enumerate(boxes):
        if not (subject := _SUBJECT.search(_CLAUSE_END.split(prose[position])[-1])):
            return False
        words = subject[1].split()
        endings = (field_named(" ".join(words[start:]), expected) for start in range(len(words)))
        index = next((index for index in endings if index is not None), None)
        if index is None and (
            kinds.count(kinds[position]) > 1 or not is_description(scalars_of(expected)[0], words[-1])
        ):
            return False
        index = position if index is None else index
        after = _CLAUSE_END.split(prose[position + 1])[0].strip()
        if not matches(expected.fields[index][1], f"{subject[2]} {flatten(box.content)}{after}".strip()):
            return False
        told.add(index)
    return len(told) == len(boxes)


def _contradiction(expected: Answer, text: str, box: Box) -> str | None:
    """The words that touch a box and take its answer back: `또는 13`, `미만`, another unit. Other prose is not read."""
    before = text[max(0, box.start - _NEARBY) : box.start].rpartition("\n")[2]
    after = _CLOSING_MARKS.sub("", text[box.end : box.end + _NEARBY])
    if not (before or after):
        return None
    shown = flatten(box.content)
    for found in (
        _ALTERNATIVE_BEFORE.match(before),
        _ALTERNATIVE_AFTER.match(after) or _ENGLISH_ALTERNATIVE.match(after),
    ):
        if not found or BOX.search(found[1]) or _restates(expected, flatten(found[1])):
            continue
        # `or more` is no alternative where a floor is asked for.
        if not isinstance(expected, Number) or not matches(expected, f"{shown} {_ENGLISH_STOP.split(found[0])[0]}"):
            return found[0]
    if (found := _DENIAL.match(after)) and not matches(expected, shown + found[0]):
        return found[0]
    bare = isinstance(expected, Number) and expected.unit and shown[-1:].isdigit()
    if bare and (found := _UNIT_AFTER.match(after)) and not matches(expected, shown + found[0]):
        return found[0]
    return _english_contradiction(expected, before, shown, after)


def _english_contradiction(expected: Answer, before: str, shown: str, after: str) -> str | None:
    """English puts a denial or a bound before the box: `not`, `at least`."""
    if found := _ENGLISH_DENIAL.match(after):
        return found[0]
    found = _DENIAL_BEFORE.search(_OPENING_MARKS.sub("", before))
    if found and not matches(expected, found[0].lstrip("\\") + shown):
        return found[0]
    if isinstance(expected, Number) and shown[-1:].isdigit():
        found = _ENGLISH_UNIT_AFTER.match(flatten(_MARKUP.sub("", after.partition("\n")[0])))
        if found and not matches(expected, said := f"{shown} {found[0]}"):
            # A unit of another kind may only be the sentence going on, as in `3 won a seat`.
            money = re.search(MONEY, found[0]) and any(conversion(read_unit(expected.unit)[1], unit) for unit in "₩$")
            return found[0] if money or offers(expected, said) else None
    return None


def _restates(expected: Answer, words: str) -> bool:
    """Whether the words are the answer again, perhaps as the end of a sentence."""
    starts = [0, *(found.end() for found in re.finditer(r"[은는:] |\b(?:is|are|was|were|of) |= ", words))]
    ends = (_ENGLISH_STOP.split(words[start:].partition("다. ")[0])[0] for start in starts)
    return any(matches(expected, end.removesuffix("입니")) for end in ends)


def _quote(text: str) -> str:
    text = " ".join(text[:400].split())
    # Lone surrogates would make the reason impossible to store.
    text = text.encode(errors="replace").decode()
    return f"`{text if len(text) <= 120 else text[:119] + '…'}`"
