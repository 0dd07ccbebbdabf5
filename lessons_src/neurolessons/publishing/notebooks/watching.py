"""Record what a notebook reads. Its kernel is another process, which the job cannot see."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from IPython.core.interactiveshell import InteractiveShell

from neurolessons.cache.facts import Facts
from neurolessons.cache.modules import fresh_modules
from neurolessons.cache.recording import depend_on, recording, unrecorded

SETTINGS = ("IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR")

_facts: Facts = {}
_watch = ExitStack()


@contextmanager
def watched_kernel() -> Iterator[tuple[Path, str, str]]:
    """An empty folder, and the code for a notebook's first and last cell."""
    facts: Facts = {}
    try:
        with unrecorded(), TemporaryDirectory() as name:
            room = Path(name).resolve()
            (folder := room / "work").mkdir()
            (report := room / "facts.json").write_text("{}", encoding="utf-8")
            call = f"__import__('importlib').import_module({__name__!r})"
            try:
                # Nobody's personal settings reach the kernel.
                with patch.dict("os.environ", dict.fromkeys(SETTINGS, str(room / "profile"))):
                    yield folder, f"{call}.begin({str(report)!r})", f"{call}.end({str(report)!r})"
            finally:
                facts = json.loads(report.read_bytes())
    finally:
        depend_on(facts)


def begin(report: str) -> None:
    from ipykernel.compiler import get_tmp_directory

    shell: Any = InteractiveShell.instance()
    _check_commands(shell)
    this = sys.modules[__name__]
    _watch.enter_context(fresh_modules())
    sys.modules[__name__] = this  # for `end` to find
    _watch.enter_context(recording(_facts, [Path(report).parent, get_tmp_directory()]))  # type: ignore[no-untyped-call]
    # A failure never reaches `end`, and a server must know what could mend it.
    shell.events.register("post_run_cell", lambda run: None if run.success else _write(report))


def _check_commands(shell: Any) -> None:
    """IPython goes on after a `!` command that failed, and its complaint would be published."""
    run = shell.system

    def checked(command: str) -> None:
        run(command)
        if status := shell.user_ns["_exit_code"]:
            raise CalledProcessError(status, command)

    shell.system = checked


def end(report: str) -> None:
    _watch.close()
    _write(report)


def _write(report: str) -> None:
    Path(report).write_text(json.dumps(_facts), encoding="utf-8")
