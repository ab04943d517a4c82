"""LoRA adapters added to the weights that they adapt."""

import contextlib
import io
import tempfile
from pathlib import Path

import yaml

from kopa_env import KopaError
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.libraries import one_line
from kopa_launch.training import run_folder


def merge_checkpoint(checkpoint: Path, out: Path) -> None:
    """veRL's merger joins the shards, but leaves the untrained model beside the adapter. PEFT adds the two."""
    actor = checkpoint / "actor"
    if not (actor / "fsdp_config.json").is_file():
        raise KopaError(f"{checkpoint} is not a checkpoint, such as RUN/checkpoints/global_step_14")
    if not (actor / "lora_train_meta.json").is_file():
        raise KopaError(f"{checkpoint} has no adapter to merge; its Transformers folder is {actor / 'huggingface'}")
    model_folders.check_free(out)

    from peft import PeftModel
    from transformers.utils import logging
    from verl.model_merger.base_model_merger import ModelMergerConfig
    from verl.model_merger.fsdp_model_merger import FSDPModelMerger

    logging.disable_progress_bar()
    # Beside the result, since the temporary folder of a GPU machine is often too small for a model.
    with tempfile.TemporaryDirectory(prefix=".kopa-merge", dir=out.resolve().parent) as joined:
        places = {"local_dir": str(actor), "hf_model_config_path": str(actor / "huggingface"), "target_dir": joined}
        try:
            with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
                FSDPModelMerger(ModelMergerConfig("merge", "fsdp", **places)).merge_and_save()
        except Exception as error:  # A damaged shard raises whatever the unpickler meets.
            raise KopaError(f"{checkpoint} cannot be read: {one_line(error)}") from None
        adapted = PeftModel.from_pretrained(model_folders.read_model(joined, "float32"), Path(joined) / "lora_adapter")
        model_folders.write(out, joined, adapted.merge_and_unload().state_dict(), {}, _precision(checkpoint))


def _precision(checkpoint: Path) -> str:
    """Rounding to bfloat16 would undo much of a CPU run's few steps. A GPU run's weights are as vLLM had them."""
    run = checkpoint.resolve().parent.parent
    config = yaml.safe_load((run / "config.yaml").read_bytes()) if (run / run_folder.RECORD).is_file() else None
    return "float32" if config and config["trainer"]["device"] == "cpu" else "bfloat16"
