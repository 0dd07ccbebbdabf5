"""Less common ways to write a page: each gives the right page, or is refused at its line."""

import re

import pytest

from tests.tiny_course import RU, UK

pytestmark = pytest.mark.slow
TEX = re.compile(r'<annotation encoding="application/x-tex">(.*?)</annotation>')
PICTURE = "(/assets/logo.svg)"
FORMULAS = {
    "so\n\\[\nx^2\n\\]\nand": ["x^2"],
    r"so \[x^2\] and \[1\]": [r"\displaystyle x^2"],
    "so\n\\begin{aligned}a\\end{aligned}\nand": [r"\begin{aligned}a\end{aligned}"],
    "$$\na \\\\[2pt] b % why\n+ c\n$$": [r"a \\[2pt] b + c"],
    "- a\n  $$\n  x^2\n  $$\n- b": [r"\displaystyle x^2"],
    r"$\sqrt{{ trial.baits }}$": [r"\sqrt{ 104 }"],
    r"$\frac{{ trial.baits }}{{ trial.baits }}$": [r"\frac{ 104 }{ 104 }"],
    r"$\frac{{{ trial.baits }}}{2}$": [r"\frac{ 104}{2}"],
    r"$\frac{1}{{ trial.baits }} \pi{{ trial.baits }}$": [r"\frac{1}{ 104 } \pi104"],
    "<!--\n## Old\n{{ gone }} $\n-->": [],
    "### For $5 {#price .wide}": [],
    "- a\n    - b\n- c\n\n!!! note\n\nw[i][j], [0][1], a<br>b, a < b > c, 1) a": [],
    "| a | b |\n|---|---|\n| `c|d` | e \\| f |\n| g | |": [],
    "|| a |\n|---|---|\n| b | c |\n\n<script>if (a<x && y>0) f()</script>": [],
    "```text\n- a\n  - b\n!!! note\nc <int>\n```\n\nso\n\n    >>> 2 + 2\n    4": [],
}
FAULTS = {
    r"so \(x^2": "never closed",
    "so[^absent]": "footnote has no text",
    "so\n| a | b |\n|---|---|\n| c | d |": "blank line",
    "so\n- apples\n- pears": "blank line",
    "> [!NOTE]\n> so": "!!! note",
    "- apples\n  - sour\n- pears": "four spaces",
    "1. apples\n   - sour": "four spaces",
    '!!! note "Sour"\napples': "four spaces",
    '=== "Sour"\n\n  apples': "four spaces",
    "1) apples\n2) pears": "numbered `1.`",
    "| a | b |\n|---|---|\n| c | d | lost |": "more cells",
    "a List<int> of them": "&lt;",
    "if x<y and z>w": "&lt;",
    "[apples][nowhere]": "no address",
    ">>> 2 + 2\n5": "needs a fence",
    "```pycon\n>>> 2 > 1\n1\n```": "gives True",
    "```pycon\n>>> 2 + 2  # doctest: +SKIP\n5\n```": "gives 4",
    "{{ claim(trial.absent is not none) }}": "unknown value",
    "Underlined\n---": "needs an {#anchor}",
    "{{ claim('trial.z > 100') }}": "true or false",
    "{{ claim([false]) }}": "true or false",
    "{{ {}.pop('a') }}": "bad value",
    "$x_{{i}}$": "{ {",
    "<img src='absent.png'>": "dead link",
    '<video src="absent.mp4"></video>': "dead link",
}
MISTRANSLATIONS = {
    "link": ("[a](#second)", "[a](#first)", "in links"),
    "extra link": ("a", "[a](index.md)", "in links"),
    "row": ("|a|b|\n|-|-|\n|c|d|\n|e|f|", "|a|b|\n|-|-|\n|c|d|", "2 table rows"),
    "column": ("|a|b|\n|-|-|\n|c|d|", "|a|\n|-|\n|c|", "1 table cells"),
    "item": ("- a\n- b", "- a", "1 list items"),
    "box": ('!!! mistake "a"\n    b', "b", "0 boxes"),
    "picture": (f"![a]{PICTURE}", "a", "0 pictures"),
    "number in a picture's text": (f"![5 a]{PICTURE}", f"![6 a]{PICTURE}", "only here ['6']"),
    "number in a formula's words": (r"$$\text{5 a}$$", r"$$\text{6 a}$$", "in formulas"),
    "power": ("10⁻³", "10⁻⁴", "only here ['⁻⁴']"),
    "power of a letter": ("x²", "x³", "only here ['³']"),
    "index": ("x₁", "x₂", "only here ['₂']"),
    "exponent": ("1e-3", "1e3", "only here ['1e3']"),
    "per cent after a space": ("5 %", "5", "only there ['5%']"),
    "fraction": ("1/2", "2/1", "1 comes before 2"),
    "range": ("від 3 до 7", "от 7 до 3", "3 comes before 7"),
    "share": ("{{ trial.baits }} із 569", "569 из {{ trial.baits }}", "104 comes before 569"),
}


def add(course, uk, ru=None):
    """From line 23 on."""
    course.edit(UK, "{#second}\n", f"{{#second}}\n\n{uk}\n")
    course.edit(RU, "{#second}\n", f"{{#second}}\n\n{ru or uk}\n")


@pytest.mark.parametrize(("markdown", "formulas"), FORMULAS.items())
def test_a_fair_form_is_understood(live, markdown, formulas):
    add(live, markdown)
    assert TEX.findall(re.search(r'(?s)<h2 id="second">.*?<figure', live.page())[0]) == formulas


@pytest.mark.parametrize(("markdown", "cause"), FAULTS.items())
def test_a_faulty_form_is_refused_at_its_line(live, markdown, cause):
    add(live, markdown)
    error = live.refresh()
    assert re.match(rf"{UK}:2[345]: ", error), error
    assert cause in error


@pytest.mark.parametrize(("uk", "ru", "cause"), MISTRANSLATIONS.values(), ids=MISTRANSLATIONS)
def test_a_translation_keeps_links_layout_and_numbers(live, uk, ru, cause):
    add(live, uk, ru)
    error = live.refresh()
    assert re.match(rf"{RU}:\d+: differs", error), error
    assert cause in error


def test_a_translation_may_link_to_another_site_in_its_own_language(live):
    add(live, "[a](https://example.org/uk)", "[a](https://example.org/ru)")
    assert 'href="https://example.org/ru"' in live.page("ru/trial")


def test_spaces_at_the_ends_of_lines_are_no_difference(live):
    live.write(UK, live.read(UK).replace("\n", " \n"))
    assert live.refresh() == ""


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  - tables", "  - tabels", r"mkdocs.yml: .*tabels"),
        ("  - tables", "\t- tables", r"mkdocs.yml:\d+: not valid YAML"),
        ("  - neurolessons", "  - search", r"mkdocs.yml: .*must list neurolessons"),
        ("  - neurolessons", "  - neurolessons\n  - search", r"mkdocs.yml: take search out"),
        ("  - attr_list\n", "", r"mkdocs.yml: .*must list attr_list"),
        ("{generic: true}", "{}", r"mkdocs.yml: .*generic: true"),
        ("name: material", "name: mkdocs", r"mkdocs.yml: the theme must be material"),
        ("  /manual/", "  /manual/\n  trial.md", r"docs/../trial.md: is in nav, and excluded"),
    ],
)
def test_a_fault_in_the_settings_is_told_with_its_cause(live, old, new, cause):
    live.edit("mkdocs.yml", old, new)
    assert re.match(cause, live.refresh())


def test_the_footer_shows_a_copyright(live):
    live.edit("mkdocs.yml", "site_name:", "copyright: © The school.\nsite_name:")
    assert '"md-copyright">© The school. ' in live.page()
