"""Mending and explaining a beginner's slips."""

import doctest
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neurolessons.locales import LANGUAGES, labels
from neurolessons.publishing.source import PageSource
from neurolessons.runtime.browser import respond
from neurolessons.runtime.slips.mending import mend
from neurolessons.runtime.slips.source import tree_of
from tests.slips import FAILING, RUNNING, check_running, is_explained

WORDS = [labels("site/slips", language) for language in LANGUAGES]


def run(code, **more):
    """Also holds each slip's words to the values that come with it."""
    pieces = []
    reply = json.loads(respond(json.dumps({"code": code, **more}), lambda t, _: pieces.append(t)))
    for slip in filter(None, [*reply.get("notes", []), (reply["failure"] or {}).get("slip")]):
        uk, ru = (set(re.findall(r"\{(\w+)", words[slip["kind"]])) for words in WORDS)
        assert uk == ru <= set(slip["values"])
    return reply, "".join(pieces)


@pytest.mark.parametrize(("code", "printed", "notes"), RUNNING)
def test_code_whose_meaning_is_certain_runs(code, printed, notes):
    check_running(*run(code), printed, notes)


@pytest.mark.filterwarnings("ignore::SyntaxWarning")  # the cases are wrong on purpose
@pytest.mark.parametrize("case", FAILING, ids=lambda case: str(case[1]))
def test_a_failure_is_explained_only_when_its_cause_is_sure(case):
    reply, _ = run(case[0])
    assert is_explained(reply, *case[1:]), reply


def test_every_explanation_has_a_case():
    tried = {case[1] for case in FAILING} | {kind for *_, notes in RUNNING for kind in notes}
    assert set(WORDS[0]) - tried == {"line", "lines"}


@given(st.lists(st.sampled_from([*"x1 \n'\"#\\−“”«»\xa0(f{}", ">>> ", "... ", "'''"])).map("".join))
def test_mending_keeps_lines_and_leaves_valid_code_alone(code):
    reading = mend(code)
    assert reading.code.count("\n") == code.count("\n")
    assert not tree_of(code) or (reading.code, reading.notes) == (code, [])


def test_an_exercise_is_mended_and_explained_too():
    task = {"calls": ["f(2)"], "cases": "", "seed": 0, "answer": "f = lambda x: -x", "mistakes": []}
    assert run("def f(x): return −x", task=task)[0]["passed"]
    reply, _ = run("def f(x):\n    return −х", task=task)
    assert is_explained(reply, "cyrillic_letter")
    assert reply["failure"]["line"] == 2


def test_an_example_has_the_earlier_names_and_shows_every_value():
    assert run("x\nx + 1", earlier=["x = 1\nprint(x)"]) == ({"failure": None}, "1\n2\n")
    assert run("_")[0]["failure"]["kind"] == "NameError"


def test_a_pages_examples_print_the_same_when_opened_or_pasted(page_name):
    fences = re.findall(r"(?ms)^( *)```pycon\n(.*?)^\1```", PageSource(page_name, "uk").text)
    earlier = []
    for _, listing in fences:
        examples = doctest.DocTestParser().get_examples(listing)
        typed, shown = ("".join(getattr(e, part) for e in examples) for part in ("source", "want"))
        for code in (typed, listing):
            reply, printed = run(code, earlier=earlier)
            assert (reply["failure"], printed) == (None, shown.replace("<BLANKLINE>", ""))
            assert all(note["kind"].startswith("read_") for note in reply.get("notes", []))
        earlier.append(typed)
