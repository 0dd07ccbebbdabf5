"""Where the course's sources and caches live, and how a source is read."""

import os
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_cache_path

from neurolessons.errors import CourseError

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "course").is_dir()
# A wheel carries the lessons inside the package; a checkout holds the package beside them.
COURSE = PACKAGE / "course" if INSTALLED else PACKAGE.parents[1]
PACKAGE_FOLDER = "lessons_src/neurolessons"
DROPPINGS = ("__pycache__", "Thumbs.db", "desktop.ini")


def user_cache() -> Path:
    return user_cache_path("neurolessons")


def cache_dir() -> Path:
    default = user_cache() / "results" if INSTALLED else COURSE / ".cache"
    return Path(os.environ.get("NEUROLESSONS_CACHE") or default).resolve()


def locate(path: str) -> Path:
    """The file that a checkout keeps at `path`."""
    if f"{path}/".startswith(f"{PACKAGE_FOLDER}/"):
        return PACKAGE / path[len(PACKAGE_FOLDER) + 1 :]
    return COURSE / path


def name_of(file: str | Path) -> str:
    """The reverse of `locate`. A relative name means the same file in a copy of the course."""
    file = Path(file).absolute()
    if ".." in file.parts or not (file.is_relative_to(COURSE) or file.is_relative_to(PACKAGE)):
        file = file.parent.resolve() / file.name  # macOS reaches temporary folders by a link
    if INSTALLED and file.is_relative_to(PACKAGE) and not file.is_relative_to(COURSE):
        return (PACKAGE_FOLDER / file.relative_to(PACKAGE)).as_posix()
    if file.drive != COURSE.drive:
        return file.as_posix()
    return Path(os.path.relpath(file, COURSE)).as_posix()


def is_dropping(name: str) -> bool:
    """What editors, Python and file managers leave in a folder."""
    return name.startswith((".", "#")) or name.endswith("~") or name in DROPPINGS


def files_in(folder: str) -> Iterator[str]:
    """The course's files under a folder, in order."""
    for entry in sorted(os.scandir(locate(folder)), key=lambda entry: entry.name):
        if not is_dropping(entry.name):
            path = f"{folder}/{entry.name}"
            yield from files_in(path) if entry.is_dir() else [path]


def read_source(path: str) -> str:
    try:
        return locate(path).read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise CourseError(path, "no such file") from None
    except UnicodeDecodeError as error:
        raise CourseError(path, f"not UTF-8 text ({error.reason}); save it as UTF-8") from None


def published_bytes(path: str) -> bytes:
    """Text saved with CRLF or a BOM is published as if saved without."""
    is_text = path.endswith((".py", ".js", ".css", ".svg", ".csv"))
    return read_source(path).encode() if is_text else locate(path).read_bytes()
