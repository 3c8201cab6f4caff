from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from qc.approval.verdicts import approve_all
from qc.drafting.tasks import draft_blocks
from qc.review.models import Pin, Review
from qc.roof_years.models import Permit, RoofYear
from qc.roof_years.permits import add_permits
from tests.support.axe import serious_violations
from tests.support.factories import spot
from tests.support.reviewing import Reviewer
from tests.support.years import (
    HOUSES,
    UNCHANGED,
    ask_for_years,
    dated_source,
    draft_as,
    pinned,
    with_sites,
    with_years,
)

SURE = (UNCHANGED, 0.98)
REROOF = ("reroofed/2016/2018", 0.8)


@pytest.fixture
def page(project, contractor, page_of):
    return page_of(contractor)


def start(page, project):
    page.goto(f"/projects/{project.pk}/review/")
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_role("navigation").get_by_role("link", name="Roof years").click()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#submit")).to_be_enabled()


def expect_answer(page, text):
    expect(page.get_by_role("heading", name=text)).to_be_visible()


def expect_done(page):
    expect_answer(page, "Nothing to review")
    expect(page.locator("#saved")).to_have_text("All saved")


def answers(pins):
    return [RoofYear.objects.get(pin=pin).answer for pin in pins]


def placemarks(kml):
    """Each point's columns, by its lon and lat."""
    found = {}
    for mark in ElementTree.fromstring(kml).iterfind(".//{*}Placemark[{*}Point]"):
        lon, lat = map(float, mark.findtext(".//{*}coordinates").split(",")[:2])
        found[lon, lat] = {
            data.get("name"): data.findtext("{*}value") for data in mark.iterfind(".//{*}Data")
        }
    return found


def test_one_year_is_confirmed_another_is_corrected_and_both_are_in_the_kml(
    page, project, contractor, ops, page_of, client_of
):
    pinned(project, HOUSES[:2])
    ask_for_years(project, dated_source(project))
    draft_blocks()
    Reviewer(client_of(contractor), project).accept_everything()
    approve_all(project, project.reviews.all(), ops)
    start(page, project)
    for _ in range(2):
        if page.locator(".roof-answer").inner_text() == "New between 2018 and 2020":
            page.keyboard.press("2")
        expect_answer(page, "New between 2016 and 2018")
        page.keyboard.press("Enter")
    expect_done(page)

    page = page_of(ops)
    page.goto(f"/projects/{project.pk}/approvals/")
    page.get_by_role("link", name="one by one").click()
    expect(page.get_by_text("Corrected: 1 of 2")).to_be_visible()
    assert not serious_violations(page)
    page.keyboard.press("Enter")
    expect_answer(page, "No more cells wait here")
    expect(page.locator("#saved")).to_have_text("All saved")

    marks = placemarks(page.request.get(f"/api/projects/{project.pk}/export/?file_format=kml").body())
    assert [RoofYear.objects.get(lon=lon).draft for lon, _ in HOUSES[:2]] == [
        "reroofed/2016/2018",
        "reroofed/2018/2020",
    ]
    for house in HOUSES[:2]:
        said = [marks[house][column] for column in ("new_roof_year", "roof_interval", "year_confirmed_by")]
        assert said == ["2018", "new between 2016 and 2018", "contractor"]


def test_each_key_gives_its_answer_and_the_map_flicks(page, project):
    [pin] = with_years(project, {HOUSES[0]: REROOF})
    add_permits(project, 1, [Permit(lon=pin.lon, lat=pin.lat, year=1994, number="<b>7")])
    start(page, project)
    expect(page.locator(".gap.chosen")).to_have_text("80%")
    expect(page.get_by_role("heading", name="Permit <b>7")).to_be_visible()
    assert not serious_violations(page)
    for key, year in [("f", "2016"), ("Space", "2018"), ("ArrowRight", "2020"), ("f", "2018")]:
        page.keyboard.press(key)
        expect(page.locator(".years [aria-pressed=true]")).to_have_text(year)
    keys = {
        "3": "New between 2018 and 2020",
        "Shift+Digit1": "New between 2016 and 2020",
        "g": "Built between 2016 and 2020",
        "o": "Older than 2016",
        "u": "Cannot tell",
        "z": "New between 2016 and 2018",
        "p": "New in 1994",
    }
    for key, text in keys.items():
        page.keyboard.press(key)
        expect_answer(page, text)
    expect(page.locator(".roof-figures")).to_contain_text("Old")
    page.keyboard.press("Enter")
    expect_done(page)
    assert answers([pin]) == ["reroofed/1994/1994/<b>7"]


def test_sure_roofs_of_several_cells_take_one_key_and_one_can_be_opened(page, project):
    places = [*HOUSES, spot(0.7, 0.2), spot(0.7, 0.7)]
    pins = with_years(project, dict.fromkeys(places, SURE) | {HOUSES[1]: (UNCHANGED, 0.92)})
    start(page, project)
    expect(page.locator(".strip")).to_have_count(14)
    assert not serious_violations(page)
    page.locator(".strip").first.click()
    page.get_by_role("button", name="2020 3").click()
    page.keyboard.press("Enter")
    expect(page.locator(".strip.notable")).to_have_text("New between 2018 and 2020 · corrected")
    page.keyboard.press("Enter")
    expect_done(page)
    assert answers(pins) == [UNCHANGED, "reroofed/2018/2020"] + [UNCHANGED] * 12


def test_answers_survive_a_dropped_link_and_a_reload_and_can_be_taken_back(page, project):
    pins = with_years(project, {HOUSES[0]: REROOF, HOUSES[1]: (UNCHANGED, 0.85)})
    start(page, project)
    page.wait_for_selector("html[data-offline=ready]")
    page.context.set_offline(True)
    page.keyboard.press("u")
    expect(page.locator("#saved")).to_contain_text("1 edit kept on this device")
    page.reload()
    expect_answer(page, "Older than 2016")
    expect(page.locator("#submit")).to_be_enabled()
    page.keyboard.press("Enter")
    page.context.set_offline(False)
    expect_done(page)
    assert answers(pins) == ["cannot_tell//", UNCHANGED]
    page.keyboard.press("b")
    expect(page.locator(".strip")).to_have_count(2)
    expect(page.locator("#saved")).to_have_text("All saved")
    assert Review.objects.get(kind="years").state == "in_review"


def test_nothing_is_confirmed_while_a_capture_has_not_loaded(page, project):
    pins = with_years(project, {HOUSES[0]: REROOF})
    page.route("**/api/captures/**", lambda route: route.abort())
    page.goto(f"/projects/{project.pk}/review/years/")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#no-picture")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#saved")).to_have_text("All saved")
    assert answers(pins) == [""]


def test_a_site_is_dragged_onto_its_roof_and_comes_back(page, project, ops):
    with_sites(project, ops, [HOUSES[0]], {HOUSES[0]: (UNCHANGED, 0.6)})
    start(page, project)
    page.locator(".roof-dot").hover()
    dot = page.locator(".roof-dot").bounding_box()
    page.mouse.down()
    page.mouse.move(dot["x"] + 90, dot["y"], steps=3)
    page.mouse.up()
    expect(page.get_by_text("No roof waits here")).to_be_visible()
    page.keyboard.press("Enter")
    expect_done(page)
    pin = Pin.objects.get()
    draft_as({(pin.lon, pin.lat): REROOF})
    expect_answer(page, "New between 2016 and 2018")
    assert pin.moved
