"""A source over one GeoTIFF or many."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import Self

import shapely
from rasterio.io import DatasetReader

from inference.errors import UnreadableImageryError
from inference.geo import Box, Window
from inference.imagery.bands import Bands, Stretch
from inference.imagery.geotiff_file import (
    GeoTiffFile,
    GeoTiffRaster,
    naming_faults,
    open_geotiff,
    require_usable,
)
from inference.imagery.pixels import blank
from inference.imagery.resampling import steps_at
from inference.imagery.source import Pixels

# Opens the named file, or one of its overviews.
Opener = Callable[[str, int | None], AbstractContextManager[DatasetReader]]
SUFFIXES = (".tif", ".tiff", ".geotiff", ".gtiff")
STRETCH_FILES = 24


def open_path(name: str, overview: int | None) -> AbstractContextManager[DatasetReader]:
    if not Path(name).is_file():
        raise UnreadableImageryError(f"There is no file {name}.")
    dataset: AbstractContextManager[DatasetReader] = open_geotiff(Path(name), overview)
    return dataset


def geotiffs_in(folder: Path) -> list[Path]:
    """At any depth. Hidden files, such as the `._` twins that macOS leaves, are passed over."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and path.is_file())
    return sorted(p for p in found if not any(part.startswith(".") for part in p.relative_to(folder).parts))


class GeoTiffSource:
    """Where files overlap, the first that has imagery there is used."""

    def __init__(
        self, files: Sequence[GeoTiffFile], opener: Opener = open_path, stretch: Stretch | None = None
    ) -> None:
        self.files = files
        self._open = opener
        self._index = shapely.STRtree([file.outline for file in files])
        self._bands: dict[str, tuple[Bands, list[int]]] = {}
        self.stretch = stretch or self._fit_stretch()

    @classmethod
    def open(cls, names: Iterable[Path | str], opener: Opener = open_path) -> Self:
        """Checks each file, and puts the finest first."""
        files = []
        for name in map(str, names):
            with naming_faults(name), opener(name, None) as dataset:
                files.append(GeoTiffFile.inspect(name, dataset))
        if not files:
            raise UnreadableImageryError("There are no GeoTIFFs (.tif or .tiff) to read.")
        return cls(sorted(files, key=lambda file: round(file.m_per_px, 2)), opener)

    @cached_property
    def footprint(self) -> shapely.Geometry:
        return shapely.union_all([file.outline for file in self.files])

    def m_per_px(self, lat: float) -> float:
        return min(file.m_per_px for file in self.files)

    def files_in(self, box: Box) -> list[GeoTiffFile]:
        return [self.files[index] for index in sorted(self._index.query(box.polygon, "intersects"))]

    def read(self, window: Window) -> Pixels:
        canvas = blank(window.width_px, window.height_px)
        for file in self.files_in(window.box):
            with naming_faults(file.name):
                self._paint(file, window, canvas)
            if canvas.valid.all():
                break
        return canvas

    def _paint(self, file: GeoTiffFile, window: Window, canvas: Pixels) -> None:
        box = Box(*file.outline.bounds)
        with self._open(file.name, None) as dataset:
            if file.name not in self._bands:
                require_usable(file.name, dataset)
                self._bands[file.name] = Bands.of(dataset), dataset.overviews(1)
            bands, factors = self._bands[file.name]
            raster = GeoTiffRaster(dataset, box, bands, self.stretch)
            step = min(steps_at(raster, window.zoom)) if factors else 1
            # Overviews are often made by picking pixels, so the last halving is left to the resampler.
            usable = [(factor, level) for level, factor in enumerate(factors) if 2 * factor <= step + 0.05]
            if not usable:
                return raster.paint(window, canvas)
        with self._open(file.name, max(usable)[1]) as dataset:
            GeoTiffRaster(dataset, box, bands, self.stretch).paint(window, canvas)

    def _fit_stretch(self) -> Stretch:
        deep = [file.name for file in self.files if file.deep]
        samples = []
        for name in deep[:: len(deep) // STRETCH_FILES + 1]:
            with naming_faults(name), self._open(name, None) as dataset:
                samples.append(Bands.of(dataset).sample(dataset))
        return Stretch.fitting(samples)
