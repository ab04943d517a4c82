"""What a trial does to an edge's Beta posterior, and when the edge is pruned."""

import random

from scipy.special import betainc

from kopa_env.edge.graph.controls import is_commonplace
from kopa_env.edge.graph.model import TRUSTED, Edge, GraphConfig
from kopa_env.edge.graph.outcomes import Outcome, Trial

EXAMPLES = 4

_ENVIRONMENTAL = {Outcome.LIMIT: 0.1, Outcome.OUTAGE: 0.8}
_STRUCTURAL = {
    Outcome.MALFORMED: 1.5,
    Outcome.MISSING: 1.5,
    Outcome.IGNORED: 1.5,
    Outcome.REFUSED: 1.0,
    Outcome.CHANCE: 1.0,
    Outcome.EMPTY: 1.0,
    Outcome.BLANK: 1.0,
}
_WEAK, _FAIR = 0.08, 0.3
_ENOUGH_SEMANTIC, _ENOUGH_TRIALS = 3, 60


def belief(edge: Edge) -> float:
    """Pr[θ > 0.5]."""
    return 1 - float(betainc(edge.alpha, edge.beta, 0.5))


def update(trial: Trial, settings: GraphConfig) -> None:
    edge, outcome, paper = trial.edge, trial.outcome, settings.rule == "paper"
    if outcome is Outcome.UNTRIED:
        edge.skipped += 1
        return
    edge.trials += 1
    edge.successes += trial.example is not None
    if outcome in _ENVIRONMENTAL:
        edge.environmental += 1
        if not paper:
            return
        edge.beta += _ENVIRONMENTAL[outcome]
    elif outcome in _STRUCTURAL:
        edge.structural += 1
        edge.beta += _STRUCTURAL[outcome] if paper else _doubt(edge, outcome)
    elif paper or outcome is Outcome.SEMANTIC:
        edge.alpha += 1
        edge.semantic += outcome is Outcome.SEMANTIC
        if trial.example and len(edge.examples) < EXAMPLES and trial.example not in edge.examples:
            edge.examples.append(trial.example)
    else:
        return  # The control call met an outage, so nothing was learnt.
    counted = edge.trials if paper else edge.structural + edge.semantic
    if counted >= settings.least_trials and belief(edge) < settings.prune_below:
        edge.pruned = True


def _doubt(edge: Edge, outcome: Outcome) -> float:
    """Few companies have been sued, so an empty answer says little against an edge that has other support."""
    # A refusal may be the fault of a proposed value, and many services refuse an id that they have no rows for.
    if outcome not in (Outcome.EMPTY, Outcome.BLANK, Outcome.REFUSED):
        return _STRUCTURAL[outcome]
    if edge.prior >= TRUSTED:
        return 0 if edge.semantic and outcome is not Outcome.REFUSED else _WEAK
    values = [next(iter(example.values.values())) for example in edge.examples]
    proven = any(len(value) >= 7 and not is_commonplace(value) for value in values)
    return _WEAK if proven or outcome is Outcome.BLANK else _FAIR


def draw(edge: Edge, rng: random.Random, settings: GraphConfig) -> float:
    """Thompson's draw. Attempts that taught nothing put an edge back, or one dead tool would take every turn."""
    idle = edge.skipped + (0 if settings.rule == "paper" else edge.environmental)
    return rng.betavariate(edge.alpha, edge.beta + idle)


def is_open(edge: Edge) -> bool:
    """Whether more trials of the edge would still teach something."""
    return not edge.pruned and edge.semantic < _ENOUGH_SEMANTIC and edge.trials - edge.environmental < _ENOUGH_TRIALS
