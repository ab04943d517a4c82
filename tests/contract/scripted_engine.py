"""All of vLLM but its engine core, on a machine with no GPU. Import this before vLLM, veRL or Transformers.

The core is the process that schedules requests and runs the model. Ours says what a test has put in its script, and
ends a turn by the rule of vLLM's own scheduler.
"""
# ruff: noqa: E402

import asyncio
import sys
import time
from collections import deque
from types import ModuleType, SimpleNamespace
from typing import ClassVar

import numpy as np

# Transformers' processors need torchvision's Python. Its compiled operators are for another torch, and are not used.
sys.modules["torchvision._meta_registrations"] = ModuleType("torchvision._meta_registrations")

import vllm.platforms
from vllm.platforms.cpu import CpuPlatform


class Platform(CpuPlatform):
    """Takes a GPU's settings as they are, where the CPU's own would change or refuse some."""

    @classmethod
    def check_and_update_config(cls, vllm_config):
        vllm_config.parallel_config.worker_cls = "unused"

    @classmethod
    def import_kernels(cls):
        pass

    def is_sleep_mode_available(self):
        return True


vllm.platforms._current_platform = Platform()

from vllm.model_executor.models import registry
from vllm.v1.core.sched.utils import check_stop
from vllm.v1.engine import EngineCoreOutput, EngineCoreOutputs
from vllm.v1.engine.core_client import EngineCoreClient
from vllm.v1.outputs import LogprobsLists
from vllm.v1.request import Request


def log_prob(token):
    """Differs from token to token, so that a shift shows, and is exact in any float."""
    return -(1 + token % 64) / 64


class ScriptedCore:
    """Has only the methods that the tests' paths call, so that a new call fails."""

    started: ClassVar = deque(maxlen=1)
    engine_ranks_managed = (0,)

    def __init__(self, vllm_config, **_):
        self.config, self.resources = vllm_config, SimpleNamespace(engine_dead=False)
        self.script, self.requests, self.commands = deque(), [], []
        self._outputs = asyncio.Queue()
        self.started.append(self)

    def say(self, turns):
        """Forget the past, and answer the next requests with these lists of tokens."""
        self.script, self.requests, self.commands = deque(turns), [], []

    async def add_request_async(self, given):
        self.requests.append(given)
        request = Request.from_engine_core_request(given, None)
        for token in self.script.popleft():
            request.append_output_token_ids(token)
            if check_stop(request, self.config.model_config.max_model_len):
                break
        else:
            raise AssertionError("vLLM would not have stopped at the end of the scripted turn")
        said = list(request.output_token_ids)
        output = EngineCoreOutput(given.request_id, said, finish_reason=request.get_finished_reason())
        output.stop_reason = request.stop_reason
        if given.sampling_params.logprobs is not None:
            column = np.array(said)[:, None]
            output.new_logprobs = LogprobsLists(column, log_prob(column), np.ones(len(said), int))
        await self._outputs.put(EngineCoreOutputs(outputs=[output], timestamp=time.monotonic()))

    async def get_output_async(self):
        return await self._outputs.get()

    async def get_supported_tasks_async(self):
        return ("generate",)

    async def reset_prefix_cache_async(self, *_):
        self.commands.append("reset_prefix_cache")
        return True

    async def sleep_async(self, *_):
        self.commands.append("sleep")

    async def wake_up_async(self, *_):
        self.commands.append("wake_up")

    async def collective_rpc_async(self, method, *_):
        self.commands.append(method)

    async def _nothing_to_do(self, *_):
        pass

    reset_mm_cache_async = reset_encoder_cache_async = abort_requests_async = _nothing_to_do

    def shutdown(self, timeout=None):
        pass


EngineCoreClient.make_async_mp_client = ScriptedCore
registry._run_in_subprocess = lambda inspect: inspect()  # A new process would have none of the above.
