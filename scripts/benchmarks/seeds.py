"""The accuracy over seeds of the networks of lessons 8 and 9, or with `--pad` of lesson 14.

NEUROLESSONS_MNIST chooses the data. Runs that a build has cached are not trained again.
"""

import argparse
from collections.abc import Iterable
from statistics import mean, stdev
from typing import Any

from neurolessons.experiments.convolutions.conv_recipes import mnist_only_recipe, pad_recipe
from neurolessons.experiments.convolutions.conv_trials import conv_trial
from neurolessons.experiments.digits.digit_recipes import FIRST
from neurolessons.experiments.training_better.rungs import recipes, trials


def accuracies(errors: Iterable[float]) -> str:
    """
    >>> accuracies([0.1, 0.08, 0.09])
    '91.00 ± 1.00 (90.00 to 92.00)'
    """
    scores = [100 * (1 - error) for error in errors]
    return f"{mean(scores):.2f} ± {stdev(scores):.2f} ({min(scores):.2f} to {max(scores):.2f})"


def convolutional() -> dict[str, Any]:
    named = {"pad": pad_recipe(), "MNIST only": mnist_only_recipe()}
    return {name: recipe for name, recipe in named.items() if recipe}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pad", type=int, metavar="SEEDS", help="how many seeds to train it from")
    seeds = parser.parse_args().pad
    if seeds is not None and seeds < 2:
        parser.error("--pad needs at least 2 seeds to give a spread")
    print("| Network | η | Validation, % | Test, % | Test of seed 0, % |\n|---|--:|--:|--:|--:|")
    chosen: dict[str, Any] = convolutional() if seeds else {"lesson 8": FIRST, **recipes()}
    for name, recipe in chosen.items():
        runs: list[Any] = [conv_trial(recipe, s) for s in range(seeds)] if seeds else trials(recipe)
        validation = [run.validation_error if seeds else run.validation_errors[-1] for run in runs]
        print(
            f"| {name} | {recipe.settings.learning_rate:g} "
            f"| {accuracies(validation)} "
            f"| {accuracies(each.test_error for each in runs)} "
            f"| {100 * (1 - runs[0].test_error):.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
