"""Every page in Chromium, served under a path prefix. `visit` also fails on any error it sees."""

from pathlib import Path

from playwright.sync_api import expect

from neurolessons.locales import LANGUAGES, labels
from neurolessons.publishing.exercises.definitions import pages_with_exercises
from neurolessons.publishing.page import address
from tests.browser import page_checks
from tests.browser.interactives import Interactive
from tests.browser.screens import DESKTOP, PHONE, page_faults
from tests.lessons.reading import NOTEBOOKS

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
TRANSLATABLE_CODE = """() =>
  [...document.querySelectorAll("article :is(code, .katex, .nl-printed)")]
  .filter((code) => code.translate).map((code) => code.outerHTML.slice(0, 80))"""

PLANT_FAULTS = """() => {
  const last = (selector) =>
    [...document.querySelectorAll(selector)].findLast((each) => each.checkVisibility());
  const pale = (name) => `<span id="pale-${name}" style="color: #ddd">pale</span>`;
  last(".nl-lines > span").insertAdjacentHTML("afterbegin", pale("token"));
  last("p .katex").insertAdjacentHTML("afterbegin", pale("formula"));
  last(".nl-svg[aria-hidden]").lastElementChild.setAttribute("tabindex", 0);
}"""


def layout_faults(page):
    return page.evaluate(f"() => {{ {LAYOUT_FAULTS}; return layoutFaults(); }}")


def test_without_scripts_a_stand_in_shows_and_says_why(visit, language):
    page = visit(address("index", language), java_script_enabled=False)
    figure = page.locator("[data-widget]")
    assert figure.locator(".nl-panels svg:visible").count() > 0
    assert labels("widgets", language)["needs_script"] in figure.inner_text()


def test_the_check_of_layout_sees_faults_in_stand_ins_and_folds(visit):
    page = visit("")
    Interactive(page, "pad")
    page.locator("[data-widget] svg.nl-svg").first.evaluate(
        """(svg) => { svg.innerHTML = '<text x="9" y="20">one</text><text x="15" y="22">two</text>'
        + '<text x="-9" y="60">three</text><text x="9" y="90" font-size="4">four</text>' }"""
    )
    page.locator("article details").first.evaluate(
        """(fold) => fold.insertAdjacentHTML(
            "beforeend", '<div class="nl-table"><p style="width: 9999px">five</p></div>')"""
    )
    before = page.evaluate("document.documentElement.outerHTML")
    assert [fault.partition(": ")[2] for fault in layout_faults(page)] == [
        '"two" overlaps "one"',
        '"three" is cut',
        '"four" is tiny',
        "five",
    ]
    assert page.evaluate("document.documentElement.outerHTML") == before


def test_axe_sees_faults_in_and_beside_what_it_sets_aside(visit):
    page = visit("neuron/")
    page.evaluate(PLANT_FAULTS)
    before = page.evaluate("document.querySelector('article').innerHTML")
    faults = page_faults(page)
    assert [fault.split()[0] for fault in faults] == ["aria-hidden-focus", "color-contrast"]
    assert all(name in faults[1] for name in ("pale-token", "pale-formula"))
    assert page.evaluate("document.querySelector('article').innerHTML") == before


def test_a_page_is_accessible_fits_the_screen_and_works(visit, page_name, language):
    # Each language meets each theme and each width; every other one starts as a dark phone.
    is_phone = LANGUAGES.index(language) % 2 == 1
    viewports = [PHONE, DESKTOP] if is_phone else [DESKTOP, PHONE]
    touch = dict.fromkeys(["has_touch", "is_mobile"], is_phone)
    page = visit(address(page_name, language), viewport=viewports[0], **touch)
    widgets, figure_labels = page_checks.widgets_of(page_name), []
    for name in widgets:
        page_checks.check_the_stand_in(page, name, language)
    page_checks.check_widgets_load_late_and_alone_and_move_nothing(page, widgets)
    assert page.evaluate(TRANSLATABLE_CODE) == []
    schemes = ["slate", "default"] if is_phone else ["default", "slate"]
    for viewport, scheme in zip(viewports, schemes, strict=True):
        page.set_viewport_size(viewport)
        page.evaluate("(name) => { document.body.dataset.mdColorScheme = name }", scheme)
        page.evaluate("scrollTo(0, 0)")
        page.wait_for_function(f"document.documentElement.scrollWidth <= {viewport['width']}")
        # Colours are the same in all languages, so each measures the contrast of one theme.
        assert page_faults(page, contrast=scheme == schemes[0]) == [], scheme
        assert layout_faults(page) == [], viewport
        if page_name in NOTEBOOKS:
            figure_labels.append(page.evaluate(page_checks.LABELS))

    if page_name in NOTEBOOKS:
        page_checks.check_notebook_figures_follow_the_theme_and_stay_legible(*figure_labels)
        page_checks.check_the_notebook_downloads_in_the_page_s_language(page, page_name, language)
    if page_name in pages_with_exercises():
        page_checks.check_each_answer_gets_its_own_message(page)
    for name in widgets if language == LANGUAGES[0] else []:
        page_checks.check_formulas_are_kept_from_page_translators(Interactive(page, name))


def test_links_stacked_in_a_table_s_cell_are_a_finger_apart(visit):
    page = visit("teachers/", viewport=PHONE)
    upper, lower = page.locator("td:has(br)").first.get_by_role("link").all()
    assert lower.bounding_box()["y"] - upper.bounding_box()["y"] >= 24  # WCAG 2.2's least target


def test_an_unknown_address_is_answered_in_every_language(visit):
    page = visit("ru/no/such/page/", expect_errors=True)
    expect(page.get_by_role("heading", level=2)).to_have_text(
        [labels("site/frame", language)["not_found"] for language in LANGUAGES]
    )
