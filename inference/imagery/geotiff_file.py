"""One GeoTIFF: opening it safely, where it lies, and its pixels as a raster."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path, PurePath
from typing import NamedTuple, Self

import numpy as np
import pyproj
import rasterio
import shapely
from rasterio.env import set_gdal_config
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader

from inference.errors import UnreadableImageryError
from inference.geo import MAX_LAT, Box, Floats, Window, area_km2, px_to_lonlat
from inference.imagery.bands import Bands, Stretch, Values
from inference.imagery.jpeg_tiles import JpegTiles
from inference.imagery.pictures import NotAPictureError
from inference.imagery.pixels import COLLAR_PX, Rect, black_at_border, view
from inference.imagery.resampling import halvings, paint, steps_at
from inference.imagery.source import Pixels

MAX_BLOCK_BYTES = 1 << 30

# GDAL would take a twentieth of the machine's memory in every process.
set_gdal_config("GDAL_CACHEMAX", 96 << 20)
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


@contextmanager
def naming_faults(name: str) -> Iterator[None]:
    try:
        yield
    except (RasterioError, NotAPictureError):
        raise UnreadableImageryError(
            f"{short_name(name)} cannot be read as a GeoTIFF: it is another format, cut short or damaged."
        ) from None


def short_name(name: str) -> str:
    """Without folders, and without a URL's query, which may hold a key."""
    return PurePath(name.partition("?")[0]).name


def open_geotiff(path: Path, overview: int | None) -> DatasetReader:
    # Other drivers, such as VRT, would read whichever files or URLs the file names.
    return rasterio.open(path.absolute(), driver="GTiff", overview_level=overview)


@lru_cache(maxsize=128)
def _from_lonlat(wkt: str) -> pyproj.Transformer:
    return pyproj.Transformer.from_crs("EPSG:4326", pyproj.CRS(wkt).to_2d(), always_xy=True)


class GeoTiffFile(NamedTuple):
    """What must be known of a file to leave it closed until it is read."""

    name: str
    outline: shapely.Geometry
    m_per_px: float
    deep: bool  # more than 8 bits, so it needs a stretch
    overviews: bool

    @classmethod
    def inspect(cls, name: str, dataset: DatasetReader) -> Self:
        require_usable(name, dataset)
        outline = _outline(dataset)
        if outline is None:
            raise UnreadableImageryError(
                f"{short_name(name)} is not georeferenced properly: its coordinates do not fit its "
                "coordinate system, or it lies beyond 85° of latitude or across the 180th meridian."
            )
        # The last pixels come last in the file, so this finds a copy that stopped part of the way.
        if Path(dataset.name).is_file():
            dataset.read(1, window=((dataset.height - 1, dataset.height), (dataset.width - 1, dataset.width)))
        m_per_px = 1000 * (area_km2(outline) / dataset.width / dataset.height) ** 0.5
        return cls(name, outline, m_per_px, dataset.dtypes[0] != "uint8", bool(dataset.overviews(1)))


def require_usable(name: str, dataset: DatasetReader) -> None:
    if fault := _fault(dataset):
        raise UnreadableImageryError(f"{short_name(name)} {fault}")


def _fault(dataset: DatasetReader) -> str | None:
    if dataset.get_tag_item("OVERVIEW_FILE", "OVERVIEWS"):
        return "names another file as its overviews. Save it again with overviews inside it, or with none."
    if dataset.gcps[0] or (dataset.rpcs and not dataset.crs):
        return "has control points only. Warp it to a map grid first, for example with gdalwarp."
    if dataset.transform.is_identity or dataset.transform.is_degenerate:
        return "is not georeferenced: it is a plain picture with no position on Earth."
    if not dataset.crs or not (dataset.crs.is_projected or dataset.crs.is_geographic):
        return "is not georeferenced: it has coordinates, but names no coordinate system."
    if "complex" in dataset.dtypes[0]:
        return "holds complex numbers, not a picture."
    rows, columns = dataset.block_shapes[0]
    if rows * columns * dataset.count * np.dtype(dataset.dtypes[0]).itemsize > MAX_BLOCK_BYTES:
        return "is stored in pieces of over 1 GB. Save it again as a tiled or cloud-optimised GeoTIFF."
    return None


def _outline(dataset: DatasetReader) -> shapely.Geometry | None:
    frame = shapely.box(0, 0, dataset.width, dataset.height).segmentize(max(*dataset.shape, 8192) / 8)
    columns, rows = shapely.get_coordinates(frame).T
    a, b, c, d, e, f = dataset.transform[:6]
    try:
        lon, lat = _from_lonlat(dataset.crs.to_wkt()).transform(
            a * columns + b * rows + c, d * columns + e * rows + f, direction="INVERSE"
        )
    except pyproj.exceptions.ProjError:
        return None
    on_map = (np.abs(lon) <= 180.001).all() and (np.abs(lat) <= MAX_LAT).all()
    return shapely.Polygon(np.column_stack([lon, lat])) if on_map and np.ptp(lon) < 180 else None


class GeoTiffRaster:
    """An open file or overview, shrunk as it is read if that is quicker at the zoom it is read for."""

    def __init__(self, dataset: DatasetReader, box: Box, bands: Bands, stretch: Stretch) -> None:
        self._dataset, self._box, self._bands, self._stretch = dataset, box, bands, stretch
        self._transformer = _from_lonlat(dataset.crs.to_wkt())
        self._shrink = 1
        self._jpeg_tiles: JpegTiles | None = None

    def paint(self, window: Window, canvas: Pixels) -> None:
        whole_step = halvings(min(steps_at(self, window.zoom)))
        if self._bands.colours == [1, 2, 3] and JpegTiles.can_read(self._dataset):
            self._shrink = min(whole_step, 8)
            self._jpeg_tiles = JpegTiles(self._dataset, self._shrink)
        elif whole_step >= 32:
            # Far zoomed out, a mean of some of the pixels is as good as a mean of all.
            self._shrink = whole_step // 4
        paint(self, window, canvas)

    @property
    def extent(self) -> tuple[float, float, float, float]:
        return 0, 0, self._dataset.width / self._shrink, self._dataset.height / self._shrink

    def bounds_at(self, zoom: float) -> Rect:
        return Rect.of(Window.covering(self._box, zoom))

    def locate(self, x_px: Floats, y_px: Floats, zoom: float) -> tuple[Floats, Floats]:
        x, y = self._transformer.transform(*px_to_lonlat(x_px, y_px, zoom))
        a, b, c, d, e, f = (~self._dataset.transform)[:6]
        return (a * x + b * y + c) / self._shrink, (d * x + e * y + f) / self._shrink

    def load(self, rect: Rect) -> Pixels:
        pixels = self._load(rect)
        if self._bands.marks_gaps or not black_at_border(pixels.rgb):
            return pixels
        # Whether that black is part of a collar depends on what lies beyond.
        grown = rect.grown(COLLAR_PX) & Rect.around(*self.extent)
        return view(self._load(grown), grown, rect)

    def _load(self, rect: Rect) -> Pixels:
        stored = rect.scaled(self._shrink) & Rect(0, 0, self._dataset.width, self._dataset.height)
        if self._jpeg_tiles:
            values: Values = self._jpeg_tiles.load(rect)
        else:
            values = self._bands.values(self._dataset, stored, (rect.height, rect.width))
        return self._bands.pixels(values, self._bands.valid(self._dataset, stored, values), self._stretch)
