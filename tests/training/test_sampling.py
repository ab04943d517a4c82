import pytest

pytestmark = pytest.mark.trainer

STOP = 0


@pytest.fixture(scope="module")
def model():
    torch = pytest.importorskip("torch")
    from transformers import Qwen3Config, Qwen3ForCausalLM

    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "head_dim": 8, "num_hidden_layers": 2}
    config = Qwen3Config(vocab_size=12, num_attention_heads=4, num_key_value_heads=4, initializer_range=0.2, **sizes)
    return Qwen3ForCausalLM(config).eval()


def complete(model, *requests):
    import torch

    from kopa_launch.training.cpu import sampling

    made = [sampling.Request(*request) for request in requests]
    return sampling.complete(model, made, STOP, torch.Generator().manual_seed(0))


def log_probs(model, ids, temperature=1.0):
    import torch

    with torch.no_grad():
        return (model(torch.tensor([ids])).logits[0] / temperature).log_softmax(-1)


def test_a_ragged_batch_reports_the_probabilities_of_a_plain_forward_pass(model):
    requests = [([1 + n % 11 for n in range(length)], 3 + length, 0.5 + length / 20) for length in range(1, 20)]
    completions = complete(model, *requests)
    assert {completion.token_ids[-1] == STOP for completion in completions} == {True, False}
    for (prompt, limit, temperature), completion in zip(requests, completions, strict=True):
        ids = completion.token_ids
        assert STOP not in ids[:-1]
        assert len(ids) == limit or (len(ids) < limit and ids[-1] == STOP)
        table = log_probs(model, prompt + ids, temperature)[len(prompt) - 1 :]
        assert completion.log_probs == pytest.approx([float(table[n, token]) for n, token in enumerate(ids)], abs=1e-4)


def test_greedy_top_k_and_top_p_keep_to_the_likeliest_tokens(model):
    ranked = log_probs(model, [1, 2, 3])[-1].exp().sort(descending=True)
    order = ranked.indices.tolist()

    def drawn(*options):
        return {completion.token_ids[0] for completion in complete(model, *[([1, 2, 3], 1, *options)] * 300)}

    assert drawn(0) == {order[0]}
    assert drawn(1.0, 1.0, 3) == set(order[:3])
    assert drawn(1.0, float(ranked.values[0]) + 0.001) == set(order[:2])
    assert len(drawn(1.0)) > 3


def test_a_group_shares_its_prompt_and_each_member_still_draws_for_itself(model):
    prompts = [[1, 2, 3], [4, 5]] * 16
    shapes = []
    with model.register_forward_pre_hook(lambda _, inputs: shapes.append(tuple(inputs[0].shape))):
        completions = complete(model, *[(prompt, 6) for prompt in prompts])
    assert shapes[0] == (2, 3)
    assert len({tuple(completion.token_ids) for completion in completions}) > 16
    for prompt, completion in zip(prompts, completions, strict=True):
        table = log_probs(model, prompt + completion.token_ids)[len(prompt) - 1 :]
        expected = [float(table[n, token]) for n, token in enumerate(completion.token_ids)]
        assert completion.log_probs == pytest.approx(expected, abs=1e-4)
