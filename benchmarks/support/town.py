"""Real roofs over a large area: the town of the shared data, repeated."""

import contextlib
import multiprocessing
import re
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import rasterio
import shapely
from rasterio.transform import from_origin

from benchmarks.support.paths import OUT, REAL_DATA
from inference.geo import TILE_PX, Box, Window, zoom_for
from inference.imagery.opening import open_imagery
from inference.imagery.pictures import encode_jpeg
from inference.imagery.source import Rgb

TOWN = REAL_DATA / "town" / "banepa.tif"
M_PER_PX = 0.3
TILE_ZOOM = 19


def town_picture() -> Rgb:
    """At 0.3 m per pixel, cut to whole tiles."""
    source = open_imagery(TOWN)
    box = Box(*shapely.bounds(source.footprint))
    rgb = source.read(Window.covering(box, zoom_for(M_PER_PX, box.centre_lat)).grown(-2)).rgb
    return rgb[: len(rgb) // TILE_PX * TILE_PX, : rgb.shape[1] // TILE_PX * TILE_PX]


def repeated_town(side_km: float) -> Path:
    """One JPEG-tiled GeoTIFF in UTM, made once."""
    path = OUT / f"town-{side_km:g}km.tif"
    if path.exists():
        return path
    OUT.mkdir(exist_ok=True)
    town, side_px = town_picture(), round(side_km * 1000 / M_PER_PX)
    place = {"crs": "EPSG:32645", "transform": from_origin(352_000, 3_060_000, M_PER_PX, M_PER_PX)}
    packing = {"tiled": True, "compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 85}
    partial = path.with_suffix(".partial")
    with rasterio.open(
        partial, "w", "GTiff", side_px, side_px, 3, dtype=np.uint8, **place, **packing
    ) as file:
        for _, block in file.block_windows():
            top, left = block.row_off % town.shape[0], block.col_off % town.shape[1]
            file.write(
                town[top : top + block.height, left : left + block.width].transpose(2, 0, 1), window=block
            )
    return partial.replace(path)


@contextlib.contextmanager
def town_tiles() -> Iterator[str]:
    """The template of a loopback tile server, in a process of its own, that shows the town everywhere."""
    town = town_picture()
    rows, columns = (side // TILE_PX for side in town.shape[:2])
    tiles = [[encode_jpeg(tile, 85) for tile in np.hsplit(row, columns)] for row in np.vsplit(town, rows)]

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        wbufsize = 1 << 17

        def do_GET(self) -> None:
            z, x, y = map(int, re.findall(r"\d+", self.path))
            tile = tiles[y % rows][x % columns] if z <= TILE_ZOOM else b""
            self.send_response_only(200 if tile else 404)
            self.send_header("Content-Length", str(len(tile)))
            self.end_headers()
            self.wfile.write(tile)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket.listen(128)
        process = multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True)
        process.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{{z}}/{{x}}/{{y}}.jpg"
        finally:
            process.kill()
