"""Turns a GeoTIFF's bands, whatever they are, into RGB and where it is valid."""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.io import DatasetReader
from rasterio.windows import Window as RasterWindow

from inference.imagery.pixels import Rect, blacken, outside_black_collar
from inference.imagery.source import Mask, Pixels, Rgb

Values = NDArray[np.uint8 | np.uint16 | np.float32]
COLOURS = ("red", "green", "blue")
PROBE_PX = 32


class Stretch(NamedTuple):
    """The values that become black and white, in imagery of more than 8 bits."""

    low: float
    high: float

    @classmethod
    def fitting(cls, samples: Iterable[Values]) -> Self:
        values = np.concatenate([np.empty(0), *samples])
        if not values.size:
            return cls(0, 255)
        low, high = np.percentile(values, [0.2, 99.8]).tolist()
        return cls(low, high) if high > low else cls(0, 2 * abs(high) or 1)

    def apply(self, values: Values) -> Rgb:
        scaled = np.nan_to_num(values.astype(np.float32), copy=False).clip(self.low, self.high)
        # Black is kept for gaps.
        return np.asarray((scaled - self.low) * (254 / (self.high - self.low)) + 1.5, np.uint8)


class Bands(NamedTuple):
    colours: list[int]  # three, or one for grey or a palette
    alpha: int | None
    masked: bool
    nodata: float | None
    palette: NDArray[np.uint8] | None  # RGBA by value

    @classmethod
    def of(cls, dataset: DatasetReader) -> Self:
        flags = dataset.mask_flag_enums[0]
        masked = MaskFlags.per_dataset in flags and MaskFlags.alpha not in flags
        return cls(_colours(dataset), _alpha(dataset), masked, dataset.nodata, _palette(dataset))

    @property
    def marks_gaps(self) -> bool:
        return self.masked or self.alpha is not None or self.nodata is not None

    def values(self, dataset: DatasetReader, rect: Rect, shape: tuple[int, int]) -> Values:
        values = np.empty((*shape, len(self.colours)), dataset.dtypes[0])
        dataset.read(self.colours, window=_window(rect), out=values.transpose(2, 0, 1))
        return values

    def valid(self, dataset: DatasetReader, rect: Rect, values: Values) -> Mask:
        shape, bands = values.shape[:2], values.transpose(2, 0, 1)
        valid = np.ones(shape, bool)
        if self.masked:
            valid &= dataset.read_masks(1, window=_window(rect), out_shape=shape) > 0
        if self.alpha:
            valid &= dataset.read(self.alpha, window=_window(rect), out_shape=shape) > 127
        if values.dtype.kind == "f":
            valid &= np.logical_and.reduce([np.isfinite(band) for band in bands])
        unmarked = not self.marks_gaps and values.dtype != np.uint8 and self.palette is None
        if (nodata := 0 if unmarked else self.nodata) is not None:
            # A dark or bright pixel may well reach the no-data value in one band.
            valid &= np.logical_or.reduce([band != nodata for band in bands])
        return valid

    def pixels(self, values: Values, valid: Mask, stretch: Stretch) -> Pixels:
        if self.palette is not None:
            rgba = self.palette[values[..., 0].astype(int)]
            return blacken(np.ascontiguousarray(rgba[..., :3]), valid & (rgba[..., 3] > 127))
        if len(self.colours) == 1:
            values = np.repeat(values, 3, axis=2)
        if values.dtype != np.uint8:
            return blacken(stretch.apply(values), valid)
        rgb = values.view(np.uint8)
        return blacken(rgb, valid if self.marks_gaps else outside_black_collar(rgb))

    def sample(self, dataset: DatasetReader) -> Values:
        """Valid values from all over the file."""
        probes = {rect: self.values(dataset, rect, (rect.height, rect.width)) for rect in _probes(dataset, 8)}
        return np.concatenate(
            [found[self.valid(dataset, rect, found)] for rect, found in probes.items()]
        ).ravel()


def _window(rect: Rect) -> RasterWindow:
    return RasterWindow(rect.left, rect.top, rect.width, rect.height)


def _probes(dataset: DatasetReader, per_side: int) -> list[Rect]:
    extent = Rect(0, 0, dataset.width, dataset.height)
    shares = [(i + 0.5) / per_side for i in range(per_side)]
    centres = [(int(x * dataset.width), int(y * dataset.height)) for y in shares for x in shares]
    return [Rect(x, y, x, y).grown(PROBE_PX // 2) & extent for x, y in centres]


def _colours(dataset: DatasetReader) -> list[int]:
    described = [(text or "").strip().lower() for text in dataset.descriptions]
    for names in (described, [meaning.name for meaning in dataset.colorinterp]):
        if set(COLOURS) <= set(names):
            return [names.index(colour) + 1 for colour in COLOURS]
    return [1, 2, 3] if dataset.count >= 3 else [1]


def _alpha(dataset: DatasetReader) -> int | None:
    """The alpha band, unless it is near-infrared tagged as alpha, as in some NAIP files."""
    if ColorInterp.alpha not in dataset.colorinterp:
        return None
    band: int = dataset.colorinterp.index(ColorInterp.alpha) + 1
    values = np.concatenate([dataset.read(band, window=_window(r)).ravel() for r in _probes(dataset, 3)])
    shown = values[values > 0]
    return band if not shown.size or np.mean(shown >= max(shown.max(), 255)) > 0.5 else None


def _palette(dataset: DatasetReader) -> NDArray[np.uint8] | None:
    if dataset.colorinterp[0] != ColorInterp.palette:
        return None
    return np.array([colour for _, colour in sorted(dataset.colormap(1).items())], np.uint8)
