import pytest
from playwright.sync_api import expect

from qc.jobs.models import Area, Job
from qc.sources.files import add_files
from tests.support.axe import serious_violations
from tests.support.ground import LAT, LON, write_ground


@pytest.fixture
def form(page_of, ops, project, tmp_path):
    add_files(project, "Plot", write_ground(tmp_path / "plot.tif"))
    page = page_of(ops)
    page.goto(f"/projects/{project.pk}/jobs/new/")
    return page


def submit(form):
    expect(form.locator("#estimate")).to_contain_text("km²")
    form.get_by_label("Name").fill("<b>Plot</b>")
    form.get_by_role("button", name="Submit job").click()
    expect(form.locator("h1")).to_have_text("<b>Plot</b>")


def test_a_drawn_box_becomes_a_job_that_can_be_cancelled_and_retried(form):
    form.get_by_role("button", name="Draw a box").click()
    form.mouse.move(700, 300)
    form.mouse.down()
    form.mouse.move(900, 500, steps=2)
    form.mouse.up()
    submit(form)
    expect(form.get_by_text("No drafting worker is alive")).to_be_visible()
    form.get_by_role("button", name="Cancel job").click()
    expect(form.locator("#state")).to_have_text("Cancelled")
    form.get_by_role("button", name="Retry").click()
    expect(form.locator("#state")).to_have_text("Drafting")
    form.get_by_role("link", name="Jobs").click()
    assert serious_violations(form) == []


def test_a_drawn_outline_becomes_an_area(form):
    form.get_by_role("button", name="Draw an outline").click()
    for corner in [(700, 300), (900, 300), (800, 500), (700, 300)]:
        form.mouse.click(*corner)
    submit(form)
    assert len(Area.objects.get().land.exterior.coords) == 4


def test_a_list_of_villages_is_submitted_at_once(form):
    rows = "".join(f"Village {n},{LAT},{LON + n / 100}\n" for n in range(40))
    form.get_by_text("From a file").click()
    file = {"name": "villages.csv", "mimeType": "text/csv", "buffer": f"name,lat,lon\n{rows}".encode()}
    form.set_input_files("#areas-file", file)
    submit(form)
    assert Job.objects.get().areas.count() == 40
