"""An episode for a person at a terminal."""

from kopa_env.episode.episode import Episode
from kopa_env.support.text import printable
from kopa_rewards.scoring import Score

_BOLD, _DIM, _GREEN, _RED, _CYAN = 1, 2, 32, 31, 36


def transcript(episode: Episode) -> str:
    lines = [
        _paint(_BOLD, f"{episode.task.id}: {episode.task.question}"),
        *(_paint(_DIM, text) for text in [episode.task.translation] if text),
        _paint(_DIM, f"tools: {', '.join(episode.offers)}"),
    ]
    for turn in episode.turns:
        lines += ["", _paint(_CYAN, turn.action), *map(printable, turn.replies)]
    if episode.done:
        lines += ["", verdict(episode.score, episode.reward)]
    return "\n".join(lines)


def verdict(score: Score, reward: float) -> str:
    axes = {"RESPONSE": score.response, "ENVIRONMENT": score.environment, "ACTION": score.action}
    figures = "  ".join(f"{name} {'n/a' if value is None else f'{value:.2f}'}" for name, value in axes.items())
    headline = _paint(_GREEN if score.success else _RED, f"reward {reward:.2f}  {figures}")
    return "\n".join([headline, *(_paint(_DIM, reason) for reason in score.reasons)])


def _paint(code: int, text: str) -> str:
    return f"\x1b[{code}m{printable(text)}\x1b[0m"
