"""Stands where vLLM does: a Ray actor that generates with Transformers, and veRL's two handles on it."""

import asyncio
from collections.abc import Iterable
from typing import Any

import ray
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from verl.workers.rollout.base import BaseRollout
from verl.workers.rollout.replica import RolloutReplica, TokenOutput

from kopa_env.seeding import stream
from kopa_launch.training.cpu.sampling import Completion, Request, complete

_MAX_BATCH = 64
_GATHERING_SECONDS = 0.05


class Generator:
    """Answers the requests that arrive together as one batch, which is several times faster than one by one."""

    def __init__(self, model_path: str, seed: int) -> None:
        self._model = AutoModelForCausalLM.from_pretrained(model_path, dtype=torch.float32).eval()
        self._stop_id = AutoTokenizer.from_pretrained(model_path).eos_token_id
        self._random = torch.Generator().manual_seed(seed)
        self._version: int | None = None
        self._waiting: list[tuple[Request, asyncio.Future[Completion]]] = []
        self._busy = asyncio.Lock()

    async def generate(self, prompt_ids: list[int], sampling_params: dict[str, Any], **_: object) -> TokenOutput:
        options = {name: sampling_params[name] for name in ("max_tokens", "temperature", "top_p", "top_k")}
        answer: asyncio.Future[Completion] = asyncio.get_running_loop().create_future()
        self._waiting.append((Request(prompt_ids, **options), answer))
        await asyncio.sleep(_GATHERING_SECONDS)
        while not answer.done():
            async with self._busy:
                if not answer.done():
                    await self._answer_a_batch()
        completion = answer.result()
        return TokenOutput(
            token_ids=completion.token_ids,
            log_probs=completion.log_probs if sampling_params.get("logprobs") else None,
            stop_reason="completed",
            extra_fields={"global_steps": self._version},
        )

    async def _answer_a_batch(self) -> None:
        batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
        requests = [request for request, _ in batch]
        try:
            completions = await asyncio.to_thread(complete, self._model, requests, self._stop_id, self._random)
        except Exception as error:
            for _, answer in batch:
                answer.set_exception(error)
        else:
            for (_, answer), completion in zip(batch, completions, strict=True):
                answer.set_result(completion)

    async def load(self, weights: dict[str, torch.Tensor], version: int | None) -> None:
        async with self._busy:
            self._model.load_state_dict(weights)
            self._version = version

    async def sleep(self) -> None:
        """vLLM hands its GPU memory to the trainer here. Main memory needs no taking turns."""

    async def wake_up(self) -> None:
        """See `sleep`."""


def _actor_name(rank: int) -> str:
    return f"kopa_generator_{rank}"


class Replica(RolloutReplica):
    """Starts the generator that serves one training rank."""

    async def launch_servers(self) -> None:
        name = _actor_name(self.replica_rank)
        seed = stream(self.config.seed, name).getrandbits(63)
        actor = ray.remote(Generator).options(name=name, num_cpus=0).remote(self.model_config.path, seed)
        self.servers = [actor]
        self._server_handle, self._server_address = actor, name


class WeightSender(BaseRollout):
    """Lives in the training worker, and hands each update to that rank's generator."""

    async def update_weights(
        self, weights: Iterable[tuple[str, torch.Tensor]], global_steps: int | None = None, **_: object
    ) -> None:
        generator = ray.get_actor(_actor_name(torch.distributed.get_rank()))
        await generator.load.remote({name: tensor.detach().clone() for name, tensor in weights}, global_steps)

    async def resume(self, tags: list[str]) -> None:
        """Nothing was released."""

    async def release(self) -> None:
        """Nothing needs releasing."""
