"""Each page's `kopa` commands run as a reader would run them: in order, in an empty folder.

A command runs as written unless one of the two tables below names it. Every platform is at `kopa world serve`.
"""

import csv
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path

import pytest

import bookshop
import chat_server
from kopa_env.catalog import Catalog
from manual import PAGES, files, lines

ONLY_PARSED = {
    r"^(run|train|sweep)\b": "starts Ray, or needs Qwen3.5's files; tests/training runs the trainer",
    r"^(sft|lora merge) |--policy transformers": "needs a model's weights; tests/training and tests/policies make some",
    r"^openenv ": "needs OpenEnv; tests/adapters runs it",
    r"^dashboard ": "needs a W&B account",
    r"^audit --tasks bench": "takes two minutes; tests/bench audits the benchmark",
}
CHANGED = {
    # These flags are appended, and a later flag wins. The first five only make the work smaller.
    r"^edge graph (?!.*--(recheck|rounds))": "--rounds 1",
    r"^(edge tasks|new) ": "--count 5",
    r"^tasks build --scenarios bench": "--only save-insured-firms-in-province",  # needs only a mirror of SMALL
    r"^tasks build --backend live": "--per-scenario 1 --pool 2",
    r"^tasks export --tasks train": "--tasks val",
    r"^world serve": "--port 0",  # 8765 may be taken
    r"--policy endpoint": "--model-url {model_url} --limit 5",  # a scripted server stands in for vLLM
    r"(--specs books.yaml|^new) .*--backend live": "--backend mirror:books.sqlite",  # their service, as tables
}
WRITTEN = {"--out", "--mirror", "--graphml", "--cache"}
SMALL = "kdic"
"""A platform that is quick to build and to pull."""
COMMANDS = {page: [line for line in lines(text) if line.arguments] for page, text in PAGES.items()}


def only_parsed(line):
    return any(re.search(pattern, shlex.join(line.arguments)) for pattern in ONLY_PARSED)


class Reader:
    """Has the files that the manual expects its reader to bring, each made when a command first reads it."""

    def __init__(self, kopa):
        self._kopa = kopa
        self._makers = {
            "openapi.yaml": self._openapi,
            "books.yaml": self._spec,
            "books.sqlite": self._books,
            "companies.csv": lambda path: _write_csv(path, [{"corp_code": "00126380", "corp_name": "한빛전자"}]),
            "real.sqlite": self._mirror,
            "other.sqlite": lambda path: self.run(f"call list_committees --backend live:{path}"),
            "reply.xml": lambda path: path.write_text(
                "<PrecSearch><totalCnt>1</totalCnt><prec><사건명>손해배상</사건명></prec></PrecSearch>", "utf-8"
            ),
            "runs/before": lambda path: self.run(f"eval --policy silent --tasks bench --limit 5 --out {path}"),
            "runs/after": lambda path: self.run(f"eval --policy oracle --tasks bench --limit 5 --out {path}"),
            **dict.fromkeys(
                (f"runs/{arm}/seed-{seed}" for arm in ("uniform", "staged") for seed in (1, 2)),
                lambda path: self.run(f"eval --policy oracle --tasks bench --limit 5 --out {path}"),
            ),
            "runs/granite": self._training_run,
            "runs/staged": self._training_run,
        }

    def run(self, command):
        """Returns what it printed, having checked that it wrote the files that it was told to."""
        words = shlex.split(command)
        written = [Path(path) for flag, path in pairwise(words) if flag in WRITTEN]
        for name in (word.removeprefix("mirror:") for word in words):
            if name in self._makers and Path(name) not in written and not Path(name).exists():
                self._makers[name](Path(name))
        done = self._kopa(*words, input="answer 0\n")  # for `kopa play`
        assert done.exit_code == 0, f"kopa {command}\n{done.output}"
        assert [path for path in written if not (path.exists() and path.stat().st_size)] == []
        return done.stdout

    def _openapi(self, path):
        path.write_text(bookshop.DOCUMENT.replace("PORT", "1"), "utf-8")

    def _spec(self, path):
        self.run(f"tools import openapi.yaml --out {path}")

    def _books(self, path):
        authors = [{key: value for key, value in author.items() if key != "home"} for author in bookshop.AUTHORS]
        for tool, rows in {"books_find_authors": authors, "books_list_books": bookshop.BOOKS}.items():
            _write_csv(Path(f"{tool}.csv"), rows)
            self.run(f"mirror load {tool}.csv --tool {tool} --specs books.yaml --mirror {path}")

    def _mirror(self, path):
        tools = " ".join(tool.name for tool in Catalog().spec(SMALL).tools)
        self.run(f"mirror pull {tools} --backend sandbox --mirror {path}")

    def _training_run(self, path):
        path.mkdir(parents=True)
        (path / "metrics.jsonl").write_text(json.dumps({"step": 1, "data": {"kopa/success": 0.5}}) + "\n")


def _write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


@contextmanager
def world_served(arguments):
    """Yields the lines that `kopa world serve` prints."""
    command = [sys.executable, "-m", "kopa_launch", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            printed = []
            while (line := server.stdout.readline()).startswith("export "):
                printed.append(line.strip())
            assert line.startswith("Serving"), line
            yield printed
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def world():
    with world_served(["world", "serve", "--port", "0"]) as printed:
        yield dict(line.removeprefix("export ").split("=") for line in printed)


@pytest.fixture
def reader(kopa, world, tmp_path, monkeypatch):
    home, folder = tmp_path / "home", tmp_path / "project"
    for made in (home, folder):
        made.mkdir()
    (home / "worlds").symlink_to(Path(os.environ["KOPA_HOME"], "worlds"))
    keys = {name.replace("_URL", "_KEY"): "made-up-key" for name in world}
    for name, value in (world | keys | {"KOPA_HOME": str(home), "KOPA_PER_SECOND": "100000"}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(folder)
    look_up = socket.getaddrinfo

    def on_loopback(host, *args, **named):
        if host != "127.0.0.1":
            pytest.fail(f"an example would contact {host}")
        return look_up(host, *args, **named)

    monkeypatch.setattr(socket, "getaddrinfo", on_loopback)
    return Reader(kopa)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page, found in COMMANDS.items() if not all(map(only_parsed, found))], ids=lambda page: page.name
)
def test_the_shell_examples_run(page, reader, monkeypatch):
    for name, text in files(PAGES[page]).items():
        Path(name).write_text(text, "utf-8")
    for name in re.findall(r"\]\(([\w-]+\.yaml)\)", PAGES[page]):  # those that lie beside the page
        shutil.copy(page.parent / name, name)
    address = documented = "127.0.0.1:8765"
    with ExitStack() as stack:
        model = stack.enter_context(chat_server.serving(lambda body: chat_server.completion(r"\boxed{0}")))
        for line in lines(PAGES[page]):
            if line.words[0] == "export":
                for setting in line.words[1:]:
                    monkeypatch.setenv(*setting.replace(documented, address).split("=", 1))
            if not line.arguments or only_parsed(line):
                continue
            command = shlex.join(line.arguments)
            more = [flags for pattern, flags in CHANGED.items() if re.search(pattern, command)]
            command = " ".join([command, *(flags.format(model_url=model.url) for flags in more)])
            if ".parquet" in command:
                pytest.importorskip("pyarrow")
            if line.arguments[:2] == ["world", "serve"]:
                printed = "\n".join(stack.enter_context(world_served(shlex.split(command))))
                address = re.search(r"127\.0\.0\.1:\d+", printed)[0]
            else:
                printed = reader.run(command)
            assert printed.strip(), command
            assert [shown for shown in line.shown if shown.replace(documented, address) not in printed] == []


def test_every_exception_is_still_needed():
    commands = [shlex.join(line.arguments) for found in COMMANDS.values() for line in found]
    assert [one for one in (*ONLY_PARSED, *CHANGED) if not any(re.search(one, command) for command in commands)] == []
