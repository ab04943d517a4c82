"""Random models of each family that the in-process code treats differently, with no tokenizer."""

VOCABULARY = 12
_SIZES = {
    "vocab_size": VOCABULARY,
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "initializer_range": 0.2,
    "bos_token_id": None,
    "eos_token_id": None,
}
_GRANITE = {"logits_scaling": 4, "embedding_multiplier": 3, "attention_multiplier": 0.1, "residual_multiplier": 0.5}
_OWN = {
    "granite": _GRANITE,
    # As granite-4.0-350m is: no experts, and attention in every layer.
    "granitemoehybrid": _GRANITE
    | {"layer_types": ["attention"] * 2, "num_local_experts": 0, "shared_intermediate_size": 32}
    | {"position_embedding_type": "rope", "mamba_n_heads": 2},
    "mistral": {"sliding_window": 4},
    "qwen3_5_text": {"layer_types": ["linear_attention", "full_attention"], "head_dim": 16}
    | {"linear_key_head_dim": 8, "linear_value_head_dim": 8, "linear_num_key_heads": 1, "linear_num_value_heads": 2},
}


def make(family, **changes):
    """The same weights at every call."""
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    torch.manual_seed(0)
    config = AutoConfig.for_model(family, **_SIZES | _OWN.get(family, {}) | changes)
    return AutoModelForCausalLM.from_config(config).eval()
