"""Times the review page and its API over the real town, in a project that holds months of other work."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import uuid4

import numpy as np
from playwright.sync_api import Browser

from benchmarks.support.app import Api, App
from benchmarks.support.report import Report
from benchmarks.support.review_page import ReviewPage, draft_folder, logged_in_page
from benchmarks.support.town import TOWN
from inference.geo import Box
from inference.imagery.opening import open_imagery

SLOW_LINK = {"offline": False, "latency": 300, "downloadThroughput": 125_000, "uploadThroughput": 125_000}
SECONDS_A_CELL = 10
CROWD = 5000
OVERVIEW_PINS = 100_000

# From Enter until a frame has been painted with the next screen's pictures.
WATCH_NEXT_CELL = """() => {
window.timed = new Promise((done) => addEventListener("keydown", async (event) => {
  const frame = () => new Promise(requestAnimationFrame);
  const shown = () => !document.querySelector("#submit").disabled
    && [...document.querySelectorAll("#map img.picture")].every((image) => image.complete);
  do await frame(); while (!shown() && document.querySelector("#all-done").hidden);
  setTimeout(() => done(performance.now() - event.timeStamp));
}, { once: true })); }"""
# The frames, and the time spent in script, from a click until the canvas changes under it.
WATCH_EDIT = """([x, y]) => {
  const canvas = document.querySelector(".pin-canvas"), { left, top } = canvas.getBoundingClientRect();
  const pixel = () => canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data.join();
  const before = pixel();
  window.timed = new Promise((done) => addEventListener("pointerup", async (event) => {
    let frames = 0;
    do { await new Promise(requestAnimationFrame); frames++; } while (pixel() === before && frames < 60);
    done([frames, performance.now() - event.timeStamp]);
  }, { once: true }));
}"""
WATCH_FRAMES = """() => { window.timed = new Promise(async (done) => {
  const times = [];
  let panning = true;
  addEventListener("pointerup", () => setTimeout(() => { panning = false; }, 100), { once: true });
  while (panning) times.push(await new Promise(requestAnimationFrame));
  done(times);
}); }"""


def measure(app: App, browser: Browser, report: Report, pins: int, cells: int) -> None:
    project_id, people = app.add_project(contractors=4, check_percent=5)
    stored = app.call("benchmarks.support.big_project.seed", project_id, pins)["pins"]
    overview_id = app.call("benchmarks.support.review_seeds.gather_job", project_id, OVERVIEW_PINS)
    # The town has about six cells for each that the timings need, so a short run drafts a strip of it.
    town = Box(*open_imagery(TOWN).footprint.bounds)
    strip = town._replace(east=town.west + (town.east - town.west) * min(cells / 30 + 0.1, 1))
    job_id = draft_folder(people["ops"], project_id, TOWN.parent, strip.polygon)
    app.call("benchmarks.support.review_seeds.crowd_cell", job_id, "contractor2", CROWD)
    report.at_least("Pins in the database", stored, pins)
    _time_api(people["contractor1"], project_id, report, cells)
    url = f"{app.url}/projects/{project_id}/review/"
    with logged_in_page(browser, app, "contractor2") as page:
        desk = ReviewPage(page, url)
        _time_panning(desk, report)
        desk.press("Enter")
        _time_page(desk, report, cells)
    with logged_in_page(browser, app, "contractor3") as page:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_LINK)
        first: list[float] = []
        with _timed(first):
            desk = ReviewPage(page, url)
            desk.ready()
        report.figure("Slow link: first visit, until the first cell", first[0] / 1000, "s")
        waits = [_next_cell_ms(desk, SECONDS_A_CELL) for _ in range(math.ceil(cells / 3))]
        report.at_most(
            f"Slow link, {SECONDS_A_CELL} s a cell: next cell, worst of {len(waits)}", max(waits), 200, "ms"
        )
    with logged_in_page(browser, app, "ops") as page:
        overview: list[float] = []
        with _timed(overview):
            page.goto(f"{app.url}/jobs/{overview_id}/", wait_until="commit")
            shown = int(page.locator("#map[data-pins]").get_attribute("data-pins") or 0)
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        report.at_most(f"Job overview of {shown:,} pins", overview[0], 1000, "ms")


def _time_api(api: Api, project_id: int, report: Report, cells: int) -> None:
    url = f"/api/projects/{project_id}"
    opening: list[float] = []
    saving: list[float] = []
    for _ in range(2 * cells):
        with _timed(opening):
            review = api.post(f"{url}/leases/", sheet_size=1)["reviews"][0]
            api.send("GET", review["picture"]["url"])
        pin = {"pin": str(uuid4()), "after": {"lon": review["box"][0], "lat": review["box"][1]}}
        for step in ({"action": "add", **pin}, {"action": "delete", "pin": pin["pin"]}, {"action": "submit"}):
            with _timed(saving):
                saved = api.post(
                    f"{url}/edits/", edits=[{"id": str(uuid4()), "review": review["id"], **step}]
                )
            assert saved["receipts"][0]["outcome"] == "applied"
    report.at_most("Opening a cell (lease and picture), p95", float(np.percentile(opening, 95)), 100, "ms")
    report.at_most("Saving an edit, p95", float(np.percentile(saving, 95)), 100, "ms")


def _time_panning(desk: ReviewPage, report: Report) -> None:
    desk.wait_until_preloaded()
    page, count = desk.page, desk.ask("editor.pins.length")
    page.mouse.move(100, 400)
    page.evaluate(WATCH_FRAMES)
    page.mouse.down()
    for step in range(120):
        page.mouse.move(100 + 40 * math.sin(step / 6), 400 + 40 * math.sin(step / 9))
    page.mouse.up()
    frames_ms = np.diff(page.evaluate("window.timed"))
    assert desk.ask("editor.steps.undos.length") == 0
    report.at_most(f"Panning with {count:,} pins in view, worst frame", round(frames_ms.max()), 50, "ms")


def _time_page(desk: ReviewPage, report: Report, cells: int) -> None:
    drawn, waits = [], []
    for _ in range(cells):
        desk.ready()
        desk.wait_until_preloaded()
        if desk.page.locator("#map").is_visible() and (pins := desk.review["pins"]):
            (point,) = desk.points((pins[0]["lon"], pins[0]["lat"]))
            desk.page.evaluate(WATCH_EDIT, list(point))
            desk.page.mouse.click(*point)
            drawn.append(desk.page.evaluate("window.timed"))
        waits.append(_next_cell_ms(desk, 0.2))
    frames, times_ms = np.transpose(drawn)
    report.at_most(f"An edit is drawn, worst of {len(drawn)}", frames.max(), 1, "frames")
    report.figure("An edit is drawn, median", float(np.median(times_ms)), "ms")
    report.at_most(f"Next cell on screen, worst of {cells}", max(waits), 200, "ms")
    report.figure("Next cell on screen, median", float(np.median(waits)), "ms")


def _next_cell_ms(desk: ReviewPage, after_s: float) -> float:
    desk.page.wait_for_timeout(after_s * 1000)
    shown = desk.ask("session.current.key")
    desk.page.evaluate(WATCH_NEXT_CELL)
    desk.press("Enter")
    waited_ms = float(desk.page.evaluate("window.timed"))
    assert desk.ask("session.current.key") != shown
    return waited_ms


@contextmanager
def _timed(times_ms: list[float]) -> Iterator[None]:
    start = time.perf_counter()
    yield
    times_ms.append((time.perf_counter() - start) * 1000)
