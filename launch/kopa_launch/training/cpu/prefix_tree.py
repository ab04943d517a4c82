"""Sequences packed so that what they share is computed once, with the same results and gradients as one by one.

The episodes of a GRPO group have one prompt, and mostly the same first turns, so their tree is several times smaller.
"""

from collections.abc import Sequence

import torch

from kopa_policies.attention import causal, shared_length


class PrefixTree:
    """Also the `layout` of its own tokens."""

    def __init__(self, sequences: Sequence[list[int]]) -> None:
        self.tokens: list[int] = []
        self.positions: list[int] = []
        self.places: list[torch.Tensor] = [torch.empty(0)] * len(sequences)
        """For each sequence, where each of its tokens is in `tokens`."""
        self._branches: list[tuple[int, torch.Tensor]] = []
        """How many tokens a sequence adds, and its places."""
        previous: list[int] = []
        places: list[int] = []
        # In sorted order, a sequence shares most with the one before it.
        for number in sorted(range(len(sequences)), key=sequences.__getitem__):
            shared, previous = shared_length(previous, sequences[number]), sequences[number]
            added = previous[shared:]
            places = [*places[:shared], *range(len(self.tokens), len(self.tokens) + len(added))]
            self.tokens += added
            self.positions += range(shared, len(previous))
            self.places[number] = torch.tensor(places)
            if added:
                self._branches.append((len(added), self.places[number]))

    def __call__(
        self, layer: int, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float
    ) -> torch.Tensor:
        queries = query.split([size for size, _ in self._branches], 2)
        seen = ((key.index_select(2, places), value.index_select(2, places)) for _, places in self._branches)
        return torch.cat([causal(own, *each, scale) for own, each in zip(queries, seen, strict=True)], 2)
