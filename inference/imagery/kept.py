"""Writes the pixels that a model saw as one GeoTIFF, which GeoTiffSource reads back on the same grid."""

from pathlib import Path

import rasterio
from rasterio.transform import Affine

from inference.geo import EQUATOR_M, TILE_PX, Window, m_per_px_at
from inference.imagery.source import Pixels

FORMAT_VERSION = 1
JPEG_QUALITY = 90


def write_geotiff(path: Path, window: Window, pixels: Pixels) -> None:
    """JPEG-tiled, in EPSG:3857, with a mask if any pixel is invalid."""
    size_m = m_per_px_at(window.zoom, 0)
    west_m, north_m = window.left_px * size_m - EQUATOR_M / 2, EQUATOR_M / 2 - window.top_px * size_m
    with rasterio.open(
        path,
        "w",
        driver="GTiff",
        width=window.width_px,
        height=window.height_px,
        count=3,
        dtype="uint8",
        crs="EPSG:3857",
        transform=Affine(size_m, 0, west_m, 0, -size_m, north_m),
        tiled=True,
        blockxsize=TILE_PX,
        blockysize=TILE_PX,
        compress="jpeg",
        photometric="ycbcr",
        jpeg_quality=JPEG_QUALITY,
    ) as dataset:
        dataset.update_tags(ROOFPIN_FORMAT=FORMAT_VERSION)
        dataset.write(pixels.rgb.transpose(2, 0, 1))
        if not pixels.valid.all():
            dataset.write_mask(pixels.valid)
