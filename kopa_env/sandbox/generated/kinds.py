"""A guess at what a column holds, from its name, its label and what the document says of its values."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from kopa_env.specs.hints import Hint
from kopa_env.specs.nouns import is_korean, noun_in, words
from kopa_env.support.documents import read_tree

Column = str | tuple[str, ...]
"""As a data model writes one."""

YEARS = "2019..2025"
_ASIDE = re.compile(r"\(.*?(?:\)|$)|\[.*?(?:\]|$)|[※*:].*| - .*")
_SYNONYMS = {
    "아이디": "id",
    "key": "id",
    "명칭": "명",
    "이름": "명",
    "년도": "연도",
    "년월": "연월",
    "일자": "일",
    "날짜": "일",
}
_SYNONYM = re.compile("|".join(_SYNONYMS))
_LISTED = re.compile(
    r"(?<![\w.])([A-Z]{0,3}\d{1,6}|[A-Z]{1,4}) ?[:=-] ?([가-힣][가-힣A-Za-z0-9· ]{0,15}?)(?= ?(?:[,/)]|$)| \w+ ?[:=])"
)
_OPTIONS = re.compile(r"(?:can be|values are|one of):? ([\w-]+(?:, [\w-]+)*,? (?:or|and) [\w-]+)(?:\.|$)")
_STATED_FORM = re.compile(r"(?<![a-z/.-])YYYY(?:([-./]?)MM(?:\1DD(?:[T ]?HH(?:24)?(?::?M[MI](?::?SS)?)?Z?)?)?)?", re.I)
_EXAMPLE_DATE = re.compile(r"(?:19|20)\d\d(?:([-./]?)(?:0\d|1[012])(?:\1[0-3]\d(?:[T ]?[0-2]\d(?::?[0-5]\d){0,2})?)?)?")

_RULES = read_tree(Path(__file__).with_name("sorts.yaml"))
_BY_LABEL = [(sort, re.compile(rf"(?:{rule['label']})\d*$")) for sort, rule in _RULES.items()]
_BY_NAME = [(sort, re.compile(rf"(?:^| )(?:{rule['name']})(?: \d+)?$")) for sort, rule in _RULES.items()]
_MEASURED = re.compile(r"(?i)\b(number of|miles|feet|met(er|re)s|percent|per (hour|day)|in (hours|minutes|kw))|단위 ?:")
_NUMBERS = {"count": "integer 1..900", "small": "integer 1..40", "percent": "decimal 0.5..49.9"}
_NUMERIC = {*_NUMBERS, "money", "measure", "latitude", "longitude", "year", "month", "code"}
_STATUSES = {True: ("완료", "진행", "접수", "보류", "취소"), False: ("Active", "Closed", "Pending", "Suspended")}


@lru_cache(maxsize=1 << 17)
def plain_label(label: str) -> str:
    """A Korean label without its notes, spaces and variant spellings. It is empty for any other, or for a sentence."""
    text = re.sub(r"[\W_]", "", _ASIDE.sub("", unicodedata.normalize("NFKC", label)).lower())
    return _SYNONYM.sub(lambda found: _SYNONYMS[found[0]], text) if is_korean(text) and len(text) <= 16 else ""


def listed_codes(text: str) -> dict[str, str]:
    """The codes that a text explains, as in `01: 서울, 02: 부산`, unless it says that there are more."""
    if options := _OPTIONS.search(text):
        return dict.fromkeys(re.split(r",? or |,? and |, ", options[1]), "")
    found = dict(_LISTED.findall(text))
    return found if len(found) > 1 and not re.search(r"등\b|\.\.|…|예[):시]|참[고조]|,\s*$", text) else {}


@lru_cache(maxsize=1 << 17)
def sort_of(name: str, label: str) -> str:
    """A key of sorts.yaml, `boolean`, or nothing."""
    plain, spelt = plain_label(label), " ".join(words(name.rpartition(".")[2]))
    if re.match("(is|has|can|allow|with) ", spelt):
        return "boolean"
    if re.match("(num|number of|total|count) ", spelt):
        return "count"
    if re.match("date ", spelt):
        return "date"
    by_label = (sort for sort, rule in _BY_LABEL if rule.search(plain))
    by_name = (sort for sort, rule in _BY_NAME if rule.search(spelt))
    return (plain and next(by_label, "")) or next(by_name, "")


def guess(name: str, label: str, hint: Hint, korean: bool, noun: str = "") -> Column:
    """`noun` is what the column's rows are called."""
    sort, numeric = sort_of(name, label), hint.type in ("integer", "number")
    if values := hint.enum or tuple(listed_codes(hint.description or label)):
        return tuple(values)
    if "boolean" in (hint.type, sort) or hint.example.lower() in ("true", "false"):
        return ("true", "false")
    if hint.type in ("array", "object") or sort == "blank":
        return "blank"
    if form := date_form(name, label, hint, korean):
        return f"date {form} {YEARS}"
    if formatted := {"uuid": "uuid", "uri": "url", "url": "url", "email": "email"}.get(hint.format):
        return formatted
    if not hint.example and words(name)[-2:] in (("state", "code"), ("country", "code")):
        return "code ??"
    if sort == "code" and (hint.type != "number" or "." not in hint.example):
        return "uuid" if re.fullmatch("[0-9a-f-]{36}", hint.example) else f"code {pattern_like(hint.example)}"
    if numeric and (last := {"month": 12, "day": 28}.get(name.lower())):
        return f"integer 1..{last}"
    if numeric and sort in ("label", "status"):
        return tuple("1234")
    if sort in _NUMERIC or numeric or _is_measured(sort, hint):
        return _number(sort, hint, korean)
    if sort == "flag":
        return ("Y", "N")
    word = plain_label(label) if korean else " ".join(words(name.rpartition(".")[2])).title()
    if sort == "name":
        noun = noun_in(name.rpartition(".")[0].rpartition(".")[2]) or noun
        return name_kind(re.sub("(?i)(한글|국문|영문)?명$| ?(name|nm|naam|label)$", "", word) or noun, korean)
    if sort == "status":
        return _STATUSES[korean]
    if not sort and re.fullmatch(r"\S*\d\S*", hint.example):
        return f"code {pattern_like(hint.example)}"
    if not sort and re.fullmatch(r"[\w. -]{1,20}\d", hint.example):
        return f"code {re.sub('[0-9]', '#', hint.example)}"
    if not sort and len(hint.example) > 50:
        return "sentence"
    if sort == "title" and (found := re.search("(사건|공고|사업|과제|안건)명$", word)):
        return f"title {found[1]}"
    return sort or "label"


def _is_measured(sort: str, hint: Hint) -> bool:
    """Whether a text field holds a number all the same."""
    if hint.example:
        return sort in ("", "city", "name", "sentence") and bool(re.fullmatch(r"-?[\d,]+(\.\d+)?", hint.example))
    return sort in ("", "city") and bool(_MEASURED.search(hint.description))


def name_kind(noun: str, korean: bool) -> str:
    """The column for the name of a thing that is called `noun`."""
    sort = sort_of("", f"{noun}명") if korean else sort_of(noun, "")
    if re.search(
        "(?i)(member|people|candidate|user|employee|officer|legislator|artist|customer|staff|cosponsor)$", noun
    ):
        return "person"
    if re.search("(?i)(bill|document|book|article|report|dataset|docket|amendment|hearing|공고|도서|과제)$", noun):
        return "title Act" if noun.lower().endswith("bill") else "title"
    if sort in ("region", "city", "country", "person", "company", "title"):
        return sort
    word = (noun if 1 < len(noun) < 5 else "") if korean else noun.rpartition(" ")[2].title()
    return f"name {word}".strip() if sort not in ("label", "status") else "word"


def pattern_like(example: str) -> str:
    """A code's pattern. A prefix of letters stays, and so do the marks between its parts."""
    if not re.fullmatch(r"(?=.*[A-Za-z\d])[\w./:-]{1,24}", example, re.ASCII):
        return "######"
    prefix = re.match(r"[A-Za-z]*(?=[-_]?\d)|0*(?=\d{3})|", example)
    kept = prefix[0] if prefix else ""
    return kept + re.sub("[A-Za-z]", "?", re.sub(r"\d", "#", example[len(kept) :]))


def date_form(name: str, label: str, hint: Hint, korean: bool) -> str:
    """How a date, a month, a year or a time is written here. It is empty for anything else."""
    sort, shown = sort_of(name, label), _EXAMPLE_DATE.match(hint.example)
    dated = sort in ("datetime", "date", "month", "year") or hint.format.startswith("date")
    if shown and (dated or (shown[1] and len(shown[0]) >= 10) or (sort == "time" and len(shown[0]) > 6)):
        return _form(shown[0], hint.example.endswith("Z"))
    if (stated := _STATED_FORM.search(f"{label} {hint.description}")) and sort not in ("code", "name"):
        return _form(re.sub("[YMDHSI]", "0", stated[0].upper().replace("24", "")), stated[0][-1] in "Zz")
    if hint.format.startswith("date"):
        return "YYYY-MM-DD" + "Thh:mm:ssZ" * (hint.format != "date")
    if hint.type in ("integer", "number") and not korean and sort != "year":
        return ""
    forms = {
        "date": "YYYY-MM-DD",
        "datetime": "YYYY-MM-DDThh:mm:ssZ",
        "time": "hh:mm",
        "month": "YYYYMM",
        "year": "YYYY",
    }
    return (forms | {"date": "YYYYMMDD", "datetime": "YYYY-MM-DD_hh:mm:ss"} if korean else forms).get(sort, "")


def _form(example: str, zoned: bool) -> str:
    tokens = iter("YYYYMMDDhhmmss")
    return re.sub(r"\d", lambda _: next(tokens), example.removesuffix("Z")).replace(" ", "_") + "Z" * zoned


def _number(sort: str, hint: Hint, korean: bool) -> str:
    if sort in ("latitude", "longitude"):
        ranges = {
            "latitude": ("34.50000..38.20000", "30.00000..49.00000"),
            "longitude": ("126.40000..129.30000", "-122.00000..-75.00000"),
        }
        return f"decimal {ranges[sort][not korean]}"
    shown = re.fullmatch(r"(\d{1,12})(?:\.(\d{1,6}))?", hint.example.replace(",", ""))
    decimals = (
        len(shown[2] or "") if shown else int(hint.type == "number" or (sort == "measure" and hint.type != "integer"))
    )
    size = float(shown[0]) if shown else 0
    low, high = (size / 8, size * 4) if size >= 30 and sort != "percent" else (1.0, 900.0)
    if hint.maximum is not None and (hint.minimum or 0) < hint.maximum < 1e9:
        low, high = max(hint.minimum or 0, -1e9), hint.maximum
    elif hint.minimum is not None and low < hint.minimum < 1e9:
        low, high = hint.minimum, max(high, 2 * hint.minimum)
    elif size < 30 and sort == "money":
        low, high = (50_000, 90_000_000) if korean else (5, 50_000)
    elif sort in _NUMBERS and (size < 30 or sort == "percent") and not (sort == "percent" and hint.type == "integer"):
        return _NUMBERS[sort]
    elif sort == "percent":
        low, high = 1, 99
    return f"{'decimal' if decimals else 'integer'} {low:.{decimals}f}..{high:.{decimals}f}"
