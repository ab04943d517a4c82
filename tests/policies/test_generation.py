"""Sampling and its caches, against a plain forward pass of the same model."""

import random
from collections import Counter

import pytest

import tiny_models

torch = pytest.importorskip("torch")

from kopa_policies import generation  # noqa: E402
from kopa_policies.attention import FAMILIES  # noqa: E402
from kopa_policies.generation import SampleRequest, complete, open_decoder  # noqa: E402
from kopa_policies.guesses import Guesser  # noqa: E402
from kopa_policies.transformers import compute_dtype  # noqa: E402

pytestmark = pytest.mark.trainer

STOPS = {0, 5}


def sample(decoder, *requests):
    return complete(decoder, [SampleRequest(*request, seed=seed) for seed, request in enumerate(requests)], STOPS)


def assert_plain(model, prompt, completion, temperature=1.0):
    with torch.no_grad():
        logits = model(torch.tensor([prompt + completion.token_ids])).logits[0, len(prompt) - 1 :]
    table = (logits / temperature).log_softmax(-1)
    expected = [float(table[n, token]) for n, token in enumerate(completion.token_ids)]
    assert completion.log_probs == pytest.approx(expected, abs=1e-4)


def counted(model):
    """Grows by the number of tokens in each forward pass."""
    counts = []
    model.register_forward_pre_hook(lambda _, inputs: counts.append(inputs[0].numel()))
    return counts


@pytest.mark.parametrize("family", [*FAMILIES, "qwen3_5_text", "mistral"])
def test_groups_over_several_turns_report_the_probabilities_of_a_plain_forward_pass(family, monkeypatch):
    monkeypatch.setattr(generation, "_GROWTH", 2)
    plain, decoder = tiny_models.make(family), open_decoder(tiny_models.make(family))
    assert isinstance(decoder, generation.PrefixDecoder) == (family in FAMILIES)
    rng = random.Random(0)

    def tokens(count):
        return rng.choices(range(1, tiny_models.VOCABULARY), k=count)

    start, endings = tokens(40), set()
    prompts = [start + tokens(3), start + tokens(50), start[:20], tokens(1)] * 3
    for _ in range(3):
        requests = [(prompt, rng.randint(1, 9), rng.uniform(0.5, 1.5)) for prompt in prompts]
        completions = sample(decoder, *requests)
        for (prompt, limit, temperature), completion in zip(requests, completions, strict=True):
            ids = completion.token_ids
            assert STOPS.isdisjoint(ids[:-1])
            assert len(ids) == limit or (len(ids) < limit and ids[-1] in STOPS)
            assert_plain(plain, prompt, completion, temperature)
            endings.add(ids[-1] in STOPS)
        # A chat template may also write a turn back in other tokens than were sampled.
        said = [each.token_ids[: rng.choice([0, 2, None])] for each in completions]
        prompts = [prompt + turn + tokens(rng.randint(1, 4)) for prompt, turn in zip(prompts, said, strict=True)]
    assert endings == {True, False}


def test_a_shared_start_a_groups_prompt_and_earlier_turns_are_each_computed_once():
    counts = counted(model := tiny_models.make("qwen3"))
    decoder, start = open_decoder(model), [1, 2, 3, 4] * 25
    prompts = [[*start, 5, 5], [*start, 6, 6, 6]] * 8
    completions = sample(decoder, *[(prompt, 1) for prompt in prompts])
    assert sum(counts) == 100 + 2 + 3
    assert len({each.token_ids[0] for each in completions}) > 2

    counts.clear()
    sample(decoder, ([*prompts[0], 7, 8], 1))
    assert counts == [2]
    decoder.forget()
    sample(decoder, ([*prompts[0], 7, 8], 1))
    assert counts == [2, 104]


def test_what_no_batch_holds_is_forgotten_past_the_budget(monkeypatch):
    monkeypatch.setattr(generation, "_SPARE_BYTES", 0)
    counts = counted(model := tiny_models.make("qwen3"))
    decoder = open_decoder(model)
    for prompt in ([1] * 9, [2] * 9, [2] * 10, [1] * 10):
        sample(decoder, (prompt, 1))
    assert counts == [9, 9, 1, 10]


def test_episodes_that_miss_a_batch_are_not_computed_again(monkeypatch):
    monkeypatch.setattr(generation, "_SPARE_BYTES", 0)
    counts = counted(model := tiny_models.make("qwen3"))
    decoder = open_decoder(model)
    sample(decoder, ([1] * 9, 1), ([2] * 9, 1), ([3] * 9, 1))
    sample(decoder, ([1] * 10, 1))
    sample(decoder, ([3] * 10, 1))
    assert counts == [27, 1, 1]


@pytest.mark.parametrize("temperature", [0, 0.05, 0.3])
def test_guessing_ahead_saves_passes_and_changes_no_token(temperature):
    plain, results, passes = tiny_models.make("qwen3"), [], []
    for guesser in (Guesser(limit=0), Guesser()):
        counts = counted(model := tiny_models.make("qwen3"))
        decoder, prompts = open_decoder(model), [[1, 2, 3] * 4, [4, 6, 7]] * 6
        decoder.guesser = guesser
        for _ in range(2):  # The second time, the first's completions are guessed, and rows part in mid-guess.
            completions = sample(decoder, *[(prompt, 20 + n, temperature) for n, prompt in enumerate(prompts)])
        for prompt, completion in zip(prompts, completions, strict=True):
            assert_plain(plain, prompt, completion, temperature or 1.0)
        results.append([completion.token_ids for completion in completions])
        passes.append(len(counts))
    assert results[0] == results[1]
    assert passes[1] < 0.85 * passes[0]


def test_a_guess_follows_the_longest_match_and_is_no_longer_than_it():
    guesser = Guesser()
    assert guesser.guess([1, 2, 3, 4, 5, 6, 7, 9, 2, 3, 8, 1, 2, 3], 99) == (4, 5, 6)
    assert guesser.guess([1, 2, 3, 4, 1, 2], 1) == (3,)
    assert guesser.guess([150_000, 0xD800], 99) == ()
    guesser.remember([150_000, 0xD800, 7, 8, 9])
    assert guesser.guess([150_000, 0xD800], 99) == (7, 8)


class Fixed:
    guesser = Guesser()

    def start(self, prompts):
        return torch.tensor([[0.4, 0.3, 0.2, 0.1, 0.0]]).log()


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((0,), {0: 2900}),
        ((1.0,), {0: 1160, 1: 870, 2: 580, 3: 290}),
        ((1.0, 1.0, 2), {0: 1657, 1: 1243}),
        # At temperature 0.5 the chances are 16, 9, 4 and 1 in 30, and a nucleus of 0.9 drops the last.
        ((0.5, 0.9), {0: 1600, 1: 900, 2: 400}),
    ],
)
def test_draws_follow_the_temperature_top_k_and_top_p(options, expected):
    drawn = Counter(each.token_ids[0] for each in sample(Fixed(), *[([1], 1, *options)] * 2900))
    assert drawn == pytest.approx(expected, abs=85)


@pytest.mark.parametrize(
    ("saved", "device", "ability", "expected"),
    [
        ("bfloat16", "cpu", "avx512_bf16", "bfloat16"),
        ("bfloat16", "cpu", "amx_bf16", "bfloat16"),
        ("bfloat16", "cpu", "avx2", "float32"),
        ("float32", "cpu", "amx_bf16", "float32"),
        ("float16", "cpu", "amx_bf16", "float32"),
        ("bfloat16", "cuda", "avx2", "bfloat16"),
    ],
)
def test_bfloat16_is_used_where_it_is_fast_and_loses_nothing(monkeypatch, saved, device, ability, expected):
    from transformers import Qwen3Config

    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {ability: True})
    assert compute_dtype(Qwen3Config(dtype=saved), device) == getattr(torch, expected)


def test_bfloat16_samples_near_the_probabilities_of_float32():
    plain, decoder = (
        tiny_models.make("granitemoehybrid"),
        open_decoder(tiny_models.make("granitemoehybrid").bfloat16()),
    )
    [completion] = sample(decoder, ([1, 2, 3] * 9, 1))
    expected = plain(torch.tensor([[1, 2, 3] * 9])).logits[0, -1].log_softmax(-1)[completion.token_ids[0]]
    assert completion.log_probs[0] == pytest.approx(expected.item(), abs=0.02)
