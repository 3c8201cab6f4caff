"""Roof years through the real app: an imported list of sites, a worker, review and the export of leads."""

import argparse
import csv
import io
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import numpy as np

from benchmarks.roof_age import ROOFS_PER_S, TRAIN, write_town
from benchmarks.support.app import Api, App, new_app
from benchmarks.support.report import Report
from benchmarks.support.services import wait_until
from inference.geo import Floats
from inference.roof_age.datasets import CANDIDATES_FILE

LATENCY_MS = 100
WARM_UP_SITES = 5
SCREENS = 40


def draft_sites(app: App, imagery: Path, lon: Floats, lat: Floats) -> tuple[str, dict[str, Api], float]:
    """A new project's path and people, and the seconds from storing the import to its last year."""
    project_id, people = app.add_project()
    ops, project = people["admin"], f"/api/projects/{project_id}"
    source = {"name": "NAIP", "way": "folder", "path": str(imagery)}
    source_id = ops.send("POST", f"{project}/sources/", json=source).json()["id"]
    rows = (f"{x},{y},{n} Orange Grove" for n, (x, y) in enumerate(zip(lon, lat, strict=True)))
    file = {"file": ("sites.csv", "\n".join(["lon,lat,address", *rows]))}
    imported = f"/api/imports/{ops.send('POST', f'{project}/imports/', files=file).json()['id']}/"
    ops.post(f"{imported}preview/", purpose="sites")
    started = time.perf_counter()
    ops.post(f"{imported}store/", source_id=source_id)
    wait_until(lambda: not ops.get(imported)["busy"], "the import", 600, pause_s=0.25)
    job = ops.finished_job(ops.get(imported)["job"], timeout_s=3600)
    seconds = time.perf_counter() - started
    export = ops.send("GET", f"{project}/export/?file_format=csv&drafts=true&pins_only=true")
    leads = list(csv.DictReader(io.StringIO(export.content.decode("utf-8-sig"))))
    dated = sum(bool(lead["roof_interval"] and lead["address"]) for lead in leads)
    if dated != len(lon):
        sys.exit(f"Only {dated} of {len(lon)} sites have a year. The job: {job}\n{app.log.read_text()}")
    return project, people, seconds


def confirmation(review: Any) -> list[dict[str, object]]:
    changes: list[dict[str, object]] = [
        {
            "action": "set_year",
            "pin": roof["pin"],
            "after": {"draft": roof["draft_id"], "answer": roof["draft"]},
        }
        for roof in review["roofs"]
    ]
    changes.append({"action": "submit"})
    return [{"id": str(uuid4()), "review": review["id"], **change} for change in changes]


def time_review(report: Report, project: str, contractor: Api) -> None:
    leases, saves, kilobytes, roofs = [], [], 0.0, 0
    for _ in range(SCREENS):
        started = time.perf_counter()
        reviews = contractor.post(f"{project}/leases/", kind="years", sheet_size=24)["reviews"]
        leases.append(time.perf_counter() - started)
        for review in reviews:
            kilobytes += (
                sum(len(contractor.send("GET", one["url"]).content) for one in review["captures"]) / 1000
            )
            roofs += len(review["roofs"])
            started = time.perf_counter()
            receipts = contractor.post(f"{project}/edits/", edits=confirmation(review))["receipts"]
            saves.append(time.perf_counter() - started)
            if {receipt["outcome"] for receipt in receipts} != {"applied"}:
                sys.exit(f"A cell was not saved: {receipts}")
    report.at_most(
        "  Leasing a cell or a sheet, p95", 1000 * float(np.percentile(leases, 95)), LATENCY_MS, "ms"
    )
    report.at_most("  Saving a cell's years, p95", 1000 * float(np.percentile(saves, 95)), LATENCY_MS, "ms")
    report.figure("  Imagery sent to the reviewer", kilobytes / roofs, "kB/roof")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chips", type=int, default=14, help="the town's side, in chips of 256 px")
    parser.add_argument("--sites", type=int, default=10_000, help="the most scattered sites to take")
    parser.add_argument("--team", action="store_true", help="on PostgreSQL and Redis")
    options, report = parser.parse_args(), Report()
    with TemporaryDirectory() as folder:
        town = Path(folder) / "town"
        lon, lat = write_town(town, options.chips)
        far_lon, far_lat = np.loadtxt(TRAIN / CANDIDATES_FILE, delimiter=",", skiprows=1)[: options.sites].T
        with new_app(team=options.team, ROOFPIN_IMAGERY_ROOTS=f"{folder},{TRAIN}") as app:
            app.start()
            draft_sites(app, town, lon[:WARM_UP_SITES], lat[:WARM_UP_SITES])
            for name, imagery, places in [
                ("in one town", town, (lon, lat)),
                ("scattered over three cities", TRAIN / "imagery", (far_lon, far_lat)),
            ]:
                project, people, seconds = draft_sites(app, imagery, *places)
                count = len(places[0])
                report.at_least(
                    f"{count:,} sites {name}, import included", count / seconds, ROOFS_PER_S, "roofs/s"
                )
                time_review(report, project, people["contractor1"])
    report.finish()


if __name__ == "__main__":
    main()
