"""Hides parts of real imagery. The data holds no real cloud or open sea, so those are drawn."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from inference.geo import Floats, Window
from inference.imagery.source import Mask, Pixels, Source

Cover = Callable[[Pixels], Pixels]


def _noise(pixels: Pixels, grain_px: float) -> Floats:
    white = np.random.default_rng(0).normal(size=pixels.valid.shape)
    smooth = cv2.GaussianBlur(white, (0, 0), grain_px)
    return np.asarray(smooth / smooth.std())[..., None]


def _stripes(pixels: Pixels) -> Mask:
    rows, columns = np.indices(pixels.valid.shape)
    return np.asarray((rows + columns // 3) % 150 < 50)


def _painted(pixels: Pixels, colour: Floats | float, share: Floats | Mask | float) -> Pixels:
    rgb = (pixels.rgb + (colour - pixels.rgb) * share).clip(0, 255) * pixels.valid[..., None]
    return Pixels(rgb.astype(np.uint8), pixels.valid)


def _sea(pixels: Pixels) -> Pixels:
    crests = 150 * (_noise(pixels, 1.5) - 2.5).clip(0, 1)
    return _painted(pixels, np.array([25, 60, 80]) + 6 * _noise(pixels, 2) + crests, 1.0)


COVERS: dict[str, Cover] = {
    "stripes of no data": lambda p: Pixels(p.rgb * ~_stripes(p)[..., None], p.valid & ~_stripes(p)),
    "white stripes that pass for imagery": lambda p: _painted(p, 255.0, _stripes(p)[..., None]),
    "drawn broken cloud": lambda p: _painted(p, 235 + 8 * _noise(p, 4), (_noise(p, 14) + 0.3).clip(0, 1)),
    "drawn sea with white crests": _sea,
}


@dataclass(frozen=True)
class Hidden:
    source: Source
    cover: Cover

    @property
    def footprint(self) -> shapely.Geometry:
        return self.source.footprint

    def m_per_px(self, lat: float) -> float:
        return self.source.m_per_px(lat)

    def read(self, window: Window) -> Pixels:
        return self.cover(self.source.read(window))
