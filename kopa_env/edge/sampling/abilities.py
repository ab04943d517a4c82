"""What rows must hold for a task that needs asking, has no answer or sets a trap, and the tools that have such rows."""

import itertools
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Literal

from kopa_env.authoring.reference import TOTAL_ROW
from kopa_env.authoring.tables import ResultTable, TableReader
from kopa_env.edge.sampling.columns import echo_of, filters_of
from kopa_env.edge.sampling.labels import split_label
from kopa_env.edge.sampling.lexicon import ToolLexicon
from kopa_env.edge.sampling.survey import Sample, Survey
from kopa_env.support.errors import Rejected
from kopa_env.support.seeding import stream
from kopa_env.tasks.shortcuts import SCREEN
from kopa_env.tools import cells

Ability = Literal["asking", "declining", "trap"]

_MOST_NAMESAKES, _MOST_NAMES, _LISTED, _TRIES = 5, 3000, 60, 3000
_MOST_TOTALLED, _MOST_BLENDED, _FEWEST_FALSE = 600, 600, 8
_MOST_TAKERS = 40
"""A name that more tools take is too common a thing for one call to show that there is none."""
_PLAIN_NAME = re.compile(r"[^{}]{2,}")
_PERSONAL_NAME = re.compile("[가-힣]{3}")


class Openings:
    """Where the survey's calls leave room for each ability. A tool is looked at when a walk first comes to it."""

    def __init__(self, reader: TableReader, survey: Survey, lexicons: Mapping[str, ToolLexicon]) -> None:
        self._reader, self._samples, self._lexicons = reader, survey.samples, lexicons
        self._takers: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name, tool in survey.tools.items():
            for param in tool.params.values():
                self._takers[tool.platform.name, split_label(param.label)[0]].append(name)
        self._seen: dict[str, str] = {}
        self.samples, self.has_strays = cache(self._fit_samples), cache(self._has_strays)
        self.false_names, self.near_names = cache(self._false_names), cache(self._near_names)

    def suits(self, ability: Ability, tools: Sequence[str]) -> bool:
        """Whether a walk over these tools may give the ability."""
        return bool(self.samples(ability, tools[0])) or (ability == "trap" and any(map(self.has_strays, tools)))

    def taking_the_name(self, name: str) -> list[str]:
        """The platform's other tools that have a parameter for what this one's rows are called."""
        tool, field = self._lexicons[name].tool, self._lexicons[name].name or ""
        own = [tool.fields[field], *(param.label for key, param in tool.params.items() if echo_of(tool, key) == field)]
        labels = {split_label(label)[0] for label in own}
        takers = (other for label in sorted(labels) for other in self._takers.get((tool.platform.name, label), ()))
        return [other for other in dict.fromkeys(takers) if other != name]

    def _fit_samples(self, ability: Ability, name: str) -> list[Sample]:
        """The calls among whose rows a question could name one."""
        field = self._lexicons[name].name
        if not field or self._lexicons[name].columns[field].kind != "name":
            return []
        find = {"asking": namesakes, "declining": _distinct, "trap": near_names}[ability]
        samples = self._samples(name)
        if ability == "declining" and not is_searched(self._lexicons[name]):  # One page would say "no" as well.
            samples = [sample for sample in samples if sample.length <= SCREEN]
        samples = [sample for sample in samples if find([row[field] for row in sample.rows])]
        return [] if samples and ability == "declining" and len(self.false_names(name)) < _FEWEST_FALSE else samples

    def _near_names(self, name: str, *args: tuple[str, str]) -> list[str]:
        return near_names(self._reader.table(name, dict(args))[self._lexicons[name].name or ""])

    def _has_strays(self, name: str) -> bool:
        """Whether the tool ignores a filter, or has totals among its rows."""
        lexicon, sample = self._lexicons[name], max(self._samples(name), key=lambda sample: sample.length)
        for field, param in filters_of(lexicon.tool).items():
            if field and len({row.get(field) for row in sample.rows}) > 1 and (value := sample.rows[0][field]):
                with suppress(Rejected):
                    found = self._reader.table(name, sample.args | {param: value}, whole=False)
                    if len(found) == sample.length and not all(value in cell for cell in found[field]):
                        return True
        tables = (ResultTable.of([*s.rows[0]], [[*row.values()] for row in s.rows]) for s in self._samples(name)[:6])
        return any(total_label(table, lexicon) for table in tables)

    def _false_names(self, name: str) -> list[str]:
        """None is in a row that the survey has seen, or in a result of this tool or of one that takes such a name."""
        takers = self.taking_the_name(name)
        if len(takers) > _MOST_TAKERS or not (false := blends(self._all_names(name), stream(0, "blends", name))):
            return []
        for other in self._lexicons.keys() - self._seen.keys():
            field = self._lexicons[other].name
            self._seen[other] = "\n".join({row[field] for s in self._samples(other) for row in s.rows} if field else ())
        elsewhere = "\n".join([*self._seen.values(), *itertools.chain(*map(self._all_names, takers))])
        return [blend for blend in false if blend not in elsewhere]

    def _all_names(self, name: str) -> list[str]:
        """Of the whole results of the survey's calls, and none if one cannot be read to its end."""
        field = self._lexicons[name].name or ""
        try:
            return [cell for sample in self._samples(name) for cell in self._reader.table(name, sample.args)[field]]
        except Rejected:
            return []


def is_searched(lexicon: ToolLexicon) -> bool:
    """Whether the tool finds rows by their name."""
    param = filters_of(lexicon.tool).get(lexicon.name)
    return param is not None and lexicon.tool.params[param].match != "ignored"


def namesakes(names: Sequence[str]) -> list[str]:
    """Names that a few rows share. Where most rows share theirs, a name stands for a group, and none is returned."""
    counts = Counter(name for name in names if name not in cells.BLANKS)
    shared = [name for name, count in counts.items() if 1 < count <= _MOST_NAMESAKES]
    return shared if 2 * list(counts.values()).count(1) > len(names) else []


def near_names(names: Iterable[str]) -> list[str]:
    """Names that a longer one before them holds, so that the first hit for them is another row."""
    distinct = _distinct(names)[:_MOST_NAMES]
    text = "\n".join(["", *distinct, ""])
    return [*itertools.islice((name for name in distinct if text.index(name) < text.index(f"\n{name}\n")), _LISTED)]


def total_label(table: ResultTable, lexicon: ToolLexicon) -> tuple[str, str] | None:
    """A column and the word in it that marks total rows, if an amount of those rows is the sum of the others'."""
    amounts = [term.field for term in lexicon.of_kind("amount") if term.field in table.columns]
    for column in table.columns if amounts and len(table) <= _MOST_TOTALLED else ():
        for label in sorted(cell for cell in set(table[column]) if TOTAL_ROW.fullmatch(cell)):
            for amount in amounts:
                sums: Counter[bool] = Counter()
                for mark, cell in zip(table[column], table[amount], strict=True):
                    sums[mark == label] += int(cells.number(cell) or 0)
                if sums[True] == sums[False] > 0:
                    return column, label
    return None


def blends(names: Iterable[str], rng: random.Random) -> list[str]:
    """Blends of real names that hold no real one, and that no real one holds.

    Two beginnings that share two endings are of one sort, so one may take another ending of the other: if 한빛 and
    누리 each have a 초등학교 and a 고등학교, then 누리중학교 gives 한빛중학교. Personal names swap surnames,
    and names of several words their first.
    """
    real = _distinct(names)
    cuts = [(name[:at], name[at:]) for name in real[:_MOST_BLENDED] for at in range(1, len(name) - 1)]
    heads, tails = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for head, tail in cuts:
        heads[tail].append(head)
        tails[head].append(tail)
    personal = [name for name in real if _PERSONAL_NAME.fullmatch(name)]
    spaced = [name.partition(" ") for name in real if " " in name]
    bare = {*map(_bare, real)}
    text, found = "\n".join(bare), dict[str, None]()
    for head, tail in rng.choices(cuts, k=_TRIES) if cuts else ():
        if 2 * len(personal) > len(real):
            blend = rng.choice(personal)[0] + rng.choice(personal)[1:]
        elif len({*tails[head]}.intersection(tails[other := rng.choice(heads[tail])])) > 1:
            blend = head + rng.choice(tails[other])
        elif 2 * len(spaced) > len(real):
            blend = f"{rng.choice(spaced)[0]} {rng.choice(spaced)[2]}"
        else:
            continue
        word = _bare(blend)
        parts = (word[start:end] for end in range(len(word) + 1) for start in range(end))
        if bare.isdisjoint(parts) and word not in text:
            found[blend] = None
            if len(found) == _LISTED:
                break
    return list(found)


def _distinct(names: Iterable[str]) -> list[str]:
    return list(filter(_PLAIN_NAME.fullmatch, dict.fromkeys(names)))


def _bare(name: str) -> str:
    return re.sub(r"\W", "", name).casefold()
