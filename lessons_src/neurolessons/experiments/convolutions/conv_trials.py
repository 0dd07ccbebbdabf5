"""One training run of a convolutional network, boiled down to the numbers that lesson 14 shows."""

from dataclasses import dataclass

import numpy as np

from neurolessons.cache.results import cached
from neurolessons.core.classes import smooth
from neurolessons.core.convnet import ConvNet, Filters, probabilities, random_convnet, train_convnet
from neurolessons.core.losses import cross_entropy
from neurolessons.core.training import Settings
from neurolessons.data.digits import CLASSES, SIDE, Digits, load_digits, load_sample
from neurolessons.data.strokes import synthetic_digits
from neurolessons.data.strokes.ink import PEN
from neurolessons.data.strokes.scribbles import scribbles
from neurolessons.data.strokes.thinning import thinned

KEPT_SEED = 0  # fixed beforehand, so the network that readers try is not the luckiest
UNSEEN_SEED = 1000  # no run has it
SMOOTHING = 0.1


@dataclass(frozen=True)
class ConvRecipe:
    plan: tuple[Filters, ...]
    hidden: int
    settings: Settings
    strokes: int  # how many synthetic digits join the training set
    scribbles: int = 0  # and how many drawings that are no digit, with ten equal answers
    repeats: int = 1  # of each MNIST digit in an epoch, or the synthetic ones would swamp a few
    thinned: int = 0  # how many MNIST digits join them with their strokes made fine
    pen: float = PEN  # of all that is synthetic
    decay: float = 0.0
    full: bool = False  # learn from the digits that the build was given, not from the sample


@dataclass(frozen=True)
class ConvTrial:
    """Errors are shares of their set."""

    validation_error: float
    validation_loss: float
    test_error: float
    stroke_errors: list[float]  # on `unseen_strokes`, for each digit
    network: ConvNet | None  # of KEPT_SEED alone


@cached
def unseen_strokes(count: int = 1000, pen: float = PEN) -> Digits:
    """Synthetic digits that no network learns from, though their templates are the same."""
    return synthetic_digits(count, np.random.default_rng(UNSEEN_SEED), pen)


def mistakes(network: ConvNet, digits: Digits) -> np.ndarray:
    return probabilities(network, digits.x).argmax(axis=1) != digits.labels


@cached
def conv_trial(recipe: ConvRecipe, seed: int) -> ConvTrial:
    digits, rng = load_digits() if recipe.full else load_sample(), np.random.default_rng(seed)
    network = random_convnet(SIDE, recipe.plan, [recipe.hidden, CLASSES], rng)
    sets = [*[digits.train] * recipe.repeats, synthetic_digits(recipe.strokes, rng, recipe.pen)]
    if recipe.thinned:
        sets.append(thinned(digits.train[np.arange(recipe.thinned) % len(digits.train)]))
    x = np.concatenate([each.x for each in sets])
    y = smooth(np.concatenate([each.y for each in sets]), SMOOTHING)
    if recipe.scribbles:
        x = np.concatenate([x, scribbles(recipe.scribbles, rng, recipe.pen)])
        y = np.concatenate([y, np.full((recipe.scribbles, CLASSES), 1 / CLASSES)])
    *_, (_, network) = train_convnet(network, x, y, recipe.settings, rng, recipe.decay)
    strokes, validation = unseen_strokes(), digits.validation
    wrong = mistakes(network, strokes)
    return ConvTrial(
        validation_error=float(mistakes(network, validation).mean()),
        validation_loss=cross_entropy(probabilities(network, validation.x), validation.y),
        test_error=float(mistakes(network, digits.test).mean()),
        stroke_errors=[float(wrong[strokes.labels == digit].mean()) for digit in range(CLASSES)],
        network=network if seed == KEPT_SEED else None,
    )
