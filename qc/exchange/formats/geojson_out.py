import json
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import shapely

from qc.exchange.formats.records import DECIMALS, LAND_KEY, About, Outline, PinRecord, free_name

encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode


def write_geojson(path: Path, records: Iterable[PinRecord], about: About) -> None:
    head = {"type": "FeatureCollection", "name": about.title, "description": about.description}
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(f'{encode(head)[:-1]},"features":[')
        separator = "\n"
        for feature in chain(map(_point, records), _outlines(about.outlines)):
            file.write(separator + feature)
            separator = ",\n"
        file.write("\n]}\n")


def _point(record: PinRecord) -> str:
    properties = {"name": record.name, **record.attributes}
    if "name" in record.attributes:
        properties[free_name("name", {key.casefold() for key in properties})] = properties["name"]
        properties["name"] = record.name
    position = f"[{record.lon:.{DECIMALS}f},{record.lat:.{DECIMALS}f}]"
    return _feature(f'{{"type":"Point","coordinates":{position}}}', encode(properties))


def _outlines(outlines: Iterable[Outline]) -> Iterator[str]:
    for name, state, polygon, note in outlines:
        rounded = shapely.transform(shapely.orient_polygons(polygon), lambda points: points.round(DECIMALS))
        yield _feature(shapely.to_geojson(rounded), encode({"name": name, LAND_KEY: state, "note": note}))


def _feature(geometry: str, properties: str) -> str:
    return f'{{"type":"Feature","geometry":{geometry},"properties":{properties}}}'
