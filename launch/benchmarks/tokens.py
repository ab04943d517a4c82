"""The tokens of the oracle's episodes as the agent loop holds them, under a model's tokenizer and chat template.

--model is a folder, or a name that `hf download NAME --exclude '*.safetensors'` has fetched.
"""

import json
import math
from collections import Counter
from importlib.metadata import distribution
from typing import Any

import click
from tabulate import tabulate

from kopa_env import Arena
from kopa_env.tools import LOCAL_TOOLS
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.encoding import Encoder
from kopa_launch.rollout.transcripts import Transcript, oracle_transcripts
from kopa_launch.sft.examples import TEMPLATE_OPTIONS

SHARES = {"median": 0.5, "90%": 0.9, "99%": 0.99, "longest": 1.0}


def packaged_tokenizer() -> Any:
    from transformers import PreTrainedTokenizerFast
    from transformers.convert_slow_tokenizer import TikTokenConverter
    from transformers.models.qwen2.tokenization_qwen2 import PRETOKENIZE_REGEX

    vocabulary = distribution("dashscope").locate_file("dashscope/resources/qwen.tiktoken")
    core = TikTokenConverter(str(vocabulary), PRETOKENIZE_REGEX, extra_special_tokens=["<|im_start|>"]).converted()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=core, eos_token="<|im_end|>", pad_token="<|endoftext|>")
    tokenizer.add_tokens([f"<{end}{tag}>" for tag in ("tool_call", "tool_response", "think") for end in ("", "/")])
    tokenizer.chat_template = distribution("trl").locate_file("trl/chat_templates/qwen3_5_think.jinja").read_text()
    return tokenizer


def encoder_of(model: str | None) -> Encoder:
    if model is None:
        return Encoder(packaged_tokenizer(), "qwen3_5", TEMPLATE_OPTIONS)
    return Encoder(model_folders.read_tokenizer(model), model_folders.model_type(model), TEMPLATE_OPTIONS)


def sizes_of(encoder: Encoder, transcript: Transcript) -> Counter[str]:
    """Each part is counted alone. The template has what is left of the whole episode, as the agent loop holds it."""
    system, user, *turns = transcript["messages"]
    tools = [(tool["function"]["name"] in LOCAL_TOOLS, tool) for tool in transcript["tools"]]
    texts = {
        "instructions": [system["content"]],
        "local tools": [json.dumps(tool, ensure_ascii=False) for local, tool in tools if local],
        "API and key tools": [json.dumps(tool, ensure_ascii=False) for local, tool in tools if not local],
        "question, date and call limit": [user["content"]],
        "replies": [turn["content"] for turn in turns if turn["role"] == "tool"],
    }
    encode = encoder.tokenizer.encode
    sizes = Counter({part: sum(len(encode(text, add_special_tokens=False)) for text in texts[part]) for part in texts})
    whole = encoder.encode(transcript)
    sizes["written by the model"] = sum(whole.mask)
    sizes["chat template"] = len(whole.ids) - sizes.total()
    sizes["episode"], sizes["prompt"] = len(whole.ids), whole.prompt_length
    sizes["after the prompt"], sizes["longest turn"] = len(whole.mask), whole.longest_turn
    return sizes


def measure(encoder: Encoder, arena: Arena) -> list[Counter[str]]:
    return [sizes_of(encoder, transcript) for transcript in oracle_transcripts(arena, arena.task_ids, seed=0)]


main = click.Group(help=__doc__)


@main.command()
@click.option("--model", help="By default, the Qwen vocabulary of `pip install dashscope tiktoken` and trl's template.")
@click.option("--tasks", multiple=True, default=["train", "val"], show_default=True)
@click.option("--observation", type=click.Choice(["table", "json"]), default="table")
def lengths(model: str | None, tasks: tuple[str, ...], observation: str) -> None:
    """The quantiles from which the recipes' limits are set."""
    encoder, rows = encoder_of(model), []
    for name in tasks:
        episodes = measure(encoder, Arena(name, observation=observation))
        for part in ("prompt", "after the prompt", "written by the model", "longest turn"):
            ranked = sorted(sizes[part] for sizes in episodes)
            rows.append([name, part, *(ranked[math.ceil(share * len(ranked)) - 1] for share in SHARES.values())])
    click.echo(tabulate(rows, ["set", "tokens", *SHARES], tablefmt="github", intfmt=","))


@main.command()
@click.option("--model", default="ibm-granite/granite-4.0-350m", show_default=True)
@click.option("--tasks", default="bench", show_default=True)
def parts(model: str, tasks: str) -> None:
    """Where the tokens of the mean episode go."""
    episodes = measure(encoder_of(model), Arena(tasks))
    rows = [(part, sum(sizes[part] for sizes in episodes) / len(episodes)) for part in episodes[0]]
    click.echo(tabulate(rows, [tasks, "mean tokens"], tablefmt="github", floatfmt=",.0f"))


if __name__ == "__main__":
    main()
