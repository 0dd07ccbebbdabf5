"""Run the `>>>` examples that a reader is shown."""

import ast
import doctest
import importlib
import io
import re
from collections.abc import Iterator
from contextlib import redirect_stderr
from typing import Any

from neurolessons.errors import CourseError
from neurolessons.paths import read_source
from neurolessons.publishing.python_names import module_of
from neurolessons.publishing.tasks.folder import own_folder

Failure = dict[str, str]  # the first line of the `code`, and the `cause`


@own_folder()
def first_failure(blocks: list[str]) -> Failure | None:
    """A page's listings share one namespace, as if typed at one prompt.

    >>> first_failure([">>> x = 2", ">>> x + 1\\n4"])["cause"]
    '>>> x + 1 gives 3, but the page shows 4'
    """
    names: dict[str, Any] = {}
    for block in blocks:
        try:
            tests = list(_tests(block, names))
        except ValueError as error:
            return {"code": block.strip().split("\n")[0], "cause": f"a bad >>> example: {error}"}
        for test in tests:
            test.globs = names
            if failure := _run(test):
                return failure
    return None


@own_folder()
def check_file(path: str) -> None:
    """A module of the package, before its docstrings are shown."""
    if ">>>" not in read_source(path):
        return
    for test in doctest.DocTestFinder().find(importlib.import_module(module_of(path))):
        with redirect_stderr(io.StringIO()):  # a plot says there that it has nowhere to show
            failure = _run(test)
        if failure:
            raise CourseError(f"{path}:{(test.lineno or 0) + 1}", failure["cause"])


def check_docstrings(code: str, names: dict[str, Any]) -> None:
    """In a notebook's kernel, once that code has run."""
    for text in _strings(ast.parse(code)):
        if failure := _run(_test_of(text, names)):
            raise AssertionError(failure["cause"])


def _tests(block: str, names: dict[str, Any]) -> Iterator[doctest.DocTest]:
    """A listing that is a program is run, and its examples are in its docstrings."""
    try:
        program = ast.parse(block)
    except SyntaxError:
        texts = [block]
    else:
        exec(compile(program, "<cell>", "exec"), names)
        texts = _strings(program)
    return (_test_of(text, {}) for text in texts)


def _strings(program: ast.Module) -> list[str]:
    nodes = (node for node in ast.walk(program) if isinstance(node, ast.Constant))
    return [node.value for node in nodes if isinstance(node.value, str)]


def _test_of(text: str, names: dict[str, Any]) -> doctest.DocTest:
    """It gets a copy of the names."""
    return doctest.DocTestParser().get_doctest(text, names, "the page", None, None)


class _Checker(doctest.OutputChecker):
    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        """Nobody sees the spaces at a line's end, and editors add or drop them."""
        want, got = (re.sub(r"(?m) +$", "", text) for text in (want, got))
        return super().check_output(want, got, optionflags)


def _run(test: doctest.DocTest) -> Failure | None:
    for example in test.examples:
        example.options.pop(doctest.SKIP, None)  # a reader is shown it all the same
    runner = doctest.DebugRunner(_Checker(), False, doctest.DONT_ACCEPT_TRUE_FOR_1)
    try:
        runner.run(test, clear_globs=False)
    except doctest.DocTestFailure as failure:
        example = failure.example
        outcome = f"gives {failure.got.strip()}, but the page shows {example.want.strip()}"
    except doctest.UnexpectedException as failure:
        example, outcome = failure.example, f"raises {failure.exc_info[1]!r}"
    else:
        return None
    code = f">>> {example.source.strip()}"
    return {"code": code.split("\n")[0], "cause": f"{code} {outcome}"}
