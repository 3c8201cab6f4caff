import re
from collections.abc import Iterator
from itertools import islice
from os.path import normpath
from pathlib import Path
from urllib.parse import unquote

import shapely

from qc.exchange.formats.errors import BadRowError, PinFileError
from qc.exchange.formats.features import LINE, NOT_A_PIN, features
from qc.exchange.formats.records import BALLOON_START, Answers, Found, Position, Skipped, Value
from qc.exchange.formats.xml_in import Element, elements, every_element, local_name, root_name, text_of

ROOTS = {"kml", "Document", "Folder", "Placemark"}
# A placemark's children that are about how it is shown, not about the place.
DISPLAY = {"visibility", "open", "styleUrl", "Snippet", "snippet", "balloonVisibility", "drawOrder"}
SCHEMA_SEARCH_ELEMENTS = 20_000
MAX_LINK_DEPTH = 20


def read_kml(path: Path, answers: Answers) -> Found:
    return read_linked(path, set())


def read_linked(path: Path, unread: set[Path], depth: int = 0) -> Found:
    """Follows links to `unread`, the other files of the same archive, and to nothing else."""
    if (root := root_name(path)) not in ROOTS:
        raise PinFileError(f"The file is not KML: it starts with <{root}>.")
    if depth > MAX_LINK_DEPTH:
        raise PinFileError(f"The archive's NetworkLinks nest more than {MAX_LINK_DEPTH} deep.")
    number = 0
    for element in elements(path, {"Placemark", "NetworkLink", *_renamed_placemarks(path)}):
        if local_name(element) == "NetworkLink":
            yield from _link(element, path, unread, depth)
            continue
        number += 1
        where = f"placemark {number}"
        try:
            yield from _placemark(where, element)
        except BadRowError as error:
            yield Skipped(where, str(error))


def _renamed_placemarks(path: Path) -> Iterator[str]:
    """Old versions of Google Earth Pro call each placemark after its Schema."""
    for element in islice(every_element(path), SCHEMA_SEARCH_ELEMENTS):
        tag = local_name(element)
        if tag == "coordinates":
            return
        if tag == "Schema" and (element.get("parent") or element.findtext("{*}parent")) == "Placemark":
            yield element.get("name") or text_of(element.find("{*}name")) or "Placemark"


def _link(link: Element, path: Path, unread: set[Path], depth: int) -> Found:
    address = text_of(link.find("*/{*}href"))
    target = Path(normpath(path.parent / unquote(address).replace("\\", "/")))
    if target in unread:
        unread.remove(target)
        yield from read_linked(target, unread, depth + 1)
    elif not depth or "://" in address:
        yield Skipped(
            "a NetworkLink", f"links to other files are refused, and {address[:100]} was not fetched"
        )


def _placemark(where: str, placemark: Element) -> Found:
    points: list[Position] = []
    polygons: list[shapely.Geometry] = []
    has_line = False
    for shape in placemark.iter("{*}Point", "{*}Polygon", "{*}LineString", "{*}Track"):
        tag = local_name(shape)
        if tag == "Point":
            points += _positions(next(shape.iterchildren("{*}coordinates"), None))
        elif tag == "Polygon":
            polygons.append(_polygon(shape))
        else:
            has_line = True
    name, attributes = _fields(placemark)
    yield from features(where, points, polygons, name, attributes, otherwise=LINE if has_line else NOT_A_PIN)


def _fields(placemark: Element) -> tuple[str, dict[str, Value]]:
    fields: dict[str, Value] = {}
    for child in placemark:
        tag = local_name(child)
        if tag == "ExtendedData":
            fields = dict(_extended_data(child)) | fields
        elif tag == "TimeStamp":
            fields["when"] = text_of(child)
        elif tag == "description" or (not len(child) and tag not in DISPLAY):
            text = text_of(child)
            if text and not text.startswith(BALLOON_START):
                fields[tag] = text
    return str(fields.pop("name", "")), fields


def _extended_data(parent: Element) -> Iterator[tuple[str, str]]:
    for child in parent:
        name = child.get("name")
        if name is None and len(child):
            yield from _extended_data(child)
        # A Data element's value follows its displayName, if it has one.
        elif text := text_of(
            child if not len(child) else child[0] if len(child) == 1 else child.find("{*}value")
        ):
            yield name or local_name(child), text


def _polygon(polygon: Element) -> shapely.Polygon:
    outer = _positions(polygon.find("{*}outerBoundaryIs//{*}coordinates"))
    holes = [_positions(ring) for ring in polygon.iterfind("{*}innerBoundaryIs//{*}coordinates")]
    if len(outer) < 3:
        raise BadRowError("its outline has fewer than three corners")
    try:
        return shapely.Polygon(outer, [hole for hole in holes if len(hole) > 3])
    except (ValueError, shapely.errors.ShapelyError):
        raise BadRowError("its outline is not a ring") from None


def _positions(coordinates: Element | None) -> list[Position]:
    text = text_of(coordinates)
    tuples = [part.split(",") for part in re.sub(r" ?, ?", ",", " ".join(text.split())).split()]
    try:
        # Four numbers in a tuple are two with decimal commas.
        if all(len(numbers) <= 3 for numbers in tuples):
            return [(float(lon), float(lat)) for lon, lat, *_ in tuples]
    except ValueError:
        pass
    raise BadRowError(f"its coordinates, {text[:60]!r}, are not lon,lat with decimal points")
