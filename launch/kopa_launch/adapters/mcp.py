"""A platform's tools, or one episode, behind the Model Context Protocol."""

import itertools
import json
import random
import re
import sys
from collections.abc import Callable, Iterable
from importlib.metadata import version
from typing import Any

import anyio
import mcp.types as types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from kopa_env import Episode, KopaError
from kopa_env.support import printable
from kopa_env.tools import (
    ASK,
    CALCULATOR,
    BoundTool,
    Renderer,
    Reply,
    Toolbox,
    ToolCall,
    ToolRegistry,
    parse_action,
    write_calls,
)

SUBMIT = "submit_answer"

_PORTABLE = re.compile("[A-Za-z0-9_.-]{1,64}")
"""Some model APIs refuse a whole request if any tool has a parameter with another kind of name."""

_Handler = Callable[[ToolCall], types.CallToolResult]


def platform_server(registry: ToolRegistry, platforms: tuple[str, ...]) -> Server[Any]:
    """The platforms' tools, their key tools and the read-only local ones, with no task and no limit."""
    specs = [registry.catalog.spec(name) for name in platforms]
    names = [tool.name for spec in specs for tool in spec.tools if registry.backend.offer(tool)]
    if not names:
        raise KopaError(f"{registry.backend.source} has no data for {', '.join(platforms)}")
    keys = [spec.platform.key_tool for spec in specs if spec.platform.key]
    offers = registry.offers([*keys, *names, CALCULATOR], platforms, helpers=True)
    served = {name: offer for name, offer in offers.items() if offer.target or name != ASK}
    toolbox = Toolbox(served, registry.backend, random.Random())

    def run(call: ToolCall) -> types.CallToolResult:
        toolbox.renew()
        # Through the text form, which refuses the values that no reply or query could hold.
        return _reply(toolbox.run(parse_action(write_calls([call])).calls[0])[1])

    return _server(_described(toolbox.tools.values()), run)


def episode_server(episode: Episode) -> Server[Any]:
    """Each call is a turn, and `submit_answer` is the final answer. The call that ends it returns the score."""
    say = episode.registry.phrases
    refuse = Renderer(say).error
    schema = {"type": "object", "properties": {"answer": {"type": "string"}}, "required": ["answer"]}
    submit = types.Tool(name=SUBMIT, description=say("submit_tool"), input_schema=schema)

    def run(call: ToolCall) -> types.CallToolResult:
        if episode.done:
            return _reply(refuse("refused", episode.closing))
        if call.name != SUBMIT:
            action = write_calls([call])
        elif call.args.get("answer") is None:
            return _reply(refuse("arguments", say("missing_param", name="answer")))
        else:
            answer = str(call.args["answer"])
            action = answer if "\\boxed" in answer else f"\\boxed{{{answer}}}"
        if episode.step(action):
            return _reply(episode.replies[0])
        result = _reply(Reply(episode.closing))
        score = episode.score.to_json()
        # The reasons name the answer, and a client may show a result to its model.
        print(printable("\n".join(score.pop("reasons"))), file=sys.stderr)
        verdict = {"reward": episode.reward, "valid": episode.trace.valid, "score": score}
        return result.model_copy(update={"structured_content": verdict})

    prompt = "\n\n".join(message["content"] for message in episode.messages)
    return _server([*_described(episode.offers.values()), submit], run, prompt)


def serve(server: Server[Any]) -> None:
    """Over standard input and output, until the client closes them."""

    async def main() -> None:
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(main)


def _server(tools: list[types.Tool], run: _Handler, task: str | None = None) -> Server[Any]:
    one_at_a_time = anyio.Lock()
    aliases = {tool.name: _aliases(tool) for tool in tools}
    listed = [_renamed(tool, aliases[tool.name]) for tool in tools]

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listed)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        real = {alias: name for name, alias in aliases.get(params.name, {}).items()}
        args = {real.get(name, name): value for name, value in (params.arguments or {}).items()}
        async with one_at_a_time:
            try:
                return await anyio.to_thread.run_sync(run, ToolCall(params.name, args))
            except KopaError as error:
                return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)

    async def list_prompts(context: Any, params: Any) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[types.Prompt(name="task")] if task else [])

    async def get_prompt(context: Any, params: Any) -> types.GetPromptResult:
        messages = [types.PromptMessage(role="user", content=types.TextContent(text=task))] if task else []
        return types.GetPromptResult(messages=messages)

    return Server(
        "kopa",
        version=version("kopa"),
        instructions=task,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )


def _described(offers: Iterable[BoundTool]) -> list[types.Tool]:
    functions = [json.loads(offer.schema)["function"] for offer in offers]
    return [types.Tool(name=f["name"], description=f["description"], input_schema=f["parameters"]) for f in functions]


def _aliases(tool: types.Tool) -> dict[str, str]:
    names = list(tool.input_schema["properties"])
    free = (alias for number in itertools.count(1) if (alias := f"arg{number}") not in names)
    return {name: next(free) for name in names if not _PORTABLE.fullmatch(name)}


def _renamed(tool: types.Tool, aliases: dict[str, str]) -> types.Tool:
    """Replies go on using the real names, so each opens its parameter's description, and is accepted too."""
    properties = {}
    for name, about in tool.input_schema["properties"].items():
        explained = {"description": f"{name}: {about['description']}"} if name in aliases else {}
        properties[aliases.get(name, name)] = about | explained
    required = [aliases.get(name, name) for name in tool.input_schema["required"]]
    return tool.model_copy(
        update={"input_schema": tool.input_schema | {"properties": properties, "required": required}}
    )


def _reply(reply: Reply) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=reply.text)], is_error=bool(reply.error))
