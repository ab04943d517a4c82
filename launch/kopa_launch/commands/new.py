"""`kopa new`."""

import shlex
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kopa_env import KopaError, env, support
from kopa_env.support import printable
from kopa_launch.commands import _options
from kopa_launch.reporting.tables import percent

if TYPE_CHECKING:
    from kopa_env import Task
    from kopa_env.backends import Tool
    from kopa_env.edge import Graph

_QUESTIONS, _NAMED = 3, 2
_MOST_CHEATING, _ENOUGH_LOOKUPS = 0.02, 0.6
_SPARE = 0.04
"""The share of further tasks that are drawn, to stand in for any that fail the audit."""
_QUIET_SECONDS = 5
_STAGES = {
    "import": "Importing documents",
    "sandbox": "Generating tables",
    "skeleton": "Matching fields to parameters",
    "graph": "Making calls to try the links",
    "tasks": "Drawing tasks",
    "audit": "Auditing",
}


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=_options.FOLDER, help="A new or empty folder.")
@click.option("--count", type=_options.COUNT, default=200, show_default=True, help="Tasks to make.")
@click.option("--platform", help="The start of each tool's name.  [default: from the name of FILE]")
@click.option("--base-url", help="The server, where the document names none or another.")
@click.option("--posts", is_flag=True, help="Take POST operations too. Only for those that change nothing.")
@click.option("--model", help="A language model that words and judges each scenario, and solves each task.")
@_options.model_url_option
@click.option("--workers", type=_options.COUNT, default=2, show_default=True, help="They change no result.")
@_options.backend_option
@_options.seed_option
@_options.json_option
def command(
    file: Path,
    out: Path,
    count: int,
    platform: str | None,
    base_url: str | None,
    posts: bool,
    model: str | None,
    model_url: str | None,
    workers: int,
    backend: str,
    seed: int,
    as_json: bool,
) -> None:
    """Make a sandbox and verified tasks from an OpenAPI document.

    FILE is an OpenAPI 3 or Swagger 2 document, a folder of them, or a spec. To make the tasks again after editing
    spec.yaml or sandbox.yaml, give that spec.yaml as FILE.
    """
    from kopa_env import Arena, edge
    from kopa_env.tasks import is_english, save_tasks
    from kopa_launch.evaluation.audit import audit

    if bool(model) != bool(model_url):
        raise KopaError("--model and --model-url go together")
    writer = edge.LanguageModel(model_url, model) if model and model_url else None
    workers = 1 if backend.startswith("live") else workers  # One client keeps to the service's rate.
    progress = _Progress()
    with support.atomic_folder(out) as folder:
        progress("import", 0, 1)
        made = env.write_spec_folder(env.Source(file, platform, base_url, posts), folder, backend, progress)
        try:
            registry = env.open_registry(backend, None, [str(folder / env.SPEC)])
            own = env.OwnPlatform(registry, made.platform, folder, seed, progress)
            graph = own.learn_graph()
            corpus = own.draw_tasks(graph, count + int(_SPARE * count), workers, writer)
        except env.NoChains as error:
            raise KopaError(printable(f"{file} can give no chained task: {error}")) from None
        except KopaError as error:  # The files are copies, which are about to go.
            original = f"{file if file.is_dir() else file.parent}/" if made.copied else "the generated "
            raise KopaError(printable(str(error).replace(f"{folder}/", original))) from None
        tools = registry.catalog.spec(made.platform).tools
        language = "en" if all(is_english(task.plan.wording) for task in corpus.tasks) else "ko"
        progress("audit", 0, len(corpus.tasks))
        arena = partial(Arena, backend=backend, specs=[folder / env.SPEC], language=language)
        tasks, audited, dropped = _audited(
            corpus.tasks, count, lambda kept: audit(arena(kept), seed, workers, partial(progress, "audit"))
        )
        save_tasks(tasks, folder / env.TASKS)
        unused = _unused(tools, graph)
        notes = [*made.notes, *(f"{name} was left out: {why}." for why, names in unused.items() for name in names)]
        if notes:
            support.write_text(folder / "notes.txt", printable("\n".join(notes)) + "\n")

    needed = {call.tool for task in tasks for call in task.golden}
    chained = [task for task in tasks if task.junctions]
    result = {
        "out": str(out),
        "platform": made.platform,
        "language": language,
        "tools": len(tools),
        "tools_in_tasks": len(needed & {tool.name for tool in tools}),
        "edges": len(graph.usable()),
        "scenarios": len({task.scenario for task in tasks}),
        "asked": count,
        "tasks": len(tasks),
        "with_lookup": len(chained),
        "questions": list({task.scenario: task.question for task in chained or tasks}.values())[:_QUESTIONS],
        "left_out": made.left_out | unused,
        "notes": notes,
        "rejected": dict(corpus.rejected.most_common()),
        "dropped_by_audit": dropped,
        "audit": {name: found["success"] for name, found in audited.items() if found["tasks"]},
        "commands": _commands(out, backend, language, max(task.tokens for task in tasks)),
    }
    _options.echo_result(as_json, result, printable(_text(result)))


class _Progress:
    """A line when a stage begins, and another every few seconds, so that a log shows it as a terminal does."""

    def __init__(self) -> None:
        self._stage = ""
        self._began = self._said = time.monotonic()

    def __call__(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if stage != self._stage or now - self._said > _QUIET_SECONDS:
            share = (f": {done:,}" + f" of {total:,}" * bool(total)) * (stage == self._stage)
            click.echo(f"{now - self._began:4.0f} s  {_STAGES[stage]}{share}", err=True)
            self._stage, self._said = stage, now


def _unused(tools: Sequence["Tool"], graph: "Graph") -> dict[str, list[str]]:
    """The tools that no task could be drawn on, by the reason."""
    unused: dict[str, list[str]] = {}
    for tool in tools:
        if not tool.fields:
            unused.setdefault("its reply is not described", []).append(tool.name)
        elif tool.name not in graph.tools or not graph.tools[tool.name].arguments:
            unused.setdefault("no call to it returned rows", []).append(tool.name)
    return unused


def _audited(
    drawn: Sequence["Task"], count: int, audit: Callable[[list["Task"]], dict[str, dict[str, Any]]]
) -> tuple[list["Task"], dict[str, dict[str, Any]], dict[str, int]]:
    """Up to `count` tasks, their audit, and how many were dropped for each policy that they failed it with."""
    twinned = {task.scenario for task in drawn if task.proof}
    dropped = Counter[str]()
    while drawn:
        kept = {task.id for task in sorted(drawn, key=lambda task: task.scenario not in twinned)[:count]}
        tasks = [task for task in drawn if task.id in kept]
        results = audit(tasks)
        if invalid := sum(found["invalid"] for found in results.values()):
            raise KopaError(f"{invalid} episodes of the audit were invalid, as the service failed; run it again")
        faulty = {
            task_id: name
            for name, found in results.items()
            if name == "oracle" or (found["success"] or 0) >= _MOST_CHEATING
            for task_id in found["unexpected"]
        }
        if not faulty:
            return tasks, results, dict(dropped)
        dropped.update(faulty.values())
        drawn = [task for task in drawn if task.id not in faulty]
    raise KopaError(f"no task passed the audit, which they failed with {', '.join(dropped)}")


def _commands(out: Path, backend: str, language: str, tokens: int) -> dict[str, str]:
    """`tokens` is the estimate for the longest episode."""
    where = ["--tasks", str(out / env.TASKS), "--specs", str(out / env.SPEC)]
    where += ["--backend", backend] * (backend != "sandbox")
    english = language == "en"
    runs = Path("runs") / out.resolve().name
    served = ["--policy", "endpoint", "--model", "MODEL", "--model-url", "http://127.0.0.1:8000/v1"]
    # The recipe's limits are for short tasks that need one row, and few of these are such.
    room = 1024 * (1 + tokens // 1024)
    overrides = ["kopa.max_cardinality=null", f"data.max_response_length={room}"]
    overrides += [f"kopa.loop.max_turn_tokens={room // 2}", *["kopa.env.language=en"] * english]
    commands = {
        "play": ["play", *where, *["--language", "en"] * english],
        "evaluate": ["eval", *where, *["--language", "en"] * english, *served, "--out", f"{runs}-eval"],
        "train": ["train", "--recipe", "granite-350m", *where, "--out", f"{runs}-train", *overrides],
    }
    return {name: shlex.join(["kopa", *words]) for name, words in commands.items()}


def _text(result: dict[str, Any]) -> str:
    lines = [
        f"{result['tasks']:,} tasks are in {result['out']}, {result['with_lookup']:,} of them with a lookup. They come "
        f"from {result['scenarios']:,} scenarios, and use {result['tools_in_tasks']:,} of {result['tools']:,} tools."
    ]
    if result["tasks"] < result["asked"]:
        lines.append(f"The API gave fewer than the {result['asked']:,} asked for. More rows or operations give more.")
    if result["with_lookup"] < _ENOUGH_LOOKUPS * result["tasks"]:
        lines.append(
            "Few need a lookup, since few of its operations take an id or a name that another returns, and add to what "
            "that one showed. Put the documents of related APIs in one folder with it for more."
        )
    lines += ["", *(f"  {question}" for question in result["questions"])]
    if result["left_out"]:
        lines += ["", "Left out:"]
        for reason, names in sorted(result["left_out"].items(), key=lambda item: -len(item[1]))[:6]:
            more = f" and {len(names) - _NAMED:,} more" * (len(names) > _NAMED)
            lines.append(f"  {', '.join(names[:_NAMED])}{more}: {reason}")
    if result["notes"]:
        lines += ["", f"{result['out']}/notes.txt lists all that was left out or assumed."]
    cheats = {name: success for name, success in result["audit"].items() if name != "oracle"}
    faults = ", ".join(f"{name} {number}" for name, number in result["dropped_by_audit"].items())
    dropped = f" Before that, tasks were dropped for failing it ({faults})." * bool(faults)
    best = f"the best of {len(cheats)} cheats {percent(max(cheats.values()))}"
    lines += ["", f"Audit: the oracle scores {percent(result['audit']['oracle'])}, and {best}.{dropped}"]
    for name, words in result["commands"].items():
        lines += ["", f"To {name}:", f"  {words}"]
    return "\n".join(lines)
