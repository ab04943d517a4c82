"""Each GPU recipe, from our agent loop through veRL's worker, client and server wrapper into vLLM, without Ray."""

import asyncio
import inspect
import os
from importlib.metadata import requires, version
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest

from kopa_env.tasks.sets import save_tasks
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.transcripts import episode_seed
from kopa_launch.training.inputs import write_inputs
from kopa_launch.training.parquet import dataset_rows
from kopa_launch.training.plan import make_plan
from kopa_launch.training.recipe import RECIPES, compose

STEP = 3
RECIPE_NAMES = sorted(path.stem for path in RECIPES.glob("*.yaml"))
GPU_RECIPES = [name for name in RECIPE_NAMES if compose(name)[0].actor_rollout_ref.rollout.name == "vllm"]


class Handle:
    """An object of this process, called as a Ray actor is."""

    def __init__(self, actor):
        self._actor = actor

    def __getattr__(self, name):
        async def call(*args, **named):
            result = getattr(self._actor, name)(*args, **named)
            return await result if inspect.isawaitable(result) else result

        return SimpleNamespace(remote=lambda *args, **named: asyncio.ensure_future(call(*args, **named)))


async def launch(config):
    from verl.workers.rollout.replica import RolloutMode
    from verl.workers.rollout.vllm_rollout.vllm_async_server import vLLMHttpServer

    parts = config.actor_rollout_ref
    server = vLLMHttpServer(parts.rollout, parts.model, RolloutMode.HYBRID, [], 0, 0, 1, 1, cuda_visible_devices="")
    await server.launch_server()
    await server.set_global_steps(STEP - 1)
    return server


async def worker_on(server, config):
    from verl.experimental.agent_loop.agent_loop import AgentLoopWorker
    from verl.workers.rollout.llm_server import LLMServerClient
    from verl.workers.rollout.router import GlobalRequestLoadBalancer

    return AgentLoopWorker(config, LLMServerClient(config, Handle(GlobalRequestLoadBalancer({"0": Handle(server)}))))


@pytest.fixture(scope="module")
def configure(tmp_path_factory, model, arena, task_ids):
    """The configuration that `kopa train` hands to veRL, on a few tasks."""

    def configure(recipe, *overrides):
        out = tmp_path_factory.mktemp("run")
        save_tasks(list(map(arena.task, task_ids)), out / "tasks.jsonl")
        sizes = ("data.train_batch_size=1", "actor_rollout_ref.actor.ppo_mini_batch_size=1", "kopa.val_tasks=null")
        overrides = (f"actor_rollout_ref.model.path={model}", *sizes, *overrides)
        plan = make_plan(recipe, ArenaConfig(tasks=str(out / "tasks.jsonl")), overrides)
        write_inputs(out, plan)
        return plan

    with (
        mock.patch("ray.get_runtime_context", lambda: SimpleNamespace(get_job_id=lambda: "0")),
        mock.patch("ray.util.get_node_ip_address", lambda: "127.0.0.1"),
        mock.patch.dict(os.environ),
    ):
        yield configure


@pytest.fixture(scope="module", params=GPU_RECIPES)
def rollout(request, configure, engine):
    plan = configure(request.param)
    with asyncio.Runner() as runner:
        server = runner.run(launch(plan.config))
        worker, core = runner.run(worker_on(server, plan.config)), engine.ScriptedCore.started.pop()

        def play(task_id, turns):
            from verl.protocol import DataProto

            (row,) = dataset_rows(plan.setting, plan.arena, [task_id], plan.options.seed)
            row |= {"raw_prompt": row["prompt"], "global_steps": STEP}
            columns = {name: np.fromiter([value], object) for name, value in row.items()}
            core.say(turns)
            return runner.run(worker.generate_sequences(DataProto(non_tensor_batch=columns)))

        yield SimpleNamespace(config=plan.config, server=server, worker=worker, core=core, play=play, run=runner.run)


def test_this_is_the_vllm_of_the_gpu_extra():
    assert f"vllm=={version('vllm')}" in {each.partition(";")[0] for each in requires("kopa")}


def test_every_gpu_recipe_is_here():
    assert {"qwen3.5-4b", "qwen3.5-9b", "qwen3.5-4b-lora"} <= set(GPU_RECIPES)


def test_vllm_takes_the_recipes_settings(rollout):
    config, data = rollout.core.config, rollout.config.data
    assert config.model_config.architecture == "Qwen3_5ForConditionalGeneration"
    assert config.model_config.max_model_len == data.max_prompt_length + data.max_response_length
    assert (config.cache_config.enable_prefix_caching, config.cache_config.mamba_cache_mode) == (True, "align")
    assert config.model_config.logprobs_mode == "processed_logprobs"
    assert config.lora_config is None


def test_the_trainer_gets_the_tokens_masks_probabilities_and_rewards_of_the_oracle(rollout, oracle, task_ids, engine):
    assert type(rollout.worker.processor).__name__ == "Qwen3VLProcessor"
    for task_id in task_ids:
        turns, taught = oracle(task_id, episode_seed(0, task_id, STEP))
        output = rollout.play(task_id, turns)
        batch, length = output.batch[0], len(taught.mask)
        assert batch["input_ids"][batch["attention_mask"].bool()].tolist() == taught.ids
        assert batch["position_ids"][:, batch["attention_mask"].bool()].tolist() == [list(range(len(taught.ids)))] * 4
        assert batch["response_mask"][:length].tolist() == taught.mask
        said = zip(taught.ids[taught.prompt_length :], taught.mask, strict=True)
        assert batch["rollout_log_probs"][:length].tolist() == [engine.log_prob(token) * mask for token, mask in said]
        assert batch["rm_scores"].sum() == 1
        assert output.non_tensor_batch["max_global_steps"][0] == STEP - 1
        # Each request goes on from the one before, which is what a prefix cache needs.
        for request, turn in zip(rollout.core.requests, turns, strict=True):
            assert taught.ids[: len(request.prompt_token_ids) + len(turn)] == request.prompt_token_ids + turn


def test_nothing_but_the_temperature_shapes_what_is_sampled(rollout, oracle, task_ids):
    rollout.play(task_ids[0], oracle(task_ids[0], 0)[0][-1:])
    asked = rollout.core.requests[0].sampling_params
    assert (asked.temperature, asked.top_p, asked.min_p, asked.top_k <= 0) == (1, 1, 0, True)
    assert (asked.repetition_penalty, asked.presence_penalty, asked.frequency_penalty) == (1, 0, 0)
    assert asked.max_tokens == rollout.config.kopa.loop.max_turn_tokens


def test_a_right_answer_that_vllm_cuts_off_earns_nothing(rollout, oracle, task_ids, encoder):
    *calls, (*answer, end) = oracle(task_ids[0], episode_seed(0, task_ids[0], STEP))[0]
    padding = encoder.tokenizer.encode(" ") * (rollout.config.kopa.loop.max_turn_tokens - len(answer))
    assert rollout.play(task_ids[0], [*calls, [*answer, *padding[1:], end]]).batch["rm_scores"].sum() == 1
    assert rollout.play(task_ids[0], [*calls, [*answer, *padding, end]]).batch["rm_scores"].sum() == 0


def test_new_weights_empty_the_prefix_cache(rollout, monkeypatch):
    from verl.workers.rollout.vllm_rollout import vllm_rollout

    monkeypatch.setattr(vllm_rollout, "BucketedWeightSender", lambda **_: mock.AsyncMock())  # It needs a GPU.
    monkeypatch.setattr(vllm_rollout, "is_support_ipc", lambda: True)
    monkeypatch.setenv("RANK", "0")
    monkeypatch.setenv("RAY_LOCAL_WORLD_SIZE", "1")
    adapter = vllm_rollout.ServerAdapter(rollout.server.config, rollout.server.model_config, None)
    adapter.server_handle = Handle(rollout.server)
    rollout.core.say([])
    rollout.run(adapter.update_weights(iter(()), global_steps=STEP - 1))
    assert rollout.core.commands == ["update_weights_from_ipc", "reset_prefix_cache"]


def test_the_override_that_a_disagreement_advises_turns_the_prefix_cache_off(configure, engine):
    asyncio.run(launch(configure("qwen3.5-4b", "actor_rollout_ref.rollout.enable_prefix_caching=false").config))
    assert engine.ScriptedCore.started.pop().config.cache_config.enable_prefix_caching is False
