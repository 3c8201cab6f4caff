import math
from itertools import chain
from pathlib import Path

import shapely
from shapely import affinity

from inference.geo import M_PER_DEGREE
from qc.exchange.formats.errors import BadRowError, NoPinsError, PinFileError
from qc.exchange.formats.positions import Skip, fault, unwrapped
from qc.exchange.formats.reading import found_batches, log_skipped, polygons_of
from qc.exchange.formats.records import NO_ANSWERS, Answers, Feature, NamedArea, Skipped, free_name

MAX_AREAS = 1000
MIN_RADIUS_M = 10
MAX_RADIUS_M = 50_000
MAX_NAME_LENGTH = 90
RADIUS_COLUMNS = {
    "radius_m": 1,
    "radius (m)": 1,
    "radius m": 1,
    "radius": 1,
    "radius_km": 1000,
    "radius (km)": 1000,
}


def read_areas(
    path: Path, radius_m: float, answers: Answers = NO_ANSWERS, skip: Skip = log_skipped
) -> list[NamedArea]:
    """Each boundary, and a circle around each point that has none. No two get the same name."""
    areas: list[NamedArea] = []
    taken: set[str] = set()
    for feature in chain.from_iterable(found_batches(path, answers)):
        if isinstance(feature, Skipped):
            skip(feature)
            continue
        try:
            land = _circle(feature, radius_m) if feature.outline is None else _boundary(feature.outline)
        except BadRowError as error:
            skip(Skipped(feature.where, str(error)))
            continue
        name = free_name(feature.name[:MAX_NAME_LENGTH] or f"Area {len(areas) + 1}", taken)
        region = next((value for key, value in feature.attributes.items() if key.casefold() == "region"), "")
        areas.append(NamedArea(name, land, str(region)[:MAX_NAME_LENGTH]))
        if len(areas) > MAX_AREAS:
            raise PinFileError(f"The file holds more than {MAX_AREAS:,} areas. Is it a file of roofs?")
    if not areas:
        raise NoPinsError("The file holds no usable boundaries or places.")
    return areas


def _boundary(outline: shapely.Geometry) -> shapely.Geometry:
    land = shapely.force_2d(shapely.union_all(polygons_of(outline)))
    if land.is_empty:
        raise BadRowError("its outline has no area")
    west, south, east, north = land.bounds
    if reason := fault(west or east, south) or fault(east or west, north):
        raise BadRowError(reason)
    return affinity.translate(land, unwrapped(west) - west)


def _circle(feature: Feature, radius_m: float) -> shapely.Geometry:
    assert feature.point
    lon, lat = feature.point
    if reason := fault(lon, lat):
        raise BadRowError(reason)
    radius_m = _own_radius_m(feature) or radius_m
    if not MIN_RADIUS_M <= radius_m <= MAX_RADIUS_M:
        raise BadRowError(f"a radius of {radius_m:g} m is not between {MIN_RADIUS_M} and {MAX_RADIUS_M:,} m")
    circle = shapely.Point(unwrapped(lon), lat).buffer(radius_m / M_PER_DEGREE)
    return affinity.scale(circle, 1 / math.cos(math.radians(lat)), 1)


def _own_radius_m(feature: Feature) -> float | None:
    for key, value in feature.attributes.items():
        if unit_m := RADIUS_COLUMNS.get(key.casefold()):
            try:
                return float(str(value).replace(",", ".")) * unit_m
            except ValueError:
                raise BadRowError(f"its {key}, {value!r}, is not a number") from None
    return None
