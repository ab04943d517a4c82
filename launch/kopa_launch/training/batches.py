"""Sizes that veRL accepts, and then pads with empty episodes or dies on in the middle of a run."""

from typing import Any

from kopa_env import KopaError

_ACTOR, _ROLLOUT, _REF = (f"actor_rollout_ref.{part}" for part in ("actor", "rollout", "ref"))


def count(config: Any, key: str) -> int:
    from omegaconf import OmegaConf

    value = OmegaConf.select(config, key)
    if type(value) is not int or value < 1:
        raise KopaError(f"{key} must be a whole number above 0, not {value!r}")
    return value


def check_batches(config: Any) -> None:
    parts = config.actor_rollout_ref
    tasks, mini = count(config, "data.train_batch_size"), count(config, f"{_ACTOR}.ppo_mini_batch_size")
    group = count(config, f"{_ROLLOUT}.n")
    gpus = count(config, "trainer.nnodes") * count(config, "trainer.n_gpus_per_node")
    if group == 1 and config.algorithm.adv_estimator == "grpo":
        raise KopaError(f"GRPO compares the episodes of a group, so {_ROLLOUT}.n must be at least 2")
    if tasks % mini:
        raise KopaError(
            f"data.train_batch_size={tasks} does not divide into updates of {_ACTOR}.ppo_mini_batch_size={mini} tasks; "
            "veRL would fill each step up with empty episodes"
        )
    tensor_parallel = f"{_ROLLOUT}.tensor_model_parallel_size"
    if gpus % (per_server := count(config, tensor_parallel)):
        raise KopaError(f"{gpus} GPUs do not divide into servers of {tensor_parallel}={per_server}")
    longest = count(config, f"{_ROLLOUT}.prompt_length") + count(config, f"{_ROLLOUT}.response_length")
    if parts.rollout.max_model_len is not None and count(config, f"{_ROLLOUT}.max_model_len") < longest:
        raise KopaError(
            f"{_ROLLOUT}.max_model_len={parts.rollout.max_model_len} is below the length limits, which add up to "
            f"{longest} tokens; the generator would cut a turn short"
        )
    if parts.actor.strategy not in ("fsdp", "fsdp2"):
        return  # Other engines split their GPUs by other keys.
    sequence_parallel = f"{_ACTOR}.fsdp_config.ulysses_sequence_parallel_size"
    span = max(count(config, sequence_parallel), count(config, f"{_ACTOR}.ulysses_sequence_parallel_size"))
    if gpus % span:
        raise KopaError(f"{gpus} GPUs do not divide into groups of {sequence_parallel}={span}")
    if mini * group % (ranks := gpus // span):
        raise KopaError(
            f"an update has {mini * group} episodes ({_ACTOR}.ppo_mini_batch_size={mini} times {_ROLLOUT}.n={group}), "
            f"which do not divide among {ranks} GPUs"
        )

    # Each pass over the episodes: whether it packs them by tokens, the stem of its keys, and a GPU's share of them.
    passes = [
        (parts.actor.use_dynamic_bsz, f"{_ACTOR}.ppo", mini * group // ranks),
        (parts.rollout.log_prob_use_dynamic_bsz, f"{_ROLLOUT}.log_prob", tasks * group // ranks),
    ]
    if parts.actor.use_kl_loss or config.algorithm.use_kl_in_reward:
        passes.append((parts.ref.log_prob_use_dynamic_bsz, f"{_REF}.log_prob", tasks * group // ranks))
    for packed, stem, share in passes:
        key = f"{stem}_max_token_len_per_gpu" if packed else f"{stem}_micro_batch_size_per_gpu"
        size = count(config, key)
        if packed and size * span < longest:
            raise KopaError(f"{key}={size} has no room for an episode at the length limits, which is {longest} tokens")
        if not packed and share % size:
            raise KopaError(f"a GPU's {share} episodes do not divide into batches of {key}={size}")
