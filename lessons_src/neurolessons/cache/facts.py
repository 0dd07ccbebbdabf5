"""What a computation depends on: each fact is a name, such as `file:mkdocs.yml`, and its state."""

import hashlib
import os
import stat
import time
from functools import lru_cache
from pathlib import Path

from neurolessons.paths import is_dropping, locate

Facts = dict[str, str]

# Another program, unknown compiled code or the network was asked, so what it read is unknown.
UNSEEN = "unseen:"
# A published file as a job left it: no input, but a kept result is of no use without it.
OUTPUT = "output:"
SETTLED_SECONDS = 2  # a coarse clock may give two saves one time


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def state_of(fact: str) -> str:
    kind, _, name = fact.partition(":")
    try:
        if kind in ("file", "output"):
            return _file_state(_located(name))
        if kind == "listing":
            names = (entry.name for entry in _located(name).iterdir())
            return digest(repr(sorted(name for name in names if not is_dropping(name))).encode())
    except OSError:
        return "absent"
    return digest(repr(os.environ.get(name)).encode()) if kind == "variable" else ""


_located = lru_cache(None)(locate)


def _file_state(file: Path) -> str:
    status = os.lstat(file)
    if stat.S_ISLNK(status.st_mode):
        return f"{file.readlink()} {_file_state(Path(os.path.realpath(file, strict=True)))}"
    if not stat.S_ISREG(status.st_mode):
        return "present"
    if time.time() - max(status.st_mtime, status.st_ctime) < SETTLED_SECONDS:
        return _content_digest.__wrapped__(file)
    return _content_digest(
        file, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    )


@lru_cache(20_000)
def _content_digest(file: Path, *signature: int) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
