"""The wait from pressing Run to its result, in Chromium, beside plain Pyodide with NumPy.

A new reader has an empty cache. A returning one has run a cell, opens the page again, and reads
for a few seconds before pressing. The server gzips and allows caching as GitHub Pages does.
"""

import argparse
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from neurolessons.publishing.browser import QUIET, StaticHost, gzipped, serving, system_chromium
from neurolessons.publishing.steps.python_runtime import numpy_archive
from neurolessons.publishing.vendor import node_modules

PAGE = "neuron/"
CHUNK = 16_384
PRESS = """() => new Promise((resolve, reject) => {
    const cell = document.querySelector("[data-cell]"), start = performance.now();
    new MutationObserver(() => {
        const { state } = cell.dataset;
        if (state === "done") resolve((performance.now() - start) / 1000);
        else if (/failed|died|unsupported/.test(state)) reject(new Error(state));
    }).observe(cell, { attributes: true });
    cell.querySelector("[data-action=run]").click();
})"""
PLAIN_PAGE = """<div data-cell><button data-action="run" onclick="
    new Worker('worker.js', { type: 'module' }).onmessage = () => parentNode.dataset.state = 'done'
">Run</button></div>"""
# NumPy comes without its tests, as on the site; its wheel would be larger.
PLAIN_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const numpy = fetch("numpy.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await numpy, "zip");
postMessage(pyodide.runPython("import numpy; int(numpy.ones(3).sum())"));"""


@dataclass
class Link:
    """One line that all connections share."""

    name: str
    bytes_a_second: float = float("inf")
    round_trip: float = 0
    sent: int = 0
    _free_at: float = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def carry(self, size: int) -> None:
        with self._lock:
            self.sent += size
            # A sleep that ends a little late must not slow the line.
            start = max(self._free_at, time.monotonic() - 0.02)
            self._free_at = due = start + size / self.bytes_a_second
        time.sleep(max(0, due - time.monotonic()))


@contextmanager
def serving_over(site: Path, link: Link) -> Iterator[str]:
    class Host(StaticHost):
        compressed = StaticHost.compressed | {".mjs", ".wasm"}

        def send_body(self, content: bytes) -> None:
            for start in range(0, len(content), CHUNK):
                link.carry(len(chunk := content[start : start + CHUNK]))
                self.wfile.write(chunk)

        def do_GET(self) -> None:
            time.sleep(link.round_trip)
            super().do_GET()

    for file in (*site.glob("assets/python/*"), *site.glob(f"{PAGE}*.*")):
        if file.suffix in Host.compressed:
            gzipped(file.read_bytes())  # a host has them packed already
    with serving(site, Host) as url:
        yield url + PAGE


def plain_site(folder: Path) -> Path:
    page = Path(shutil.copytree(node_modules() / "pyodide", folder / PAGE))
    shutil.copy(numpy_archive(), page / "numpy.zip")
    (page / "index.html").write_text(PLAIN_PAGE, encoding="utf-8")
    (page / "worker.js").write_text(PLAIN_WORKER, encoding="utf-8")
    return folder


def browser_cpu() -> float:
    seconds = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            seconds += sum(process.cpu_times()[:4])
    return seconds


def press(page: Page, url: str, link: Link, reading: float) -> list[float]:
    """Seconds waited, the browser's CPU seconds, and megabytes."""
    page.goto(url)
    page.wait_for_timeout(1000 * reading)
    cpu, sent = browser_cpu(), link.sent
    return [page.evaluate(PRESS), browser_cpu() - cpu, (link.sent - sent) / 1e6]


def two_visits(playwright: Playwright, url: str, link: Link, reading: float) -> list[float]:
    # With a profile on disk: a private window's cache is too small for Pyodide.
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=system_chromium(), args=QUIET
        ) as context,
    ):
        page = context.new_page()
        return press(page, url, link, 1) + press(page, url, link, reading)[:1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="*", type=Path, help="more built sites to measure")
    parser.add_argument("--site", type=Path, default=Path("site"))
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--megabits", type=float, default=10, help="of the throttled link")
    parser.add_argument("--reading", type=float, default=3, help="seconds, on the second visit")
    options = parser.parse_args()
    slow = Link(f"{options.megabits:g} Mbit/s, 40 ms", options.megabits * 1e6 / 8, 0.04)
    print("| Site | Link | First Run, s | Its CPU, s | Its download, MB | Returning reader, s |")
    print("|---|---" + "|--:" * 4 + "|")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        sites = {str(site): site for site in (options.site, *options.other)}
        sites["Plain Pyodide with NumPy"] = plain_site(Path(folder))
        for link in (Link("loopback"), slow):
            for name, site in sites.items():
                with serving_over(site, link) as url:
                    repeats = range(options.repeats)
                    runs = [two_visits(playwright, url, link, options.reading) for _ in repeats]
                cells = " | ".join(f"{median(column):.2f}" for column in zip(*runs, strict=True))
                print(f"| {name} | {link.name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
