"""Why a candidate does not become a task."""


class Rejected(Exception):
    """`kind` is a word under which rejections are counted."""

    def __init__(self, kind: str, detail: str) -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}"
