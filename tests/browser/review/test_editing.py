import pytest
from playwright.sync_api import expect

from qc.review.models import Cell, Edit, Pin
from tests.browser.review.village import (
    BARE,
    BORDER,
    DOUBTFUL,
    EMPTY_HINT,
    HINT,
    OVER_BORDER,
    SHAKY,
    SURE,
    actions,
    pin_at,
    states,
    village,
)
from tests.support.axe import serious_violations
from tests.support.factories import spot


@pytest.fixture
def desk(project, contractor, desk_of):
    village(project)
    return desk_of(contractor)


def painted_at(desk, place):
    """The colour that the pins' canvas has there, once the next frame is drawn."""
    return desk.page.evaluate(
        """async ([x, y]) => {
            await new Promise(requestAnimationFrame);
            const canvas = document.querySelector(".pin-canvas");
            const { left, top } = canvas.getBoundingClientRect();
            return [...canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data];
        }""",
        list(desk.points(place)[0]),
    )


def test_each_correction_is_one_action_of_the_mouse(desk):
    desk.click(BARE)
    desk.click(SHAKY)
    desk.drag(SURE, spot(0.12, 0.2))
    desk.click(HINT)
    desk.page.get_by_role("button", name="Accept and submit").click()
    desk.wait_until_saved()
    assert actions() == ["add", "delete", "move", "add", "submit"]
    assert (pin_at(BARE).origin, pin_at(SHAKY).deleted, pin_at(spot(0.12, 0.2)).moved) == (
        "added",
        True,
        True,
    )
    assert (pin_at(HINT).lon, pin_at(HINT).lat) == HINT
    assert Edit.objects.filter(seconds__gt=0).count() == 5


def test_a_whole_village_is_reviewed_by_keyboard_alone(desk):
    desk.press("Tab", "d", "Tab", "o", "Tab", "k", "Shift+ArrowRight", "g", "a", "n")
    desk.page.keyboard.type("a tent?")
    desk.press("Enter", "Enter", "f", "ArrowDown", "Tab")
    desk.page.keyboard.type("blurred")
    desk.press("Enter", "Enter", "ArrowRight", "Enter", "ArrowLeft", "a", "Escape", "Enter")
    expect(desk.page.get_by_role("heading", name="Nothing to review")).to_be_visible()
    desk.wait_until_saved()
    assert (pin_at(SHAKY).deleted, pin_at(DOUBTFUL).kind, pin_at(BORDER).accepted) == (True, "other", True)
    assert Pin.objects.get(origin_lon=SURE[0], origin_lat=SURE[1]).lon > SURE[0] + 1e-5
    assert (pin_at(HINT).unsure, pin_at(HINT).note) == (True, "a tent?")
    assert Cell.objects.values_list("flag", "flag_note").get(pins=pin_at(OVER_BORDER)) == (
        "bad_imagery",
        "blurred",
    )
    assert (states(), Pin.objects.filter(origin="added").count()) == (4 * ["submitted"], 2)


def test_a_tablet_is_worked_by_touch(project, contractor, desk_of):
    village(project)
    desk = desk_of(contractor, has_touch=True, is_mobile=True, viewport={"width": 800, "height": 1200})
    bare, shaky, *path = desk.points(BARE, SHAKY, SURE, spot(0.1, 0.15), spot(0.1, 0.2))
    desk.page.touchscreen.tap(*shaky)
    desk.page.touchscreen.tap(*bare)
    desk.page.get_by_role("button", name="Other").tap()
    finger = desk.page.context.new_cdp_session(desk.page)
    for phase, (x, y) in zip(("touchStart", "touchMove", "touchMove"), path, strict=True):
        finger.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": [{"x": x, "y": y}]})
    # A finger that lifts while it moves starts a fling, and Chromium spends the next tap on stopping that.
    desk.page.wait_for_timeout(200)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    desk.page.get_by_role("button", name="Accept and submit").tap()
    desk.wait_until_saved()
    assert actions() == ["delete", "add", "mark", "move", "submit"]
    assert (pin_at(BARE).kind, pin_at(spot(0.1, 0.2)).moved) == ("other", True)


def test_pins_selected_by_box_move_together_and_one_undo_puts_them_back(desk):
    desk.page.keyboard.down("Shift")
    desk.drag(spot(0.05, 0.05), spot(0.35, 0.15))
    desk.page.keyboard.up("Shift")
    desk.drag(SURE, spot(0.1, 0.15))
    desk.press("z")
    desk.wait_until_saved()
    assert not any(pin.moved for pin in Pin.objects.all())
    desk.press("Control+Shift+Z")
    desk.wait_until_saved()
    assert (pin_at(spot(0.1, 0.15)).moved, pin_at(spot(0.3, 0.15)).moved, actions()) == (
        True,
        True,
        6 * ["move"],
    )


def test_slips_of_the_hand_do_no_harm(desk):
    desk.page.mouse.dblclick(*desk.points(BARE)[0])
    desk.click(spot(0.52, 0.1))
    expect(desk.page.get_by_text("outside this cell")).to_be_visible()
    for _ in range(3):
        desk.page.keyboard.down("Enter")
    desk.wait_until_saved()
    assert actions() == ["add", "submit"]


def test_the_imagery_can_be_bared_and_brightened(desk):
    assert painted_at(desk, SURE) == [47, 243, 208, 255]
    desk.page.keyboard.down("h")
    assert painted_at(desk, SURE) == [0, 0, 0, 0]
    desk.page.keyboard.up("h")
    desk.press("]", ",")
    assert painted_at(desk, SURE)[3] == 255
    expect(desk.page.locator("img.picture")).to_have_css("filter", "brightness(1.1) contrast(0.9)")


def test_a_roof_pinned_on_both_sides_of_a_border_is_flagged_until_one_pin_goes(desk):
    expect(desk.page.locator("#tally")).to_have_text("4 houses · 2 doubtful · 1 maybe pinned next door")
    desk.page.context.set_offline(True)
    desk.click(BORDER)
    desk.press("Enter")
    expect(desk.page.locator("#tally")).to_have_text("1 house")


def test_a_roof_found_on_a_sheet_is_pinned_and_axe_finds_nothing_on_the_way(desk):
    violations = serious_violations(desk.page)
    desk.press("?")
    violations += serious_violations(desk.page)
    desk.press("Escape", "Enter", "Enter")
    violations += serious_violations(desk.page)
    desk.page.get_by_role("button", name="Open cell").first.click()
    desk.click(EMPTY_HINT)
    desk.press("Enter")
    expect(desk.page.get_by_text("1 pinned")).to_be_visible()
    desk.press("Enter")
    desk.wait_until_saved()
    assert (violations, pin_at(EMPTY_HINT).origin, states()) == ([], "added", 4 * ["submitted"])


def test_the_guide_shows_the_projects_instructions_as_text_and_only_once(project, contractor, page_of):
    project.instructions = "Skip <b>kitchens</b>."
    project.save()
    page = page_of(contractor)
    page.goto(f"/projects/{project.pk}/review/")
    expect(page.get_by_text("Skip <b>kitchens</b>.")).to_be_visible()
    assert serious_violations(page) == []
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    expect(page.get_by_role("heading", name="Nothing to review")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_cell_whose_picture_did_not_load_cannot_be_submitted(project, contractor, page_of):
    village(project)
    page = page_of(contractor, service_workers="block")
    page.route(
        "**/api/cells/*/picture*",
        lambda route: route.fulfill(body="not a picture", content_type="image/jpeg"),
    )
    page.goto(f"/projects/{project.pk}/review/")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_text("Imagery did not load")).to_be_visible()
    page.keyboard.press("Enter")
    page.unroute("**/api/cells/*/picture*")
    expect(page.locator("#submit")).to_be_enabled()
    assert actions() == []
