import re

import pytest
from playwright.sync_api import expect

from qc.sources.models import Source
from tests.support.axe import serious_violations
from tests.support.catalogues import offer_stac, stac_item, urls_at
from tests.support.ground import PLOT, Ground, mismatch, write_ground
from tests.support.imagery_server import serving


@pytest.fixture
def page(page_of, ops, project):
    page = page_of(ops)
    page.goto(f"/projects/{project.pk}/sources/")
    page.get_by_role("link", name="Add imagery").click()
    return page


def expect_preview(page):
    expect(page).to_have_url(re.compile(r"/sources/\d+/$"))
    expect(page.locator(".leaflet-tile-loaded").first).to_be_visible()


def test_an_upload_survives_a_dropped_link_and_shows_its_preview(page, tmp_path):
    page.route("**/api/uploads/*/?offset=4*", lambda route: route.abort(), times=1)
    page.set_input_files("#files", write_ground(tmp_path / "Hill town.tif", side_px=1300))
    assert not serious_violations(page)
    page.click("#add")
    expect_preview(page)
    expect(page.locator("h1")).to_have_text("Hill town")
    expect(page.get_by_text("0.13 m/px")).to_be_visible()
    assert not serious_violations(page)
    assert mismatch(Source.objects.get().open()) < 1


def test_a_file_that_cannot_be_read_says_why(page):
    page.set_input_files("#files", {"name": "notes.tif", "mimeType": "image/tiff", "buffer": b"hello"})
    page.click("#add")
    expect(page.get_by_role("alert")).to_contain_text("notes.tif cannot be read as a GeoTIFF")


def test_open_imagery_is_searched_for_and_chosen(page, settings, tmp_path):
    path = write_ground(tmp_path / "a.tif")
    with serving(Ground()) as server:
        settings.PRIVATE_NETWORKS, settings.IMAGERY_URLS = ["127.0.0.1"], urls_at(server)
        flights = {"<b>Dry</b> season": "2021-02-03", "Flood": "2023-08-09"}
        items = [
            stac_item(server, "openaerialmap", f"{day}.tif", path, PLOT.box, title=title, datetime=day)
            for title, day in flights.items()
        ]
        offer_stac(server, items)
        page.select_option("#way", "openaerialmap")
        page.fill("#bbox", ", ".join(map(str, PLOT.box)))
        page.press("#bbox", "Enter")
        expect(page.get_by_label("<b>Dry</b> season")).to_be_checked()
        page.get_by_label("Flood").uncheck()
        page.click("#add")
        expect_preview(page)
        expect(page.get_by_text("2021-02-03")).to_be_visible()
        expect(page.locator(".leaflet-control-attribution")).to_contain_text("OpenAerialMap (CC-BY-4.0)")
