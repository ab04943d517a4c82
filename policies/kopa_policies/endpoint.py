"""A model behind an OpenAI-compatible chat endpoint, such as vLLM's or llama.cpp's."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from kopa_env.episode.episode import PROMPT_END
from kopa_env.support.chat_client import ChatClient, ChatReply, EndpointError, Unavailable, parse_url
from kopa_env.support.errors import KopaError
from kopa_env.tools import actions
from kopa_env.tools.foreign_calls import holds_foreign_call
from kopa_policies.chat import Chat, Completion, ContextOverflow, PolicyDown, Sampling
from kopa_rewards import thoughts

_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|maximum model length|max_model_len|`max_new_tokens` must be|prompt is too long",
    re.IGNORECASE,
)
_CONTEXT = re.compile(r"maximum (?:context|model) length (?:is|of) (\d{1,9})")
_END_TOKEN = re.compile(r"<[^<>]*(?:end|eos|eot|/s)[^<>]*>", re.IGNORECASE)
_TOKEN_IDS = "return_token_ids"
"""vLLM's field. Its parsers run calls that are cut or only drafted and drop `</think>`, so the tokens are read too."""
_TEMPLATE = "chat_template_kwargs"
_TEMPLATE_VARIABLES = ("enable_thinking", "thinking", "thinking_budget", "preserve_thinking", "clear_thinking")
_UNPARSED = re.compile(r"(Failed to parse input at pos \d+:.*)")
_OURS = {"model", "messages", "tools", "stream", "n", "seed", "temperature", "top_p"}


def base_url(text: str) -> str:
    """The URL in `text` up to the route. It is stored with the run, so it may hold no secret."""
    url = parse_url(text)
    if url.userinfo or url.query or url.fragment:
        raise KopaError("an endpoint's URL may hold no password and no query; its key is read from the environment")
    return str(url).rstrip("/")


class Endpoint:
    """The policy that is `model` at `url`, with these `sampling` settings. Several threads may call it at once.

    `key` is sent as a bearer token. A request gets `timeout` seconds, and a failure that may pass gets `retries` more
    tries. `extra` adds fields to each request, and a null there removes one.
    """

    def __init__(
        self,
        url: str,
        model: str,
        sampling: Sampling,
        key: str | None = None,
        timeout: float = 600.0,
        retries: int = 4,
        extra: Mapping[str, Any] | None = None,
    ) -> None:
        self._client = ChatClient(base_url(url), key or "", timeout, retries)
        self._extra = _with_template_variables(extra or {})
        if taken := {name for name, value in self._extra.items() if value is not None} & _OURS:
            raise KopaError(f"the request's {min(taken)} cannot be set as an extra field")
        self._fields = {"model": model, "temperature": sampling.temperature, "top_p": sampling.top_p}
        self._max_tokens = sampling.max_tokens
        self._takes_token_ids: bool | None = None
        self._context: int | None = None
        self._decode = partial(self._client.detokenize, model)

    def __call__(self, chat: Chat) -> Completion:
        """The model's next turn in `chat`. It raises `PolicyDown` when the retries are spent."""
        if _TOKEN_IDS in self._extra or self._takes_token_ids is False:
            return self._complete(chat, {})
        try:
            reply, self._takes_token_ids = self._complete(chat, {_TOKEN_IDS: True}), True
        except EndpointError as error:
            if self._takes_token_ids or error.status not in (400, 422):
                raise
            # Some servers refuse a field that they do not know.
            reply, self._takes_token_ids = self._complete(chat, {}), False
        return reply

    def _complete(self, chat: Chat, fields: dict[str, Any]) -> Completion:
        body = self._fields | {"messages": chat.messages, "seed": chat.seed, "max_tokens": self._max_tokens}
        body = body | ({"tools": chat.tools} if chat.tools else {}) | fields | self._extra
        body = {name: value for name, value in body.items() if value is not None}
        try:
            return self._post(body)
        except ContextOverflow:
            if "max_tokens" not in body:
                raise
        # vLLM refuses a prompt that fits if `max_tokens` more would not. Without it, the model gets what room is left.
        del body["max_tokens"]
        return self._post(body)

    def _post(self, body: dict[str, Any]) -> Completion:
        try:
            return self._client.retrying(lambda: self._post_once(body))
        except Unavailable as error:
            raise PolicyDown(str(error)) from None

    def _post_once(self, body: dict[str, Any]) -> Completion:
        try:
            return self._read(self._client.complete(body), body)
        except EndpointError as error:
            if error.status == 500 and (unparsed := _UNPARSED.search(str(error))):
                # The model's own writing made llama.cpp fail. That is a broken call, or garbage could void an episode.
                return Completion("<tool_call>\n" + unparsed[1].replace("<", "\\u003c"))
            if error.status in (400, 413, 422) and _OVERFLOW.search(error.text):
                if context := _CONTEXT.search(error.text):
                    self._context = int(context[1])
                raise ContextOverflow(str(error)) from None
            if "tool" in error.text and not isinstance(error, Unavailable) and error.status not in (401, 403):
                hint = "If it cannot take tools, start it with a tool parser or use --raw-text."
                raise EndpointError(f"{error}\n{hint}", error.status) from None
            raise

    def _read(self, reply: ChatReply, body: dict[str, Any]) -> Completion:
        message, read, written, choice, _ = reply
        reason = choice.get("finish_reason")
        # vLLM says `tool_calls` of a turn that it cut in the middle of one, so the count has to tell.
        limits = (body.get("max_completion_tokens") or body.get("max_tokens"), (self._context or 0) - (read or 0))
        cut_off = reason in ("length", "model_length") or (reason != "stop" and bool(written) and written in limits)
        parsed = Completion(message, read, written, cut_off)

        ids, prompt_ids = choice.get("token_ids"), reply.body.get("prompt_token_ids")
        if not (isinstance(ids, list) and isinstance(prompt_ids, list)) or isinstance(choice.get("stop_reason"), str):
            return parsed
        if not (prompt := self._decode(prompt_ids[-PROMPT_END:])):
            return parsed
        opening = thoughts.opened_by(prompt)
        if opening and self._extra.get(_TEMPLATE, {}).get("enable_thinking") is False:
            raise KopaError("enable_thinking is false, and the server's chat template opens a thought all the same")
        if cut_off and reason == "tool_calls":
            cut_off = not _END_TOKEN.fullmatch(self._decode(ids[-1:]))
        text = self._decode(ids if cut_off else ids[:-1])
        if not text or _needs_the_server(opening + text, message):
            return parsed
        return Completion(text, read, written, cut_off, prompt, message)


def _needs_the_server(text: str, message: Mapping[str, Any]) -> bool:
    """Whether the server's parsers found a call or a thought that is in a syntax of the model's own family."""
    if actions.in_own_syntax(text):
        return False
    said, thought, _ = thoughts.part(text)
    if message.get("tool_calls"):
        return holds_foreign_call(said) or not holds_foreign_call(thought)
    return not thought and bool(message.get("reasoning") or message.get("reasoning_content"))


def _with_template_variables(extra: Mapping[str, Any]) -> dict[str, Any]:
    """vLLM and llama.cpp ignore a template's variable as a field. It stays one too, for the services that read it."""
    fields = dict(extra)
    variables = fields.pop(_TEMPLATE, None) or {}
    if not isinstance(variables, Mapping):
        raise KopaError(f"{_TEMPLATE} must be a JSON object")
    loose = {name: fields[name] for name in _TEMPLATE_VARIABLES if isinstance(fields.get(name), int)}
    if clash := next((name for name, value in loose.items() if variables.get(name, value) != value), None):
        raise KopaError(f"{clash} has one value as an extra field and another in {_TEMPLATE}")
    return fields | ({_TEMPLATE: {**loose, **variables}} if loose or variables else {})
