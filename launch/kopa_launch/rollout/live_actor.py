"""`live` and `cached` on Ray: one actor on the head node holds the keys, the cache and the quota for every worker."""

import datetime as dt
import math
import os
from collections.abc import Iterable, Mapping
from typing import Any

from kopa_env import KopaError
from kopa_env.backends import Backend, Catalog, Reading, Result, Tool, Window, today_in_korea
from kopa_env.env import open_backend
from kopa_env.support import stream
from kopa_launch.rollout.libraries import last_line

_ON_THE_HEAD = {"node:__internal_head__": 0.001}
# Calls mostly wait, for a service or for its rate limit, and one slow platform must not hold up the others.
_CALLS_AT_ONCE = 256


def is_recorded(backend: str) -> bool:
    return backend.partition(":")[0] in ("live", "cached")


class LiveActor:
    """Runs the ordinary client, with the head node's variables and data folder."""

    _backend: Backend

    def open(self, name: str, catalog: Catalog, variables: Mapping[str, str]) -> None:
        os.environ.update(variables)
        # Each worker asks. Two that ask at once may both open it, and either backend serves: the state is in files.
        if not hasattr(self, "_backend"):
            self._backend = open_backend(name, catalog)

    def offer(self, tool: Tool) -> Tool | None:
        return self._backend.offer(tool)

    def read(
        self, tool: Tool, args: Mapping[str, str], window: Window | None, most_pages: int | None, moment: float
    ) -> Reading:
        return self._backend.read(tool, args, window, most_pages, moment)


class SharedBackend(Backend):
    """A worker's handle on the actor. It needs no key and touches no file."""

    source = "live"

    def __init__(self, actor: Any) -> None:
        self._actor = actor

    @property
    def today(self) -> dt.date:
        return today_in_korea()

    def offer(self, tool: Tool) -> Tool | None:
        offered: Tool | None = _answer(self._actor.offer.remote(tool))
        return offered

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        return self.read(tool, args, window, None, math.inf).result

    def read(
        self, tool: Tool, args: Mapping[str, str], window: Window | None, most_pages: int | None, moment: float
    ) -> Reading:
        reading: Reading = _answer(self._actor.read.remote(tool, dict(args), window, most_pages, moment))
        return reading


def shared_backend(name: str, specs: Iterable[str], variables: Mapping[str, str] | None = None) -> SharedBackend:
    """The Ray job's actor for this backend. The first process to ask starts it, and it lasts as long as that one.

    `variables` go as the argument of a call, since Ray's dashboard shows a runtime environment but no arguments.
    """
    import ray

    specs = tuple(specs)
    actor = (
        ray.remote(LiveActor)
        .options(
            name=f"kopa_live_{stream(0, name, *specs).getrandbits(32):08x}",
            get_if_exists=True,
            num_cpus=0,
            resources=_ON_THE_HEAD,
            max_concurrency=_CALLS_AT_ONCE,
        )
        .remote()
    )
    _answer(actor.open.remote(name, Catalog(specs), dict(variables or {})))
    return SharedBackend(actor)


def own_variables() -> dict[str, str]:
    """This process's keys and client settings. The data folder stays the head node's, so that there is one quota."""
    return {name: value for name, value in os.environ.items() if name.startswith("KOPA_") and name != "KOPA_HOME"}


def _answer(reference: Any) -> Any:
    import ray

    try:
        return ray.get(reference)
    except ray.exceptions.RayTaskError as error:
        if isinstance(error.cause, KopaError):  # Ray's wrapper would put a traceback in the message.
            raise KopaError(f"on Ray's head node: {error.cause}") from None
        raise
    except ray.exceptions.RayActorError as error:
        raise KopaError(f"the Ray actor that holds the keys and the cache has died: {last_line(error)}") from error
