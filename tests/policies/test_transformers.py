import pytest

from kopa_env.env.arena import Arena
from kopa_env.support.errors import KopaError
from kopa_launch.rollout.transcripts import oracle_transcript
from kopa_policies.chat import Chat, ContextOverflow, Sampling

pytestmark = pytest.mark.trainer
CONTEXT = 400


@pytest.fixture(scope="module")
def folder(task, tmp_path_factory):
    """An untrained model."""
    pytest.importorskip("transformers")
    from kopa_launch.training.cpu.tiny_model import new_model
    from kopa_launch.training.cpu.tokenizer import train_tokenizer
    from kopa_launch.training.recipe import TinyModelOptions

    tokenizer = train_tokenizer([oracle_transcript(Arena([task]), task.id, 0)])
    training = {"merge_replies": True, "batch_size": 1, "learning_rate": 1, "target": 0, "max_steps": 0}
    folder = tmp_path_factory.mktemp("model")
    new_model(tokenizer, TinyModelOptions(layers=1, width=32, heads=2, **training), CONTEXT, 0).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def load(folder, **sampling):
    from kopa_policies.transformers import LocalModel

    return LocalModel(str(folder), Sampling(**sampling), "cpu")


def chat(text, seed=0, tools=()):
    return Chat([{"role": "user", "content": text}], list(tools), seed)


def test_a_batch_gives_what_its_episodes_give_alone(evaluate, folder):
    flags = ("--policy", "transformers", "--model", folder, "--max-tokens", 12, "-k", 5)
    alone, batched = (evaluate(*flags, "--concurrency", size, out=str(size)).records for size in (1, 3))
    assert alone == batched
    assert len({record.trace.turns[0].action for record in alone}) == 5


def test_padding_changes_no_reply_and_a_long_prompt_spoils_no_other(folder):
    model = load(folder, temperature=0.05, max_tokens=20)
    [probe] = model.complete([chat("0")])
    chats = [chat("0" * length) for length in (1, 50, CONTEXT - probe.prompt_tokens - 4, CONTEXT)]
    *replies, overflow = model.complete(chats)
    assert replies == [model.complete([each])[0] for each in chats[:3]]
    assert [(reply.completion_tokens, reply.cut_off) for reply in replies] == [(20, True), (20, True), (5, True)]
    assert isinstance(overflow, ContextOverflow)


def test_a_template_that_drops_the_tools_is_refused(folder):
    model = load(folder)
    model._tokenizer.chat_template = "{{ messages[0].content }}"
    with pytest.raises(KopaError, match="--raw-text"):
        model.complete([chat("안녕", tools=[{"type": "function", "function": {"name": "find"}}])])


def test_a_folder_without_a_model_is_named(evaluate, tmp_path):
    pytest.importorskip("transformers")
    (tmp_path / "empty").mkdir()
    assert "empty cannot be loaded" in evaluate("--policy", "transformers", "--model", tmp_path / "empty").output
