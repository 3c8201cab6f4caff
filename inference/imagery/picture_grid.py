"""What every service that answers with pictures shares: a grid of them for each zoom."""

import html
import math
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np
import shapely

from inference.geo import MAX_LAT, TILE_PX, Box, Floats, Window, m_per_px_at
from inference.imagery.pictures import decode, is_placeholder
from inference.imagery.pixels import Rect, blacken, blank
from inference.imagery.resampling import paint
from inference.imagery.source import Pixels
from inference.imagery.tile_memo import Cell, TileMemo

WORLD = Box(-180, -MAX_LAT, 180, MAX_LAT)
MAX_ZOOMS_OUT = 4  # one pixel is then the mean of 256


class Grid(NamedTuple):
    """Zooms are those of 256 px tiles, so a 512 px tile of level 18 is at zoom 19."""

    width_px: int
    height_px: int
    min_zoom: int
    max_zoom: int
    box: Box = WORLD


class PictureSource(ABC):
    grid: Grid

    @abstractmethod
    def pictures(self, zoom: int, cells: list[Cell]) -> Sequence[Pixels | None]:
        """Each of the grid's size, or None where there is no imagery."""

    @property
    def footprint(self) -> shapely.Geometry:
        return self.grid.box.polygon

    def m_per_px(self, lat: float) -> float:
        return m_per_px_at(self.grid.max_zoom, lat)

    def zooms_for(self, zoom: float) -> Sequence[int]:
        """The zooms to draw a window from, each filling the gaps of the one before."""
        best = min(max(math.ceil(zoom - 0.1), self.grid.min_zoom), self.grid.max_zoom)
        return [best] if best - zoom <= MAX_ZOOMS_OUT else []

    def read(self, window: Window) -> Pixels:
        canvas = blank(window.width_px, window.height_px)
        for zoom in self.zooms_for(window.zoom):
            paint(_Level(self, zoom, TileMemo(self.grid.width_px, self.grid.height_px)), window, canvas)
        return canvas


@dataclass(frozen=True)
class _Level:
    source: PictureSource
    zoom: int
    memo: TileMemo

    @property
    def extent(self) -> Rect:
        return self.bounds_at(self.zoom)

    def bounds_at(self, zoom: float) -> Rect:
        return Rect.of(Window.covering(self.source.grid.box, zoom))

    def locate(self, x_px: Floats, y_px: Floats, zoom: float) -> tuple[Floats, Floats]:
        scale = 2 ** (self.zoom - zoom)
        return x_px * scale, y_px * scale

    def load(self, rect: Rect) -> Pixels:
        return self.memo.load(rect, partial(self.source.pictures, self.zoom))


def zoom_offset(tile_px: int) -> int:
    return (tile_px // TILE_PX).bit_length() - 1


def imagery_in(data: bytes) -> Pixels | None:
    pixels = decode(data)
    return pixels if pixels.valid.any() and not is_placeholder(pixels.rgb) else None


def as_tile(pixels: Pixels | None, side_px: int) -> Pixels | None:
    """A tile covers the same ground whatever its size. What is tiny or oblong is an error picture."""
    if pixels is None or pixels.valid.shape == (side_px, side_px):
        return pixels
    height, width = pixels.valid.shape
    if width != height or width % 128:
        return None
    method = cv2.INTER_AREA if width > side_px else cv2.INTER_LINEAR
    rgb, cover = (
        np.asarray(cv2.resize(plane, (side_px, side_px), interpolation=method), np.uint8)
        for plane in (pixels.rgb, pixels.valid * np.uint8(255))
    )
    return blacken(rgb, cover == 255)


def on_map(west: float, south: float, east: float, north: float) -> Box:
    """A service's stated bounds, cut to the map. Bounds across the 180th meridian take all longitudes."""
    west, east = (max(west, -180), min(east, 180)) if west < east else (-180, 180)
    box = Box(west, max(south, -MAX_LAT), east, min(north, MAX_LAT))
    return box if box.south < box.north and box.west < box.east else WORLD


def plain_text(markup: str) -> str:
    """A credit without its HTML."""
    return " ".join(html.unescape(re.sub(r"<[^<>]*>", "", markup[:4000])).replace("\0", "").split())[:300]
