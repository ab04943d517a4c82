import importlib
import subprocess
import sys

import pytest

FACADES = ("", ".authoring", ".backends", ".edge", ".env", ".mirror", ".support", ".tasks", ".tools")


@pytest.mark.parametrize("facade", FACADES)
def test_every_listed_name_is_found_and_no_other(facade):
    package = importlib.import_module(f"kopa_env{facade}")
    assert not [name for name in package.__all__ if isinstance(getattr(package, name), type(package))]
    assert not hasattr(package, "absent")


@pytest.mark.parametrize(
    ("program", "more"),
    [
        ("import gymnasium, kopa_env; gymnasium.make('KOPA-v0').reset(seed=0)", ()),
        ("from kopa_launch.cli import main; main(['--help'], standalone_mode=False)", ("pydantic", "tqdm")),
    ],
)
def test_a_start_imports_nothing_that_it_does_without(program, more):
    command = [sys.executable, "-c", f"{program}; import sys; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[-1].split()
    assert "kopa_env" in loaded
    assert not {"httpx", "openpyxl", "networkx", "kopa_env.dialects", *more}.intersection(loaded)
