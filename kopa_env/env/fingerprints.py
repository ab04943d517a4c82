"""What a run showed its agent, as SHA-256 digests: its prompts, and the way that replies are written."""

import hashlib
import json
from collections.abc import Sequence

from kopa_env.env.arena import Arena
from kopa_env.support.phrases import Language, phrases_in
from kopa_env.tasks.plan_free import AnyTask
from kopa_env.tools import observations
from kopa_env.tools.frames import Frame
from kopa_env.tools.replies import join_replies

_SAMPLE_SHAPES = ((0, 2), (1, 3), (5, 4), (3, 27), (2, 60), (400, 8))
"""Rows and columns, from an empty result to ones that are too wide and too long to show."""


def prompt_fingerprint(arena: Arena, tasks: Sequence[AnyTask]) -> str:
    """Of each task's messages, tool schemas and text prompt."""
    digest = hashlib.sha256()
    for task_id in sorted(task.id for task in tasks):
        episode = arena.start(task_id)
        digest.update(json.dumps([episode.messages, episode.tools, episode.prompt]).encode())
    return digest.hexdigest()


def rendering_fingerprint(style: observations.Style, language: Language = "ko") -> str:
    """Of the environment's phrases, and of sample results as they are shown. It needs no backend and no task."""
    phrases = phrases_in(language)
    shown: list[object] = [phrases.texts, phrases.terse]
    for reducer in (True, False):
        for count, width in _SAMPLE_SHAPES:
            renderer, whole = observations.Renderer(phrases, style, reducer), _sample(count, width)
            page = whole._replace(total=3 * count, offset=count)
            reduced = whole._replace(origin=None, tied=True, unread="미상")
            shown += [
                renderer.result("r1", whole, "", "more rows").text,
                renderer.result("r2", page, "more pages", "more rows").text,
                renderer.result("r3", reduced, "", "more rows").text,
            ]
    shown.append(join_replies([renderer.error("arguments", "<가>\n" * 400).text]))
    return hashlib.sha256(json.dumps(shown).encode()).hexdigest()


def _sample(count: int, width: int) -> Frame:
    """Its columns are unique, repeating, constant, and long with characters that need escapes, in turn."""
    columns = tuple(f"C{at}" for at in range(width))
    kinds = [(f"{n:05}", f"종류{n % 7}", "같음", f"{n}|<글>\n" * (1 + 40 * (n == 0))) for n in range(count)]
    rows = [tuple(cells[at % 4] for at in range(width)) for cells in kinds]
    return Frame(columns, rows, {name: f"열{name}" for name in columns}, count, origin=("sample", ()))
