"""A local Transformers model, which plays a turn of several episodes in one batch."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, GenerationConfig, TopPLogitsWarper
from transformers.utils import logging

from kopa_env.errors import KopaError
from kopa_policies.chat import Chat, ContextOverflow, Message, Reply, Sampling


class LocalModel:
    """`variables` go to the chat template, as `enable_thinking` does for Qwen."""

    def __init__(
        self, name: str, sampling: Sampling, device: str | None = None, variables: Mapping[str, Any] | None = None
    ) -> None:
        self._name = name
        self._sampling = sampling
        self._variables = dict(variables or {})
        logging.disable_progress_bar()
        try:
            place = torch.device(device or ("cuda" if torch.cuda.is_available() else "cpu"))
            self._tokenizer = AutoTokenizer.from_pretrained(name)
            if not self._tokenizer.chat_template:
                raise KopaError(f"{name} has no chat template")
            dtype = torch.float32 if place.type == "cpu" else "auto"  # most CPUs only emulate bfloat16
            self._model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype).to(place).eval()
        except (OSError, ValueError, RuntimeError, AssertionError) as error:
            raise KopaError(f"{name} cannot be loaded: {' '.join(str(error).split())[:400]}") from error
        self._context = getattr(self._model.config.get_text_config(), "max_position_embeddings", None) or 1 << 30
        ends = self._model.generation_config.eos_token_id
        self._ends = {*(ends if isinstance(ends, list) else [ends]), self._tokenizer.eos_token_id} - {None}
        self._pad = self._tokenizer.pad_token_id or min(self._ends, default=0)
        # The checkpoint's own defaults, such as a top-k or a repetition penalty, would change the sampling unrecorded.
        self._model.generation_config = GenerationConfig(
            do_sample=False, eos_token_id=sorted(self._ends) or None, pad_token_id=self._pad
        )

    def complete(self, chats: Sequence[Chat]) -> list[Reply | ContextOverflow]:
        prompts = [self._encode(chat) for chat in chats]
        replies: list[Reply | ContextOverflow] = [
            ContextOverflow(f"the prompt has {len(ids):,} tokens, and the model takes {self._context:,}")
            for ids in prompts
        ]
        # Prompts near the end of the context have less room, and go apart so that they shorten no other's reply.
        rooms = [min(self._sampling.max_tokens, self._context - len(ids)) for ids in prompts]
        for room in {room for room in rooms if room > 0}:
            rows = [row for row in range(len(chats)) if rooms[row] == room]
            written = self._generate([prompts[row] for row in rows], [chats[row].seed for row in rows], room)
            for row, ids in zip(rows, written, strict=True):
                end = next((at for at, token in enumerate(ids) if token in self._ends), None)
                # Special tokens stay: in some vocabularies `<tool_call>` is one.
                text = self._tokenizer.decode(ids[:end], skip_special_tokens=False)
                replies[row] = Reply(text, len(prompts[row]), len(ids) if end is None else end + 1, end is None)
        return replies

    def _encode(self, chat: Chat) -> list[int]:
        messages = [_for_template(message) for message in chat.messages]
        try:
            text = self._tokenizer.apply_chat_template(
                messages, tools=chat.tools or None, add_generation_prompt=True, tokenize=False, **self._variables
            )
        except Exception as error:
            raise KopaError(f"the chat template of {self._name} failed: {error}; try --raw-text") from error
        if any(tool["function"]["name"] not in text for tool in chat.tools):
            raise KopaError(f"the chat template of {self._name} leaves the tools out; use --raw-text")
        return list(self._tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"])

    def _generate(self, prompts: list[list[int]], seeds: list[int], room: int) -> list[list[int]]:
        device, width = self._model.device, max(map(len, prompts))
        ids = torch.tensor([[self._pad] * (width - len(each)) + each for each in prompts], device=device)
        mask = torch.tensor([[0] * (width - len(each)) + [1] * len(each) for each in prompts], device=device)
        samplers = [_Sampler(self._sampling, seeds, device)] if self._sampling.temperature else []
        try:
            output = self._model.generate(ids, attention_mask=mask, max_new_tokens=room, logits_processor=samplers)
        except torch.OutOfMemoryError:
            raise KopaError(f"{len(prompts)} episodes at once do not fit in memory; lower --concurrency") from None
        return list(output[:, width:].tolist())


class _Sampler:
    """Gumbel noise from a generator for each row, so that an episode's draws do not depend on its batch."""

    def __init__(self, sampling: Sampling, seeds: Sequence[int], device: Any) -> None:
        self._temperature = sampling.temperature
        self._nucleus = TopPLogitsWarper(sampling.top_p) if sampling.top_p < 1 else None
        self._generators = [torch.Generator(device).manual_seed(seed) for seed in seeds]

    def __call__(self, ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        scores = scores / self._temperature
        if self._nucleus:
            scores = self._nucleus(ids, scores)
        noise = torch.stack([torch.empty_like(scores[0]).exponential_(generator=each) for each in self._generators])
        return scores - noise.clamp_min(1e-30).log()


def _for_template(message: Message) -> Message:
    """Templates take a call's arguments as a mapping, where OpenAI's form has JSON text."""
    if "tool_calls" not in message:
        return message
    calls = [
        call | {"function": call["function"] | {"arguments": json.loads(call["function"]["arguments"])}}
        for call in message["tool_calls"]
    ]
    return message | {"tool_calls": calls}
