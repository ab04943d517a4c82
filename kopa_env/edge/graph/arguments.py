"""Values for required inputs that nothing upstream supplies: from hints, dates, earlier results or a language model."""

import datetime as dt
import random
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict

from pydantic import BaseModel

from kopa_env.edge.graph.model import Graph, Node
from kopa_env.edge.graph.service import Service
from kopa_env.edge.graph.signatures import Input, Signature, identifier
from kopa_env.edge.llm import LanguageModel, UnusableReply
from kopa_env.specs.nouns import is_korean, words
from kopa_env.tools.arguments import Text

_FORMAT = re.compile(r"YYYY(?:[-./]?MM(?:[-./]?DD(?:HH(?:00)?)?)?)?(?:[QS]1)?", re.I)
_START = re.compile(r"시작|(?<![a-z])(?:start|begin|bgn|from|since)", re.I)
_END = re.compile(r"종료|끝|(?<![a-z])(?:end|until|to(?![a-z]))", re.I)
_SPAN = re.compile(r"([0-9]{1,9})~([0-9]{1,9})")
_EXAMPLES = re.compile(r"(?:예|e\.g\.|example)[:,]? +(.+)", re.I)
_WORD = re.compile(r"(?<!\w)(?:[가-힣]{2}|[A-Za-z]{4,})")
_BY_LABEL = (("연도|년도", "YYYY"), ("연월|년월", "YYYYMM"), ("일$|일자|날짜", "YYYYMMDD"))
_BY_NAME = {"year": "YYYY", "date": "YYYY-MM-DD"}
"""By its last word. An English label may mention a date in passing."""
# Services keep anything from a week to many years, and some refuse a long range.
_DAYS_BACK = (3, 10, 40, 400, 1500)
_DAYS_SPANNED = (7, 80, 360, 1800, 1800, 1800)


def invent(
    tool: Signature, names: Iterable[str], node: Node, today: dt.date, rng: random.Random, partial: bool = False
) -> dict[str, str]:
    """A value for as many of the inputs `names` of `tool` as rules can give, with dates up to `today`.

    `node` holds values from earlier results. `partial` data need not have rows for a hint's example.
    """
    day = today - dt.timedelta(rng.randint(0, rng.choice(_DAYS_BACK)))
    # The ends of a range share one way of writing a date, which only one of their hints may state.
    formats = [found for given in tool.inputs.values() if _is_start(given) for found in _FORMAT.findall(given.hint)]
    of_range = rng.choice(formats) if formats else None
    values = {}
    for name in names:
        given = tool.inputs[name]
        start, end = _is_start(given), bool(_END.search(f"{given.label} {given.name}"))
        options = list(given.enum)
        if not options and (form := of_range if of_range and (start or end) else _date_format(given, rng)):
            when = today - dt.timedelta(rng.choice(_DAYS_SPANNED)) if start else today if end else day
            options = [_write(when, form)]
        hinted = _with_neighbours(_from_hint(given)) if partial else _from_hint(given)
        pools = [pool for pool in (options or hinted, node.harvest.get(name)) if pool]
        if pools:
            values[name] = rng.choice(pools[0] if options else rng.choice(pools))
        elif (
            given.required
            and identifier(name, given.label).sort != "code"
            and (subjects := _WORD.findall(tool.description))
        ):
            values[name] = rng.choice(subjects)  # A search often finds something for a word of its own subject.
    return values


def closest(known: list[dict[str, str]], fixed: Mapping[str, str], rng: random.Random) -> dict[str, str]:
    """One of the argument sets that agree most with the values in hand."""
    agreement = [sum(args.get(name) == value for name, value in fixed.items()) for args in known]
    best = max(agreement)
    return rng.choice([args for args, count in zip(known, agreement, strict=True) if count == best])


def _is_start(given: Input) -> bool:
    return bool(_START.search(f"{given.label} {given.name}"))


def _date_format(given: Input, rng: random.Random) -> str | None:
    if stated := _FORMAT.findall(f"{given.hint} {given.label}"):
        return str(rng.choice(stated))
    if _from_hint(given):
        return None
    named = _BY_NAME.get("".join(words(given.name)[-1:])) if not is_korean(given.label) else None
    return next((form for pattern, form in _BY_LABEL if re.search(pattern, given.label)), named)


def _write(day: dt.date, form: str) -> str:
    parts = {"YYYY": f"{day:%Y}", "MM": f"{day:%m}", "DD": f"{day:%d}", "HH": "09"}
    return re.sub("|".join(parts), lambda found: parts[found[0]], form.upper())


def _with_neighbours(values: list[str]) -> list[str]:
    """A mirror may hold the 22nd term alone, where the hint names the 21st."""
    numbers = [value for value in values if re.fullmatch("[0-9]{1,9}", value)]
    near = [str(abs(int(value) + step)).zfill(len(value)) for value in numbers for step in (-2, -1, 1, 2)]
    return list(dict.fromkeys(values + near))


def _from_hint(given: Input) -> list[str]:
    if given.type == "boolean":
        return ["true", "false"]
    if examples := _EXAMPLES.search(given.hint):
        return [example.strip() for example in examples[1].split(",")]
    if span := _SPAN.search(given.hint):
        low, high = int(span[1]), int(span[2])
        return [str(value).zfill(len(span[1])) for value in range(low, high + 1, (abs(high - low) // 50) + 1)]
    if "중 하나" in given.hint:
        return [option.strip() for option in given.hint.partition("중 하나")[0].split(",")]
    # A number that stands as a word, as in 제21대는 100021, is a value. One with a unit, as in 8자리, is not.
    return re.findall(r"(?<![\w.])[A-Z]?[0-9]+(?!\w)", given.hint) or (["1"] if given.type == "integer" else [])


_FIRST_ARGUMENTS = """You write arguments for a first call to an API. Give up to three different sets that are likely
to return rows on the given date. Each has every required input, written as its hint, enum and pattern ask."""


class _Calls(BaseModel):
    arguments: list[dict[str, Text]]


def suggest_arguments(model: LanguageModel, graph: Graph, service: Service) -> int:
    """Put `model`'s first arguments for each tool of `service` in `graph`. Returns how many tools got none that fit."""
    needing = {name: tool for name, tool in service.signatures.items() if tool.required}
    for name, tool in needing.items():
        with suppress(UnusableReply):
            reply = model.ask(_FIRST_ARGUMENTS, {"date": str(service.today), "api": asdict(tool)}, _Calls)
            graph.tools[name].suggested = [args for args in reply.arguments if service.fits(name, args)][:3]
    return sum(not graph.tools[name].suggested for name in needing)
