"""What an agent can call: API operations described by specs, and the local tools."""

from typing import TYPE_CHECKING

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_env.tools.actions import ToolCall, in_foreign_syntax
    from kopa_env.tools.actions import as_text as action_text
    from kopa_env.tools.actions import loads as load_json
    from kopa_env.tools.actions import parse as parse_action
    from kopa_env.tools.actions import write as write_calls
    from kopa_env.tools.local import ASK, CALCULATOR, LOCAL_TOOLS, SEARCH
    from kopa_env.tools.observations import Renderer
    from kopa_env.tools.registry import BoundTool, ToolRegistry
    from kopa_env.tools.replies import Reply, join_replies
    from kopa_env.tools.schemas import api_schema
    from kopa_env.tools.toolbox import Toolbox
    from kopa_env.tools.translations import in_english
    from kopa_env.tools.workspace import WRITERS
else:
    __getattr__ = on_first_use(__name__)
