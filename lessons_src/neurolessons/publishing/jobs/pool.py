"""A worker process for each core. They stay between builds, with the libraries imported."""

import atexit
import json
import os
import threading
import time
from collections import Counter
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from neurolessons.errors import CourseError
from neurolessons.publishing.jobs import processes
from neurolessons.publishing.jobs.job import TIME_LIMIT, Job
from neurolessons.publishing.progress import log

QUIET_SECONDS = 10  # a longer silence is broken by naming a job that is still running
MOST_WORKERS = 8  # each holds its own copy of the digits
MOST_REFUSALS = 2  # to wait for another's result, which may be another build's
SETTINGS = {
    # One thread a worker: the cores are busy already, and sums keep their order on any machine.
    **{f"{name}_NUM_THREADS": "1" for name in ("OMP", "OPENBLAS", "MKL")},
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    # Keep freed memory for the next array: the system would hand it back a page at a time.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x1000000"
    ":glibc.malloc.mmap_threshold=0x2000000:glibc.malloc.trim_threshold=0x10000000",
}

Report = dict[str, Any]  # a `result` or an `error`, and the `facts` that it rests on


class Cancelled(BaseException):
    """The sources were saved again, so these results are no longer wanted."""


class Worker:
    """Takes a line of JSON for each job, and answers with one."""

    def __init__(self, reports: "SimpleQueue[tuple[Worker | None, bytes]]") -> None:
        self.process = processes.start(f"{__package__}.worker", stderr=None, **SETTINGS)

        def listen() -> None:
            assert self.process.stdout
            with self.process.stdout as lines:
                for line in lines:
                    reports.put((self, line))
            reports.put((self, b""))

        threading.Thread(target=listen, daemon=True).start()

    def stop(self) -> None:
        assert self.process.stdin
        self.process.terminate()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()


class Pool:
    size = min(os.cpu_count() or 1, MOST_WORKERS)

    def __init__(self) -> None:
        self._waiting: list[Job] = []
        self._behind: dict[Job, set[Job]] = {}  # what was running when it refused to wait
        self._refusals: Counter[Job] = Counter()
        self._idle: list[Worker] = []
        self._busy: dict[Worker, tuple[Job, float]] = {}  # with the deadline
        self._reports: SimpleQueue[tuple[Worker | None, bytes]] = SimpleQueue()
        self._cancelled, self._worked_until = False, 0.0
        atexit.register(self.close)

    def warm_up(self) -> None:
        self._idle += [Worker(self._reports) for _ in range(self.size - len(self._idle))]

    def cancel(self, cancelled: bool = True) -> None:
        """From any thread. It holds until it is called off."""
        self._cancelled = cancelled
        self._reports.put((None, b""))

    def has_worked_since(self, moment: float) -> bool:
        """From any thread."""
        return bool(self._busy) or moment <= self._worked_until

    def add(self, jobs: list[Job]) -> None:
        self._waiting = sorted(self._waiting + jobs, key=lambda job: not job.slow)
        self._hand_out()

    def next_report(self) -> tuple[Job, Report]:
        """Of whichever job ends first. Workers get their next jobs only meanwhile."""
        ended = None
        while not ended:
            ended = self._hear()
            self._hand_out()
        return ended

    def abandon(self) -> None:
        """End the jobs that are not done."""
        self._waiting, self._behind, self._refusals = [], {}, Counter()
        for worker in list(self._busy):
            worker.stop()
            self._release(worker)

    def close(self) -> None:
        self.abandon()
        while self._idle:
            self._idle.pop().stop()

    def _release(self, worker: Worker) -> None:
        self._worked_until = time.time()
        del self._busy[worker]

    def _running(self) -> set[Job]:
        return {job for job, _ in self._busy.values()}

    def _hand_out(self) -> None:
        """A job that needs what another is computing lets the rest pass until that one ends."""
        while self._waiting and len(self._busy) < self.size:
            running = self._running()
            free = (job for job in self._waiting if running.isdisjoint(self._behind.get(job, ())))
            chosen = next(free, None)
            self._waiting.remove(job := chosen or self._waiting[0])
            may_wait = not chosen or self._refusals[job] >= MOST_REFUSALS
            order = [job.function, job.arguments], job.time_limit, may_wait
            worker = self._idle.pop() if self._idle else Worker(self._reports)
            self._busy[worker] = job, time.monotonic() + job.time_limit
            processes.order(worker.process, order)

    def _hear(self) -> tuple[Job, Report] | None:
        if self._cancelled:
            raise Cancelled
        job, deadline = min(self._busy.values(), key=lambda task: task[1])
        try:
            seconds = min(max(deadline - time.monotonic(), 0), QUIET_SECONDS)
            worker, line = self._reports.get(timeout=seconds)
        except Empty:
            if time.monotonic() < deadline:
                log.info("Still computing %s", job.origin)
                return None
            cause = f"ran for over {job.time_limit:g} seconds; {TIME_LIMIT} allows more"
            raise CourseError(job.origin, cause) from None
        if worker is None or worker not in self._busy:
            if worker in self._idle:
                self._idle.remove(worker)
            return None
        job = self._busy[worker][0]
        if not line.endswith(b"\n"):
            raise CourseError(job.origin, "the worker process died")
        self._release(worker)
        report = json.loads(line)
        if "outdated" in report or not hasattr(os, "fork"):
            worker.stop()
        else:
            self._idle.append(worker)
        if "facts" in report:
            return job, report
        self._waiting.insert(0, job)
        self._behind[job] = self._running()
        self._refusals[job] += 1
        return None


POOL = Pool()
