"""Tasks: a question plus an executable plan, or plus an answer that a person typed."""

from typing import TYPE_CHECKING

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_env.tasks.coverage import made, partly_read
    from kopa_env.tasks.english import is_english
    from kopa_env.tasks.plan_free import AnyTask, with_plans
    from kopa_env.tasks.sets import NAMES, list_tasks, save_tasks
    from kopa_env.tasks.statistics import describe
    from kopa_env.tasks.task import KINDS, LEVELS, Invocation
    from kopa_env.tasks.validity import drift
else:
    __getattr__ = on_first_use(__name__)
