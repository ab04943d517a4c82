"""Finding out why a service does not answer as it should: is the key good, and what does a saved reply say?"""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from kopa_env.backends.live import quota
from kopa_env.backends.live.download import probe
from kopa_env.backends.live.keys import cleaned, configured_key, key_variable
from kopa_env.backends.live.settings import settings_for
from kopa_env.catalog import Catalog
from kopa_env.dialects.dialect import Dialect, HttpResponse
from kopa_env.dialects.records import sources
from kopa_env.dialects.registry import dialect_named, dialect_of, read_reply, tool_for
from kopa_env.dialects.trees import MAX_BYTES
from kopa_env.specs.backend import Result
from kopa_env.specs.spec import Spec, Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.secret import Secret
from kopa_env.support.storage import user_path


class DecodedReply(NamedTuple):
    result: Result
    tool: Tool | None
    missing_fields: list[str]
    """Those of the tool's spec that the reply lacks."""


def decode_reply(file: str | Path, spec: Spec, operation: str | None, status: int) -> DecodedReply:
    """Read a saved reply as the live client would, with every column that it has and no configured key."""
    tool = tool_for(spec, operation)
    dialect = dialect_of(tool) if tool else dialect_named(spec.platform.dialect)
    with user_path(file).open("rb") as saved:
        result = read_reply(dialect, HttpResponse(saved.read(MAX_BYTES + 1), status), tool)
    for own in {None, *(dialect_of(other).key_name for other in spec.tools)}:
        result = cleaned(result, Secret(configured_key(spec.platform.keyed, own)))
    missing = [field for field in tool.fields if not sources(result.columns, field)] if tool and result.rows else []
    return DecodedReply(result, tool, missing)


def check_keys(catalog: Catalog, platforms: Sequence[str]) -> list[dict[str, Any]]:
    """One cheap call with each configured key, of these platforms or else of all."""
    services: list[tuple[str, Dialect | None]] = []
    for name in platforms or catalog.platform_names:
        dialects = dict.fromkeys(map(dialect_of, catalog.spec(name).tools))
        keyed = [own for own in dialects if own.key_name and os.environ.get(key_variable(own.key_name))]
        services += [(name, dialect) for dialect in (None, *keyed)]
    with ThreadPoolExecutor(16) as pool:  # so that one silent host does not hold up the rest
        return list(pool.map(lambda service: _check(catalog, *service), services))


def _check(catalog: Catalog, name: str, dialect: Dialect | None) -> dict[str, Any]:
    """With a dialect, the check is of its separate key."""

    own = dialect.key_name if dialect else None

    def report(status: str, detail: str, error_class: str | None = None) -> dict[str, Any]:
        return {"platform": own or name, "status": status, "error_class": error_class, "detail": detail}

    platform = catalog.platform(name)
    try:
        if platform.key and not configured_key(platform, own):
            where = f"; apply at {platform.key.apply_at}" if platform.key.apply_at else ""
            return report("no key", f"set {key_variable(name)}{where}")
        settings = settings_for(platform)
        result = probe(catalog, platform, dialect)
    except KopaError as error:
        return report("failed", str(error))
    at = f" at {settings.origin}" if settings.origin else ""
    if result is None:
        return report("unchecked", "its spec names no probe")
    if result.error_class:
        return report("failed", f"{result.error_class}{at}: {result.code} {result.message}", result.error_class)
    budget = f" of {settings.per_day:,}" if settings.per_day else ""
    return report("ok", f"{quota.used_today(name, settings):,}{budget} requests today{at}")
