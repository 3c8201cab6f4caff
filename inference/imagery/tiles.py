"""XYZ, TMS, quadkey, WMTS and WMS services: one request for each tile of the Web Mercator grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from inference.errors import UnreadableImageryError
from inference.geo import TILE_PX, Box, Tile
from inference.imagery.picture_grid import WORLD, Grid, PictureSource, as_tile, imagery_in, zoom_offset
from inference.imagery.source import Pixels
from inference.imagery.templates import HEADER, fill, tokens_in
from inference.imagery.tile_memo import Cell
from inference.imagery.web.client import Reply, Request
from inference.imagery.web.fetcher import Fetcher, ServiceError

Point = tuple[float, float]  # lon, lat
# Where a service does not say how deep it goes, these zooms are tried, finest first.
LIKELY_ZOOMS = (20, 19, 18)
KEEP_IN = "tiles"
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
    def __init__(
        self, service: TileService, fetcher: Fetcher, keep_in: str = KEEP_IN, max_zoom: int = 30
    ) -> None:
        self.grid = service.grid._replace(max_zoom=min(service.grid.max_zoom, max_zoom))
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


def surveyed(service: TileService, fetcher: Fetcher, place: Point | None) -> tuple[TileService, Point | None]:
    """The service with its real tile size and levels, and a place where it was seen to have imagery."""
    box = Box(*service.bounds)
    lon, lat = place or ((box.west + box.east) / 2, box.centre_lat)
    local = place or box.east - box.west < 90
    finest = min(LIKELY_ZOOMS[0] if service.max_level is None else service.max_level, LIKELY_ZOOMS[0])
    levels = range(max(finest, service.min_level), max(service.min_level, min(finest, 14)) - 1, -1)
    levels = levels if local else range(service.min_level, service.min_level + 1)
    found = fetcher.fetch_all(
        [service.request(Tile.at(lon, lat, level), KEEP_IN) for level in levels], tile_in
    )
    sizes = {
        z: len(tile.valid) for z, tile in zip(levels, found, strict=True) if tile and as_tile(tile, TILE_PX)
    }
    if not sizes:
        if place:
            raise UnreadableImageryError(
                f"The service has no imagery at latitude {lat:.5f}, longitude {lon:.5f}. Check the place, "
                "and whether the address needs {-y} for {y}, or {y} before {x}."
            )
        return service, None
    # Only where the request itself does not set the size.
    if not tokens_in(service.template) & {"r", "width"} and sizes[max(sizes)] in (256, 512, 1024):
        service = replace(service, tile_px=sizes[max(sizes)])
    # Depth varies from place to place, so it is fixed only if none of the likely zooms would do.
    if local and service.max_level is None and max(sizes) + service.zoom_offset < LIKELY_ZOOMS[-1]:
        service = replace(service, max_level=max(sizes))
    if local and min(sizes) + service.zoom_offset >= LIKELY_ZOOMS[0]:
        service = replace(service, min_level=min(sizes))
    return service, (lon, lat) if local else None
