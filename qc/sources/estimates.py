"""What fetching a piece of land will take, worked out without asking the service."""

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import shapely

from inference.geo import TILE_PX, area_km2, lonlat_to_px, m_per_px_at
from inference.imagery.remote_geotiff import PIECE_BYTES
from inference.imagery.resampling import CHUNK_PX
from inference.imagery.static_maps import LOGO_PX, PICTURE_PX
from inference.imagery.web.client import CONNECTIONS
from qc.sources.kinds import Kind
from qc.sources.ledger import require_budget

if TYPE_CHECKING:
    from qc.sources.models import Source

MARGIN_M = 50  # read around a block's land
BLOCK_PX = 4096
# Guesses, for want of asking.
WAYBACK_CAPTURES = 8
BYTES_PER_PX = 2
REQUEST_S, PIECE_S = 0.1, 0.3


class Estimate(NamedTuple):
    requests: int
    cost: float  # USD
    seconds: float


def estimate(source: "Source", land: shapely.Geometry, dated: bool) -> Estimate:
    """Takes no account of what is kept already, so it errs high."""
    land = land.intersection(source.footprint) if source.is_fetched else shapely.Polygon()
    if not land.area:
        return Estimate(0, 0, 0)
    if source.zoom is None:
        pixels = area_km2(land) * 1e6 / source.m_per_px**2
        requests, each_s = math.ceil(pixels * BYTES_PER_PX / PIECE_BYTES), PIECE_S
    else:
        requests, each_s = _pictures(land, source.zoom, _picture_px(source)), REQUEST_S / CONNECTIONS
    if dated:
        requests *= WAYBACK_CAPTURES if source.kind == Kind.WAYBACK else max(len(source.years), 1)
    cost = requests * source.usd_per_1000 / 1000
    require_budget(source, cost)
    return Estimate(requests, cost, requests * max(1 / source.requests_per_s, each_s))


def _picture_px(source: "Source") -> float:
    if source.kind == Kind.STATIC_MAPS:
        return math.sqrt(PICTURE_PX * (PICTURE_PX - LOGO_PX))
    return float(source.config["service"]["tile_px"] if source.kind == Kind.TILES else TILE_PX)


def _pictures(land: shapely.Geometry, zoom: int, side_px: float) -> int:
    """A picture is needed if its centre lies within half its side of what the blocks read."""
    in_px = shapely.transform(
        land, lambda points: np.column_stack(lonlat_to_px(points[:, 0], points[:, 1], zoom))
    )
    reach_px = MARGIN_M / m_per_px_at(zoom, land.centroid.y) + side_px / 2
    if side_px % CHUNK_PX:
        reach_px += CHUNK_PX / 2
    boxes = np.concatenate([_block_boxes(part) for part in shapely.get_parts(in_px)])
    read = shapely.union_all(shapely.box(*(boxes + np.array([-1, -1, 1, 1]) * reach_px).T))
    return math.ceil(float(read.area) / side_px**2)


def _block_boxes(land: shapely.Geometry) -> np.ndarray:
    """A block reads the whole box around its part of the land."""
    left, top, right, bottom = land.bounds
    if land.area > 0.98 * (right - left) * (bottom - top):
        return np.array([land.bounds])
    # Wider steps for vast land keep this quick, and only overstate.
    step = BLOCK_PX * math.ceil(max(right - left, bottom - top, 1) / BLOCK_PX / 64)
    xs, ys = np.meshgrid(
        np.arange(left // step * step, right, step), np.arange(top // step * step, bottom, step)
    )
    boxes = shapely.bounds(shapely.intersection(land, shapely.box(xs, ys, xs + step, ys + step).ravel()))
    return np.asarray(boxes[np.isfinite(boxes[:, 0])])
