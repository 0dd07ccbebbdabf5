"""The `>>>` examples of every page, without a build: part of `make doctest`."""

import markdown

from neurolessons.publishing.compiler.examples import code_of
from neurolessons.publishing.contents import Contents
from neurolessons.publishing.markup import PROMPT
from neurolessons.publishing.source import PageSource
from neurolessons.publishing.tasks.examples import first_failure

EXTENSIONS = ["admonition", "pymdownx.details", "pymdownx.superfences", "pymdownx.tabbed"]
UNCOLOURED = {"pymdownx.highlight": {"use_pygments": False}}


def test_the_examples_print_what_the_page_shows(page_name, language):
    source = PageSource(page_name, language)
    html = markdown.markdown(
        source.text, extensions=[*UNCOLOURED, *EXTENSIONS], extension_configs=UNCOLOURED
    )
    examples = list(filter(PROMPT.search, code_of(html)))
    assert first_failure(examples) is None
    is_theory = any(block.kind == "exercises" for block in source.blocks)
    assert examples or not (is_theory and page_name in Contents.read().lessons)
