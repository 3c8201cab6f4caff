from unittest import mock

import pytest

from inference.errors import ImageryUnavailableError, RoofpinError
from inference.geo import Tile
from inference.imagery.captures import Capture
from qc.api import ConflictError
from qc.approval.verdicts import approve
from qc.drafting.tasks import draft_blocks
from qc.jobs.models import Block
from qc.jobs.planning import Place
from qc.jobs.submitting import Order, submit
from qc.review.edits import Change, apply_edits
from qc.review.models import Pin, Review
from qc.review.serving import lease_next
from qc.roof_years import drafting
from qc.roof_years.following import redraft_untouched
from qc.roof_years.models import KeptCapture, RoofYear
from qc.sources.models import Source
from tests.support.factories import TILE, spot
from tests.support.ground import Ground
from tests.support.years import HOUSES, UNCHANGED, ask_for_years, dated_source, draft_as, pinned


def edit(pin, user, action, place=None):
    after = place and {"lon": place[0], "lat": place[1]}
    review = pin.cell.reviews.get(kind="pins")
    apply_edits(review, user, [Change(action, None if action == "add" else pin.pk, after)])


def years_review():
    return Review.objects.get(kind="years")


def test_the_shipped_model_dates_the_drawn_reroofs(project):
    pinned(project, HOUSES)
    ask_for_years(project, dated_source(project))
    draft_blocks()
    found = [RoofYear.objects.get(lon=lon, lat=lat).final.new_roof_year for lon, lat in HOUSES]
    assert found == [2018, 2020] + [None] * 10
    assert (years_review().state, years_review().empty) == ("open", False)


def test_years_follow_detection_in_one_submission(project):
    source = dated_source(project)
    job = submit(project, None, Order("Both", [Place("Both", TILE.box.polygon)], source, source))
    draft_as()
    assert set(job.blocks.values_list("kind", "state")) == {("pins", "done"), ("years", "done")}
    assert RoofYear.objects.count() == Pin.objects.count() > 0


def test_only_the_pins_on_the_jobs_land_get_years_and_no_empty_area_is_left(project):
    block = pinned(project, [HOUSES[0], spot(0.8, 0.8)])
    job = ask_for_years(project, dated_source(project), TILE.children(18)[0].box.polygon)
    draft_as()
    assert list(RoofYear.objects.values_list("lon", "lat")) == [HOUSES[0]]
    assert list(project.areas.all()) == list(job.areas.all()) == [block.area]


def test_land_with_no_pins_fetches_nothing(project):
    pinned(project)
    ask_for_years(project, dated_source(project))
    draft_as()
    assert not KeptCapture.objects.exists()
    assert not Review.objects.filter(kind="years").exists()


def test_a_block_outside_the_captures_is_missing(project):
    far = Tile(17, TILE.x + 4, TILE.y)
    pinned(project, [spot(0.5, 0.5, far)], tile=far)
    job = ask_for_years(project, dated_source(project), TILE.box.polygon.union(far.box.polygon))
    draft_as()
    assert job.blocks.get().state == "missing"


def test_a_source_with_one_capture_is_refused(project):
    pinned(project, HOUSES)
    with pytest.raises(RoofpinError, match="two years or more"):
        ask_for_years(project, dated_source(project, [2020]))


def test_the_same_source_is_not_asked_twice(project, pins):
    with pytest.raises(ConflictError, match="No pins on this land are waiting"):
        ask_for_years(project, Source.objects.get())


@pytest.mark.parametrize("touched", [False, True])
def test_another_source_replaces_only_untouched_drafts(project, pins, contractor, touched):
    if touched:
        lease_next(project, contractor, "years")
    ask_for_years(project, dated_source(project, [2012, 2016, 2020]))
    draft_as({HOUSES[0]: ("reroofed/2012/2016", 0.9)})
    assert RoofYear.objects.get(pin=pins[0]).final.new_roof_year == (2018 if touched else 2016)


@pytest.mark.parametrize("touched", [False, True])
def test_a_new_model_redrafts_only_untouched_cells(project, pins, contractor, touched):
    if touched:
        lease_next(project, contractor, "years")
    RoofYear.objects.update(model_id=7)
    redraft_untouched(project)
    draft_as()
    assert RoofYear.objects.get(pin=pins[0]).draft == ("reroofed/2016/2018" if touched else UNCHANGED)


@pytest.mark.parametrize("action", ["add", "move"])
def test_a_pin_on_another_roof_is_drafted_from_kept_imagery_and_goes_back_to_review(
    pins, answer, ops, action
):
    approve(answer(), ops)
    edit(pins[0], ops, action, HOUSES[1])
    with mock.patch.object(Source, "captures", side_effect=AssertionError):
        draft_as({HOUSES[1]: ("reroofed/2018/2020", 0.9)})
    assert RoofYear.objects.get(answer="").draft == "reroofed/2018/2020"
    assert RoofYear.objects.get(pin=pins[1]).answer == UNCHANGED
    assert (years_review().state, years_review().approver) == ("open", None)


def test_a_nudge_on_the_same_roof_keeps_the_approved_year(pins, answer, ops):
    approve(answer(), ops)
    edit(pins[0], ops, "move", (pins[0].lon + 1e-5, pins[0].lat))
    draft_as()
    assert RoofYear.objects.get(pin=pins[0]).answer == "reroofed/2016/2018"
    assert years_review().state == "approved"


def test_a_restored_pin_that_nobody_confirmed_goes_to_review(pins, answer, ops):
    edit(pins[0], ops, "delete")
    approve(answer(), ops)
    edit(pins[0], ops, "restore")
    draft_as()
    assert years_review().state == "open"


def test_a_pin_that_moves_while_its_block_is_drafted_gets_the_year_of_where_it_ends(project, ops):
    pinned(project, [HOUSES[0]])
    ask_for_years(project, dated_source(project))
    fetch = drafting._fetch
    with mock.patch.object(drafting, "_fetch") as interrupted:
        interrupted.side_effect = lambda block: (
            edit(Pin.objects.get(), ops, "move", HOUSES[1]) or fetch(block)
        )
        draft_as()
    assert list(RoofYear.objects.values_list("lon", "lat")) == [HOUSES[1]]
    assert interrupted.call_count == 1
    assert Block.objects.get(kind="years").state == "done"


def test_a_capture_that_cannot_be_fetched_leaves_nothing_behind_and_is_tried_again(project, settings):
    pinned(project, [HOUSES[0]])
    ask_for_years(project, dated_source(project))
    busy = mock.Mock(**{"read.side_effect": ImageryUnavailableError("The server is busy.")})
    captures = [Capture(2016, Ground()), Capture(2018, busy)]
    with mock.patch.object(Source, "captures", return_value=captures):
        draft_as()
    assert Block.objects.values_list("state", "error").get(kind="years") == ("pending", "The server is busy.")
    assert not list(settings.MEDIA_ROOT.glob("kept/**/*-2016.tif"))
