"""Task samplers over levels of tasks, with a state that can be saved."""

from kopa_curricula.curriculum import Curriculum
from kopa_curricula.levels import by_level
from kopa_curricula.wrapper import CurriculumWrapper

__all__ = ["Curriculum", "CurriculumWrapper", "by_level"]
