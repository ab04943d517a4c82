"""Sampling, verifying and wording plan shapes."""

import itertools
import json
from collections import Counter
from contextlib import suppress

import pytest

import toy
from chat_server import completion, serving
from kopa_env import load_tasks
from kopa_env.authoring.scenario import Scenario, load_scenarios, scenario_text
from kopa_env.authoring.tables import TableReader
from kopa_env.edge import (
    SHIPPED_GRAPH,
    LanguageModel,
    ModelWriter,
    SynthesisConfig,
    Synthesizer,
    load_graph,
    load_phrasings,
    overlap,
    tag_novelty,
)
from kopa_env.edge.sampling.columns import profile
from kopa_env.edge.sampling.lexicon import Lexicons, Phrasing, lexicon_of
from kopa_env.edge.sampling.shapes import Order, ShapeSampler
from kopa_env.edge.sampling.survey import Survey
from kopa_env.edge.verification import check_lookups_vary
from kopa_env.edge.wording.rules import with_slip, word_by_rules
from kopa_env.env import open_registry
from kopa_env.support.errors import Rejected
from kopa_env.support.seeding import stream
from kopa_env.tasks.plan import AnswerPlan
from kopa_env.tasks.statistics import depth
from kopa_env.tasks.values import Values
from samples import is_generated

FAIR = {"one_reading": True, "leaks": False, "decorative": False}
SHAPE = Scenario.model_validate(
    {
        "name": "toy",
        "question": "{name}의 매출은?",
        "slots": {"name": ["한빛상회"]},
        "steps": [toy.LOOKUP, toy.SOLD, toy.SUM],
        "answer": toy.TOTAL,
    }
)


@pytest.mark.slow
def test_shapes_go_deep_and_cross_platforms_by_name(tmp_path):
    config = SynthesisConfig(platforms=("edmgr", "neis"))
    synthesizer = Synthesizer(open_registry("sandbox"), load_graph(SHIPPED_GRAPH), load_phrasings(), config)
    shapes, tasks = zip(*itertools.islice(synthesizer.shapes(), 16), strict=True)
    assert max(map(depth, shapes)) >= 3
    assert any(
        junction.param == "SCHUL_NM" and len(some[0].platforms) == 2 for some in tasks for junction in some[0].junctions
    )
    assert not [some[0].question for some in tasks if set("[]<>{}") & set(some[0].question)]
    (tmp_path / "shapes.yaml").write_text(scenario_text(shapes, "two\nlines"), encoding="utf-8")
    assert load_scenarios([str(tmp_path / "shapes.yaml")]) == list(shapes)


def test_a_lookup_that_always_finds_the_same_is_decoration(registry):
    one, other = toy.make_task(registry), toy.make_task(registry, "삼백상회")
    check_lookups_vary([one, other])
    with pytest.raises(Rejected, match="always handed the same"):
        check_lookups_vary([one, one])


def test_a_slip_spares_the_slots():
    slipped = {with_slip("{x1|title} 가운데 가장 큰 것을 알려 주세요.", stream(seed)) for seed in range(20)}
    assert len(slipped) == 4
    assert all(question.startswith("{x1|title} ") for question in slipped)


def written(registry, cache, job, reply):
    def answer(body):
        return completion(json.dumps(reply(json.loads(body["messages"][1]["content"]))))

    with serving(answer) as server:
        writer, task = ModelWriter(LanguageModel(server.url, "m", cache), registry, [job]), toy.make_task(registry)
        scenario = writer.word(SHAPE, task)
        writer.confirm(task)
        return scenario, server.bodies


def test_a_model_words_a_scenario_without_seeing_an_answer_and_a_question_that_drops_a_slot_goes(registry, tmp_path):
    reply = {"questions": ["{name|은/는} 얼마어치 팔았나요?", "매출은?"], "english": "What did {name} sell?"}
    scenario, bodies = written(registry, tmp_path, "question", lambda _: reply)
    assert (scenario.question, scenario.english) == ((reply["questions"][0],), reply["english"])
    assert "6000" not in json.dumps(bodies)


def test_a_model_that_solves_the_task_confirms_it(registry, tmp_path):
    def agent(seen):
        turns = seen["turns"]
        key = turns and turns[0]["replies"].split("결과: ")[1][:8]
        actions = [toy.hermes("get_toy_api_key"), toy.hermes("list_sales", key=key, code="00126380"), "\\boxed{6000}"]
        return {"action": actions[len(turns)]}

    assert "3,000" in written(registry, tmp_path, "solve", agent)[1][-1]["messages"][1]["content"]


@pytest.mark.parametrize(
    ("job", "reply", "kind"),
    [
        ("question", {"questions": []}, "unnatural"),
        ("question", {"questions": ["한빛상회의 매출은?", "{name}의 {매출은?"]}, "model_question"),
        ("judge", FAIR | {"one_reading": False}, "model_judge"),
        ("judge", FAIR | {"leaks": True}, "model_judge"),
        ("judge", {"fine": True}, "model_reply"),
        ("solve", {"action": "\\boxed{7000}"}, "model_solution"),
    ],
)
def test_a_reply_that_fails_drops_the_scenario_or_the_task(registry, tmp_path, job, reply, kind):
    with pytest.raises(Rejected) as caught:
        written(registry, tmp_path, job, lambda _: reply)
    assert caught.value.kind == kind


@pytest.mark.slow
def test_the_command_keeps_what_the_model_words_and_counts_the_rest(kopa, tmp_path, monkeypatch):
    monkeypatch.setattr("kopa_env.edge.llm.home", lambda: tmp_path)
    turns = itertools.cycle([False, True])

    def writer(body):
        draft = json.loads(body["messages"][1]["content"])["draft"]
        return completion(json.dumps({"questions": [f"궁금해서요. {draft}"] * next(turns)}))

    with serving(writer) as server:
        model = ["--model", "m", "--model-url", server.url, "--model-does", "question"]
        result = kopa(
            "edge", "tasks", "--platform", "hrdk", "--count", 6, *model, "--out", tmp_path / "t.jsonl", "--json"
        )
    assert json.loads(result.stdout)["rejected"]["unnatural"] > 0
    assert [task.question[:6] for task in load_tasks(tmp_path / "t.jsonl")] == ["궁금해서요."] * 6


@pytest.mark.parametrize(
    ("label", "cells", "kind"),
    [
        ("병상 수", ["1995", "2004", "2010"], "amount"),
        ("운임(원)", ["6,700", "12,000"], "amount"),
        ("보수총액(원)", ["20240101", "20230505"], "amount"),
        ("개장", ["1995", "2004", "2010"], "period"),
        ("회차", ["1", "2", "13"], "other"),
        ("x", ["127.021832", "126.894230"], "other"),
        ("대표", ["0610603794", "0317771234"], "code"),
        ("의안번호", ["2202490", "17"], "code"),
        ("seq", ["50409", "50410", "61234"], "code"),
        ("공포일자", ["20230313", "2021.03.16", ""], "date"),
        ("영업상태", ["영업", "폐업"] * 5, "category"),
        ("상호", ["한빛상회", "큰손상회", "삼백상회"], "name"),
    ],
)
def test_what_a_field_holds_is_read_from_its_cells(label, cells, kind):
    assert profile(label, Counter(cells)).kind == kind


def test_the_audit_counts_what_two_sets_share(registry):
    chained, other = toy.make_task(registry), toy.make_task(registry, "삼백상회")
    direct = toy.make_task(registry, "삼백상회", [toy.LOOKUP], {"name": "{shop.city}"}, "{name}는 어디에?")
    spaced = chained.model_copy(update={"question": chained.question.replace(" ", "  ")})
    figures = overlap([chained], [spaced, other, direct])
    assert [figures[name]["shared"] for name in ("questions", "tools", "edges", "call_pairs")] == [1, 2, 1, 1]
    assert figures["edges"]["items"] == ["find_shop.code → list_sales.code"]
    assert [overlap([direct], [other])[name]["share"] for name in ("questions", "tools", "edges")] == [0, 0.5, 0]

    foreign = other.model_copy(update={"platforms": ("krx",)})
    assert [task.tags for task in tag_novelty([other, foreign], [chained])] == [("new-entities",), ("new-platforms",)]
    assert tag_novelty([other], [direct])[0].tags == ("new-edges",)


@pytest.mark.slow
def test_no_step_after_a_branch_is_about_only_its_first_side():
    registry, graph, phrasings = open_registry("sandbox"), load_graph(SHIPPED_GRAPH), load_phrasings()
    reader = TableReader(registry)
    survey = Survey(reader, graph, [tool for tool in registry.catalog.spec("neis").tools if not is_generated(tool)])
    lexicons = Lexicons(survey, phrasings)
    sampler, rng, shapes = ShapeSampler(reader, survey, lexicons, ()), stream(0), []
    for _ in range(600):
        with suppress(Rejected):
            shapes.append(word_by_rules(sampler.sample(Order("branch", 1, False), rng), lexicons))
    assert shapes
    for shape in shapes:
        last = max(at for at, step in enumerate(shape.steps) if step.when)
        before = {step.id for step in shape.steps[:last] if not step.when}
        assert not any(step.needs() & before for step in shape.steps[last + 1 :])


def test_a_particle_after_a_quoted_name_follows_the_name(registry):
    entry = {"noun": "가게", "one": "‘{name}’[이/가] 간판인 가게"}
    phrasing = Phrasing.model_validate({"format": 1, "platform": "toy", "tools": {"find_shop": entry}})
    lexicons = {
        "find_shop": lexicon_of(registry.tool("find_shop"), phrasing, {"city": profile("도시", Counter(["서울"]))})
    }
    shape = SHAPE.model_copy(update={"steps": SHAPE.steps[:1], "answer": AnswerPlan(name="{shop.city}")})
    question = word_by_rules(shape, lexicons).question[0]
    assert [Values({"name": name}).fill(question)[:5] for name in ("한빛", "누리")] == ["‘한빛’이", "‘누리’가"]
