"""Shapefiles and GeoPackages."""

from pathlib import Path
from typing import Any

import pyogrio
import shapely

from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.features import features, features_of, named
from qc.exchange.formats.layers import chosen_layer
from qc.exchange.formats.records import LAND_KEY, Answers, Found

# GDAL picks a driver by content, and some drivers open other files or addresses.
MAGIC = {".shp": (b"\0\0\x27\x0a", "shapefile"), ".gpkg": (b"SQLite format 3\0", "GeoPackage")}
CHUNK = 25_000


def read_layer(path: Path, answers: Answers) -> Found:
    magic, noun = MAGIC[path.suffix.lower()]
    with path.open("rb") as file:
        if file.read(len(magic)) != magic:
            raise PinFileError(f"The file is not a {noun}.")
    if noun == "shapefile":
        for suffix in (".shx", ".dbf"):
            if not any(path.with_suffix(spelled).exists() for spelled in (suffix, suffix.upper())):
                raise PinFileError(f"{path.stem}{suffix} is missing. Zip all the shapefile's parts together.")
    try:
        layers = [name for name, shape in pyogrio.list_layers(path) if shape and name != LAND_KEY]
        if layers:
            layer = chosen_layer(layers, answers, "layer") if noun == "GeoPackage" else layers[0]
            yield from _features(path, layer, answers)
    except (
        pyogrio.errors.DataSourceError,
        pyogrio.errors.DataLayerError,
        UnicodeError,
        LookupError,
    ) as error:
        cause = str(error).replace(f"{path.parent}/", "")
        raise PinFileError(f"The {noun} cannot be read: {cause}") from None


def _features(path: Path, layer: str, answers: Answers) -> Found:
    options = {"layer": layer, "encoding": answers.encoding or None}
    total = pyogrio.read_info(path, force_feature_count=True, **options)["features"]
    for start in range(0, total, CHUNK):
        meta, _, wkb, arrays = pyogrio.raw.read(
            path, skip_features=start, max_features=CHUNK, force_2d=True, datetime_as_string=True, **options
        )
        shapes = shapely.from_wkb(wkb, on_invalid="ignore")
        crs = "" if "Undefined" in (meta["crs"] or "Undefined") else meta["crs"]
        keys = meta["fields"].tolist()
        columns = [_values(array, dtype) for array, dtype in zip(arrays, meta["dtypes"], strict=True)]
        rows = zip(
            shapes, shapely.get_x(shapes).tolist(), shapely.get_y(shapes).tolist(), *columns, strict=True
        )
        for number, (shape, x, y, *values) in enumerate(rows, start + 1):
            where, fields = f"feature {number}", dict(zip(keys, values, strict=True))
            if isinstance(shape, shapely.Point):
                yield from features(where, [(x, y)], (), *named(fields), crs)
            else:
                yield from features_of(where, shape, fields, crs)


def _values(array: Any, dtype: str) -> list[object]:
    """pyogrio turns a column of whole numbers or truth values into floats if it has a gap."""
    values: list[Any] = array.tolist()
    if array.dtype.kind == "f" and dtype.startswith(("int", "bool")):
        kind = bool if dtype == "bool" else int
        return [kind(value) if value == value else None for value in values]
    return values
