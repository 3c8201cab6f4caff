"""Pixels already in memory, as a source."""

from dataclasses import dataclass

import shapely

from inference.geo import Floats, Window, m_per_px_at
from inference.imagery.pixels import Rect, blank, view
from inference.imagery.resampling import paint
from inference.imagery.source import Pixels


@dataclass(frozen=True)
class MemorySource:
    window: Window
    pixels: Pixels

    @property
    def footprint(self) -> shapely.Geometry:
        return self.window.box.polygon

    def m_per_px(self, lat: float) -> float:
        return m_per_px_at(self.window.zoom, lat)

    def read(self, window: Window) -> Pixels:
        canvas = blank(window.width_px, window.height_px)
        paint(self, window, canvas)
        return canvas

    @property
    def extent(self) -> Rect:
        return Rect.of(self.window)

    def bounds_at(self, zoom: float) -> Rect:
        return self.extent.scaled(2 ** (zoom - self.window.zoom))

    def locate(self, x_px: Floats, y_px: Floats, zoom: float) -> tuple[Floats, Floats]:
        scale = 2 ** (self.window.zoom - zoom)
        return x_px * scale, y_px * scale

    def load(self, rect: Rect) -> Pixels:
        return view(self.pixels, self.extent, rect)
