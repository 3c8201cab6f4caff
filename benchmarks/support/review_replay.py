"""Makes the corrections that scenes' drafts need through the real page, and counts the actions."""

import math
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from playwright.sync_api import Browser
from scipy.spatial import KDTree

from benchmarks.support.app import Api, App
from benchmarks.support.report import Report
from benchmarks.support.review_page import ReviewPage, draft_folder, logged_in_page
from inference.geo import M_PER_DEGREE, Floats
from inference.rooftops.scenes import Scene, read_mapped_scene
from inference.rooftops.scoring import Counts, Truth

# A wrong pin this near to a missed roof is dragged there, which is one action for two corrections.
DRAG_M = 15
# Nearer than this, a click lands on a pin or a hint instead of the roof.
CLEAR_PX = 11

Place = tuple[float, float]


def measure(app: App, browser: Browser, report: Report, folders: list[Path]) -> None:
    actions: Counter[str] = Counter()
    before, after = [], []
    for folder in folders:
        scene = read_mapped_scene(folder)
        project_id, people = app.add_project(name=scene.name)
        job_id = draft_folder(people["ops"], project_id, folder / "imagery", scene.land)
        truth, drafts = Truth(scene), _pins(people["ops"], job_id)
        with logged_in_page(browser, app, "contractor1") as page:
            replay = Replay(ReviewPage(page, f"{app.url}/projects/{project_id}/review/"), scene, drafts)
            replay.run()
        before.append(truth.score(*drafts.T).counts)
        after.append(truth.score(*_pins(people["ops"], job_id).T).counts)
        actions += replay.actions
        report.figure(f"{scene.name}: actions per 100 roofs", 100 * replay.actions.total() / before[-1].roofs)
    drafted = Counts.total(before)
    report.figure(
        f"Corrections that the drafts need, per 100 of {drafted.roofs:,} roofs", drafted.corrections_per_100
    )
    for name, count in actions.most_common():
        report.figure(f"  {name}, per 100 roofs", 100 * count / drafted.roofs)
    report.at_most("Actions per 100 roofs (100 by hand)", 100 * actions.total() / drafted.roofs, 100)
    report.at_most(
        "Mistakes left after the replay, per 100 roofs", Counts.total(after).corrections_per_100, 2
    )


class Replay:
    def __init__(self, desk: ReviewPage, scene: Scene, drafts: Floats) -> None:
        self.desk, self.drafts = desk, KDTree(drafts)
        _, self.is_wrong, is_missed = Truth(scene).match(*drafts.T)
        self.missed = list(shapely.intersection(shapely.make_valid(scene.buildings[is_missed]), scene.land))
        self.actions: Counter[str] = Counter()

    def run(self) -> None:
        while self.desk.ready():
            screen = self.desk.ask("session.current")
            for index, review in enumerate(screen["reviews"]):
                roofs = self._take_missed(review)
                if not screen["sheet"]:
                    self._correct(review, roofs)
                elif roofs:
                    self.desk.page.get_by_role("button", name="Open cell").nth(index).click()
                    self._correct(review, roofs)
                    self.desk.press("Enter")
                    self.actions["opening and closing cells on sheets"] += 2
            self.desk.press("Enter")
            self.actions["submitting"] += 1
        self.desk.wait_until_saved()

    def _take_missed(self, review: Any) -> list[shapely.Geometry]:
        """The parts on this cell's land of the missed roofs whose middles it holds."""
        land = shapely.build_area(shapely.MultiLineString(review["land"]))
        here = [roof for roof in self.missed if land.intersects(roof.point_on_surface())]
        self.missed = [roof for roof in self.missed if roof not in here]
        return [roof.intersection(land) for roof in here]

    def _correct(self, review: Any, roofs: list[shapely.Geometry]) -> None:
        pins = [(pin["lon"], pin["lat"]) for pin in review["pins"]]
        wrong = [pin for pin in pins if self.is_wrong[self.drafts.query(pin)[1]]]
        for roof in roofs:
            nearest = min(wrong, key=lambda pin: roof.distance(shapely.Point(pin)), default=None)
            if nearest and roof.distance(shapely.Point(nearest)) * M_PER_DEGREE < DRAG_M:
                self.desk.drag(nearest, self._spot_on(roof))
                wrong.remove(nearest)
                self.actions["moving"] += 1
            else:
                self.desk.click(self._spot_on(roof))
                self.actions["adding"] += 1
        for pin in wrong:
            self.desk.click(pin)
            self.actions["deleting"] += 1

    def _spot_on(self, roof: shapely.Geometry) -> Place:
        """Near the roof's middle, and as far as need be from what else a click could hit."""
        middle, (west, south, east, north) = roof.point_on_surface(), roof.bounds
        grid = [(lon, lat) for lon in np.linspace(west, east, 9) for lat in np.linspace(south, north, 9)]
        spots = [(middle.x, middle.y), *(spot for spot in grid if shapely.contains_xy(roof, *spot))]
        spots.sort(key=lambda spot: math.dist(spot, (middle.x, middle.y)))
        hints = [hint for hint in self.desk.review["hints"] if not shapely.contains_xy(roof, *hint)]
        taken = [*self.desk.ask("editor.pins.map(({lon, lat}) => [lon, lat])"), *hints]
        if not taken:
            return spots[0]
        gaps_px = KDTree(self.desk.points(*taken)).query(self.desk.points(*spots))[0]
        return spots[int(np.argmax(np.minimum(gaps_px, CLEAR_PX)))]


def _pins(ops: Api, job_id: int) -> Floats:
    found = ops.get(f"/api/jobs/{job_id}/pins/")
    return np.column_stack([found["lon"], found["lat"]])
