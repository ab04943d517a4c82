import os
import re

import click

from kopa_env import KopaError
from kopa_launch.commands import _options
from kopa_launch.rollout.libraries import require_train_extra


@click.command()
@click.argument("project", metavar="ENTITY/PROJECT")
@_options.json_option
def command(project: str, as_json: bool) -> None:
    """Add the training dashboard to a W&B project.

    Runs of `kopa train` go to the project `kopa`, unless trainer.project_name names another.
    """
    if not re.fullmatch(r"[^/\\#?%:\s]+/[^/\\#?%:]+", project):
        raise KopaError(f"{project!r} is not ENTITY/PROJECT, such as my-team/kopa")
    require_train_extra("kopa dashboard", ("wandb", "wandb_workspaces"))
    os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
    from kopa_launch.reporting.dashboard import build, save

    url = save(build(*project.split("/")))
    _options.echo_result(as_json, {"dashboard": url}, f"Saved {url}")
