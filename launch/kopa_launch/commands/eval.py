from pathlib import Path
from typing import Any

import click

from kopa_env import EnvConfig, KopaError
from kopa_env.support import printable
from kopa_launch.commands import _options

_POLICY = ("model", "model_url", "temperature", "top_p", "max_tokens")
_CHOICE = ("max_cardinality", "shortest", "limit", "rollouts")
_EFFORT = ("concurrency", "timeout", "retries", "device")
_WITH_RESCORE = {"rescore", "out", "reward", "judge_url", "judge_model", "concurrency", "timeout", "retries", "as_json"}


@click.command()
@click.option("--policy", help="A scripted policy, endpoint, transformers, module:function or file.py:function.")
@_options.tasks_option
@click.option("--out", type=_options.FOLDER, required=True, help="A new folder, or a run to resume.")
@click.option("-k", "--rollouts", type=_options.COUNT, default=1, show_default=True, help="For each task and seed.")
@click.option(
    "--seeds", type=_options.COUNT, default=1, show_default=True, help="How many seeds, counting from --seed."
)
@_options.seed_option
@_options.max_cardinality_option
@_options.shortest_option
@click.option("--limit", type=_options.COUNT, help="Play a fixed sample of this many tasks.")
@_options.backend_options
@_options.env_options()
@click.option("--model", help="The endpoint's name for the model, or a Transformers name or folder.")
@click.option("--model-url", help="Its endpoint, such as http://127.0.0.1:8000/v1. A key is read from KOPA_LLM_KEY.")
@click.option("--raw-text", is_flag=True, help="Put tools and calls in the text, not in their own fields.")
@click.option("--temperature", type=float, help="[default: 1]")
@click.option("--top-p", type=float, help="[default: 1]")
@click.option("--max-tokens", type=_options.COUNT, help="In one turn.  [default: 2048]")
@click.option("--extra", metavar="JSON", help="More request fields, or variables for a local chat template.")
@click.option("--device", help="For a Transformers model.  [default: cuda if there is one]")
@click.option(
    "--concurrency", type=_options.COUNT, help="Episodes at once.  [default: 8 for a model, 1 for a function]"
)
@click.option("--timeout", type=click.FloatRange(0, 86_400, min_open=True), default=600.0, help="Seconds a request.")
@click.option("--retries", type=click.IntRange(min=0), default=4, show_default=True)
@click.option("--judge-url", help="An endpoint that grades open-ended answers. A key is read from KOPA_JUDGE_KEY.")
@click.option("--judge-model", help="That endpoint's name for the judge.")
@click.option("--ray", is_flag=True, help="Play on the Ray cluster at RAY_ADDRESS, or else on a local one.")
@click.option("--ray-workers", type=_options.COUNT, default=2, show_default=True)
@click.option("--ray-gpus", type=click.FloatRange(min=0), default=0.0, help="GPUs for each worker.")
@click.option("--rescore", type=_options.FOLDER, metavar="RUN", help="Play nothing: score this run's traces again.")
@_options.json_option
def command(out: Path, as_json: bool, **flags: Any) -> None:
    """Score a policy on a task set. The same command resumes a run. Exits 1 if any episode is invalid."""
    from kopa_env.env import load_reward
    from kopa_launch.evaluation import runner
    from kopa_launch.evaluation.config import Effort, EvalConfig, JudgeConfig, name_policy
    from kopa_launch.evaluation.summary import unscored
    from kopa_launch.reporting.terminal import echo_summary
    from kopa_launch.rollout.arenas import ArenaConfig

    effort = Effort(**{name: flags[name] for name in _EFFORT})
    judge = None
    if bool(flags["judge_url"]) != bool(flags["judge_model"]):
        raise KopaError("a judge needs both --judge-url and --judge-model")
    if flags["judge_url"]:
        from kopa_policies.endpoint import base_url

        judge = JudgeConfig(url=base_url(flags["judge_url"]), model=flags["judge_model"])

    if flags["rescore"]:
        _options.refuse(flags.keys() - _WITH_RESCORE, "does not apply to --rescore, which takes the run's own config")
        reward = flags["reward"] if _options.is_given("reward") else None
        summary = runner.rescore(flags["rescore"], out, effort, judge, reward)
    elif not flags["policy"]:
        raise KopaError(f"give --policy, such as {'endpoint' if flags['model_url'] else 'oracle'}, or --rescore")
    else:
        if not flags["ray"]:
            _options.refuse({"ray_workers", "ray_gpus"}, "needs --ray")
        chosen = {name: flags[name] for name in _POLICY} | {"raw_text": flags["raw_text"] or None}
        extra = None if flags["extra"] is None else _options.json_object("--extra", flags["extra"])
        # First, or its modules would be taken for those of the user's policy.
        load_reward(EnvConfig(reward=flags["reward"]).reward)
        policy = name_policy(flags["policy"], extra=extra, **chosen)
        if policy.model and not any(map(_options.is_given, ("tasks", "limit", "shortest"))):
            raise KopaError("give --tasks, such as bench; the default would have the model play all of train")
        seeds = tuple(range(flags["seed"], flags["seed"] + flags["seeds"]))
        given = {name: flags[name] for name in (*_CHOICE, *ArenaConfig().model_dump()) if name in flags}
        config = _options.checked(EvalConfig, given | {"policy": policy, "seeds": seeds, "judge": judge})
        summary = runner.evaluate(config, out, effort, flags["ray_workers"] * flags["ray"], flags["ray_gpus"])
    if as_json:
        _options.echo_json(summary)
    else:
        echo_summary(summary, out)
        if summary["without_plan"]:
            click.echo(
                f"{summary['without_plan']} tasks have no plan, so ACTION, pattern and cardinality leave them out."
            )
        if summary["config"]["reward"] != "outcome" and summary["mean_reward"] is not None:
            click.echo(printable(f"Mean reward, by {summary['config']['reward']}: {summary['mean_reward']:.4g}"))
    if missing := unscored(summary):
        advice = "" if flags["rescore"] else " The same command goes on with them."
        raise KopaError(f"{missing}. They earn nothing, so each figure is a lower bound.{advice}")
