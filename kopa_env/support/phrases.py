"""The phrase table: what the agent reads, apart from the specs, the questions and the data. A language is a file."""

from functools import cache
from pathlib import Path
from typing import Any, Self

from pydantic import Field

from kopa_env.support.documents import Model, read_document

KOREAN = Path(__file__).parent.parent / "languages" / "ko.yaml"


class ToolText(Model):
    description: str
    arguments: dict[str, str] = Field(default_factory=dict)


class _File(Model):
    texts: dict[str, str]
    terse: tuple[tuple[str, str], ...] = ()
    tools: dict[str, ToolText]


class Phrases:
    """One language's table, read from a file like `languages/ko.yaml`. Calling it words the text that has a key."""

    def __init__(self, path: Path) -> None:
        file = read_document(path, _File)
        self.texts, self.terse, self.tools = file.texts, file.terse, file.tools

    def __call__(self, key: str, /, **values: object) -> str:
        if Phrase in map(type, values.values()):
            values = {name: self.word(value) for name, value in values.items()}
        return self.texts[key].format_map(values)

    def word(self, text: Any) -> Any:
        """A `Phrase` in this language. Anything else, such as a service's own message, stays as it is."""
        return self(text.key, **text.values) if type(text) is Phrase else text


@cache
def korean() -> Phrases:
    """The default table."""
    return Phrases(KOREAN)


class Phrase(str):
    """Text for the agent from code that knows no episode. It reads as Korean, and any table can word it again."""

    key: str
    values: dict[str, object]

    def __new__(cls, key: str, /, **values: object) -> Self:
        self = super().__new__(cls, korean()(key, **values))
        self.key, self.values = key, values
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.key,), self.values
