"""The steps that the paper gives to a language model: writing the question, judging it, and solving it again."""

from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel, Field

from kopa_env.authoring.ground import ground
from kopa_env.edge.llm import LanguageModel, UnusableReply
from kopa_env.edge.synthesis import filters, korean
from kopa_env.episode.config import EnvConfig
from kopa_env.episode.episode import Episode
from kopa_env.support.errors import Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import Plan
from kopa_env.tasks.task import Task
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.replies import join_replies
from kopa_rewards.answers import write

Job = Literal["question", "judge", "solve"]

_REWORD = """Reword this Korean question as a person would ask it. Keep its meaning exactly: every condition, \
every note in brackets and what is to be answered. Keep each {placeholder} as it is written; `values` says how each \
one reads. Add nothing, and do not answer."""
_JUDGE = """Judge a task for a tool-using agent, given its Korean question, the plan that solves it, and its answer."""
_SOLVE = """You are the agent in this episode. `prompt` has your instructions, and `turns` what has happened so far. \
Give your next action: tool calls in the form that the prompt shows, or the final answer."""


class _Question(BaseModel):
    question: str = Field(min_length=1)


class _Verdict(BaseModel):
    one_reading: bool = Field(description="The question has one reading, and the plan computes it.")
    leaks: bool = Field(description="The question gives its answer away.")
    decorative: bool = Field(description="The answer could be found without one of the plan's calls.")


class _Action(BaseModel):
    action: str


class Reviewer:
    """These come on top of the filters that run the plan, and replace none of them."""

    def __init__(self, model: LanguageModel, registry: ToolRegistry, jobs: Collection[Job]) -> None:
        self._model, self._registry, self._jobs = model, registry, jobs

    def __call__(self, task: Task) -> Task:
        try:
            if "question" in self._jobs:
                task = self._reword(task)
            if "judge" in self._jobs:
                self._judge(task)
            if "solve" in self._jobs:
                self._solve(task)
        except UnusableReply as error:
            raise Rejected("model_reply", str(error)) from None
        return task

    def _reword(self, task: Task) -> Task:
        """The model rewrites the template, so it cannot alter a name or a number, and never sees the answer."""
        plan = task.plan
        stated = templates.references(plan.wording)
        values = {reference.key: reference.apply(plan.given[reference.key]) for reference in stated}
        wording = self._model.ask(_REWORD, {"question": plan.wording, "values": values}, _Question).question
        try:
            if set(templates.references(wording)) != set(stated):
                raise ValueError("the placeholders have changed")
            plan = Plan(steps=plan.steps, answer=plan.answer, wording=wording, given=plan.given)
        except ValueError as error:
            raise Rejected("model_question", str(error)) from None
        task = ground(plan, task.tools, self._registry, task.scenario, task.domain, casual=korean.is_casual(wording))
        filters.check_wording(task, self._registry)
        return task

    def _judge(self, task: Task) -> None:
        plan = task.plan.model_dump(mode="json", exclude_defaults=True, exclude={"wording"})
        material = {"question": task.question, "plan": plan, "answer": task.answer and write(task.answer)}
        verdict = self._model.ask(_JUDGE, material, _Verdict)
        if not verdict.one_reading or verdict.leaks or verdict.decorative:
            raise Rejected("model_judge", verdict.model_dump_json())

    def _solve(self, task: Task) -> None:
        episode = Episode(task, self._registry, EnvConfig(), 0)
        turns: list[dict[str, str]] = []
        while not episode.done:
            action = self._model.ask(_SOLVE, {"prompt": episode.prompt, "turns": turns}, _Action).action
            turns.append({"action": action, "replies": join_replies(episode.step(action))})
        if not episode.score.success:
            raise Rejected("model_solution", "the model came to another result")
