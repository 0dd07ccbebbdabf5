"""Stand-ins and accessibility. test_site.py checks what every interactive promises."""

import re

import pytest
from playwright.sync_api import expect

from neurolessons.locales import labels
from tests.browser.interactives import PAGES, open_widget
from tests.browser.screens import faults_within

WORDS = labels("widgets", "uk")
HOLD_FETCHES = """() => {
    const [real, gate] = [fetch, new Promise((open) => { window.release = open })];
    window.fetch = (address) => (window.isAsked = true) && gate.then(() => real(address));
}"""
SPARE_HEIGHT = """(widget) => {
    const kept = parseFloat(getComputedStyle(widget).minHeight);
    widget.style.minHeight = 0;
    const needed = widget.offsetHeight;
    widget.style.minHeight = "";
    return kept - needed;
}"""


def stand_in(page, name):
    return page.locator(f"[data-widget={name}] .nl-panels")


def test_the_stand_in_comes_back_in_print(visit):
    widget = open_widget(visit, "boundary")
    expect(stand_in(widget.page, "boundary")).to_be_hidden()
    widget.page.emulate_media(media="print")
    expect(stand_in(widget.page, "boundary")).to_be_visible()
    expect(widget.root).to_be_hidden()


@pytest.mark.parametrize("lost", [r"/boundary/view\b", r"boundary\S*\.json"])
def test_a_failed_load_leaves_the_stand_in_and_says_so(visit, lost):
    page = visit("neuron/", expect_errors=True)
    page.route(re.compile(lost), lambda route: route.abort())
    stand_in(page, "boundary").scroll_into_view_if_needed()
    expect(page.get_by_text(WORDS["failed"])).to_be_visible()
    expect(stand_in(page, "boundary")).to_be_visible()


@pytest.mark.parametrize("name", PAGES)
def test_the_height_kept_for_a_widget_suits_a_tablet_and_a_large_screen(visit, name):
    widget = open_widget(visit, name, viewport={"width": 1920, "height": 1080})
    assert abs(widget.root.evaluate(SPARE_HEIGHT)) < 60
    widget.page.set_viewport_size({"width": 580, "height": 900})
    assert abs(widget.root.evaluate(SPARE_HEIGHT)) < 60


@pytest.mark.parametrize("anchoring", ["auto", "none"], ids=["as_in_chrome", "as_in_safari"])
def test_a_widget_that_outgrows_its_place_above_the_screen_moves_nothing(visit, anchoring):
    page = visit("neuron/")
    page.add_style_tag(
        content=f"* {{ overflow-anchor: {anchoring} }} .nl-widget {{ padding: 99px !important }}"
    )
    page.evaluate(HOLD_FETCHES)
    figure, below = page.locator("[data-widget=boundary]"), page.locator("article h2").last
    figure.scroll_into_view_if_needed()
    page.wait_for_function("window.isAsked")
    below.scroll_into_view_if_needed()
    height, place = figure.bounding_box()["height"], below.bounding_box()["y"]
    page.evaluate("release()")
    expect(figure).to_have_attribute("data-state", "ready")
    assert figure.bounding_box()["height"] > height + 50
    assert below.bounding_box()["y"] == pytest.approx(place, abs=1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    ("name", "link"), [("line", "damaged"), ("rule", "v1_data~inseparable_step~180")]
)
def test_axe_finds_nothing_amid_complaints_and_disabled_buttons(visit, name, link, scheme):
    """test_site.py runs axe on every page with its widgets as they start."""
    widget = open_widget(visit, name, link=link, color_scheme=scheme)
    for field in widget.root.locator("input[type=text]").all():
        field.fill("?")
        field.press("Enter")
    assert faults_within(widget.root) == []
