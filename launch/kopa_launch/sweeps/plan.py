"""What a sweep will run, settled and checked before any training."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from kopa_curricula import by_level
from kopa_env import KopaError, load_tasks
from kopa_env.tasks import AnyTask, save_tasks
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.task_sets import fingerprint, shortest_tasks
from kopa_launch.sweeps.config import SweepConfig
from kopa_launch.training.inputs import curriculum_of, makes_model
from kopa_launch.training.plan import TrainingPlan, identity_of, make_plan, validation_of
from kopa_launch.training.recipe import quoted

_FREE = ("total_training_steps", "experiment_name", "max_actor_ckpt_to_keep", "logger")
"""The keys of `trainer` that may change between a sweep and its resumption."""
_MAKING = ("shortest_tasks", "max_cardinality", "warm_start")
"""Where these make the model that is scored, `Arm.start` stands for them."""
_ONLY_IN_TRAINING = {
    "": ("trainer", "algorithm"),
    "kopa": ("curriculum", "shuffle_rewards", "max_refills", "max_probs_diff", "val_tasks", *_MAKING),
    "data": ("train_batch_size",),
    "actor_rollout_ref": ("actor", "ref"),
}
"""By section, the keys that cannot change how a model is scored."""


@dataclass(frozen=True, slots=True)
class Arm:
    name: str
    recipe: str
    where: ArenaConfig
    overrides: tuple[str, ...]
    plan: TrainingPlan
    identity: str
    """Changes with anything that would make its runs another experiment's."""
    start: str | None
    """If the sweep makes the model that it begins with, a name that the arms with the same model share."""
    parent: "Arm | None"
    """The arm from whose warm start it goes on."""

    @property
    def steps(self) -> int:
        trainer = self.plan.config.trainer
        return 0 if trainer.val_only else int(trainer.total_training_steps)

    def begins_like(self, other: "Arm") -> bool:
        """Whether both score one model in one way at step 0."""
        return _scoring(self.plan, self.start) == _scoring(other.plan, other.start)


def _start(plan: TrainingPlan, parent: Arm | None) -> str | None:
    config, options = plan.config, plan.options
    if parent and not parent.start:
        raise KopaError(f"from: {parent.name} has no warm start to go on from")
    if parent and not options.warm_start:
        return parent.start
    if not (parent or makes_model(plan)):
        return None
    shown = asdict(options.env) | {"reward": None, "fault_rate": None}
    lengths = config.data.max_prompt_length, config.data.max_response_length
    making = options.model_dump(include={"tiny_model", "warm_start"})
    return _digest([identity_of(plan)["tasks"], shown, lengths, making, *([parent.start] if parent else [])])[:8]


def _scoring(plan: TrainingPlan, start: str | None) -> str:
    """Changes with anything that could change the scores of step 0."""
    from omegaconf import OmegaConf

    config: Any = OmegaConf.to_container(plan.config)
    for section, keys in _ONLY_IN_TRAINING.items():
        for key in keys:
            (config[section] if section else config).pop(key, None)
    return _digest([start, config, plan.setting.reward_identity(), identity_of(plan).get("specs")])


def chosen_tests(sweep: SweepConfig) -> dict[str, list[AnyTask]]:
    """Lengths count only the tools that a task needs, so that no arm's settings decide what is tested."""
    tests: dict[str, list[AnyTask]] = {}
    holders: dict[str, str] = {}
    for name, test in sweep.test.items():
        tests[name] = chosen_tasks(test.tasks, test.only or sweep.only)
        if test.scenarios_not_in:
            known = {task.scenario for task in load_tasks(test.scenarios_not_in)}
            if not (new := [task for task in tests[name] if task.scenario not in known]):
                raise KopaError(f"test: {test.scenarios_not_in} has every scenario of {name}")
            tests[name] = new
        if test.shortest:
            bare = {"backend": sweep.backend, "specs": sweep.specs, "distractors": 0}
            arena = ArenaConfig.model_validate(bare).open(tests[name])
            tests[name] = list(map(arena.task, shortest_tasks(arena, test.shortest, None, test.per_scenario)))
        for task in tests[name]:
            if (other := holders.setdefault(task.id, name)) != name:
                raise KopaError(f"test: {other} and {name} both have the task {task.id}")
    return tests


def chosen_tasks(source: str, only: Sequence[str]) -> list[AnyTask]:
    """Those whose scenario or one of whose tags matches a pattern."""

    def matches(task: AnyTask, pattern: str) -> bool:
        return any(fnmatchcase(name, pattern) for name in (task.scenario, *task.tags))

    tasks = [task for task in load_tasks(source) if not only or any(matches(task, pattern) for pattern in only)]
    if not tasks:
        raise KopaError(f"only: no task of {source} has a scenario or a tag that matches {', '.join(only)}")
    return tasks


def plan_arm(sweep: SweepConfig, name: str, test: Path, folder: Path, above: Sequence[Arm] = ()) -> Arm:
    """`test` is the test tasks' file, and `above` the earlier arms. A part of a training set goes into `folder`."""
    source = sweep.tasks_of(name)
    if sweep.only:
        tasks = chosen_tasks(source, sweep.only)
        if not (path := folder / f"train-{fingerprint(tasks)[:8]}.jsonl").exists():
            save_tasks(tasks, path)
        source = str(path)
    where = ArenaConfig(tasks=source, backend=sweep.backend, specs=sweep.specs)
    recipe, own = sweep.recipe_of(name), sweep.overrides_of(name)
    # Sampled as in training, since pass@1 is of the policy that was trained. The file may say otherwise.
    sampling = ("temperature", "top_p", "top_k")
    scoring = [f"actor_rollout_ref.rollout.val_kwargs.{key}=${{actor_rollout_ref.rollout.{key}}}" for key in sampling]
    scoring += ["actor_rollout_ref.rollout.val_kwargs.do_sample=true", "trainer.val_before_train=true"]
    scoring += ["trainer.test_freq=${trainer.save_freq}", f"kopa.val_tasks={quoted(str(test))}"]
    overrides = (*scoring, *own)
    plan = make_plan(recipe, where, overrides)
    trainer = plan.config.trainer
    if not trainer.total_training_steps or trainer.test_freq <= 0 or trainer.save_freq <= 0:
        raise KopaError("trainer.total_training_steps, trainer.save_freq and trainer.test_freq must be above 0")
    trained = {mark for task in map(plan.arena.task, plan.task_ids) for mark in _marks(task)}
    if shared := [task.id for task in load_tasks(test) if not trained.isdisjoint(_marks(task))]:
        raise KopaError(f"{len(shared)} of the test tasks are training tasks too, such as {min(shared)}")
    validation = validation_of(plan)
    assert validation
    if lost := len(load_tasks(test)) - len(validation.open().task_ids):
        raise KopaError(f"it cannot play {lost} of the test tasks without helpers; give all arms a test without those")
    parent = next((arm for arm in above if arm.name == sweep.parent_of(name)), None)
    start = _start(plan, parent)
    identity = _scoring(plan, start) if trainer.val_only else _identity(plan) + (f"-{start}" if parent else "")
    return Arm(name, recipe, where, overrides, plan, identity, start, parent)


def _identity(plan: TrainingPlan) -> str:
    from omegaconf import OmegaConf

    config: Any = OmegaConf.to_container(plan.config)
    config["trainer"] = {key: value for key, value in config["trainer"].items() if key not in _FREE}
    config["kopa"]["val_tasks"] = None
    levels = curriculum_of(plan, plan.task_ids).levels if plan.options.curriculum.name else {}
    return _digest([config, identity_of(plan), [*levels.items()]])


def levels_of(arms: Sequence[Arm], tasks: Sequence[AnyTask]) -> dict[str, tuple[str, ...]]:
    """The test tasks by the levels of the first arm that has a curriculum. Tasks that it cannot rank have none."""
    settings = [arm.plan.options.curriculum for arm in arms]
    try:
        levels = by_level(tasks, next((each for each in settings if each.name), settings[0]))
    except KopaError:
        if any(each.name for each in settings):
            raise
        return {}
    return {name: ids for name, ids in levels.items() if ids}


def _marks(task: AnyTask) -> tuple[object, ...]:
    return task.id, (task.source, task.subset, task.question)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]
