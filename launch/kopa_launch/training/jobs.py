"""A command as a Ray job: submitted through the cluster's job API, and followed to its end."""

import logging
import os
import shlex
import time
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

from kopa_env import KopaError
from kopa_env.support import printable
from kopa_launch.rollout.libraries import last_line, one_line, require_train_extra
from kopa_launch.rollout.processes import Say
from kopa_launch.rollout.ray_variables import FORWARDED

INTERRUPTED = 130

_POLL_SECONDS = 1.0
_LONGEST_SILENCE = 300.0
_LONGEST_STOP = 60.0
_RAYS_OWN_LINES = ("Running entrypoint for job ", "Runtime env is setting up")


def connect(address: str) -> Any:
    """A client of the job server, which is the dashboard's port on the head node."""
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    # It is printed, so it must have no place for a password.
    if not sound or any(mark in address for mark in "@?# "):
        raise KopaError("--address must be the URL of Ray's dashboard, as in http://HOST:8265, with no user or query")
    require_train_extra("--address")
    from ray.job_submission import JobSubmissionClient

    logging.getLogger("ray.dashboard.modules.dashboard_sdk").setLevel(logging.WARNING)
    try:
        with patch.dict(os.environ):
            for name in ("RAY_ADDRESS", "RAY_API_SERVER_ADDRESS"):  # Ray would prefer either to the given address.
                os.environ.pop(name, None)
            return JobSubmissionClient(address)
    except (OSError, RuntimeError, LookupError, TypeError) as error:
        raise KopaError(f"Ray's job server at {address} cannot be used: {one_line(error, 800)}") from None


def run_job(
    client: Any, archive: Path, command: Sequence[str], say: Say, on_line: Say, on_name: Say = lambda _: None
) -> int:
    """Run `command` on the head node, in the archive's folder, and return its exit code. Ctrl-C stops the job."""
    # Named here, so that it can be stopped even if the answer to its submission never came.
    job = f"kopa-{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:4]}"
    on_name(job)
    variables = {name: os.environ[name] for name in FORWARDED if name in os.environ}
    try:
        try:
            client.submit_job(
                entrypoint=f"exec {shlex.join(command)}",
                submission_id=job,
                runtime_env={"working_dir": str(archive), "env_vars": variables},
            )
        except (OSError, RuntimeError) as error:
            raise KopaError(f"{client.get_address()} did not take job {job}: {last_line(error)}") from None
        say(f"Submitted job {job}. Ctrl-C stops it; closing this terminal does not.")
        ended = _follow(client, job, say, on_line)
    except KeyboardInterrupt:
        _stop(client, job, say)
        return INTERRUPTED
    code: int | None = ended.driver_exit_code
    if code is None:
        how = "was stopped" if ended.status == "STOPPED" else f"failed: {last_line(ended.message)}"
        raise KopaError(f"job {job} {how}")
    if code < 0:
        say(f"Job {job} was killed by signal {-code}.")
    return 128 - code if code < 0 else code


def wait_for(client: Any, job: str, say: Say) -> None:
    """Follow a job to its end, if the cluster is still running it."""
    if any(each.submission_id == job and not each.status.is_terminal() for each in client.list_jobs()):
        say(f"Job {job} is still running, so its end comes first.")
        _follow(client, job, say, say)


def _follow(client: Any, job: str, say: Say, on_line: Say) -> Any:
    """Polls, since Ray's own stream ends with its connection, and a tunnel seldom lasts as long as a run."""
    shown = 0
    silent_since: float | None = None
    while True:
        try:
            info = client.get_job_info(job)  # first, so that the log of a job that has ended is whole
            *lines, unfinished = client.get_job_logs(job).split("\n")
        except (OSError, RuntimeError) as error:
            if silent_since is None:
                silent_since = time.monotonic()
                say(f"{client.get_address()} does not answer. Trying again for {_LONGEST_SILENCE / 60:.0f} minutes.")
            if time.monotonic() - silent_since >= _LONGEST_SILENCE:
                raise KopaError(
                    f"lost sight of job {job}, which may still be running: {last_line(error)}\n"
                    f"Follow it with: {_ray_command(client, 'logs', job)} --follow"
                ) from None
        else:
            silent_since, ended = None, info.status.is_terminal()
            lines += [unfinished] if ended and unfinished else []
            for line in lines[shown:]:
                if not any(own in line for own in _RAYS_OWN_LINES):
                    on_line(printable(line))
            shown = max(shown, len(lines))
            if ended:
                return info
        time.sleep(_POLL_SECONDS)


def _stop(client: Any, job: str, say: Say) -> None:
    try:
        say(f"Stopping job {job}.")
        client.stop_job(job)
        deadline = time.monotonic() + _LONGEST_STOP
        while time.monotonic() < deadline:
            if client.get_job_status(job).is_terminal():
                say("It has stopped. The same command with --resume goes on from its last checkpoint.")
                return
            time.sleep(_POLL_SECONDS)
    except (OSError, RuntimeError, KeyboardInterrupt):
        pass
    say(f"The cluster has not confirmed that. Make sure with: {_ray_command(client, 'stop', job)}")


def _ray_command(client: Any, verb: str, job: str) -> str:
    return shlex.join(["ray", "job", verb, "--address", client.get_address(), job])
