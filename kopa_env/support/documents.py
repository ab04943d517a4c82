"""Reading the files that people write (specs, scenarios, manifests) into models, with errors that give the line."""

import json
import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from charset_normalizer import from_bytes
from pydantic import BaseModel, ConfigDict, ValidationError

from kopa_env.support.errors import KopaError

# Every scalar stays text until a model types it: YAML itself would read 0752 as octal and NO as false.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

MAX_BYTES, MAX_NODES, MAX_DEPTH = 50_000_000, 2_000_000, 100
"""Of a YAML or JSON document."""
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep, or an alias refers to itself"
_SLIPS = {"\t": "indent with spaces, not tabs", "`": "remove the code fence, or quote a value that starts with `"}
_ENCODINGS = ["utf_8", "cp949", "utf_32", "utf_16"]
"""In the order of preference, since a few syllables can be valid in both of the first two."""
_JAMO = re.compile("[\u1100-\u11ff]+")


class Model(BaseModel):
    """Immutable, and strict about unknown keys, since a misspelt option must not pass silently."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)


M = TypeVar("M", bound=BaseModel)
Place = tuple[int | str, ...]
"""The keys and positions that lead to a value."""
Fault = tuple[Place, str]


def decode(raw: bytes) -> str | None:
    """The project's one decoder: UTF-8, the CP949 of Korean Windows, or UTF-16 and UTF-32 with a BOM."""
    # Codes and tables look like noise, so no reading is refused for its looks.
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    return None if best is None else str(best)


def read_text(path: str | Path, max_bytes: int | None = None) -> str:
    """The text in `path`, in any encoding that `decode` reads. A file over `max_bytes` is refused."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes and max_bytes + 1)
    except OSError as error:
        raise KopaError(f"{path}: {error.strerror}") from error
    if max_bytes and len(raw) > max_bytes:
        raise KopaError(f"{path}: larger than {max_bytes:,} bytes")
    return text_of(raw, path)


def text_of(raw: bytes, path: Path) -> str:
    """`raw` as text with composed Hangul. `path` only names the file in the error."""
    if (text := decode(raw)) is None:
        raise KopaError(f"{path}: not text in UTF-8, CP949, or UTF-16 with a BOM; save it as UTF-8")
    # Hangul from macOS can come decomposed. It looks the same, but equals no argument or cell.
    return _JAMO.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def read_document(path: str | Path, model: type[M], faults: Callable[[M], Iterable[Fault]] = lambda _: ()) -> M:
    """A YAML (or JSON) file as `model`. `faults` finds what else is wrong with it."""
    path = Path(path)
    root = _compose(read_text(path, MAX_BYTES), path)
    try:
        document = model.model_validate(_plain(root, path, [MAX_NODES]))
    except ValidationError as error:
        raise KopaError(f"{path}, line {_line(root, error.errors()[0]['loc'])}: {explain(error)}") from None
    for place, reason in faults(document):
        raise KopaError(f"{path}, line {_line(root, place)}: {_placed(place, reason)}")
    return document


def read_tree(path: str | Path, repeats: bool = False) -> Any:
    """A JSON or YAML file as plain values. With `repeats`, the last of a key that is given twice counts, as in JSON.

    JSON is tried first, since YAML refuses its tabs and surrogate pairs.
    """
    path = Path(path)
    text = read_text(path, MAX_BYTES)
    try:
        tree = json.loads(text)
    except (ValueError, RecursionError):
        return _plain(_compose(text, path), path, [MAX_NODES], repeats=repeats)
    if deeper_than(tree, MAX_DEPTH):
        raise KopaError(f"{path}: {_TOO_DEEP}")
    return tree


def deeper_than(value: object, depth: int) -> bool:
    """Whether `value` nests lists and mappings more than `depth` deep."""
    if isinstance(value, dict):
        value = list(value.values())
    return isinstance(value, list) and (depth == 0 or any(deeper_than(item, depth - 1) for item in value))


def explain(error: ValidationError) -> str:
    """The first fault of a validation, as `field: reason`."""
    first = error.errors()[0]
    reason = first["msg"].removeprefix("Value error, ")
    if first["type"].startswith("date_"):
        reason = f"write a date as YYYY-MM-DD, not {first['input']!r:.40}"
    elif first["loc"] == ("format",) and first["type"] == "less_than_equal":
        reason = f"{first['input']} comes from a later release; upgrade kopa"
    return _placed(first["loc"], reason)


def _placed(place: Place, reason: str) -> str:
    return f"{'.'.join(map(str, place))}: {reason}" if place else reason


def _compose(text: str, path: Path) -> yaml.Node:
    text = text.replace("\xa0", " ")  # as pasted from a web page
    try:
        root: yaml.Node | None = yaml.compose(text, Loader=_LOADER)
    except RecursionError:
        raise KopaError(f"{path}: {_TOO_DEEP}") from None
    except yaml.YAMLError as error:
        if path.suffix.lower() == ".json":
            _refuse_as_json(text, path)
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        found = "".join(text.splitlines()[mark.line : mark.line + 1])[mark.column :] if mark else ""
        reason = _SLIPS.get(found[:1]) or getattr(error, "problem", None) or error
        raise KopaError(f"{path}{line}: not valid YAML: {reason}") from error
    if root is None:
        raise KopaError(f"{path}: the file is empty")
    return root


def _refuse_as_json(text: str, path: Path) -> None:
    """YAML's parser, which also reads JSON, blames another line of a broken JSON file, and in YAML's terms."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        raise KopaError(f"{path}, line {error.lineno}: not valid JSON: {error.msg} at column {error.colno}") from None
    except (ValueError, RecursionError):
        return


def _plain(node: yaml.Node, path: Path, allowance: list[int], depth: int = 1, repeats: bool = False) -> Any:
    allowance[0] -= 1
    if allowance[0] < 0:
        raise KopaError(f"{path}: more than {MAX_NODES:,} values once aliases are expanded")
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if depth > MAX_DEPTH:
        raise KopaError(f"{path}: {_TOO_DEEP}")
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, path, allowance, depth + 1, repeats) for item in node.value]
    merged: dict[str, Any] = {}
    own: dict[str, Any] = {}
    for key, value in node.value:
        where = f"{path}, line {key.start_mark.line + 1}"
        if not isinstance(key, yaml.ScalarNode):
            raise KopaError(f"{where}: a key must be text; quote a value that starts with a brace")
        if key.value in own and not repeats:
            raise KopaError(f"{where}: {key.value} is given twice")
        content = _plain(value, path, allowance, depth + 1, repeats)
        if key.value != "<<":
            own[key.value] = content
            continue
        for part in reversed(content) if isinstance(content, list) else [content]:  # The earlier of a list wins.
            if not isinstance(part, dict):
                raise KopaError(f"{where}: << takes a mapping or a list of mappings")
            merged |= part
    return merged | own


def _line(node: yaml.Node, location: Place) -> int:
    for part in location:
        if isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == part), node)
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
    return int(node.start_mark.line) + 1
