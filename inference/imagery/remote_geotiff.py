"""Opens GeoTIFFs by URL. GDAL gets their bytes from our own fetcher, and never the URL."""

import hashlib
import io
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

import rasterio
from rasterio.io import DatasetReader

from inference.errors import UnreadableImageryError
from inference.imagery.geotiff import SUFFIXES
from inference.imagery.geotiff_file import short_name
from inference.imagery.templates import is_template
from inference.imagery.web.client import Reply, Request
from inference.imagery.web.fetcher import Fetcher

PIECE_BYTES = 512 << 10
HELD_PIECES = 64
ALIAS = "remote.tif"


def is_geotiff_url(url: str) -> bool:
    return not is_template(url) and urlsplit(url).path.lower().endswith(SUFFIXES)


class _Edition(NamedTuple):
    size: int
    name: str  # changes when the file does, so that kept pieces of two editions never mix


class RemoteOpener:
    def __init__(self, fetcher: Fetcher, sign: Callable[[str], str] = str) -> None:
        self._fetcher = fetcher
        self._sign = sign
        self._editions: dict[str, _Edition] = {}
        self._pieces: dict[tuple[str, int], bytes] = {}
        self._lock = threading.Lock()

    @contextmanager
    def __call__(self, url: str, overview: int | None) -> Iterator[DatasetReader]:
        size = self._edition(url).size
        faults: list[Exception] = []

        def read(start: int, count: int) -> bytes:
            # An exception cannot pass through GDAL, so it is put by and raised afterwards.
            try:
                return b"" if faults else self._read(url, start, min(start + count, size))
            except Exception as fault:
                faults.append(fault)
                return b""

        def opener(path: str, mode: str = "rb") -> _File:
            if path != ALIAS:
                raise FileNotFoundError(path)
            return _File(read, size)

        try:
            with rasterio.open(ALIAS, driver="GTiff", overview_level=overview, opener=opener) as dataset:
                yield dataset
        finally:
            if faults:
                raise faults[0] from None

    def _edition(self, url: str) -> _Edition:
        if url not in self._editions:
            reply = self._fetcher.fetch(Request(self._sign(url), {"Range": "bytes=0-0"}), lambda reply: reply)
            if reply is None:
                raise UnreadableImageryError(f"{short_name(url)} is not at that address (HTTP 404).")
            size = reply.headers.get("Content-Range", "").rpartition("/")[2]
            if reply.status != 206 or not size.isdecimal():
                raise UnreadableImageryError(
                    f"The server of {short_name(url)} cannot send parts of a file. Download it and upload it."
                )
            marks = [url, size, reply.headers.get("ETag", ""), reply.headers.get("Last-Modified", "")]
            self._editions[url] = _Edition(int(size), hashlib.sha256(repr(marks).encode()).hexdigest()[:24])
        return self._editions[url]

    def _read(self, url: str, start: int, end: int) -> bytes:
        parts = []
        for index in range(start // PIECE_BYTES, -(-end // PIECE_BYTES)):
            at = index * PIECE_BYTES
            parts.append(self._piece(url, index)[max(start - at, 0) : end - at])
        return b"".join(parts)

    def _piece(self, url: str, index: int) -> bytes:
        if piece := self._pieces.get((url, index)):
            return piece
        size, name = self._edition(url)
        start, end = index * PIECE_BYTES, min((index + 1) * PIECE_BYTES, size)

        def whole(reply: Reply) -> bytes:
            if len(reply.body) != end - start:
                raise ValueError
            return reply.body

        request = Request(
            self._sign(url), {"Range": f"bytes={start}-{end - 1}"}, keep_as=f"files/{name}/{index}"
        )
        if (piece := self._fetcher.fetch(request, whole)) is None:
            raise UnreadableImageryError(f"{short_name(url)} is no longer at its address (HTTP 404).")
        with self._lock:
            self._pieces[url, index] = piece
            if len(self._pieces) > HELD_PIECES:
                del self._pieces[next(iter(self._pieces))]
        return piece


class _File(io.RawIOBase):
    def __init__(self, read: Callable[[int, int], bytes], size: int) -> None:
        self._read, self._size, self._at = read, size, 0

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + (0, self._at, self._size)[whence]
        return self._at

    def read(self, size: int | None = -1) -> bytes:
        data = self._read(self._at, self._size if size is None or size < 0 else size)
        self._at += len(data)
        return data
