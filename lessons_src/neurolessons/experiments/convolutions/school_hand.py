"""Lesson 14: what synthetic school-style strokes mend, and the network that reads the pad."""

from typing import Any

import numpy as np

from neurolessons.core.activations import Array
from neurolessons.core.convnet import layer_outputs, probabilities
from neurolessons.data.digits import Digits, load_digits, load_sample
from neurolessons.data.strokes.ink import PEN
from neurolessons.experiments.convolutions.conv_recipes import (
    COMPARED,
    SEEDS,
    compared_trials,
    mnist_only_recipe,
    pad_network,
    pad_recipe,
    pad_trial,
)
from neurolessons.experiments.convolutions.conv_trials import (
    KEPT_SEED,
    SMOOTHING,
    conv_trial,
    mistakes,
    unseen_strokes,
)
from neurolessons.experiments.convolutions.small_convnet import counts
from neurolessons.experiments.digits.doubt import doubted_shares, sure_from
from neurolessons.experiments.training_better.digit_ladder import spread, verdict

UNLIKE = (1, 4, 7, 9)  # the digits that our schools teach otherwise
SHOWN = 4  # the digit whose maps are drawn


def two_of_each(labels: Array) -> Array:
    """The places of the first of each of `UNLIKE`, and then of the second.

    >>> two_of_each(np.arange(20) % 10).tolist()
    [1, 4, 7, 9, 11, 14, 17, 19]
    """
    return np.transpose([np.flatnonzero(labels == digit)[:2] for digit in UNLIKE]).ravel()


def american() -> Digits:
    digits = load_sample().train
    return digits[two_of_each(digits.labels)]


def misread() -> tuple[Digits, Array]:
    """Synthetic digits that a network gets wrong if it has seen MNIST alone, and its answers.

    Some are too distorted for anyone, so those that the pad's network is surest of come first.
    """
    network, strokes = compared_trials()["mnist"][KEPT_SEED].network, unseen_strokes()
    assert network is not None
    answers = probabilities(network, strokes.x).argmax(axis=1)
    wrong = np.flatnonzero(answers != strokes.labels)
    legible = (probabilities(pad_network(), strokes.x[wrong]) * strokes.y[wrong]).sum(axis=1)
    wrong = wrong[np.argsort(-legible)]
    chosen = wrong[two_of_each(strokes.labels[wrong])]
    return strokes[chosen], answers[chosen]


def stroke_errors() -> dict[str, Array]:
    """A row for each seed, a column for each digit."""
    trials = compared_trials()
    return {name: np.array([run.stroke_errors for run in runs]) for name, runs in trials.items()}


def shown_layers() -> tuple[Array, list[Array]]:
    """One digit, and what each layer of the pad's network makes of it."""
    x = load_sample().train[[SHOWN]].x
    return x[0], [a.data[0] for a in layer_outputs(pad_network(), x)]


def edge_likeness(weights: Array) -> float:
    """A square filter's correlation with the straight edge that suits it best.

    >>> round(edge_likeness(np.array([[-1, -1, 2]] * 3)), 2)
    1.0
    """
    places = np.indices(weights.shape).reshape(2, -1) - (len(weights) - 1) / 2
    angles = np.radians(np.arange(0, 360, 15))
    across = np.column_stack([np.sin(angles), np.cos(angles)]) @ places
    edges = np.concatenate([across > -0.4, across > 0.4])
    return float(np.corrcoef(weights.ravel(), edges)[0, 1:].max())


def edges_first() -> list[tuple[int, float]]:
    """The place and `edge_likeness` of each of the pad's first filters, the likest first."""
    filters = pad_network().weights[0].data[:, 0]
    return sorted(enumerate(map(edge_likeness, filters)), key=lambda each: -each[1])


def mnist_only() -> dict[str, float] | None:
    """How the pad's network fares without synthetic data."""
    if not (recipe := mnist_only_recipe()):
        return None
    trial = conv_trial(recipe, KEPT_SEED)
    assert trial.network is not None
    as_on_the_pad = unseen_strokes(2000, pad_recipe().pen)
    return {
        "accuracy": 1 - trial.test_error,
        "stroke_error": float(mistakes(trial.network, as_on_the_pad).mean()),
        "pad_stroke_error": float(mistakes(pad_network(), as_on_the_pad).mean()),
    }


def values() -> dict[str, Any]:
    alone = mnist_only()  # first, so that it trains while another core trains the pad's
    network, by_digit, trials = pad_network(), stroke_errors(), compared_trials()
    errors = {
        name: {
            "mnist": spread([run.test_error for run in runs], 1),
            "strokes": spread(list(by_digit[name].mean(axis=1)), 1),
            "ones": spread(list(by_digit[name][:, 1]), 0),
            "by_digit": by_digit[name].mean(axis=0),
        }
        for name, runs in trials.items()
    }
    before, after = (spread([run.test_error for run in trials[name]], 1) for name in COMPARED)
    train, recipe = len(load_sample().train), pad_recipe()
    return {
        "seeds": len(SEEDS),
        "train": train,
        "added": COMPARED["strokes"].strokes,
        "unseen": len(unseen_strokes()),
        "examples_shown": [(train + r.strokes) * r.settings.epochs for r in COMPARED.values()],
        "errors": errors,
        "on_mnist": verdict(before, after),
        "mnist_only": alone,
        "pad": {
            "convolutions": len(network.plan),
            "parameters": sum(counts(network)),
            "train": len(load_digits().train),
            "strokes": recipe.strokes,
            "scribbles": recipe.scribbles,
            "bend": getattr(recipe.settings.augment, "bend", 0),
            "fine_pen": recipe.pen < PEN,
            "decay": recipe.decay,
            "warm_up": recipe.settings.warm_up,
            "accuracy": 1 - pad_trial().test_error,
            "smoothing": SMOOTHING,
            "sure": sure_from(network) / 100,
            "doubted": doubted_shares(network),
            "shown": SHOWN,
            "edge_likeness": [likeness for _, likeness in edges_first()],
        },
    }
