"""Drawn ground whose colour depends only on lon and lat, so any reading of it can be checked."""

import numpy as np
import pyproj
import rasterio
from rasterio.transform import Affine

from inference.geo import Box, Tile, Window, lonlat_to_px, m_per_px_at
from inference.imagery.source import Pixels

PLOT = Tile.at(36.8, -1.3, 18)
WINDOW = PLOT.window(19)
LON, LAT = (PLOT.box.west + PLOT.box.east) / 2, PLOT.box.centre_lat


def colours(lon, lat):
    """Waves of about 12 m: a shift of one zoom-19 pixel changes them by 7 levels on average."""
    x, y = lonlat_to_px(lon, lat, 19)
    waves = [np.sin(x / 6.1) + 0 * y, np.sin(y / 6.7) + 0 * x, np.sin((x + y) / 9.3)]
    return (128 + 70 * np.stack(waves, axis=-1)).round().astype(np.uint8)


class Ground:
    """A Source."""

    def __init__(self, box=None):
        self.box = Box(*(box or PLOT.box.grown(2000)))
        self.footprint = self.box.polygon

    def m_per_px(self, lat):
        return m_per_px_at(19, lat)

    def read(self, window):
        lon, lat = window.to_lonlat(
            np.arange(window.width_px) + 0.5, np.arange(window.height_px)[:, None] + 0.5
        )
        valid = self.box.holds(lon, lat)
        return Pixels(colours(lon, lat) * valid[..., None], valid)


def mismatch(source, window: Window = WINDOW):
    """Mean difference from the ground, in levels. Missing pixels are black, so they count heavily."""
    return np.abs(source.read(window).rgb.astype(int) - Ground(window.box.grown(1)).read(window).rgb).mean()


def write_ground(path, box=None, crs="EPSG:32737", side_px=600, bands=lambda rgb: rgb, **profile):
    """A GeoTIFF of the ground. `bands` turns its (3, rows, columns) array into what is stored."""
    to_crs = pyproj.Transformer.from_crs("EPSG:4326", crs, always_xy=True)
    left, bottom, right, top = to_crs.transform_bounds(*(box or PLOT.box.grown(10)))
    transform = Affine((right - left) / side_px, 0, left, 0, (bottom - top) / side_px, top)
    x, y = np.meshgrid(np.arange(side_px) + 0.5, np.arange(side_px) + 0.5)
    lon, lat = to_crs.transform(left + x * transform.a, top + y * transform.e, direction="INVERSE")
    values = bands(colours(lon, lat).transpose(2, 0, 1))
    path.parent.mkdir(parents=True, exist_ok=True)
    shape = {"width": side_px, "height": side_px, "count": len(values), "dtype": values.dtype}
    with rasterio.open(path, "w", "GTiff", crs=crs, transform=transform, **shape, **profile) as dataset:
        dataset.write(values)
    return path
