"""Transcripts as tokens and masks."""

from collections.abc import Sequence
from typing import Any

from tqdm import tqdm

from kopa_launch.export import Record
from kopa_launch.training import lengths
from kopa_launch.training.call_format import check_template
from kopa_launch.training.encoding import Encoded, Encoder

# The oracle has no thoughts. With thinking off the template writes the empty one, so the model is not taught to.
TEMPLATE_OPTIONS = {"enable_thinking": False}


def make_examples(transcripts: Sequence[Record], tokenizer: Any, config: Any) -> list[Encoded]:
    """The agent loop's tokens, with a mask of what the assistant writes. `config` is the model's. Nothing is cut."""
    encoder = Encoder(tokenizer, config.model_type, TEMPLATE_OPTIONS)
    question = [message for message in transcripts[0]["messages"] if message["role"] in ("system", "user")]
    check_template(encoder, question, transcripts[0]["tools"])
    examples = []
    sizes: dict[str, int] = {}
    for transcript in tqdm(transcripts, desc="encoding", unit="transcript", leave=False, disable=None, delay=1):
        examples.append(encoder.encode(transcript))
        sizes[transcript["task_id"]] = max(len(examples[-1].ids), sizes.get(transcript["task_id"], 0))
    if context := getattr(config.get_text_config(), "max_position_embeddings", None):
        lengths.check_lengths(sizes, "tasks' transcripts", "the model's max_position_embeddings", context)
    return examples
