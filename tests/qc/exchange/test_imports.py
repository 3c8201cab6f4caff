from datetime import date

import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from inference.geo import M_PER_DEGREE
from qc.approval.verdicts import approve_all
from qc.exchange.formats.errors import BadRowError
from qc.exchange.imports.permits import parse_date
from qc.exchange.models import Import, Waiting
from qc.jobs.land import as_geojson
from qc.review.filing import refile_drafts
from qc.review.models import Pin, Review
from qc.roof_years.models import RoofYear
from tests.support.factories import TILE, drafted, drafts, spot
from tests.support.importing import csv_of
from tests.support.years import HOUSES, dated_source, draft_as, pinned

ROOF, OTHER_ROOF, MISSED_ROOF = spot(0.1, 0.1), spot(0.3, 0.3), spot(0.7, 0.7)
# Two metres from ROOF.
BESIDE = spot(0.107, 0.1)


def live():
    return set(Pin.objects.filter(deleted=False).values_list("origin", "lon", "lat"))


def everything():
    fields = ("pk", "state", "reviewer", "approver", "approved_at", "empty", "rank", "touched", "comment")
    return list(Pin.objects.order_by("pk").values()), list(Review.objects.order_by("pk").values(*fields))


def test_a_preview_tells_what_would_happen_and_stores_nothing(project, importer):
    drafted(project, [ROOF, OTHER_ROOF])
    before = everything()
    importer.upload(csv_of([BESIDE, MISSED_ROOF, (30.5, -1.5), ("?", 1)]))

    preview = importer.preview()

    assert preview["counts"] == {"replaces": 1, "new": 1, "uncovered": 1, "reopened_cells": 0}
    assert preview["skipped"] == [{"where": "row 5", "reason": "'?' is not a coordinate"}]
    assert b"row 5" in importer.client.get(f"{importer.url}skipped/").content
    assert (everything(), Waiting.objects.count()) == (before, 0)


def test_imported_pins_take_the_place_of_drafts_and_keep_their_columns(
    project, importer, approve_everything, exported
):
    drafted(project, [ROOF, OTHER_ROOF])
    importer.run(csv_of([(*BESIDE, "a & b"), (*MISSED_ROOF, "ផ្ទះ")], "name,lon,lat,owner"))
    approve_everything()

    pins = {pin[:2]: (pin.attributes["origin"], pin.attributes.get("owner")) for pin in exported()}

    assert pins == {
        BESIDE: ("imported", "a & b"),
        MISSED_ROOF: ("imported", "ផ្ទះ"),
        OTHER_ROOF: ("drafted", None),
    }


def test_a_cell_that_was_empty_is_no_longer_served_on_a_sheet(project, importer, reviewer):
    drafted(project)
    importer.run(csv_of([ROOF]))
    [review] = reviewer.lease(sheet_size=10)
    assert [pin["name"] for pin in review["pins"]] == ["Roof 1"]


def test_undo_brings_back_drafts_names_and_approvals(project, importer, reviewer, ops):
    drafted(project, [ROOF, spot(0.8, 0.8)])
    reviewer.do(reviewer.lease()[0], "submit")
    approve_all(project, project.reviews.all(), ops)
    before = everything()
    importer.upload(csv_of([BESIDE, OTHER_ROOF, spot(0.805, 0.8), spot(0.8, 0.2)]))
    assert importer.preview()["counts"] == {"joins": 1, "new": 2, "replaces": 1, "reopened_cells": 1}
    importer.store()
    assert not project.reviews.filter(state="approved").exists()
    assert Pin.objects.get(lon=ROOF[0]).name == "Roof 1"

    assert importer.undo()["cells"] == 0

    assert everything() == before


def test_undo_leaves_cells_that_people_have_worked_in(project, importer, reviewer):
    drafted(project)
    importer.run(csv_of([ROOF, MISSED_ROOF]))
    reviewer.do(reviewer.lease()[0], "submit")
    assert importer.undo()["pins"] == len(live()) == 1


def test_the_same_file_twice_makes_no_second_pin_and_is_undone_in_turn(project, importer):
    drafted(project)
    importer.run(csv_of([ROOF, BESIDE]))
    first = importer.url
    importer.run(csv_of([ROOF, BESIDE]))
    assert len(live()) == 2
    importer.url = first
    assert "Undo that first" in importer.post("undo", 409)["detail"]


def test_pins_wait_for_a_job_and_outlast_a_redraft(project, importer):
    assert importer.run(csv_of([BESIDE]))["waiting"] == 1
    block = drafted(project, [ROOF, OTHER_ROOF])
    assert live() == {("imported", *BESIDE), ("drafted", *OTHER_ROOF)}

    redrafted = spot(0.105, 0.1)
    refile_drafts(block, drafts([redrafted]), None)

    assert live() == {("imported", *BESIDE)}
    importer.undo()
    assert live() == {("drafted", *redrafted)}


def test_a_pin_waits_while_a_contractor_holds_its_cell(project, importer, reviewer):
    drafted(project, [ROOF])
    [review] = reviewer.lease()
    assert importer.run(csv_of([OTHER_ROOF]))["waiting"] == 1
    assert reviewer.do(review, "submit") == "applied"
    Waiting.objects.update(retry_at=timezone.now())

    assert importer.finished()["waiting"] == 0

    assert len(reviewer.lease()[0]["pins"]) == 2


def test_an_import_whose_worker_died_is_finished_once(project, importer):
    drafted(project, [ROOF])
    importer.run(csv_of([BESIDE, MISSED_ROOF, (30.5, -1.5)]))
    before = everything()
    Import.objects.update(state="running", due_at=timezone.now())
    assert (importer.finished()["waiting"], everything()) == (1, before)


def test_a_set_is_shifted_as_one(project, importer):
    drafted(project)
    importer.run(csv_of([ROOF]), east_m=3, north_m=-4)
    pin = Pin.objects.get()
    metres = [(pin.lon - ROOF[0]) * M_PER_DEGREE, (pin.lat - ROOF[1]) * M_PER_DEGREE]
    assert metres == pytest.approx([3, -4], abs=0.01)


def test_the_preview_notices_a_set_that_sits_off_the_projects_pins(project, importer):
    random = np.random.default_rng(0)
    roofs = np.array([spot(*fractions) for fractions in random.uniform(0.1, 0.9, (150, 2))])
    drafted(project, roofs.tolist())
    tags = roofs + random.normal((6, -4), 1, roofs.shape) / M_PER_DEGREE
    importer.upload(csv_of(tags.round(7).tolist()))
    assert importer.preview()["offset_m"] == pytest.approx([-6, 4], abs=0.5)
    assert importer.preview(east_m=-6, north_m=4)["offset_m"] is None


def test_field_tags_go_to_approval_only_where_they_are_complete(project, importer):
    drafted(project, [ROOF, OTHER_ROOF, MISSED_ROOF])
    before = everything()
    west_half = TILE.box._replace(east=spot(0.6, 0)[0]).polygon

    importer.run(csv_of([BESIDE, spot(0.55, 0.1)]), "field_tags", complete=as_geojson(west_half))

    assert live() == {("imported", *BESIDE), ("imported", *spot(0.55, 0.1)), ("drafted", *MISSED_ROOF)}
    states = set(project.reviews.values_list("cell__x", "state"))
    assert states == {(2 * TILE.x, "submitted"), (2 * TILE.x + 1, "open")}
    importer.undo()
    assert everything() == before


def test_field_tags_need_their_land_and_sites_their_imagery(importer):
    importer.upload(csv_of([ROOF]))
    assert "Preview the file first" in importer.post("store", 409)["detail"]
    for purpose, need in (("field_tags", "where every roof was tagged"), ("sites", "two years or more")):
        importer.preview(purpose=purpose)
        assert need in importer.post("store", 400)["detail"]


def test_sites_get_a_year_and_leave_with_their_address(project, importer, exported):
    text = csv_of([(*HOUSES[0], "1 High St")], "name,lon,lat,address")
    importer.run(text, "sites", source_id=dated_source(project).pk)
    draft_as({HOUSES[0]: ("reroofed/2016/2018", 0.9)})

    [site] = exported(drafts=True)

    assert {
        "address": "1 High St",
        "new_roof_year": 2018,
        "status": "draft",
    }.items() <= site.attributes.items()
    importer.undo()
    assert not (RoofYear.objects.exists() or project.cells.exists() or project.areas.exists())


def test_permits_are_matched_stored_and_undone(project, importer):
    pinned(project, [ROOF])
    rows = [
        (*BESIDE, "B-1", "3/14/2019", "2020-01-01"),
        (*MISSED_ROOF, "B-2", 2017, ""),
        (*ROOF, "B-3", "soon", ""),
    ]
    importer.upload(csv_of(rows, "name,lon,lat,Permit No.,Issue Date,Final Date"))
    preview = importer.preview(purpose="permits")
    assert (preview["counts"], preview["skipped_count"]) == ({"matched": 1, "unmatched": 1}, 1)

    importer.store()

    stored = set(project.permits.values_list("number", "year", "issued"))
    assert stored == {("B-1", 2019, date(2019, 3, 14)), ("B-2", 2017, None)}
    importer.undo()
    assert not project.permits.exists()


@pytest.mark.parametrize(
    "text",
    [
        "2019-03-14",
        "2019-03-14T08:00:00Z",
        "14.03.2019",
        "3/14/19",
        "14 March 2019",
        "Mar 14, 2019",
        "20190314",
    ],
)
def test_a_permits_date_may_be_spelled_many_ways(text):
    assert parse_date(text) == (2019, date(2019, 3, 14))


def test_of_an_ambiguous_date_only_the_year_is_kept():
    assert parse_date("01/02/2024") == (2024, None)
    with pytest.raises(BadRowError):
        parse_date("43538")


def test_swapped_columns_are_asked_about_when_only_the_project_can_tell(project, importer):
    drafted(project)
    importer.upload(csv_of([ROOF], "name,lat,lon"))
    assert importer.preview()["question"]["topic"] == "order"
    assert importer.preview(answers={"order": "lon,lat"})["counts"]["new"] == 1


def test_uploads_of_other_kinds_or_past_the_limit_are_refused(project, importer, settings):
    def upload(name, size):
        file = SimpleUploadedFile(name, b"x" * size)
        return importer.client.post(f"/api/projects/{project.pk}/imports/", {"file": file}).status_code

    settings.MAX_PIN_FILE_MB = 1
    assert [upload("a.docx", 1), upload("a.shp", 1), upload("a.kmz", 1), upload("a.csv", 2 << 20)] == [
        400,
        400,
        400,
        413,
    ]
    assert not project.imports.exists()


def test_villages_become_areas_and_a_bad_row_is_never_dropped(project, importer):
    def read(text):
        body = {"file": SimpleUploadedFile("villages.csv", text.encode()), "radius_m": 500}
        return importer.client.post(f"/api/projects/{project.pk}/areas/read/", body).json()

    villages = "Village,Region,Lat,Long\nKiboko,East,-1.31,36.82\nKiboko,West,-1.35,36.7\n"
    found = [feature["properties"] for feature in read(villages)["features"]]
    assert found == [{"name": "Kiboko", "region": "East"}, {"name": "Kiboko_2", "region": "West"}]
    assert "row 4" in read(f"{villages}Lost,East,,\n")["detail"]


def test_a_file_is_parsed_once_for_its_previews_and_its_storing(project, importer, monkeypatch, settings):
    drafted(project, [])
    monkeypatch.setattr("qc.exchange.imports.parsed.BATCH", 2)
    importer.upload(csv_of([ROOF, ("", "?"), OTHER_ROOF]))
    first = importer.preview()
    monkeypatch.setattr("qc.exchange.imports.parsed.located_pins", None)
    assert importer.preview() == first
    assert (first["rows"], first["skipped_count"]) == (2, 1)
    importer.store()
    assert set(Pin.objects.values_list("name", "lon", "lat")) == {("Roof 1", *ROOF), ("Roof 3", *OTHER_ROOF)}
    monkeypatch.undo()
    assert b"row 3" in importer.client.get(f"{importer.url}skipped/").content
    assert not list(settings.DATA_DIR.glob(f"copies/{Import.objects.get().file}*"))
