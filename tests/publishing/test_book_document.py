"""The document that is printed, before a browser sees it."""

import re

import pytest
from bs4 import BeautifulSoup

from neurolessons.locales import labels
from neurolessons.publishing.commands.book.document import document
from neurolessons.publishing.commands.book.edition import Edition
from neurolessons.publishing.contents import Contents
from neurolessons.publishing.settings import chosen_pages

URL = "https://example.org/nn/"
CONTROLS = r"<(?:form|input|button|select|textarea|progress|details|summary|script|label)\b"
# What a reader of paper cannot do. The preface explains what is said about interactives.
SCREEN_TALK = {
    "uk": "пробувати тут|просто на сторінці|[Рр]озгорни|[Нн]аведи на|підкреслено|JavaScript",
    "ru": "прямо здесь|прямо на странице|[Рр]азверните|[Нн]аведите на|подчёркнуты|JavaScript",
}
LESSON = """<article><h1 id="top">One<a class="headerlink">¶</a></h1>
<p>See <a href="#later">below</a>, <a href="xor.md#proof">a proof</a>,
<a href="../data/board.csv">a file</a> and <a href="https://numpy.org/doc/">NumPy</a>.</p>
<p class="nl-screen">Hover.</p>
<svg><clipPath id="c"/><g clip-path="url(#c)"/><use href="../assets/plot.svg#all"/></svg>
<div class="tabbed-set"><input><input><div class="tabbed-labels"><label>A</label><label>B</label>
</div><div class="tabbed-content"><div><p>first</p></div><div><p>second</p></div></div></div>
<details class="proof"><summary>Proof</summary><p>Obvious.</p></details>
<details class="note answer"><summary>Diagnosis</summary><p>Secret 1.</p></details>
<div class="nl-exercise" id="pick" data-kind="choice" data-key='{"right":1}'>
<p><span class="nl-exercise-title">Pick</span></p><form><div class="nl-options" role="radiogroup">
<p><label><input><span>cat</span></label></p><p><label><input><span>dog</span></label></p></div>
</form><div data-message="1" hidden>Secret message.</div>
<details class="nl-hint"><summary>Hint</summary><p>Secret 2.</p></details>
<details class="nl-solution"><summary>Solution</summary><p>Secret 3.</p></details></div>
<div class="nl-exercise" id="count" data-kind="number" data-key='{"shown":"−0.25"}'>
<p><span class="nl-exercise-title">Count</span></p>
<details class="nl-solution"><summary>Solution</summary><p>Secret 4.</p></details></div>
<h2 id="solutions">Solutions</h2><p>Secret 5.</p><h2 id="later">Later</h2><p>Kept.</p></article>"""


@pytest.fixture
def handout(tmp_path):
    (tmp_path / "neuron").mkdir()
    (tmp_path / "neuron/index.html").write_text(LESSON, encoding="utf-8")

    def make(**options):
        html = document(Edition(tmp_path, "uk", ["neuron"], is_handout=True, **options))
        return BeautifulSoup(html, "html.parser").body

    return make


def secrets(part):
    return re.findall(r"Secret (\w+)", part.text)


def test_hints_and_answers_of_every_kind_go_to_the_back_apart(handout):
    lesson, hints, answers = handout().select("section")
    assert list(map(secrets, (lesson, hints, answers))) == [[], ["2"], ["1", "3", "4", "5"]]
    assert [short.text.partition(": ")[2] for short in answers.select(".nl-short")] == [
        "б) dog",
        "−0.25",
    ]
    assert [option["data-letter"] for option in lesson.select(".nl-options p")] == ["а)", "б)"]
    pointed = [link["href"][1:] for link in lesson.select(".nl-pointers a")]
    entries = [entry["id"] for part in (hints, answers) for entry in part.select(".nl-entry-title")]
    assert sorted(pointed) == sorted(entries)
    assert len(set(entries)) == 5


def test_without_answers_nothing_gives_them_away_or_points_to_them(handout):
    (lesson,) = handout(has_answers=False).select("section")
    assert (secrets(lesson), lesson.select(".nl-pointers")) == ([], [])
    assert re.search(r"(?s)A\s*first\s*B\s*second.*Obvious.*Kept", lesson.text)
    assert "Hover" not in lesson.text


def test_a_link_shows_its_page_its_lesson_or_its_address(handout):
    body = handout(site_url=URL)
    paragraph = body.select_one("header + p")
    assert list(dict.fromkeys(link["href"] for link in paragraph.select("a"))) == [
        "#neuron--later",
        f"{URL}xor/#proof",
        f"{URL}data/board.csv",
        "https://numpy.org/doc/",
    ]
    assert paragraph.select_one("[data-page-of]")["data-page-of"] == "neuron--later"
    lesson = labels("site/book", "uk")["lesson"].format(number=3)
    shown = [lesson, "example.org/nn/data/board.csv", "numpy.org/doc"]
    assert re.findall(r"\((.*?)\)", paragraph.text)[1:] == shown
    assert body.use["href"] == "assets/plot.svg#all"
    assert body.g["clip-path"] == f"url(#{body.clippath['id']})" == "url(#neuron--c)"


def test_without_the_site_s_address_no_link_leads_nowhere(handout):
    paragraph = handout().select_one("header + p")
    links = {link["href"] for link in paragraph.select("a")}
    assert links == {"#neuron--later", "https://numpy.org/doc/"}
    assert "data/board.csv" in paragraph.text


@pytest.mark.release
def test_the_whole_course_is_fit_for_paper(site, language):
    html = document(Edition(site, language, Contents.read().pages(chosen_pages()), URL))
    assert re.findall(CONTROLS, html) == []
    anchors = re.findall(r' id="([^"]+)"(?=[^<>]*>)', html)
    assert len(anchors) == len(set(anchors))
    links = re.findall(r'<a [^>]*href="([^"]+)"', html)
    assert {link for link in links if link[1:] not in anchors and "://" not in link} == set()
    prose = re.sub(r"<[^>]*>", "", html)
    assert [
        prose[m.start() - 40 : m.end()] for m in re.finditer(SCREEN_TALK[language], prose)
    ] == []
