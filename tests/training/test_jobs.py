"""Following a job through faults that a real server cannot be made to have. test_two_nodes.py has the real one."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from kopa_env import KopaError
from kopa_launch.training import jobs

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
