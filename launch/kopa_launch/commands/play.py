import json
import re
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from kopa_env import KopaError, env, support
from kopa_env.support import printable, stream, write_text
from kopa_launch.commands import _options

_HELP = """\
Type a turn, then an empty line. A turn is what a model would write, or these short forms, one a line:
  search_bills KEY=AB12CD34 AGE=21
  query_results {"results": ["r1"], "aggregate": ["count"]}
  answer 120"""


@click.command("play")
@click.option("--task", "task_id", help="A task of any shipped set, or of --tasks. By default the seed draws one.")
@click.option(
    "--save", type=_options.FILE, help="Keep the turns in this file, and go on from those that it already holds."
)
@_options.arena_options
@_options.env_options(only="language")
@_options.env_options(only="tools")
@_options.env_options(only="instructions")
@_options.env_options(only="reward")
@_options.seed_option
def command(task_id: str | None, save: Path | None, where: "_options.ArenaConfig", seed: int) -> None:
    """Play a task yourself, seeing only what a model would."""
    from kopa_env.tools import join_replies, parse_action

    arena = _options.holding_task(task_id, where).open()
    episode = arena.start(task_id or stream(seed, "play").choice(arena.task_ids), seed)
    game = {"format": 1, "task_id": episode.task.id, "seed": seed}
    if save and save.exists():
        try:
            saved = json.loads(support.read_text(save))
            earlier, saved_game = list(map(str, saved["actions"])), {key: saved[key] for key in game}
        except (ValueError, KeyError, TypeError):
            raise KopaError(f"{save} is not a saved game") from None
        if saved_game["format"] != game["format"]:
            raise KopaError(f"{save}: format {saved['format']} comes from a later release; upgrade kopa")
        if saved_game != game:
            raise KopaError(f"{save} holds task {saved['task_id']} with seed {saved['seed']}")
        for action in earlier:
            episode.step(action)
    else:
        gloss = (other := episode.task.translation) and f"A translation, which a model is not shown: {other}\n\n"
        click.echo(printable(f"{episode.prompt}\n\n{gloss}{_HELP}\n"))

    for turn in _turns() if not episode.done else ():
        action = "\n".join(_expanded(line, set(episode.offers)) for line in turn)
        if not parse_action(action).calls and "\\boxed" not in action:  # A typo must not end the game.
            click.echo(f"That is neither a call nor an answer, so it was not played.\n{_HELP}")
            continue
        replies = episode.step(action)
        click.echo(printable(join_replies(replies)))
        if save:
            write_text(save, json.dumps(game | {"actions": [t.action for t in episode.turns]}, ensure_ascii=False))
        if episode.done:
            break
    click.echo(env.verdict(episode.score, episode.reward) if episode.done else "The episode is not finished.")


def _turns() -> Iterator[list[str]]:
    lines: list[str] = []
    for line in sys.stdin:
        if line.strip():
            lines.append(line.strip())
        elif lines:
            yield lines
            lines = []
    if lines:
        yield lines


def _expanded(line: str, tools: set[str]) -> str:
    """A short form as the text that a model would write. A mistyped one becomes a broken call, not an answer."""
    word, _, rest = line.partition(" ")
    if word == "answer":
        return f"\\boxed{{{rest}}}"
    if word not in tools and not re.fullmatch(r"[a-z]+(_\w+)+", word):
        return line
    try:
        pairs = None if rest.lstrip().startswith("{") else dict(pair.split("=", 1) for pair in shlex.split(rest))
    except ValueError:
        pairs = None
    arguments = rest if pairs is None else json.dumps(pairs, ensure_ascii=False)
    return f'<tool_call>{{"name": "{word}", "arguments": {arguments}}}</tool_call>'
