"""Notices saves, from the operating system's own events."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

from neurolessons.cache.facts import Facts, state_of
from neurolessons.paths import COURSE, PACKAGE, is_dropping
from neurolessons.publishing.serving.session import Session

SETTLE_SECONDS = 0.02  # one save is several events
CHANGES = ("created", "modified", "moved", "deleted", "events_lost")
# Only a change to these ends a running job. A job may write files too, and must not end itself.
SOURCE_SUFFIXES = (".py", ".md", ".yml", ".ipynb")
NOT_SOURCES = ("node_modules", "site", "venv", "figures", "pdf", "screenshots", "tests")


class Watcher(FileSystemEventHandler):
    def __init__(self, session: Session) -> None:
        self._session, self._observer = session, Observer()
        session.on_files_read = self.watch
        self._watched: dict[Path, ObservedWatch] = {}
        self._folders: list[Path] = []  # with all that is inside
        self._files: set[Path] = set()
        self._states: Facts = {}  # of the sources, as last saved
        self._paths: list[str] = []
        self._pending = threading.Event()

    def start(self) -> None:
        folders = [f for f in COURSE.iterdir() if f.is_dir() and not is_dropping(f.name)]
        for folder in folders if PACKAGE.is_relative_to(COURSE) else [PACKAGE]:
            if folder.name not in NOT_SOURCES:
                self._folders.append(folder.resolve())
                self._add(folder.resolve())
        self._add(COURSE)
        self._observer.start()
        threading.Thread(target=self._report, daemon=True).start()

    def watch(self, files: list[str]) -> None:
        """Also the folders of these files; for a folder that is not there, where it will appear."""
        known, folders = len(self._files), {*self._folders}
        for file in map(Path, files):
            self._files.add(file)
            while not file.parent.exists() and file != file.parent:
                self._files.add(file := file.parent)
            folders.add(file if file.is_dir() and not file.is_symlink() else file.parent)
        if sum(map(self._add, folders)) or len(self._files) > known:
            self._session.saved()  # one may have changed before it was watched

    def on_any_event(self, event: FileSystemEvent) -> None:
        if event.event_type not in CHANGES or (
            event.is_directory and event.event_type == "modified"
        ):
            return
        # A watch goes with its folder. The rebuild ends in `watch`, which sets another.
        is_gone = event.event_type in ("moved", "deleted")
        lost = self._watched.pop(Path(os.fsdecode(event.src_path)), None) if is_gone else None
        if lost:
            self._observer.unschedule(lost)
        for path in map(os.fsdecode, filter(None, (event.src_path, event.dest_path))):
            if lost or self._matters(Path(path)):
                self._session.saving()
                self._paths.append(path)
                self._pending.set()

    def _matters(self, file: Path) -> bool:
        """Not, for one, a log of this very server in the course's folder."""
        if file in self._files or (file.parent in self._files and not is_dropping(file.name)):
            return True
        for folder in self._folders:
            if file.is_relative_to(folder):
                return not any(map(is_dropping, file.relative_to(folder).parts))
        return file.parent == COURSE and file.suffix in (*SOURCE_SUFFIXES, ".json")

    def _add(self, folder: Path) -> bool:
        if folder not in self._watched and folder.is_dir():
            with suppress(FileNotFoundError):  # deleted just now
                is_source = folder in self._folders
                self._watched[folder] = self._observer.schedule(
                    self, str(folder), recursive=is_source
                )
                return True
        return False

    def _report(self) -> None:
        while self._pending.wait():
            time.sleep(SETTLE_SECONDS)
            self._pending.clear()
            paths, self._paths = self._paths, []
            states = {p: state_of(f"file:{p}") for p in set(paths) if p.endswith(SOURCE_SUFFIXES)}
            is_edited = not states.items() <= self._states.items()
            self._states |= states
            self._session.saved(is_edited, max(map(_last_changed, set(paths)), default=0))


def _last_changed(path: str) -> float:
    """Of a file that is gone, when its folder did."""
    for place in (Path(path), *Path(path).parents):
        with suppress(OSError):
            status = place.lstat()
            return max(status.st_mtime, status.st_ctime)
    return time.time()
