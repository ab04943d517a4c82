"""A tokenizer for one small set of tasks: fixed text costs almost nothing, and values can be copied piece by piece."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import PreTrainedTokenizerFast

from kopa_launch.rollout.transcripts import Transcript

_PAD, _START, _END = "<|endoftext|>", "<|im_start|>", "<|im_end|>"
_MARKERS = ("<tool_call>", "</tool_call>", "<tool_response>", "</tool_response>", "<think>", "</think>")
_SCAFFOLDING = ("system", "<tools>", "</tools>", "user", "assistant")
# No merge crosses these, so a key, a code or a name has the same tokens in a reply as in a call. Nor does one cross
# a line's end, so a turn has the same tokens alone as in its transcript.
_ALONE = r"[0-9A-Z가-힣\n]"
_FIELD = re.compile(r"\b[A-Za-z]\w{2,}\b", re.ASCII)
_COLUMN = re.compile(r"\b[A-Z][A-Z_]{2,}\b")
_VALUE = re.compile(r"(?<!\w)[0-9A-Z가-힣][0-9A-Z가-힣_]+(?!\w)")
_WORD = re.compile(r"[0-9A-Za-z_]+|[가-힣]+")
_MAX_LEARNT = 2000
_MAX_STRETCHES = 1000
_SHORTEST_STRETCH = 8
_SHORTEST_PHRASE = 4
_FIXED_WORD_SHARE, _FIXED_PHRASE_SHARE = 0.9, 0.1


def train_tokenizer(transcripts: Sequence[Transcript], merge_replies: bool = True, phrases: Iterable[str] = ()) -> Any:
    """Byte-level BPE, so any text survives; each tool schema, system prompt and phrase is a single token.

    Give each task under several seeds: what recurs is fixed text, and what does not is a key.
    """
    core = Tokenizer(models.BPE())
    core.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(Regex(_ALONE), "isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    core.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=_MAX_LEARNT,
        special_tokens=[_PAD, _START, _END],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    core.train_from_iterator((text for transcript in transcripts for text in _changing_text(transcript)), trainer)
    schemas = {json.dumps(tool, ensure_ascii=False) + "\n" for each in transcripts for tool in each["tools"]}
    instructions = {each["messages"][0]["content"] for each in transcripts}
    fields = {word for schema in schemas for word in _FIELD.findall(schema) if not word.islower()}
    fields |= _shared({word for text in _turns(each) for word in _COLUMN.findall(text)} for each in transcripts)
    stretches = _shared(_unused_stretches(each, fields) for each in transcripts) if merge_replies else set()
    longest = sorted(stretches, key=lambda text: (-len(text), text))[:_MAX_STRETCHES]
    fixed = (*_MARKERS, *sorted(schemas | instructions), *longest, *sorted(phrases))
    core.add_tokens([AddedToken(text, normalized=False) for text in fixed])
    core.add_tokens([AddedToken(word, single_word=True, normalized=False) for word in sorted(fields)])
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=core, eos_token=_END, pad_token=_PAD)
    tokenizer.chat_template = Path(__file__).with_name("chat_template.jinja").read_text("utf-8")
    return tokenizer


def scenario_tokenizer(scenarios: Iterable[Sequence[Transcript]]) -> Any:
    """For tasks that it was not trained on, given some transcripts of each scenario."""
    listed = list(scenarios)
    phrases = set().union(*map(fixed_phrases, listed))
    return train_tokenizer([each for transcripts in listed for each in transcripts], False, phrases)


def fixed_phrases(transcripts: Sequence[Transcript]) -> set[str]:
    """The text between the values, given one transcript each of many tasks of one scenario.

    No phrase holds a task's own values, so unlike merged replies these also serve tasks that were never seen.
    """
    texts = [[text for text in _changing_text(each) if text not in _SCAFFOLDING] for each in transcripts]
    words = _shared(({word for text in each for word in _WORD.findall(text)} for each in texts), _FIXED_WORD_SHARE)
    # A short number that every task has, such as a page size, is another task's value somewhere else.
    words = {word for word in words if not word.isdigit() or len(word) >= _SHORTEST_PHRASE}

    def stretches(text: str) -> list[str]:
        return _WORD.sub(lambda found: found[0] if found[0] in words else "\0", text).split("\0")

    common = _shared(({stretch for text in each for stretch in stretches(text)} for each in texts), _FIXED_PHRASE_SHARE)
    return {stretch for stretch in common if len(stretch) >= _SHORTEST_PHRASE}


def _shared(sets: Iterable[set[str]], share: float = 0) -> set[str]:
    """What is in at least this share of the sets, and in more than one."""
    listed = list(sets)
    counts = Counter(text for each in listed for text in each)
    return {text for text, count in counts.items() if count >= max(2, share * len(listed))}


def _changing_text(transcript: Transcript) -> Iterator[str]:
    yield from _SCAFFOLDING
    yield from (message["content"] for message in transcript["messages"] if message["role"] in ("user", "tool"))
    yield from _turns(transcript)


def _turns(transcript: Transcript) -> Iterator[str]:
    """What the assistant writes: each call's JSON, and the answer."""
    for message in transcript["messages"]:
        if message["role"] == "assistant":
            yield message["content"]
            yield from (json.dumps(call["function"], ensure_ascii=False) for call in message.get("tool_calls", ()))


def _unused_stretches(transcript: Transcript, fields: set[str]) -> set[str]:
    """The parts of the replies between the values that the oracle writes. They are most of an episode's length."""
    used = {value for text in _turns(transcript) for value in _VALUE.findall(text)} - fields
    replies = [message["content"] for message in transcript["messages"] if message["role"] == "tool"]
    parts = (_VALUE.sub(lambda found: "\0" if found[0] in used else found[0], reply).split("\0") for reply in replies)
    return {stretch for stretches in parts for stretch in stretches if len(stretch) >= _SHORTEST_STRETCH}
