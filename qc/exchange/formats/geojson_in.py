"""A FeatureCollection, a bare feature or geometry, a list of them, or one on each line."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapely

from qc.exchange.formats.errors import AmbiguousFileError, PinFileError
from qc.exchange.formats.features import features, features_of, named
from qc.exchange.formats.json_stream import JsonStream
from qc.exchange.formats.records import Answers, Found, Skipped
from qc.exchange.formats.text import open_text

DEGREES = ("CRS84", ":4326")


def read_geojson(path: Path, answers: Answers) -> Found:
    with open_text(path, answers.encoding) as file:
        for number, (item, crs) in enumerate(_items(JsonStream(file), answers), 1):
            where = f"feature {number}"
            try:
                yield from _feature(where, item, crs)
            except (shapely.errors.ShapelyError, ArithmeticError, LookupError, TypeError, ValueError):
                yield Skipped(where, "its coordinates are not valid GeoJSON")
            except (AttributeError, RecursionError):
                yield Skipped(where, "it is not a GeoJSON feature")


def _items(stream: JsonStream, answers: Answers) -> Iterator[tuple[Any, str]]:
    while start := stream.peek():
        if start == "[":
            yield from ((stream.value(), "") for _ in stream.entries("[", "]"))
        elif start == "{":
            yield from _object(stream, answers)
        else:
            raise PinFileError(f"The file is not GeoJSON: it has {start!r} where an object should start.")


def _object(stream: JsonStream, answers: Answers) -> Iterator[tuple[Any, str]]:
    members: dict[str, Any] = {}
    crs = None
    for _ in stream.entries("{", "}"):
        key = stream.key()
        if key == "features":
            crs = _crs(members)
            yield from ((stream.value(), crs) for _ in stream.entries("[", "]"))
        else:
            members[key] = stream.value()
    if crs is None:
        yield members, _crs(members)
    elif crs != _crs(members) and not answers.crs:
        late = _crs(members)
        raise AmbiguousFileError(
            f"The file names {late} only after its features. Is that right?", "crs", [late]
        )


def _crs(members: dict[str, Any]) -> str:
    match members.get("crs"):
        case {"properties": {"name": str(name)}}:
            return "" if name.endswith(DEGREES) else name
        case {"properties": {"code": code}}:
            return f"EPSG:{code}"
    return ""


def _feature(where: str, item: dict[str, Any], crs: str) -> Found:
    geometry = item if "coordinates" in item or "geometries" in item else item.get("geometry")
    fields = item.get("properties") or {}
    if "id" in item and "id" not in fields:
        fields["id"] = item["id"]
    match geometry:
        # Most features are points, which need no shapely object.
        case {"type": "Point", "coordinates": [lon, lat, *_]}:
            yield from features(where, [(float(lon), float(lat))], (), *named(fields), crs)
        case _:
            yield from features_of(where, shapely.geometry.shape(geometry) if geometry else None, fields, crs)
