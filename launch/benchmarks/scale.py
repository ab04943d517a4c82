"""The figures of docs/reference/performance.md on scale: data.go.kr's catalog through import, sandbox, graph and tasks.

The catalog is a gzipped JSON file with `operations`, each with a host, a path, a title, parameters and fields.
"""

import gzip
import json
import math
import os
import resource
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from kopa_env.env import SPEC, TASKS, OwnPlatform, Source, open_registry, write_spec_folder
from kopa_env.specs.backend import Window
from kopa_env.support import stream
from kopa_env.tasks import save_tasks
from kopa_launch.commands._options import echo_json

PLATFORM = "portal"
Operation = dict[str, Any]


def services(catalog: Path, most: int | None) -> dict[str, list[Operation]]:
    """The operations with complete fields, by their service's address. A part is a seeded draw of whole services."""
    grouped = defaultdict(list)
    for operation in json.loads(gzip.decompress(catalog.read_bytes()))["operations"]:
        if operation["fields_complete"] and operation["fields"]:
            grouped[f"https://{operation['host']}{operation['path'].rpartition('/')[0]}"].append(operation)
    chosen, room = {}, most or math.inf
    for url in stream(0, "scale").sample(sorted(grouped), len(grouped)):
        if len(grouped[url]) <= room:
            chosen[url] = grouped[url]
            room -= len(grouped[url])
    return chosen


def document(url: str, operations: list[Operation]) -> dict[str, Any]:
    """As the portal would publish the service."""

    def described(operation: Operation) -> dict[str, Any]:
        reply: dict[str, Any] = {one["name"]: {"description": one.get("label")} for one in operation["fields"]}
        for wrapper in ("item", "items", "body"):
            reply = {wrapper: {"properties": reply}}
        parameters = [{"name": "serviceKey", "required": True}, *operation["params"]]
        return {
            "operationId": operation["path"].rpartition("/")[2],
            "summary": operation["title"],
            "parameters": [one | {"in": "query", "description": one.get("label")} for one in parameters],
            "responses": {"200": {"schema": {"properties": {"header": {"type": "object"}, **reply}}}},
        }

    paths = {f"/{operation['path'].rpartition('/')[2]}": {"get": described(operation)} for operation in operations}
    return {"swagger": "2.0", "host": url, "paths": paths}


def cpu_seconds() -> float:
    return sum(os.times()[:4])


@click.command(help=__doc__)
@click.argument("catalog", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--tools", "most", type=click.IntRange(min=2), help="Only so many operations.  [default: all]")
@click.option("--tasks-per-tool", default=1.7, show_default=True)
@click.option("--workers", default=1, show_default=True)
def main(catalog: Path, most: int | None, tasks_per_tool: float, workers: int) -> None:
    stages: dict[str, dict[str, float]] = {}

    @contextmanager
    def stage(name: str) -> Iterator[None]:
        wall, cpu = time.monotonic(), cpu_seconds()
        yield
        stages[name] = {"cpu": round(cpu_seconds() - cpu, 1), "wall": round(time.monotonic() - wall, 1)}
        click.echo(f"{name}: {stages[name]}", err=True)

    with TemporaryDirectory() as scratch:
        os.environ["KOPA_HOME"] = scratch  # so that no table is left from an earlier run
        (documents := Path(scratch) / "documents").mkdir()
        for number, (url, operations) in enumerate(sorted(services(catalog, most).items())):
            (documents / f"{number:04}.json").write_text(json.dumps(document(url, operations)), encoding="utf-8")
        folder = Path(scratch) / "out"
        with stage("import and inference"):
            write_spec_folder(Source(documents, PLATFORM), folder, "sandbox", lambda *_: None)
        with stage("sandbox"):
            registry = open_registry("sandbox", 0, [str(folder / SPEC)])
            tools = registry.catalog.spec(PLATFORM).tools
            offered = list(filter(None, map(registry.backend.offer, tools)))
        own = OwnPlatform(registry, PLATFORM, folder)
        with stage("graph"):
            graph = own.learn_graph()
        with stage("tasks"):
            tasks = own.draw_tasks(graph, round(tasks_per_tool * len(tools)), workers).tasks
            save_tasks(tasks, folder / TASKS)

        def answers(tool: Any) -> bool:
            """With no arguments, or with some that EDGE found. An empty table does not count."""
            known = graph.tools[tool.name].arguments
            needs = any(param.required for param in tool.params.values())
            return bool(known or (not needs and registry.backend.call(tool, {}, Window(0, 1)).rows))

        peaks = (resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        report = {
            "tools": len(tools),
            "with_a_table": len(offered),
            "that_returned_rows": sum(map(answers, offered)),
            "usable_edges": len(graph.usable()),
            "tasks": len(tasks),
            "with_lookup": sum(bool(task.junctions) for task in tasks),
            "scenarios": len({task.scenario for task in tasks}),
            "tools_in_tasks": len({call.tool for task in tasks for call in task.golden}),
            "seconds": stages
            | {"all": {kind: round(sum(one[kind] for one in stages.values())) for kind in ("cpu", "wall")}},
            "peak_mb_of_one_process": max(peaks) // 1024,
        }
    echo_json(report)


if __name__ == "__main__":
    main()
