"""Which earlier rows a load with `--append` replaces: those of the same file, and never those of its namesake."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from kopa_env.mirror.draft import LOADED, MirrorDraft
from kopa_env.mirror.manifest import Feed
from kopa_env.specs.backend import Row
from kopa_env.specs.spec import Tool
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
    def of(cls, paths: Sequence[Path], feed: Feed) -> Self:
        digest = hashlib.sha256()
        for path in filter(Path.is_file, paths):  # A pipe has been read already.
            digest.update(path.read_bytes())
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


def replaced_by(
    new: Mapping[LoadKey, Callable[[], Iterable[Row]]], draft: MirrorDraft, tool: Tool
) -> tuple[set[str], list[str]]:
    """The keys of the earlier parts that give way to the `new` ones, and notes."""
    rows = Counter(row for read in new.values() for row in read())
    settings = next(iter(new)).settings
    names, places = {name for key in new for name in key.names}, {place for key in new for place in key.places}
    replaced, notes = set(), []
    for text, part in draft.earlier(tool):
        if (old := LoadKey.parse(text)) is None:
            continue
        had = Counter(part.rows)
        size, shared, shown = had.total(), (had & rows).total(), ", ".join(old.names)
        same_place = bool(places.intersection(old.places))
        if old.settings == settings and (same_place or names.intersection(old.names)):
            all_again = places.issuperset(old.places) if old.places else names.issuperset(old.names)
            # Nothing is lost if the file has only moved or grown.
            if shared == size or (all_again and (shared or _corrects(rows, had))):
                replaced.add(text)
                notes.append(f"replaces the {size:,} rows that were loaded from {shown} before")
                continue
            if same_place or not old.places or shared * 2 >= size:
                raise KopaError(
                    f"{tool.name} has {size:,} rows from {shown}, {shared:,} of them in this load too, so the load may "
                    "correct them or add to them; to add, give the file another name, and to correct, "
                    "load all of the table's files at once without --append"
                )
        if shared:
            notes.append(f"{shared:,} rows are in {shown} too, and are now in the table twice")
    return replaced, notes


def _corrects(rows: Counter[Row], had: Counter[Row]) -> bool:
    """Whether rows that all differ from the earlier ones are about the same things, and not another month or city."""
    now, then = ([set(column) for column in zip(*table, strict=True)] for table in (rows, had))
    cells = set[str]().union(*now)
    if len(had) > 1 and any(len(values) == 1 and values.isdisjoint(cells) for values in then):
        return False
    return any(len(values) == len(had) and len(values & cells) * 2 >= len(had) for values in then)
