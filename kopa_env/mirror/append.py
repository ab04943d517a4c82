"""What a load with `--append` does with the rows that its files gave before. It never drops one on a guess."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from kopa_env.mirror.draft import LOADED, Part
from kopa_env.mirror.manifest import TableSource
from kopa_env.mirror.rows import Choice
from kopa_env.specs.backend import Row
from kopa_env.support.errors import KopaError


class LoadKey(NamedTuple):
    """Names a part that came from files. Parts are laid out by key, so the places come last and decide no order."""

    names: tuple[str, ...]
    settings: tuple[tuple[str, str], ...]
    """The constants and sheets: under others, the same file gives other rows."""
    digest: str = ""
    places: tuple[str, ...] = ()
    """A hash of each file's path. Both are empty where the mirror does not record them."""

    @classmethod
    def of(cls, paths: Sequence[Path], feed: TableSource) -> Self:
        digest = hashlib.sha256()
        for path in paths:
            digest.update(path.read_bytes() if path.is_file() else os.urandom(16))  # A pipe has been read already.
        settings = feed.constants | ({"": "/".join(sorted(feed.sheets))} if feed.sheets else {})
        places = tuple(hashlib.sha256(bytes(path.resolve())).hexdigest()[:16] for path in paths)
        return cls(tuple(path.name for path in paths), tuple(sorted(settings.items())), digest.hexdigest()[:16], places)

    @classmethod
    def parse(cls, key: str) -> Self | None:
        """None for a part that was pulled."""
        if not key.startswith(LOADED):
            return None
        names, settings, *recorded = json.loads(key.removeprefix(LOADED))
        digest, places = recorded or ("", ())
        return cls(tuple(names), tuple(sorted(settings.items())), digest, tuple(places))

    def __str__(self) -> str:
        return LOADED + json.dumps([self.names, dict(self.settings), self.digest, self.places], ensure_ascii=False)


def kept_parts(
    earlier: Iterable[tuple[str, Part]],
    keys: Collection[LoadKey],
    rows: Counter[Row],
    identity: Sequence[int],
    choice: Choice | None,
) -> tuple[dict[str, Part], list[str]]:
    """The `earlier` parts that stay beside the new `rows`, which come from the files in `keys`, and notes.

    A part from the same file gives way if the file still has each of its rows, with at most other amounts.
    `identity` lists the columns that are not amounts. For any other change, `choice` must say what to do.
    """
    settings = next(iter(keys)).settings
    names, places = {name for key in keys for name in key.names}, {place for key in keys for place in key.places}
    kept, notes = {}, []
    for text, part in earlier:
        if (old := LoadKey.parse(text)) is None:
            kept[text] = part
            continue
        stay = list(part.rows)
        had = Counter(stay)
        size, shared, shown = len(stay), had & rows, ", ".join(old.names)
        same_file = not places.isdisjoint(old.places) if old.places else not names.isdisjoint(old.names)
        copied = not names.isdisjoint(old.names) and shared.total() * 2 >= size
        if old.settings == settings and (same_file or copied):
            corrected = same_file and not choice and _same_things(had, rows, identity)
            if old in keys or shared == had or corrected or choice == "drop":
                notes.append(f"replaces the {size:,} rows that were loaded from {shown} before")
                continue
            if not choice:
                raise KopaError(
                    f"the table has {size:,} rows from {shown}, {shared.total():,} of them in this load too, so the "
                    "load may correct them or add to them; to add, give --earlier keep, and to correct, --earlier drop"
                )
            notes.append(f"adds to the {size:,} rows from {shown}; the {shared.total():,} in both are stored once")
            stay = list((had - rows).elements())
        elif shared:
            notes.append(f"{shared.total():,} rows are in {shown} too, and are now in the table twice")
        kept[text] = replace(part, rows=stay)
    return kept, notes


def _same_things(had: Collection[Row], rows: Collection[Row], identity: Sequence[int]) -> bool:
    """Whether each earlier row has one counterpart. Numbers alone tell nothing, since every list has a number 1."""
    then, now = (Counter(tuple(row[n] for n in identity) for row in table) for table in (had, rows))
    return all(count == now[key] == 1 and any(map(str.isalpha, "".join(key))) for key, count in then.items())
