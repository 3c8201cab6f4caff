"""XYZ, TMS, quadkey, WMTS and WMS services: one request for each tile of the Web Mercator grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from inference.geo import TILE_PX, Box, Tile
from inference.imagery.picture_grid import WORLD, Grid, PictureSource, as_tile, imagery_in, zoom_offset
from inference.imagery.source import Pixels
from inference.imagery.templates import HEADER, fill
from inference.imagery.tile_memo import Cell
from inference.imagery.web.client import Reply, Request
from inference.imagery.web.fetcher import Fetcher, ServiceError

# Where a service does not say how deep it goes, these zooms are tried, finest first.
LIKELY_ZOOMS = (20, 19, 18)
ESRI_PLACEHOLDER_ETAG = '"vvvvvvvvvvvvf"'


@dataclass(frozen=True)
class TileService:
    """Levels are the service's own `{z}`."""

    template: str = field(repr=False)
    tile_px: int = TILE_PX
    min_level: int = 0
    max_level: int | None = None
    bounds: Sequence[float] = WORLD
    credit: str = ""
    level_names: dict[str, str] = field(default_factory=dict)  # for WMTS

    @property
    def zoom_offset(self) -> int:
        return zoom_offset(self.tile_px)

    @property
    def grid(self) -> Grid:
        max_zoom = LIKELY_ZOOMS[0] if self.max_level is None else self.max_level + self.zoom_offset
        return Grid(
            self.tile_px, self.tile_px, self.min_level + self.zoom_offset, max_zoom, Box(*self.bounds)
        )

    def request(self, tile: Tile, keep_in: str | None = None) -> Request:
        url = fill(HEADER.sub("", self.template), tile, self.tile_px, self.level_names.get(str(tile.z)))
        headers = {name.strip(): value.strip() for name, value in HEADER.findall(self.template)}
        return Request(url, headers, keep_as=keep_in and f"{keep_in}/{tile.z}/{tile.x}/{tile.y}")


class TileSource(PictureSource):
    def __init__(self, service: TileService, fetcher: Fetcher, keep_in: str = "tiles") -> None:
        self.grid = service.grid
        self._service = service
        self._fetcher = fetcher
        self._keep_in = keep_in

    def zooms_for(self, zoom: float) -> Sequence[int]:
        zooms = super().zooms_for(zoom)
        if not zooms or self._service.max_level is not None:
            return zooms
        return [*zooms, *(other for other in LIKELY_ZOOMS if self.grid.min_zoom <= other < zooms[0])]

    def pictures(self, zoom: int, cells: list[Cell]) -> Sequence[Pixels | None]:
        level = zoom - self._service.zoom_offset
        requests = [self._service.request(Tile(level, x, y), self._keep_in) for x, y in cells]
        return self._fetcher.fetch_all(requests, lambda reply: as_tile(tile_in(reply), self.grid.width_px))


def tile_in(reply: Reply) -> Pixels | None:
    marked = (
        reply.headers.get("X-VE-Tile-Info") == "no-tile" or reply.headers.get("ETag") == ESRI_PLACEHOLDER_ETAG
    )
    if marked or not reply.body:
        return None
    if b"ExceptionReport" in reply.body[:1024]:
        raise ServiceError
    return imagery_in(reply.body)
