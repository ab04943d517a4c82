from contextlib import closing

import pytest

from kopa_env.catalog import Catalog
from kopa_env.mirror.backend import open_mirror


@pytest.fixture(scope="session")
def answer():
    """The records that a mirror gives for a call."""
    catalog = Catalog()

    def call(path, name, **args):
        with closing(open_mirror(path)) as backend:
            return backend.call(backend.offer(catalog.tool(name)), args).records()

    return call


@pytest.fixture
def path(tmp_path):
    return tmp_path / "real.sqlite"


@pytest.fixture
def load(kopa, tmp_path, path):
    """Saves text or bytes as a file, and loads it for a tool."""

    def run(content, *flags, tool="find_company", name="rows.csv", mirror=path):
        file = tmp_path / name
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return kopa("mirror", "load", file, "--tool", tool, "--mirror", mirror, *flags)

    return run
