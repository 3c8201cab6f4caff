"""Resamples any grid of pixels to a window of the Web Mercator grid.

The world is cut into fixed chunks, each small enough for an affine warp to be right to a hundredth of a
pixel. A chunk is always warped whole and alike, so a pixel does not depend on the window it is read in.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple, Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from inference.geo import Floats, Window
from inference.imagery.pixels import Rect, blacken, view
from inference.imagery.source import Mask, Pixels

CHUNK_PX = 256
PATCH_PX = 4 * CHUNK_PX  # loaded at once
MARGIN_PX = 3  # the reach of the blur and the interpolation
MAX_MEAN_PX = 256  # a side of the squares that are averaged
STRIP_AREA_PX = 1 << 24
Plane = NDArray[np.uint8]


class Raster(Protocol):
    """Pixels on a grid of their own."""

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom. A pixel at the edge may reach past it."""

    def bounds_at(self, zoom: float) -> Rect:
        """World pixels that hold all of the extent."""

    def locate(self, x_px: Floats, y_px: Floats, zoom: float) -> tuple[Floats, Floats]:
        """Own columns and rows of world pixel positions."""

    def load(self, rect: Rect) -> Pixels:
        """A part of the extent."""


class Steps(NamedTuple):
    """A raster's columns and rows per pixel of the window."""

    x: float
    y: float


def steps_at(raster: Raster, zoom: float) -> Steps:
    warp = _fit(raster, [raster.bounds_at(zoom)], zoom)[0]
    return Steps(math.hypot(*warp[0, :2]), math.hypot(*warp[1, :2]))


def halvings(step: float) -> int:
    """The power of two by which to shrink, to leave a step of under two."""
    return 1 << max(int(math.log2(step + 0.02)), 0)


def paint(raster: Raster, window: Window, canvas: Pixels) -> None:
    """Fills those pixels of the window's canvas that are not valid yet."""
    whole, bounds = Rect.of(window), raster.bounds_at(window.zoom)
    steps = steps_at(raster, window.zoom)
    for patch in _squares(whole & bounds, PATCH_PX):
        parts = {c: view(canvas, whole, c & whole) for c in _squares(patch & whole & bounds, CHUNK_PX)}
        chunks = [chunk for chunk, part in parts.items() if not (part.valid[0, 0] and part.valid.all())]
        for chunk, pixels in _warp_chunks(raster, chunks, window.zoom, steps):
            _fill(parts[chunk], view(pixels, chunk, chunk & whole))


def _squares(rect: Rect, side_px: int) -> Iterator[Rect]:
    return (Rect.cell(x, y, side_px, side_px) for x, y in rect.cells(side_px, side_px))


def _fill(canvas: Pixels, pixels: Pixels) -> None:
    if pixels.valid.all() and not canvas.valid.any():
        canvas.rgb[:], canvas.valid[:] = pixels.rgb, True
        return
    canvas.rgb[:] = cv2.copyTo(pixels.rgb, (pixels.valid & ~canvas.valid).view(np.uint8), canvas.rgb.copy())
    np.logical_or(canvas.valid, pixels.valid, out=canvas.valid)


def _fit(raster: Raster, rects: list[Rect], zoom: float) -> Floats:
    """For each rect, the 2×3 matrix from positions within it to the raster's columns and rows."""
    origins = np.array(rects, float)
    # Far outside a raster its projection may be undefined.
    bounds = raster.bounds_at(zoom)
    left, top, right, bottom = np.array([rect & bounds for rect in rects], float).T
    corners = raster.locate(np.array([left, right, left, right]), np.array([top, top, bottom, bottom]), zoom)
    north_west, north_east, south_west, south_east = np.stack(corners, axis=-1)
    along_x = (north_east - north_west + south_east - south_west) / (2 * (right - left))[:, None]
    along_y = (south_west - north_west + south_east - north_east) / (2 * (bottom - top))[:, None]
    shift = (north_west + north_east + south_west + south_east) / 4
    shift -= along_x * ((left + right) / 2 - origins[:, 0])[:, None]
    shift -= along_y * ((top + bottom) / 2 - origins[:, 1])[:, None]
    return np.stack([along_x, along_y, shift], axis=-1)


def _reach(warp: Floats) -> Rect:
    """The raster's pixels under a chunk."""
    (xx, xy, x), (yx, yy, y) = (warp * (CHUNK_PX, CHUNK_PX, 1)).tolist()
    xs, ys = (x, x + xx, x + xy, x + xx + xy), (y, y + yx, y + yy, y + yx + yy)
    return Rect.around(min(xs) + 0.01, min(ys) + 0.01, max(xs) - 0.01, max(ys) - 0.01)


def _is_copy(warp: Floats) -> bool:
    (xx, xy, x), (yx, yy, y) = warp.tolist()
    drift = (abs(xx - 1) + abs(xy) + abs(yx) + abs(yy - 1)) * CHUNK_PX
    return bool(drift + abs(x - round(x)) + abs(y - round(y)) < 0.01)


def _warp_chunks(
    raster: Raster, chunks: list[Rect], zoom: float, steps: Steps
) -> Iterator[tuple[Rect, Pixels]]:
    if not chunks:
        return
    kx, ky = (min(halvings(step), MAX_MEAN_PX) for step in steps)
    edges = np.array(raster.extent).reshape(2, 2) / (kx, ky)
    extent = Rect.around(*edges.ravel())
    jobs = []
    for chunk, warp in zip(chunks, _fit(raster, chunks, zoom) / [[kx], [ky]], strict=True):
        if math.isfinite(warp.sum()) and not ((reach := _reach(warp)) & extent).empty:
            at_edge = reach.grown(1) & extent != reach.grown(1)
            jobs.append((chunk, warp, reach.grown(0 if _is_copy(warp) else MARGIN_PX) & extent, at_edge))
    if not jobs:
        return
    loaded = Rect.holding([needed for _, _, needed, _ in jobs])
    rgb, cover = (_soften(plane, steps.x / kx, steps.y / ky) for plane in _reduced(raster, loaded, kx, ky))
    for chunk, warp, needed, at_edge in jobs:
        part = needed.within(loaded)
        pixels = _warp(rgb[part], cover[part] if cover.size else cover, warp, needed)
        yield chunk, Pixels(pixels.rgb, pixels.valid & _inside(warp, edges)) if at_edge else pixels


def _reduced(raster: Raster, rect: Rect, kx: int, ky: int) -> tuple[Plane, Plane]:
    """Means of kx × ky pixels, and how much of each is valid (0 to 255; empty if all of it is)."""
    rows = max(STRIP_AREA_PX // (rect.width * kx * ky), 1)
    strips = []
    for top in range(rect.top, rect.bottom, rows):
        wanted = Rect(rect.left * kx, top * ky, rect.right * kx, min(top + rows, rect.bottom) * ky)
        there = wanted & Rect.around(*raster.extent)
        rgb, valid = raster.load(there)
        cover = None if valid.all() else _mean(valid.view(np.uint8) * np.uint8(255), there, wanted, kx, ky)
        strips.append((_mean(rgb, there, wanted, kx, ky), cover))
    rgb = strips[0][0] if len(strips) == 1 else np.concatenate([rgb for rgb, _ in strips])
    if all(cover is None for _, cover in strips):
        return rgb, np.empty((0, 0), np.uint8)
    covers = [np.full(part.shape[:2], 255, np.uint8) if cover is None else cover for part, cover in strips]
    return rgb, np.concatenate(covers)


def _mean(plane: Plane, there: Rect, wanted: Rect, kx: int, ky: int) -> Plane:
    if kx == ky == 1:
        return plane
    if there != wanted:
        left, top, right, bottom = (abs(a - b) for a, b in zip(there, wanted, strict=True))
        plane = np.asarray(cv2.copyMakeBorder(plane, top, bottom, left, right, cv2.BORDER_REPLICATE))
    size = wanted.width // kx, wanted.height // ky
    return np.asarray(cv2.resize(plane, size, interpolation=cv2.INTER_AREA))


def _soften(plane: Plane, step_x: float, step_y: float) -> Plane:
    """Removes detail finer than steps of under two pixels can hold."""
    if max(step_x, step_y) < 1.2 or not plane.size:
        return plane
    # Three taps of this sigma have a variance of (step² - 1) / 6: at a step of 2 they are 1, 2, 1.
    sides = (max((min(step, 2) ** 2 - 1) / 12, 1e-4) for step in (step_x, step_y))
    sigma_x, sigma_y = (math.sqrt(0.5 / math.log(1 / side - 2)) for side in sides)
    return np.asarray(cv2.GaussianBlur(plane, (3, 3), sigma_x, None, sigma_y, cv2.BORDER_REPLICATE))


def _warp(rgb: Plane, cover: Plane, warp: Floats, needed: Rect) -> Pixels:
    rgb = _sample(rgb, warp, needed)
    if not cover.size or cover.min() == 255:
        return Pixels(rgb, np.ones(rgb.shape[:2], bool))
    cover = _sample(cover, warp, needed)
    # Invalid pixels are black, so dividing by the cover undoes their share of each mean.
    rgb = np.asarray(cv2.divide(rgb, cv2.merge([cover] * 3), scale=255))
    # Just under a half, so that two files whose masks meet leave no gap.
    return blacken(rgb, cover > 115)


def _sample(plane: Plane, warp: Floats, needed: Rect) -> Plane:
    if plane.shape[:2] == (CHUNK_PX, CHUNK_PX) and _is_copy(warp):
        return plane
    matrix = warp.copy()
    # OpenCV puts pixel centres at whole numbers.
    matrix[:, 2] += (warp[:, 0] + warp[:, 1] - 1) / 2 - (needed.left, needed.top)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(plane, matrix, (CHUNK_PX, CHUNK_PX), None, flags, cv2.BORDER_REPLICATE))


def _inside(warp: Floats, edges: Floats) -> Mask:
    """Which pixels of a chunk have their centres on the raster, with slack for where two rasters meet."""
    centres = np.arange(CHUNK_PX, dtype=np.float32) + 0.5
    inside = np.ones((CHUNK_PX, CHUNK_PX), bool)
    for (along_x, along_y, shift), (low, high) in zip(warp.tolist(), edges.T.tolist(), strict=True):
        position = along_x * centres + along_y * centres[:, None]
        slack = 0.1 * math.hypot(along_x, along_y)
        inside &= (position >= low - shift - slack) & (position <= high - shift + slack)
    return inside
