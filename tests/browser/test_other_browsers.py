"""A reader's way through one lesson in real Firefox and WebKit: `make test-other-browsers`."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from neurolessons.locales import labels
from scripts.install_browser import find

pytestmark = [pytest.mark.other_browsers, pytest.mark.release, pytest.mark.timeout(900)]

PATIENCE_S = 180  # a start of Pyodide on a busy machine
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
}


def program(name):
    assert find(name), f"{name} is missing; `make test-other-browsers` installs it"
    return find(name)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    # What the preferences miss goes to a proxy that refuses it. Loopback bypasses proxies.
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        proxy = "{}:{}".format(*refusing.getsockname())
        options.proxy = webdriver.Proxy({"httpProxy": proxy, "sslProxy": proxy})
        for name, value in {**QUIET_FIREFOX, "network.proxy.failover_direct": False}.items():
            options.set_preference(name, value)
        # Given a driver, Selenium does not go looking for one on the internet.
        with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
            yield driver


@contextmanager
def webkit():
    """WebKitGTK asks nothing of the network by itself, but needs a screen and a bus."""
    port = free_port()
    screen = [program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    command = [*screen, program("dbus-run-session"), program("WebKitWebDriver"), f"--port={port}"]
    # With no graphics card it would composite through Mesa's software OpenGL, which can crash.
    environment = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as server:
        try:
            WebDriverWait(port, PATIENCE_S).until(is_connectable)
            remote = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
            with webdriver.Remote(remote, options=webdriver.WebKitGTKOptions()) as driver:
                yield driver
        finally:
            os.killpg(server.pid, signal.SIGTERM)


class Reader:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        """Wait for a JavaScript expression, in which `$` is querySelector."""
        script = f"const $ = (selector) => document.querySelector(selector); return {condition}"
        waiting = WebDriverWait(self.driver, PATIENCE_S, poll_frequency=0.1)
        return waiting.until(lambda driver: driver.execute_script(script), condition)

    def find(self, selector):
        element = self.until(f"$({selector!r})")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def text(self, selector):
        return self.until(f"$({selector!r})?.textContent")

    def type(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)


# One process takes all of a browser's tests, so that it starts once.
BROWSERS = [pytest.param(b, marks=pytest.mark.xdist_group(b.__name__)) for b in (firefox, webkit)]


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request):
    with request.param() as running:
        running.set_window_size(1100, 900)
        yield running


@pytest.fixture
def reader(driver, site_url):
    driver.get(f"{site_url}neuron/")
    reader = Reader(driver)
    reader.until("document.readyState === 'complete'")  # WebKit's driver returns before modules run
    return reader


def test_formulas_are_set_in_their_own_fonts(reader):
    assert reader.find("article > .katex-display, article > * > .katex-display").size["height"] > 10
    reader.until(
        "[...document.fonts].some((f) => f.family.includes('KaTeX_Math') && f.status === 'loaded')"
    )
    assert not reader.find("#nl-old-browser").is_displayed()


def test_an_interactive_follows_its_slider(reader):
    reader.find("[data-widget=boundary]")
    errors = "[data-widget=boundary] [data-name=missed]"
    before = reader.text(errors)
    reader.find("[data-widget=boundary] [type=range]").send_keys(Keys.HOME)
    reader.until(f"$({errors!r}).textContent !== {before!r}")
    reader.until("location.search.includes('boundary=')")


@pytest.mark.parametrize(("name", "path"), [("pad", ""), ("maps", "convolutions/")])
def test_a_pad_takes_the_height_kept_for_it_and_follows_the_window(driver, site_url, name, path):
    driver.get(site_url + path)
    reader, figure = Reader(driver), f"[data-widget={name}]"
    reader.until("document.readyState === 'complete'")
    reader.find(figure)
    widget = reader.find(f"{figure} .nl-widget")
    for width in (1100, 500, 680, 1100):  # as when a phone is turned
        driver.set_window_size(width, 900)
        reader.until(f"innerWidth === {width}")
        kept = float(widget.value_of_css_property("min-height").removesuffix("px"))
        assert widget.size["height"] == pytest.approx(kept, abs=15), width


def test_the_menu_of_a_narrow_window_opens_and_closes_by_keyboard(reader):
    reader.find(".nl-menu-button").send_keys(Keys.RETURN)
    reader.until("document.activeElement.matches('#nl-menu [aria-current]')")
    reader.until("$('#nl-menu').getBoundingClientRect().left >= 0")
    reader.type(Keys.ESCAPE)
    reader.until("document.activeElement.matches('.nl-menu-button') && !$('[inert]')")


def test_search_leads_to_a_section(reader):
    reader.find("#nl-search-button").click()
    reader.type("зсув")
    reader.until("$('#nl-search [role=option][aria-selected=true]')")
    reader.type(Keys.ENTER)
    reader.until("location.hash && $(':target') && !$('#nl-search').open")


def test_a_cell_prints_what_the_build_printed_and_code_is_checked(reader):
    cell = ".nl-cell[data-cell]"
    printed = reader.text(f"{cell} .nl-printed")
    reader.find(f"{cell} [data-action=run]").click()
    reader.until(f"$({cell!r}).dataset.state && $('{cell} [data-action=stop]').hidden")
    assert reader.find(cell).get_attribute("data-state") == "done"
    assert reader.text(f"{cell} .nl-printed").strip() == printed.strip()

    exercise = "#exercise-write-step"
    reader.find(f"{exercise} [data-action=edit]").click()
    reader.until("document.activeElement.matches('.cm-content')")
    reader.type(Keys.CONTROL, "a")
    reader.type("step = lambda z: 1 if z >= 0 else 0")
    reader.find(f"{exercise} [data-action=run]").click()
    assert reader.until(f"$('{exercise} .nl-feedback').dataset.verdict") == "right"


def test_the_back_forward_cache_keeps_a_theme_chosen_on_the_next_page(reader):
    before = reader.until("window.kept = document.body.dataset.mdColorScheme")
    reader.find(".nl-language").click()
    reader.until("!window.kept && document.readyState === 'complete'")
    reader.find(".nl-theme").click()
    reader.driver.back()
    if reader.driver.name != "firefox":  # under its driver Firefox loads the page anew
        reader.until("window.kept")
    reader.until(f"document.body.dataset.mdColorScheme !== {before!r}")
    words = labels("site/frame", "uk")
    title = words["to_light" if before == "default" else "to_dark"]
    assert reader.find(".nl-theme").get_attribute("title") == title
