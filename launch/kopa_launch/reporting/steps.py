"""A training step as the terminal and `--json` show it."""

from typing import Any

# Of the hundred or so figures in metrics.jsonl.
_SHOWN = {
    "reward": "critic/score/mean",
    "success": "kopa/success",
    "episodes": "kopa/episodes",
    "dropped": "kopa/dropped",
    "groups": "kopa/groups",
    "mixed_groups": "kopa/mixed_groups",
    "grad_norm": "actor/grad_norm",
    "seconds": "timing_s/step",
}


def step_figures(metrics: dict[str, Any]) -> dict[str, Any]:
    figures = {"step": metrics["step"]} | {name: metrics[key] for name, key in _SHOWN.items() if key in metrics}
    if figures.get("dropped") and "reward" in figures:  # veRL's mean is over the episodes that outages spared.
        figures["reward"] *= figures["episodes"] / (figures["episodes"] + figures["dropped"])
    validation = [value for key, value in metrics.items() if key.startswith("val-core/kopa/acc/mean@")]
    return figures | ({"val_success": validation[0]} if validation else {})


def step_line(metrics: dict[str, Any]) -> str:
    figures = step_figures(metrics)
    parts = [f"step {figures['step']}"]
    if "reward" in figures:
        parts += [
            f"reward {figures['reward']:.3f}",
            f"episodes {figures['episodes']:.0f}",
            f"mixed groups {figures['mixed_groups']:.0f}/{figures['groups']:.0f}",
            *([f"gradient {figures['grad_norm']:.3g}"] if "grad_norm" in figures else []),
            f"{figures['seconds']:.0f} s",
        ]
    if figures.get("dropped"):
        parts.append(f"dropped after outages {figures['dropped']:.0f}")
    if "val_success" in figures:
        parts.append(f"validation {figures['val_success']:.3f}")
    return "  ".join(parts)
