"""`kopa edge audit`."""

import click

from kopa_launch.commands import _options


@click.command("audit")
@click.argument("tasks", metavar="[SET]", default="train")
@click.argument("against", metavar="[OTHER]", default="bench")
@_options.json_option
def audit_command(tasks: str, against: str, as_json: bool) -> None:
    """Count the questions, tools, edges and call pairs of OTHER (bench) that also occur in SET (train)."""
    from kopa_env.edge.audit import overlap
    from kopa_env.tasks.sets import load_tasks

    figures = overlap(load_tasks(tasks), load_tasks(against))
    if as_json:
        _options.echo_json(figures)
        return
    rows = [
        (
            name.replace("_", " "),
            of["tasks"],
            of["against"],
            of["shared"],
            f"{of['share']:.1%}" if of["against"] else "-",
        )
        for name, of in figures.items()
    ]
    _options.echo_table(rows, ["", tasks, against, "shared", f"share of {against}"])
