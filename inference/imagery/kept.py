"""Writes the pixels that a model saw as one GeoTIFF, which GeoTiffSource reads back on the same grid.

The TIFF is put together here because GDAL takes ten times as long as the JPEG encoding alone.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import TiffImagePlugin as tiff

from inference.geo import EQUATOR_M, TILE_PX, Window, m_per_px_at
from inference.imagery.pictures import encode_jpeg
from inference.imagery.source import Pixels

FORMAT = b"Roofpin kept imagery 1\0"
JPEG_QUALITY = 90

# A tag's value is a struct format and the numbers to pack with it.
Tags = dict[int, tuple[str, Sequence[float]]]
TIFF_TYPES = {"B": 2, "H": 3, "I": 4, "d": 12}
SUBFILE_TYPE, PIXEL_SCALE, TIE_POINT, GEO_KEYS = 254, 33550, 33922, 34735
JPEG, DEFLATE, YCBCR, MASK = 7, 8, 6, 4
# Three keys: projected, pixels are areas, EPSG:3857.
WEB_MERCATOR_KEYS = (1, 1, 0, 3, 1024, 0, 1, 1, 1025, 0, 1, 1, 3072, 0, 1, 3857)
Value = TypeVar("Value", np.uint8, np.bool_)


def write_geotiff(path: Path, window: Window, pixels: Pixels) -> None:
    """JPEG-tiled, in EPSG:3857, with a mask if any pixel is invalid."""
    with path.open("wb") as file:
        file.write(b"II*\0\0\0\0\0")
        jpegs = [encode_jpeg(tile, JPEG_QUALITY) for tile in _tiles(pixels.rgb)]
        images = [_write_tiles(file, window, jpegs, [8, 8, 8], JPEG, YCBCR) | _georeference(window)]
        if not pixels.valid.all():
            bits = [zlib.compress(np.packbits(tile).tobytes(), 1) for tile in _tiles(pixels.valid)]
            images.append(
                _write_tiles(file, window, bits, [1], DEFLATE, MASK) | {SUBFILE_TYPE: ("I", [MASK])}
            )
        link_at = 4
        for tags in images:
            link_at = _write_directory(file, tags, link_at)


def _tiles(array: NDArray[Value]) -> Iterator[NDArray[Value]]:
    for top in range(0, array.shape[0], TILE_PX):
        for left in range(0, array.shape[1], TILE_PX):
            tile = array[top : top + TILE_PX, left : left + TILE_PX]
            short = [(0, TILE_PX - side) for side in tile.shape[:2]] + [(0, 0)] * (tile.ndim - 2)
            yield tile if tile.shape[:2] == (TILE_PX, TILE_PX) else np.pad(tile, short, "edge")


def _georeference(window: Window) -> Tags:
    size_m = m_per_px_at(window.zoom, 0)
    west_m, north_m = window.left_px * size_m - EQUATOR_M / 2, EQUATOR_M / 2 - window.top_px * size_m
    return {
        tiff.SOFTWARE: ("B", FORMAT),
        PIXEL_SCALE: ("d", [size_m, size_m, 0]),
        TIE_POINT: ("d", [0, 0, 0, west_m, north_m, 0]),
        GEO_KEYS: ("H", WEB_MERCATOR_KEYS),
    }


def _write_tiles(
    file: BinaryIO, window: Window, tiles: list[bytes], bits: list[int], compression: int, meaning: int
) -> Tags:
    sizes = [len(tile) for tile in tiles]
    offsets = list(accumulate(sizes[:-1], initial=file.tell()))
    file.writelines(tiles)
    return {
        tiff.IMAGEWIDTH: ("I", [window.width_px]),
        tiff.IMAGELENGTH: ("I", [window.height_px]),
        tiff.BITSPERSAMPLE: ("H", bits),
        tiff.COMPRESSION: ("H", [compression]),
        tiff.PHOTOMETRIC_INTERPRETATION: ("H", [meaning]),
        tiff.SAMPLESPERPIXEL: ("H", [len(bits)]),
        tiff.TILEWIDTH: ("H", [TILE_PX]),
        tiff.TILELENGTH: ("H", [TILE_PX]),
        tiff.TILEOFFSETS: ("I", offsets),
        tiff.TILEBYTECOUNTS: ("I", sizes),
    }


def _write_directory(file: BinaryIO, tags: Tags, link_at: int) -> int:
    """Appends the tags, points the link at them, and returns where the next link goes."""
    entries = []
    for tag, (kind, values) in sorted(tags.items()):
        packed = struct.pack(f"<{len(values)}{kind}", *values)
        if len(packed) > 4:
            packed = struct.pack("<I", _append(file, packed))
        entries.append(struct.pack("<HHI4s", tag, TIFF_TYPES[kind], len(values), packed))
    start = _append(file, struct.pack("<H", len(entries)) + b"".join(entries) + bytes(4))
    end = file.tell()
    file.seek(link_at)
    file.write(struct.pack("<I", start))
    file.seek(end)
    return end - 4


def _append(file: BinaryIO, data: bytes) -> int:
    file.write(bytes(file.tell() % 2))  # TIFF offsets are even
    start = file.tell()
    file.write(data)
    return start
