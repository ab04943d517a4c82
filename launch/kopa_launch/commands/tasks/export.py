from pathlib import Path

import click

from kopa_env.support.errors import KopaError
from kopa_launch.commands import _options


@click.command("export")
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .jsonl file for oracle transcripts, or a .parquet file for veRL's dataset.",
)
@_options.tasks_option
@_options.max_cardinality_option
@_options.shortest_option
@_options.distractors_option
@_options.backend_option
@_options.world_seed_option
@_options.specs_option
@_options.seed_option
@_options.json_option
def export_command(
    out: Path,
    tasks: str,
    max_cardinality: int | None,
    shortest: int | None,
    distractors: int | None,
    backend: str,
    world_seed: int | None,
    specs: tuple[str, ...],
    seed: int,
    as_json: bool,
) -> None:
    """Write oracle transcripts for supervised training, or the tasks for veRL."""
    from tqdm import tqdm

    from kopa_launch.rollout.arenas import ArenaConfig
    from kopa_launch.rollout.task_sets import shortest_tasks
    from kopa_launch.rollout.transcripts import write_transcripts
    from kopa_launch.training.parquet import write_dataset

    kind = {".jsonl": "transcripts", ".parquet": "rows"}.get(out.suffix.lower())
    if kind is None:
        raise KopaError(f"{out}: --out must end in .jsonl (oracle transcripts) or .parquet (veRL's dataset)")
    setting = ArenaConfig(tasks=tasks, backend=backend, world_seed=world_seed, specs=specs, distractors=distractors)
    arena = setting.open()
    source = Path(setting.anchored().tasks)
    if out.exists() and source.is_absolute() and out.samefile(source):
        raise KopaError(f"{out} is the task file itself; choose another --out")
    task_ids = tqdm(shortest_tasks(arena, shortest, max_cardinality), unit="task", leave=False, disable=None, delay=1)
    if kind == "transcripts":
        count = write_transcripts(out, arena, task_ids, seed)
    else:
        count = write_dataset(out, setting, arena, task_ids, seed)
    if as_json:
        _options.echo_json({"out": str(out), "tasks": count})
    else:
        click.echo(f"Wrote {count:,} {kind} to {out}")
