"""Cutting and finding land, which is always a lon/lat polygon or several."""

from collections.abc import Iterable, Iterator
from typing import Any

import shapely
from django.db.models import Q
from shapely.geometry import mapping

from inference.geo import Box, Tile

# About 0.01 m². Rounding leaves slivers like this where two borders meet.
SLIVER_DEG2 = 1e-12
WORLD = Tile(0, 0, 0)


def solid(land: shapely.Geometry) -> shapely.Geometry:
    """Without the lines, points and slivers that cutting leaves behind."""
    parts = [part for part in shapely.get_parts(land) if part.area > SLIVER_DEG2]
    return parts[0] if len(parts) == 1 else shapely.union_all(parts)


def clipped(land: shapely.Geometry, tile: Tile) -> shapely.Geometry:
    square = tile.box.polygon
    return square if land.covers(square) else solid(land.intersection(square))


def tiles_meeting(land: shapely.Geometry, z: int, within: Tile = WORLD) -> Iterator[Tile]:
    """Descends the grid, so that a long thin shape costs no more than its own tiles."""
    square = within.box.polygon
    if not land.intersects(square):
        return
    if within.z == z or land.covers(square):
        yield from within.children(z)
        return
    for quarter in within.children(within.z + 1):
        yield from tiles_meeting(land, z, quarter)


def as_geojson(land: shapely.Geometry) -> dict[str, Any]:
    return dict(mapping(shapely.transform(land, lambda points: points.round(7))))


def on_tiles_meeting(project_id: int, box: Box, zooms: Iterable[int]) -> Q:
    """Finds blocks or cells. SQLite uses their index only if each alternative names the project."""
    found = Q()
    for z in zooms:
        first, last = Tile.at(box.west, box.north, z), Tile.at(box.east, box.south, z)
        found |= Q(project_id=project_id, z=z, x__range=(first.x, last.x), y__range=(first.y, last.y))
    return found
