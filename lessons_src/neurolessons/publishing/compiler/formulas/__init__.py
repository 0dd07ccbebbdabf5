"""Arithmatex finds the formulas and KaTeX typesets them, so a page needs no script for them."""

import html
import json
import re
from pathlib import Path

from neurolessons.errors import CourseError
from neurolessons.formatting import THIN_SPACE
from neurolessons.publishing.page import Page
from neurolessons.publishing.source import FENCE, INLINE_CODE, pattern
from neurolessons.publishing.vendor import node_modules, run_tool

FORMULA = re.compile(
    r'<div class="arithmatex">\\\[(?P<display>.*?)\\\]</div>'
    r'|(?P<before>[(«]?)<span class="arithmatex">\\\((?P<inline>.*?)\\\)</span>'
    r"(?P<after>[.,;:!?)»]*)",
    re.DOTALL,
)
CODE = re.compile(r"<code\b.*?</code>", re.DOTALL)
# "$5/$6": no formula ends just before a digit.
PRICES = re.compile(r'<span class="arithmatex">\\\((\d[^<\\]*)\\\)</span>(?=\d)')
STRAY_DOLLAR = re.compile(r"(?<![\d])(?<!\d\s)\$(?!\d)[^\n<]*|\\[\[\]]\s")
DISPLAYED = pattern(
    FENCE,
    INLINE_CODE,
    r"(?P<margin>^[ >]*)?(?P<tex>\$\$[^$]+\$\$|(?<!\\)\\\[(?:(?!\n\n).)+?\\\]"
    r"|(?(margin)\\begin\{(?P<name>[a-z*]+)\}[^$]*?\\end\{(?P=name)\}(?= *$)|(?!)))(?P<end> *$)?",
    r"(?<!\\)(?:\$(?:[^$\n]|\n(?!\n))+\$|\\\((?:(?!\n\n).)*?\\\)|(?P<unclosed>\\\([^\n]*))",
)
COMMENT = re.compile(r"\s%[^\n]*\w[^\n]*\n")
NEVER_CLOSED = "bad TeX: a formula is never closed, at: "
STYLESHEET = "assets/katex/katex.css"

Formula = tuple[str, bool]  # the TeX, and whether it stands on its own line

_typeset: dict[Formula, dict[str, str]] = {}  # a server meets few new ones


def separate_displayed(markdown: str, page: Page) -> str:
    """Arithmatex sees a displayed formula only as a whole paragraph."""

    def separated(match: re.Match[str]) -> str:
        if text := match["unclosed"]:
            raise CourseError(page.place(text), f"{NEVER_CLOSED}{text:.80}")
        if not (tex := match["tex"]):
            return match[0]
        margin = match["margin"]
        # Under a list's item, a paragraph with fewer than four spaces would end the list.
        if margin is None or match["end"] is None or margin in ("  ", "   "):
            if tex.startswith(r"\[") and not re.search(r"[\\^_=]", tex[2:-2]):
                return match[0]  # escaped brackets, as in \[1\]
            tex = " ".join((tex if match["name"] else tex[2:-2]).split())
            return rf"{margin or ''}\(\displaystyle {tex}\)"
        lines = [line for line in match[0].split("\n") if line.strip(" >")]
        return "\n".join([match["margin"].rstrip(), *lines, match["margin"].rstrip()])

    return DISPLAYED.sub(separated, markdown)


def formula_of(match: re.Match[str]) -> Formula:
    tex = COMMENT.sub(" ", html.unescape(match["display"] or match["inline"]))
    tex = re.sub(r"(?<!\\)%", r"\\%", tex)  # a computed value may bring a per cent sign
    return " ".join(tex.replace(THIN_SPACE, r"\,").split()), bool(match["display"])


def check_dollars(page: Page) -> None:
    """A dollar that is neither a price nor escaped was meant to open a formula."""
    page.draft = PRICES.sub(r"$\1$", page.draft)
    stray = STRAY_DOLLAR.findall(FORMULA.sub(" ", CODE.sub(" ", page.draft)))
    if len(stray) > page.markdown.count(r"\$"):
        text = html.unescape(stray[-1])
        cause = (
            f"{NEVER_CLOSED}{text:.80}\n"
            r"Put no space just inside a $; in a table write \vert for |; &dollar; is a dollar sign"
            "\nAn HTML block around it needs the attribute `markdown`"
        )
        raise CourseError(page.place(text), cause)


def typeset(pages: list[Page]) -> None:
    """Replace every formula of every page, with one run of Node."""
    found = (formula_of(match) for page in pages for match in FORMULA.finditer(page.html))
    if new := list(set(found) - _typeset.keys()):
        script, katex = Path(__file__).with_name("render.cjs"), node_modules() / "katex"
        output = run_tool(["node", str(script), str(katex)], json.dumps(new))
        _typeset.update(zip(new, json.loads(output), strict=True))
    for page in pages:
        _replace(page)


def _replace(page: Page) -> None:
    def replacement(match: re.Match[str]) -> str:
        tex, _ = formula = formula_of(match)
        if "error" in (result := _typeset[formula]):
            raise CourseError(page.place(tex), f"bad TeX: {result['error']}, in ${tex}$")
        page.stylesheet(STYLESHEET)
        # A page translator would rewrite the letters of a formula.
        shown = re.sub(r'^<span class="[^"]*"', r'\g<0> translate="no"', result["html"])
        if match["display"]:
            return shown
        # Punctuation goes inside, or a line could break between a formula and its comma.
        return f'<span class="nl-math">{match["before"]}{shown}{match["after"]}</span>'

    page.html = FORMULA.sub(replacement, page.html)
