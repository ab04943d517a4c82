"""Where the graph and the language meet: the hand-overs that work and that a question can express."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from kopa_env.edge.audit import Link
from kopa_env.edge.graph import Edge
from kopa_env.edge.synthesis.columns import split_label
from kopa_env.edge.synthesis.draft import Topic
from kopa_env.edge.synthesis.survey import Survey
from kopa_env.edge.synthesis.wording import Phrase, ToolLexicon
from kopa_env.specs.spec import Tool


@dataclass(frozen=True, slots=True)
class Route:
    source: ToolLexicon
    field: str
    target: ToolLexicon
    param: str
    edge: Edge
    alike: bool
    """The field and the parameter are labelled alike. If not, only a value that cannot match by chance may pass."""

    @property
    def role(self) -> str:
        return self.source.roles[self.field]


class Routes:
    def __init__(self, speeches: Mapping[str, ToolLexicon], survey: Survey, avoided: Collection[Link]) -> None:
        self.into: dict[tuple[str, str], list[Route]] = defaultdict(list)
        self.out_of: dict[str, list[Route]] = defaultdict(list)
        self.about: dict[Topic, list[tuple[ToolLexicon, Phrase]]] = defaultdict(list)
        """The phrases that state a topic and need no earlier call."""
        self._reaching: dict[tuple[str, str, int], list[Route]] = {}
        seen: set[Link] = set(avoided)
        for edge in survey.edges:
            source, target = speeches.get(edge.source), speeches.get(edge.target)
            if not (source and target):
                continue
            wanted = {param for phrase in (*target.rows, *target.one) for param in phrase.handed}
            for param, field in edge.bindings.items():
                link = edge.source, field, edge.target, param
                if param not in wanted or field not in source.roles or link in seen:
                    continue
                route = Route(source, field, target, param, edge, _alike(source.tool, field, target.tool, param))
                # The same name on two platforms is often two things, such as the two stations called 용산.
                is_code = survey.columns[edge.source][field].kind == "code"
                if source.tool.platform == target.tool.platform or (is_code and route.alike):
                    seen.add(link)
                    self.into[edge.target, param].append(route)
                    self.out_of[edge.source].append(route)
        for lexicon in speeches.values():
            for phrase in lexicon.rows:
                for param in () if phrase.handed else (name for name in phrase.stated if name in lexicon.tool.params):
                    self.about[topic_of(lexicon.tool, param)].append((lexicon, phrase))

    def can_say(self, lexicon: ToolLexicon, phrase: Phrase, depth: int) -> bool:
        return all(self.reaching(lexicon, param, depth) for param in phrase.handed)

    def reaching(self, lexicon: ToolLexicon, param: str, depth: int) -> list[Route]:
        """The routes into a parameter whose source can be called within `depth` hand-overs, this one included."""
        key = lexicon.tool.name, param, depth
        if key not in self._reaching:
            self._reaching[key] = [
                route
                for route in (self.into.get(key[:2], []) if depth > 0 else [])
                if any(self.can_say(route.source, each, depth - 1) for each in (*route.source.one, *route.source.rows))
            ]
        return self._reaching[key]


def topic_of(tool: Tool, param: str) -> Topic:
    spec = tool.params[param]
    return tool.platform.name, split_label(spec.label)[0], spec.hint or ",".join(spec.enum)


def _alike(source: Tool, field: str, target: Tool, param: str) -> bool:
    one, other = (
        split_label(label)[0].replace(" ", "") for label in (source.fields[field], target.params[param].label)
    )
    return one.endswith(other) or other.endswith(one)
