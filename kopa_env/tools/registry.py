"""The tools that a backend can serve, resolved by name once and then handed to many episodes."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from kopa_env.catalog import Catalog
from kopa_env.specs.backend import Backend, Subset
from kopa_env.specs.spec import Platform, Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import Phrases, korean
from kopa_env.support.text import estimate_tokens
from kopa_env.tools import schemas
from kopa_env.tools.local import ASK, FETCH_ALL, LOCAL_TOOLS, REDUCER
from kopa_env.tools.search import HITS, ToolIndex
from kopa_env.tools.translations import in_english


@dataclass(frozen=True, slots=True)
class BoundTool:
    """One tool of an episode: an API operation, a platform's key tool, or (with no target) a local tool."""

    name: str
    target: Tool | Platform | None
    schema: str
    """The OpenAI function schema, as JSON."""
    tokens: int

    def copy_schema(self) -> dict[str, Any]:
        """The schema as values that the caller may change."""
        schema: dict[str, Any] = _copier_of(self.schema)()
        return schema


@lru_cache(maxsize=1024)
def _copier_of(schema: str) -> Callable[[], Any]:
    return _copier(json.loads(schema))


def _copier(value: Any) -> Callable[[], Any]:
    """A deep copy that knows where the containers are. It is four times as quick as JSON, and a reset makes ten."""
    items = value.items() if isinstance(value, dict) else enumerate(value)
    nested = [(key, _copier(item)) for key, item in items if isinstance(item, dict | list)]

    def copy() -> Any:
        fresh = value.copy()
        for key, inner in nested:
            fresh[key] = inner()
        return fresh

    return copy if nested else value.copy


@dataclass(frozen=True, slots=True)
class Directory:
    """The `tools` that an agent in search mode can call, key tools included, and the search that finds them."""

    tools: Mapping[str, BoundTool]
    index: ToolIndex
    withheld: frozenset[str]
    source: tuple["ToolRegistry", tuple[str, ...]]

    def __reduce__(self) -> tuple[Any, ...]:
        return ToolRegistry.directory, self.source

    def find(self, query: str, count: int = HITS) -> list[str]:
        return self.index.find(query, count, self.withheld)


class ToolRegistry:
    """The tools of a catalog that `backend` can serve, described in the words of `phrases` (by default Korean)."""

    def __init__(self, catalog: Catalog, backend: Backend, phrases: Phrases | None = None) -> None:
        self.phrases = phrases or korean()
        self.catalog = catalog
        self.backend = backend
        self._offers: dict[str, BoundTool] = {}
        self._directories: dict[tuple[str, ...], Directory] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_directories": {}}

    def within(self, subset: Subset | None) -> "ToolRegistry":
        """The same tools, on a subset of the backend's rows."""
        if subset is None:
            return self
        narrowed = ToolRegistry(self.catalog, self.backend.within(subset), self.phrases)
        narrowed._offers, narrowed._directories = self._offers, self._directories
        return narrowed

    def tool(self, name: str, among: Iterable[str] = ()) -> Tool:
        """An API tool, as far as the backend has data for it."""
        tool = self.backend.offer(self.catalog.tool(name, among))
        if tool is None:
            raise KopaError(f"{self.backend.source} has no data for {name}")
        return tool

    def directory(self, withheld: tuple[str, ...] = ()) -> Directory:
        """Every tool that the backend serves, but for the tools and the platforms in `withheld`."""
        if withheld not in self._directories:
            whole = self.directory() if withheld else self._everything()
            kept = {name: offer for name, offer in whole.tools.items() if not {name, _platform(offer)} & {*withheld}}
            hidden = frozenset(whole.tools.keys() - kept.keys())
            self._directories[withheld] = Directory(kept, whole.index, hidden, (self, withheld))
        return self._directories[withheld]

    def _everything(self) -> Directory:
        if shadowed := self.catalog.shadowed:
            raise KopaError(f"search mode needs the name {min(shadowed)} for itself; rename that tool in your spec")
        # Only local tables can lack a tool. On live, `offer` would refuse a platform whose key is not set.
        tools = [*filter(None, map(self.backend.offer, self.catalog))] if self.backend.local else [*self.catalog]
        shown = [*map(self._as_shown, tools)]
        offers = {
            tool.name: BoundTool(tool.name, tool, *_written(schemas.api_schema(tool, self.phrases))) for tool in shown
        }
        for name, platform in {tool.platform.key_tool: tool.platform for tool in tools if tool.platform.key}.items():
            offers[name] = self._offer(name, (platform.name,))
        return Directory(offers, ToolIndex(tools, shown), frozenset(), (self, ()))

    def offers(self, names: Iterable[str], platforms: tuple[str, ...], helpers: bool) -> dict[str, BoundTool]:
        """The named tools, `ask_user` and the helpers that are of use, in a fixed order, the most shared first."""
        offers = [self._offer(name, platforms) for name in (*names, *{ASK} - self.catalog.shadowed)]
        if helpers:
            paged = any(isinstance(offer.target, Tool) and offer.target.paging for offer in offers)
            offers += [self._offer(name, ()) for name in (FETCH_ALL, REDUCER)[not paged :]]
        return {offer.name: offer for offer in sorted(offers, key=_place)}

    def _as_shown(self, tool: Tool) -> Tool:
        return in_english(tool) if self.phrases.language == "en" else tool

    def _offer(self, name: str, platforms: tuple[str, ...]) -> BoundTool:
        if name not in self._offers:
            target: Tool | Platform | None = None
            schema: dict[str, Any]
            keyed = {platform.key_tool: platform for platform in map(self.catalog.platform, platforms)}
            if name in LOCAL_TOOLS and name not in self.catalog.shadowed:
                schema = schemas.local_schema(name, self.phrases)
            elif name in keyed:
                schema = schemas.key_schema(target := keyed[name], self.phrases)
            else:
                schema = schemas.api_schema(target := self._as_shown(self.tool(name, platforms)), self.phrases)
            self._offers[name] = BoundTool(name, target, *_written(schema))
        return self._offers[name]


def without_repeats(offers: Mapping[str, BoundTool]) -> dict[str, BoundTool]:
    """For tools that share one prompt: an API parameter is not described again unless its description changes."""
    once, latest = dict(offers), dict[str, Any]()
    for api in (offer for offer in offers.values() if isinstance(offer.target, Tool)):
        params = _params_of(api.schema)
        if repeated := tuple(name for name, param in params.items() if latest.get(name) == param):
            once[api.name] = BoundTool(api.name, api.target, *_undescribed(api.schema, repeated))
        latest |= params
    return once


@lru_cache(maxsize=1024)
def _params_of(schema: str) -> Any:
    return json.loads(schema)["function"]["parameters"]["properties"]


@lru_cache(maxsize=4096)
def _undescribed(schema: str, names: tuple[str, ...]) -> tuple[str, int]:
    tool = json.loads(schema)
    params = tool["function"]["parameters"]["properties"]
    params |= {name: {"type": params[name]["type"]} for name in names}
    return _written(tool)


def _written(schema: dict[str, Any]) -> tuple[str, int]:
    text = json.dumps(schema, ensure_ascii=False)
    return text, estimate_tokens(text)


def _platform(offer: BoundTool) -> str:
    return offer.target.platform.name if isinstance(offer.target, Tool) else offer.target.name if offer.target else ""


def _place(offer: BoundTool) -> tuple[int, str]:
    local = list(LOCAL_TOOLS)
    if offer.target is None:
        return local.index(offer.name), ""
    return len(local) + isinstance(offer.target, Tool), offer.name
