"""Markup that Markdown did not understand, and that would be shown as it was typed, or lost."""

import html
import re
from collections.abc import Iterator

from neurolessons.errors import CourseError
from neurolessons.publishing.compiler.formulas import CODE, FORMULA
from neurolessons.publishing.markup import VOID_TAGS
from neurolessons.publishing.page import Page
from neurolessons.publishing.source import FENCE, INLINE_CODE, pattern

SHOWN_HEADING = re.compile(r'(?s)<h([1-6]) id="([^"]*)">(.*?)(?:<a class="headerlink"|</h\1>)')
SCRIPT = re.compile(r"(?s)<script\b.*?</script>")
BARE_TAG = re.compile(r"<([A-Za-z][\w-]*)[^<>=]*(?<!/)>")
NOT_PROSE = pattern(FENCE, INLINE_CODE, r"\$\$.*?\$\$|\\\|")
ITEM = r"(?:[-*+]|\d+\.) "
TABLE = re.compile(r"(?m)^(.*\|.*)\n[ |:]*-[-: ]*\|[-:| ]*((?:\n.*\|.*)+)")
# In the Markdown. Its HTML is sound, but says something else.
MISREADINGS = {
    rf"(?m)^((?:    )*){ITEM}.*\n+\1 {{1,3}}(?P<text>{ITEM}.*)": "nest a list by four spaces",
    r"(?m)^( *)(?P<text>(?:!!!|\?\?\?\+?|===) .*)(?:\n\1 {0,3}|\n+\1 {1,3})\S": (
        "indent what a box or a tab holds by four spaces"
    ),
    r"(?m)^ {0,3}(?P<text>>>> .*)": "an example needs a fence, ```pycon",
}
LEFTOVERS = {
    r"\[\^[\w-]+\]": "this footnote has no text",
    r"(?m)^[ |:]*-[-: ]*\|[-:| ]*$": "a table needs a blank line before it, and even columns",
    r"(?m)^(?:[-*+]|1\.) .*": "a list needs a blank line before it",
    r"1\) .*(?=\n *2\) )": "a list is numbered `1.`",
    r"(?<![\w\]])\[[^\[\]\n]*[^\W\d][^\[\]\n]*\]\[[^\W\d][\w -]*\]": "this link has no address",
    r"\[![A-Z]+\]": 'a box is written `!!! note "Title"`',
}


def check(page: Page) -> None:
    for text, cause in _faults(page):
        raise CourseError(page.place(text), f"{cause}, at: {text:.80}")
    chosen = re.findall(r"""(?:\{[^{}\n]*#|\bid=["'])([\w-]+)""", page.markdown)
    for _, anchor, title in SHOWN_HEADING.findall(page.draft):
        is_plain = not FORMULA.search(title) or page.source.document.is_notebook
        if anchor not in chosen or not is_plain:
            title = html.unescape(re.sub(r"<[^>]*>", "", title))
            cause = f"the heading «{title}» needs an {{#anchor}} and no formula"
            raise CourseError(page.place(f"# {title}"), cause)


def _faults(page: Page) -> Iterator[tuple[str, str]]:
    markdown = NOT_PROSE.sub(lambda code: f"{code['indent'] or ''}…", page.markdown)
    for misreading, cause in MISREADINGS.items():
        yield from ((found["text"], cause) for found in re.finditer(misreading, markdown))
    for head, rows in TABLE.findall(markdown):
        longer = (row for row in rows.split("\n") if _bars(row) > _bars(head))
        yield from ((row, "this row has more cells than the table's head") for row in longer)
    prose = FORMULA.sub("…", CODE.sub("…", SCRIPT.sub("", page.draft)))
    for leftover, cause in LEFTOVERS.items():
        yield from ((html.unescape(text), cause) for text in re.findall(leftover, prose))
    for tag in BARE_TAG.finditer(prose):
        if tag[1].lower() not in VOID_TAGS and f"</{tag[1]}" not in prose:
            yield tag[0], "this HTML tag is never closed; if it is text, write &lt; for <"


def _bars(row: str) -> int:
    return row.strip().removeprefix("|").removesuffix("|").count("|")
