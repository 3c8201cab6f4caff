import datetime
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl

from qc.exchange.formats.archives import checked_members
from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.layers import chosen_layer
from qc.exchange.formats.records import Answers, Found
from qc.exchange.formats.table_in import MAX_TITLE_ROWS, Row, filled, named_header, read_table
from qc.exchange.formats.xml_in import ENTITIES

LAST_ROW = 1 << 20
# About styles and extensions, which say nothing of pins.
warnings.filterwarnings("ignore", module="openpyxl")


def read_xlsx(path: Path, answers: Answers) -> Found:
    _check(path)
    try:
        with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book:
            sheets = {sheet.title: sheet for sheet in book.worksheets if sheet.sheet_state == "visible"}
            heads = {
                title: list(islice(filled(_rows(sheet)), MAX_TITLE_ROWS)) for title, sheet in sheets.items()
            }
            named = [title for title, head in heads.items() if named_header(head, answers) is not None]
            if likely := named or [title for title, head in heads.items() if head]:
                yield from read_table(_rows(sheets[chosen_layer(likely, answers, "sheet")]), answers)
    except (LookupError, OSError, SyntaxError, TypeError, ValueError) as error:
        raise PinFileError(f"The file is not a readable xlsx workbook: {error}") from None


def _check(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        for member in checked_members(archive, path):
            with archive.open(member) as part:
                if b"<!ENTITY" in part.read(4096):
                    raise PinFileError(ENTITIES)


def _rows(sheet: Any) -> Iterator[Row]:
    # Some programs write a wrong size, at which openpyxl would stop.
    sheet.reset_dimensions()
    for number, values in enumerate(islice(sheet.iter_rows(values_only=True), LAST_ROW), 1):
        yield number, [_text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat().removesuffix("T00:00:00")
    return "" if value is None else str(value)
