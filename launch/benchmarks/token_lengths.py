"""How many tokens the oracle's episodes take as the agent loop holds them, from which the recipes' limits are set.

    python launch/benchmarks/token_lengths.py --model Qwen/Qwen3.5-4B    # after `hf download`; no weights needed
    python launch/benchmarks/token_lengths.py                            # after `pip install dashscope tiktoken`

Without --model it uses the Qwen vocabulary in Alibaba's `dashscope` package, under trl's copy of the Qwen3.5 template.
"""

import argparse
import math
from importlib.metadata import distribution
from typing import Any

from tabulate import tabulate

from kopa_env.env.arena import Arena
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.encoding import Encoder
from kopa_launch.rollout.transcripts import oracle_transcripts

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


def measure(encoder: Encoder, tasks: str, observation: str) -> list[list[object]]:
    arena = Arena(tasks, observation=observation)
    parts: dict[str, list[int]] = {"prompt": [], "after the prompt": [], "of which written": [], "longest turn": []}
    for transcript in oracle_transcripts(arena, [task.id for task in arena.tasks], seed=0):
        each = encoder.encode(transcript)
        sizes = (each.prompt_length, len(each.mask), sum(each.mask), each.longest_turn)
        for lengths, size in zip(parts.values(), sizes, strict=True):
            lengths.append(size)
    return [
        [tasks, part, *(sorted(lengths)[math.ceil(share * len(lengths)) - 1] for share in SHARES.values())]
        for part, lengths in parts.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", help="a model's folder, or a name that `hf download` has fetched")
    parser.add_argument("--tasks", nargs="+", default=["train", "val"])
    parser.add_argument("--observation", choices=["table", "json"], default="table")
    args = parser.parse_args()
    tokenizer = model_folders.read_tokenizer(args.model) if args.model else packaged_tokenizer()
    model_type = model_folders.model_type(args.model) if args.model else "qwen3_5"
    encoder = Encoder(tokenizer, model_type, {"enable_thinking": False})
    rows = [row for tasks in args.tasks for row in measure(encoder, tasks, args.observation)]
    print(tabulate(rows, ["set", "tokens", *SHARES], tablefmt="github", intfmt=","))


if __name__ == "__main__":
    main()
