"""What a tool's rows are called, as far as its path and its description tell."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from kopa_env.specs.spec import Tool

_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-zß-ÿ]+|[0-9]+|[^\W\d_A-Za-z]+")
_HANGUL = re.compile("[가-힣]")
_FILLER = re.compile(
    "get|list|search|find|read|fetch|show|query|lookup|all|api|rest|public|json|xml|v|[0-9]+|info|details?|index|recent"
    "|latest|current|near(est|by)?|autocomplete|metadata|services?|action"
)
_PLURALS = (
    ("people$", "person"),
    ("(news|series|species|ss|us|is|ics)$", r"\1"),
    ("(?<=[^aeiou])ies$", "y"),
    ("(ss|sh|ch|x|tus|bus)es$", r"\1"),
    ("(?<=..)s$", ""),
)
_SINGULARS = (
    ("([^a-z]|news|series|species|ics|data|information|equipment|staff|[^sui]s)$", r"\1"),
    ("person$", "people"),
    ("(?<=[^aeiou])y$", "ies"),
    ("(?<=s)is$", "es"),
    ("(s|sh|ch|x|z)$", r"\1es"),
    ("$", "s"),
)
_OBJECT = re.compile(r".+(?=[을를] )(?<!마)|.+(?=입니다$)|.+")
_OF = "(?<![협심동정강건문합])(?<!(?<![원국])회)의"
_AND = "(?:,|(?<![결학성효초부통경])과|와)"
_LISTING = re.compile(
    rf"(?:(?<={_OF}) (?:\S+ ){{0,2}}\S+?)?{_AND} (?:(?!\S*[의는한된등은] )\S+ )*\S+$",
)
"""What a description says of its rows, after their noun: the name and the code in 위원회의 이름과 코드."""
_MODIFIER = re.compile(
    rf"^.*(?:{_OF}|{_AND}|[는은한된낸린긴친든운진난른할될를을이가에로나]"
    r"|에서|마다|부터|까지|(?<!\S)[등그새전각및쓴준]) "
)
_VAGUE = ("공시", "결정", "것", "일정", "현황", "연혁", "결과", "내역", "기록")
"""Nouns that say nothing without the words before them."""
_LONG = 14
_SEARCHED_BY = re.compile("(?:[^설증성]명|코드|[감고]일|방법|종류|상태)$")
"""A title such as 단지명 조회 says what the rows are searched by. A field such as 입찰제목 then says what they are."""
_TITLED = re.compile("([가-힣]{2,}) ?제목")
_KOREAN_ASIDE = re.compile(
    r"\(.*\)|\[.*?\]|\S+별(?= )|\S*(?:기반|기준)(?= )|^[0-9. ]+"
    r"|(?<!\S)(?:[A-Z]{2,}|상세|최근|실시간|전국)(?= \S*[가-힣]{2})"
)
_KOREAN_FILLER = re.compile(
    r"(?:\s*(?:조회|검색|서비스|기능|제공|목록|리스트|상세|세부|기본|일반|전체|데이터|정보|API|V?\d+)"
    rf"| 내용| 본문| 한 건|{_OF})+$"
)


@lru_cache(maxsize=1 << 16)
def words(name: str) -> tuple[str, ...]:
    """The words of a name such as `wellTagNumber` or `BILL_ID`, in lower case."""
    return tuple(word.lower() for word in _WORD.findall(name))


def singular(word: str) -> str:
    return next((re.sub(plural, one, word) for plural, one in _PLURALS if re.search(plural, word)), word)


def plural(noun: str) -> str:
    """A Korean noun stays as it is."""
    return next(re.sub(one, many, noun) for one, many in _SINGULARS if re.search(one, noun))


def is_korean(text: str) -> bool:
    return bool(_HANGUL.search(text))


def language_of(tools: Iterable[Tool]) -> Literal["ko", "en"]:
    """Korean if most tools have it in their description or their labels."""
    korean = [is_korean(" ".join([tool.description, *tool.fields.values()])) for tool in tools]
    return "ko" if 2 * sum(korean) > len(korean) else "en"


def noun_in(text: str) -> str:
    """The thing that a path segment or an operation's name is about, such as `book` for `listBooks.json`."""
    kept = [word for word in words(re.split(r"(?<=[a-z])By[A-Z]|[-_]by[-_]", text)[0]) if not _FILLER.fullmatch(word)]
    return " ".join([*kept[:-1], *map(singular, kept[-1:])])


def path_noun(path: str) -> str:
    """The last thing that a path names, such as `book` for `/authors/{id}/books/search`."""
    segments = re.sub(r"\{[^{}]*\}", "", path).split("/")
    return next(filter(None, map(noun_in, reversed(segments))), "")


def row_noun(tool: Tool) -> str:
    """What one row is called, in the singular and in the spec's language."""
    if is_korean(tool.description):
        noun = _korean_noun(max(re.split(r"\.(?: |$)", tool.description)[0].split("_"), key=len))
        titled = (found[1] for label in tool.fields.values() if (found := _TITLED.fullmatch(label)))
        return next(titled, noun) if _SEARCHED_BY.search(noun) and tool.params else noun
    return path_noun(tool.wire.path) or noun_in(tool.operation) or "record"


def _korean_noun(sentence: str) -> str:
    """The nouns at the end of the sentence's object, or of a title."""
    title = _OBJECT.findall(" ".join(_KOREAN_ASIDE.sub("", sentence).split()) or "항목")[0]
    title = _KOREAN_FILLER.sub("", _LISTING.sub("", _KOREAN_FILLER.sub("", title)))
    if (noun := _MODIFIER.sub("", title)) in _VAGUE:
        return re.sub(r"^한 \S+ (?:대한 )?", "", title)
    return " ".join(noun.split()[-2 if len(noun) > _LONG else -3 :]) or "항목"
