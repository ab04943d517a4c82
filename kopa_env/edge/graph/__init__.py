"""Phase A: which tool's output can fill which tool's input, judged by calling them.

`pipeline.learn` runs it: `skeleton` proposes edges by their `feasibility`, and `thompson` chooses which get `trials`.
"""

from kopa_env.edge.graph.model import Edge, Example, Graph, GraphConfig, Node, load_graph, save_graph

__all__ = ["Edge", "Example", "Graph", "GraphConfig", "Node", "load_graph", "save_graph"]
