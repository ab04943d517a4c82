"""For docs/reference/training-tasks.md: `speed` for drawing many tasks; `sets` and `shortcuts` for the shipped ones."""

import os
import time
from collections import Counter

import click

from kopa_env import load_tasks
from kopa_env.authoring.ablation import Ablator
from kopa_env.edge import (
    SHIPPED_GRAPH,
    Composer,
    SynthesisConfig,
    load_graph,
    load_phrasings,
    overlap,
    question_key,
    synthesize,
    variety,
)
from kopa_env.env import open_registry
from kopa_env.support import stream
from kopa_env.tasks import describe
from kopa_launch.commands._options import echo_json

main = click.Group(help=__doc__)


@main.command()
@click.option("--count", default=10_000, show_default=True)
@click.option("--workers", default=2, show_default=True)
def speed(count: int, workers: int) -> None:
    """From the shipped graph to verified tasks, the survey included."""
    began = os.times()
    composer = Composer(
        open_registry("sandbox", 0, ()), load_graph(SHIPPED_GRAPH), load_phrasings(), SynthesisConfig(), ()
    )
    corpus = synthesize(composer, count, workers=workers)
    ended = os.times()
    echo_json(
        {
            "distinct_questions": len({question_key(task.question) for task in corpus.tasks}),
            "cpu_seconds": round(sum(ended[:4]) - sum(began[:4])),
            "wall_seconds": round(ended.elapsed - began.elapsed),
            "load_average": os.getloadavg()[1],
            "by_pattern": describe(corpus.tasks)["by_pattern"],
            **variety(corpus.tasks),
            "rejected": dict(corpus.rejected.most_common()),
            "unfit": corpus.unfit,
            "relaxed": corpus.relaxed,
        }
    )


@main.command()
def sets() -> None:
    """Each set's statistics and its overlap with `bench`, the time to load `train`, and ten of its questions."""
    began = time.process_time()
    train = load_tasks("train")
    figures: dict[str, object] = {"load_cpu_seconds": time.process_time() - began}
    for name in ("train", "val", "heldout"):
        tasks = load_tasks(name)
        shared = {
            view: f"{of['shared']} of {of['against']}" for view, of in overlap(tasks, load_tasks("bench")).items()
        }
        figures[name] = {**describe(tasks), **variety(tasks), "shared_with_bench": shared}
    echo_json(figures | {"examples": [[task.pattern, task.question] for task in stream(0, "docs").sample(train, 10)]})


@main.command()
def shortcuts() -> None:
    """By set, and by the piece left out: the tasks that have a lazier plan, and those that one still solves."""
    figures = {}
    for name, world in (("bench", 1), ("train", 0), ("val", 1), ("heldout", 1)):
        registry = open_registry("sandbox", world, ())
        tried: Counter[str] = Counter()
        solved: Counter[str] = Counter()
        for task in load_tasks(name):
            ablator = Ablator(task, registry)
            ablations = list(ablator.ablations())
            for counts, found in ((tried, ablations), (solved, filter(ablator.pays, ablations))):
                counts.update({piece for ablation in found for piece in (ablation.piece, "any")})
        figures[name] = {piece: f"{solved[piece]} of {count}" for piece, count in tried.most_common()}
    echo_json(figures)


if __name__ == "__main__":
    main()
