"""Refusals that cost a second here, and minutes or a silently ruined run inside veRL."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from kopa_env.arena import Arena
from kopa_env.errors import KopaError
from kopa_launch.export import Record
from kopa_launch.training.recipe import Options

_COUNTS = (
    "data.train_batch_size",
    "data.max_prompt_length",
    "data.max_response_length",
    "actor_rollout_ref.rollout.n",
)
_SET_BY_THE_COMMAND = {
    "data.train_files": "--tasks",
    "trainer.default_local_dir": "--out",
    "actor_rollout_ref.rollout.agent.agent_loop_config_path": "kopa.loop",
}


def check_config(config: Any, options: Options) -> None:
    from omegaconf import OmegaConf

    steps = ("trainer.total_training_steps",) if config.trainer.total_training_steps is not None else ()
    for key in (*_COUNTS, *steps):
        value = OmegaConf.select(config, key)
        if type(value) is not int or value < 1:
            raise KopaError(f"{key} must be a whole number above 0, not {value!r}")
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


def check_task_count(config: Any, tasks: int) -> None:
    if tasks < (needed := config.data.train_batch_size):
        raise KopaError(
            f"a step takes data.train_batch_size={needed} tasks, and the run has {tasks}; "
            "lower it, or raise kopa.shortest_tasks or the number of tasks"
        )


def load_tokenizer(config: Any) -> Any:
    """The named model's tokenizer. Nothing is downloaded."""
    from transformers import AutoTokenizer

    model = config.actor_rollout_ref.model
    path = str(Path(str(model.tokenizer_path or model.path)).expanduser())
    try:
        tokenizer = AutoTokenizer.from_pretrained(
            path, local_files_only=True, trust_remote_code=model.trust_remote_code
        )
    except (OSError, ValueError):
        raise KopaError(f"{path} is neither a model's folder nor a model already fetched by `hf download`") from None
    tokenizer.chat_template = model.custom_chat_template or tokenizer.chat_template
    if not tokenizer.chat_template:
        raise KopaError(f"{path} has no chat template")
    return tokenizer


def check_prompts(config: Any, tokenizer: Any, arena: Arena, task_ids: Sequence[str]) -> None:
    """veRL alone would cut a long prompt from the left, and train on a task without its tools."""
    template_options = config.data.get("apply_chat_template_kwargs", {})
    lengths = {}
    for task_id in tqdm(task_ids, desc="measuring prompts", unit="task", leave=False, disable=None, delay=1):
        episode = arena.start(task_id)
        ids = tokenizer.apply_chat_template(
            episode.messages, tools=episode.tools, add_generation_prompt=True, return_dict=False, **template_options
        )
        lengths[task_id] = len(ids)
    limit = min(config.data.max_prompt_length, config.actor_rollout_ref.rollout.prompt_length)
    if over := [task_id for task_id in task_ids if lengths[task_id] > limit]:
        longest = max(over, key=lengths.__getitem__)
        raise KopaError(
            f"{len(over)} of {len(task_ids)} prompts are over data.max_prompt_length={limit}; "
            f"the longest is {lengths[longest]} tokens, in task {longest}"
        )


def check_transcripts(config: Any, tokenizer: Any, transcripts: Sequence[Record]) -> None:
    """A model that imitates an episode too long to finish would earn nothing but zeros."""

    def length(messages: list[Record], tools: list[Record]) -> int:
        return len(tokenizer.apply_chat_template(messages, tools=tools, return_dict=False))

    for each in transcripts:
        needed = length(each["messages"], each["tools"]) - length(each["messages"][:2], each["tools"])
        if needed > (limit := config.data.max_response_length):
            raise KopaError(
                f"the oracle's episode of task {each['task_id']} takes {needed} tokens after its prompt, "
                f"which is over data.max_response_length={limit}"
            )
