"""veRL's FSDP engine, spared the work that a CPU cannot afford. Its losses and gradients stay the same."""

import re
from collections.abc import Iterator
from typing import Any

import torch
from verl.utils import tensordict_utils
from verl.utils.torch_functional import entropy_from_logits
from verl.workers.engine.fsdp.transformer_impl import FSDPEngineWithLMHead

from kopa_launch.rollout.model_folders import merge_adapter
from kopa_launch.training.cpu.prefix_tree import PrefixTree
from kopa_launch.training.cpu.resources import release_memory, use_every_core
from kopa_policies.attention import use_layouts

_ADAPTED = re.compile(r"\.(base_layer|lora_[AB])\.")


class CpuEngine(FSDPEngineWithLMHead):
    """Runs a micro-batch as one prefix tree, and computes logits only for the tokens that the model sampled."""

    def _build_module(self) -> Any:
        module = super()._build_module()
        use_every_core(module)
        self._packs = not self.model_config.use_fused_kernels and use_layouts(module)
        return module

    def _build_lora_module(self, module: Any) -> Any:
        module = super()._build_lora_module(module)
        embeddings = module.get_input_embeddings()
        if type(embeddings) is torch.nn.Embedding:
            # veRL has their output ask for a gradient, which would take the backward pass below the lowest adapter.
            embeddings.register_forward_hook(lambda _, inputs, output: output.detach())
        return module

    def forward_backward_batch(self, *args: Any, **kwargs: Any) -> Any:
        output = super().forward_backward_batch(*args, **kwargs)
        release_memory()
        return output

    def prepare_model_inputs(self, micro_batch: Any) -> Any:
        if not self._packs:
            return super().prepare_model_inputs(micro_batch)
        sequences = [ids.tolist() for ids in micro_batch["input_ids"].unbind()]
        tree = PrefixTree(sequences)
        # A token's log-probability belongs at the place before it.
        masks = zip(sequences, micro_batch["loss_mask"].unbind(), strict=True)
        predicts = torch.cat(
            [torch.nn.functional.pad(mask.bool(), (len(ids) - len(mask) - 1, 1)) for ids, mask in masks]
        )
        kept, rows = torch.cat(tree.places)[predicts].unique(return_inverse=True)
        inputs = {"input_ids": torch.tensor([tree.tokens]), "position_ids": torch.tensor([tree.positions])}
        return inputs | {"layout": tree, "logits_to_keep": kept}, (predicts, rows)

    def prepare_model_outputs(self, output: Any, output_args: Any, micro_batch: Any, logits_processor_func: Any) -> Any:
        if not self._packs:
            return super().prepare_model_outputs(output, output_args, micro_batch, logits_processor_func)
        (predicts, rows), ids = output_args, micro_batch["input_ids"]
        logits = output.logits[0].float() / float(micro_batch["temperature"])
        found = {"log_probs": logits.log_softmax(-1)[rows, ids.values().roll(-1)[predicts]]}
        if tensordict_utils.get_non_tensor_data(micro_batch, "calculate_entropy", False):
            found["entropy"] = torch.cat([*map(entropy_from_logits, logits.split(128))])[rows]
        spread = {name: torch.zeros(len(predicts)).masked_scatter(predicts, values) for name, values in found.items()}
        return {name: torch.nested.nested_tensor_from_jagged(values, ids.offsets()) for name, values in spread.items()}

    def _merged_lora_per_tensor_param(self) -> Iterator[tuple[str, torch.Tensor]]:
        """veRL would copy the whole model, and round a small update away in bfloat16."""
        scale = self.model_config.lora_alpha / self.model_config.lora_rank
        adapted = {name: tensor for name, tensor in self.module.state_dict().items() if _ADAPTED.search(name)}
        return merge_adapter(adapted, scale, lambda shard: shard.full_tensor())
