"""What EDGE knows of a tool: what an agent is shown, and nothing of how the service finds its rows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kopa_env.specs.spec import Tool


@dataclass(frozen=True, slots=True)
class Input:
    name: str
    label: str
    hint: str = ""
    type: str = "string"
    required: bool = False
    enum: tuple[str, ...] = ()
    pattern: str | None = None


@dataclass(frozen=True, slots=True)
class Signature:
    """The key, paging and the reply format (the paper's DEFAULT parameters) are the backend's business."""

    name: str
    platform: str
    domain: str
    description: str
    inputs: Mapping[str, Input] = field(default_factory=dict)
    fields: Mapping[str, str] = field(default_factory=dict)
    """Names with their labels."""
    largest_page: int | None = None

    @property
    def required(self) -> list[str]:
        return [name for name, given in self.inputs.items() if given.required]


def signature_of(tool: Tool) -> Signature:
    inputs = {
        name: Input(name, param.label, param.hint, param.type, param.required, tuple(param.enum), param.pattern)
        for name, param in tool.params.items()
    }
    largest = tool.paging.largest if tool.paging else None
    return Signature(tool.name, tool.platform.name, tool.domain, tool.description, inputs, dict(tool.fields), largest)
