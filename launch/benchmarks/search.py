"""The time of one uncached tool search, on the whole catalog and on a catalog of 10,000 tools."""

import itertools
import statistics
import time
from collections.abc import Sequence

import click

from kopa_env.catalog import Catalog
from kopa_env.specs.spec import Tool
from kopa_env.tasks.sets import load_tasks
from kopa_env.tools.search import ToolIndex
from kopa_launch.commands._options import echo_json


def grown(tools: Sequence[Tool], size: int) -> list[Tool]:
    """Renamed copies of the tools. Each word then matches as large a share of them as it does of the real ones."""
    copies = zip(range(len(tools), size), itertools.cycle(tools))
    return [*tools, *(tool.model_copy(update={"name": f"{tool.name}_{number}"}) for number, tool in copies)]


def timed(index: ToolIndex, queries: Sequence[str]) -> dict[str, float]:
    """Milliseconds of CPU time. The queries differ from each other, so none is answered from the cache."""
    times = []
    for query in dict.fromkeys(queries):
        start = time.process_time()
        index.find(query)
        times.append(1000 * (time.process_time() - start))
    return {"queries": len(times), "median_ms": round(statistics.median(times), 2), "worst_ms": round(max(times), 2)}


@click.command(help=__doc__)
@click.option("--tools", "size", type=click.IntRange(min=1), default=10_000, help="The size of the large catalog.")
def main(size: int) -> None:
    shipped, questions = list(Catalog()), [task.question for task in load_tasks("bench")]
    short = [" ".join(question.split()[at : at + 3]) for question in questions for at in (0, 3, 6)]
    figures = []
    for tools in (shipped, grown(shipped, size)):
        start = time.process_time()
        index = ToolIndex(tools)
        built = round(time.process_time() - start, 2)
        kinds = {"three_words": timed(index, short), "whole_question": timed(index, questions)}
        figures.append({"tools": len(tools), "index_s": built, **kinds})
    echo_json(figures)


if __name__ == "__main__":
    main()
