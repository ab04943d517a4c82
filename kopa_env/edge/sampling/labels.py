"""The words for a field or a parameter: its Korean label, or its name spelt out, since English labels are sentences."""

import re
from functools import lru_cache

from kopa_env.specs import nouns
from kopa_env.support.phrases import Language

_NOTE = re.compile(r"\s*\(([^()]*)\)$")
_ENGLISH_UNITS = {
    **{"ft": "feet", "mi": "miles", "sec": "seconds", "mins": "minutes", "hrs": "hours", "metres": "meters"},
    **{"usd": "dollars", "eur": "euros", "pct": "percent", "sqft": "square feet", "kwh": "kWh"},
}
_UNITS = re.compile(
    r"(?:[만억] ?|백만 ?|천)?원(?:/[L㎡주])?|[%명표건개곳대주점면㎡℃초분세톤]|[kmc]?m|km/h|m/s|kg|Kcal|ppm|㎍/㎥|시간"
    r"|달러|ha|feet|miles|meters|acres|seconds|minutes|hours|dollars|euros|percent|mph|square feet|kWh"
)
_IN_FULL = {
    **{"addr": "address", "amt": "amount", "avg": "average", "cd": "code", "cnt": "count", "dept": "department"},
    **{"desc": "description", "dt": "date", "max": "maximum", "min": "minimum", "nbr": "number", "nm": "name"},
    **{"no": "number", "num": "number", "org": "organization", "qty": "quantity", "tel": "phone", "yr": "year"},
    **{"datetime": "date", "timestamp": "date", "identifier": "id", "uuid": "id", "guid": "id"},
}
WRAPPERS = ("attributes", "properties", "data", "item", "items", "result", "results", "fields", "details", "info")
_NOT_SAID = {
    "en": re.compile(
        r"^(?:is|has|can|with|include)\b|\b(?:url|uri|href|links?|self|sort|index|offset|etag|hash|flag|key|version"
        r"|geometry|coordinates|format|html|xml|json|seq|sequence|slug|token|meta|[b-df-hj-np-tv-xz]{4,}|\w)\b"
        r"|pagination|paging|callback|total pages|^(?:page|limit|total|(?:number of )?counts?)$"
        r"|\b(?:of|by|to|in|from|for|ids|fr|es|cy)$|(?:\S+ ){5}"
    ),
    "ko": re.compile(
        r"^[^가-힣]*$|[,:=.~]|[a-z]{3}|[하되있없]는|니다|[을를] |.{17}|여부|유무|순번|순서|일련|영문|한자|레코드|내부"
        r"|결과 ?(?:코드|메[시세]지)|페이지|파일|이미지|사진|링크|URL|좌표"
        r"|[행열] ?[갯개]?수$|^.?$|\D\d$"
        r"|또는|^(?:데이터|전체|총|결과|목록| )+[건개갯]?수$"
    ),
}
NAMING = re.compile(r"(?:명칭?|이름|제목|상호|\b(?:name|title|model|label|headline))$")
_OF_A_THING = re.compile(
    r"^(?:성명|상호명?|model|label|headline)$"
    r"|(?:\s*(?:(?:단축|표준)?코드|ID|아이디|key|키값?|(?:일[련렬]|관리|고유|식별)? ?번호|제목"
    r"|(?:한글|국문)? ?(?:명칭?|이름))"
    r"|(?:^| )(?:id|code|key|number"
    r"|(?:(?:full|first|last|display|short|long|common|official|legal) )?(?:name|title)))+$"
)
_SUMMARY = re.compile(
    r"(?:number of|total) (.+)|(.+) (?:count|total)|(?:latest|last|first) (.+) date|(?:총 ?)?(.+?) ?[건개]?수"
)
_EVENTS = {
    **{"created": "creation", "issued": "issue", "modified": "modification", "published": "publication"},
    **{"updated": "update", "approved": "approval", "completed": "completion", "submitted": "submission"},
}
_ADDS_UP = re.compile(
    r"(?:[ 건표생주식대원실구호]수|인원|정원|현원|금액|대금|[총산출입]액|수입료|[래통산용매출]량|면적|길이|주차면)$"
    r"|^(?:number of|total) |\b(?:count|total|amount|quantity|area|revenue|sales|population|capacity)$"
)
_NEVER_ADDS_UP = re.compile(r"평균|최[대소고저]|누[계적]|당 |남은|기준|문항|\b(?:average|maximum|minimum|per)\b")


def heading(name: str, label: str, language: Language) -> str:
    """In the form of a Korean label, with any unit in brackets: `depthFt` is `depth(feet)`."""
    if language == "ko":
        return re.sub(r"\(([영한][문자])\)$", r" \1", label)
    *parents, last = [_spelt_out(part) for part in name.split(".") if part not in WRAPPERS] or [[]]
    if parents and (len(last) == 1 or len(parents[-1]) == 1) and parents[-1] and parents[-1][-1] not in last:
        last = [*parents[-1][:-1], nouns.singular(parents[-1][-1]), *last]
    last = last[:-1] if last[1:][-1:] == ["en"] else last
    unit = _ENGLISH_UNITS.get(last[-1], last[-1]) if len(last) > 1 else ""
    if _UNITS.fullmatch(unit):
        return f"{' '.join(last[:-1]).removesuffix(' in')}({unit})"
    return re.sub(r"^number (?!of )", "number of ", " ".join(last))


def _spelt_out(name: str) -> list[str]:
    return [_IN_FULL.get(word, word) for word in nouns.words(name)]


@lru_cache(maxsize=1 << 14)
def split_label(label: str) -> tuple[str, str]:
    """The words of a label, and its unit. A note in brackets that is no unit is dropped."""
    note = _NOTE.search(label)
    unit = re.sub(r"^단위\s*:?\s*", "", note[1]).partition(",")[0].strip() if note else ""
    words = label[: note.start()] if note and note.start() else label
    return re.sub(r"[{}<>\[\]|]", "", words), unit if _UNITS.fullmatch(unit) else ""


def spoken(words: str, kind: str, language: Language) -> str:
    """As a noun phrase for a value of that kind of column, or empty if nobody could say it."""
    if language == "ko":
        words = " ".join(re.sub(r"\(.*?\)|^.* : ", "", words).replace("_", " ").split())
        words = re.sub(r"(?<=..)(?: ?코드| ?한글)? ?명$" if kind == "category" else r" (?=명$)", "", words)
        words = re.sub(r"(?<=\w\w)일자$", "일", words)
        words += " 날짜" * (kind == "date" and not re.search("일|날짜|기[간한]|시[간각점]", words))
    elif kind == "date":
        words = re.sub(r" (?:at|on|time)$|(?<=date) date$", "", words)
        words += " date" * (not re.search(r"\b(?:date|day|deadline)\b", words))
        words = re.sub(r"^date (\w+ed)$", r"\1 date", words)
        words = re.sub(r"^\w+(?= date$)", lambda found: _EVENTS.get(found[0], found[0]), words)
    elif kind == "amount" and nouns.singular(words) != words and not adds_up(words):
        words = f"number of {words}"
    elif kind == "category":
        words = re.sub(r" (?:name|description|text|label)$", "", words)
    words = re.sub(r"\bphone$", "phone number", re.sub(r"^phone (?!number)(.+)", r"\1 phone", words))
    return "" if not words or _NOT_SAID[language].search(words) else re.sub(r"\bid\b", "ID", words)


def stem(words: str) -> str:
    """What a code or a name is of. It is empty for a bare `id` or `이름`."""
    return _OF_A_THING.sub("", words.replace("_", " ").replace(" ID", " id")).strip()


def summarised(words: str) -> str:
    """The noun of the rows that a field such as `comment count` or `latest action date` sums up, if it does."""
    found = _SUMMARY.fullmatch(words)
    return nouns.singular(next(filter(None, found.groups()))) if found else ""


def are_alike(noun: str, other: str) -> bool:
    """Whether one may be a longer name for the other, as `heavy duty engine` is for `engine`."""
    short, long = sorted((noun.replace(" ", ""), other.replace(" ", "")), key=len)
    return bool(short) and long.endswith(short)


def adds_up(words: str) -> bool:
    """Counts and totals do. Rates, prices and running totals do not."""
    return bool(_ADDS_UP.search(words)) and not _NEVER_ADDS_UP.search(words)
