"""What all readers do with the shapes and fields that they find."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

import shapely

from qc.exchange.formats.records import LAND_KEY, Attributes, Feature, Found, Position, Skipped, Value

NAME_KEYS = ("name", "nom", "nombre", "nome", "nama", "title", "label", "site name", "site", "village")
# No database or UTF-8 file can hold these.
UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
NOT_A_PIN = "it has no point or outline"
LINE = "it is a line, not a point or an outline"


def features(
    where: str,
    points: Sequence[Position],
    polygons: Sequence[shapely.Geometry],
    name: str,
    attributes: Attributes,
    crs: str = "",
    otherwise: str = NOT_A_PIN,
) -> Found:
    """One point with an outline is one object. Several points are several."""
    if LAND_KEY in attributes and not points:
        return
    if len(points) > 1:
        yield from (Feature(where, point, None, name, attributes, crs) for point in points)
    elif points or polygons:
        yield Feature(where, points[0] if points else None, _merged(polygons), name, attributes, crs)
    else:
        yield Skipped(f"{where} ({name})" if name else where, otherwise)


def features_of(
    where: str, shape: shapely.Geometry | None, fields: Mapping[str, Any], crs: str = ""
) -> Found:
    parts = simple_parts(shape)
    points = [(part.x, part.y) for part in parts if isinstance(part, shapely.Point)]
    polygons = [part for part in parts if isinstance(part, shapely.Polygon)]
    yield from features(where, points, polygons, *named(fields), crs, LINE if parts else NOT_A_PIN)


def simple_parts(shape: shapely.Geometry | None) -> list[shapely.Geometry]:
    if shape is None or shapely.is_empty(shape):
        return []
    if isinstance(shape, shapely.Point | shapely.LineString | shapely.Polygon):
        return [shape]
    return [simple for part in shapely.get_parts(shape) for simple in simple_parts(part)]


def named(fields: Mapping[str, Any]) -> tuple[str, Attributes]:
    """A name and attributes. A field that only stands in for a name, such as `village`, is kept as well."""
    attributes = {
        _storable(key): plain for key, value in fields.items() if (plain := _plain(value)) not in (None, "")
    }
    key = name_key(list(attributes))
    if key is None:
        return "", attributes
    return str(attributes.pop(key) if key.casefold() == "name" else attributes[key]), attributes


def name_key(keys: Sequence[str]) -> str | None:
    if "name" in keys:
        return "name"
    spelled = {key.casefold().replace("_", " "): key for key in keys}
    return next((spelled[wanted] for wanted in NAME_KEYS if wanted in spelled), None)


def _plain(value: object) -> Value:
    if isinstance(value, str):
        return _storable(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, int):
        return value
    return _storable(json.dumps(value, ensure_ascii=False, default=str))


def _storable(text: str) -> str:
    return text if text.isprintable() else UNSTORABLE.sub("\ufffd", text)


def _merged(polygons: Sequence[shapely.Geometry]) -> shapely.Geometry | None:
    if len(polygons) > 1:
        return shapely.GeometryCollection(list(polygons))
    return polygons[0] if polygons else None
