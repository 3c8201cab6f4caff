from uuid import UUID

import numpy as np
import pytest

from inference.imagery.memory import MemorySource
from inference.imagery.source import Pixels
from qc.review import planting
from qc.review.checks import Score, scores_in
from qc.review.edits import Change, apply_edits
from qc.review.models import Cell, Check, Pin, Review
from qc.review.plain_ground import plain_spots
from tests.support.factories import TILE, drafted, spot


@pytest.fixture(autouse=True)
def always_checked(project):
    project.check_percent = 100
    project.save()


@pytest.fixture
def hidden(one_cell, me, monkeypatch):
    monkeypatch.setattr(planting, "_false_pin", lambda *_: None)
    return me.lease()[0], Check.objects.get()


@pytest.fixture
def false(one_cell, me, monkeypatch):
    monkeypatch.setattr(planting, "_hidden_pin", lambda *_: None)
    return me.lease()[0], str(Check.objects.get().false_pin)


def stored():
    return list(Pin.objects.order_by("pk").values())


def live(review):
    return [pin for pin in review["pins"] if not pin["deleted"]]


def test_a_hidden_pin_that_is_found_leaves_the_roof_with_its_one_drafted_pin(hidden, me, project, contractor):
    (review, check), before = hidden, stored()
    added = me.add(review, check.lon + 2e-5, check.lat)
    me.do(review, "submit")
    assert (len(review["pins"]), stored()) == (1, before)
    assert added in [pin["id"] for pin in live(me.reload(review))]
    assert scores_in(project) == {contractor.pk: Score(caught=1, missed=0)}


def test_a_hidden_pin_takes_the_marks_of_the_pin_that_was_put_on_its_roof(hidden, me):
    review, check = hidden
    me.do(review, "mark", me.add(review, check.lon, check.lat), kind="other")
    me.do(review, "submit")
    assert Pin.objects.get(kind="other").edits.get().after["kind"] == "other"
    assert str(Pin.objects.get(kind="other").pk) in check.hidden


def test_a_pin_dragged_onto_and_off_a_hidden_roof_never_doubles_it_or_gets_lost(hidden, me):
    review, check = hidden
    added = me.add(review, *spot(0.4, 0.1))
    me.do(review, "move", added, lon=check.lon, lat=check.lat)
    assert Pin.objects.filter(deleted=False).count() == len(live(me.reload(review))) == 2
    me.do(review, "move", added, lon=spot(0.4, 0.2)[0], lat=spot(0.4, 0.2)[1])
    assert Pin.objects.filter(deleted=False).count() == 3


def test_whoever_takes_over_a_checked_cell_sees_one_pin_a_roof(hidden, me, other, lapse):
    review, check = hidden
    me.add(review, check.lon, check.lat)
    lapse()
    assert {pin["id"] for pin in other.lease()[0]["pins"]} == {str(pin.pk) for pin in Pin.objects.all()}
    assert Pin.objects.count() == 2


def test_a_returned_cell_shows_the_pin_that_was_hidden(hidden, me):
    me.do(hidden[0], "submit")
    Review.objects.update(state="returned", comment="Look again.")
    assert len(me.lease()[0]["pins"]) == 2
    me.do(hidden[0], "submit")
    assert Check.objects.get().caught is False


def test_a_miss_is_excused_when_ops_find_that_the_hidden_pin_was_wrong(hidden, me, ops, project):
    review, check = hidden
    me.do(review, "submit")
    apply_edits(check.review, ops, [Change("delete", UUID(check.hidden[0]))])
    assert scores_in(project) == {}


def test_a_miss_is_excused_when_ops_find_a_roof_under_the_false_pin(false, me, ops, project):
    me.do(false[0], "submit")
    check = Check.objects.get(caught=False)
    apply_edits(check.review, ops, [Change("add", after={"lon": check.lon, "lat": check.lat})])
    assert scores_in(project) == {}


def test_a_false_pin_looks_and_answers_like_any_other(false, me):
    (review, pin_id), before = false, stored()
    assert len({tuple((name, type(value)) for name, value in pin.items()) for pin in review["pins"]}) == 1
    assert (len(review["pins"]), me.do(review, "delete", pin_id)) == (3, "applied")
    me.do(review, "submit")
    assert [pin["id"] for pin in me.reload(review)["pins"] if pin["deleted"]] == [pin_id]
    assert (Check.objects.get().caught, stored()) == (True, before)


def test_a_slip_that_is_taken_back_and_put_right_counts_as_caught(false, me):
    review, pin_id = false
    me.do(review, "submit")
    assert Check.objects.get().caught is False
    for step in (["take_back"], ["delete", pin_id], ["submit"]):
        me.do(review, *step)
    assert Check.objects.get().caught is True


def test_a_false_pin_dragged_to_a_missed_roof_becomes_an_added_pin(false, me):
    (review, pin_id), (lon, lat) = false, spot(0.02, 0.48)
    me.do(review, "move", pin_id, lon=lon, lat=lat)
    assert Pin.objects.values_list("origin", "lon", "confidence").get(pk=pin_id) == ("added", lon, None)


def test_a_cell_with_a_roof_passes_for_empty_and_ends_with_one_pin(project, me):
    drafted(project, [spot(0.25, 0.25)])
    sheet = me.lease()
    assert [(review["empty"], review["pins"], review["hints"]) for review in sheet] == 3 * [(True, [], [])]
    assert not any(review["neighbours"] for review in sheet)
    (decoy,) = (review for review in sheet if review["id"] == Check.objects.get().review_id)
    me.add(decoy, *spot(0.252, 0.25))
    me.accept_everything()
    assert (Check.objects.get().caught, Pin.objects.get().origin) == (True, "drafted")
    assert Review.objects.filter(state="submitted").count() == 4


def test_someone_who_only_accepts_fails_and_changes_no_pin(project, me, contractor):
    drafted(project, [spot(x + step, 0.2) for x in (0.1, 0.6) for step in (0, 0.1, 0.2)] + [spot(0.2, 0.7)])
    before = stored()
    me.accept_everything()
    assert scores_in(project) == {contractor.pk: Score(caught=0, missed=3)}
    assert scores_in(project)[contractor.pk].failing
    assert stored() == before


def test_plain_ground_keeps_off_a_roof_that_the_draft_missed(project):
    window = TILE.window(19)
    rgb = np.full((window.height_px, window.width_px, 3), (110, 130, 80), np.uint8)
    rgb[100:400, 100:400] = (200, 200, 210)
    rgb[20:50, 20:50] = (200, 200, 210)
    drafted(project, [spot(35 / 1024, 35 / 1024)], imagery=MemorySource(window, Pixels(rgb, rgb[..., 0] > 0)))
    pin = Pin.objects.get()
    x_px, y_px = window.to_px(*np.transpose(plain_spots(Cell.objects.get(pins=pin), [pin])))
    assert len(x_px) > 10
    assert (rgb[y_px.astype(int), x_px.astype(int), 0] == 110).all()
