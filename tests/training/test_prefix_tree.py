import random

import pytest

import tiny_models

torch = pytest.importorskip("torch")

from kopa_launch.training.cpu.prefix_tree import PrefixTree  # noqa: E402
from kopa_policies.attention import use_layouts  # noqa: E402

pytestmark = pytest.mark.trainer


def test_what_sequences_share_is_there_once():
    tree = PrefixTree([[1, 2, 4], [1, 2, 3, 5], [1, 2], [6], [1, 2, 4]])
    assert (tree.tokens, tree.positions) == ([1, 2, 3, 5, 4, 6], [0, 1, 2, 3, 2, 0])


@pytest.mark.parametrize("seed", range(4))
def test_logits_and_gradients_are_those_of_each_sequence_alone(seed):
    rng, sequences = random.Random(seed), [[1]]
    for _ in range(12):
        other = rng.choice(sequences)
        sequences.append(other[: rng.randint(0, len(other))] + rng.choices(range(3), k=rng.randint(0, 9)) or other)
    plain, packed, tree = (
        tiny_models.make("granitemoehybrid"),
        tiny_models.make("granitemoehybrid"),
        PrefixTree(sequences),
    )
    assert use_layouts(packed)
    packed.gradient_checkpointing_enable({"use_reentrant": False})
    ids, positions = torch.tensor([tree.tokens]), torch.tensor([tree.positions])
    found = packed.train()(ids, position_ids=positions, layout=tree, use_cache=False).logits[0][torch.cat(tree.places)]
    expected = torch.cat([plain(torch.tensor([each])).logits[0] for each in sequences])
    torch.testing.assert_close(found, expected, atol=1e-5, rtol=1e-4)

    weights = torch.randn_like(expected)
    for logits in (found, expected):
        (logits * weights).mean().backward()
    torch.testing.assert_close(*([each.grad for each in model.parameters()] for model in (packed, plain)))
