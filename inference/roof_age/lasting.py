"""Evidence from a long sequence: a faint change that lasts is likelier to be real than one year's oddity."""

import cv2
import numpy as np
from numpy.typing import NDArray

from inference.roof_age.strips import CROP_PX, Images, middle

FEWEST_CAPTURES = 5
INNER_PX = 52
COARSE_PX = 13
# Unchanged roofs seldom pass this ratio of a step's variance to the variance around it.
USUAL_RATIO = 4.5
# The cap leaves the verdict with the network, since a car park or a neighbour can change for good too.
MOST_ODDS = 12.0


def lasting_odds(crops: Images) -> list[float]:
    """For each gap, a factor of 1 or more on the odds of a change."""
    if len(crops) < FEWEST_CAPTURES:
        return [1.0] * max(len(crops) - 1, 0)
    patterns = np.array([_pattern(crop) for crop in crops])
    total = patterns.var(axis=0).sum() * len(patterns)
    sides = (np.split(patterns, [gap]) for gap in range(1, len(crops)))
    within = np.array([sum(side.var(axis=0).sum() * len(side) for side in both) for both in sides])
    ratios = (total - within) * (len(crops) - 2) / (within + 1e-6)
    return [float(odds) for odds in np.clip((ratios / USUAL_RATIO) ** 3, 1, MOST_ODDS)]


def _pattern(crop: Images) -> NDArray[np.float64]:
    """What is left of a crop without its sharpness, exposure, contrast and colour cast."""
    inner = middle(CROP_PX, INNER_PX)
    soft = cv2.GaussianBlur(crop.astype(np.float32), (0, 0), 2)[inner, inner]
    coarse = np.asarray(cv2.resize(soft, (COARSE_PX, COARSE_PX), interpolation=cv2.INTER_AREA), np.float64)
    coarse -= coarse.mean(axis=(0, 1))
    return coarse.ravel() / (float(coarse.std()) + 1)
