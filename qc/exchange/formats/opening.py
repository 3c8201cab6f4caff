"""Hands a file, or each file in an archive, to its reader."""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from qc.exchange.formats.archives import gunzip, refusing_damage, unzip
from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.kml_in import read_linked
from qc.exchange.formats.layers import chosen_layer
from qc.exchange.formats.records import LAT_FIRST, Answers, Feature, Found

TABLES = (".csv", ".tsv", ".txt", ".xlsx")
# Imported when used, since some bring GDAL with them.
READERS = {
    ".kml": ("kml_in", "read_kml"),
    ".gpx": ("gpx", "read_gpx"),
    ".xlsx": ("xlsx_in", "read_xlsx"),
    **dict.fromkeys((".csv", ".tsv", ".txt"), ("csv_in", "read_csv")),
    **dict.fromkeys((".geojson", ".json", ".geojsonl", ".ndjson"), ("geojson_in", "read_geojson")),
    **dict.fromkeys((".gpkg", ".shp"), ("gdal_in", "read_layer")),
}
ARCHIVES = (".kmz", ".zip", ".gz")
SHAPEFILE_PARTS = (".shx", ".dbf", ".prj", ".cpg")


def found_in(path: Path, answers: Answers) -> Found:
    if not path.is_file():
        raise PinFileError(f"There is no file {path}.")
    if not path.stat().st_size:
        raise PinFileError("The file is empty: it holds no pins.")
    with refusing_damage(path):
        if path.suffix.lower() in ARCHIVES:
            with TemporaryDirectory() as folder:
                yield from _archive(path, Path(folder), answers)
        else:
            yield from _plain(path, answers)


def _archive(path: Path, folder: Path, answers: Answers) -> Found:
    if path.suffix.lower() == ".gz":
        yield from _plain(gunzip(path, folder), answers)
    elif path.suffix.lower() == ".kmz":
        members = unzip(path, folder, [".kml"])
        if not members:
            raise PinFileError("The KMZ holds no KML file.")
        main = min(members, key=lambda member: (len(member.parts), member.name != "doc.kml"))
        yield from _in_order(read_linked(main, set(members) - {main}), answers)
    else:
        yield from _zip(unzip(path, folder, [*READERS, *SHAPEFILE_PARTS]), folder, answers)


def _zip(members: list[Path], folder: Path, answers: Answers) -> Found:
    """One shapefile, or else every pin file. A text file in a zip is a read-me."""
    files = {str(m.relative_to(folder)): m for m in members if m.suffix.lower() in READERS.keys() - {".txt"}}
    if not files:
        raise PinFileError("The zip holds no shapefile or other pin file.")
    if shapefiles := [name for name in files if name.lower().endswith(".shp")]:
        yield from _plain(files[chosen_layer(shapefiles, answers, "shapefile")], answers)
        return
    for name, member in files.items():
        for found in _plain(member, answers):
            yield found._replace(where=f"{name}, {found.where}")


def _plain(path: Path, answers: Answers) -> Found:
    suffix = path.suffix.lower()
    if suffix not in READERS:
        raise PinFileError(f"Cannot read {path.name}. Save it as one of: {', '.join([*READERS, *ARCHIVES])}.")
    module, function = READERS[suffix]
    found: Found = getattr(import_module(f"{__package__}.{module}"), function)(path, answers)
    # In a table, the order is that of its columns, and its reader has seen to it.
    return found if suffix in TABLES else _in_order(found, answers)


def _in_order(found: Found, answers: Answers) -> Found:
    if answers.order != LAT_FIRST:
        return found
    return (item.swapped() if isinstance(item, Feature) else item for item in found)
