import pytest

from inference.geo import Window
from qc.jobs.kept import open_kept
from qc.review.edits import Change, receive_edits
from qc.review.models import Pin, Review
from qc.review.serving import lease_next
from qc.roof_years.models import KeptCapture, RoofYear
from qc.roof_years.sites import close_sites
from tests.support.factories import TILE, spot
from tests.support.years import HOUSES, draft_as, pinned, with_sites

SITES = [HOUSES[0], spot(0.9, 0.9)]


def test_sites_get_years_with_no_detection_and_no_review_of_pins(project, ops):
    job = with_sites(project, ops, SITES)
    assert Pin.objects.count() == RoofYear.objects.count() == 2
    assert list(Review.objects.values_list("kind", flat=True)) == ["years", "years"]
    assert set(job.blocks.values_list("state", flat=True)) == {"done"}


def test_only_the_imagery_around_each_site_is_kept(project, ops):
    with_sites(project, ops, SITES)
    window = Window.covering(TILE.box, 18)
    valid = open_kept(KeptCapture.objects.first().imagery).read(window).valid
    seen = [valid[int(y), int(x)] for x, y in (window.to_px(*place) for place in [*SITES, spot(0.9, 0.1)])]
    assert seen == [True, True, False]


def test_sites_on_drafted_land_get_years_and_their_neighbours_do_not(project, ops):
    pinned(project, [HOUSES[5]])
    with_sites(project, ops, SITES)
    assert sorted(RoofYear.objects.values_list("lon", "lat")) == sorted(SITES)


def test_undoing_an_import_gives_its_land_back(project, ops):
    job = with_sites(project, ops, SITES)
    Pin.objects.all().delete()
    close_sites(job)
    assert not (project.jobs.exists() or project.areas.exists() or project.cells.exists())


@pytest.mark.parametrize("drafted_first", [True, False])
def test_a_site_that_its_reviewer_moves_comes_round_again(project, ops, contractor, drafted_first):
    with_sites(project, ops, SITES[:1])
    [review], pin = lease_next(project, contractor, "years"), Pin.objects.get()
    place = {"lon": pin.lon + 1e-4, "lat": pin.lat}
    for change in (Change("move", pin.pk, place), Change("submit")):
        assert receive_edits(review, contractor, [change])[0].outcome == "applied"
        if drafted_first or change.action == "submit":
            draft_as()
    assert RoofYear.objects.get().lon == pytest.approx(place["lon"])
    assert lease_next(project, contractor, "years") == [review]
