"""A supervised step against the model's own loss, in one process and sharded over two.

Run as a script, this is one of the two ranks.
"""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import tiny_models
from kopa_env.support.errors import KopaError
from kopa_launch.rollout.encoding import Encoded

torch = pytest.importorskip("torch")

from kopa_launch.sft import steps  # noqa: E402

pytestmark = pytest.mark.trainer

CPU = torch.device("cpu")
CASES = [(family, tied) for family in ("granitemoehybrid", "qwen3_5_text") for tied in (True, False)]


def examples():
    """Three, so that the second rank is idle in the last pass."""
    rng = random.Random(0)
    return [
        Encoded(rng.choices(range(tiny_models.VOCABULARY), k=9 + size), [int(n % 4 != 2) for n in range(size)], 0)
        for size in (13, 6, 20)
    ]


def own_loss(model):
    """What Transformers makes of the same labels, and its gradients."""
    total, taught = 0, sum(sum(each.mask) for each in examples())
    for each in examples():
        ids = torch.tensor([each.ids])
        labels = ids.masked_fill(torch.tensor([0] * each.prompt_length + each.mask) == 0, -100)
        total += model(ids, labels=labels, use_cache=False).loss * sum(each.mask) / taught
    total.backward()
    return total.item(), gradients(model)


def gradients(model):
    found = {name: weight.grad for name, weight in model.named_parameters()}
    return {name: grad.full_tensor() if hasattr(grad, "full_tensor") else grad for name, grad in found.items()}


def step(family, tied, dtype=torch.float32, **options):
    model = tiny_models.make(family, tie_word_embeddings=tied)
    return steps.Learner(model, CPU, dtype, **options).backward(examples()), gradients(model)


@pytest.fixture(scope="module")
def sharded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranks")
    environment = os.environ | {"PYTHONPATH": str(Path(tiny_models.__file__).parent), "GLOO_SOCKET_IFNAME": "lo"}
    ranks = [subprocess.Popen([sys.executable, "-P", __file__, folder, rank], env=environment) for rank in "01"]
    try:
        assert [rank.wait(600) for rank in ranks] == [0, 0]
    finally:
        for rank in ranks:
            rank.kill()
    return [torch.load(folder / f"{rank}.pt") for rank in "01"]


@pytest.mark.parametrize(("family", "tied"), CASES)
@pytest.mark.parametrize("unchecked", [0, 1024], ids=["checkpointed", "plain"])
def test_the_loss_and_every_gradient_are_the_models_own(monkeypatch, family, tied, unchecked):
    monkeypatch.setattr(steps, "_UNCHECKPOINTED_TOKENS", unchecked)
    expected = own_loss(tiny_models.make(family, tie_word_embeddings=tied))
    torch.testing.assert_close(step(family, tied), expected, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize(("family", "tied"), CASES)
def test_on_two_ranks_they_are_those_of_one_process(sharded, family, tied):
    expected = own_loss(tiny_models.make(family, tie_word_embeddings=tied))
    assert ("lm_head.weight" in expected[1]) != tied
    for rank in sharded:
        torch.testing.assert_close(rank[family, tied], expected, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("unchecked", [0, 1024], ids=["checkpointed", "plain"])
def test_a_detached_prompt_changes_only_the_gradients_that_flow_through_it(monkeypatch, unchecked):
    monkeypatch.setattr(steps, "_UNCHECKPOINTED_TOKENS", unchecked)
    monkeypatch.setattr(steps, "QUESTION_TOKENS", 3)
    (loss, found), (expected_loss, expected) = (
        step("granitemoehybrid", False, detach_prompt=on) for on in (True, False)
    )
    assert loss == pytest.approx(expected_loss, abs=1e-5)
    same = {name for name in found if torch.allclose(found[name], expected[name], atol=1e-6)}
    assert {"lm_head.weight", "model.layers.1.self_attn.q_proj.weight"} <= same
    assert "model.layers.1.self_attn.k_proj.weight" not in same
    with pytest.raises(KopaError, match="only plain attention"):
        step("qwen3_5_text", True, detach_prompt=True)


def test_the_question_is_never_detached():
    (_, found), (_, expected) = (step("granitemoehybrid", False, detach_prompt=on) for on in (True, False))
    assert all(torch.allclose(found[name], expected[name], atol=1e-6) for name in found)


@pytest.mark.parametrize("detach_prompt", [False, True])
def test_in_bfloat16_the_loss_is_near_and_the_gradients_stay_float32(monkeypatch, detach_prompt):
    monkeypatch.setattr(steps, "QUESTION_TOKENS", 3)
    loss, found = step("granitemoehybrid", True, torch.bfloat16, detach_prompt=detach_prompt)
    assert 0 < abs(loss - step("granitemoehybrid", True)[0]) < 0.02
    assert {grad.dtype for grad in found.values()} == {torch.float32}


if __name__ == "__main__":
    folder, rank = Path(sys.argv[1]), int(sys.argv[2])
    torch.distributed.init_process_group("gloo", (folder / "meeting").as_uri(), rank=rank, world_size=2)
    torch.save({case: step(*case) for case in CASES}, folder / f"{rank}.pt")
    torch.distributed.destroy_process_group()
