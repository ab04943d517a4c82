"""Episodes in TRL's GRPO trainer.

TRL's `environment_factory` parses calls itself, takes a broken one for a final answer and has no JSON schemas. So
this goes through `rollout_func`, where the episode reads just what the model wrote.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from accelerate.utils import gather_object
from datasets import Dataset
from trl import GRPOTrainer
from trl.chat_template_utils import get_training_chat_template, is_chat_template_prefix_preserving

from kopa_env import Arena, Episode, KopaError
from kopa_env.env import PROMPT_END, play_completion
from kopa_env.tools import ToolCall, parse_action
from kopa_launch.rollout.metrics import AXES
from kopa_launch.rollout.task_sets import check_tasks_not_bench
from kopa_launch.rollout.transcripts import episode_seed

_Turn = tuple[list[int], list[float]]
"""Sampled tokens and their log probabilities."""


@dataclass(slots=True)
class _TokenizedEpisode:
    episode: Episode
    prompt: list[int]
    completion: list[int] = field(default_factory=list)
    mask: list[int] = field(default_factory=list)
    log_probs: list[float] = field(default_factory=list)

    @property
    def ids(self) -> list[int]:
        return self.prompt + self.completion

    def extend(self, ids: list[int], log_probs: list[float] | None = None) -> None:
        """Only sampled tokens have `log_probs`, and only they are trained on."""
        self.completion += ids
        self.mask += [int(log_probs is not None)] * len(ids)
        self.log_probs += log_probs or [0.0] * len(ids)


class KopaGRPOTrainer(GRPOTrainer):
    """`GRPOTrainer` with KOPA's tasks, tools and reward. `args.max_completion_length` limits each turn.

    Args:
        model: As for `GRPOTrainer`. Its chat template must take tools.
        env: The arguments of an `Arena`, such as `{"tasks": "train", "reward": "shaped"}`.
        eval_tasks: The tasks that `evaluate` plays, with the same options.
        reward_funcs: Your own, which follow KOPA's in `args.reward_weights`. Their `prompts` are task ids.
        **kwargs: The rest of `GRPOTrainer`'s. A dataset of your own has task ids in its `prompt` column.
    """

    def __init__(
        self,
        model: Any,
        *,
        env: Mapping[str, Any] | None = None,
        eval_tasks: Any = None,
        reward_funcs: Any = (),
        **kwargs: Any,
    ) -> None:
        if taken := kwargs.keys() & {"tools", "rollout_func", "environment_factory"}:
            raise KopaError(f"the episodes bring their own tools and turns, so {min(taken)} cannot be given")
        self.arena = self.eval_arena = Arena(**env or {})
        kwargs.setdefault("train_dataset", Dataset.from_dict({"prompt": self.arena.task_ids}))
        if eval_tasks is not None:
            self.eval_arena = Arena(**{**(env or {}), "tasks": eval_tasks})
            kwargs.setdefault("eval_dataset", Dataset.from_dict({"prompt": self.eval_arena.task_ids}))
        self.episodes: list[Episode] = []
        """This process's episodes of the latest batch."""
        others = reward_funcs if isinstance(reward_funcs, list | tuple) else [reward_funcs]
        super().__init__(model, [self.kopa, *others], rollout_func=lambda ids, _: self._roll_out(ids), **kwargs)
        if not self.max_completion_length:
            raise KopaError("max_completion_length must be set: it is the most tokens in one turn")
        if not is_chat_template_prefix_preserving(self.processing_class):
            self.chat_template = get_training_chat_template(self.processing_class)
        args = self.args
        if self.use_vllm and args.vllm_importance_sampling_correction and (args.top_p < 1 or (args.top_k or 0) > 0):
            raise KopaError("with top_p or top_k, vLLM's importance ratios would be biased; sample without them")
        self._check_call_format()

    def train(self, *args: Any, **kwargs: Any) -> Any:
        """As `GRPOTrainer.train`, on any tasks but those that are for measuring."""
        check_tasks_not_bench(self.arena.tasks)
        return super().train(*args, **kwargs)

    def _check_call_format(self) -> None:
        """A model that writes calls which the episode cannot read would earn nothing, however well it chose them."""
        call = {"type": "function", "function": {"name": "find", "arguments": {"code": "A7"}}}
        chat = [{"role": "user", "content": "?"}, {"role": "assistant", "content": "", "tool_calls": [call]}]
        template = self.chat_template or self.processing_class.chat_template
        text = self._tokenizer.apply_chat_template(chat, chat_template=template, tokenize=False)
        if parse_action(text.rpartition("?")[2]).calls != (ToolCall("find", {"code": "A7"}),):
            raise KopaError("the chat template writes tool calls in neither Hermes JSON nor Qwen3.5's XML")

    def kopa(self, log_metric: Callable[[str, float], None], **_: Any) -> list[float | None]:
        """The reward function. TRL leaves a None out of its group's baseline, and gives it no advantage."""
        # Every process has to log the same names, and an axis may apply to the tasks of only one.
        scores = gather_object([episode.score if episode.trace.valid else None for episode in self.episodes])
        log_metric("kopa/invalid", fmean(score is None for score in scores))
        for axis in AXES:
            if values := [value for score in scores if score and (value := getattr(score, axis)) is not None]:
                log_metric(f"kopa/{axis}", fmean(values))
        return [episode.reward if episode.trace.valid else None for episode in self.episodes]

    def _calculate_rewards(self, *args: Any, **kwargs: Any) -> Any:
        """Where another function gives a reward, TRL would count our None as 0."""
        rewards = super()._calculate_rewards(*args, **kwargs)
        rewards[rewards[:, 0].isnan()] = float("nan")
        return rewards

    def _send_telemetry(self) -> None:
        """TRL would report each trainer that is made to Hugging Face."""

    def _roll_out(self, task_ids: Sequence[str]) -> dict[str, Any]:
        # A group shares its task and its seed. The next step has other keys.
        arena, occasion = (self.arena, self.state.global_step) if self.model.training else (self.eval_arena, "eval")
        self.episodes = [arena.start(each, episode_seed(self.args.seed, each, occasion)) for each in task_ids]
        rollouts = running = [_TokenizedEpisode(episode, self._prompt(episode)) for episode in self.episodes]
        # Generation is collective, so the processes go in step, and one with fewer episodes left makes up the number.
        while width := max(gather_object([len(running)])):
            turns = self._sample([each.ids for each in running] + [rollouts[0].prompt] * (width - len(running)))
            for rollout, turn in zip(running, turns, strict=False):
                self._play(rollout, *turn)
            running = [each for each in running if not each.episode.done]
        return {
            "prompt_ids": [each.prompt for each in rollouts],
            "completion_ids": [each.completion for each in rollouts],
            "env_mask": [each.mask for each in rollouts],
            "logprobs": [each.log_probs for each in rollouts] if self.use_vllm else None,
        }

    def _prompt(self, episode: Episode) -> list[int]:
        text = self._tokenizer.apply_chat_template(
            episode.messages,
            tools=episode.tools,
            chat_template=self.chat_template or self.processing_class.chat_template,
            add_generation_prompt=True,
            tokenize=False,
            **self.chat_template_kwargs,
        )
        if missing := [name for name in episode.offers if name not in text]:
            raise KopaError(f"the chat template leaves the tools out, so the model would not see {missing[0]}")
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False)
        if len(ids) > self._longest_prompt:
            raise KopaError(
                f"task {episode.task.id}: its prompt takes {len(ids)} tokens, and the model's context has room for "
                f"{self._longest_prompt} beside max_completion_length"
            )
        return ids

    @property
    def _longest_prompt(self) -> int:
        context, config = self.use_vllm and self.args.vllm_max_model_length, self.model.config.get_text_config()
        return int((context or config.max_position_embeddings) - self.max_completion_length)

    def _sample(self, prompts: list[list[int]]) -> list[_Turn]:
        if self.use_vllm:
            # With any other number, TRL's server mode takes that many neighbours for copies of one prompt.
            _, turns, log_probs, *_ = self.vllm_generation.generate(prompts=prompts, images=None, num_generations=1)
            return [(list(ids), [top[0] for top in tops]) for ids, tops in zip(turns, log_probs, strict=True)]
        takes_count = "num_generations" in inspect.signature(self._generate_single_turn).parameters  # 1.12 does not.
        turns, *_ = self._generate_single_turn(prompts, None, {}, *[1] * takes_count)
        return [(ids, [0.0] * len(ids)) for ids in turns]

    def _play(self, rollout: _TokenizedEpisode, ids: list[int], log_probs: list[float]) -> None:
        tokenizer, episode = self._tokenizer, rollout.episode
        stopped = ids[-1] in (tokenizer.eos_token_id, tokenizer.pad_token_id, *getattr(self, "eos_token_ids", ()))
        text, prompt = tokenizer.decode(ids[:-1] if stopped else ids), tokenizer.decode(rollout.ids[-PROMPT_END:])
        replies = play_completion(episode, text, prompt, not stopped and len(ids) >= self.max_completion_length)
        rollout.extend(ids, log_probs)
        episode.sampled_tokens = sum(rollout.mask)
        if replies:
            pairs = zip(episode.turns[-1].calls, replies, strict=True)
            added = self._get_tool_suffix_ids([{"role": "tool", "name": c.tool, "content": r} for c, r in pairs])
            if len(rollout.ids) + len(added) > self._longest_prompt:
                episode.truncate("context_limit")
            else:
                rollout.extend(added)
