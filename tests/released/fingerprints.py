"""What `KOPA-v0` names: its tasks, its two worlds, and what agents read and earn in them."""

import hashlib
import sqlite3
from contextlib import closing

import kopa_rewards
from kopa_env import Arena, load_tasks
from kopa_env.tools.catalog import Catalog
from kopa_env.world.sandbox import build
from kopa_env.world.tables import quote
from kopa_launch.evaluation.config import fingerprint
from kopa_policies import applies, play_scripted

_VIEW_ROWS = 500
"""A view may stand for millions of rows. The tables that it reads are hashed whole."""


def facts():
    return {*sets(), *worlds(), *episodes()}


def sets():
    return {f"set {name} {fingerprint(load_tasks(name))}" for name in ("bench", "train", "val", "heldout")}


def worlds():
    """A line for each table, so that a new tool changes none."""
    found = set()
    for seed in (0, 1):
        for platform in Catalog().platform_names:
            with closing(sqlite3.connect(f"{build(platform, seed).as_uri()}?mode=ro", uri=True)) as connection:
                found |= {f"world {seed} {platform} {name} {digest}" for name, digest in tables(connection)}
    return found


def tables(connection):
    listing = "SELECT name, type FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite%'"
    for name, kind in connection.execute(listing).fetchall():
        rows = connection.execute(f"SELECT * FROM {quote(name)} LIMIT {_VIEW_ROWS if kind == 'view' else -1}")
        digest = hashlib.sha256(repr([column[0] for column in rows.description]).encode())
        while batch := rows.fetchmany(10_000):
            digest.update(repr(batch).encode())
        yield name, digest.hexdigest()[:12]


def episodes():
    """The prompts, replies and rewards of right and flawed agents, on every tenth task of the benchmark."""
    arena, found = Arena("bench"), set()
    for task in arena.tasks[::10]:
        for policy in filter(lambda name: applies(name, task), ("oracle", "first-page", "skip-lookup")):
            episode = play_scripted(policy, arena.start(task.id))
            read = "\0".join([episode.prompt, *(reply for turn in episode.turns for reply in turn.replies)])
            rewards = f"outcome {episode.reward:g} shaped {kopa_rewards.shaped(episode.score):.6g}"
            found.add(f"episode {task.id} {policy} {hashlib.sha256(read.encode()).hexdigest()[:12]} {rewards}")
    return found
