"""The precision in which a model computes."""

from typing import Any

import torch


def compute_dtype(config: Any, device: str) -> torch.dtype:
    """The checkpoint's own, except on a CPU that would only emulate it, several times slower than float32."""
    own = config.dtype or config.get_text_config().dtype or torch.float32
    if device != "cpu":
        return own
    abilities = torch.cpu.get_capabilities()
    fast = any(abilities.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return own if fast and own == torch.bfloat16 else torch.float32
