"""Works out the tile service behind an address, as people paste it."""

import re
from dataclasses import replace
from urllib.parse import parse_qsl, urljoin, urlsplit

from inference.errors import UnreadableImageryError
from inference.geo import Tile
from inference.imagery.capabilities import query_of, service_in_capabilities, with_query, wms_service
from inference.imagery.picture_grid import WORLD, on_map, plain_text
from inference.imagery.templates import TOKEN, is_template, is_wms, tokens_in, with_key
from inference.imagery.tiles import TileService
from inference.imagery.web.client import Request, check_url
from inference.imagery.web.fetcher import Fetcher, Json, expecting, json_object

JOSM_PREFIX = re.compile(r"(?i)(tms|wms|wmts|wms_endpoint)(?:\[(?:(\d\d?)[,-])?(\d\d?)\])?:(?=http)")
ARCGIS = re.compile(r"(?i)/(Map|Image)Server/tile/")
MAX_LEVEL = 24


def is_address(text: str) -> bool:
    return bool(re.search(r"(?i)https?(://|%3A)", text))


def unwrapped(pasted: str, key: str = "") -> tuple[str, dict[str, str]]:
    """The plain URL, and the settings that JOSM or QGIS wrapped it in."""
    url, options = pasted.strip().strip("\"'"), {}
    if prefix := JOSM_PREFIX.match(url):
        url, options = url[prefix.end() :], {"type": prefix[1].lower(), "zmin": prefix[2], "zmax": prefix[3]}
    elif not url.lower().startswith("http") and "url=" in url:
        options = {name.lower(): value for name, value in parse_qsl(url)}
        url = options.pop("url", "")
    url = re.sub(r"(?i)%7B([\w@:,-]+)%7D", r"{\1}", url.replace("&amp;", "&")).replace("${", "{")
    url = with_key(url, key)
    check_url(TOKEN.sub("a", url))
    return url, {name: value for name, value in options.items() if value}


def tile_service(pasted: str, fetcher: Fetcher, key: str = "", layer: str = "") -> TileService:
    url, options = unwrapped(pasted, key)
    with expecting("a tile service's description"):
        service = _service_at(url, fetcher, layer or options.get("layers", ""), options)
        if "zmin" in options:
            service = replace(service, min_level=int(options["zmin"]))
        if "zmax" in options:
            service = replace(service, max_level=int(options["zmax"]))
    if not 0 <= service.min_level <= (service.max_level or MAX_LEVEL) <= 30:
        raise UnreadableImageryError("The zoom levels must run upwards, between 0 and 30.")
    check_url(service.request(Tile(0, 0, 0)).url)
    return service


def _service_at(url: str, fetcher: Fetcher, layer: str, options: dict[str, str]) -> TileService:
    query = query_of(url)
    if is_template(url):
        return _templated(url)
    if query.get("request", "").lower() == "getmap":
        return wms_service(url)
    if tokens_in(url):
        raise UnreadableImageryError("A tile address needs {z}, {x} and {y}, or {q}, or {bbox}.")
    if re.search(r"/\d\d?/\d+/\d+(@2x)?(\.\w+)?$", urlsplit(url).path):
        raise UnreadableImageryError("That is the address of one tile. Put {z}, {x} and {y} for its numbers.")
    hints = " ".join([query.get("service", ""), options.get("type", ""), urlsplit(url).path]).lower()
    kind = (
        "WMTS" if "wmts" in hints or "tilematrixset" in options else "WMS" if "wms" in hints or layer else ""
    )
    if kind and not urlsplit(url).path.lower().endswith((".xml", ".json")):
        url = with_query(url, SERVICE=kind, REQUEST="GetCapabilities")
    request = Request(url)
    reply = fetcher.fetch(request, lambda reply: reply)
    if reply is None:
        raise UnreadableImageryError(f"{request.host} has nothing at that address (HTTP 404).")
    if b"Capabilities" in reply.body[:4096] and not reply.body.lstrip().startswith(b"{"):
        return service_in_capabilities(url, reply.body, layer)
    with expecting("TileJSON, a WMS or WMTS capabilities document or a GeoTIFF"):
        return _from_tilejson(url, json_object(reply))


def _templated(template: str) -> TileService:
    if is_wms(template):
        return wms_service(template)
    if ARCGIS.search(template) and "blanktile" not in query_of(template):
        template = with_query(template, blankTile="false")
    tile_px = 512 if re.search(r"/styles/v1/.*/tiles/(?!256/)|/512/|tile_?size=512", template) else 256
    return TileService(template, tile_px * (2 if "@2x" in template or "r" in tokens_in(template) else 1))


def _from_tilejson(url: str, tilejson: Json) -> TileService:
    template = urljoin(url, tilejson["tiles"][0])
    if not is_template(template):
        raise ValueError
    if tilejson.get("scheme") == "tms":
        template = template.replace("{y}", "{-y}")
    max_level = int(tilejson.get("maxzoom", 30))
    return replace(
        _templated(template),
        min_level=int(tilejson.get("minzoom", 0)),
        max_level=max_level if max_level <= MAX_LEVEL else None,
        bounds=on_map(*map(float, tilejson.get("bounds", WORLD))),
        credit=plain_text(tilejson.get("attribution") or ""),
    )
