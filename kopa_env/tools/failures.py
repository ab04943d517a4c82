"""A call that goes wrong by the agent's own doing."""


class CallError(Exception):
    """Becomes an error observation, and the episode goes on. The message is Korean; `kind` is `Call.error`."""

    def __init__(self, message: str, kind: str = "refused") -> None:
        super().__init__(message)
        self.kind = kind
