"""A spec with the files that belong to it: its data model, and the mirrors that the model names."""

import hashlib
import json
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from kopa_env.catalog import Catalog
from kopa_env.openapi.importer import Imported, import_openapi, is_openapi, spec_text
from kopa_env.openapi.names import platform_name
from kopa_env.openapi.schemas import Node
from kopa_env.sandbox.generated.model import load_model
from kopa_env.specs.hints import ToolHints
from kopa_env.specs.nouns import is_korean
from kopa_env.specs.spec import Spec
from kopa_env.support.documents import read_document, read_text, read_tree
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path, write_text

SPEC, MODEL = "spec.yaml", "sandbox.yaml"


@dataclass(frozen=True, slots=True)
class Source:
    """An OpenAPI document, a folder of them, or a spec. The other fields are the importer's."""

    path: Path
    platform: str | None = None
    base_url: str | None = None
    posts: bool = False


@dataclass
class SpecFolder:
    platform: str
    notes: list[str] = field(default_factory=list)
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """Operations and files, by the reason."""
    copied: bool = False
    """Whether the files are the user's own, as they were."""


def spec_files(spec: str | Path) -> list[Path]:
    """The spec, its data model if it names one, and then the model's mirrors."""
    read = read_document(spec := user_path(spec), Spec)
    if not read.sandbox:
        return [spec]
    model = spec.parent / read.sandbox
    mirrors = (entity.mirror for entity in load_model(model, read.tools).entities.values())
    return [spec, model, *dict.fromkeys(model.parent / mirror for mirror in mirrors if mirror)]


def spec_digest(spec: str | Path) -> str:
    """Of all that `spec_files` lists, wherever it lies."""
    digest = hashlib.sha256()
    for path in filter(Path.is_file, spec_files(spec)):
        with path.open("rb") as file:
            while piece := file.read(2**20):
                digest.update(piece)
    return digest.hexdigest()[:16]


def write_spec_folder(
    source: Source, folder: str | Path, backend: str, progress: Callable[[str, int, int], object]
) -> SpecFolder:
    """Write `folder`/spec.yaml and its data model. A spec that names a model keeps it, and any other gets one."""
    folder = user_path(folder)
    path = source.path / SPEC if (source.path / MODEL).is_file() else source.path
    tree = None if path.is_dir() else read_tree(path, repeats=True)
    if isinstance(tree, dict) and not is_openapi(tree) and tree.keys() & {"platform", "tools"}:
        if source.platform or source.base_url or source.posts:
            raise KopaError(f"{path} is a spec, so it takes no --platform, --base-url or --posts; edit the file")
        catalog = Catalog([path])
        spec = catalog.spec(catalog.platform_names[-1])
        if spec.sandbox or backend != "sandbox":
            _copy(path, folder)
            return SpecFolder(spec.platform.name, copied=True)
        imported = Imported(tree)
    else:
        shipped = Catalog().platform_names
        name = source.platform or platform_name(path, tree, shipped)
        if name in shipped:
            raise KopaError(f"there already is a platform named {name}; choose another with --platform")
        live = backend.startswith("live")
        imported = import_openapi(
            path, name, source.base_url, source.posts, live, lambda *done: progress("import", *done)
        )
    _check_for_chains(imported, path)
    progress("sandbox", 0, 1)
    from kopa_env.sandbox.generated.inference import infer

    inferred = infer(imported.spec, imported.hints)
    if backend != "sandbox":
        _hint_at_real_values(inferred.spec["tools"], imported.hints)
    write_text(folder / SPEC, spec_text(inferred.spec))
    write_text(folder / MODEL, inferred.text)
    return SpecFolder(imported.spec["platform"]["name"], [*imported.notes, *inferred.notes], imported.left_out)


def _hint_at_real_values(tools: list[Node], hints: Mapping[str, ToolHints]) -> None:
    """A first call to real rows has only the document's examples to go by."""
    for tool in tools:
        for name, told in hints.get(tool["name"], ToolHints()).params.items():
            param = tool["params"][name]
            if param.get("required") and not param.get("enum") and told.example:
                param["hint"] = f"{'예:' if is_korean(param['label']) else 'e.g.'} {told.example}"


def _check_for_chains(imported: Imported, path: Path) -> None:
    """What rules out a chained task before a table is made."""
    tools = imported.spec["tools"]
    if not any(tool.get("fields") for tool in tools):
        raise KopaError(
            f"{path} can give no task: none of its {len(tools)} operations says which fields it returns. Add a schema "
            "or an example to each reply. Or make a spec with `kopa tools import`, list each tool's `fields` in it, "
            "and give that to `kopa new`"
        )
    usable = [tool for tool in tools if tool.get("fields")]
    if len(usable) == 1 or not any(tool.get("params") for tool in usable):
        lack = "it has only one usable operation" if len(usable) == 1 else "no usable operation takes a parameter"
        posts = any("--posts" in reason for reason in imported.left_out)
        raise KopaError(
            f"{path} can give no chained task: {lack}, so no call can feed another. Put it in a folder with the "
            "document of an API that gives or takes its codes, and give that folder to `kopa new`"
            + ". If its POST operations change nothing, --posts takes them too"
            * posts
        )


def _copy(spec: Path, folder: Path) -> None:
    """The files keep their comments, and come to lie side by side."""
    _, *others = spec_files(spec)
    write_text(folder / SPEC, _renamed(read_text(spec), "sandbox", 1, lambda _: MODEL))
    if not others:
        return
    model, *mirrors = others
    names = {mirror: f"mirror-{number}.sqlite" for number, mirror in enumerate(mirrors, 1)}
    write_text(folder / MODEL, _renamed(read_text(model), "mirror", 3, lambda name: names[model.parent / name]))
    for mirror, name in names.items():
        shutil.copyfile(mirror, folder / name)


def _renamed(text: str, key: str, depth: int, new: Callable[[str], str]) -> str:
    """The YAML text with another file name under each `key` that is `depth` mappings deep."""
    text = text.replace("\xa0", " ")
    pairs: list[tuple[Any, Any]] = [(None, yaml.compose(text, yaml.BaseLoader))]
    for _ in range(depth):
        pairs = [pair for _, node in pairs if isinstance(node, yaml.MappingNode) for pair in node.value]
    found = {node.start_mark.index: node for name, node in pairs if name and name.value == key and node.value}
    for start, node in sorted(found.items(), reverse=True):
        if (name := new(node.value)) != node.value:
            text = text[:start] + json.dumps(name) + text[node.end_mark.index :]
    return text
