"""Refusals that cost a second here, and minutes or a silently ruined run inside veRL."""

import contextlib
import copy
import io
import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from kopa_env import Arena, KopaError, Task
from kopa_env.tasks import with_plans
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.encoding import Encoder, check_lengths, check_template
from kopa_launch.rollout.libraries import check_trl, one_line
from kopa_launch.rollout.task_sets import check_tasks_not_bench
from kopa_launch.rollout.transcripts import oracle_transcripts
from kopa_launch.training import batches
from kopa_launch.training.recipe import RecipeOptions
from kopa_launch.training.reward_trial import try_reward

TOKENIZER_ROUNDS = 8
_MEASURED = 150
_SET_BY_THE_COMMAND = {
    "data.train_files": "--tasks",
    "trainer.default_local_dir": "--out",
    "actor_rollout_ref.rollout.agent.agent_loop_config_path": "kopa.loop",
}


def check_config(config: Any, options: RecipeOptions) -> None:
    from omegaconf import OmegaConf

    steps = ("trainer.total_training_steps",) if config.trainer.total_training_steps is not None else ()
    for key in ("data.max_prompt_length", "data.max_response_length", *steps):
        batches.count(config, key)
    for key, instead in _SET_BY_THE_COMMAND.items():
        if OmegaConf.select(config, key) is not None:
            raise KopaError(f"kopa train sets {key} itself; use {instead}")
    if not config.trainer.use_v1 or config.trainer.v1.trainer_mode != "sync":
        raise KopaError("only veRL's default trainer is supported: trainer.use_v1=true, trainer.v1.trainer_mode=sync")
    if "file" not in config.trainer.logger:
        raise KopaError("trainer.logger must include `file`, which writes metrics.jsonl")
    tiny = options.tiny_model
    if not tiny and not config.actor_rollout_ref.model.path:
        raise KopaError("the recipe names no model; set actor_rollout_ref.model.path")
    if tiny and tiny.width % (2 * tiny.heads):
        raise KopaError(f"kopa.tiny_model.width must be a multiple of twice its heads, which is {2 * tiny.heads}")
    parts = config.actor_rollout_ref
    if parts.model.lora_rank and "hf_model" in parts.actor.checkpoint.save_contents:
        raise KopaError(
            "with LoRA, veRL's hf_model is a folder that loads as random weights; set actor_rollout_ref.actor."
            "checkpoint.save_contents=[model,optimizer,extra], and make the folder with `kopa lora merge`"
        )
    batches.check_batches(config)
    if options.curriculum.name and config.data.dataloader_num_workers:
        raise KopaError("a curriculum needs data.dataloader_num_workers=0, or it would never hear of a result")
    if options.curriculum.name == "adaptive" and config.actor_rollout_ref.rollout.n < 2:
        raise KopaError("adaptive compares a group's episodes, so actor_rollout_ref.rollout.n must be at least 2")
    if options.shuffle_rewards and config.algorithm.adv_estimator != "grpo":
        raise KopaError("kopa.shuffle_rewards works only with algorithm.adv_estimator=grpo")
    if config.algorithm.filter_groups.metric not in ("reward", "acc"):
        raise KopaError("algorithm.filter_groups.metric must be reward or acc")
    if options.max_probs_diff and (
        not parts.rollout.calculate_log_probs or OmegaConf.select(config, "algorithm.rollout_correction.bypass_mode")
    ):
        raise KopaError(
            "kopa.max_probs_diff compares the generator's probabilities with the trainer's, so it needs actor_rollout_"
            "ref.rollout.calculate_log_probs=true and no bypass_mode; to train unchecked, set it to null"
        )
    if config.trainer.resume_mode != "disable":
        raise KopaError("kopa train sets trainer.resume_mode itself; use --resume")


def check_task_count(config: Any, tasks: int) -> None:
    if tasks < (needed := config.data.train_batch_size):
        raise KopaError(
            f"a step takes data.train_batch_size={needed} tasks, and the run has {tasks}; "
            "give it more, or lower both that and actor_rollout_ref.actor.ppo_mini_batch_size"
        )


def check_warm_start(config: Any, options: RecipeOptions, arena: Arena) -> None:
    """A model that the recipe makes learns from the oracle's transcripts."""
    path, advice = config.actor_rollout_ref.model.path, "set actor_rollout_ref.model.path to a model that calls tools"
    if not path:
        with_plans(arena.tasks, "making the tiny model from oracle transcripts", advice)
    elif options.warm_start and options.warm_start.model == path:
        with_plans(arena.tasks, "a warm start on oracle transcripts", f"{advice}, or kopa.warm_start=null")


def check_run(config: Any, options: RecipeOptions, arena: Arena, task_ids: Sequence[str]) -> dict[str, Any]:
    """Make every check that needs the tasks or the tokenizer, and return what was measured. Nothing is written.

    `not_checked`, if present, says what was left out and why.
    """
    check_tasks_not_bench(arena.tasks)
    reward = try_reward(arena, task_ids)
    longest = _longest(arena, task_ids)
    check_trl()
    not_checked = _validate_as_verl_does(config)
    model = config.actor_rollout_ref.model.path
    encoder = _encoder(config, None if model else tiny_tokenizer(options, arena, task_ids))
    first = arena.start(task_ids[0])
    call_format = check_template(encoder, first.messages, first.tools)
    if call_format != (named := config.actor_rollout_ref.rollout.multi_turn.format):
        raise KopaError(
            f"the recipe is for a model that writes {named} calls, and this chat template writes {call_format} calls; "
            f"if the model is the one you meant, set actor_rollout_ref.rollout.multi_turn.format={call_format}"
        )
    figures: dict[str, Any] = {
        "model": str(model or "a tiny Qwen3, made at the start"),
        "call_format": call_format,
        "tasks": len(task_ids),
        "episodes_per_step": config.data.train_batch_size * config.actor_rollout_ref.rollout.n,
        "longest_prompt": _measure_prompts(config, encoder, arena, longest),
        "max_prompt_length": config.data.max_prompt_length,
        **reward,
    }
    if lacking := sum(not arena.task(task_id).plan for task_id in task_ids):
        limits = ", and kopa.shortest_tasks and kopa.max_cardinality do not apply"
        limits *= bool(options.shortest_tasks or options.max_cardinality)
        not_checked.append(f"the episodes' lengths of {lacking} tasks with no plan, which have no oracle{limits}")
    if arena.registry.backend.source == "live":
        not_checked.append("the oracle's episodes, which on the live services would spend their quota")
    elif planned := [task_id for task_id in longest if arena.task(task_id).plan]:
        episodes, turns = {}, {}
        for transcript in oracle_transcripts(arena, planned, options.seed):
            encoded = encoder.encode(transcript)
            episodes[transcript["task_id"]], turns[transcript["task_id"]] = len(encoded.mask), encoded.longest_turn
        # A task whose shortest good episode does not fit would earn nothing but zeros.
        limit = min(config.data.max_response_length, config.actor_rollout_ref.rollout.response_length)
        check_lengths(episodes, "oracle episodes", "data.max_response_length", limit)
        check_lengths(
            turns, "oracle episodes' longest turns", "kopa.loop.max_turn_tokens", options.loop.max_turn_tokens
        )
        figures |= {
            "longest_oracle_episode": max(episodes.values()),
            "max_response_length": config.data.max_response_length,
            "longest_oracle_turn": max(turns.values()),
            "max_turn_tokens": options.loop.max_turn_tokens,
        }
    if model and not model_folders.has_weights(str(model)):
        not_checked.append("the model's weights, which are not on this machine")
    return figures | ({"not_checked": "; ".join(not_checked)} if not_checked else {})


def _longest(arena: Arena, task_ids: Sequence[str]) -> Sequence[str]:
    """Of a set that would take minutes to play and tokenize, the longest prompts and episodes by estimate."""
    if len(task_ids) <= 2 * _MEASURED:
        return task_ids
    prompts = {task_id: arena.prompt(task_id).tokens for task_id in task_ids}
    episodes = {task.id: task.tokens - prompts[task.id] for task in map(arena.task, task_ids) if isinstance(task, Task)}
    return sorted({task_id for sizes in (prompts, episodes) for task_id, _ in Counter(sizes).most_common(_MEASURED)})


def check_weights(config: Any) -> None:
    """For a run on this machine, whose Hugging Face client is offline."""
    if model := config.actor_rollout_ref.model.path:
        model_folders.check_weights(str(model))


def check_prompts(config: Any, arena: Arena) -> None:
    _measure_prompts(config, _encoder(config), arena, arena.task_ids)


def _encoder(config: Any, tiny_tokenizer: Any = None) -> Encoder:
    model, options = config.actor_rollout_ref.model, dict(config.data.get("apply_chat_template_kwargs", {}))
    if not model.path:
        return Encoder(tiny_tokenizer, "qwen3", options)
    path = str(model.tokenizer_path or model.path)
    tokenizer = model_folders.read_tokenizer(path, model.custom_chat_template, model.trust_remote_code)
    return Encoder(tokenizer, model_folders.model_type(str(model.hf_config_path or model.path)), options)


def _measure_prompts(config: Any, encoder: Encoder, arena: Arena, task_ids: Sequence[str]) -> int:
    episodes = (arena.start(task_id) for task_id in task_ids)
    prompts = {episode.task.id: len(encoder.prompt(episode.messages, episode.tools)) for episode in episodes}
    # veRL alone would cut a long prompt from the left, and train on a task without its tools.
    limit = min(config.data.max_prompt_length, config.actor_rollout_ref.rollout.prompt_length)
    check_lengths(prompts, "prompts", "data.max_prompt_length", limit)
    return max(prompts.values())


def tiny_tokenizer(options: RecipeOptions, arena: Arena, task_ids: Sequence[str]) -> Any:
    from kopa_launch.training.cpu.tokenizer import scenario_tokenizer, train_tokenizer

    assert options.tiny_model
    if options.tiny_model.scramble:
        scenarios = defaultdict(list)
        for transcript in oracle_transcripts(arena, task_ids, options.seed):
            scenarios[arena.task(transcript["task_id"]).scenario].append(transcript)
        return scenario_tokenizer(scenarios.values())
    rounds = (oracle_transcripts(arena, task_ids, options.seed, "warm start", n) for n in range(TOKENIZER_ROUNDS))
    return train_tokenizer([each for transcripts in rounds for each in transcripts], options.tiny_model.merge_replies)


def _validate_as_verl_does(config: Any) -> list[str]:
    """Returns what veRL could not check here."""
    from verl.trainer.ppo.utils import need_critic, need_reference_policy
    from verl.utils.config import validate_config

    config, not_checked = copy.deepcopy(config), []
    if config.actor_rollout_ref.rollout.name == "vllm" and not find_spec("vllm"):
        not_checked.append("vLLM, which is not installed here (it is in the `gpu` extra)")
        config.actor_rollout_ref.rollout.name = "absent"  # veRL would import vLLM to check a LoRA rank
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            validate_config(config, need_reference_policy(config), need_critic(config))
    except Exception as error:  # Assertions, and whatever Hydra wraps.
        raise KopaError(f"veRL refuses the recipe: {one_line(error.__cause__ or error)}") from None
    return not_checked
