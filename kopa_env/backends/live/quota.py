"""The rate limit and the daily budget, in a ledger that every process of the data folder shares."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from kopa_env.backends.live.settings import LiveConfig, today_in_korea
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import blame_disk, home

_SCHEMA = """CREATE TABLE IF NOT EXISTS ledger_v1 (
    platform TEXT, origin TEXT, day TEXT NOT NULL, used INTEGER NOT NULL, booked_at REAL NOT NULL, slot REAL NOT NULL,
    PRIMARY KEY (platform, origin))"""


def spend(platform: str, settings: LiveConfig) -> bool:
    """Wait for the platform's next free moment and count one request. False if today's budget is gone."""
    with _ledger() as ledger:
        used, booked_at, slot = _entry(ledger, platform, settings)
        if settings.per_day is not None and used >= settings.per_day:
            return False
        now = time.time()
        # Measured from the last booking, so that a clock that was set back does not leave a queue of hours.
        wait = max(0.0, slot + 1 / settings.per_second - max(now, booked_at))
        entry = platform, settings.origin, today_in_korea().isoformat(), used + 1, now, now + wait
        ledger.execute("INSERT OR REPLACE INTO ledger_v1 VALUES (?, ?, ?, ?, ?, ?)", entry)
    time.sleep(wait)
    return True


def used_today(platform: str, settings: LiveConfig) -> int:
    with _ledger() as ledger:
        return _entry(ledger, platform, settings)[0]


def remaining(platform: str, settings: LiveConfig) -> int | None:
    return None if settings.per_day is None else max(0, settings.per_day - used_today(platform, settings))


def _entry(ledger: sqlite3.Connection, platform: str, settings: LiveConfig) -> tuple[int, float, float]:
    query = "SELECT day, used, booked_at, slot FROM ledger_v1 WHERE platform = ? AND origin = ?"
    day, used, booked_at, slot = ledger.execute(query, (platform, settings.origin)).fetchone() or ("", 0, 0.0, 0.0)
    return used if day == today_in_korea().isoformat() else 0, booked_at, slot


@contextmanager
def _ledger() -> Iterator[sqlite3.Connection]:
    path = home() / "quota.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as ledger:
            # The journal outlives a killed process, and a count is not worth waiting for the disk.
            ledger.executescript(f"PRAGMA synchronous = OFF; BEGIN IMMEDIATE; {_SCHEMA}")
            yield ledger
            ledger.execute("COMMIT")
    except sqlite3.Error as error:
        blame_disk(path, error)
        raise KopaError(f"{path}: {error}; it holds only today's request counts, and can be deleted") from error
