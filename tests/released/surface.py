"""The names that users' code and scripts rely on."""

import contextlib
import dataclasses
import importlib
import inspect
import json
import shlex
import shutil
import tempfile
from pathlib import Path

import click
import gymnasium as gym
import yaml
from click.testing import CliRunner
from pydantic import BaseModel

from kopa_env.episode.config import EnvConfig
from kopa_env.episode.episode import Episode
from kopa_launch.cli import main
from kopa_launch.training.recipe import RECIPES

PACKAGES = ("kopa_env", "kopa_rewards", "kopa_policies", "kopa_curricula")
SAMPLES = Path(__file__).parent.parent / "formats" / "samples"
_BOOKS = "--backend mirror:mirror.sqlite --specs spec.yaml"
# By command: its arguments on the samples, and the way to the object whose keys are fixed.
_JSON = {
    "tools list": ("--platform books --specs spec.yaml", [0]),
    "call": (f"books_find_authors {_BOOKS}", []),
    "decode": ("reply.json --platform books --specs spec.yaml", []),
    "tasks stats": ("tasks.jsonl", []),
    "audit": (f"--tasks tasks.jsonl {_BOOKS}", ["oracle"]),
    "eval": (f"--policy oracle --tasks tasks.jsonl --out run {_BOOKS}", []),
    "compare": ("run run", []),
    "report": ("run", []),
}


def facts():
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(shutil.copytree(SAMPLES, Path(scratch, "here"))):
        return {*_packages(), *of_command("kopa", main), *_json_keys(), *_environment(), *_recipes()}


def _packages():
    for package in map(importlib.import_module, PACKAGES):
        for name in package.__all__:
            yield from of_object(f"{package.__name__}.{name}", getattr(package, name))


def of_object(name, thing):
    yield name
    if inspect.isfunction(thing):
        yield from _parameters(name, thing)
    elif isinstance(thing, tuple):
        yield from (f"{name} holds {each!r}" for each in thing)
    elif inspect.isclass(thing) and issubclass(thing, Exception):
        yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:] if base.__name__ == "KopaError")
    elif inspect.isclass(thing):
        if model := issubclass(thing, BaseModel):
            thing.model_rebuild()  # It has no signature until it is built.
        if thing is not Episode:  # `Arena.start` makes one.
            yield from _parameters(name, thing if model else thing.__init__)
        for member in _own_members(thing):
            yield f"{name}.{member}"
            if inspect.isroutine(found := getattr(thing, member, None)) and callable(found):
                yield from _parameters(f"{name}.{member}", found)


def _own_members(cls):
    ours = [base for base in cls.__mro__ if base.__module__.partition(".")[0] == cls.__module__.partition(".")[0]]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    return {name for name in names if not name.startswith(("_", "model_"))}


def _parameters(owner, function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(parameters):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{owner} takes any {each.kind.description} argument"
            continue
        yield f"{owner} takes {each.name}"
        if each.kind != each.KEYWORD_ONLY:
            yield f"{owner} takes {each.name} at {place}"
        if each.default is each.empty:
            yield f"{owner} needs {each.name}"
        elif isinstance(each.default, str | int | float | tuple | None):
            yield f"{owner} takes {each.name} = {each.default!r}"


def of_command(name, command):
    yield name
    context = click.Context(command)
    if isinstance(command, click.Group):
        for each in command.list_commands(context):
            yield from of_command(f"{name} {each}", command.get_command(context, each))
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        spellings = [f"argument {arguments.index(each)}"] if each in arguments else each.opts + each.secondary_opts
        valued = "" if each in arguments or each.is_flag else " VALUE"
        yield from (f"{name} takes {spelling}{valued}" for spelling in spellings)
        first = max(spellings[: len(each.opts)], key=len)
        yield from (f"{name} takes {first} {choice}" for choice in getattr(each.type, "choices", ()))
        if each.multiple or each.nargs == -1:
            yield f"{name} takes {first} many times"
        if each.required:
            yield f"{name} needs {first}"
        elif isinstance(each.default, str | int | float) and each.default is not False:
            yield f"{name} takes {first} = {each.default!r}"


def _json_keys():
    Path("reply.json").write_text('[{"authorId": "A1"}]')
    for command, (arguments, way) in _JSON.items():
        done = CliRunner().invoke(main, shlex.split(f"{command} {arguments} --json"), catch_exceptions=False)
        assert done.exit_code == 0, done.output
        printed = json.loads(done.stdout)
        for step in way:
            printed = printed[step]
        yield from (f"kopa {command} --json gives {key}" for key in printed)
    yield from (f"kopa eval writes {path.name}" for path in Path("run").glob("[!.]*.json*"))
    yield from (f"summary.json has {key}" for key in json.loads(Path("run/summary.json").read_bytes()))
    yield from (
        f"episodes.jsonl has {key}" for key in json.loads(Path("run/episodes.jsonl").read_bytes().split(b"\n")[0])
    )


def _environment():
    env = gym.make("KOPA-v0", tasks="tasks.jsonl", backend="mirror:mirror.sqlite", specs=["spec.yaml"])
    yield from (f"KOPA-v0 takes {each.name} = {each.default!r}" for each in dataclasses.fields(EnvConfig))
    yield from (f"KOPA-v0 info at reset has {key}" for key in env.reset(seed=0)[1])
    yield from (f"KOPA-v0 info after a call has {key}" for key in env.step("<tool_call>{}</tool_call>")[4])
    last = env.step(r"\boxed{0}")[4]
    yield from (f"KOPA-v0 info at the end has {key}" for key in last)
    yield from (f"KOPA-v0 score has {key}" for key in last["score"])
    # Attributes that only an instance has.
    own = env.unwrapped
    for thing, names in ((own, ["arena"]), (own.arena, ["tasks"]), (own.episode, ["task", "turns", "tokens"])):
        yield from (f"kopa_env.{type(thing).__name__}.{name}" for name in names if hasattr(thing, name))


def _recipes():
    def keys(name, value):
        if not isinstance(value, dict):
            return [name]
        return [key for inner in value for key in keys(f"{name}.{inner}", value[inner])]

    yield from (f"kopa train takes --recipe {path.stem}" for path in RECIPES.glob("*.yaml"))
    ours = yaml.safe_load((RECIPES / "common" / "grpo.yaml").read_bytes())["kopa"]
    ours["env"] = dataclasses.asdict(EnvConfig())
    yield from (f"a recipe takes {key}" for key in keys("kopa", ours))
