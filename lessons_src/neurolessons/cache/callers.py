"""Whose code is asking: the course's own, or an installed library's."""

import os
import re
import site
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from types import FrameType

from neurolessons.paths import PACKAGE, PACKAGE_FOLDER, name_of

SITE_FOLDERS = (*site.getsitepackages(), site.getusersitepackages())
# Their compiled code has Python open its files, with rare exceptions such as `torch.jit.load`.
READ_THROUGH_PYTHON = {
    *("numpy", "scipy", "sklearn", "pandas", "numba", "torch", "jax", "threadpoolctl"),
    *("matplotlib", "contourpy", "PIL", "yaml", "markupsafe", "pooch", "requests", "urllib3"),
}
_SITE = tuple(f"{folder}{os.sep}" for folder in SITE_FOLDERS)
_STANDARD = (*(f"{sysconfig.get_path(name)}{os.sep}" for name in ("stdlib", "platstdlib")), "<fro")
_SYSTEM = ("/proc/", "/sys/", "/dev/")
_PACKAGE = f"{PACKAGE}{os.sep}"
_RECORDER = (__file__, str(Path(__file__).with_name("recording.py")))
_ENGINE = tuple(f"{PACKAGE_FOLDER}/{name}" for name in ("publishing/", "cache/", "paths.py"))


def is_library(file: str) -> bool:
    return file.startswith(_SITE + _STANDARD + _SYSTEM) and not file.startswith(_PACKAGE)


def is_lesson_code(file: str) -> bool:
    return not is_library(file) and not name_of(file).startswith(_ENGINE)


def by_the_course() -> bool:
    """Whether the course's own code asks, perhaps through the standard library."""
    files = (f for f in _files() if f.startswith(_SITE) or not f.startswith(_STANDARD))
    return not is_library(next(files, _STANDARD[0]))


def by_a_lesson_itself() -> bool:
    return is_lesson_code(next(_files()))


def not_by_an_import() -> bool:
    """Or a new file in a package would change all that imports from it."""
    return not re.match(r"<frozen importlib|.*importlib.metadata", next(_files()))


def not_by_pooch() -> bool:
    """What it fetches is pinned by a checksum, and is then read from a file."""
    return not any(Path(file).parent.name == "pooch" for file in _files())


def may_read_unseen(module: str) -> bool:
    """Whether a lesson is loading unknown compiled code: this module, or a library by ctypes.

    A module that a known package imports as it starts is its own part. A later one is not, as when
    pandas hands a Parquet file to Arrow.
    """
    if module.partition(".")[0] in {*READ_THROUGH_PYTHON, *sys.stdlib_module_names}:
        return False
    for frame in _frames():
        if not is_library(frame.f_code.co_filename):
            return is_lesson_code(frame.f_code.co_filename)
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package in READ_THROUGH_PYTHON and (frame.f_code.co_name == "<module>" or not module):
            return False
    return False


def _frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename not in _RECORDER:
            yield frame
        frame = frame.f_back


def _files() -> Iterator[str]:
    return (frame.f_code.co_filename for frame in _frames())
