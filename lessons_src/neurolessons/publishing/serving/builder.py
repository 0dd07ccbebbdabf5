"""The process that builds for the server. It takes a line for each save, and reports in JSON.

It lives apart so that it can be started again when the code of the build itself is edited.
"""

import gc
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig

from neurolessons.cache.facts import Facts, state_of
from neurolessons.cache.modules import course_modules
from neurolessons.cache.present import Present
from neurolessons.cache.recording import recording, unrecorded
from neurolessons.errors import CourseError
from neurolessons.paths import PACKAGE_FOLDER, files_in, name_of
from neurolessons.publishing.jobs import Results
from neurolessons.publishing.jobs.pool import POOL, Cancelled
from neurolessons.publishing.jobs.processes import private_streams
from neurolessons.publishing.plugin import CoursePlugin, configured, explain
from neurolessons.publishing.progress import show_progress
from neurolessons.publishing.serving.places import beyond_sources


class Site:
    """A built site that can be brought up to date."""

    def __init__(self, folder: Path, only: tuple[str, ...]) -> None:
        self._folder, self._only = folder, only
        self._built: tuple[CoursePlugin, MkDocsConfig] | None = None
        self._frame: Facts = {}  # what all pages rest on: settings, titles, theme and scripts

    def refresh(self, pages_are_ready: Callable[[bool], None]) -> None:
        """The callback is told whether anything that a page shows has changed."""
        present = Present()
        if self._built is None or present.changed(self._frame):
            return self._build_all(pages_are_ready)
        plugin, config = self._built
        if sources := plugin.build.outdated(present):
            try:
                with recording(self._frame, scratch=[self._folder]):
                    plugin.update(sources, config)
            except CourseError:
                if not Present().changed(self._frame):
                    raise
                return self._build_all(pages_are_ready)  # a cell may have saved the missing picture
        pages_are_ready(bool(sources))
        return plugin.build.finish()

    def files_read(self) -> set[str]:
        pages = self._built[0].build.pages if self._built else []
        own = (fact for fact in self._frame if not fact.partition(":")[2].startswith(("..", "/")))
        return beyond_sources(Results.read.union(own, *(page.facts for page in pages)))

    def _build_all(self, pages_are_ready: Callable[[bool], None]) -> None:
        self._built, self._frame = None, {}
        gc.unfreeze()
        with recording(self._frame, scratch=[self._folder]):
            plugin, config = configured(self._folder, self._only)
            plugin.in_place = True
            build(config)
        self._built = plugin, config
        pages_are_ready(True)
        gc.collect()
        gc.freeze()  # or now and then a save would wait while the collector walks every page


class Saves:
    """The server's orders, heard on a thread of their own so that one can cancel a build."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._asked = threading.Event()
        self._last: int | None = None  # the number of the newest save; None once the server is gone
        self._is_by_the_author = False  # any of the changes that are waiting
        threading.Thread(target=self._listen, args=[lines], daemon=True).start()

    def __iter__(self) -> Iterator[int]:
        while self._asked.wait():
            self._asked.clear()
            POOL.cancel(False)
            if (save := self._last) is None:
                return
            if self._is_by_the_author:
                self._is_by_the_author = False
                Results.since_save.clear()
            yield save

    def _listen(self, lines: Iterable[str]) -> None:
        for order in map(json.loads, lines):
            # What changed while a job ran may be its own output, and must not run it again.
            if order["cancel"] or not POOL.has_worked_since(order["moment"]):
                self._is_by_the_author = True
            self._last = order["save"]
            if order["cancel"]:
                POOL.cancel()
            self._asked.set()
        self._last = None
        POOL.cancel()
        self._asked.set()


def running_code() -> set[str]:
    return {f"file:{name_of(str(module.__file__))}" for module in course_modules().values()}


def is_running_old_code(at_start: Facts) -> bool:
    running = running_code()
    used = (fact for fact in at_start if fact in running or "/publishing/jobs/" in fact)
    return any(state_of(fact) != at_start[fact] for fact in used)


def main(folder: Path, only: tuple[str, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server ends it by closing its input
    orders, output = private_streams()
    show_progress()

    def report(**news: Any) -> None:
        with unrecorded():
            print(json.dumps(news), file=output, flush=True)

    site = Site(folder, only)
    code = {f"file:{file}": state_of(f"file:{file}") for file in files_in(PACKAGE_FOLDER)}
    for save in Saves(orders):
        if is_running_old_code(code):
            report(restart=True)
            break
        try:
            site.refresh(lambda changed, save=save: report(pages=save, changed=changed))  # type: ignore[misc]
            report(done=save, files=sorted(site.files_read()))
        except Cancelled:
            pass
        except Exception as error:
            report(done=save, files=sorted(site.files_read()), error=explain(error))
        code |= {fact: state_of(fact) for fact in running_code() - code.keys()}  # MkDocs's hooks
        POOL.abandon()
        POOL.warm_up()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main(Path(sys.argv[1]), tuple(sys.argv[2:]))
    POOL.close()
    os._exit(0)  # the listening thread holds standard input
