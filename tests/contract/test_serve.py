"""Each `vllm serve` command of the manual, with our endpoint policy as its client."""

import asyncio
import contextlib
import socket
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from kopa_env.tools import actions
from kopa_policies.chat import Conversation, Sampling
from kopa_policies.endpoint import Endpoint
from manual import PAGES, lines

COMMANDS = {
    f"{page.stem}-{number}": words
    for page, text in PAGES.items()
    for number, words in enumerate(line.words for line in lines(text) if line.words[:2] == ["vllm", "serve"])
}


def parse(words):
    from vllm.entrypoints.cli.serve import ServeSubcommand
    from vllm.utils.argparse_utils import FlexibleArgumentParser

    parser, serve = FlexibleArgumentParser(), ServeSubcommand()
    serve.subparser_init(parser.add_subparsers(dest="subparser"))
    serve.validate(arguments := parser.parse_args(words[1:]))
    arguments.model = arguments.model_tag
    return arguments


async def start(arguments):
    from vllm.entrypoints.openai.api_server import run_server

    serving = asyncio.create_task(run_server(arguments))
    async with httpx.AsyncClient(trust_env=False) as client, asyncio.timeout(300):
        while not serving.done():
            with contextlib.suppress(httpx.TransportError):
                return (await client.get(f"http://127.0.0.1:{arguments.port}/v1/models")).json()["data"][0]["id"]
            await asyncio.sleep(0.1)
    raise AssertionError("the server ended") from serving.exception()


@pytest.fixture(scope="module", params=COMMANDS)
def server(request, tmp_path_factory, model, engine):
    """The command as it is written, but on a free port. Its model's name is a folder here."""
    arguments = parse(COMMANDS[request.param])
    assert arguments.host == "127.0.0.1"
    with socket.create_server(("127.0.0.1", 0)) as free:
        arguments.port = free.getsockname()[1]
    with contextlib.chdir(tmp_path_factory.mktemp("serve")), asyncio.Runner() as runner:
        Path(arguments.model).parent.mkdir(parents=True, exist_ok=True)
        Path(arguments.model).symlink_to(model)
        name, core = runner.run(start(arguments)), engine.ScriptedCore.started.pop()

        def play(episode, turns, **sampling):
            """Returns the replies."""
            policy = Endpoint(f"http://127.0.0.1:{arguments.port}/v1", name, Sampling(**sampling), retries=0)
            conversation, replies = Conversation(episode, seed=0), []
            core.say(turns)
            for _ in turns:
                replies.append(runner.run(asyncio.to_thread(policy, conversation.chat())))
                conversation.hear(replies[-1])
            return replies

        yield SimpleNamespace(core=core, play=play)


def test_the_manuals_commands_are_found():
    assert {"evaluate-a-model-0", "gpu-recipes-0"} <= COMMANDS.keys()


def test_the_oracle_passes_and_is_shown_the_tokens_that_training_would_show(server, arena, oracle, task_ids):
    for task_id in task_ids:
        turns, taught = oracle(task_id, 5)
        server.play(episode := arena.start(task_id, 5), turns)
        assert episode.score.success
        for request, turn in zip(server.core.requests, turns, strict=True):
            assert taught.ids[: len(request.prompt_token_ids) + len(turn)] == request.prompt_token_ids + turn


def test_the_servers_own_parser_finds_the_calls_as_bfcl_needs(server, arena, oracle, task_ids):
    replies = server.play(episode := arena.start(task_ids[0], 5), oracle(task_ids[0], 5)[0])
    found = [call["function"]["name"] for reply in replies for call in reply.message.get("tool_calls") or ()]
    assert found == [call.name for turn in episode.turns for call in actions.parse(turn.action).calls]
    assert len(found) >= 3


@pytest.mark.parametrize("value", ['"007"', "007", "None", "null", "true"])
def test_a_value_is_read_as_training_reads_it(server, arena, task_ids, encoder, value):
    evaluated, trained = arena.start(task_ids[0]), arena.start(task_ids[0])
    name, parameter = next(
        (tool["function"]["name"], parameter)
        for tool in evaluated.tools
        for parameter, schema in tool["function"]["parameters"]["properties"].items()
        if schema.get("type") == "string"
    )
    text = f"<tool_call>\n<function={name}>\n<parameter={parameter}>\n{value}\n</parameter>\n</function>\n</tool_call>"
    server.play(evaluated, [[*encoder.tokenizer.encode(text), encoder.tokenizer.eos_token_id]])
    trained.step(text)
    assert len(trained.turns[0].calls) == 1
    assert evaluated.turns == trained.turns


@pytest.mark.parametrize("missing", [0, 1, 6])
def test_a_call_is_run_only_if_its_turn_was_not_cut(server, arena, oracle, task_ids, missing):
    first = oracle(task_ids[0], 5)[0][0]
    server.play(episode := arena.start(task_ids[0], 5), [first], max_tokens=len(first) - missing)
    assert (episode.done, bool(episode.turns[0].calls)) == (missing > 0, missing == 0)
