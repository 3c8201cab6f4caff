"""Opens whatever a command was given as its imagery."""

from pathlib import Path

from inference.errors import UnreadableImageryError
from inference.imagery.captures import by_year
from inference.imagery.geotiff import GeoTiffSource, geotiffs_in
from inference.imagery.source import Source


def open_imagery(path_or_url: Path | str) -> Source:
    path = Path(path_or_url)
    if not path.is_dir():
        return GeoTiffSource.open([path])
    groups = by_year(path, geotiffs_in(path))
    if not groups:
        raise UnreadableImageryError(f"{path} holds no GeoTIFFs (.tif or .tiff).")
    years = [GeoTiffSource.open(groups[year]) for year in sorted(groups, key=lambda year: -(year or 0))]
    return years[0] if len(years) == 1 else GeoTiffSource([file for year in years for file in year.files])
