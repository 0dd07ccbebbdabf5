"""Run notebooks through mkdocs-jupyter, and keep only their outputs.

As a plugin it would bypass the site's Markdown, put 500 KB of styles into each page and serve stale
pages after a change to the package. So this file, the only one that knows it, uses it as a library.
"""

import base64
import json
import re
from collections.abc import Container
from typing import Any

import nbformat
from bs4 import BeautifulSoup, Tag
from mkdocs_jupyter.nbconvert2 import get_nbconvert_app, nb2html
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbconvert.preprocessors import CoalesceStreamsPreprocessor, ExecutePreprocessor

from neurolessons.cache.facts import UNSEEN
from neurolessons.cache.recording import depend_on
from neurolessons.errors import CourseError
from neurolessons.paths import locate, read_source
from neurolessons.publishing.markup import PROMPT
from neurolessons.publishing.notebooks.watching import watched_kernel

SECONDS_A_CELL = 300
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+(?=>|&gt;)")
# What IPython hands to another program, whose reading is not recorded.
SHELL = re.compile(r"(?m)^[ \t]*(\w+ *= *)?(!|%%?(bash|sh|script|sx|system|cat|ls)\b)")
# A hidden cell, after one that has examples: they may need any name of the notebook.
CHECK = (
    "__import__('importlib').import_module('neurolessons.publishing.tasks.examples')"
    ".check_docstrings(get_ipython().transform_cell({!r}), globals())"
)
TEX = re.compile(
    r"\$\$([^$]+)\$\$|\$([^\s$][^$]*)\$|(\\begin\{(\w+\*?)\}.*?\\end\{\4\})", re.DOTALL
)


def execute(path: str, cells: list[str]) -> dict[str, Any]:
    """Run the cells of the practice notebook at `path` in a fresh kernel and an empty folder.

    Gives each cell's outputs, and, in base64, the files that the cells left in the folder.
    """
    with watched_kernel() as (folder, first, last):
        notebook = _run(path, [first, *cells, last], str(folder))
        files = {
            file.name: base64.b64encode(file.read_bytes()).decode()
            for file in sorted(folder.iterdir())
        }
    return {"outputs": [_outputs(path, cell) for cell in notebook.cells[1:-1]], "files": files}


def rich_outputs(path: str, cells: list[str], raising: list[str]) -> list[str]:
    """Run the cells of a plain notebook in its own folder. Gives what each shows, as HTML."""
    with watched_kernel() as (folder, first, last):
        notebook = _run(path, [first, *cells, last], str(locate(path).parent), raising)
        for cell in notebook.cells:
            cell.outputs = list(map(_without_traceback, cell.outputs))
        CoalesceStreamsPreprocessor().preprocess(notebook, {})
        nbformat.write(notebook, executed := folder / "executed.ipynb")
        page = BeautifulSoup(nb2html(str(executed), no_prompt=True), "html.parser")
    if any(map(SHELL.search, cells)):
        depend_on({UNSEEN: ""})
    for link in page.select(".anchor-link"):
        link.decompose()
    for table in page.select("table.dataframe"):
        table.attrs.clear()  # the theme styles only a table with no class
    shown = (page.find(id=f"cell-id={cell.id}") for cell in notebook.cells[1:-1])
    outputs = (cell.select(".jp-OutputArea-output") if cell else [] for cell in shown)
    return ["".join(map(_for_the_course, cell_outputs)) for cell_outputs in outputs]


def _without_traceback(output: Any) -> Any:
    """Which would name this computer's folders."""
    if output.output_type != "error":
        return output
    return nbformat.v4.new_output("stream", text=f"{output.ename}: {output.evalue}\n")


def _for_the_course(output: Tag) -> str:
    def marked(tex: re.Match[str]) -> str:
        if tex[2]:
            return rf'<span class="arithmatex">\({tex[2]}\)</span>'
        return rf'<div class="arithmatex">\[{tex[1] or tex[3]}\]</div>'

    kind = output.get("data-mime-type")
    if kind == "application/vnd.jupyter.stderr":
        return ""  # warnings and progress bars name this computer's folders and timings
    content = ADDRESS.sub("", output.decode_contents().strip())
    return TEX.sub(marked, content) if kind in ("text/latex", "text/markdown") else content


def _run(path: str, cells: list[str], folder: str, raising: Container[str] = ()) -> Any:
    notebook, checked = nbformat.v4.new_notebook(), {}
    for code in cells:
        tags = ["raises-exception"] if code in raising else []
        notebook.cells.append(nbformat.v4.new_code_cell(code, metadata={"tags": tags}))
        if PROMPT.search(code):
            checked[check := CHECK.format(code)] = code
            notebook.cells.append(nbformat.v4.new_code_cell(check))
    started: list[str] = []
    app = get_nbconvert_app(execute=True, kernel_name="python3", allow_errors=False)
    executor = ExecutePreprocessor(
        config=app.config,
        timeout=SECONDS_A_CELL,
        extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
        on_cell_execute=lambda cell, cell_index: started.append(
            checked.get(cell.source, cell.source)
        ),
    )
    try:
        executor.preprocess(notebook, {"metadata": {"path": folder}})
    except CellExecutionError as error:
        cause = f"{error.ename}: {error.evalue}".strip(": ")
        raise _failure(path, started[-1], f"raised {cause}") from None
    except CellTimeoutError:
        raise _failure(path, started[-1], f"ran for over {SECONDS_A_CELL} seconds") from None
    except DeadKernelError:
        raise _failure(path, started[-1], "killed the kernel") from None
    notebook.cells = [cell for cell in notebook.cells if cell.source not in checked]
    return notebook


def _outputs(path: str, cell: Any) -> dict[str, Any]:
    text, panels, values = "", [], {}
    for output in cell.outputs:
        if output.get("name") == "stderr":
            raise _failure(path, cell.source, f"warned: {output.text.strip()}")
        if output.output_type == "stream":
            text += output.text
        elif "image/svg+xml" in output.data:
            panels.append(output.data["image/svg+xml"])
        elif "application/json" in output.data:
            values.update(output.data["application/json"])
        else:
            text += output.data["text/plain"] + "\n"
    if ADDRESS.search(text):
        raise _failure(path, cell.source, "showed an object's address, which differs on every run")
    return {"text": text.rstrip(), "panels": panels, "values": values}


def _failure(path: str, cell: str, cause: str) -> CourseError:
    """Lines are looked up only now: in the job's key they would make a prose edit run it again."""
    source = read_source(path)
    position = source.find(f"\n{cell}\n")
    if path.endswith(".ipynb"):
        lines = (json.dumps(line, ensure_ascii=False) for line in cell.splitlines(keepends=True))
        found = re.search(r",\s*".join(map(re.escape, lines)), source)
        position = found.start() if found else -1
    line = source.count("\n", 0, position) + 1
    origin = f"{path}:{line}" if position >= 0 else path
    return CourseError(origin, f"the cell that begins `{cell.strip().splitlines()[0]}` {cause}")
