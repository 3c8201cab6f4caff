"""Submits a job before each of many faults, while contractors work, and checks that nothing is lost."""

import argparse
import itertools
import os
import random
import sys
import time
from collections.abc import Callable
from typing import Any

import requests

from benchmarks.support import saboteur
from benchmarks.support.app import Api, App, new_app
from benchmarks.support.crew import working
from benchmarks.support.endless_town import SETTINGS, add_source, endless_town
from benchmarks.support.report import Report
from benchmarks.support.services import team_services
from inference.geo import Box, Tile
from tests.support.imagery_server import Answer

CONTRACTORS = 3
BLOCK = Tile.at(85.5, 27.6, 15)
# Four blocks meet here, so each job has seams.
LAND = Box(BLOCK.box.east, BLOCK.box.south, BLOCK.box.east, BLOCK.box.south).grown(200)


class Trial:
    """Every job is the same job, in a project of its own, so all must end with the same pins."""

    def __init__(self, app: App, tiles: Any, jobs: int) -> None:
        self.app, self.tiles = app, tiles
        first, self.people = app.add_project(CONTRACTORS)
        self.unused = [first, *app.call("benchmarks.support.cast.add_twins", first, jobs + 1)]
        self.ops, self.projects, self.jobs = self.people["ops"], list[int](), list[int]()

    def submit(self) -> int:
        project_id = self.unused.pop(0)
        source_id = patiently(add_source, self.ops, project_id, self.tiles)
        url, areas = f"/api/projects/{project_id}/jobs/", [{"name": "Town", "bbox": LAND}]
        job = patiently(
            lambda: (
                next(iter(self.ops.get(url)), None) or self.ops.post(url, source_id=source_id, areas=areas)
            )
        )
        self.projects.append(project_id)
        return int(job["id"])

    def run(self, faults: saboteur.Faults, count: int, report: Report, label: str) -> None:
        self.ops.finished_job(self.submit())
        contractors: list[Api] = [self.people[f"contractor{n + 1}"] for n in range(CONTRACTORS)]
        with working(contractors, lambda: random.choice(self.projects[-4:]), pause_s=0.2) as shift:
            for name in itertools.islice(itertools.cycle(faults), count):
                print(f"{label}: {name}", file=sys.stderr)
                self.jobs.append(self.submit())
                # Tiles are fetched at once. The other faults may strike at any stage.
                time.sleep(0 if name.startswith("tiles") else random.uniform(0, 0.5))
                faults[name]()
                # Keeps the queue short, so that the next fault meets its own job.
                patiently(self.ops.finished_job, self.jobs[-4:][0])
            endings = [patiently(self.ops.finished_job, job) for job in self.jobs]
        drafts = self.app.call("benchmarks.support.audit.drafts_by_project")
        calm, *others = (drafts.get(str(project_id)) for project_id in self.projects)
        stored, added_pins = self.app.call("benchmarks.support.audit.stored_edits")
        report.figure(f"{label}: faults, each during a job of {len(calm):,} pins", count)
        report.figure(
            f"{label}: blocks that took a second attempt",
            self.app.call("benchmarks.support.audit.repeated_attempts"),
        )
        report.figure(f"{label}: requests that contractors had to send again", len(shift.errors))
        report.at_least(f"{label}: edits acknowledged", len(shift.acknowledged), 1)
        report.at_most(
            f"{label}: jobs not done in full", sum(job["blocks"].keys() != {"done"} for job in endings), 0
        )
        report.at_most(
            f"{label}: jobs whose pins differ from the calm run's", sum(pins != calm for pins in others), 0
        )
        report.at_most(f"{label}: edits lost", len(shift.acknowledged.keys() - stored.keys()), 0)
        doubled = len(stored.keys() - shift.acknowledged.keys()) + abs(
            added_pins - list(stored.values()).count("add")
        )
        report.at_most(f"{label}: edits doubled", doubled, 0)

    def fail_one_block(self, report: Report) -> None:
        inside = Tile.at(LAND.west + 0.0005, LAND.north - 0.0005, 19)
        self.tiles.fault = lambda asked: (
            "/{}/{}/{}.".format(*inside) in asked.target and Answer(403, b"Forbidden")
        )
        job = self.ops.finished_job(self.submit(), timeout_s=600)
        self.tiles.fault = lambda asked: None
        print(f"The block that always fails is reported as: {job['faults']}")
        report.at_least(
            "Beside a block that always fails: blocks done, of 3", job["blocks"].get("done", 0), 3
        )
        report.at_least("Beside a block that always fails: reasons reported", len(job["faults"]), 1)


def patiently(call: Callable[..., Any], *arguments: object) -> Any:
    """The last fault may still be felt."""
    for _ in range(100):
        try:
            return call(*arguments)
        except requests.RequestException:
            time.sleep(0.3)
    return call(*arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--team", type=int, default=100, help="faults on PostgreSQL and Redis")
    parser.add_argument("--embedded", type=int, default=10, help="kills on SQLite")
    counts = parser.parse_args()
    if os.geteuid():
        sys.exit("This needs root, to mount a small disk that it can fill.")
    random.seed(0)
    report, settings = Report(), SETTINGS | {"ROOFPIN_CLAIM_S": str(saboteur.CLAIM_S)}
    with endless_town() as tiles:
        with new_app(team=False, **settings) as app:
            faults = saboteur.embedded_faults(app)
            Trial(app, tiles, counts.embedded).run(faults, counts.embedded, report, "Embedded")
        with team_services() as (postgres, redis):
            settings |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
            with new_app(team=False, **settings) as app, saboteur.own_disk(app.data_dir):
                app.run("prepare")
                faults, trial = (
                    saboteur.team_faults(app, postgres, redis, tiles),
                    Trial(app, tiles, counts.team),
                )
                trial.run(faults, counts.team, report, "Team")
                trial.fail_one_block(report)
    report.finish()


if __name__ == "__main__":
    main()
