"""A local Transformers model, which plays a turn of several episodes in one batch."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

from kopa_env.episode.episode import PROMPT_END
from kopa_env.support.errors import KopaError
from kopa_policies.chat import Chat, Completion, ContextOverflow, Message, Sampling
from kopa_policies.generation import SampleRequest, complete, open_decoder


class LocalModel:
    """The policy that is the checkpoint `name`, a folder or a hub id, with these `sampling` settings.

    `device` is CUDA by default, where there is one. `variables` go to the chat template, such as `enable_thinking`.
    """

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
            dtype = compute_dtype(AutoConfig.from_pretrained(name), place.type)
            model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype).to(place).eval()
        except (OSError, ValueError, RuntimeError, AssertionError) as error:
            raise KopaError(f"{name} cannot be loaded: {' '.join(str(error).split())[:400]}") from error
        self._decoder = open_decoder(model)
        self._context = getattr(model.config.get_text_config(), "max_position_embeddings", None) or 1 << 30
        # Of the checkpoint's own defaults only these count. A top-k or a penalty would change the sampling unrecorded.
        ends = model.generation_config.eos_token_id
        self._ends = {*(ends if isinstance(ends, list) else [ends]), self._tokenizer.eos_token_id} - {None}

    def complete(self, chats: Sequence[Chat]) -> list[Completion | ContextOverflow]:
        """The next turn of each of `chats`. One that fills the context gets a `ContextOverflow` in its place."""
        prompts = self._tokenizer([*map(self._render, chats)], add_special_tokens=False, verbose=False)["input_ids"]
        replies: list[Completion | ContextOverflow] = [
            ContextOverflow(f"the prompt has {len(ids):,} tokens, and the model takes {self._context:,}")
            for ids in prompts
        ]
        how = self._sampling
        requests = {
            row: SampleRequest(ids, min(how.max_tokens, room), how.temperature, how.top_p, seed=chats[row].seed)
            for row, ids in enumerate(prompts)
            if (room := self._context - len(ids)) > 0
        }
        try:
            completions = complete(self._decoder, list(requests.values()), self._ends) if requests else []
        except torch.OutOfMemoryError:
            raise KopaError(f"{len(prompts)} episodes at once do not fit in memory; lower --concurrency") from None
        for row, ids in zip(requests, (completion.token_ids for completion in completions), strict=True):
            ended = ids[-1] in self._ends
            # Special tokens stay: in some vocabularies `<tool_call>` is one.
            text = self._tokenizer.decode(ids[:-1] if ended else ids, skip_special_tokens=False)
            replies[row] = Completion(
                text, len(prompts[row]), len(ids), not ended, self._tokenizer.decode(prompts[row][-PROMPT_END:])
            )
        return replies

    def _render(self, chat: Chat) -> str:
        messages = [_for_template(message) for message in chat.messages]
        try:
            text = self._tokenizer.apply_chat_template(
                messages, tools=chat.tools or None, add_generation_prompt=True, tokenize=False, **self._variables
            )
        except Exception as error:
            raise KopaError(f"the chat template of {self._name} failed: {error}; try --raw-text") from error
        if any(tool["function"]["name"] not in text for tool in chat.tools):
            raise KopaError(f"the chat template of {self._name} leaves the tools out; use --raw-text")
        return str(text)


def _for_template(message: Message) -> Message:
    """Templates take a call's arguments as a mapping, where OpenAI's form has JSON text."""
    if "tool_calls" not in message:
        return message
    calls = [
        call | {"function": call["function"] | {"arguments": json.loads(call["function"]["arguments"])}}
        for call in message["tool_calls"]
    ]
    return message | {"tool_calls": calls}


def compute_dtype(config: Any, device: str) -> torch.dtype:
    """The dtype in `config`, except on a CPU `device` that would only emulate it, several times slower than float32."""
    own = config.dtype or config.get_text_config().dtype or torch.float32
    if device != "cpu":
        return own
    abilities = torch.cpu.get_capabilities()
    fast = any(abilities.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return own if fast and own == torch.bfloat16 else torch.float32
