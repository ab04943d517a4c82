"""EDGE: a tool graph learnt by execution (`graph`), and tasks drawn from it."""

from typing import TYPE_CHECKING

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_env.edge.audit import chain_of, links_of, overlap, question_key, tag_novelty, variety
    from kopa_env.edge.graph import Graph, GraphConfig, load_graph
    from kopa_env.edge.graph.drift import recheck
    from kopa_env.edge.graph.model import save_graphml
    from kopa_env.edge.graph.pipeline import learn, summary
    from kopa_env.edge.graph.service import Service
    from kopa_env.edge.llm import KEY_VARIABLE, LanguageModel
    from kopa_env.edge.sampling.lexicon import load_phrasings
    from kopa_env.edge.synthesis import SHIPPED_GRAPH, SynthesisConfig, Synthesizer
    from kopa_env.edge.wording.model import ModelWriter
else:
    __getattr__ = on_first_use(__name__)
