"""How many times fewer tokens an observation takes than JSON records."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from kopa_env import Arena
from kopa_env.backends import Catalog, Result, Tool
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.dialects.records import project
from kopa_env.dialects.registry import dialect_of, read_reply, tool_for
from kopa_env.support import korean
from kopa_env.tools import observations
from kopa_env.tools.arguments import read_request
from kopa_env.tools.frames import Frame
from kopa_env.tools.replies import parse_reply
from kopa_policies import play_scripted

Pair = tuple[str, Result]
"""A reply as the agent reads it, and the result that it stands for."""
Replies = Callable[[observations.Style], Iterable[Pair]]


def savings(source: Replies, tokenizer_name: str) -> dict[str, float]:
    """Against bare records of all that the API returned and of the cells shown, and against the reply as JSON."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_pretrained(tokenizer_name)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokens: Counter[str] = Counter()
    replies = 0
    for (reply, result), (as_json, _) in zip(source("table"), source("json"), strict=True):
        records = {"returned": result.records(), "shown": parse_reply(reply).rows}
        texts = {name: json.dumps(rows, ensure_ascii=False) for name, rows in records.items()}
        texts |= {"table": reply, "json": as_json}
        tokens.update({name: len(tokenizer.encode(text, add_special_tokens=False)) for name, text in texts.items()})
        replies += 1
    return {"replies": replies} | {name: tokens[name] / tokens["table"] for name in ("returned", "shown", "json")}


def real_replies(folder: Path, style: observations.Style) -> Iterator[Pair]:
    """Each recorded reply that has rows and a spec, as the first of its episode, so with all its labels."""
    catalog = Catalog()
    for index in sorted(folder.glob("*/replies/index.json")):
        for entry in json.loads(index.read_text(encoding="utf-8")):
            tool = tool_for(catalog.spec(index.parents[1].name), entry["operation"])
            if tool and entry["provenance"].startswith("recorded") and entry["expected"]["outcome"] == "ok":
                read = read_reply(dialect_of(tool), HttpResponse((index.parent / entry["file"]).read_bytes()), tool)
                result = Result(tuple(tool.fields), project(read.columns, read.rows, list(tool.fields)))
                frame = Frame(result.columns, result.rows, tool.fields, read.total)
                yield observations.Renderer(korean(), style).result("r1", frame).text, result


def bench_replies(style: observations.Style) -> Iterator[Pair]:
    """The replies to the oracle's API calls. Those of `fetch_all_pages` are left out, since they would flatter."""
    arena = Arena("bench", observation=style)
    for task in arena.tasks:
        episode = play_scripted("oracle", arena.start(task.id))
        for turn in episode.turns:
            for call, reply in zip(turn.calls, turn.replies, strict=True):
                if isinstance(tool := episode.offers[call.tool].target, Tool) and call.rows:
                    request = read_request(tool, call.args)
                    yield reply, arena.registry.backend.call(tool, request.args, request.window)
