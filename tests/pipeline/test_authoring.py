"""What an author who knows MkDocs expects to work."""

import json
import re
from pathlib import Path

import jupytext
import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from neurolessons.locales import labels
from neurolessons.yaml_source import parse_yaml
from tests.tiny_course import PACKAGE, RU, UK

pytestmark = pytest.mark.slow

TEX = re.compile(r'<annotation encoding="application/x-tex">(.*?)</annotation>')
# Markdown, the formulas that it must give, and a piece of its HTML.
MARKUP = {
    "round brackets": (r"\(x^2\)", ["x^2"], 'class="katex" translate="no"'),
    "square brackets": (r"\[x^2\]", ["x^2"], "katex-display"),
    "prices": ("7$ or $5 and $6 or $8/$9", [], "7$ or $5 and $6 or $8/$9"),
    "escaped dollars": (r"\$ and &dollar;", [], "$ and &dollar;"),
    "braces of TeX": ("$e^{{10-3}}$", ["e^{{10-3}}"], "katex"),
    "a value as a power": ("$e^{{ trial.baits }}$", ["e^{ 104 }"], "katex"),
    "a formula after a line": ("so\n$$\nx^2\n$$\nand", ["x^2"], "katex-display"),
    "a quoted formula": ("> $$\n> x^2\n> $$", ["x^2"], "<blockquote>"),
    "inline code": ("`{{ 1 + x }}` `$x$`", [], ">{{ 1 + x }}</code>"),
    "a value in code": ("<code>{{ trial.baits }}</code>", [], ">104</code>"),
    "a fence of tildes": ("~~~text\n{{ x }} $y$\n~~~", [], "{{ x }} $y$"),
    "a footnote": ("so[^a]\n\n[^a]: $x^2$", [], 'class="footnote-ref"'),
    "tabs": ('=== "a"\n    $x^2$\n\n=== "b"\n    c', ["x^2"], 'class="tabbed-set'),
    "tasks": ("- [x] a\n- [ ] b", [], 'class="task-list"'),
    "a lesson's number": ('[{{ lesson("trial") }}]', [], "[1]"),
    "dashes": ("A — B `C — D`", [], 'A\u00a0— B <code translate="no">C — D'),
}
TRANSLATIONS = {
    "words in a formula": (r"$x + \text{зсув}$", r"$x + \text{смещение}$"),
    "word order": ("З 569 оголошень {{ trial.baits }} погані.", "Плохи {{ trial.baits }} из 569."),
    "a repeated number": ("Є 3. Усі 3 тут.", "Есть 3. Все они тут."),
    "a decimal comma": ("Це 0,5 і 11 935.", "Это 0.5 и 11935."),
}
PICTURE = (Path(__file__).parents[2] / "docs/assets/logo.svg").read_text(encoding="utf-8")


def add(course, uk, ru=None):
    course.edit(UK, "{#second}\n", f"{{#second}}\n\n{uk}\n")
    course.edit(RU, "{#second}\n", f"{{#second}}\n\n{ru or uk}\n")


def menu(page):
    nav = BeautifulSoup(page, "html.parser").find(id="nl-menu")
    return [entry.text for entry in nav.select("li > :is(a, p):not(.nl-menu-headings *)")]


@pytest.mark.parametrize(("markdown", "formulas", "html"), MARKUP.values(), ids=MARKUP)
def test_markdown_means_what_it_does_elsewhere(live, markdown, formulas, html):
    add(live, markdown)
    section = re.search(r'(?s)<h2 id="second">.*?<figure', live.page())[0]
    assert TEX.findall(section) == formulas
    assert html in section


@pytest.mark.parametrize(("uk", "ru"), TRANSLATIONS.values(), ids=TRANSLATIONS)
def test_a_fair_translation_passes(live, uk, ru):
    add(live, uk, ru)
    assert live.refresh() == ""


def test_a_space_may_follow_the_front_matter_s_dashes(live):
    before = live.page()
    live.write(UK, live.read(UK).replace("---\n", "--- \n"))
    assert live.page() == before


@pytest.mark.parametrize(
    ("file", "link", "address"),
    [
        ("docs/pictures/a.svg", "../pictures/a.svg", "../../pictures/a.svg"),
        ("docs/pictures/a.svg", "pictures/a.svg", "../../pictures/a.svg"),
        ("docs/assets/a.svg", "/assets/a.svg", "../../assets/a.svg"),
        ("docs/uk/a.svg", "a.svg", "../../a.svg"),
    ],
)
def test_one_picture_serves_every_language(live, file, link, address):
    live.write(file, PICTURE)
    add(live, f"![a]({link})")
    assert f'src="{address}"' in live.page("ru/trial")


def test_the_first_language_s_own_picture_wins_in_that_language_alone(live):
    live.write("docs/pictures/a.svg", "shared")
    live.write("docs/uk/pictures/a.svg", "own")
    add(live, "![a](pictures/a.svg)")
    for address, picture in [("trial", "own"), ("ru/trial", "shared")]:
        link = re.search(r'src="([^"]*/a\.svg)"', live.page(address))[1]
        assert live.read(f"site/{address}/{link}") == picture


@pytest.mark.parametrize("file", ["data/board.csv", "uk/trial/index.html", "404.html"])
def test_a_file_is_not_lost_under_one_that_the_build_makes(live, file):
    live.write(f"docs/{file}", "mine")
    assert live.refresh().startswith(f"docs/{file}: the build makes its own")


def test_an_author_s_sitemap_is_published_if_the_build_makes_none(live):
    live.write("docs/sitemap.xml", "mine")
    live.page()
    assert live.read("site/sitemap.xml") == "mine"


def test_the_menu_shows_a_title_without_its_markup(live):
    live.edit(UK, "# Проба", "# Проба `np.dot`, **a** * b")
    assert menu(live.page())[2] == "1. Проба np.dot, a * b"


def test_nav_gives_titles_numbers_and_the_course_map(live):
    for name in ("about", "extra", "last"):
        for language in ("uk", "ru"):
            head = f"---\ndescription: d\nsummary: {name} in {language}\n---"
            live.write(f"docs/{language}/{name}.md", f"{head}\n\n# {name} {language} {{#top}}\n")
    for language in ("uk", "ru"):
        live.edit(f"docs/{language}/index.md", "{#top}", "{#top}\n\n/// course-map\n///")
    part = (
        "[{Вступ: extra.md}, trial.md, {Ще: last.md}]\n  - about.md\n  - Site: https://example.org"
    )
    live.edit("mkdocs.yml", "[trial.md]", part)
    live.edit("mkdocs.yml", "    ru:\n", "    ru:\n      Вступ: Введение\n")
    lessons = ["1. Введение", "2. Опыт", "3. last ru"]
    home = live.page("ru")
    assert menu(home)[2:] == [*lessons, "about ru", "Site"]
    assert menu(live.page())[2:5] == ["1. Вступ", "2. Проба", "3. Ще"]
    items = re.findall(r'<li><a href="(.*?)">(.*?)</a> (.*?)</li>', home)
    assert items == [
        ("extra/", "Введение", "extra in ru"),
        ("trial/", "Опыт", "Опыт"),
        ("last/", "last ru", "last in ru"),
    ]
    live.edit("docs/ru/last.md", "last in ru", "other words")
    assert "other words" in live.page("ru")


def test_a_third_language_needs_only_its_words(tiny):
    tiny.edit(f"{PACKAGE}/locales.py", '("uk", "ru")', '("uk", "ru", "pl")')
    for name in ("index", "trial"):
        tiny.write(f"docs/pl/{name}.md", tiny.read(f"docs/ru/{name}.md"))

    def translated(part):
        if isinstance(part, dict):
            part = {key: translated(value) for key, value in part.items()}
            return {**part, "pl": part["ru"]} if "ru" in part else part
        return list(map(translated, part)) if isinstance(part, list) else part

    for file in (tiny.root / "lessons_src").rglob("*.yml"):
        words = translated(parse_yaml(file.read_text(encoding="utf-8"), file.name))
        file.write_text(json.dumps(words, ensure_ascii=False), encoding="utf-8")
    tiny.edit(
        "mkdocs.yml",
        "    ru:\n",
        "    pl: {Частина I. Спроби: Część I, Додатки: Dodatki}\n    ru:\n",
    )
    built = tiny.build("--strict")
    assert built.returncode == 0, built.stdout
    page = tiny.read("site/pl/trial/index.html")
    assert '<html lang="pl"' in page
    assert menu(page)[1] == "Część I"
    assert re.findall(r'<link rel="alternate" hreflang="(\w+)"', page) == ["uk", "ru", "pl"]
    tiny.edit("docs/pl/trial.md", "Σ:", "Σ 7:")
    assert "docs/pl/trial.md:9: differs" in tiny.build().stdout


def notebook(word, data, *more):
    stale = new_output("stream", name="stdout", text="saved long ago")
    cells = [
        new_markdown_cell(f"# {word}\n\nText.\n$$\\frac{{{{a}}}}{{b}}$$\n\n## Part"),
        new_code_cell(f"print('{word}', int(open('{data}').read()) * 2)", outputs=[stale]),
        *more,
    ]
    kernel = {"name": "python3", "language": "python", "display_name": "Python"}
    return new_notebook(cells=cells, metadata={"kernelspec": kernel})


RICH = """\
import sys
import matplotlib.pyplot as plt
from IPython.display import HTML, Markdown, Math, display
print("careful", file=sys.stderr)
display(HTML("<table><tr><td>cell</td></tr></table>"), Math("y^3"), Markdown("**bold** $z^4$"))
plt.plot([0, 1]);"""
CELLS = [
    new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
    new_code_cell("for step in 'abc':\n    print('\\r' + step * 3, end='', flush=True)"),
    new_code_cell('%%html\n<table border="1" class="dataframe"><tr><td>a</td></tr></table>'),
    new_code_cell("%xmode plain\n'''\n>>> step\n'c'\n''';", metadata={"tags": ["remove-output"]}),
    new_code_cell(RICH),
]


def test_plain_notebooks_are_lessons(live):
    for language, word in {"uk": "Записник", "ru": "Блокнот"}.items():
        for data in ("m.txt", "n.txt"):
            live.write(f"docs/{language}/{data}", "21")
        plain, script = notebook(word, "m.txt", *CELLS), notebook(word, "n.txt")
        live.write(f"docs/{language}/plain.ipynb", nbformat.writes(plain))
        live.write(f"docs/{language}/script.py", jupytext.writes(script, "py:percent"))
    live.edit("mkdocs.yml", "[trial.md]", "[trial.md, plain.ipynb, script.py]")
    add(live, "[→](plain.ipynb#section-1)")
    page = live.page("ru/plain")
    assert menu(page)[-2:] == ["2. Блокнот", "3. Блокнот"]
    assert TEX.findall(page) == [r"\frac{{a}}{b}", r"\displaystyle y^3", "z^4"]
    printed = re.findall(r'(?s)class="nl-rich"[^>]*><pre>(.*?)\s*</pre>', page)
    assert printed == ["Блокнот 42", "ZeroDivisionError: division by zero", "ccc"]
    shown = ("<td>cell</td>", "<strong>bold</strong>", 'src="../../assets/pictures/')
    assert [part for part in shown if part not in page] == []
    assert '<table class="nl-plain"><tr><td>a<' in page
    assert f'alt="{labels("site/notebook", "ru")["picture"]}"' in page
    assert "saved long ago" not in page
    assert "careful" not in page.split("nl-rich")[-1]
    assert "Записник 42" in live.page("script")

    live.edit("docs/ru/script.py", "Text.", "More text.")
    assert ("More text." in live.page("ru/script"), live.computed) == (True, [])
    live.edit("docs/ru/script.py", "* 2)", "* 2)  # 7")
    assert "in code: `7` here" in live.refresh()
    live.edit("docs/ru/script.py", "  # 7", "")
    live.write("docs/ru/n.txt", "4")
    assert "Блокнот 8" in live.page("ru/script")
    for language in ("uk", "ru"):
        live.edit(f"docs/{language}/script.py", "* 2", "/ 0")
    assert re.search(r"docs/../script.py:\d+: the cell .* ZeroDivisionError", live.refresh())
