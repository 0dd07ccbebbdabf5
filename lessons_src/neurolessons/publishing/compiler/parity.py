"""Translations may differ in their words only."""

import html
import re
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations, zip_longest
from typing import NamedTuple
from urllib.parse import urljoin

from neurolessons.errors import CourseError
from neurolessons.locales import LANGUAGES, numbers_in
from neurolessons.publishing.compiler.examples import LISTING, code_of
from neurolessons.publishing.compiler.formulas import FORMULA, formula_of
from neurolessons.publishing.compiler.markup_faults import SHOWN_HEADING
from neurolessons.publishing.page import PLACEHOLDER, Page
from neurolessons.publishing.source import PageSource

SECTION = re.compile(r'(?=<h[1-6] id="([^"]*)")')
WORDS_IN_TEX = re.compile(r"\\text\{[^{}]*\}|\s")
LINK = re.compile(r'<a href="(?![a-z]+:|//)([^"]*)"')  # another site may have its own translation
LANGUAGE_FOLDER = re.compile(rf"^/({'|'.join(LANGUAGES)})/")
SHAPES = {
    "table rows": "<tr",
    "table cells": "<td",
    "list items": "<li",
    "pictures": "<img",
    "boxes": '<div class="admonition',
    "folded boxes": "<details",
}
WORDS_IN_CODE = re.compile(r"""(?s)(\"\"\"|'''|"|')(?:\\.|.)*?\1|#[^\n]*""")
POWER = re.compile(r"[⁻⁰¹²³⁴-⁹]+|[₀-₉]+|[¼-¾⅐-⅞]")
CLAUSE_END = re.compile(r"[.,;:!?](?=\s|$)|\s—\s|</(?:p|li|td|th|h\d|div|summary)>")
LONG_WORD = re.compile(r"[^\W\d⁰¹²³⁴-⁹₀-₉¼-¾⅐-⅞]{3,}")


class Mention(NamedTuple):
    number: str
    clause: int
    phrase: int  # of the clause. No word order changes one, such as «3 із 5» or 1/2
    words: str


class Outline:
    """What a page holds besides words. Word order differs, so most is compared by section."""

    def __init__(self, page: Page) -> None:
        self.anchors = [f"{'#' * int(n)} #{a}" for n, a, _ in SHOWN_HEADING.findall(page.draft)]
        self.code = [line for code in code_of(page.draft) for line in code.splitlines()]
        self.displayed: list[str] = []
        self.inline: dict[str, set[str]] = defaultdict(set)
        self.shapes: dict[str, set[str]] = {}
        self.mentions = {
            f"{name} (text alternative)": _mentions(text)
            for name, text in page.alternatives.items()
        }
        meta = page.source.document.meta
        self.mentions["(front matter)"] = _mentions(f"{meta['description']}. {meta.get('summary')}")
        if page.source.document.is_notebook:
            # Each language has its own copy of the code, with its own comments and labels.
            self.code = WORDS_IN_CODE.sub(_only_numbers, "\n".join(self.code)).split()
        parts = ["", *SECTION.split(LISTING.sub("", page.draft))]
        for section, content in zip(parts[::2], parts[1::2], strict=True):
            for tex, is_displayed in map(formula_of, FORMULA.finditer(content)):
                add = self.displayed.append if is_displayed else self.inline[section].add
                add(WORDS_IN_TEX.sub(lambda words: "".join(numbers_in(words[0])), tex))
            self.mentions[section] = _mentions(content)
            self.shapes[section] = {f"{content.count(t)} {name}" for name, t in SHAPES.items()}


_outline = lru_cache(16)(Outline)


def check_blocks(original: PageSource, translation: PageSource) -> None:
    for theirs, ours in zip_longest(original.blocks, translation.blocks):
        origins = (
            theirs.origin if theirs else original.path,
            ours.origin if ours else translation.path,
        )
        headers = ([" | ".join([b.kind, *b.arguments])] if b else [] for b in (theirs, ours))
        for what, sides in (
            ("blocks", headers),
            ("code", (b.code.splitlines() for b in (theirs, ours))),
        ):
            if difference := _first_difference(*sides):
                there, here = difference
                cause = f"differs from {origins[0]} in {what}: `{here}` here, `{there}` there"
                raise CourseError(origins[1], cause)


def check_pages(original: Page, translation: Page) -> None:
    first, second = _outline(original), _outline(translation)

    def fault(what: str, details: str, ours: str, theirs: str) -> CourseError:
        here = translation.place(ours) if ours else translation.path
        there = original.place(theirs) if theirs else original.path
        return CourseError(here, f"differs from {there} in {what}: {details}")

    def same_order(what: str, *sides: list[str]) -> None:
        if difference := _first_difference(*sides):
            theirs, ours = difference
            raise fault(what, f"`{ours}` here, `{theirs}` there", ours, theirs)

    def same_sets(what: str, theirs: dict[str, set[str]], ours: dict[str, set[str]]) -> None:
        for section in {**theirs, **ours}:
            there, here = theirs.get(section, set()), ours.get(section, set())
            if here != there:
                extra, lacking = sorted(here - there), sorted(there - here)
                details = f"#{section}: only here {extra}, only there {lacking}"
                sides = _around(second, section, extra), _around(first, section, lacking)
                raise fault(what, details, *sides)

    same_order("heading anchors", first.anchors, second.anchors)
    same_order("code", first.code, second.code)
    same_sets("computed values", original.numbers, translation.numbers)
    same_order("formulas", first.displayed, second.displayed)
    same_sets("formulas", first.inline, second.inline)
    same_sets("numbers", _numbers(first), _numbers(second))
    same_sets("layout", first.shapes, second.shapes)
    for section, theirs in first.mentions.items():
        if swap := _swap(theirs, second.mentions.get(section, [])):
            one, other, moved = swap
            details = (
                f"#{section}: {one.number} comes before {other.number} there, and after it here."
                " Only numbers of one clause, with words between them, may change places"
            )
            raise fault("the order of numbers", details, moved.words, one.words)


def check_links(original: Page, translation: Page) -> None:
    """Once no link is dead, which is the plainer fault."""
    theirs, ours = _targets(original), _targets(translation)
    if differing := theirs.keys() ^ ours.keys():
        section, target = key = min(differing)
        page, link = (translation, ours[key]) if key in ours else (original, theirs[key])
        other = original if key in ours else translation
        cause = f"differs from {other.path} in links: #{section} leads to {target} only here"
        raise CourseError(page.place(f"{link.lstrip('./').replace('/', '.md')})"), cause)


def _targets(page: Page) -> dict[tuple[str, str], str]:
    """Each link, by its section and by where it leads, whatever the language."""
    parts = ["", *SECTION.split(page.draft)]
    return {
        (section, LANGUAGE_FOLDER.sub("/", urljoin(f"/{page.address}", link))): link
        for section, content in zip(parts[::2], parts[1::2], strict=True)
        for link in LINK.findall(content)
    }


def _only_numbers(words: re.Match[str]) -> str:
    return "".join(f" {number} " for number in sorted(numbers_in(words[0])))


def _first_difference(first: list[str], second: list[str]) -> tuple[str, str] | None:
    pairs = zip_longest(map(str.rstrip, first), map(str.rstrip, second), fillvalue="(nothing)")
    return next((pair for pair in pairs if pair[0] != pair[1]), None)


def _mentions(content: str) -> list[Mention]:
    """The numbers of prose and inline formulas. A subscript or a power only names something."""

    def as_numbers(formula: re.Match[str]) -> str:
        tex = "" if formula["display"] else formula_of(formula)[0]
        tex = re.sub(r"[_^](\{[^{}]*\}|\w)", "", tex).replace(r"\,", "").replace(r"\%", "%")
        return f" {' ~ '.join(numbers_in(tex))} {formula['after'] or ''}"

    content = re.sub(r'<img alt="([^"]*)"[^>]*>', r" \1 ", content)
    clauses = CLAUSE_END.split(FORMULA.sub(as_numbers, PLACEHOLDER.sub(" ", content)))
    texts = (html.unescape(re.sub(r"<[^>]*>", "", clause)) for clause in clauses)
    return [
        Mention(number, clause, phrase, text.strip())
        for clause, text in enumerate(texts)
        for phrase, part in enumerate(LONG_WORD.split(text))
        for number in numbers_in(part) + POWER.findall(part)
    ]


def _numbers(outline: Outline) -> dict[str, set[str]]:
    return {name: {m.number for m in mentions} for name, mentions in outline.mentions.items()}


def _around(outline: Outline, section: str, things: list[str]) -> str:
    """Words by which to find the first of these things in the source, or else its section."""
    mentions = outline.mentions.get(section, [])
    is_formula = bool(things) and things[0] in outline.inline[section]
    fallback = things[0] if is_formula else f"{{#{section}}}"
    return next((m.words for m in mentions if m.number in things), fallback)


def _swap(first: list[Mention], second: list[Mention]) -> tuple[Mention, Mention, Mention] | None:
    """Two numbers of `first` that word order cannot have swapped, and where the former went."""
    counts = [Counter(mention.number for mention in side) for side in (first, second)]
    places: dict[str, list[int]] = defaultdict(list)
    for place, mention in enumerate(second):
        places[mention.number].append(place)
    # One language may repeat a number where the other says "it".
    pairs = [
        (mention, places[mention.number].pop(0))
        for mention in first
        if counts[0][mention.number] == counts[1][mention.number]
    ]
    for (one, one_place), (other, other_place) in combinations(pairs, 2):
        moved, passed = second[one_place], second[other_place]
        is_apart = one.clause != other.clause and moved.clause != passed.clause
        is_joined = all(
            (a.clause, a.phrase) == (b.clause, b.phrase) for a, b in [(one, other), (moved, passed)]
        )
        if one_place > other_place and (is_apart or is_joined):
            return one, other, moved
    return None
