"""Notebooks as people write them in Jupyter."""

import uuid

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, writes

pytestmark = pytest.mark.slow
PROSE = """\
Title
=====

See [below](#My-part), for $ x^2 $ and $5 or $6.
- a
  - b
- c

## My part ##
Text.
| d | e |
|---|---|
| f | g |

1) i
2) j

![h](attachment:my%20picture.png)"""


def add_notebook(course, *cells):
    for language in ("uk", "ru"):
        course.write(f"docs/{language}/plain.ipynb", writes(new_notebook(cells=list(cells))))
    course.edit("mkdocs.yml", "[trial.md]", "[trial.md, plain.ipynb]")


def test_jupyter_s_markdown_is_understood(live):
    attachments = {"my picture.png": {"image/png": "AAAA"}}
    add_notebook(live, new_markdown_cell(PROSE, attachments=attachments))
    page = live.page("plain")
    shown = (
        '<h1 id="top">Title<',
        '<a href="#section-1">below</a>',
        '<h2 id="section-1">My part<',
        ">x^2</annotation>",
        "$5 or $6",
        "<li>a<ul>\n<li>b</li>",
        "<td>f</td>",
        "<ol>\n<li>i</li>",
        'src="data:image/png;base64,AAAA"',
        'content="See below, for',
    )
    assert [part for part in shown if part not in page] == []


def test_a_notebook_without_a_title_is_told_what_it_lacks(live):
    add_notebook(live, new_code_cell("1"))
    assert "plain.ipynb:1: this page needs a Markdown cell with a `# Title`" in live.refresh()


def test_a_picture_that_a_cell_saves_is_published_by_the_first_build(live):
    saving = f"# {uuid.uuid4()}\nopen('saved.svg', 'w').close()"
    add_notebook(live, new_markdown_cell("# Title\n\n![a](saved.svg)"), new_code_cell(saving))
    assert 'src="../saved.svg"' in live.page("plain")
    assert (live.site / "saved.svg").is_file()

    assert not live.refresh()  # as the server does on seeing the new file
    for language in ("uk", "ru"):  # and by the first after an edit of the notebook alone
        file = f"docs/{language}/plain.ipynb"
        live.write(file, live.read(file).replace("saved.svg", "other.svg"))
    assert 'src="../other.svg"' in live.page("plain")
    assert (live.site / "other.svg").is_file()
