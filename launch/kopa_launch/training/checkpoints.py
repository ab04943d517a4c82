"""A run's checkpoints on the disk: the room that they need, and the old ones that make way."""

import math
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from kopa_env import KopaError
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.libraries import one_line
from kopa_launch.training.run_folder import saved_folders, step_of, whole_checkpoints


def checkpoint_bytes(config: Any) -> int:
    """Each saved part is a copy of the weights, and Adam's state is two. An adapter's few weights are left out."""
    model, actor = config.actor_rollout_ref.model, config.actor_rollout_ref.actor
    adapted = bool(model.lora_rank)
    if adapted and actor.checkpoint.get("save_lora_only"):
        return 0
    copies = {"model": 1, "hf_model": 1, "optimizer": 0 if adapted else 2}
    width = 4 if actor.get("fsdp_config", {}).get("model_dtype") in ("fp32", "float32", None) else 2
    return _count_weights(str(model.path)) * width * sum(copies.get(part, 0) for part in actor.checkpoint.save_contents)


def check_room(config: Any, out: Path, done: int) -> None:
    """Refuse a run whose checkpoints after step `done` would not fit. The first is written only after many steps."""
    trainer = config.trainer
    saves = sum(_saves_after(trainer, step) for step in range(done + 1, trainer.total_training_steps + 1))
    if not saves:
        return
    size = checkpoint_bytes(config)
    needed = saves * size
    if kept := _kept(trainer):
        held = sum(file.stat().st_size for folder in saved_folders(out) for file in folder.rglob("*") if file.is_file())
        needed = min(needed, max(kept, 2) * size - held)  # The only checkpoint stays until the next is whole.
    if needed > (free := shutil.disk_usage(out).free):
        raise KopaError(
            f"{out} has {free / 1e9:,.1f} GB free, and the run needs {needed / 1e9:,.1f} GB for checkpoints of "
            f"{size / 1e9:,.1f} GB each; choose another --out, or save less with trainer.max_actor_ckpt_to_keep, "
            "trainer.save_freq or actor_rollout_ref.actor.checkpoint.save_contents"
        )


def prune(config: Any, out: Path, step: int) -> None:
    """After `step`, delete what trainer.max_actor_ckpt_to_keep no longer keeps. veRL counts only its own start's."""
    if not (kept := _kept(config.trainer)):
        return
    if _saves_after(config.trainer, step + 1):
        kept = max(kept - 1, 1)
    whole = [step_of(folder) for folder in whole_checkpoints(out) if step_of(folder) <= step]
    for folder in saved_folders(out) if len(whole) >= kept else ():
        if step_of(folder) < whole[-kept]:
            with suppress(OSError):  # veRL may be deleting it too.
                (folder / "data.pt").unlink(missing_ok=True)  # first, so that what is left is never taken for whole
                shutil.rmtree(folder)


def _kept(trainer: Any) -> int:
    return max(trainer.max_actor_ckpt_to_keep or 0, 0)


def _saves_after(trainer: Any, step: int) -> bool:
    last = trainer.total_training_steps
    return bool(trainer.save_freq > 0 and step <= last and (step == last or step % trainer.save_freq == 0))


def _count_weights(model: str) -> int:
    from safetensors import SafetensorError, safe_open

    folder, count = model_folders.folder_of(model), 0
    for path in folder.glob("model*.safetensors"):
        try:
            with safe_open(path, "pt") as file:
                count += sum(math.prod(file.get_slice(name).get_shape()) for name in file.keys())  # noqa: SIM118
        except (SafetensorError, OSError) as error:
            raise KopaError(f"{path} cannot be read: {one_line(error)}") from None
    return count or sum(path.stat().st_size for path in folder.glob("pytorch_model*.bin")) // 2
