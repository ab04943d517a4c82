"""Control calls, which tell a value that mattered from one that was ignored or matched by chance."""

import random
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import chain

from kopa_env.edge.graph.likeness import term
from kopa_env.edge.graph.outcomes import Outcome
from kopa_env.edge.graph.service import MALFORMED
from kopa_env.edge.graph.signatures import Input
from kopa_env.specs.backend import Result, Row

Again = Callable[[str], Result]
"""The same call, with this value in place of the one under test."""

_DATE = re.compile(r"(?:19|20)[0-9]{2}(?:[-./]?[01][0-9](?:[-./]?[0-3][0-9].*)?)?")


def control(given: Input, value: str, result: Result, again: Again, rng: random.Random) -> Result | Outcome:
    """The answer to a decoy that makes a difference, or else the reason why there is none."""
    outcome = Outcome.UNCHECKED
    for decoy in decoys(given, value, rng):
        other = again(decoy)
        if other is MALFORMED:
            continue
        if _is_outage(other):
            return Outcome.UNCHECKED
        if _same(other, result, {decoy: value}):
            outcome = Outcome.IGNORED
            continue
        # A reading that changes by itself would differ from its control even if the value were ignored.
        return Outcome.UNCHECKED if other.rows and not _same(again(value), result, {}) else other
    return outcome


def rule_out_chance(given: Input, value: str, result: Result, other: Result, facts: Row, again: Again) -> Outcome:
    """Where the signatures leave doubt, the rows must show that the two tools speak of the same thing.

    `other` is the decoy's answer, and `facts` are the source row's cells that were not passed on.
    """
    if _DATE.fullmatch(value) or term(given.name, given.label).is_bound:
        return Outcome.CHANCE
    if is_commonplace(value) or other.rows:
        # A neighbouring value would do as well, so it takes a second fact that both sides have and the decoy lacks.
        shared = set(facts).intersection(chain.from_iterable(result.rows)).difference(*other.rows)
        telling = any(len(cell) > 3 and not is_commonplace(cell) for cell in shared)
        return Outcome.SEMANTIC if telling else Outcome.CHANCE
    whole = re.compile(rf"(?<!\w){re.escape(value)}(?!\w)")
    echoed = given.name in result.columns
    shown = (record[given.name] for record in result.records()) if echoed else chain.from_iterable(result.rows)
    if any(map(whole.search, shown)):
        return Outcome.SEMANTIC
    # A target that also answers to a part of the value may have found 강남 in 강남약국, which is another thing.
    part = again(value[:-1])
    return Outcome.UNCHECKED if _is_outage(part) else Outcome.CHANCE if part.rows else Outcome.SEMANTIC


def _is_outage(result: Result) -> bool:
    return result.error_class not in (None, "bad_request")


def decoys(given: Input, value: str, rng: random.Random) -> Iterator[str]:
    """Values of the same form: first a near one, and then far ones, which also move the end of a range."""
    if others := [one for one in given.enum or (("true", "false") if given.type == "boolean" else ()) if one != value]:
        yield from rng.sample(others, min(2, len(others)))
        return
    places = [at for at, character in enumerate(value) if character.isalnum()]
    if places:
        last, first = places[-1], places[0]
        yield value[:last] + _another(value[last], rng) + value[last + 1 :]
        if value[first].isdigit():
            yield from (value[:first] + digit + value[first + 1 :] for digit in "19" if digit != value[first])
        else:
            yield "".join(_another(character, rng) if character.isalnum() else character for character in value)


def _another(character: str, rng: random.Random) -> str:
    alphabets = (
        "123456789" if character != "0" else "0123456789",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "abcdefghijklmnopqrstuvwxyz",
    )
    alphabet = next((letters for letters in alphabets if character in letters), "뷁쉙퀭")
    return rng.choice(alphabet.replace(character, ""))


def _same(one: Result, other: Result, echoes: Mapping[str, str]) -> bool:
    """A service may copy an argument into its rows without using it, so `echoes` are read as their originals."""
    if (one.error_class, one.total, len(one.rows)) != (other.error_class, other.total, len(other.rows)):
        return False
    cells = zip(chain.from_iterable(one.rows), chain.from_iterable(other.rows), strict=False)
    return all(cell == twin or echoes.get(cell) == twin for cell, twin in cells)


def is_commonplace(value: str) -> bool:
    """A date, a small number or a single letter is a valid value of many unrelated inputs."""
    return len(value) < 2 or (len(value) < 6 and value.isascii()) or bool(_DATE.fullmatch(value))
