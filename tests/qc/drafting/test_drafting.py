import numpy as np
import pytest
from django.core.files.storage import default_storage
from scipy.spatial import KDTree

from inference.geo import Box, Tile, area_km2, local_metres
from inference.imagery.opening import open_imagery
from inference.rooftops.detector import load_detector
from qc.drafting.tasks import draft_blocks
from qc.jobs.models import Block
from qc.jobs.planning import Place
from qc.jobs.submitting import Order, retry, submit
from qc.review.models import Cell, Pin
from qc.sources.files import add_files
from qc.sources.models import Source
from qc.sources.services import add_address
from tests.support.imagery_server import Answer, serving
from tests.support.village import CENTRE_LON, MIDDLE, WHOLE, village_file


@pytest.fixture
def source(project):
    return add_files(project, "Village", village_file())


def drafted_job(source, box=MIDDLE):
    job = submit(
        source.project,
        None,
        Order("Job", [Place(f"From {box.west:.5f} to {box.east:.5f}", box.polygon)], source),
    )
    draft_blocks()
    return job


def positions_m(pins):
    lon, lat = np.array(pins.values_list("lon", "lat")).T
    return local_metres(lon, lat, MIDDLE.centre_lat)


def test_a_job_files_what_the_detector_finds_in_the_cells_that_hold_it(source):
    job = drafted_job(source)
    found = load_detector().detect(open_imagery(str(village_file())), MIDDLE).pins
    assert job.blocks.get().pin_count == Pin.objects.count() == len(found.lon) > 20
    assert all(Tile.at(pin.lon, pin.lat, pin.cell.z) == pin.cell.tile for pin in Pin.objects.all())
    assert sum(cell.land_km2 for cell in Cell.objects.all()) == pytest.approx(area_km2(MIDDLE.polygon))


def test_a_task_delivered_twice_adds_nothing(source):
    drafted_job(source)
    pins = set(Pin.objects.values_list("pk"))
    draft_blocks()
    assert set(Pin.objects.values_list("pk")) == pins


def test_overlapping_jobs_give_each_roof_one_pin(source):
    drafted_job(source, MIDDLE._replace(east=CENTRE_LON))
    drafted_job(source)
    whole = load_detector().detect(open_imagery(str(village_file())), MIDDLE).pins
    assert Pin.objects.count() == len(whole.lon)
    assert not KDTree(positions_m(Pin.objects)).query_pairs(2)


def test_land_without_imagery_gets_no_cell_and_is_drafted_on_a_retry(project, settings, transactional_db):
    settings.PRIVATE_NETWORKS = ["127.0.0.1"]
    column = Tile.at(CENTRE_LON + 0.0001, MIDDLE.centre_lat, 19).x
    with serving(open_imagery(str(village_file()))) as server:
        server.levels = [19]
        source = add_address(Source(project=project, name="Tiles", zoom=19), server.xyz)
        server.fault = lambda asked: f"/19/{column}/" in asked.target and Answer(404)
        job = drafted_job(source)
        gap = job.blocks.get(state="missing")
        assert gap.land_km2 == pytest.approx(0.0755 * 0.2, rel=0.1)
        assert not any(cell.land.intersection(gap.land).area > 1e-12 for cell in Cell.objects.all())
        server.fault = lambda asked: None
        retry(job)
        draft_blocks()
    assert sum(cell.land_km2 for cell in Cell.objects.all()) == pytest.approx(area_km2(MIDDLE.polygon))


def test_a_block_that_cannot_be_read_is_reported_and_holds_up_no_other(source, project, ops, client_of):
    lost = add_files(project, "Lost", village_file())
    default_storage.delete(lost.files.get().name)
    job = submit(project, None, Order("Job", [Place("West", MIDDLE._replace(east=CENTRE_LON).polygon)], lost))
    assert drafted_job(source).blocks.get().state == "done"
    [fault] = client_of(ops).get(f"/api/jobs/{job.pk}/").json()["faults"]
    assert fault["state"] == "failed"
    assert "village.tif" in fault["error"]


def test_the_job_map_shows_kept_imagery_and_nothing_beyond_it(source, project, contractor, client_of):
    drafted_job(source)

    def status(lon, lat, z):
        return client_of(contractor).get(
            "/api/projects/{}/tiles/{}/{}/{}".format(project.pk, *Tile.at(lon, lat, z))
        )

    assert status(CENTRE_LON, MIDDLE.centre_lat, 19)["Content-Type"] == "image/jpeg"
    assert status(CENTRE_LON, MIDDLE.centre_lat, 14)["Content-Type"] == "image/png"
    assert status(WHOLE.west + 0.0001, WHOLE.north - 0.0001, 19).status_code == 204


def test_the_overview_lists_the_jobs_pins(source, ops, client_of):
    url = f"/api/jobs/{drafted_job(source).pk}/pins/"
    assert len(client_of(ops).get(url).json()["lon"]) == Block.objects.get().pin_count
    assert client_of(ops).get(url, {"bbox": ",".join(map(str, Box(1, 1, 2, 2)))}).json()["lon"] == []


def test_a_thin_strip_beyond_the_imagerys_edge_is_not_split_off(source):
    corner = WHOLE._replace(east=WHOLE.west + 0.001, south=WHOLE.north - 0.001).grown(0.5)
    _, x, y = Tile.at(corner.east, corner.south, 15)
    assert [block.state for block in drafted_job(source, corner).blocks.filter(x=x, y=y)] == ["done"]
