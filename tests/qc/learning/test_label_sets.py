import io
import zipfile

import pytest
import shapely

from inference.rooftops.datasets import read_scenes
from qc.jobs.land import as_geojson
from qc.learning.labels.cells import cells_of
from qc.learning.labels.freezing import freeze
from qc.learning.models import LabelSet
from qc.review.models import Pin
from tests.support.factories import spot
from tests.support.importing import Importer, csv_of
from tests.support.learning import approve_reviews, approved_town, town


def frozen(project):
    return cells_of(freeze(project.pk, "pins", None))


def is_labelled(cells, lon, lat):
    return any(shapely.intersects_xy(cell.land, lon, lat) for cell in cells)


def exported(client, label_set, folder):
    content = b"".join(client.get(f"/api/label-sets/{label_set.pk}/file/").streaming_content)
    zipfile.ZipFile(io.BytesIO(content)).extractall(folder)
    return read_scenes(sorted(folder.glob("*/*")))


@pytest.fixture
def block(project, ops):
    return approved_town(project, ops)


@pytest.fixture
def pin(block):
    """Far from its cell's border."""
    lon, lat = spot(2.5 / 12, 2.5 / 12)
    return Pin.objects.get(lon=lon, lat=lat)


def test_a_deleted_draft_is_a_hard_negative(project, pin):
    Pin.objects.filter(pk=pin.pk).update(deleted=True)
    cells = frozen(project)
    assert [place for cell in cells for place in cell.negatives] == [[pin.lon, pin.lat]]
    assert sum(cell.roofs for cell in cells) == 143


def test_a_pin_that_was_added_and_deleted_again_teaches_nothing(project, pin):
    Pin.objects.filter(pk=pin.pk).update(deleted=True, origin="added")
    assert not any(cell.negatives for cell in frozen(project))


def test_the_ground_around_an_unsure_pin_is_masked(project, pin):
    Pin.objects.filter(pk=pin.pk).update(unsure=True)
    cells = frozen(project)
    assert not is_labelled(cells, pin.lon + 4e-5, pin.lat)
    assert is_labelled(cells, pin.lon + 2e-4, pin.lat)
    assert sum(cell.roofs for cell in cells) == 143


def test_a_roof_pinned_from_an_unapproved_cell_is_not_taught_as_background(project, block):
    lon, lat = spot(0.25, 0.25)
    town(project, 1).cells.first().pins.filter(lon__gt=0).update(lon=lon, lat=lat)
    assert not is_labelled(frozen(project), lon, lat)


def test_flagged_and_unapproved_cells_stay_out(project, ops, block):
    flagged, unapproved, *rest = town(project, 1).cells.all()
    approve_reviews(project.reviews.filter(cell__in=[flagged, *rest]), ops)
    project.cells.filter(pk=flagged.pk).update(flag="cloud")
    left_out = {cell.pk for cell in project.cells.all()} - {cell.cell_id for cell in frozen(project)}
    assert left_out == {flagged.pk, unapproved.pk}


def test_approved_empty_cells_are_background(project, ops, block):
    field = approved_town(project, ops, 1, side=0)
    cells = [cell for cell in frozen(project) if cell.area_id == field.area_id]
    assert [(cell.roofs, cell.split) for cell in cells] == [(0, "train")] * 4
    assert is_labelled(cells, *field.land.centroid.coords[0])


def test_field_tags_join_once_approved_and_only_where_they_are_complete(
    project, admin, ops, block, client_of
):
    surveyed = town(project, 1, side=0)
    inside, outside = spot(0.2, 0.2, surveyed.tile), spot(0.8, 0.2, surveyed.tile)
    west_half = surveyed.tile.box._replace(east=spot(0.6, 0, surveyed.tile)[0]).polygon
    Importer(client_of(admin), project).run(
        csv_of([inside, outside]), "field_tags", complete=as_geojson(west_half)
    )
    assert not is_labelled(frozen(project), *inside)
    approve_reviews(project.reviews.filter(state="submitted"), ops)
    cells = frozen(project)
    assert [list(inside)] in [cell.pins for cell in cells]
    assert not is_labelled(cells, *outside)


def test_a_label_set_does_not_change_with_the_project(project, block):
    label_set = freeze(project.pk, "pins", None)
    Pin.objects.update(deleted=True)
    assert sum(cell.roofs for cell in cells_of(label_set)) == 144


def test_an_export_is_scenes_that_the_trainer_reads(project, ops, block, client_of, post, api, tmp_path):
    assert post(f"{api}/label-sets/").status_code == 201
    scenes = exported(client_of(ops), LabelSet.objects.get(), tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["test", "train", "val"]
    assert sum(scene.roof_count for scene in scenes) == 144
    assert all(scene.source.read(block.tile.window(17)).valid.all() for scene in scenes)


def test_labels_cross_projects_only_if_an_admin_says_so(project, admin, outsider, block, post, api):
    lender = outsider.memberships.get().project
    approved_town(lender, outsider, 1)
    assert post(f"{api}/loop/", lenders=[lender.pk]).status_code == 403
    assert not any(cell.borrowed for cell in frozen(project))
    assert post(f"{api}/loop/", by=admin, lenders=[lender.pk]).status_code == 200
    assert [cell.split for cell in frozen(project) if cell.borrowed] == ["train"] * 4
    assert len(frozen(lender)) == 4


def test_borrowed_labels_are_not_exported(
    project, admin, ops, outsider, block, post, api, client_of, tmp_path
):
    lender = outsider.memberships.get().project
    approved_town(lender, outsider, 1)
    post(f"{api}/loop/", by=admin, lenders=[lender.pk])
    scenes = exported(client_of(ops), freeze(project.pk, "pins", None), tmp_path)
    assert sum(scene.roof_count for scene in scenes) == 144
