"""Keeping a key out of everything that is shown or stored."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

MASK = "***"
_TELLING_LENGTH = 12
"""So many of a key's first characters are no coincidence."""
_LOGGERS = ("httpx", *(f"httpcore.{part}" for part in ("connection", "http11", "http2", "proxy", "socks")))


class Secret:
    """Finds one key in any spelling: raw, percent-encoded once or twice, or escaped for HTML or JSON.

    It also finds one that was echoed without its padding, in base64's URL alphabet, or cut short.
    """

    def __init__(self, key: str) -> None:
        bare = key.rstrip("=")
        if len(bare) > _TELLING_LENGTH:
            pattern = "".join(map(_spellings, key[:_TELLING_LENGTH])) + _any_start_of(key[_TELLING_LENGTH:])
        else:
            pattern = "|".join(map(_whole, dict.fromkeys([key, bare or key])))
        self._pattern = re.compile(pattern, re.I) if key else None

    def mask(self, text: str) -> str:
        return self._pattern.sub(MASK, text) if self._pattern else text

    def occurs_in(self, text: str) -> bool:
        return bool(self._pattern and self._pattern.search(text))

    @contextmanager
    def out_of_logs(self) -> Iterator[None]:
        """httpx logs each URL, and httpcore each reply's headers."""
        for name in _LOGGERS:
            logging.getLogger(name).addFilter(_mask_record)
        token = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(token)


_in_use: ContextVar[Secret | None] = ContextVar("secret", default=None)


def _mask_record(record: logging.LogRecord) -> bool:
    if secret := _in_use.get():
        record.msg, record.args = secret.mask(record.getMessage()), ()
    return True


def _whole(key: str) -> str:
    pattern = "".join(map(_spellings, key))
    if len(key) < (8 if key.isdigit() else 4):  # A made-up `x` or `1234` is also a value in honest data.
        return f"(?:(?<==)|(?<=%3d)){pattern}(?![0-9a-z])"
    if len(key) < 8:  # The law service's key is any word that its user picks, which may occur inside others.
        return f"(?:(?<![0-9a-z])|(?<=%[0-9a-f][0-9a-f])){pattern}(?![0-9a-z])"
    return pattern


def _any_start_of(text: str) -> str:
    """Each character matches only if the one before did. Nested groups would be too deep for a long token."""
    spelt = [f"({_spellings(character)})?" for character in text]
    return spelt[0] + "".join(f"(?({before}){group})" for before, group in enumerate(spelt[1:], 1))


def _spellings(character: str) -> str:
    percent = "".join(f"%(?:25){{0,2}}{byte:02x}" for byte in character.encode())
    point = ord(character)
    forms = [percent, f"&#0*{point};", f"&#x0*{point:x};", rf"\\u{point:04x}"]
    forms += {"+": [" ", "%20", "-"], " ": [r"\+"], "/": [r"\\/", "_"], "&": ["&amp;"]}.get(character, [])
    return f"(?:{'|'.join(forms)}|{re.escape(character)})"
