"""Chromium, and a server on loopback to show it a built site."""

import gzip
import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, sync_playwright

from neurolessons.publishing.serving.files import FileHandler, Server

UNUSED_FEATURES = [
    # A full Chromium starts processes for each window's unseen toolbar, at the cost of a page.
    *("InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup", "WebUIReloadButton"),
    "RenderDocument",  # it makes a new frame and compositor for each load
    # Playwright turns these off too, but only the last such switch counts.
    *("AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "MediaRouter"),
    *("NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
    "ThirdPartyStoragePartitioning",
]
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(UNUSED_FEATURES)}",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
WHOLE_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PROGRAMS = ("chromium-headless-shell", *WHOLE_BROWSERS)  # the shell loads a page sooner
PREFIX = "/course/"


def system_chromium(programs: tuple[str, ...] = PROGRAMS) -> str | None:
    """The browser named by NEUROLESSONS_CHROMIUM or found on PATH; None means Playwright's own."""
    found = map(shutil.which, programs)
    return os.environ.get("NEUROLESSONS_CHROMIUM") or next(filter(None, found), None)


def has_chromium() -> bool:
    with sync_playwright() as playwright:
        return shutil.which(system_chromium() or playwright.chromium.executable_path) is not None


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=system_chromium(), args=QUIET)


gzipped = cache(partial(gzip.compress, compresslevel=6))


class StaticHost(FileHandler):
    """Answers as GitHub Pages does: gzipped, under a path prefix, and with leave to cache."""

    compressed = frozenset({".html", ".css", ".js", ".json", ".svg"})

    def do_GET(self) -> None:
        site, path = Path(self.directory).resolve(), unquote(urlsplit(self.path).path)
        file = (site / path.removeprefix(PREFIX)).resolve()
        file = file / "index.html" if path.endswith("/") else file
        status = HTTPStatus.OK
        if not (file.is_relative_to(site) and file.is_file()):
            status, file = HTTPStatus.NOT_FOUND, site / "404.html"
        content = file.read_bytes()
        self.send_response(status)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Cache-Control", "max-age=600")
        if file.suffix in self.compressed and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.send_body(content)

    def send_body(self, content: bytes) -> None:
        self.wfile.write(content)


@contextmanager
def serving(site: Path, host: type[StaticHost] = StaticHost) -> Iterator[str]:
    """On a free port of loopback. Gives the site's address."""
    with Server(("127.0.0.1", 0), partial(host, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{PREFIX}"
        finally:
            server.shutdown()
