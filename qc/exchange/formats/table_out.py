import pickle
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile

from qc.exchange.formats.columns import OWN_HEADER
from qc.exchange.formats.records import DECIMALS, About, PinRecord, Value, batches, free_name
from qc.spreadsheet import write_rows

Row = tuple[float, float, str, dict[str, Value]]
ColumnTypes = dict[str, set[type]]


@contextmanager
def as_table(records: Iterable[PinRecord]) -> Iterator[tuple[ColumnTypes, Iterator[list[Row]]]]:
    """A table needs its columns first, and any pin may bring a new one. So the pins wait on disk."""
    columns: ColumnTypes = defaultdict(set)
    with TemporaryFile() as spool:
        batch_count = 0
        for batch in batches(records):
            rows = [(pin.lon, pin.lat, pin.name, dict(pin.attributes)) for pin in batch]
            for *_, attributes in rows:
                for key, value in attributes.items():
                    columns[key].add(type(value))
            pickle.dump(rows, spool)
            batch_count += 1
        spool.seek(0)
        yield columns, (pickle.load(spool) for _ in range(batch_count))


def write_csv(path: Path, records: Iterable[PinRecord], about: About) -> None:
    """A CSV has no place for outlines, and the credit goes on every row."""
    credit = {"imagery_credit": about.credit} if about.credit else {}
    with as_table(records) as (columns, row_batches), path.open("w", encoding="utf-8", newline="") as file:
        taken = set(OWN_HEADER)
        header = [*OWN_HEADER, *(free_name(key, taken) for key in [*columns, *credit])]
        rows = (
            [name, f"{lon:.{DECIMALS}f}", f"{lat:.{DECIMALS}f}", *map(values.get, columns), *credit.values()]
            for lon, lat, name, values in chain.from_iterable(row_batches)
        )
        write_rows(file, chain([header], rows))
