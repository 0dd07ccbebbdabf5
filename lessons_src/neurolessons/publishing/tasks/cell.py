"""Run cells, just as the reader's browser will."""

import sys
from typing import TypedDict

from neurolessons.publishing.python_names import imported_by
from neurolessons.publishing.tasks.folder import own_folder
from neurolessons.runtime.execution import OUTPUT_LIMIT, Output, execute
from neurolessons.runtime.sheet import Drawing

IN_THE_BROWSER = ("numpy", "neurolessons.core", "neurolessons.data", "neurolessons.plots")


class Shown(TypedDict):
    printed: str
    plots: list[Drawing]


def check_imports(code: str) -> None:
    """Refuse code that would run here but not in the page.

    >>> check_imports("import math; from neurolessons.core import neuron")
    >>> check_imports("from neurolessons import figures")
    Traceback (most recent call last):
    ValueError: the reader's browser has no neurolessons.figures; it has numpy, neurolessons.core, neurolessons.data, neurolessons.plots
    """  # noqa: E501
    available = tuple(f"{name}." for name in (*IN_THE_BROWSER, *sys.stdlib_module_names))
    for name in imported_by(code):
        if not f"{name}.".startswith(available):
            raise ValueError(
                f"the reader's browser has no {name}; it has {', '.join(IN_THE_BROWSER)}"
            )


@own_folder()
def shown_in_turn(codes: list[str]) -> list[Shown]:
    """One may read the files that another wrote."""
    return [shown(code) for code in codes]


def shown(code: str) -> Shown:
    check_imports(code)
    output = Output()
    if failure := execute(code, {}, output):
        raise ValueError(f"the cell fails:\n{failure.traceback}")
    if output.truncated:
        raise ValueError(f"the cell prints more than {OUTPUT_LIMIT} characters")
    return {"printed": output.text, "plots": output.sheet.drawings()}
