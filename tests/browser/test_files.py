import pytest
from playwright.sync_api import expect

from inference.geo import m_per_px_at
from qc.approval.verdicts import approve_all
from qc.exchange.formats.reading import read_pins
from qc.exchange.models import Import
from qc.exchange.tasks import run_imports
from qc.review.models import Pin
from tests.support.axe import serious_violations
from tests.support.factories import drafted, spot
from tests.support.reviewing import Reviewer


def test_a_file_is_asked_about_dragged_imported_and_undone(project, ops, page_of):
    drafted(project, [spot(0.1, 0.1)])
    lon, lat = spot(0.3, 0.3)
    text = f'name,where\n<b>Clinic</b>,"{lat}, {lon}"\nSchool,"{lat}, {lon + 0.0002:.7f}"\nLost,\n'
    page = page_of(ops)
    page.goto(f"/projects/{project.pk}/imports/")
    assert not serious_violations(page)
    page.set_input_files("#file", {"name": "survey.csv", "mimeType": "text/csv", "buffer": text.encode()})
    page.get_by_label("Order in the file").select_option("Latitude first")
    page.get_by_role("button", name="Read it again").click()
    expect(page.locator("#skipped")).to_contain_text("row 4")
    expect(page.locator("#first")).to_contain_text("<b>Clinic</b>")
    assert not serious_violations(page)

    page.click("#shift")
    page.mouse.move(800, 400)
    page.mouse.down()
    page.mouse.move(820, 400)
    page.mouse.up()
    page.click("#store")
    expect(page.locator("#state")).to_have_text("Importing")
    run_imports()
    expect(page.locator("#state")).to_have_text("Imported")

    assert Import.objects.get().east_m == pytest.approx(20 * m_per_px_at(19, lat), abs=0.1)
    assert Pin.objects.get(name="<b>Clinic</b>").lon > lon
    assert not serious_violations(page)
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("#undo")
    expect(page.locator("#state")).to_have_text("Undoing")
    run_imports()
    expect(page.locator("#outcome")).to_contain_text("taken back")
    assert Pin.objects.count() == 1


def test_the_export_page_tells_of_gaps_and_saves_the_file(
    project, ops, contractor, client_of, page_of, tmp_path
):
    drafted(project, [spot(0.1, 0.1), spot(0.8, 0.8)])
    reviewer = Reviewer(client_of(contractor), project)
    reviewer.do(reviewer.lease()[0], "submit")
    approve_all(project, project.reviews.all(), ops)
    page = page_of(ops)
    page.goto(f"/projects/{project.pk}/export/")
    expect(page.locator("#gaps")).to_contain_text("may hold houses")
    assert not serious_violations(page)

    with page.expect_download() as download:
        page.click("#download")

    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert (saved.name, len(list(read_pins(saved)))) == ("Mini-grids.kml", 1)
