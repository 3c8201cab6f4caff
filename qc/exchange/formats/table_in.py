"""Rows of text, from a CSV or a worksheet, as features."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

import shapely

from qc.exchange.formats.columns import PRECISE, Layout, find_layout, named_pairs, words
from qc.exchange.formats.coordinates import WKT, parse_coordinate, parse_geoshape, parse_wkt, split_pair
from qc.exchange.formats.errors import BadRowError, PinFileError
from qc.exchange.formats.features import features_of, name_key
from qc.exchange.formats.records import Answers, Feature, Found, Position, Skipped, Value, free_name
from qc.spreadsheet import unguarded

Row = tuple[int, list[str]]
SAMPLE_ROWS = 200
MAX_TITLE_ROWS = 30
MAX_COLUMNS = 2000
OPEN_BUILDINGS = ["latitude", "longitude", "area_in_meters", "confidence", "geometry", "full_plus_code"]
SUMMARIES = {"total", "totals", "grand total", "subtotal", "sum", "average", "mean"}
PLUS_CODE = re.compile(r"[2-9CFGHJMPQRVWX]{8}\+[2-9CFGHJMPQRVWX]+")


def filled(rows: Iterable[Row]) -> Iterator[Row]:
    for number, cells in rows:
        if len(cells) > MAX_COLUMNS and any(cells[MAX_COLUMNS:]):
            raise PinFileError(f"Row {number} has more than {MAX_COLUMNS:,} columns.")
        cells = [cell.strip() for cell in cells[:MAX_COLUMNS]]
        if any(cells):
            yield number, cells


def named_header(sample: Sequence[Row], answers: Answers) -> int | None:
    """The place of the row that names coordinates, below any title."""
    wanted = answers.lon_column.strip().casefold()
    for place, (_, cells) in enumerate(sample[:MAX_TITLE_ROWS]):
        if _is_data(cells):
            break
        if named_pairs(cells) or (wanted and wanted in map(str.casefold, cells)):
            return place
    return None


def read_table(rows: Iterable[Row], answers: Answers) -> Found:
    rest = filled(rows)
    sample = list(islice(rest, SAMPLE_ROWS))
    if not sample:
        return
    headings, start = _header(sample, answers)
    if start == len(sample):
        return
    taken: set[str] = set()
    header = [free_name(unguarded(heading) or f"column {i}", taken) for i, heading in enumerate(headings, 1)]
    reader = RowReader(header, find_layout(header, [cells for _, cells in sample[start:]], answers), answers)
    for number, cells in chain(sample[start:], rest):
        # Files that were joined end to end repeat their header.
        if cells == headings:
            continue
        try:
            yield from reader.read(f"row {number}", cells)
        except BadRowError as error:
            yield Skipped(f"row {number}", str(error))


def _header(sample: Sequence[Row], answers: Answers) -> tuple[list[str], int]:
    """The headings, and the place of the first row of data."""
    place = named_header(sample, answers)
    if place is None:
        first_data = next((i for i, (_, cells) in enumerate(sample) if _is_data(cells)), len(sample))
        above = [sum(map(bool, cells)) for _, cells in sample[: min(first_data, MAX_TITLE_ROWS)]]
        if not above:
            return _unnamed(sample[0][1]), 0
        place = above.index(max(above))
    return sample[place][1], place + 1


def _unnamed(cells: Sequence[str]) -> list[str]:
    # Google's level-6 Open Buildings files have no header.
    if len(cells) in (5, 6) and PLUS_CODE.fullmatch(cells[-1]):
        return [heading for heading in OPEN_BUILDINGS if heading != "geometry" or len(cells) == 6]
    return [""] * len(cells)


def _is_data(cells: Sequence[str]) -> bool:
    precise = sum(bool(PRECISE.fullmatch(cell)) for cell in cells)
    return precise >= 2 or any(split_pair(cell) or (WKT.match(cell) and "(" in cell) for cell in cells)


class RowReader:
    def __init__(self, header: list[str], layout: Layout, answers: Answers) -> None:
        self.width = len(header)
        self.layout = layout
        self.in_metres = bool(answers.crs) and not answers.crs.endswith("4326")
        used = {layout.cell}
        self.westward = self.southward = False
        if layout.kind == "columns":
            used |= {layout.lon, layout.lat}
            self.westward = _counts_backwards(header[layout.lon], {"w", "west"}, {"e", "east"})
            self.southward = _counts_backwards(header[layout.lat], {"s", "south"}, {"n", "north"})
        key = name_key(header)
        self.name = header.index(key) if key else None
        if key and key.casefold() == "name":
            used.add(self.name)
        self.kept = [(i, heading) for i, heading in enumerate(header) if i not in used]

    def read(self, where: str, cells: list[str]) -> Iterable[Feature | Skipped]:
        if any(cells[self.width :]):
            raise BadRowError("it has more cells than the header: is a comma or a decimal comma not quoted?")
        if cells[0].casefold().rstrip(":") in SUMMARIES:
            raise BadRowError(f"{cells[0]!r} looks like a summary of other rows")
        cells = cells + [""] * (self.width - len(cells))
        name = "" if self.name is None else unguarded(cells[self.name])
        attributes: dict[str, Value] = {key: unguarded(cells[i]) for i, key in self.kept if cells[i]}
        kind, lon, lat, cell = self.layout
        text = "" if cell is None else cells[cell]
        if kind == "pair":
            pair = split_pair(text) or (text, text and "?")
            return [Feature(where, self._position(pair[lon], pair[lat]), None, name, attributes)]
        if kind == "columns" and (cells[lon] or not text):
            point = self._position(cells[lon], cells[lat])
            outline = _outline(text)
            return [Feature(where, None if _beside(point, outline) else point, outline, name, attributes)]
        shape, crs = (parse_geoshape(text), "") if kind == "geoshape" else parse_wkt(text)
        return features_of(where, shape, {"name": name, **attributes}, crs)

    def _position(self, lon_text: str, lat_text: str) -> Position:
        lon = parse_coordinate(lon_text, "EW", self.in_metres)
        lat = parse_coordinate(lat_text, "NS", self.in_metres)
        return -abs(lon) if self.westward else lon, -abs(lat) if self.southward else lat


def _counts_backwards(heading: str, backwards: set[str], forwards: set[str]) -> bool:
    """As under `Longitude (°W)`. The bracket or degree sign keeps a `west_gate_longitude` out."""
    unit = re.search(r"[(\[°].*", heading)
    said = set(words(unit[0])) if unit else set()
    return bool(said & backwards) and not said & (forwards | {"negative"})


def _outline(text: str) -> shapely.Geometry | None:
    return (
        shapely.from_wkt(text, on_invalid="ignore") if text.startswith(("POLYGON", "MULTIPOLYGON")) else None
    )


def _beside(point: Position, outline: shapely.Geometry | None) -> bool:
    """The centroid that a file gives for an L-shaped roof lies in its yard."""
    if outline is None or shapely.intersects_xy(outline, *point):
        return False
    return bool(shapely.intersects_xy(shapely.envelope(outline), *point))
