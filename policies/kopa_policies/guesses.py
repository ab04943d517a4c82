"""Speculative decoding with no draft model: guesses of the next tokens, which one forward pass checks together.

Tool calls suit it, since most of one repeats an earlier call, a schema or a reply.
"""

from collections.abc import Sequence

_MATCHES = (12, 6, 3, 2)
"""Lengths of the ending that is looked for. As many tokens are guessed as matched, since a longer match is surer."""
_REMEMBERED_TOKENS = 1 << 14


class Guesser:
    """Guesses that a sequence goes on as it did when its ending last occurred, in itself or in a recent completion."""

    def __init__(self, limit: int = _MATCHES[0]) -> None:
        self._limit = limit
        self._recent = ""

    def remember(self, tokens: Sequence[int]) -> None:
        self._recent = (self._recent + _text(tokens))[-_REMEMBERED_TOKENS:]

    def guess(self, tokens: Sequence[int], room: int) -> tuple[int, ...]:
        text = self._recent + _text(tokens)
        for length in _MATCHES:
            if (found := text.rfind(text[-length:], 0, -1)) >= 0:
                return tuple(map(ord, text[found + length :][: min(length, room, self._limit)]))
        return ()


def _text(tokens: Sequence[int]) -> str:
    """A character for each token, because strings are searched quickly."""
    return "".join(map(chr, tokens))
