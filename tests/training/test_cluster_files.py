"""launch/cluster, as far as it can be checked without machines, Kubernetes or Slurm."""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml

from kopa_launch.commands import train
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training import nodes
from kopa_launch.training.recipe import compose

pytestmark = [
    pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra"),
    pytest.mark.filterwarnings("ignore::DeprecationWarning:ray"),
]

FOLDER = Path(__file__).parents[2] / "launch" / "cluster"
JOB = yaml.safe_load((FOLDER / "rayjob.yaml").read_text())["spec"]
GROUPS = [JOB["rayClusterSpec"]["headGroupSpec"], *JOB["rayClusterSpec"]["workerGroupSpecs"]]


def ray_options(words):
    """A `ray` command as Ray's own parser reads it. Nothing is run."""
    from ray.scripts.scripts import start
    from ray.util.state.state_cli import ray_list

    return {"start": start, "list": ray_list}[words[0]].make_context(words[0], list(words[1:])).params


def train_options(words):
    assert words[0] == "train"
    return train.command.make_context("train", list(words[1:])).params


@pytest.mark.slow
def test_the_ray_cluster_fits_rays_schema_and_keeps_its_dashboard_private():
    import jsonschema
    from ray.autoscaler._private.util import prepare_config, validate_config

    config = yaml.safe_load((FOLDER / "ray-cluster.yaml").read_text())
    validate_config(prepare_config(config))
    with pytest.raises(jsonschema.ValidationError):
        validate_config(prepare_config(config) | {"head_start_ray_command": []})
    lines = [config[f"{node}_start_ray_commands"][-1] for node in ("head", "worker")]
    assert [subprocess.run(["bash", "-n", "-c", line]).returncode for line in lines] == [0, 0]
    head, worker = (ray_options(shlex.split(line.rpartition("&& ray ")[2])) for line in lines)
    assert (head["head"], head["dashboard_host"]) == (True, "127.0.0.1")
    assert worker["address"] == f"$RAY_HEAD_IP:{head['port']}"


@pytest.mark.slow
def test_the_rayjobs_command_composes_and_fits_its_own_pods():
    options = train_options(shlex.split(JOB["entrypoint"])[1:])
    config, _ = compose(options["recipe"], options["overrides"])
    pods = []
    for group in GROUPS:
        (container,) = group["template"]["spec"]["containers"]
        mounts = {mount["name"]: mount["mountPath"] for mount in container["volumeMounts"]}
        assert mounts.keys() == {volume["name"] for volume in group["template"]["spec"]["volumes"]}
        assert options["out"].is_relative_to(mounts["shared"])
        flags = [
            f"--{name}" if value == "true" else f"--{name}={value}" for name, value in group["rayStartParams"].items()
        ]
        cpus, limits = ray_options(["start", *flags])["num_cpus"], container["resources"]["limits"]
        resources = {"CPU": limits["cpu"] if cpus is None else cpus, "GPU": limits.get("nvidia.com/gpu", 0)}
        pods += [{"Resources": resources}] * group.get("replicas", 1)
    nodes.fit_config(config)
    nodes.check_capacity(config, pods)


@pytest.mark.slow
@pytest.mark.parametrize("group", GROUPS, ids=["head", "worker"])
def test_the_rayjobs_pods_fit_the_schema_of_kubernetes(group):
    validator = pytest.importorskip("kubernetes_validate")
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod"}, **group["template"]}
    validator.validate(pod, "1.33", strict=True)
    with pytest.raises(validator.ValidationError):
        validator.validate(pod | {"spec": pod["spec"] | {"volume": []}}, "1.33", strict=True)


def test_the_dockerfile_has_what_the_wheel_the_manual_and_the_other_files_count_on():
    root, text = FOLDER.parents[1], (FOLDER / "Dockerfile").read_text()
    project = tomllib.loads((root / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    copied = [source for line in re.findall("^COPY (.*)", text, re.MULTILINE) for source in line.split()[:-1]]
    assert all((root / source).exists() for source in copied)
    for needed in (project["project"]["readme"], *wheel["packages"], *wheel["force-include"]):
        assert any(Path(needed).is_relative_to(source) for source in copied), needed
    vllm, flash_attn, ray = re.findall(r"[\w-]+==[\d.]+", text)
    assert vllm in project["project"]["optional-dependencies"]["gpu"]
    assert flash_attn in (root / "docs/guides/train-on-a-cluster.md").read_text()
    assert ray == f"ray=={JOB['rayClusterSpec']['rayVersion']}"
    cluster = yaml.safe_load((FOLDER / "ray-cluster.yaml").read_text())
    assert all(f". {re.search('-m venv (.*)', text)[1]}/bin/" in line for line in cluster["worker_start_ray_commands"])


# Stands for Slurm's commands, Ray's and ours, and notes each call. A node is alive once its `srun` has been noted.
STAND_IN = """
import json, os, sys
name = os.path.basename(sys.argv[0])
with open("calls", "a") as calls:
    calls.write(json.dumps([name, *sys.argv[1:]]) + "\\n")
if name == "apptainer":
    os.execvp(sys.argv[6], sys.argv[6:])
if name == "scontrol":
    print("a\\nb\\nc")
if name == "ray":
    print(json.dumps([{"node_id": ""} for line in open("calls") if line.startswith('["srun"')]))
sys.exit(3 * (name == "kopa"))
"""


@pytest.mark.slow
@pytest.mark.parametrize("image", ["", "/shared/my kopa.sif"])
def test_the_slurm_script_starts_ray_on_every_node_and_then_trains(tmp_path, image):
    for name in ("srun", "scontrol", "apptainer", "ray", "kopa", "sleep"):
        (tmp_path / name).write_text(f"#!{sys.executable} -S{STAND_IN}")
        (tmp_path / name).chmod(0o755)
    slurm = {"SLURMD_NODENAME": "a", "SLURM_JOB_NODELIST": "[a-c]", "SLURM_JOB_NUM_NODES": "3", "KOPA_IMAGE": image}
    path = os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]])
    command = ["bash", FOLDER / "train.sbatch", "--recipe", "cpu", "--out", "/shared/my run"]
    result = subprocess.run(command, env=slurm | {"SLURM_CPUS_PER_TASK": "64", "PATH": path}, cwd=tmp_path, timeout=120)
    assert result.returncode == 3
    calls = [json.loads(line) for line in (tmp_path / "calls").read_text().splitlines()]
    inside = ["apptainer", "exec", "--nv", "--bind", "/shared", image] if image else []
    assert all(call[5:][: len(inside) + 1] == [*inside, "ray"] for call in calls if call[0] == "srun")
    assert {call[6] for call in calls if call[0] == "apptainer"} == ({"python", "ray", "kopa"} if image else set())
    started = {call[4]: ray_options(call[6 + len(inside) :]) for call in calls if call[0] == "srun"}
    assert {node: options["address"] for node, options in started.items()} == {
        "--nodelist=a": None,
        "--nodelist=b": "a:6379",
        "--nodelist=c": "a:6379",
    }
    assert {ray_options(call[1:])["resource"] for call in calls if call[0] == "ray"} == {"nodes"}
    options = train_options(calls[-1][1:])
    assert (options["out"], options["overrides"]) == (Path("/shared/my run"), ("trainer.nnodes=3",))
