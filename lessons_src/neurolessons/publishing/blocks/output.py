"""`/// output | n`: what the n-th code cell of a plain notebook shows. Authors do not write it."""

from neurolessons.locales import labels
from neurolessons.paths import read_source
from neurolessons.publishing.blocks.figure import publish_pictures
from neurolessons.publishing.jobs import Job, Results
from neurolessons.publishing.notebooks.plain import code_cells, read_notebook, tags_of
from neurolessons.publishing.page import Page
from neurolessons.publishing.source import Block, PageSource

NBCONVERT_ALTERNATIVE = "No description has been provided for this image"


def jobs(block: Block) -> list[Job]:
    """One for the whole notebook. It holds no prose, so that editing the text runs nothing."""
    path = PageSource(block.page, block.language).path
    cells = code_cells(read_notebook(read_source(path), path))
    arguments = {
        "path": path,
        "cells": [cell.source for cell in cells],
        "raising": [cell.source for cell in cells if "raises-exception" in tags_of(cell)],
    }
    task = "neurolessons.publishing.notebooks.adapter:rich_outputs"
    return [Job(task, arguments, block.page, slow=True)]


def render(block: Block, results: Results, page: Page) -> str:
    [job] = jobs(block)
    if not page.run_code:
        cells = (" ".join(code.split()) for code in job.arguments["cells"])
        page.run_code = {code for code in cells if not code.startswith(">>>")}
    if not (html := results[job][int(block.arguments[0])]):
        return ""
    html = html.replace(NBCONVERT_ALTERNATIVE, labels("site/notebook", page.language)["picture"])
    page.stylesheet("assets/notebook.css")
    return page.raw(
        f'<div class="nl-rich" data-search-exclude>{publish_pictures(html, page)}</div>'
    )
