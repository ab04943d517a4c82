"""Transcripts as tokens and labels."""

from collections.abc import Sequence
from typing import Any

from tqdm import tqdm

from kopa_launch.export import Record
from kopa_launch.training import lengths
from kopa_launch.training.call_format import check_template
from kopa_launch.training.encoding import Encoder

IGNORED = -100
"""The label that Transformers leaves out of the loss."""

# The oracle has no thoughts. With thinking off the template writes the empty one, so the model is not taught to.
TEMPLATE_OPTIONS = {"enable_thinking": False}


def make_examples(transcripts: Sequence[Record], tokenizer: Any, config: Any) -> list[dict[str, list[int]]]:
    """The agent loop's tokens, labelled where the assistant writes. `config` is the model's. Nothing is cut."""
    encoder = Encoder(tokenizer, config.model_type, TEMPLATE_OPTIONS)
    question = [message for message in transcripts[0]["messages"] if message["role"] in ("system", "user")]
    check_template(encoder, question, transcripts[0]["tools"])
    examples = []
    sizes: dict[str, int] = {}
    for transcript in tqdm(transcripts, desc="encoding", unit="transcript", leave=False, disable=None, delay=1):
        encoded = encoder.encode(transcript)
        mask = [0] * encoded.prompt_length + encoded.mask
        labels = [token if taught else IGNORED for token, taught in zip(encoded.ids, mask, strict=True)]
        examples.append({"input_ids": encoded.ids, "labels": labels})
        sizes[transcript["task_id"]] = max(len(labels), sizes.get(transcript["task_id"], 0))
    if context := getattr(config.get_text_config(), "max_position_embeddings", None):
        lengths.check_lengths(sizes, "tasks' transcripts", "the model's max_position_embeddings", context)
    return examples
