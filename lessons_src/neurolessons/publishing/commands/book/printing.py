"""Chromium prints the document twice: the first print tells the page numbers for the second."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import Browser, Error, Page, ViewportSize
from pypdf import PdfReader
from pypdf.generic import Destination

from neurolessons.errors import CourseError
from neurolessons.publishing.browser import chromium, serving
from neurolessons.publishing.commands.book.chapter import SEPARATOR
from neurolessons.publishing.commands.book.document import FOLDER, document
from neurolessons.publishing.commands.book.edition import Edition
from neurolessons.publishing.progress import log

REFERRED_TO = re.compile(r' data-page-of="([^"]+)"')
UNPAINTED = "svg, .katex { visibility: hidden }"  # the first print needs only their room
# Each number has its room already, so writing it moves nothing.
WRITE_NUMBERS = """(pages) => {
    for (const place of document.querySelectorAll("[data-page-of]")) {
        place.textContent = pages[place.dataset.pageOf];
        place.parentElement.dataset.room = "000".slice(place.textContent.length);
    }
}"""
# A page is headed by the first chapter that opens on it, or else by the one that goes on. Chromium
# has no `string-set`, and a named page would force a break, so a head is its page number's symbol.
WRITE_HEADS = """([pages, count]) => {
    const openings = [...document.querySelectorAll("header[data-head]")];
    const heads = Array.from({ length: count }, (_, before) =>
        openings.find(({ id }) => pages[id] === before + 1) ??
        openings.findLast(({ id }) => pages[id] <= before));
    const style = (name, sources) => `@counter-style ${name} { system: cyclic; symbols:
        ${sources.map((source) => JSON.stringify(source?.dataset.head ?? "")).join(" ")} }`;
    const sheet = document.head.appendChild(document.createElement("style"));
    sheet.textContent = style("course", [document.body]) + style("chapter", heads);
}"""
# Of a page in book.css, so that media queries see the same while fitting as in print.
TEXT_AREA = ViewportSize(width=642, height=960)
PAPER_POINTS, POINTS_A_PIXEL = 842, 0.75
FIT = "async (failed) => (await import('./fitting.js')).fitPages(failed)"
LEAST_FULL = 0.61  # of a chapter's last page
PROOFS = 5  # at most


def print_editions(editions: list[Edition], folder: Path) -> Iterator[tuple[Path, int]]:
    """Gives each file and how many pages it has. The editions share one site."""
    with serving(editions[0].site) as url, chromium() as browser:
        for edition in editions:
            log.info("Printing %s", edition.file_name)
            try:
                content = _print(document(edition), url, browser)
            except Error as error:
                raise CourseError(edition.file_name, f"Chromium failed: {error.message}") from None
            (folder / edition.file_name).write_bytes(content)
            yield folder / edition.file_name, len(PdfReader(io.BytesIO(content)).pages)


def _print(html: str, url: str, browser: Browser) -> bytes:
    page = browser.new_page(viewport=TEXT_AREA)
    page.emulate_media(media="print")
    page.route(f"{url}book.html", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.route(f"{url}fitting.js", lambda route: route.fulfill(path=FOLDER / "fitting.js"))
    proof = _fitted_proof(page, f"{url}book.html")
    pages = _pages_of_anchors(proof)
    if unprinted := set(REFERRED_TO.findall(html)) - pages.keys():
        name, _, anchor = min(unprinted).partition(SEPARATOR)
        raise CourseError(name, f"a link leads to #{anchor}, which is not shown on paper")
    page.evaluate(WRITE_NUMBERS, pages)
    page.evaluate(WRITE_HEADS, [pages, len(proof.pages)])
    content = page.pdf(prefer_css_page_size=True, print_background=True, outline=True, tagged=True)
    page.close()  # not in a `finally`: after Ctrl+C it would fail, and hide the interruption
    return content


def _fitted_proof(page: Page, address: str) -> PdfReader:
    """Columns do not always break as paper does, so a chapter that ends short is fitted anew."""
    failed: dict[str, list[float]] = {}
    for _ in range(PROOFS):
        page.goto(address, timeout=0)
        chosen = page.evaluate(FIT, failed)
        unpainted = page.add_style_tag(content=UNPAINTED)
        proof = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
        unpainted.evaluate("(style) => style.remove()")
        places = proof.named_destinations
        short = [end for end in list(chosen)[:-1] if _fill(places[f"/{end}"]) < LEAST_FULL]
        if not short:
            break
        for end in short:
            failed.setdefault(end, []).append(chosen[end])
    return proof


def _fill(place: Destination) -> float:
    """How far down the text area it lies. Chromium counts as if that began at the paper's top."""
    return (PAPER_POINTS - float(place.top or 0)) / (TEXT_AREA["height"] * POINTS_A_PIXEL)


def _pages_of_anchors(pdf: PdfReader) -> dict[str, int]:
    return {
        unquote(name.removeprefix("/")): (pdf.get_destination_page_number(place) or 0) + 1
        for name, place in pdf.named_destinations.items()
    }
