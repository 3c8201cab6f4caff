"""Times the dashboard and approval through the real server, in a project of a million pins."""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial

from benchmarks.support.app import PASSWORD, Api, new_app
from benchmarks.support.report import Report

PAGE_MS = 1000
CELL_MS = 100


def milliseconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - start)


def log_in(ops: Api) -> None:
    """Pages take a login, not a token."""
    ops.send("GET", "/login/")
    form = {"username": "ops", "password": PASSWORD, "csrfmiddlewaretoken": ops.session.cookies["csrftoken"]}
    ops.send("POST", "/login/", data=form)


def time_pages(report: Report, ops: Api, project: str) -> None:
    area = ops.get(f"/api{project}/areas/")[0]["id"]
    pages = {
        "Project dashboard": f"{project}/",
        "Area dashboard": f"/areas/{area}/",
        "Progress map, whole project": f"/api{project}/progress/map/",
        "Progress map, one area's cells": f"/api{project}/progress/map/?area={area}",
        "Pay sheet": f"/api{project}/pay/?first_day=2020-01-01&last_day=2100-01-01",
        "Approval queue": f"{project}/approvals/",
        "The next 100 cells to approve": f"/api{project}/approvals/",
    }
    for name, path in pages.items():
        times = [milliseconds(partial(ops.send, "GET", path)) for _ in range(5)]
        report.at_most(f"{name}, median", statistics.median(times), PAGE_MS, "ms")


def time_cells(report: Report, ops: Api, project: str) -> None:
    ids = ops.get(f"/api{project}/approvals/")["reviews"]
    calls = {
        "Opening a cell": [partial(ops.get, f"/api/reviews/{pk}/approval/") for pk in ids],
        "Approving a cell": [partial(ops.post, f"/api/reviews/{pk}/approve/", opened=True) for pk in ids],
    }
    for name, each in calls.items():
        report.at_most(f"{name}, p95", statistics.quantiles(map(milliseconds, each), n=20)[-1], CELL_MS, "ms")


def time_bulk(report: Report, ops: Api, project: str) -> None:
    people = ops.get(f"/api{project}/progress/")["people"]
    account = next(each for each in people if not each["failing_checks"])
    person = f"/api{project}/people/{account['user']}"
    for pk in ops.post(f"{person}/sample/")["reviews"]:
        ops.post(f"/api/reviews/{pk}/approve/", opened=True)
    for name, verb, counted in (
        ("Approving", "approve-rest", "approved"),
        ("Reopening", "reopen", "reopened"),
    ):
        start = time.perf_counter()
        cells = ops.post(f"{person}/{verb}/")[counted]
        report.figure(f"{name} {cells:,} cells in bulk", time.perf_counter() - start, "s")


def measure(ops: Api, project_id: int) -> None:
    report = Report()
    log_in(ops)
    for step in (time_pages, time_cells, time_bulk):
        step(report, ops, f"/projects/{project_id}")
    report.finish()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pins", type=int, default=1_000_000)
    parser.add_argument("--team", action="store_true", help="on PostgreSQL and Redis")
    options = parser.parse_args()
    with new_app(team=options.team) as app:
        app.start()
        project_id, people = app.add_project(contractors=10)
        made = app.call("benchmarks.support.big_project.seed", project_id, options.pins)
        print(f"{made['pins']:,} pins in {made['cells']:,} cells", flush=True)
        measure(people["ops"], project_id)
