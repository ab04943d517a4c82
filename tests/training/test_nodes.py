import json
import os
from contextlib import nullcontext

import pytest

from kopa_env import KopaError
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.rollout.ray_variables import cluster_environment, reaching_workers
from kopa_launch.training import nodes, toolchain
from kopa_launch.training.recipe import compose

needs_the_extra = pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")


@pytest.fixture(scope="module")
def config():
    units = "transfer_queue.backend.SimpleStorage.num_data_storage_units=8"
    own = "+ray_kwargs.ray_init.runtime_env.env_vars.NCCL_DEBUG=INFO"
    config, _ = compose("cpu", ("trainer.nnodes=2", "trainer.n_gpus_per_node=8", units, own))
    nodes.fit_config(config)
    return config


def cluster(*sizes):
    return [
        {"NodeID": f"{n}" * 8, "NodeManagerAddress": "127.0.0.1", "Resources": {"GPU": gpus, "CPU": cpus}}
        for n, (gpus, cpus) in enumerate(sizes)
    ]


@needs_the_extra
def test_of_a_recipes_own_cluster_only_the_runtime_environment_is_kept(config):
    assert list(config.ray_kwargs.ray_init) == ["runtime_env"]
    assert config.ray_kwargs.ray_init.runtime_env.env_vars == {"NCCL_DEBUG": "INFO"}


@needs_the_extra
@pytest.mark.parametrize(
    ("sizes", "enough"),
    [
        ([(8, 29), (8, 29)], True),
        ([(0, 0), (8, 64), (8, 64)], True),
        ([(16, 128)], True),
        ([(8, 28), (8, 28)], False),  # no CPU is left for the other actors
        ([(8, 64), (8, 24)], False),  # nor on the second node for its share of the queue
        ([(8, 64)], False),
        ([(8, 64), (4, 64), (4, 64)], False),
    ],
)
def test_a_cluster_on_which_verl_would_wait_for_ever_is_refused(config, sizes, enough):
    refusal = r"trainer.nnodes=2 .* 58 CPUs in all, but 127.0.0.1 \(000000\) has 8 GPUs"
    with nullcontext() if enough else pytest.raises(KopaError, match=refusal):
        nodes.check_capacity(config, cluster(*sizes))


@needs_the_extra
def test_a_node_names_all_that_it_lacks(tmp_path, monkeypatch):
    marker = tmp_path / "marker"
    monkeypatch.setattr(toolchain, "find_spec", lambda name: name != "vllm")
    monkeypatch.setattr(toolchain, "compiler_fault", lambda release: "there is no nvcc")
    needs = toolchain.Needs(vllm=True, flash_attn=False)
    faults = nodes.faults_here(marker, [str(tmp_path), f"{tmp_path}/m.db"], str(tmp_path), needs)
    assert faults == [
        f"{tmp_path}/m.db is missing",
        f"it does not share {tmp_path} with the head node, and every node must mount --out",
        "vLLM is not installed (it is in the `gpu` extra)",
        "there is no nvcc",
        f"the weights of {tmp_path} are neither in a folder there nor fetched by `hf download`",
    ]
    marker.touch()
    (tmp_path / "model.safetensors").touch()
    assert nodes.faults_here(marker, [], str(tmp_path), None) == []


def test_on_a_cluster_the_workers_get_our_variables_and_neither_the_heads_nor_a_private_runs(monkeypatch):
    job = {"runtime_env": {"working_dir": "gcs://code.zip", "env_vars": {"THEIRS": "1"}}, "metadata": {"a": "b"}}
    head = {"KOPA_NEIS_KEY": "k", "WANDB_API_KEY": "k", "KOPA_HOME": "/data", "HOME": "/home/ray"}
    head |= {"RAY_ADDRESS": "127.0.0.1:6379", "WANDB_MODE": "offline", "RAY_JOB_CONFIG_JSON_ENV_VAR": json.dumps(job)}
    monkeypatch.setattr(os, "environ", head)
    trainer = reaching_workers(cluster_environment() | {"WANDB_RUN_ID": "abc"})
    sent = json.loads(trainer.pop("RAY_JOB_CONFIG_JSON_ENV_VAR"))
    variables = sent["runtime_env"]["env_vars"]
    assert (sent["runtime_env"]["working_dir"], sent["metadata"]) == ("gcs://code.zip", {"a": "b"})
    assert {"THEIRS": "1", "WANDB_MODE": "offline", "WANDB_RUN_ID": "abc"}.items() <= variables.items()
    assert variables.keys() & head.keys() == {"WANDB_MODE"}
    assert all(trainer[name] == head[name] for name in ("HOME", "KOPA_HOME", "RAY_ADDRESS"))
    assert not trainer.keys() & {"DIST_INIT_METHOD", "GLOO_SOCKET_IFNAME", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"}
