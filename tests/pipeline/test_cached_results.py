"""`@cached` trains once, and again after any edit of what the experiment imports."""

import numpy as np
import pytest

from neurolessons.cache.results import cached

EXPERIMENTS = "lessons_src/neurolessons/experiments"
SLOW = """\
from neurolessons.cache.results import cached
from neurolessons.experiments.trial_rate import RATE


@cached
def run(steps):
    print("trained")
    return RATE * steps
"""
SCRIPT = "from neurolessons.experiments.trial import run\nprint(run(1), run(1), run(10))"


@pytest.mark.slow
def test_a_result_is_kept_until_its_code_changes(course, tmp_path):
    def printed():
        return course.run("trial_script", NEUROLESSONS_CACHE=str(tmp_path / "cache")).stdout.split()

    course.write("trial_script.py", SCRIPT)
    course.write(f"{EXPERIMENTS}/trial.py", SLOW)
    course.write(f"{EXPERIMENTS}/trial_rate.py", "RATE = 2")
    assert printed() == ["trained", "trained", "2", "2", "20"]
    course.write(f"{EXPERIMENTS}/trial_unrelated.py", "RATE = 5")
    assert printed() == ["2", "2", "20"]
    course.write(f"{EXPERIMENTS}/trial_rate.py", "RATE = 3")
    assert printed() == ["trained", "trained", "3", "3", "30"]


@pytest.mark.parametrize("argument", [np.zeros(5000), object()], ids=["long array", "object"])
def test_an_argument_that_does_not_print_in_full_is_refused(argument):
    with pytest.raises(TypeError, match="must print in full"):
        cached(lambda value: value)(argument)


JOBS = """\
import time
from pathlib import Path

from neurolessons.cache.results import cached


@cached
def training():
    while not Path("third").exists():
        time.sleep(0.01)
    return 7


def needs_training(name):
    try:
        return training()
    except BaseException:
        return "interrupted"


def third(name):
    Path(name).touch()
"""
POOL = """\
from neurolessons.publishing.jobs.job import Job
from neurolessons.publishing.jobs.pool import POOL

POOL.size = 2
functions = {"first": "needs_training", "second": "needs_training", "third": "third"}
jobs = [Job(f"neurolessons.experiments.trial:{f}", {"name": n}) for n, f in functions.items()]
POOL.add(jobs)
ended = [POOL.next_report() for _ in jobs]
print(sorted((job.arguments["name"], report["result"]) for job, report in ended))
"""


@pytest.mark.slow
def test_a_worker_does_other_jobs_while_another_trains_what_it_needs(course):
    course.write(f"{EXPERIMENTS}/trial.py", JOBS)
    course.write("trial_script.py", POOL)
    done = course.run("trial_script", NEUROLESSONS_TIME_LIMIT="100")
    assert done.stdout == "[('first', 7), ('second', 7), ('third', None)]\n"
