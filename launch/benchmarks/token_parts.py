"""Where the tokens of the oracle's mean episode go, under a model's tokenizer and chat template.

hf download ibm-granite/granite-4.0-350m --exclude '*.safetensors'
python launch/benchmarks/token_parts.py
"""

import argparse
import json
from collections import Counter

from tabulate import tabulate

from kopa_env.env.arena import Arena
from kopa_env.tools.local import LOCAL_TOOLS
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.encoding import Encoder
from kopa_launch.rollout.transcripts import Transcript, oracle_transcripts


def parts(encoder: Encoder, transcript: Transcript) -> Counter[str]:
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
    sizes["episode"], sizes["of which the prompt"] = len(whole.ids), whole.prompt_length
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="ibm-granite/granite-4.0-350m")
    parser.add_argument("--tasks", default="bench")
    args = parser.parse_args()
    tokenizer = model_folders.read_tokenizer(args.model)
    encoder = Encoder(tokenizer, model_folders.model_type(args.model), {"enable_thinking": False})
    arena = Arena(args.tasks)
    each = [parts(encoder, transcript) for transcript in oracle_transcripts(arena, arena.task_ids, seed=0)]
    rows = [(part, sum(sizes[part] for sizes in each) / len(each)) for part in each[0]]
    print(tabulate(rows, [args.tasks, "mean tokens"], tablefmt="github", floatfmt=",.0f"))


if __name__ == "__main__":
    main()
