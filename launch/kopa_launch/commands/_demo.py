"""What `kopa run` does with a pretrained model: score it, train it, and score it again, all through `kopa` commands."""

import shlex
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tqdm import tqdm

from kopa_launch.evaluation.store import load_run
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.processes import run_kopa
from kopa_launch.training.recipe import compose

TEST_TASKS = 8
_SCORING, _GRPO_STEP, _MERGING = 9, 18, 3
"""Their shares of the progress bar, on which a step of the warm start is 1."""


def train_and_compare(recipe: str, out: Path, say: Callable[[str], None]) -> dict[str, Any]:
    """Returns the JSON of the training run, and a row for each test task with whether it passed before and after."""
    config, options = compose(recipe)
    assert options.warm_start
    model_folders.check_free(out)
    # `heldout` shares no question with `train`, and lives in another world, so no answer can be remembered.
    test = ["--policy=transformers", "--device=cpu", "--temperature=0", f"--max-tokens={options.loop.max_turn_tokens}"]
    test += ["--tasks=heldout", f"--max-cardinality={options.max_cardinality}", f"--shortest={TEST_TASKS}"]
    test += [f"--distractors={options.env.distractors}"]

    work = 2 * _SCORING + options.warm_start.tasks + _GRPO_STEP * config.trainer.total_training_steps + _MERGING
    with _ticking_bar(work) as bar:

        def hear(line: str) -> None:
            if line.startswith("warm start: step"):
                bar.set_postfix_str(line, refresh=False)
                bar.update()
                if not bar.disable:
                    return
            elif line.startswith("step "):
                bar.update(_GRPO_STEP)
            with tqdm.external_write_mode():
                say(f"  {line}")

        def stage(title: str, units: int, *words: object) -> Any:
            bar.set_description_str(title)
            bar.set_postfix_str("")
            with tqdm.external_write_mode():
                say(f"{title}: {shlex.join(['kopa', *map(str, words)])}")
            result = run_kopa(words, hear if words[0] == "train" else lambda warning: None)
            bar.update(units)
            return result

        base, trained = options.warm_start.model, out / "model"
        stage("Scoring the model as published", _SCORING, "eval", *test, f"--model={base}", f"--out={out / 'before'}")
        training = stage("Training it", 0, "train", f"--recipe={recipe}", f"--out={out / 'train'}")
        stage("Merging its adapter", _MERGING, "lora", "merge", training["checkpoint"], f"--out={trained}")
        stage("Scoring it again", _SCORING, "eval", *test, f"--model={trained}", f"--out={out / 'after'}")
    before, after = (_passes(out / name) for name in ("before", "after"))
    tests = [{"task_id": task_id, "before": before[task_id], "after": after[task_id]} for task_id in before]
    return {"training": training | {"model": str(trained)}, "tests": tests}


def _passes(run: Path) -> dict[str, bool]:
    return {record.task_id: record.score.success for record in load_run(run).records}


@contextmanager
def _ticking_bar(total: int) -> Iterator[Any]:
    """Its clock moves while a command is silent."""
    done = threading.Event()
    layout = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}{postfix}"
    with tqdm(total=total, leave=False, disable=None, bar_format=layout) as bar:

        def tick() -> None:
            while not done.wait(1):
                bar.refresh()

        threading.Thread(target=tick, daemon=True).start()
        try:
            yield bar
        finally:
            done.set()
