"""The values of an OpenAPI document, any of which may be missing, of another type, or (from YAML) text."""

from typing import Any

Node = dict[str, Any]


def line(text: object, limit: int = 80) -> str:
    return " ".join(str(text or "").replace("\\r", " ").replace("\\n", " ").split())[:limit].strip()


def is_true(value: object) -> bool:
    return str(value).lower() == "true"


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_dict(value: object) -> Node:
    return value if isinstance(value, dict) else {}
