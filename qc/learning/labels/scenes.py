"""Labelled cells as the folders that the training commands read: `SPLIT/SCENE/`."""

import csv
import io
import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

import shapely
from django.utils.text import slugify
from shapely.geometry import mapping

from qc.learning.labels.cells import FORMAT_VERSION, LabelledCell, Point, Year
from qc.storage import local_path

# A file's place, and its content or else its name in storage.
Entry = tuple[PurePosixPath, bytes | str]


def scenes_of(cells: Iterable[LabelledCell]) -> dict[PurePosixPath, list[LabelledCell]]:
    """A scene holds one source only, since another source's margins would cover the reviewed pixels."""
    scenes = defaultdict(list)
    for cell in cells:
        mark = zlib.crc32(f"{cell.region}/{cell.source_id}".encode())
        scenes[PurePosixPath(cell.split, f"{slugify(cell.region)[:40] or 'region'}-{mark:08x}")].append(cell)
    return scenes


def entries_of(cells: Iterable[LabelledCell]) -> Iterator[Entry]:
    for folder, members in scenes_of(cells).items():
        facts = {"version": FORMAT_VERSION, "region": members[0].region, "credit": members[0].credit}
        yield folder / "source.json", json.dumps(facts).encode()
        for name, content in (_year_files if members[0].years else _pin_files)(members).items():
            yield folder / name, content
        imagery = {name: year for cell in members for name, year in cell.imagery.items()}
        for index, name in enumerate(sorted(imagery)):
            yield folder / "imagery" / imagery[name] / f"{index}.tif", name


def write_scenes(cells: Iterable[LabelledCell], root: Path) -> None:
    """The imagery is linked, not copied."""
    for relative, content in entries_of(cells):
        path = root / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            path.symlink_to(local_path(content))


def _pin_files(cells: list[LabelledCell]) -> dict[str, bytes]:
    return {
        "buildings.geojson": _collection(_points(pin for cell in cells for pin in cell.pins)),
        "negatives.geojson": _collection(_points(pin for cell in cells for pin in cell.negatives)),
        "labelled_area.geojson": _collection([mapping(shapely.union_all([cell.land for cell in cells]))]),
    }


def _year_files(cells: list[LabelledCell]) -> dict[str, bytes]:
    text = io.StringIO()
    csv.writer(text).writerows([Year._fields, *(year for cell in cells for year in cell.years)])
    return {"roofs.csv": text.getvalue().encode()}


def _points(points: Iterable[Point]) -> list[dict[str, object]]:
    return [{"type": "Point", "coordinates": point} for point in points]


def _collection(geometries: Iterable[object]) -> bytes:
    features = [{"type": "Feature", "properties": {}, "geometry": geometry} for geometry in geometries]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()
