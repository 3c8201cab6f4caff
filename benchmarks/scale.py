"""Many contractors, a large job, more workers, and every page at usual and at ten times usual size."""

import argparse
import os
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import shapely

from benchmarks.approval import log_in, milliseconds
from benchmarks.support.app import Api, App, new_app
from benchmarks.support.crew import EDITS_PER_CELL, working
from benchmarks.support.report import Report
from benchmarks.support.services import wait_until
from benchmarks.support.town import repeated_town, town_tiles
from inference.geo import Box, area_km2
from inference.imagery.opening import open_imagery

USUAL_PINS = 100_000
SHIFT_S = 30
PAGE_MS = 1000
SEED = "benchmarks.support.big_project.seed"
LOOPBACK = "127.0.0.1"
THOUSAND_KM2 = Box(85.5, 27.6, 85.5, 27.6).grown(15_812)


def crowd(report: Report) -> None:
    with new_app(team=True) as app:
        app.start()
        _edit_together(report, app, 50, "PostgreSQL", p95_limit_ms=150)


def crowd_on_sqlite(report: Report) -> None:
    with town_tiles() as url, new_app(ROOFPIN_PRIVATE_NETWORKS=LOOPBACK) as app:
        app.start()
        project_id, people = app.add_project()
        _submit(people["ops"], project_id, THOUSAND_KM2, _tile_source(people["ops"], project_id, url))
        _edit_together(report, app, 10, "SQLite, during a job")
        report.at_most('  "database is locked" in the log', app.log.read_text().count("is locked"), 0)


def large_job(report: Report) -> None:
    with town_tiles() as url, new_app(team=True, ROOFPIN_PRIVATE_NETWORKS=LOOPBACK) as app:
        app.start()
        project_id, people = app.add_project()
        source_id, began = _tile_source(people["ops"], project_id, url), time.perf_counter()
        _submit(people["ops"], project_id, THOUSAND_KM2, source_id)
        report.at_most("A job of 1,000 km² is accepted in", time.perf_counter() - began, 1, "s")
        leases = f"/api/projects/{project_id}/leases/"
        wait_until(lambda: people["contractor1"].post(leases)["reviews"], "the first cell", pause_s=0.2)
        report.at_most(
            "  and its first cell is in a contractor's hands after", time.perf_counter() - began, 10, "s"
        )


def workers(report: Report) -> None:
    geotiff = repeated_town(5.2)
    box = Box(*shapely.bounds(open_imagery(geotiff).footprint).tolist()).grown(-100)
    with new_app(team=True, ROOFPIN_IMAGERY_ROOTS=str(geotiff.parent)) as app:
        app.run("prepare")
        app.start("web")
        speeds = []
        for count, core in enumerate(sorted(os.sched_getaffinity(0))[:2], 1):
            os.sched_setaffinity(app.spawn("worker", "drafting").pid, {core})
            app.spawn("scheduler")
            _time_job(app, geotiff, box.grown(-1500))  # Loads the model.
            speeds.append(area_km2(box.polygon) / _time_job(app, geotiff, box))
            report.figure(f"One-core workers: {count}", speeds[-1], "km²/s")
        report.at_least("  two against one", speeds[1] / speeds[0], 1.8, "times")


def pages(report: Report) -> None:
    usual, large = (dict(_time_everything(pins)) for pins in (USUAL_PINS, 10 * USUAL_PINS))
    print(f"{'Milliseconds for':<40}{USUAL_PINS:>12,} pins{10 * USUAL_PINS:>12,} pins")
    for name in sorted(large, key=large.__getitem__, reverse=True):
        print(f"{name:<40}{usual[name]:>17,.0f}{large[name]:>17,.0f}")
    # These handle every pin, so their time must grow with the pins.
    whole = {"api-export", "backup", "restore"}
    slowest = max(large.keys() - whole, key=large.__getitem__)
    report.at_most(f"The slowest page with a million pins ({slowest})", large[slowest], PAGE_MS, "ms")
    report.at_most(
        "Export, backup and restore grow by at most", max(large[n] / usual[n] for n in whole), 13, "times"
    )


def _time_everything(pins: int) -> Iterator[tuple[str, float]]:
    with new_app(team=True) as app, new_app() as empty:
        app.run("prepare")
        app.start("web")
        project_id, people = app.add_project(contractors=10)
        app.call(SEED, project_id, pins)
        log_in(admin := people["admin"])
        for name, path in app.call("benchmarks.support.audit.readable_urls", project_id).items():
            answers = [admin.session.get(app.url + path) for _ in range(1 if name == "api-export" else 3)]
            if answers[0].status_code >= 500:
                raise RuntimeError(f"{path} failed: {app.log.read_text()}")
            if answers[0].ok:
                yield name, 1000 * statistics.median(answer.elapsed.total_seconds() for answer in answers)
        backup = str(app.data_dir / "backup.zip")
        yield "backup", milliseconds(lambda: app.run("backup", backup))
        yield "restore", milliseconds(lambda: empty.run("restore", backup))


def _edit_together(
    report: Report, app: App, count: int, label: str, p95_limit_ms: float | None = None
) -> None:
    project_id, people = app.add_project(contractors=count, check_percent=0)
    app.call(SEED, project_id, USUAL_PINS)
    with working([people[f"contractor{n + 1}"] for n in range(count)], lambda: project_id) as shift:
        time.sleep(EDITS_PER_CELL)  # Until all have begun.
        shift.edit_ms.clear()
        time.sleep(SHIFT_S)
    report.at_least(
        f"{count} contractors on {label}: edits a second", len(shift.edit_ms) / SHIFT_S, 0.9 * count
    )
    p95_ms = statistics.quantiles(shift.edit_ms, n=20)[-1]
    if p95_limit_ms:
        report.at_most("  saving an edit, p95", p95_ms, p95_limit_ms, "ms")
    else:
        report.figure("  saving an edit, p95", p95_ms, "ms")
    report.at_most("  errors", len(shift.errors), 0)


def _time_job(app: App, geotiff: Path, box: Box) -> float:
    project_id, people = app.add_project()
    ops = people["ops"]
    source = ops.post(f"/api/projects/{project_id}/sources/", name="Town", way="folder", path=str(geotiff))
    began = time.perf_counter()
    ops.finished_job(_submit(ops, project_id, box, source["id"]))
    return time.perf_counter() - began


def _tile_source(ops: Api, project_id: int, url: str) -> int:
    settings = {"lon": 85.5, "lat": 27.6, "zoom": 19}
    return int(
        ops.post(f"/api/projects/{project_id}/sources/", name="Town", way="url", url=url, **settings)["id"]
    )


def _submit(ops: Api, project_id: int, box: Box, source_id: int) -> int:
    areas = [{"name": "Town", "bbox": box}]
    return int(ops.post(f"/api/projects/{project_id}/jobs/", source_id=source_id, areas=areas)["id"])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (crowd, crowd_on_sqlite, large_job, workers, pages)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    report = Report()
    for name in parser.parse_args().parts:
        parts[name](report)
    report.finish()
