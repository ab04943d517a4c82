"""Phase B: questions and plans drawn along the graph's edges, and kept only if running them proves them fair."""

from kopa_env.edge.synthesis.composing import SHIPPED_GRAPH, Composer, SynthesisConfig
from kopa_env.edge.synthesis.corpus import Corpus, synthesize
from kopa_env.edge.synthesis.survey import essentials
from kopa_env.edge.synthesis.wording import load_phrasings

__all__ = ["SHIPPED_GRAPH", "Composer", "Corpus", "SynthesisConfig", "essentials", "load_phrasings", "synthesize"]
