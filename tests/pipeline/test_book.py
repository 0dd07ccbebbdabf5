"""The printed book and handouts, read back from the PDF."""

import re
from importlib.metadata import version

import pytest

from neurolessons.locales import LANGUAGES, labels
from neurolessons.publishing.contents import Contents
from neurolessons.publishing.page import address
from neurolessons.publishing.source import PageSource
from tests.printed import Printed, squeezed
from tests.tiny_course import RU, UK

pytestmark = [pytest.mark.release, pytest.mark.slow]

URL = "https://example.org/nn/"
LEAST_FULL = 0.58


def check_answers_are_at_the_back_with_links_both_ways(book, name, page, language):
    words, back = labels("site/book", language), 0
    tasks = re.findall(r'<div class="nl-exercise" id="([^"]+)"', page)
    for task in (f"{name}--{anchor}" for anchor in tasks):
        asked = book.page_of[task]
        for part in ("hint", "answer"):
            entry, back = f"{task}--{part}", book.page_of[f"{task}--{part}"]
            near = [book.sheets[asked], book.sheets[asked + 1]]
            (pointing,) = (sheet for sheet in near if entry in sheet.anchors_linked)
            assert f"{words['page']}{back}" in pointing.text
            assert task in book.sheets[back].anchors_linked
            assert f"{words['task']}:{words['page']}{asked}" in book.sheets[back].text
            assert back > book.page_of[f"{name}--{tasks[-1]}"]
    return len(tasks)


def check_the_site_s_numbers_and_interactives(book, page, url):
    text = book.text
    figures = [squeezed(label) for label in re.findall(r"<figcaption>\s*<p><\w+>([^<]+)", page)]
    formulas = [f"({n})" for n in re.findall(r'katex-display" data-number="([^"]+)"', page)]
    assert [label for label in figures + formulas if label not in text] == []
    for anchor in re.findall(r'<figure id="([^"]+)"[^>]* data-widget', page):
        assert f"{url}#{anchor}" in book.addresses_linked
    return len(figures), len(formulas)


def check_a_page_is_headed_by_the_chapter_that_opens_on_it(book):
    chapters = [entry for entry in book.pdf.outline if not isinstance(entry, list)]
    first = {book.pdf.get_destination_page_number(each) + 1: each.title for each in chapters[::-1]}
    for number, title in first.items():
        assert book.sheets[number].head.endswith(squeezed(title)), number


def test_a_handout_has_its_lessons_their_answers_and_full_pages(course, site):
    arguments = ("--only", "reading,neuron", "-l", "ru", "--site-url", URL)
    done = course.run("neurolessons", "pdf", *arguments)
    assert done.returncode == 0, done.stdout
    (file,) = (course.root / "pdf").iterdir()
    assert file.name == "neurolessons-ru-1+reading.pdf"
    book, words = Printed(file), labels("site/book", "ru")
    lesson, reading = (PageSource(name, "ru").title for name in ("neuron", "reading"))
    outline = [entry.title for entry in book.pdf.outline if not isinstance(entry, list)]
    assert [title.rpartition(". ")[2] for title in outline] == [
        lesson,
        reading,
        words["hints"],
        words["answers"],
    ]
    page = (site / "ru/neuron/index.html").read_text(encoding="utf-8")
    assert check_answers_are_at_the_back_with_links_both_ways(book, "neuron", page, "ru") >= 4
    assert min(check_the_site_s_numbers_and_interactives(book, page, f"{URL}ru/neuron/")) >= 4
    assert book.sheets[2].head.endswith(squeezed(f"1. {lesson}"))
    check_a_page_is_headed_by_the_chapter_that_opens_on_it(book)
    assert book.sheets[len(book.sheets)].head.endswith(squeezed(words["answers"]))
    assert all(version("neurolessons") in sheet.head for sheet in book.sheets.values())
    assert [sheet.foot for sheet in book.sheets.values()] == list(map(str, book.sheets))
    assert book.emptier_than(LEAST_FULL) == {}
    assert any(link.startswith(f"{URL}ru/rosenblatt/") for link in book.addresses_linked)


def test_the_site_offers_the_book_only_when_it_is_built_with_it(tiny):
    for language in LANGUAGES:
        tiny.edit(f"docs/{language}/index.md", "{#top}", "{#top}\n\n/// book\n///")
    for path in (UK, RU):
        tiny.write(path, tiny.read(path) + '\n??? note answer "Σ"\n    Secret.\n')
    no_browser = {"NEUROLESSONS_CHROMIUM": str(tiny.root / "absent")}
    refused = tiny.run("neurolessons", "build", "--book", **no_browser)
    assert (refused.returncode, tiny.site.exists()) == (3, False)

    done = tiny.run("neurolessons", "build", "--book", "--site-url", URL)
    assert done.returncode == 0, done.stdout
    for language, link in [("uk", "neurolessons-uk.pdf"), ("ru", "../neurolessons-ru.pdf")]:
        home = tiny.site / address("index", language)
        assert f'href="{link}" download' in (home / "index.html").read_text(encoding="utf-8")
        book, words = Printed(home / link), labels("site/book", language)
        title_page, contents = book.sheets[1], book.sheets[2]
        assert version("neurolessons") in title_page.text
        assert (title_page.head, title_page.foot) == ("", "")
        assert title_page.addresses_linked == {URL + address("index", language)}
        assert contents.head.endswith(words["contents"])
        second = re.search(r"## (\w+) \{#second", tiny.read(f"docs/{language}/trial.md"))[1]
        assert f"{second}{book.page_of['trial--second']}" in contents.text
        assert "Secret" in book.sheets[len(book.sheets)].text

    assert tiny.run("neurolessons", "build", **no_browser).returncode == 0
    assert list(tiny.site.glob("*.pdf")) == []
    assert ".pdf" not in tiny.read("site/index.html")

    done = tiny.run("neurolessons", "pdf", "--only", "trial", "--no-answers", "-l", "uk")
    assert "--site-url" in done.stdout
    text = Printed(tiny.root / "pdf/neurolessons-uk-1-no-answers.pdf").text
    assert ("+2.395" in text, "Secret" in text) == (True, False)


@pytest.mark.timeout(1200)
def test_the_whole_book_in_each_language(course, site):
    done = course.run("neurolessons", "pdf", "--site-url", URL)
    assert done.returncode == 0, done.stdout
    names = Contents.read().listed
    for language in LANGUAGES:
        book = Printed(course.root / f"pdf/neurolessons-{language}.pdf")
        chapters = [entry for entry in book.pdf.outline if not isinstance(entry, list)]
        assert len(chapters) == len(names) + 3  # the contents, the hints and the answers
        check_a_page_is_headed_by_the_chapter_that_opens_on_it(book)
        contents = "".join(book.sheets[n].text for n in range(2, book.page_of["index--"] + 1))
        for chapter in chapters[1:]:
            page_number = book.pdf.get_destination_page_number(chapter) + 1
            assert f"{squeezed(chapter.title)}{page_number}" in contents
        for name in names[1:]:
            page = (site / address(name, language) / "index.html").read_text(encoding="utf-8")
            check_answers_are_at_the_back_with_links_both_ways(book, name, page, language)
            check_the_site_s_numbers_and_interactives(book, page, URL + address(name, language))
        proof = re.search(r'\?\?\? proof "(\w+)', course.read(f"docs/{language}/rosenblatt.md"))[1]
        assert proof in book.text
        assert book.emptier_than(LEAST_FULL) == {}
        assert not any("127.0.0.1" in link for link in book.addresses_linked)
