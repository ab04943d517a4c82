"""The values of an OpenAPI document, any of which may be missing, of another type, or (from YAML) text."""

from typing import Any

Node = dict[str, Any]

NOTHING = (None, "", "null", "~")
"""An absent value, as JSON and YAML write one."""


def line(*texts: object, limit: int = 80) -> str:
    """The first of the texts that is given, on one line."""
    text = next((text for text in texts if text and text not in NOTHING), "")
    return " ".join(str(text).replace("\\r", " ").replace("\\n", " ").split())[:limit].strip()


def is_true(value: object) -> bool:
    return str(value).lower() == "true"


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_dict(value: object) -> Node:
    return value if isinstance(value, dict) else {}
