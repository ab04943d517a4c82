"""`language="en"`: the same tasks and rewards, with nothing in Korean but the data."""

import json
import re
from collections import Counter

import pytest
from pydantic import ValidationError

from kopa_env import Arena, EnvConfig, Episode, KopaError, load_tasks
from kopa_env.authoring.build import TaskBuilder
from kopa_env.authoring.ground import english_question
from kopa_env.authoring.scenario import Scenario, collections, load_scenarios
from kopa_env.catalog import Catalog
from kopa_env.support.phrases import phrases_in
from kopa_env.tasks import NAMES, english
from kopa_env.tools import in_english
from kopa_env.tools.replies import parse_reply
from kopa_launch.rollout.task_sets import check_tasks_not_bench
from kopa_policies import play_scripted
from kopa_rewards.answers import Date, Name, Number, Ranking, Record
from kopa_rewards.response import check_response
from toy import LOOKUP, SOLD, SUM, TOTAL, make_task

HANGUL = re.compile("[가-힣]")
EN, KO = phrases_in("en"), phrases_in("ko")


def unquoted(text):
    return re.sub("‘[^‘’]*’", "", text)


def descriptions(schema):
    function = schema["function"]
    params = function["parameters"]["properties"].values()
    return "\n".join([function["description"], *(param.get("description", "") for param in params)])


def frame_of(reply):
    """A reply without its rows, its example values and its field labels."""
    if not (parsed := parse_reply(reply)).id:
        return reply if not reply.startswith("※ Columns found") else reply.partition("\n")[0]
    assert parsed.total is None or parsed.held <= parsed.total
    head, *lines = reply.split("\n")
    return "\n".join([head, *(line.partition("such as:")[0] for line in lines if line.startswith("※ "))])


def korean_in(episode):
    """What the episode shows in Korean outside data, field labels, parameter names and quoted names."""
    parts = [*(each["content"] for each in episode.messages), *map(descriptions, episode.tools), episode.closing]
    for turn in episode.turns:
        parts += [frame_of(reply) for reply in turn.replies if not reply.startswith("Done: ")]
    text = unquoted("\n".join(parts))
    for tool in episode.registry.catalog.spec("ecos").tools:  # The service's own names for its parameters.
        text = re.sub(
            "|".join(map(re.escape, [*tool.params, *tool.paging.arguments, tool.platform.key.param])), "", text
        )
    text = re.sub(
        r"\((?:[가-힣]+, )*[가-힣]+\)(?=;|$)", "", text, flags=re.MULTILINE
    )  # a search's list of allowed values
    return [line for line in text.splitlines() if HANGUL.search(line)]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "stride"), [("bench", 1), ("hard", 1), ("val", 4), ("ladder-test", 25)])
def test_the_oracle_solves_each_task_in_english_and_reads_no_korean_but_the_data(name, stride):
    arena = Arena(name, language="en")
    for task_id in arena.task_ids[::stride]:
        episode = play_scripted("oracle", arena.start(task_id))
        assert (episode.score.success, episode.score.action) == (True, 1), task_id
        assert korean_in(episode) == [], task_id


def test_the_search_for_korean_finds_it_in_a_korean_episode():
    arena = Arena("bench")
    assert len(korean_in(play_scripted("oracle", arena.start(arena.task_ids[0])))) > 10


def test_every_shipped_scenario_has_its_english_with_the_slots_of_its_korean():
    from kopa_env.tasks.templates import references

    for scenario in (each for name in collections() for each in load_scenarios([name])):
        assert scenario.english_for({}), scenario.name
        assert english.is_english(scenario.english), scenario.name
        told = [{(r.key, r.telling) for r in references(text)} for text in (scenario.english, scenario.question[0])]
        assert told[0] == told[1], scenario.name


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_every_shipped_task_has_the_english_that_its_scenario_now_gives(name):
    sources = {"bench": ["bench"], "hard": ["hard"], "ladder": ["ladder"], "ladder-test": ["ladder", "ladder-unseen"]}
    scenarios = {each.name: each for each in load_scenarios(sources.get(name, ["train", "val", "heldout"]))}
    for task in load_tasks(name):
        assert task.plan.english == scenarios[task.scenario].english_for(task.plan.given), task.id
        assert task.proof or task.english == english_question(task.plan, task.answer), task.id
        played = task.in_english()
        assert not HANGUL.search(unquoted(played.question + played.clarification)), task.id
        assert (played.in_english(), played.translation) == (played, task.plan.say(task.plan.wording))


def test_the_english_form_does_not_tell_a_task_with_no_answer_from_its_twin():
    forms = {}
    for task in load_tasks("hard"):
        forms.setdefault(task.scenario, set()).add(task.english.rpartition(" Answer ")[2])
    assert {len(each) for each in forms.values()} == {1}
    assert max(Counter(task.scenario for task in load_tasks("hard")).values()) == 2


def test_the_two_tables_have_the_same_keys_and_blanks():
    blanks = [
        {key: set(re.findall(r"(?<!\{)\{(\w+)\}", text)) for key, text in each.texts.items()} for each in (EN, KO)
    ]
    assert blanks[0] == blanks[1]
    assert {name: each.arguments.keys() for name, each in EN.tools.items()} == {
        name: each.arguments.keys() for name, each in KO.tools.items()
    }
    assert not HANGUL.search(
        json.dumps([EN.texts, [each.model_dump() for each in EN.tools.values()]], ensure_ascii=False)
    )


def test_every_tool_and_every_message_of_a_platform_is_translated_and_takes_the_same_values():
    for tool in Catalog():
        shown = in_english(tool)
        texts = [shown.description, shown.platform.title]
        for name, param in shown.params.items():
            assert param.enum.keys() == tool.params[name].enum.keys(), (tool.name, name)
            assert param.hint or not tool.params[name].hint, (tool.name, name)
            texts += [param.label, param.hint, *param.enum.values()]
        said = tool.platform.messages
        messages = [said.bad_key, said.missing, said.bad_value, said.page_size, *said.transient]
        texts += [*(EN.word(str(message)) for message in messages), *(EN.word(each.message) for each in tool.refusals)]
        assert not HANGUL.search(unquoted(" ".join(texts))), tool.name


def test_errors_and_passing_faults_are_in_english():
    task = next(task for task in load_tasks("ladder") if "search_schools" in task.tools and not task.search)
    episode = Arena([task.model_copy(update={"max_calls": 30})], language="en", fault_rate=0.9).start(task.id)
    key = {"KEY": parse_reply(episode.call("get_neis_api_key")).value}
    wrong = [{}, {"KEY": "x"}, key | {"pSize": 5000}, key | {"ATPT_OFCDC_SC_CODE": "x"}, key | {"x": 1}, key]
    replies = [episode.call("search_schools", arguments) for arguments in wrong]
    replies += [*episode.step("<tool_call>{"), episode.call("ask_user", {"question": "Which?"})]
    assert [parse_reply(reply).error for reply in replies[:-1]] == [
        *("arguments", "auth", "bad_request", "arguments", "arguments", "transient", "broken")
    ]
    assert not HANGUL.search("".join(replies))


@pytest.mark.slow
def test_a_search_for_something_else_does_not_show_what_no_tool_has():
    arena = Arena("train", language="en", tools="search")
    tasks = {task.proof.unserved: task for task in arena.tasks if task.proof and task.proof.unserved}
    assert len(tasks) > 30
    for task in tasks.values():
        meant = task.plan.english.glossary[task.proof.unserved]
        for query, proved in (("which was its net case number", False), (" ".join(meant.split()[-8:]), True)):
            episode = arena.start(task.id)
            episode.call("search_tools", {"query": query})
            episode.step("\\boxed{no answer}")
            assert episode.score.success is proved, (query, meant)


@pytest.mark.parametrize(("said", "right"), [("Route 4605", True), ("bus No. 4605", True), ("Route 605", False)])
def test_a_numbered_name_may_have_its_english_noun(said, right):
    assert check_response(Name("4605"), f"\\boxed{{{said}}}")[0] is right


def test_an_english_copy_of_a_benchmark_question_is_not_trained_on():
    copy = load_tasks("val")[0].model_copy(update={"question": load_tasks("bench")[0].english})
    with pytest.raises(KopaError, match="for measuring"):
        check_tasks_not_bench([copy])


def test_a_record_is_graded_under_its_english_labels_and_a_search_in_english_shows_what_no_tool_has():
    arena = Arena("hard", language="en")
    task = next(task for task in arena.tasks if task.proof and task.proof.unserved in task.plan.english.glossary)
    for query, proved in ((task.plan.english.glossary[task.proof.unserved].title(), True), ("list of the", False)):
        episode = arena.start(task.id)
        episode.call("search_tools", {"query": query})
        episode.step("\\boxed{no answer}")
        assert episode.score.success is proved
    record = next(task for task in arena.tasks if isinstance(task.answer, Record))
    labels = [label for label, _ in arena.start(record.id).goal.answer.fields]
    assert labels == [record.plan.english.glossary[label] for label, _ in record.answer.fields]
    assert all(f"{label}: " in arena.prompt(record.id).request for label in labels)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{n|ordinal} and {m|ordinal}", "22nd and 113th"),
        ("{day|date}, {day|month|date}, {day|year|date}", "March 3, 2026, March 2026, 2026"),
        ("{name}, {name|quote}, ‘{name} 시행령’, {n|quote}", "‘민법’, ‘민법’, ‘민법 시행령’, ‘22’"),
        ("{basis} or {basis|quote}", "consolidated or ‘연결’"),
    ],
)
def test_templates_are_filled_in_english(template, text):
    given = {"n": "22", "m": "113", "day": "20260303", "name": "민법", "basis": "연결"}
    assert english.fill(template, given, {"연결": "consolidated"}) == text


def test_the_form_states_the_unit_and_the_rounding():
    import datetime as dt
    from decimal import Decimal

    record = Record((("sales", Number(Decimal(1), "억 원", 1)), ("day", Date(dt.date(2026, 1, 1)))))
    assert english.answer_form(record) == (
        "Answer in the form ‘sales: number; day: date’. "
        "Give ‘sales’ in hundred million won, rounded to 1 decimal place."
    )
    assert english.answer_form(Number(Decimal(1), "명")) == "Answer with a number."
    assert english.answer_form(Ranking((Name("가"),))).startswith(
        "Answer with names in order separated by commas. Write"
    )


def scenario(**parts):
    defaults = {
        "name": "sales",
        "slots": {"name": ["큰손상회", "삼백상회"]},
        "steps": [LOOKUP, SOLD, SUM],
        "answer": TOTAL,
    }
    return Scenario.model_validate(defaults | parts)


def test_a_scenario_in_english_alone_may_state_a_number_as_an_ordinal(registry):
    cut = {"id": "total", "query": "sales", "where": [["amount", ">", "22"]], "aggregate": "sum(amount)"}
    question = "What did {name} sell above the 22nd won?"
    task = TaskBuilder(registry).build(scenario(question=question, steps=[LOOKUP, SOLD, cut]), 1).tasks[0]
    assert re.fullmatch(
        r"What did ‘\w+’ sell above the 22nd won\? Answer with a number\. Give it in won\.", task.question
    )
    assert play_scripted("oracle", Episode(task, registry, EnvConfig(language="en"), 0)).reward == 1
    unstated = scenario(question=question.replace("22nd", "221st"), steps=[LOOKUP, SOLD, cut])
    assert "underivable" in TaskBuilder(registry).build(unstated, 1).why()


def test_a_task_with_no_english_is_refused_until_it_is_grounded_again(registry):
    with pytest.raises(KopaError, match="has no English question"):
        Episode(make_task(registry), registry, EnvConfig(language="en"), 0)
    korean = scenario(question="{name}의 매출은?")
    tasks = TaskBuilder(registry).build(korean, 1).tasks
    both = korean.model_copy(update={"english": "What did {name} sell?"})
    (again,) = TaskBuilder(registry).rebuild(tasks, both).tasks
    assert (again.id, again.question, again.english.startswith("What did ‘")) == (tasks[0].id, tasks[0].question, True)
    old = [task.model_copy(update={"english": ""}) for task in load_tasks("bench")[:2]]
    with pytest.raises(KopaError, match="kopa tasks build --tasks"):
        Arena(old, language="en")


def test_two_labels_with_one_translation_are_refused():
    record = {"record": {"합계": TOTAL, "총액": TOTAL}}
    with pytest.raises(ValidationError, match="two labels"):
        scenario(question="{name}?", answer=record, glossary={"합계": "total", "총액": "Total"})


def test_the_commands_show_english_beside_korean(kopa, tmp_path):
    task = load_tasks("bench")[0]
    for language in ("ko", "en"):
        shown = kopa("play", "--task", task.id, "--language", language, input="").stdout
        assert task.english in shown
        assert task.plan.say(task.plan.wording) in shown
        kopa(
            "eval",
            "--policy=oracle",
            "--tasks=bench",
            "--limit=2",
            "--language",
            language,
            "--out",
            tmp_path / language,
        )
    assert "language differs" in kopa("compare", tmp_path / "ko", tmp_path / "en").stdout
    kopa("report", tmp_path / "ko")
    played = load_tasks(tmp_path / "ko" / "tasks.jsonl")[0]
    assert json.dumps(played.english[:12])[1:-1] in (tmp_path / "ko" / "report.html").read_text("utf-8")
    listed = json.loads(kopa("tools", "list", "--json").stdout)
    assert all(each["description"] and not HANGUL.search(unquoted(each["description"])) for each in listed)
    assert "School name" in kopa("tools", "show", "search_schools", "--language=en").stdout
