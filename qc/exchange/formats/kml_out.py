"""simplekml lays out the document and one blank placemark, which is then filled in for each pin.

Holding every pin as a simplekml object would take 7 kB and several times as long.
"""

import io
import re
import threading
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import simplekml

from qc.exchange.formats.markup import html_text, xml_fields, xml_text
from qc.exchange.formats.records import (
    BALLOON_START,
    DECIMALS,
    LAND_KEY,
    About,
    LandState,
    Outline,
    PinRecord,
    Style,
)

ICONS = "https://maps.google.com/mapfiles/kml/shapes"
# Shape as well as colour tells them apart.
PIN_STYLES: dict[Style, tuple[str, str]] = {
    "house": ("ffd400", "placemark_circle"),
    "other": ("b0bec5", "placemark_square"),
    "unsure": ("ff7a00", "open-diamond"),
    "draft": ("ff4fd8", "donut"),
    "fit-new": ("2ecc40", "star"),
    "fit-old": ("ff4136", "triangle"),
    "fit-in_between": ("4aa3ff", "placemark_circle"),
    "fit-unknown": ("ffffff", "placemark_square"),
}
LAND_STYLES: dict[LandState, tuple[str, int]] = {
    "approved": ("2ecc40", 0),
    "unreviewed": ("ff7a00", 70),
    "flagged": ("b10dc9", 70),
    "no imagery": ("ff4136", 70),
    "other area": ("4aa3ff", 70),
}
# simplekml keeps the document that it is writing in a class variable.
SIMPLEKML_LOCK = threading.Lock()
# It also numbers every element from a counter that the whole process shares.
COUNTED_ID = re.compile(r' id="\d+"')
END = "</Document></kml>"


def write_kml(path: Path, records: Iterable[PinRecord], about: About) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(_lines(records, about))


def write_kmz(path: Path, records: Iterable[PinRecord], about: About) -> None:
    member = zipfile.ZipInfo("doc.kml")
    member.compress_type = zipfile.ZIP_DEFLATED
    with zipfile.ZipFile(path, "w") as archive, io.TextIOWrapper(archive.open(member, "w"), "utf-8") as file:
        file.writelines(_lines(records, about))


def _lines(records: Iterable[PinRecord], about: About) -> Iterator[str]:
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n{_document(about).removesuffix(END)}\n'
    yield from map(_placemark, records)
    yield f"{END}\n"


def _placemark(record: PinRecord) -> str:
    fields = xml_fields(record.attributes)
    name = xml_text(record.name)
    # Viewers show a balloon as HTML. Text escaped for XML is escaped for HTML too, and CDATA keeps it so.
    rows = "".join([f"<br>{key}: {value}" for key, value in fields])
    return _blank_placemark().format(
        name=name,
        balloon=f"<![CDATA[{BALLOON_START}<b>{name}</b>{rows}</div>]]>",
        style=record.style,
        data="".join([f'<Data name="{key}"><value>{value}</value></Data>' for key, value in fields]),
        position=f"{record.lon:.{DECIMALS}f},{record.lat:.{DECIMALS}f}",
    )


@cache
def _blank_placemark() -> str:
    with SIMPLEKML_LOCK:
        kml = simplekml.Kml()
        point = kml.newpoint(name="{name}", description="{balloon}", coords=[(0, 0, 0)])
        point.placemark.styleurl = "#{style}"
        point.extendeddata = simplekml.ExtendedData()
        text = _rendered(kml)
    placemark = text[text.index("<Placemark>") :].removesuffix(END)
    return placemark.replace("0,0,0", "{position}").replace("<ExtendedData>", "<ExtendedData>{data}") + "\n"


def _document(about: About) -> str:
    with SIMPLEKML_LOCK:
        kml = simplekml.Kml(name=xml_text(about.title))
        kml.document.description = f"<![CDATA[{html_text(about.description)}]]>"
        for name, style in _styles():
            style._id = name
            # The default balloon would show the name and the fields as HTML.
            style.balloonstyle.text = "$[description]"
            kml.document.styles.append(style)
        for outline in about.outlines:
            _add_outline(kml, outline)
        text = _rendered(kml)
    # simplekml puts all of a polygon's holes in one boundary, of which readers take only the first.
    return text.replace("Ring><LinearRing>", "Ring></innerBoundaryIs><innerBoundaryIs><LinearRing>")


def _styles() -> Iterator[tuple[str, simplekml.Style]]:
    for name, (colour, icon) in PIN_STYLES.items():
        style = simplekml.Style()
        style.iconstyle.color = simplekml.Color.hex(colour)
        style.iconstyle.icon.href = f"{ICONS}/{icon}.png"
        # Labels would hide the roofs.
        style.labelstyle.scale = 0
        yield name, style
    for state, (colour, opacity) in LAND_STYLES.items():
        style = simplekml.Style()
        style.linestyle.color = simplekml.Color.hex(colour)
        style.linestyle.width = 2
        style.polystyle.color = simplekml.Color.changealphaint(opacity, style.linestyle.color)
        yield state.replace(" ", "-"), style


def _add_outline(kml: simplekml.Kml, outline: Outline) -> None:
    outer, *holes = (
        [(round(lon, DECIMALS), round(lat, DECIMALS)) for lon, lat in ring.coords]
        for ring in (outline.polygon.exterior, *outline.polygon.interiors)
    )
    polygon = kml.newpolygon(name=xml_text(outline.name), outerboundaryis=outer, innerboundaryis=holes)
    polygon.description = f"<![CDATA[<b>{html_text(outline.name)}</b><br>{html_text(outline.note)}]]>"
    polygon.placemark.styleurl = f"#{outline.state.replace(' ', '-')}"
    polygon.extendeddata.newdata(LAND_KEY, outline.state)


def _rendered(kml: simplekml.Kml) -> str:
    # Its own escaping misses ExtendedData and text that holds CDATA, so all text arrives escaped.
    kml.parsetext(parse=False)
    return COUNTED_ID.sub("", kml.kml(format=False))
