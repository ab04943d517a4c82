"""The adapter in TRL's own trainer, on a CPU."""

import itertools
import re

import pytest

pytest.importorskip("trl")

import torch
from trl import GRPOConfig
from trl.generation import vllm_client, vllm_generation
from trl.trainer import base_trainer

import qwen
from adapters import players
from adapters.players import OPTIONS, POLICIES, TASKS, assert_as_in_gymnasium
from kopa_env import Arena, KopaError
from kopa_launch.adapters.trl import KopaGRPOTrainer
from kopa_launch.rollout.transcripts import episode_seed, oracle_transcript
from kopa_launch.training.cpu import tiny_model
from kopa_launch.training.cpu.tokenizer import train_tokenizer
from kopa_launch.training.recipe import TinyModelOptions

pytestmark = [pytest.mark.trainer, pytest.mark.usefixtures("project")]


def config(**changes):
    settings = {"num_generations": 2, "per_device_train_batch_size": 2, "logging_steps": 1, "save_strategy": "no"}
    return GRPOConfig("run", seed=42, use_cpu=True, bf16=False, gradient_checkpointing=False, **settings | changes)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    arena = Arena(TASKS)
    transcripts = [oracle_transcript(arena, each, 0) for each in arena.task_ids]
    return qwen.save_model(tmp_path_factory.mktemp("qwen"), transcripts, "qwen3")


@pytest.fixture(scope="module")
def server(model):
    from transformers import AutoTokenizer

    with players.token_model(AutoTokenizer.from_pretrained(model)) as served:
        yield served


@pytest.fixture
def served(model, server, monkeypatch):
    """Makes a trainer in vLLM's server mode. Only sending the weights, which takes vLLM and GPUs, is left out."""
    for module in (vllm_client, vllm_generation):
        monkeypatch.setattr(module, "is_vllm_available", lambda **_: True)
    monkeypatch.setattr(vllm_client.VLLMClient, "init_communicator", lambda *_, **__: None)
    monkeypatch.setattr(vllm_generation.VLLMGeneration, "sync_weights", lambda _: None)

    def make(policy, env=None, **changes):
        server.policy = policy
        args = config(use_vllm=True, vllm_mode="server", vllm_server_base_url=server.url, **changes)
        return KopaGRPOTrainer(str(model), args=args, env={"tasks": TASKS, **OPTIONS} | (env or {}))

    return make


def roll_out(trainer):
    """Each task's figures, as the trainer logs them. A forward pass over these long episodes would add nothing."""
    found = {}
    for task_id in trainer.arena.task_ids:
        trainer.rollout_func([task_id], trainer)
        logged = dict.fromkeys(f"kopa/{name}" for name in players.FIGURES)
        [logged["kopa/reward"]] = trainer.reward_funcs[0](log_metric=logged.__setitem__)
        logged["kopa/ending"] = trainer.episodes[0].trace.ending
        found[task_id] = {name: logged[f"kopa/{name}"] for name in players.FIGURES}
    return found


@pytest.mark.parametrize("policy", [*POLICIES, "cut-off"])
def test_scores_are_gymnasiums(served, policy):
    assert_as_in_gymnasium(policy, roll_out(served(policy, max_completion_length=2048)))


def test_the_end_of_the_models_context_is_a_failure_and_a_prompt_past_it_an_error(served):
    trainer = served("oracle", {"tasks": TASKS[:1]})
    [prompt] = trainer.rollout_func([TASKS[0].id], trainer)["prompt_ids"]
    trainer.args.vllm_max_model_length = len(prompt) + trainer.max_completion_length
    assert_as_in_gymnasium("cut-off", roll_out(trainer))
    trainer.args.vllm_max_model_length -= 1
    with pytest.raises(KopaError, match=f"its prompt takes {len(prompt)} tokens"):
        roll_out(trainer)


def test_a_users_own_task_instructions_and_reward(served, own):
    trainer = served("guessing", own)
    rollout = trainer.rollout_func(["mine"], trainer)
    assert "Be brief" in trainer.processing_class.decode(rollout["prompt_ids"][0])
    assert roll_out(trainer) == players.own_figures(sampled_tokens=len(rollout["completion_ids"][0]))


def test_what_would_spoil_a_run_is_refused(served):
    with pytest.raises(KopaError, match="bench and hard are for measuring"):
        served("oracle").train()
    with pytest.raises(KopaError, match="importance ratios"):
        served("oracle", top_p=0.9, top_k=512)
    trainer = served("oracle")
    trainer.chat_template = "{% for m in messages %}{{ m.content }}{{ m.tool_calls }}{% endfor %}"
    with pytest.raises(KopaError, match="neither Hermes JSON"):
        trainer._check_call_format()


def test_an_invalid_episode_has_no_reward(served, stale):
    [found] = roll_out(served("oracle", stale)).values()
    assert (found["reward"], found["success"]) == (None, None)


@pytest.fixture(scope="module")
def warm(tmp_path_factory):
    """A model that solves one short task about half the time. It learns two steps' keys by heart, which is quick."""
    env = {"tasks": [TASKS[1]], "tools": "listed", "distractors": 0}
    arena, folder = Arena(**env), tmp_path_factory.mktemp("warm")
    transcripts = [oracle_transcript(arena, TASKS[1].id, episode_seed(42, TASKS[1].id, step)) for step in (0, 1)]
    tokenizer = train_tokenizer(transcripts)
    sizes = {"layers": 2, "width": 64, "heads": 2, "merge_replies": True, "batch_size": 2}
    options = TinyModelOptions(**sizes, learning_rate=1e-2, target=0.45, max_steps=400)
    model = tiny_model.new_model(tokenizer, options, 1024, 0)
    tiny_model.warm_start(model, tokenizer, itertools.cycle(transcripts), options)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder), env


class Watched(KopaGRPOTrainer):
    """Keeps each batch as the loss is given it."""

    batches = ()

    def _generate_and_score_completions(self, inputs):
        batch = super()._generate_and_score_completions(inputs)
        self.batches += ((self.episodes, dict(batch)),)
        return batch


def test_grpo_steps_train_on_the_models_turns_alone(warm):
    args = config(max_steps=2, num_generations=12, per_device_train_batch_size=12, max_completion_length=96)
    trainer = Watched(warm[0], args=args, env=warm[1])
    before = torch.nn.utils.parameters_to_vector(trainer.model.parameters()).clone()
    trainer.train()
    assert not torch.equal(before, torch.nn.utils.parameters_to_vector(trainer.model.parameters()))

    keys, decode = [], trainer.processing_class.decode
    for (episodes, batch), logged in zip(trainer.batches, trainer.state.log_history[:2], strict=True):
        rewards = torch.tensor([episode.reward for episode in episodes])
        assert 0 < logged["kopa/success"] == logged["reward"] == rewards.mean() < 1
        assert logged["grad_norm"] > 0
        assert torch.equal(batch["advantages"] > 0, rewards == 1)
        rows = zip(episodes, batch["completion_ids"], batch["completion_mask"] > 0, batch["tool_mask"] > 0, strict=True)
        for episode, ids, kept, sampled in rows:
            assert decode(ids[kept & sampled]).replace("<|im_end|>", "") == "".join(t.action for t in episode.turns)
            replies = re.findall(r"<tool_response>\n(.*?)\n</tool_response>", decode(ids[kept & ~sampled]), re.DOTALL)
            assert replies == [reply for turn in episode.turns[:-1] for reply in turn.replies]
        keys.append({episode.turns[0].replies for episode in episodes if episode.reward})
    assert [len(each) for each in keys] == [1, 1] and keys[0] != keys[1]


def test_an_outage_moves_no_advantage_even_beside_another_reward(warm, monkeypatch):
    def own(prompts, **_):
        return [5.0, 5.0, 1.0, 3.0]

    args = config(max_steps=1, num_generations=4, per_device_train_batch_size=4, max_completion_length=1)
    trainer = Watched(warm[0], args=args, env=warm[1], reward_funcs=own)
    start, outages = trainer.arena.start, iter([True, True, False, False])

    def start_with_outages(*arguments):
        episode = start(*arguments)
        if next(outages):
            truncate = episode.truncate
            episode.truncate = lambda _: truncate("outage")
        return episode

    monkeypatch.setattr(trainer.arena, "start", start_with_outages)
    trainer.train()
    assert trainer.batches[0][1]["advantages"].tolist() == pytest.approx([0, 0, -(0.5**0.5), 0.5**0.5], abs=1e-3)
    assert (trainer.state.log_history[0]["kopa/invalid"], trainer.state.log_history[0]["reward"]) == (0.5, 2)


def test_evaluation_plays_its_own_tasks(warm):
    args = config(per_device_eval_batch_size=2, max_completion_length=1)
    trainer = KopaGRPOTrainer(warm[0], args=args, env=warm[1] | {"tasks": TASKS[:1]}, eval_tasks=[TASKS[1]])
    trainer.evaluate()
    assert trainer.state.log_history[-1]["eval_kopa/success"] == 0
    assert [episode.task.id for episode in trainer.episodes] == [TASKS[1].id] * 2


def test_the_example_runs_and_reports_to_nobody(model, project, monkeypatch):
    reports, example = [], players.example("TRL", "python")
    monkeypatch.setattr(base_trainer, "send_telemetry", lambda **report: reports.append(report))
    monkeypatch.delenv("CI", raising=False)
    stand_in = project / re.search(r'KopaGRPOTrainer\("(.*?)"', example)[1]  # A folder comes before the hub.
    stand_in.parent.mkdir()
    stand_in.symlink_to(model)
    exec(example, made := {})
    assert (made["trainer"].state.global_step, reports) == (2, [])
    assert {episode.task.id for episode in made["trainer"].episodes} < set(Arena("train").task_ids)
