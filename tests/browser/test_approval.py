import pytest
from playwright.sync_api import expect

from inference.geo import Tile
from qc.review.models import Pin, Review
from tests.support.axe import serious_violations
from tests.support.factories import drafted, spot
from tests.support.reviewing import Reviewer


@pytest.fixture
def reviewer(page_of, client_of, project, contractor):
    return Reviewer(client_of(contractor), project)


@pytest.fixture
def cells(project, reviewer):
    """Four submitted cells, each with a pin at its middle. The first has a move, and an unsure addition."""
    drafted(project, [spot(east, south) for south in (0.25, 0.75) for east in (0.25, 0.75)])
    cells = [cell for screen in reviewer.accept_everything() for cell in screen]
    lon, lat = spot(0.1, 0.1)
    reviewer.do(cells[0], "move", cells[0]["pins"][0]["id"], lon=lon, lat=lat)
    reviewer.do(cells[0], "mark", reviewer.add(cells[0], *spot(0.25, 0.25)), unsure=True, note="<b>Tank?</b>")
    return cells


@pytest.fixture
def page(page_of, ops):
    return page_of(ops)


def look_at(page, cell):
    expect(page.locator("#side")).to_have_attribute("data-review", str(cell["id"]))
    page.wait_for_timeout(350)  # Anything less is not a look.


def states(cells):
    return [Review.objects.get(pk=cell["id"]).state for cell in cells]


def test_ops_approve_return_fix_and_take_back_by_key(page, project, cells):
    page.goto(f"/projects/{project.pk}/approvals/cells/")
    look_at(page, cells[0])
    expect(page.get_by_text("From the draft: 1 added, 1 moved")).to_be_visible()
    expect(page.get_by_text("An unsure pin: “<b>Tank?</b>”")).to_be_visible()
    page.locator("#map").hover()
    expect(page.locator("#pin-history")).to_contain_text("Added a pin")
    assert serious_violations(page) == []
    page.keyboard.press("Enter")
    look_at(page, cells[1])
    page.keyboard.press("r")
    page.keyboard.type("Look under the trees\n")
    look_at(page, cells[2])
    page.locator("#map").click()
    page.keyboard.press("Enter")
    look_at(page, cells[3])
    page.keyboard.press("Enter")
    expect(page.get_by_text("No more cells wait here")).to_be_visible()
    page.keyboard.press("b")
    look_at(page, cells[3])
    assert states(cells) == ["approved", "returned", "approved", "submitted"]
    assert Review.objects.get(state="returned").comment == "Look under the trees"
    assert str(Pin.objects.get(deleted=True).pk) == cells[2]["pins"][0]["id"]


def test_verdicts_outlast_a_dropped_link_and_a_changed_cell_comes_back(page, project, cells, reviewer):
    page.goto(f"/projects/{project.pk}/approvals/cells/")
    look_at(page, cells[0])
    page.route("**/approve/", lambda route: route.abort())
    page.keyboard.press("Enter")
    look_at(page, cells[1])
    expect(page.locator("#saved")).to_contain_text("Not saved")
    reviewer.add(cells[1], *spot(0.6, 0.1))
    page.keyboard.press("Enter")
    page.unroute("**/approve/")
    expect(page.locator("#refused")).to_contain_text("changed after you opened it")
    page.keyboard.press("x")
    look_at(page, cells[1])
    expect(page.get_by_text("From the draft: 1 added")).to_be_visible()
    assert states(cells[:2]) == ["approved", "submitted"]


def test_unsent_fixes_and_verdicts_outlast_a_closed_tab(page, project, cells):
    url = f"/projects/{project.pk}/approvals/cells/"
    page.goto(url)
    look_at(page, cells[0])
    page.keyboard.press("x")
    look_at(page, cells[1])
    page.route("**/fixes/", lambda route: route.fulfill(status=403))
    page.locator("#map").click()
    page.keyboard.press("Enter")
    look_at(page, cells[2])
    expect(page.locator("#saved")).to_contain_text("log in again")
    page.close()
    page = page.context.new_page()
    page.goto(url)
    look_at(page, cells[0])
    assert states(cells[:2]) == ["submitted", "approved"]
    assert str(Pin.objects.get(deleted=True).pk) == cells[1]["pins"][0]["id"]


def test_a_cell_whose_picture_fails_can_be_skipped_but_not_approved(page, project, cells):
    page.route("**/picture*", lambda route: route.abort())
    page.goto(f"/projects/{project.pk}/approvals/cells/")
    expect(page.get_by_text("imagery did not load")).to_be_visible()
    page.keyboard.press("Enter")
    page.unroute("**/picture*")
    page.keyboard.press("x")
    look_at(page, cells[1])
    assert states(cells) == ["submitted"] * 4


def test_ops_check_a_sample_and_approve_the_rest(page, project, cells, monkeypatch):
    monkeypatch.setattr("qc.approval.sampling.LARGEST_SAMPLE", 1)
    page.goto(f"/projects/{project.pk}/approvals/")
    assert serious_violations(page) == []
    page.get_by_role("button", name="Check a random sample").click()
    page.wait_for_url("**/cells/**")
    look_at(page, {"id": Review.objects.get(samples__isnull=False).pk})
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Back to the queue").click()
    page.get_by_role("button", name="Approve the other 2").click()
    expect(page.get_by_text("Approved 2 more")).to_be_visible()
    assert states(cells) == ["submitted", "approved", "approved", "approved"]


def test_a_cell_on_the_progress_map_opens_to_be_approved_and_reopened(page, project, cells, contractor):
    project.blocks.update(**Tile.at(*spot(0.5, 0.5), 16)._asdict())  # Where the map looks for blocks.
    page.goto(f"/projects/{project.pk}/")
    expect(page.locator("#map")).to_have_attribute("data-patches", "4")
    assert serious_violations(page) == []
    box = page.locator("#map").bounding_box()
    page.locator("#map").click(position={"x": box["width"] / 2 - 50, "y": box["height"] / 2 - 50})
    look_at(page, cells[0])
    page.keyboard.press("Enter")
    expect(page.locator("#state")).to_have_text("approved")
    page.keyboard.press("Shift+R")
    page.keyboard.press("Enter")
    expect(page.locator("#state")).to_have_text("open")
    area, pin = project.areas.get().pk, cells[0]["pins"][0]["id"]
    for url in (f"/areas/{area}/", f"/pins/{pin}/", f"/projects/{project.pk}/people/{contractor.pk}/"):
        page.goto(url)
        assert serious_violations(page) == []
