"""The manual's pages, and the commands and files in them."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))}

_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Line:
    """A command in a shell block."""

    text: str
    shown: tuple[str, ...] = ()
    """What a `console` block says that it prints."""

    @property
    def words(self):
        return shlex.split(self.text, comments=True)

    @property
    def arguments(self):
        """Those of `kopa`, however it is started, or None for another program."""
        words = self.words
        return next((words[n + 1 :] for n, word in enumerate(words) if _starts_kopa(words[:n], word)), None)


def _starts_kopa(before, word):
    return before[-1:] == ["-m"] if word == "kopa_launch" else word == "kopa" and all("=" in one for one in before)


def lines(text):
    found = []
    for language, body in _BLOCK.findall(text):
        body = body.replace("\\\n", " ")
        if language == "console":
            for part in re.split(r"^ *\$ ", body, flags=re.MULTILINE)[1:]:
                command, *shown = part.splitlines()
                found.append(Line(command, tuple(line for line in shown if line != "...")))
        elif language in ("bash", "sh", "shell", ""):
            found += [Line(line.strip()) for line in body.splitlines()]
    return [line for line in found if line.words]


def spans(text):
    """The code within sentences and tables."""
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", _BLOCK.sub("", text))]


def files(text):
    """The blocks that the page names, as in: Save this as `mine.yaml`:"""
    return dict(re.findall(r"`([\w.-]+\.(?:yaml|py|txt|jsonl))`:\n\n```\w+\n(.*?)```", text, re.DOTALL))
