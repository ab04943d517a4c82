"""The environment variables of Ray's processes, in a job or on a private cluster that opens no outside connection."""

import json
import os
import site
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kopa_env.support import home

# Ray's sockets lie some 70 characters below its temporary folder, and a socket's path holds about 104.
_LONGEST_SCRATCH_PARENT = 16

_UNLESS_SET = {
    "WANDB_MODE": "offline",
    "HF_HUB_OFFLINE": "1",
    "TQ_NUM_THREADS": "1",  # TransferQueue otherwise warns at every call on a small machine
}
_NO_REPORTS = {
    "WANDB_ERROR_REPORTING": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_UPDATE_DOWNLOAD_COUNTS": "0",
    "VLLM_NO_USAGE_STATS": "1",
}
_PRIVATE_CLUSTER = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "disabled",  # not a URL, so even the report that reports are off opens no socket
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # makes the node's address loopback, on Linux too
    "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
}


def cluster_environment() -> dict[str, str]:
    """Variables for a trainer on a cluster that is already running. Its network, homes and data folders are its own."""
    return _UNLESS_SET | dict(os.environ) | _NO_REPORTS


@contextmanager
def local_environment() -> Iterator[dict[str, str]]:
    """Variables for the trainer's process. They name a scratch folder that lasts as long as the block."""
    short = len(tempfile.gettempdir()) <= _LONGEST_SCRATCH_PARENT
    with tempfile.TemporaryDirectory(prefix="kopa", dir=None if short else "/tmp", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        # Even with usage reports off, Ray asks three clouds' metadata services where it runs, unless it finds this
        # file in the home folder. The user's own home is not ours to write in, so the trainer gets another.
        (scratch / "ray_bootstrap_config.yaml").write_text("{}\n")
        moved = {
            "HOME": name,
            "RAY_TMPDIR": name,
            "KOPA_HOME": str(home().absolute()),
            "HF_DATASETS_CACHE": str(scratch / "datasets"),
            # torch's default meeting point listens on every interface, and asks DNS for the name of loopback.
            "DIST_INIT_METHOD": (scratch / "ranks").as_uri(),
        }
        environment = _UNLESS_SET | _found_under_home() | dict(os.environ) | _NO_REPORTS | _PRIVATE_CLUSTER | moved
        environment.pop("RAY_ADDRESS", None)
        yield environment


def _found_under_home() -> dict[str, str]:
    """Where the user's packages, models, compiled kernels and W&B login are, for a process whose home is elsewhere."""
    home = Path.home()
    return {
        "PYTHONUSERBASE": site.getuserbase(),
        "XDG_CACHE_HOME": str(home / ".cache"),
        "TRITON_HOME": str(home),
        "FLASHINFER_WORKSPACE_BASE": str(home),
        "TILELANG_CACHE_DIR": str(home / ".tilelang" / "cache"),
        "TVM_FFI_CACHE_DIR": str(home / ".cache" / "tvm-ffi"),
        "CUDA_CACHE_PATH": str(home / ".nv" / "ComputeCache"),
        "NETRC": str(home / ".netrc"),
        "WANDB_CONFIG_DIR": str(home / ".config" / "wandb"),
    }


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
