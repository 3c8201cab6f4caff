"""Boxes, tiles and pixel windows of the Web Mercator grid."""

import math
from collections.abc import Iterator
from typing import NamedTuple, Self, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray

from inference.errors import InvalidBoxError

Floats = NDArray[np.float64]
Coordinate = TypeVar("Coordinate", float, Floats)

TILE_PX = 256
EQUATOR_M = 2 * math.pi * 6378137
M_PER_DEGREE = EQUATOR_M / 360
MAX_LAT = 85.0511


def lonlat_to_px(lon: Coordinate, lat: Coordinate, zoom: float) -> tuple[Coordinate, Coordinate]:
    """Pixels east and south of the world's north-west corner. The first pixel's centre is at 0.5."""
    world_px = TILE_PX * 2.0**zoom
    northing = np.arcsinh(np.tan(np.radians(lat))) / (2 * math.pi)
    return (lon / 360 + 0.5) * world_px, (0.5 - northing) * world_px


def px_to_lonlat(x_px: Coordinate, y_px: Coordinate, zoom: float) -> tuple[Coordinate, Coordinate]:
    world_px = TILE_PX * 2.0**zoom
    lat = np.degrees(np.arctan(np.sinh((0.5 - y_px / world_px) * 2 * math.pi)))
    return (x_px / world_px - 0.5) * 360, lat


def m_per_px_at(zoom: float, lat: float) -> float:
    return EQUATOR_M * math.cos(math.radians(lat)) / (TILE_PX * math.pow(2, zoom))


def zoom_for(m_per_px: float, lat: float) -> float:
    return math.log2(m_per_px_at(0, lat) / m_per_px)


def local_metres(lon: Floats, lat: Floats, reference_lat: float) -> Floats:
    """An (n, 2) array in which distances near the reference latitude are metres on the ground."""
    return np.column_stack([lon * M_PER_DEGREE * math.cos(math.radians(reference_lat)), lat * M_PER_DEGREE])


def metres_between(lon: float, lat: float, other_lon: float, other_lat: float) -> float:
    return math.hypot((lon - other_lon) * math.cos(math.radians(lat)), lat - other_lat) * M_PER_DEGREE


def area_km2(land: shapely.Geometry) -> float:
    """Ground area of a lon/lat geometry, by the sinusoidal projection."""
    flat = shapely.transform(
        land, lambda p: np.column_stack([p[:, 0] * np.cos(np.radians(p[:, 1])), p[:, 1]])
    )
    return float(shapely.area(flat)) * (M_PER_DEGREE / 1000) ** 2


class Box(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    @classmethod
    def parse(cls, text: str) -> Self:
        """A checked box from `W,S,E,N`."""
        try:
            box = cls(*map(float, text.replace(",", " ").split()))
        except (TypeError, ValueError):
            raise InvalidBoxError(f"A box is four numbers, west,south,east,north, not {text!r}.") from None
        return box.checked()

    def checked(self) -> Self:
        if not all(abs(lon) <= 180 for lon in (self.west, self.east)):
            raise InvalidBoxError(f"Longitudes run from -180 to 180 degrees, not {self.west} to {self.east}.")
        if not all(abs(lat) <= MAX_LAT for lat in (self.south, self.north)):
            raise InvalidBoxError(
                f"Latitudes run from -85 to 85 degrees, not {self.south} to {self.north}. "
                "Are latitude and longitude swapped? The order is west, south, east, north."
            )
        if self.west > self.east:
            raise InvalidBoxError(f"The box is reversed: west ({self.west}) is east of east ({self.east}).")
        if self.south > self.north:
            raise InvalidBoxError(f"The box is reversed: south ({self.south}) is above north ({self.north}).")
        if self.west == self.east or self.south == self.north:
            raise InvalidBoxError("The box is empty: it has no width or no height.")
        return self

    @property
    def centre_lat(self) -> float:
        return (self.south + self.north) / 2

    @property
    def polygon(self) -> shapely.Polygon:
        return shapely.box(*self)

    def grown(self, margin_m: float) -> "Box":
        lat = margin_m / M_PER_DEGREE
        lon = lat / math.cos(math.radians(self.centre_lat))
        return Box(self.west - lon, self.south - lat, self.east + lon, self.north + lat)

    def holds(self, lon: Floats, lat: Floats) -> NDArray[np.bool_]:
        """Half open, like a tile, so that a point on a border belongs to one side only."""
        return (self.west <= lon) & (lon < self.east) & (self.south < lat) & (lat <= self.north)


class Window(NamedTuple):
    """A rectangle of whole pixels on the world grid of a zoom, which may be fractional."""

    zoom: float
    left_px: int
    top_px: int
    width_px: int
    height_px: int

    @classmethod
    def covering(cls, box: Box, zoom: float) -> Self:
        # Rounding first keeps a box that lies on pixel borders from gaining a pixel.
        left, top = (math.floor(round(px, 3)) for px in lonlat_to_px(box.west, box.north, zoom))
        right, bottom = (math.ceil(round(px, 3)) for px in lonlat_to_px(box.east, box.south, zoom))
        return cls(zoom, left, top, max(right - left, 1), max(bottom - top, 1))

    @property
    def box(self) -> Box:
        west, north = px_to_lonlat(self.left_px, self.top_px, self.zoom)
        east, south = px_to_lonlat(self.left_px + self.width_px, self.top_px + self.height_px, self.zoom)
        return Box(float(west), float(south), float(east), float(north))

    @property
    def m_per_px(self) -> float:
        return m_per_px_at(self.zoom, self.box.centre_lat)

    def grown(self, margin_px: int) -> "Window":
        zoom, left, top, width, height = self
        return Window(zoom, left - margin_px, top - margin_px, width + 2 * margin_px, height + 2 * margin_px)

    def in_whole_tiles(self) -> "Window":
        zoom, left, top, width, height = self
        right, bottom = (-(-edge // TILE_PX) * TILE_PX for edge in (left + width, top + height))
        left, top = left - left % TILE_PX, top - top % TILE_PX
        return Window(zoom, left, top, right - left, bottom - top)

    def to_lonlat(self, x_px: Coordinate, y_px: Coordinate) -> tuple[Coordinate, Coordinate]:
        return px_to_lonlat(x_px + self.left_px, y_px + self.top_px, self.zoom)

    def to_px(self, lon: Coordinate, lat: Coordinate) -> tuple[Coordinate, Coordinate]:
        x_px, y_px = lonlat_to_px(lon, lat, self.zoom)
        return x_px - self.left_px, y_px - self.top_px


class Tile(NamedTuple):
    z: int
    x: int
    y: int

    @classmethod
    def at(cls, lon: float, lat: float, z: int) -> Self:
        x_px, y_px = lonlat_to_px(lon, lat, z)
        return cls(z, int(x_px // TILE_PX), int(y_px // TILE_PX))

    @property
    def box(self) -> Box:
        return self.window(self.z).box

    def window(self, zoom: int) -> Window:
        side_px = int(TILE_PX * 2.0 ** (zoom - self.z))
        return Window(zoom, self.x * side_px, self.y * side_px, side_px, side_px)

    def children(self, z: int) -> list["Tile"]:
        n = 1 << (z - self.z)
        return [Tile(z, self.x * n + i, self.y * n + j) for j in range(n) for i in range(n)]


def tiles_covering(box: Box, z: int) -> Iterator[Tile]:
    """Row by row from the north-west."""
    _, left, top, width, height = Window.covering(box, z)
    for y in range(top // TILE_PX, (top + height - 1) // TILE_PX + 1):
        for x in range(left // TILE_PX, (left + width - 1) // TILE_PX + 1):
            yield Tile(z, x, y)
