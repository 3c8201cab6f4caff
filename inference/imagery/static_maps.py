"""Google Static Maps: overlapping satellite pictures, of which the logo strip is never used."""

import base64
import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode, urlsplit

from inference.errors import UnreadableImageryError
from inference.geo import px_to_lonlat
from inference.imagery.picture_grid import Grid, PictureSource, imagery_in
from inference.imagery.source import Pixels
from inference.imagery.tile_memo import Cell
from inference.imagery.web.client import Reply, Request
from inference.imagery.web.fetcher import Fetcher

PICTURE_PX = 600
LOGO_PX = 50


@dataclass(frozen=True)
class StaticMapsAccount:
    url: str
    key: str = field(repr=False)
    secret: str = field(default="", repr=False)


def static_maps_grid(zoom: int) -> Grid:
    return Grid(PICTURE_PX, PICTURE_PX - LOGO_PX, 2, zoom)


def signed(url: str, secret: str) -> str:
    parts = urlsplit(url)
    try:
        key = base64.b64decode(secret + "=" * (-len(secret) % 4), b"-_", validate=True)
    except ValueError:
        raise UnreadableImageryError("The signing secret is not URL-safe base64.") from None
    digest = hmac.digest(key, f"{parts.path}?{parts.query}".encode(), "sha1")
    return f"{url}&signature={base64.urlsafe_b64encode(digest).decode()}"


class StaticMapsSource(PictureSource):
    def __init__(self, account: StaticMapsAccount, zoom: int, fetcher: Fetcher) -> None:
        self.grid = static_maps_grid(zoom)
        self._account = account
        self._fetcher = fetcher

    def pictures(self, zoom: int, cells: list[Cell]) -> Sequence[Pixels | None]:
        return self._fetcher.fetch_all([self._request(zoom, *cell) for cell in cells], _above_logo)

    def _request(self, zoom: int, x: int, y: int) -> Request:
        # The centre is that of the whole picture, logo strip and all.
        lon, lat = px_to_lonlat((x + 0.5) * PICTURE_PX, y * self.grid.height_px + PICTURE_PX / 2, zoom)
        query = {
            "center": f"{lat:.6f},{(lon + 180) % 360 - 180:.6f}",
            "zoom": zoom,
            "size": f"{PICTURE_PX}x{PICTURE_PX}",
            "maptype": "satellite",
            "key": self._account.key,
        }
        url, secret = f"{self._account.url}?{urlencode(query, safe=',')}", self._account.secret
        return Request(signed(url, secret) if secret else url, keep_as=f"pictures/{zoom}/{x}/{y}")


def _above_logo(reply: Reply) -> Pixels | None:
    """None for a picture with a warning bar, and for one of another size, which is an error picture."""
    pixels = None if "X-Staticmap-API-Warning" in reply.headers else imagery_in(reply.body)
    if pixels is None or pixels.valid.shape != (PICTURE_PX, PICTURE_PX):
        return None
    return Pixels(pixels.rgb[:-LOGO_PX], pixels.valid[:-LOGO_PX])
