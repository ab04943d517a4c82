"""A model behind an OpenAI-compatible chat endpoint, such as vLLM's or llama.cpp's."""

import re
from collections.abc import Mapping
from typing import Any

import httpx
import tenacity

from kopa_env.episode.episode import PROMPT_END
from kopa_env.support.errors import KopaError
from kopa_env.support.text import printable
from kopa_env.tools import actions
from kopa_env.tools.foreign_calls import holds_foreign_call
from kopa_policies.chat import Chat, Completion, ContextOverflow, PolicyDown, Sampling
from kopa_rewards import thoughts

_ROUTE = "/chat/completions"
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
_BACKOFF = tenacity.wait_exponential_jitter(initial=1, max=30)
_LONGEST_WAIT = 120.0
_SHORTEST_SECRET = 8
"""A shorter key, such as vLLM's `EMPTY`, is a placeholder, and striking it from replies would only corrupt them."""


class _Unavailable(PolicyDown):
    def __init__(self, message: str, retry_after: str = "") -> None:
        super().__init__(message)
        self.wait = min(float(retry_after), _LONGEST_WAIT) if retry_after.isdecimal() else None


class _Refused(KopaError):
    """The server does not take the request as it is written."""


def base_url(text: str) -> str:
    """The URL up to the route. It is stored with the run, so it may hold no secret."""
    try:
        url = httpx.URL(text.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise KopaError("an endpoint's URL looks like http://127.0.0.1:8000/v1")
    if url.userinfo or url.query or url.fragment:
        raise KopaError("an endpoint's URL may hold no password and no query; its key is read from the environment")
    path = url.path.rstrip("/").removesuffix(_ROUTE)
    return str(url.copy_with(path=path if url.path.strip("/") else "/v1")).rstrip("/")


class Endpoint:
    """Several threads may call it at once. `extra` adds fields to each request, and a null there removes one."""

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
        self._url = base_url(url) + _ROUTE
        self._detokenize = base_url(url).removesuffix("/v1") + "/detokenize"
        self._key = (key or "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise KopaError("the endpoint's key holds a character that a header cannot carry")
        self._extra = _with_template_variables(extra or {})
        if taken := {name for name, value in self._extra.items() if value is not None} & _OURS:
            raise KopaError(f"the request's {min(taken)} cannot be set as an extra field")
        self._fields = {"model": model, "temperature": sampling.temperature, "top_p": sampling.top_p}
        self._max_tokens = sampling.max_tokens
        self._takes_token_ids: bool | None = None
        self._context: int | None = None
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx.Timeout(timeout, connect=min(timeout, 10.0)),
            limits=httpx.Limits(max_connections=None),
        )
        self._post = tenacity.retry(
            retry=tenacity.retry_if_exception_type(_Unavailable),
            stop=tenacity.stop_after_attempt(retries + 1),
            wait=_wait,
            reraise=True,
        )(self._post_once)

    def __call__(self, chat: Chat) -> Completion:
        if _TOKEN_IDS in self._extra or self._takes_token_ids is False:
            return self._complete(chat, {})
        try:
            reply, self._takes_token_ids = self._complete(chat, {_TOKEN_IDS: True}), True
        except _Refused:
            if self._takes_token_ids:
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

    def _send(self, url: str, body: dict[str, Any]) -> httpx.Response:
        try:
            return self._client.post(url, json=body)
        except httpx.HTTPError as error:
            raise _Unavailable(self._plain(f"{url}: {type(error).__name__}: {error}")) from None

    def _post_once(self, body: dict[str, Any]) -> Completion:
        response = self._send(self._url, body)
        if response.is_success:
            return self._read(response, body)
        status = response.status_code
        said = f"{self._url} answered {status}: {self._plain(response.text)}"
        if status == 500 and (unparsed := _UNPARSED.search(said)):
            # The model's own writing made llama.cpp fail. That is a broken call, or garbage could void an episode.
            return Completion("<tool_call>\n" + unparsed[1].replace("<", "\\u003c"))
        if status in (408, 409, 425, 429) or status >= 500:
            raise _Unavailable(said, response.headers.get("Retry-After", ""))
        if status in (400, 413, 422) and _OVERFLOW.search(response.text):
            if context := _CONTEXT.search(response.text):
                self._context = int(context[1])
            raise ContextOverflow(said)
        if status in (401, 403):
            verdict = "It refused the key" if self._key else "No key was found in the environment"
            raise KopaError(f"{said}\n{verdict}. A policy's is in KOPA_LLM_KEY, and a judge's in KOPA_JUDGE_KEY.")
        hint = "\nIf it cannot take tools, start it with a tool parser or use --raw-text." * ("tool" in response.text)
        raise (_Refused if status in (400, 422) else KopaError)(said + hint)

    def _read(self, response: httpx.Response, body: dict[str, Any]) -> Completion:
        try:
            reply = response.json(parse_constant=str)
            choice = reply["choices"][0]
            message = self._storable({**choice["message"]})
            usage, reason = reply.get("usage") or {}, choice.get("finish_reason")
            counts = (usage.get(name) for name in ("prompt_tokens", "completion_tokens"))
            read, written = (count if isinstance(count, int) else None for count in counts)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise _Unavailable(f"{self._url} sent no chat completion: {self._plain(response.text)}") from None
        if reason in ("abort", "error"):
            raise _Unavailable(f"{self._url} broke off its reply ({reason})")
        # vLLM says `tool_calls` of a turn that it cut in the middle of one, so the count has to tell.
        limits = (body.get("max_completion_tokens") or body.get("max_tokens"), (self._context or 0) - (read or 0))
        cut_off = reason in ("length", "model_length") or (reason != "stop" and bool(written) and written in limits)
        parsed = Completion(message, read, written, cut_off)

        ids, prompt_ids = choice.get("token_ids"), reply.get("prompt_token_ids")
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

    def _decode(self, ids: list[int]) -> str:
        """Nothing, where the route is not served."""
        response = self._send(self._detokenize, {"model": self._fields["model"], "tokens": ids})
        if response.status_code in (408, 429, 500, 502, 503, 504):
            raise _Unavailable(f"{self._detokenize} answered {response.status_code}: {self._plain(response.text)}")
        try:
            return str(self._storable(response.json()["prompt"]))
        except (ValueError, LookupError, TypeError):
            return ""

    def _storable(self, value: Any) -> Any:
        """Without the key, and without lone surrogates."""
        if isinstance(value, dict):
            return {name: self._storable(item) for name, item in value.items()}
        if isinstance(value, list):
            return [self._storable(item) for item in value]
        if not isinstance(value, str):
            return value
        if len(self._key) >= _SHORTEST_SECRET:
            value = value.replace(self._key, "[key]").replace(self._key.replace("/", "\\/"), "[key]")
        return value.encode("utf-8", "replace").decode()

    def _plain(self, text: str) -> str:
        """A server's words, fit to show and to store."""
        text = self._storable(text).replace(self._key, "[key]") if self._key else text
        return " ".join(printable(text[:2000]).split())[:400]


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


def _wait(state: tenacity.RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return error.wait if isinstance(error, _Unavailable) and error.wait is not None else _BACKOFF(state)
