import os
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.records import About, PinRecord

# Imported when used, since some bring GDAL with them.
WRITERS = {
    ".kml": ("kml_out", "write_kml"),
    ".kmz": ("kml_out", "write_kmz"),
    ".geojson": ("geojson_out", "write_geojson"),
    ".csv": ("table_out", "write_csv"),
    ".gpkg": ("geopackage_out", "write_geopackage"),
    ".gpx": ("gpx", "write_gpx"),
}
PLAIN = About()


def check_writable(path: Path) -> None:
    """Call it before long work, so that a mistyped name does not waste that work."""
    if path.suffix.lower() not in WRITERS:
        raise PinFileError(f"Cannot write {path.name}: its name must end in one of {', '.join(WRITERS)}.")
    if path.is_dir():
        raise PinFileError(f"Cannot write {path}: it is a folder.")
    if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise PinFileError(f"Cannot write {path}: the folder {path.parent} is missing or read-only.")


def write_pins(path: Path, records: Iterable[PinRecord], about: About = PLAIN) -> int:
    """Writes the format that the suffix names, whole or not at all. Returns the number of pins."""
    check_writable(path)
    count = 0

    def counted() -> Iterator[PinRecord]:
        nonlocal count
        for record in records:
            count += 1
            yield record

    module, function = WRITERS[path.suffix.lower()]
    write = getattr(import_module(f"{__package__}.{module}"), function)
    with TemporaryDirectory(dir=path.parent, prefix=".roofpin-") as folder:
        unfinished = Path(folder, path.name)
        write(unfinished, counted(), about)
        unfinished.replace(path)
    return count
