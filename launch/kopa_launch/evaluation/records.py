"""A line of episodes.jsonl: one played episode, with its score and the cause of its failure."""

from dataclasses import replace
from typing import Literal, Self

from pydantic import Field

from kopa_env import EnvConfig
from kopa_env.env import earned, episode_score
from kopa_env.support import Model
from kopa_env.tasks import AnyTask
from kopa_launch.evaluation.config import Job
from kopa_launch.rollout.causes import Cause, diagnose
from kopa_policies.chat import Completion, Conversation
from kopa_policies.custom import PolicySource
from kopa_policies.judge import open_answer
from kopa_rewards.scoring import Reward, Score, score
from kopa_rewards.trace import Trace


class EpisodeRecord(Model):
    format: Literal[1]
    task_id: str
    seed: int
    rollout: int
    valid: bool
    score: Score
    reward: float | None = None
    """Given once the run has been played and judged. An invalid episode has none."""
    cause: Cause | None = None
    evidence: str = ""
    """What in the trace points to the cause."""
    fault: str = ""
    """Why the policy gave no reply, or only part of one."""
    judged: bool | None = None
    """The judge's verdict on an open-ended answer."""
    tokens: int
    """The episode's length, by the estimate that is the same for every model."""
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    """As the model counted them, summed over the turns."""
    trace: Trace
    said: dict[str, Completion] = Field(default_factory=dict)
    """Of an invalid episode: the policy's replies, which stand when it is played again."""
    policy_modules: dict[str, PolicySource] = Field(default_factory=dict, exclude=True)
    """On their way from the process that played the episode to run.json."""

    @classmethod
    def of(cls, job: Job, conversation: Conversation) -> Self:
        episode = conversation.episode
        record = cls(
            format=1,
            **job._asdict(),
            valid=episode.trace.valid,
            score=episode.score,
            fault=conversation.fault,
            tokens=episode.tokens,
            prompt_tokens=conversation.prompt_tokens,
            completion_tokens=conversation.completion_tokens,
            trace=episode.trace,
            said={} if episode.trace.valid else conversation.said,
        )
        return record._explained(episode.task, episode.score)

    @property
    def job(self) -> Job:
        return Job(self.task_id, self.seed, self.rollout)

    @property
    def outage(self) -> str:
        """What voided an invalid episode."""
        replies = [reply for turn in self.trace.turns for reply in turn.replies]
        return self.trace.invalid_because or self.fault or "".join(replies[-1:])

    def awaits_verdict(self, task: AnyTask) -> bool:
        return self.judged is None and self.score.response == 0 and open_answer(task, self.trace) is not None

    def rescored(self, task: AnyTask, env: EnvConfig) -> Self:
        """Scored from the trace and the stored verdict, with no backend and no model."""
        result = score(env.as_played(task).goal(env.helpers), self.trace)
        if self.judged is not None and result.response == 0:
            reasons = (*result.reasons, f"JUDGE: the answer {'agrees' if self.judged else 'disagrees'} in meaning")
            success = self.judged and result.environment != 0
            action = None if result.action_ungated is None else result.action_ungated * success
            result = replace(result, success=success, response=float(self.judged), action=action, reasons=reasons)
        return self._explained(env.as_played(task), result)

    def rewarded(self, reward: Reward) -> Self:
        result = episode_score(self.score, self.trace, self.tokens, self.completion_tokens)
        return self.model_copy(update={"reward": earned(reward, result) if self.valid else None})

    def _explained(self, task: AnyTask, result: Score) -> Self:
        cause, evidence = diagnose(task, self.trace, result) or (None, "")
        return self.model_copy(update={"score": result, "reward": None, "cause": cause, "evidence": evidence})
