"""The user's instructions and reward, in an episode."""

import pickle

import gymnasium as gym
import numpy as np
import pytest

from kopa_env import Arena, EnvConfig, KopaError, PlanFreeTask
from kopa_env.env import UserReward
from kopa_env.support.text import estimate_tokens
from kopa_rewards import Score
from own_parts import INSTRUCTIONS, SEATS

pytestmark = pytest.mark.usefixtures("own_folder")

TASK = PlanFreeTask(**SEATS)
RIGHT = r"\boxed{163}"


def played(arena):
    episode = arena.start(TASK.id)
    episode.call("get_assembly_api_key")
    episode.step(RIGHT)
    return episode


@pytest.mark.parametrize("given", [INSTRUCTIONS, "prompt.txt"])
def test_instructions_take_the_place_of_ours_and_of_nothing_else(given):
    ours, theirs = (Arena("val", instructions=text) for text in (None, given))
    before, after = (arena.prompt(arena.task_ids[0]) for arena in (ours, theirs))
    assert after.messages == [{"role": "system", "content": INSTRUCTIONS}, before.messages[1]]
    assert after.text == before.text.replace(before.instructions, INSTRUCTIONS)
    longer = estimate_tokens(INSTRUCTIONS) - estimate_tokens(before.instructions)
    assert after.tokens - before.tokens == pytest.approx(longer, abs=1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_file_of_instructions_reads_alike_however_it_was_saved(own_folder, encoding):
    (own_folder / "내 글.MD").write_bytes(f"{INSTRUCTIONS}\n".replace("\n", "\r\n").encode(encoding))
    assert EnvConfig(instructions="내 글.MD").instructions == INSTRUCTIONS


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("", "the text is empty"),
        (" \n", "the text is empty"),
        ("blank.txt", "blank.txt: the text is empty"),
        ("absent.txt", "absent.txt: No such file"),
        ("pointer.txt", "the name of another file"),
        ("\udcb5", "not UTF-8"),
        (5, "instructions must be text"),
    ],
)
def test_bad_instructions_are_refused(own_folder, given, message):
    (own_folder / "blank.txt").write_text("\n")
    (own_folder / "pointer.txt").write_text("prompt.txt")
    with pytest.raises(KopaError, match=message):
        EnvConfig(instructions=given)


def test_instructions_that_ask_for_no_box_are_warned_of():
    with pytest.warns(UserWarning, match="only a boxed answer is graded"):
        Arena([TASK], instructions="답하세요.")


def test_a_function_of_the_score_sees_the_calls_and_the_tokens_too():
    seen = []
    episode = played(Arena([TASK], reward=lambda score: seen.append(score) or np.float32(0.5)))
    assert episode.reward == 0.5
    [score] = seen
    assert (isinstance(score, Score), score.to_json()) == (True, episode.score.to_json())
    assert (score.calls, score.tokens, score.trace) == (1, episode.tokens, episode.trace)
    assert score.sampled_tokens == sum(estimate_tokens(turn.action) for turn in episode.turns) > 0
    episode.sampled_tokens = 77
    assert (episode.reward, seen[-1].sampled_tokens) == (0.5, 77)


@pytest.mark.parametrize("name", ["pay.py:brief", "pay:brief"])
def test_a_named_reward_is_paid_as_it_was_when_the_environment_was_made(own_folder, name):
    env = gym.make("KOPA-v0", tasks=[TASK], reward=name)
    env.reset(seed=0)
    env.step('<tool_call>{"name": "get_assembly_api_key"}</tool_call>')
    assert pickle.loads(pickle.dumps(env)).step(RIGHT)[1] == pytest.approx(0.9)
    (own_folder / "pay.py").write_text("def brief(score): return 5")
    assert played(env.unwrapped.arena).reward == pytest.approx(0.9)


@pytest.mark.parametrize("name", ["pay.py:brief", "pay:brief"])
def test_the_digest_covers_what_the_reward_imports_and_nothing_else(own_folder, name):
    first = UserReward(name)
    assert list(first.files) == ["pay.py", "own_costs/per_call.py", "own_costs/tenth.py"]
    (own_folder / "unused.py").write_text("a = 1")
    assert UserReward(name).digest == first.digest
    (own_folder / "own_costs" / "tenth.py").write_text("VALUE = 0.2\n")
    assert UserReward(name).digest != first.digest


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (None, "bad.py: no such file"),
        ("def f(:", "cannot be imported: SyntaxError"),
        ("import absent_library", "No module named 'absent_library' .*bad.py, line 1"),
        ("raise SystemExit(2)", "cannot be imported: SystemExit"),
        ("def g(score): return 1", "no plain function named 'f'"),
        ("async def f(score): return 1", "no plain function named 'f'"),
        ("def f(score, episode): return 1", "must take one argument"),
        ("def f(score):\n    return 1 / 0", r"raised ZeroDivisionError: division by zero \(.*bad.py, line 2\)"),
        ("def f(score): return 2 * score.action", "ACTION is None on a task with no plan"),
        *(
            (f"import numpy\ndef f(score): return {value}", "bad.py:f returned .*, and not a finite number")
            for value in ("None", "'1'", "float('nan')", "-float('inf')", "10**400", "[1]", "numpy.ones(2)", "1j")
        ),
    ],
)
def test_a_faulty_reward_is_an_error_with_its_cause(own_folder, source, message):
    if source:
        (own_folder / "bad.py").write_text(source)
    with pytest.raises(KopaError, match=message):
        _ = played(Arena([TASK], reward="bad.py:f")).reward
