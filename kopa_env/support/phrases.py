"""The phrase table: what the agent reads, apart from the specs, the questions and the data. A language is a file."""

from functools import cache
from pathlib import Path
from typing import Literal, Self

from pydantic import Field

from kopa_env.support.documents import Model, read_document

Language = Literal["ko", "en"]
KOREAN = Path(__file__).parent.parent / "languages" / "ko.yaml"


class ToolText(Model):
    description: str
    arguments: dict[str, str] = Field(default_factory=dict)


class _PhraseFile(Model):
    texts: dict[str, str]
    terse: tuple[tuple[str, str], ...] = ()
    tools: dict[str, ToolText]
    messages: dict[str, str] = Field(default_factory=dict)


class Phrases:
    """One language's table, read from a file like `languages/ko.yaml`. Calling it words the text that has a key."""

    def __init__(self, path: Path) -> None:
        file = read_document(path, _PhraseFile)
        self.texts, self.terse, self.tools = file.texts, file.terse, file.tools
        self.language = path.stem
        # A phrase comes back from a cache as plain Korean.
        ours = {text: self.texts[key] for key, text in korean().texts.items()} if file.messages else {}
        self._messages = ours | file.messages

    def __call__(self, key: str, /, **values: object) -> str:
        if Phrase in map(type, values.values()):
            values = {name: self.word(value) if type(value) is Phrase else value for name, value in values.items()}
        if self._messages and "message" in values:
            values["message"] = self.word(str(values["message"]))
        if self.texts[key].startswith("{message} ") and str(values["message"])[-1:].isalnum():
            values["message"] = f"{values['message']}."  # Or the service's words would run on into ours.
        return self.texts[key].format_map(values)

    def word(self, text: str) -> str:
        """A `Phrase` in this language. So is a service's message, with or without its code, if the table has it."""
        if type(text) is Phrase:
            return self(text.key, **text.values)
        code, _, message = text.partition(" ")
        if code.isascii() and message in self._messages:
            return f"{code} {self._messages[message]}"
        return self._messages.get(text, text)


@cache
def phrases_in(language: Language) -> Phrases:
    return Phrases(KOREAN.with_stem(language))


@cache
def korean() -> Phrases:
    """The default table."""
    return phrases_in("ko")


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
