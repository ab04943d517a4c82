"""Evaluations whose outcomes are chosen."""

from functools import cache

from kopa_env.specs.backend import Subset
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_env.tasks.task import Rung
from kopa_launch.evaluation import store
from kopa_launch.evaluation.config import EvalConfig, EvalManifest, PolicyConfig
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.rollout.task_sets import fingerprint
from kopa_rewards import Score, Trace

TRAITS = [
    {"domain": "finance", "platforms": ("opendart", "kdic"), "pattern": "SEQ", "cardinality": 1},
    {"domain": "finance", "platforms": ("kdic",), "pattern": "DRV", "cardinality": 2000},
    {"domain": "law", "platforms": ("law",), "pattern": "DRV", "cardinality": 6, "tags": ("new",)},
]


@cache
def _model():
    return next(task for task in load_tasks("val") if task.answer and not task.writes)


def run_of(*outcomes, k=2, scenarios=None, rungs=None, name="p", **config):
    """A string for each task, with a mark for each episode: + passed, - failed, ? invalid, . not played.

    `rungs` gives each task's family, axis and size.
    """
    model = _model()
    tasks = [
        model.model_copy(update={"id": str(at), "scenario": str(at % (scenarios or len(outcomes))), **TRAITS[at % 3]})
        for at in range(len(outcomes))
    ]
    for at, (family, axis, size) in enumerate(rungs or ()):
        rung = Rung(axis=axis, size=size, subset=Subset("tool", (), 0, 1))
        tasks[at] = tasks[at].model_copy(update={"scenario": family, "rung": rung})
    records = []
    for task, marks in zip(tasks, outcomes, strict=True):
        for at, mark in enumerate(marks):
            if mark == ".":
                continue
            passed, valid = mark == "+", mark != "?"
            score = Score(passed, float(passed), None, 0.8 * passed, 0.8 if passed else 0.2, ())
            trace = Trace(task.id, (), "answer" if valid else "outage")
            place = {"task_id": task.id, "seed": at // k, "rollout": at % k}
            records.append(
                EpisodeRecord(format=1, **place, valid=valid, score=score, tokens=10 + 990 * (not valid), trace=trace)
            )
    seeds = tuple(range(len(outcomes[0]) // k))
    config = EvalConfig(policy=PolicyConfig(name=name), tasks="t", rollouts=k, seeds=seeds, **config)
    manifest = EvalManifest(format=1, config=config, fingerprint="", source="live", versions={"kopa": "0.1.0"})
    return EvalRun(manifest, tasks, records)


def saved(run, folder):
    folder.mkdir(parents=True)
    store.write_json(
        folder / store.MANIFEST, run.manifest.model_dump(mode="json") | {"fingerprint": fingerprint(run.tasks)}
    )
    save_tasks(run.tasks, folder / store.TASKS)
    store.write_episodes(folder, run.records)
    return folder
