"""What must hold for every shipped tool in the sandbox. Select a platform with `-k 'neis-'`."""

import re

import pytest

from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.catalog import Catalog
from kopa_env.sandbox.worlds import sandbox
from samples import sample_args

every_tool = pytest.mark.parametrize("tool", list(Catalog()), ids=lambda tool: f"{tool.platform.name}-{tool.name}")


@every_tool
def test_the_sandbox_has_every_parameter_and_field(tool):
    assert SqliteBackend.offer(sandbox(), tool) == tool


@every_tool
def test_arguments_drawn_from_a_row_find_rows(tool):
    dates = [name for name, param in tool.params.items() if param.default and param.default.startswith("{")]
    args = sample_args(tool, also=dates)
    for name, value in args.items():
        param = tool.params[name]
        assert not param.enum or value in param.enum
        assert not param.pattern or re.fullmatch(param.pattern, value)
    result = sandbox().call(tool, args)
    assert result.outcome == "ok", (args, result.message)
    cells = {cell for row in result.rows[:2000] for cell in row}
    assert [cell for cell in cells if not isinstance(cell, str) or cell != cell.strip()] == []


@every_tool
def test_the_agent_reads_korean(tool):
    assert re.search("[가-힣]", tool.description)
    assert all(tool.fields.values())
    assert not [name for name in tool.fields if re.search(r"[\s|\[\]{}]", name)]
