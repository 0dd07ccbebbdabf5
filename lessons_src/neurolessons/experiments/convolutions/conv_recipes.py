"""Lesson 14's networks. docs/manual/digits.md tells how their settings were chosen."""

from dataclasses import replace

from neurolessons.cache.results import each
from neurolessons.core.augmentation import RandomWarp
from neurolessons.core.convnet import ConvNet, Filters
from neurolessons.core.training import Settings
from neurolessons.data.digits import load_digits
from neurolessons.data.strokes.ink import FINE_PEN
from neurolessons.experiments.convolutions.conv_trials import (
    KEPT_SEED,
    ConvRecipe,
    ConvTrial,
    conv_trial,
)

SEEDS = range(3)
SMALL = (Filters(16, size=5, stride=2), Filters(32, size=4, stride=2))


def _compared(epochs: int, rate: float, strokes: int) -> ConvRecipe:
    warp = RandomWarp(0.2, 2)
    settings = Settings(epochs, rate, 50, falling_rate=True, warm_up=epochs / 10, augment=warp)
    return ConvRecipe(SMALL, 128, settings, strokes)


# The same network and the same 420 steps, always on the sample: only the training set differs.
COMPARED = {"mnist": _compared(6, 0.02, strokes=0), "strokes": _compared(4, 0.02, strokes=1750)}

PAD = {
    "sample": ConvRecipe(
        (Filters(16, size=5, pool=2), Filters(48, size=4, stride=2)),
        hidden=128,
        settings=Settings(
            4, 0.006, 100, falling_rate=True, warm_up=0.2, augment=RandomWarp(0.17, 1.5, bend=1)
        ),
        strokes=36_000,
        scribbles=1800,
        repeats=4,
        thinned=14_000,
        pen=FINE_PEN,
        decay=0.1,
    ),
    "full": ConvRecipe(
        (Filters(32, 5, pool=2), Filters(64, 3), Filters(96, 4, stride=2), Filters(128, 3)),
        hidden=128,
        settings=Settings(
            40, 0.003, 128, falling_rate=True, warm_up=2, augment=RandomWarp(0.14, 1.3, bend=1)
        ),
        strokes=20_000,
        scribbles=1000,
        thinned=7000,
        pen=FINE_PEN,
        decay=0.1,
        full=True,
    ),
}

# The pad's network without anything synthetic. More epochs keep its number of steps.
MNIST_ONLY = replace(
    PAD["full"],
    strokes=0,
    scribbles=0,
    thinned=0,
    settings=replace(PAD["full"].settings, epochs=60, warm_up=3),
)


def compared_trials() -> dict[str, list[ConvTrial]]:
    """The runs of each of `COMPARED`, one a seed."""
    runs = iter(each(conv_trial, [(one, seed) for one in COMPARED.values() for seed in SEEDS]))
    return {name: [next(runs) for _ in SEEDS] for name in COMPARED}


def pad_recipe() -> ConvRecipe:
    return PAD[load_digits().name]


def mnist_only_recipe() -> ConvRecipe | None:
    """Only a build on full MNIST has it."""
    return MNIST_ONLY if pad_recipe().full else None


def pad_trial() -> ConvTrial:
    return conv_trial(pad_recipe(), KEPT_SEED)


def pad_network() -> ConvNet:
    """The course's best network, which reads the drawing pad."""
    network = pad_trial().network
    assert network is not None
    return network
