"""The real command line accepts every `kopa` command and flag that the manual gives."""

import re
import shlex
from pathlib import Path

import click
import pytest

from kopa_env.catalog import Catalog
from kopa_launch.cli import main
from manual import PAGES, ROOT, Line, files, lines, spans

OTHER_PROGRAMS = {"export", "hf", "make", "pip", "python", "python3", "source", "vllm", "wandb", "bfcl-env/bin/python"}
OTHER_PROGRAMS |= {"inspect", "vf-eval"}
OTHER_PROGRAMS_FLAGS = {"--arm", "--env"}
PLACEHOLDER = re.compile(r"[A-Z][A-Z_]*")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture
def parse(monkeypatch):
    """Gives the context of the command that the arguments would run. The files that they name need not exist."""
    convert = click.Parameter.type_cast_value

    def unless_a_placeholder(parameter, context, value):
        return value if isinstance(value, str) and PLACEHOLDER.fullmatch(value) else convert(parameter, context, value)

    monkeypatch.setattr(click.Command, "invoke", lambda command, context: context)
    monkeypatch.setattr(click.Path, "convert", lambda kind, value, parameter, context: value)
    monkeypatch.setattr(click.Parameter, "type_cast_value", unless_a_placeholder)
    return lambda arguments: main(arguments, standalone_mode=False)


def fault(parse, arguments, whole=True):
    """Why the arguments are refused, if they are. A sentence may name a command without all that it needs."""
    try:
        context = parse(arguments)
    except (click.MissingParameter, click.exceptions.NoArgsIsHelpError) as error:
        return error.format_message() if whole else None
    except click.BadOptionUsage as error:
        dangling = not whole and error.option_name == arguments[-1]
        return fault(parse, [*arguments, "VALUE"], whole) if dangling else error.format_message()
    except click.UsageError as error:
        return error.format_message()
    return context and unknown_name(context.params)  # --help leaves no context


def unknown_name(given):
    """Of the choices that click does not hold, since a user may add to them."""
    from kopa_env.tasks.sets import NAMES
    from kopa_launch.training.recipe import RECIPES

    policies = "oracle|silent|guess|hedge|first-page|skip-lookup|endpoint|transformers"
    allowed = {
        "backend": "sandbox|mirror:.+|(live|cached)(:.+)?",
        "tasks": rf"{'|'.join(NAMES)}|.+\.jsonl",
        "policy": f"{policies}|.+:.+",
        "recipe": rf"{'|'.join(path.stem for path in RECIPES.glob('*.yaml'))}|.+\.yaml",
    }
    for name, pattern in allowed.items():
        if (value := given.get(name)) and not re.fullmatch(f"{pattern}|{PLACEHOLDER.pattern}", value):
            return f"unknown {name} {value}"
    named = [name for name in given.get("platforms", ()) if not PLACEHOLDER.fullmatch(name)]
    return next((f"unknown platform {name}" for name in named if name not in Catalog().platform_names), None)


@every_page
def test_the_commands_in_blocks_are_accepted(page, parse):
    found = lines(PAGES[page])
    others = {next(word for word in line.words if "=" not in word) for line in found if line.arguments is None}
    assert others <= OTHER_PROGRAMS
    faults = {line.text: fault(parse, line.arguments) for line in found if line.arguments is not None}
    assert {text: why for text, why in faults.items() if why} == {}


@every_page
def test_the_commands_in_sentences_are_accepted(page, parse):
    commands = [re.sub(r"\.\.\.|[][]", "", span) for span in spans(PAGES[page]) if span.startswith("kopa ")]
    faults = {command: fault(parse, shlex.split(command)[1:], whole=False) for command in commands}
    assert {command: why for command, why in faults.items() if why} == {}


def flags_of(command):
    context = click.Context(command)
    flags = {flag for one in command.get_params(context) for flag in (*one.opts, *one.secondary_opts)}
    below = command.list_commands(context) if isinstance(command, click.Group) else ()
    return flags.union(*(flags_of(command.get_command(context, name)) for name in below))


@every_page
def test_the_flags_in_sentences_and_tables_exist(page):
    named = {flag for span in spans(PAGES[page]) if span.startswith("--") for flag in re.findall(r"--[\w-]+", span)}
    assert named - flags_of(main) - OTHER_PROGRAMS_FLAGS == set()


@pytest.mark.trainer
def test_the_training_commands_overrides_fit_their_recipes(parse):
    pytest.importorskip("hydra")
    from kopa_launch.training.recipe import compose

    found = [line.arguments for text in PAGES.values() for line in lines(text)]
    given = [parse(arguments).params for arguments in found if arguments and arguments[0] == "train"]
    changed = {(one["recipe"], one["overrides"]) for one in given if one["overrides"]}
    assert len(changed) >= 3
    for recipe, overrides in sorted(changed):
        config, _ = compose(recipe, overrides)
        for key, value in (override.split("=", 1) for override in overrides):
            node = config
            for part in key.split("."):
                node = node[part]
            assert str(node).lower().replace(", ", ",") == value.lower()


@pytest.mark.trainer
def test_the_guides_own_recipe_can_train_on_its_own_questions(tmp_path, monkeypatch):
    pytest.importorskip("hydra")
    from kopa_launch.rollout.arenas import ArenaConfig
    from kopa_launch.training.plan import make_plan

    monkeypatch.chdir(tmp_path)
    for name, text in files(PAGES[ROOT / "docs/guides/your-own-parts.md"]).items():
        Path(name).write_text(text, "utf-8")
    plan = make_plan("mine.yaml", ArenaConfig(tasks="questions.jsonl"), ())
    assert len(plan.task_ids) == plan.config.data.train_batch_size == 2


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("kopa evaluate --out x", "No such command"),
        ("kopa mirror push x", "No such command"),
        ("kopa eval --out x --polcy oracle", "No such option"),
        ("kopa train --recipe cpu --curriculum random", "is not one of"),
        ("kopa eval --out x -k many", "not a valid integer"),
        ("kopa doctor a", "unexpected extra argument"),
        ("kopa train --recipe gpu", "unknown recipe"),
        ("kopa audit --tasks test", "unknown tasks"),
        ("kopa call find_company --backend real", "unknown backend"),
        ("kopa tools list --platform dart", "unknown platform"),
        ("KOPA_HOME=x torchrun -m kopa_launch sft --modle m", "No such option"),
    ],
)
def test_a_wrong_example_would_be_noticed(parse, text, why):
    for whole in (True, False):
        assert why in fault(parse, Line(text).arguments, whole)


def test_only_a_sentence_may_leave_out_what_a_command_needs(parse):
    for arguments in (["sft"], ["mirror"], ["eval", "--out", "x", "--model"]):
        assert fault(parse, arguments)
        assert not fault(parse, arguments, whole=False)
