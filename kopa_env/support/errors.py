"""Errors for the researcher. What goes wrong for the agent is an observation, not an exception."""


class KopaError(Exception):
    """Bad input or a missing prerequisite. The message names the cause and reads well without a traceback."""


class CallError(Exception):
    """Becomes an error observation, and the episode goes on. `kind` is `Call.error`."""

    def __init__(self, message: str, kind: str = "refused") -> None:
        super().__init__(message)
        self.message, self.kind = message, kind


class Rejected(Exception):
    """Why a candidate does not become a task. `kind` is a word under which rejections are counted."""

    def __init__(self, kind: str, detail: str) -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}"
