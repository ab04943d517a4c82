"""What a GPU node is checked for. The compiler is the real one where this machine has it."""

import os
import shutil
import sysconfig

import pytest

from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training import launcher, toolchain
from kopa_launch.training.recipe import compose

needs_the_extra = pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")


def toolkit(folder, script):
    (folder / "bin").mkdir(parents=True)
    (folder / "bin" / "nvcc").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "bin" / "nvcc").chmod(0o755)
    return folder


@pytest.fixture
def bare(monkeypatch, tmp_path):
    """A machine with no toolkit."""
    for name in ("CUDA_HOME", "CUDA_PATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "chosen" / "bin"))
    monkeypatch.setattr(toolchain, "SYSTEM_TOOLKIT", tmp_path / "system")


def test_the_systems_toolkit_is_named_unless_the_user_chose_another(bare, monkeypatch, tmp_path):
    assert toolchain.variables() == {"PATH": os.environ["PATH"] + os.pathsep + sysconfig.get_path("scripts")}
    for name in ("system", "chosen"):
        toolkit(tmp_path / name, "")
        assert toolchain.variables()["CUDA_HOME"] == str(tmp_path / name)
    monkeypatch.setenv("CUDA_HOME", "/named")
    assert toolchain.variables()["CUDA_HOME"] == "/named"


def test_a_compiler_that_is_absent_or_of_another_release_is_named(bare, monkeypatch, tmp_path):
    assert "there is no nvcc, and" in toolchain.compiler_fault("13.0")
    monkeypatch.setenv("CUDA_HOME", str(tmp_path / "old"))
    assert f"there is no nvcc in {tmp_path}/old/bin" in toolchain.compiler_fault("13.0")
    toolkit(tmp_path / "old", "echo 'Cuda compilation tools, release 12.4, V12.4.131'")
    assert "is of CUDA 12.4, and torch was built for 13.0; set CUDA_HOME" in toolchain.compiler_fault("13.0")
    assert toolchain.compiler_fault("12.8") is None
    assert toolchain.compiler_fault(None) == "torch was built without CUDA"


@pytest.mark.slow
def test_a_whole_toolkit_compiles_and_one_whose_headers_are_of_another_release_does_not(monkeypatch, tmp_path):
    home = toolchain.SYSTEM_TOOLKIT
    if not (home.resolve().name.startswith("cuda-13") and (home / "bin" / "nvcc").exists() and shutil.which("g++")):
        pytest.skip("needs a CUDA 13 toolkit in /usr/local/cuda")
    monkeypatch.setenv("CUDA_HOME", str(home))
    assert toolchain.compiler_fault("13.0") is None
    (tmp_path / "older.h").write_text(
        "#include <cuda_runtime.h>\n#undef CUDART_VERSION\n#define CUDART_VERSION 12080\n"
    )
    monkeypatch.setenv("CUDA_HOME", str(toolkit(tmp_path, f'exec {home}/bin/nvcc -include {tmp_path}/older.h "$@"')))
    assert "CUDA compiler and CUDA toolkit headers are incompatible" in toolchain.compiler_fault("13.0")


@needs_the_extra
@pytest.mark.slow
def test_a_flash_attn_that_is_installed_and_does_not_load_is_named(monkeypatch, tmp_path):
    (tmp_path / "flash_attn.py").write_text("raise ImportError('undefined symbol: _ZN3c10')")
    monkeypatch.syspath_prepend(tmp_path)
    assert "flash-attn cannot be imported (undefined symbol" in str(toolchain.faults(toolchain.Needs(True, True)))
    assert "flash-attn" not in str(toolchain.faults(toolchain.Needs(True, False)))


@needs_the_extra
@pytest.mark.slow
def test_only_a_recipe_for_gpus_has_needs():
    assert toolchain.Needs.of(compose("cpu")[0]) is None
    assert toolchain.Needs.of(compose("qwen3.5-9b")[0]) == toolchain.Needs(vllm=True, flash_attn=True)
    sdpa = "+actor_rollout_ref.model.override_config.attn_implementation=sdpa"
    assert toolchain.Needs.of(compose("qwen3.5-9b", (sdpa,))[0]) == toolchain.Needs(vllm=True, flash_attn=False)


@needs_the_extra
@pytest.mark.slow
def test_a_run_is_refused_with_all_that_the_machine_lacks_and_a_dry_run_lists_it(kopa, monkeypatch, tmp_path):
    monkeypatch.setattr(toolchain, "find_spec", lambda name: None)
    monkeypatch.setattr(launcher, "_check", lambda plan: {})
    command = ("train", "--recipe=qwen3.5-4b", "--tasks=val", "trainer.n_gpus_per_node=256")
    run, dry = kopa(*command, "--out", tmp_path), kopa(*command, "--dry-run")
    assert (run.exit_code, dry.exit_code) == (1, 0)
    for fault in ("trainer.n_gpus_per_node is 256", "vLLM is not installed", "flash-linear-attention is not installed"):
        assert fault in run.stderr
        assert fault in dry.stdout
