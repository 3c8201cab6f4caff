"""Draws what the network should answer, and how much each pixel's answer counts."""

from enum import IntEnum

import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio.features import rasterize
from scipy.spatial import KDTree

from inference.geo import Floats, Window
from inference.rooftops.recipes import Recipe
from inference.rooftops.scenes import Geometries, Scene

Layers = NDArray[np.float32]

BLOB_RADIUS_M = 2.0
# A peak's spread is this share of its roof's, within limits, so that small roofs can stand close together.
PEAK_SHARE = 0.6
PEAK_SPREAD_M = (0.9, 4.5)
PIN_SHARE = 0.17
PIN_SPREAD_M = (1.0, 2.0)
# A small peak has few pixels, so each counts for more.
USUAL_SPREAD_M = 1.7
MAX_WEIGHT = 3.0
NEGATIVE_RADIUS_M = 2.5
SMALLEST_ROOF_M2 = 4.0
EDGE_M = 0.9


class Layer(IntEnum):
    HEAT = 0
    COVER = 1
    EDGE = 2
    HEAT_WEIGHT = 3
    SHAPE_WEIGHT = 4


def draw_targets(scene: Scene, window: Window, recipe: Recipe) -> Layers:
    """One (height, width) plane for each Layer."""
    layers = np.zeros((len(Layer), window.height_px, window.width_px), np.float32)
    m_per_px = window.m_per_px
    buildings = _in_pixels(scene.buildings, window)
    are_pins = shapely.get_dimensions(buildings) == 0
    pins, outlines = shapely.get_coordinates(buildings[are_pins]), buildings[~are_pins]
    outlines = outlines[shapely.area(outlines) * m_per_px**2 >= SMALLEST_ROOF_M2]
    labelled = land_mask(scene.land, window)
    layers[Layer.HEAT_WEIGHT] = 1

    if recipe.marks == "blobs":
        centres = np.concatenate([shapely.points(pins), [_centre(outline) for outline in outlines]])
        layers[Layer.HEAT] = _filled(shapely.buffer(centres, BLOB_RADIUS_M / m_per_px), labelled.shape)
    else:
        _draw_outlines(layers, outlines, m_per_px)
        _draw_pins(layers, pins, m_per_px)
        layers[Layer.SHAPE_WEIGHT] = labelled * (shapely.get_dimensions(scene.buildings) == 2).all()
    negatives = shapely.buffer(_in_pixels(scene.negatives, window), NEGATIVE_RADIUS_M / m_per_px)
    layers[Layer.HEAT_WEIGHT][_filled(negatives, labelled.shape)] = MAX_WEIGHT
    if scene.joins_neighbours:
        labelled &= ~_filled(outlines[_are_rows_of_houses(outlines, m_per_px)], labelled.shape)
    layers[Layer.HEAT_WEIGHT] *= labelled
    return layers


def land_mask(land: shapely.Geometry, window: Window) -> NDArray[np.bool_]:
    return _filled(_in_pixels(shapely.get_parts(land), window), (window.height_px, window.width_px))


def _draw_outlines(layers: Layers, outlines: Geometries, m_per_px: float) -> None:
    layers[Layer.COVER] = _filled(outlines, layers.shape[1:])
    edges = shapely.buffer(shapely.boundary(outlines), EDGE_M / 2 / m_per_px, quad_segs=2)
    layers[Layer.EDGE] = _filled(edges, layers.shape[1:])
    for outline in outlines:
        corners = shapely.get_coordinates(shapely.oriented_envelope(outline))
        sides = np.diff(corners[:3], axis=0)
        lengths = np.linalg.norm(sides, axis=1)
        # A rectangle's spread along a side is the side over the root of 12. An L fills only part of its own.
        spreads = PEAK_SHARE * lengths * np.sqrt(outline.area / lengths.prod() / 12)
        spreads_m = np.clip(spreads * m_per_px, *PEAK_SPREAD_M)
        centre = shapely.get_coordinates(_centre(outline))[0]
        _draw_peak(layers, centre, sides / lengths[:, None], spreads_m, m_per_px)


def _draw_pins(layers: Layers, pins: Floats, m_per_px: float) -> None:
    """A pin does not say how large its roof is, but the distance to the next pin sets a limit."""
    gaps_px = KDTree(pins).query(pins, 2)[0][:, 1]
    for pin, spread_m in zip(pins, np.clip(gaps_px * m_per_px * PIN_SHARE, *PIN_SPREAD_M), strict=True):
        _draw_peak(layers, pin, np.eye(2), np.full(2, spread_m), m_per_px)


def _draw_peak(layers: Layers, centre: Floats, axes: Floats, spreads_m: Floats, m_per_px: float) -> None:
    reach_px = 3.5 * spreads_m.max() / m_per_px
    left, top = np.maximum(centre - reach_px, 0).astype(int)
    right, bottom = np.maximum(centre + reach_px + 1, 0).astype(int)
    heat, weight = (layers[layer, top:bottom, left:right] for layer in (Layer.HEAT, Layer.HEAT_WEIGHT))
    offsets = np.indices(heat.shape)[::-1].transpose(1, 2, 0) - (centre - (left, top) - 0.5)
    peak = np.exp(-0.5 * ((offsets @ axes.T * m_per_px / spreads_m) ** 2).sum(axis=2))
    np.maximum(heat, peak, out=heat)
    emphasis = min(USUAL_SPREAD_M**2 / spreads_m.prod(), MAX_WEIGHT)
    np.maximum(weight, emphasis * (peak > 0.02), out=weight)


def _centre(outline: shapely.Polygon | shapely.MultiPolygon) -> shapely.Point:
    """The centroid, unless that is off the roof or near its edge, as on an L or a courtyard house."""
    circle = shapely.maximum_inscribed_circle(outline, 0.25)
    centroid = outline.centroid
    if outline.contains(centroid) and outline.boundary.distance(centroid) > circle.length / 2:
        return centroid
    return shapely.Point(circle.coords[0])


def _are_rows_of_houses(outlines: Geometries, m_per_px: float) -> NDArray[np.bool_]:
    """Large, ragged shapes in a mask are most often several houses, whose centres are unknown."""
    areas = shapely.area(outlines)
    return np.asarray(
        (areas * m_per_px**2 > 250) & (areas < 0.75 * shapely.area(shapely.convex_hull(outlines)))
    )


def _in_pixels(geometries: Geometries, window: Window) -> Geometries:
    near = geometries[shapely.intersects(window.box.grown(15).polygon, geometries)]
    return np.asarray(shapely.transform(near, lambda points: np.column_stack(window.to_px(*points.T))))


def _filled(polygons: Geometries, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    return np.asarray(rasterize(polygons[shapely.area(polygons) > 0], shape, dtype="uint8") > 0)
