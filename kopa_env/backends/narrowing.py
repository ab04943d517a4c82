"""How much of a tool a table can serve."""

import apsw

from kopa_env.backends.statement import Bindings
from kopa_env.tools.spec import Tool
from kopa_env.world.tables import quote


def narrow(tool: Tool, connection: apsw.Connection) -> Tool | None:
    """The tool without the parameters and fields that its table lacks; None if it cannot do without them."""
    columns = {row[1].lower() for row in connection.execute(f"PRAGMA table_info({quote(tool.name)})")}

    def works(clause: str) -> bool:
        try:
            connection.execute(f"SELECT 1 FROM {quote(tool.name)} {clause} LIMIT 0", Bindings(), can_cache=False)
        except apsw.SQLError:
            return False
        return True

    params = {
        name: param
        for name, param in tool.params.items()
        if param.match == "ignored"
        or (works(f"WHERE {param.sql}") if param.sql else tool.column_of(name).lower() in columns)
    }
    fields = {name: label for name, label in tool.fields.items() if name.lower() in columns}
    if not fields or any(param.required and name not in params for name, param in tool.params.items()):
        return None
    order = tool.order if tool.order and works(f"ORDER BY {tool.order}") else None
    if tool.limit and order != tool.order:
        return None  # The first few rows of another order would be a wrong answer, not a narrower one.
    if (params, fields, order) == (tool.params, tool.fields, tool.order):
        return tool
    return tool.model_copy(update={"params": params, "fields": fields, "order": order})
