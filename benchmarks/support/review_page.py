"""The review page, worked with real keys and clicks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import shapely
from playwright.sync_api import Browser, Page, expect

from benchmarks.support.app import PASSWORD, Api, App
from benchmarks.support.browser import log_in
from benchmarks.support.services import wait_until
from inference.geo import lonlat_to_px

MODULE = "import('/static/js/review/pins-page.js')"
# In one step, since the page may replace the picture between two.
PICTURE_BOX = """() => {
  const box = document.querySelector("#map img.picture")?.getBoundingClientRect();
  return box?.width && box.toJSON();
}"""
PRELOADED = """(session.drained || session.screens.ahead.length > 4) && session.screens.ahead.every(
  ({reviews, sheet}) => reviews.flatMap((one) => session.page.pictures(one, sheet))
    .every((url) => session.pictureUrl(url)))"""


def draft_folder(ops: Api, project_id: int, imagery: Path, land: shapely.Geometry) -> int:
    """Runs a job whose area is served before any other, and returns its id."""
    folder = {"name": "Imagery", "way": "folder", "path": str(imagery.resolve())}
    source = ops.send("POST", f"/api/projects/{project_id}/sources/", json=folder).json()
    area = {"name": "Town", "priority": 100, "geometry": shapely.geometry.mapping(land)}
    job = ops.post(f"/api/projects/{project_id}/jobs/", source_id=source["id"], areas=[area])
    return int(ops.finished_job(job["id"])["id"])


@contextmanager
def logged_in_page(browser: Browser, app: App, username: str) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        log_in(page, app.url, username, PASSWORD)
        yield page


class ReviewPage:
    def __init__(self, page: Page, url: str) -> None:
        """Opens the page for the first time in this browser, and closes the guide."""
        self.page, self.url = page, url
        page.goto(url)
        page.get_by_role("dialog", name="How to review").wait_for()
        page.keyboard.press("Enter")

    def ask(self, expression: str) -> Any:
        """Reads the page's `editor` or `session`."""
        return self.page.evaluate(f"{MODULE}.then(({{editor, session}}) => {expression})")

    @property
    def review(self) -> Any:
        return self.ask("editor.review")

    def ready(self) -> bool:
        """Waits for a screen that can be submitted. It is False once there are no more."""
        self.page.locator("#submit:enabled:visible, #all-done:visible").wait_for()
        return self.page.locator("#submit").is_visible()

    def wait_until_saved(self) -> None:
        expect(self.page.locator("#saved")).to_have_text("All saved", timeout=60_000)

    def wait_until_preloaded(self) -> None:
        wait_until(lambda: self.ask(PRELOADED), "the next cells", pause_s=0.05)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def points(self, *places: tuple[float, float]) -> list[tuple[float, float]]:
        """Where on the screen the picture shows these places, by the picture's own box."""
        shown = self.page.wait_for_function(PICTURE_BOX).json_value()
        west, south, east, north = self.ask("editor.review.picture.box")
        (left, top), (right, bottom) = lonlat_to_px(west, north, 0), lonlat_to_px(east, south, 0)
        return [
            (
                float(shown["x"] + shown["width"] * (x - left) / (right - left)),
                float(shown["y"] + shown["height"] * (y - top) / (bottom - top)),
            )
            for x, y in (lonlat_to_px(lon, lat, 0) for lon, lat in places)
        ]

    def click(self, place: tuple[float, float]) -> None:
        self.page.mouse.click(*self.points(place)[0])

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        first, last = self.points(start, end)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        self.page.mouse.move(*last, steps=2)
        self.page.mouse.up()
