from collections.abc import Iterable, Iterator
from pathlib import Path

from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.markup import xml_fields, xml_text
from qc.exchange.formats.records import (
    DECIMALS,
    About,
    Answers,
    Feature,
    Found,
    Outline,
    PinRecord,
    Skipped,
    Value,
)
from qc.exchange.formats.xml_in import Element, elements, local_name, root_name, text_of

NAMESPACE = "urn:roofpin:gpx:1"
FIELD = f"{{{NAMESPACE}}}field"
LAND_TYPE = "roofpin land"


def read_gpx(path: Path, answers: Answers) -> Found:
    if (root := root_name(path)) != "gpx":
        raise PinFileError(f"The file is not GPX: it starts with <{root}>.")
    number = 0
    # Track and route points are asked for only so that they are freed.
    for element in elements(path, ("wpt", "rte", "trk", "rtept", "trkpt")):
        tag = local_name(element)
        if tag == "wpt":
            number += 1
            yield _waypoint(f"waypoint {number}", element)
        elif tag in ("rte", "trk") and element.findtext("{*}type") != LAND_TYPE:
            yield Skipped("a track" if tag == "trk" else "a route", "only waypoints are pins")


def _waypoint(where: str, waypoint: Element) -> Feature | Skipped:
    lon, lat = waypoint.get("lon", ""), waypoint.get("lat", "")
    try:
        point = float(lon), float(lat)
    except ValueError:
        return Skipped(where, f"lon {lon[:30]!r} and lat {lat[:30]!r} are not coordinates")
    own: dict[str, Value] = {field.get("name", ""): text_of(field) for field in waypoint.iter(FIELD)}
    if own:
        return Feature(where, point, None, text_of(next(waypoint.iterchildren("{*}name"), None)), own)
    fields: dict[str, Value] = {}
    for leaf in waypoint.iterdescendants():
        if not len(leaf) and (text := text_of(leaf)):
            fields.setdefault(local_name(leaf), text)
    return Feature(where, point, None, str(fields.pop("name", "")), fields)


def write_gpx(path: Path, records: Iterable[PinRecord], about: About) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(
            '<?xml version="1.0" encoding="UTF-8"?>\n<gpx version="1.1" creator="Roofpin" '
            f'xmlns="http://www.topografix.com/GPX/1/1" xmlns:roofpin="{NAMESPACE}">\n<metadata>'
            f"<name>{xml_text(about.title)}</name><desc>{xml_text(about.description)}</desc></metadata>\n"
        )
        file.writelines(map(_waypoint_text, records))
        for outline in about.outlines:
            file.writelines(_track(outline))
        file.write("</gpx>\n")


def _waypoint_text(record: PinRecord) -> str:
    fields = xml_fields(record.attributes)
    # Handhelds show the description and ignore extensions. Some programs show it as HTML.
    summary = "; ".join([f"{key}: {value}" for key, value in fields])
    tagged = "".join([f'<roofpin:field name="{key}">{value}</roofpin:field>' for key, value in fields])
    details = f"<desc><![CDATA[{summary}]]></desc><extensions>{tagged}</extensions>" if fields else ""
    return f"<wpt {_position(record.lon, record.lat)}><name>{xml_text(record.name)}</name>{details}</wpt>\n"


def _track(outline: Outline) -> Iterator[str]:
    yield f"<trk><name>{xml_text(outline.name)}</name><type>{LAND_TYPE}</type>"
    for ring in (outline.polygon.exterior, *outline.polygon.interiors):
        yield f"<trkseg>{''.join(f'<trkpt {_position(lon, lat)}/>' for lon, lat in ring.coords)}</trkseg>"
    yield "</trk>\n"


def _position(lon: float, lat: float) -> str:
    return f'lat="{lat:.{DECIMALS}f}" lon="{lon:.{DECIMALS}f}"'
