"""One of test_gradients.py's two ranks: veRL's own workers on a GPU recipe, first as veRL is and then with our mends.

Arguments: the folder of cases.pt, which gets the results.
"""

import importlib
import os
import sys
from pathlib import Path

import torch
from torch.distributed.tensor import DTensor

from kopa_launch.training.process import PATCHES
from kopa_launch.training.recipe import compose

importlib.import_module("kopa_launch.training.cpu.plugin")

RANK = int(os.environ["RANK"])


def batch_of(episodes, **settings):
    """This rank's half, packed as TransferQueue packs it."""
    from transfer_queue.storage.managers.simple_storage_manager import AsyncSimpleStorageManager
    from verl.utils.tensordict_utils import get_tensordict

    half = len(episodes) // 2
    ours = episodes[RANK * half :][:half]
    fields = {name: AsyncSimpleStorageManager._pack_field_values([each[name] for each in ours]) for name in ours[0]}
    return get_tensordict(fields, {"temperature": 1.0, **settings})


def worker_of(config, role):
    from verl.workers.engine_workers import ActorRolloutRefWorker

    worker = ActorRolloutRefWorker(config.actor_rollout_ref.copy(), role)
    worker.init_model()
    return worker


def update(config, episodes, checkpoint):
    """The gradients that the optimizer is given, before clipping, and the weights that they are of."""
    worker, found = worker_of(config, "actor"), {}
    engine, step = worker.actor.engine, worker.actor.engine.optimizer_step

    def noting_step():
        trained = {name: weight for name, weight in engine.module.named_parameters() if weight.requires_grad}
        found["gradients"] = {name: weight.grad.full_tensor().clone() for name, weight in trained.items()}
        found["weights"] = {name: weight.full_tensor().detach().clone() for name, weight in trained.items()}
        return step()

    engine.optimizer_step = noting_step
    size = len(episodes)
    worker.update_actor(batch_of(episodes, mini_batch_size=size, global_batch_size=size, calculate_entropy=False))
    worker.save_checkpoint(str(checkpoint))
    return found


def reference(config, episodes):
    """The reference model's log-probabilities, and whether FSDP2 had gathered its head, which puts that on the GPU."""
    worker, gathered = worker_of(config, "ref"), []
    model = worker.ref.engine.module
    model.model.register_forward_hook(lambda *_: gathered.append(not isinstance(model.lm_head.weight, DTensor)))
    output = worker.compute_ref_log_prob(batch_of(episodes, compute_loss=False, calculate_entropy=False))
    return {"log_probs": [each.clone() for each in output["log_probs"].unbind()], "head_gathered": gathered}


def keep_packed_episodes_apart():
    """As flash-linear-attention does on a GPU. Transformers' stand-in takes their bounds and ignores them.

    Given a function that does not take them, veRL calls it on each episode.
    """
    from transformers.models.qwen3_5 import modeling_qwen3_5 as qwen

    rule = qwen.torch_chunk_gated_delta_rule

    def on_one(query, key, value, g, beta, initial_state, output_final_state, use_qk_l2norm_in_kernel):
        return rule(query, key, value, g, beta, 64, initial_state, output_final_state, use_qk_l2norm_in_kernel)

    qwen.torch_chunk_gated_delta_rule = on_one


def main(folder):
    from verl.workers.engine import EngineRegistry
    from verl.workers.engine.fsdp.transformer_impl import FSDPEngineWithLMHead

    EngineRegistry.get_engine_cls = lambda *args, **named: FSDPEngineWithLMHead  # a GPU's, and not the plugin's
    keep_packed_episodes_apart()
    results = {}
    for name, case in torch.load(folder / "cases.pt").items():
        if case["mended"]:
            importlib.import_module(PATCHES)
        config, _ = compose(case["recipe"], case["overrides"])
        config.actor_rollout_ref.actor.optim.total_training_steps = 1
        try:
            results[name] = update(config, case["episodes"], folder / name)
            if not config.actor_rollout_ref.model.lora_rank:  # An adapter's reference is the actor without it.
                results[name] |= reference(config, case["episodes"])
        except RuntimeError as error:
            if case["mended"]:
                raise
            results[name] = {"error": str(error)}
    torch.save(results, folder / f"results-{RANK}.pt")
    torch.distributed.destroy_process_group()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
