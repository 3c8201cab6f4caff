"""Drafting speed and memory through each interface, beside a stock U-Net loop on the same cores."""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import shapely

from benchmarks.support import stock_loop
from benchmarks.support.app import new_app
from benchmarks.support.paths import REAL_DATA, REPO
from benchmarks.support.report import Report
from benchmarks.support.town import repeated_town, town_tiles
from inference.geo import Box, area_km2
from inference.imagery.opening import open_imagery

GOAL = 20
MEMORY_LIMIT_MB = 1500
PARTS = ("command", "job", "tiles", "small", "int8")


def peak_mb(pid: int) -> float:
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1000 if found else 0


def time_command(*arguments: object) -> tuple[float, float]:
    """Seconds from start to exit, and peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, REPO / "manage.py", "detect", *arguments, "-o", f"{folder}/pins.geojson"]
        started, megabytes = time.perf_counter(), 0.0
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
        while process.poll() is None:
            megabytes = max(megabytes, peak_mb(process.pid))
            time.sleep(0.02)
    if process.returncode:
        sys.exit("The detect command failed.")
    return time.perf_counter() - started, megabytes


def time_job(geotiff: Path, box: Box, **source: object) -> tuple[float, float]:
    """Seconds from submitting to done on a warm worker, and the worker's peak megabytes."""
    with new_app(ROOFPIN_IMAGERY_ROOTS=str(geotiff.parent), ROOFPIN_PRIVATE_NETWORKS="127.0.0.1") as app:
        supervisor = app.start()
        seconds = 0.0
        corner = Box(box.west, box.south, box.west + 0.002, box.south + 0.002)
        for area in (corner, box):
            project_id, people = app.add_project()
            ops, project = people["admin"], f"/api/projects/{project_id}"
            source_id = ops.post(f"{project}/sources/", name="Town", **source)["id"]
            started = time.perf_counter()
            job = ops.post(f"{project}/jobs/", source_id=source_id, areas=[{"name": "Town", "bbox": area}])
            state = ops.finished_job(job["id"], timeout_s=3600)["state"]
            seconds = time.perf_counter() - started
            if state != "done":
                sys.exit(f"The job ended as {state}: {app.log.read_text()}")
        children = Path(f"/proc/{supervisor.pid}/task/{supervisor.pid}/children").read_text().split()
        return seconds, max(peak_mb(int(pid)) for pid in children)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side-km", type=float, default=5.2)
    parser.add_argument("--stock-s", type=float, default=15, help="how long each stock loop is timed")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    options, report = parser.parse_args(), Report()
    geotiff = repeated_town(options.side_km)
    # UTM's grid is turned a little, so a box must keep off the corners.
    box = Box(*shapely.bounds(open_imagery(geotiff).footprint).tolist()).grown(-16 * options.side_km)
    stock = stock_loop.km2_per_s(stock_loop.eager_network(), geotiff, options.stock_s)
    report.figure(f"Stock loop, fp32 eager (the area is {area_km2(box.polygon):.1f} km²)", stock, "km²/s")

    def judge(name: str, seconds: float, megabytes: float, has_goal: bool = False) -> float:
        speed = area_km2(box.polygon) / seconds
        report.figure(name, speed, "km²/s")
        if has_goal:
            report.at_least("  times the stock loop", speed / stock, GOAL)
        else:
            report.figure("  times the stock loop", speed / stock)
        report.at_most("  peak memory", megabytes, MEMORY_LIMIT_MB, "MB")
        return speed

    bbox = ("--bbox", ",".join(map(str, box)))
    if "command" in options.parts:
        speed = judge(
            "detect, from a GeoTIFF, start-up included", *time_command(geotiff, *bbox), has_goal=True
        )
        if "int8" in options.parts:
            int8 = stock_loop.km2_per_s(stock_loop.int8_network(), geotiff, options.stock_s / 3)
            report.figure("  times the stock loop in OpenVINO int8", speed / int8)
    if "job" in options.parts:
        judge("Celery job, from a GeoTIFF", *time_job(geotiff, box, way="folder", path=str(geotiff)))
    if "tiles" in options.parts:
        with town_tiles() as url:
            judge("detect, from a tile server on the same cores", *time_command(url, *bbox))
            place = {"lon": box.west, "lat": box.south, "zoom": 19, "requests_per_s": 100_000}
            judge("Celery job, from that server", *time_job(geotiff, box, way="url", url=url, **place))
    if "small" in options.parts:
        scene = REAL_DATA / "rooftops" / "val" / "nepal-banepa" / "imagery"
        report.at_most("detect, one small scene, warm", min(time_command(scene)[0] for _ in range(2)), 3, "s")
    report.finish()


if __name__ == "__main__":
    main()
