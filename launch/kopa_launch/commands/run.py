import itertools
from pathlib import Path

import click

from kopa_launch import options
from kopa_launch.commands.train import train_aloud
from kopa_launch.training.extras import missing_extra


@click.command()
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="By default runs/1, runs/2 and so on.")
@options.json_option
def command(out: Path | None, as_json: bool) -> None:
    """Show one scored episode, then briefly train a tiny model."""
    from kopa_env.rendering import transcript
    from kopa_launch.training.setting import Setting
    from kopa_policies import play_scripted

    setting = Setting()
    arena = setting.open()
    # The shortest task in which one API's reply feeds another call: a key, a look-up and its use.
    task = min(arena.tasks, key=lambda task: (task.pattern != "SEQ" or task.optimal_calls < 3, task.optimal_calls))
    episode = arena.start(task.id)
    play_scripted("oracle", episode)
    click.echo(
        f"The oracle plays a task in the sandbox, whose data is invented.\n\n{transcript(episode)}\n", err=as_json
    )

    training = None
    if advice := missing_extra("Training"):
        click.echo(advice, err=True)
    else:
        folders = (Path("runs", str(number)) for number in itertools.count(1))
        training = train_aloud("cpu", out or next(f for f in folders if not f.exists()), setting, (), err=as_json)
    if as_json:
        shown = {"task_id": task.id, "reward": episode.reward, "score": episode.score.to_json()}
        options.echo_json({"episode": shown, "training": training})
