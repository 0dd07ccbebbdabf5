"""A wrong page cannot be published, even without --strict, and the error says where and why."""

import textwrap

import pytest

from tests.tiny_course import BAR_FIGURE, EXPERIMENT, LABELS, PACKAGE, RU, UK, differences, files_of

pytestmark = pytest.mark.slow

BOTH = [UK, RU]
FAULTS = {
    "raising cell": (BOTH, "draw()", "draw(1 / 0)", ["trial.md:35", "ZeroDivisionError", "line 3"]),
    "cell that fails in one language": (
        BOTH,
        "draw()",
        "{'uk': draw()}[language]",
        ["trial.md:35", "KeyError", "with language = 'ru'"],
    ),
    "cell that draws nothing": (BOTH, "draw()", "7", ["trial.md:35", "list of matplotlib figures"]),
    "cell that kills Python": (BOTH, "draw()", "__import__('os')._exit(0)", ["trial.md", "died"]),
    "raising experiment": ([EXPERIMENT], "527", "1 // 0", ["experiments/trial.py:7", "by zero"]),
    "syntax error": ([BAR_FIGURE], "def draw", "deff draw", [BAR_FIGURE, "SyntaxError on line 7"]),
    "colour off the palette": ([BAR_FIGURE], '}")', '}", color="red")', ["trial.md:23", "#ff0000"]),
    "unknown value": ([UK], "trial.baits", "trial.bait", [f"{UK}:9", "unknown value", "'bait'"]),
    "unknown experiment": (
        [RU],
        "trial.baits",
        "tria.baits",
        [f"{RU}:9", "unknown value", "'tria'"],
    ),
    "unformatted value": (BOTH, " | signed(3)", "", [f"{UK}:9", "needs a filter"]),
    "wrong example": (BOTH, "))\n1", "))\n0", [f"{UK}:17", "gives 1, but the page shows 0"]),
    "bad TeX": (BOTH, "w x + b", r"\fracc w x", [f"{UK}:12", "bad TeX", r"\fracc"]),
    "unclosed formula": (BOTH, "Σ:", "Σ $:", [f"{UK}:9", "bad TeX", "never closed"]),
    "unclosed fence": ([UK], "Σ:", "\n```python\nx\n\nΣ:", [f"{UK}:10", "never closed"]),
    "bad address": ([RU], "(#second)", "(https://[a)", [f"{RU}:9", "bad address https://[a"]),
    "stray word in nav": (["mkdocs.yml"], "[trial.md]", "[trial]", ["mkdocs.yml:", "'trial' in"]),
    "dead link": ([RU], "(#second)", "(absent.md)", [f"{RU}:9", "dead link: absent.md"]),
    "dead anchor": ([UK], "(#second)", "(index.md#absent)", [f"{UK}:9", "dead anchor: ../#absent"]),
    "repeated anchor": (BOTH, "| empty", "| first", [UK, "#first is used 2 times"]),
    "missing label": ([BAR_FIGURE], "'sum'", "'total'", [LABELS, "no label 'total'"]),
    "untranslated label": ([LABELS], ", ru: сумма", "", [LABELS, "'sum' has no ru text"]),
    "different cell": ([RU], "draw()", "draw( )", [RU, UK, "in code", "draw( )"]),
    "different example": ([RU], "step(1.0)", "step(2.0)", [RU, UK, "in code", "step(2.0)"]),
    "different display formula": ([RU], "w x + b", "w x - b", [RU, UK, "in formulas", "z=wx-b"]),
    "different inline formula": ([RU], "$z =", "$y =", [RU, UK, "in formulas", "#first"]),
    "typed value": ([RU], "{{ trial.baits }}", "104", [RU, UK, "in computed values", "104"]),
    "different anchor": ([RU], "{#first}", "{#one}", [RU, UK, "in heading anchors", "#one"]),
    "heading with no anchor": ([RU], " {#first}", "", [RU, "«Первое» needs an {#anchor}"]),
    "unknown block": (BOTH, "figure | empty", "figur | empty", [f"{UK}:35", "no block 'figur'"]),
    "unclosed block": ([UK], "Друге.\n///", "Друге.", [f"{UK}:23", "closes with `///`"]),
    "no description": ([RU], "description:", "summary:", [RU, "needs a `description`"]),
    "colon in the front matter": ([RU], "n: Опыт", "n: Опыт: да", [f"{RU}:2", "bad front matter"]),
    "value in a title": (BOTH, " {#top}", " {{ trial.z }} {#top}", [f"{UK}:5", "takes no values"]),
    "value in a description": (BOTH, "n: ", "n: a {{ trial.z }}", [f"{UK}:2", "takes no values"]),
    "page named as a language": (["mkdocs.yml"], "[trial.md]", "[ru.md]", ["a language's address"]),
    "false claim": (
        [UK],
        "Σ:",
        "Σ{{ claim(trial.z > 0) }}{{ claim(trial.baits < 100) }}:",
        [f"{UK}:9", "false claim: `trial.baits < 100` does not hold"],
    ),
    "false claim in a caption": (
        [UK],
        "Перше.",
        "Перше.{{ claim(trial.z < 0) }}",
        [f"{UK}:30", "false claim"],
    ),
    "number in a label": (
        [LABELS],
        "ru: сумма",
        "ru: сумма 2",
        [f"{LABELS}, label sum", "number 2"],
    ),
    "number in the front matter": ([RU], "n: Опыт", "n: Опыт 2", [f"{RU}:2", "only here ['2']"]),
    "unknown lesson": (BOTH, "Σ:", '{{ lesson("index") }}:', [f"{UK}:9", "no lesson 'index'"]),
    "bar in a table": (BOTH, "Σ:", "| a |\n|---|\n| $|x|$ |\n\nΣ:", [UK, r"\vert"]),
    "untranslated part": (["mkdocs.yml"], "I. Спроби: [", "Нова: [", ["«Частина Нова»", "ru"]),
    "page listed twice": (["mkdocs.yml"], "[trial.md]", "[trial.md, trial.md]", ["'trial' twice"]),
    "false example in a figure's code": (
        [f"{PACKAGE}/figures/trial_frame.py"],
        "    return",
        '    """\n    >>> 2 + 2\n    5\n    """\n    return',
        ["trial_frame.py:5", "2 + 2 gives 4, but the page shows 5"],
    ),
}
FALSE = ">>> 2 + 2\n5"
FENCES = {
    "python": f"```python\n{FALSE}\n```",
    "tildes": f"~~~pycon\n{FALSE}\n~~~",
    "titled": f'```pycon title="a"\n{FALSE}\n```',
    "bare": f"```\n{FALSE}\n```",
    "quoted": textwrap.indent(f"```pycon\n{FALSE}\n```", "> "),
    "indented": "Σ\n\n" + textwrap.indent(FALSE, "    "),
    "boxed": '!!! note "a"\n' + textwrap.indent(f"```pycon\n{FALSE}\n```", "    "),
    "docstring": f'```python\ndef f():\n    """\n{textwrap.indent(FALSE, "    ")}\n    """\n```',
}
FAULTS |= {
    f"false example, {name}": (BOTH, "Σ:", f"{fence}\n\nΣ:", [f"{UK}:1", "2 + 2 gives 4"])
    for name, fence in FENCES.items()
}
A, B = "{{ trial.baits }}", "{{ trial.z | num(1) }}"
MISTRANSLATIONS = {
    "typed number": ("У 1958 році.", "В 1985 году.", "only here ['1985'], only there ['1958']"),
    "typed sign": ("Це −3.", "Это 3.", "only here ['3'], only there ['−3']"),
    "typed per cent": ("Це 5%.", "Это 5.", "only here ['5'], only there ['5%']"),
    "swapped sentences": (f"Є {A}. Немає {B}.", f"Есть {B}. Нет {A}.", "104 comes before 2.4"),
    "swapped clauses": (f"Є {A}, немає {B}.", f"Есть {B}, нет {A}.", "104 comes before 2.4"),
    "swapped formulas": (f"${A}$, а ${B}$.", f"${B}$, а ${A}$.", "104 comes before 2.4"),
    "swapped cells": (
        f"| а | б |\n|-|-|\n| {A} | {B} |",
        f"| а | б |\n|-|-|\n| {B} | {A} |",
        "104 comes before 2.4",
    ),
}


@pytest.mark.parametrize(("paths", "old", "new", "expected"), FAULTS.values(), ids=FAULTS)
def test_a_fault_stops_the_build(live, paths, old, new, expected):
    for path in paths:
        live.edit(path, old, new)
    error = live.refresh()
    assert [part for part in expected if part not in error] == [], error
    assert "Traceback" not in error


@pytest.mark.parametrize(("uk", "ru", "cause"), MISTRANSLATIONS.values(), ids=MISTRANSLATIONS)
def test_translations_must_agree_in_their_numbers(live, uk, ru, cause):
    live.edit(UK, "{#second}\n", f"{{#second}}\n\n{uk}\n")
    live.edit(RU, "{#second}\n", f"{{#second}}\n\n{ru}\n")
    error = live.refresh()
    assert cause in error
    assert error.startswith(RU)


@pytest.mark.parametrize("module", ["core/neuron.py", "data/board/__init__.py"])
def test_a_false_example_on_the_functions_page_stops_the_build(live, module):
    name = module.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    for path in BOTH:
        live.edit(path, "Σ:", f"/// functions | {name}\n///\n\nΣ:")
    live.edit(f"{PACKAGE}/{module}", '"""', f'"""\n{FALSE}\n\n')
    assert f"{PACKAGE}/{module}:1: >>> 2 + 2 gives 4" in live.refresh()


def test_a_text_alternative_is_compared_too(live):
    live.edit(UK, "Друге.\n///", "Тут 3.\n///")
    live.edit(RU, "Второе.\n///", "Тут 4.\n///")
    assert live.refresh().startswith(f"{RU}:32: differs from {UK}:32 in numbers")


def test_plain_mkdocs_stops_too_and_leaves_the_previous_site(built):
    before = files_of(built.site)
    built.edit(UK, "(#second)", "(#absent)")
    done = built.build("--quiet")
    assert done.returncode == 1
    assert f"{UK}:9: dead anchor" in done.stdout
    assert "Traceback" not in done.stdout
    assert differences(before, files_of(built.site)) == []
    assert list(built.root.glob(".site.*")) == []


def test_a_lost_anchor_is_found_from_the_page_that_links_to_it(live):
    for language in ("uk", "ru"):
        live.edit(f"docs/{language}/index.md", "{#top}", "{#top}\n\n[→](trial.md#first)")
    assert live.refresh() == ""
    for path in BOTH:
        live.edit(path, "{#first}", "{#one}")
    assert live.refresh().startswith("docs/uk/index.md:7: dead anchor")
    assert live.refresh().startswith("docs/uk/index.md:7: dead anchor")


def test_a_missing_translation_stops_the_build(live):
    (live.root / RU).unlink()
    assert f"{RU}: missing translation" in live.refresh()


def test_a_page_in_another_encoding_is_named(live):
    (live.root / RU).write_bytes(live.read(RU).encode("cp1251", errors="replace"))
    assert f"{RU}: not UTF-8 text" in live.refresh()


def test_a_step_must_be_given_its_place(tiny):
    tiny.write(f"{PACKAGE}/publishing/steps/extra.py", "def finish(build): ...")
    assert "steps/extra.py: give this step its place in ORDER" in tiny.build().stdout
