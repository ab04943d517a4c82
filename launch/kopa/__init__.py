"""What verifiers and Inspect look up under the distribution's name. The environment itself is `kopa_env`."""

from typing import TYPE_CHECKING

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_launch.adapters.verifiers import KopaEnv, KopaHarness, KopaTaskset
else:
    __getattr__ = on_first_use(__name__)

__all__ = ["KopaEnv", "KopaHarness", "KopaTaskset"]
"""The plugins of `vf-eval kopa`. They are imported on first use, since Inspect's users need not have verifiers."""
