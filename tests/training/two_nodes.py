"""A Ray cluster of two nodes for tests, cut off from the network where this machine can do that.

Each node has a folder of its own for Ray's files, and an empty data folder. Only the head has the platforms' key, for
a `kopa world serve` that runs beside it. Run as a script, this is the process that holds all three.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

SENTINEL = "S3NT1NEL+never/shown=="
WRAPPER = Path(__file__).parents[3] / "shared" / "bin" / "loopback-only"
KOPA = (sys.executable, "-P", "-m", "kopa_launch")


@dataclass(frozen=True)
class TwoNodes:
    address: str
    gcs_address: str
    pid: int
    scratch: Path
    """Holds all that Ray writes, under ray/ for the head and worker/ for the other."""
    homes: dict[str, Path]
    urls: dict[str, str]
    environment: dict[str, str]
    """Of a user's machine: no key, and no data folder of a node's."""
    entering: list[str]

    def start(self, *command, cwd=None, **variables):
        command = [*self.entering, *map(str, command)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(command, env=self.environment | variables, cwd=cwd, **pipes)

    def run(self, *command, **options):
        with self.start(*command, **options) as process:
            try:
                output = process.communicate(timeout=1200)
            finally:
                process.kill()
        return subprocess.CompletedProcess(command, process.returncode, *output)

    def jobs(self):
        """All that the job server shows of each job: its command, runtime environment, metadata and log."""
        result = self.run(sys.executable, "-c", _LIST_JOBS, self.address)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)


_LIST_JOBS = """
import json, sys
from ray.job_submission import JobSubmissionClient
client = JobSubmissionClient(sys.argv[1])
jobs = sorted((job for job in client.list_jobs() if job.submission_id), key=lambda job: job.start_time)
print(json.dumps([dict(job) | {"log": client.get_job_logs(job.submission_id)} for job in jobs], default=str))
"""


@contextmanager
def two_nodes(folder):
    from kopa_launch.rollout.ray_variables import local_environment

    isolated = all(map(shutil.which, (WRAPPER, "nsenter"))) and not subprocess.run([WRAPPER, "true"]).returncode
    homes = {name: folder / f"{name}-home" for name in ("head", "worker")}
    with local_environment() as environment, (folder / "cluster.log").open("w") as log:
        environment |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": os.urandom(16).hex()}
        environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), environment["PATH"]])
        if isolated:  # There, ranks can meet over TCP, as on a real cluster.
            del environment["DIST_INIT_METHOD"]
        command = [*[WRAPPER] * isolated, sys.executable, "-P", __file__, *homes.values()]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
        with subprocess.Popen(command, env=environment, **pipes) as holder:
            line = holder.stdout.readline()
            assert line, (folder / "cluster.log").read_text()
            started = json.loads(line)
            entering = ["nsenter", f"--net=/proc/{started['pid']}/ns/net"] * isolated
            scratch = Path(environment["RAY_TMPDIR"])
            yield TwoNodes(**started, scratch=scratch, homes=homes, environment=environment, entering=entering)


def _hold(head_home, worker_home):
    from ray.cluster_utils import Cluster

    report, sys.stdout = os.fdopen(os.dup(1), "w"), sys.stderr
    os.dup2(2, 1)

    def add_node(name, **options):
        cluster.add_node(num_cpus=5, num_gpus=1, temp_dir=f"{os.environ['RAY_TMPDIR']}/{name}", **options)

    server = subprocess.Popen([*KOPA, "world", "serve", "--port=0", f"--key={SENTINEL}"], stdout=subprocess.PIPE)
    cluster = Cluster()
    try:
        from kopa_env.catalog import Catalog

        exports = (server.stdout.readline().decode().split()[1] for _ in Catalog().platform_names)
        urls = dict(export.split("=") for export in exports)
        live = urls | {name.replace("_URL", "_KEY"): SENTINEL for name in urls} | {"KOPA_PER_SECOND": "1000"}
        os.environ.update(live, KOPA_HOME=head_home)
        add_node("ray", dashboard_host="127.0.0.1", dashboard_port=0, dashboard_agent_listen_port=0)
        for name in live:
            del os.environ[name]
        os.environ["KOPA_HOME"] = worker_home
        add_node("worker")
        addresses = {"address": f"http://{cluster.webui_url}", "gcs_address": cluster.gcs_address}
        print(json.dumps(addresses | {"pid": os.getpid(), "urls": urls}), file=report, flush=True)
        sys.stdin.read()  # until the tests end, however they end
    finally:
        server.terminate()
        cluster.shutdown()


if __name__ == "__main__":
    _hold(*sys.argv[1:])
