"""Finds open imagery in STAC catalogues: OpenAerialMap, and NAIP on the Planetary Computer."""

import json
import threading
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from urllib.parse import urljoin

import shapely

from inference.errors import UnreadableImageryError
from inference.geo import Box
from inference.imagery.geotiff_file import GeoTiffFile
from inference.imagery.web.client import Request
from inference.imagery.web.fetcher import Fetcher, Json, expecting, json_object

MAX_ITEMS = 2000
MAX_PAGES = 200
RENEW_BEFORE = timedelta(minutes=10)


class Catalogue(NamedTuple):
    search_url: str
    collection: str
    asset: str
    credit: str
    licence: str


class Item(NamedTuple):
    id: str
    title: str
    file: GeoTiffFile
    year: int
    taken: date
    credit: str


def openaerialmap(search_url: str) -> Catalogue:
    return Catalogue(search_url, "openaerialmap", "visual", "OpenAerialMap", "CC-BY-4.0")


def naip(search_url: str) -> Catalogue:
    return Catalogue(search_url, "naip", "image", "USDA NAIP", "public domain")


def search(catalogue: Catalogue, box: Box, fetcher: Fetcher) -> list[Item]:
    """Newest first, then finest first."""
    items: dict[str, Item] = {}
    with expecting("a STAC search result"):
        for feature in _features(catalogue, box, fetcher):
            if catalogue.asset in feature["assets"] and feature.get("geometry"):
                items[feature["id"]] = _item(catalogue, feature)
            if len(items) > MAX_ITEMS:
                raise UnreadableImageryError(
                    f"The box holds over {MAX_ITEMS:,} images. Search a smaller one."
                )
    touching = (item for item in items.values() if item.file.outline.intersects(box.polygon))
    return sorted(touching, key=lambda item: (-item.year, -item.taken.toordinal(), item.file.m_per_px))


def _features(catalogue: Catalogue, box: Box, fetcher: Fetcher) -> Iterator[Json]:
    query = {"collections": [catalogue.collection], "bbox": list(box), "limit": 250}
    link: Json | None = {"href": catalogue.search_url, "method": "POST", "body": query}
    for _ in range(MAX_PAGES):
        if link is None:
            return
        request = Request(urljoin(catalogue.search_url, link["href"]), link.get("headers") or {})
        if link.get("method") == "POST":
            body = (query if link.get("merge") or "body" not in link else {}) | link.get("body", {})
            headers = {**request.headers, "Content-Type": "application/json"}
            request = request._replace(headers=headers, body=json.dumps(body).encode())
        if (page := fetcher.fetch(request, json_object)) is None:
            raise UnreadableImageryError(f"{request.host} has no STAC search at that address.")
        yield from page["features"]
        following = (link for link in page.get("links", []) if link["rel"] == "next")
        link = next(following, None) if page["features"] else None
    raise UnreadableImageryError(f"The search ran to over {MAX_PAGES} pages. Search a smaller box.")


def _item(catalogue: Catalogue, feature: Json) -> Item:
    properties = feature["properties"]
    taken = date.fromisoformat((properties.get("datetime") or properties["start_datetime"])[:10])
    outline = shapely.make_valid(shapely.force_2d(shapely.geometry.shape(feature["geometry"])))
    url = feature["assets"][catalogue.asset]["href"]
    producer = properties.get("oam:producer_name")
    credit = f"{producer} via {catalogue.credit}" if producer else catalogue.credit
    return Item(
        str(feature["id"]),
        str(properties.get("title") or feature["id"])[:300],
        GeoTiffFile(url, outline, float(properties.get("gsd") or 0.6), deep=False, overviews=True),
        # A season's last flights can fall in the next calendar year.
        int(properties.get("naip:year", taken.year)),
        taken,
        f"{credit} ({properties.get('license') or catalogue.licence})"[:300],
    )


class SasSigner:
    """Adds the Planetary Computer's token to a file's URL, and renews it before it runs out."""

    def __init__(self, token_url: str, fetcher: Fetcher) -> None:
        self._request, self._fetcher = Request(token_url), fetcher
        self._token, self._expiry = "", datetime.fromtimestamp(0, UTC)
        self._lock = threading.Lock()

    def __call__(self, url: str) -> str:
        with self._lock, expecting("an access token"):
            if datetime.now(UTC) > self._expiry - RENEW_BEFORE:
                answer = self._fetcher.fetch(self._request, json_object) or {}
                self._token, self._expiry = answer["token"], datetime.fromisoformat(answer["msft:expiry"])
            return f"{url}?{self._token}"
