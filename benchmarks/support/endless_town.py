"""A loopback tile server whose whole world is one piece of Banepa, over and over."""

import contextlib
from collections.abc import Iterator
from typing import Any

from benchmarks.support.app import Api
from benchmarks.support.paths import REAL_DATA
from inference.geo import Tile
from inference.imagery.opening import open_imagery
from tests.support.imagery_server import serving

ZOOM, PIECE_Z = 19, 16
# Lets the app fetch from loopback.
SETTINGS = {"ROOFPIN_PRIVATE_NETWORKS": "127.0.0.1"}


@contextlib.contextmanager
def endless_town() -> Iterator[Any]:
    town = open_imagery(str(REAL_DATA / "town" / "banepa.tif"))
    centre = town.footprint.centroid
    first, period = Tile.at(centre.x, centre.y, PIECE_Z).children(ZOOM)[0], 1 << (ZOOM - PIECE_Z)
    with serving(town) as server:
        tile_of_town = server.tile
        server.tile = lambda z, x, y, big: tile_of_town(
            z, first.x + int(x) % period, first.y + int(y) % period
        )
        yield server


def add_source(ops: Api, project_id: int, server: Any) -> int:
    settings = {"zoom": ZOOM, "requests_per_s": 100_000, "lon": 85.5, "lat": 27.6}
    source = ops.post(
        f"/api/projects/{project_id}/sources/", name="Town", way="url", url=server.xyz, **settings
    )
    return int(source["id"])
