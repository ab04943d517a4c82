"""A Gymnasium space of any text.

`gymnasium.spaces.Text` needs its characters listed, and under shared memory a vector env reads it once, before
anything has been written.
"""

import multiprocessing
from collections.abc import Sequence
from typing import Any

from gymnasium.spaces import Space
from gymnasium.spaces.utils import is_space_dtype_shape_equiv
from gymnasium.vector.utils import create_shared_memory, read_from_shared_memory, write_to_shared_memory

_HEADER = 4
_WIDEST_CHARACTER = 4


class Unicode(Space[str]):
    def __init__(self, max_length: int, seed: int | None = None) -> None:
        super().__init__(dtype=str, seed=seed)
        self.max_length = max_length

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        """A few Hangul syllables."""
        if mask is not None or probability is not None:
            raise ValueError("text cannot be sampled under a mask")
        return "".join(map(chr, self.np_random.integers(ord("가"), ord("힣") + 1, min(8, self.max_length))))

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unicode) and other.max_length == self.max_length

    def __repr__(self) -> str:
        return f"Unicode({self.max_length})"


class _SharedTexts(Sequence[str]):
    """A live view of the workers' buffers. A copy of it, which is what a vector env returns, is a plain tuple."""

    def __init__(self, buffers: Sequence[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        buffer = self._buffers[index]
        return buffer[_HEADER : _HEADER + int.from_bytes(buffer[:_HEADER])].decode()

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


@create_shared_memory.register(Unicode)
def _create(space: Unicode, n: int = 1, ctx: Any = multiprocessing) -> tuple[Any, ...]:
    return tuple(ctx.RawArray("c", _HEADER + _WIDEST_CHARACTER * space.max_length) for _ in range(n))


@read_from_shared_memory.register(Unicode)
def _read(space: Unicode, shared_memory: tuple[Any, ...], n: int = 1) -> _SharedTexts:
    return _SharedTexts(shared_memory)


@write_to_shared_memory.register(Unicode)
def _write(space: Unicode, index: int, value: str, shared_memory: tuple[Any, ...]) -> None:
    if value not in space:
        raise ValueError(f"an observation of {len(value):,} characters is not in {space}")
    data = value.encode()
    shared_memory[index][: _HEADER + len(data)] = len(data).to_bytes(_HEADER) + data


@is_space_dtype_shape_equiv.register(Unicode)
def _equivalent(space: Unicode, other: Space[Any]) -> bool:
    return space == other
