from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pyogrio
import shapely
from numpy.typing import NDArray

from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.records import LAND_KEY, About, PinRecord, Value, batches, free_name
from qc.exchange.formats.table_out import ColumnTypes, Row, as_table

CHUNK = 25_000
# The newest version that long-term QGIS releases open without a warning.
OPTIONS = {"driver": "GPKG", "crs": "EPSG:4326", "dataset_options": {"VERSION": "1.2"}}


def write_geopackage(path: Path, records: Iterable[PinRecord], about: About) -> None:
    try:
        with as_table(records) as (columns, row_batches):
            chunks = batches(chain.from_iterable(row_batches), CHUNK)
            _write_pins(path, next(chunks, []), columns, about)
            for chunk in chunks:
                _write_pins(path, chunk, columns, about)
        if about.outlines:
            _write_land(path, about)
    except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
        raise PinFileError(f"The GeoPackage cannot be written: {error}") from None


def _write_pins(path: Path, rows: list[Row], columns: ColumnTypes, about: About) -> None:
    types_by_column: list[set[type]] = [{str}, *columns.values()]
    taken = {"fid", "geom", "name"}
    values: list[list[Value]] = [
        [row[2] for row in rows],
        *([row[3].get(key) for row in rows] for key in columns),
    ]
    pyogrio.raw.write(
        path,
        shapely.to_wkb(shapely.points(np.array([row[:2] for row in rows]).reshape(-1, 2))),
        [_array(column, types) for column, types in zip(values, types_by_column, strict=True)],
        ["name", *(free_name(key, taken) for key in columns)],
        field_mask=[np.array([value is None for value in column], bool) for column in values],
        layer="pins",
        geometry_type="Point",
        append=path.exists(),
        layer_options={"IDENTIFIER": about.title, "DESCRIPTION": about.description, "SPATIAL_INDEX": "NO"},
        **OPTIONS,
    )


def _array(column: Sequence[Value], types: set[type]) -> NDArray[Any]:
    present = types - {type(None)}
    if present == {bool}:
        return np.array([bool(value) for value in column])
    if present and present <= {int, float}:
        numbers = np.array([value or 0 for value in column], float if float in present else None)
        if numbers.dtype.kind in "if":
            return numbers
    return np.array([None if value is None else str(value) for value in column], object)


def _write_land(path: Path, about: About) -> None:
    names, states, polygons, notes = zip(*about.outlines, strict=True)
    pyogrio.raw.write(
        path,
        shapely.to_wkb(polygons),
        [np.array(column, object) for column in (names, states, notes)],
        ["name", LAND_KEY, "note"],
        layer=LAND_KEY,
        geometry_type="Polygon",
        **OPTIONS,
    )
