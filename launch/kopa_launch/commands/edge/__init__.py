"""`kopa edge`."""

import click

from kopa_launch.commands.edge.graph import graph_command

command = click.Group("edge", [graph_command], help="Learn the tool graph by execution, and draw tasks from it.")
