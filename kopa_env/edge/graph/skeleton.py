"""The skeleton: for each tool, retrieve the few whose outputs read most like its inputs, and keep feasible edges."""

import hashlib
import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from kopa_env.edge.graph.feasibility import FeasibilityJudge, by_rules
from kopa_env.edge.graph.model import Edge, Graph, GraphConfig, Node
from kopa_env.edge.graph.signatures import Input, Signature, identifier, label_of
from kopa_env.support.errors import KopaError

Encoder = Callable[[Sequence[str]], Any]
"""Texts to a matrix, dense or sparse, with one row of unit length for each."""

_TOOLS_AT_ONCE = 32
_ECHO = 0.8
"""The weight of a field that only repeats an argument which its tool requires."""


def character_ngrams(texts: Sequence[str]) -> Any:
    """TF-IDF over pairs and triples of characters, which needs no word list for Korean or for abbreviations."""
    columns: dict[str, int] = {}
    indices: list[int] = []
    starts = [0]
    for text in texts:
        padded = f" {text} "
        grams = Counter(padded[at : at + size] for size in (2, 3) for at in range(len(padded) - size + 1))
        indices += [columns.setdefault(gram, len(columns)) for gram in grams]
        starts.append(len(indices))
    rarity = np.log((1 + len(texts)) / np.bincount(indices)).astype(np.float32)
    matrix = sparse.csr_array((rarity[indices], indices, starts), shape=(len(texts), len(columns)))
    return sparse.csr_array(sparse.diags_array(1 / np.sqrt((matrix * matrix).sum(axis=1))) @ matrix)


def dense_encoder(model: str) -> Encoder:
    """An encoder that embeds texts with the sentence-transformers `model`."""
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError:
        raise KopaError("dense retrieval needs the embed extra: pip install 'kopa[embed]'") from None
    try:
        loaded = SentenceTransformer(model)
    except (OSError, ValueError) as error:
        raise KopaError(f"cannot load the embedding model {model}: {str(error).splitlines()[0]}") from None
    return lambda texts: loaded.encode(list(texts), normalize_embeddings=True, show_progress_bar=False)


def candidates(
    tools: Sequence[Signature], same_domain: int, other_domains: int, encode: Encoder = character_ngrams
) -> Iterator[tuple[Signature, list[Signature]]]:
    """Each tool that has inputs, with its candidate sources. Its inputs take turns to choose, so none is left out."""
    sources = [tool for tool in tools if tool.fields]
    targets = [tool for tool in tools if tool.inputs]
    if not sources or not targets:
        return
    texts: dict[str, int] = {}

    def place(text: str) -> int:
        return texts.setdefault(text, len(texts))

    outputs = np.array([place(_field_text(tool, name)) for tool in sources for name in tool.fields])
    distinct = len(texts)
    inputs = {tool.name: [place(_input_text(tool, given)) for _, given in _required_first(tool)] for tool in targets}
    topics = {tool.name: place(f"{tool.name} {tool.description}") for tool in tools}
    vectors = encode(list(texts))
    all_fields, all_topics = vectors[:distinct].T, vectors[[topics[tool.name] for tool in sources]].T
    weights = np.array([weight for tool in sources for weight in _weights(tool)], dtype=np.float32)
    firsts = np.cumsum([0, *(len(tool.fields) for tool in sources[:-1])])
    names, platforms, domains = (np.array([getattr(t, key) for t in sources]) for key in ("name", "platform", "domain"))

    for start in range(0, len(targets), _TOOLS_AT_ONCE):
        batch = targets[start : start + _TOOLS_AT_ONCE]
        by_field = iter(_dense(vectors[[row for tool in batch for row in inputs[tool.name]]] @ all_fields))
        by_topic = _dense(vectors[[topics[tool.name] for tool in batch]] @ all_topics)
        for target, topic in zip(batch, by_topic, strict=True):
            best = np.array([np.maximum.reduceat(next(by_field)[outputs] * weights, firsts) for _ in target.inputs])
            scores = best + 0.2 * best.mean(axis=0) + 0.1 * topic + 0.1 * (platforms == target.platform)
            near = domains == target.domain
            chosen = _in_turns(scores, near & (names != target.name), same_domain)
            yield target, [sources[index] for index in (*chosen, *_in_turns(scores, ~near, other_domains))]


def _field_text(tool: Signature, name: str) -> str:
    return tool.field_term(name).text if tool.noun else _text(name, tool.fields[name])


def _input_text(tool: Signature, given: Input) -> str:
    return tool.input_term(given.name).text if tool.noun else _text(given.name, label_of(tool, given))


def _text(name: str, label: str) -> str:
    one = identifier(name, label)
    return f"{one.label} {' '.join(one.words)}"


def _required_first(tool: Signature) -> list[tuple[str, Input]]:
    return sorted(tool.inputs.items(), key=lambda item: not item[1].required)


def _weights(tool: Signature) -> Iterator[float]:
    required = [identifier(name, tool.inputs[name].label) for name in tool.required]
    for field in itertools.starmap(identifier, tool.fields.items()):
        yield _ECHO if any(field.label == one.label or field.words == one.words for one in required) else 1


def _dense(matrix: Any) -> Any:
    return matrix.toarray() if sparse.issparse(matrix) else matrix


def _in_turns(scores: Any, allowed: Any, count: int) -> list[int]:
    """Every input's best source, then every input's second best, and so on."""
    among = np.flatnonzero(allowed)
    # Rounded, so that the last bits of a sum, which differ between machines, decide nothing.
    ranked = np.argsort(-scores[:, among].round(4), axis=1, kind="stable")[:, :count]
    return list(dict.fromkeys(among[ranked.T.ravel()].tolist()))[:count]


def fingerprint(things: Iterable[object]) -> str:
    """A short hash of the reprs of `things`."""
    return hashlib.sha256(repr(list(things)).encode()).hexdigest()[:16]


def build_skeleton(
    tools: Sequence[Signature],
    source: str,
    settings: GraphConfig,
    encode: Encoder = character_ngrams,
    judge: FeasibilityJudge = by_rules,
    progress: Callable[[int, int], object] = lambda *_: None,
) -> Graph:
    """A graph of `tools` with every feasible edge and its prior, for the data named `source`. No tool is called.

    `encode` embeds texts for retrieval, `judge` gives feasibility, and `progress` hears (tools done, tools in all).
    """
    nodes = {tool.name: Node(platform=tool.platform, domain=tool.domain) for tool in tools}
    graph = Graph(source=source, settings=settings, signatures=fingerprint(tools), tools=nodes)
    targets = sum(bool(tool.inputs) for tool in tools)
    retrieved = candidates(tools, settings.same_domain, settings.other_domains, encode)
    for done, (target, producers) in enumerate(retrieved, 1):
        for producer in producers:
            for claim in judge(producer, target, settings.feasible):
                if (s := claim.feasibility) >= settings.feasible:
                    edge = Edge(
                        source=producer.name,
                        target=target.name,
                        bindings=claim.bindings,
                        inherited=claim.inherited,
                        proposed=[name for name in target.required if name not in claim.bindings | claim.inherited],
                        prior=s,
                        alpha=1 + settings.kappa * s,
                        beta=1 + settings.kappa * (1 - s),
                    )
                    graph.edges.append(edge)
        progress(done, targets)
    return graph
