"""Reading, keeping, uploading and previewing imagery, on real pixels."""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import cv2
import shapely

from benchmarks.drafting import peak_mb
from benchmarks.support.app import Api, new_app
from benchmarks.support.report import Report
from benchmarks.support.town import TOWN, repeated_town, town_tiles
from inference.geo import Tile, Window
from inference.imagery.kept import write_geotiff
from inference.imagery.memory import MemorySource
from inference.imagery.opening import open_imagery
from inference.imagery.source import Source

PIECE_BYTES = 8 << 20


def core_seconds(work: Callable[[], object]) -> float:
    """The best of three."""
    times = []
    for _ in range(3):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def middle_tile(source: Source, z: int) -> Tile:
    lon, lat = shapely.get_coordinates(shapely.centroid(source.footprint))[0]
    return Tile.at(lon, lat, z)


def time_reading(report: Report, geotiff: Path) -> None:
    def speed(name: str, window: Window, work: Callable[[], object]) -> None:
        report.figure(name, window.width_px * window.height_px / 1e6 / core_seconds(work), "Mpx/s")

    cv2.setNumThreads(1)
    utm, fine = open_imagery(geotiff), open_imagery(TOWN)
    block = middle_tile(utm, 15).window(19).grown(150)
    town, coarser = middle_tile(fine, 16).window(19), Window.covering(block.box, 18.4)
    seen = MemorySource(block, utm.read(block))
    speed("A block from a JPEG GeoTIFF in UTM, one core", block, lambda: utm.read(block))
    speed("  from a 0.13 m one, halved", town, lambda: fine.read(town))
    with town_tiles() as template:
        tiles = open_imagery(template)
        speed("  from a loopback tile server", block, lambda: tiles.read(block))
    speed("  from memory, at zoom 18.4", coarser, lambda: seen.read(coarser))
    with tempfile.TemporaryDirectory() as folder:
        kept = Path(folder, "kept.tif")
        speed("Keeping a block", block, lambda: write_geotiff(kept, block, seen.pixels))
        speed("  and reading it back", block, lambda: open_imagery(kept).read(block))


def upload(ops: Api, project: str, geotiff: Path, size: int) -> int:
    """The file, with bytes that no reader looks at after it to make up the size."""
    upload_id: int = ops.post(f"{project}/uploads/", name=geotiff.name, size=size)["id"]
    filler = os.urandom(PIECE_BYTES)
    with geotiff.open("rb") as file:
        for offset in range(0, size, PIECE_BYTES):
            piece = (file.read(PIECE_BYTES) + filler)[: min(PIECE_BYTES, size - offset)]
            ops.send("PUT", f"/api/uploads/{upload_id}/?offset={offset}", data=piece)
    return upload_id


def time_app(report: Report, geotiff: Path, upload_gb: float) -> None:
    with new_app() as app:
        supervisor = app.start()
        project_id, people = app.add_project()
        ops, project = people["ops"], f"/api/projects/{project_id}"
        started = time.perf_counter()
        upload_id = upload(ops, project, geotiff, int(upload_gb * 1e9))
        source = ops.post(f"{project}/sources/", name="Town", way="upload", upload_ids=[upload_id])
        report.figure(f"Uploading and adding {upload_gb:g} GB", time.perf_counter() - started, "s")
        for z in (19, 17, 15, 14):
            _, x, y = middle_tile(open_imagery(geotiff), z)
            started = time.perf_counter()
            ops.send("GET", f"/api/sources/{source['id']}/tiles/{z}/{x}/{y}")
            report.figure(
                f"A map tile of zoom {z}, no overviews", 1000 * (time.perf_counter() - started), "ms"
            )
        report.at_most(
            "Peak memory of any process", max(map(peak_mb, descendants(supervisor.pid))), 600, "MB"
        )


def descendants(pid: int) -> list[int]:
    children = map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())
    return [each for child in children for each in (child, *descendants(child))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upload-gb", type=float, default=3)
    options, report = parser.parse_args(), Report()
    geotiff = repeated_town(5.2)
    time_reading(report, geotiff)
    time_app(report, geotiff, options.upload_gb)
    report.finish()


if __name__ == "__main__":
    main()
