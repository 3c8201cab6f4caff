"""Brings features to longitude and latitude, and asks when their numbers cannot be that."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import shapely

from inference.geo import MAX_LAT
from qc.exchange.formats.errors import AmbiguousFileError, PinFileError
from qc.exchange.formats.records import ORDERS, Answers, Feature, Position, Skipped

if TYPE_CHECKING:
    from pyproj import Transformer

# A map that was panned once around the world gives longitudes up to this.
MAX_WRAPPED_LON = 540
Skip = Callable[[Skipped], None]


def in_degrees(feature: Feature, answers: Answers) -> Feature:
    crs = answers.crs or feature.crs
    if not crs or crs == "EPSG:4326":
        return feature
    transform = _transformer(crs).transform
    point = feature.point and transform(*feature.point)
    outline = feature.outline and shapely.transform(feature.outline, transform, interleaved=False)
    return feature._replace(point=point, outline=outline)


@lru_cache(maxsize=16)
def _transformer(crs: str) -> "Transformer":
    import pyproj

    try:
        return pyproj.Transformer.from_crs(
            f"EPSG:{crs}" if crs.isdigit() else crs, "EPSG:4326", always_xy=True
        )
    except pyproj.exceptions.ProjError:
        raise PinFileError(f"{crs[:80]!r} is not a known coordinate system, such as EPSG:32645.") from None


def check_units(batch: Iterable[Feature], answers: Answers) -> None:
    """One wild row is skipped, but many say that the whole file means something else."""
    positions = [p for feature in batch if (p := feature.point or _corner(feature)) != (0, 0)]
    large = [(x, y) for x, y in positions if MAX_WRAPPED_LON < max(abs(x), abs(y)) < float("inf")]
    if _many(large, positions):
        raise AmbiguousFileError(
            f"Coordinates such as {large[0][0]:.10g}, {large[0][1]:.10g} look like metres, not degrees. "
            "Which coordinate system are they in (for example EPSG:32645, UTM zone 45N)?",
            "crs",
        )
    polar = [(x, y) for x, y in positions if abs(x) <= MAX_LAT < abs(y) <= 180]
    if _many(polar, positions) and not (answers.order or answers.lon_column):
        raise AmbiguousFileError(
            f"Latitudes such as {polar[0][1]:.10g} lie beyond the map, so latitude and longitude seem to be "
            "swapped. Which comes first in the file?",
            "order",
            ORDERS,
        )


def fault(lon: float, lat: float) -> str:
    """Why this cannot be a roof's position, if it cannot."""
    if not abs(lat) <= MAX_LAT:
        return f"latitude {lat:.10g} is not between -85 and 85"
    if not abs(lon) <= MAX_WRAPPED_LON:
        return f"longitude {lon:.10g} is not between -180 and 180"
    return "0, 0 is what a GPS records when it has no fix" if lon == lat == 0 else ""


def unwrapped(lon: float) -> float:
    return lon if abs(lon) <= 180 else round((lon + 180) % 360 - 180, 10)


def _many(some: Sequence[Position], every: Sequence[Position]) -> bool:
    return 3 * len(some) > len(every)


def _corner(feature: Feature) -> Position:
    x, y = shapely.bounds(feature.outline)[2:].tolist()
    return x, y
