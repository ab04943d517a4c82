"""Each kind of policy as a function from jobs to finished episodes."""

import itertools
import queue
import threading
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from typing import TypeVar

from kopa_env import Arena
from kopa_env.tools import action_text
from kopa_launch.evaluation.config import Effort, Job, PolicyConfig
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_policies import SCRIPTED, play_scripted
from kopa_policies.chat import Chat, Completion, ContextOverflow, Conversation, PolicyDown, Sampling
from kopa_policies.custom import UserPolicy

Player = Callable[[Sequence[Job]], Generator[EpisodeRecord, None, None]]
"""Yields episodes as they end, in any order."""
Said = Mapping[Job, Mapping[str, Completion]]
"""The policy's replies in the episodes that an outage voided."""

T = TypeVar("T")
U = TypeVar("U")


def width(policy: PolicyConfig, effort: Effort) -> int:
    """How many episodes are played at once. A user's function is not presumed to be safe in threads."""
    if policy.name in SCRIPTED:
        return 1
    return effort.concurrency or (8 if policy.name in ("endpoint", "transformers") else 1)


def open_player(
    policy: PolicyConfig, effort: Effort, arena: Arena, key: str | None = None, said: Said | None = None
) -> Player:
    sampling = Sampling(policy.temperature, policy.top_p, policy.max_tokens)
    at_once = width(policy, effort)

    def start(job: Job) -> Conversation:
        episode = arena.start(job.task_id, job.episode_seed)
        return Conversation(episode, job.episode_seed, not policy.raw_text, (said or {}).get(job))

    def scripted(job: Job) -> EpisodeRecord:
        conversation = start(job)
        play_scripted(policy.name, conversation.episode, arena.tasks)
        return EpisodeRecord.of(job, conversation)

    if policy.name in SCRIPTED:
        return lambda jobs: concurrently(scripted, jobs, 1)

    if policy.name == "transformers":
        from kopa_policies.transformers import LocalModel

        variables = dict(policy.extra)
        if isinstance(variables.get("chat_template_kwargs"), dict):  # as an endpoint takes them
            variables |= variables.pop("chat_template_kwargs")
        model = LocalModel(policy.model or "", sampling, effort.device, variables)
        return lambda jobs: _in_batches(model.complete, start, jobs, at_once)

    ask: Callable[[Chat], Completion]
    if policy.name == "endpoint":
        from kopa_policies.endpoint import Endpoint

        ask = Endpoint(
            policy.model_url or "", policy.model or "", sampling, key, effort.timeout, effort.retries, policy.extra
        )
    else:
        ask = UserPolicy(policy.name)

    def converse(started: tuple[Job, Conversation]) -> EpisodeRecord:
        job, conversation = started
        while not conversation.episode.done:
            try:
                conversation.hear(_next_reply(ask, conversation))
            except (ContextOverflow, PolicyDown) as fault:
                conversation.hear(fault)
        modules = ask.modules() if isinstance(ask, UserPolicy) else {}
        return EpisodeRecord.of(job, conversation).model_copy(update={"policy_modules": modules})

    # Episodes start in the caller's thread, as starting one may read a spec into the arena's catalog.
    return lambda jobs: concurrently(converse, ((job, start(job)) for job in jobs), at_once)


def _next_reply(ask: Callable[[Chat], Completion], conversation: Conversation) -> Completion:
    """An earlier try's reply stands. A user's function is called all the same, since it may keep state."""
    earlier = conversation.earlier_reply()
    if not (earlier and isinstance(ask, UserPolicy)):
        return earlier or ask(conversation.chat())
    repeated = action_text(ask(conversation.chat()).action) == action_text(earlier.action)
    if not (repeated or ask.takes_chat):
        raise PolicyDown(
            "the function did not repeat what it did before the outage, and cannot be shown that, as it takes only the "
            "latest observation. Use a new --out, and have it take (messages, tools) or draw its choices from seed"
        )
    return earlier


def concurrently(function: Callable[[T], U], items: Iterable[T], threads: int) -> Generator[U, None, None]:
    """Results as they come. After an error nothing more is started, and what is under way is still yielded.

    The threads are daemons, unlike an executor's, so Ctrl-C does not wait for a slow server.
    """
    if threads == 1:
        yield from map(function, items)
        return
    finished: queue.SimpleQueue[tuple[U] | BaseException] = queue.SimpleQueue()

    def work(item: T) -> None:
        try:
            finished.put((function(item),))
        except BaseException as error:
            finished.put(error)

    waiting, running = iter(items), 0
    failure: BaseException | None = None
    while True:
        for item in itertools.islice(waiting, 0 if failure else threads - running):
            threading.Thread(target=work, args=(item,), daemon=True).start()
            running += 1
        if not running:
            break
        outcome = finished.get()
        running -= 1
        if isinstance(outcome, BaseException):
            failure = failure or outcome
        else:
            yield outcome[0]
    if failure:
        raise failure


def _in_batches(
    complete: Callable[[Sequence[Chat]], Sequence[Completion | ContextOverflow]],
    start: Callable[[Job], Conversation],
    jobs: Iterable[Job],
    size: int,
) -> Generator[EpisodeRecord, None, None]:
    """One turn of every open episode at a time. An episode that ends gives its place to the next."""
    waiting = iter(jobs)
    playing: dict[Job, Conversation] = {}
    while playing := playing | {job: start(job) for job in itertools.islice(waiting, size - len(playing))}:
        earlier = {job: conversation.earlier_reply() for job, conversation in playing.items()}
        chats = [conversation.chat() for job, conversation in playing.items() if not earlier[job]]
        replies = iter(complete(chats) if chats else ())
        for job, conversation in list(playing.items()):
            conversation.hear(earlier[job] or next(replies))
            if conversation.episode.done:
                yield EpisodeRecord.of(job, playing.pop(job))
