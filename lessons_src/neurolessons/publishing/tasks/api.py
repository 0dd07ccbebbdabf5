"""A module's public names as HTML, from its source."""

import ast
import doctest
import re
from collections.abc import Iterator
from html import escape
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonConsoleLexer, PythonLexer

from neurolessons.errors import CourseError
from neurolessons.paths import PACKAGE_FOLDER, read_source
from neurolessons.publishing.python_names import module_of
from neurolessons.publishing.tasks.examples import check_file

Definition = ast.FunctionDef | ast.ClassDef
Statements = list[tuple[ast.stmt, list[str]]]  # each with the lines of its file
Imports = dict[str, str]  # lines of code, by the name that each gives


def document(path: str, prefix: str) -> dict[str, str]:
    """The entries, each with the id `prefix-name`, and the constants."""
    tree, lines = _parse(path)
    check_file(path)
    statements = list(_exported(tree)) if path.endswith("__init__.py") else _public(tree, lines)
    imports = _imports(path)
    return {
        "entries": _docstring(tree, imports) + _entries(statements, imports, prefix),
        "constants": _constants(statements),
    }


def _imports(path: str) -> Imports:
    """For each name that the module's examples can use, the line that imports it."""
    tree, _ = _parse(path)
    is_package = path.endswith("__init__.py")
    own = f"from {module_of(path)} import"
    lines = {name: f"{own} {name}" for name in map(_name, tree.body) if name}
    for node in tree.body:
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        source = f"from {node.module} import" if isinstance(node, ast.ImportFrom) else "import"
        if is_package:  # its examples are written in the modules that it takes its names from
            lines = _imports(_path_of(node)) | lines
        for alias in node.names:
            lines[alias.asname or alias.name] = (
                f"{own if is_package else source} {ast.unparse(alias)}"
            )
    return lines


def _path_of(statement: Any) -> str:
    inner = statement.module.removeprefix("neurolessons.").replace(".", "/")
    return f"{PACKAGE_FOLDER}/{inner}.py"


def _parse(path: str) -> tuple[ast.Module, list[str]]:
    source = read_source(path)
    try:
        return ast.parse(source), source.split("\n")
    except SyntaxError as error:
        raise CourseError(f"{path}:{error.lineno}", f"SyntaxError: {error.msg}") from None


def _name(node: ast.stmt) -> str:
    if isinstance(node, Definition):
        return node.name
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0])
    return ast.unparse(node.target) if isinstance(node, ast.AnnAssign) else ""


def _public(owner: ast.Module | ast.ClassDef, lines: list[str]) -> Statements:
    return [(node, lines) for node in owner.body if _name(node)[:1].isalpha()]


def _exported(package: ast.Module) -> Iterator[tuple[ast.stmt, list[str]]]:
    """What an `__init__.py` imports from the package's own modules."""
    for statement in package.body:
        if isinstance(statement, ast.ImportFrom) and statement.module:
            tree, lines = _parse(_path_of(statement))
            names = {alias.name for alias in statement.names}
            yield from ((node, lines) for node in tree.body if _name(node) in names)


def _constants(statements: Statements) -> str:
    """Whole lines, so that the comment at the end comes too."""
    code = (
        line[node.col_offset :]
        for node, lines in statements
        if not isinstance(node, Definition)
        for line in lines[node.lineno - 1 : node.end_lineno]
    )
    return _listing("\n".join(code))


def _entries(statements: Statements, imports: Imports, prefix: str, owner: str = "") -> str:
    items = []
    for node, lines in statements:
        if isinstance(node, Definition):
            anchor = f"{prefix}-{node.name}"
            members = _public(node, lines) if isinstance(node, ast.ClassDef) else []
            items.append(
                f'<dt id="{anchor}"><code>{owner}<b>{node.name}</b>'
                f"<span data-search-exclude>{escape(_signature(node))}</span></code></dt><dd>"
                f"{_docstring(node, imports, _constants(members))}"
                f"{_entries(members, imports, anchor, f'{node.name}.')}</dd>"
            )
    return f"<dl>{''.join(items)}</dl>" if items else ""


def _signature(node: Definition) -> str:
    if isinstance(node, ast.ClassDef):
        return "".join(f"({ast.unparse(base)})" for base in node.bases)
    result = ast.unparse(node.returns) if node.returns else "None"
    if "property" in map(ast.unparse, node.decorator_list):
        return f": {result}"
    arguments = ast.unparse(node.args).removeprefix("self").removeprefix(", ")
    return f"({arguments}) → {result}"


def _docstring(node: ast.Module | Definition, imports: Imports, after_summary: str = "") -> str:
    parts, earlier = [], ""
    for part in filter(None, (ast.get_docstring(node) or "").split("\n\n")):
        if part.startswith(">>>"):
            typed = "".join(each.source for each in doctest.DocTestParser().get_examples(part))
            parts.append(_listing(part, _import_lines(earlier + typed, imports)))
            earlier += typed
        else:
            parts.append("<p>" + re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(part)) + "</p>")
    return "".join([*parts[:1], after_summary, *parts[1:]])


def _import_lines(code: str, imports: Imports) -> str:
    """
    >>> _import_lines("x = f(g(np.e))", {name: f"from m import {name}" for name in "fghx"})
    'from m import f, g\\n\\n'
    """
    names = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)]
    given = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    by_source: dict[str, list[str]] = {}
    for line in sorted({imports[name.id] for name in names if name.id in imports.keys() - given}):
        source, _, name = line.partition("import ")
        by_source.setdefault(source, []).append(name)
    lines = [f"{source}import {', '.join(by_source[source])}\n" for source in sorted(by_source)]
    return "".join(lines) + "\n" * bool(lines)


def _listing(code: str, opening: str | None = None) -> str:
    """An example's `opening` is the imports that let it run in a cell."""
    if not code:
        return ""
    lexer = PythonConsoleLexer() if code.startswith(">>>") else PythonLexer()
    html = highlight(code, lexer, HtmlFormatter(nowrap=True)).rstrip()
    alone = "" if opening is None else f' data-opening="{escape(opening)}"'
    return f'<div class="highlight"{alone} data-search-exclude><pre><code>{html}</code></pre></div>'
