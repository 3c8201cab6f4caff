"""Which columns of a table say where each row is."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from qc.exchange.formats.coordinates import WKT, parse_geoshape, split_pair
from qc.exchange.formats.errors import AmbiguousFileError
from qc.exchange.formats.records import LAT_FIRST, LON_FIRST, ORDERS, Answers

LON_WORDS = {"lon", "long", "lng", "longitude", "longitud", "longitudine", "langengrad", "bujur", "долгота"}
LAT_WORDS = {"lat", "latitude", "lattitude", "latitud", "latitudine", "breitengrad", "lintang", "широта"}
AXES = ((LON_WORDS, LAT_WORDS), ({"x", "xcoord", "easting", "utme"}, {"y", "ycoord", "northing", "utmn"}))
UNITS = {"deg", "degrees", "dd", "dec", "decimal", "wgs", "84", "gps", "coord", "coordinate", "m", "in"}
COMPASS = {"n", "s", "e", "w", "north", "south", "east", "west"}
OWN_HEADER = ["name", "lon", "lat"]
PRECISE = re.compile(r"-?\d{1,3}[.,]\d{3,}")
Rows = Sequence[Sequence[str]]


class Layout(NamedTuple):
    """With `pair`, both numbers share one cell, and `lon` and `lat` count within it."""

    kind: Literal["columns", "pair", "wkt", "geoshape"]
    lon: int = 0
    lat: int = 1
    cell: int | None = None


def words(heading: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(c))
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).casefold())


def named_pairs(header: Sequence[str]) -> list[tuple[int, int]]:
    """The best named pairs of lon and lat columns: `lat` beats `source_lat`, which beats `y`."""
    if list(header[:3]) == OWN_HEADER:
        return [(1, 2)]
    headings = [set(words(heading[-200:])) - UNITS - COMPASS for heading in header]
    for lon_words, lat_words in AXES:
        lons = [(i, h - lon_words) for i, h in enumerate(headings) if h & lon_words and not h & lat_words]
        lats = [(i, h - lat_words) for i, h in enumerate(headings) if h & lat_words and not h & lon_words]
        pairs = [(lon, lat, rest) for lon, rest in lons for lat, other in lats if rest == other]
        if pairs:
            plain = [pair for pair in pairs if not pair[2]]
            return [(lon, lat) for lon, lat, _ in plain or pairs]
    return []


def find_layout(header: Sequence[str], sample: Rows, answers: Answers) -> Layout:
    """Raises a question rather than guess."""
    wkt = next(
        (i for i in range(len(header)) if any(WKT.match(cell) for cell in _column(sample, i)[:5])), None
    )
    if answers.lon_column or answers.lat_column:
        lon, lat = _index(header, answers.lon_column), _index(header, answers.lat_column)
        return _pair(header, sample, lon, answers) if lon == lat else Layout("columns", lon, lat, wkt)
    pairs = named_pairs(header)
    pairs = [pair for pair in pairs if _column(sample, pair[0])] or pairs[:1]
    if len({tuple(_column(sample, lon) + _column(sample, lat)) for lon, lat in pairs}) > 1:
        listed = "; ".join(f"{header[lon]} and {header[lat]}" for lon, lat in pairs[:5])
        raise AmbiguousFileError(f"Several columns hold coordinates: {listed}. Which two?", "columns", header)
    if pairs:
        return Layout(
            "columns", *(_ordered(sorted(pairs[0]), answers.order) if answers.order else pairs[0]), wkt
        )
    return Layout("wkt", cell=wkt) if wkt is not None else _by_content(header, sample, answers)


def _by_content(header: Sequence[str], sample: Rows, answers: Answers) -> Layout:
    columns = {i: cells for i in range(len(header)) if (cells := _column(sample, i))}
    if shapes := [i for i, cells in columns.items() if parse_geoshape(cells[0])]:
        return Layout("geoshape", cell=shapes[0])
    pairs = [i for i, cells in columns.items() if 2 * sum(bool(split_pair(c)) for c in cells) > len(cells)]
    if len(pairs) == 1:
        return _pair(header, sample, pairs[0], answers)
    precise = [
        i for i, cells in columns.items() if 2 * sum(bool(PRECISE.fullmatch(c)) for c in cells) > len(cells)
    ]
    if len(precise) == 2 and not pairs:
        order = answers.order or _order(
            columns[precise[0]], columns[precise[1]], [header[i] for i in precise]
        )
        return Layout("columns", *_ordered(precise, order))
    listed = ", ".join(heading[:40] for heading in header[:12])
    raise AmbiguousFileError(
        f"Cannot tell which columns hold longitude and latitude. The columns are: {listed}.",
        "columns",
        header,
    )


def _pair(header: Sequence[str], sample: Rows, cell: int, answers: Answers) -> Layout:
    cells = _column(sample, cell)
    pairs = [pair for text in cells if (pair := split_pair(text))]
    axes = [word for word in words(header[cell].replace("latl", "lat l")) if word in LON_WORDS | LAT_WORDS]
    if answers.order:
        order = answers.order
    elif len(axes) == 2:
        order = LON_FIRST if axes[0] in LON_WORDS else LAT_FIRST
    elif all(re.fullmatch(r"(-?[\d.]+ ){3}[\d.]+", text) for text in cells):
        # Only ODK and KoboToolbox write four numbers.
        order = LAT_FIRST
    else:
        order = _order([pair[0] for pair in pairs], [pair[1] for pair in pairs], [header[cell]])
    return Layout("pair", *_ordered((0, 1), order), cell)


def _order(firsts: Sequence[str], seconds: Sequence[str], headings: Sequence[str]) -> str:
    first, second = (
        2 * sum(_only_longitude(text) for text in texts) > len(texts) for texts in (firsts, seconds)
    )
    if first == second:
        raise AmbiguousFileError(
            f"Latitude and longitude cannot be told apart in {' and '.join(headings)}. Which comes first?",
            "order",
            ORDERS,
        )
    return LON_FIRST if first else LAT_FIRST


def _only_longitude(text: str) -> bool:
    whole_degrees = re.search(r"\d{1,3}", text)
    return text.endswith(("E", "W")) or bool(whole_degrees and int(whole_degrees[0]) >= 90)


def _ordered(places: Sequence[int], order: str) -> tuple[int, int]:
    return (places[0], places[1]) if order == LON_FIRST else (places[1], places[0])


def _column(sample: Rows, index: int) -> list[str]:
    return [row[index] for row in sample if index < len(row) and row[index]]


def _index(header: Sequence[str], heading: str) -> int:
    try:
        return [known.casefold() for known in header].index(heading.strip().casefold())
    except ValueError:
        raise AmbiguousFileError(
            f"There is no column {heading!r}. The columns are: {', '.join(header[:30])}.", "columns", header
        ) from None
