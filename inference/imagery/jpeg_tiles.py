"""Decodes a GeoTIFF's JPEG tiles directly, which takes a third of the time that GDAL does."""

from pathlib import Path

import numpy as np
from rasterio.io import DatasetReader

from inference.imagery.pictures import NotAPictureError, decode_jpeg, jpeg_size
from inference.imagery.pixels import Rect, blank
from inference.imagery.source import Pixels, Rgb
from inference.imagery.tile_memo import TileMemo

MAX_TILE_PX = 2048


class JpegTiles:
    """`shrink` is 1, 2, 4 or 8: JPEG gives the means of such squares for less than the whole picture."""

    def __init__(self, dataset: DatasetReader, shrink: int) -> None:
        self._dataset, self._shrink = dataset, shrink
        self._side_px: int = dataset.block_shapes[0][0]
        tables = dataset.get_tag_item("JPEGTABLES", "TIFF", 1)
        # The tables are a JPEG with no picture: less their end marker, they start each tile.
        self._start = bytes.fromhex(tables)[:-2] if tables else b"\xff\xd8"
        self._memo = TileMemo(self._side_px // shrink, self._side_px // shrink)

    @staticmethod
    def can_read(dataset: DatasetReader) -> bool:
        rows, columns = dataset.block_shapes[0]
        return (
            dataset.tags(ns="IMAGE_STRUCTURE").get("COMPRESSION") == "YCbCr JPEG"
            and dataset.dtypes == ("uint8",) * 3
            and rows == columns <= MAX_TILE_PX
            and rows % 16 == 0
            and Path(dataset.name).is_file()
            and not any(name.lower().endswith(".ovr") for name in dataset.files)
        )

    def load(self, rect: Rect) -> Rgb:
        rgb = self._memo.load(rect, self._decode_all).rgb
        # A mean that reaches past the file's edge holds padding, which would show as a seam.
        if rect.right * self._shrink > self._dataset.width and rect.width > 1:
            rgb[:, -1] = rgb[:, -2]
        if rect.bottom * self._shrink > self._dataset.height and rect.height > 1:
            rgb[-1] = rgb[-2]
        return rgb

    def _decode_all(self, cells: list[tuple[int, int]]) -> list[Pixels]:
        valid = np.ones((self._side_px // self._shrink,) * 2, bool)
        tiles = []
        with Path(self._dataset.name).open("rb") as file:
            for x, y in cells:
                offset, size = (
                    int(self._dataset.get_tag_item(f"BLOCK_{item}_{x}_{y}", "TIFF", 1) or 0)
                    for item in ("OFFSET", "SIZE")
                )
                file.seek(offset)
                data = file.read(min(size, 8 * self._side_px**2))
                tiles.append(Pixels(self._decode(data, size), valid) if size else blank(*valid.shape))
        return tiles

    def _decode(self, data: bytes, size: int) -> Rgb:
        jpeg = self._start + data[2:]
        if len(data) != size or jpeg_size(jpeg) != (self._side_px, self._side_px):
            raise NotAPictureError
        return decode_jpeg(jpeg, self._shrink)
