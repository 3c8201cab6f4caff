import json
import zipfile

import numpy as np
import pyogrio
import pytest
import shapely
from django.db.models import F

from inference.geo import Tile, area_km2
from qc.approval.verdicts import approve, approve_all
from qc.exchange.exports.selection import CellFacts, along_hilbert_curve
from qc.exchange.formats.reading import read_pins
from qc.jobs.models import Area
from qc.review.models import Pin, Review
from qc.roof_years.models import RoofYear
from tests.support.factories import TILE, drafted, spot
from tests.support.reviewing import Reviewer
from tests.support.years import HOUSES, with_years

ROOFS = [spot(0.1, 0.1), spot(0.2, 0.2), spot(0.3, 0.3)]
GRID = [spot(east / 11, south / 11) for east in range(1, 11) for south in range(1, 11)]
NEXT_TILE = Tile(TILE.z, TILE.x + 1, TILE.y)


def land_in(path):
    features = json.loads(path.read_text())["features"]
    return [each for each in features if "roofpin_land" in each["properties"]]


def km2_of(path, state):
    shapes = [each["geometry"] for each in land_in(path) if each["properties"]["roofpin_land"] == state]
    return sum(area_km2(shapely.geometry.shape(shape)) for shape in shapes)


def test_the_kml_says_what_was_done_to_each_pin_and_by_whom(project, reviewer, ops, download):
    drafted(project, ROOFS)
    [review] = reviewer.lease()
    kept, moved, deleted = (pin["id"] for pin in review["pins"])
    lon, lat = spot(0.22, 0.2)
    reviewer.do(review, "move", moved, lon=lon, lat=lat)
    reviewer.do(review, "delete", deleted)
    added = reviewer.add(review, *spot(0.4, 0.4))
    reviewer.do(review, "submit")
    approve(Review.objects.get(pk=review["id"]), ops)

    pins = {pin.attributes["pin_id"]: pin for pin in read_pins(download())}

    origins = {pin_id: pin.attributes["origin"] for pin_id, pin in pins.items()}
    assert origins == {kept: "drafted", moved: "moved", added: "added"}
    assert pins[moved][:2] == (lon, lat)
    assert {"confidence": "0.95", "reviewer": "contractor", "approver": "ops"}.items() <= pins[kept][
        3
    ].items()


def test_drafts_leave_only_on_request_and_are_marked(project, download, exported):
    drafted(project, ROOFS)
    assert b"<Point>" not in download().read_bytes()
    assert [pin.attributes["status"] for pin in exported(drafts=True)] == ["draft"] * 3
    assert download(drafts=True).read_text().count("#draft") == 3


def test_other_buildings_unsure_pins_and_flags_show_as_such(project, reviewer, ops, exported, download):
    drafted(project, ROOFS)
    [review] = reviewer.lease()
    reviewer.do(review, "mark", review["pins"][0]["id"], kind="other")
    reviewer.do(review, "mark", review["pins"][1]["id"], unsure=True, note="A tarpaulin?")
    reviewer.do(review, "flag", flag="cloud", flag_note="East half")
    reviewer.do(review, "submit")
    approve(Review.objects.get(pk=review["id"]), ops)

    other, unsure, _ = (pin.attributes for pin in exported())

    assert (other["kind"], unsure["unsure"], unsure["note"]) == ("other", "yes", "A tarpaulin?")
    assert (other["cell_flag"], other["cell_note"]) == ("cloud", "East half")
    assert len(exported(houses_only=True)) == 2
    assert km2_of(download(file_format="geojson"), "approved") == 0
    assert "(cloud: East half)" in download().read_text()


def test_the_land_is_outlined_and_told_beforehand(project, reviewer, ops, download, client_of):
    land = TILE.box.polygon | NEXT_TILE.box.polygon
    area = Area.objects.create(project=project, name="Village", land=land)
    drafted(project, ROOFS, area=area)
    missing = drafted(project, tile=NEXT_TILE, area=area)
    missing.cells.all().delete()
    project.blocks.filter(pk=missing.pk).update(state="missing")
    [review] = reviewer.lease()
    reviewer.do(review, "submit")
    approve(Review.objects.get(pk=review["id"]), ops)

    summary = client_of(ops).get(f"/api/projects/{project.pk}/export/summary/").json()

    shares = {"approved": 1 / 8, "unreviewed": 3 / 8, "no imagery": 1 / 2}
    expected = {state: pytest.approx(share * area_km2(land), rel=1e-3) for state, share in shares.items()}
    assert (summary["pins"], summary["km2"]) == (3, expected)
    assert {state: km2_of(download(file_format="geojson"), state) for state in shares} == expected


def test_land_that_an_earlier_area_covers_is_named_and_exported_once(
    project, approve_everything, download, exported
):
    drafted(project, ROOFS)
    later = Area.objects.create(project=project, name="Later", land=TILE.box.polygon | NEXT_TILE.box.polygon)
    drafted(project, [spot(0.1, 0.1, NEXT_TILE)], tile=NEXT_TILE, area=later)
    approve_everything()
    assert (len(exported()), len(exported(area=later.pk))) == (4, 1)
    assert {each["properties"]["roofpin_land"] for each in land_in(download(file_format="geojson"))} == {
        "approved"
    }
    assert km2_of(download(file_format="geojson", area=later.pk), "other area") > 0


@pytest.mark.parametrize(("file_pins", "file_mb"), [(30, 5), (2000, 0.025)])
def test_a_large_export_is_a_zip_by_area_within_the_limits(
    project, approve_everything, download, settings, file_pins, file_mb
):
    settings.EXPORT_FILE_PINS, settings.EXPORT_FILE_MB = file_pins, file_mb
    drafted(project, GRID)
    hamlet = Area.objects.create(project=project, name="../ភូមិ", land=NEXT_TILE.box.polygon)
    drafted(project, [spot(0.1, 0.1, NEXT_TILE)], tile=NEXT_TILE, area=hamlet)
    approve_everything()

    path = download()

    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert {"-ភូមិ/-ភូមិ.kml", "Village/Village land 001.kml", "Village/Village pins 004.kml"} <= files.keys()
    assert all(len(kml) <= file_mb * 1e6 and kml.count(b"<Placemark") <= file_pins for kml in files.values())
    assert len({pin.attributes["pin_id"] for pin in read_pins(path)}) == 101
    assert path.read_bytes() == download().read_bytes()


def test_cells_that_follow_each_other_are_neighbours():
    cells = [CellFacts(0, 0, *tile, 0, "", "") for tile in Tile(14, 9000, 8000).children(18)]
    path = np.array([(cell.x, cell.y) for cell in sorted(cells, key=along_hilbert_curve)])
    assert (np.abs(np.diff(path, axis=0)).sum(axis=1) == 1).all()


@pytest.mark.parametrize("file_format", ["kml", "kmz", "geojson", "csv", "gpkg", "gpx"])
def test_gdal_reads_each_export_with_the_same_points(project, approve_everything, download, file_format):
    drafted(project, ROOFS)
    approve_everything()
    path = download(file_format=file_format, pins_only=file_format == "csv")
    options = {"X_POSSIBLE_NAMES": "lon", "Y_POSSIBLE_NAMES": "lat"} if file_format == "csv" else {}
    shapes = shapely.from_wkb(pyogrio.raw.read(path, layer=0, **options)[2])
    assert [(shape.x, shape.y) for shape in shapes if shape.geom_type == "Point"] == ROOFS


def test_a_csv_comes_with_its_land_beside_it(project, approve_everything, download):
    drafted(project, ROOFS)
    approve_everything()
    with zipfile.ZipFile(download(file_format="csv")) as archive:
        assert archive.namelist() == ["Mini-grids.csv", "Mini-grids land.geojson"]


def test_a_pins_own_columns_never_hide_ours(project, approve_everything, exported):
    drafted(project, ROOFS[:1])
    Pin.objects.update(name="Clinic", attributes={"address": "1 High St", "status": "vacant"})
    approve_everything()
    [pin] = exported()
    assert pin.name == "Clinic"
    assert {"address": "1 High St", "status": "approved", "imported_status": "vacant"}.items() <= pin[
        3
    ].items()


def test_years_are_exported_coloured_by_fit_and_filtered(
    project, contractor, ops, client_of, download, exported
):
    drafts = {HOUSES[0]: ("reroofed/2018/2020", 0.9), HOUSES[1]: ("older_than//2016", 0.6)}
    new, _ = with_years(project, drafts)
    Reviewer(client_of(contractor), project).accept_everything()
    RoofYear.objects.update(answer=F("draft"), confirmed_by=contractor)
    project.reviews.update(state="submitted", reviewer=contractor)
    approve_all(project, project.reviews.all(), ops)

    [lead] = exported(fit="new", age_on="2021-06-01")

    assert lead.attributes["pin_id"] == str(new.pk)
    assert (lead.attributes["new_roof_year"], lead.attributes["year_confirmed_by"]) == (2020, "contractor")
    assert len(exported(min_age_years=4, age_on="2021-06-01")) == 1
    kml = download(age_on="2021-06-01").read_text()
    assert "#fit-new" in kml
    assert "Imagery: Drawn street" in kml


def test_only_ops_export_and_only_their_own_areas(project, ops, contractor, outsider, client_of):
    url = f"/api/projects/{project.pk}/export/"
    foreign = drafted(outsider.memberships.get().project, ROOFS).area_id
    assert [client_of(user).get(url).status_code for user in (contractor, outsider)] == [403, 404]
    assert client_of(ops).get(url, {"area": foreign}).status_code == 400
