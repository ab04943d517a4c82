"""One episode as veRL wants it: token ids as they were sampled, a mask over everything else, and the reward."""

import asyncio
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar

from verl.experimental.agent_loop.agent_loop import AgentLoopBase, AgentLoopMetrics, AgentLoopOutput

from kopa_env import Episode
from kopa_env.env import PROMPT_END, play_completion
from kopa_launch.rollout.arenas import start_episode
from kopa_launch.rollout.episode_files import episode_line
from kopa_launch.rollout.metrics import Played, played
from kopa_launch.rollout.transcripts import episode_seed
from kopa_launch.training.process import TrainingFailure

T = TypeVar("T")

# A worker's episodes share one event loop, and a step may wait on a network. The loop's own few threads stay free
# for veRL's tokenising.
_threads = ThreadPoolExecutor(max_workers=64, thread_name_prefix="episode")


async def _off_the_loop(function: Callable[..., T], *args: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, function, *args)


def _timed(function: Callable[..., T], *args: object) -> tuple[T, float]:
    """The result, and the CPU time that this thread spent on it."""
    started = time.thread_time()
    return function(*args), time.thread_time() - started


@dataclass(slots=True)
class _Rollout:
    ids: list[int]
    """The prompt and all that follows. `mask` and `log_probs` cover only what follows."""
    log_probs: list[float] | None
    mask: list[int] = field(default_factory=list)
    versions: list[int] = field(default_factory=list)
    """The steps whose weights did the sampling."""
    metrics: AgentLoopMetrics = field(default_factory=AgentLoopMetrics)
    env_seconds: float = 0.0


class EpisodeLoop(AgentLoopBase):
    """Made anew by veRL for each episode. The keyword arguments are the recipe's `kopa.loop`."""

    def __init__(
        self, *args: Any, max_turn_tokens: int = 2048, retries: int = 2, retry_seconds: float = 2.0, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._max_turn_tokens, self._retries, self._retry_seconds = max_turn_tokens, retries, retry_seconds
        self._request_id = uuid.uuid4().hex
        self._sampled: dict[int, Any] = {}
        """Each turn, by a hash of the tokens before it. They stand in a retry: sampling them anew would give a second
        chance to just those episodes that run into outages."""

    async def run(self, sampling_params: dict[str, Any], **row: Any) -> AgentLoopOutput | list[AgentLoopOutput]:
        """Play the row's task. No output means an outage on every try: veRL then leaves the episode out."""
        info = row["extra_info"]
        task_id = info["task_id"]
        try:
            # A group shares its task and its seed. The next step has other keys.
            seed = episode_seed(info["seed"], task_id, row["global_steps"])
            for attempt in range(self._retries + 1):
                if attempt:
                    await asyncio.sleep(self._retry_seconds * 2 ** (attempt - 1))
                episode, seconds = await _off_the_loop(_timed, start_episode, info["setting"], task_id, seed)
                rollout = await self._play(episode, sampling_params)
                if episode.trace.valid:
                    prompt_tokens, first = len(rollout.ids) - len(rollout.mask), row.get("session_id") == 0
                    report = played(episode, rollout.mask, prompt_tokens, attempt, seconds + rollout.env_seconds, first)
                    stored = episode_line(episode, seed, report.sampled_tokens)
                    return _output(rollout, replace(report, stored=stored), len(episode.turns))
        except Exception as error:
            raise TrainingFailure(f"task {task_id}: {type(error).__name__}: {error}") from error
        return []

    async def _play(self, episode: Episode, sampling_params: dict[str, Any]) -> _Rollout:
        messages, tools = episode.messages, episode.tools
        rollout = _Rollout(await self._prompt(messages, tools), [] if sampling_params.get("logprobs") else None)
        while not episode.done:
            prompt = self.tokenizer.decode(rollout.ids[-PROMPT_END:])
            text, cut_off = await self._sample(rollout, sampling_params)
            started = time.perf_counter()
            replies, seconds = await _off_the_loop(_timed, play_completion, episode, text, prompt, cut_off)
            rollout.env_seconds += seconds
            rollout.metrics.tool_calls += time.perf_counter() - started
            if episode.done:
                break
            before = [*messages, {"role": "assistant", "content": episode.turns[-1].action}]
            messages = [*before, *({"role": "tool", "content": reply} for reply in replies)]
            merged, mask, log_probs = await self.ct_merge_context_msg(
                before, messages, rollout.ids, rollout.mask, rollout.log_probs, tools=tools
            )
            if len(mask) < self.rollout_config.response_length:
                rollout.ids, rollout.mask, rollout.log_probs = merged.token_ids, mask, log_probs
            else:
                episode.truncate("context_limit")
        episode.sampled_tokens = sum(rollout.mask)
        return rollout

    async def _prompt(self, messages: list[Any], tools: list[Any]) -> list[int]:
        # veRL's `ct_build_initial_tokens` would cut a long prompt from the left, which is where the tools are.
        ids: list[int] = await _off_the_loop(
            lambda: self.continuous_token_builder.build_initial_tokens(messages, tools=tools)
        )
        if len(ids) > (limit := self.rollout_config.prompt_length):
            raise ValueError(f"its prompt takes {len(ids)} tokens, and data.max_prompt_length is {limit}")
        return ids

    async def _sample(self, rollout: _Rollout, sampling_params: dict[str, Any]) -> tuple[str, bool]:
        """Add the model's next turn to the rollout, and return its text and whether it was cut off."""
        room = min(self._max_turn_tokens, self.rollout_config.response_length - len(rollout.mask))
        started = time.perf_counter()
        if (point := hash(tuple(rollout.ids))) not in self._sampled:
            self._sampled[point] = await self.server_manager.generate(
                self._request_id, prompt_ids=rollout.ids, sampling_params=sampling_params | {"max_tokens": room}
            )
        turn = self._sampled[point]
        rollout.metrics.generate_sequences += time.perf_counter() - started
        if not turn.token_ids or turn.stop_reason == "aborted":
            raise RuntimeError("the generator gave up on a turn")
        merged, rollout.mask, rollout.log_probs = await self.ct_merge_assistant_token(
            rollout.ids, turn.token_ids, rollout.mask, rollout.log_probs, turn.log_probs
        )
        rollout.ids = merged.token_ids
        rollout.versions += [turn.extra_fields["min_global_steps"], turn.extra_fields["max_global_steps"]]
        # vLLM gives the same stop reason for a finished turn and a cut one, so the last token has to tell.
        stopped = turn.token_ids[-1] in (self.tokenizer.eos_token_id, self.tokenizer.pad_token_id)
        text = str(self.tokenizer.decode(turn.token_ids[:-1] if stopped else turn.token_ids))
        return text, not stopped and len(turn.token_ids) >= room


def _output(rollout: _Rollout, report: Played, turns: int) -> AgentLoopOutput:
    return AgentLoopOutput(
        prompt_ids=rollout.ids[: report.prompt_tokens],
        response_ids=rollout.ids[report.prompt_tokens :],
        response_mask=rollout.mask,
        response_logprobs=rollout.log_probs,
        reward_score=report.reward,
        num_turns=turns,
        metrics=rollout.metrics,
        extra_fields={
            "min_global_steps": min(rollout.versions),
            "max_global_steps": max(rollout.versions),
            "kopa": asdict(report),
            # What veRL itself reports of validation.
            "reward_extra_info": {
                "acc": float(report.success),
                "action": report.action,
                "truncated": float(report.truncated),
                "retries": report.retries,
            },
        },
    )
