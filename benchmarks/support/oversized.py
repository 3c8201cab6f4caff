"""Files that are each just past one of the documented limits."""

import gzip
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import rasterio

MB = 1 << 20


def zipped(members: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def rows(count: int) -> bytes:
    return b"lon,lat\n" + b"85.52,27.63\n" * count


def pin_files() -> Iterator[tuple[str, bytes, str]]:
    """Each file's name, its content, and words that its refusal must hold."""
    yield "packed-500-times.kmz", zipped({"doc.kml": b" " * 200 * MB}), "200 times"
    yield "packed-500-times.csv.gz", gzip.compress(rows(10_000_000)), "200 times"
    yield "10001-files.zip", zipped({f"{n}.csv": b"" for n in range(10_001)}), "10,000"
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    yield "entities.kml", f'<!DOCTYPE kml [<!ENTITY e0 "ha">{entities}]><kml>&e9;</kml>'.encode(), "entit"
    yield "nested.kml", b"<kml>" + b"<Folder>" * 1_000_000, "deep"
    yield "nested.geojson", b'{"type": "FeatureCollection", "features": [' + b"[" * 1_000_000, "deep"
    yield "2001-columns.csv", b"lon,lat" + b",x" * 1999 + b"\n85.52,27.63" + b",1" * 1999, "2,000"
    yield "long-line.csv", b"lon,lat,note\n85.52,27.63," + b"x" * 100 * MB, "8 MB"
    feature = {"type": "Feature", "geometry": None, "properties": {"note": "x" * 100 * MB}}
    collection = {"type": "FeatureCollection", "features": [feature]}
    yield "large-feature.geojson", json.dumps(collection).encode(), "32 MB"


def write_one_tile_geotiff(path: Path) -> None:
    """A few kilobytes that would unpack to 1.2 GB at the first read."""
    place = {"crs": "EPSG:32645", "transform": rasterio.Affine(0.3, 0, 350_000, 0, -0.3, 3_060_000)}
    shape = {"width": 20_000, "height": 20_000, "count": 3, "dtype": "uint8"}
    shape |= {"tiled": True, "blockxsize": 20_000, "blockysize": 20_000}
    rasterio.open(path, "w", "GTiff", compress="deflate", sparse_ok=True, **place, **shape).close()
