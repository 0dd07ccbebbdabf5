"""Runs jobs one by one, each in a fork of itself, so that no job can change another's result."""

import gc
import importlib
import json
import math
import os
import pkgutil
import signal
import sys
import traceback
from contextlib import suppress
from typing import Any, TextIO

from neurolessons.cache.callers import is_lesson_code
from neurolessons.cache.facts import Facts
from neurolessons.cache.modules import Modules, bring_back, course_modules, fresh_modules
from neurolessons.cache.present import Present
from neurolessons.cache.recording import LOADED, recording
from neurolessons.cache.results import BEFORE_WAITING
from neurolessons.errors import CourseError
from neurolessons.paths import name_of
from neurolessons.publishing.jobs.processes import private_streams

# Libraries that the tasks import only as they run.
LIBRARIES = ("numpy.random", "matplotlib.backends.backend_svg", "csv", "zipfile")
TASKS = (
    *("tasks.figure", "tasks.cell", "tasks.examples", "tasks.source_file", "tasks.api"),
    *("tasks.plain", "exercises.answers", "workshops.trial"),
)
REPORTED = 7  # unlike any exit that a job would make by itself

# What each task's module imports, and read for that. A job is given its own task's alone.
_imported: dict[str, tuple[Modules, Facts]] = {}


def describe(error: BaseException) -> str:
    """The error, then the lines of the course's own code that led to it."""
    if isinstance(error, CourseError):
        return str(error)
    if isinstance(error, SyntaxError) and error.filename and error.filename.endswith(".py"):
        return f"{name_of(error.filename)}: SyntaxError on line {error.lineno}: {error.msg}"
    lines = [f"{type(error).__name__}: {error}", *getattr(error, "__notes__", ())]
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.filename == "<cell>":
            lines.append(f"  line {frame.lineno} of the cell")
        elif is_lesson_code(frame.filename):
            lines.append(f"  {name_of(frame.filename)}:{frame.lineno}: {frame.line}")
    return "\n".join(lines)


def report_on(function: str, arguments: dict[str, Any]) -> str:
    modules, facts = _imported.get(function.partition(":")[0], ({}, {}))
    facts.update(LOADED)
    bring_back(modules)
    importlib.invalidate_caches()
    try:
        with recording(facts):
            result = pkgutil.resolve_name(function)(**arguments)
        return json.dumps({"result": result, "facts": facts}, allow_nan=False)
    except (Exception, SystemExit) as error:
        return json.dumps({"error": describe(error), "facts": facts})


def warm_up() -> None:
    """Do once what every fork would otherwise do again."""
    tasks = [f"neurolessons.publishing.{task}" for task in TASKS]
    # A fault is left for the job that meets it. What libraries read as they load is no input.
    with suppress(Exception), fresh_modules(), recording({}):
        for name in (*LIBRARIES, *tasks):
            getattr(importlib.import_module(name), "warm_up", lambda: None)()
    for name in tasks:
        with suppress(Exception), fresh_modules(), recording({}) as facts:
            _imported[name] = {}, facts
            importlib.import_module(name)
            _imported[name] = course_modules(), facts
    gc.freeze()  # or the collector would copy all of a fork's memory


def run_in_fork(job: list[Any], seconds: float, may_wait: bool, output: TextIO) -> None:
    def step_aside() -> None:
        """Not an exception, which the job's own code could catch."""
        print(json.dumps({"busy": True}), file=output, flush=True)
        os._exit(REPORTED)

    # A stop between the fork and the `try` below would leave the child running.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
    if not (child := os.fork()):
        try:
            os.setpgid(0, 0)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
            signal.alarm(math.ceil(seconds) + 5)  # an endless loop must not outlive a killed build
            if not may_wait:
                BEFORE_WAITING.set(step_aside)
            print(report_on(*job), file=output, flush=True)
            sys.stdout.flush()
        finally:
            os._exit(REPORTED)
    try:
        with suppress(OSError):  # whichever of the two is first makes the group
            os.setpgid(child, child)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    finally:
        with suppress(OSError):  # the job, or the processes that it left behind, if any
            os.killpg(child, signal.SIGKILL)
    if status != REPORTED:
        sys.exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    orders, output = private_streams()
    if not hasattr(os, "fork"):  # Windows, where a worker lasts for one job
        print(report_on(*json.loads(orders.readline())[0]), file=output, flush=True)
        return
    warm_up()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    for job, seconds, may_wait in map(json.loads, orders):
        present = Present()
        if any(present.changed(facts) for _, facts in _imported.values()):
            print(json.dumps({"outdated": True}), file=output, flush=True)
            return
        run_in_fork(job, seconds, may_wait, output)


if __name__ == "__main__":
    try:
        with fresh_modules():
            main()
    finally:
        if isinstance(sys.exception(), SystemExit | None):
            os._exit(0)  # unloading the libraries would keep the build waiting
