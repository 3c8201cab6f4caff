"""Opens whatever a command was given as its imagery."""

from pathlib import Path

from inference.errors import UnreadableImageryError
from inference.imagery import mbtiles
from inference.imagery.captures import by_year
from inference.imagery.geotiff import GeoTiffSource, geotiffs_in
from inference.imagery.pasted import is_address, tile_service, unwrapped
from inference.imagery.remote_geotiff import RemoteOpener, is_geotiff_url
from inference.imagery.source import Source
from inference.imagery.tiles import TileSource
from inference.imagery.web.client import EVERYWHERE, Client
from inference.imagery.web.fetcher import Fetcher


def open_imagery(path_or_url: Path | str) -> Source:
    """A GeoTIFF, a folder of them (newest year on top), MBTiles, or a URL of tiles or of a GeoTIFF."""
    if is_address(str(path_or_url)):
        return _open_url(str(path_or_url))
    path = Path(path_or_url)
    if not path.exists():
        raise UnreadableImageryError(f"There is no file or folder {path}.")
    if path.is_dir():
        return _open_folder(path)
    return (
        mbtiles.MbtilesSource(path) if path.suffix.lower() == mbtiles.SUFFIX else GeoTiffSource.open([path])
    )


def _open_url(pasted: str) -> Source:
    # Whoever runs a command can already reach their own network.
    fetcher = Fetcher(Client(EVERYWHERE))
    url, _ = unwrapped(pasted)
    if is_geotiff_url(url):
        return GeoTiffSource.open([url], RemoteOpener(fetcher))
    return TileSource(tile_service(pasted, fetcher), fetcher)


def _open_folder(folder: Path) -> Source:
    groups = by_year(folder, geotiffs_in(folder))
    if not groups:
        raise UnreadableImageryError(f"{folder} holds no GeoTIFFs (.tif or .tiff).")
    years = [GeoTiffSource.open(groups[year]) for year in sorted(groups, key=lambda year: -(year or 0))]
    return years[0] if len(years) == 1 else GeoTiffSource([file for year in years for file in year.files])
