"""From a bounding box to approved KML, through the pages of the real app with a real worker."""

import math

import pytest
from playwright.sync_api import expect

from benchmarks.support.app import PASSWORD, new_app
from benchmarks.support.browser import log_in
from benchmarks.support.review_page import ReviewPage
from inference.geo import Box, Tile
from qc.exchange.formats.reading import read_pins
from tests.support.axe import serious_violations
from tests.support.needs import team_programs
from tests.support.village import CENTRE_LON, MIDDLE, village_file

CELL = Box(*Tile.at(CENTRE_LON + 0.0005, MIDDLE.centre_lat + 0.0005, 18).box).grown(-1)
# About a metre: a mouse is no finer than a screen pixel.
NEAR_DEG = 1e-5


@pytest.mark.parametrize("team", [False, True], ids=["sqlite", "postgresql and redis"])
def test_a_move_a_deletion_and_an_addition_reach_the_kml(team, new_page, tmp_path):
    if team:
        team_programs()
    with new_app(team=team) as app:
        app.start()
        project_id, _ = app.add_project()
        ops, contractor = new_page(base_url=app.url), new_page(base_url=app.url)
        log_in(ops, app.url, "ops", PASSWORD)
        log_in(contractor, app.url, "contractor1", PASSWORD)
        draft(ops, project_id)
        drafts, moved_to, added_at = correct(contractor, project_id)
        pins = approve_and_export(ops, tmp_path / "pins.kml")

    by_id = {pin.attributes["pin_id"]: pin for pin in pins}
    moved, [added] = by_id[drafts[0]["id"]], [pin for pin in pins if pin.attributes["origin"] == "added"]
    assert (moved.attributes["origin"], moved[:2]) == ("moved", pytest.approx(moved_to, abs=NEAR_DEG))
    assert drafts[1]["id"] not in by_id
    assert added[:2] == pytest.approx(added_at, abs=NEAR_DEG)
    assert len(pins) == len(drafts) > 5
    assert {(pin.attributes["reviewer"], pin.attributes["approver"]) for pin in pins} == {
        ("contractor1", "ops")
    }


def draft(ops, project_id):
    ops.goto(f"/projects/{project_id}/sources/new/")
    ops.set_input_files("#files", village_file())
    ops.click("#add")
    ops.get_by_role("link", name="Start a job").click()
    ops.get_by_label("Bounding box").fill(f"{CELL.south}, {CELL.west}, {CELL.north}, {CELL.east}")
    ops.get_by_label("Name").fill("Hill village")
    expect(ops.get_by_role("alert")).to_contain_text("swapped")
    ops.get_by_label("Bounding box").fill(", ".join(map(str, CELL)))
    ops.keyboard.press("Enter")
    expect(ops.locator("#estimate")).to_contain_text("0.022 km²")
    assert serious_violations(ops) == []
    ops.get_by_role("button", name="Submit job").click()
    expect(ops.locator("#state")).to_have_text("Drafted", timeout=120_000)
    assert serious_violations(ops) == []


def correct(contractor, project_id):
    desk = ReviewPage(contractor, f"/projects/{project_id}/review/")
    desk.ready()
    drafts = desk.review["pins"]
    first, second = ((pin["lon"], pin["lat"]) for pin in drafts[:2])
    corners = [(lon, lat) for lon in CELL.grown(-8)[::2] for lat in CELL.grown(-8)[1::2]]
    moved_to, added_at, *_ = sorted(corners, key=lambda spot: -room_at(spot, desk.review))
    desk.drag(first, moved_to)
    desk.click(second)
    desk.click(added_at)
    desk.press("Enter")
    assert not desk.ready()
    desk.wait_until_saved()
    return drafts, moved_to, added_at


def room_at(spot, review):
    taken = [(pin["lon"], pin["lat"]) for pin in review["pins"]] + review["hints"]
    return min(math.dist(spot, other) for other in taken)


def approve_and_export(ops, path):
    ops.get_by_role("link", name="Approve").click()
    ops.get_by_role("link", name="one by one").click()
    expect(ops.get_by_text("From the draft: 1 added, 1 moved, 1 deleted")).to_be_visible()
    ops.wait_for_timeout(350)  # The page takes anything quicker for a bounced key.
    with ops.expect_response("**/approve/"):
        ops.keyboard.press("Enter")
    ops.get_by_role("link", name="Export").click()
    expect(ops.locator("#figures")).to_contain_text("100")
    with ops.expect_download() as download:
        ops.click("#download")
    download.value.save_as(path)
    return list(read_pins(path))
