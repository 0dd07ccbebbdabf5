"""The MkDocs plugin: it calls the stages of a `Build` from MkDocs's own."""

import logging
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

import click
from jinja2 import Environment
from mkdocs.commands.build import _build_page, _populate_page
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException, PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.templates import TemplateContext

from neurolessons.cache import store
from neurolessons.cache.recording import unrecorded
from neurolessons.errors import CourseError
from neurolessons.locales import LANGUAGES, labels
from neurolessons.paths import COURSE
from neurolessons.publishing.adapter import structure
from neurolessons.publishing.adapter.clashes import refusing_clashes
from neurolessons.publishing.adapter.options import check_options
from neurolessons.publishing.adapter.output import Replacement
from neurolessons.publishing.contents import CONFIG, Contents
from neurolessons.publishing.course import Build
from neurolessons.publishing.page import Page, address
from neurolessons.publishing.progress import log
from neurolessons.publishing.settings import ONLY, chosen_pages, settle_environment
from neurolessons.publishing.source import PageSource

THEME = Path(__file__).with_name("theme")


@contextmanager
def _as_mkdocs_error() -> Iterator[None]:
    try:
        yield
    except CourseError as error:
        raise PluginError(str(error)) from error


class CoursePlugin(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    only: tuple[str, ...] = ()  # the pages of a draft
    in_place = False  # a server's folder needs no guarding
    build: Build

    _command = "build"
    _replacement: Replacement | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._command = command

    @_as_mkdocs_error()
    def on_config(self, config: MkDocsConfig) -> None:
        if self._command == "serve":
            # MkDocs's server builds every page after every save, and shows no error.
            from neurolessons.publishing.serving.server import serve

            opens = bool(click.get_current_context().params["open_in_browser"])
            serve(config.dev_addr.host, config.dev_addr.port, chosen_pages(), opens)
            sys.exit()
        check_options(config)
        if os.environ.get(ONLY) and not self.only:
            log.info("Building every page: %s limits only `serve` and `figures`", ONLY)
        with unrecorded():
            settle_environment()
        if not self.in_place:
            self._replacement = Replacement(Path(config.site_dir), is_draft=bool(self.only))
            config.site_dir = str(self._replacement.folder)
        self.build = Build(Path(config.site_dir), config.site_url or "", self.only, self.in_place)
        for page in self.build.begin(self.build.sources):
            if page.source.document.is_notebook:
                self.build.markdown(page)  # it may save a picture, and MkDocs lists the files next
        config.nav = list(map(structure.uri, self.build.sources))
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(THEME))
        config.theme.static_templates.discard("sitemap.xml")

    @_as_mkdocs_error()
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self._files = structure.site_files(files, self.build, config)
        return self._files

    @_as_mkdocs_error()
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._menus = {code: structure.navigation(self.build, code, files) for code in LANGUAGES}

    @event_priority(100)  # other plugins get the finished Markdown
    @_as_mkdocs_error()
    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, **_: Any) -> str:
        assert isinstance(page.file, structure.PageFile)
        ours = self.build.page(page.file.source)
        number = self.build.contents.number(ours.name)
        page.meta = {**ours.source.document.meta, "course": ours, "lesson": number}
        return self.build.markdown(ours)

    @_as_mkdocs_error()
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, **_: Any) -> None:
        """MkDocs has now made HTML of every page."""
        env.loader.encoding = "utf-8-sig"  # type: ignore[union-attr]
        env.globals.update(labels=labels, languages=LANGUAGES, address=address)
        self._templates = env
        self._complete(self.build.pages, config)

    def on_page_context(
        self, context: TemplateContext, /, *, page: MkDocsPage, config: MkDocsConfig, **_: Any
    ) -> None:
        language = config.theme["language"] = page.meta["course"].language
        context["nav"] = self._menus[language]

    @event_priority(-100)
    @_as_mkdocs_error()
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with refusing_clashes(self._files, config):
            self.build.write_assets()
            self.build.write_files(self.build.pages)
            self.build.finish()
        self.build.check_links(self.build.pages)
        if self._replacement:
            self._replacement.commit()
            config.site_dir = str(self._replacement.site)
        self.on_shutdown()
        store.forget_unused()

    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()

    def on_shutdown(self) -> None:
        if self._replacement:
            self._replacement.discard()
            self._replacement = None

    def update(self, sources: list[PageSource], config: MkDocsConfig) -> None:
        """Make these pages of the built site anew, by the steps of MkDocs's own build."""
        pages = self._complete(self.build.begin(sources), config)
        documents = self._files.documentation_pages()
        for page in pages:
            shown = structure.shown(page.source, self._files)
            _build_page(shown, config, documents, self._menus[page.language], self._templates)
        self.build.write_files(pages)
        self.build.check_links(pages)

    def _complete(self, begun: list[Page], config: MkDocsConfig) -> list[Page]:
        pages = {p: structure.shown(p.source, self._files) for p in self.build.compile(begun)}
        for page, shown in pages.items():
            if shown.meta["course"] is not page:
                _populate_page(shown, config, self._files)
            page.draft = shown.content or ""
        self.build.complete(list(pages))
        for page, shown in pages.items():
            shown.content = page.html
        return list(pages)


def configured(
    site: Path, only: tuple[str, ...], strict: bool = False
) -> tuple[CoursePlugin, MkDocsConfig]:
    """The course's settings, for a build that does not go through MkDocs's command line."""
    os.environ["NO_MKDOCS_2_WARNING"] = "1"  # about an MkDocs that this package does not accept
    Contents.read()  # which names the line of bad YAML
    complaints = BufferingHandler(100)  # MkDocs logs the causes, and raises without them
    logging.getLogger("mkdocs.config").addHandler(complaints)
    try:
        config = load_config(str(COURSE / CONFIG), site_dir=str(site), strict=strict)
    except Abort:
        raise CourseError(CONFIG, "\n".join(r.getMessage() for r in complaints.buffer)) from None
    finally:
        logging.getLogger("mkdocs.config").removeHandler(complaints)
    if not isinstance(plugin := config.plugins.get("neurolessons"), CoursePlugin):
        raise CourseError(CONFIG, "`plugins` must list neurolessons")
    plugin.only = only
    return plugin, config


def explain(error: BaseException) -> str:
    """A fault in the sources is told in its own words, and any other with its traceback."""
    cause: BaseException | None = error
    while cause and not isinstance(cause, CourseError):
        cause = cause.__cause__ or cause.__context__
    if cause or isinstance(error, MkDocsException):
        return str(cause or error)
    return "".join(traceback.format_exception(error))
