"""Another library's error as the reason in a message of ours."""

from kopa_env.support.text import printable


def one_line(error: object, longest: int = 400) -> str:
    return printable(" ".join(str(error).split()))[:longest]


def last_line(error: object) -> str:
    """Ray's messages may hold a whole traceback, whose last line is the cause."""
    return one_line(str(error).strip(" .\n").rpartition("\n")[2])
