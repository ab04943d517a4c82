"""A backend from its name, and the tools on it."""

from collections.abc import Iterable
from typing import Any

from kopa_env.catalog import Catalog
from kopa_env.specs.backend import Backend, Result
from kopa_env.support.errors import CallError, KopaError
from kopa_env.support.storage import user_path
from kopa_env.tools.arguments import read_keyless
from kopa_env.tools.registry import ToolRegistry


def open_backend(name: str, catalog: Catalog, world_seed: int | None = None) -> Backend:
    """`sandbox`, `mirror:PATH`, `live` or `cached`. The last two take `:PATH` too, to name the cache file."""
    kind, _, path = name.partition(":")
    if name == "sandbox":
        from kopa_env.sandbox.worlds import sandbox

        return sandbox(world_seed or 0, catalog)
    if world_seed is not None:
        raise KopaError(f"a world seed applies to the sandbox, not to {name}")
    if kind == "mirror" and path:
        from kopa_env.mirror.backend import open_mirror

        return open_mirror(user_path(path))
    if kind in ("live", "cached"):
        from kopa_env.backends.live.backend import open_recorded

        return open_recorded(catalog, user_path(path) if path else None, online=kind == "live")
    raise KopaError(f"unknown backend {name!r}; use sandbox, mirror:PATH, live or cached")


def open_registry(backend: str, world_seed: int | None = None, specs: Iterable[str] = ()) -> ToolRegistry:
    """The shipped tools and those of `specs`, on the backend of this name."""
    catalog = Catalog(specs)
    return ToolRegistry(catalog, open_backend(backend, catalog, world_seed))


def call_tool(registry: ToolRegistry, name: str, given: dict[str, Any], whole: bool) -> Result:
    """One call outside any episode, so with no key among its arguments. `whole` fetches every page."""
    tool = registry.tool(name)
    if lacking := given.keys() & (registry.catalog.tool(name).params.keys() - tool.params.keys()):
        raise KopaError(f"{registry.backend.source} has no data for the parameter {min(lacking)} of {name}")
    try:
        request = read_keyless(tool, given)
        return registry.backend.call(tool, request.args, None if whole else request.window)
    except CallError as error:
        return Result(error_class="bad_request", message=str(error))
