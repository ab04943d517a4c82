import json
from collections import Counter

import gymnasium as gym
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kopa_policies
from kopa_curricula import Curriculum, CurriculumWrapper
from kopa_curricula.levels import depth
from kopa_env import KopaError, load_tasks
from kopa_env.tasks.plan import Plan
from kopa_env.tasks.task import LEVELS

NAMES = ["uniform", "staged", "adaptive"]


@pytest.fixture(scope="module")
def tasks():
    """Ten tasks at the first level, and two at each of the next two."""
    val = load_tasks("val")
    counts = dict(zip(LEVELS, (10, 2, 2), strict=False))
    return [task for level, count in counts.items() for task in [each for each in val if each.level == level][:count]]


def at(tasks, level):
    return next(task.id for task in tasks if task.level == level)


def test_uniform_gives_each_level_one_share_and_deals_a_level_whole(tasks):
    curriculum, levels = Curriculum(tasks), {task.id: task.level for task in tasks}
    drawn = [curriculum.draw() for _ in range(3000)]
    assert Counter(map(levels.get, drawn)) == pytest.approx({"1": 1000, "2-5": 1000, "6-100": 1000}, abs=90)
    first = [task_id for task_id in drawn if levels[task_id] == "1"]
    assert len(set(first[:10])) == len(set(first[10:20])) == 10
    assert first[:10] != first[10:20]


def test_staged_promotes_on_a_full_window_at_its_own_level(tasks):
    curriculum = Curriculum(tasks, "staged", window=4, threshold=0.75)
    curriculum.update(at(tasks, "2-5"), [True] * 8)
    curriculum.update(at(tasks, "1"), [False, False, True, True])
    assert curriculum.mix() == {"1": 1, "2-5": 0, "6-100": 0}
    assert {curriculum.draw() for _ in range(40)} == {task.id for task in tasks[:10]}
    curriculum.update(at(tasks, "1"), [True])
    assert curriculum.mix() == {"1": 0.25, "2-5": 0.75, "6-100": 0}
    curriculum.update(at(tasks, "1"), [True] * 8)  # a replay says nothing of the level being learnt
    curriculum.update(at(tasks, "2-5"), [True] * 3)
    assert curriculum.mix()["6-100"] == 0
    curriculum.update(at(tasks, "2-5"), [False])
    assert curriculum.mix() == {"1": 0.125, "2-5": 0.125, "6-100": 0.75}
    curriculum.update(at(tasks, "6-100"), [True] * 4)
    assert list(curriculum.mix().values()) == [1 / 3] * 3


def test_a_step_is_judged_whole_whatever_the_order_of_its_groups(tasks):
    groups = [(task.id, [True, True] if number < 4 else [number < 6, False]) for number, task in enumerate(tasks[:10])]
    for ordered in (groups, groups[::-1]):
        curriculum = Curriculum(tasks, "staged", window=4, threshold=0.6, memory=0.5)
        curriculum.update_step(ordered)  # half succeed, though some runs of four all do
        state = curriculum.state_dict()
        assert (state["passed"], len(state["recent"])) == (0, 20)
        assert state["levels"][0]["signal"] == pytest.approx(0.5**10 + (1 - 0.5**10) * 0.2)


def test_adaptive_favours_mixed_groups_and_starves_no_level(tasks):
    curriculum = Curriculum(tasks, "adaptive", memory=0.5, floor=0.3)
    groups = {"1": [True, True], "2-5": [True, False], "6-100": [False, False]}
    for level, group in groups.items():
        curriculum.update(at(tasks, level), group)
    curriculum.update(at(tasks, "2-5"), [True])  # one episode cannot be mixed, so it is no evidence
    assert list(curriculum.mix().values()) == pytest.approx([0.275, 0.45, 0.275])
    for level, group in list(groups.items()) * 40:
        curriculum.update(at(tasks, level), group)
    assert list(curriculum.mix().values()) == pytest.approx([0.1, 0.8, 0.1])


def test_adaptive_is_even_when_no_level_has_a_signal(tasks):
    curriculum = Curriculum(tasks, "adaptive", memory=0)
    for task in tasks:
        curriculum.update(task.id, [False, False])
    assert list(curriculum.mix().values()) == [1 / 3] * 3


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(groups=st.lists(st.lists(st.booleans(), max_size=4), max_size=30), cut=st.integers(0, 30))
def test_a_restored_state_draws_what_the_first_would_have(tasks, name, groups, cut):
    def run(curriculum, part):
        for group in part:
            curriculum.update(task_id := curriculum.draw(), group)
            assert sum(curriculum.mix().values()) == pytest.approx(1)
            yield task_id, curriculum.mix()

    whole, first, second = (Curriculum(tasks, name, seed=seed, window=3, threshold=0.3) for seed in (1, 1, 2))
    before = list(run(first, groups[:cut]))
    second.load_state_dict(json.loads(json.dumps(first.state_dict())))
    assert before + list(run(second, groups[cut:])) == list(run(whole, groups))


def test_a_state_of_other_tasks_settings_or_format_is_refused(tasks, tmp_path):
    saved = Curriculum(tasks, "staged").state_dict()
    with pytest.raises(KopaError, match="other tasks"):
        Curriculum(tasks[1:], "staged").load_state_dict(saved)
    with pytest.raises(KopaError, match="name=staged, and this one name=adaptive"):
        Curriculum(tasks, "adaptive").load_state_dict(saved)
    (tmp_path / "state.json").write_text(json.dumps(saved | {"format": 2}))
    with pytest.raises(KopaError, match=r"state\.json: format"):
        Curriculum.load(tmp_path / "state.json")


@pytest.mark.parametrize("bad", [{"name": "hard"}, {"by": "domain"}, {"threshold": 70}, {"windows": 3}])
def test_a_bad_setting_is_named(tasks, bad):
    with pytest.raises(KopaError, match=next(iter(bad))):
        Curriculum(tasks, **bad)


def test_other_scales_run_from_easy_to_hard():
    tasks = load_tasks("heldout")
    assert list(Curriculum(tasks, by="pattern").mix()) == ["SEQ", "SEM", "CMP", "COND", "FAN", "DRV", "MIXED"]
    assert list(Curriculum(tasks, by="depth").mix())[:3] == ["0", "1", "2"]


def test_depth_counts_api_steps_that_wait_and_not_queries_or_parallel_calls(tasks):
    steps = [
        {"id": "a", "call": "one"},
        {"id": "b", "call": "two"},
        {"id": "top", "query": "a", "sort": "X", "limit": 1},
        {"id": "c", "call": "three", "args": {"X": "{top.X}", "Y": "{b.Y}"}},
    ]
    ends = [(steps[:3], "{top.X} {b.Y}"), (steps, "{c.Z}")]
    plans = [Plan(steps=part, answer={"name": answer}, wording="?", given={}) for part, answer in ends]
    assert [depth(tasks[0].model_copy(update={"plan": plan})) for plan in plans] == [0, 1]


def play(env, policy="oracle", **reset):
    observation, info = env.reset(**reset)
    act, seen, done = kopa_policies.scripted(policy, env), [], False
    while not done:
        observation, _, terminated, truncated, _ = env.step(act(observation))
        seen.append(observation)
        done = terminated or truncated
    return info["task_id"], seen


def wrapped(tasks, name="staged", fault_rate=0, **options):
    return CurriculumWrapper(gym.make("KOPA-v0", tasks=tasks, fault_rate=fault_rate), name, **options)


def test_a_group_shares_its_task_and_key_and_is_counted_when_it_ends(tasks):
    env = wrapped(tasks, group_size=3, window=3)
    first = [play(env), play(env)]
    play(env, options={"task_id": tasks[0].id})
    assert env.curriculum.mix()["1"] == 1
    assert first == [play(env)] * 2
    assert env.curriculum.mix()["1"] == 0.25
    assert play(env) != first[0]


def test_an_outage_and_an_abandoned_episode_are_no_failures(tasks):
    env = wrapped(tasks, group_size=4)
    play(env, "silent")
    env.reset()
    env.reset()
    env.unwrapped.episode._toolbox.outage = True
    assert env.step('<tool_call>{"name": "x", "arguments": {}}</tool_call>')[4]["valid"] is False
    play(env)
    assert env.curriculum.state_dict()["recent"] == [False, True]


@pytest.mark.parametrize("name", NAMES)
def test_the_wrapper_resumes_in_the_middle_of_a_group(tasks, name):
    first, second = (wrapped(tasks, name, group_size=2, window=2) for _ in range(2))
    for seed in (5, None, None):
        play(first, seed=seed)
    second.load_state_dict(json.loads(json.dumps(first.state_dict())))
    policies = ["silent", "oracle", "oracle", "silent"]
    assert [play(second, policy) for policy in policies] == [play(first, policy) for policy in policies]
    assert second.state_dict() == first.state_dict()


def test_a_seed_fixes_the_draws_and_the_wrapper_can_be_made_again_from_its_spec():
    env = wrapped("val", "uniform", group_size=1)

    def draws(env, seed):
        return [env.reset(seed=seed)[0], env.reset()[0], env.reset()[0]]

    assert draws(env, 1) == draws(env, 1) == draws(gym.make(env.spec), 1) != draws(env, 2)


def test_adaptive_refuses_groups_of_one(tasks):
    with pytest.raises(KopaError, match="at least 2"):
        wrapped(tasks, "adaptive", group_size=1)


def test_staged_passes_no_level_on_what_an_outage_leaves(tasks):
    curriculum = Curriculum(tasks, "staged", window=8)
    for _ in range(20):
        curriculum.update(at(tasks, "1"), [True] * 4, invalid=4)
    assert curriculum.mix()["1"] == 1
    for _ in range(2):
        curriculum.update(at(tasks, "1"), [True] * 4)
    assert curriculum.mix()["2-5"] == 0.75


def sizes(curriculum):
    return {name: len(ids) for name, ids in curriculum.levels.items()}


def test_boundaries_are_the_largest_values_of_their_levels(tasks):
    rows = [1, 2, 10, 11, 100, 101, 5000]
    spread = [task.model_copy(update={"cardinality": count}) for task, count in zip(tasks, rows, strict=False)]
    assert sizes(Curriculum(spread, boundaries=[1, 10, 100])) == {"1": 1, "2-10": 2, "11-100": 2, ">100": 2}
    assert sizes(Curriculum(spread, boundaries=[10])) == {"1-10": 3, ">10": 4}
    assert list(Curriculum(spread).levels) == list(LEVELS)
    with pytest.raises(KopaError, match=r"level 102-1000 has no task \(1-101 has 6, 102-1000 has 0, >1000 has 1\)"):
        Curriculum(spread, boundaries=[101, 1000])


def test_a_ladders_rungs_are_levels_with_the_two_axes_apart(tasks):
    levels = list(Curriculum(load_tasks("ladder-test"), by="rung").levels)
    assert levels == [*(f"{10**n}-rows" for n in range(6)), *(f"{n}-calls" for n in (1, 2, 5, 10, 20, 30))]
    with pytest.raises(KopaError, match="has no rung"):
        Curriculum(tasks, by="rung")


def test_tags_are_levels_in_the_order_given_and_a_task_with_two_is_at_the_harder(tasks):
    tags = [("hard",), ("easy", "x"), ("hard", "easy"), ()]
    tagged = [task.model_copy(update={"tags": each}) for task, each in zip(tasks, tags, strict=False)]
    staged = Curriculum(tagged[:3], "staged", by="tags", levels=["easy", "hard"])
    assert (sizes(staged), staged.mix()) == ({"easy": 1, "hard": 2}, {"easy": 1, "hard": 0})
    with pytest.raises(KopaError, match=f"{tagged[3].id} has none of the tags easy, hard"):
        Curriculum(tagged, by="tags", levels=["easy", "hard"])


def test_a_function_gives_levels_in_python_and_from_a_file_and_a_saved_state_needs_it_no_more(tasks, tmp_path):
    (file := tmp_path / "mine.py").write_text("def level(task):\n    return 10 if task.cardinality > 1 else 9\n")
    named = Curriculum(tasks, "staged", by=f"{file}:level")
    given = Curriculum(tasks, by=lambda task: "few" if task.cardinality == 1 else "more", levels=["few", "more"])
    assert list(sizes(named).items()) == [("9", 10), ("10", 4)]
    assert list(named.levels.values()) == list(given.levels.values())
    named.save(tmp_path / "state.json")
    file.unlink()
    assert Curriculum.load(tmp_path / "state.json").draw() == named.draw()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"by": "rows"}, "by: use cardinality, calls"),
        ({"by": "pattern", "boundaries": [1]}, "boundaries: they cut"),
        ({"boundaries": [10, 1]}, "must rise"),
        ({"levels": ["a"]}, "give `boundaries`"),
        ({"by": "tags"}, "list the tags"),
        ({"by": "pattern", "levels": ["SEQ", "SEQ"]}, "given twice"),
        ({"by": lambda task: task.domain}, "list them in `levels`"),
        ({"by": lambda task: "c", "levels": ["a", "b"]}, "at level c, which is not among a, b"),
        ({"by": lambda task: float("nan")}, "gave nan for task"),
        ({"by": lambda task: None}, "gave None for task"),
        ({"by": lambda task: 1 / 0}, "ZeroDivisionError"),
        ({"by": "absent.py:level"}, "no such file"),
    ],
)
def test_levels_that_make_no_sense_are_refused(tasks, settings, cause):
    with pytest.raises(KopaError, match=cause):
        Curriculum(tasks, **settings)
