"""Adds sources that are files: uploaded, or already on the server."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath

import shapely
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction

from inference.errors import UnreadableImageryError
from inference.imagery import mbtiles
from inference.imagery.bands import Stretch
from inference.imagery.captures import year_of
from inference.imagery.geotiff import GeoTiffSource, geotiffs_in, open_path
from qc.accounts.models import Project
from qc.sources.kinds import Kind
from qc.sources.models import Source, SourceFile
from qc.sources.reading import under_root
from qc.sources.removing import discarding

MAX_FILES = 20_000


def add_files(project: Project, name: str, path: Path, credit: str = "") -> Source:
    """Copies in a GeoTIFF, an MBTiles file or a folder (with `YEAR/*.tif` for captures), from anywhere."""
    found = {str(p.relative_to(path)): p for p in geotiffs_in(path)} if path.is_dir() else {path.name: path}
    source = Source(project=project, name=name, credit=credit)
    with discarding(source):
        return store_files(source, found)


def store_files(source: Source, paths: Mapping[str, Path], move: bool = False) -> Source:
    """Checks the files, which are keyed by the names that their owner gave them, and then stores them."""
    if any(_is_mbtiles(name) for name in paths):
        (name, path), *others = paths.items()
        if others:
            raise UnreadableImageryError("An MBTiles file is a source by itself. Upload it alone.")
        _describe_mbtiles(source, mbtiles.MbtilesSource(path, name=PurePath(name).name))
        source.config["stored"] = _store(f"{source.folder}/tiles.mbtiles", path, move)
        source.save()
        return source
    source.kind = Kind.UPLOAD
    imagery = GeoTiffSource.open(paths, lambda name, overview: open_path(str(paths[name]), overview))
    rows = [SourceFile.of(file, year_of(PurePath(file.name))) for file in imagery.files]
    for index, row in enumerate(rows):
        # A folder each, so that GDAL takes no file for another's mask or overviews.
        plain_name = default_storage.get_valid_name(f"{PurePath(row.name).stem[:60]}.tif")
        row.name = _store(f"{source.folder}/files/{index}/{plain_name}", paths[row.name], move)
    return save_with_files(source, rows, imagery.stretch)


def add_server_path(source: Source, given: str) -> Source:
    """Reads the files where they are. Every worker must see them at the same path."""
    path = under_root(Path(given.strip()))
    source.origin = str(path)[-300:]
    if not os.access(path, os.R_OK):
        raise UnreadableImageryError(f"The server has no file or folder {given} that it may read.")
    if _is_mbtiles(path.name):
        _describe_mbtiles(source, mbtiles.MbtilesSource(path))
        source.config["path"] = str(path)
        source.save()
        return source
    paths = geotiffs_in(path) if path.is_dir() else [path]
    if len(paths) > MAX_FILES:
        raise UnreadableImageryError(
            f"{given} holds over {MAX_FILES:,} GeoTIFFs. Add its folders one by one."
        )
    for each in paths:
        under_root(each)
    source.kind, imagery = Kind.FOLDER, GeoTiffSource.open(paths)
    rows = [SourceFile.of(file, year_of(Path(file.name).relative_to(path.parent))) for file in imagery.files]
    return save_with_files(source, rows, imagery.stretch)


def save_with_files(source: Source, rows: Sequence[SourceFile], stretch: Stretch) -> Source:
    newest_first = sorted(rows, key=lambda row: -(row.year or 0))
    source.footprint = shapely.union_all([row.outline for row in rows])
    source.zoom, source.m_per_px = None, min(row.m_per_px for row in rows)
    source.config["stretch"] = list(stretch)
    source.years = sorted({row.year for row in rows if row.year})
    days = sorted({str(row.taken) for row in rows if row.taken})
    source.dates = (days[0] if len(days) == 1 else ", ".join(map(str, source.years)))[:100]
    source.preview_lon, source.preview_lat = newest_first[0].outline.point_on_surface().coords[0]
    with transaction.atomic():
        source.save()
        for row in rows:
            row.source = source
        SourceFile.objects.bulk_create(newest_first, batch_size=500)
    return source


def _is_mbtiles(name: str) -> bool:
    return name.lower().endswith(mbtiles.SUFFIX)


def _describe_mbtiles(source: Source, imagery: mbtiles.MbtilesSource) -> None:
    source.kind, source.footprint, source.zoom = Kind.MBTILES, imagery.footprint, imagery.grid.max_zoom
    source.preview_lon, source.preview_lat = imagery.somewhere
    source.m_per_px = imagery.m_per_px(source.preview_lat)
    source.config["grid"] = list(imagery.grid[:4])
    source.credit = source.credit or imagery.credit


class _Movable(File[bytes]):
    """Storage in a folder moves such a file instead of copying it."""

    def temporary_file_path(self) -> str:
        return str(self.name)


def _store(name: str, path: Path, move: bool) -> str:
    with path.open("rb") as content:
        return default_storage.save(name, _Movable(content) if move else File(content))
