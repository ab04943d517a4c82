"""A supervised run that is stopped, and given again."""

import random

import pytest

from kopa_env import KopaError

torch = pytest.importorskip("torch")
pytest.importorskip("peft")

import tiny_models  # noqa: E402
from kopa_launch.rollout.encoding import Encoded  # noqa: E402
from kopa_launch.sft import progress, trainer  # noqa: E402
from kopa_launch.sft.steps import Learner  # noqa: E402

pytestmark = pytest.mark.slow


def train(out, stop_after=None, seed=0):
    def on_step(step, *_):
        made.append(step)
        if step == stop_after:
            raise KeyboardInterrupt

    rng, made = random.Random(0), []
    examples = [Encoded(rng.choices(range(tiny_models.VOCABULARY), k=12), [1] * 6, 0) for _ in range(4)]
    model = tiny_models.make("granitemoehybrid")
    model.unused = torch.nn.Parameter(torch.ones(2))  # like an image encoder's, it never gets a gradient
    learner, schedule = Learner(model, torch.device("cpu"), torch.float32), trainer.Schedule(3, 2, 0.01, 0, seed)
    losses = trainer._train(learner, examples, schedule, progress.Progress(out, {"seed": seed}), on_step)
    return made, losses, model.state_dict()


def test_a_stopped_run_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    _, losses, weights = train(tmp_path / "whole")
    monkeypatch.setattr(progress, "SECONDS_APART", 0)
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "out", stop_after=3)
    assert sorted(path.name for path in tmp_path.glob("*/*")) == ["3", "progress.json"]
    with pytest.raises(KopaError, match="differs in seed"):
        train(tmp_path / "out", seed=1)
    made, *found = train(tmp_path / "out")
    assert made == [4, 5, 6]
    torch.testing.assert_close(found, [losses, weights], rtol=0, atol=0)
