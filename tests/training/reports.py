"""What an episode reports to the trainer, made up."""

from kopa_launch.rollout.metrics import Played


def report(success, **fields):
    defaults = dict.fromkeys(Played.__slots__, 0) | {
        "task_id": "task",
        "level": "1",
        "reward": float(success),
        "success": bool(success),
        "response": float(success),
        "environment": None,
        "action": float(success),
        "cause": None if success else "wrong_answer",
        "transcript": None,
        "kinds": (),
    }
    return Played(**defaults | fields)
