"""The real keys: where they come from, and results without them."""

import os
import re
from dataclasses import replace
from urllib.parse import unquote

from kopa_env.specs.backend import Result
from kopa_env.specs.spec import Platform
from kopa_env.support.errors import KopaError
from kopa_env.support.secret import Secret

_MESSAGE_LENGTH = 400
_URL = re.compile(r"\s*https?://\S+", re.I)


def key_variable(name: str) -> str:
    return f"KOPA_{name.upper()}_KEY"


def configured_key(platform: Platform, own: str | None = None) -> str:
    """The platform's key, or "" if it has none here. `own` names a separate key that is preferred."""
    for name in filter(None, (own, platform.name, platform.key.shared_with)) if platform.key else ():
        # data.go.kr shows a key both raw and percent-encoded, and encoding the latter again would spoil it.
        if key := unquote(os.environ.get(key_variable(name), "")).strip():
            in_header = platform.key and platform.key.place == "header"
            if not key.isprintable() or (in_header and not key.isascii()):
                raise KopaError(f"{key_variable(name)} has characters that a key cannot have; copy it again")
            return key
    return ""


def require_key(platform: Platform, own: str | None = None) -> str:
    """The platform's key, or an error that says how to get one. A platform that takes no key gives ""."""
    key = configured_key(platform, own)
    if platform.key and not key:
        shared = f" (or {key_variable(platform.key.shared_with)})" if platform.key.shared_with else ""
        where = f"; apply for one at {platform.key.apply_at}" if platform.key.apply_at else ""
        raise KopaError(f"{platform.name} needs a key: set {key_variable(platform.name)}{shared}{where}")
    return key


def cleaned(result: Result, secret: Secret) -> Result:
    """The result without the key, and with a message that is one short line without links."""
    rows = result.rows
    if secret.occurs_in("\n".join({cell for row in rows for cell in row})):
        rows = [tuple(map(secret.mask, row)) for row in rows]
    message = " ".join(_URL.sub("", secret.mask(result.message)).split())[:_MESSAGE_LENGTH]
    code = _URL.sub("", secret.mask(result.code))[:40]
    return replace(result, columns=tuple(map(secret.mask, result.columns)), rows=rows, code=code, message=message)
