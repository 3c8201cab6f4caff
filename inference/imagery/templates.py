"""Tile and WMS URL templates, in the dialects of QGIS, JOSM, iD, Leaflet and WMTS."""

import re
from urllib.parse import quote, unquote

from inference.errors import UnreadableImageryError
from inference.geo import EQUATOR_M, Tile

TOKEN = re.compile(r"\{([^{}]*)\}")
HEADER = re.compile(r"\{header\(([^,{}]+),([^{}]*)\)\}", re.IGNORECASE)
SYNONYMS = {
    "zoom": "z",
    "level": "z",
    "tilematrix": "z",
    "col": "x",
    "tilecol": "x",
    "row": "y",
    "tilerow": "y",
    "ty": "-y",
    "u": "q",
    "quadkey": "q",
    "@2x": "r",
    "bbox-epsg-3857": "bbox",
}
KEY_TOKEN = re.compile(r"\{(api_?key|access_?token|key|token)\}", re.IGNORECASE)


def _name(token: str) -> str:
    return SYNONYMS.get(token.lower(), token.lower())


def tokens_in(template: str) -> set[str]:
    return {_name(token) for token in TOKEN.findall(template)}


def is_wms(template: str) -> bool:
    return any(needed <= tokens_in(template) for needed in ({"bbox"}, {"w", "s", "e", "n"}))


def is_template(template: str) -> bool:
    tiled = ({"z", "x", "y"}, {"z", "x", "-y"}, {"q"})
    return is_wms(template) or any(needed <= tokens_in(template) for needed in tiled)


def without_key(url: str, key: str = "") -> tuple[str, str]:
    """The URL with a token in place of its key, and that key, so that the key can be changed later."""
    if not key and (found := re.search(r"(?i)[?&](?:api_?key|access_?token|key|token)=([^&{}]+)", url)):
        key = unquote(found[1])
        return url[: found.start(1)] + "{apikey}" + url[found.end(1) :], key
    whole_value = rf"(?<=[=/]){re.escape(quote(key, safe=''))}(?=[&/]|$)"
    return re.sub(whole_value, "{apikey}", url) if key else url, key


def with_key(url: str, key: str) -> str:
    if KEY_TOKEN.search(url) and not key:
        raise UnreadableImageryError("The address has a place for a key, but no key was given.")
    return KEY_TOKEN.sub(lambda _: quote(key, safe=""), url)


def fill(template: str, tile: Tile, side_px: int, level_name: str | None = None) -> str:
    values = _wms_values(template, tile, side_px) if is_wms(template) else {"s": _pick("a,b,c", tile)}
    z, x, y = tile
    values |= {"z": level_name or str(z), "x": str(x), "y": str(y), "-y": str((1 << z) - 1 - y)}
    values["r"] = "@2x" if side_px > 256 else ""
    values["q"] = "".join(str((x >> i & 1) + 2 * (y >> i & 1)) for i in reversed(range(z)))

    def value(match: re.Match[str]) -> str:
        token = match[1]
        if token.lower().startswith("switch:"):
            return _pick(token.partition(":")[2], tile)
        if re.fullmatch(r"\w-\w", token) and token[0] < token[2]:
            return _pick(",".join(map(chr, range(ord(token[0]), ord(token[2]) + 1))), tile)
        if _name(token) not in values:
            raise UnreadableImageryError(f"Replace {{{token[:30]}}} in the address with its value.")
        return values[_name(token)]

    return TOKEN.sub(value, template)


def _pick(choices: str, tile: Tile) -> str:
    options = choices.split(",")
    return options[(tile.x + tile.y) % len(options)].strip()


def _wms_values(template: str, tile: Tile, side_px: int) -> dict[str, str]:
    named = re.search(r"(?i)[?&]([sc]rs)=(EPSG(?::|%3A)4326|CRS(?::|%3A)84)", template)
    if named:
        # Over one tile of roof-sized pixels, degrees and Web Mercator differ by far less than a pixel.
        west, south, east, north = (f"{edge:.9f}" for edge in tile.box)
    else:
        side_m = EQUATOR_M / (1 << tile.z)
        west_m, north_m = tile.x * side_m - EQUATOR_M / 2, EQUATOR_M / 2 - tile.y * side_m
        west, south, east, north = (f"{m:.4f}" for m in (west_m, north_m - side_m, west_m + side_m, north_m))
    lat_first = named and named[1].lower() == "crs" and named[2].endswith("4326")
    return {
        "bbox": ",".join((south, west, north, east) if lat_first else (west, south, east, north)),
        **{"w": west, "s": south, "e": east, "n": north},
        **{"proj": "EPSG:3857", "wkid": "3857", "width": str(side_px), "height": str(side_px)},
    }
