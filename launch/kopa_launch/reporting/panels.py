"""The curves of a training run, for the W&B dashboard and the HTML report alike."""

from dataclasses import dataclass

from kopa_env.tasks import KINDS, LEVELS
from kopa_launch.rollout.causes import LABELS
from kopa_launch.rollout.metrics import level_key


@dataclass(frozen=True, slots=True)
class Panel:
    """One metric against the step, with a line for each run."""

    title: str
    metric: str
    """A final `*` stands for the part of the name that a run's settings decide."""
    share: bool = True
    """Whether it lies between 0 and 1."""

    @property
    def prefix(self) -> str | None:
        return self.metric[:-1] if self.metric.endswith("*") else None


def _by_level(figure: str) -> tuple[Panel, ...]:
    return tuple(Panel(f"Level {level}", f"kopa/level/{level_key(level)}/{figure}") for level in LEVELS)


SECTIONS: dict[str, tuple[Panel, ...]] = {
    "Scores": (
        Panel("Success", "kopa/success"),
        Panel("RESPONSE", "kopa/response"),
        Panel("ENVIRONMENT", "kopa/environment"),
        Panel("ACTION", "kopa/action"),
        Panel("Validation success", "val-core/kopa/acc/mean*"),
    ),
    "Learning signal": (
        Panel("Reward trained on", "critic/score/mean", share=False),
        Panel("Groups with no signal", "kopa/no_signal"),
        Panel("Groups played", "kopa/played_groups", share=False),
        Panel("Groups trained on", "kopa/groups", share=False),
        Panel("Mixed groups trained on", "kopa/mixed_groups", share=False),
    ),
    "Success by kind": tuple(Panel(kind.capitalize(), f"kopa/kind/{kind}/success") for kind in KINDS),
    "Success by cardinality": _by_level("success"),
    "RESPONSE by cardinality": _by_level("response"),
    "ENVIRONMENT by cardinality": _by_level("environment"),
    "ACTION by cardinality": _by_level("action"),
    "Episodes by cardinality": _by_level("share"),
    "Curriculum": (Panel("Chance of level", "kopa/mix/*"),),
    "Why episodes failed": tuple(Panel(label.capitalize(), f"kopa/cause/{cause}") for cause, label in LABELS.items()),
    "Episodes": (
        Panel("Calls", "kopa/calls", share=False),
        Panel("Broken calls", "kopa/broken_calls"),
        Panel("Needless questions", "kopa/needless_questions", share=False),
        Panel("Truncated", "kopa/truncated"),
        Panel("Prompt tokens", "kopa/tokens/prompt", share=False),
        Panel("Sampled tokens", "kopa/tokens/sampled", share=False),
        Panel("Reply tokens", "kopa/tokens/replies", share=False),
    ),
    "Backend": (
        Panel("Invalid episodes", "kopa/invalid"),
        Panel("Retries", "kopa/retries", share=False),
        Panel("Episodes trained on", "kopa/episodes", share=False),
        Panel("Episodes dropped", "kopa/dropped", share=False),
        Panel("Cache hits", "kopa/cache_hits"),
    ),
    "Update": (
        Panel("Entropy", "actor/entropy", share=False),
        Panel("Gradient norm", "actor/grad_norm", share=False),
        Panel("Clipped tokens", "actor/pg_clipfrac", share=False),
        Panel("KL loss", "actor/kl_loss", share=False),
        Panel("Generator against trainer", "training/rollout_probs_diff_max", share=False),
    ),
    "Seconds": (
        Panel("Step", "timing_s/step", share=False),
        Panel("Rollouts", "timing_s/gen", share=False),
        Panel("Update", "timing_s/update_actor", share=False),
        Panel("Environment", "kopa/env_seconds", share=False),
    ),
}
