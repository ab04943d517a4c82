"""The loop on the real environment and veRL's real base class, with a scripted generator in place of a model."""

import asyncio
import copy
import itertools
import threading
from types import SimpleNamespace

import pytest

from kopa_env.episode.episode import Episode
from kopa_env.specs.backend import Result
from kopa_env.tasks import KINDS
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.metrics import Played, step_metrics
from kopa_launch.rollout.transcripts import episode_seed, oracle_transcript
from kopa_launch.training.parquet import dataset_rows
from kopa_launch.training.process import TrainingFailure
from kopa_policies import play_scripted
from own_parts import INSTRUCTIONS

pytestmark = pytest.mark.trainer

STEP = 7


class Script:
    """Says each turn one character to a token, which is not how the tokenizer would encode the text."""

    def __init__(self, tokenizer, turns):
        self.tokenizer, self.turns = tokenizer, turns
        self.prompts, self.sampled = [], []
        self.position = {}

    async def generate(self, request_id, *, prompt_ids, sampling_params):
        from verl.workers.rollout.replica import TokenOutput

        text = next(self.position.setdefault(request_id, itertools.cycle(self.turns)))
        ids = [*itertools.chain(*map(self.tokenizer.encode, text)), self.tokenizer.eos_token_id]
        ids = ids[: sampling_params["max_tokens"]]
        self.prompts.append(list(prompt_ids))
        self.sampled.append(ids)
        versions = {"min_global_steps": STEP - 1, "max_global_steps": STEP - 1}
        log_probs = [-0.5] * len(ids) if sampling_params.get("logprobs") else None
        return TokenOutput(token_ids=ids, log_probs=log_probs, stop_reason="completed", extra_fields=versions)


@pytest.fixture
def row(arena, short_tasks):
    return dataset_rows(ArenaConfig(), arena, short_tasks[:1], seed=3)[0] | {"global_steps": STEP}


@pytest.fixture
def oracle(arena, short_tasks):
    episode = arena.start(short_tasks[0], episode_seed(3, short_tasks[0], STEP))
    play_scripted("oracle", episode)
    return episode.trace.turns


@pytest.fixture
def loop(tokenizer):
    pytest.importorskip("verl")
    from kopa_launch.training.agent_loop import EpisodeLoop

    def make(script, prompt_length=4096, response_length=16384, **options):
        rollout = SimpleNamespace(prompt_length=prompt_length, response_length=response_length)
        config = SimpleNamespace(config=SimpleNamespace(actor_rollout_ref=SimpleNamespace(rollout=rollout)))
        data = SimpleNamespace(config={})
        return EpisodeLoop(config, script, script.tokenizer, None, None, data, "qwen3", retry_seconds=0, **options)

    return make


@pytest.fixture
def play(loop, row, tokenizer):
    def run(turns, tokenizer=tokenizer, **options):
        script = Script(tokenizer, turns)

        async def episode():
            return await loop(script, **options).run({"logprobs": True}, **row)

        return asyncio.run(episode()), script

    return run


def masked(output, value):
    return [token for token, mask in zip(output.response_ids, output.response_mask, strict=True) if mask == value]


def test_sampled_ids_are_kept_and_all_else_is_masked(play, oracle, tokenizer):
    turns = [f"<think>먼저 생각한다.</think>{turn.action}" for turn in oracle]
    output, script = play(turns)

    assert len(oracle) >= 3
    assert (output.reward_score, output.num_turns) == (1.0, len(oracle))
    assert script.sampled[0][:-1] != tokenizer.encode(turns[0])
    assert masked(output, 1) == list(itertools.chain(*script.sampled))
    assert output.response_logprobs == [-0.5 * mask for mask in output.response_mask]
    whole = output.prompt_ids + output.response_ids
    for prompt, sampled in zip(script.prompts, script.sampled, strict=True):
        assert whole[: len(prompt) + len(sampled)] == prompt + sampled
    for turn in oracle:
        for reply in turn.replies:
            assert f"<tool_response>\n{reply}\n</tool_response>" in tokenizer.decode(masked(output, 0))
    assert output.extra_fields["min_global_steps"] == output.extra_fields["max_global_steps"] == STEP - 1


@pytest.mark.parametrize("kind", KINDS)
def test_searches_and_the_users_words_are_masked_like_any_reply(loop, arena, one_of_each_kind, tokenizer, kind):
    task_id = one_of_each_kind[kind].id
    row = dataset_rows(ArenaConfig(), arena, [task_id], seed=3)[0] | {"global_steps": STEP}
    turns = play_scripted("oracle", arena.start(task_id, episode_seed(3, task_id, STEP))).trace.turns
    script = Script(tokenizer, [turn.action for turn in turns])

    async def episode():
        return await loop(script).run({}, **row)

    output = asyncio.run(episode())
    assert output.reward_score == 1
    assert masked(output, 1) == list(itertools.chain(*script.sampled))
    hidden = tokenizer.decode(masked(output, 0))
    assert [reply for turn in turns for reply in turn.replies if reply not in hidden] == []
    transcript = oracle_transcript(arena, task_id, episode_seed(3, task_id, STEP))
    taught = tokenizer.apply_chat_template(transcript["messages"], tools=transcript["tools"], tokenize=False)
    assert tokenizer.decode(output.prompt_ids + output.response_ids) + "\n" == taught


def test_the_loop_shows_the_text_that_the_warm_start_teaches(play, oracle, arena, short_tasks, tokenizer):
    output, _ = play([turn.action for turn in oracle])
    transcript = oracle_transcript(arena, short_tasks[0], episode_seed(3, short_tasks[0], STEP))
    taught = tokenizer.apply_chat_template(transcript["messages"], tools=transcript["tools"], tokenize=False)
    assert tokenizer.decode(output.prompt_ids + output.response_ids) + "\n" == taught


def test_quitting_early_earns_what_failing_late_does(play, oracle):
    early, _ = play(["모르겠습니다."])
    late, _ = play([turn.action for turn in oracle[:-1]] + ["\\boxed{없는 답}"])
    assert len(early.response_ids) < len(late.response_ids)
    assert early.reward_score == late.reward_score == 0.0


def test_a_cut_turn_is_not_graded_even_with_the_right_answer_in_it(play, oracle):
    turns = [turn.action for turn in oracle[:-1]] + [oracle[-1].action + " " * 3000]
    assert play(turns, max_turn_tokens=4000)[0].reward_score == 1.0
    output, script = play(turns, max_turn_tokens=2000)
    assert len(script.sampled[-1]) == 2000
    assert (output.reward_score, output.extra_fields["reward_extra_info"]["truncated"]) == (0.0, 1.0)


def test_no_response_limit_is_passed_and_each_ends_on_a_sampled_token(play, oracle):
    turns = [turn.action for turn in oracle]
    full, script = play(turns)
    starts = [len(prompt) - len(full.prompt_ids) for prompt in script.prompts]
    edges = [*starts, *(start + len(ids) for start, ids in zip(starts, script.sampled, strict=True))]
    for limit in sorted({edge + shift for edge in edges for shift in (-1, 0, 1)} - {-1, 0}):
        output, _ = play(turns, response_length=limit)
        assert len(output.response_ids) == len(output.response_mask) == len(output.response_logprobs) <= limit
        assert output.response_mask[-1] == 1
        assert output.reward_score == float(limit >= len(full.response_ids))


def test_a_thought_that_the_template_opened_is_not_an_answer(play, oracle, tokenizer):
    thinking = copy.deepcopy(tokenizer)
    thinking.chat_template += '{{- "<think>\\n" if add_generation_prompt else "" -}}'
    calls = [f"생각</think>{turn.action}" for turn in oracle[:-1]]
    assert play([*calls, f"생각</think>{oracle[-1].action}"], thinking)[0].reward_score == 1.0
    assert play([*calls, oracle[-1].action], thinking)[0].reward_score == 0.0


def test_a_long_prompt_is_never_cut(play, oracle):
    turns = [turn.action for turn in oracle]
    length = len(play(turns)[0].prompt_ids)
    assert play(turns, prompt_length=length)[0].reward_score == 1.0
    with pytest.raises(TrainingFailure, match=f"prompt takes {length} tokens"):
        play(turns, prompt_length=length - 1)


@pytest.mark.parametrize("outages", [1, 2, 3])
def test_an_outage_is_retried_and_then_dropped_but_never_scored(play, oracle, arena, monkeypatch, outages):
    backend = type(arena.registry.backend)
    real, calls = backend.call_lazily, itertools.count()
    down = Result(error_class="transient", message="down", outage=True)
    monkeypatch.setattr(backend, "call_lazily", lambda *args: down if next(calls) < outages else real(*args))

    output, script = play([turn.action for turn in oracle], retries=2)
    if outages > 2:
        assert output == []
    else:
        assert (output.reward_score, output.extra_fields["reward_extra_info"]["retries"]) == (1.0, outages)
        assert masked(output, 1) == list(itertools.chain(*script.sampled))  # No turn is sampled twice.


def test_an_exception_names_its_task_and_its_cause(play, short_tasks, monkeypatch):
    monkeypatch.setattr(Episode, "step", lambda *args: 1 / 0)
    with pytest.raises(TrainingFailure) as raised:
        play(["답"])
    assert str(raised.value) == f"task {short_tasks[0]}: ZeroDivisionError: division by zero"


def test_a_group_waits_on_its_steps_together_and_shares_its_task(loop, row, oracle, tokenizer, monkeypatch):
    size = 8
    everyone, step = threading.Barrier(size, timeout=60), Episode.step

    def slow_step(episode, action):
        everyone.wait()  # breaks if one episode's step keeps another from reaching its own
        return step(episode, action)

    monkeypatch.setattr(Episode, "step", slow_step)
    script = Script(tokenizer, [turn.action for turn in oracle])

    async def group():
        return await asyncio.gather(*(loop(script).run({}, session_id=n, **row) for n in range(size)))

    outputs = asyncio.run(group())
    assert [output.reward_score for output in outputs] == [1.0] * size
    assert len({tuple(output.prompt_ids + output.response_ids) for output in outputs}) == 1


def test_a_key_from_an_earlier_step_is_worthless(play, oracle, row):
    row["global_steps"] += 1
    output, script = play([turn.action for turn in oracle])
    assert "오류[auth]" in script.tokenizer.decode(masked(output, 0))


@pytest.fixture
def play_own(loop, tokenizer, own_folder, monkeypatch):
    """Plays a task with no plan, under the user's instructions and reward, in a worker that has another folder."""

    def run(reward):
        setting = ArenaConfig(tasks="mine.jsonl", instructions="prompt.txt", reward=reward).pinned()
        row = dataset_rows(setting, setting.open(), ["largest"], seed=3)[0] | {"global_steps": STEP}
        monkeypatch.chdir(own_folder.parent)
        script = Script(tokenizer, ['<tool_call>{"name": "get_assembly_api_key"}</tool_call>', r"\boxed{새벽연합}"])

        async def episode():
            return await loop(script, prompt_length=8192).run({}, **row)

        return asyncio.run(episode()), script

    return run


def test_the_users_reward_sees_the_real_tokens_and_no_metric_is_made_up(play_own, tokenizer):
    output, script = play_own("pay.py:sampled")
    assert output.reward_score == sum(map(len, script.sampled)) == sum(output.response_mask)
    assert INSTRUCTIONS in tokenizer.decode(output.prompt_ids)
    assert output.extra_fields["reward_extra_info"]["action"] is None
    metrics = step_metrics([[Played(**output.extra_fields["kopa"])]], 1, {})
    assert metrics["kopa/success"] == 1
    assert [name for name in metrics if name.startswith(("kopa/action", "kopa/level"))] == []


def test_a_reward_that_fails_in_training_stops_the_run_with_its_cause(play_own, own_folder):
    (own_folder / "late.py").write_text("def f(score): return float('nan')")
    with pytest.raises(TrainingFailure, match=r"task largest: .*late.py:f returned nan"):
        play_own("late.py:f")
