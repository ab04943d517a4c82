"""Lets veRL's trainer run on a CPU. Every process that imports veRL loads this through `VERL_USE_EXTERNAL_MODULES`.

The rollout table and the two patches are not veRL's public interface, which is why its version is pinned exactly.
"""

import contextlib
import functools
import importlib
from typing import Any

import psutil
import torch
from verl.plugin.platform.platform_cuda import PlatformCUDA
from verl.plugin.platform.platform_manager import PlatformRegistry, set_platform

from kopa_launch.training.cpu.resources import release_memory

_ROLLOUT = "transformers_cpu"
_ROLLOUT_MODULE = "kopa_launch.training.cpu.rollout"


class _Device:
    """`torch.cpu`, with the parts of `torch.cuda` that veRL calls on any device."""

    empty_cache = staticmethod(release_memory)
    get_rng_state = staticmethod(torch.get_rng_state)
    set_rng_state = staticmethod(torch.set_rng_state)

    def __getattr__(self, name: str) -> Any:
        return getattr(torch.cpu, name)

    def get_device_name(self) -> str:
        return "CPU"

    def memory_allocated(self) -> int:
        return int(psutil.Process().memory_info().rss)

    memory_reserved = max_memory_allocated = max_memory_reserved = memory_allocated

    def mem_get_info(self, device: object = None) -> tuple[int, int]:
        memory = psutil.virtual_memory()
        return memory.available, memory.total


class CpuPlatform(PlatformCUDA):
    """Ray's resource stays `GPU`: it is a logical count, and veRL places its workers by it."""

    device_name = "cpu"
    vendor_name = "cpu"
    device_module = _Device()

    def is_available(self) -> bool:
        return True

    def is_platform_available(self, use_smi_check: bool = False) -> bool:
        return True

    def current_device(self) -> str:
        return "cpu"  # veRL passes this to `Tensor.to`, where a number would mean a GPU

    def device_count(self) -> int:
        return 1

    def manual_seed(self, seed: int) -> None:
        torch.manual_seed(seed)

    manual_seed_all = manual_seed

    def get_device_capability(self, device_index: int = 0) -> tuple[None, None]:
        return None, None

    def communication_backend_name(self) -> str:
        return "gloo"

    def is_ipc_supported(self) -> bool:
        return False

    def nvtx_range(self, msg: str) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    def _nothing(self, *args: object) -> None:
        """Only an accelerator has this to do."""

    set_device = synchronize = set_allocator_settings = empty_cache = profiler_start = profiler_stop = _nothing


def _install() -> None:
    # The platform comes first: veRL's modules ask for it as they are imported.
    PlatformRegistry.register(platform="cpu")(CpuPlatform)
    set_platform(CpuPlatform())

    from verl.utils import distributed

    # veRL would ask for "cpu:gloo,cpu:gloo", which torch refuses.
    distributed.initialize_global_process_group_ray = functools.partial(
        distributed.initialize_global_process_group_ray, backend="gloo"
    )

    from verl.workers.engine import EngineRegistry
    from verl.workers.engine.fsdp import transformer_impl
    from verl.workers.rollout.base import _ROLLOUT_REGISTRY
    from verl.workers.rollout.replica import RolloutReplicaRegistry

    from kopa_launch.training.cpu.engine import CpuEngine

    EngineRegistry.register("language_model", backend="fsdp2", device="cpu")(CpuEngine)
    # A reference model is offloaded to pinned memory, which only an accelerator's driver provides.
    transformer_impl.CPUOffloadPolicy = lambda pin_memory: None
    _ROLLOUT_REGISTRY[_ROLLOUT, "async"] = f"{_ROLLOUT_MODULE}.WeightSender"
    RolloutReplicaRegistry.register(_ROLLOUT, lambda: importlib.import_module(_ROLLOUT_MODULE).Replica)


_install()
