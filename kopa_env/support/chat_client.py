"""The client of OpenAI-compatible chat endpoints, for policies, the judge and EDGE. Importing it loads httpx."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import httpx
import tenacity

from kopa_env.support.errors import KopaError
from kopa_env.support.secret import Secret
from kopa_env.support.text import printable

_ROUTE = "/chat/completions"
_LONGEST_WAIT = 120.0
_SHORTEST_SECRET = 8
"""A shorter key, such as vLLM's `EMPTY`, is a placeholder, and striking it from replies would only corrupt them."""

T = TypeVar("T")


class EndpointError(KopaError):
    """A request that failed. `status` and `text` are the server's answer, without the key, if it gave one."""

    def __init__(self, message: str, status: int = 0, text: str = "", retry_after: str = "") -> None:
        super().__init__(message)
        self.status, self.text, self.retry_after = status, text, retry_after


class Unavailable(EndpointError):
    """A failure that may pass: no connection, a busy or broken server, or a reply that is no chat completion."""


class ChatReply(NamedTuple):
    """The assistant's message, fit to store, and its token counts. `choice` and `body` are as the server sent them."""

    message: dict[str, Any]
    prompt_tokens: int | None
    completion_tokens: int | None
    choice: dict[str, Any]
    body: dict[str, Any]


def parse_url(text: str) -> httpx.URL:
    """An endpoint's URL up to the route. A bare host gets `/v1`. The error does not quote it, as it may hold a key."""
    try:
        url = httpx.URL(text.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise KopaError("an endpoint's URL looks like http://127.0.0.1:8000/v1")
    return url.copy_with(path=url.path.rstrip("/").removesuffix(_ROUTE) if url.path.strip("/") else "/v1")


class ChatClient:
    """One endpoint at `url`, which several threads may call at once.

    `key`, if not empty, is sent as a bearer token, and kept out of replies, errors and logs.
    A request gets `timeout` seconds. `retrying` makes up to `retries` more, the first after about `backoff` seconds.
    """

    def __init__(self, url: str, key: str, timeout: float, retries: int, backoff: float = 1) -> None:
        self._url, self._key = parse_url(url), key.strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise KopaError("the endpoint's key holds a character that a header cannot carry; copy it again")
        self.host = self._url.netloc.decode()  # The rest of a URL may hold a password or a key.
        self._mask, self._retries = Secret(self._key), retries
        self._backoff = tenacity.wait_exponential(backoff, max=30) + tenacity.wait_random(0, backoff)
        self._http = httpx.Client(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx.Timeout(timeout, connect=min(timeout, 10.0)),
            limits=httpx.Limits(max_connections=None),
        )

    def retrying(self, attempt: Callable[[], T]) -> T:
        """Call `attempt` again while it raises `Unavailable`, after the wait that the server asks for, if it does."""
        passing, stop = tenacity.retry_if_exception_type(Unavailable), tenacity.stop_after_attempt(self._retries + 1)
        return tenacity.Retrying(retry=passing, stop=stop, wait=self._wait, reraise=True)(attempt)

    def complete(self, request: dict[str, Any]) -> ChatReply:
        """Post a chat completion's `request` once."""
        response = self._post(self._url.path.rstrip("/") + _ROUTE, request)
        if not response.is_success:
            raise self._failure(response)
        try:
            body = response.json(parse_constant=str)
            choice, usage = body["choices"][0], body.get("usage") or {}
            message = self._storable({**choice["message"]})
            counts = (usage.get(name) for name in ("prompt_tokens", "completion_tokens"))
            read, written = (count if isinstance(count, int) else None for count in counts)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Unavailable(self._error("sent no OpenAI-compatible chat completion", response.text)) from None
        if choice.get("finish_reason") in ("abort", "error"):
            raise Unavailable(self._error("broke off its reply", choice["finish_reason"]))
        return ChatReply(message, read, written, choice, body)

    def detokenize(self, model: str, ids: list[int]) -> str:
        """The text of `model`'s token `ids`, by vLLM's route. Nothing, where the route is not served."""
        path = self._url.path.rstrip("/").removesuffix("/v1") + "/detokenize"
        response = self._post(path, {"model": model, "tokens": ids})
        if response.status_code in (408, 429, 500, 502, 503, 504):
            raise Unavailable(self._error(f"answered /detokenize with HTTP {response.status_code}", response.text))
        try:
            return str(self._storable(response.json()["prompt"]))
        except (ValueError, LookupError, TypeError):
            return ""

    def _post(self, path: str, request: dict[str, Any]) -> httpx.Response:
        try:
            with self._mask.out_of_logs():
                return self._http.post(self._url.copy_with(path=path), json=request)
        except httpx.HTTPError as error:
            raise Unavailable(self._error("does not answer", f"{type(error).__name__}: {error}")) from None

    def _failure(self, response: httpx.Response) -> EndpointError:
        message = self._error(f"answered HTTP {response.status_code}", response.text)
        if response.status_code in (401, 403):
            message += "\nIt refused the key." if self._key else "\nNo key was found in the environment."
            message += " A model's is in KOPA_LLM_KEY, and a judge's in KOPA_JUDGE_KEY."
        passing = response.status_code in (408, 409, 425, 429) or response.status_code >= 500
        text, retry_after = self._storable(response.text), response.headers.get("Retry-After", "")
        return (Unavailable if passing else EndpointError)(message, response.status_code, text, retry_after)

    def _wait(self, state: tenacity.RetryCallState) -> float:
        asked = getattr(state.outcome and state.outcome.exception(), "retry_after", "")
        return min(float(asked), _LONGEST_WAIT) if asked.isdecimal() else self._backoff(state)

    def _storable(self, value: Any) -> Any:
        """Without the key, and without lone surrogates."""
        if isinstance(value, dict):
            return {name: self._storable(item) for name, item in value.items()}
        if isinstance(value, list):
            return [self._storable(item) for item in value]
        if not isinstance(value, str):
            return value
        value = self._mask.mask(value) if len(self._key) >= _SHORTEST_SECRET else value
        return value.encode("utf-8", "replace").decode()

    def _error(self, what: str, said: str) -> str:
        """With the server's own words, fit to show and to store. Here even a short key is struck."""
        said = self._mask.mask(said).replace(self._key, "***") if self._key else said
        return f"the model at {self.host} {what}: {' '.join(printable(said[:2000]).split())[:400]}"
