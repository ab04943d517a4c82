import itertools
import shlex
from functools import partial
from pathlib import Path
from typing import Any

import click

from kopa_env import env
from kopa_launch.commands import _options
from kopa_launch.commands.train import train_aloud
from kopa_launch.reporting.tables import table
from kopa_launch.rollout.libraries import missing_extra

RECIPE = "granite-350m"


@click.command()
@click.option("--out", type=_options.FOLDER, help="By default runs/1, runs/2 and so on.")
@click.option("--tiny", is_flag=True, help="Train a tiny model that is made on the spot, with no download.")
@_options.json_option
def command(out: Path | None, tiny: bool, as_json: bool) -> None:
    """Show one scored episode, then score a pretrained model, train it on the CPU and score it again."""
    from kopa_env.tasks import with_plans
    from kopa_launch.rollout.arenas import ArenaConfig
    from kopa_policies import play_scripted

    where = ArenaConfig()
    arena = where.open()
    # A short task in which one API's reply feeds another call: a key, a look-up and its use.
    sample = with_plans(map(arena.task, arena.task_ids[:200]), "the oracle")
    task = min(sample, key=lambda task: (task.pattern != "SEQ" or task.optimal_calls < 3, task.optimal_calls))
    episode = arena.start(task.id)
    play_scripted("oracle", episode)
    say = partial(click.echo, err=as_json)
    say(f"The oracle plays a task in the sandbox, whose data is invented.\n\n{env.transcript(episode)}\n")

    out = out or next(f for number in itertools.count(1) if not (f := Path("runs", str(number))).exists())
    result: dict[str, Any] = {"training": None}
    if tiny:
        result["training"] = train_aloud("cpu", out, where, (), err=as_json)
    elif advice := missing_extra("Training") or _missing_model():
        click.echo(advice, err=True)
    else:
        from kopa_launch.commands._demo import train_and_compare

        result = train_and_compare(RECIPE, out, say)
        say(_comparison(result["tests"], out))
    if as_json:
        shown = {"task_id": task.id, "reward": episode.reward, "score": episode.score.to_json()}
        _options.echo_json({"episode": shown, **result})


def _missing_model() -> str | None:
    from kopa_launch.rollout.model_folders import has_weights
    from kopa_launch.training.recipe import compose

    model = compose(RECIPE)[0].actor_rollout_ref.model.path
    if has_weights(model):
        return None
    return f"Training needs a pretrained model. Fetch it with `hf download {model}`, or use `kopa run --tiny`."


def _comparison(tests: list[dict[str, Any]], out: Path) -> str:
    times = ("before", "after")
    rows = [[test["task_id"], *("pass" if test[time] else "fail" for time in times)] for test in tests]
    rows.append(["passed", *(f"{sum(test[time] for test in tests)} of {len(tests)}" for time in times)])
    shown = table(rows, ["task not seen in training", *times])
    return f"\n{shown}\n\nTo read the episodes: {shlex.join(['kopa', 'report', str(out / 'after')])}"
