"""What must hold for every shipped tool in the sandbox. A failure lists each tool that breaks the rule."""

import re

import pytest

from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.catalog import Catalog
from kopa_env.sandbox.worlds import sandbox
from samples import check_each, sample_args

TOOLS = list(Catalog())


def test_the_sandbox_has_every_parameter_and_field():
    def check(tool):
        assert SqliteBackend.offer(sandbox(), tool) == tool

    check_each(TOOLS, check)


def test_arguments_drawn_from_a_row_find_rows():
    def check(tool):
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

    check_each(TOOLS, check)


def test_the_agent_reads_korean():
    def check(tool):
        assert re.search("[가-힣]", tool.description)
        assert all(tool.fields.values())
        assert not [name for name in tool.fields if re.search(r"[\s|\[\]{}]", name)]

    check_each(TOOLS, check)


def test_a_failed_check_names_every_offender():
    with pytest.raises(AssertionError, match=rf"(?s)2 of 3 tools fail.* {TOOLS[0].name}: Key.* {TOOLS[2].name}: Key"):
        check_each(TOOLS[:3], lambda tool: {TOOLS[1].name: None}[tool.name])
