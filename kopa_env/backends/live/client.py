"""One request to a real service: within the quota, retried while it may pass, and cleaned of the key."""

import datetime as dt
import ipaddress
import os
import ssl
import time
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import replace
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any

import httpx
import tenacity

from kopa_env.backends.live import quota
from kopa_env.backends.live.keys import cleaned, configured_key, require_key
from kopa_env.backends.live.pages import FOREIGN_LINK, is_too_slow
from kopa_env.backends.live.settings import settings_for
from kopa_env.dialects import trees
from kopa_env.dialects.dialect import HttpRequest, HttpResponse, Unsendable
from kopa_env.dialects.registry import dialect_of, read_reply
from kopa_env.specs.backend import PageRequest, Result, Window
from kopa_env.specs.spec import Key, Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import Phrase
from kopa_env.support.secret import Secret

UNREACHABLE = "unreachable"
"""The code of a failure to connect, which no argument can cause."""

_deadline: ContextVar[float] = ContextVar("deadline")
_LONGEST_WAIT = 60.0
_MAX_REDIRECTS = 3
_MAX_URL = 8000


def fetch(tool: Tool, args: Mapping[str, str], window: Window | None) -> Result:
    """One page as the service gives it, with the reply's own columns. It touches no cache."""
    dialect, settings = dialect_of(tool), settings_for(tool.platform)
    if tool.platform.optional_key and configured_key(tool.platform.keyed):
        tool = tool.model_copy(update={"platform": tool.platform.keyed})
    key = require_key(tool.platform, dialect.key_name)
    try:
        request = dialect.request(tool, args, window, key)
    except Unsendable as refusal:
        return Result(error_class="bad_request", message=str(refusal))
    if len(request.target) > _MAX_URL:
        return Result(error_class="bad_request", message=Phrase("request_too_long"))
    url = _url(settings.origin or (tool.wire.base_url or tool.platform.base_url).rstrip("/"), request.target)
    if isinstance(window, PageRequest) and window.link:
        if (following := _next_url(url, window.link, tool.platform.key)) is None:
            return FOREIGN_LINK
        url = following
    retry = window.retry if isinstance(window, PageRequest) else "always"
    secret = Secret(key)
    asked_wait = 0.0

    def attempt() -> Result:
        nonlocal asked_wait
        asked_wait = 0.0
        if not quota.spend(tool.platform.name, settings):
            return Result(error_class="quota", code="budget", message=Phrase("quota_spent"))
        with secret.out_of_logs():
            reply = _send(url, request, dialect.ciphers, settings.timeout)
        if isinstance(reply, Result):
            return reply
        asked_wait = _retry_after(reply.headers.get("retry-after", ""))
        return read_reply(dialect, reply, tool)

    def may_pass(result: Result) -> bool:
        wanted = retry == "always" or (retry == "unless_slow" and not is_too_slow(result))
        return wanted and result.error_class == "transient" and asked_wait <= _LONGEST_WAIT

    jitter = tenacity.wait_random_exponential(multiplier=settings.backoff, max=_LONGEST_WAIT)
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_result(may_pass),
        wait=lambda state: asked_wait + jitter(state),
        stop=tenacity.stop_after_attempt(settings.attempts) | tenacity.stop_after_delay(2 * settings.timeout + 30),
        retry_error_callback=lambda state: state.outcome and state.outcome.result(),
    )
    return replace(cleaned(retrying(attempt), secret), source="live")


def _url(base: str, target: str) -> httpx.URL:
    # Joined without a slash, the path would become part of the host's name, and the key would go there.
    slash = "" if target[:1] in ("", "/", "?") else "/"
    try:
        url = httpx.URL(base + slash + target)
    except (httpx.InvalidURL, UnicodeError):
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise KopaError(f"no request can be sent to {base}; check the base URL and the operation's path")
    return url


def _next_url(own: httpx.URL, link: str, key: Key | None) -> httpx.URL | None:
    """Where a next link leads, if that is on the same service. Services leave the key out of it, or blank it."""
    try:
        url = own.join(link)
        if key and key.param in own.params and url.params.get(key.param) != own.params[key.param]:
            url = url.copy_set_param(key.param, own.params[key.param])
    except (httpx.InvalidURL, ValueError):
        return None
    return url if _same_service(own, url) and not url.userinfo else None


def _send(url: httpx.URL, request: HttpRequest, ciphers: str | None, timeout: float) -> HttpResponse | Result:
    """httpx's exceptions hold the URL, so none of them leaves here, even as a cause."""
    _deadline.set(time.monotonic() + 2 * timeout)
    try:
        client = _client(os.getpid(), ciphers, _is_loopback(url.host))
        sent = client.build_request(request.method, url, headers=request.headers, content=request.body, timeout=timeout)
        sent.extensions["trace"] = _bound_reads
        for _ in range(_MAX_REDIRECTS + 1):
            response = client.send(sent, stream=True)
            try:
                if response.next_request is None:
                    return _receive(response)
                sent = response.next_request
            finally:
                response.close()
            if not _same_service(url, sent.url):
                break
        return Result(error_class="blocked", code="redirect", message=Phrase("redirected"))
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
        return Result(error_class="transient", code=UNREACHABLE, message=Phrase("unreachable"))
    except httpx.TimeoutException:
        return Result(error_class="transient", code="timeout", message=Phrase("timeout"))
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        return Result(error_class="transient", code=type(error).__name__, message=Phrase("no_reply"))


def _bound_reads(event: str, info: dict[str, Any]) -> None:
    """Makes each read of a new connection end by the deadline of the request that is then using it.

    httpx times only the silence between two pieces, so a trickle of headers or of content could go on for ever.
    """
    if event.endswith((".connect_tcp.complete", ".start_tls.complete")):
        stream = info["return_value"]
        read = stream.read

        def bounded(max_bytes: int, timeout: float) -> Any:
            if (left := _deadline.get() - time.monotonic()) <= 0:
                raise httpx.ReadTimeout("too slow")
            return read(max_bytes, min(timeout, left))

        stream.read = bounded


def _receive(response: httpx.Response) -> HttpResponse | Result:
    too_large = Result(error_class="bad_request", message=trees.TOO_LARGE)
    if "," in response.headers.get("content-encoding", ""):  # Packed twice, a single piece could fill the memory.
        return too_large
    body = bytearray()
    for piece in response.iter_bytes():
        body += piece
        if len(body) > trees.MAX_BYTES:
            return too_large
    links = {rel: link["url"] for link in response.links.values() for rel in link.get("rel", "").lower().split()}
    return HttpResponse(bytes(body), response.status_code, dict(response.headers), links)


@cache
def _client(pid: int, ciphers: str | None, loopback: bool) -> httpx.Client:
    """One pool per process, since connections do not survive a fork. A proxy could not reach our loopback."""
    return httpx.Client(
        verify=tls_context(ciphers),
        trust_env=not loopback,
        limits=httpx.Limits(max_connections=None, max_keepalive_connections=20),
        headers={"Accept-Encoding": "gzip"},
    )


def tls_context(ciphers: str | None) -> ssl.SSLContext:
    context = httpx.create_ssl_context()
    if ciphers:
        context.set_ciphers(ciphers)
    return context


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _same_service(first: httpx.URL, then: httpx.URL) -> bool:
    """A redirect would carry the key along, so it may only stay where it is or step up to https."""
    upgraded = (first.scheme, first.port, then.scheme, then.port) == ("http", None, "https", None)
    return first.host == then.host and (upgraded or (first.scheme, first.port) == (then.scheme, then.port))


def _retry_after(header: str) -> float:
    try:
        if header.strip().isdigit():
            return float(header)
        moment = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return 0.0
    return max(0.0, moment.replace(tzinfo=moment.tzinfo or dt.UTC).timestamp() - time.time())
