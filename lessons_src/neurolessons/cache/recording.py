"""Record what a computation really reads: modules, files, folders and environment variables.

Python's audit events report most of it, so authors have no rule to keep. Installed libraries are
left out; `libraries()` stands for them all.
"""

import os
import re
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, wraps
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from neurolessons.cache import callers
from neurolessons.cache.callers import SITE_FOLDERS, by_the_course, is_library
from neurolessons.cache.facts import OUTPUT, UNSEEN, Facts, state_of
from neurolessons.paths import COURSE, PACKAGE, name_of

# What libraries keep outside their own folders.
_THEIR_FILES = re.compile(
    r"[/\\](\.pdbrc|fontlist-v[\d.]+json|python\d+\.zip|share[/\\]jupyter\b.*)$"
)
_COURSE, _PACKAGE = f"{COURSE}{os.sep}", f"{PACKAGE}{os.sep}"
_PROGRAM_EVENTS = {"subprocess.Popen", "os.system", "os.posix_spawn"}


@dataclass
class _Recording:
    facts: Facts
    scratch: set[str]  # folders that hold no input
    written: set[str] = field(default_factory=set)
    made: set[str] = field(default_factory=set)  # emptied before any look, and so no input


# It holds `UNSEEN` once an unknown compiled library is loaded, since that is heard of only once.
LOADED: Facts = {}

_active: list[_Recording | None] = [None]
_thread = threading.local()
_own_name = cache(name_of)  # any other depends on the current folder, or on links


@contextmanager
def recording(facts: Facts, scratch: Sequence[str | Path] = ()) -> Iterator[Facts]:
    """Add to `facts` what is read meanwhile, outside the `scratch` folders."""
    _install()
    _active.append(current := _Recording(facts, set(map(name_of, scratch))))
    try:
        yield facts
    finally:
        _active.pop()
        with unrecorded():
            # A file that was written counts as it is left.
            left = [f"file:{name}" for name in current.written if f"file:{name}" in facts]
            left += [OUTPUT + name for name in sorted(current.made) if name.startswith("docs/")]
            facts.update({fact: state_of(fact) for fact in left})


@contextmanager
def unrecorded() -> Iterator[None]:
    _active.append(None)
    try:
        yield
    finally:
        _active.pop()


def depend_on(facts: Facts) -> None:
    """Count what was read elsewhere, for a result that is used here."""
    if current := _active[-1]:
        current.facts.update({f: state for f, state in facts.items() if f not in current.facts})


def is_recorded(fact: str) -> bool:
    return bool((current := _active[-1]) and fact in current.facts)


@cache
def libraries() -> str:
    with unrecorded():
        found = (entry.name for site in SITE_FOLDERS for entry in Path(site).glob("*.dist-info"))
        return " ".join([sys.version, *sorted(n for n in found if not n.startswith("neuroless"))])


def _note(kind: str, target: Any, asked_by: Callable[[], bool] = lambda: True) -> None:
    current = _active[-1]
    if current is None or isinstance(target, int) or getattr(_thread, "is_noting", False):
        return
    _thread.is_noting = True
    try:
        name = os.fsdecode(target)
        is_path = kind not in ("variable", "unseen")
        if is_path and (is_library(f"{name}{os.sep}") or _THEIR_FILES.search(f"/{name}")):
            return
        if not asked_by():
            return
        names = _names(name) if is_path else [name]
        if is_path and any(f"{names[0]}/".startswith(f"{each}/") for each in current.scratch):
            return
        for name in names:
            if kind == "scratch":
                current.scratch.add(name)
            elif kind == "emptied" and f"file:{name}" not in current.facts:
                current.made.add(name)
            elif kind in ("emptied", "written"):
                current.written.add(name)
            elif (fact := f"{kind}:{name}") not in current.facts and name not in current.made:
                current.facts[fact] = state_of(fact)
    finally:
        _thread.is_noting = False


def _names(path: str) -> list[str]:
    """A link on the way may be moved, so such a path is also kept as it was given."""
    if path.startswith((_COURSE, _PACKAGE)) and ".." not in path:
        return [_own_name(path)]
    given = Path(path).absolute()
    is_linked = os.path.realpath(given.parent) != os.path.normpath(given.parent)
    return [name_of(given), *[given.as_posix()] * is_linked]


def _note_compiled(name: str) -> None:
    if callers.may_read_unseen(name):
        LOADED[UNSEEN] = ""
        depend_on(LOADED)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if not _active[-1]:
        return
    if event == "open":
        path, mode, flags = arguments
        kind = "written" if flags & (os.O_WRONLY | os.O_EXCL) else "file"
        _note("emptied" if flags & os.O_TRUNC else kind, path)
        # What is opened within an open folder is reported without the folder's name.
        if mode is None and callers.by_a_lesson_itself():
            _note(UNSEEN[:-1], "", lambda: Path(os.fsdecode(path)).is_dir())
    elif event in ("os.listdir", "os.scandir"):
        _note("listing", folder := arguments[0] or ".", callers.not_by_an_import)
        if event == "os.scandir" and not isinstance(folder, int) and callers.by_a_lesson_itself():
            for file in Path(os.fsdecode(folder)).glob("*"):  # entries tell sizes with no event
                _note("file", file)
    elif event == "import" and arguments[1]:  # only a compiled module comes with its file
        _note_compiled(arguments[0])
    elif event == "ctypes.dlopen" and arguments[0]:
        _note_compiled("")
    elif event == "tempfile.mkdtemp":
        _note("scratch", arguments[0])
    elif event == "sqlite3.connect":
        _note("file", re.sub(r"^file:([^?]*).*", r"\1", os.fsdecode(arguments[0])))
    elif event == "socket.connect":
        _note(UNSEEN[:-1], "", callers.not_by_pooch)
    elif event in _PROGRAM_EVENTS:
        _note(UNSEEN[:-1], "", by_the_course)


class _MissingModules:
    """The last finder: it sees imports that fail, which a new file would mend."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: Any = None) -> None:
        for folder in path or [str(PACKAGE.parent)]:
            for suffix in ("", ".py"):
                _note("file", Path(folder, name.rpartition(".")[2] + suffix), by_the_course)


def _before(owner: Any, name: str, note: Callable[..., None]) -> None:
    """Have `note` called first, for a function that raises no audit event."""
    function = getattr(owner, name)

    @wraps(function)
    def recorded(*arguments: Any, **options: Any) -> Any:
        if arguments and options.get("dir_fd") is None:
            note(*arguments)
        return function(*arguments, **options)

    for functions in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
        if function in functions:
            functions.add(recorded)
    setattr(owner, name, recorded)


@cache
def _install() -> None:
    sys.addaudithook(_audit)
    sys.meta_path.append(_MissingModules)
    # `exists`, `is_file`, `getsize`, `resolve` and `glob` of a plain name all end in one of these.
    for owner, name in ((os, "stat"), (os, "access"), (os, "readlink"), (os.path, "lexists")):
        _before(owner, name, lambda path, *_: _note("file", path, by_the_course))
    _before(type(os.environ), "__getitem__", lambda _, key: _note("variable", key, by_the_course))
    _before(BaseProcess, "start", lambda _: _note(UNSEEN[:-1], ""))
