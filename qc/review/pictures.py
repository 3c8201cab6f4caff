"""One JPEG of a cell and its margin, so that a cell loads whole or not at all and can be kept offline."""

import math

from inference.geo import Box, Window
from inference.imagery.pictures import encode_jpeg
from qc.jobs.kept import open_kept
from qc.review.models import MARGIN_M, Cell

MAX_PX = 1280
SMALL_PX = 400
# Three seconds on a 1 Mbit/s link.
MAX_BYTES = 375_000
QUALITIES = (85, 60, 45, 30)
# A picture with more pixels is shrunk to fit the screen, which hides what the best quality would add.
FINE_PIXELS = 800**2


def shown_box(cell: Cell) -> Box:
    return Box(*cell.land.bounds).grown(MARGIN_M)


def picture_window(cell: Cell, *, small: bool = False) -> Window:
    """At the zoom that the model saw, unless that takes too many pixels."""
    window = Window.covering(shown_box(cell), cell.block.imagery_zoom)
    excess = max(window.width_px, window.height_px) / (SMALL_PX if small else MAX_PX)
    return window if excess <= 1 else Window.covering(shown_box(cell), window.zoom - math.log2(excess))


def picture_of(cell: Cell, *, small: bool = False) -> bytes:
    rgb = open_kept(cell.block.imagery).read(picture_window(cell, small=small)).rgb
    for quality in QUALITIES if rgb[..., 0].size <= FINE_PIXELS else QUALITIES[1:]:
        jpeg = encode_jpeg(rgb, quality)
        if len(jpeg) <= MAX_BYTES:
            break
    return jpeg
