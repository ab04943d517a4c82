import os
import subprocess
import sys

import pytest

from kopa_env.backends.sqlite import tables
from kopa_env.sandbox import worlds

COUNT = """
from kopa_env.catalog import Catalog
from kopa_env.sandbox.worlds import sandbox
print(sandbox(7).call(Catalog().spec("ex").tools[0], {}).rows)
"""


@pytest.mark.slow
def test_processes_that_start_at_once_share_one_build(tmp_path):
    environment = os.environ | {"KOPA_HOME": str(tmp_path)}
    started = [
        subprocess.Popen([sys.executable, "-c", COUNT], env=environment, stdout=subprocess.PIPE) for _ in range(4)
    ]
    outputs = {process.communicate()[0] for process in started}
    assert [process.returncode for process in started] == [0] * 4
    assert len(outputs) == 1
    assert len(outputs.pop()) > 100
    assert sorted(path.suffix for path in (tmp_path / "worlds" / "7").iterdir() if path.suffix != ".lock") == [
        ".sqlite"
    ]


def test_a_failed_build_leaves_no_file_and_the_next_one_goes_on(tmp_path, monkeypatch):
    def full_disk(*args):
        raise OSError("disk full")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="disk full"):
        patch.setattr(tables, "write", full_disk)
        worlds.build("kdic", 7, tmp_path)
    assert not [path for path in tmp_path.rglob("*.*") if path.suffix != ".lock"]
    assert worlds.build("kdic", 7, tmp_path).stat().st_size > 0
