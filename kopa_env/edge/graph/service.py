"""EDGE's only access to a backend: signatures, and counted calls that return one short page each."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping

from kopa_env.edge.graph.signatures import signature_of
from kopa_env.specs.backend import Result, Window
from kopa_env.support.errors import CallError, KopaError
from kopa_env.tools.arguments import read_keyless
from kopa_env.tools.registry import ToolRegistry

_ROWS = 50
MALFORMED = Result(error_class="bad_request", code="signature")
"""The answer to arguments that break the signature. It costs no call."""

_INJECTED = Result(error_class="transient", code="injected", outage=True)


class BudgetSpent(Exception):
    """The service has made its `max_calls`."""


class Service:
    """The tools of `platforms` (by default all) that `registry`'s backend has data for, good for `max_calls` calls."""

    def __init__(self, registry: ToolRegistry, platforms: Iterable[str] = (), max_calls: int | None = None) -> None:
        backend = self._backend = registry.backend
        names = sorted(set(platforms) or registry.catalog.platform_names)
        offered = (backend.offer(tool) for name in names for tool in registry.catalog.spec(name).tools)
        self._tools = {tool.name: tool for tool in offered if tool}
        if not self._tools:
            raise KopaError(f"{backend.source} has no data for {', '.join(names)}")
        self.signatures = {name: signature_of(tool) for name, tool in self._tools.items()}
        self.platforms = frozenset(names)
        self.source, self.today = backend.source, backend.today
        self.max_calls = max_calls
        self.calls = 0
        self.answered_by: Counter[str] = Counter()
        self.closed: dict[str, Result] = {}
        """Tools that refused the key, ran out of quota or are behind a firewall. They are not asked again."""

    def page_size(self, tool: str) -> int:
        """How many rows a call to `tool` asks for."""
        return min(_ROWS, self.signatures[tool].largest_page or _ROWS)

    def fits(self, tool: str, args: Mapping[str, str]) -> bool:
        """Whether the arguments satisfy the signature, and name neither the key nor paging."""
        try:
            read_keyless(self._tools[tool], args)
        except CallError:
            return False
        return args.keys() <= self.signatures[tool].inputs.keys()

    def call(
        self, tool: str, args: Mapping[str, str], rng: random.Random, fault_rate: float = 0, page: int = 0
    ) -> Result:
        """One `page` of `tool`'s result for `args`. `rng` makes a share `fault_rate` of calls fail as outages."""
        if not self.fits(tool, args):
            return MALFORMED
        if tool in self.closed:
            return self.closed[tool]
        if self.max_calls is not None and self.calls >= self.max_calls:
            raise BudgetSpent
        self.calls += 1
        if fault_rate and rng.random() < fault_rate:
            return _INJECTED
        size = self.page_size(tool)
        result = self._backend.call(self._tools[tool], args, Window(page * size, size))
        self.answered_by[result.source] += 1
        if result.error_class in ("auth", "quota", "blocked"):
            self.closed[tool] = result
        return result
