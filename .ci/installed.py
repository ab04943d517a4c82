"""Install the core as a user would, from a wheel and from a git URL, and use it outside the checkout.

The wheel is built from the files as they are, and the URL gives the last commit. Needs only Python, git and the index.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLACES = {
    "kopa_env/": "kopa_env/",
    "curricula/": "",
    "policies/": "",
    "rewards/": "",
    "launch/kopa/": "kopa/",
    "launch/kopa_launch/": "kopa_launch/",
    "launch/recipes/": "kopa_launch/recipes/",
}
"""Where the checkout's folders go in an installation."""
SHIPPED_KINDS = {".py", ".typed", ".yaml", ".json", ".jsonl", ".zip", ".txt", ".jinja", ".css", ".js"}
OWN_MODULES = ("rewards", "launch", "policies", "curricula")

# In order, since later commands read what earlier ones wrote. One small platform, so that little of a world is built.
CORE = """
tools list
tools show search_bills
tasks stats bench
call search_bills --args '{"AGE": 22}'
tasks build --only party-votes-by-bill-number --per-scenario 2 --pool 4 --out few.jsonl
tasks check --tasks few.jsonl
tasks export --tasks few.jsonl --out transcripts.jsonl
eval --policy oracle --tasks few.jsonl --out oracle
compare oracle oracle
report oracle
report metrics.jsonl
mirror pull search_bills --args '{"AGE": 22}' --backend sandbox --mirror bills.sqlite
edge graph --platform assembly --rounds 1 --paths 5
edge tasks --platform assembly --count 2 --out drawn.jsonl
edge audit drawn.jsonl few.jsonl
"""
NEEDS_AN_EXTRA = {
    "train --recipe cpu --out run": "train",
    "train --recipe cpu --dry-run": "train",
    "sft --model model --transcripts transcripts.jsonl --out tuned": "train",
    "lora merge oracle --out merged": "train",
    "dashboard team/kopa": "train",
    "report oracle --wandb": "train",
    "eval --policy transformers --model model --tasks few.jsonl --out local": "train",
    "eval --policy oracle --ray --tasks few.jsonl --out spread": "train",
    "tasks export --tasks few.jsonl --out few.parquet": "train",
    "mcp --platform assembly": "mcp",
    "openenv --tasks few.jsonl": "openenv",
    "edge graph --platform assembly --embedding model --out dense.json": "embed",
}
EVERY_HELP = """
import click
from kopa_launch.cli import main

def show(command, words):
    assert main([*words, "--help"], standalone_mode=False) == 0, words
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            show(command.get_command(context, name), [*words, name])

show(main, [])
"""


class User:
    """An empty virtual environment, and a folder with modules that bear the names of the checkout's folders."""

    def __init__(self, scratch: Path) -> None:
        self.prefix, self.folder = scratch / "venv", scratch / "project"
        venv.create(self.prefix, with_pip=True)
        self.folder.mkdir()
        for name in OWN_MODULES:
            (self.folder / f"{name}.py").write_text(f"raise SystemExit('kopa imported the user\\'s {name}.py')\n")
        self.environment = {name: value for name, value in os.environ.items() if not re.match("KOPA_|PYTHON", name)}
        self.environment["KOPA_HOME"] = str(scratch / "home")

    def run(self, program: str, *args: object, status: int = 0) -> subprocess.CompletedProcess[str]:
        command = [str(self.prefix / "bin" / program), *map(str, args)]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        said = f"`{program} {shlex.join(command[1:])}` exited with {done.returncode}:\n{done.stdout}{done.stderr}"
        require(done.returncode == status and "Traceback" not in done.stderr, said)
        return done

    def installed_files(self) -> set[str]:
        listed = self.run("python", "-c", "from importlib.metadata import files; print(*files('kopa'), sep='\\n')")
        return {name for name in listed.stdout.splitlines() if not re.search(r"^\.\./|\.dist-info/|\.pyc$", name)}


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"The installed kopa is broken. {fault}")


def git(*args: str, place: Path = ROOT) -> list[str]:
    # In a git hook, these variables would turn every command on the hook's own repository.
    environment = {name: value for name, value in os.environ.items() if not re.match("GIT_(?!CONFIG)", name)}
    listed = subprocess.run(["git", "-C", place, *args], env=environment, check=True, stdout=subprocess.PIPE, text=True)
    return [name for name in listed.stdout.split("\0") if name]


def repository_of_last_commit(folder: Path) -> Path:
    """The checkout itself may be shallow, and on pip's partial clone of such a one git 2.39 forks without end."""
    archive = folder.with_suffix(".zip")
    git("archive", f"--output={archive}", "HEAD")
    shutil.unpack_archive(archive, folder)
    git("init", "--quiet", place=folder)
    git("add", "--all", "--force", place=folder)
    author = ("-c", "user.name=kopa", "-c", "user.email=kopa@example.invalid")
    git(*author, "commit", "--quiet", "--no-verify", "--no-gpg-sign", "--message=Release", place=folder)
    return folder


def check_files(user: User, sources: Iterable[str]) -> None:
    wanted = {new + name.removeprefix(old) for name in sources for old, new in PLACES.items() if name.startswith(old)}
    found = user.installed_files()
    require(wanted <= found, f"It lacks {sorted(wanted - found)}")
    junk = sorted(name for name in found if name not in wanted or Path(name).suffix not in SHIPPED_KINDS)
    require(not junk, f"It should not hold {junk}")


def check_quick_start(user: User) -> None:
    example = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    require(example, "The README has no Python example")
    (user.folder / "start.py").write_text(f"{example and example[1]}\nassert reward == 1, info\n", "utf-8")
    user.run("python", "start.py")
    # Unlike the script, `python -m` puts the user's folder first on the path.
    for command in (("kopa",), ("python", "-m", "kopa_launch")):
        done = user.run(*command, "run", "--json")
        shown = json.loads(done.stdout)
        require((shown["episode"]["reward"], shown["training"]) == (1, None), f"`kopa run` gave {shown}")
        require(names_extra(done.stderr, "train"), f"`kopa run` does not name the train extra:\n{done.stderr}")


def check_commands(user: User) -> None:
    user.run("python", "-c", EVERY_HELP)
    (user.folder / "metrics.jsonl").write_text('{"step": 1, "data": {"kopa/success": 0.5}}\n')
    for command in CORE.strip().splitlines():
        user.run("kopa", *shlex.split(command))
    for command, extra in NEEDS_AN_EXTRA.items():
        said = user.run("kopa", *shlex.split(command), status=1).stderr
        require(names_extra(said, extra), f"`kopa {command}` does not name the {extra} extra:\n{said}")


def names_extra(message: str, extra: str) -> bool:
    return bool(re.search(rf"pip install .*\[{extra}\]", message))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        user = User(Path(scratch))
        sources = git("ls-files", "-z", "--cached", "--others", "--exclude-standard")
        user.run("pip", "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
        [wheel] = Path(scratch).glob("kopa-*.whl")
        user.run("pip", "install", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel)
        require("torch" not in user.run("pip", "freeze").stdout, "It brings torch with it")
        check_files(user, [name for name in sources if (ROOT / name).exists()])
        check_quick_start(user)
        check_commands(user)
        print("From a wheel: the files, the quick start and the commands are in order.")

        repository = repository_of_last_commit(Path(scratch, "repository"))
        user.run("pip", "uninstall", "--yes", "kopa")
        user.run("pip", "install", "--no-compile", f"git+{repository.as_uri()}")
        check_files(user, git("ls-files", "-z", place=repository))
        check_quick_start(user)
        print("From a git URL: the files and the quick start are in order.")


if __name__ == "__main__":
    main()
