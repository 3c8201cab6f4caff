from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeVar

import shapely

Value = str | int | float | bool | None
Attributes = Mapping[str, Value]
Position = tuple[float, float]
Style = Literal["house", "other", "unsure", "draft", "fit-new", "fit-old", "fit-in_between", "fit-unknown"]
LandState = Literal["approved", "unreviewed", "flagged", "no imagery", "other area"]
T = TypeVar("T")

NO_ATTRIBUTES: Attributes = MappingProxyType({})
# Marks an outline of land in an export, so that reading the file again does not make a pin of it.
LAND_KEY = "roofpin_land"
# Starts a description that only repeats the pin's fields, which a reader can therefore drop.
BALLOON_START = '<div class="roofpin">'
# About a millimetre.
DECIMALS = 8
BATCH = 2000


class PinRecord(NamedTuple):
    lon: float
    lat: float
    name: str = ""
    attributes: Attributes = NO_ATTRIBUTES
    style: Style = "house"


class Outline(NamedTuple):
    """A piece of land in an export, and how far its review has come."""

    name: str
    state: LandState
    polygon: shapely.Polygon
    note: str = ""


class About(NamedTuple):
    """What a file says beside its pins."""

    title: str = "Roofpin pins"
    summary: str = ""
    credit: str = ""
    outlines: Sequence[Outline] = ()

    @property
    def description(self) -> str:
        return "\n".join(filter(None, [self.summary, self.credit and f"Imagery: {self.credit}"]))


class NamedArea(NamedTuple):
    name: str
    land: shapely.Geometry
    region: str


class Feature(NamedTuple):
    """A point, an outline or both as a reader found them, with coordinates not yet checked."""

    where: str
    point: Position | None
    outline: shapely.Geometry | None = None
    name: str = ""
    attributes: Attributes = NO_ATTRIBUTES
    crs: str = ""

    def swapped(self) -> "Feature":
        point = self.point and (self.point[1], self.point[0])
        return self._replace(point=point, outline=shapely.transform(self.outline, lambda xy: xy[:, ::-1]))


class Skipped(NamedTuple):
    where: str
    reason: str


class Answers(NamedTuple):
    """What a person says about a file that can be read in more than one way."""

    crs: str = ""
    order: str = ""
    lon_column: str = ""
    lat_column: str = ""
    encoding: str = ""
    layer: str = ""
    date_column: str = ""


Found = Iterator[Feature | Skipped]
NO_ANSWERS = Answers()
# Answers about `order`: which of the two numbers stands first in the file.
LON_FIRST, LAT_FIRST = ORDERS = ("lon,lat", "lat,lon")


def batches(items: Iterable[T], size: int = BATCH) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def free_name(wanted: str, taken: set[str]) -> str:
    """Takes `wanted`, or else `wanted_2` and so on. Case is ignored, as GDAL ignores it."""
    name, number = wanted, 1
    while name.casefold() in taken:
        number += 1
        name = f"{wanted}_{number}"
    taken.add(name.casefold())
    return name
