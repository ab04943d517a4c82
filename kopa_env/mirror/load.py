"""Loading files into a mirror: all of them, or none."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from kopa_env.backends.live.settings import today_in_korea
from kopa_env.catalog import Catalog
from kopa_env.mirror.append import LoadKey, kept_parts
from kopa_env.mirror.draft import MirrorDraft, Part, WriteResult, editing
from kopa_env.mirror.headers import ColumnMatcher
from kopa_env.mirror.manifest import Manifest, TableSource, locate, open_manifest, shipped, shipped_names
from kopa_env.mirror.rows import Choice
from kopa_env.mirror.stage import OWN, StagingDatabase
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path


@dataclass(frozen=True)
class LoadJob:
    """One tool's table, with its files found."""

    tool: Tool
    feed: TableSource
    files: Mapping[str, Sequence[Path]]
    manifest: Manifest
    loose: bool = False
    """The files were named one by one, with no manifest."""


def file_job(tool: Tool, feed: TableSource) -> LoadJob:
    """The feed's files are paths. They are read by name, so that their order on a command line changes nothing."""
    paths = sorted({Path(name).resolve(): Path(name) for name in feed.files}.values(), key=lambda p: (p.name, p))
    return LoadJob(tool, feed, {OWN: paths}, Manifest(format=1), loose=True)


def folder_jobs(
    catalog: Catalog, folder: str | Path, manifest_name: str | None = None
) -> tuple[list[LoadJob], list[str]]:
    """The tools that a folder's files feed, and a note for each file or tool that is passed over.

    A manifest that is named must find all of its files. Otherwise a shipped tool is taken if all of its own are there.
    """
    manifests = {manifest_name: open_manifest(manifest_name)} if manifest_name else {}
    manifests = manifests or {name: shipped(name) for name in shipped_names()}
    folder, jobs, notes = user_path(folder), [], []
    reasons: dict[Path | None, str] = {}
    for platform, manifest in manifests.items():
        reasons |= {locate(folder, name): reason for name, reason in manifest.unmatched.items()}
        for name, feed in manifest.tools.items():
            if OWN in map(str.lower, feed.joins):
                raise KopaError(f"{platform}: {name}: a join cannot be named {OWN}")
            sources = {OWN: feed, **feed.joins}
            found = {file: locate(folder, file) for source in sources.values() for file in source.files}
            missing = ", ".join(file for file, path in found.items() if path is None)
            if not missing:
                files = {alias: [p for f in source.files if (p := found[f])] for alias, source in sources.items()}
                jobs.append(
                    LoadJob(
                        catalog.tool(name, [platform] if platform in shipped_names() else []), feed, files, manifest
                    )
                )
            elif manifest_name:
                raise KopaError(f"{folder} lacks {missing}, which {manifest_name} needs for {name}")
            elif any(found[file] for file in feed.files):
                notes.append(f"{name} is not loaded: {folder} lacks {missing}")
    used = {path for job in jobs for paths in job.files.values() for path in paths}
    for path in sorted(folder.iterdir()):
        if path not in used and path.name.lower().removesuffix(".gz").endswith((".csv", ".tsv", ".xlsx")):
            notes.append(f"{path.name} is not loaded: {reasons.get(path, 'no tool is fed by it.')}")
    if not jobs:
        advice = f"{folder}: no manifest finds its files here; name files with --tool, or give --manifest"
        raise KopaError("\n".join([advice, *notes]))
    return jobs, notes


def load(
    path: str | Path,
    jobs: Sequence[LoadJob],
    today: dt.date | None = None,
    append: bool = False,
    progress: Callable[[Sequence[LoadJob]], Iterable[LoadJob]] = iter,
    replace: bool = False,
    earlier: Choice | None = None,
) -> list[WriteResult]:
    """Load `jobs` into the mirror at `path`, each in place of its tool's table. A failure changes nothing.

    `today` pins the mirror's date. `append` adds to the tables, and `earlier` then settles the rows that a file gave
    before it changed. A table that was pulled cost requests, so it is dropped only with `replace`.
    """
    if earlier and not append:
        raise KopaError("--earlier goes with --append")
    if append and replace:
        raise KopaError("--append keeps a table's rows and --replace drops them; give one of the two")
    names = [job.tool.name for job in jobs]
    if twice := [name for name in names if names.count(name) > 1]:
        raise KopaError(f"two of the sources feed {twice[0]}; load one, then the other with --append")
    with editing(user_path(path), today) as draft:
        return [_write(draft, job, append, replace, earlier) for job in progress(jobs)]


def _write(draft: MirrorDraft, job: LoadJob, append: bool, replace: bool, earlier: Choice | None) -> WriteResult:
    tool, feed = job.tool, job.feed
    matcher = ColumnMatcher(tool, job.manifest)
    with closing(StagingDatabase(matcher, feed, job.files, matcher.downloads if job.loose else ())) as stage:
        present = {column.lower() for column in stage.columns}
        where = job.files[OWN][0]
        if not present & {name.lower() for name in tool.fields}:
            raise KopaError(f"{where}: no column has values for a field of {tool.name}")
        for name, param in tool.params.items():
            column = tool.column_of(name)
            if param.required and not param.sql and param.match != "ignored" and column.lower() not in present:
                raise KopaError(
                    f"{where}: {tool.name} requires {name} ({param.label}), and no column has values for it; "
                    f"add --set {column}=VALUE, --rename HEADER={column} or --derive {column}=SQL"
                )
        feed, parts = stage.feed, {}
        # A manifest's files make one table together. Files that were named one by one can be replaced one by one.
        for paths in [[path] for path in job.files[OWN]] if job.loose else [job.files[OWN]]:
            key = LoadKey.of(paths, feed)
            origin = " ".join(filter(None, [", ".join(key.names) + ".", job.manifest.credit, feed.note]))
            day = feed.date or job.manifest.date or today_in_korea()
            parts[key] = Part(stage.rows(paths[0] if job.loose else None), origin, day)
        before, kept, notes = draft.count(tool), dict[str, Part](), list[str]()
        if append:
            comparable = stage.columns if tuple(stage.columns) == draft.columns(tool) else []
            identity = [n for n, name in enumerate(comparable) if not matcher.is_amount(name)]
            kept, notes = kept_parts(draft.earlier(tool), parts, Counter(stage.rows()), identity, earlier)
        elif not replace and any(LoadKey.parse(key) is None for key, _ in draft.earlier(tool)):
            raise KopaError(
                f"{tool.name} has {before:,} rows that were pulled, and this load would drop them; "
                "say so with --replace, or load into another mirror"
            )
        count = draft.put(tool, stage.columns, {str(key): part for key, part in parts.items()}, kept)
        return WriteResult(tool.name, count, before, stage.notes + notes)
