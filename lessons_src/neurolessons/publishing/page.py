"""A page in the making: what blocks and steps may add to it."""

import posixpath
import re
from collections import defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

from neurolessons.cache.facts import Facts
from neurolessons.cache.recording import unrecorded
from neurolessons.errors import CourseError
from neurolessons.locales import LANGUAGES
from neurolessons.paths import locate, read_source
from neurolessons.publishing.compiler import values
from neurolessons.publishing.jobs import Results
from neurolessons.publishing.source import PageSource

# Private-use characters, which Markdown leaves alone.
PLACEHOLDER = re.compile("<p>\ue000(\\d+)\ue001</p>|\ue000(\\d+)\ue001")
PROSE_FOLDERS = ("lessons_src/notebooks/", "lessons_src/exercises/", "lessons_src/workshops/")
NUMBER = re.compile(r"[−+]?\d[\d\u202f]*(?:\.\d+)?")


def address(name: str, language: str) -> str:
    """Where a page is published. These are a promise to readers.

    >>> address("index", "uk"), address("xor", "uk"), address("index", "ru"), address("xor", "ru")
    ('', 'xor/', 'ru/', 'ru/xor/')
    """
    folder = "" if language == LANGUAGES[0] else f"{language}/"
    return folder if name == "index" else f"{folder}{name}/"


@dataclass(eq=False)
class Page:
    source: PageSource
    site_url: str  # empty until the site has an address
    assets: str  # the folder of scripts and styles, named after their content
    results: Results
    facts: Facts = field(default_factory=dict)  # all that the page was made from
    markdown: str = ""
    draft: str = ""  # the Markdown as HTML, with its placeholders and its TeX
    html: str = ""
    is_published: bool = False  # in the site's folder, with every check passed
    scripts: list[str] = field(default_factory=list)
    stylesheets: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    figures: dict[str, list[dict[str, str]]] = field(default_factory=dict)  # panels, by anchor
    alternatives: dict[str, str] = field(default_factory=dict)  # of figures, by anchor
    run_code: set[str] = field(default_factory=set)  # a notebook's cells, which its kernel checks
    # The template's state: the section being filled, and the names that the page has set.
    section: str = ""
    names: dict[str, Any] = field(default_factory=dict)
    numbers: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    _fragments: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def language(self) -> str:
        return self.source.language

    @property
    def title(self) -> str:
        return self.source.document.title

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def address(self) -> str:
        return address(self.name, self.language)

    @unrecorded()  # or the save that mends a fault would rebuild every page
    def place(self, text: str) -> str:
        """The file and line that a piece of the page most likely comes from."""
        files = (fact.removeprefix("file:") for fact in self.facts)
        paths = [self.path, *(file for file in files if file.startswith(PROSE_FOLDERS))]
        matcher, longest, found = SequenceMatcher(b=text[:300], autojunk=False), 0, self.path
        for path in filter(lambda path: locate(path).is_file(), paths):
            for number, line in enumerate(read_source(path).split("\n"), 1):
                matcher.set_seq1(line)
                if (size := matcher.find_longest_match().size) > longest:
                    longest, found = size, f"{path}:{number}"
        return found

    def raw(self, html: str) -> str:
        """A placeholder that carries HTML through Markdown; alone, it replaces its paragraph."""
        self._fragments.append(html)
        return f"\ue000{len(self._fragments) - 1}\ue001"

    def restore(self, html: str) -> str:
        return PLACEHOLDER.sub(lambda m: self.restore(self._fragments[int(m[1] or m[2])]), html)

    def fill(self, text: str, origin: str, **more_names: Any) -> str:
        names = {"language": self.language, **self.names, **more_names}
        try:
            jobs = values.experiments(text, origin, names)
            names |= {name: self.results[job] for name, job in jobs.items()}
            return values.render(text, origin, names, self._record)
        except values.TemplateFault as fault:
            if origin == self.path:
                raise
            # The text is a piece of a block or of a notebook, whose lines it does not keep.
            raise CourseError(self.place(fault.line), fault.cause) from None

    def _record(self, value: str) -> None:
        self.numbers[self.section].update(NUMBER.findall(value))

    def url(self, site_path: str) -> str:
        """A path from the site's root, as a link that works under any prefix."""
        relative = posixpath.relpath(f"/{site_path}", f"/{self.address}")
        return relative + "/" if site_path.endswith("/") or not site_path else relative

    def asset(self, path: str) -> str:
        """The link to a script or style that the sources know as `assets/…`."""
        return self.url(path.replace("assets", self.assets, 1))

    def public_url(self, site_path: str) -> str:
        """A full address if the site has one, and otherwise a relative link."""
        return self.site_url + site_path if self.site_url else self.url(site_path)

    def file(self, site_path: str, content: bytes | str) -> str:
        self.files[site_path] = content.encode() if isinstance(content, str) else content
        return self.url(site_path)

    def script(self, site_path: str) -> None:
        if site_path not in self.scripts:
            self.scripts.append(site_path)

    def stylesheet(self, site_path: str) -> None:
        if site_path not in self.stylesheets:
            self.stylesheets.append(site_path)
