"""Episodes as an Inspect task: `inspect eval kopa/kopa`."""

import math
import threading
from typing import Any

from anyio import to_thread
from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ContentReasoning,
    get_model,
)
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCall, ToolInfo
from inspect_ai.util import LimitExceededError

from kopa_env import Arena, Episode
from kopa_env.env import play_completion
from kopa_env.tools import join_replies
from kopa_launch.adapters.verdict import KEY, conclude, stored
from kopa_launch.rollout.metrics import AXES
from kopa_launch.rollout.transcripts import episode_seed

_FIGURES = ("reward", *AXES)
_CUT_OFF = ("max_tokens", "model_length")


def build_task(tasks: str, seed: int, **options: Any) -> Task:
    """A sample for each task of `Arena(tasks, **options)`."""
    arena, starting = Arena(tasks, **options), threading.Lock()

    def start(task_id: str, epoch: int) -> Episode:
        with starting:  # An arena reads its specs lazily.
            return arena.start(task_id, episode_seed(seed, task_id, epoch))

    @solver
    def kopa_episode() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            await _play(await to_thread.run_sync(start, str(state.sample_id), state.epoch), state)
            return state

        return solve

    samples = [
        Sample(task.question, id=task.id, metadata={"level": task.level, "kinds": list(task.kinds)})
        for task in map(arena.config.as_played, arena.tasks)
    ]
    return Task(samples, solver=kopa_episode(), scorer=kopa_score())


@scorer(metrics={name: [mean(), stderr()] for name in _FIGURES})
def kopa_score() -> Scorer:
    """The reward and the axes. Inspect leaves NaN out of its means: an invalid episode, or an axis that is n/a."""

    async def score(state: TaskState, target: Target) -> Score:
        verdict = stored(state.store)
        about = {"explanation": "\n".join(verdict["reasons"]), "metadata": {"ending": verdict["ending"]}}
        if not verdict["valid"]:
            return Score.unscored(reason="outage", **about)
        value = {name: math.nan if verdict[name] is None else float(verdict[name]) for name in _FIGURES}
        return Score(value=value, answer=state.output.completion, **about)

    return score


async def _play(episode: Episode, state: TaskState) -> None:
    """Inspect's own tool loop would check arguments and answer faulty calls itself, so the episode runs the calls."""
    system, user = episode.messages
    state.messages = [ChatMessageSystem(content=system["content"]), ChatMessageUser(content=user["content"])]
    tools = [_tool(**schema["function"]) for schema in episode.tools]
    outage, asked_at = False, 0
    try:
        while not episode.done:
            asked_at = len(transcript().events)
            state.output = output = await get_model().generate(state.messages, tools)
            written, limits = output.usage and output.usage.output_tokens, _requests(asked_at)[-1:]
            asked_at = len(transcript().events)
            if written is not None:
                episode.sampled_tokens = (episode.sampled_tokens or 0) + written
            # vLLM says `tool_calls` of a turn that it cut in the middle of one, so the count has to tell.
            spent = output.stop_reason != "stop" and any(written and written == e.config.max_tokens for e in limits)
            turn, cut_off = _as_openai(output.message), output.stop_reason in _CUT_OFF or spent
            replies = await to_thread.run_sync(play_completion, episode, turn, "", cut_off)
            state.messages.extend(_exchange(output.message, episode, replies))
    except Exception as error:
        outage = not isinstance(error, LimitExceededError)
        raise
    except BaseException:  # The limit on time, which is not the policy's doing if its server was failing.
        requests = _requests(asked_at)
        outage = len(requests) > 1 or any(each.retries for each in requests)
        raise
    finally:
        state.store.set(KEY, conclude(episode, outage))


def _requests(since: int) -> list[ModelEvent]:
    return [event for event in transcript().events[since:] if isinstance(event, ModelEvent)]


def _tool(parameters: dict[str, Any], **about: str) -> ToolInfo:
    return ToolInfo(parameters={"additionalProperties": None} | parameters, **about)


def _as_openai(message: ChatMessageAssistant) -> dict[str, Any]:
    parts = [] if isinstance(message.content, str) else message.content
    thoughts = [part.reasoning for part in parts if isinstance(part, ContentReasoning) and not part.redacted]
    calls = [{"name": call.function, "arguments": _arguments(call)} for call in message.tool_calls or ()]
    return {"content": message.text, "reasoning": "\n".join(thoughts) or None, "tool_calls": calls}


def _arguments(call: ToolCall) -> Any:
    """Inspect empties those that it cannot parse, which could make a sound call. Its error quotes them."""
    if call.parse_error is None:
        return call.arguments
    quoted = call.parse_error.partition(":\n\n")[2].rpartition("\n\nError details")[0]
    return quoted or call.parse_error


def _exchange(message: ChatMessageAssistant, episode: Episode, replies: tuple[str, ...]) -> list[ChatMessage]:
    """The turn and its replies, for the history."""
    calls = message.tool_calls or []
    if not replies:
        return [message]
    if len(calls) == len(replies):
        pairs = zip(calls, replies, strict=True)
        return [message, *(ChatMessageTool(content=r, tool_call_id=c.id, function=c.function) for c, r in pairs)]
    # Some of the calls were in the text, so their replies have no id to answer to.
    said = ChatMessageAssistant(content=episode.turns[-1].action) if calls else message
    return [said, ChatMessageUser(content=join_replies(replies))]
