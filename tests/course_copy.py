"""A copy of the course that a test may edit and build."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from neurolessons.paths import cache_dir
from scripts.benchmarks.builds import copy_course

ROOT = Path(__file__).resolve().parents[1]
UNTOUCHED = (10**9, 10**9)  # the times of a kept file, which any write replaces


class CourseCopy:
    def __init__(self, root):
        self.root = copy_course(root)
        self.site = root / "site"
        self.environment = {
            **os.environ,
            "PYTHONPATH": str(root / "lessons_src"),
            "PYTHONDONTWRITEBYTECODE": "1",
            "NEUROLESSONS_CACHE": str(cache_dir()),  # whose keys tell the copy's edits apart
        }

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text, encoding="utf-8")

    def edit(self, path, old, new):
        assert old in self.read(path), f"{path} has no {old!r}"
        self.write(path, self.read(path).replace(old, new, 1))

    def start(self, *arguments, only="", stdout=subprocess.PIPE, **environment):
        """Start `python -m <arguments>` in the copy; what it prints is all on stdout."""
        return subprocess.Popen(
            [sys.executable, "-m", *map(str, arguments)],
            cwd=self.root,
            env={**self.environment, "NEUROLESSONS_ONLY": only, **environment},
            stdout=stdout,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *arguments, **options):
        process = self.start(*arguments, **options)
        output, _ = process.communicate()
        return subprocess.CompletedProcess(process.args, process.returncode, output, output)

    def build(self, *arguments, only="", **options):
        if only:
            return self.run("neurolessons", "build", "--only", only, **options)
        return self.run("mkdocs", "build", *arguments, **options)


class LiveCourse(CourseCopy):
    """A copy that is built again and again by one process, as under `serve`."""

    def __enter__(self):
        self._log = self.root.with_name("builder.log")
        self._builder, self._failed = None, False
        return self

    def __exit__(self, *_):
        if self._builder:
            self._builder.communicate()

    def refresh(self):
        """The build's error, or nothing. `computed` then has the origins of the jobs that ran."""
        self._log.write_bytes(b"")
        if not self._builder:
            with self._log.open("ab") as log:
                self._builder = subprocess.Popen(
                    [sys.executable, "-m", "neurolessons.publishing.serving.builder", self.site],
                    env={**self.environment, "NEUROLESSONS_ONLY": ""},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    encoding="utf-8",
                )
        order = {"save": 1, "cancel": False, "moment": time.time()}
        print(json.dumps(order), file=self._builder.stdin, flush=True)
        for news in map(json.loads, self._builder.stdout):
            if "done" in news:
                log = self._log.read_text(encoding="utf-8")
                self.computed = sorted(re.findall(r"(?m)^\[\d+/\d+\] (.*)", log))
                self._failed = "error" in news
                return news.get("error", "")
            if "restart" in news:
                self._builder.communicate()
                self._builder = None
                return self.refresh()
        raise AssertionError(self._log.read_text(encoding="utf-8"))

    def page(self, address="trial"):
        """As it is after the edits so far."""
        assert not (error := self.refresh()), error
        return self.read(f"site/{address}/index.html")

    def keep(self):
        entries = list(self._entries(self.root))
        self._folders = {entry.path for entry in entries if entry.is_dir()}
        self._kept = {e.path: Path(e).read_bytes() for e in entries if not e.is_dir()}
        for file in self._kept:
            os.utime(file, UNTOUCHED)

    def restore(self):
        """Undo all edits since `keep`."""
        changed = dict(self._kept)
        for entry in self._entries(self.root):
            if entry.is_dir(follow_symlinks=False):
                if entry.path not in self._folders:
                    shutil.rmtree(entry)
            elif entry.path not in self._kept:
                Path(entry).unlink()
            elif entry.stat().st_mtime == UNTOUCHED[1]:
                del changed[entry.path]
        for file, content in changed.items():
            Path(file).write_bytes(content)
            os.utime(file, UNTOUCHED)
        # Until a build succeeds, each may have to start from nothing.
        if self._failed:
            assert not (error := self.refresh()), error

    def _entries(self, folder):
        """A folder comes after what it holds."""
        for entry in list(os.scandir(folder)):
            if entry.name != self.site.name or folder != self.root:
                if entry.is_dir(follow_symlinks=False):
                    yield from self._entries(entry.path)
                yield entry
