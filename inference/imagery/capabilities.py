"""WMS and WMTS: turns a capabilities document into a tile service."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import parse_qsl, quote, urljoin

from lxml import etree

from inference.errors import UnreadableImageryError
from inference.geo import EQUATOR_M, Box
from inference.imagery.picture_grid import WORLD, on_map
from inference.imagery.templates import is_wms
from inference.imagery.tiles import TileService

Element = etree._Element
WEB_MERCATOR = re.compile(r"\b(3857|900913|102100|3785)$")
FORMATS = ("image/vnd.jpeg-png", "image/jpgpng", "image/png", "image/jpeg")
WMS_TILE_PX = 512
WMTS_PIXEL_M = 0.00028  # the screen pixel by which WMTS states scales


def query_of(url: str) -> dict[str, str]:
    return {name.lower(): value for name, value in parse_qsl(url.partition("?")[2])}


def with_query(url: str, **values: str | None) -> str:
    """Sets or, with None, drops parameters in any letter case. The others stay as they were written."""
    base, _, query = url.partition("?")
    names = {name.lower() for name in values}
    kept = [pair for pair in query.split("&") if pair and pair.partition("=")[0].lower() not in names]
    added = [f"{name}={quote(value, safe='{}:,/')}" for name, value in values.items() if value is not None]
    return f"{base}?{'&'.join(kept + added)}"


def wms_service(url: str) -> TileService:
    """From a GetMap template, or the URL of any one map."""
    if not is_wms(url):
        query = query_of(url)
        crs = query.get("crs") or query.get("srs") or ""
        crs = crs if crs.upper() in ("EPSG:4326", "CRS:84", "EPSG:900913") else "EPSG:3857"
        named = "CRS" if query.get("version", "").startswith("1.3") or "crs" in query else "SRS"
        url = with_query(url, **{"CRS": None, "SRS": None, named: crs}, BBOX="{bbox}")
    if "{width}" not in url:
        url = with_query(url, WIDTH="{width}", HEIGHT="{height}")
    return TileService(url, WMS_TILE_PX, max_level=19)


def service_in_capabilities(url: str, document: bytes, layer_name: str) -> TileService:
    try:
        root = etree.fromstring(document, etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError:
        raise UnreadableImageryError("The capabilities document is not well-formed XML.") from None
    if root.find("{*}Contents") is not None:
        return _wmts(url, root, _chosen(root.findall("{*}Contents/{*}Layer"), "Identifier", layer_name))
    return _wms(url, root, _chosen(root.findall(".//{*}Layer"), "Name", layer_name))


def _texts(element: Element, path: str) -> list[str]:
    found = element.findall("/".join("{*}" + name for name in path.split("/")))
    return [(child.text or "").strip() for child in found]


def _text(element: Element, path: str) -> str:
    return next(iter(_texts(element, path)), "")


def _chosen(layers: list[Element], name_tag: str, wanted: str) -> Element:
    named = {_text(layer, name_tag): layer for layer in layers if _text(layer, name_tag)}
    if wanted in named or (not wanted and len(named) == 1):
        return named[wanted or next(iter(named))]
    raise UnreadableImageryError(
        f"Name one of the service's layers: {', '.join(list(named)[:30]) or 'it has none'}."
    )


def _format(offered: Sequence[str]) -> str:
    """With transparency if there is any, so that land with no imagery is not drawn as white ground."""
    return next((kind for kind in FORMATS if kind in offered), offered[0])


def _wms(url: str, root: Element, layer: Element) -> TileService:
    lineage = [layer, *(parent for parent in layer.iterancestors() if str(parent.tag).endswith("Layer"))]
    offered = (
        " ".join(t for each in lineage for t in _texts(each, "CRS") + _texts(each, "SRS")).upper().split()
    )
    crs = next((crs for crs in ("EPSG:3857", "EPSG:900913", "CRS:84", "EPSG:4326") if crs in offered), None)
    if crs is None:
        raise UnreadableImageryError("The layer is offered in neither EPSG:3857 nor EPSG:4326.")
    getmap = with_query(
        url,
        SERVICE="WMS",
        REQUEST="GetMap",
        VERSION=root.get("version", "1.3.0"),
        LAYERS=_text(layer, "Name"),
        STYLES="",
        TRANSPARENT="TRUE",
        FORMAT=_format(_texts(root, "Capability/Request/GetMap/Format")),
        SRS=crs,
    )
    bounds = next(filter(None, map(_wms_bounds, lineage)), WORLD)
    return replace(wms_service(getmap), bounds=bounds, credit=_text(layer, "Attribution/Title"))


def _wms_bounds(layer: Element) -> Box | None:
    if (old := layer.find("{*}LatLonBoundingBox")) is not None:
        return on_map(*(float(old.attrib[edge]) for edge in ("minx", "miny", "maxx", "maxy")))
    edges = ("westBoundLongitude", "southBoundLatitude", "eastBoundLongitude", "northBoundLatitude")
    found = [_text(layer, f"EX_GeographicBoundingBox/{edge}") for edge in edges]
    return on_map(*map(float, found)) if all(found) else None


def _wmts(url: str, root: Element, layer: Element) -> TileService:
    linked = _texts(layer, "TileMatrixSetLink/TileMatrixSet")
    for matrix_set in root.findall("{*}Contents/{*}TileMatrixSet"):
        name = _text(matrix_set, "Identifier")
        if name in linked and WEB_MERCATOR.search(_text(matrix_set, "SupportedCRS")):
            matrices = matrix_set.findall("{*}TileMatrix")
            if levels := {z: m for m in matrices if (z := _level(m)) is not None}:
                break
    else:
        raise UnreadableImageryError("The layer is not offered on the usual Web Mercator grid. Try its WMS.")
    corners = " ".join(
        _text(layer, f"WGS84BoundingBox/{corner}Corner") for corner in ("Lower", "Upper")
    ).split()
    return TileService(
        _wmts_template(url, layer, name),
        int(_text(levels[max(levels)], "TileWidth")),
        min(levels),
        max(levels),
        on_map(*map(float, corners)) if corners else WORLD,
        _text(root, "ServiceProvider/ProviderName"),
        {str(z): quote(_text(matrix, "Identifier"), safe=":") for z, matrix in levels.items()},
    )


def _level(matrix: Element) -> int | None:
    """The XYZ level that a tile matrix is, if it is one."""
    tile_px = int(_text(matrix, "TileWidth"))
    level = math.log2(EQUATOR_M / (float(_text(matrix, "ScaleDenominator")) * WMTS_PIXEL_M * tile_px))
    west_m, north_m = map(float, _text(matrix, "TopLeftCorner").split())
    aligned = max(abs(west_m + EQUATOR_M / 2), abs(north_m - EQUATOR_M / 2)) < 1
    return round(level) if aligned and tile_px in (256, 512) and abs(level - round(level)) < 0.01 else None


def _wmts_template(url: str, layer: Element, matrix_set: str) -> str:
    style = _text(layer, "Style/Identifier")
    dimensions = {_text(d, "Identifier"): _text(d, "Default") for d in layer.findall("{*}Dimension")}
    resources = [each for each in layer.findall("{*}ResourceURL") if each.get("resourceType") == "tile"]
    if rest := {each.get("format", ""): each.get("template", "") for each in resources}:
        template = urljoin(url, rest[_format(list(rest))])
        for name, value in {"Style": style, "TileMatrixSet": matrix_set, **dimensions}.items():
            template = re.sub(re.escape(f"{{{name}}}"), quote(value, safe=":"), template, flags=re.IGNORECASE)
        return template
    return with_query(
        url,
        **{"SERVICE": "WMTS", "REQUEST": "GetTile", "VERSION": "1.0.0", "TILEMATRIXSET": matrix_set},
        **{"TILEMATRIX": "{z}", "TILEROW": "{y}", "TILECOL": "{x}", "STYLE": style, **dimensions},
        LAYER=_text(layer, "Identifier"),
        FORMAT=_format(_texts(layer, "Format")),
    )
