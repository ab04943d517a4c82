"""The GPU recipes' update on two ranks of a CPU, against plain Transformers in one process."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import qwen
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.rollout.ray_variables import local_environment
from kopa_launch.training import checkpoints
from kopa_launch.training.recipe import compose

pytestmark = [pytest.mark.trainer, pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")]

PROMPT = 5
UNEVEN, ONE_LENGTH = (21, 34, 17, 40, 25, 19), (20,) * 6
SECOND_RANK_OF_ONE_LENGTH = (*UNEVEN[:3], *ONE_LENGTH[3:])
# All that differs from the recipes: no GPU kernels, exact sums, and a budget that takes several micro-batches to fill.
ON_A_CPU = (
    "+actor_rollout_ref.model.override_config.attn_implementation=sdpa",
    "actor_rollout_ref.rollout.max_model_len=48",
    *(f"+actor_rollout_ref.{role}.fsdp_config.mixed_precision.param_dtype=fp32" for role in ("actor", "ref")),
)


class Case(NamedTuple):
    recipe: str
    template: str
    tied: bool
    lengths: tuple[int, ...] = SECOND_RANK_OF_ONE_LENGTH


UNMENDED = {
    "untied-unmended": Case("qwen3.5-9b", "qwen3_5_think", tied=False, lengths=UNEVEN),
    "one-length-unmended": Case("qwen3.5-4b", "qwen3_5_think", tied=True, lengths=ONE_LENGTH),
}
FULL = {
    "tied": Case("qwen3.5-4b", "qwen3_5_think", tied=True),
    "untied": Case("qwen3.5-9b", "qwen3_5_think", tied=False),
    "one-episode-a-rank": Case("qwen3.5-9b", "qwen3_5_think", tied=False, lengths=UNEVEN[:2]),
    "another-untied-model": Case("qwen3.5-4b", "qwen3", tied=False),
}
CASES = UNMENDED | FULL | {"lora": Case("qwen3.5-4b-lora", "qwen3_5_think", tied=False)}


def make_model(folder, base, tied):
    import torch
    import transformers

    config = transformers.AutoConfig.from_pretrained(base)
    config.tie_word_embeddings = config.get_text_config().tie_word_embeddings = tied
    torch.manual_seed(0)
    model = getattr(transformers, config.architectures[0])(config)
    for name, weight in model.named_parameters():
        if name.endswith("A_log"):  # A random decay can be so fast that its gradient is nothing but rounding.
            weight.data.fill_(-1)
    model.save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(base).save_pretrained(folder)
    return model


def play(model, lengths):
    """Random episodes as veRL holds them, and the gradient of GRPO's loss on them, one episode at a time."""
    import torch

    episodes, log_probs, loss = [], [], 0
    for length in lengths:
        ids, advantage = torch.randint(10, 500, (length,)), torch.randn(()).item()
        mask = (torch.arange(length - PROMPT) % 4 != 2).long()
        log_probs.append(model(ids[None]).logits[0, :-1].log_softmax(-1).gather(-1, ids[1:, None])[:, 0])
        said, positions = log_probs[-1][PROMPT - 1 :], torch.arange(length)
        # On the policy that sampled, the ratio is 1 and the KL term has no gradient.
        loss -= advantage * (said * mask).sum()
        episodes.append(
            {"input_ids": ids, "prompts": ids[:PROMPT], "responses": ids[PROMPT:]}
            | {"position_ids": positions.repeat(4, 1) if model.config.model_type == "qwen3_5" else positions}
            | {"response_mask": mask, "loss_mask": mask, "advantages": advantage * mask.float()}
            | {"old_log_probs": said.detach(), "ref_log_prob": said.detach()}
        )
    (loss / sum(each["loss_mask"].sum() for each in episodes)).backward()
    gradients = {name: each.grad if each.grad is not None else each * 0 for name, each in model.named_parameters()}
    return episodes, {"gradients": gradients, "log_probs": log_probs}


@pytest.fixture(scope="module")
def runs(tmp_path_factory, transcripts):
    """For each case: what one process finds, what each rank found, and the recipe's overrides."""
    import torch

    folder = tmp_path_factory.mktemp("ranks")
    bases = {name: qwen.save_model(folder / name, transcripts[:1], name) for name in ("qwen3", "qwen3_5_think")}
    cases, expected = {}, {}
    for name, case in CASES.items():
        model = make_model(path := folder / "models" / name, bases[case.template], case.tied)
        episodes, expected[name] = play(model, case.lengths)
        overrides = (*ON_A_CPU, f"actor_rollout_ref.model.path={path}")
        cases[name] = {"recipe": case.recipe, "overrides": overrides, "episodes": episodes}
        cases[name]["mended"] = name not in UNMENDED
    torch.save(cases, folder / "cases.pt")

    command = [sys.executable, "-P", Path(__file__).with_name("rank.py"), folder]
    with local_environment() as environment:
        environment |= {"WORLD_SIZE": "2", "MASTER_ADDR": "127.0.0.1", "MASTER_PORT": "0"}
        ranks = [
            subprocess.Popen(command, env=environment | {"RANK": rank}, stdout=subprocess.DEVNULL) for rank in "01"
        ]
        try:
            assert [rank.wait(900) for rank in ranks] == [os.EX_OK] * 2
        finally:
            for rank in ranks:
                rank.kill()
    found = [torch.load(folder / f"results-{rank}.pt") for rank in "01"]
    return {
        name: Run(expected[name], [each[name] for each in found], cases[name]["overrides"], folder / name)
        for name in CASES
    }


class Run(NamedTuple):
    expected: dict
    ranks: list[dict]
    overrides: tuple[str, ...]
    checkpoint: Path


def wrong_gradients(found, expected):
    """The relative error of each gradient that is off by more than rounding."""
    assert found.keys() == expected.keys()
    errors = {name: ((found[name] - want).norm() / (want.norm() + 1e-9)).item() for name, want in expected.items()}
    return {name: error for name, error in errors.items() if not error < 1e-4}


@pytest.mark.parametrize("name", FULL)
def test_every_gradient_is_the_one_process_gradient(runs, name):
    run = runs[name]
    assert ("lm_head.weight" in run.expected["gradients"]) != CASES[name].tied
    assert wrong_gradients(run.ranks[0]["gradients"], run.expected["gradients"]) == {}


def test_every_gradient_of_an_adapter_follows_from_the_one_process_gradient(runs):
    run = runs["lora"]
    found, expected = run.ranks[0], {}
    for name in (name for name in found["weights"] if ".lora_A." in name):
        down = found["weights"][name]
        adapted = name.removeprefix("base_model.model.").replace("lora_A.default.", "")
        # B starts at zero, so A has no gradient yet.
        expected[name] = down * 0
        expected[name.replace("lora_A", "lora_B")] = 64 / 32 * run.expected["gradients"][adapted] @ down.T
    assert len(expected) >= 20
    assert wrong_gradients(found["gradients"], expected) == {}


@pytest.mark.parametrize("name", FULL)
def test_the_reference_model_has_its_head_at_hand_and_gives_the_models_probabilities(runs, name):
    import torch

    run = runs[name]
    assert {each for rank in run.ranks for each in rank["head_gathered"]} == {True}
    found = [each[:-1] for rank in run.ranks for each in rank["log_probs"]]
    torch.testing.assert_close(found, run.expected["log_probs"], atol=1e-4, rtol=0)


def test_verl_alone_gets_an_untied_head_wrong(runs):
    run = runs["untied-unmended"]
    wrong = wrong_gradients(run.ranks[0]["gradients"], run.expected["gradients"])
    assert list(wrong) == ["lm_head.weight"]
    assert wrong["lm_head.weight"] > 0.5
    assert set(run.ranks[0]["head_gathered"]) == {False}


def test_verl_alone_fails_on_episodes_of_one_length(runs):
    assert "split_with_sizes" in runs["one-length-unmended"].ranks[0]["error"]


@pytest.mark.parametrize("name", ["tied", "untied"])
def test_a_checkpoint_is_as_large_as_the_disk_check_expects(runs, name):
    run = runs[name]
    written = sum(path.stat().st_size for path in run.checkpoint.rglob("*") if path.suffix in (".pt", ".safetensors"))
    config, _ = compose(CASES[name].recipe, run.overrides)
    assert checkpoints.checkpoint_bytes(config) == pytest.approx(written, rel=0.2)  # A tiny one has much overhead.
