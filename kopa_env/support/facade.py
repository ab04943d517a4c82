"""A package's interface: the names that it imports under `TYPE_CHECKING`, each really imported on first use."""

import ast
import importlib
import inspect
import sys
from collections.abc import Callable
from functools import cache
from typing import Any


def on_first_use(package: str) -> Callable[[str], Any]:
    """The package's `__getattr__`, with which a sandbox episode loads only what it needs."""

    @cache
    def homes() -> dict[str, tuple[str, str]]:
        [block] = (node for node in ast.parse(inspect.getsource(sys.modules[package])).body if isinstance(node, ast.If))
        imports = (node for node in block.body if isinstance(node, ast.ImportFrom))
        return {each.asname or each.name: (str(node.module), each.name) for node in imports for each in node.names}

    def find(name: str) -> Any:
        if name == "__all__":
            return sorted(homes())
        if name.startswith("__") or name not in homes():
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home, own_name = homes()[name]
        return vars(sys.modules[package]).setdefault(name, getattr(importlib.import_module(home), own_name))

    return find
