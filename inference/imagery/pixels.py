"""Rectangles of pixels, and small operations on Pixels."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import cv2
import numpy as np

from inference.geo import Window
from inference.imagery.source import Mask, Pixels, Rgb

COLLAR_PX = 15


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, window: Window) -> Self:
        _, left, top, width, height = window
        return cls(left, top, left + width, top + height)

    @classmethod
    def around(cls, left: float, top: float, right: float, bottom: float) -> Self:
        return cls(math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))

    @classmethod
    def holding(cls, rects: Sequence["Rect"]) -> Self:
        lefts, tops, rights, bottoms = zip(*rects, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @classmethod
    def cell(cls, x: int, y: int, width: int, height: int) -> Self:
        return cls(x * width, y * height, (x + 1) * width, (y + 1) * height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def empty(self) -> bool:
        return self.width <= 0 or self.height <= 0

    def __and__(self, other: "Rect") -> "Rect":
        left, top, right, bottom = other
        return Rect(
            max(self.left, left), max(self.top, top), min(self.right, right), min(self.bottom, bottom)
        )

    def grown(self, margin: int) -> "Rect":
        return Rect(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def scaled(self, factor: float) -> "Rect":
        return Rect.around(*(edge * factor for edge in self))

    def within(self, outer: "Rect") -> tuple[slice, slice]:
        """Where this lies in an array that holds the outer rectangle."""
        rows = slice(self.top - outer.top, self.bottom - outer.top)
        return rows, slice(self.left - outer.left, self.right - outer.left)

    def cells(self, width: int, height: int) -> Iterator[tuple[int, int]]:
        """The column and row of each cell of a grid that this touches."""
        if not self.empty:
            for y in range(self.top // height, (self.bottom - 1) // height + 1):
                for x in range(self.left // width, (self.right - 1) // width + 1):
                    yield x, y


def blank(width_px: int, height_px: int) -> Pixels:
    return Pixels(np.zeros((height_px, width_px, 3), np.uint8), np.zeros((height_px, width_px), bool))


def view(pixels: Pixels, whole: Rect, part: Rect) -> Pixels:
    where = part.within(whole)
    return Pixels(pixels.rgb[where], pixels.valid[where])


def blacken(rgb: Rgb, valid: Mask) -> Pixels:
    if valid.all():
        return Pixels(rgb, valid)
    return Pixels(np.asarray(cv2.copyTo(rgb, valid.view(np.uint8))), valid)


def black_at_border(rgb: Rgb) -> bool:
    border = np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]])
    return not (border[:, 0] | border[:, 1] | border[:, 2]).all()


def outside_black_collar(rgb: Rgb) -> Mask:
    """False in wide stretches of pure black, which is how imagery with no mask marks its gaps."""
    probes = rgb[:: COLLAR_PX // 2, :: COLLAR_PX // 2]
    if (probes[..., 0] | probes[..., 1] | probes[..., 2]).all():
        return np.ones(rgb.shape[:2], bool)
    black = cv2.inRange(rgb, np.zeros(3), np.zeros(3))
    square = np.ones((COLLAR_PX, COLLAR_PX), np.uint8)
    return np.asarray(cv2.morphologyEx(black, cv2.MORPH_OPEN, square) == 0)
