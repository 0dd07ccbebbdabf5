"""The results of jobs, each with the facts that it rests on."""

import json
import time
from typing import Any, ClassVar

from neurolessons.cache import store
from neurolessons.cache.facts import OUTPUT, Facts
from neurolessons.cache.present import Present
from neurolessons.cache.recording import depend_on, unrecorded
from neurolessons.errors import CourseError
from neurolessons.publishing.jobs.job import Job
from neurolessons.publishing.jobs.pool import POOL, Report
from neurolessons.publishing.progress import log

PROGRESS_SECONDS = 2
FEW = 10  # so few jobs are each named


class Results:
    """The workers serve the newest of these."""

    read: ClassVar[set[str]] = set()  # by all jobs so far, failed ones too: what a server watches
    # Unlike the cache, it has failures, results whose inputs are not all known, and those whose
    # output another job has replaced.
    since_save: ClassVar[dict[str, Report]] = {}

    def __init__(self) -> None:
        POOL.abandon()
        self._present = Present()
        self._found: dict[str, tuple[Any, Facts]] = {}
        self._started: set[str] = set()
        self._done, self._reported = 0, time.monotonic()

    def __getitem__(self, job: Job) -> Any:
        """Whatever takes a result comes to depend on what its job read."""
        self.start([job])
        while job.identity not in self._found:
            self._receive()
        result, facts = self._found[job.identity]
        depend_on(facts)
        return result

    @unrecorded()
    def start(self, jobs: list[Job]) -> None:
        """Look these up, and set the workers to those that the cache lacks."""
        missing = []
        for job in jobs:
            if job.identity in self._found or job.identity in self._started:
                continue
            last = self.since_save.get(job.identity)
            if last and not self._present.changed(last["facts"]):
                self._take(job, last)
            elif found := store.recall(_description(job), self._present):
                self._take(job, {"result": json.loads(found[0]), "facts": found[1]})
            else:
                self._started.add(job.identity)
                missing.append(job)
        if missing:
            POOL.add(missing)

    def finish(self) -> None:
        """Also the jobs that only check, whose results nothing takes."""
        while self._started:
            self._receive()

    def _take(self, job: Job, report: Report) -> None:
        inputs = {f: state for f, state in report["facts"].items() if not f.startswith(OUTPUT)}
        self.read.update(inputs)
        self.since_save[job.identity] = {**report, "facts": inputs}
        if "error" in report:
            raise CourseError(job.origin, report["error"])
        self._found[job.identity] = report["result"], inputs

    @unrecorded()
    def _receive(self) -> None:
        total = self._done + len(self._started)
        if not self._done:
            log.info("Computing %d results; the rest are cached", total)
        job, report = POOL.next_report()
        self._take(job, report)
        store.remember(_description(job), json.dumps(report["result"]).encode(), report["facts"])
        self._started.remove(job.identity)
        if total <= FEW or time.monotonic() - self._reported > PROGRESS_SECONDS:
            self._reported = time.monotonic()
            log.info("[%d/%d] %s", self._done + 1, total, job.origin)
        self._done = self._done + 1 if self._started else 0


def _description(job: Job) -> str:
    return f"{store.code_key('publishing/jobs')} {job.identity}"
