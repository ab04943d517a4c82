import sys

import pytest

from kopa_env.support import user_code
from kopa_policies import custom
from kopa_rewards.answers import write


@pytest.fixture
def policy(tmp_path):
    def save(source, name="agent"):
        (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
        return ("--policy", f"{tmp_path / name}.py:act")

    return save


@pytest.mark.parametrize(
    "source",
    [
        "def act(observation): return ANSWER * (QUESTION in observation and '<tools>' in observation)",
        "def act(messages, tools): return ANSWER * (QUESTION in messages[1]['content'] and len(tools) > 1)",
        "def act(messages, tools=None, *, seed): return {'role': 'assistant', 'content': ANSWER * (seed > 0)}",
    ],
)
def test_a_function_gets_what_its_signature_asks_for(evaluate, policy, task, source):
    answer = f"\\boxed{{{write(task.answer)}}}"
    assert evaluate(*policy(f"QUESTION, ANSWER = {task.question!r}, {answer!r}\n{source}")).summary["pass_at_1"] == 1


def test_a_module_in_the_working_folder_is_found(evaluate, policy, tmp_path, monkeypatch):
    policy("def act(observation): return '모름'", "my_kopa_agent")
    monkeypatch.chdir(tmp_path)
    assert evaluate("--policy", "my_kopa_agent:act").summary["causes"] == {"gave_up": 1}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def act(observation):\n    return 1 / 0", "agent.py, line 2"),
        ("def act(observation): pass", "returned NoneType"),
        ("def act(a, b, c): pass", "must take (messages, tools)"),
        ("async def act(observation): pass", "no plain function"),
        ("def other(observation): pass", "no plain function named 'act'"),
        ("import no_such_package", "ModuleNotFoundError"),
        ("def act(", "SyntaxError"),
    ],
)
def test_a_faulty_function_is_an_error_and_not_a_score(evaluate, policy, source, message):
    run = evaluate(*policy(source))
    assert (run.code, run.records) == (1, [])
    assert message in run.output


def test_a_function_can_say_that_its_model_is_down_or_full(evaluate, policy):
    source = "import kopa_policies as p\nfaults = [p.PolicyDown, p.ContextOverflow]\ndef act(o): raise faults.pop()"
    assert evaluate(*policy(source), "-k", 2).summary["endings"] == {"context_limit": 1, "outage": 1}


def test_an_edited_function_is_another_config(evaluate, policy):
    evaluate(*policy("def act(observation): return 'a'"))
    assert "policy.digest was" in evaluate(*policy("def act(observation): return 'b'")).output


@pytest.fixture
def start_afresh(monkeypatch, tmp_path):
    """Forgets what was imported from the test's folder, as a new process would."""

    def forget():
        for name in list(sys.modules):
            if name.partition(".")[0] in ("modular", "relay", "parts"):
                del sys.modules[name]
        user_code._execute.cache_clear()
        custom._imports.clear()

    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.chdir(tmp_path)
    yield forget
    forget()


@pytest.mark.parametrize("name", ["modular.py:act", "modular:act"])
@pytest.mark.parametrize(
    "source",
    [
        "from parts.words import WORD\ndef act(observation): return WORD",
        "from relay import act",
        "def act(observation):\n    from parts import words\n    return words.WORD",
        "import importlib\ndef act(observation): return importlib.import_module('parts.' + 'words').WORD",
    ],
)
def test_an_edit_to_any_module_that_it_imports_is_another_config(evaluate, start_afresh, tmp_path, name, source):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "words.py").write_text("import colorsys, tabulate\nWORD = 'a'")
    (tmp_path / "relay.py").write_text("import parts.words\ndef act(observation): return parts.words.WORD")
    (tmp_path / "modular.py").write_text(source)
    first = evaluate("--policy", name)
    assert first.summary["policy_modules"].keys() - {"relay"} == {"parts.words"}

    start_afresh()
    (tmp_path / "unused.py").write_text("WORD = 'b'")
    assert evaluate("--policy", name).code == 0

    start_afresh()
    (tmp_path / "parts" / "words.py").write_text("WORD = 'bb'")
    refused = evaluate("--policy", name)
    assert (refused.code, refused.records) == (1, first.records)
    assert "the policy imports parts.words (parts/words.py), which has been edited" in refused.output
