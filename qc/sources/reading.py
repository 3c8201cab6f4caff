"""Turns a source's record into imagery that can be read."""

import functools
import ipaddress
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings

from inference.errors import UnreadableImageryError
from inference.geo import Box
from inference.imagery.bands import Stretch
from inference.imagery.captures import Capture
from inference.imagery.geotiff import GeoTiffSource, Opener, open_path
from inference.imagery.mbtiles import MbtilesSource
from inference.imagery.picture_grid import Grid
from inference.imagery.remote_geotiff import RemoteOpener
from inference.imagery.source import Source as Imagery
from inference.imagery.stac import SasSigner
from inference.imagery.static_maps import StaticMapsAccount, StaticMapsSource
from inference.imagery.templates import with_key
from inference.imagery.tiles import TileService, TileSource
from inference.imagery.wayback import Wayback
from inference.imagery.web.client import Client
from inference.imagery.web.fetcher import Fetcher, Ledger
from qc.sources.kinds import Kind
from qc.sources.ledger import SourceLedger
from qc.storage import local_path

if TYPE_CHECKING:
    from qc.sources.models import Source, SourceFile


class Reader(NamedTuple):
    newest: Imagery
    captures: Callable[[Box], list[Capture]] = lambda box: []


def guarded_fetcher(ledger: Ledger | None = None, patient: bool = False) -> Fetcher:
    networks = [ipaddress.ip_network(text.strip(), strict=False) for text in settings.PRIVATE_NETWORKS]
    return Fetcher(Client(networks), ledger, patient)


def under_root(path: Path) -> Path:
    """The real path, if it lies under one of the configured roots."""
    real = path.resolve()
    if not any(real.is_relative_to(root.resolve()) for root in settings.IMAGERY_ROOTS):
        roots = ", ".join(map(str, settings.IMAGERY_ROOTS)) or "none are set"
        raise UnreadableImageryError(
            f"{path} does not lie under a folder in ROOFPIN_IMAGERY_ROOTS ({roots})."
        )
    return real


def reader_of(source: "Source", patient: bool) -> Reader:
    return _cached(source, patient, (source.uuid, source.key, source.secret, source.usd_per_1000))


@functools.lru_cache(maxsize=16)
def _cached(source: "Source", patient: bool, edition: object) -> Reader:
    """Keeps connections and a folder's index from one block to the next."""
    return build_reader(source, guarded_fetcher(SourceLedger(source), patient))


def build_reader(source: "Source", fetcher: Fetcher) -> Reader:
    urls, zoom = settings.IMAGERY_URLS, source.zoom or 0
    match source.kind:
        case Kind.TILES:
            service = TileService(**source.config["service"])
            keyed = replace(service, template=with_key(service.template, source.key))
            return Reader(TileSource(keyed, fetcher, max_zoom=zoom))
        case Kind.STATIC_MAPS:
            account = StaticMapsAccount(urls["static_maps"], source.key, source.secret)
            return Reader(StaticMapsSource(account, zoom, fetcher))
        case Kind.WAYBACK:
            wayback = Wayback(urls["wayback"], urls["wayback_tilemap"], fetcher, zoom)
            return Reader(wayback.source(wayback.releases[0]), wayback.captures)
        case Kind.MBTILES:
            config = source.config
            path = local_path(config["stored"]) if "stored" in config else under_root(Path(config["path"]))
            return Reader(MbtilesSource(path, Grid._make([*config["grid"], Box(*source.footprint.bounds)])))
    return _geotiff_reader(source, opener_for(source, fetcher))


def opener_for(source: "Source", fetcher: Fetcher) -> Opener:
    match source.kind:
        case Kind.UPLOAD:
            return lambda name, overview: open_path(str(local_path(name)), overview)
        case Kind.FOLDER:
            return lambda name, overview: open_path(str(under_root(Path(name))), overview)
        case Kind.NAIP:
            return RemoteOpener(fetcher, SasSigner(settings.IMAGERY_URLS["naip_token"], fetcher))
    return RemoteOpener(fetcher, functools.partial(with_key, key=source.key))


def _geotiff_reader(source: "Source", opener: Opener) -> Reader:
    def joined(rows: list["SourceFile"]) -> GeoTiffSource:
        return GeoTiffSource([row.geotiff for row in rows], opener, Stretch(*source.config["stretch"]))

    rows, years = list(source.files.all()), defaultdict(list)
    for row in rows:
        if row.year:
            years[row.year].append(row)
    captures = [
        Capture(year, joined(dated), dated[0].taken if len({row.taken for row in dated}) == 1 else None)
        for year, dated in sorted(years.items())
    ]
    return Reader(
        joined(rows), lambda box: [c for c in captures if c.source.footprint.intersects(box.polygon)]
    )
