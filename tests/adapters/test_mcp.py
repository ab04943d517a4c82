import os
import re
import sys

import anyio
import pytest

from kopa_env import Arena, load_tasks
from kopa_env.tools import actions
from kopa_env.tools.replies import join_replies, parse_reply
from kopa_policies import scripted

mcp = pytest.importorskip("mcp")


def over_stdio(arguments, session):
    async def main():
        command = ["-m", "kopa_launch", "mcp", *arguments]
        async with mcp.Client(
            mcp.StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))
        ) as client:
            with anyio.fail_after(120):
                return await session(client)

    return anyio.run(main)


@pytest.mark.slow
@pytest.mark.parametrize("kind", [None, "asking", "declining"])
def test_the_sdks_client_solves_a_task(kind):
    if kind:  # Those of `hard` are in search mode too.
        task = min((task for task in load_tasks("hard") if kind in task.kinds), key=lambda task: task.tokens)
    else:
        task = next(task for task in load_tasks("bench") if task.junctions and task.parallel and task.answer)
    # This episode is never stepped: it only tells the oracle the plan, and another seed gives it other keys.
    oracle = scripted("oracle", Arena([task]).start(task.id, seed=99))

    async def session(client):
        assert task.question in (await client.get_prompt("task")).messages[0].content.text
        listed = {tool.name for tool in (await client.list_tools()).tools}
        assert listed > {*(("search_tools", "call_tool") if kind else task.tools), "ask_user", "submit_answer"}
        assert (await client.call_tool("submit_answer", {})).is_error
        action = oracle("")
        while calls := actions.parse(action).calls:
            results = [await client.call_tool(call.name, dict(call.args)) for call in calls]
            action = oracle(join_replies([result.content[0].text for result in results]))
        verdict = await client.call_tool("submit_answer", {"answer": action.removeprefix("\\boxed{")[:-1]})
        assert (await client.call_tool("submit_answer", {"answer": "1"})).is_error
        return verdict.structured_content

    verdict = over_stdio(["--task", task.id], session)
    assert "reasons" not in verdict["score"]
    assert (verdict["reward"], verdict["score"]["action"]) == (1, 1)


@pytest.mark.slow
def test_a_platforms_tools_need_their_key():
    async def session(client):
        assert "search_bills" in {tool.name for tool in (await client.list_tools()).tools}
        refused = await client.call_tool("search_bills", {"KEY": "guess", "AGE": "21"})
        key = parse_reply((await client.call_tool("get_assembly_api_key", {})).content[0].text).value
        return refused, await client.call_tool("search_bills", {"KEY": key, "AGE": "21"})

    refused, answered = over_stdio(["--platform", "assembly"], session)
    assert refused.is_error
    assert parse_reply(answered.content[0].text).total > 10_000


def test_it_must_be_told_what_to_serve(kopa):
    assert "either --platform or --task" in kopa("mcp").stderr


@pytest.mark.slow
def test_korean_parameter_names_get_names_that_every_client_accepts():
    async def session(client):
        schemas = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
        key = parse_reply((await client.call_tool("get_ecos_api_key", {})).content[0].text).value
        properties = schemas["list_key_statistics"]["properties"]
        alias = {about["description"].partition(":")[0]: name for name, about in properties.items()}
        calls = [{alias["인증키"]: key, alias["요청종료건수"]: 3}, {"인증키": key, "요청종료건수": 3}]
        return schemas, [await client.call_tool("list_key_statistics", args) for args in calls]

    schemas, results = over_stdio(["--platform", "ecos"], session)
    for schema in schemas.values():
        assert all(re.fullmatch("[A-Za-z0-9_.-]{1,64}", name) for name in schema["properties"])
        assert set(schema["required"]) <= schema["properties"].keys()
    assert [len(parse_reply(result.content[0].text).rows) for result in results] == [3, 3]


@pytest.mark.parametrize("name", ["bench", "val"])
def test_a_task_of_any_shipped_set_is_served(kopa, monkeypatch, name):
    task, served = load_tasks(name)[0], []
    monkeypatch.setattr("kopa_launch.adapters.mcp.serve", served.append)
    assert kopa("mcp", "--task", task.id).exit_code == 0
    assert task.question in served[0].instructions
    assert f"it is in --tasks {name}" in kopa("mcp", "--task", task.id, "--tasks", "train").stderr
