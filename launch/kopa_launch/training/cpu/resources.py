"""The cores and the memory that the generator and the trainer take turns with."""

import ctypes
import os
import platform
import sys
from typing import Any

import torch

_WORTH_THREADS = 10_000_000
"""Weights. A smaller model loses more to threads that wait for each other than it gains."""


def use_every_core(model: Any) -> None:
    """Ray gives each actor one thread."""
    if model.num_parameters() >= _WORTH_THREADS:
        cores = torch.cpu.get_capabilities()["num_physical_cores"]
        torch.set_num_threads(min(cores, len(os.sched_getaffinity(0))) if sys.platform == "linux" else cores)


def release_memory() -> None:
    """glibc keeps what tensors have freed, which after a rollout or an update is gigabytes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
