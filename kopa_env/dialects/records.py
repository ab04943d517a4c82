"""Finding the records in a tree, and laying them out as columns and rows."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from kopa_env.dialects.trees import CONTENT, TOO_LARGE, Tree, Unsafe
from kopa_env.specs.backend import Row

Record = dict[str, Tree]

MAX_COLUMNS, MAX_CELLS = 2_000, 20_000_000
"""Of one reply. Rows that each have other names, or that share a long heading, make far more cells than bytes."""

HOLDERS = ("items", "item", "data", "results", "result", "rows", "row", "list", "records", "content")
WRAPPERS = ("body", "response")
"""What plain services call their rows, and the layers around them."""


def text(node: Tree, *names: str) -> str:
    """The first of the object's plain values under `names`."""
    for name in names if isinstance(node, dict) else ():
        value = node.get(name)
        value = value.get(CONTENT) if isinstance(value, dict) else value
        if isinstance(value, str) and value.strip():
            return value.strip()
    return ""


def count(node: Tree, *names: str) -> int | None:
    digits = text(node, *names).replace(",", "")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 19 else None


def objects(node: Tree) -> list[Record]:
    """A list of rows, however it came: one row is often an object, and none an empty string."""
    return [item for item in (node if isinstance(node, list) else [node]) if isinstance(item, dict) and item]


def is_prose(node: Tree) -> bool:
    """Text where rows belong. Only a blank stands for none."""
    return isinstance(node, str) and bool(node.strip())


def unwrap(tree: Tree) -> Tree:
    """The content of a document that has one outer key, as XML always has."""
    if isinstance(tree, dict) and len(tree) == 1:
        [content] = tree.values()
        if isinstance(content, dict):
            return content
    return tree


def walk(root: Tree, path: str, carry: Collection[str] = ()) -> list[Record] | None:
    """The objects at a dotted path, or None if there is no such path. Lists on the way are walked item by item.

    Each object gets the plain values of the objects at the paths in `carry`; of a list on the way, those of its item.
    """
    steps = _steps(path)
    passed = {".".join(steps[:depth]) or "." for depth in range(len(steps))}
    beside: Record = {}
    rows = 0
    for other in carry:
        for heading in (walk(root, other) or [])[:1] if other not in passed else ():
            beside = _plain(heading) | beside

    def descend(node: Tree, depth: int, carried: Record) -> list[Record] | None:
        nonlocal rows
        if carried:
            rows += len(objects(node))
            _check_size(len(carried), rows)
        if depth == len(steps):
            return [carried | found for found in objects(node)] if carried else objects(node)
        if not objects(node):
            return []
        branches = []
        for parent in objects(node):
            handed = carried | _plain(parent) if (".".join(steps[:depth]) or ".") in carry else carried
            # A name can itself hold dots, as Seoul's `SeoulRtd.citydata_ppltn` does.
            end = next((end for end in range(len(steps), depth, -1) if ".".join(steps[depth:end]) in parent), None)
            if end and (branch := descend(parent[".".join(steps[depth:end])], end, handed)) is not None:
                branches.append(branch)
        return [record for branch in branches for record in branch] if branches else None

    return descend(root, 0, beside)


def nest(path: str, content: Tree) -> Tree:
    """The tree that has `content` at a dotted path."""
    for step in reversed(_steps(path)):
        content = {step: content}
    return content


def only_container(envelope: Record, skip: Collection[str] = ()) -> list[Record]:
    """The rows of an envelope in which everything else is a plain value, whatever they are called."""
    found = (objects(value) for name, value in envelope.items() if name not in skip and not _is_plain(value))
    records = max(found, key=len, default=[])
    if len(records) == 1 and len(records[0]) == 1 and not _is_plain(*records[0].values()):
        return only_container(records[0])  # XML wraps a list in an element of its own.
    return records


def tabulate(records: Sequence[Record]) -> tuple[tuple[str, ...], list[Row]]:
    """Nested values get dotted names, and those that repeat share one cell, a line each."""
    flat = [record if all(type(value) is str for value in record.values()) else _flat(record) for record in records]
    columns = tuple({name: None for record in flat for name in record})
    _check_size(len(columns), len(flat))
    return columns, [tuple([record.get(name, "").strip() for name in columns]) for record in flat]


def sources(columns: Sequence[str], field: str) -> list[int]:
    """The columns that hold a spec's field: by its name, in any case, as a nested value, or as a nested object."""
    if field in columns:
        return [columns.index(field)]
    wanted, names = field.lower(), [column.lower() for column in columns]
    same = [index for index, name in enumerate(names) if name == wanted]
    nested = [index for index, name in enumerate(names) if name.endswith(f".{wanted}")]
    return same[:1] or nested[:1] or [index for index, name in enumerate(names) if name.startswith(f"{wanted}.")]


def project(columns: Sequence[str], rows: Iterable[Sequence[str]], fields: Sequence[str]) -> list[Row]:
    """The rows with exactly `fields` as their columns. A field that the reply lacks is empty."""
    if tuple(columns) == tuple(fields):
        return [tuple(row) for row in rows]
    picks = [sources(columns, field) for field in fields]
    return [
        tuple([row[pick[0]] if len(pick) == 1 else "\n".join(row[i] for i in pick if row[i]) for pick in picks])
        for row in rows
    ]


def _check_size(columns: int, rows: int) -> None:
    if columns > MAX_COLUMNS or columns * rows > MAX_CELLS:
        raise Unsafe(TOO_LARGE)


def _steps(path: str) -> list[str]:
    return [step for step in path.split(".") if step]


def _is_plain(value: Tree) -> bool:
    return isinstance(value, str) or (isinstance(value, dict) and CONTENT in value and len(value) <= 2)


def _plain(record: Record) -> Record:
    return {name: value for name, value in record.items() if _is_plain(value)}


def _flat(record: Record) -> dict[str, str]:
    lines: dict[str, list[str]] = {}
    for field, value in record.items():
        for name, leaf in _leaves(field, value):
            lines.setdefault(name, []).append(leaf.strip())
    return {name: "\n".join(filter(None, parts)) for name, parts in lines.items()}


def _leaves(name: str, node: Tree) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict):
        for field, value in node.items():
            yield from _leaves(name if field == CONTENT and _is_plain(node) else f"{name}.{field}", value)
    elif isinstance(node, list):
        for item in node or [""]:
            yield from _leaves(name, item)
    else:
        yield name, node
