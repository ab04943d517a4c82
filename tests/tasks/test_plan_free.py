"""Tasks with no plan: reading them, playing them, and what does not apply to them."""

import datetime as dt
import json
from decimal import Decimal

import gymnasium as gym
import pytest

from kopa_curricula import Curriculum
from kopa_env import Arena, KopaError, PlanFreeTask, load_tasks
from kopa_env.tasks import save_tasks
from kopa_launch.rollout.causes import diagnose
from kopa_launch.rollout.task_sets import check_tasks_not_bench, check_transcripts_not_bench, fingerprint
from kopa_policies import SCRIPTED, applies, play_scripted
from kopa_rewards import Code, Date, Name, Number, Ranking, Record, SetOf, shaped
from own_parts import LARGEST, SEATS, solve, write_lines


@pytest.fixture
def file(tmp_path):
    return lambda *tasks: write_lines(tmp_path / "mine.jsonl", *tasks)


def test_a_short_line_plays_in_gymnasium_with_its_key_tool_and_no_action(file):
    env = gym.make("KOPA-v0", tasks=file(SEATS), distractors=0)
    _, info = env.reset(seed=0)
    names = {tool["function"]["name"] for tool in info["tools"]}
    assert {"get_assembly_api_key", "list_party_seats", "evaluate_expression", "query_results"} <= names
    task, messages = env.unwrapped.episode.task, list(info["messages"])
    assert (task.platforms, task.domain, task.level, task.pattern) == (("assembly",), "politics", None, None)
    assert task.today == load_tasks("train")[0].today
    for _ in range(3):
        _, reward, terminated, _, info = env.step(solve(messages, []))
        messages += info.get("messages", [])
    assert (reward, terminated) == (1, True)
    assert [info["score"][axis] for axis in ("response", "action", "action_ungated")] == [1, None, None]
    assert info["score"]["reasons"][-1] == "ACTION: does not apply, as the task has no plan"


@pytest.mark.parametrize(
    ("written", "answer"),
    [
        ("12345678901234567.89", Number(Decimal("12345678901234567.89"))),
        ("0", Number(Decimal(0))),
        ('"0012"', Code("0012")),
        ('"2024-05-01"', Date(dt.date(2024, 5, 1))),
        ('{"number": 1.50, "unit": "억 원", "decimals": 1}', Number(Decimal("1.50"), "억 원", 1)),
        ('{"name": "2호선"}', Name("2호선")),
        ('{"set": ["가람", {"name": "3동"}]}', SetOf((Name("가람"), Name("3동")))),
        ('{"ranking": [2, 1]}', Ranking((Number(Decimal(2)), Number(Decimal(1))))),
        ('{"record": {"정당": "가람", "의석": 3}}', Record((("정당", Name("가람")), ("의석", Number(Decimal(3)))))),
    ],
)
def test_an_answer_is_typed_and_survives_saving(tmp_path, written, answer):
    (tmp_path / "a.jsonl").write_text(json.dumps(SEATS).replace("163", written), "utf-8")
    [task] = load_tasks(tmp_path / "a.jsonl")
    assert (task.answer, task) == (answer, PlanFreeTask(**SEATS | {"answer": answer}))
    played = Arena([task]).tasks
    save_tasks(played, tmp_path / "b.jsonl")
    assert fingerprint(Arena(tmp_path / "b.jsonl").tasks) == fingerprint(played)
    assert load_tasks(tmp_path / "b.jsonl") == played


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"anwser": 1, "answer": ...}, "anwser: not a key of a task; did you mean answer"),
        ({"max_call": 3}, "did you mean max_calls"),
        ({"source": ...}, "source: missing"),
        ({"source": "sandbox"}, "source: write sandbox:SEED"),
        ({"source": "mirror:real.sqlite"}, "kopa mirror show"),
        ({"source": "live"}, "only a plan can show"),
        ({"question": " "}, "question: "),
        ({"tools": []}, "tools: "),
        ({"tools": "list_party_seats"}, "tools: "),
        ({"today": "18.3.2026"}, "today: write a date as YYYY-MM-DD"),
        ({"answer": ["가", "나"]}, "whether the order matters"),
        *(({"answer": text}, "give the type of") for text in ("163석", "1,200", "5월 1일", "20240501", "가, 나")),
        *(({"answer": value}, "answer: ") for value in (None, True, "", float("nan"), {"number": True}, {"값": 1})),
        *(({"answer": value}, "declining needs a plan") for value in ("답 없음", {"decline": True})),
    ],
)
def test_a_faulty_line_is_named(file, change, message):
    faulty = {key: value for key, value in (SEATS | change).items() if value is not ...}
    with pytest.raises(KopaError, match=rf"mine\.jsonl, line 2: .*{message}"):
        load_tasks(file(LARGEST, faulty))


@pytest.mark.parametrize("rest", [{}, {"plan": None}, {"Plan": {}}])
def test_a_task_that_lost_its_plan_is_an_error(file, rest):
    task = load_tasks("val")[0].model_dump(mode="json", exclude={"plan"})
    with pytest.raises(KopaError, match=r"line 1: .*plan"):
        load_tasks(file(task | rest))


def test_a_pasted_question_is_the_same_task(file):
    pasted = SEATS | {"question": " " + SEATS["question"].replace(" ", "\xa0")}
    assert load_tasks(file(pasted)) == (PlanFreeTask(**SEATS),)


def test_two_tasks_cannot_share_an_id(file):
    with pytest.raises(KopaError, match=r"line 2: .* is used twice, for the same question"):
        load_tasks(file(SEATS, SEATS | {"answer": 1}))
    with pytest.raises(KopaError, match="is used by two tasks"):
        Arena([PlanFreeTask(**SEATS), PlanFreeTask(**SEATS | {"answer": 1})])


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        ({"tools": ["list_party_seat"]}, {}, "did you mean list_party_seats"),
        ({"tools": ["evaluate_expression"]}, {}, "names no API tool"),
        ({}, {"world_seed": 1}, "holds on sandbox:0, and this backend is sandbox:1"),
        ({"source": "mirror:abc"}, {}, "holds on mirror:abc, and this backend is sandbox:0"),
        ({}, {"reward": "shaped"}, "the reward shaped applies only to tasks with a plan"),
        ({}, {"reward": shaped}, "the reward shaped applies only to tasks with a plan"),
    ],
)
def test_an_arena_refuses_at_once_what_it_could_not_score(change, options, message):
    with pytest.raises(KopaError, match=message):
        Arena([PlanFreeTask(**SEATS | change)], **options)


def test_it_plays_on_a_mirror_of_the_users_own_api(registry, tmp_path):
    from toy import SPEC

    (tmp_path / "toy.yaml").write_text(SPEC, "utf-8")
    task = PlanFreeTask(question="가게는?", answer="한빛상회", tools=["find_shop"], source="mirror:toy")
    episode = Arena([task], registry.backend, specs=[tmp_path / "toy.yaml"]).start(task.id)
    assert (episode.task.platforms, str(registry.backend.today) in episode.prompt) == (("toy",), True)


def test_the_options_decide_the_helpers_and_the_search_whatever_a_task_lists():
    task = PlanFreeTask(**SEATS | {"tools": ["query_results", "search_tools", "list_party_seats"], "max_calls": 3})
    assert not {"query_results", "search_tools"} & Arena([task], helpers=False).start(task.id).offers.keys()
    episode = Arena([task], tools="search").start(task.id)
    assert ("list_party_seats" in episode.offers, episode.goal.max_calls) == (False, 9)
    assert "list_party_seats" in episode.call("search_tools", {"query": "정당 의석"})


def test_only_causes_that_a_trace_shows_by_itself_are_given():
    arena = Arena([PlanFreeTask(**LARGEST)])

    def cause(*actions):
        episode = arena.start("largest")
        for action in actions:
            episode.step(action)
        return diagnose(episode.task, episode.trace, episode.score).cause

    call = '<tool_call>{"name": "list_party_seats"}</tool_call>'
    plays = [[r"\boxed{가}"], [""], [call, r"\boxed{답 없음}"], [call] * 21, [call, r"\boxed{가}"]]
    assert [cause(*play) for play in plays] == ["guessed", "gave_up", "needless_decline", "loop", "no_plan"]


@pytest.mark.parametrize("name", SCRIPTED)
def test_a_script_plays_it_or_says_that_it_does_not_apply(name):
    episode = Arena([PlanFreeTask(**LARGEST)]).start("largest")
    assert applies(name, episode.task) == (name in ("silent", "always-decline"))
    if applies(name, episode.task):
        assert play_scripted(name, episode).reward == 0
    else:
        with pytest.raises(KopaError, match=f"the policy {name} applies only to tasks with a plan, and largest has"):
            play_scripted(name, episode)


def test_a_curriculum_by_a_plans_measure_is_refused():
    with pytest.raises(KopaError, match="applies only to tasks with a plan"):
        Curriculum([*load_tasks("val")[:2], PlanFreeTask(**SEATS)], "staged")


@pytest.mark.parametrize("name", ["bench", "hard"])
def test_a_benchmark_question_is_known_without_its_plan(name):
    original = next(task for task in load_tasks(name) if " 답은 " in task.question)
    asked = original.question.partition(" 답은 ")[0]
    copies = [{"question": text} for text in (original.question, asked.replace(" ", ""), f"질문: {asked} 짧게.")]
    for copy in (*copies, {"id": original.id}):
        task = PlanFreeTask(**SEATS | copy)
        with pytest.raises(KopaError, match=f"1 of these 2 tasks come from them, such as {task.id}"):
            check_tasks_not_bench([PlanFreeTask(**LARGEST), task])
        with pytest.raises(KopaError, match="1 of these 1 transcripts"):
            check_transcripts_not_bench([{"task_id": task.id, "messages": Arena([task]).start(task.id).messages}])


@pytest.mark.parametrize(
    "command",
    [
        "tasks build --tasks mine.jsonl",
        "tasks build --apart-from mine.jsonl",
        "tasks build --tag-against mine.jsonl",
        "tasks export --tasks mine.jsonl --out out.jsonl",
        "edge audit mine.jsonl val",
        "eval --tasks mine.jsonl --policy oracle --out run",
        "eval --tasks mine.jsonl --policy silent --shortest 1 --out run",
        "eval --tasks mine.jsonl --policy silent --max-cardinality 5 --out run",
    ],
)
def test_a_command_that_needs_plans_says_so_and_writes_nothing(kopa, file, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    file(SEATS, LARGEST)
    result = kopa(*command.split())
    assert (result.exit_code, "applies only to tasks with a plan" in result.stderr) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.jsonl"]


def test_stats_check_audit_and_play_keep_the_tasks_with_no_plan_apart(kopa, file):
    planned = min(load_tasks("val")[:50], key=lambda task: task.tokens).model_copy(update={"scenario": "own"})
    path = file(SEATS, LARGEST)
    assert json.loads(kopa("tasks", "stats", path, "--json").stdout) == {"tasks": 2, "without_plan": 2}
    assert "answers are unchecked" in kopa("tasks", "check", "--tasks", path).stdout
    assert "only silent and always-decline apply" in kopa("audit", "--tasks", path).stdout
    assert "ACTION n/a" in kopa("play", "--tasks", path, "--task", "largest", input="answer 새벽연합\n").stdout

    file(SEATS, planned.model_dump(mode="json"))
    stats = json.loads(kopa("tasks", "stats", path, "--json").stdout)
    assert (stats["mean_calls"], sum(stats["by_cardinality"].values())) == (planned.optimal_calls, 1)
    checked = json.loads(kopa("tasks", "check", "--tasks", path, "--json").stdout)
    assert checked == {"tasks": 1, "drifted": {}, "without_plan": 1}
    audit = json.loads(kopa("audit", "--tasks", path, "--json").stdout)
    assert [audit["oracle"][key] for key in ("tasks", "success", "action", "left_out_without_plan")] == [1, 1, 1, 1]
    assert audit["silent"]["tasks"] == 2
