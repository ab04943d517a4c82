"""The environment's options, declared once for Gymnasium, evaluation, training and comparison.

A new option is a field of `EnvConfig`. Its check, its help, its flag, its recipe key and its place in a run's record
follow from that. `kopa --help` imports this module, so it imports nothing slow.
"""

import inspect
import re
import textwrap
from collections.abc import Callable
from dataclasses import Field, dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast, get_args, get_origin

from kopa_env.support.errors import KopaError

if TYPE_CHECKING:
    from kopa_env.tasks.plan_free import AnyTask
    from kopa_rewards.scoring import EpisodeScore

T = TypeVar("T")
SomeTask = TypeVar("SomeTask", bound="AnyTask")


def _option(default: Any, help: str, least: int = 0) -> Any:
    """`least` bounds an `int`. A `float` is a share, from 0 up to but not including 1."""
    return field(default=default, metadata={"help": help, "least": least})


@dataclass(frozen=True, slots=True)
class EnvConfig:
    """How episodes are played. `KopaEnv`, `Arena`, `kopa eval` and a recipe's `kopa.env` all take these options.

    Args:
    """

    reward: str | Callable[["EpisodeScore"], float] = _option(  # noqa: RUF009
        "outcome",
        "The reward at an episode's end: outcome, shaped, or your function of the score, as file.py:function or "
        "module:function. In Python, also the function itself.",
    )
    observation: Literal["table", "json"] = _option("table", "How a result is shown: as a table, or as json records.")
    helpers: bool = _option(True, "Offer the reducer and the tool that fetches every page.")
    fault_rate: float = _option(0.0, "The share of API calls that fail for a moment.")
    max_turns: int | None = _option(
        None, "The most turns. By default twice the task's call limit and one more, to leave room for retries.", least=1
    )
    max_context: int = _option(65_536, "The most estimated tokens in the prompt, the actions and the replies.", least=1)
    distractors: int | None = _option(None, "The most API tools to offer that a task does not need. By default, all.")
    tools: Literal["listed", "search"] | None = _option(
        None, "Whether the API tools are listed in the prompt, or found by search. By default, as each task says."
    )
    instructions: str | None = _option(
        None, "Your text in place of ours in the system prompt, or the path of a .txt or .md file that holds it."
    )
    language: Literal["ko", "en"] = _option(
        "ko", "Of all that the agent reads but the data: the prompt, the tools' descriptions and the replies."
    )

    def as_played(self, task: SomeTask) -> SomeTask:
        """The task in the mode that `tools` asks for, and in the language."""
        if self.language == "en":
            task = cast(SomeTask, task.in_english())
        search = self.tools == "search" if self.tools else task.search
        return task if search == task.search else cast(SomeTask, task.model_copy(update={"search": search}))

    def __post_init__(self) -> None:
        from kopa_rewards.scoring import PRESETS

        # The user's code is not run here, since opening a stored run makes one of these too.
        named = isinstance(self.reward, str) and (self.reward in PRESETS or re.fullmatch(r".+:\w+", self.reward))
        if not (named or callable(self.reward)):
            forms = "file.py:function, module:function or a function of the score"
            raise KopaError(f"reward must be {', '.join(PRESETS)}, {forms}, not {self.reward!r}")
        for option in fields(self):
            value = getattr(self, option.name)
            if not (value is None and option.default is None) and (wanted := _unmet(option, value)):
                raise KopaError(f"{option.name} must be {wanted}, not {value!r}")
        if self.instructions is not None:  # Kept as text, so that workers and a run's records need no file.
            object.__setattr__(self, "instructions", _instructions(self.instructions))


def names_text_file(instructions: str) -> bool:
    """Whether a value of `instructions` is a path, and not the text itself."""
    return re.fullmatch(r".+\.(txt|md)", instructions.strip(), re.IGNORECASE) is not None


def _instructions(given: str) -> str:
    text, place = given, "instructions"
    if names_text_file(given):
        from kopa_env.support.documents import MAX_BYTES, read_text
        from kopa_env.support.storage import user_path

        text, place = read_text(user_path(given.strip()), MAX_BYTES), f"instructions: {given}"
    text = re.sub(r"\r\n?", "\n", text).strip()
    if not text:  # A chat template would put its own words in the place of none.
        raise KopaError(f"{place}: the text is empty; leave the option out to use ours")
    if names_text_file(text):
        raise KopaError(f"{place}: it holds the name of another file, and must hold the text")
    if re.search("[\ud800-\udfff]", text):
        raise KopaError(f"{place}: the text is not UTF-8; save it in a .txt file, and give that file's path")
    return text


def option_type(option: Field[Any]) -> Any:
    """What a flag or a recipe can give a field of `EnvConfig`: a tuple of choices, or bool, int, float or str."""
    kind: Any = option.type
    while get_args(kind) and get_origin(kind) is not Literal:
        kind = get_args(kind)[0]
    return get_args(kind) or kind


def _unmet(option: Field[Any], value: Any) -> str | None:
    kind, least = option_type(option), option.metadata["least"]
    if isinstance(kind, tuple) and value not in kind:
        return " or ".join(kind)
    if kind is bool and not isinstance(value, bool):
        return "True or False"
    if kind is float and not (isinstance(value, int | float) and 0 <= value < 1):
        return "at least 0 and below 1"
    if kind is int and not (hasattr(value, "__index__") and value >= least):
        return f"a whole number of at least {least}"
    return "text" if option.type in (str, str | None) and not isinstance(value, str) else None


def with_options_explained(cls: type[T]) -> type[T]:
    """Add every option to the `Args:` that end the class's docstring."""
    options = (f"{each.name}: {each.metadata['help']} (default: {each.default!r})" for each in fields(EnvConfig))
    lines = (textwrap.fill(line, 116, initial_indent=" " * 4, subsequent_indent=" " * 8) for line in options)
    cls.__doc__ = "\n".join([inspect.cleandoc(cls.__doc__ or ""), *lines])
    return cls


with_options_explained(EnvConfig)
