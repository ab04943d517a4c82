"""What the environment can change about the live client. It is read at each call, so a pickle holds none of it."""

import datetime as dt
import math
import os
from dataclasses import dataclass
from urllib.parse import urlsplit

from kopa_env.specs.spec import Platform
from kopa_env.support.errors import KopaError

_KOREA = dt.timezone(dt.timedelta(hours=9))


@dataclass(frozen=True)
class LiveConfig:
    origin: str
    """The URL that replaces the platform's hosts, or "" for the real service."""
    per_second: float
    per_day: int | None
    timeout: float
    attempts: int
    backoff: float
    max_pages: int
    max_age: float
    """The seconds for which `live` answers from a record."""


def today_in_korea() -> dt.date:
    return dt.datetime.now(_KOREA).date()


def url_variable(platform: str) -> str:
    return f"KOPA_{platform.upper()}_URL"


def settings_for(platform: Platform) -> LiveConfig:
    def number(name: str, default: float) -> float:
        """`KOPA_<PLATFORM>_<NAME>`, or else `KOPA_<NAME>`."""
        for variable in (f"KOPA_{platform.name.upper()}_{name}", f"KOPA_{name}"):
            if given := os.environ.get(variable, "").strip():
                try:
                    value = float(given)
                except ValueError:
                    value = math.nan
                if not 0 < value <= 1e9:
                    raise KopaError(f"{variable} must be a number above 0 and up to 1e9, not {given!r}")
                return value
        return default

    return LiveConfig(
        origin=_origin(platform.name),
        per_second=number("PER_SECOND", platform.quota.per_second),
        per_day=math.ceil(number("PER_DAY", platform.quota.per_day or 0)) or None,
        timeout=number("TIMEOUT", 60),
        attempts=math.ceil(number("ATTEMPTS", 6)),
        backoff=number("BACKOFF", 0.25),
        max_pages=math.ceil(number("MAX_PAGES", 300)),
        max_age=number("MAX_AGE", 3600),
    )


def _origin(platform: str) -> str:
    url = os.environ.get(url_variable(platform), "").strip().rstrip("/")
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        sound = False
    # The cache records this URL, so it must have no place for a password or a key.
    if url and (not sound or any(mark in url for mark in "@?# ")):
        raise KopaError(f"{url_variable(platform)} must look like http://HOST:PORT/PATH, with no user or query")
    return url
