"""A backend from its name."""

from kopa_env.catalog import Catalog
from kopa_env.specs.backend import Backend
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path


def open_backend(name: str, catalog: Catalog, world_seed: int | None = None) -> Backend:
    """`sandbox`, `mirror:PATH`, `live` or `cached`. The last two take `:PATH` too, to name the cache file."""
    kind, _, path = name.partition(":")
    if name == "sandbox":
        from kopa_env.sandbox.worlds import sandbox

        return sandbox(world_seed or 0)
    if world_seed is not None:
        raise KopaError(f"a world seed applies to the sandbox, not to {name}")
    if kind == "mirror" and path:
        from kopa_env.mirror.backend import open_mirror

        return open_mirror(user_path(path))
    if kind in ("live", "cached"):
        from kopa_env.backends.live.backend import open_recorded

        return open_recorded(catalog, user_path(path) if path else None, online=kind == "live")
    raise KopaError(f"unknown backend {name!r}; use sandbox, mirror:PATH, live or cached")
