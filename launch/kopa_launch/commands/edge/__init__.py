import click

from kopa_env import edge
from kopa_launch.commands import _options
from kopa_launch.commands.edge.graph import graph_command
from kopa_launch.commands.edge.tasks import tasks_command
from kopa_launch.reporting.tables import table

command = click.Group(
    "edge", [graph_command, tasks_command], help="Learn the tool graph by execution, and draw tasks from it."
)


@command.command("audit")
@click.argument("tasks", metavar="[SET]", default="train")
@click.argument("against", metavar="[OTHER]", default="bench")
@_options.json_option
def audit_command(tasks: str, against: str, as_json: bool) -> None:
    """Count the questions, tools, edges and call pairs of OTHER (bench) that also occur in SET (train)."""
    from kopa_env import load_tasks
    from kopa_env.tasks import with_plans

    figures = edge.overlap(*(with_plans(load_tasks(name), "this audit") for name in (tasks, against)))
    rows = []
    for name, of in figures.items():
        share = f"{of['share']:.1%}" if of["against"] else "-"
        rows.append((name.replace("_", " "), of["tasks"], of["against"], of["shared"], share))
    _options.echo_result(as_json, figures, table(rows, ["", tasks, against, "shared", f"share of {against}"]))
