import json
import os
import sys
from pathlib import Path

import pytest

import kopa_env
from kopa_env.tasks import save_tasks

# These need environments of their own: `make adapters`.
collect_ignore = ["test_inspect.py", "test_openenv.py", "test_verifiers.py"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty folder outside the checkout, with the frameworks' reporting off and this environment's commands."""
    if Path(sys.prefix).parent.name == ".tools":
        assert Path(kopa_env.__file__).is_relative_to(sys.prefix), "the checkout hides the wheel"
    for name in [name for name in os.environ if name.startswith(("PRIME_", "INSPECT_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("HF_HUB_OFFLINE", "HF_HUB_DISABLE_TELEMETRY", "TRL_EXPERIMENTAL_SILENCE"):
        monkeypatch.setenv(name, "1")
    monkeypatch.setenv("PATH", f"{sys.prefix}/bin{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def tasks(tmp_path_factory):
    """A file with a task that writes, one in search mode, one that asks and one that declines."""
    from adapters.players import TASKS

    path = tmp_path_factory.mktemp("tasks") / "few.jsonl"
    save_tasks(TASKS, path)
    return str(path)


@pytest.fixture(scope="session")
def stale(tmp_path_factory):
    """An arena's arguments on which the episode is invalid: its task is a live one, and the cache is empty."""
    from adapters.players import TASKS
    from kopa_env.backends.live.cache import Cache

    folder = tmp_path_factory.mktemp("stale")
    save_tasks([TASKS[0].model_copy(update={"source": "live"})], folder / "live.jsonl")
    Cache(folder / "empty.sqlite").create()
    return {"tasks": str(folder / "live.jsonl"), "backend": f"cached:{folder / 'empty.sqlite'}"}


@pytest.fixture
def own(project):
    """An arena's arguments with a user's own files: a task with no plan, instructions and a reward, in English."""
    task = {"id": "mine", "question": "6 x 7?", "answer": 42, "tools": ["search_bills"], "source": "sandbox:1"}
    (project / "mine.jsonl").write_text(json.dumps(task))
    (project / "say.txt").write_text(r"Be brief, and use \boxed{}.")
    (project / "wage.py").write_text("def pay(score): return 100 * score.success + score.sampled_tokens")
    return {"tasks": "mine.jsonl", "instructions": "say.txt", "reward": "wage.py:pay", "language": "en"}
