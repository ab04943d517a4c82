"""The tools that a backend can serve, resolved by name once and then handed to many episodes."""

import json
import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, cast

from cachetools import LRUCache, cached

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
        return schemas.copy_of(_parsed(self.schema))


@lru_cache(maxsize=1024)
def _parsed(schema: str) -> Any:
    """Shared, so nobody may change it."""
    return json.loads(schema)


@cached(LRUCache(4), lambda tools, shown, language: (language, *map(id, tools)), threading.Lock())
def _index_of(tools: list[Tool], shown: list[Tool], language: str) -> tuple[ToolIndex, list[Tool]]:
    """Environments and worlds with the same tools share an index. The tools are kept, so no others get their ids."""
    return ToolIndex(tools, shown), tools


class _Searchable:
    """All that a registry serves. Reading every spec and indexing it waits for the first search."""

    def __init__(self, registry: "ToolRegistry") -> None:
        self._registry = registry
        self._offers: dict[str, BoundTool] = {}

    @cached_property
    def _tools(self) -> list[Tool]:
        catalog, backend = self._registry.catalog, self._registry.backend
        # Only local tables can lack a tool. On live, `offer` would refuse a platform whose key is not set.
        return [*filter(None, map(backend.offer, catalog))] if backend.local else [*catalog]

    @cached_property
    def targets(self) -> dict[str, Tool | Platform]:
        keyed = {tool.platform.key_tool: tool.platform for tool in self._tools if tool.platform.key}
        return {**{tool.name: self._registry.as_shown(tool) for tool in self._tools}, **keyed}

    @cached_property
    def index(self) -> ToolIndex:
        shown = [cast(Tool, self.targets[tool.name]) for tool in self._tools]
        return _index_of(self._tools, shown, self._registry.phrases.language)[0]

    def offer(self, name: str) -> BoundTool:
        if name not in self._offers:
            target, say = self.targets[name], self._registry.phrases
            schema = schemas.api_schema(target, say) if isinstance(target, Tool) else schemas.key_schema(target, say)
            self._offers[name] = BoundTool(name, target, *_written(schema))
        return self._offers[name]


class Directory(Mapping[str, BoundTool]):
    """The tools that an agent in search mode can call, key tools included, and the search that finds them."""

    def __init__(self, whole: _Searchable, registry: "ToolRegistry", withheld: tuple[str, ...]) -> None:
        self._whole, self._registry, self._withheld = whole, registry, withheld

    def __reduce__(self) -> tuple[Any, ...]:
        return ToolRegistry.directory, (self._registry, self._withheld)

    def __getitem__(self, name: str) -> BoundTool:
        if name in self._hidden:
            raise KeyError(name)
        return self._whole.offer(name)

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._whole.targets if name not in self._hidden)

    def __len__(self) -> int:
        return len(self._whole.targets) - len(self._hidden)

    @cached_property
    def _hidden(self) -> frozenset[str]:
        withheld = set(self._withheld)
        return frozenset(name for name, target in self._whole.targets.items() if {name, _platform(target)} & withheld)

    @property
    def index(self) -> ToolIndex:
        return self._whole.index

    def find(self, query: str, count: int = HITS) -> list[str]:
        return self.index.find(query, count, self._hidden)


class ToolRegistry:
    """The tools of a catalog that `backend` can serve, described in the words of `phrases` (by default Korean)."""

    def __init__(self, catalog: Catalog, backend: Backend, phrases: Phrases | None = None) -> None:
        self.phrases = phrases or korean()
        self.catalog = catalog
        self.backend = backend
        self._offers: dict[str, BoundTool] = {}
        self._directories: dict[tuple[str, ...], Directory] = {}
        self._searchable = _Searchable(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return ToolRegistry, (self.catalog, self.backend, self.phrases)

    def within(self, subset: Subset | None) -> "ToolRegistry":
        """The same tools, on a subset of the backend's rows."""
        if subset is None:
            return self
        narrowed = ToolRegistry(self.catalog, self.backend.within(subset), self.phrases)
        narrowed._offers, narrowed._directories = self._offers, self._directories
        narrowed._searchable = self._searchable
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
            if shadowed := self.catalog.shadowed:
                raise KopaError(f"search mode needs the name {min(shadowed)} for itself; rename that tool in your spec")
            self._directories[withheld] = Directory(self._searchable, self, withheld)
        return self._directories[withheld]

    def offers(self, names: Iterable[str], platforms: tuple[str, ...], helpers: bool) -> dict[str, BoundTool]:
        """The named tools, `ask_user` and the helpers that are of use, in a fixed order, the most shared first."""
        offers = [self._offer(name, platforms) for name in (*names, *{ASK} - self.catalog.shadowed)]
        if helpers:
            paged = any(isinstance(offer.target, Tool) and offer.target.paging for offer in offers)
            offers += [self._offer(name, ()) for name in (FETCH_ALL, REDUCER)[not paged :]]
        return {offer.name: offer for offer in sorted(offers, key=_place)}

    def as_shown(self, tool: Tool) -> Tool:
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
                schema = schemas.api_schema(target := self.as_shown(self.tool(name, platforms)), self.phrases)
            self._offers[name] = BoundTool(name, target, *_written(schema))
        return self._offers[name]


def without_repeats(offers: Mapping[str, BoundTool]) -> dict[str, BoundTool]:
    """For tools that share one prompt: an API parameter is not described again unless its description changes."""
    once, latest = dict(offers), dict[str, Any]()
    for api in (offer for offer in offers.values() if isinstance(offer.target, Tool)):
        params = _parsed(api.schema)["function"]["parameters"]["properties"]
        if repeated := tuple(name for name, param in params.items() if latest.get(name) == param):
            once[api.name] = BoundTool(api.name, api.target, *_undescribed(api.schema, repeated))
        latest |= params
    return once


@lru_cache(maxsize=4096)
def _undescribed(schema: str, names: tuple[str, ...]) -> tuple[str, int]:
    tool = schemas.copy_of(_parsed(schema))
    params = tool["function"]["parameters"]["properties"]
    params |= {name: {"type": params[name]["type"]} for name in names}
    return _written(tool)


def _written(schema: dict[str, Any]) -> tuple[str, int]:
    text = json.dumps(schema, ensure_ascii=False)
    return text, estimate_tokens(text)


def _platform(target: Tool | Platform) -> str:
    return target.platform.name if isinstance(target, Tool) else target.name


def _place(offer: BoundTool) -> tuple[int, str]:
    if offer.target is None:
        return list(LOCAL_TOOLS).index(offer.name), ""
    return len(LOCAL_TOOLS) + (type(offer.target) is not Platform), offer.name
