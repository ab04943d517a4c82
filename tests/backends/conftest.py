import sqlite3
from contextlib import closing

import pytest

from backends.stub import KEY, SPEC, Stub
from kopa_env.backends.live.backend import open_recorded
from kopa_env.catalog import Catalog


@pytest.fixture(scope="session")
def spec_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("specs") / "demo.yaml"
    path.write_text(SPEC, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def catalog(spec_file):
    return Catalog([spec_file])


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty data folder, and a client that neither paces itself nor waits between attempts."""
    monkeypatch.setenv("KOPA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("KOPA_PER_SECOND", "100000")
    monkeypatch.setenv("KOPA_BACKOFF", "0.0001")
    return tmp_path / "home"


@pytest.fixture
def stub(home, monkeypatch):
    server = Stub()
    monkeypatch.setenv("KOPA_DEMO_URL", server.url)
    monkeypatch.setenv("KOPA_DEMO_KEY", KEY)
    yield server
    server.stop()


@pytest.fixture
def live(catalog, stub):
    return open_recorded(catalog, None, online=True)


@pytest.fixture
def cached(catalog, home):
    return open_recorded(catalog, None, online=False)


@pytest.fixture
def tool(catalog):
    return catalog.tool("demo_shops")


@pytest.fixture
def age(home):
    """Makes what the cache holds so many seconds older."""

    def by(seconds):
        with closing(sqlite3.connect(home / "cache.sqlite")) as connection, connection:
            connection.execute("UPDATE stretches SET recorded_at = recorded_at - ?", (seconds,))

    return by
