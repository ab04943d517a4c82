"""This process as the command of a Ray job, and the variables that its trainer and that one's workers then need."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

FORWARDED = ("WANDB_MODE", "WANDB_ENTITY", "WANDB_RUN_GROUP", "WANDB_TAGS")
"""What follows a run from machine to machine. Ray's dashboard shows these, so no key may be among them."""

_JOB = "RAY_JOB_CONFIG_JSON_ENV_VAR"
_OF_THE_RUN = ("WANDB_DIR", "WANDB_DATA_DIR", "WANDB_RUN_ID", "WANDB_RESUME")
_FOR_EVERY_WORKER = (*FORWARDED, *_OF_THE_RUN, "HF_HUB_OFFLINE", "VERL_USE_EXTERNAL_MODULES")


def in_job() -> bool:
    return _JOB in os.environ


def job_folder() -> Path | None:
    """The files that came with the job. Each node has a copy at a path of its own, and its workers start there."""
    return Path.cwd() if _job(os.environ).get("runtime_env", {}).get("working_dir") else None


def reaching_workers(environment: Mapping[str, str]) -> dict[str, str]:
    """The trainer's variables, with those that we set also added to the job's.

    A cluster's workers inherit from their node and from the job, and not from the trainer. What the head node's own
    environment holds stays there, and with it the keys.
    """
    ours = {name: text for name, text in environment.items() if name in _FOR_EVERY_WORKER or os.getenv(name) != text}
    job = _job(environment)
    runtime = job.setdefault("runtime_env", {})
    runtime["env_vars"] = (runtime.get("env_vars") or {}) | ours
    # Ray would otherwise refuse a recipe that sets one of the same variables.
    return {**environment, _JOB: json.dumps(job), "RAY_OVERRIDE_JOB_RUNTIME_ENV": "1"}


def _job(environment: Mapping[str, str]) -> dict[str, Any]:
    job: dict[str, Any] = json.loads(environment.get(_JOB, "{}"))
    return job
