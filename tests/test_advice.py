"""Every command, flag and recipe key that a message or a help text names exists."""

import ast
import re
from pathlib import Path

import click
import pytest
import yaml

from kopa_launch.cli import main

ROOT = Path(__file__).parent.parent
PACKAGES = ("kopa_env", "rewards", "policies", "curricula", "launch/kopa_launch")
RECIPES = ROOT / "launch" / "recipes"

FLAG = re.compile(r"(?<![\w-])--[a-z][a-z0-9-]*[a-z0-9](?![\w…-])")
# `kopa` opens a command inside backticks, after a colon or at the start. Elsewhere it is the package's name.
COMMAND = re.compile(r"(?:`|: |^|-m )kopa(?:_launch)? ([^`\n;]+)")
OTHER_PROGRAMS = re.compile(r"\b(?:torchrun --\S+|(?:ray|hf|pip|wandb) [^`\n]*|in vLLM, [^)]*)|: … --\S+")
"""The last is a command that is filled in."""
KEY = re.compile(r"(?<![\w./-])kopa((?:\.[a-z_]+)+)")


def commands(command=main, path=()):
    yield path, command
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), (*path, name))


@pytest.fixture(scope="module")
def flags():
    """By the command's words."""
    return {
        path: {"--help", *(flag for param in command.params for flag in (*param.opts, *param.secondary_opts))}
        for path, command in commands()
    }


def texts(node):
    """Strings, with … for what is filled in, and lists of words that begin with `kopa`."""
    if isinstance(node, ast.List) and node.elts and getattr(node.elts[0], "value", None) == "kopa":
        words = [each.value if isinstance(each, ast.Constant) else "…" for each in node.elts]
        yield node.lineno, " ".join(map(str, words))
    elif isinstance(node, ast.JoinedStr):
        text = "".join(part.value if isinstance(part, ast.Constant) else "…" for part in node.values)
        yield from [(node.lineno, text)] if " " in text else ()
        for part in node.values:
            yield from texts(part.value) if isinstance(part, ast.FormattedValue) else ()
    elif isinstance(node, ast.Constant):
        yield from [(node.lineno, node.value)] if isinstance(node.value, str) and " " in node.value else ()
    else:
        for child in ast.iter_child_nodes(node):
            yield from texts(child)


def unknown_names(text, flags, own=()):
    """A flag outside a command must be one of `own`'s, or of a command that the text names, or else of any."""
    own = () if "`--" in text else own  # In backticks, a flag is quoted from elsewhere.
    named = [own] if own else []
    for words in COMMAND.findall(text):
        path = ()
        for word in words.split():
            has_subcommands = any(other[: len(path)] == path != other for other in flags)
            if not (has_subcommands and re.fullmatch("[a-z][a-z-]*", word)):
                break
            path += (word,)
        if path not in flags:
            yield f"kopa {' '.join(path)}"
            continue
        named.append(path)
        yield from (f"kopa {' '.join(path)} {flag}" for flag in FLAG.findall(words) if flag not in flags[path])
    known = {flag for path in flags for flag in flags[path] if not own or any(path[: len(n)] == n for n in named)}
    yield from set(FLAG.findall(OTHER_PROGRAMS.sub("", COMMAND.sub("", text)))) - known


def unknown_keys(text, sections):
    for dotted in KEY.findall(text):
        found = sections
        for name in dotted[1:].split("."):
            found = [each[name] for each in found if isinstance(each, dict) and name in each]
        if not found:
            yield f"kopa{dotted}"


def test_all_advice_in_the_source_can_be_followed(flags):
    recipes = [yaml.safe_load(path.read_bytes()).get("kopa") for path in RECIPES.rglob("*.yaml")]
    wrong = []
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        source = path.read_text("utf-8")
        if not re.search(r"--[a-z]|kopa[ .\"]", source):
            continue
        place = path.relative_to(ROOT).with_suffix("").parts
        own = place[3:4] if place[2:3] == ("commands",) and place[3:4] in flags else ()
        for line, text in texts(ast.parse(source)):
            names = (*unknown_names(text, flags, own), *unknown_keys(text, recipes))
            wrong += [f"{path.relative_to(ROOT)}:{line}: {name}" for name in names]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    ("text", "own", "wrong"),
    [
        ("add to it with `kopa mirror load --onto`", (), ["kopa mirror load --onto"]),
        ("see `kopa tasks rebuild`", (), ["kopa tasks rebuild"]),
        ("try `kopa eval --resume`", (), ["kopa eval --resume"]),
        ("add --multirun to your command line", (), ["--multirun"]),
        ("go on with --resume", ("eval",), ["--resume"]),
        ("go on with --resume, or `kopa tasks build --out FILE`, or `ray job logs … --follow`", ("train",), []),
    ],
)
def test_wrong_advice_is_found(flags, text, own, wrong):
    assert list(unknown_names(text, flags, own)) == wrong
