"""OpenAPI 3 and Swagger 2 documents as one spec.

Real documents bend the standard, so this reads what it can and says what it left out.
"""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from pydantic import ValidationError

from kopa_env.backends.live.keys import key_variable
from kopa_env.openapi.names import tool_names
from kopa_env.openapi.operations import SERVER, Document, read_operations
from kopa_env.openapi.schemas import Node
from kopa_env.specs.hints import ToolHints
from kopa_env.specs.nouns import language_of
from kopa_env.specs.spec import Spec
from kopa_env.support.documents import explain, read_tree
from kopa_env.support.errors import KopaError

MAX_OPERATIONS = 5_000
SUFFIXES = (".json", ".yaml", ".yml")
_DATA_GO = {"apis.data.go.kr", "api.odcloud.kr"}
_ENGLISH_MESSAGES = {
    "bad_key": {"message": "The key is not valid."},
    "missing": {"message": "A required value is missing."},
    "bad_value": {"message": "A value is not valid."},
    "page_size": {"message": "Too many rows were asked for at once."},
    "transient": [{"message": "The server is briefly unavailable."}],
}


@dataclass
class Imported:
    spec: Node
    notes: list[str] = field(default_factory=list)
    """What was left out or assumed."""
    hints: dict[str, ToolHints] = field(default_factory=dict)
    """By the tool's name."""
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """The operations and files that gave no tool, by the reason."""

    @property
    def text(self) -> str:
        return spec_text(self.spec)


def spec_text(spec: Node) -> str:
    # Through JSON, so that YAML writes no aliases for the parts that tools share.
    return yaml.safe_dump(json.loads(json.dumps(spec)), allow_unicode=True, sort_keys=False, width=120)


def is_openapi(tree: object) -> bool:
    return isinstance(tree, dict) and bool(tree.keys() & {"openapi", "swagger"})


def import_openapi(
    path: Path,
    platform: str,
    base_url: str | None = None,
    posts: bool = False,
    needs_server: bool = True,
    progress: Callable[[int, int], object] = lambda *_: None,
) -> Imported:
    """The document in `path`, or all of those in that folder, as one platform.

    POST operations are taken only with `posts`, since an exploring agent must not change anything. Without
    `needs_server`, a document that names no server gets one that cannot exist. `progress` hears (files done, in all).
    """
    if base_url and not SERVER.fullmatch(base_url.rstrip("/")):
        raise KopaError("--base-url must be an absolute URL, with no variable, user or query")
    files = [path]
    if path.is_dir():
        files = sorted(file for file in path.iterdir() if file.suffix.lower() in SUFFIXES and file.name[0] != ".")
        if not files:
            raise KopaError(f"{path}: the folder has no {', '.join(SUFFIXES)} file")
    documents: dict[str, Document] = {}
    imported = Imported({})
    for done, file in enumerate(files, 1):
        tree = read_tree(file, repeats=True)
        if is_openapi(tree):
            documents[file.name] = document = read_operations(tree, posts, base_url)
            where = f"{file.name}: " * (file != path)
            imported.notes += [where + note for note in document.notes]
            for operation, reason in document.left_out.items():
                imported.left_out.setdefault(reason, []).append(where + operation)
            if document.operations and document.unserved:
                if needs_server:
                    raise KopaError(
                        f"{file}: give an absolute server URL, with no variable, user or query, with --base-url"
                    )
                imported.notes.append(f"{where}No server is named, so live calls need one from --base-url.")
        elif file == path:
            raise KopaError(f"{path}: not an OpenAPI 3 or Swagger 2 document (it has no `openapi` or `swagger` key)")
        else:
            imported.notes.append(f"{file.name} was left out: it is not an OpenAPI document.")
            imported.left_out.setdefault("it is not an OpenAPI document", []).append(file.name)
        progress(done, len(files))
    documents = {name: document for name, document in documents.items() if document.operations}
    if not documents:
        raise KopaError(f"{path}: no operation can be imported. {' '.join(imported.notes[:3]) or 'It describes none.'}")
    if (count := sum(len(document.operations) for document in documents.values())) > MAX_OPERATIONS:
        raise KopaError(
            f"{path}: {count:,} operations, and one platform may have {MAX_OPERATIONS:,}; import it in parts"
        )
    _assemble(imported, platform, documents)
    try:
        spec = Spec.model_validate(imported.spec)
    except ValidationError as error:
        raise KopaError(f"{path}: {explain(error)}") from None
    if language_of(spec.tools) == "en":
        imported.spec["platform"]["messages"] = _ENGLISH_MESSAGES
    return imported


def _assemble(imported: Imported, name: str, documents: dict[str, Document]) -> None:
    """A platform has one key. It is that of the service with the most tools, and no other service is sent it."""
    sizes = Counter[object]()
    for document in documents.values():
        sizes[_key_holder(document)] += len(document.operations)
    main = max(documents.values(), key=lambda one: (one.key is not None, sizes[_key_holder(one)]))
    keyed = [one for one in documents.values() if one.key and _key_holder(one) == _key_holder(main)]
    title = main.title if len(documents) == 1 else ""
    platform: Node = {"name": name, "title": title or name, "base_url": main.url, "dialect": "rest"}
    needed = any(operation.needs_key for document in keyed for operation in document.operations)
    if main.key:
        # The user's data.go.kr key is lent only if no request can take it elsewhere.
        lent = all(_hosts(document) <= _DATA_GO for document in keyed)
        platform["key" if needed else "optional_key"] = main.key | ({"shared_with": "datago"} if lent else {})
        if not needed:
            imported.notes.append(
                f"The key {main.key['param']} is optional: it is sent if {key_variable(name)} is set."
            )
        if main.key["param"].lower() == "authorization" and "prefix" not in main.key:
            imported.notes.append("If a word goes before the key in Authorization, add it as the key's `prefix`.")

    tools, hints = [], []
    for file, document in documents.items():
        trusted = document.key and _key_holder(document) == _key_holder(main)
        if document.key and not trusted:
            imported.notes.append(f"{file}: its own key is never sent. For live calls, import it on its own.")
        for operation in document.operations:
            tool = operation.tool
            if document.url != main.url:
                tool = tool | {"wire": {"base_url": document.url} | tool["wire"]}
            if main.key and not (trusted and needed == operation.needs_key):
                tool = tool | {"key": "optional" if trusted else "none"}
            tools.append(tool)
            hints.append(operation.hints)
    names = tool_names(name, tools)
    imported.hints = dict(zip(names, hints, strict=True))
    named = [{"name": own} | tool for own, tool in zip(names, tools, strict=True)]
    imported.spec = {"format": 1, "platform": platform, "tools": named}


def _hosts(document: Document) -> frozenset[str]:
    urls = {operation.tool["wire"].get("base_url", document.url) for operation in document.operations}
    return frozenset(url.partition("://")[2].partition("/")[0].lower() for url in urls)


def _key_holder(document: Document) -> object:
    """Equal for documents that take one key: in the same way, and at the same hosts."""
    if document.key is None:
        return None
    hosts = _hosts(document)
    where = id(document) if document.unserved else "data.go.kr" if hosts <= _DATA_GO else hosts
    return where, document.key["param"].lower(), document.key["place"], document.key.get("prefix")
