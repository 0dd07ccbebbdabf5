"""The state of a served site: which save its pages show, and why it failed if it did."""

import json
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from neurolessons.publishing.jobs import processes

ERROR_LINES = 30  # of a builder that died


class Session:
    """Saves are counted. `pages` and `done` are the last whose pages, and all files, are built."""

    def __init__(self, site: Path, only: tuple[str, ...]) -> None:
        self.site, self._only = site, only
        self.on_files_read: Callable[[list[str]], None] = lambda _: None
        self.saves = self.pages = self.done = 0
        self.error = ""
        self.version = time.time_ns()  # changes when an open page should load again
        self._news = threading.Condition()
        self._builder: subprocess.Popen[bytes] | None = None
        self._saved_at = time.monotonic()

    def saving(self) -> None:
        """From now on the built pages are out of date."""
        with self._news:
            self.saves += 1
            self._saved_at = time.monotonic()

    def saved(self, cancel: bool = False, moment: float = 0) -> None:
        """Build again after a change at that `moment`; `cancel` ends any computing under way."""
        with self._news:
            self.saves += 1
            self._order(cancel, moment)

    def wait(self, condition: Callable[[], bool], seconds: float | None) -> bool:
        with self._news:
            return self._news.wait_for(condition, seconds)

    def close(self) -> None:
        with self._news:
            builder, self._builder = self._builder, None
        if builder and builder.stdin:
            with suppress(OSError):
                builder.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                builder.wait(2)
            builder.kill()

    def _order(self, cancel: bool = False, moment: float = 0) -> None:
        if not self._builder:
            module = f"{__package__}.builder"
            self._builder = processes.start(module, self.site, *self._only, stderr=subprocess.PIPE)
            threading.Thread(target=self._listen, args=[self._builder], daemon=True).start()
        processes.order(self._builder, {"save": self.saves, "cancel": cancel, "moment": moment})

    def _listen(self, builder: subprocess.Popen[bytes]) -> None:
        assert builder.stdout
        printed: deque[bytes] = deque(maxlen=ERROR_LINES)

        def echo() -> None:
            for line in builder.stderr or ():
                printed.append(line)
                sys.stderr.buffer.write(line)
                sys.stderr.flush()

        echoing = threading.Thread(target=echo, daemon=True)
        echoing.start()
        for news in map(json.loads, builder.stdout):
            self._hear(news)
        builder.wait()
        echoing.join(1)
        with self._news:
            if builder is self._builder:
                self._builder = None
                last_words = b"".join(printed).decode(errors="replace")
                self._hear({"done": self.saves, "error": f"The build stopped.\n{last_words}"})

    def _hear(self, news: dict[str, Any]) -> None:
        self.on_files_read(news.get("files", []))  # before a page shows that they were read
        with self._news:
            if news.get("restart"):
                self._builder = None
                self._order()
                return
            self.pages = news.get("pages") or news["done"]
            self.done = news.get("done", self.done)
            error = news.get("error", "")
            if error != self.error or news.get("changed"):
                self.error, self.version = error, self.version + 1
                seconds = time.monotonic() - self._saved_at
                print(f"Error: {error}" if error else f"Built in {seconds:.2f} s", flush=True)
            self._news.notify_all()
