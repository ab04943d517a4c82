"""A live task is graded on the rows that it was built on, or its episode is invalid. The agent has no say in which."""

import os
import pickle
import random
from collections import Counter
from functools import partial

import pytest

from backends.stub import in_turn, paged, shops, status
from kopa_env import Arena
from kopa_env.backends.live import quota, snapshot
from kopa_env.backends.live.settings import settings_for
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.episode.config import EnvConfig
from kopa_env.episode.episode import Episode
from kopa_env.tasks.validity import hold
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.replies import join_replies, parse_reply
from kopa_policies import play_scripted, scripted
from toy import hermes, make_task

FIND = {"id": "s", "call": "demo_shops", "args": {"CITY": "{name}"}}
PLANS = {
    "count": ([FIND], {"number": "{s.#}", "unit": "곳"}),
    "sum": ([FIND, {"id": "t", "query": "s", "aggregate": "sum(ID)"}], {"number": "{t.sum_ID}"}),
}
DOWN = in_turn(HttpResponse(b"", 503))
SEEDS, ROUNDS = (0, 1), 30


@pytest.fixture
def registry(catalog, live, monkeypatch):
    monkeypatch.setenv("KOPA_ATTEMPTS", "1")
    return ToolRegistry(catalog, live)


def build(registry, kind):
    task = make_task(registry, "서울", *PLANS[kind], "{name}의 가게는?")
    hold(task, registry.offers(task.tools, task.platforms, helpers=True), registry.backend)  # as the builder does
    return task.model_copy(update={"id": kind})


def elsewhere(spec_file, task, backend):
    return Arena([task], backend, specs=[spec_file]).start(task.id)


def oracle(registry, task, **rules):
    episode = play_scripted("oracle", Episode(task, registry, EnvConfig(**rules), 0))
    return episode.trace.valid, episode.reward


class Agent:
    def __init__(self, registry, task):
        self.episode = Episode(task, registry, EnvConfig(), 0)
        self.key = parse_reply(self.episode.step(hermes("get_demo_api_key"))[0]).value

    def text(self, **args):
        return hermes("demo_shops", KEY=self.key, **args)

    def find(self, **args):
        return parse_reply(self.episode.step(self.text(**args))[0])


@pytest.mark.parametrize("kind", PLANS)
def test_after_a_change_a_task_is_played_on_its_own_rows_or_is_invalid(registry, spec_file, stub, tmp_path, kind):
    task = build(registry, kind)
    stub.answer = paged(shops(46))
    agent = Agent(registry, task)
    assert [agent.find(CITY="서울", **paging).total for paging in ({"pIndex": 2}, {"pSize": 17})] == [45, 45]
    assert oracle(registry, task) == (False, 0)

    fresh = play_scripted("oracle", elsewhere(spec_file, task, f"live:{tmp_path / 'other.sqlite'}"))
    assert (fresh.trace.valid, fresh.reward) == (False, 0)
    assert "not those that the task was built on" in fresh.score.reasons[0]

    assert agent.find(CITY="서울").total == 45  # An episode under way keeps its rows.
    newer = build(registry, kind)
    for each in (task, newer):
        assert play_scripted("oracle", elsewhere(spec_file, each, "cached")).reward == 1


def test_an_episode_asks_for_its_plan_at_the_end_and_at_the_start_only_if_the_record_is_old(registry, stub, age):
    task = build(registry, "sum")
    age(3700)
    asked = len(stub.seen)
    assert [(oracle(registry, task), len(stub.seen) - asked) for _ in range(2)] == [((True, 1), 12), ((True, 1), 18)]


def test_a_change_that_lets_the_first_page_pass_makes_the_task_invalid(registry, stub, age):
    task = build(registry, "sum")
    stub.answer = paged([{"ID": "990", "NAME": "하나"}, *({"ID": "0", "NAME": str(n)} for n in range(44))])
    age(3700)
    assert oracle(registry, task) == (False, 0)


@pytest.mark.parametrize("fault", ["quota", "page 2", "empty cache"])
@pytest.mark.parametrize("first", ["oracle", "silent", "truncated"])
def test_a_plan_that_cannot_be_fetched_voids_any_policy(registry, spec_file, stub, tmp_path, monkeypatch, fault, first):
    task, rows = build(registry, "sum"), stub.answer
    backend = f"live:{tmp_path / 'run.sqlite'}"
    if fault == "quota":
        monkeypatch.setenv("KOPA_DEMO_PER_DAY", str(len(stub.seen) + 3))
    elif fault == "page 2":
        stub.answer = lambda seen: (DOWN if seen.query["pIndex"] == "2" else rows)(seen)
    else:
        monkeypatch.setenv("KOPA_HOME", str(tmp_path / "another"))
        backend = "cached"
    episode = elsewhere(spec_file, task, backend)
    episode.truncate() if first == "truncated" else play_scripted(first, episode)
    assert (episode.trace.valid, episode.reward) == (False, 0)
    assert "cannot be had: demo_shops" in episode.trace.invalid_because


@pytest.mark.parametrize("reply", [HttpResponse(b"", 503), status("ERROR-337")], ids=["down", "quota"])
def test_an_outage_that_lasts_to_the_end_voids_right_and_wrong_alike(registry, stub, reply):
    stub.answer = paged(shops(300))
    task = build(registry, "count")
    equivalent, advised, guessing = (Agent(registry, task) for _ in range(3))
    stub.answer = stub.probe = in_turn(reply)
    assert equivalent.find(CITY="서울특별시").error
    equivalent.episode.step("모릅니다.")
    first = advised.find(CITY="서울").id
    while not advised.episode.done:
        advised.episode.step(hermes("fetch_all_pages", result=first))
    guessing.episode.step("\\boxed{1}")
    assert [agent.episode.trace.valid for agent in (equivalent, advised, guessing)] == [False] * 3
    assert oracle(registry, task) == (False, 0)


@pytest.mark.parametrize(("rows", "valid"), [(shops(45), True), (shops(46), False)], ids=["same", "changed"])
def test_equivalent_arguments_succeed_or_the_episode_is_invalid(registry, stub, rows, valid):
    agent = Agent(registry, build(registry, "count"))
    stub.answer = paged(rows)
    agent.episode.step(f"\\boxed{{{agent.find(CITY='서울특별시').total}}}")
    assert (agent.episode.trace.valid, agent.episode.reward) == (valid, valid)


def test_an_agent_does_not_void_its_episode_by_using_up_the_quota(registry, stub, monkeypatch):
    agent = Agent(registry, build(registry, "count").model_copy(update={"max_calls": 10}))
    monkeypatch.setenv("KOPA_DEMO_PER_DAY", str(len(stub.seen) + 6))
    assert [agent.find(KIND=str(n)).error for n in range(7)] == [""] * 6 + ["quota"]
    agent.episode.step("\\boxed{1}")
    assert (agent.episode.trace.valid, agent.episode.reward) == (True, 0)


def test_a_turn_of_100_failing_calls_is_bounded_by_the_call_limit_and_stays_valid(registry, stub, monkeypatch):
    agent = Agent(registry, task := build(registry, "count"))
    monkeypatch.delenv("KOPA_ATTEMPTS")
    stub.answer = lambda seen: HttpResponse(b"", 500) if "KIND" in seen.query else paged(shops(45))(seen)
    agent.episode.step("".join(agent.text(KIND=str(n)) for n in range(100)))
    assert sum("KIND" in seen.query for seen in stub.calls) == 6 * task.max_calls
    assert (agent.episode.trace.ending, agent.episode.trace.valid) == ("call_limit", True)


def test_an_episode_has_a_budget_of_pages_which_the_plan_does_not_draw_on(registry, stub, monkeypatch):
    monkeypatch.setattr(snapshot, "EPISODE_PAGES", 6)
    agent = Agent(registry, build(registry, "sum").model_copy(update={"max_calls": 10}))
    replies = [agent.episode.step(hermes("fetch_all_pages", result=agent.find(CITY=city).id))[0] for city in "가나"]
    assert ["page_limit" in reply for reply in replies] == [False, True]
    [whole] = agent.episode.step(hermes("fetch_all_pages", result=agent.find(CITY="서울").id))
    assert parse_reply(whole).held == 45


def test_an_agent_is_not_given_other_rows_of_a_large_result_that_has_changed(registry, stub):
    stub.answer = paged(shops(300))
    agent = Agent(registry, build(registry, "count"))
    stub.answer = paged(shops(301))
    assert [agent.find(CITY="서울", pIndex=9).error for _ in range(2)] == ["transient", "bad_request"]
    assert agent.find(CITY="서울", pSize=20).total == 300


def test_an_agent_is_told_of_a_change_between_its_pages_that_another_caller_met(registry, tool, stub):
    agent = Agent(registry, build(registry, "sum"))
    agent.find(CITY="부산")
    stub.answer = paged(shops(46, 1))
    registry.backend.call(tool, {"CITY": "부산"})
    assert [agent.find(CITY="부산", pIndex=number).error for number in (2, 1, 2)] == ["transient", "", ""]


def test_a_pickled_episode_keeps_its_rows(registry, stub):
    agent = Agent(registry, build(registry, "count"))
    stub.answer = DOWN
    agent.episode = pickle.loads(pickle.dumps(agent.episode))
    assert agent.find(CITY="서울", pIndex=3).total == 45


class Weather:
    """Outages, spent quotas, changes of the rows and the passing of time, at random requests and between turns."""

    def __init__(self, rng, stub, platform, age):
        self.rng, self.platform, self.age = rng, platform, age
        self.rows, self.fault = shops(45), None
        self.chance = 0.04
        stub.answer, stub.probe = self.answer, lambda seen: self.fault or paged(shops(1))(seen)

    def answer(self, seen):
        self.turn(self.chance)
        if seen.query.get("CITY") == "서울":
            return self.fault or paged(self.rows)(seen)
        return self.fault or self.rng.choice([DOWN, paged(shops(12))])(seen)

    def still(self, end):
        """Ends an episode and leaves the weather as it found it, so that another can end at the same moment."""
        budget, used = int(os.environ["KOPA_DEMO_PER_DAY"]), self.used()
        self.chance = 0
        end()
        self.chance = 0.04
        os.environ["KOPA_DEMO_PER_DAY"] = str(budget + self.used() - used)

    def used(self):
        return quota.used_today("demo", settings_for(self.platform))

    def turn(self, chance):
        if self.rng.random() >= chance:
            return
        at = self.rng.randrange(len(self.rows))
        match self.rng.choice(["outage", "quota", "budget", "add", "swap", "empty", *["hour"] * 2, *["heal"] * 4]):
            case "outage":
                self.fault = HttpResponse(b"", 503)
            case "quota":
                self.fault = status("ERROR-337")
            case "empty":
                self.fault = status("INFO-200")
            case "budget":
                os.environ["KOPA_DEMO_PER_DAY"] = str(self.used() + self.rng.randrange(5))
            case "add":
                self.rows = [*self.rows[:at], {"ID": "77", "NAME": "새 가게"}, *self.rows[at:]]
            case "swap":
                self.rows = [{"ID": "88", "NAME": "새 가게"}, *self.rows[:at], *self.rows[at + 1 :]]
            case "hour":
                self.age(3700)
            case "heal":
                self.rows, self.fault = shops(45), None
                os.environ["KOPA_DEMO_PER_DAY"] = "1000000"


def astray(city):
    """Asks about another city, and then turns a page of the right one."""
    key = parse_reply((yield hermes("get_demo_api_key")).split("\n")[1]).value
    yield hermes("demo_shops", KEY=key, CITY=city)
    yield hermes("demo_shops", KEY=key, CITY="서울", pIndex=2, pSize=7)
    yield "\\boxed{12}"


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_befalls_the_service_the_oracle_never_fails_and_a_wrong_policy_gains_nothing(
    registry, tool, stub, age, monkeypatch, seed
):
    """A round plays one episode both ways. Both count or neither does, so no mix of the two can gain by an outage."""
    monkeypatch.setenv("KOPA_DEMO_PER_DAY", "1000000")
    tasks = [build(registry, kind) for kind in PLANS]
    rng, seen = random.Random(seed), Counter()
    weather = Weather(rng, stub, tool.platform, age)
    for number in range(ROUNDS):
        weather.turn(0.8)
        right = Episode(rng.choice(tasks), registry, EnvConfig(reward="shaped"), 0)
        act = scripted("oracle", right)
        observation = join_replies(right.step(act(right.prompt)))
        wrong = pickle.loads(pickle.dumps(right))
        script = astray(f"도시 {number}")
        next(script)
        actions = {right: act(observation), wrong: script.send(observation)}
        policies = {right: act, wrong: script.send}
        while playing := [episode for episode, text in actions.items() if "boxed" not in text and not episode.done]:
            weather.turn(0.15)
            for episode in playing:
                said = join_replies(episode.step(actions[episode]))
                actions[episode] = "" if episode.done else policies[episode](said)
        for episode, text in actions.items():
            if not episode.done:
                weather.still(partial(episode.step, text))
        assert right.trace.valid == wrong.trace.valid
        assert (right.reward, wrong.reward) == (right.trace.valid, 0)
        seen[right.trace.valid] += 1
        seen["stray errors"] += wrong.trace.valid and any(call.error for call in wrong.trace.calls)
    assert min(seen[True], seen[False], seen["stray errors"]) > 0
