"""A model behind an OpenAI-compatible chat endpoint, such as vLLM's or llama.cpp's."""

import re
from collections.abc import Mapping
from typing import Any

import httpx
import tenacity

from kopa_env.errors import KopaError
from kopa_env.terminal import printable
from kopa_policies.chat import Chat, ContextOverflow, PolicyDown, Reply, Sampling

_ROUTE = "/chat/completions"
_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|maximum model length|max_model_len|`max_new_tokens` must be|prompt is too long",
    re.IGNORECASE,
)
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
        self._key = (key or "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise KopaError("the endpoint's key holds a character that a header cannot carry")
        self._extra = dict(extra or {})
        if taken := {name for name, value in self._extra.items() if value is not None} & _OURS:
            raise KopaError(f"the request's {min(taken)} cannot be set as an extra field")
        self._fields = {"model": model, "temperature": sampling.temperature, "top_p": sampling.top_p}
        self._max_tokens = sampling.max_tokens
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

    def __call__(self, chat: Chat) -> Reply:
        body = self._fields | {"messages": chat.messages, "seed": chat.seed, "max_tokens": self._max_tokens}
        body = body | ({"tools": chat.tools} if chat.tools else {}) | self._extra
        body = {name: value for name, value in body.items() if value is not None}
        try:
            return self._post(body)
        except ContextOverflow:
            if "max_tokens" not in body:
                raise
        # vLLM refuses a prompt that fits if `max_tokens` more would not. Without it, the model gets what room is left.
        del body["max_tokens"]
        return self._post(body)

    def _post_once(self, body: dict[str, Any]) -> Reply:
        try:
            response = self._client.post(self._url, json=body)
        except httpx.HTTPError as error:
            raise _Unavailable(self._plain(f"{self._url}: {type(error).__name__}: {error}")) from None
        if response.is_success:
            return self._read(response)
        status = response.status_code
        said = f"{self._url} answered {status}: {self._plain(response.text)}"
        if status == 500 and (unparsed := _UNPARSED.search(said)):
            # The model's own writing made llama.cpp fail. That is a broken call, or garbage could void an episode.
            return Reply("<tool_call>\n" + unparsed[1].replace("<", "\\u003c"))
        if status in (408, 409, 425, 429) or status >= 500:
            raise _Unavailable(said, response.headers.get("Retry-After", ""))
        if status in (400, 413, 422) and _OVERFLOW.search(response.text):
            raise ContextOverflow(said)
        if status in (401, 403):
            verdict = "It refused the key" if self._key else "No key was found in the environment"
            raise KopaError(f"{said}\n{verdict}. A policy's is in KOPA_LLM_KEY, and a judge's in KOPA_JUDGE_KEY.")
        hint = "\nIf it cannot take tools, start it with a tool parser or use --raw-text." * ("tool" in response.text)
        raise KopaError(said + hint)

    def _read(self, response: httpx.Response) -> Reply:
        try:
            reply = self._without_key(response.json())
            choice = reply["choices"][0]
            message = {name: choice["message"].get(name) for name in ("content", "tool_calls")}
            usage, reason = reply.get("usage") or {}, choice.get("finish_reason")
            prompt, completion = (usage.get(name) for name in ("prompt_tokens", "completion_tokens"))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise _Unavailable(f"{self._url} sent no chat completion: {self._plain(response.text)}") from None
        if reason in ("abort", "error"):
            raise _Unavailable(f"{self._url} broke off its reply ({reason})")
        counts = [count if isinstance(count, int) else None for count in (prompt, completion)]
        return Reply(message, counts[0], counts[1], reason == "length")

    def _without_key(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self._without_key(item) for name, item in value.items()}
        if isinstance(value, list):
            return [self._without_key(item) for item in value]
        if isinstance(value, str) and len(self._key) >= _SHORTEST_SECRET:
            return value.replace(self._key, "[key]").replace(self._key.replace("/", "\\/"), "[key]")
        return value

    def _plain(self, text: str) -> str:
        """A server's words, fit to show and to store."""
        text = self._without_key(text).replace(self._key, "[key]") if self._key else text
        return " ".join(printable(text[:2000]).split())[:400]


def _wait(state: tenacity.RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return error.wait if isinstance(error, _Unavailable) and error.wait is not None else _BACKOFF(state)
