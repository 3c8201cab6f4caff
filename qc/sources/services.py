"""Adds sources that are fetched from the web. Each is tried before it is stored."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from urllib.parse import urlsplit

import shapely
from django.conf import settings
from django.utils import timezone

from inference.errors import RoofpinError, UnreadableImageryError
from inference.geo import Box, Tile, m_per_px_at
from inference.imagery import stac
from inference.imagery.geotiff import GeoTiffSource
from inference.imagery.pasted import tile_service, unwrapped
from inference.imagery.picture_grid import WORLD
from inference.imagery.remote_geotiff import is_geotiff_url
from inference.imagery.templates import TOKEN, without_key
from inference.imagery.tiles import Point, surveyed
from qc.accounts.models import User
from qc.sources.files import save_with_files
from qc.sources.kinds import VENDOR_CREDITS, Kind, Vendor, vendor_of
from qc.sources.ledger import TrialLedger
from qc.sources.models import MAX_ZOOM, Source, SourceFile
from qc.sources.reading import build_reader, guarded_fetcher, opener_for

USUAL_ZOOM = 19
STATIC_MAPS_USD_PER_1000 = 2.0


class LicenceError(RoofpinError):
    pass


def confirm_licence(source: Source, admin: User | None) -> None:
    source.licence_confirmed_by, source.licence_confirmed_at = admin, timezone.now() if admin else None


def add_address(source: Source, pasted: str, layer: str = "", place: Point | None = None) -> Source:
    """A tile template, TileJSON, WMS, WMTS or a GeoTIFF's URL."""
    url, _ = unwrapped(pasted, source.key)
    _require_licence(source, vendor_of(url))
    source.origin = (urlsplit(TOKEN.sub("a", url)).hostname or "")[:300]
    fetcher = guarded_fetcher(TrialLedger(source))
    if is_geotiff_url(url):
        source.kind = Kind.GEOTIFF_URL
        url, source.key = without_key(url, source.key)
        imagery = GeoTiffSource.open([url], opener_for(source, fetcher))
        return save_with_files(source, [SourceFile.of(imagery.files[0], None)], imagery.stretch)
    service = tile_service(pasted, fetcher, source.key, layer)
    _require_licence(source, vendor_of(service.template))
    service, place = surveyed(service, fetcher, place)
    template, source.key = without_key(service.template, source.key)
    grid = service.grid
    source.kind, source.config["service"] = Kind.TILES, asdict(replace(service, template=template))
    source.zoom = min(max(source.zoom or USUAL_ZOOM, grid.min_zoom), grid.max_zoom)
    source.credit = source.credit or service.credit or source.origin
    return _save(source, grid.box, place)


def add_static_maps(source: Source, place: Point | None) -> Source:
    _require_licence(source, Vendor.GOOGLE)
    if not source.key:
        raise UnreadableImageryError("Google Static Maps needs an API key.")
    source.kind, source.usd_per_1000 = Kind.STATIC_MAPS, source.usd_per_1000 or STATIC_MAPS_USD_PER_1000
    return _try_and_save(source, place)


def add_wayback(source: Source, place: Point | None) -> Source:
    _require_licence(source, Vendor.ESRI)
    source.kind, source.dates = Kind.WAYBACK, "Looked up for each place"
    return _try_and_save(source, place)


def search(catalogue: str, box: Box) -> list[stac.Item]:
    described = stac.naip if catalogue == Kind.NAIP else stac.openaerialmap
    return stac.search(described(settings.IMAGERY_URLS[catalogue]), box, guarded_fetcher())


def add_catalogue(source: Source, catalogue: str, box: Box, item_ids: Sequence[str] = ()) -> Source:
    """The chosen images over the box, or all of them."""
    items = [item for item in search(catalogue, box) if not item_ids or item.id in item_ids]
    if not items:
        raise UnreadableImageryError(f"{Kind(catalogue).label} has no such imagery over that box.")
    source.kind = catalogue
    source.credit = "; ".join(dict.fromkeys(item.credit for item in items))[:300]
    source.origin = urlsplit(items[0].file.name).hostname or ""
    tried = GeoTiffSource.open([items[0].file.name], opener_for(source, guarded_fetcher(TrialLedger(source))))
    return save_with_files(source, [SourceFile.of(i.file, i.year, i.taken) for i in items], tried.stretch)


def _require_licence(source: Source, vendor: str) -> None:
    if not vendor:
        return
    source.vendor, source.credit = vendor, source.credit or VENDOR_CREDITS[Vendor(vendor)]
    if not source.licence_confirmed_at:
        raise LicenceError(
            f"{Vendor(vendor).label}'s standard terms forbid storing its imagery and tracing roofs from it. "
            "An admin must add this source and confirm that you hold a licence for that."
        )


def _try_and_save(source: Source, place: Point | None) -> Source:
    source.zoom = min(source.zoom or USUAL_ZOOM, MAX_ZOOM)
    tile = Tile.at(*place, source.zoom) if place else Tile(3, 4, 3)
    imagery = build_reader(source, guarded_fetcher(TrialLedger(source))).newest
    if not imagery.read(tile.window(tile.z)).valid.any():
        raise UnreadableImageryError(
            f"{source.get_kind_display()} sent no imagery, or an error picture. Check the place and any key."
        )
    return _save(source, WORLD, place)


def _save(source: Source, box: Box, place: Point | None) -> Source:
    assert source.zoom is not None
    source.footprint = shapely.box(*box)
    source.preview_lon, source.preview_lat = place or (None, None)
    source.m_per_px = m_per_px_at(source.zoom, place[1] if place else box.centre_lat)
    source.save()
    return source
