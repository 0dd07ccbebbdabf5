"""Saving the course, and reading it with no network, across redeploys and beside another copy."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from neurolessons.locales import LANGUAGES, labels
from neurolessons.publishing.contents import Contents
from neurolessons.publishing.page import address
from neurolessons.publishing.settings import chosen_pages
from neurolessons.publishing.source import PageSource
from tests.browser.hosting import hosting, small_site
from tests.browser.interactives import Interactive
from tests.browser.page_checks import widgets_of
from tests.browser.workbench import press, run

WORKERS = "async () => (await navigator.serviceWorker.getRegistrations()).map((r) => r.scope)"
TEXT_AT = "(url) => fetch(url).then((r) => r.ok ? r.text() : r.status, () => null)"
KEPT_TEXTS = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("#files")));
    const texts = await Promise.all((await cache.matchAll()).map((response) => response.text()));
    return texts.filter((text) => text.startsWith("window.scriptEdition")).sort();
}"""


@pytest.fixture(scope="module")
def editions(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    return {number: small_site(site, folder / str(number), number) for number in (1, 2, 3)}


def panel(page):
    return page.locator("[data-panel=offline]")


def reaches(page, state):
    expect(panel(page)).to_have_attribute("data-state", state)
    words = labels("site/offline", page.locator("html").get_attribute("lang"))
    expect(panel(page).get_by_role("status")).to_have_text(words[state])


def save(page, url, ending="saved"):
    page.goto(url)
    reaches(page, "absent")
    press(panel(page), "save")
    reaches(page, ending)


def editions_in(page, url=None):
    """Of the page, its script, and a file whose address never changes."""
    if url:
        page.goto(url)
    return [
        int(page.locator("body").get_attribute("data-edition")),
        page.evaluate("window.scriptEdition"),
        json.loads(page.evaluate(TEXT_AT, "../assets/search/uk.json") or "null"),
    ]


def stop_the_worker(page):
    """As a browser does to an idle one."""
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    session.detach()


def failures_of(page):
    failures = []
    page.on("requestfailed", lambda request: failures.append(request.url))
    page.on("response", lambda response: response.status < 400 or failures.append(response.url))
    return failures


def test_the_button_stays_put_when_the_size_comes_and_a_double_click_saves(browser, site):
    with hosting(browser, {"/": site}) as (host, page):

        def hold_the_size(path):
            if path.endswith("version.json"):
                host.released.wait()

        host.fault = hold_the_size
        page.goto(host.url)
        reaches(page, "absent")
        button = panel(page).locator("[data-action=save]")
        button.scroll_into_view_if_needed()
        place = button.bounding_box()
        host.released.set()
        expect(panel(page).locator(".nl-amount")).not_to_be_empty()
        assert button.bounding_box() == pytest.approx(place, abs=1)

        # By the second click, the button under the pointer is Cancel.
        button.click()
        cancel = panel(page).locator("[data-action=remove]")
        expect(cancel).to_be_visible()
        cancel.dispatch_event("click", {"detail": 2})
        reaches(page, "saved")


@pytest.mark.slow
def test_the_saved_course_works_with_the_server_stopped(browser, site):
    with hosting(browser, {"/a%20course/": site}) as (host, page):
        url = f"{host.url}/a%20course/"
        page.goto(url)
        expect(panel(page).locator(".nl-amount")).not_to_be_empty()
        offered = panel(page).locator(".nl-amount").text_content()
        assert (page.evaluate(WORKERS), page.evaluate("caches.keys()")) == ([], [])
        assert [path for path in host.asked if "worker" in path or "/python/" in path] == []

        press(panel(page), "save")
        reaches(page, "saved")
        assert panel(page).locator(".nl-amount").text_content() == offered
        assert [path for path in host.asked if "/ru/" in path or "ru.json" in path] == []
        host.stop()
        stop_the_worker(page)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")

        failures = failures_of(page)
        page.goto(url + "neuron?boundary=v1_w1~-1.25_w2~0.75_b~0.5")
        assert Interactive(page, "boundary").values("w1", "b") == (-1.25, 0.5)
        cell = page.locator("[data-cell]").first
        code = "from neurolessons.data.digits import load_sample\nload_sample().test.x.shape"
        assert run(cell, code) == "done"
        expect(cell.locator(".nl-printed")).to_have_text("(1000, 784)")
        page.locator("#nl-search-button").click()
        page.keyboard.insert_text("зсув")
        expect(page.get_by_role("option").first).to_be_visible()
        page.keyboard.press("Escape")
        page.evaluate("""document.querySelector("article").insertAdjacentHTML(
            "afterbegin", '<a id="table" download href="../data/board.csv">csv</a>')""")
        with page.expect_download() as started:
            page.locator("#table").click()
        assert started.value.suggested_filename == "board.csv"
        assert started.value.path().read_bytes() == (site / "data/board.csv").read_bytes()

        # Whatever the language's pages link to, found without the build's list.
        pages = [url + address(name, "uk") for name in Contents.read().pages(chosen_pages())]
        linked = page.evaluate(
            """async ([pages, root]) => {
                const file = /="([\\w./-]+\\.(?:json|js|css|png|svg|html|ipynb|csv))["#]/g;
                const links = new Set();
                for (const page of pages) {
                    const text = await (await fetch(page)).text();
                    for (const [, link] of text.matchAll(file)) links.add(new URL(link, page).href);
                }
                const own = [...links].filter((link) => link.startsWith(root));
                await Promise.allSettled(own.map(async (link) => (await fetch(link)).blob()));
                return own.length;
            }""",
            [pages, url],
        )
        assert linked > 10
        assert failures == []

        assert page.goto(url + "ru/neuron/").status == 503
        expect(page.get_by_role("heading")).to_have_text(
            [labels("site/app", language)["not_saved"] for language in LANGUAGES]
        )
        page.get_by_role("link").first.click()
        reaches(page, "saved")
        press(panel(page), "remove")
        reaches(page, "absent")
        assert page.evaluate(WORKERS) == []
        assert [name for name in page.evaluate("caches.keys()") if "offline" in name] == []


@pytest.mark.release
def test_every_page_interactive_and_workshop_works_with_the_server_stopped(browser, site, language):
    with hosting(browser, {"/": site}) as (host, page):
        save(page, f"{host.url}/{address('index', language)}")
        host.stop()
        failures = failures_of(page)
        for name in Contents.read().pages(chosen_pages()):
            page.goto(f"{host.url}/{address(name, language)}")
            for widget in widgets_of(name):
                Interactive(page, widget)
            for step in page.locator("[data-step]").all()[:1]:
                run(step.locator(".nl-cell"))
                expect(step.locator(".nl-feedback")).to_have_attribute("data-verdict", "wrong")
            page.wait_for_load_state("networkidle")
        assert failures == []


def test_a_redeploy_shows_at_once_and_no_page_mixes_two_versions(browser, editions):
    with hosting(browser, {"/course/": editions[1]}) as (host, page):
        home, lesson = f"{host.url}/course/", f"{host.url}/course/neuron/"
        save(page, home)
        old = page.context.new_page()
        assert editions_in(old, lesson) == [1, 1, 1]

        # The new version is shown, though it cannot be saved whole.
        host.sites["/course/"] = editions[2]
        host.fault = lambda path: "drop" if path.endswith("notices.txt") else None
        host.asked.clear()
        assert editions_in(page, lesson) == [2, 2, 2]
        page.goto(home)
        reaches(page, "outdated")
        assert not any(path.endswith("large.bin") for path in host.asked)
        host.fault = lambda path: "drop"
        assert editions_in(page, lesson) == [1, 1, 1]

        host.fault = lambda path: None
        page.goto(home)
        reaches(page, "saved")
        stop_the_worker(page)
        assert editions_in(old) == [1, 1, 1]
        host.fault = lambda path: "drop"
        assert editions_in(page, lesson) == [2, 2, 2]

        # A page of the unsaved language is refused the next version's file.
        host.fault = lambda path: None
        page.goto(f"{host.url}/course/ru/neuron/")
        host.sites["/course/"] = editions[3]
        assert page.evaluate(TEXT_AT, "../../assets/search/ru.json") is None

        # Older versions go once no page has used them for an hour.
        old.close()
        page.goto(home)
        reaches(page, "saved")
        assert len(page.evaluate(KEPT_TEXTS)) == 3
        page.context.service_workers[-1].evaluate("Date.now = () => new Date().getTime() + 4e6; 0")
        page.reload()
        page.wait_for_function("document.querySelector('[data-panel=offline]').dataset.state")
        wait_until_idle(page)
        assert page.evaluate(KEPT_TEXTS) == ["window.scriptEdition = 3;"]


def wait_until_idle(page):
    page.evaluate("""() => new Promise((resolve) => {
        const workers = navigator.serviceWorker;
        const ask = () => workers.controller.postMessage({action: "status", language: "uk"});
        const hear = ({data}) => data.isBusy ? setTimeout(ask, 50) : resolve();
        workers.addEventListener("message", hear);
        ask();
    })""")


def test_a_dead_failing_or_half_uploaded_host_gives_the_saved_version_whole(
    browser, editions, tmp_path
):
    with hosting(browser, {"/": editions[1]}) as (host, page):
        lesson = f"{host.url}/neuron/"
        save(page, host.url)
        host.sites["/"] = editions[2]
        for fault in (502, 404, "hang"):
            host.fault = lambda path, fault=fault: fault
            assert (fault, editions_in(page, lesson)) == (fault, [1, 1, 1])
        host.released.set()
        host.fault = lambda path: 401
        assert page.goto(lesson).status == 401

        # The new version's list and index have been uploaded, but not yet its pages.
        half = shutil.copytree(editions[1], tmp_path / "half")
        shutil.copytree(editions[2] / "assets", half / "assets", dirs_exist_ok=True)
        host.sites["/"], host.fault = half, lambda path: None
        assert editions_in(page, lesson) == [1, 1, 1]
        page.goto(host.url)
        reaches(page, "outdated")
        host.sites["/"] = editions[2]
        assert editions_in(page, lesson) == [2, 2, 2]


def test_a_save_shows_progress_and_resumes_after_any_interruption(browser, editions):
    with hosting(browser, {"/": editions[1]}) as (host, page):
        host.fault = lambda path: "hang" if path.endswith("large.bin") else None
        save(page, host.url, "saving")
        page.wait_for_function("document.querySelector('[data-panel] progress').value > 0.01")
        assert panel(page).locator("progress").evaluate("(bar) => bar.value") < 0.2
        host.fault = lambda path: "drop" if path.endswith("large.bin") else None
        stop_the_worker(page)
        reaches(page, "interrupted")
        host.fault = lambda path: 404 if path.endswith("large.bin") else None
        press(panel(page), "save")
        reaches(page, "mismatch")
        host.fault = lambda path: "drop"
        press(panel(page), "save")
        reaches(page, "interrupted")

        host.fault = lambda path: None
        host.asked.clear()
        page.evaluate("dispatchEvent(new Event('online'))")
        reaches(page, "saved")
        assert sum(path.endswith("large.bin") for path in host.asked) == 1
        assert not any(path.endswith("storage.js") for path in host.asked)
        host.stop()
        assert editions_in(page, f"{host.url}/neuron/") == [1, 1, 1]


def test_a_save_can_be_cancelled_and_outlasts_a_redeploy(browser, editions):
    with hosting(browser, {"/": editions[1]}) as (host, page):
        host.fault = lambda path: "hang" if path.endswith("large.bin") else None
        save(page, host.url, "saving")
        press(panel(page), "remove")
        reaches(page, "absent")
        assert (page.evaluate(WORKERS), page.evaluate("caches.keys()")) == ([], [])

        host.fault = lambda path: host.sites.update({"/": editions[2]} if "large" in path else {})
        press(panel(page), "save")
        reaches(page, "saved")
        host.stop()
        assert editions_in(page, f"{host.url}/neuron/") == [2, 2, 2]


def test_full_storage_gets_a_message_and_the_site_stays_usable(browser, editions):
    with hosting(browser, {"/": editions[1]}) as (host, page):
        session = page.context.new_cdp_session(page)

        def limit(size):
            session.send("Storage.overrideQuotaForOrigin", {"origin": host.url, "quotaSize": size})

        limit(500_000)
        save(page, host.url, "full")
        # A browser that cannot tell beforehand finds out from a failed write.
        page.context.service_workers[-1].evaluate("StorageManager.prototype.estimate = undefined")
        press(panel(page), "save")
        wait_until_idle(page)
        reaches(page, "full")
        assert any(path.endswith("large.bin") for path in host.asked)
        assert editions_in(page.context.new_page(), f"{host.url}/neuron/") == [1, 1, 1]
        limit(100_000_000)
        press(panel(page), "save")
        reaches(page, "saved")


def test_two_copies_and_two_languages_are_saved_and_removed_apart(browser, editions):
    with hosting(browser, {"/": editions[1], "/inner/": editions[2]}) as (host, page):
        outer, inner = f"{host.url}/", f"{host.url}/inner/"
        save(page, outer)
        assert editions_in(page, inner + "neuron/") == [2, 2, 2]
        save(page, inner)
        save(page, inner + "ru/")
        host.fault = lambda path: "drop"
        assert editions_in(page, outer + "neuron/") == [1, 1, 1]
        remove_at(page, inner + "ru/")
        remove_at(page, outer)
        assert page.evaluate(WORKERS) == [inner]
        assert editions_in(page, inner + "neuron/") == [2, 2, 2]
        assert page.goto(inner + "ru/neuron/").status == 503


def remove_at(page, url):
    page.goto(url)
    reaches(page, "saved")
    press(panel(page), "remove")
    reaches(page, "absent")


def test_under_serve_a_left_over_worker_goes_and_none_is_offered(browser, site, editions, tmp_path):
    with hosting(browser, {"/": editions[1]}) as (host, page):
        save(page, host.url)
        host.sites["/"] = small_site(site, tmp_path / "served", 2, is_served=True)
        assert editions_in(page, f"{host.url}/neuron/") == [2, 2, 2]
        page.evaluate("""async () => {
            while ((await caches.keys()).length) await new Promise((on) => setTimeout(on, 50));
        }""")
        page.goto(host.url)
        reaches(page, "preview")
        expect(panel(page).get_by_role("button")).to_have_count(0)
        assert page.evaluate(WORKERS) == []


def test_each_home_page_can_be_installed(visit, site_url, language):
    page = visit(address("index", language))
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["startUrl"], found["manifest"]["scope"]) == (page.url, site_url)
    manifest = json.loads(found["data"])
    assert (manifest["lang"], manifest["name"]) == (
        language,
        PageSource("index", language).title,
    )
    sizes = page.evaluate(
        """(icons) => Promise.all(icons.map(async (src) => {
            const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
            return `${width}x${height}`;
        }))""",
        [icon["src"] for icon in manifest["icons"]],
    )
    assert sizes == [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
    expect(page.locator("#nl-old-browser")).to_be_hidden()


def test_a_page_opened_from_disk_says_how_to_serve_it(browser, site, language):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / address("neuron", language) / "index.html").as_uri())
        notice = page.get_by_role("note").first
        expect(notice).to_be_in_viewport()
        expect(notice).to_contain_text("python -m http.server")
        assert notice.inner_html() == labels("site/app", language)["from_disk"]
