"""Stands where vLLM does: a Ray actor that generates with Transformers, and veRL's two handles on it."""

import asyncio
import random
import time
from collections.abc import Iterable
from typing import Any

import ray
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from verl.workers.rollout.base import BaseRollout
from verl.workers.rollout.replica import RolloutReplica, TokenOutput

from kopa_env.support import stream
from kopa_launch.training.cpu.resources import release_memory, use_every_core
from kopa_policies.generation import SampledTokens, SampleRequest, complete, open_decoder

_MAX_BATCH = 64
_GATHERING_SECONDS = 0.05
_TRIM_AFTER_SECONDS = 5
"""A batch this long has regrown many caches, and left the heap full of holes."""
_PARCEL_BYTES = 1 << 25


class Generator:
    """Answers the requests that arrive together as one batch, which is several times faster than one by one."""

    def __init__(self, model_path: str, dtype: str, seed: int) -> None:
        self._model = AutoModelForCausalLM.from_pretrained(model_path, dtype=dtype).eval()
        use_every_core(self._model)
        self._decoder = open_decoder(self._model)
        self._stop_ids = {AutoTokenizer.from_pretrained(model_path).eos_token_id}
        self._random = random.Random(seed)
        self._version: int | None = None
        self._waiting: list[tuple[SampleRequest, asyncio.Future[SampledTokens]]] = []
        self._busy = asyncio.Lock()
        self._patience = _GATHERING_SECONDS
        """For a late request. The dearer a batch is, the more is lost by splitting it."""

    async def generate(self, prompt_ids: list[int], sampling_params: dict[str, Any], **_: object) -> TokenOutput:
        options = {name: sampling_params[name] for name in ("max_tokens", "temperature", "top_p", "top_k")}
        answer: asyncio.Future[SampledTokens] = asyncio.get_running_loop().create_future()
        self._waiting.append((SampleRequest(prompt_ids, seed=self._random.getrandbits(63), **options), answer))
        while not answer.done():
            async with self._busy:
                if not answer.done():
                    await self._gather()
                    await self._answer_a_batch()
        completion = answer.result()
        return TokenOutput(
            token_ids=completion.token_ids,
            log_probs=completion.log_probs if sampling_params.get("logprobs") else None,
            stop_reason="completed",
            extra_fields={"global_steps": self._version},
        )

    async def _gather(self) -> None:
        """Wait while the next turns of the batch that has just ended keep coming."""
        seen = 0
        while seen < len(self._waiting) < _MAX_BATCH:
            seen = len(self._waiting)
            await asyncio.sleep(self._patience)

    async def _answer_a_batch(self) -> None:
        batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
        requests = [request for request, _ in batch]
        try:
            started = time.monotonic()
            completions = await asyncio.to_thread(complete, self._decoder, requests, self._stop_ids)
            self._patience = max(_GATHERING_SECONDS, (time.monotonic() - started) / 50)
            if time.monotonic() - started > _TRIM_AFTER_SECONDS:
                release_memory()
        except Exception as error:
            for _, answer in batch:
                answer.set_exception(error)
        else:
            for (_, answer), completion in zip(batch, completions, strict=True):
                answer.set_result(completion)

    async def load(self, weights: dict[str, torch.Tensor], version: int | None) -> None:
        """Take some of the weights."""
        async with self._busy:
            own = self._model.state_dict()
            for name, tensor in weights.items():
                own[name].copy_(tensor)
            self._decoder.forget()
            self._version = version

    async def sleep(self) -> None:
        """The trainer is about to need the memory."""
        self._decoder.forget()
        release_memory()

    async def wake_up(self) -> None:
        """The weights stayed where they were."""


def _actor_name(rank: int) -> str:
    return f"kopa_generator_{rank}"


class Replica(RolloutReplica):
    """Starts the generator that serves one training rank."""

    async def launch_servers(self) -> None:
        name = _actor_name(self.replica_rank)
        seed = stream(self.config.seed, name).getrandbits(63)
        actor = ray.remote(Generator).options(name=name, num_cpus=0)
        actor = actor.remote(self.model_config.path, self.config.dtype, seed)
        self.servers = [actor]
        self._server_handle, self._server_address = actor, name


class WeightSender(BaseRollout):
    """Lives in the training worker, and hands each update to that rank's generator."""

    async def update_weights(
        self, weights: Iterable[tuple[str, torch.Tensor]], global_steps: int | None = None, **_: object
    ) -> None:
        generator = ray.get_actor(_actor_name(torch.distributed.get_rank()))
        parcel: dict[str, torch.Tensor] = {}
        for name, tensor in weights:
            parcel[name] = tensor.detach().clone()
            if sum(each.nbytes for each in parcel.values()) >= _PARCEL_BYTES:
                await generator.load.remote(parcel, global_steps)
                parcel = {}
        await generator.load.remote(parcel, global_steps)

    async def resume(self, tags: list[str]) -> None:
        """Nothing was released."""

    async def release(self) -> None:
        """Nothing needs releasing."""
