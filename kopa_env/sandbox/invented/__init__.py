"""Generators of the sandbox's tables, one folder per domain and one module per platform.

Regions and public institutions are real. Every person, company, school, law and figure is invented.

A platform's module has `tables(seed)`, which yields a `Table` or `View` for each of its tools. A folder imports only
from itself and from `common`, because a built file is named after the source of those two.
"""
