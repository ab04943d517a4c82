"""The slowest valid helper call and the peak memory, on the sandbox's largest table.

    python launch/benchmarks/budgets.py --episodes 20

Each episode fetches the whole table and then sends random queries, many of them as heavy as the schema allows.
"""

import json
import random
import resource
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import click

from kopa_env import Arena, load_tasks
from kopa_env.tools.replies import parse_reply

MERCHANTS = "search_local_currency_merchants"
_OPS = ("=", "!=", ">", "<=", "contains", "not_contains", "starts_with", "in", "not_in", "not_in")
_FORMULAS = ("{} * 2", "{} + {}", "left({}, 4)", "word({}, 2)", "days({}, {})", "sqrt({})", "{} ** 0.3", "round({}, 1)")
_FUNCTIONS = ("sum", "avg", "min", "max", "count", "count_distinct")


class TimedQuery(NamedTuple):
    query: dict[str, Any]
    reply: str
    seconds: float


def random_query(rng: random.Random, results: Sequence[str], rows: Sequence[Mapping[str, str]]) -> dict[str, Any]:
    """`rows` are a sample of the table. Later results lack some of its columns, and then the query is an error."""
    columns = list(rows[0])

    def some(most: int) -> list[str]:
        return rng.sample(columns, min(len(columns), rng.choice((1, 1, 2, most))))

    def condition(column: str) -> dict[str, Any]:
        op, values = rng.choice(_OPS), [row[column] or "0" for row in rng.choices(rows, k=rng.choice((1, 10, 30)))]
        return {"column": column, "op": op, "value": values if op.endswith("in") else values[0]}

    query: dict[str, Any] = {"results": rng.choice((results[:1], results[:1], results[:1], results[-1:], results))}
    if rng.random() < 0.15:
        query["join"] = {"results": rng.choice(results), "on": rng.choice(columns)}
    if rng.random() < 0.25:
        query["derive"] = {f"new{at}": rng.choice(_FORMULAS).format(name, name) for at, name in enumerate(some(8))}
    if rng.random() < 0.5:
        query["where"] = [condition(column) for column in some(16)]
    if rng.random() < 0.4:
        query["group_by"] = some(8) if rng.random() < 0.7 else []
        query["aggregate"] = [f"{rng.choice(_FUNCTIONS)}({column})" for column in some(16)]
        columns = query["group_by"]
    if columns and rng.random() < 0.5:
        query["sort"] = [rng.choice(("", "-")) + column for column in some(8)]
    if rng.random() < 0.5:
        query["limit"] = rng.choice((1, 100, 20_000, 100_000))
    if columns and rng.random() < 0.5:
        query["select"] = some(7)
    return query


def play(seed: int, calls: int) -> Iterator[TimedQuery]:
    offered = {"tools": ("get_gg_api_key", MERCHANTS), "platforms": ("gg",), "max_calls": calls + 4}
    task = load_tasks("val")[0].model_copy(update=offered)
    episode, rng = Arena([task], max_context=10**6).start(task.id, seed), random.Random(seed)

    episode.call(MERCHANTS, {"KEY": parse_reply(episode.call("get_gg_api_key")).value})
    results = [parse_reply(episode.call("fetch_all_pages", {"result": "r1"})).id]
    sample = parse_reply(episode.call("query_results", {"results": "r1", "offset": rng.randrange(90)})).rows
    for _ in range(calls):
        query = random_query(rng, results, sample)
        began = time.process_time()
        reply = episode.call("query_results", query)
        yield TimedQuery(query, reply, time.process_time() - began)
        results += filter(None, [parse_reply(reply).id])


@click.command(help=__doc__)
@click.option("--episodes", default=20, show_default=True)
@click.option("--calls", default=20, show_default=True, help="Queries in an episode.")
def main(episodes: int, calls: int) -> None:
    played = [each for seed in range(episodes) for each in play(seed, calls)]
    worst = max(played, key=lambda each: each.seconds)
    done = sum(not parse_reply(each.reply).error for each in played)
    click.echo(f"{len(played)} queries, of which {done} were answered and the others refused")
    click.echo(f"the slowest took {worst.seconds:.2f} CPU s: {json.dumps(worst.query, ensure_ascii=False)[:500]}")
    click.echo(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
