"""Interactive 1 against Python's counts."""

import numpy as np
import pytest
from playwright.sync_api import expect

from neurolessons.core.neuron import predict
from neurolessons.data.board import load_board
from tests.browser.interactives import by_mouse_and_finger, open_widget

BOARD = load_board()
WINDOW = (0, 16), (0, 16)


def assert_counts_match_python(widget):
    *w, b = widget.values("w1", "w2", "b")
    # In whole numbers, so that a listing on the line is exactly on it.
    answers = predict(np.rint(100 * BOARD.x), np.rint(np.multiply(w, 1e4)), round(b * 1e6))
    counts = widget.number("missed"), widget.number("false-alarms")
    assert counts == ((answers < BOARD.y).sum(), (answers > BOARD.y).sum())
    assert len(widget.drawn_points("mistakes", *WINDOW)) == sum(counts)
    return counts


def test_it_draws_the_board_and_the_half_price_rule(visit, language):
    widget = open_widget(visit, "boundary", language)
    baits, honest = (widget.drawn_points(name, *WINDOW) for name in ("baits", "honest"))
    assert (len(baits), len(baits) + len(honest)) == (104, 569)
    np.testing.assert_allclose(baits, BOARD.x[BOARD.y > 0], atol=0.01)
    np.testing.assert_allclose(
        widget.drawn_points("boundary", *WINDOW), [(0, 0), (8, 16)], atol=0.01
    )
    assert sum(assert_counts_match_python(widget)) > 0
    assert "z = −1·3.1 + 0.5·10.99 + 0 = +2.395" in widget.text("listing")


def test_each_preset_and_its_mirror_image_match_python(visit):
    widget = open_widget(visit, "boundary")
    seen = set()
    for preset in widget.root.locator(".nl-presets button").all():
        preset.click()
        expect(widget.root.locator("[aria-pressed=true]")).to_have_text(preset.inner_text())
        seen.add(assert_counts_match_python(widget))
        w1, w2, b = widget.values("w1", "w2", "b")
        widget.type(w1=-w1, w2=-w2, b=-b)
        seen.add(assert_counts_match_python(widget))
    assert len(seen) == 8


def test_a_slider_and_the_keyboard_reach_zero_errors(visit):
    widget = open_widget(visit, "boundary")
    for _ in range(10):
        widget.slider("w2").press("ArrowRight")
    assert widget.values("w2") == (0.6,)
    assert assert_counts_match_python(widget) == (0, 0)
    assert widget.verdict == "solved"
    widget.expect_announced(widget.message)
    widget.type(w1=1, w2=-0.6)
    assert (widget.verdict, assert_counts_match_python(widget)) == ("reversed", (104, 465))


def test_no_verdict_moves_the_presets_below_it(visit, language):
    widget = open_widget(visit, "boundary", language)
    heights = set()
    for (w1, w2, b), expected in [
        ((-1, 0.5, 0), "challenge"),
        ((-1, 0.6, 0), "solved"),
        ((1, -0.6, 0), "reversed"),
        ((0, 0, 1), "zero_weights"),
        ((1, 1, 1), "line_outside"),
    ]:
        widget.type(w1=w1, w2=w2, b=b)
        assert widget.verdict == expected
        heights.add(widget.root.locator(".nl-message").bounding_box()["height"])
    assert len(heights) == 1


@by_mouse_and_finger
def test_turning_the_line_by_its_knob_reaches_zero_errors(visit, device):
    widget = open_widget(visit, "boundary", **device)
    scroll, pivot = widget.page.evaluate("scrollY"), widget.knob_centre(0)
    target = widget.on_screen((8.6, 13.6), *WINDOW)
    widget.drag(widget.knob_centre(1), target)
    assert widget.knob_centre(1) == pytest.approx(target, abs=1.5)
    assert widget.knob_centre(0) == pivot
    assert widget.page.evaluate("scrollY") == scroll
    assert assert_counts_match_python(widget) == (0, 0)


@by_mouse_and_finger
def test_dragging_the_line_changes_only_the_bias(visit, device):
    widget = open_widget(visit, "boundary", **device)
    widget.drag(widget.on_screen((4, 8), *WINDOW), widget.on_screen((8, 6), *WINDOW))
    assert widget.values("w1", "w2", "b") == pytest.approx((-1, 0.5, 5), abs=0.05)
    assert assert_counts_match_python(widget)[1] > 0


def test_arrow_keys_turn_the_line(visit):
    widget = open_widget(visit, "boundary")
    for _ in range(2):
        widget.knob(1).press("Shift+ArrowRight")
    assert assert_counts_match_python(widget) == (0, 0)


@by_mouse_and_finger
def test_pointing_at_a_listing_shows_it(visit, device):
    widget = open_widget(visit, "boundary", **device)
    lonely = max(BOARD.listings, key=lambda listing: listing.reference - listing.price)
    point = widget.page.touchscreen.tap if widget.touch else widget.page.mouse.move
    point(*widget.on_screen(lonely.x, *WINDOW))
    assert all(str(each) in widget.text("listing") for each in (lonely.number, lonely.model))
    np.testing.assert_allclose(widget.drawn_points("chosen", *WINDOW), [lonely.x], atol=0.01)


def test_arrow_keys_browse_the_listings(visit):
    widget = open_widget(visit, "boundary")
    widget.root.locator(".nl-plot-area").press("ArrowRight")
    [(price, _)] = widget.drawn_points("chosen", *WINDOW)
    assert price > 3.1
    widget.expect_announced(widget.text("sum"))


def test_a_listing_on_the_line_fires_and_one_just_under_it_shows_its_minus(visit):
    widget = open_widget(visit, "boundary", link="v1_w1~-1_w2~0.5_b~-0.2")
    widget.page.mouse.move(*widget.on_screen(BOARD.listing(436).x, *WINDOW))
    assert "436" in widget.text("listing")
    for b, z, answer, errors in [(-0.2, "0.000", "1", 18), (-0.2001, "−0.0001", "0", 20)]:
        widget.type(b=b)
        assert widget.text("sum").endswith(f"= {z}")
        assert widget.part("listing").get_attribute("data-answer") == answer
        assert assert_counts_match_python(widget) == (errors, 0)


def test_the_half_plane_is_named_only_where_the_name_fits_inside_it(visit):
    widget = open_widget(visit, "boundary")
    name = widget.root.locator(".nl-plot").get_by_text("z ≥ 0")
    expect(name).to_have_count(1)
    widget.type(w1=-1, w2=1, b=-15.5)
    expect(name).to_have_count(0)


def test_zero_weights_and_extremes_are_explained(visit):
    widget = open_widget(visit, "boundary")
    for (w1, w2, b), counts, verdict in [
        ((0, 0, 0), (0, 465), "zero_weights"),
        ((0, 0, -1), (104, 0), "zero_weights"),
        ((2, 2, 20), (0, 465), "line_outside"),
        ((0.0001, 0, -20), (104, 0), "line_outside"),
    ]:
        widget.type(w1=w1, w2=w2, b=b)
        assert assert_counts_match_python(widget) == counts
        assert widget.verdict == verdict
        assert widget.has_no_nan()
        expect(widget.knob(0)).to_be_hidden()


def test_fields_take_a_comma_and_a_true_minus_and_refuse_nonsense(visit):
    widget = open_widget(visit, "boundary")
    widget.type(w1="−0,9", w2=" 0.6 ")
    assert widget.values("w1", "w2") == (-0.9, 0.6)
    for text, complaint in [
        ("<img src=x>", "not_a_number"),
        ("", "not_a_number"),
        ("1e999", "not_a_number"),
        ("2,5", "out_of_range"),
    ]:
        widget.type(w1=text)
        words = widget.label(complaint).format(min="−2", max=2)
        expect(widget.root.locator(".nl-problem").first).to_have_text(words)
        expect(widget.field("w1")).to_have_attribute("aria-invalid", "true")
        assert widget.slider("w1").input_value() == "-0.9"
    widget.control("reset").click()
    assert widget.values("w1", "w2", "b") == (-1, 0.5, 0)
    expect(widget.root.locator("[aria-invalid]")).to_have_count(0)
