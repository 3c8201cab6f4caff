import re
from urllib.parse import urlsplit

from django.db import models

from inference.imagery.templates import TOKEN


class Kind(models.TextChoices):
    UPLOAD = "upload", "Uploaded GeoTIFFs"
    FOLDER = "folder", "GeoTIFFs on the server"
    MBTILES = "mbtiles", "MBTiles"
    GEOTIFF_URL = "geotiff_url", "GeoTIFF on the web"
    TILES = "tiles", "Tile service"
    STATIC_MAPS = "static_maps", "Google Static Maps"
    WAYBACK = "wayback", "Esri Wayback"
    OPENAERIALMAP = "openaerialmap", "OpenAerialMap"
    NAIP = "naip", "NAIP"


class Vendor(models.TextChoices):
    """Those whose standard terms forbid storing their imagery or tracing roofs from it."""

    GOOGLE = "google"
    ESRI = "esri"
    MAPBOX = "mapbox"
    BING = "bing"


VENDOR_HOSTS = {
    Vendor.GOOGLE: r"(maps|tile|khms?\w*|mts?\w*)\.googleapis\.com|google\.(com?\.)?[a-z]+",
    Vendor.ESRI: r"arcgisonline\.com|(maptiles|[\w-]+-api)\.arcgis\.com",
    Vendor.MAPBOX: r"mapbox\.(com|cn)",
    Vendor.BING: r"virtualearth\.net",
}
VENDOR_CREDITS = {
    Vendor.GOOGLE: "Imagery © Google and its suppliers",
    Vendor.ESRI: "Esri World Imagery and its suppliers",
    Vendor.MAPBOX: "© Mapbox and its suppliers",
    Vendor.BING: "© Microsoft and its suppliers",
}


def vendor_of(template: str) -> str:
    host = urlsplit(TOKEN.sub("a", template)).hostname or ""
    return next(
        (name for name, hosts in VENDOR_HOSTS.items() if re.search(rf"(^|\.)({hosts})\.?$", host)), ""
    )
