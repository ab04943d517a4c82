"""Scored episodes per CPU second, ours and BFCL's, in turns so that both meet the same load."""

import importlib
import json
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from pathlib import Path
from typing import Any

import gymnasium as gym

import kopa_policies
from kopa_env.backends.sqlite.result_cache import RESULTS

MOST_ROWS = 1000
_TURN = 16
"""Our tasks, and then as many of the peer's episodes."""

Script = tuple[str, list[list[str]]]
"""A task's id, and the oracle's actions in each of its episodes."""


def oracle_actions(env: gym.Env[str, str], task_id: str, seed: int | None = None) -> list[str]:
    observation, _ = env.reset(seed=seed, options={"task_id": task_id})
    act, actions, ended = kopa_policies.scripted("oracle", env), [], False
    while not ended:
        actions.append(act(observation))
        observation, _, terminated, truncated, _ = env.step(actions[-1])
        ended = terminated or truncated
    return actions


def replay(env: gym.Env[str, str], task_id: str, actions: Sequence[str], seed: int | None = None) -> None:
    env.reset(seed=seed, options={"task_id": task_id})
    for action in actions:
        info = env.step(action)[4]
    # The answer alone would earn the reward, even if every call had failed. An older file's optimum may be lower.
    if info["score"]["action"] < 0.9:
        raise RuntimeError(f"the oracle's actions did not solve {task_id}: {info['score']['reasons']}")


def record(tasks: str, count: int, group: int) -> list[Script]:
    """Each episode draws its own keys, so no two of a group have the same text."""
    env = prepared(tasks)
    small = [task for task in env.get_wrapper_attr("arena").tasks[:count] if task.cardinality <= MOST_ROWS]
    return [(task.id, [oracle_actions(env, task.id) for _ in range(group)]) for task in small]


def race(tasks: str, scripts: Sequence[Script], bfcl: Path, forget: bool) -> dict[str, float]:
    """For a fresh process. `forget` empties the memo before each task, so that no other task's rows are at hand."""
    env, peer = prepared(tasks), _Peer(bfcl)
    first = later = 0.0
    for played, (task_id, group) in enumerate(scripts):
        began = time.process_time()
        if forget:
            RESULTS.clear()
        replay(env, task_id, group[0])
        middle = time.process_time()
        for actions in group[1:]:
            replay(env, task_id, actions)
        first, later = first + middle - began, later + time.process_time() - middle
        if played % _TURN == 0:
            peer.play(_TURN)
    episodes = [actions for _, group in scripts for actions in group]
    return {
        "tasks": len(scripts),
        "calls": sum(action.count("<tool_call>") for actions in episodes for action in actions) / len(episodes),
        "first": len(scripts) / first,
        "grouped": len(episodes) / (first + later),
        "peer": peer.episodes / peer.seconds,
    }


def prepared(tasks: str) -> gym.Env[str, str]:
    """Seeded, and with its specs and tasks read, as the peer has its modules and cases."""
    env = gym.make("KOPA-v0", tasks=tasks)
    env.reset(seed=0)
    arena = env.get_wrapper_attr("arena")
    _ = [*arena.registry.catalog, *arena.tasks]
    return env


class _Peer:
    """BFCL's `multi_turn_base` with its golden calls: its executor answers each turn, and its checker scores."""

    def __init__(self, folder: Path) -> None:
        sys.path.append(str(folder))
        package = "bfcl_eval.eval_checker.multi_turn_eval"
        self._executor = importlib.import_module(f"{package}.multi_turn_utils")
        self._checker = importlib.import_module(f"{package}.multi_turn_checker")
        data = folder / "bfcl_eval" / "data"
        cases = list(zip(_lines(data), _lines(data / "possible_answer"), strict=True))
        self._cases, self._runs = cycle(cases), count()
        self.episodes, self.seconds = 0, 0.0
        self.play(len(cases))  # It imports each API on first use.
        self.episodes, self.seconds = 0, 0.0

    def play(self, episodes: int) -> None:
        began = time.process_time()
        for _ in range(episodes):
            case, answer = next(self._cases)
            turns, model = answer["ground_truth"], f"run{next(self._runs)}"
            for calls in turns:
                self._executor.execute_multi_turn_func_call(
                    calls, case["initial_config"], case["involved_classes"], model, case["id"]
                )
            if not self._checker.multi_turn_checker([[calls] for calls in turns], turns, case, "", model)["valid"]:
                raise RuntimeError(f"BFCL's golden calls did not solve {case['id']}")
        self.episodes, self.seconds = self.episodes + episodes, self.seconds + time.process_time() - began
        # It keeps every episode's state among its globals, which would slow the collector for both sides.
        held = vars(self._executor)
        for name in [name for name in held if name.startswith("run") and name.endswith("_instance")]:
            del held[name]


def _lines(folder: Path) -> Iterator[Any]:
    [path] = folder.glob("BFCL_v*_multi_turn_base.json")
    return map(json.loads, path.read_text(encoding="utf-8").splitlines())
