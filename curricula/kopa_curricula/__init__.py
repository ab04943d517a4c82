"""Task samplers by cardinality, pattern or depth, with a state that can be saved."""

from kopa_curricula.curriculum import Curriculum
from kopa_curricula.wrapper import CurriculumWrapper

__all__ = ["Curriculum", "CurriculumWrapper"]
