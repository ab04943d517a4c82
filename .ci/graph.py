"""Learns the shipped graph, in two runs.

One is over every tool. There, generated tools take the places of some bespoke ones among a tool's candidate sources,
so another is over the bespoke tools alone, whose edges the shipped sets walk.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from kopa_env import edge
from kopa_env.catalog import Catalog
from kopa_env.edge.graph import save_graph
from kopa_env.edge.sampling.survey import essentials
from kopa_env.sandbox.worlds import Sandbox
from kopa_env.specs.spec import Tool
from kopa_env.support.storage import home
from kopa_env.tools.registry import ToolRegistry

SETTINGS, ROUNDS = edge.GraphConfig(same_domain=30, other_domains=40, fault_rate=0.1), 140


class Bespoke(Sandbox):
    def offer(self, tool: Tool) -> Tool | None:
        return None if self.digest(tool) else tool  # Only generated rows have a digest.


def learnt(world: Sandbox) -> edge.Graph:
    with TemporaryDirectory() as scratch:
        service = edge.Service(ToolRegistry(Catalog(), world))
        return essentials(edge.learn(Path(scratch, "graph.json"), service, SETTINGS, ROUNDS))


def main() -> None:
    few, every = learnt(Bespoke(0, home())), learnt(Sandbox(0, home()))
    edges = {(each.name, *each.inherited.items()): each for each in (*every.edges, *few.edges)}
    save_graph(every.model_copy(update={"edges": list(edges.values())}), edge.SHIPPED_GRAPH)
    print(f"{len(edges):,} edges: {len(few.edges):,} from the bespoke tools, and {len(every.edges):,} from all")


if __name__ == "__main__":
    main()
