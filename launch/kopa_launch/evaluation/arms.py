"""Any number of runs, named by their folders and grouped into arms."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from kopa_env import KopaError
from kopa_launch.evaluation.comparison import caveats, count_unscored, shared_tasks
from kopa_launch.evaluation.config import FORMAT
from kopa_launch.evaluation.ladders import ladder_figures
from kopa_launch.evaluation.seeds import difference, estimate, mean_rate, pass_rates
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import Figures

_SEED = r"(?<![a-z0-9])(seed[-_=]?)\d+(?![a-z0-9])"
_ANY_SEED = re.compile(r"^seed[-_=]?\*[-_.,/]?|(?<=/)seed[-_=]?\*[-_.,/]|[-_.,/]seed[-_=]?\*", re.IGNORECASE)

Arms = Mapping[str, Sequence[str]]
"""The names of each arm's runs."""


def name_runs(folders: Iterable[Path]) -> dict[str, Path]:
    """Each folder once, by its path below the folder that they share. No name starts with its seed."""
    paths: dict[Path, Path] = {}
    for folder in folders:
        paths.setdefault(folder.resolve(), Path(os.path.abspath(folder)))  # noqa: PTH100
    shared = Path(os.path.commonpath([path.parent for path in paths.values()]))
    if any(re.match(f"(?i){_SEED}(/|$)", path.relative_to(shared).as_posix()) for path in paths.values()):
        shared = shared.parent
    return {path.relative_to(shared).as_posix(): path for path in paths.values()}


def group_runs(names: Iterable[str]) -> dict[str, list[str]]:
    """Runs form an arm if their names differ only in the first seed part. A later one is not a training run's."""
    groups = defaultdict(list)
    for name in names:
        groups[re.sub(_SEED, r"\1*", name, count=1, flags=re.IGNORECASE)].append(name)
    parts = {pattern: (_ANY_SEED.sub("", pattern, count=1) or pattern).split("/") for pattern in groups}
    while all(len(each) > 1 for each in parts.values()) and len({each[-1] for each in parts.values()}) == 1:
        parts = {pattern: each[:-1] for pattern, each in parts.items()}
    short = {pattern: "/".join(each) for pattern, each in parts.items()}
    uses = Counter(short.values())
    return {short[pattern] if uses[short[pattern]] == 1 else pattern: runs for pattern, runs in groups.items()}


def compare_arms(runs: Mapping[str, EvalRun], arms: Arms, baseline: str) -> Figures:
    """Each arm's pass@1, and that minus the baseline's. No interval is corrected for their number."""
    if baseline not in arms:
        raise KopaError(f"the baseline {baseline} is not an arm; they are {', '.join(arms)}")
    tasks = shared_tasks(runs)
    unscored = {name: count_unscored(name, run, tasks) for name, run in runs.items()}
    rates = {name: pass_rates(run, tasks) for name, run in runs.items()}
    played = {arm: [rates[name] for name in names] for arm, names in arms.items()}
    notes = single_seeds(arm for arm, names in arms.items() if len(names) == 1)
    for arm, names in arms.items():
        policies = {runs[name].manifest.config.policy.placeless().model_dump_json() for name in names}
        if len(policies) < len(names):
            notes.append(f"runs of {arm} name the same policy; they are training seeds only if its weights differed")
    return {
        "format": FORMAT,
        "tasks": len(tasks),
        "baseline": baseline,
        "arms": {
            arm: {
                "seeds": len(names),
                **estimate(played[arm]),
                "against_baseline": None if arm == baseline else difference(played[arm], played[baseline]),
                "ladders": ladder_figures([runs[name] for name in names], tasks),
                "runs": {name: {"pass_at_1": mean_rate(rates[name]), "unscored": unscored[name]} for name in names},
            }
            for arm, names in arms.items()
        },
        "notes": caveats(runs),
        "seed_notes": notes,
    }


def single_seeds(arms: Iterable[str]) -> list[str]:
    """The note on these arms, if there are any."""
    names = list(arms)
    whose = "has one seed, so its" if len(names) == 1 else "have one seed each, so their"
    lack = "intervals count only the scenarios, and not how much training varies from seed to seed"
    return [f"{', '.join(names)} {whose} {lack}"] if names else []
