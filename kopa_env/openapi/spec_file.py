"""An imported document as a spec file, which is written only if the catalog takes it."""

import re
from collections.abc import Sequence
from pathlib import Path

from kopa_env.catalog import Catalog
from kopa_env.openapi.importer import import_openapi
from kopa_env.specs.spec import Tool
from kopa_env.support.documents import read_text
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import atomic, user_path


def write_spec(
    file: str | Path, out: str | Path, platform: str | None, base_url: str | None, posts: bool, force: bool
) -> tuple[Sequence[Tool], Sequence[str]]:
    """Returns the tools and the importer's notes. Without a `platform`, the name of `out` gives one."""
    file, out = user_path(file), user_path(out)
    name = platform or re.sub(r"^(?![a-z])", "api", re.sub("[^a-z0-9]+", "_", out.stem.lower()))[:40].rstrip("_")
    if name in Catalog().platform_names:
        raise KopaError(f"there already is a platform named {name}; choose another with --platform")
    imported = import_openapi(file, name, base_url, posts)
    if out.exists() and not force and read_text(out) != imported.text:
        raise KopaError(f"{out} exists and may hold your edits; --force replaces it")
    with atomic(out) as scratch:
        scratch.write_text(imported.text, encoding="utf-8", newline="\n")
        try:
            tools = Catalog([scratch]).spec(name).tools
        except KopaError as error:
            raise KopaError(str(error).replace(str(scratch), f"the spec of {file}")) from None
    return tools, imported.notes
