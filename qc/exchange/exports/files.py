"""Writes an export as one file, or as a zip of files that Google My Maps will take."""

import re
import shutil
import zipfile
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count, islice
from pathlib import Path
from typing import TypeVar

from django.conf import settings

from qc.exchange.exports.land import coverage_sentence, outlines_by_area
from qc.exchange.exports.marks import remember
from qc.exchange.exports.pins import records_of
from qc.exchange.exports.selection import Selection
from qc.exchange.formats.records import About, Outline, PinRecord, batches, free_name
from qc.exchange.formats.writing import write_pins

Item = TypeVar("Item")
DRAFTS_WARNING = "This file includes drafts that nobody has approved. Their status is “draft”."


def write_export(selection: Selection, suffix: str, folder: Path, *, land: bool = True) -> Path:
    """Returns the file to hand over, which lies in the empty `folder`."""
    export = _Export(selection, suffix, folder, land)
    if suffix in (".kml", ".kmz"):
        return export.for_my_maps()
    path = folder / f"{export.stem}{suffix}"
    write_pins(path, export.records(), export.about(selection.name, export.every_outline))
    if suffix != ".csv" or not land:
        return path
    beside = folder / f"{export.stem} land.geojson"
    write_pins(beside, [], export.about(selection.name, export.every_outline))
    return export.zipped(iter([path, beside]))


class _Export:
    def __init__(self, selection: Selection, suffix: str, folder: Path, land: bool) -> None:
        self.selection, self.suffix, self.folder, self.land = selection, suffix, folder, land
        self.stem = _file_name(selection.name) + (" with drafts" if selection.drafts else "")
        self.credit = selection.credit()
        self.outlines = outlines_by_area(selection)
        self.every_outline = list(chain.from_iterable(self.outlines.values()))

    def records(self) -> Iterator[PinRecord]:
        return chain.from_iterable(records_of(self.selection, area) for area in self.selection.areas)

    def about(self, title: str, outlines: list[Outline]) -> About:
        lines = [coverage_sentence(outlines), *_caveats(self.selection)]
        return About(title, "\n".join(lines), self.credit, outlines if self.land else [])

    def for_my_maps(self) -> Path:
        path = self.folder / f"{self.stem}{self.suffix}"
        first = list(islice(self.records(), settings.EXPORT_FILE_PINS + 1))
        if self._write_if_it_fits(path, first, self.about(self.selection.name, self.every_outline)):
            return path
        return self.zipped(self._by_area())

    def zipped(self, paths: Iterator[Path]) -> Path:
        """Takes each file as it comes, and gives it a fixed date so that the zip's bytes repeat."""
        target = self.folder / f"{self.stem}.zip"
        with zipfile.ZipFile(target, "w") as archive:
            for path in paths:
                member = zipfile.ZipInfo(path.relative_to(self.folder).as_posix())
                member.compress_type, member.file_size = zipfile.ZIP_DEFLATED, path.stat().st_size
                member.external_attr = 0o644 << 16
                with path.open("rb") as file, archive.open(member, "w") as packed:
                    shutil.copyfileobj(file, packed)
                path.unlink()
        return target

    def _by_area(self) -> Iterator[Path]:
        taken = {f"{self.stem}.zip".casefold()}
        for area in self.selection.areas:
            name = free_name(_file_name(area.name), taken)
            (self.folder / name).mkdir()
            about = self.about(area.name, self.outlines[area.pk])
            yield from self._area_files(self.folder / name / name, records_of(self.selection, area), about)

    def _area_files(self, stem: Path, records: Iterator[PinRecord], about: About) -> Iterator[Path]:
        first = list(islice(records, settings.EXPORT_FILE_PINS + 1))
        if self._write_if_it_fits(whole := Path(f"{stem}{self.suffix}"), first, about):
            yield whole
            return

        def write_land(path: Path, outlines: Sequence[Outline]) -> None:
            write_pins(path, [], about._replace(title=path.stem, outlines=outlines))

        def write_piece(path: Path, pins: Sequence[PinRecord]) -> None:
            pointer = f"This is one piece of the area. Open “{stem.name} land” to see which land is left out."
            summary = f"{about.summary}\n{pointer}" if about.outlines else about.summary
            self._write_marked(path, pins, About(path.stem, summary, about.credit))

        yield from self._in_pieces(f"{stem} land", iter(about.outlines), write_land)
        yield from self._in_pieces(f"{stem} pins", chain(first, records), write_piece)

    def _in_pieces(
        self, stem: str, items: Iterator[Item], write: Callable[[Path, Sequence[Item]], None]
    ) -> Iterator[Path]:
        """A piece that comes out too large is halved."""
        paths = (Path(f"{stem} {number:03}{self.suffix}") for number in count(1))
        path = next(paths)
        for batch in batches(items, settings.EXPORT_FILE_PINS):
            pieces = [batch]
            while pieces:
                write(path, piece := pieces.pop())
                if _is_small(path) or len(piece) == 1:
                    yield path
                    path = next(paths)
                else:
                    pieces += [piece[len(piece) // 2 :], piece[: len(piece) // 2]]

    def _write_if_it_fits(self, path: Path, pins: list[PinRecord], about: About) -> bool:
        if len(pins) + len(about.outlines) > settings.EXPORT_FILE_PINS:
            return False
        self._write_marked(path, pins, about)
        return _is_small(path)

    def _write_marked(self, path: Path, pins: Sequence[PinRecord], about: About) -> None:
        mark = remember(self.selection.project, pins)
        write_pins(path, pins, about._replace(summary=f"{about.summary}\n{mark}"))


def _caveats(selection: Selection) -> Iterator[str]:
    if selection.drafts:
        yield DRAFTS_WARNING
    if selection.houses_only:
        yield "Other buildings are left out."
    if selection.fits:
        yield f"Only roofs with this solar fit: {', '.join(sorted(selection.fits))}."
    if selection.min_age_years is not None:
        yield f"Only roofs at least {selection.min_age_years} years old on {selection.age_on}."


def _is_small(path: Path) -> bool:
    """My Maps judges a KMZ by its size when unzipped."""
    size = path.stat().st_size
    if path.suffix == ".kmz":
        with zipfile.ZipFile(path) as archive:
            size = archive.infolist()[0].file_size
    return bool(size <= settings.EXPORT_FILE_MB * 1e6)


def _file_name(name: str) -> str:
    """Any script is kept, but nothing that a file system would read as a path."""
    return re.sub(r'[\x00-\x1f\x7f/\\:*?"<>|]', "-", name)[:50].strip(". ") or "pins"
