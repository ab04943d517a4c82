"""`kopa doctor`: check each configured key with one cheap call."""

import os
from typing import TYPE_CHECKING, Any

import click

from kopa_launch.commands._options import echo_json, echo_table, json_option, specs_option

if TYPE_CHECKING:
    from kopa_env.catalog import Catalog
    from kopa_env.dialects.dialect import Dialect


@click.command()
@click.option("--platform", "platforms", multiple=True, help="Check only this platform, and insist on its key.")
@specs_option
@json_option
def command(platforms: tuple[str, ...], specs: tuple[str, ...], as_json: bool) -> None:
    """Check each configured key with one cheap call. Exits with 1 if one fails; the sandbox needs none."""
    from concurrent.futures import ThreadPoolExecutor

    from kopa_env.backends.live.keys import key_variable
    from kopa_env.catalog import Catalog
    from kopa_env.dialects.registry import dialect_of
    from kopa_env.support.storage import home

    catalog = Catalog(specs)
    services: list[tuple[str, Dialect | None]] = []
    for name in platforms or catalog.platform_names:
        dialects = dict.fromkeys(map(dialect_of, catalog.spec(name).tools))
        keyed = [own for own in dialects if own.key_name and os.environ.get(key_variable(own.key_name))]
        services += [(name, dialect) for dialect in (None, *keyed)]
    with ThreadPoolExecutor(16) as pool:  # so that one silent host does not hold up the rest
        checks = list(pool.map(lambda service: _check(catalog, *service), services))
    if as_json:
        echo_json({"home": str(home()), "platforms": checks})
    else:
        echo_table([(check["platform"], check["status"], check["detail"]) for check in checks], ["platform", "key", ""])
        click.echo(f"Data folder: {home()}. The sandbox needs no key.")
    if any(check["status"] == "failed" or (platforms and check["status"] == "no key") for check in checks):
        raise SystemExit(1)


def _check(catalog: "Catalog", name: str, dialect: "Dialect | None") -> dict[str, Any]:
    """With a dialect, the check is of its separate key."""
    from kopa_env.backends.live import quota
    from kopa_env.backends.live.download import probe
    from kopa_env.backends.live.keys import configured_key, key_variable
    from kopa_env.backends.live.settings import settings_for
    from kopa_env.support.errors import KopaError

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
