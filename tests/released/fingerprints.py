"""What `KOPA-v0` names: its tasks, its two worlds, and what agents earn in them. Not the wording that they read."""

import hashlib
import sqlite3
from contextlib import closing

import kopa_rewards
from kopa_env import Arena, load_tasks
from kopa_env.backends.sqlite.tables import quote
from kopa_env.catalog import Catalog
from kopa_env.sandbox.worlds import build
from kopa_launch.rollout.task_sets import fingerprint
from kopa_policies import applies, play_scripted


def facts():
    return {*sets(), *worlds(), *episodes()}


def sets():
    return {f"set {name} {fingerprint(load_tasks(name))}" for name in ("bench", "hard", "train", "val", "heldout")}


def worlds():
    """A line for each table, so that a new tool changes none."""
    found = set()
    for seed in (0, 1):
        for platform in Catalog().platform_names:
            with closing(sqlite3.connect(f"{build(platform, seed).as_uri()}?mode=ro", uri=True)) as connection:
                found |= {f"world {seed} {platform} {name} {digest}" for name, digest in tables(connection)}
    return found


def tables(connection):
    """A view may stand for millions of rows, in an order that SQLite chooses, so its query is hashed instead."""
    listing = "SELECT name, type, sql FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite%'"
    for name, kind, sql in connection.execute(listing).fetchall():
        digest = hashlib.sha256(" ".join(sql.split()).encode())
        if kind == "table":
            rows = connection.execute(f"SELECT * FROM {quote(name)} ORDER BY rowid")
            while batch := rows.fetchmany(10_000):
                digest.update(repr(batch).encode())
        yield name, digest.hexdigest()[:12]


def episodes():
    """The rewards of right and flawed agents, on every tenth task of the benchmark."""
    arena, found = Arena("bench"), set()
    for task in arena.tasks[::10]:
        for policy in filter(lambda name: applies(name, task), ("oracle", "first-page", "skip-lookup")):
            episode = play_scripted(policy, arena.start(task.id))
            rewards = f"outcome {episode.reward:g} shaped {kopa_rewards.shaped(episode.score):.6g}"
            found.add(f"episode {task.id} {policy} {rewards}")
    return found
