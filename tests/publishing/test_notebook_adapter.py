import base64
import re

import pytest
from nbformat.v4 import new_code_cell, new_notebook, writes

from neurolessons.cache.facts import UNSEEN
from neurolessons.cache.recording import recording
from neurolessons.errors import CourseError
from neurolessons.paths import name_of
from neurolessons.publishing.notebooks import adapter
from neurolessons.publishing.notebooks.execution import PREAMBLE

DRAWING = """
import matplotlib.pyplot as plt
plt.plot([0, 1], color="teal")
plt.xlabel("епоха")
plt.figure()
plt.imshow([[0, 1]], cmap="gray_r")
plt.show()
"""


def run(folder, *cells):
    path = folder / "trial.py"
    path.write_text("".join(f"# %%\n{cell}\n\n" for cell in cells), encoding="utf-8")
    return adapter.execute(str(path), list(cells))


def test_outputs_and_files_come_back_whatever_the_author_s_settings(tmp_path, monkeypatch):
    startup = tmp_path / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "mine.py").write_text("print = lambda *_: None")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    result = run(
        tmp_path,
        PREAMBLE,
        "import numpy as np\nx = np.arange(3)\nprint('так')\nx.tolist()",
        "quote(x=x, total=x.sum())",
        "prepare_figure('plot')" + DRAWING,
        "x.astype('uint8').tofile('data.bin')",
    )
    _, printed, quoted, drawn, _ = result["outputs"]
    assert printed == {"text": "так\n[0, 1, 2]", "panels": [], "values": {}}
    assert quoted["values"] == {"x": [0, 1, 2], "total": 3}
    chart, picture = drawn["panels"]
    assert ">епоха</text>" in chart
    assert "stroke:var(--nl-teal)" in chart
    assert 'viewBox="0 0 330 260"' in chart
    assert picture.count("<image") == picture.count("nl-ink-picture") == 1
    assert result["files"] == {"data.bin": base64.b64encode(bytes([0, 1, 2])).decode()}


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("y = 2\ny / 0", "raised ZeroDivisionError: division by zero"),
        ("import warnings\nwarnings.warn('old')", "warned: .*old"),
        ("'''\n>>> x\n2\n'''", "raised AssertionError: >>> x gives 1, but the page shows 2"),
        ("object()", "showed an object's address"),
        ("import os\nos._exit(1)", "killed the kernel"),
    ],
)
def test_a_bad_cell_is_named_by_file_and_line(tmp_path, cell, cause):
    with pytest.raises(CourseError, match=rf"trial\.py:4: the cell that begins `.+` {cause}"):
        run(tmp_path, "x = 1", cell, "x = 2")


def run_plain(folder, *cells):
    path = folder / "plain.ipynb"
    path.write_text(writes(new_notebook(cells=list(map(new_code_cell, cells)))), encoding="utf-8")
    return adapter.rich_outputs(str(path), list(cells), raising=[])


def test_a_shell_command_runs_beside_its_notebook_and_its_result_is_never_kept(tmp_path):
    (tmp_path / "n.txt").write_text("11")
    with recording({}) as facts:
        [output] = run_plain(tmp_path, "!cat n.txt")
    assert re.fullmatch(r"<pre>11\s*</pre>", output)
    assert UNSEEN in facts


def test_a_failed_shell_command_is_a_failed_cell_and_what_was_read_before_is_known(tmp_path):
    (tmp_path / "n.txt").touch()
    plug_ins = "import importlib.metadata as m; m.entry_points();"  # as matplotlib looks for them
    failure = pytest.raises(CourseError, match=r"`!cat absent\.txt` raised CalledProcessError")
    with recording({}) as facts, failure:
        run_plain(tmp_path, "open('n.txt').read()", plug_ins, "!cat absent.txt")
    assert f"file:{name_of(tmp_path / 'n.txt')}" in facts
    assert f"listing:{name_of(tmp_path)}" not in facts


def test_a_failing_cell_is_told_from_one_that_begins_alike(tmp_path):
    with pytest.raises(CourseError) as failure:
        run_plain(tmp_path, "x = 1\nx", "x = 1\nx / 0")
    line = re.search(r"plain.ipynb:(\d+): the cell", str(failure.value))[1]
    assert "x / 0" in (tmp_path / "plain.ipynb").read_text().splitlines()[int(line)]


def test_an_endless_cell_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(adapter, "SECONDS_A_CELL", 5)  # ample for the set-up cell
    with pytest.raises(CourseError, match=r"trial\.py:1: .* ran for over 5 seconds"):
        run(tmp_path, "import time\nwhile True: time.sleep(0.1)")
