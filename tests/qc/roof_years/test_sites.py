import numpy as np

from inference.geo import Window
from qc.jobs.kept import open_kept
from qc.review.models import Cell, Pin, Review
from qc.roof_years.following import pins_changed
from qc.roof_years.models import KeptCapture, RoofYear
from qc.roof_years.sites import close_sites, open_sites
from tests.support.factories import TILE, spot
from tests.support.years import HOUSES, dated_source, draft_as, pinned

SITES = [HOUSES[0], spot(0.9, 0.9)]


def import_sites(project, ops, source=None):
    job = open_sites(project, ops, source or dated_source(project), "Leads", *np.array(SITES).T)
    for lon, lat in SITES:
        [cell] = [cell for cell in Cell.objects.all() if cell.tile.box.holds(lon, lat)]
        Pin.objects.create(cell=cell, lon=lon, lat=lat, origin="imported", origin_lon=lon, origin_lat=lat)
        pins_changed([cell.pk])
    draft_as()
    return job


def test_sites_get_years_with_no_detection_and_no_review_of_pins(project, ops):
    job = import_sites(project, ops)
    assert Pin.objects.count() == RoofYear.objects.count() == 2
    assert list(Review.objects.values_list("kind", flat=True)) == ["years", "years"]
    assert set(job.blocks.values_list("state", flat=True)) == {"done"}


def test_only_the_imagery_around_each_site_is_kept(project, ops):
    import_sites(project, ops)
    window = Window.covering(TILE.box, 18)
    valid = open_kept(KeptCapture.objects.first().imagery).read(window).valid
    seen = [valid[int(y), int(x)] for x, y in (window.to_px(*place) for place in [*SITES, spot(0.9, 0.1)])]
    assert seen == [True, True, False]


def test_sites_on_drafted_land_get_years_and_their_neighbours_do_not(project, ops):
    pinned(project, [HOUSES[5]])
    import_sites(project, ops)
    assert sorted(RoofYear.objects.values_list("lon", "lat")) == sorted(SITES)


def test_undoing_an_import_gives_its_land_back(project, ops):
    job = import_sites(project, ops)
    Pin.objects.all().delete()
    close_sites(job)
    assert not (project.jobs.exists() or project.areas.exists() or project.cells.exists())
