"""Following a job through faults that a real server cannot be made to have. test_two_nodes.py has the real one."""

import json
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest

from kopa_env import KopaError
from kopa_launch.commands import train
from kopa_launch.training import jobs
from toy import SPEC

JobStatus = pytest.importorskip("ray.job_submission").JobStatus


class Server:
    """Each poll meets the next of `moments`: an exception, or the log so far. After the last, the job has ended."""

    def __init__(self, *moments, status=JobStatus.SUCCEEDED, code=0, message=""):
        self.moments, self.end = list(moments), SimpleNamespace(status=status, driver_exit_code=code, message=message)

    def get_address(self):
        return "http://127.0.0.1:8265"

    def submit_job(self, **request):
        self.request = request

    def get_job_info(self, job):
        self.log = self.moments.pop(0)
        if isinstance(self.log, BaseException):
            raise self.log
        return SimpleNamespace(status=JobStatus.RUNNING) if self.moments else self.end

    def get_job_logs(self, job):
        return self.log

    def stop_job(self, job):
        raise ConnectionError


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(jobs, "_POLL_SECONDS", 0)

    def run(server):
        said, lines = [], []
        return jobs.run_job(server, Path("job.zip"), ["echo", "a b;"], said.append, lines.append), said, lines

    return run


def test_each_line_is_shown_once_and_whole_across_a_lost_connection(run):
    code, said, lines = run(Server("", "a\nb", ConnectionError(), RuntimeError(), "", "a\nbc\n\x1b[2Jd"))
    assert (code, lines) == (0, ["a", "bc", " [2Jd"])
    assert sum("does not answer" in line for line in said) == 1


def test_a_server_that_stays_silent_is_given_up_with_the_way_back(run, monkeypatch):
    monkeypatch.setattr(jobs, "_LONGEST_SILENCE", 0)
    with pytest.raises(
        KopaError, match=r"may still be running: refused\n.*ray job logs --address \S+ kopa-\S+ --follow"
    ):
        run(Server(ConnectionError("refused")))


def test_a_stop_that_is_not_confirmed_is_not_claimed(run):
    code, said, _ = run(Server(KeyboardInterrupt()))
    assert code == 130
    assert said[-1].startswith("The cluster has not confirmed that. Make sure with: ray job stop")


@pytest.mark.parametrize(
    ("status", "message"), [(JobStatus.STOPPED, "was stopped"), (JobStatus.FAILED, "failed: OSError: disk full")]
)
def test_a_job_without_an_exit_code_is_a_failure(run, status, message):
    with pytest.raises(KopaError, match=f"{message}$"):
        run(Server("", status=status, code=None, message="Traceback\n  ...\nOSError: disk full\n"))


def test_no_key_is_among_the_variables_that_travel(run, monkeypatch):
    for name in jobs.FORWARDED:
        monkeypatch.delenv(name, raising=False)
    for name in ("WANDB_ENTITY", "WANDB_API_KEY", "KOPA_NEIS_KEY", "KOPA_HOME", "HF_TOKEN"):
        monkeypatch.setenv(name, "lab")
    run(server := Server(""))
    assert server.request["runtime_env"] == {"working_dir": "job.zip", "env_vars": {"WANDB_ENTITY": "lab"}}
    assert server.request["entrypoint"] == "exec echo 'a b;'"


@pytest.mark.parametrize(
    "address", ["auto", "127.0.0.1:6379", "ray://127.0.0.1:10001", "http://me:hush@127.0.0.1", "http://127.0.0.1:x"]
)
def test_an_address_that_is_not_a_dashboards_is_refused_and_not_repeated(address):
    with pytest.raises(KopaError, match="must be the URL of Ray's dashboard") as refusal:
        jobs.connect(address)
    assert "hush" not in str(refusal.value)


@pytest.mark.slow
def test_the_job_is_the_same_command_and_its_json_alone_goes_to_stdout(kopa, tmp_path, monkeypatch):
    server = Server('step 1\n{\n  "a": {\n    "b": 1\n  }\n}\nnoise\n', code=5)
    monkeypatch.setattr(jobs, "connect", lambda address: server)
    (tmp_path / "s.yaml").write_text(SPEC, encoding="utf-8")
    given = ["--recipe=cpu", "--out=/shared/it's $x", "--tasks=val", "--world-seed=0", "--resume", "--json"]
    given += ["--curriculum=staged", f"--specs={tmp_path}/s.yaml", "trainer.experiment_name='a b'"]
    result = kopa("train", "--address=http://127.0.0.1:8265", *given)
    assert (result.exit_code, json.loads(result.stdout)) == (5, {"a": {"b": 1}})
    assert result.stderr.splitlines()[1:] == ["step 1", "noise"]

    monkeypatch.chdir(tmp_path)
    Path("inputs/specs/1").mkdir(parents=True)
    Path("inputs/specs/1/s.yaml").touch()
    words = shlex.split(server.request["entrypoint"])
    here, there = (
        train.command.make_context("train", each).params for each in ([*given], words[words.index("train") + 1 :])
    )
    moved = {"curriculum": None, "overrides": (*here["overrides"], "kopa.curriculum.name=staged")}
    assert there == here | moved | {"specs": ("inputs/specs/1/s.yaml",)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--address=http://127.0.0.1:8265", "--out=runs/1"], "runs/1 needs an absolute path"),
        (["--dry-run", "KOPA_NEIS_KEY=hush"], "an override sets KOPA_NEIS_KEY"),
        (["--dry-run", "--recipe=keyed.yaml"], "the configuration sets WANDB_API_KEY"),
    ],
)
def test_bad_input_is_refused_before_any_connection(kopa, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(jobs, "connect", lambda address: pytest.fail("connected"))
    variables = "ray_kwargs: {ray_init: {runtime_env: {env_vars: {WANDB_API_KEY: hush}}}}"
    Path("keyed.yaml").write_text(f"defaults: [cpu, _self_]\n{variables}")
    result = kopa("train", "--recipe=cpu", *arguments)
    assert (result.exit_code, message in result.stderr, "hush" in result.output) == (1, True, False)


def test_a_sweep_waits_for_the_job_that_outlived_it_and_reports_a_failed_one(tmp_path, monkeypatch):
    from kopa_launch.rollout.arenas import ArenaConfig
    from kopa_launch.sweeps.trainers import JobTrainer

    said, server = [], Server("", "Error: no room\n", status=JobStatus.FAILED, code=1)
    monkeypatch.setattr(jobs, "_POLL_SECONDS", 0)
    monkeypatch.setattr(jobs, "connect", lambda address: server)
    arm = SimpleNamespace(recipe="cpu", where=ArenaConfig(), overrides=("kopa.curriculum.name=staged",))
    with pytest.raises(KopaError, match=r"^no room$"):
        JobTrainer("", tmp_path, said.append).train(arm, tmp_path / "a", ("kopa.seed=2",), said.append)
    assert shlex.split(server.request["entrypoint"])[-4:] == ["--resume", "--", *arm.overrides, "kopa.seed=2"]

    running = SimpleNamespace(submission_id=server.request["submission_id"], status=JobStatus.RUNNING)
    server.moments, server.list_jobs = ["step 1\n", "step 1\nstep 2\n"], lambda: [running]
    JobTrainer("", tmp_path, said.append)
    assert said[-3:] == [f"Job {running.submission_id} is still running, so its end comes first.", "step 1", "step 2"]
