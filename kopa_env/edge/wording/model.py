"""The steps that the paper gives to a language model: writing the question, judging it, and solving the task again."""

from collections.abc import Collection
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field

from kopa_env.authoring.scenario import Scenario
from kopa_env.edge.llm import LanguageModel, UnusableReply
from kopa_env.episode.config import EnvConfig
from kopa_env.episode.episode import Episode
from kopa_env.support.errors import Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.runner import needed_tools
from kopa_env.tasks.task import Task
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.replies import join_replies

Job = Literal["question", "judge", "solve"]
M = TypeVar("M", bound=BaseModel)

_WORD = """`draft` says stiffly what `plan` computes. Write three Korean questions, of different structure and \
politeness, that a person with a reason would ask for exactly that, and one in English. State the need, never the \
steps, the tools or the fields. Keep every condition. Use each {placeholder} of the draft as it is written; `values` \
has an example of each. Like the draft, leave out the conditions of a step with `ask`, and give no hint of namesakes, \
near names or totals. If nobody would ask this, give no question."""
_JUDGE = """Judge a question for a tool-using agent against the plan that is meant to answer it. `values` has an \
example of each {placeholder}. The question is meant to leave open the conditions of a step with `ask`, which the user \
gives when asked, and to say nothing of rows that are totals. Neither is a second reading."""
_SOLVE = """You are the agent in this episode. `prompt` has your instructions, and `turns` what has happened so far. \
Give your next action: tool calls in the form that the prompt shows, or the final answer."""


class _Wording(BaseModel):
    questions: list[str] = Field(max_length=5)
    english: str = ""


class _Verdict(BaseModel):
    one_reading: bool = Field(description="The question has one reading, and the plan computes it.")
    leaks: bool = Field(description="The question gives away its answer, or a value that the plan looks up.")
    decorative: bool = Field(description="The answer could be found without one of the plan's calls.")


class _Action(BaseModel):
    action: str


class ModelWriter:
    """The model writes templates, once for a scenario, so it cannot alter a name or a number and sees no answer."""

    def __init__(self, model: LanguageModel, registry: ToolRegistry, jobs: Collection[Job]) -> None:
        self._model, self._registry, self._jobs = model, registry, jobs

    def word(self, shape: Scenario, example: Task) -> Scenario:
        """The shape with those of the model's questions that pass the checks. Raises Rejected if none does."""
        stated = {reference.key for reference in templates.references(*shape.question)}
        material: dict[str, Any] = {
            "plan": shape.model_dump(mode="json", exclude_defaults=True, include={"steps", "answer"}),
            "tools": {tool.name: tool.description for tool in needed_tools(example.plan, self._registry)},
            "values": {key: example.plan.given[key] for key in sorted(stated)},
        }
        questions, english = list(shape.question), None
        if "question" in self._jobs:
            wording = self._ask(_WORD, {"draft": shape.question[0], **material}, _Wording)
            if not wording.questions:
                raise Rejected("unnatural", "nobody would ask this")
            questions = [text for text in wording.questions if _has_slots(text, stated)]
            english = wording.english if _has_slots(wording.english, stated) else None
            if not questions:
                raise Rejected("model_question", "the placeholders have changed")
        if "judge" in self._jobs:
            verdicts = [self._ask(_JUDGE, {"question": text, **material}, _Verdict) for text in questions]
            fair = [verdict.one_reading and not (verdict.leaks or verdict.decorative) for verdict in verdicts]
            if not any(fair):
                raise Rejected("model_judge", verdicts[0].model_dump_json())
            questions = [text for text, passed in zip(questions, fair, strict=True) if passed]
        return shape.model_copy(update={"question": tuple(questions), "english": english})

    def confirm(self, *tasks: Task) -> None:
        """Raises Rejected unless the model, playing each episode, comes to the task's result."""
        for task in tasks if "solve" in self._jobs else ():
            self._solve(task)

    def _solve(self, task: Task) -> None:
        episode = Episode(task, self._registry, EnvConfig(), 0)
        turns: list[dict[str, str]] = []
        while not episode.done:
            action = self._ask(_SOLVE, {"prompt": episode.prompt, "turns": turns}, _Action).action
            turns.append({"action": action, "replies": join_replies(episode.step(action))})
        if not episode.score.success:
            raise Rejected("model_solution", "the model came to another result")

    def _ask(self, instructions: str, material: object, reply: type[M]) -> M:
        try:
            return self._model.ask(instructions, material, reply)
        except UnusableReply as error:
            raise Rejected("model_reply", str(error)) from None


def _has_slots(question: str, stated: set[str]) -> bool:
    try:
        return {reference.key for reference in templates.references(question)} == stated
    except ValueError:
        return False
