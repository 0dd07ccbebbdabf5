"""The table of contents: `nav` of mkdocs.yml, held against the files that exist."""

import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from neurolessons.errors import CourseError
from neurolessons.locales import LANGUAGES
from neurolessons.paths import is_dropping, locate, read_source
from neurolessons.yaml_source import parse_yaml

CONFIG = "mkdocs.yml"
HOME = "index"
PAGE_SUFFIXES = (".md", ".ipynb", ".py")
REFERENCE_PAGE = "glossary"  # the section that holds it has no lessons


def site_address() -> str:
    """Where the site will be published, ending in a slash; empty if that is not set."""
    url = os.environ.get("NEUROLESSONS_SITE_URL", "")
    return url and url.rstrip("/") + "/"


@dataclass(frozen=True)
class Entry:
    """A section has `children`. Anything else has a `target`: a page's file, or an address."""

    title: str = ""
    target: str = ""
    children: tuple["Entry", ...] = ()

    @property
    def name(self) -> str:
        """A page's name; empty for a section or a link."""
        is_page = self.target.endswith(PAGE_SUFFIXES) and "://" not in self.target
        return posixpath.splitext(self.target)[0] if is_page else ""

    def pages(self) -> Iterator["Entry"]:
        if self.name:
            yield self
        for child in self.children:
            yield from child.pages()


@dataclass(frozen=True)
class Contents:
    """Pages in a section are numbered lessons, but for those of the reference section."""

    entries: tuple[Entry, ...]
    translations: dict[str, dict[str, str]]  # of the titles in `nav`, by language

    @staticmethod
    def read() -> "Contents":
        return _parse(read_source(CONFIG))

    @cached_property
    def files(self) -> dict[str, str]:
        """Each page's file in a language's folder, in reading order."""
        return {page.name: page.target for entry in self.entries for page in entry.pages()}

    @cached_property
    def listed(self) -> list[str]:
        return list(self.files)

    @cached_property
    def parts(self) -> list[Entry]:
        sections = [entry for entry in self.entries if not entry.target]
        holders = [s for s in sections if any(page.name == REFERENCE_PAGE for page in s.pages())]
        return [section for section in sections if section not in (holders or sections[-1:])]

    @cached_property
    def lessons(self) -> list[str]:
        return [page.name for part in self.parts for page in part.pages()]

    def number(self, name: str) -> int | None:
        return self.lessons.index(name) + 1 if name in self.lessons else None

    def title(self, entry: Entry, language: str) -> str:
        """An entry's title in `nav`. Empty for a page that goes by its own heading."""
        if language == LANGUAGES[0] or not entry.title:
            return entry.title
        title = self.translations.get(language, {}).get(entry.title, "")
        if not title and not entry.name and not entry.title.isascii():
            cause = f"«{entry.title}» of nav is missing from extra.nav_translations.{language}"
            raise CourseError(CONFIG, cause)
        return title or ("" if entry.name else entry.title)

    def pages(self, only: tuple[str, ...] = ()) -> list[str]:
        """The pages to build, in reading order, once every language is known to have them."""
        if unknown := set(only) - set(self.listed):
            raise CourseError("--only", f"nav has no page {min(unknown)!r}")
        names = [name for name in self.listed if not only or name in (HOME, *only)]
        for language in LANGUAGES:
            folder = locate(f"docs/{language}")
            found = {file.name for file in folder.glob("*") if not is_dropping(file.name)}
            if missing := {self.files[name] for name in names} - found:
                cause = "missing translation: nav lists this page"
                raise CourseError(f"docs/{language}/{min(missing)}", cause)
            pages = {file for file in found if file.endswith((".md", ".ipynb"))}
            if unlisted := {f for f in pages if posixpath.splitext(f)[0] not in self.files}:
                cause = f"this page is missing from nav in {CONFIG}"
                raise CourseError(f"docs/{language}/{min(unlisted)}", cause)
        return names


@lru_cache(1)
def _parse(text: str) -> Contents:
    config = parse_yaml(text, CONFIG)
    if not isinstance(config, dict) or not isinstance(config.get("nav"), list):
        raise CourseError(CONFIG, "`nav` must list the pages")
    root = Entry(children=tuple(_entry(item, text) for item in config["nav"]))
    names = [page.name for page in root.pages()]
    if HOME not in names:
        raise CourseError(CONFIG, f"nav must list {HOME}.md")
    for name in names:
        if names.count(name) > 1:
            raise CourseError(_place(f"{name}.", text), f"nav lists the page {name!r} twice")
        if name in LANGUAGES[1:]:
            raise CourseError(_place(f"{name}.", text), f"{name}/ is a language's address")
        if "/" in name:
            cause = f"{name!r}: a page lies in its language's folder itself"
            raise CourseError(_place(name, text), cause)
    return Contents(root.children, (config.get("extra") or {}).get("nav_translations") or {})


def _place(words: str, text: str) -> str:
    """The last line of `nav` that holds these words."""
    nav = re.search(r"(?ms)^nav:.*?(?=^\w|\Z)", text)
    found = text.rfind(words, *nav.span()) if nav else -1
    return CONFIG if found < 0 else f"{CONFIG}:{len(text[: found + 1].splitlines())}"


def _entry(item: Any, text: str) -> Entry:
    if isinstance(item, dict) and len(item) != 1:
        cause = f"expected one `title: page` in nav, not {item}"
        raise CourseError(_place(f"- {next(iter(item), '')}", text), cause)
    title, content = next(iter(item.items())) if isinstance(item, dict) else ("", item)
    if isinstance(content, list):
        return Entry(title, children=tuple(_entry(child, text) for child in content))
    entry = Entry(title, str(content).removeprefix("./"))
    if not entry.name and not (title and ":" in entry.target):
        cause = f"{content!r} in nav is neither a page nor a titled address"
        raise CourseError(_place(str(content), text), cause)
    return entry
