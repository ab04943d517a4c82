"""What a GPU node needs besides the `train` extra. Kernels are compiled on first use, which is after a rollout."""

import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

from kopa_launch.rollout.libraries import one_line

SYSTEM_TOOLKIT = Path("/usr/local/cuda")
_LONGEST_COMPILE = 120.0
# CCCL's header refuses a compiler of another release than the runtime's headers. Triton's launchers need Python's.
_TRIAL_KERNEL = """
#include <Python.h>
#include <cuda_bf16.h>
#include <cuda/std/type_traits>
__global__ void square(__nv_bfloat16 *x) { *x = __hmul(*x, *x); }
"""


@dataclass(frozen=True, slots=True)
class Needs:
    """What a recipe needs of each node with GPUs."""

    vllm: bool
    flash_attn: bool

    @classmethod
    def of(cls, config: Any) -> Self | None:
        """None for a recipe that trains on a CPU."""
        if config.trainer.device != "cuda":
            return None
        parts = config.actor_rollout_ref
        attention = parts.model.override_config.get("attn_implementation", "flash_attention_2")
        return cls(vllm=parts.rollout.name == "vllm", flash_attn=attention == "flash_attention_2")


def cuda_home() -> Path | None:
    """The toolkit that the user chose, by a variable or by PATH, or else the system's."""
    if chosen := os.environ.get("CUDA_HOME") or os.environ.get("CUDA_PATH"):
        return Path(chosen)
    if nvcc := shutil.which("nvcc"):
        return Path(nvcc).resolve().parent.parent
    return SYSTEM_TOOLKIT if SYSTEM_TOOLKIT.is_dir() else None


def variables() -> dict[str, str]:
    """For a process that compiles. Without CUDA_HOME, tilelang would take pip's nvcc, which fits no headers."""
    folders = [*os.get_exec_path(), sysconfig.get_path("scripts")]  # FlashInfer runs pip's `ninja` by name.
    home = cuda_home()
    return {"PATH": os.pathsep.join(dict.fromkeys(folders))} | ({"CUDA_HOME": str(home)} if home else {})


def faults(needs: Needs) -> list[str]:
    """What this machine lacks, apart from GPUs."""
    found = [
        needs.vllm and not find_spec("vllm") and "vLLM is not installed (it is in the `gpu` extra)",
        # Transformers' stand-in for it lets Qwen3.5's state run on from one packed episode into the next.
        not find_spec("fla") and "flash-linear-attention is not installed (it is in the `gpu` extra)",
        needs.flash_attn and _flash_attn_fault(),
        compiler_fault(import_module("torch").version.cuda),
    ]
    return [fault for fault in found if fault]


def gpu_faults(wanted: int) -> list[str]:
    import torch

    if (count := torch.cuda.device_count() if torch.cuda.is_available() else 0) >= wanted:
        return []
    advice = "" if count else "; `nvidia-smi` must show a driver for torch's CUDA release"
    return [f"torch {torch.__version__} can use {count} GPUs, and trainer.n_gpus_per_node is {wanted}{advice}"]


def compiler_fault(torch_cuda: str | None) -> str | None:
    """Compile a kernel as the run will. `torch_cuda` is the CUDA release that torch was built for."""
    if not torch_cuda:
        return "torch was built without CUDA"
    major, home = torch_cuda.partition(".")[0], cuda_home()
    advice = f"set CUDA_HOME to a whole CUDA {major} toolkit"
    if not home or not (nvcc := home / "bin" / "nvcc").is_file():
        return f"there is no nvcc{f' in {home}/bin' if home else ''}, and kernels are compiled during a run; {advice}"
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "trial.cu").write_text(_TRIAL_KERNEL)
        trial = ["-cubin", "-arch=sm_90", f"-I{sysconfig.get_path('include')}", "trial.cu"]
        try:
            release = re.search(r"(?<=release )(\d+)\.\d+", _run(nvcc, ["--version"], scratch))
            if release and release[1] != major:
                return f"{nvcc} is of CUDA {release[0]}, and torch was built for {torch_cuda}; {advice}"
            _run(nvcc, trial, scratch)
        except (OSError, subprocess.SubprocessError) as error:
            output = str(getattr(error, "stderr", None) or error)
            said = one_line(next(iter(re.findall(r"error[: ].*", output)), output))
            return f"{nvcc} cannot compile a kernel ({said}); {advice}, and install g++ and Python's headers"
    return None


def _run(program: Path, arguments: list[str], folder: str) -> str:
    command = [str(program.absolute()), *arguments]
    return subprocess.check_output(
        command, cwd=folder, stderr=subprocess.PIPE, text=True, errors="replace", timeout=_LONGEST_COMPILE
    )


def _flash_attn_fault() -> str | None:
    """By importing it, since an extension that was built for another torch is found and then does not load."""
    try:
        import_module("flash_attn")
    except (ImportError, OSError) as error:
        return f"flash-attn cannot be imported ({one_line(error)}); build it as docs/guides/train-on-a-cluster.md shows"
    return None
