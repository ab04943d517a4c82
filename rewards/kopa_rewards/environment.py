"""ENVIRONMENT: whether the workspace ended as it should."""

import hashlib
import json

from kopa_rewards.trace import State


def state_hash(state: State) -> str:
    return hashlib.sha256(json.dumps(sorted(set(state))).encode()).hexdigest()


def check_state(target: State, state: State) -> tuple[bool, str]:
    """The verdict on a final workspace, and the reason for it."""
    if state_hash(state) == state_hash(target):
        return True, "the workspace is as asked"
    differences = (("lacks", set(target) - set(state)), ("should not hold", set(state) - set(target)))
    return False, "the workspace " + ", and ".join(f"{verb} {_some(items)}" for verb, items in differences if items)


def _some(entries: set[str]) -> str:
    first = sorted(entries)[:3]
    return " ".join(entry[:120] for entry in first) + (f" and {len(entries) - 3} more" if len(entries) > 3 else "")
