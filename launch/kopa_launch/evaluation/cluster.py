"""Playing on Ray. Workers play and the driver alone writes, so resuming and the results are as without it."""

import os
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any
from unittest.mock import patch

from kopa_env import KopaError
from kopa_env.backends import Backend
from kopa_env.tasks import AnyTask
from kopa_launch.evaluation.config import Effort, EvalConfig, Job
from kopa_launch.evaluation.players import Player, Said, open_player, width
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_launch.rollout.libraries import last_line, require_train_extra
from kopa_launch.rollout.live_actor import is_recorded, own_variables, shared_backend
from kopa_launch.rollout.ray_variables import local_environment

_BATCHES_IN_A_SHARE = 2
_SMALLEST_OBJECT_STORE = 100_000_000


class _Worker:
    def __init__(
        self,
        config: EvalConfig,
        effort: Effort,
        tasks: Sequence[AnyTask],
        key: str | None,
        said: Said,
        shared: Backend | None,
    ) -> None:
        # Opened by the first `play`, which can return an error. Ray would take one raised here for the actor's death.
        self._player = cache(lambda: open_player(config.policy, effort, config.open(tasks, shared), key, said))

    def play(self, jobs: Sequence[Job]) -> tuple[list[EpisodeRecord], str | None]:
        """An error comes back as text, beside the episodes that ended before it. Ray would wrap it in a traceback."""
        records: list[EpisodeRecord] = []
        try:
            records.extend(self._player()(jobs))
        except KopaError as error:
            return records, str(error)
        return records, None


@contextmanager
def ray_player(
    config: EvalConfig, effort: Effort, tasks: Sequence[AnyTask], key: str | None, said: Said, workers: int, gpus: float
) -> Iterator[Player]:
    require_train_extra("--ray", ("ray",))
    # Workers have another working folder, and a local cluster moves the home folder.
    config = config.anchored().model_copy(update={"reward": "outcome"})  # The driver gives the rewards.
    with _cluster(workers) as ray:
        resources = ray.cluster_resources()
        if gpus * workers > resources.get("GPU", 0):
            raise KopaError(f"{workers} workers need {gpus * workers:g} GPUs, and Ray has {resources.get('GPU', 0):g}")
        shared = shared_backend(config.backend, config.specs, own_variables()) if is_recorded(config.backend) else None
        # Workers reserve no core: they mostly wait, and a reservation that cannot be met would hang the run.
        remote = ray.remote(num_cpus=0, num_gpus=gpus, scheduling_strategy="SPREAD")(_Worker)
        # The key is an argument, since a runtime environment is shown on Ray's dashboard.
        actors = [remote.remote(config, effort, tasks, key, said, shared) for _ in range(workers)]
        size = _BATCHES_IN_A_SHARE * width(config.policy, effort)

        def play(jobs: Sequence[Job]) -> Generator[EpisodeRecord, None, None]:
            shares = [jobs[start : start + size] for start in range(0, len(jobs), size)]
            pool = ray.util.ActorPool(actors)
            try:
                for records, error in pool.map_unordered(lambda actor, share: actor.play.remote(share), shares):
                    yield from records
                    if error:
                        raise KopaError(error)
            except ray.exceptions.RayError as error:
                raise KopaError(
                    f"a Ray worker failed: {last_line(error)}\nThe same command resumes the run."
                ) from error

        yield play


@contextmanager
def _cluster(workers: int) -> Iterator[Any]:
    """The cluster at RAY_ADDRESS, or else one that lasts for the block and opens no connection off this machine."""
    address = os.environ.get("RAY_ADDRESS")
    with ExitStack() as stack:
        local = {}
        if not address:
            environment = stack.enter_context(local_environment())
            if "HF_HUB_OFFLINE" not in os.environ:
                del environment["HF_HUB_OFFLINE"]  # A model named by the user is fetched, as it is without Ray.
            stack.enter_context(patch.dict(os.environ, environment))
            local = {"num_cpus": workers, "include_dashboard": False, "object_store_memory": _SMALLEST_OBJECT_STORE}
        import ray  # Only now: it reads some of its variables as it is imported.
        import ray.util

        try:
            ray.init(address or "local", logging_level="ERROR", log_to_driver=False, **local)
        except (ConnectionError, ValueError) as error:
            raise KopaError(f"Ray at {address or 'this machine'} cannot be reached: {error}") from error
        stack.callback(ray.shutdown)
        yield ray
