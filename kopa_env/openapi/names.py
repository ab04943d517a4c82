"""Names for tools and platforms that are short, readable and distinct."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from kopa_env.dialects.dialect import PLACEHOLDER
from kopa_env.openapi.schemas import Node, as_dict

_LONGEST, _LONGEST_PLATFORM = 60, 20
_WORD = re.compile(r"[Vv][0-9]+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+")
_NOISE = re.compile(
    r"(uddi:)?[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\w*|Using(GET|POST)(_\d+)?$|\.(json|xml)$|Controller"
)
_ANY_API = re.compile("open|api|apis|openapi|swagger|specs?|docs?|rest|the|v[0-9]+")
_PLUMBING = re.compile(r"api|rest|v[0-9.]+", re.I)


def tool_names(platform: str, tools: Sequence[Node]) -> list[str]:
    """Tools that would share a name add to it what tells their addresses apart, and failing that a number."""
    choices = [[_joined([platform, *words]) for words in _choices(tool)] for tool in tools]
    names = [own[0] for own in choices]
    for stage in range(1, len(choices[0])):
        counts = Counter(names)
        variety = Counter(name for name, _ in {(name, own[stage]) for name, own in zip(names, choices, strict=True)})
        apart = [counts[name] > 1 and variety[name] > 1 for name in names]
        names = [own[stage] if more else name for name, own, more in zip(names, choices, apart, strict=True)]
    taken: dict[str, None] = {}
    numbers = Counter[str]()
    for stem in names:
        name = stem
        while name in taken:
            numbers[stem] += 1
            name = f"{stem[: _LONGEST - 2]}_{numbers[stem] + 1}"
        taken[name] = None
    return list(taken)


def _choices(tool: Node) -> Iterator[list[str]]:
    wire, operation = tool["wire"], tool["operation"]
    steps = [step for step in _NOISE.sub("", wire["path"]).split("/") if step]
    variables = PLACEHOLDER.findall(wire["path"])
    literal = [re.sub(r"\{[^{}]*\}", "", step) for step in steps]
    by = ["by", *_words(variables[-1])] if variables else []
    stem = _words(operation)
    if operation.endswith(wire["path"]) or not re.search("[A-Za-z]", operation):
        said = [word for step in literal if not _PLUMBING.fullmatch(step) for word in _words(step)]
        stem = said if said[:1] == ["get"] else [wire.get("method", "GET").lower(), *said]
    echo = [*_words(wire["path"]), wire.get("method", "GET").lower()]  # FastAPI appends this to a function's name.
    stem = stem[: -len(echo)] if stem[1:][-len(echo) :] == echo else stem
    yield stem
    yield [*stem, *by * (bool(variables) and steps[-1].startswith("{"))]
    yield [*stem, *(word for step in literal for word in _words(step) if word not in stem), *by]
    yield [*_words(wire.get("base_url", "").rpartition("/")[2])[:3], *stem]


def _words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(_NOISE.sub("", text))]


def _joined(words: list[str]) -> str:
    """A long name loses words from its middle, since the last say most about it."""
    while len("_".join(words)) > _LONGEST and len(words) > 3:
        words = [*words[:2], *words[3:]]
    return "_".join(words)[:_LONGEST]


def platform_name(path: Path, document: object, taken: Collection[str]) -> str:
    """The first telling words of the file's name, or else of the document's title."""
    title = str(as_dict(as_dict(document).get("info")).get("title") or "")
    told = ([word for word in _words(text) if not _ANY_API.fullmatch(word)] for text in (path.resolve().stem, title))
    said = next((words for words in told if words and not words[0].isdigit()), ["api"])
    return next(name for name in (said[0], "_".join(said[:2]), f"my_{said[0]}") if name not in taken)[
        :_LONGEST_PLATFORM
    ]
