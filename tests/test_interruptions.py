"""Each command that stores something is killed at random points, and has its disk filled.

What was stored before stays readable, and the next run ends as an undisturbed one does.
"""

import multiprocessing
import os
import random
import re
import resource
import signal
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest

from backends.stub import KEY, SPEC, Stub
from kopa_env.backends.live.backend import open_recorded
from kopa_env.catalog import Catalog
from kopa_env.edge.graph import load_graph
from kopa_env.mirror.backend import open_mirror
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_launch.evaluation.store import load_run

pytestmark = pytest.mark.slow

KILLS = 2
fork = multiprocessing.get_context("fork")


class Job(NamedTuple):
    before: list[str]
    """Commands that store something first."""
    commands: list[str]
    stored: Callable[[], set]
    """The items that the current folder holds. It raises if a file is damaged."""
    replaces: bool = False


def cached_calls():
    catalog = Catalog(["../demo.yaml"])
    backend = open_recorded(catalog, Path("cache.sqlite"), online=False)
    results = {city: backend.call(catalog.tool("demo_shops"), {"CITY": str(city)}) for city in range(9)}
    return {(city, *result.rows) for city, result in results.items() if not result.error_class}


def world_files():
    return {(path.name, path.read_bytes()) for path in Path("worlds").glob("*/*.sqlite")}


def mirrored_rows():
    with closing(open_mirror(Path("real.sqlite"))) as mirror:
        tool = mirror.offer(Catalog().tool("search_bills", ["assembly"]))
        return {row for age in ("20", "21") for row in mirror.call(tool, {"AGE": age}).rows}


def episodes():
    """Without their rewards, which are paid once all have been played."""
    begun = Path("run/tasks.jsonl").exists()
    return {record.model_dump_json(exclude={"reward"}) for record in load_run(Path("run")).records} if begun else set()


CALL = 'call demo_shops --all --specs ../demo.yaml --backend live:cache.sqlite --args {{"CITY":{}}}'
PULL = 'mirror pull search_bills --backend sandbox --mirror real.sqlite --args {{"AGE":{}}}'
GRAPH = "edge graph --platform ecos --paths 40 --rounds {}"
TASKS = "edge tasks --platform hrdk --count {}"
JOBS = {
    "cache": Job([CALL.format(0)], [CALL.format(city) for city in range(1, 9)], cached_calls),
    "world": Job([], [f"call {Catalog().spec('kdic').tools[0].name} --world-seed 7"], world_files),
    "pull": Job([PULL.format(20)], [PULL.format(21)], mirrored_rows),
    "graph": Job([GRAPH.format(1)], [GRAPH.format(4)], lambda: {load_graph("graph.json").model_dump_json()}, True),
    "tasks": Job([TASKS.format(1)], [TASKS.format(3)], lambda: {task.id for task in load_tasks("tasks.jsonl")}, True),
    "eval": Job([], ["eval --policy oracle --tasks ../few.jsonl -k 6 --out run"], episodes),
}


@pytest.fixture
def run(kopa):
    def start(commands, killed_after=0.0, room=None):
        """In a process of its own. Returns its CPU seconds and the error that it printed; None if it was killed."""

        def child():
            if commands is JOBS["world"].commands:
                os.environ["KOPA_HOME"] = str(Path.cwd())
            if room:
                resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
            # Unhandled, this signal is as abrupt as SIGKILL. It comes by CPU time, however busy the machine is.
            signal.setitimer(signal.ITIMER_PROF, killed_after)
            began = time.process_time()
            failures = (result for command in commands if (result := kopa(*command.split())).exit_code)
            error = next((failure.output for failure in failures), "")
            signal.setitimer(signal.ITIMER_PROF, 0)
            writer.send((time.process_time() - began, error))

        reader, writer = fork.Pipe(duplex=False)
        process = fork.Process(target=child)
        process.start()
        process.join()
        assert process.exitcode in (0, -signal.SIGPROF), "a traceback"
        return reader.recv() if process.exitcode == 0 else None

    return start


@pytest.fixture(params=JOBS)
def trial(request, run, tmp_path, monkeypatch):
    """A job, with the CPU seconds and the result of an undisturbed run. The current folder is ready for another."""
    job, stub = JOBS[request.param], Stub()
    request.addfinalizer(stub.stop)
    if request.param == "cache":
        for name, value in {"DEMO_URL": stub.url, "DEMO_KEY": KEY, "PER_SECOND": "100000", "HOME": "home"}.items():
            monkeypatch.setenv(f"KOPA_{name}", value)
        (tmp_path / "demo.yaml").write_text(SPEC, encoding="utf-8")
    if request.param == "eval":
        save_tasks(load_tasks("bench")[:4], tmp_path / "few.jsonl")

    def enter(name):
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        assert run(job.before)[1] == ""

    enter("undisturbed")
    seconds, error = run(job.commands)
    assert error == ""
    whole = job.stored()
    enter("disturbed")
    return job, seconds, whole


def test_kills_lose_nothing(trial, run):
    job, seconds, whole = trial
    rng, held, kills = random.Random(0), job.stored(), 0
    for share in sorted([0.01, *(rng.random() for _ in range(KILLS))]):
        kills += run(job.commands, killed_after=share * seconds) is None
        earlier, held = held, job.stored()
        assert held if job.replaces else earlier <= held <= whole
    assert kills
    assert run(job.commands)[1] == ""
    assert job.stored() == whole


def test_a_full_disk_is_named_and_loses_nothing(trial, run):
    job, _, whole = trial
    held = job.stored()
    largest = max(path.stat().st_size for path in Path("../undisturbed").rglob("*") if path.is_file())
    for room in (largest // 20, largest * 2 // 3):
        _, error = run(job.commands, room=room)
        assert re.search(r"Error: \S*(sqlite|json)\S*.*(File too large|disk has room)", error), error
        earlier, held = held, job.stored()
        assert earlier == held if job.replaces else earlier <= held <= whole
    assert run(job.commands)[1] == ""
    assert job.stored() == whole
    assert not list(Path().rglob("*.tmp"))
