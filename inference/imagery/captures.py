"""Imagery of one place at several dates."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from pathlib import Path, PurePath
from typing import NamedTuple

from inference.errors import UnreadableImageryError
from inference.imagery.geotiff import GeoTiffSource, geotiffs_in
from inference.imagery.source import Source

YEAR = re.compile(r"19[2-9]\d|20[0-4]\d")


class Capture(NamedTuple):
    """A source has at most one capture a year."""

    year: int
    source: Source
    taken: date | None = None  # where the day is known


def year_of(relative: PurePath) -> int | None:
    """The year that one of a file's folders is named for."""
    return next((int(part) for part in relative.parent.parts if YEAR.fullmatch(part)), None)


def by_year(folder: Path, paths: Iterable[Path]) -> dict[int | None, list[Path]]:
    groups = defaultdict(list)
    for path in paths:
        groups[year_of(path.relative_to(folder))].append(path)
    return dict(groups)


def captures_in(folder: Path) -> list[Capture]:
    """The captures in `folder/YEAR/*.tif`, oldest first."""
    dated = {year: paths for year, paths in by_year(folder, geotiffs_in(folder)).items() if year}
    if not dated:
        raise UnreadableImageryError(
            f"{folder} holds no dated imagery: it needs a folder for each year, as in 2020/a.tif."
        )
    return [Capture(year, GeoTiffSource.open(dated[year])) for year in sorted(dated)]
