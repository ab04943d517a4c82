import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent

collect_ignore = ["contract"]  # These need an environment of their own: `make contract`.


def pytest_configure(config):
    """Keep tests away from the user's data and keys. Built worlds are named after their source, so they can stay."""
    for name in [name for name in os.environ if name.startswith("KOPA_")]:
        del os.environ[name]
    os.environ["KOPA_HOME"] = str(ROOT / ".pytest_cache" / "home")
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # torch's threads crawl when another worker has a core
    os.environ.setdefault("RAY_worker_niceness", "0")  # and so do Ray's workers, at their default of 15


def pytest_collection_modifyitems(items):
    """The longest files go first, so that neither worker is left with one at the end."""
    longest = ["test_two_nodes.py", "test_trainer.py", "test_pretrained_run.py", "test_gradients.py"]
    slow = {item.path for item in items if item.get_closest_marker("slow") or item.get_closest_marker("trainer")}
    ranks = {name: rank for rank, name in enumerate(longest)}
    items.sort(key=lambda item: (ranks.get(item.path.name, len(ranks)), item.path not in slow))


@pytest.fixture(scope="session")
def korean_apis():
    """Real replies and tables, which are not ours to ship."""
    folder = ROOT.parent / "shared" / "korean-apis"
    if not folder.is_dir():
        pytest.skip("needs the real replies and tables in ../shared/korean-apis")
    return folder


@pytest.fixture(scope="session")
def kopa():
    """Runs `kopa ARGS` in this process and returns click's result. A traceback fails the test."""
    from click.testing import CliRunner

    from kopa_launch.cli import main

    def run(*args, input=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input=input, catch_exceptions=False)

    return run


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    """The working folder, with the files of own_parts.py. What a test imports from it is forgotten afterwards."""
    from own_parts import write_parts

    write_parts(folder := tmp_path / "lab")
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield folder
    for name in [name for name in sys.modules if name.partition(".")[0] in ("pay", "own_costs")]:
        del sys.modules[name]


@pytest.fixture(scope="session")
def registry(tmp_path_factory):
    """The small API of toy.py."""
    from toy import make_registry

    return make_registry(tmp_path_factory.mktemp("toy"))
