"""From scenarios to tasks, with the checks that reject an unfair one."""

from typing import TYPE_CHECKING

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_env.authoring.build import TaskBuilder
    from kopa_env.authoring.scenario import load_scenarios, scenario_text
    from kopa_env.authoring.selection import ground_scenarios, spread
    from kopa_env.openapi.spec_file import write_spec
else:
    __getattr__ = on_first_use(__name__)
