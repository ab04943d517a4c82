"""Episodes as a verifiers taskset, with the harness that plays them: `vf-eval kopa`."""

import asyncio
import functools
import itertools
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from typing import Any, Literal, Self

import verifiers.v1 as vf
from pydantic import Field, create_model, model_validator
from renderers.base import load_tokenizer
from verifiers.v1.envs.single_agent import SingleAgentEnvConfig

from kopa_env import EnvConfig, Episode, KopaError
from kopa_env.env import PROMPT_END, option_type
from kopa_env.support import stream
from kopa_env.tasks import NAMES
from kopa_env.tools import in_foreign_syntax
from kopa_launch.adapters.verdict import FOR_TRAINING, KEY, conclude, stored
from kopa_launch.rollout.arenas import ArenaConfig, env_config, start_episode
from kopa_launch.rollout.metrics import AXES
from kopa_launch.rollout.transcripts import episode_seed
from kopa_policies.chat import Chat, Completion, ContextOverflow, Conversation, Message, Sampling
from kopa_policies.endpoint import Endpoint

_tokenizer = functools.cache(load_tokenizer)


def _options() -> dict[str, Any]:
    """`EnvConfig`'s fields as Pydantic's, so that each has a flag and a line of help."""
    found = {}
    for option in fields(EnvConfig):
        kind = option_type(option)
        kind = Literal[kind] if isinstance(kind, tuple) else kind
        about = Field(option.default, description=option.metadata["help"])
        found[option.name] = (kind | None if option.default is None else kind, about)
    return found


_Options: Any = create_model("Options", __base__=vf.TasksetConfig, **_options())


class KopaConfig(_Options):
    """An `Arena`'s arguments, and how its tasks are dealt."""

    tasks: str = "train"
    """A shipped set, or a task file."""
    backend: str = "sandbox"
    """sandbox, mirror:PATH, live[:CACHE] or cached[:CACHE]."""
    world_seed: int | None = None
    """Which sandbox world."""
    specs: list[str] = Field(default_factory=list)
    """Spec files of your own."""
    seed: int = 0
    """Sets the keys, and the order of an endless taskset."""
    endless: bool | None = None
    """Go round the tasks without end, shuffled and with new keys each lap. By default, for train, ladder and files."""

    @model_validator(mode="after")
    def _checked(self) -> Self:
        """Here a bad option gets the command line's own message, and no traceback."""
        env_config({option.name: getattr(self, option.name) for option in fields(EnvConfig)})
        return self


class KopaData(vf.TaskData):
    """All that a worker needs to start the episode. The rollouts of a group are given the same."""

    setting: str
    """An `ArenaConfig`, as JSON."""
    seed: int


class KopaTask(vf.Task[KopaData]):
    @vf.reward
    async def kopa(self, trace: vf.Trace) -> float:
        return float(_verdict(trace)["reward"])

    @vf.metric
    async def axes(self, trace: vf.Trace) -> dict[str, float]:
        """The dashboard counts an axis that is n/a as 0, so `has_AXIS` gives the share that it applies to."""
        verdict = _verdict(trace)
        scored = {axis: float(verdict[axis]) for axis in AXES if verdict[axis] is not None}
        return scored | {f"has_{axis}": float(axis in scored) for axis in AXES if axis != "success"}


def _verdict(trace: vf.Trace) -> dict[str, Any]:
    """An error marks the trace as failed, which keeps it out of means and of training."""
    verdict = stored(trace.info)
    if not verdict["valid"]:
        raise KopaError(f"the episode is invalid: {verdict['reasons'][0]}")
    return verdict


class KopaTaskset(vf.Taskset[KopaTask, KopaConfig]):
    """Results stay on this machine, unless `PRIME_RUNS_MODE` is set to `online`."""

    def __init__(self, config: KopaConfig) -> None:
        super().__init__(config)
        os.environ.setdefault("PRIME_RUNS_MODE", "disabled")  # `vf-eval` uploads by default, and reads this next.
        arguments = config.model_dump(include=set(ArenaConfig().model_dump()))
        self._where = ArenaConfig(**arguments).anchored().pinned()
        # A rollout is not told its training step, so only a new task can bring new keys.
        for_evaluation = config.tasks in NAMES and config.tasks not in FOR_TRAINING
        self.INFINITE = not for_evaluation if config.endless is None else config.endless

    def load(self) -> Iterator[KopaTask]:
        arena, setting, seed = self._where.open(), self._where.model_dump_json(), self.config.seed
        ids = arena.task_ids
        for lap in itertools.count() if self.INFINITE else [0]:
            for task_id in stream(seed, "order", lap).sample(ids, len(ids)) if self.INFINITE else ids:
                system, user = (message["content"] for message in arena.prompt(task_id).messages)
                shown = {"id": task_id, "name": task_id, "system_prompt": system, "prompt": user}
                yield KopaTask(
                    KopaData(setting=setting, seed=episode_seed(seed, task_id, lap), **shown), self.config.task
                )


class KopaHarness(vf.Harness[vf.HarnessConfig]):
    """Plays the episode in this process. Only the model's turns go through verifiers, which records them."""

    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self,
        ctx: vf.ModelContext,
        trace: vf.Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: KopaData,
    ) -> vf.ProgramResult:
        # verifiers sets the sampling. A seed of ours would make the rollouts of a group alike.
        unset = dict.fromkeys(("seed", "temperature", "top_p", "return_token_ids"))
        # Waiting and trying again are for verifiers. It would record both of two tries, and its own time limit would
        # end our retries as a failure of the policy.
        extra = unset | {"max_tokens": ctx.sampling.max_tokens}
        ask = Endpoint(endpoint, ctx.model, Sampling(), secret, timeout=86_400, retries=0, extra=extra)
        training = ctx.client.type == "train"
        # Both may wait on a network. A timeout leaves them running, so all that touches the episode queues on one.
        asking, playing, run = ThreadPoolExecutor(1), ThreadPoolExecutor(1), asyncio.get_running_loop().run_in_executor
        episode = await run(playing, start_episode, data.setting, data.id, data.seed)
        conversation, verbatim = Conversation(episode, data.seed), list[Message](episode.messages)
        outage = False
        try:
            while not episode.done:
                chat = conversation.chat()
                history = (verbatim if training else chat.messages)[1:]
                messages = [{"role": "system", "content": data.system_prompt}, *history]
                reply = await run(asking, _ask, ask, replace(chat, messages=messages))
                if training and isinstance(reply, Completion):
                    tokenizer = await run(asking, _tokenizer, ctx.client.renderer_model_name or ctx.model)
                    reply = _as_sampled(reply, trace.nodes[-1], tokenizer)
                if isinstance(reply, Completion) and reply.completion_tokens is not None:
                    episode.sampled_tokens = (episode.sampled_tokens or 0) + reply.completion_tokens
                await run(playing, conversation.hear, reply)
                if training and isinstance(reply, Completion):
                    verbatim += _exchange(reply, episode)
        except Exception:
            outage = trace.stop_condition is None  # verifiers refuses a turn at its limits, and cancels at a timeout.
            raise
        finally:
            trace.info[KEY] = await run(playing, conclude, episode, outage)
            asking.shutdown(wait=False)
            playing.shutdown(wait=False)
        return vf.ProgramResult(exit_code=0, stdout="", stderr="")


def _ask(endpoint: Endpoint, chat: Chat) -> Completion | ContextOverflow:
    try:
        return endpoint(chat)
    except ContextOverflow as overflow:
        return overflow


def _as_sampled(reply: Completion, node: Any, tokenizer: Any) -> Completion:
    """The training client drops a call that is broken or unknown, which would make a final answer of the turn."""
    assert not isinstance(reply.action, str)
    start = node.mask.index(True) if True in node.mask else len(node.mask)
    prompt, ids = tokenizer.decode(node.token_ids[:start][-PROMPT_END:]), node.token_ids[start:]
    text = tokenizer.decode(ids if reply.cut_off else ids[:-1])
    parsed = reply.action.get("tool_calls") and in_foreign_syntax(text)
    return replace(reply, message=reply.action, **{} if parsed else {"action": text, "prompt": prompt})


def _exchange(reply: Completion, episode: Episode) -> list[Message]:
    """The turn just as it came. At any change, verifiers would fork the trace and tokenise the turn anew."""
    message = dict(reply.message or {})
    ids = itertools.chain((call["id"] for call in message.get("tool_calls") or ()), itertools.repeat("unparsed"))
    return [message, *({"role": "tool", "tool_call_id": next(ids), "content": each.text} for each in episode.replies)]


class KopaEnvConfig(SingleAgentEnvConfig):
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())
    """The policy. verifiers' own default would rent a cloud sandbox, and open a tunnel to it."""


class KopaEnv(vf.Env[KopaEnvConfig]):
    """One agent, on this machine."""

    async def run(self, task: KopaTask, agents: vf.Agents) -> None:
        await agents.agent.run(task)
