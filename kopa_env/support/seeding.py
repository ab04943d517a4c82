"""Random streams named after their use, so that adding one disturbs no other and neighbouring seeds share nothing."""

import hashlib
import random


def stream(seed: int, *names: object) -> random.Random:
    """The random stream that `seed` and `names` decide, the same in every process."""
    label = "\x1f".join(map(str, (seed, *names)))
    return random.Random(int.from_bytes(hashlib.blake2b(label.encode(), digest_size=16).digest()))
