"""The course as MkDocs sees it: the files of all languages in one site, and a menu for each."""

import re
from collections.abc import Iterator

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

from neurolessons.errors import CourseError
from neurolessons.locales import LANGUAGES
from neurolessons.paths import is_dropping
from neurolessons.publishing.contents import HOME, Entry
from neurolessons.publishing.course import Build
from neurolessons.publishing.page import address
from neurolessons.publishing.source import PageSource

# Material's scripts are not used. The course's own are published under `Build.assets_folder`.
UNPUBLISHED = re.compile(
    r"assets/(images/favicon|.*\.map$|(?!stylesheets/).*\.(js|css)$)|sitemap.xml"
)


def uri(source: PageSource) -> str:
    return source.path.removeprefix("docs/")


def shown(source: PageSource, files: Files) -> Page:
    page = files.src_uris[uri(source)].page
    assert page
    return page


class PageFile(File):
    """A page whose Markdown comes from the build, whatever its source's format."""

    def __init__(self, source: PageSource, config: MkDocsConfig) -> None:
        built = f"{address(source.name, source.language)}index.html"
        super().__init__(uri(source), None, config.site_dir, True, dest_uri=built)
        self.source, self.content_string = source, ""

    def is_documentation_page(self) -> bool:
        return True


def site_files(found: Files, build: Build, config: MkDocsConfig) -> Files:
    own = {*config.extra_css, *map(str, config.extra_javascript)}
    own |= {"sitemap.xml"} & {file.src_uri for file in found if file.src_dir == config.docs_dir}
    listed = set(build.contents.files.values())
    files: dict[str, File] = {}
    for file in found:
        folder, _, rest = file.src_uri.partition("/")
        is_included = file.inclusion.value > InclusionLevel.DRAFT.value
        if not is_included and folder in LANGUAGES and rest in listed:
            raise CourseError(f"docs/{file.src_uri}", "is in nav, and excluded or a draft too")
        if not is_included or is_dropping(file.src_uri.rpartition("/")[2]):
            continue
        if file.is_documentation_page() and folder not in LANGUAGES:
            cause = "a page belongs in each language's folder, and in nav"
            raise CourseError(f"docs/{file.src_uri}", cause)
        is_page = file.is_documentation_page() or (folder in LANGUAGES and rest in listed)
        if not is_page and (file.src_uri in own or not UNPUBLISHED.match(file.src_uri)):
            if folder == LANGUAGES[0] and rest not in found.src_uris:
                file.dest_uri = rest
            files[file.src_uri] = file
    shared = list(_shared(list(files.values()), config))
    pages = (PageFile(source, config) for source in build.sources)
    # Of two files with one name the last is kept, so a language's own picture wins.
    return Files([*shared, *files.values(), *pages])


def _shared(files: list[File], config: MkDocsConfig) -> Iterator[File]:
    """A page may name a file of `docs/`, or of the first language, as if it lay beside it.

    Those of `docs/` come last, and win.
    """
    for file in sorted(files, key=lambda file: not file.src_uri.startswith(f"{LANGUAGES[0]}/")):
        folder, _, rest = file.src_uri.partition("/")
        if file.src_dir == config.docs_dir and folder not in LANGUAGES[1:]:
            for language in LANGUAGES:
                beside = f"{language}/{rest if folder == LANGUAGES[0] else file.src_uri}"
                alias = File(beside, None, config.site_dir, True, dest_uri=file.dest_uri)
                alias.abs_src_path = file.abs_src_path
                yield alias


def navigation(build: Build, language: str, files: Files) -> Navigation:
    pages: list[Page] = []

    def items(entries: tuple[Entry, ...]) -> Iterator[StructureItem]:
        for entry in entries:
            title = build.contents.title(entry, language)
            if entry.name in build.names:
                source = PageSource(entry.name, language)
                page, number = shown(source, files), build.contents.number(entry.name)
                page.title = (f"{number}. " if number else "") + (title or source.title)
                pages.append(page)
                yield page
            elif children := list(items(entry.children)):
                section = Section(title, children)
                for child in children:
                    child.parent = section
                yield section
            elif entry.target and not entry.name:
                yield Link(title, entry.target)

    menu = Navigation(list(items(build.contents.entries)), pages)
    for previous, page, following in zip([None, *pages], pages, [*pages[1:], None], strict=False):
        page.previous_page, page.next_page = previous, following
    menu.homepage = pages[build.names.index(HOME)]
    return menu
