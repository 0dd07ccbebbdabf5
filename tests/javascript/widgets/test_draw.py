"""The digit pad's model: preparing a drawing, keeping it in a link, reading it."""

import numpy as np
import pytest

from neurolessons.core.activations import softmax
from neurolessons.core.autograd import value
from neurolessons.core.convnet import Filters, layer_outputs, random_convnet
from neurolessons.data.digits import load_digits, load_sample
from neurolessons.data.strokes.ink import FINE_PEN
from neurolessons.data.strokes.scribbles import scribbles
from neurolessons.experiments.convolutions.conv_recipes import pad_network
from neurolessons.experiments.digits import draw
from neurolessons.experiments.digits.digit_recipes import best_network, first_network
from neurolessons.experiments.digits.doubt import outputs_of
from neurolessons.experiments.digits.packing import layout, pack
from tests.javascript.handwriting import PLACES, SCRIBBLE, STYLES, strokes
from tests.javascript.node import call, evaluate

NETWORKS = {"first": first_network, "best": best_network, "conv": pad_network}
READ = """(m, { data, name, bytes, pictures, drawings }) => {
    const file = Uint8Array.from(bytes).buffer;
    const xs = pictures.map((picture) => Float64Array.from(picture, (byte) => byte / 255));
    return [
        ...xs.map((x) => m.readPicture(x, data, file, name)),
        ...drawings.map((strokes) => m.readDrawing(strokes, data, file, name)),
    ].map((read) => read && {
        answer: read.answer,
        kind: read.kind,
        outputs: [...read.outputs],
        layers: pictures.length < 10 && read.layers.map((layer) => [...layer]),
    });
}"""


@pytest.fixture(scope="module")
def data():
    return draw.data()


def read(data, name, pictures=(), drawings=()):
    """What the pad makes of each picture of bytes, and then of each drawing."""
    arguments = {
        "data": {**data, "files": None},
        "name": name,
        "bytes": list(data["files"][name]),
        "pictures": np.reshape(pictures, (-1, 784)).tolist(),
        "drawings": drawings,
    }
    return evaluate("widgets/draw/reading.js", READ, arguments)


def prepare(*drawings):
    function = "(m, drawings) => drawings.map((each) => m.prepare(each)).map((x) => x && [...x])"
    return evaluate("widgets/draw/prepare.js", function, drawings)


def measure(pictures):
    """Each picture's longer side, and the row and column of its centre of mass."""
    pictures = np.reshape(pictures, (-1, 28, 28))
    profiles = [pictures.sum(axis=2), pictures.sum(axis=1)]
    sides = [[np.ptp(np.flatnonzero(each)) + 1 for each in profile] for profile in profiles]
    centres = [profile @ np.arange(28) / profile.sum(axis=1) for profile in profiles]
    return np.max(sides, axis=0), np.array(centres)


def test_a_drawing_gets_the_size_centre_and_ink_of_real_digits():
    real = load_sample().train.x[:500]
    drawn = prepare(*(strokes(digit, style) for digit in range(10) for style in STYLES))
    for pictures in (real, drawn):
        sides, centres = measure(pictures)
        assert np.median(sides) == sides.max() == 20
        assert np.abs(centres - 14).max() <= 0.5
    least, most = np.percentile(real.sum(axis=1), [25, 75])
    assert least < np.median(np.sum(drawn, axis=1)) < most
    assert (np.min(drawn), np.max(drawn)) == (0, 1)


def test_size_and_place_on_the_pad_do_not_matter():
    large, *others = prepare(*(strokes(4, place=place) for place in PLACES))
    for other in others:
        np.testing.assert_allclose(other, large, atol=1e-9)


def test_nothing_and_a_dot_give_no_input_but_a_flat_line_does():
    nothing, dot, line = prepare([], [[(0.5, 0.5), (0.51, 0.5)]], [[(0.1, 0.5), (0.9, 0.5)]])
    assert (nothing, dot) == (None, None)
    assert measure(line)[0] == [20]


def test_ink_keeps_strokes_and_stops_at_what_a_link_holds():
    function = """(m) => {
        let ink = m.addPoint(m.addPoint("", [0.25, 1.5], true), [-1, 0.5], false);
        ink = m.addPoint(ink, [0.75, 0.75], true);
        const [strokes, undone] = [m.strokesOf(ink), m.strokesOf(m.withoutLastStroke(ink))];
        for (let i = 0; i < 2000; i++) ink = m.addPoint(ink, [0.1, 0.1], i % 7 === 0);
        const texts = [ink, "", `${ink}0000aaaa`, "abc", "abcd-", "<b>x"];
        const allowed = texts.map((text) => m.INK.test(text));
        return { strokes, undone, allowed, full: m.isFull(ink) };
    }"""
    found = evaluate("widgets/draw/model.js", function)
    first, second = found["strokes"]
    np.testing.assert_allclose(first + second, [(0.25, 1), (0, 0.5), (0.75, 0.75)], atol=1e-3)
    assert found["undone"] == [first]
    assert found["full"]
    assert found["allowed"] == [True, True, False, False, False, False]


@pytest.mark.parametrize("name", NETWORKS)
def test_packed_weights_answer_as_the_trained_network_does(data, name):
    network, test = NETWORKS[name](), load_digits().test[:300]
    found = [each["outputs"] for each in read(data, name, pictures=test.images)]
    expected = outputs_of(network, test.x)
    np.testing.assert_allclose(found, expected, atol=0.05)
    assert np.mean(np.argmax(found, axis=1) == expected.argmax(axis=1)) >= 0.99
    assert len(data["files"][name]) < 1.03 * sum(np.size(value(p)) for p in network.parameters)


@pytest.mark.parametrize(
    ("plan", "dense"),
    [
        ([Filters(3, 5, pool=2), Filters(4, 3, stride=2)], [7, 10]),
        ([Filters(2, 4, stride=3, pool=2), Filters(5, 2), Filters(3, 1)], [10]),
    ],
)
def test_every_layer_of_any_convolutional_network_equals_python_s(plan, dense):
    rng = np.random.default_rng(0)
    network = random_convnet(28, plan, dense, rng)
    for w, b in zip(network.weights, network.biases, strict=True):
        # Weights that a byte holds exactly, so that only the arithmetic is compared.
        w.data = rng.integers(-127, 128, w.data.shape) / 1024
        w.data.reshape(len(w.data), -1)[:, 0] = 127 / 1024
        b.data = rng.integers(-8, 9, len(b.data)) / 64
    packed = {"networks": {"any": layout(network)}, "files": {"any": pack(network)}}
    digits = load_sample().train[:3]
    x = digits.images.reshape(3, -1) / 255
    *hidden, z = (a.data.reshape(3, -1) for a in layer_outputs(network, x))
    found = read(packed, "any", pictures=digits.images)
    np.testing.assert_allclose([each["outputs"] for each in found], softmax(z), atol=1e-12)
    for k, expected in enumerate(hidden):
        assert expected.any()
        np.testing.assert_allclose([each["layers"][k] for each in found], expected, atol=1e-12)


def test_the_best_network_reads_both_hands_and_doubts_what_is_no_digit(data):
    drawings = [strokes(digit, style) for style in STYLES for digit in range(10)]
    *digits, dot, blot = read(data, "conv", drawings=[*drawings, [[(0.5, 0.5)]], SCRIBBLE])
    assert [each["answer"] for each in digits] == [*range(10)] * 2
    assert sum(each["kind"] == "sure" for each in digits) >= 18
    # Full MNIST has digits with as much ink, so there the outputs alone must refuse it.
    refusal = {"sample": "scribble", "full": "blank"}[load_digits().name]
    assert (dot, blot["kind"]) == (None, refusal)
    scribbled = np.round(255 * scribbles(200, np.random.default_rng(7), FINE_PEN))
    kinds = [each["kind"] for each in read(data, "conv", pictures=scribbled)]
    assert kinds.count("sure") < 0.35 * len(kinds)


def test_the_verdict_agrees_with_the_outputs_as_printed():
    named = [
        ("sure", 0.99, 0.01),
        ("sure", 0.597, 0.1),  # printed as 0.60
        ("unsure", 0.594, 0.1),
        ("unsure", 0.25, 0.15),
        ("torn", 0.999, 0.998),
        ("torn", 0.45, 0.3),
        ("blank", 0.19, 0.01),
        ("blank", 0.002, 0.001),
    ]
    cases = [[[0, 0, 0, second, 0, 0, 0, first, 0, 0], 60] for _, first, second in named]
    assert call("widgets/draw/verdict.js", "verdictOn", cases) == [
        {"kind": kind, "answer": 7, "second": 3} for kind, _, _ in named
    ]
