"""The CPU time of `kopa eval --policy transformers`, beside that of another revision's policy on the same episodes.

python launch/benchmarks/local_policy.py --model runs/1/model --against 2074c73
"""

import argparse
import subprocess
import time
from pathlib import Path
from typing import Any

from tabulate import tabulate

from kopa_env.env.arena import Arena
from kopa_launch.rollout.task_sets import shortest_tasks
from kopa_policies.chat import Conversation, Sampling
from kopa_policies.transformers import LocalModel


def policy_at(revision: str) -> Any:
    command = ["git", "show", f"{revision}:policies/kopa_policies/transformers.py"]
    names: dict[str, Any] = {}
    exec(subprocess.run(command, cwd=Path(__file__).parent, check=True, capture_output=True).stdout, names)
    return names["LocalModel"]


def play(policy: Any, arena: Arena, task_ids: list[str]) -> tuple[float, list[list[str]]]:
    """The CPU seconds, without loading, and each episode's turns."""
    conversations = [Conversation(arena.start(task_id), 0) for task_id in task_ids]
    started = time.process_time()
    while going := [each for each in conversations if not each.episode.done]:
        for conversation, reply in zip(going, policy.complete([each.chat() for each in going]), strict=True):
            conversation.hear(reply)
    return time.process_time() - started, [[turn.action for turn in each.episode.turns] for each in conversations]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", required=True)
    parser.add_argument("--against", required=True, metavar="REVISION")
    parser.add_argument("--episodes", type=int, default=4)
    args = parser.parse_args()
    arena, greedy = Arena("val", distractors=0), Sampling(temperature=0, max_tokens=256)
    task_ids = shortest_tasks(arena, args.episodes)
    policies = {"this checkout": LocalModel, args.against: policy_at(args.against)}
    runs = {name: play(kind(args.model, greedy, "cpu"), arena, task_ids) for name, kind in policies.items()}
    rows = [(name, seconds / len(turns), sum(map(len, turns))) for name, (seconds, turns) in runs.items()]
    print(tabulate(rows, ["policy", "CPU seconds an episode", "turns"], tablefmt="github", floatfmt=".1f"))
    (ours, our_turns), (theirs, their_turns) = runs.values()
    same = sum(one == other for one, other in zip(our_turns, their_turns, strict=True))
    print(f"\nRatio {ours / theirs:.2f}. {same} of {len(task_ids)} episodes are the same, word for word.")


if __name__ == "__main__":
    main()
