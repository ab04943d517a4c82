"""The spec file: one platform and its operations.

A spec drives the schema that the agent sees, the HTTP request, and the query on local tables.
"""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from kopa_env.support.documents import Model

Domain = Literal["traffic", "finance", "education", "law", "politics", "district", "other"]
Match = Literal["exact", "contains", "prefix", "gte", "lte", "any_of", "between", "ignored"]
ToolName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,63}$")]


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


class Param(Model):
    """An input of an operation, other than the key, paging and the reply format."""

    label: str
    hint: str = ""
    """What the agent needs in order to write the value, such as `YYYYMMDD`."""
    type: Literal["string", "integer", "number", "boolean"] = "string"
    required: bool = False
    enum: dict[str, str] = Field(default_factory=dict)
    """The allowed values, each with its meaning (empty where the value speaks for itself)."""
    pattern: Annotated[str, AfterValidator(_compiles)] | None = None
    default: str | None = None
    """What the service assumes: a value, `{today}` (YYYYMMDD) or `{other_param}`. It is never sent."""
    match: Match = "exact"
    """How the service compares. `any_of` takes a comma-separated list, and `between` takes `low~high`."""
    column: str | None = None
    """The table column that is compared, where it is not named like the parameter."""
    sql: str | None = None
    """A condition that replaces `match`. Each parameter is bound as `:name`, and is NULL when absent."""
    local: bool = False
    """The service has no such filter: the client downloads everything and applies `match` itself."""
    place: Literal["query", "header"] | None = None
    """Where it is sent, if not in the path, in the query of a GET or in the body of a POST."""
    sent_as: str | None = None
    """Its name on the wire, where another parameter of the operation has that name too."""


class Paging(Model):
    """How a service hands out a long result. Whatever the style, the agent pages with two numbers: `arguments`."""

    style: Literal["page", "offset", "range", "cursor", "link"] = "page"
    """`page` takes a page number, `offset` a first row, and `range` the first and the last row. `cursor` takes a token
    from the reply before, and `link` follows the address that a reply gives in its body or its `Link` header."""
    params: tuple[str, ...] = ()
    """The service's names for the position and then, if it takes one, the size. `link` has no position."""
    default_size: int = Field(gt=0)
    max_size: int | None = Field(default=None, gt=0)
    batch: int | None = Field(default=None, gt=0)
    """The most rows that the client asks for in one request, for a service that is slow on its largest pages."""
    over: Literal["error", "clamp"] = "error"
    """What the service does when asked for more than `max_size`."""
    first: int | Literal["auto"] = 1
    """The number of the first page or row. With `auto`, the client finds out from the replies whether it is 0 or 1."""
    counts: bool = True
    """Whether a reply's total counts the whole result."""
    place: Literal["query"] | None = None
    """For a POST that takes its paging in the query rather than in the body."""

    @model_validator(mode="after")
    def _params_fit_the_style(self) -> Self:
        fewest, most = {"range": (2, 2), "link": (0, 1)}.get(self.style, (1, 2))
        if not fewest <= len(self.params) <= most:
            raise ValueError(f"the style {self.style} takes {f'{fewest} or ' * (fewest < most)}{most} params")
        if self.style == "range" and self.first == "auto":
            raise ValueError("the style range needs the number of its first row")
        return self

    @property
    def numbered(self) -> bool:
        return self.style not in ("cursor", "link")

    @property
    def position_param(self) -> str | None:
        return None if self.style == "link" else self.params[0]

    @property
    def size_param(self) -> str | None:
        return self.params[-1] if len(self.params) > (self.style != "link") else None

    @property
    def arguments(self) -> tuple[str, str]:
        """The agent's names for the position and the size: the service's own, where it takes numbers for them."""
        return self.params[0] if self.numbered else "page", self.size_param or "page_size"

    @property
    def unit(self) -> Literal["page", "offset", "range"]:
        """What the agent's two numbers mean."""
        return "page" if self.style == "cursor" or self.style == "link" else self.style

    @property
    def start(self) -> int:
        """The agent's number for the first page or row."""
        return int(self.unit == "page") if self.first == "auto" else self.first

    @property
    def largest(self) -> int:
        """Where a service states no limit, four digits: the width that data.go.kr gives the parameter."""
        return self.max_size or max(9999, self.default_size)

    def numbers(self, offset: int, size: int) -> tuple[int, int]:
        """The values of the two `arguments` that ask for `size` rows from `offset`."""
        start = self.start + (offset // size if self.unit == "page" else offset)
        return start, start + size - 1 if self.unit == "range" else size


class Wire(Model):
    """Where an operation is, and what its dialect needs in order to find the rows."""

    path: str = ""
    """Appended to the base URL. `{name}` stands for the key, a paging parameter or a parameter."""
    dialect: str | None = None
    base_url: str | None = None
    method: Literal["GET", "POST"] = "GET"
    format: Literal["json", "xml", "zip"] = "json"
    constants: dict[str, str] = Field(default_factory=dict)
    """Query parameters that every request carries, such as the format switch."""
    headers: dict[str, str] = Field(default_factory=dict)
    """Headers that every request carries."""
    body: Literal["json", "form"] = "json"
    """How a POST encodes its parameters."""
    root: str | None = None
    """The envelope's outer key or element, where the dialect's usual one does not apply."""
    rows: str | None = None
    """The dotted path from the root to the rows, where the dialect's usual one does not apply; `.` is the root."""
    carry: tuple[str, ...] = ()
    """Dotted paths of objects whose plain values are copied into every row, such as a document's heading."""
    total: str | None = None
    """The dotted path or the header that has the total, where the `rest` dialect does not know its name."""
    next: str | None = None
    """Likewise for the next page's cursor or address."""


class Refusal(Model):
    """A combination of arguments that the service turns down."""

    when: str
    """An SQL condition on the bound parameters."""
    code: str = ""
    message: str


class Message(Model):
    code: str = ""
    message: str

    def __str__(self) -> str:
        return f"{self.code} {self.message}".strip()


class Messages(Model):
    """The platform's own words for the errors that local backends reproduce."""

    bad_key: Message = Message(message="인증키가 유효하지 않습니다.")
    missing: Message = Message(message="필수 값이 누락되었습니다.")
    bad_value: Message = Message(message="요청 값이 올바르지 않습니다.")
    page_size: Message = Message(message="한 번에 요청할 수 있는 건수를 넘었습니다.")
    transient: tuple[Message, ...] = (Message(message="일시적인 서버 오류입니다."),)


class Key(Model):
    param: str
    """The argument in which the agent passes its token: the key's name on the wire."""
    place: Literal["query", "header", "path"] = "query"
    prefix: str = ""
    """Sent before the key, such as `Bearer `."""
    apply_at: str = ""
    shared_with: str | None = None
    """Another platform whose key serves when this one's variable is unset."""


class Quota(Model):
    per_second: float = Field(default=5, gt=0)
    per_day: int | None = Field(default=None, gt=0)


class Probe(Model):
    """One cheap call that succeeds whenever the service is up and the key is good."""

    tool: str
    args: dict[str, str] = Field(default_factory=dict)


class Platform(Model):
    name: Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
    title: str
    domain: Domain = "other"
    base_url: str
    dialect: str
    key: Key | None = None
    optional_key: Key | None = None
    """A key that the service can do without. It is sent if its variable is set, and the agent does not see it."""
    no_data: tuple[str, ...] = ()
    """Error codes of the service's own that mean only that nothing matched."""
    quota: Quota = Quota()
    probe: Probe | None = None
    messages: Messages = Messages()
    licence: str = ""

    @property
    def key_tool(self) -> str:
        return f"get_{self.name}_api_key"

    @property
    def keyed(self) -> Self:
        """The platform as it is for a user who has its optional key."""
        return self.model_copy(update={"key": self.optional_key}) if self.optional_key and not self.key else self


class Tool(Model):
    """One operation. On a local backend its rows are those of the table or view that has its name."""

    name: ToolName
    platform: Platform
    domain: Domain = "other"
    """In a spec file this is the platform's, unless the tool names its own: one gateway can serve several."""
    operation: str
    description: str
    attested: Literal["recorded", "documented", "client", "imported"]
    """The best evidence for the wire format: a recorded reply, an official sheet, or only other people's clients."""
    realtime: bool = False
    wire: Wire
    paging: Paging | None = None
    params: dict[str, Param] = Field(default_factory=dict)
    fields: dict[str, str] = Field(default_factory=dict)
    """Field names with their Korean labels, the most useful first: a wide result shows only its first columns."""
    order: str | None = None
    """An SQL ordering, with the parameters bound, where the table's own order is not the service's."""
    limit: int | None = Field(default=None, gt=0)
    """The most rows that the service ever returns, as in a search for the nearest three."""
    refusals: tuple[Refusal, ...] = ()

    @model_validator(mode="after")
    def _names_are_distinct(self) -> Self:
        generic = {
            *(self.paging.arguments if self.paging else ()),
            self.platform.key.param if self.platform.key else "",
        }
        if clash := generic & self.params.keys():
            raise ValueError(f"{min(clash)} is the key or a paging parameter, so it does not belong in params")
        return self

    def column_of(self, param: str) -> str:
        return self.params[param].column or param


class Spec(Model):
    """A spec file. Its `paging` is the default of its tools; a tool without paging says `paging: none`.

    A tool that works without the platform's key says `key: optional`, and one that is never sent it `key: none`.
    """

    format: Annotated[int, Field(ge=1, le=1)]
    platform: Platform
    paging: Paging | None = None
    sandbox: str | None = None
    """The file, relative to this one, with the data model from which the sandbox generates tables for these tools."""
    tools: tuple[Tool, ...]

    @model_validator(mode="before")
    @classmethod
    def _hand_down(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not isinstance(data.get("tools"), list):
            return data
        try:
            platform = Platform.model_validate(data.get("platform"))
        except ValueError:
            return data  # Validating the field reports the fault, with its place.

        def complete(tool: Any) -> Any:
            if not isinstance(tool, dict):
                return tool
            paging = tool.get("paging", data.get("paging"))
            handed = {"platform": platform, "paging": None if paging == "none" else paging}
            if tool.get("key") in ("optional", "none"):
                optional = platform.keyed.key if tool["key"] == "optional" else None
                tool = {name: value for name, value in tool.items() if name != "key"}
                handed["platform"] = platform.model_copy(update={"key": None, "optional_key": optional})
            return {"domain": platform.domain} | tool | handed

        return data | {"platform": platform, "tools": [complete(tool) for tool in data["tools"]]}
