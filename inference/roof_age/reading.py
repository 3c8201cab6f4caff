"""Cuts strips for many pins from dated imagery, reading each piece of land once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from inference.geo import MAX_LAT, Floats, Tile, Window, lonlat_to_px, zoom_for
from inference.imagery.captures import Capture
from inference.roof_age.errors import InvalidRoofDataError
from inference.roof_age.results import Dated
from inference.roof_age.strips import M_PER_PX, READ_PX, Strip, strip_around_pin

BLOCK_ZOOM = 15
# How far beyond a pin its imagery is read.
MARGIN_M = READ_PX / 2 * M_PER_PX

Indices = NDArray[np.intp]


def read_strips(captures: Sequence[Capture], lon: Floats, lat: Floats) -> Iterator[tuple[int, Strip]]:
    """Each pin's index and strip, block by block."""
    for window, pins in windows_around(lon, lat):
        yield from zip(pins.tolist(), strips_in(window, captures, lon[pins], lat[pins]), strict=True)


def strips_in(window: Window, captures: Sequence[Capture], lon: Floats, lat: Floats) -> Iterator[Strip]:
    captures = sorted(captures, key=lambda capture: capture.year)
    dates = [Dated(capture.year, capture.taken) for capture in captures]
    pictures = [capture.source.read(window) for capture in captures]
    for left, top in (_corners(lon, lat, window.zoom) - (window.left_px, window.top_px)).tolist():
        place = np.s_[top : top + READ_PX, left : left + READ_PX]
        yield strip_around_pin(dates, [p.rgb[place] for p in pictures], [p.valid[place] for p in pictures])


def _corners(lon: Floats, lat: Floats, zoom: float) -> Indices:
    return np.rint(np.column_stack(lonlat_to_px(lon, lat, zoom))).astype(np.intp) - READ_PX // 2


def windows_around(lon: Floats, lat: Floats) -> Iterator[tuple[Window, Indices]]:
    """What to read, and the pins that each read serves."""
    for tile, pins in _blocks(lon, lat).items():
        # The zoom depends on the block alone, so a roof gets the same pixels whichever pins come with it.
        zoom = zoom_for(M_PER_PX, tile.box.centre_lat)
        corners = _corners(lon[pins], lat[pins], zoom)
        for members in _clusters(corners):
            left, top = corners[members].min(axis=0).tolist()
            width, height = (np.ptp(corners[members], axis=0) + READ_PX).tolist()
            yield Window(zoom, left, top, width, height), np.asarray(pins)[members]


def _blocks(lon: Floats, lat: Floats) -> dict[Tile, list[int]]:
    blocks = defaultdict(list)
    for pin, (x, y) in enumerate(zip(lon.tolist(), lat.tolist(), strict=True)):
        if not (abs(x) <= 180 and abs(y) <= MAX_LAT):
            raise InvalidRoofDataError(f"Longitude {x} and latitude {y} are not on the map.")
        blocks[Tile.at(x, y, BLOCK_ZOOM)].append(pin)
    return blocks


def _clusters(corners: Indices) -> list[Indices]:
    """Pins whose squares may overlap share a read, and lone sites do not pay for the land between them."""
    cells = tuple(((corners - corners.min(axis=0)) // READ_PX).T)
    occupied = np.zeros([int(along.max()) + 1 for along in cells], bool)
    occupied[cells] = True
    labels, count = ndimage.label(occupied, np.ones((3, 3)))
    return [np.flatnonzero(labels[cells] == label) for label in range(1, count + 1)]
