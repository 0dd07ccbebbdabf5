"""The `>>>` examples that a page shows, wherever and however they are fenced."""

import html
import re

from neurolessons.errors import CourseError
from neurolessons.publishing.jobs import Job
from neurolessons.publishing.jobs.job import READER_SECONDS
from neurolessons.publishing.markup import PROMPT
from neurolessons.publishing.page import Page

LISTING = re.compile(r"<pre\b.*?</pre>", re.DOTALL)


def code_of(article: str) -> list[str]:
    """The text of each listing."""
    return [html.unescape(re.sub(r"<[^>]*>", "", pre)) for pre in LISTING.findall(article)]


def example_jobs(page: Page) -> list[Job]:
    listings = filter(PROMPT.search, code_of(page.draft))
    examples = [code for code in listings if " ".join(code.split()) not in page.run_code]
    task = "neurolessons.publishing.tasks.examples:first_failure"
    return [Job(task, {"blocks": examples}, page.path, seconds=READER_SECONDS)] if examples else []


def check_examples(page: Page) -> None:
    for job in example_jobs(page):
        if failure := page.results[job]:
            raise CourseError(page.place(failure["code"]), failure["cause"])
