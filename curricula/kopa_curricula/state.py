"""All that a curriculum knows, which is also its file format."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from kopa_env.support.documents import Model

Name = Literal["uniform", "staged", "adaptive"]
SCALES = ("cardinality", "calls", "depth", "pattern", "rung", "tags")


class CurriculumConfig(Model):
    """A curriculum's settings.

    Args:
        name: `uniform`, `staged` or `adaptive`.
        by: What sorts tasks into levels: `cardinality`, `calls`, `depth`, `pattern`, `rung`, `tags`, or
            `file.py:function` for a function of the task that returns a number or a name.
        boundaries: For `cardinality`, `calls` or `depth`, the largest value of each level but the last.
        levels: For `pattern`, `rung`, `tags` or a function, the levels' names, easiest first.
        threshold: For `staged`, the success rate that passes a level.
        window: For `staged`, the number of the level's latest episodes that the rate is taken over.
        replay: For `staged`, the share of draws that goes to the levels already passed.
        floor: For `adaptive`, the share of draws that is spread evenly, so that a level can come back.
        memory: For `adaptive`, the weight that a level's estimate keeps at each of its groups.
    """

    name: Name = "uniform"
    by: str = "cardinality"
    threshold: float = Field(default=0.7, ge=0, le=1)
    window: int = Field(default=128, gt=0)
    replay: float = Field(default=0.25, ge=0, lt=1)
    floor: float = Field(default=0.2, gt=0, le=1)
    memory: float = Field(default=0.9, ge=0, lt=1)
    boundaries: tuple[Annotated[int, Field(ge=0)], ...] | None = Field(default=None, min_length=1)
    levels: tuple[str, ...] | None = Field(default=None, min_length=1)

    @model_validator(mode="after")
    def _describes_levels(self) -> Self:
        counted = self.by in SCALES[:3]
        if self.by not in SCALES and ":" not in self.by:
            raise ValueError(f"by: use {', '.join(SCALES)} or file.py:function, not {self.by!r}")
        if self.boundaries and not counted:
            raise ValueError(f"boundaries: they cut cardinality, calls or depth, and not {self.by}")
        if self.boundaries and list(self.boundaries) != sorted(set(self.boundaries)):
            raise ValueError("boundaries: they must rise")
        if self.levels and counted:
            raise ValueError(f"levels: {self.by} is a number, so give `boundaries`")
        if self.levels and len(set(self.levels)) < len(self.levels):
            raise ValueError("levels: a name is given twice")
        if self.by == "tags" and not self.levels:
            raise ValueError("levels: list the tags, easiest first")
        return self


class Level(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    tasks: tuple[str, ...] = Field(min_length=1)
    draws: int = Field(default=0, ge=0)
    signal: float = Field(default=1.0, ge=0, le=1)
    """The moving share of its groups with both outcomes. It starts at 1, so that every level is tried."""


class State(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    settings: CurriculumConfig
    seed: int
    levels: list[Level] = Field(min_length=1)
    passed: int = Field(default=0, ge=0)
    recent: list[bool] = Field(default_factory=list)
    """The latest outcomes at the first level that is not passed."""
    invalid: float = Field(default=0.0, ge=0, allow_inf_nan=False)
    """How many episodes outages voided among those."""

    @model_validator(mode="after")
    def _within_the_levels(self) -> Self:
        if self.passed > len(self.levels):
            raise ValueError("passed: more than there are levels")
        return self
