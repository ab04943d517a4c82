"""Start-up time, memory, and the cost of a large result. Each probe is for a fresh process, on Linux."""

import gc
import os
import resource
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import gymnasium as gym
from speed_rates import oracle_actions, replay

from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.backends.sqlite.tables import ORDER, Table, write
from kopa_env.sandbox import worlds
from kopa_env.tasks.sets import list_tasks
from kopa_env.tools import Reply, actions
from kopa_env.tools.replies import parse_reply, split_replies

MERCHANTS = "search_local_currency_merchants"
_OPEN = {"column": "LEAD_TAX_MAN_STATE", "op": "=", "value": "계속사업자"}
QUERIES: dict[str, dict[str, Any]] = {
    "group": {"where": [_OPEN], "group_by": ["INDUTYPE_NM"], "aggregate": ["count"], "sort": ["-count"], "limit": 5},
    "top": {"where": [_OPEN], "sort": ["-FRCS_NO"], "limit": 5},
}
_STARTS = {
    "import": ["-c", "import kopa_env"],
    "help": ["-m", "kopa_launch", "--help"],
    "reset": ["-c", "import gymnasium, kopa_env; gymnasium.make('KOPA-v0').reset(seed=0)"],
}


def start_up(repeats: int) -> dict[str, float]:
    """Median CPU seconds of a whole process, with its bytecode cached as it is after an installation."""
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

        def seconds(args: list[str]) -> float:
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            subprocess.run([sys.executable, *args], env=environment, check=True, stdout=subprocess.DEVNULL)
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

        runs = [{name: seconds(args) for name, args in _STARTS.items()} for _ in range(repeats + 1)]
    return {name: statistics.median(run[name] for run in runs[1:]) for name in _STARTS}


def endure(tasks: str, episodes: int, group: int) -> dict[str, float]:
    """One environment's memory once it has played every task, and after `episodes` more, in groups."""
    env = gym.make("KOPA-v0", tasks=tasks)
    ids = [task.id for task in env.get_wrapper_attr("arena").tasks]
    for task_id in ids:
        oracle_actions(env, task_id, 0)
    settled = _megabytes("VmRSS")
    for seed, task_id in enumerate(islice(cycle(ids), episodes // group), 1):
        script = oracle_actions(env, task_id, seed)
        for _ in range(group - 1):
            replay(env, task_id, script, seed)
    return {"settled": settled, "after": _megabytes("VmRSS"), "peak": _megabytes("VmHWM")}


def hold_open(tasks: str, episodes: int) -> float:
    """Peak megabytes with that many environments, each on its own task and one step from the end."""
    envs = [gym.make("KOPA-v0", tasks=tasks) for _ in range(episodes)]
    for env, task in zip(envs, cycle(list_tasks(tasks)), strict=False):
        script = oracle_actions(env, task.id, 0)
        env.reset(seed=0, options={"task_id": task.id})
        for action in script[:-1]:
            env.step(action)
    return _megabytes("VmHWM")


def copy_merchants(rows: int, path: Path) -> None:
    """The first rows of the sandbox's largest table, stored as a mirror stores a table."""
    with closing(sqlite3.connect(str(worlds.build("gg", 0)))) as source, closing(sqlite3.connect(path)) as copy:
        cursor = source.execute(f"SELECT * FROM {MERCHANTS} ORDER BY {ORDER} LIMIT {rows}")
        write(copy, Table(MERCHANTS, (row[1:] for row in cursor), [column[0] for column in cursor.description[1:]]))
        copy.commit()


def fetch_and_reduce(path: Path, rows: int, query: str) -> dict[str, float]:
    """CPU seconds for the first page, `fetch_all_pages` and one query; and the process's peak megabytes."""
    offered = {"tools": ("get_gg_api_key", MERCHANTS), "platforms": ("gg",), "max_calls": 4, "search": False}
    task = list_tasks("bench")[0].task.model_copy(update=offered)
    env = gym.make("KOPA-v0", tasks=[task], backend=SqliteBackend(task.source, worlds.TODAY, lambda platform: path))
    env.reset(seed=0)

    def call(tool: str, **args: Any) -> Reply:
        [reply] = split_replies(env.step(actions.write([actions.ToolCall(tool, args)]))[0])
        return parse_reply(reply)

    key = call("get_gg_api_key").value
    gc.collect()  # Or the imports' full collection, a tenth of a second, falls into whichever run allocates more.
    began = time.process_time()
    whole = call("fetch_all_pages", result=call(MERCHANTS, KEY=key).id)
    reduced = call("query_results", results=[whole.id], **QUERIES[query])
    seconds = time.process_time() - began
    if (whole.held, reduced.held) != (rows, QUERIES[query]["limit"]):
        raise RuntimeError(f"fetched {whole.held} of {rows} rows, and the query gave {reduced}")
    return {"seconds": seconds, "megabytes": _megabytes("VmHWM")}


def _megabytes(field: str) -> float:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024 / 1e6
