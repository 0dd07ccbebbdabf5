"""The dotted names of modules."""

import ast
from collections.abc import Iterator


def module_of(path: str) -> str:
    """
    >>> module_of("lessons_src/neurolessons/core/__init__.py")
    'neurolessons.core'
    """
    stem = path.removeprefix("lessons_src/").removesuffix(".py")
    return stem.removesuffix("/__init__").replace("/", ".")


def imported_by(code: str) -> Iterator[str]:
    """Of `from a import b`, `a.b`, whether or not that is a module."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (package + alias.name for alias in node.names)
