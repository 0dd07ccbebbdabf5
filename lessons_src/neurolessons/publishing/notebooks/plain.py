"""An ordinary .ipynb or jupytext notebook as a page: Markdown, with a block for each output."""

import re
from functools import lru_cache
from itertools import count
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

import jupytext

from neurolessons.errors import CourseError
from neurolessons.publishing.source import FENCE, HEADING, INLINE_CODE, pattern

BRACES = pattern(FENCE, INLINE_CODE, r"(?P<braces>\{(?=[{%]|##))")
# What Jupyter's Markdown takes and the site's does not.
UNDERLINED = pattern(FENCE, r"(?:\A|(?<=\n\n))(?P<title>\w[^\n]*)\n(?P<rule>={3,}|-{3,}) *$")
ITEM = r" *(?:[-*+]|\d+[.)]) "
LENIENT = pattern(
    FENCE,
    r"\$\$.*?\$\$",
    rf"(?P<list>^{ITEM}[^\n]*(?:\n(?:{ITEM}| +\S)[^\n]*)*)",
    r"(?P<table>^(?=[^\n]*\|[^\n]*\n[ |:]*-[-: ]*\|[-:| ]*$))",
)
SPACED_FORMULA = pattern(FENCE, INLINE_CODE, r"\$\$.*?\$\$|(?<!\\)\$(?P<tex>[^$\n]+)\$(?!\d)")
ATTACHMENT = re.compile(r"attachment:([^\s)\"]+)")
LONGEST_DESCRIPTION = 160


@lru_cache(64)
def read_notebook(source: str, path: str) -> Any:
    try:
        return jupytext.reads(source, fmt={"extension": PurePosixPath(path).suffix})
    except Exception as error:  # each format's reader has errors of its own
        line = getattr(error.__cause__, "lineno", 1)
        raise CourseError(f"{path}:{line}", f"not a notebook: {error!s:.200}") from None


def code_cells(notebook: Any) -> list[Any]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def tags_of(cell: Any) -> set[str]:
    return {tag.replace("_", "-") for tag in cell.metadata.get("tags", ())}


def as_page(source: str, path: str) -> tuple[dict[str, Any], str]:
    """Its front matter and its text. Saved outputs are never shown: the build runs the code."""
    notebook = read_notebook(source, path)
    outputs, parts = count(), []
    for cell in notebook.cells:
        tags, shown = tags_of(cell), []
        if cell.cell_type == "markdown":
            shown = [_as_site_markdown(_with_attachments(cell))]
        elif cell.cell_type == "code":
            ticks = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", cell.source)))
            listing, output = f"{ticks}python\n{cell.source}\n{ticks}", next(outputs)
            shown += [] if "remove-input" in tags or not cell.source.strip() else [listing]
            shown += [] if "remove-output" in tags else [f"/// output | {output}\n///"]
        parts += [] if "remove-cell" in tags else shown
    description = notebook.metadata.get("description") or _opening(notebook)
    return {"description": description}, _with_anchors("\n\n".join(parts) + "\n")


def _as_site_markdown(text: str) -> str:
    def heading(match: re.Match[str]) -> str:
        level = "#" if "=" in (match["rule"] or "") else "##"
        return f"{level} {match['title']}" if match["rule"] else match[0]

    def part(match: re.Match[str]) -> str:
        if match["list"]:
            return "\n" + re.sub(r"(?m)^( *\d+)\)", r"\1.", _nested(match["list"]))
        return "\n" if match["table"] == "" else match[0]

    text = SPACED_FORMULA.sub(lambda m: f"${m['tex'].strip()}$" if m["tex"] else m[0], text)
    text = LENIENT.sub(part, UNDERLINED.sub(heading, text))
    return BRACES.sub(lambda match: "{{ '{' }}" if match["braces"] else match[0], text)


def _nested(items: str) -> str:
    """Four spaces to a level, however many were typed."""
    depths = sorted({len(spaces) for spaces in re.findall(rf"(?m)^( *)(?={ITEM})", items)})
    first = depths[0] + -depths[0] % 4
    return re.sub(
        rf"(?m)^ *(?={ITEM})", lambda m: " " * (first + 4 * depths.index(len(m[0]))), items
    )


def _with_anchors(text: str) -> str:
    """By number, so that every language has the same. Links to Jupyter's own anchors follow."""
    sections = count()
    anchors: dict[str, str] = {}

    def anchored(match: re.Match[str]) -> str:
        if not match["level"]:
            return match[0]
        number, title = next(sections), re.sub(r" +#+$", "", match["title"])
        anchor = match["anchor"] or (f"section-{number}" if number else "top")
        anchors.setdefault(title.replace(" ", "-").lower(), anchor)
        return f"{match['level']} {title} {{#{anchor}}}"

    text = pattern(FENCE, HEADING).sub(anchored, text)
    return re.sub(r"(?<=\]\(#)[^\s)]+", lambda m: anchors.get(unquote(m[0]).lower(), m[0]), text)


def _with_attachments(cell: Any) -> str:
    def picture(match: re.Match[str]) -> str:
        for kind, content in cell.get("attachments", {}).get(unquote(match[1]), {}).items():
            return f"data:{kind};base64,{''.join(content.split())}"
        return match[0]

    return ATTACHMENT.sub(picture, cell.source)


def _opening(notebook: Any) -> str:
    """The first sentence, or failing that the title."""
    prose = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    prose = re.sub(r"<[^>]*>|!\[.*?\]\(.*?\)|\[|\](\(.*?\))?", "", prose)
    paragraphs = re.split(r"\n\s*\n", re.sub(r"(?m)^#+ .*|^.*\n(===+|---+)$", "", prose).strip())
    text = " ".join(re.sub(r"[*`$#]|\{#.*?\}", "", paragraphs[0] or prose).split())
    return re.split(r"(?<=[.!?])\s", text)[0][:LONGEST_DESCRIPTION]
