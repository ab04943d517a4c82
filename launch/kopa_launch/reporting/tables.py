"""A summary's figures as words and rows."""

from collections.abc import Iterable, Sequence
from typing import Any

from kopa_env.support import printable

TITLES = {
    "domain": "Domain",
    "platform": "Platform",
    "pattern": "Pattern",
    "cardinality": "Cardinality",
    "held_out": "Seoul, DART and KRX",
    "kind": "Kind",
    "tag": "Tag",
}
COSTS = {
    "mean_calls": "calls",
    "mean_needless_questions": "needless questions",
    "mean_turns": "turns",
    "mean_tokens": "tokens of context, estimated",
    "mean_prompt_tokens": "prompt tokens",
    "mean_completion_tokens": "completion tokens",
}


def percent(value: float | None) -> str:
    return "n/a" if value is None else f"{100 * value:.1f}%"


def points(value: float) -> str:
    return f"{100 * value:+.1f}"


def span(interval: Sequence[float] | None) -> str:
    return f"{100 * interval[0]:.1f} to {100 * interval[1]:.1f}" if interval else ""


def estimate_row(figures: dict[str, Any], name: str) -> list[object]:
    return [figures["tasks_counted"][name], percent(figures[name]), span(figures["intervals"][name])]


def table(rows: Iterable[Sequence[object]], headers: Sequence[str] = ()) -> str:
    from tabulate import tabulate

    cells = [[printable(str(cell)).replace("\n", " ") for cell in row] for row in rows]
    return tabulate(cells, headers, disable_numparse=True)
