"""A loopback server that offers any Source in each of the ways that imagery services do."""

import base64
import functools
import hmac
import io
import ipaddress
import json
import re
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl

import numpy as np
import pyproj
from PIL import Image, ImageDraw

from inference.geo import Box, Tile, Window, lonlat_to_px
from inference.imagery.pictures import encode_jpeg

KEY, SECRET = "sesame-open-1234", "bm90LWEtcmVhbC1zZWNyZXQtMDA="
LOGO_RGB = (255, 0, 255)
LOOPBACK = ipaddress.ip_network("127.0.0.1")
TO_LONLAT = pyproj.Transformer.from_crs("EPSG:3857", "EPSG:4326", always_xy=True)


class Answer(NamedTuple):
    status: int
    body: bytes = b""
    headers: dict = {}


class Asked(NamedTuple):
    target: str
    query: dict
    headers: dict
    body: bytes


def as_json(value):
    return Answer(200, json.dumps(value).encode())


def png(array):
    Image.fromarray(array).save(content := io.BytesIO(), "PNG", compress_level=1)
    return content.getvalue()


def picture(pixels):
    if not pixels.valid.any():
        return Answer(404)
    rgb, valid = pixels
    return Answer(200, encode_jpeg(rgb, 95) if valid.all() else png(np.dstack([rgb, valid * np.uint8(255)])))


def placeholder(side_px=256):
    image = Image.new("RGB", (side_px, side_px), (204, 204, 204))
    ImageDraw.Draw(image).text((40, side_px / 2), "Map data not yet available", "white", font_size=16)
    return Answer(200, encode_jpeg(np.asarray(image), 75))


class ImageryServer:
    """`asked` lists the requests. `fault`, given one, may return an Answer to send instead, or "hang up"."""

    def __init__(self, source, url):
        self.source, self.url, self.xyz = source, url, url + "/xyz/{z}/{x}/{y}.jpg"
        self.asked, self.files, self.levels = [], {}, range(21)
        self.fault = lambda asked: None
        self.tile = functools.cache(self.tile)
        self.routes = {
            r"/xyz/(\d+)/(\d+)/(\d+)(@2x)?\.jpg": lambda _, z, x, y, big: self.tile(z, x, y, bool(big)),
            r"/512/(\d+)/(\d+)/(\d+)|/large/(\d+)/(\d+)/(\d+)": lambda _, *n: self.tile(
                *filter(None, n), True
            ),
            r"/tms/(\d+)/(\d+)/(\d+)": lambda _, z, x, y: self.tile(z, x, 2 ** int(z) - 1 - int(y)),
            r"/rows/(?:level:)?(\d+)/(\d+)/(\d+)": lambda _, z, y, x: self.tile(z, x, y),
            r"/quad/([0-3]+)": self.quadkey,
            r"/wms": self.wms,
            r"/maps/api/staticmap": self.static_map,
            r"/files/(.+)": self.file,
        }

    def answer(self, asked):
        self.asked.append(asked)
        if fault := self.fault(asked):
            return fault
        for pattern, route in self.routes.items():
            if match := re.fullmatch(pattern, asked.target.partition("?")[0]):
                return route(asked, *match.groups())
        return Answer(404)

    def tile(self, z, x, y, big=False):
        tile = Tile(int(z), int(x), int(y))
        return picture(self.source.read(tile.window(tile.z + big))) if tile.z in self.levels else Answer(404)

    def quadkey(self, asked, digits):
        x, y = (int("".join(str(int(digit) >> bit & 1) for digit in digits), 2) for bit in (0, 1))
        return self.tile(len(digits), x, y)

    def wms(self, asked):
        query = asked.query
        if query.get("request") == "GetCapabilities":
            return Answer(200, self.files["wms.xml"])
        crs = query.get("crs" if query["version"] == "1.3.0" else "srs")
        if not crs or query["layers"] != "ortho":
            fault = "<ServiceExceptionReport><ServiceException>No such layer</ServiceException>"
            return Answer(200, f"{fault}</ServiceExceptionReport>".encode())
        a, b, c, d = map(float, query["bbox"].split(","))
        if crs == "EPSG:3857":
            box = Box(*TO_LONLAT.transform_bounds(a, b, c, d))
        else:
            box = Box(b, a, d, c) if (query["version"], crs) == ("1.3.0", "EPSG:4326") else Box(a, b, c, d)
        side_px = int(query["width"])
        zoom = round(np.log2(360 / (box.east - box.west) * side_px / 256))
        left, top = map(round, lonlat_to_px(box.west, box.north, zoom))
        return picture(self.source.read(Window(zoom, left, top, side_px, int(query["height"]))))

    def static_map(self, asked):
        unsigned, _, signature = asked.target.partition("&signature=")
        digest = hmac.digest(base64.urlsafe_b64decode(SECRET), unsigned.encode(), "sha1")
        if asked.query["key"] != KEY or signature not in ("", base64.urlsafe_b64encode(digest).decode()):
            return Answer(403, f"The provided API key {asked.query['key']} is invalid.".encode())
        lat, lon = map(float, asked.query["center"].split(","))
        zoom, (width, height) = int(asked.query["zoom"]), map(int, asked.query["size"].split("x"))
        x, y = lonlat_to_px(lon, lat, zoom)
        rgb, valid = self.source.read(
            Window(zoom, round(x - width / 2), round(y - height / 2), width, height)
        )
        rgb[-30:] = LOGO_RGB
        return Answer(200, png(rgb)) if valid.any() else placeholder(width)

    def file(self, asked, name):
        if name not in self.files:
            return Answer(404)
        content = self.files[name]
        if "Range" not in asked.headers:
            return Answer(200, content)
        first, last = map(int, asked.headers["Range"].removeprefix("bytes=").split("-"))
        return Answer(
            206, content[first : last + 1], {"Content-Range": f"bytes {first}-{last}/{len(content)}"}
        )


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        query = {name.lower(): value for name, value in parse_qsl(self.path.partition("?")[2])}
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.imagery.answer(Asked(self.path, query, dict(self.headers), body))
        if answer == "hang up":
            self.close_connection = True
            return
        self.send_response(answer.status)
        for name, value in {"Content-Length": len(answer.body), **answer.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(answer.body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # A client that was killed is no fault here.
            super().handle_error(request, client_address)


@contextmanager
def serving(source, host="127.0.0.1"):
    with _Server((host, 0), _Handler) as server:
        server.imagery = ImageryServer(source, f"http://{host}:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.imagery
        finally:
            server.shutdown()
