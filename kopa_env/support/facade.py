"""A package's `__all__`, each name imported when it is first used, so that a sandbox episode loads nothing else."""

import ast
import importlib
import inspect
import sys
from collections.abc import Callable
from typing import Any


def on_first_use(package: str) -> Callable[[str], Any]:
    """The package's `__getattr__`. It finds a name where the package's imports under `TYPE_CHECKING` say it is."""

    def find(name: str) -> Any:
        module = sys.modules[package]
        if name not in vars(module).get("__all__", ()):
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        imports = (node for node in ast.walk(ast.parse(inspect.getsource(module))) if isinstance(node, ast.ImportFrom))
        homes = {each.asname or each.name: (str(node.module), each.name) for node in imports for each in node.names}
        home, own_name = homes[name]
        return vars(module).setdefault(name, getattr(importlib.import_module(home), own_name))

    return find
