"""Other libraries in our messages: those that are not installed, and the errors of those that are."""

from importlib.util import find_spec
from pathlib import Path

from kopa_env import KopaError
from kopa_env.support import printable

_TRAINER = ("torch", "transformers", "verl", "ray", "transfer_queue", "hydra", "pyarrow", "wandb")


def missing_extra(purpose: str, modules: tuple[str, ...] = _TRAINER) -> str | None:
    """What to tell the user, if any of the modules is absent."""
    missing = [name for name in modules if find_spec(name) is None]
    if not missing:
        return None
    return f"{purpose} needs the `train` extra (not installed: {', '.join(missing)}): pip install 'kopa[train]'"


def require_train_extra(purpose: str, modules: tuple[str, ...] = _TRAINER) -> None:
    if advice := missing_extra(purpose, modules):
        raise KopaError(advice)


def check_trl() -> None:
    """veRL imports trl's value head whenever trl is installed, and finds out only once Ray's workers have started."""
    trl = find_spec("trl")
    if trl and trl.origin and not (Path(trl.origin).parent / "experimental" / "ppo").is_dir():
        raise KopaError("veRL cannot build a model beside this release of trl; run: pip install 'trl>=1.12,<1.13'")


def one_line(error: object, longest: int = 400) -> str:
    return printable(" ".join(str(error).split()))[:longest]


def last_line(error: object) -> str:
    """Ray's messages may hold a whole traceback, whose last line is the cause."""
    return one_line(str(error).strip(" .\n").rpartition("\n")[2])
