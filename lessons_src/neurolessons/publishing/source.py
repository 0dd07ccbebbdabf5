"""A page's source file, and the parts of it that the build looks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any
from urllib.parse import urlsplit

import yaml

from neurolessons.cache.present import summary
from neurolessons.errors import CourseError
from neurolessons.paths import read_source
from neurolessons.publishing.contents import Contents

FENCE = (
    r"^(?P<indent>[ \t>]*)(?P<ticks>`{3,}|~{3,})(?P<info>[^\n`]*)\n"
    r"(?P<code>.*?)^(?P=indent)(?P=ticks)[ \t]*$"
)
INLINE_CODE = r"(?<![\\`])(?P<span>`+)(?!`)(?:[^\n]|\n(?!\s*\n))+?(?<!`)(?P=span)(?!`)"
BLOCK = r"^/// *(?P<header>\w[^\n]*)\n(?P<body>(?:(?!^///).)*)^/// *$"
HEADING = r"^(?P<level>#{1,6}) (?P<title>[^\n]*?)(?: *\{:? *#(?P<anchor>[\w-]+) *\})? *$"
COMMENT = r"(?P<comment><!--.*?-->)"
EMPHASIS = re.compile(r"(`|\*\*?)(\S.*?)\1")
FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*\n", re.DOTALL)


def pattern(*alternatives: str) -> re.Pattern[str]:
    """Put FENCE first, and nothing inside fenced code is mistaken for the other alternatives."""
    return re.compile("|".join(alternatives), re.MULTILINE | re.DOTALL)


FENCES = pattern(FENCE)


def line_of(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1


def fenced_code(text: str, language: str) -> Iterator[re.Match[str]]:
    return (fence for fence in FENCES.finditer(text) if fence["info"].split()[:1] == [language])


@dataclass(frozen=True)
class Block:
    """`/// kind | argument | …`, a body, and `///`."""

    kind: str
    arguments: tuple[str, ...]
    body: str
    language: str
    page: str
    origin: str

    def expect(self, *arguments: str) -> None:
        """Refuse a body, and any other number of arguments than are named here."""
        if len(self.arguments) != len(arguments) or self.body.strip():
            header = " | ".join([self.kind, *arguments])
            raise CourseError(self.origin, f"expected `/// {header}` with nothing inside")

    @property
    def code(self) -> str:
        """The first Python fence, or nothing."""
        return next((fence["code"] for fence in fenced_code(self.body, "python")), "")

    @property
    def paragraphs(self) -> list[str]:
        prose = FENCES.sub("\n", self.body)
        return [part.strip() for part in re.split(r"\n\s*\n", prose) if part.strip()]


@dataclass(frozen=True)
class Document:
    meta: dict[str, Any]
    text: str  # without the front matter, but with its lines, so that line numbers hold
    title: str
    is_notebook: bool = False

    @cached_property
    def block_marks(self) -> list[re.Match[str]]:
        matches = pattern(FENCE, BLOCK, r"(?P<stray>^ *///)").finditer(self.text)
        return [match for match in matches if match["stray"] or match["header"]]


@dataclass(frozen=True)
class PageSource:
    name: str
    language: str
    is_still: bool = field(default=False, compare=False)  # its interactives are only figures

    @cached_property
    def path(self) -> str:
        file = Contents.read().files.get(self.name, f"{self.name}.md")
        return f"docs/{self.language}/{file}"

    @cached_property
    def document(self) -> Document:
        return _document(read_source(self.path), self.path)

    @property
    def text(self) -> str:
        return self.document.text

    @property
    def title(self) -> str:
        """With `summary`, all that other pages may show of this one."""
        return _title(self.name, self.language)

    @property
    def summary(self) -> str:
        return _summary(self.name, self.language)

    @cached_property
    def blocks(self) -> list[Block]:
        found = []
        for match in self.document.block_marks:
            origin = self.path if self.document.is_notebook else f"{self.path}:{line_of(match)}"
            if match["stray"]:
                raise CourseError(origin, "a block opens with `/// kind` and closes with `///`")
            kind, *arguments = (part.strip() for part in match["header"].split("|"))
            if self.is_still and kind == "interactive":
                kind, arguments = "figure", arguments[:1]
            found.append(
                Block(kind, tuple(arguments), match["body"], self.language, self.name, origin)
            )
        return found


@summary
def _title(name: str, language: str) -> str:
    return PageSource(name, language).document.title


@summary
def _summary(name: str, language: str) -> str:
    meta = PageSource(name, language).document.meta
    return str(meta.get("summary") or meta["description"])


@lru_cache(512)
def _document(source: str, path: str) -> Document:
    meta, text = _split(source, path) if path.endswith(".md") else ({}, "")
    if is_notebook := not path.endswith(".md") or bool({"jupyter", "jupytext"} & meta.keys()):
        from neurolessons.publishing.notebooks.plain import as_page

        meta, text = as_page(source, path)
    text = pattern(FENCE, INLINE_CODE, COMMENT).sub(_without_comment, text)
    _check_fences(text, path)
    _check_addresses(text, path)
    titles = (m["title"] for m in pattern(FENCE, HEADING).finditer(text) if m["level"] == "#")
    if not (title := next(titles, "")):
        needs = "a Markdown cell with a `# Title`" if is_notebook else "a `# Title {#top}`"
        raise CourseError(f"{path}:1", f"this page needs {needs}")
    if not meta.get("description"):
        raise CourseError(f"{path}:1", "the front matter needs a `description`")
    # Menus, the course map and search engines take these as they are.
    for words in map(str, [] if is_notebook else [title, meta["description"], meta.get("summary")]):
        if "{{" in words:
            line = source.count("\n", 0, source.find(words[words.index("{{") :][:8])) + 1
            raise CourseError(f"{path}:{line}", "a title, description or summary takes no values")
    return Document(meta, text, EMPHASIS.sub(r"\2", title), is_notebook)


def _check_fences(text: str, path: str) -> None:
    """A fence left open swallows the next one, whose faults would name a later line."""
    for fence in pattern(FENCE, r"(?P<open>^ *(`{3,}[^`\n]*|~{3,}[^\n]*)$)").finditer(text):
        if fence["open"] or re.search(rf"(?m)^{fence['indent']}{fence['ticks']}\w", fence["code"]):
            raise CourseError(f"{path}:{line_of(fence)}", "this fence of code is never closed")


def _check_addresses(text: str, path: str) -> None:
    for link in pattern(FENCE, INLINE_CODE, r"\]\((?P<address>[^)\s]*)").finditer(text):
        try:
            urlsplit(link["address"] or "")
        except ValueError as error:
            cause = f"bad address {link['address']}: {error}"
            raise CourseError(f"{path}:{line_of(link)}", cause) from None


def _without_comment(match: re.Match[str]) -> str:
    """What is commented out is neither computed nor published. Its lines stay, to be counted."""
    return "<!--" + "\n" * match[0].count("\n") + "-->" if match["comment"] else match[0]


def _split(source: str, path: str) -> tuple[dict[str, Any], str]:
    if not (head := FRONT_MATTER.match(source)):
        return {}, source
    try:
        meta = yaml.load(head[1], yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 2 if error.problem_mark else 1
        cause = f"bad front matter: {error.problem}; quote a text that holds a colon"
        raise CourseError(f"{path}:{line}", cause) from None
    text = "\n" * head[0].count("\n") + source[head.end() :]
    return meta if isinstance(meta, dict) else {}, text
