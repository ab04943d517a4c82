"""Naming what is not installed, before anything slow has started."""

from importlib.util import find_spec

from kopa_env.errors import KopaError

_TRAINER = ("torch", "transformers", "verl", "ray", "transfer_queue", "hydra", "pyarrow", "wandb")


def missing_extra(purpose: str, modules: tuple[str, ...] = _TRAINER) -> str | None:
    """What to tell the user, if any of the modules is absent."""
    missing = [name for name in modules if find_spec(name) is None]
    if not missing:
        return None
    return (
        f"{purpose} needs the `train` extra (not installed: {', '.join(missing)}). "
        "In the project's folder, run: pip install '.[train]'"
    )


def require_train_extra(purpose: str, modules: tuple[str, ...] = _TRAINER) -> None:
    if advice := missing_extra(purpose, modules):
        raise KopaError(advice)
