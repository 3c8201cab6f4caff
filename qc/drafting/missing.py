"""Turns the pixels that had no imagery into land."""

import cv2
import numpy as np
import shapely
from rasterio import features
from shapely.geometry import shape

from inference.geo import M_PER_DEGREE, Window
from inference.imagery.source import Mask
from qc.jobs.land import solid

GRAIN_M = 2
# A gap smaller than a hut hides no roof. Such specks come from deep shadow.
SMALLEST_GAP_M2 = 12


def missing_land(land: shapely.Geometry, window: Window, valid: Mask) -> shapely.Geometry:
    """The part of the land that has no imagery, less strips that are too thin to hide a roof."""
    if valid.all():
        return shapely.Polygon()
    gap = solid(land.intersection(_invalid_land(window, valid)))
    parts = [part for part in shapely.get_parts(gap) if not part.buffer(-GRAIN_M / 2 / M_PER_DEGREE).is_empty]
    # A strip may be all the land there is.
    return shapely.union_all(parts) if solid(land.difference(gap)).area else gap


def _invalid_land(window: Window, valid: Mask) -> shapely.Geometry:
    grain_px = max(round(GRAIN_M / window.m_per_px), 1)
    grains = np.maximum(np.array([window.width_px, window.height_px]) // grain_px, 1)
    gaps = 1 - cv2.resize(valid.view(np.uint8), grains.tolist(), interpolation=cv2.INTER_AREA)
    outlines = [shape(outline) for outline, _ in features.shapes(gaps, mask=gaps)]
    large = [gap for gap in outlines if gap.area * GRAIN_M**2 >= SMALLEST_GAP_M2]
    # Simplifying turns the staircase along a slanted edge into one line.
    in_grains = shapely.union_all(large).simplify(1)
    grain_size_px = (window.width_px, window.height_px) / grains
    return shapely.transform(in_grains, lambda at: np.column_stack(window.to_lonlat(*(at * grain_size_px).T)))
