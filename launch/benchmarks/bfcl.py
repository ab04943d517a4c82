"""BFCL's own command line, with one more model: `kopa`, which is whatever OPENAI_BASE_URL serves under that name.

bfcl-eval 2026.3.23 has no entry for Qwen3.5, and its Qwen3 entries write and read another call format. Run this in an
environment of its own, as docs/reference/gpu-recipes.md shows: BFCL pins packages that conflict with veRL's.
"""

import os
from pathlib import Path

# With a relative root, BFCL's `evaluate` finds no results and exits 0. It reads the variable as it is imported.
if root := os.environ.get("BFCL_PROJECT_ROOT"):
    os.environ["BFCL_PROJECT_ROOT"] = str(Path(root).absolute())

from bfcl_eval.__main__ import cli
from bfcl_eval.constants.model_config import MODEL_CONFIG_MAPPING, ModelConfig
from bfcl_eval.model_handler.api_inference.openai_completion import OpenAICompletionsHandler

MODEL_CONFIG_MAPPING["kopa"] = ModelConfig(
    model_name="kopa",
    display_name="kopa (FC)",
    url="",
    org="",
    license="",
    model_handler=OpenAICompletionsHandler,
    is_fc_model=True,
    underscore_to_dot=True,  # the handler sends a dotted function name with underscores
)

if __name__ == "__main__":
    cli()
