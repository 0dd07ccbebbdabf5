"""What a page's interactives, exercises and notebook promise, checked on a page already open."""

import html
import re

import nbformat
import pytest
from playwright.sync_api import expect

from neurolessons.locales import labels
from tests.browser.interactives import PAGES, Interactive

BARE_FORMULAS = """(root) => [...root.querySelectorAll("*")]
    .filter((element) => !element.closest("[translate=no], [role=status]"))
    .flatMap((element) => [...element.childNodes].map((node) => node.nodeValue ?? ""))
    .filter((text) => /[=←≈≥`]/.test(text))"""
ANSWER_ALL = """() => [...document.querySelectorAll(".nl-exercise:has(form)")].map((root) => {
    const { exercise, kind, key } = root.dataset;
    const { shown, mistakes, right } = JSON.parse(key);
    const form = root.querySelector("form");
    const messages = [...root.querySelectorAll("[data-message]")].map((m) => m.textContent);
    const feedback = root.querySelector(".nl-feedback");
    const give = (value) => {
        form.elements.answer.value = value;
        form.requestSubmit();
        const told = messages.findIndex((message) => feedback.textContent.endsWith(message));
        return [feedback.dataset.verdict, told];
    };
    if (kind === "choice") return [exercise, right, messages.map((_, index) => give(index))];
    const typed = [...mistakes.map(([low, high]) => (low + high) / 2), shown.replace(".", ",")];
    return [exercise, mistakes.length, typed.map(give)];
})"""
FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name).join(' ')"
LABELS = """() => [...document.querySelectorAll(".nl-figure svg text")].map((text) => {
    const { fill, fontSize } = getComputedStyle(text), { a, b } = text.getScreenCTM();
    return { fill, size: parseFloat(fontSize) * Math.hypot(a, b) };
})"""


def widgets_of(page_name):
    return [name for name, lesson in PAGES.items() if lesson == page_name]


def check_the_stand_in(page, name, language):
    figure = page.locator(f"[data-widget={name}]")
    assert figure.locator(".nl-panels svg").count() > 0
    note = figure.locator("noscript").text_content()
    assert html.unescape(note) == labels("widgets", language)["needs_script"]


def check_widgets_load_late_and_alone_and_move_nothing(page, names):
    def fetched():
        found = re.findall(r"/widgets/(?:data/\w+-)?(\w+)(?:/view)?\.js", page.evaluate(FETCHED))
        return set(found) & set(PAGES)

    if names == ["pad"]:  # the home page opens with it; test_draw.py checks what that costs
        Interactive(page, "pad")
        return
    assert not fetched()
    stand_ins = {name: page.locator(f"[data-widget={name}] .nl-panels") for name in names}
    kept = {name: stand_in.bounding_box()["height"] for name, stand_in in stand_ins.items()}
    for reached, name in enumerate(names, 1):
        widget = Interactive(page, name)
        expect(stand_ins[name]).to_be_hidden()
        assert fetched() == set(names[:reached])
        # Another machine's fonts may wrap a line or two differently.
        assert widget.root.bounding_box()["height"] == pytest.approx(kept[name], abs=45)


def check_formulas_are_kept_from_page_translators(widget):
    assert widget.root.evaluate(BARE_FORMULAS) == []
    for option in widget.root.locator("input[type=radio], input[type=range]").all():
        option.press("ArrowRight")
        assert widget.root.evaluate(BARE_FORMULAS) == []


def check_each_answer_gets_its_own_message(page):
    expect(page.locator("[data-kind=number]:not(:has(.nl-precision))")).to_have_count(0)
    exercises = page.evaluate(ANSWER_ALL)
    assert len(exercises) >= 2
    for name, right, verdicts in exercises:
        assert verdicts.pop(right)[0] == "right", name
        others = [index for index in range(len(verdicts) + 1) if index != right]
        assert verdicts == [["wrong", index] for index in others], name


def check_the_notebook_downloads_in_the_page_s_language(page, name, language):
    with page.expect_download() as started:
        page.locator(".nl-download a").click()
    assert started.value.suggested_filename == f"{name}-{language}.ipynb"
    prose = "".join(cell.source for cell in nbformat.read(started.value.path(), 4).cells)
    assert labels("site/notebook", language)["welcome"] in prose


def check_notebook_figures_follow_the_theme_and_stay_legible(light, dark):
    """Each argument is what `LABELS` gave; one of the two was taken on a phone."""
    assert light[-1]["fill"] != dark[-1]["fill"]
    assert min(label["size"] for label in light + dark) >= 11
