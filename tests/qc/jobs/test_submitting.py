import pytest
import shapely
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from inference.geo import Box, area_km2
from qc.api import ConflictError
from qc.jobs.models import Block, Job
from qc.jobs.planning import Place
from qc.jobs.submitting import Order, submit

BOX = [36.80, -1.31, 36.83, -1.29]


@pytest.fixture
def post(ops, project, source, client_of):
    def posted(*areas, to=""):
        body = {"source_id": source.pk, "areas": [{"name": "Village", **area} for area in areas]}
        return client_of(ops).post(f"/api/projects/{project.pk}/jobs/{to}", body, "application/json")

    return posted


def test_a_job_cuts_its_box_into_blocks(post):
    job = post({"bbox": BOX}).json()
    assert (job["state"], job["workers"]) == ("running", 0)
    assert job["km2"]["pending"] == pytest.approx(area_km2(Box(*BOX).polygon))
    assert job["blocks"]["pending"] == Block.objects.count() > 4


def test_a_request_over_the_size_limit_is_told_the_limit(post):
    answer = post({"bbox": BOX, "region": "x" * (11 << 20)})
    assert (answer.status_code, answer.json()["detail"]) == (413, "A request may hold at most 10 MB of JSON.")


def test_an_estimate_gives_size_and_tiles_and_stores_nothing(post):
    estimate = post({"bbox": BOX}, to="estimate/").json()
    assert estimate["km2"] == pytest.approx(7.43, abs=0.01)
    assert estimate["tiles"] == pytest.approx(7.43e6 / 76.4**2, rel=0.01)
    assert not Job.objects.exists()


@pytest.mark.parametrize(
    ("area", "cause"),
    [
        ({"bbox": [36.83, -1.31, 36.80, -1.29]}, "reversed"),
        ({"bbox": [36.80, -1.29, 36.83, -1.31]}, "reversed"),
        ({"bbox": [36.80, -1.31, 36.80, -1.29]}, "empty"),
        ({"bbox": [30, -5, 40, 5]}, "at most 10,000 km²"),
        ({"bbox": [10, 10, 10.1, 10.1]}, "outside the imagery"),
        ({"bbox": [-1.31, 36.80, -1.29, 36.83]}, "swapped"),
        ({"bbox": [11.5, 104.9, 11.6, 105]}, "swapped"),
        ({"bbox": [36.8, "NaN", 36.9, -1]}, ""),
        ({"geometry": {"type": "Point", "coordinates": [36.8, -1.3]}}, "Polygon"),
        ({}, "either a bbox or a geometry"),
    ],
)
def test_a_bad_box_is_refused_with_its_cause(post, area, cause):
    response = post(area)
    assert response.status_code == 400
    assert cause in response.text
    assert not Job.objects.exists()


def test_covered_land_is_not_drafted_again(post):
    post({"bbox": BOX})
    assert "already cover" in post({"bbox": BOX, "name": "Again"}).text
    assert Job.objects.count() == 1


def test_land_beyond_the_imagery_is_missing_from_the_start(post):
    assert post({"bbox": [36.98, -1.31, 37.03, -1.29]}).json()["blocks"].keys() == {"pending", "missing"}


def test_a_place_that_meets_an_area_of_its_name_extends_it(post, project):
    post({"bbox": BOX})
    post({"bbox": [36.82, -1.31, 36.85, -1.29], "name": "VILLAGE"})
    assert project.areas.get().land.bounds == (36.80, -1.31, 36.85, -1.29)


def test_an_urgent_area_is_drafted_first(post):
    post({"bbox": BOX}, {"bbox": [36.9, -1.31, 36.91, -1.30], "name": "Urgent", "priority": 1})
    assert Block.objects.order_by("rank")[0].area.name == "Urgent"


def test_a_cancelled_job_can_be_retried(post, ops, client_of):
    url, client = f"/api/jobs/{post({'bbox': BOX}).json()['id']}/", client_of(ops)
    assert client.post(f"{url}cancel/").json()["state"] == "cancelled"
    assert client.post(f"{url}retry/").json()["blocks"].keys() == {"pending"}


def test_another_projects_source_cannot_be_used(outsider, source, client_of):
    url = f"/api/projects/{outsider.memberships.get().project_id}/jobs/"
    body = {"source_id": source.pk, "areas": [{"name": "Village", "bbox": BOX}]}
    assert "has no source" in client_of(outsider).post(url, body, "application/json").text


circles = st.builds(
    lambda lon, lat, radius: shapely.Point(lon, lat).buffer(radius, 3),
    st.floats(36.8, 36.82),
    st.floats(-1.32, -1.3),
    st.floats(0.001, 0.012),
)
jobs = st.tuples(st.lists(circles, min_size=1, max_size=2), st.sampled_from(["done", "failed", "pending"]))


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(jobs, min_size=1, max_size=4))
def test_however_jobs_overlap_each_spot_is_in_exactly_one_block(project, source, submitted):
    with transaction.atomic():
        for lands, ending in submitted:
            try:
                job = submit(project, None, Order("Job", [Place("Village", land) for land in lands], source))
            except ConflictError:
                continue
            job.blocks.update(state=ending)
        asked = shapely.union_all([land for lands, _ in submitted for land in lands])
        blocks = list(Block.objects.values_list("land", flat=True))
        transaction.set_rollback(True)
    assert sum(land.area for land in blocks) == pytest.approx(asked.area, rel=1e-4)
    assert shapely.union_all(blocks).area == pytest.approx(asked.area, rel=1e-4)
