"""What a parameter does to a result, judged from its name and its label."""

import re
from typing import Literal

from kopa_env.sandbox.generated.kinds import plain_label, sort_of
from kopa_env.specs.nouns import words
from kopa_env.specs.spec import Param, Tool

Use = Literal["value", "keyword", "gte", "lte", "none"]
"""`none` is for what tables cannot do or need not: sorting, formats, places on a map, and strict comparisons."""

_SWITCH = re.compile(
    r"(?:.* )?(?:sort(?:ing)?(?: .*)?|order(?:ing| ?by)?|arrange|direction|fields?|expand|embed(?:ded)?"
    r"|select|callback|pretty|lang(?:uage)?|locale|[cs]rs|projection|bbox|radius|distance|timezone|lt|gt|before)"
    r"|(?:output|mobile|page|include|exclude|exact)(?: .*)?|ver|format|f|limit|offset|cursor|size|within|near|geometry"
)
_KOREAN_SWITCH = re.compile("정렬|반경|출력|응답|버전|os구분|어플|언어|미만|초과|검색(?:구분|조건|범위|유형|타입)|리턴")
_VERSIONED = re.compile(r"(?:/api)?/v?\{\w*version\w*\}", re.IGNORECASE)
_KEYWORD = re.compile(
    r"(?:search )?(?:q|query|keywords?|term|text|word|string|search|zoek|suche)(?: .*word)?"
    r"|.*(?:search|srch) ?(?:wo?rd|keyword|text|txt|value)"
)
_BOUNDS: dict[Use, tuple[str, str]] = {
    "gte": ("from|start|begin|bgn|min(?:imum)?|gte?|ge|after|since", "시작|이상|부터|최소|이후"),
    "lte": ("to|end|max(?:imum)?|lte?|le|until", "종료|이하|까지|최대|끝|이전$"),
}
WRAPPERS = {
    "f",
    "filter",
    "cond",
    "eq",
    "like",
    "search",
    "srch",
    "sch",
    "data",
    "attributes",
    "properties",
    "embedded",
}


def use_of(tool: Tool, name: str) -> Use:
    param, spelt = tool.params[name], " ".join(words(name))
    if param.match in ("gte", "lte"):
        return param.match
    if param.match in ("ignored", "between"):
        return "none"
    label, in_path = plain_label(param.label), f"{{{name}}}" in tool.wire.path
    if in_path and (spelt == "format" or ("version" in spelt and _VERSIONED.match(tool.wire.path))):
        return "none"
    echoed = name.lower() in map(str.lower, tool.fields)
    if not (echoed or in_path) and (_SWITCH.fullmatch(spelt) or _KOREAN_SWITCH.search(label)):
        return "none"
    if sort_of(name, param.label) in ("latitude", "longitude") or "페이지" in label:
        return "none"
    if not echoed and (
        any(map(_KEYWORD.fullmatch, (" ".join(core(name)), spelt))) or re.search("검색어|키워드|질의", label)
    ):
        return "keyword"
    ordered = (
        param.type in ("integer", "number") or sort_of(" ".join(unbounded(name)), _unbounded_label(param)) in _ORDERED
    )
    for use, (word, korean) in _BOUNDS.items():
        if ordered and (re.search(f"(?:^| )(?:{word})(?: |$)", spelt) or re.search(korean, label)):
            return use
    return "value"


_ORDERED = ("date", "datetime", "month", "year", "time", "count", "money", "measure", "percent", "small", "")


def core(name: str) -> tuple[str, ...]:
    """The words of a name without those that only wrap it, as in `filter[title]` or `data.attributes.title`."""
    found = words(name)
    return tuple(word for word in found if word not in WRAPPERS) or found


def unbounded(name: str) -> tuple[str, ...]:
    """The words of a range's end, without the one that says which end."""
    return tuple(word for word in core(name) if not any(re.fullmatch(ends, word) for ends, _ in _BOUNDS.values()))


def _unbounded_label(param: Param) -> str:
    return re.sub("|".join(korean for _, korean in _BOUNDS.values()) + "|의값|검색|조회", "", plain_label(param.label))


def bounded_field(tool: Tool, name: str, among: list[str]) -> str | None:
    """The field that a range's end is most likely about."""
    said, label = set(unbounded(name)), _unbounded_label(tool.params[name])

    def likeness(field: str) -> tuple[bool, int]:
        pairs = sum(label[at : at + 2] in plain_label(tool.fields[field]) for at in range(len(label) - 1))
        return field.lower() == name.lower(), pairs + 2 * sum(word[:5] in field.lower() for word in said)

    return max(among, key=likeness, default=None)
