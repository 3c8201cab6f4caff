"""The paper's three baselines. Each is fitted to labelled examples, and then guesses for others."""

import random
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from inference.roof_age.errors import InvalidRoofDataError
from inference.roof_age.examples import Example, Label
from inference.roof_age.scoring import Guesses
from inference.roof_age.strips import CROP_PX, Images, Strip, middle

Distance = Callable[[Images, Images], float]
ROOF_PX = 12


def correlation_distance(before: Images, after: Images) -> float:
    """One less the zero-normalised cross-correlation."""
    a, b = (crop - crop.mean() for crop in (before, after))
    return float(1 - (a * b).mean() / max(a.std() * b.std(), 1e-9))


def colour_distance(before: Images, after: Images) -> float:
    """The change in the roof's mean colour, each channel taken as a share of its mean over the crop."""
    roof = middle(CROP_PX, ROOF_PX)
    a, b = (crop[roof, roof].mean(axis=(0, 1)) / (crop.mean(axis=(0, 1)) + 1) for crop in (before, after))
    return float(np.linalg.norm(a - b))


def baseline_guesses(
    training: Sequence[Example], strips: Sequence[Strip], seed: int = 0
) -> dict[str, Guesses]:
    labelled = [example for example in training if example.label != Label.UNLABELLED]
    if len({example.new_roof_year is None for example in labelled}) < 2:
        raise InvalidRoofDataError("The baselines need labelled roofs of both kinds: replaced and unchanged.")
    labels = [example.new_roof_year for example in labelled]
    return {
        "categorical guess": random.Random(seed).choices(labels, k=len(strips)),
        "cross-correlation": _by_distance(correlation_distance, labelled, strips),
        "colour intensity": _by_distance(colour_distance, labelled, strips),
    }


def _by_distance(distance: Distance, labelled: Sequence[Example], strips: Sequence[Strip]) -> Guesses:
    """The threshold is the one with the best balanced accuracy, since the share of reroofs varies."""
    widest = np.array([_widest_gap(distance, example.strip)[0] for example in labelled])
    changed = np.array([example.new_roof_year is not None for example in labelled])
    threshold = max(
        widest, key=lambda limit: (widest[changed] > limit).mean() - (widest[~changed] > limit).mean()
    )
    return [year if width > threshold else None for width, year in (_widest_gap(distance, s) for s in strips)]


def _widest_gap(distance: Distance, strip: Strip) -> tuple[float, int]:
    widths = [distance(before, after) for before, after in pairwise(strip.crops)]
    return max(zip(widths, strip.years[1:], strict=True), default=(0.0, 0))
