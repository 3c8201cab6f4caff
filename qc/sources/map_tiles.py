"""A source's imagery as map tiles, for ops to find their place on."""

import numpy as np
import shapely

from inference.geo import TILE_PX, Tile, Window, area_km2
from inference.imagery.geotiff import GeoTiffSource
from inference.imagery.pixels import blacken, blank
from inference.imagery.source import Pixels
from inference.imagery.source import Source as Imagery
from qc.sources.models import Source

# Beyond these a tile would take many seconds, so it shows only where the imagery lies.
MAX_FILES, MAX_REMOTE_FILES = 200, 6
MAX_PIXELS = 150e6
COVERED_RGB = (96, 140, 128)


def map_tile(source: Source, tile: Tile, year: int | None) -> Pixels:
    window = tile.window(tile.z)
    imagery = _imagery(source, tile, year) if source.footprint.intersects(tile.box.polygon) else None
    if imagery is None:
        return blank(TILE_PX, TILE_PX)
    if isinstance(imagery, GeoTiffSource) and _too_much(imagery, tile, source.is_fetched):
        return _coverage(imagery.footprint, window)
    return imagery.read(window)


def _imagery(source: Source, tile: Tile, year: int | None) -> Imagery | None:
    reader = source.reader(patient=False)
    if year is None:
        return reader.newest
    return next((capture.source for capture in reader.captures(tile.box) if capture.year == year), None)


def _too_much(imagery: GeoTiffSource, tile: Tile, remote: bool) -> bool:
    files = imagery.files_in(tile.box)
    if remote:
        # Older images under the newest are never opened, and up close there are few others.
        return len(files) > MAX_REMOTE_FILES and tile.z < 14
    if len(files) > MAX_FILES:
        return True
    under = (
        (file, shapely.intersection(file.outline, tile.box.polygon)) for file in files if not file.overviews
    )
    return sum(area_km2(land) * 1e6 / file.m_per_px**2 for file, land in under) > MAX_PIXELS


def _coverage(footprint: shapely.Geometry, window: Window) -> Pixels:
    centres = np.arange(TILE_PX, dtype=np.float64) + 0.5
    lon, lat = window.to_lonlat(centres, centres)
    covered = shapely.contains_xy(footprint.intersection(window.box.polygon), lon, lat[:, None])
    return blacken(np.full((TILE_PX, TILE_PX, 3), COVERED_RGB, np.uint8), covered)
