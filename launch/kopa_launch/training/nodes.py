"""A cluster's nodes, checked from inside a job. On most of these faults veRL would wait for ever, or fail at a save."""

import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kopa_env import KopaError
from kopa_env.support import user_path
from kopa_launch.rollout.libraries import last_line, missing_extra
from kopa_launch.rollout.model_folders import has_weights
from kopa_launch.rollout.ray_variables import job_folder
from kopa_launch.training import toolchain

_CPUS_PER_GPU = 3
_SPARE_CPUS = 2  # TransferQueue's controller holds one, and Ray places no other actor unless one is free
_LONGEST_LOOK = 300.0
_LONGEST_HANDOVER = 20.0

Node = dict[str, Any]
"""An entry of `ray.nodes()`."""


class _Claim:
    """Only its name matters, which Ray frees when the job that made it ends, however it ends."""


@contextmanager
def on_cluster(config: Any, files: Sequence[str], out: Path | None, claim: bool) -> Iterator[str]:
    """Fit `config` to the job's cluster, check the nodes, and describe them. `claim` keeps other runs off meanwhile."""
    import ray

    if out and "$" in str(out):
        raise KopaError(f"{out}: Ray would read the $ in this path as a variable; choose another --out")
    if out and (folder := job_folder()) and out.is_relative_to(folder):
        raise KopaError("--out lies in the job's own folder, which Ray deletes; give an absolute path")
    fit_config(config)
    with ray.init(logging_level="ERROR", log_to_driver=False):
        nodes = [node for node in ray.nodes() if node["Alive"]]
        check_capacity(config, nodes)
        held = _claim(ray) if claim else None
        with _marker(out) as marker:
            _look(ray, nodes, config, files, marker)
        yield f"{len(nodes)} nodes, {sum(_has(node, 'GPU') for node in nodes):g} GPUs"
        del held


def fit_config(config: Any) -> None:
    """A recipe's `ray_init` describes a private cluster to start. Here there is one already."""
    from omegaconf import open_dict

    start, storage = config.ray_kwargs.ray_init, config.transfer_queue.backend.SimpleStorage
    with open_dict(config):
        for key in set(start) - {"runtime_env"}:
            del start[key]
        # TransferQueue would otherwise pin a unit to a head node that offers no CPU.
        storage.required_node_resource = storage.get("required_node_resource") or "CPU"


def fit_private_config(config: Any) -> None:
    """The CPUs that veRL reserves are only counts, yet on a machine with fewer it would wait for them for ever."""
    start = config.ray_kwargs.ray_init
    if config.trainer.nnodes > 1:
        raise KopaError(f"trainer.nnodes={config.trainer.nnodes} needs a cluster; give its --address")
    if (start.num_cpus or os.cpu_count() or 0) < (needed := _cpus_needed(config)):
        start.num_cpus = needed


def _cpus_needed(config: Any) -> int:
    units = config.transfer_queue.backend.SimpleStorage.num_data_storage_units
    return int(_CPUS_PER_GPU * config.trainer.n_gpus_per_node * config.trainer.nnodes + units + _SPARE_CPUS)


def check_capacity(config: Any, nodes: Sequence[Node]) -> None:
    wanted, gpus = config.trainer.nnodes, config.trainer.n_gpus_per_node
    storage = config.transfer_queue.backend.SimpleStorage
    units = storage.num_data_storage_units
    hosts = sum(_has(node, storage.required_node_resource) > 0 for node in nodes)
    cpus = _CPUS_PER_GPU * gpus + units // max(hosts, 1)
    places = sum(min(_has(node, "GPU") // gpus, _has(node, "CPU") // cpus) for node in nodes)
    in_all = _cpus_needed(config)
    if places < wanted or sum(_has(node, "CPU") for node in nodes) < in_all:
        have = "; ".join(f"{_name(n)} has {_has(n, 'GPU'):g} GPUs and {_has(n, 'CPU'):g} CPUs" for n in nodes)
        raise KopaError(
            f"trainer.nnodes={wanted} with trainer.n_gpus_per_node={gpus} needs {gpus} GPUs and {cpus} CPUs on each "
            f"of those nodes, and {in_all} CPUs in all, but {have}"
        )


def faults_here(
    marker: Path | None, files: Sequence[str], model: str | None, needs: toolchain.Needs | None
) -> list[str]:
    """What the node that runs this lacks. `marker` is a file that the head node has just made where --out will be."""
    faults = [f"{path} is missing" for path in files if not user_path(path).exists()]
    if marker and not marker.exists():
        faults.append(f"it does not share {marker.parent} with the head node, and every node must mount --out")
    elif marker and not os.access(marker.parent, os.W_OK):
        faults.append(f"it cannot write to {marker.parent}")
    if advice := missing_extra("it"):
        return [*faults, advice]
    if needs:
        faults += toolchain.faults(needs)
    if model and not has_weights(model):
        faults.append(f"the weights of {model} are neither in a folder there nor fetched by `hf download`")
    return faults


@contextmanager
def _marker(out: Path | None) -> Iterator[Path | None]:
    if out is None:
        yield None
        return
    existing = next(folder for folder in (out, *out.parents) if folder.is_dir())
    if not os.access(existing, os.W_OK):
        raise KopaError(f"--out is a path on the cluster, and the head node cannot write to {existing}")
    with tempfile.NamedTemporaryFile(dir=existing, prefix=".kopa-") as marker:
        yield Path(marker.name)


def _look(ray: Any, nodes: Sequence[Node], config: Any, files: Sequence[str], marker: Path | None) -> None:
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

    needs, look = toolchain.Needs.of(config), ray.remote(num_cpus=0, max_retries=0)(faults_here)
    answers = [
        look.options(scheduling_strategy=NodeAffinitySchedulingStrategy(node["NodeID"], soft=False)).remote(
            marker, files, config.actor_rollout_ref.model.path, needs if _has(node, "GPU") else None
        )
        for node in nodes
    ]
    for node, answer in zip(nodes, answers, strict=True):
        try:
            faults = ray.get(answer, timeout=_LONGEST_LOOK)
        except ray.exceptions.RayError as error:
            faults = [last_line(error)]
        if faults:
            raise KopaError(f"node {_name(node)}: {'; '.join(faults)}")


def _claim(ray: Any) -> Any:
    """TransferQueue has one name for the whole cluster, so two runs would train on each other's episodes."""
    deadline = time.monotonic() + _LONGEST_HANDOVER  # A job that was just killed takes a moment to go.
    while True:
        try:
            ray.get_actor("TransferQueueController", namespace="transfer_queue")
        except ValueError:
            try:
                return ray.remote(_Claim).options(name="training", namespace="kopa", num_cpus=0).remote()
            except ValueError:
                pass
        if time.monotonic() > deadline:
            raise KopaError("another veRL run is using this cluster, which can hold only one; see `ray job list`")
        time.sleep(1)


def _has(node: Node, resource: str) -> float:
    return float(node["Resources"].get(resource, 0))


def _name(node: Node) -> str:
    return f"{node['NodeManagerAddress']} ({node['NodeID'][:6]})"
