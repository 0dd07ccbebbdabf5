"""`/// figure | anchor`: a cell that draws, then a caption, then a text alternative."""

import base64
import re
from html import escape

from neurolessons.cache.facts import digest
from neurolessons.errors import CourseError
from neurolessons.locales import labels
from neurolessons.paths import PACKAGE_FOLDER, locate
from neurolessons.publishing.jobs import Job, Results
from neurolessons.publishing.markup import NUMBERED_FIGURE
from neurolessons.publishing.page import Page
from neurolessons.publishing.python_names import imported_by
from neurolessons.publishing.source import Block
from neurolessons.publishing.source_files import colouring_jobs, source_links

# Larger pictures become files; a smaller one costs less than a request would.
LARGE_PICTURE = re.compile(r"data:image/png;base64,([^\"]{900,})")


def jobs(block: Block) -> list[Job]:
    """The drawing comes first."""
    if not block.arguments or not block.code or len(block.paragraphs) < 2:
        cause = "a figure needs an anchor, a python cell, a caption and a text alternative"
        raise CourseError(block.origin, cause)
    arguments = {"code": block.code, "anchor": block.arguments[0]}
    drawing = Job("neurolessons.publishing.tasks.figure:draw", arguments, block.origin)
    return [drawing, *_source_files(block).values()]


def render(block: Block, results: Results, page: Page) -> str:
    return render_figure(block, results[jobs(block)[0]], page)


def render_figure(
    block: Block,
    result: dict[str, list[dict[str, str]]],
    page: Page,
    extra_html: str = "",
    attributes: dict[str, str] | None = None,
) -> str:
    """The figure as Markdown. `extra_html` goes between the panels and the caption."""
    words = labels("site/frame", page.language)
    anchor = block.arguments[0]
    *paragraphs, alternative = (page.fill(text, block.origin) for text in block.paragraphs)
    caption = "\n\n".join(paragraphs)
    if numbered := NUMBERED_FIGURE.fullmatch(anchor):
        caption = f"**{words[numbered[1]]}\u00a0{numbered[2]}.** {caption}"
    root = {"id": anchor, **(attributes or {})}
    root["class"] = f"nl-figure {root.get('class', '')}".strip()
    opening = " ".join(f'{name}="{escape(value)}"' for name, value in root.items())
    panels = panels_html(result[page.language], alternative, page, anchor)
    parts = [
        page.raw(f"<figure {opening}>{panels}{extra_html}<figcaption>"),
        caption,
        page.raw(
            '</figcaption></figure><details class="nl-source" data-search-exclude>'
            f"<summary>{words['figure_code']}</summary>"
        ),
        f"```python\n{block.code}```",
        page.raw(f"{source_links(_source_files(block), page)}</details>"),
    ]
    return "\n\n".join(parts)


def panels_html(panels: list[dict[str, str]], alternative: str, page: Page, anchor: str) -> str:
    page.figures[anchor], page.alternatives[anchor] = panels, alternative
    drawings = "".join(
        panel["svg"].replace(
            "<svg ", f'<svg data-screen="{panel["screen"]}" aria-hidden="true" ', 1
        )
        for panel in panels
    )
    return (
        f'<div class="nl-panels" role="img" aria-label="{escape(" ".join(alternative.split()))}"'
        f" data-search-exclude>{publish_pictures(drawings, page)}</div>"
    )


def publish_pictures(html: str, page: Page) -> str:
    def publish(picture: re.Match[str]) -> str:
        content = base64.b64decode(picture[1])
        return page.file(f"assets/pictures/{digest(content)[:16]}.png", content)

    return LARGE_PICTURE.sub(publish, html)


def _source_files(block: Block) -> dict[str, Job]:
    """A job to colour each drawing module that the cell imports."""
    try:
        names = {each for n in imported_by(block.code) for each in (n, n.rpartition(".")[0])}
    except SyntaxError as error:
        cause = f"SyntaxError on line {error.lineno} of the cell: {error.msg}"
        raise CourseError(block.origin, cause) from None
    files = {f"{name.removeprefix('neurolessons.').replace('.', '/')}.py" for name in names}
    drawing = (file for file in sorted(files) if file.startswith("figures/"))
    found = (file for file in drawing if locate(f"{PACKAGE_FOLDER}/{file}").is_file())
    return colouring_jobs(found, block.origin)
