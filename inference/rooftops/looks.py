"""A few numbers that say how imagery looks, to tell when it is unlike what a model was trained on."""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from inference.imagery.source import Pixels

LOOK_M_PER_PX = 0.6


class Look(NamedTuple):
    """Colour in CIELAB units. Sharpness is the share of the contrast that lies in the finest detail."""

    lightness: float
    contrast: float
    green_red: float
    blue_yellow: float
    sharpness: float


# A difference of this size, in any one respect, is plain to the eye.
NOTICEABLE = Look(lightness=15, contrast=8, green_red=8, blue_yellow=10, sharpness=0.15)


def look_of(pixels: Pixels, m_per_px: float) -> Look | None:
    """None where there is too little imagery to judge."""
    size = [max(1, round(side * m_per_px / LOOK_M_PER_PX)) for side in pixels.valid.shape[::-1]]
    rgb = cv2.resize(pixels.rgb, size, interpolation=cv2.INTER_AREA)
    valid = cv2.resize(pixels.valid.view(np.uint8), size, interpolation=cv2.INTER_NEAREST)
    inside = cv2.erode(valid, np.ones((7, 7), np.uint8)) > 0
    if inside.sum() < 100:
        return None
    lab = cv2.cvtColor(rgb.astype(np.float32) / 255, cv2.COLOR_RGB2Lab)
    detail = lab[..., 0] - cv2.GaussianBlur(lab[..., 0], (0, 0), 1)
    lightness, green_red, blue_yellow = lab[inside].mean(axis=0, dtype=np.float64)
    contrast = lab[..., 0][inside].std()
    sharpness = detail[inside].std() / (contrast + 1)
    return Look(*(round(float(n), 2) for n in (lightness, contrast, green_red, blue_yellow, sharpness)))


def typical_look(looks: Iterable[Look | None]) -> Look | None:
    known = [look for look in looks if look]
    return Look(*np.median(known, axis=0).round(2).tolist()) if known else None


def unlikeness(look: Look, known: Iterable[Look]) -> float:
    """How far the look is from the nearest known one. Above 1, the difference is plain to the eye."""
    return min((float(np.max(np.abs(np.subtract(look, other)) / NOTICEABLE)) for other in known), default=0)
