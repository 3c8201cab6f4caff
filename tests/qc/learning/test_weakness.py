import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from inference.imagery.memory import MemorySource
from inference.imagery.source import Pixels
from qc.learning.surveying import HANDFUL, varied
from qc.learning.weakness import weak_spots
from qc.review.models import Pin
from tests.support.factories import TILE, drafted, spot
from tests.support.learning import VILLAGE_TILE, approve_reviews, approved_town, copied_model, town
from tests.support.reviewing import Reviewer


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def corrected_town(project, ops, number, region):
    """A quarter of its drafts were false."""
    block = town(project, number, region=region)
    Pin.objects.filter(cell=block.cells.first()).update(deleted=True)
    approve_reviews(block.area.reviews.all(), ops)
    return block


def test_the_cells_that_the_model_doubts_are_served_first(project, contractor, client_of, committed):
    places = [spot((n % 4 + 0.5) / 4, (n // 4 + 0.5) / 4, VILLAGE_TILE) for n in range(16)]
    drafts = [
        (lon + n * 1e-4, lat, 0.5 if (lon, lat) == places[9] else 0.97)
        for lon, lat in places
        for n in range(4)
    ]
    with committed():
        drafted(project, drafts, tile=VILLAGE_TILE)
    [review] = Reviewer(client_of(contractor), project).lease()
    assert {pin["confidence"] for pin in review["pins"]} == {0.5}
    assert project.reviews.filter(rank__lt=0).count() == HANDFUL


def test_a_cell_like_one_already_chosen_gives_way_to_a_different_one():
    assert varied(np.array([1, 0.9, 0.5]), np.array([[0], [0.1], [4]]), 2) == [0, 2]


def test_ops_are_told_of_imagery_unlike_the_models_training(project, ops, client_of, committed):
    window = TILE.window(19).grown(128)
    purple = np.full((window.height_px, window.width_px, 3), (150, 40, 200), np.uint8)
    with committed():
        job = drafted(project, imagery=MemorySource(window, Pixels(purple, purple.any(axis=2)))).job
    assert "unlike any that the active model" in client_of(ops).get(job.get_absolute_url()).text


def test_ops_are_told_when_a_jobs_first_cells_need_many_corrections(project, ops, client_of):
    good, bad = approved_town(project, ops).job, corrected_town(project, ops, 1, "North").job
    assert weak_spots(project.pk, [good, bad]) == [(bad, False, 33)]
    assert "33 corrections per 100 roofs" in client_of(ops).get(bad.get_absolute_url()).text
    copied_model(project, active=True)
    assert not weak_spots(project.pk, [good, bad])


def test_corrections_are_counted_by_region_and_model(project, ops, client_of, api):
    model = copied_model(project)
    corrected_town(project, ops, 0, "North")
    approved_town(project, ops, 1, region="North").cells.update(model_id=model.pk)
    approved_town(project, ops, 2, region="South")
    days = client_of(ops).get(f"{api}/corrections/").json()
    assert [tuple(day.values())[1:] for day in days] == [
        ("North", None, 108, 36),
        ("North", model.pk, 144, 0),
        ("South", None, 144, 0),
    ]


def test_the_models_page_makes_no_more_queries_as_the_project_grows(project, ops, client_of, post, api):
    client, counts = client_of(ops), []
    approved_town(project, ops, 3)
    for number in range(3):
        corrected_town(project, ops, number, f"Region {number}")
        copied_model(project, active=True)
        post(f"{api}/label-sets/")
        post(f"/api/training-runs/{post(f'{api}/training-runs/').json()['id']}/cancel/")
        with CaptureQueriesContext(connection) as queries:
            assert client.get(f"/projects/{project.pk}/models/").status_code == 200
        counts.append(len(queries))
    assert len(set(counts)) == 1
