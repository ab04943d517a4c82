"""A data model for a spec that has none, and how each of the spec's parameters filters its tables."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kopa_env.backends.sqlite.tables import ORDER
from kopa_env.sandbox.generated.draft import Draft
from kopa_env.sandbox.generated.filters import Filters
from kopa_env.sandbox.generated.model import model_text
from kopa_env.sandbox.generated.sizes import count_rows
from kopa_env.sandbox.links import Place
from kopa_env.specs.hints import ToolHints
from kopa_env.specs.spec import Spec
from kopa_env.support.errors import KopaError

MODEL_FILE = "sandbox.yaml"

_HEADING = """The sandbox's tables for this API, inferred from its spec. Every row that this file gives is invented.
Correct it as you like: the manual's page "Generated tables" has the format."""


@dataclass
class Inferred:
    spec: dict[str, Any]
    """With the model's name, and with each parameter's `match`, `column` and `hint`."""
    text: str
    notes: list[str]
    links: set[tuple[Place, Place]]
    """Each field, with each parameter of another tool that reads the same column."""


def infer(spec: dict[str, Any], hints: Mapping[str, ToolHints]) -> Inferred:
    """`spec` is a spec file's contents. What it already says of a parameter is kept."""
    written: dict[str, Any] = json.loads(json.dumps(spec))  # Tools may share parts, which must not change together.
    written |= {"sandbox": MODEL_FILE, "tools": written.pop("tools")}
    notes = []
    for tool in written["tools"]:
        for name in [each for each in tool.get("fields", ()) if each.lower() == ORDER]:
            del tool["fields"][name]
            notes.append(f"{tool['name']}: the field {name} is left out, as tables number their rows by that name.")
    if not (tools := [tool for tool in Spec.model_validate(written).tools if tool.fields]):
        raise KopaError("no operation describes the fields of its reply, so there is nothing to make tables of")
    draft = Draft(tools, hints)
    filters = Filters(draft)
    count_rows(draft)
    for tool in written["tools"]:
        for name, setting in filters.settings[tool["name"]].items():
            tool["params"][name] |= setting | tool["params"][name]
    return Inferred(written, model_text(draft.model(), _HEADING), notes + filters.notes, _links(draft))


def _links(draft: Draft) -> set[tuple[Place, Place]]:
    shown: dict[tuple[str, str], list[Place]] = defaultdict(list)
    for tool, reading in draft:
        for name, each in reading.fields.items():
            shown[each[:2]].append((tool.name, name))
    return {
        (source, (tool.name, name))
        for tool, reading in draft
        for name, each in reading.params.items()
        for source in shown[each[:2]]
        if source[0] != tool.name
    }
