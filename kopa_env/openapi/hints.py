"""What a document says of a field's or a parameter's values."""

import math

from kopa_env.openapi.prose import plain
from kopa_env.openapi.schemas import NOTHING, Node, as_dict, as_list, kind_of, scalar
from kopa_env.specs.hints import Hint


def hint(about: Node, items: Node) -> Hint:
    """`items` is the schema of a list's values, which tells what the list's own does not."""
    merged = items | about
    named = [as_dict(one).get("value") for one in as_dict(merged.get("examples")).values()]
    given = [merged.get("example"), *as_list(merged.get("examples")), *named, merged.get("x-example")]
    values = (next(iter(one), None) if isinstance(one, list) else one for one in (*given, merged.get("default")))
    example = next((value for value in values if value not in NOTHING and not isinstance(value, dict | list)), "")
    options = as_list(merged.get("enum")) or [merged.get("const")]
    return Hint(
        type=str(kind_of(about) or ""),
        format=str(merged.get("format") or ""),
        enum=tuple(scalar(option) for option in options if option not in NOTHING),
        example=scalar(example),
        minimum=_number(merged.get("minimum")),
        maximum=_number(merged.get("maximum")),
        description=plain(merged.get("description"), merged.get("title")),
    )


def _number(value: object) -> float | None:
    try:
        number = float(str(value))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
