import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.geojson_in import read_geojson
from qc.exchange.formats.records import Answers, Found
from qc.exchange.formats.table_in import MAX_COLUMNS, Row, filled, named_header, read_table
from qc.exchange.formats.text import open_text

# On a tie the earlier wins, since commas also stand inside numbers.
SEPARATORS = "\t;|,"
SAMPLE_LINES = 60
MAX_LINE_MB = 8
DECIMAL = re.compile(r"\s*-?\d+[.,]\d+\s*")
csv.field_size_limit(MAX_LINE_MB << 20)


def read_csv(path: Path, answers: Answers) -> Found:
    with open_text(path, answers.encoding) as file:
        lines = _lines(file)
        head = list(islice(lines, SAMPLE_LINES))
        if head and head[0].startswith("{"):
            # Microsoft's footprints are GeoJSON lines under the name .csv.gz.
            yield from read_geojson(path, answers)
        else:
            separator = max(SEPARATORS, key=partial(_fit, head, answers))
            yield from read_table(_rows(chain(head, lines), separator), answers)


def _lines(file: TextIO) -> Iterator[str]:
    while line := file.readline(MAX_LINE_MB << 20):
        if len(line) == MAX_LINE_MB << 20:
            raise PinFileError(f"A line is longer than {MAX_LINE_MB} MB.")
        if "\0" in line:
            raise PinFileError("The file is not text. If it is a workbook or a zip, name it .xlsx or .zip.")
        yield line


def _rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    last_line = 0
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num > last_line + 1 and any(_swallowed_rows(cell, separator) for cell in cells):
                raise PinFileError(f"Row {number} opens a quotation mark that is not closed on that row.")
            last_line = reader.line_num
            yield number, cells
    except csv.Error as error:
        raise PinFileError(f"The CSV cannot be read after line {last_line}: {error}.") from None


def _swallowed_rows(cell: str, separator: str) -> bool:
    """A note may span lines, but one whose lines hold coordinates is rows behind a stray quotation mark."""
    lines = (line.split(separator) for line in cell.splitlines()[1:])
    return any(sum(bool(DECIMAL.fullmatch(part)) for part in parts) > 1 for parts in lines)


def _fit(head: list[str], answers: Answers, separator: str) -> tuple[bool, int]:
    """A separator fits if it shows a header, and next if it gives many rows of one width."""
    try:
        reader = csv.reader(head, delimiter=separator, skipinitialspace=True)
        rows = list(filled(enumerate(cells[:MAX_COLUMNS] for cells in reader)))
    except csv.Error:
        return False, -1
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    return named_header(rows, answers) is not None, max(widths.values(), default=0)
