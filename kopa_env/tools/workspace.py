"""The episode's own state: watch lists, saved tables and alerts. The public APIs are read-only, so this is what
ENVIRONMENT grades.
"""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from kopa_env import phrases
from kopa_env.documents import Model
from kopa_env.tools import cells
from kopa_env.tools.arguments import Text, Texts, read_model
from kopa_env.tools.failures import CallError
from kopa_env.tools.schemas import local_tools
from kopa_rewards import names
from kopa_rewards.trace import State

DELETE = "delete_from_workspace"

_Title = Annotated[Text, StringConstraints(min_length=1)]


class _Watch(Model):
    name: _Title
    items: Texts = Field(min_length=1, max_length=200)


class _Table(Model):
    name: _Title
    rows: tuple[tuple[Text, ...], ...] = Field(min_length=1, max_length=200)


class _Alert(Model):
    name: _Title
    condition: Literal["above", "below", "date"]
    value: _Title


class _Delete(Model):
    kind: Literal["watchlist", "table", "alert"]
    name: _Title
    items: Texts = ()


WRITERS: dict[str, type[_Watch | _Table | _Alert | _Delete]] = {
    "add_to_watchlist": _Watch,
    "save_table": _Table,
    "set_alert": _Alert,
    DELETE: _Delete,
}


class Workspace:
    """Holds everything in normal form, so that writes which differ in order, type or repetition agree."""

    def __init__(self) -> None:
        self._things: dict[tuple[str, str], set[tuple[str, ...]]] = {}

    @property
    def state(self) -> State:
        entries = ((*thing, *entry) for thing, held in self._things.items() for entry in held)
        return tuple(sorted(json.dumps(entry, ensure_ascii=False) for entry in entries))

    def write(self, tool: str, args: Mapping[str, Any]) -> Model:
        """Apply a call, and return its arguments as they were read."""
        request = read_model(WRITERS[tool], local_tools()[tool]["properties"], args)
        name = _normal(request.name)
        match request:
            case _Watch(items=items):
                self._things.setdefault(("watchlist", name), set()).update((_normal(item),) for item in items)
            case _Table(rows=rows):
                if len({len(row) for row in rows}) > 1:
                    raise CallError(phrases.RAGGED_ROWS)
                self._things["table", name] = {tuple(map(_normal, row)) for row in rows}
            case _Alert(condition=condition, value=value):
                others = {alert for alert in self._things.get(("alert", name), ()) if alert[0] != condition}
                self._things["alert", name] = others | {(condition, _normal(value))}
            case _Delete(kind=kind, items=items):
                if not self._things.get((kind, name)):
                    raise CallError(phrases.NOT_IN_WORKSPACE.format(name=request.name))
                if kind == "watchlist" and items:
                    self._things[kind, name] -= {(_normal(item),) for item in items}
                else:
                    del self._things[kind, name]
        return request


def _normal(text: str) -> str:
    value = cells.identity(text)
    return names.key(value) if isinstance(value, str) else cells.write(value)
