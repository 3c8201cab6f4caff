"""Cuts land into boxes, and boxes into the windows that a network sees."""

import itertools
import math
from collections.abc import Iterator

import shapely

from inference.geo import Box, Tile, Window, zoom_for

ZOOM_STEPS = 8


def working_zoom(m_per_px: float, lat: float) -> float:
    """The zoom nearest to a scale, from a short ladder, so that neighbouring boxes share one pixel grid."""
    return round(zoom_for(m_per_px, lat) * ZOOM_STEPS) / ZOOM_STEPS


def boxes_over(land: shapely.Geometry, z: int, within: Tile | None = None) -> Iterator[Box]:
    """The bounds of the land in each tile of a zoom. Empty tiles cost nothing, however many they are."""
    tile = within or Tile(0, 0, 0)
    parts = shapely.get_parts(shapely.intersection(land, tile.box.polygon))
    inside = shapely.MultiPolygon(list(parts[shapely.area(parts) > 0]))
    if inside.is_empty:
        return
    if tile.z == z:
        yield Box(*inside.bounds)
    else:
        for child in tile.children(tile.z + 1):
            yield from boxes_over(inside, z, child)


def cores_of(window: Window, stride_px: int, largest_px: int) -> list[Window]:
    """Even pieces that cover the window, with every border on a multiple of the stride.

    A network gives the same answer for the same ground only when it meets it at the same phase.
    """
    columns = _spans(window.left_px, window.width_px, stride_px, largest_px)
    rows = _spans(window.top_px, window.height_px, stride_px, largest_px)
    return [Window(window.zoom, x, y, width, height) for y, height in rows for x, width in columns]


def _spans(start_px: int, length_px: int, stride_px: int, largest_px: int) -> list[tuple[int, int]]:
    first = start_px // stride_px
    strides = math.ceil((start_px + length_px) / stride_px) - first
    count = math.ceil(strides / (largest_px // stride_px))
    borders = [(first + strides * i // count) * stride_px for i in range(count + 1)]
    return [(start, end - start) for start, end in itertools.pairwise(borders)]
