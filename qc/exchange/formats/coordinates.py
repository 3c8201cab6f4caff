"""Coordinates as people type them in a cell."""

import re

import shapely

from qc.exchange.formats.errors import BadRowError

PLAIN_SIGNS = str.maketrans("−–—－．٫", "----..")
DECIMALS = r"(?:[.,]\d+)?"
ANGLE = re.compile(
    rf"(?P<before>[NSEW])?\s*(?P<sign>[-+])?\s*(?P<degrees>\d+{DECIMALS})"
    rf"(?:(?:\s*[°º˚:]\s*|\s+)(?P<minutes>\d\d?{DECIMALS})(?:(?:\s*['′’:]\s*|\s+)(?P<seconds>\d\d?{DECIMALS}))?)?"
    r"[\s°º˚'′’\"″”]*(?P<after>[NSEW])?",
    re.IGNORECASE,
)
# Only spellings that cannot be a decimal: 1 234,5 or 1,234.5 or 1.234,5 or 1,234,567.
GROUPED = re.compile(r"(-?\d{1,3}([ \xa0\u202f'’.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
PAIR_SEPARATORS = (";", ", ", ",", None)
WKT = re.compile(r"\s*(?:SRID=(\d+);)?\s*((?:MULTI)?(?:POINT|POLYGON|LINESTRING)\b.*)", re.I | re.S)
MAX_LENGTH = 64


def parse_coordinate(text: str, hemispheres: str, in_metres: bool = False) -> float:
    """Decimal or degrees-minutes-seconds, signed or with one of `hemispheres`, the negative one last."""
    if in_metres and re.fullmatch(r"-?\d{1,3},\d{3}", text):
        raise BadRowError(f"the comma in {text!r} could mark thousands or decimals")
    try:
        return float(text.replace(",", "."))
    except ValueError:
        pass
    if not text:
        raise BadRowError("it has no coordinates")
    if len(text) <= MAX_LENGTH:
        text = text.translate(PLAIN_SIGNS).lstrip("'")
        if angle := ANGLE.fullmatch(text):
            return _degrees(angle, hemispheres)
        if grouped := GROUPED.fullmatch(text):
            return float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    raise BadRowError(f"{text[:MAX_LENGTH]!r} is not a coordinate")


def _degrees(angle: re.Match[str], hemispheres: str) -> float:
    degrees, minutes, seconds = (
        float((angle[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
    )
    letter = (angle["before"] or angle["after"] or "").upper()
    if letter not in hemispheres:
        raise BadRowError(f"{angle[0]!r} should be {' or '.join(hemispheres)}: are the columns swapped?")
    if minutes >= 60 or seconds > 60 or (minutes and degrees % 1):
        raise BadRowError(f"{angle[0]!r} is not a coordinate")
    size = degrees + minutes / 60 + seconds / 3600
    return -size if angle["sign"] == "-" or letter == hemispheres[-1] else size


def split_pair(text: str) -> tuple[str, str] | None:
    """Two coordinates in one cell, in the cell's own order. ODK adds an altitude and a precision."""
    text = text.strip("()[] ")
    if len(text) > 2 * MAX_LENGTH:
        return None
    if lettered := re.fullmatch(r"(\d[^NSEW]*[NSEW])[,;\s]+(\d[^NSEW]*[NSEW])", text):
        return lettered[1], lettered[2]
    for separator in PAIR_SEPARATORS:
        parts = [part.strip() for part in text.split(separator)]
        if 2 <= len(parts) <= 4 and all(re.fullmatch(r"[-+−]?\d+[.,]\d+°?", part) for part in parts[:2]):
            return parts[0], parts[1]
    return None


def parse_wkt(text: str) -> tuple[shapely.Geometry, str]:
    """A geometry, and its coordinate system if the text names one."""
    match = WKT.fullmatch(text)
    shape = shapely.from_wkt(match[2], on_invalid="ignore") if match else None
    if not match or shape is None:
        raise BadRowError(f"{text[:MAX_LENGTH]!r} is not a WKT geometry" if text else "it has no coordinates")
    return shape, f"EPSG:{match[1]}" if match[1] else ""


def parse_geoshape(text: str) -> shapely.Geometry | None:
    """ODK's and KoboToolbox's outline or trace: `lat lon altitude accuracy` groups joined by semicolons."""
    groups = [group.split() for group in text.strip("; ").split(";")]
    if len(groups) < 2 or any(len(group) != 4 for group in groups):
        return None
    try:
        points = [(float(lon), float(lat)) for lat, lon, _, _ in groups]
    except ValueError:
        return None
    return (
        shapely.Polygon(points) if len(points) > 3 and points[0] == points[-1] else shapely.LineString(points)
    )
