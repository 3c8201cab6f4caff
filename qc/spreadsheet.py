"""CSV that a spreadsheet shows as it is and never runs."""

import csv
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

# Excel and its peers run a cell that starts so. Apostrophes count too, or `unguarded` would eat real ones.
FORMULA = re.compile(r"['\s]*[=+\-@]|'*[\t\r]")
SIGNED_NUMBER = re.compile(r"-\d+(\.\d+)?")


def guarded(cell: object) -> object:
    if isinstance(cell, str) and FORMULA.match(cell) and not SIGNED_NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell


def write_rows(file: "SupportsWrite[str]", rows: Iterable[Iterable[object]]) -> None:
    """Writes a whole CSV, header row included. Open a file with `encoding="utf-8", newline=""`."""
    # Without the byte-order mark, Excel garbles everything but ASCII.
    file.write("\ufeff")
    csv.writer(file).writerows(map(guarded, row) for row in rows)
