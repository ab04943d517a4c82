"""Decimal arithmetic on an expression from the model.

Python parses only a string of operators and placeholders that we write ourselves, and nothing is ever executed.
"""

import ast
import decimal
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

from kopa_env.support.errors import CallError
from kopa_env.support.phrases import Phrase
from kopa_env.tools import cells
from kopa_env.tools.budget import PARSE

MAX_LENGTH = 1000
MAX_TERMS = 200

_Term = Callable[[Sequence[str]], Any]

_CONTEXT = decimal.Context(prec=40, Emax=60, Emin=-60, rounding=decimal.ROUND_HALF_UP)
_SYMBOLS = str.maketrans({"×": "*", "÷": "/", "−": "-", "^": "**"})
_TOKEN = re.compile(r"\s*(?:((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?)|(\w+)|(\*\*|[-+*/%(),]))")
_GROUPED = re.compile(r"(?<![\w.])[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])")
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


def _number(value: Decimal | str) -> Decimal:
    found = cells.number(value) if isinstance(value, str) else value
    if found is None:
        raise ValueError(value)
    return found


def _ordinal(value: Decimal | str) -> int:
    day = cells.date(_text(value))
    if day is None:
        raise ValueError(value)
    return day.toordinal()


def _text(value: Decimal | str) -> str:
    return value if isinstance(value, str) else cells.write(value)


_FUNCTIONS: dict[str, Callable[..., Decimal | str]] = {
    "abs": lambda x: abs(_number(x)),
    "sqrt": lambda x: _number(x).sqrt(),
    "round": lambda x, places=Decimal(0): _number(x).quantize(Decimal(1).scaleb(-int(_number(places)))),
    "min": lambda *xs: min(map(_number, xs)),
    "max": lambda *xs: max(map(_number, xs)),
    "days": lambda start, end: Decimal(_ordinal(end) - _ordinal(start)),
    "left": lambda text, count: _text(text)[: max(0, int(_number(count)))].strip(),
    "word": lambda text, place: dict(enumerate(_text(text).split(), 1))[int(_number(place))],
}
_COSTS = {"(": 0, ")": 0, ",": 0, "**": 1500, "sqrt": 150, "days": 100, "round": 20, "left": 20, "word": 30}
"""The steps of a budget that a term takes; 8 unless listed. A column's cell must also be parsed."""
_SEVERAL_ARGUMENTS = re.compile(r"\b(round|min|max|days|left|word)\s*\(")


@dataclass(frozen=True, slots=True)
class Formula:
    columns: tuple[str, ...]
    """Those that it reads, in the order in which it takes their cells."""
    cost: int
    _term: _Term

    def __call__(self, row: Sequence[str]) -> str:
        """Blank where it has no value."""
        try:
            with decimal.localcontext(_CONTEXT):
                value = self._term(row)
                return _text(value) if isinstance(value, str) or value.is_finite() else ""
        except (ArithmeticError, ValueError, TypeError, KeyError):
            return ""


@lru_cache(maxsize=256)
def evaluate(expression: str) -> str:
    if not (value := compile_formula(expression, ())(())):
        raise CallError(Phrase("no_value"))
    return value


def compile_formula(expression: str, columns: Sequence[str]) -> Formula:
    if len(expression) > MAX_LENGTH:
        raise CallError(Phrase("long_expression", characters=MAX_LENGTH, terms=MAX_TERMS))
    text = expression.translate(_SYMBOLS).strip()
    if (grouped := _GROUPED.search(text)) and _SEVERAL_ARGUMENTS.search(text):  # as in max(1,200)
        raise CallError(Phrase("ambiguous_comma", text=grouped[0]))
    text = _GROUPED.sub(lambda match: match[0].replace(",", ""), text)
    malformed = CallError(Phrase("bad_expression", functions=", ".join(_FUNCTIONS)))
    leaves: dict[str, _Term] = {}
    used: list[str] = []
    safe: list[str] = []
    position = 0
    while position < len(text):
        token = _TOKEN.match(text, position)
        if token is None:
            raise malformed
        literal, name, symbol = token.groups()
        position = token.end()
        if symbol or (name in _FUNCTIONS and text[position:].lstrip().startswith("(")):
            safe.append(symbol or name)
            continue
        if name and name not in columns:
            raise CallError(Phrase("unknown_column", name=name)) if columns else malformed
        safe.append(f"v{len(leaves)}")
        leaves[safe[-1]] = operator.itemgetter(len(used)) if name else _constant(Decimal(literal))
        used += [name] if name else []

    def build(node: ast.expr) -> _Term:
        match node:
            case ast.Name(id=name) if name in leaves:
                return leaves[name]
            case ast.UnaryOp(op=sign, operand=operand):
                return _applying(_OPERATORS[type(sign)], [build(operand)], _number)
            case ast.BinOp(left=left, op=sign, right=right):
                return _applying(_OPERATORS[type(sign)], [build(left), build(right)], _number)
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in _FUNCTIONS:
                return _applying(_FUNCTIONS[name], [build(arg) for arg in args], lambda value: value)
        raise malformed

    if len(safe) > MAX_TERMS:  # Each level of a formula takes two frames of Python's stack.
        raise CallError(Phrase("long_expression", characters=MAX_LENGTH, terms=MAX_TERMS))
    try:
        term = build(ast.parse(" ".join(safe), mode="eval").body)
    except (SyntaxError, MemoryError, RecursionError):
        raise malformed from None
    return Formula(tuple(used), sum(_COSTS.get(token, 8) for token in safe) + PARSE * (1 + len(used)), term)


def _constant(value: Decimal) -> _Term:
    return lambda row: +value  # The sign holds a literal to the same precision and range as a result.


def _applying(function: Callable[..., Any], operands: list[_Term], read: Callable[[Any], Any]) -> _Term:
    return lambda row: function(*[read(operand(row)) for operand in operands])
